package backtrack.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

@ExtendWith(ApplicationExtension.class)
class FinderRequestsTest {
    @Test
    void aFileFromTheFinderIsOpenedAndQuitStillReachesJavaFx(@TempDir Path folder, FxRobot robot)
            throws IOException {
        Path assignment = Files.createFile(folder.resolve("week 1.backtrack"));
        List<Object> heard = new ArrayList<>();
        robot.interact(
                () -> {
                    Application glass = Application.GetApplication();
                    Application.EventHandler real = glass.getEventHandler();
                    glass.setEventHandler(
                            new Application.EventHandler() {
                                @Override
                                public void handleQuitAction(Application application, long time) {
                                    heard.add("quit");
                                }
                            });
                    FinderRequests.listen(heard::add);
                    glass.getEventHandler()
                            .handleOpenFilesAction(
                                    glass,
                                    0,
                                    new String[] {
                                        "backtrack.cli.DesktopMain", assignment.toString()
                                    });
                    glass.getEventHandler().handleQuitAction(glass, 0);
                    glass.setEventHandler(real);
                });
        assertThat(heard).containsExactly(assignment, "quit");
    }
}
