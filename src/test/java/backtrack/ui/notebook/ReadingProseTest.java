package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.workspace.Workspace;

import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

@ExtendWith(ApplicationExtension.class)
class ReadingProseTest {
    @TempDir private Path folder;

    @Test
    @Tag(Tiers.RELEASE)
    void proseCanBeEnlargedAndThenSelectedAcrossParagraphsAndCopied() throws Exception {
        Path file =
                Files.writeString(
                        folder.resolve("01-words.adoc"),
                        "= Words\n\nOne `two` three.\n\nPress kbd:[F5] now.\n");
        try (NotebookWindowUser learner = new NotebookWindowUser(file, folder.resolve("work"))) {
            double usual = boxes(learner).getFirst().getHeight();
            learner.presses(KeyCode.CONTROL, KeyCode.EQUALS);
            soon(
                    () ->
                            assertThat(boxes(learner).getFirst().getHeight())
                                    .isCloseTo(usual * 1.1, Offset.offset(0.5)));

            List<Bounds> boxes = boxes(learner);
            Node page = learner.find(".prose");
            Node first = fx(() -> passages(page).getFirst());
            fx(
                    () ->
                            send(
                                    first,
                                    MouseEvent.MOUSE_PRESSED,
                                    boxes.getFirst().getMinX() + 1,
                                    boxes.getFirst().getCenterY()));
            fx(
                    () ->
                            send(
                                    first,
                                    MouseEvent.MOUSE_DRAGGED,
                                    boxes.getLast().getMaxX() - 2,
                                    boxes.getLast().getCenterY()));
            learner.presses(KeyCode.CONTROL, KeyCode.C);

            assertThat(fx(() -> Clipboard.getSystemClipboard().getString()))
                    .isEqualTo("One two three.\nPress F5 now.");
            learner.waitsForTheDisk();
        }
        try (Workspace saved = Workspace.at(folder.resolve("work"))) {
            assertThat(saved.settings().textPercent()).isEqualTo(110);
        }
    }

    private static Node send(Node target, EventType<MouseEvent> type, double x, double y) {
        Event.fireEvent(
                target,
                new MouseEvent(
                        type,
                        x,
                        y,
                        0,
                        0,
                        MouseButton.PRIMARY,
                        1,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        false,
                        null));
        return target;
    }

    private static List<Node> passages(Node page) {
        return page.lookupAll(".words").stream()
                .sorted(Comparator.comparingDouble(it -> it.localToScene(0, 0).getY()))
                .toList();
    }

    private static List<Bounds> boxes(NotebookWindowUser learner) {
        Node page = learner.find(".prose");
        return fx(
                () ->
                        passages(page).stream()
                                .map(it -> it.localToScene(it.getLayoutBounds()))
                                .toList());
    }
}
