package backtrack.puzzle;

import static backtrack.puzzle.QueensReasoning.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One attempt to draw the regions of a Queens board. Random regions almost never have just one
 * solution. So it plants a solution, and grows a region round each queen, taking a cell only if
 * reasoning still finishes the board. Leftovers then join a neighbour, and other cells move to kill
 * the rival solutions that this lets in. Last, it smooths the borders.
 *
 * <p>Between moves, the painted cells always hold exactly one solution.
 */
final class Regions {
    /** The most guesses that the proof of an expert board may take. */
    private static final int GUESSES = 12;

    /** How many cells are tried, to kill the rivals that one leftover lets in. */
    private static final int REMEDIES = 8;

    private final int size;
    private final Dice dice;
    private final Difficulty target;
    private final RegionMap map;

    /** The hardest reasoning that the board may need, at this stage of the work. */
    private Difficulty ceiling;

    Regions(int size, Dice dice, Difficulty target) {
        this.size = size;
        this.dice = dice;
        this.target = target;
        ceiling = target == Difficulty.EASY ? target : Difficulty.MEDIUM;
        map = new RegionMap(columnsThatDoNotTouch());
    }

    /** A board no harder than the target, or if {@code exactly}, no easier either. */
    Optional<Queens> attempt(boolean exactly) {
        grow();
        if (!placeLeftovers()) {
            return Optional.empty();
        }
        ceiling = target;
        for (int round = 0; round < 8; round++) {
            smooth();
            if (round > 0
                    && map.hasFewSmallRegions()
                    && (!exactly || map.reasoning().measure() == target)) {
                return Optional.of(map.puzzle());
            }
        }
        return Optional.empty();
    }

    /** About one order in eight will do, at any size. */
    private List<Integer> columnsThatDoNotTouch() {
        while (true) {
            List<Integer> columns = dice.shuffled(size);
            if (IntStream.range(1, size)
                    .allMatch(row -> Math.abs(columns.get(row) - columns.get(row - 1)) > 1)) {
                return columns;
            }
        }
    }

    /** Each region has a pace of its own, and the slow ones give a player somewhere to start. */
    private void grow() {
        List<List<Integer>> frontiers = new ArrayList<>();
        List<Integer> turns = new ArrayList<>();
        List<Integer> paces = dice.shuffled(size);
        for (int region = 0; region < size; region++) {
            frontiers.add(new ArrayList<>());
            widen(frontiers.get(region), map.queenOf(region));
            for (int turn = 0; turn <= paces.get(region); turn++) {
                turns.add(region);
            }
        }
        for (int region : dice.shuffled(size)) {
            advance(region, frontiers.get(region));
        }
        while (!turns.isEmpty()) {
            int region = dice.pick(turns);
            if (!advance(region, frontiers.get(region))) {
                turns.removeIf(it -> it == region);
            }
        }
    }

    /** Gives a region one more cell of its frontier, if any will do. */
    private boolean advance(int region, List<Integer> frontier) {
        while (!frontier.isEmpty()) {
            int cell = dice.pick(frontier);
            frontier.removeIf(it -> it == cell);
            if (map.regionOf(cell) == NONE && move(cell, region)) {
                widen(frontier, cell);
                return true;
            }
        }
        return false;
    }

    private void widen(List<Integer> frontier, int cell) {
        for (int near : map.neighbours(cell)) {
            if (map.regionOf(near) == NONE) {
                frontier.add(near);
            }
        }
    }

    private boolean placeLeftovers() {
        for (int tries = 0; tries < 4 * size * size; tries++) {
            List<Integer> leftovers = map.leftovers();
            if (leftovers.isEmpty()) {
                return true;
            }
            int cell = dice.pick(leftovers);
            int region = map.regionOf(neighbour(cell));
            if (!map.canJoin(cell, region) || !force(cell, region)) {
                // Another region may have better luck, once it has a way to the cell.
                int near = dice.below(2) == 0 ? neighbour(cell) : neighbour(neighbour(cell));
                move(near, map.regionOf(neighbour(near)));
            }
        }
        return false;
    }

    /** Paints a leftover, and if that lets rivals in, takes away a cell that they need. */
    private boolean force(int cell, int region) {
        map.paint(cell, region);
        QueensReasoning marks = map.reasoning();
        if (marks.solves(ceiling)) {
            return true;
        }
        List<Integer> open =
                IntStream.range(0, size * size)
                        .filter(it -> it != cell && marks.isFree(it))
                        .boxed()
                        .toList();
        int tries = 0;
        for (int rival : dice.shuffled(open)) {
            if (canSpare(rival) && tries++ < REMEDIES && repaint(rival, NONE)) {
                for (int near : map.neighbours(rival)) {
                    if (move(rival, map.regionOf(near))) {
                        break;
                    }
                }
                return true;
            } else if (tries >= REMEDIES) {
                break;
            }
        }
        map.paint(cell, NONE);
        return false;
    }

    /** Moves cells where that shortens a border, or evens out two regions at no cost. */
    private void smooth() {
        for (int cell : dice.shuffled(size * size)) {
            int from = map.regionOf(cell);
            for (int near : map.neighbours(cell)) {
                int to = map.regionOf(near);
                int gain = map.contact(cell, to) - map.contact(cell, from);
                int evening = map.area(from) > 2 * map.area(to) ? 1 : 0;
                boolean wanted =
                        map.area(to) < RegionMap.SMALL
                                || gain + evening > 0
                                || (gain == 0 && map.area(from) > map.area(to));
                if (wanted && move(cell, to)) {
                    break;
                }
            }
        }
    }

    private int neighbour(int cell) {
        int[] neighbours = map.neighbours(cell);
        return neighbours[dice.below(neighbours.length)];
    }

    private boolean canSpare(int cell) {
        int region = map.regionOf(cell);
        return (region == NONE || map.area(region) > RegionMap.SMALL) && map.canLeave(cell);
    }

    /** Gives a cell to a region, unless that spoils a shape or the puzzle. */
    private boolean move(int cell, int region) {
        return map.canJoin(cell, region) && canSpare(cell) && repaint(cell, region);
    }

    private boolean repaint(int cell, int region) {
        int old = map.regionOf(cell);
        map.paint(cell, region);
        QueensReasoning marks = map.reasoning();
        if (marks.solves(ceiling)
                || (ceiling == Difficulty.EXPERT && Guesswork.provesUnique(marks, GUESSES))) {
            return true;
        }
        map.paint(cell, old);
        return false;
    }
}
