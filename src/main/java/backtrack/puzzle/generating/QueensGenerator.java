package backtrack.puzzle.generating;

import static backtrack.puzzle.reasoning.QueensReasoning.NONE;
import static backtrack.puzzle.reasoning.QueensReasoning.REGIONS;

import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Queens;
import backtrack.puzzle.reasoning.GuessingSearch;
import backtrack.puzzle.reasoning.QueensReasoning;
import backtrack.puzzle.reasoning.QueensReasoning.Group;
import backtrack.puzzle.solving.SeededRandom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One attempt to draw the regions of a Queens board. Random regions almost never have just one
 * solution, so it plants a solution, grows a region round each queen, moves cells to kill the rival
 * solutions, and smooths the borders. Reasoning tells where the rivals are, far sooner than a
 * search would, and what it finishes is a puzzle that a person can finish too.
 */
public final class QueensGenerator {
    /** How many moves it tries for each cell, before a fresh start is the better bet. */
    private static final int MOVES = 20;

    /** By how many percent a move may add to the doubt, so as to get out of a rut. */
    private static final int TOLERANCE = 60;

    /** The most guesses that the proof of an expert board may take. */
    private static final int GUESSES = 12;

    private final int size;
    private final SeededRandom random;
    private final Difficulty ceiling;
    private final QueensRegionShapes map;

    public QueensGenerator(int size, SeededRandom random, Difficulty ceiling) {
        this.size = size;
        this.random = random;
        this.ceiling = ceiling;
        map = new QueensRegionShapes(columnsThatDoNotTouch());
    }

    /**
     * A board no easier than a floor, and no harder than the ceiling, if this attempt finds one.
     */
    public Optional<Queens> attempt(Difficulty floor) {
        grow();
        if (!placeLeftovers() || !killRivals()) {
            return Optional.empty();
        }
        for (int round = 0; round < Math.max(2, size / 3); round++) {
            smooth(Difficulty.EASY);
        }
        if (!needs(floor)) {
            if (!harden(floor)) {
                return Optional.empty();
            }
            smooth(floor);
        }
        return map.hasFewSmallRegions() ? Optional.of(map.puzzle()) : Optional.empty();
    }

