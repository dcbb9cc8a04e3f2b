package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.item;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.notebook.TeachingSolver;
import backtrack.search.JumpTarget;
import backtrack.search.SearchAnalysis;
import backtrack.ui.theme.CommonControls;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The menus above the board: where to jump, what to compare with, and which variable is the board.
 */
final class VisualiserMenus extends HBox {
    private final MenuButton jump = styled(new MenuButton("Jump"), "quiet", "jump");
    private final MenuButton compare = styled(new MenuButton("Compare"), "quiet", "compare");
    private final MenuButton boardFrom = styled(new MenuButton(), "quiet", "board-from");
    private final Consumer<String> boardChosen;

    VisualiserMenus(
            Consumer<JumpTarget> jumped,
            Consumer<Optional<TeachingSolver>> compared,
            Consumer<String> boardChosen) {
        this.boardChosen = boardChosen;
        getStyleClass().add("menus");
        MenuItem hint = item("Or click a line's number (F4), a cell or a node", () -> {});
        hint.setDisable(true);
        hint.getStyleClass().add("menu-note");
        jump.getItems()
                .addAll(
                        item(
                                "Next solution (S)",
                                () -> jumped.accept(new JumpTarget.NextSolution())),
                        item(
                                "Next backtrack (B)",
                                () -> jumped.accept(new JumpTarget.NextBacktrack())),
                        item(
                                "End of this call (E)",
                                () -> jumped.accept(new JumpTarget.EndOfCall())),
                        new SeparatorMenuItem(),
                        hint);
        compare.getItems()
                .addAll(
                        item(
                                "With the kit's “rows”: top to bottom",
                                () -> compared.accept(Optional.of(TeachingSolver.ROWS))),
                        item(
                                "With the kit's “fewest”: fewest choices first",
                                () -> compared.accept(Optional.of(TeachingSolver.FEWEST))),
                        item("With nothing", () -> compared.accept(Optional.empty())));
        jump.setMinWidth(USE_PREF_SIZE);
        compare.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(jump, compare, boardFrom);
    }

    /** The variables that read as a board, the one in use first. */
    void offer(List<SearchAnalysis.Choice> choices) {
        CommonControls.showIf(!choices.isEmpty(), compare, boardFrom);
        boardFrom.getItems().clear();
        for (SearchAnalysis.Choice choice : choices) {
            String puzzle = choice.puzzle().equals("queens") ? "Queens" : "Sudoku";
            boardFrom
                    .getItems()
                    .add(
                            item(
                                    choice.variable() + ", as " + puzzle,
                                    () -> boardChosen.accept(choice.variable())));
        }
        if (!choices.isEmpty()) {
            String name = choices.getFirst().variable();
            boardFrom.setGraphic(
                    new HBox(
                            5, label("Board from", "muted"), label(name, "mono", "variable-name")));
            boardFrom.setAccessibleText("Board from the variable " + name);
        }
    }
}
