package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.drawing.board.RegionColours;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PencilMarks;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;
import backtrack.workspace.SavedGame;

import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Making a puzzle, with its solutions counted after every change. A Queens draft is a game whose
 * puzzle changes. A Sudoku draft is a game on an empty grid, whose digits will be the givens.
 */
final class PuzzleEditorPage extends GamePage {
    private static final int MOST_COUNTED = 1000;

    /** An empty board to choose from the list. */
    private record Shape(Puzzle empty) {
        @Override
        public String toString() {
            return GameLabels.of(empty);
        }
    }

    private final MoveControls tools;
    private final Consumer<SavedGame> save;
    private final BackgroundTask counting = new BackgroundTask();
    private final ChoiceBox<Shape> shapes = styled(new ChoiceBox<>(), "shapes");
    private final CheckBox reveal = styled(new CheckBox("Show a solution"), "reveal");
    private final Label advice = CommonControls.paragraph("", "muted", "advice");
    private final Button play;
    private @Nullable SolutionCount solutionCount;

    PuzzleEditorPage(
            Puzzle start, Consumer<SavedGame> save, Consumer<PuzzleId> finish, Runnable discard) {
        super(History.of(draftOf(start)));
        this.save = save;
        getStyleClass().add("editing");
        board.inkGuesses();
        tools =
                start instanceof Queens
                        ? new RegionPaintTool(this)
                        : new SudokuControls(this, true);
        play =
                Icon.PLAY.labelled(
                        "Play it", () -> finish.accept(PuzzleId.of(puzzle())), "accent", "play-it");
        keys.bind(Shortcut.PLAY_EDITED, play::fire);
        shapes.getItems().setAll(shapesFor(start));
        shapes.setAccessibleText("Size and rules");
        shapes.setOnAction(_ -> reshape(shapes.getValue()));
        reveal.setOnAction(_ -> report());
        Button clear =
                Icon.BIN.labelled("Clear", () -> move(_ -> draftOf(emptied(puzzle()))), "clear");
        Label name = CommonControls.rigid(CommonControls.label("Your own", "name"));
        panel.getChildren()
                .addAll(
                        hbox("controls", name, CommonControls.gap(), shapes),
                        advice,
                        tools,
                        historyRow(clear),
                        row(button("Discard", discard, "discard"), play),
                        reveal,
                        message);
        refresh();
    }

    private static Game draftOf(Puzzle puzzle) {
        return puzzle instanceof Queens queens
                ? Game.of(queens.isClassic() ? emptied(queens) : RegionColours.relettered(queens))
                : new Game(emptied(puzzle), puzzle.givens(), PencilMarks.none(puzzle.size()));
    }

    /** A board of the same shape, with nothing on it. */
    static Puzzle emptied(Puzzle puzzle) {
        return puzzle instanceof Sudoku sudoku
                ? new Sudoku(sudoku.layout(), Board.empty(sudoku.size()))
                : Queens.of(Collections.nCopies(puzzle.size(), "A".repeat(puzzle.size())));
    }

    private static List<Shape> shapesFor(Puzzle start) {
        List<Puzzle> boards = new ArrayList<>();
        if (start instanceof Queens) {
            IntStream.rangeClosed(4, 18).forEach(size -> boards.add(Queens.classic(size)));
        } else {
            List<Layout> layouts = new ArrayList<>();
            for (Variant variant : List.of(Variant.CLASSIC, Variant.X)) {
                Sudoku.SIZES.forEach(size -> layouts.add(Layout.of(variant, size)));
            }
            Collections.addAll(layouts, Layout.samurai(), Layout.tripleX());
            layouts.forEach(it -> boards.add(new Sudoku(it, Board.empty(it.size()))));
        }
        return boards.stream().map(it -> new Shape(emptied(it))).toList();
    }

    /** Digits stay if the size does, so a pasted grid can be made a Sudoku X. */
    private void reshape(@Nullable Shape shape) {
        if (shape != null && !shape.empty().equals(emptied(puzzle()))) {
            boolean fits =
                    game().board().size() == shape.empty().size()
                            && game().board().filled().stream().allMatch(shape.empty()::has);
            move(
                    game ->
                            fits
                                    ? new Game(shape.empty(), game.board(), game.notes())
                                    : Game.of(shape.empty()));
        }
    }

    /** Puts a pasted or opened puzzle on the board, as a step that can be undone. */
    void take(Puzzle pasted) {
        // Most texts do not say that they are a Sudoku X, so the rules that were chosen here stay.
        Puzzle next =
                pasted instanceof Sudoku grid
                                && grid.variant() == Variant.CLASSIC
                                && puzzle() instanceof Sudoku mine
                                && mine.size() == grid.size()
                        ? new Sudoku(mine.layout(), grid.givens())
                        : pasted;
        move(_ -> draftOf(next));
    }

    @Override
    Puzzle puzzle() {
        return game().puzzle() instanceof Sudoku sudoku
                ? new Sudoku(sudoku.layout(), game().board())
                : game().puzzle();
    }

    @Override
    void changed() {
        save.accept(SavedGame.draftOf(puzzle()));
        refresh();
    }

    private void refresh() {
        Puzzle puzzle = puzzle();
        Shape shape = new Shape(emptied(puzzle));
        if (!shapes.getItems().contains(shape)) {
            shapes.getItems().add(shape);
        }
        shapes.setValue(shape);
        tools.refresh();
        advice.setText(tools.advice());
        solutionCount = null;
        report();
        counting.search(
                () -> SolutionCount.of(puzzle, puzzle instanceof Queens ? MOST_COUNTED : 1),
                counted -> {
                    solutionCount = counted;
                    report();
                },
                why -> say(MessageKind.CAUTION, "Solutions not counted", why));
    }

    private void report() {
        SolutionCount known = solutionCount;
        play.setDisable(known != null && known.solutions().isEmpty());
        if (known == null) {
            say(MessageKind.PLAIN, "Counting solutions…", "");
        } else if (reveal.isSelected() && !known.solutions().isEmpty()) {
            String rings =
                    known.only().isPresent() ? "" : " The rings show where a second one differs.";
            say(
                    known.tone(),
                    known.headline(),
                    known.explanation() + rings,
                    solution(known.solutions()));
        } else {
            say(known.tone(), known.headline(), known.explanation());
        }
    }

    private BoardHighlight solution(List<Board> solutions) {
        Board first = solutions.getFirst();
        Board second = solutions.get(Math.min(1, solutions.size() - 1));
        Map<Cell, Integer> ghosts = new HashMap<>();
        first.filled().forEach(cell -> ghosts.put(cell, first.at(cell)));
        game().board().filled().forEach(ghosts::remove);
        List<Cell> differing =
                second.filled().stream().filter(it -> second.at(it) != first.at(it)).toList();
        return new BoardHighlight(MessageKind.CAUTION, Set.of(), differing, ghosts, List.of());
    }

    @Override
    void close() {
        counting.cancel();
    }
}
