import org.junit.jupiter.api.Test;

import support.Example;
import support.Grids;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

class TrialNotesTest {
    private static final int[][] GRID = Grids.of("..34 .4.2 2..3 43..");

    @Test
    void theNotesStayAsTheyWere() {
        var notes = notesOf(GRID);
        Example example = Example.of("after(notes, new Cell(0, 0), 1)").on(GRID).at(0, 0);
        example.run(() -> TrialNotes.after(notes, new TrialNotes.Cell(0, 0), 1));
        example.expect("afterwards, notes is", notesOf(GRID), notes);
    }

    @Test
    void theCellHasNoNotesAnyMore() {
        var cell = new TrialNotes.Cell(0, 0);
        Example example = Example.of("after(notes, new Cell(0, 0), 1)").on(GRID).at(0, 0);
        var result = example.run(() -> TrialNotes.after(notesOf(GRID), cell, 1));
        example.check(result != null && !result.containsKey(cell), "no key " + cell, result);
    }

    @Test
    void theDigitIsGoneFromThePeersAndNowhereElse() {
        for (int seed = 1; seed <= 6; seed++) {
            int[][] grid = Grids.solvable(4, 9, seed);
            var notes = notesOf(grid);
            var cell = notes.keySet().iterator().next();
            int digit = Collections.min(notes.get(cell));
            int[][] next = Grids.copy(grid);
            next[cell.row()][cell.col()] = digit;
            Example.of("after(notes, new Cell(%s, %s), %s)", cell.row(), cell.col(), digit)
                    .on(grid)
                    .at(cell.row(), cell.col())
                    .returns(notesOf(next), () -> TrialNotes.after(notes, cell, digit));
        }
    }

    private static Map<TrialNotes.Cell, Set<Integer>> notesOf(int[][] grid) {
        Map<TrialNotes.Cell, Set<Integer>> notes = new HashMap<>();
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4;
            int col = cell % 4;
            if (grid[row][col] != 0) continue;
            notes.put(
                    new TrialNotes.Cell(row, col), new HashSet<>(Grids.candidates(grid, row, col)));
        }
        return notes;
    }
}
