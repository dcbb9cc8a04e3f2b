package backtrack.workspace;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.PencilMarks;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A step of a game as text: what each cell that changed now holds. {@code 3,4=7} is a digit, {@code
 * 3,4=(1,2)} pencil marks, {@code 3,4=Q} a queen, {@code 3,4=x} a cross and {@code 3,4=.} nothing.
 */
final class GameStepText {
    private static final Pattern CHANGE =
            Pattern.compile("(\\d{1,2}),(\\d{1,2})=(?:([.Qx])|(\\d{1,2})|\\(([\\d,]{1,80})\\))");

    private GameStepText() {}

    static String between(Game before, Game after) {
        int size = after.puzzle().size();
        StringJoiner step = new StringJoiner(" ");
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index, size);
            if (before.board().at(cell) != after.board().at(cell)
                    || !before.notes().at(cell).equals(after.notes().at(cell))) {
                step.add(cell.row() + "," + cell.column() + "=" + content(after, cell));
            }
        }
        return step.toString();
    }

    private static String content(Game game, Cell cell) {
        boolean queens = game.puzzle() instanceof Queens;
        List<Integer> notes = game.notes().at(cell);
        if (game.board().at(cell) != Board.EMPTY) {
            return queens ? "Q" : String.valueOf(game.board().at(cell));
        } else if (notes.isEmpty()) {
            return ".";
        }
        return queens
                ? "x"
                : notes.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"));
    }

    /**
     * @throws IllegalArgumentException if the step cannot be made in this game
     */
    static Game after(Game game, String step) {
        int largest = game.puzzle() instanceof Sudoku sudoku ? sudoku.symbols() : Board.QUEEN;
        Board board = game.board();
        PencilMarks notes = game.notes();
        for (String text : step.strip().split(" +", -1)) {
            Matcher change = CHANGE.matcher(text);
            if (!change.matches()) {
                throw new IllegalArgumentException("\"" + text + "\" is not a step");
            }
            Cell cell =
                    new Cell(Integer.parseInt(change.group(1)), Integer.parseInt(change.group(2)));
            List<Integer> piece = numbers(change, "Q", 4);
            List<Integer> noted = numbers(change, "x", 5);
            if (!game.isOpen(cell)
                    || (piece.isEmpty() ? noted : piece)
                            .stream().anyMatch(it -> it < 1 || it > largest)) {
                throw new IllegalArgumentException(
                        "the step \"" + text + "\" does not fit its board");
            }
            board = board.with(cell, piece.isEmpty() ? Board.EMPTY : piece.getFirst());
            notes = notes.with(cell, noted);
        }
        return new Game(game.puzzle(), board, notes);
    }

    private static List<Integer> numbers(Matcher change, String queensMark, int group) {
        if (queensMark.equals(change.group(3))) {
            return List.of(Board.QUEEN);
        }
        String digits = change.group(group);
        return digits == null
                ? List.of()
                : Arrays.stream(digits.split(",", -1)).map(Integer::valueOf).toList();
    }
}
