package backtrack.ui.present;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.ui.notebook.NotebookWindowUser;
import backtrack.ui.theme.RobotUser;
import backtrack.ui.visualiser.Visualiser;
import backtrack.workspace.Settings;

import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives the lesson on backtracking, or the one that {@code -Dlesson} names, with only Page Down,
 * Page Up and the mouse. It goes by the footer's cue and the cells' attributes, and reads no prose.
 */
@ExtendWith(ApplicationExtension.class)
@Tag(Tiers.RELEASE)
class LessonRehearsalTest {
    /** An animation is skipped after this many presses. */
    private static final int MOST_STEPS = 11;

    private static final int MOST_PRESSES_ON_A_SLIDE = 20;

    private RobotUser user;
    private int watchedToTheEnd;
    private int questions;

    /** The headless screen is square, and a projector's shape keeps the code beside the board. */
    static RobotUser onAWideScreen() {
        RobotUser user = RobotUser.at("Presenting");
        user.does(() -> user.stage.setFullScreen(false));
        user.does(
                () -> {
                    user.stage.setWidth(1000);
                    user.stage.setHeight(562);
                });
        user.does(
                () ->
                        ((Visualiser) user.stage.getScene().lookup(".visualiser"))
                                .apply(new Settings(false, true, true, "")));
        return user;
    }

    @Test
    void aWholeLessonIsGivenWithAClickerAndAMouse(@TempDir Path work) throws Exception {
        String name = System.getProperty("lesson", "backtracking");
        Path file = Course.bundled().find(name).orElseThrow().file();
        Lesson lesson = LessonReader.read(file);
        List<Slide> slides = SlideDeck.of(lesson, List.of()).slides();
        try (NotebookWindowUser teacher = new NotebookWindowUser(file, work)) {
            RobotUser atTheNotebook = new RobotUser(teacher.find(".middle").getScene().getWindow());
            atTheNotebook.clicks(atTheNotebook.find(".entry.action", "Present"::equals));
            user = onAWideScreen();
            for (int at = 0; at < slides.size(); at++) {
                assertThat(slide()).isEqualTo(at + 1);
                give(slides.get(at));
                user.presses("Page Down");
            }
            assertThat(cue()).isEqualTo("The end");
            if (name.equals("backtracking")) {
                assertThat(watchedToTheEnd).isPositive();
                assertThat(questions).isPositive();
            }

            user.clicks(".footer .count");
            user.clicks("#slide-" + (slides.size() - 1));
            assertThat(slide()).isEqualTo(slides.size() - 1);
            user.clicks(".footer .count");
            // The headless robot cannot finish a click that closes its window.
            user.does(((Button) user.find(".panel .leave"))::fire);
            assertThat(RobotUser.window("Presenting")).as("with no edits to ask about").isEmpty();
        }
    }

    private int slide() {
        return Integer.parseInt(user.reads(".footer .count").split(" ", -1)[1]);
    }

    private String cue() {
        user.does(() -> {});
        soon(() -> assertThat(user.reads(".footer .cue")).doesNotEndWith("…"));
        return user.reads(".footer .cue");
    }

    /** Presses on until the next press would leave the slide. */
    private void give(Slide slide) {
        int number = slide();
        for (int presses = 0; !List.of("", "Next: reveal", "The end").contains(cue()); presses++) {
            assertThat(presses)
                    .as("presses on slide %s", number)
                    .isLessThan(MOST_PRESSES_ON_A_SLIDE);
            if (user.shows(".visualiser")) {
                watch();
            } else {
                user.presses("Page Down");
            }
            assertThat(slide()).isEqualTo(number);
        }
        slide.cell().ifPresent(cell -> checkResult(cell, slide.changes().isEmpty()));
    }

    private void checkResult(Block.Cell cell, boolean asWritten) {
        String bar = user.reads(".step .cell-card > .bar");
        assertThat(bar).as(cell.id()).doesNotContain("Stale", "after the animation");
        if (cell.task().isPresent()) {
            assertThat(user.reads(".step .cell-card")).as(cell.id()).contains("Passed");
        }
        if (asWritten && cell.attributes().containsKey("placements")) {
            assertThat(bar.replace(",", ""))
                    .as(cell.id())
                    .contains(cell.attributes().get("placements") + " placement");
        }
        if (asWritten && cell.attributes().containsKey("mistake")) {
            assertThat(user.shows(".step .mistake")).as(cell.id()).isTrue();
        }
    }

    private void watch() {
        List<String> places = new ArrayList<>();
        while (!cue().equals("Next: the result") && places.size() < MOST_STEPS) {
            assertThat(user.all(".step .result, .step .short-value, .step .mistake"))
                    .as("results before the end")
                    .isEmpty();
            if (user.shows(".visualiser .question")) {
                questions++;
                assertInSightAndApart(
                        ".visualiser .question",
                        ".visualiser .caption",
                        ".visualiser .running-code",
                        ".visualiser .transport");
            }
            places.add(place());
            user.presses("Page Down");
        }
        String reached = place();
        user.presses("Page Up");
        assertThat(user.shows(".visualiser")).isTrue();
        assertThat(place()).as("one step back").isEqualTo(places.getLast());
        user.presses("Page Down");
        assertThat(place()).isEqualTo(reached);
        if (cue().equals("Next: the result")) {
            watchedToTheEnd++;
            user.presses("Page Down");
        } else {
            user.clicks(".footer .skip");
        }
        assertThat(user.shows(".visualiser")).isFalse();
    }

    private String place() {
        return user.reads(".visualiser .position");
    }

    private void assertInSightAndApart(String... parts) {
        double bottom = 0;
        List<Bounds> boxes = new ArrayList<>();
        for (String part : parts) {
            assertThat(user.shows(part)).as(part).isTrue();
            Node node = user.find(part);
            boxes.add(fx(() -> node.localToScene(node.getLayoutBounds())));
        }
        boxes.sort((one, other) -> Double.compare(one.getMinY(), other.getMinY()));
        for (Bounds box : boxes) {
            assertThat(box.getMinY()).as("the top of one of %s", boxes).isGreaterThan(bottom - 1);
            bottom = box.getMaxY();
        }
        assertThat(bottom).isLessThan(fx(user.stage.getScene()::getHeight));
    }
}
