package backtrack.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Rectangle2D;

import org.junit.jupiter.api.Test;

import java.util.List;

class PresentationScreensTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1920, 1080);
    private static final Rectangle2D PROJECTOR = new Rectangle2D(1920, 0, 1024, 768);
    private static final Rectangle2D THIRD = new Rectangle2D(-1280, 0, 1280, 720);

    @Test
    void theStepsGoToTheOtherScreenAndTheNotesStay() {
        assertThat(PresentationScreens.choose(LAPTOP, List.of(LAPTOP, PROJECTOR), 500, 500))
                .isEqualTo(new PresentationScreens(PROJECTOR, LAPTOP));
    }

    @Test
    void ofSeveralOtherScreensTheOneWithTheNotebookGetsTheSteps() {
        assertThat(
                        PresentationScreens.choose(
                                        LAPTOP, List.of(LAPTOP, PROJECTOR, THIRD), -500, 300)
                                .steps())
                .isEqualTo(THIRD);
    }

    @Test
    void aMirrorIsNoPlaceForNotes() {
        Rectangle2D mirror = new Rectangle2D(0, 0, 1024, 768);
        assertThat(PresentationScreens.choose(LAPTOP, List.of(LAPTOP, mirror), 500, 500).isShared())
                .isTrue();
    }
}
