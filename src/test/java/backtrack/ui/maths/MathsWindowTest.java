package backtrack.ui.maths;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Sudoku;
import backtrack.workspace.Settings;

import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.framework.junit5.Start;

@ExtendWith(ApplicationExtension.class)
class MathsWindowTest {
    private final FxRobot robot = new FxRobot();

    @Start
    void start(Stage stage) {
        new MathsWindow(
                stage, MathsWindow.Topic.GRAPH, Sudoku.of("1.....2..3.....4"), Settings.DEFAULT);
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(1000);
        stage.setHeight(720);
        stage.show();
    }

    private String caption() {
        return robot.lookup(".maths-caption").queryLabeled().getText();
    }

    @Test
    void aClickOrAKeyChoosesTheCellWhoseEdgesAreShown() {
        assertThat(robot.lookup(".figure").queryLabeled().getText()).isEqualTo("16 dots, 56 edges");

        robot.clickOn("9×9").clickOn(".reachable").type(KeyCode.RIGHT);

        assertThat(robot.lookup(".figure").queryLabeled().getText())
                .isEqualTo("81 dots, 810 edges");
        assertThat(caption())
                .isEqualTo("Row 4, column 5 has 20 edges: 8 by row, 8 by column, 4 by box.");
    }

    @Test
    void theSliderTakesBothStrategiesBack() {
        robot.clickOn("Fill order").clickOn(".slider .thumb").type(KeyCode.HOME, KeyCode.RIGHT);

        assertThat(caption()).isEqualTo("After 1 cell, rows has faced 1 choice and fewest 0.");
    }

    @Test
    void anArrowKeyLeavesTheOpenPagesTabOnUntilAnotherIsChosen() {
        robot.clickOn("The graph").type(KeyCode.RIGHT);
        ToggleButton graph = robot.lookup("The graph").query();
        assertThat(graph.isSelected()).isTrue();

        robot.type(KeyCode.SPACE);

        assertThat(graph.isSelected()).isFalse();
        assertThat(caption()).contains("rows has faced");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theRulesJudgeEachChangeToTheGrid() {
        robot.clickOn("Symmetries").clickOn("Swap rows of different bands");
        assertThat(caption()).contains("digits clash");

        robot.clickOn("Transpose");
        assertThat(caption()).isEqualTo("Turn the rows into columns: the grid is still solved.");
    }

    @Test
    void theKeysWalkFromOneClassOfGridsToTheOther() {
        robot.clickOn("Every 4×4 grid");
        assertThat(caption()).isEqualTo("This is the first grid of class 1.");

        robot.interact(() -> robot.lookup(".reachable").query().requestFocus());
        robot.type(KeyCode.DOWN, 4);

        assertThat(caption()).isEqualTo("This is the first grid of class 2.");
    }
}
