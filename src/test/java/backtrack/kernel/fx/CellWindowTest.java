package backtrack.kernel.fx;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

import java.util.function.Consumer;

@ExtendWith(ApplicationExtension.class)
class CellWindowTest {
    /** How far from the screen's right edge a window 300 wide is put. */
    private static double fromTheEdge(Consumer<Stage> setUp) {
        return CellWindow.call(
                () -> {
                    Stage stage = new Stage();
                    stage.setScene(new Scene(new Pane(), 300, 200));
                    setUp.accept(stage);
                    CellWindow.tuckAway(stage, Screen.getPrimary().getVisualBounds());
                    return Screen.getPrimary().getVisualBounds().getMaxX() - stage.getX();
                });
    }

    @Test
    void aLearnersOwnWindowGoesToTheCorner() {
        assertThat(fromTheEdge(_ -> {})).isEqualTo(312);
        assertThat(fromTheEdge(stage -> stage.setWidth(400))).isEqualTo(412);
    }

    @Test
    void aDialogOrAWindowWithAPlaceIsLeftAlone() {
        assertThat(fromTheEdge(stage -> stage.setY(70))).isNaN();
        assertThat(fromTheEdge(stage -> stage.initModality(Modality.APPLICATION_MODAL))).isNaN();
    }
}
