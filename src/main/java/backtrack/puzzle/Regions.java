package backtrack.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Draws the regions of a Queens board. Random regions almost never have just one solution, so it
 * plants a solution, grows a region round each queen, then moves cells to spoil the rivals.
 */
final class Regions {
    private static final int NONE = -1;

    private final int size;
    private final Random random;
    private final int[] region;
    private final List<Integer> planted;

    private Regions(int size, Random random) {
        this.size = size;
        this.random = random;
        region = new int[size * size];
        planted = columnsThatDoNotTouch();
    }

    static Queens withOneSolution(int size, Random random) {
        while (true) {
            Regions regions = new Regions(size, random);
            regions.grow();
            if (regions.spoilRivals()) {
                return regions.puzzle();
            }
        }
    }

    private List<Integer> columnsThatDoNotTouch() {
        while (true) {
            List<Integer> columns = Samples.shuffled(size, random);
            if (IntStream.range(1, size)
                    .allMatch(row -> Math.abs(columns.get(row) - columns.get(row - 1)) > 1)) {
                return columns;
            }
        }
    }

    private int queenOf(int row) {
        return row * size + planted.get(row);
    }

    private void grow() {
        Arrays.fill(region, NONE);
        IntStream.range(0, size).forEach(row -> region[queenOf(row)] = row);
        for (int left = size * size - size; left > 0; ) {
            int cell = random.nextInt(region.length);
            List<Integer> near = neighbours(cell);
            int from = region[near.get(random.nextInt(near.size()))];
            if (region[cell] == NONE && from != NONE) {
                region[cell] = from;
                left--;
            }
        }
    }

    private boolean spoilRivals() {
        for (int tries = 0; tries < size * size; tries++) {
            List<Board> solutions = twoSolutions();
            if (solutions.size() == 1) {
                return true;
            }
            if (solutions.stream().noneMatch(this::spoil)) {
                return false;
            }
        }
        return false;
    }

    /** In the plain search's order, so that tuning the fast one never changes a seed's board. */
    private List<Board> twoSolutions() {
        Tally tally = new Tally(2, 2, Long.MAX_VALUE);
        new Backtracker(Cover.of(puzzle()), size, true, tally).search(Board.empty(size));
        return tally.boards();
    }

    /** Giving one of its queens' cells to another region leaves a solution two queens there. */
    private boolean spoil(Board solution) {
        List<Cell> queens = solution.filled();
        for (int row : Samples.shuffled(size, random)) {
            int cell = queens.get(row).index(size);
            int old = region[cell];
            for (int near : neighbours(cell)) {
                if (cell != queenOf(row) && region[near] != old) {
                    region[cell] = region[near];
                    if (isConnectedAndNoSingleCell(old)) {
                        return true;
                    }
                    region[cell] = old;
                }
            }
        }
        return false;
    }

    private boolean isConnectedAndNoSingleCell(int which) {
        List<Integer> reached = new ArrayList<>(List.of(queenOf(which)));
        for (int at = 0; at < reached.size(); at++) {
            for (int near : neighbours(reached.get(at))) {
                if (region[near] == which && !reached.contains(near)) {
                    reached.add(near);
                }
            }
        }
        return reached.size() > 1
                && reached.size() == Arrays.stream(region).filter(it -> it == which).count();
    }

    private List<Integer> neighbours(int cell) {
        return IntStream.of(cell - size, cell - 1, cell + 1, cell + size)
                .filter(near -> near >= 0 && near < region.length)
                .filter(near -> near / size == cell / size || near % size == cell % size)
                .boxed()
                .toList();
    }

    /** Letters are handed out in reading order, so the top left region is A. */
    private Queens puzzle() {
        Map<Integer, Character> letters = new LinkedHashMap<>();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < size; column++) {
                letters.putIfAbsent(region[row * size + column], (char) ('A' + letters.size()));
                text.append(letters.get(region[row * size + column]));
            }
            rows.add(text.toString());
        }
        return Queens.of(rows);
    }
}
