package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Puzzles with any number of solutions, none included, for setting solvers against each other. */
public final class RandomPuzzles {
    private RandomPuzzles() {}

    /** Givens that do not clash, and are otherwise thrown down blindly. */
    public static Sudoku sparse(Layout layout, int givens, Random random) {
        int[] values = Board.empty(layout.size()).values();
        scatter(layout, values, givens, random);
        return new Sudoku(layout, Board.of(values));
    }

    /** Some cells of a full grid, and a few more givens that may be wrong. */
    public static Sudoku dug(Layout layout, Board full, int givens, int blind, Random random) {
        List<Cell> cells = new ArrayList<>(layout.cells());
        Collections.shuffle(cells, random);
        int[] values = Board.empty(layout.size()).values();
        cells.subList(0, givens).forEach(cell -> values[cell.index(layout.size())] = full.at(cell));
        scatter(layout, values, blind, random);
        return new Sudoku(layout, Board.of(values));
    }

    private static void scatter(Layout layout, int[] values, int givens, Random random) {
        while (givens > 0) {
            Cell cell = layout.cells().get(random.nextInt(layout.cells().size()));
            int digit = 1 + random.nextInt(layout.symbols());
            if (values[cell.index(layout.size())] == Board.EMPTY
                    && layout.unitsOf(cell).stream()
                            .flatMap(unit -> unit.cells().stream())
                            .noneMatch(peer -> values[peer.index(layout.size())] == digit)) {
                values[cell.index(layout.size())] = digit;
                givens--;
            }
        }
    }

    /** Regions of uneven sizes, grown from a cell in each row and column. These cells may touch. */
    public static Queens grown(int size, Random random) {
        char[] letters = new char[size * size];
        List<Integer> columns = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(columns, random);
        for (int row = 0; row < size; row++) {
            letters[row * size + columns.get(row)] = (char) ('A' + row);
        }
        double[] vigour = random.doubles(size).map(it -> 0.02 + it * it * it).toArray();
        int[] steps = {0, 1, 0, -1, 0};
        for (int left = letters.length - size; left > 0; ) {
            int cell = random.nextInt(letters.length);
            int way = random.nextInt(4);
            int row = Math.clamp(cell / size + (long) steps[way], 0, size - 1);
            int column = Math.clamp(cell % size + (long) steps[way + 1], 0, size - 1);
            char letter = letters[row * size + column];
            if (letters[cell] == 0 && letter != 0 && random.nextDouble() < vigour[letter - 'A']) {
                letters[cell] = letter;
                left--;
            }
        }
        return Queens.of(
                IntStream.range(0, size)
                        .mapToObj(row -> new String(letters, row * size, size))
                        .toList());
    }
}
