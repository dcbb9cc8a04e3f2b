package backtrack.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.notebook.Notebook;
import backtrack.ui.cell.CellView;
import backtrack.ui.theme.Theme;
import backtrack.workspace.LessonEdits;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.framework.junit5.ApplicationExtension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * A block's height is only estimated. This lays out each step for real, before its cell has run.
 */
@ExtendWith(ApplicationExtension.class)
class SlideFitTest {
    @ParameterizedTest
    @MethodSource("backtrack.ui.present.SlideDeckTest#bundled")
    @Tag(Tiers.RELEASE)
    void everyStepOfABundledLessonFitsASmallProjector(Path file) throws LessonException {
        assertThat(tooTall(LessonReader.read(file)))
                .as("steps of %s that scroll at 1024×768", file)
                .isEmpty();
    }

    @Test
    void aCellOfEightyLinesDoesNotFit(@TempDir Path folder) throws IOException, LessonException {
        String text = "= Long\n\n[source,java]\n----\n" + "IO.println(1);\n".repeat(80) + "----\n";
        Path file = Files.writeString(folder.resolve("long.adoc"), text);
        assertThat(tooTall(LessonReader.read(file))).hasSize(1);
    }

    private static List<Integer> tooTall(Lesson lesson) {
        try (Notebook notebook =
                        new Notebook(
                                lesson.cells(),
                                LessonEdits.NONE,
                                Notebook.Options.WINDOW,
                                new Notebook.Listener() {});
                PresentedLessonCopy draft =
                        new PresentedLessonCopy(
                                lesson, notebook, () -> {}, _ -> {}, () -> Rectangle2D.EMPTY)) {
            return CompletableFuture.supplyAsync(() -> tooTall(lesson, draft), Platform::runLater)
                    .join();
        }
    }

    private static List<Integer> tooTall(Lesson lesson, PresentedLessonCopy draft) {
        SlideAnimation animation = new SlideAnimation();
        AudienceView screen = new AudienceView(animation.view, new SlideFooter(_ -> {}));
        Scene scene = new Scene(screen, 1024, 768);
        Theme.style(screen, CellView.class, "notebook.css");
        Theme.style(screen, Presentation.class, "present.css");
        Theme.LIGHT.apply(scene);
        SlideNavigator navigator = new SlideNavigator(lesson, draft, animation, screen, () -> {});
        List<Integer> steps = new ArrayList<>();
        for (int step = 0; step < navigator.deck().slides().size(); step++) {
            navigator.goTo(step);
            screen.settle();
            if (screen.hasMore(1)) {
                steps.add(step + 1);
            }
        }
        return steps;
    }
}