    /** About one order in ten will do, at any size. */
    private List<Integer> columnsThatDoNotTouch() {
        while (true) {
            List<Integer> columns = random.shuffled(size);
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
        List<Integer> paces = random.shuffled(size);
        for (int region = 0; region < size; region++) {
            List<Integer> frontier = new ArrayList<>();
            widen(frontier, map.queenOf(region));
            advance(region, frontier);
            frontiers.add(frontier);
            turns.addAll(Collections.nCopies(1 + paces.get(region), region));
        }
        while (!turns.isEmpty()) {
            int region = random.pick(turns);
            if (!advance(region, frontiers.get(region))) {
                turns.removeIf(it -> it == region);
            }
        }
    }

    /** Gives a region one more cell of its frontier, if any will do. */
    private boolean advance(int region, List<Integer> frontier) {
        while (!frontier.isEmpty()) {
            int cell = frontier.remove(/* index */ random.below(frontier.size()));
            if (map.regionOf(cell) == NONE && map.join(cell, region)) {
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

    /** A leftover's neighbours were too large or too thick for it, so one gives up a cell first. */
    private boolean placeLeftovers() {
        for (int tries = 0; tries < size * size && !map.leftovers().isEmpty(); tries++) {
            int cell = random.pick(map.leftovers());
            int near = neighbour(cell);
            if (!map.join(cell, map.regionOf(near)) && map.canLeave(near)) {
                map.join(near, map.regionOf(neighbour(near)));
            }
        }
        return map.leftovers().isEmpty();
    }

    /**
     * Where reasoning gets stuck, the free cells are those that rivals may use. Giving one to
     * another region kills the rivals that use it, but may let others in. So a move that leaves
     * much more doubt is taken back.
     */
    private boolean killRivals() {
        QueensReasoning marks = reasonedOut();
        double doubt = doubt(marks);
        for (int moves = MOVES * size * size; moves > 0 && !marks.isSolved(); moves--) {
            int cell = random.below(4) == 0 ? random.below(size * size) : freeCell(marks);
            int[] before = map.snapshot();
            if (map.cede(cell, random.below(4))) {
                QueensReasoning next = reasonedOut();
                double nextDoubt = doubt(next);
                if (nextDoubt * 100 <= doubt * (100 + random.below(TOLERANCE))) {
                    marks = next;
                    doubt = nextDoubt;
                    continue;
                }
            }
            map.restore(before);
        }
        return marks.isSolved();
    }

    /** Hard steps are slow to look for, so the need for them is brought in later. */
    private QueensReasoning reasonedOut() {
        QueensReasoning marks = map.reasoning();
        marks.solves(ceiling == Difficulty.EASY ? Difficulty.EASY : Difficulty.MEDIUM);
        return marks;
    }

    /** The number of ways to pick a free cell from each region that has no queen yet. */
    private double doubt(QueensReasoning marks) {
        double ways = 1;
        for (int region = 0; region < size; region++) {
            ways *= Math.max(1, marks.freeCells(new Group(REGIONS, 1 << region)).length);
        }
        return ways;
    }

    /** Of two regions, the one with fewer free cells is nearer to giving a player a step. */
    private int freeCell(QueensReasoning marks) {
        int[] one = openRegion(marks);
        int[] other = openRegion(marks);
        return random.pick(other.length < one.length ? other : one);
    }

    private int[] openRegion(QueensReasoning marks) {
        while (true) {
            int[] cells = marks.freeCells(new Group(REGIONS, 1 << random.below(size)));
            if (cells.length > 0) {
                return cells;
            }
        }
    }

    /** Moves the cells that would look better next door, as far as the puzzle stays good. */
    private void smooth(Difficulty floor) {
        for (int cell : random.shuffled(size * size)) {
            int from = map.regionOf(cell);
            for (int near : map.neighbours(cell)) {
                int to = map.regionOf(near);
                if (to != from
                        && looksBetter(cell, from, to)
                        && map.canLeave(cell)
                        && map.join(cell, to)) {
                    if (needs(floor) && hasOneSolution()) {
                        break;
                    }
                    map.paint(cell, from);
                }
            }
        }
    }

    /** Shorter borders look better, and so do regions that are nearer in size. */
    private boolean looksBetter(int cell, int from, int to) {
        int shortening = map.contact(cell, to) - map.contact(cell, from);
        return map.area(to) < QueensRegionShapes.SMALL
                || shortening > 0
                || (shortening == 0 && map.area(from) > map.area(to));
    }

    /** Small regions give a player the easy steps, so they grow until those steps run out. */
    private boolean harden(Difficulty floor) {
        for (int moves = MOVES * size * size; moves > 0; moves--) {
            int cell = random.below(size * size);
            int from = map.regionOf(cell);
            int to = map.regionOf(neighbour(cell));
            if (to != from
                    && map.area(to) <= random.below(2 * size)
                    && map.canLeave(cell)
                    && map.join(cell, to)) {
                if (!hasOneSolution()) {
                    map.paint(cell, from);
                } else if (needs(floor)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether easier reasoning than this fails to finish the board. */
    private boolean needs(Difficulty level) {
        return level == Difficulty.EASY
                || !map.reasoning().solves(Difficulty.REASONED.get(level.ordinal() - 1));
    }

    private boolean hasOneSolution() {
        QueensReasoning marks = map.reasoning();
        return marks.solves(ceiling)
                || (ceiling == Difficulty.EXPERT && GuessingSearch.provesUnique(marks, GUESSES));
    }

    private int neighbour(int cell) {
        return random.pick(map.neighbours(cell));
    }
}
