package backtrack.search.moves;

import backtrack.puzzle.Board;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Unit;
import backtrack.puzzle.Variant;
import backtrack.search.rules.Rules;
import backtrack.search.rules.Standing;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Works out which puzzle a search is solving from what is in reach when it starts. Regions are a
 * square grid with as many different marks as rows; with none, it is classic N-Queens. A Sudoku's
 * irregular boxes are found in the same way.
 *
 * @param evenUnused whether to take the less likely guess: that regions count although the code
 *     that ran never mentions them, or that the boxes of a 6×6 are tall
 * @param stated the puzzle that the program is said to solve
 * @param diagonals whether the search has shown that it plays Sudoku X
 * @param standing how sure it is that the program means this puzzle
 */
public record PuzzleDetector(
        BoardReading reading,
        Set<String> globalsUsed,
        boolean evenUnused,
        Optional<Puzzle> stated,
        boolean diagonals,
        Standing standing) {
    private static final List<String> TALL_BOXES =
            List.of("AABBCC", "AABBCC", "AABBCC", "DDEEFF", "DDEEFF", "DDEEFF");

    public PuzzleDetector withDiagonals() {
        return new PuzzleDetector(reading, globalsUsed, evenUnused, stated, true, standing);
    }

    public PuzzleDetector with(Standing shown) {
        return new PuzzleDetector(reading, globalsUsed, evenUnused, stated, diagonals, shown);
    }

    /** The rules of a search that starts now, or null if the object cannot be its board. */
    public @Nullable Rules rules(RecordedObject board, RecordingCursor replay) {
        return rulesOf(puzzle(board, replay));
    }

    /** The same for a board that was set up earlier, with these givens. */
    public @Nullable Rules rules(Board givens, RecordedObject board, RecordingCursor replay) {
        return rulesOf(reading.sudoku() ? sudoku(givens, board, replay) : queens(board, replay));
    }

    private @Nullable Rules rulesOf(@Nullable Puzzle puzzle) {
        return puzzle == null ? null : Rules.of(puzzle, standing);
    }

    /** The puzzle, or null if the object cannot be a board of one. */
    @Nullable Puzzle puzzle(RecordedObject board, RecordingCursor replay) {
        return reading.sudoku() ? sudoku(board, replay) : queens(board, replay);
    }

    private @Nullable Sudoku sudoku(RecordedObject board, RecordingCursor replay) {
        int size = reading.capacity(board);
        if (size == 0) {
            size = Sudoku.SIZES.stream().filter(it -> it >= reading.extent()).findFirst().orElse(0);
        }
        int[] givens =
                BoardVariableKind.SUDOKU_ROWS.contains(size)
                        ? reading.read(board, size, replay)
                        : null;
        if (givens != null && reading.shape() == BoardVariableKind.PIECES) {
            addGivens(givens, size, replay);
        }
        return givens == null ? null : sudoku(Board.of(givens), board, replay);
    }

    /** The Sudoku with these givens. Its boxes may come into reach later than its grid did. */
    @Nullable Sudoku sudoku(Board start, RecordedObject board, RecordingCursor replay) {
        return stated.map(told -> told instanceof Sudoku sudoku ? sudoku.layout() : null)
                .filter(layout -> layout.admits(start))
                .or(() -> jigsaw(board, start.size(), replay))
                .or(
                        () ->
                                evenUnused && start.size() == TALL_BOXES.size()
                                        ? Optional.of(Layout.jigsaw(TALL_BOXES))
                                        : Optional.empty())
                .or(() -> Layout.suggestedBy(start).map(this::withAnyDiagonals))
                .filter(layout -> layout.admits(start))
                .map(layout -> new Sudoku(layout, start))
                .orElse(null);
    }

    private Layout withAnyDiagonals(Layout layout) {
        return diagonals && layout.variant() == Variant.CLASSIC
                ? Layout.of(Variant.X, layout.symbols())
                : layout;
    }

    private Optional<Layout> jigsaw(RecordedObject board, int size, RecordingCursor replay) {
        for (VariablePath.Held held :
                Sudoku.SIZES.contains(size) ? usable(replay) : List.<VariablePath.Held>of()) {
            RecordedObject grid = replay.thing(held.value());
            if (grid != null
                    && grid != board
                    && grid.count() == size
                    && BoardVariableKind.isGrid(grid, replay)) {
                List<String> boxes = regions(grid, replay);
                if (areIrregularBoxes(boxes)) {
                    return Optional.of(Layout.jigsaw(boxes));
                }
            }
        }
        return Optional.empty();
    }

    /** A solved grid, or a table of each cell's row or column, has each mark as often too. */
    private static boolean areIrregularBoxes(List<String> rows) {
        String cells = String.join("", rows);
        return !rows.isEmpty()
                && cells.chars()
                        .allMatch(
                                mark ->
                                        cells.chars().filter(it -> it == mark).count()
                                                == rows.size())
                && rows.stream().anyMatch(row -> row.chars().distinct().count() > 1)
                && rows.stream().anyMatch(row -> row.chars().distinct().count() < rows.size())
                && isAJigsaw(Layout.jigsaw(rows));
    }

    private static boolean isAJigsaw(Layout layout) {
        return layout.units().stream()
                        .filter(unit -> unit.rule() == PlacementConflict.Rule.BOX)
                        .allMatch(Unit::isJoined)
                && !layout.units().equals(Layout.classic(layout.size()).units());
    }

    /** A collection of guesses keeps the givens in a grid beside it. */
    private void addGivens(int[] cells, int size, RecordingCursor replay) {
        for (VariablePath.Held held : usable(replay)) {
            RecordedObject grid = replay.thing(held.value());
            for (BoardVariableKind shape :
                    grid == null
                            ? Set.<BoardVariableKind>of()
                            : BoardVariableKind.of(grid, replay)) {
                BoardReading reader =
                        new BoardReading(
                                held.holder(),
                                shape,
                                true,
                                0,
                                0,
                                false,
                                false,
                                UndoStyle.UNDO,
                                CellMarks.allBut(PackedValue.NULL),
                                0,
                                Set.of(),
                                Set.of(),
                                size,
                                BoardSize.WHOLE);
                int[] givens =
                        grid != null
                                        && shape != BoardVariableKind.COLUMN_ARRAY
                                        && reader.capacity(grid) == size
                                ? reader.read(grid, size, replay)
                                : null;
                if (givens != null) {
                    Arrays.setAll(cells, at -> Math.max(cells[at], givens[at]));
                    return;
                }
            }
        }
    }

    private @Nullable Queens queens(RecordedObject board, RecordingCursor replay) {
        int room = reading.capacity(board) > 0 ? reading.capacity(board) : Queens.MAX_SIZE;
        if (stated.orElse(null) instanceof Queens told
                && told.size() <= room
                && told.size() >= reading.extent()) {
            return told;
        }
        List<List<String>> grids = new ArrayList<>();
        for (VariablePath.Held held : usable(replay)) {
            RecordedObject thing = replay.thing(held.value());
            if (thing != null && thing != board && BoardVariableKind.isGrid(thing, replay)) {
                grids.add(regions(thing, replay));
            }
        }
        int used = reading.size().at(replay);
        int size = used > 0 && used <= room ? used : reading.capacity(board);
        for (List<String> regions : grids) {
            boolean fits = regions.size() >= reading.extent() && regions.size() <= room;
            if (!regions.isEmpty()
                    && (regions.size() == size || (fits && reading.capacity(board) == 0))) {
                return Queens.of(regions);
            }
        }
        size = size == 0 || size > Queens.MAX_SIZE ? Math.max(4, reading.extent()) : size;
        return size <= Queens.MAX_SIZE ? Queens.classic(size) : null;
    }

    private List<VariablePath.Held> usable(RecordingCursor replay) {
        return VariablePath.inReach(replay).stream()
                .filter(
                        held ->
                                evenUnused
                                        || held.holder().routine() != VariablePath.GLOBAL
                                        || globalsUsed.contains(
                                                replay.symbols()
                                                        .global(held.holder().variable())
                                                        .name())
                                        || held.holder().name().contains("."))
                .toList();
    }

    /** A grid's rows as letters, or none if it does not have one mark for each row. */
    private static List<String> regions(RecordedObject grid, RecordingCursor replay) {
        TreeSet<Integer> marks = new TreeSet<>();
        int size = grid.count();
        int[] cells = new int[size * size];
        for (int at = 0; at < cells.length; at++) {
            RecordedObject row = replay.thing(grid.item(at / size));
            cells[at] =
                    row == null
                            ? PackedValue.NULL
                            : BoardReading.symbol(row.item(at % size), replay);
            marks.add(cells[at]);
        }
        List<String> rows = new ArrayList<>();
        StringBuilder row = new StringBuilder();
        for (int at = 0;
                marks.size() == size && size <= Queens.MAX_SIZE && at < cells.length;
                at++) {
            int number = PackedValue.content(cells[at]);
            if (PackedValue.isCharacter(cells[at])) {
                row.append((char) number);
            } else if (PackedValue.isInteger(marks.last())
                    && PackedValue.content(marks.last()) <= 9
                    && number >= 0) {
                row.append(number);
            } else {
                row.append((char) ('A' + marks.headSet(cells[at]).size()));
            }
            if (row.length() == size) {
                rows.add(row.toString());
                row.setLength(0);
            }
        }
        return rows;
    }
}
