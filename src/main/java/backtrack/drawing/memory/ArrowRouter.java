package backtrack.drawing.memory;

import backtrack.drawing.Area;
import backtrack.drawing.memory.MemoryCard.Side;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Finds a way for each arrow between the cards, by A* search on a grid of small squares. It never
 * enters a card. It would rather not bend, cross an earlier arrow or, above all, run along one.
 */
final class ArrowRouter {
    static final int SQUARE = 8;

    private static final int STEP = 2;
    private static final int BESIDE_CARD = 3;
    private static final int BEND = 10;
    private static final int CROSSING = 5;
    private static final int ALONG_ANOTHER = 24;
    private static final int FROM_BEHIND = 8;

    /**
     * What the search takes each square still to go to cost. The higher that is, the sooner it ends
     * and the less tidy its way. Only a crowded picture needs the later ones.
     */
    private static final int[] HASTES = {3, 10, 60};

    private static final int MOST_STATES_A_TRY = 2_500;
    private static final int MOST_TIDY_STATES = 16_000;

    private static final Side[] SIDES = Side.values();

    record Point(double x, double y) {
        /** Half a square further. */
        Point moved(Side side) {
            return new Point(x + side.across * SQUARE / 2.0, y + side.down * SQUARE / 2.0);
        }
    }

    /** The first and last columns and rows of what an arrow must touch. */
    private record Goal(int left, int top, int right, int bottom) {
        boolean isAhead(int column, int row, Side heading) {
            return estimate(column + heading.across, row + heading.down, 1) == 0;
        }

        int estimate(int column, int row, int haste) {
            int across = Math.max(0, Math.max(left - column, column - right));
            int down = Math.max(0, Math.max(top - row, row - bottom));
            return (across + down) * haste + (across > 0 && down > 0 ? BEND : 0);
        }
    }

    private final int columns;
    private final int rows;
    private final boolean[] blocked;
    private final byte[] toll;

    /** For each square, the bundle of the arrow that runs across it, and then down it, or 0. */
    private final int[] lanes;

    // A state is a square and the direction in which it was entered.
    private final int[] costs;
    private final byte[] cameFrom;

    /** The number of the last search that came to each state, made negative once it went on. */
    private final short[] searchOf;

    private short search;
    private int effortLeft = MOST_TIDY_STATES;

    ArrowRouter(double width, double height) {
        columns = (int) Math.ceil(width / SQUARE);
        rows = (int) Math.ceil(height / SQUARE);
        blocked = new boolean[columns * rows];
        toll = new byte[columns * rows];
        lanes = new int[columns * rows * 2];
        costs = new int[columns * rows * 4];
        cameFrom = new byte[costs.length];
        searchOf = new short[costs.length];
    }

    void block(Area area) {
        Area near = area.grown(SQUARE);
        for (int row = row(near.y()); row <= row(near.bottom() - 1); row++) {
            for (int column = column(near.x()); column <= column(near.right() - 1); column++) {
                toll[row * columns + column] = BESIDE_CARD;
                blocked[row * columns + column] |= area.contains(middle(column), middle(row));
            }
        }
    }

    /** Notes a line that is drawn straight, which others may cross but should not follow. */
    void avoid(Point from, Point to) {
        int steps = (int) (Math.hypot(to.x() - from.x(), to.y() - from.y()) / SQUARE * 2) + 1;
        for (int at = 0; at <= steps; at++) {
            double x = from.x() + (to.x() - from.x()) * at / steps;
            double y = from.y() + (to.y() - from.y()) * at / steps;
            toll[square(x, y)] = 2 * CROSSING;
        }
    }

    /** Keeps the way out of a card clear for the arrow that will need it. */
    void reserve(Point outside, Side side, int bundle) {
        lanes[square(outside.x(), outside.y()) * 2 + side.ordinal() % 2] = bundle;
    }

    /**
     * Gives the middle of an arrow's first square, its corners, and then its tip.
     *
     * @param outside a point in the square just outside the card that the arrow leaves
     * @param bundle arrows with the same number may run together
     */
    List<Point> route(Point outside, Side leaving, Area goal, int bundle) {
        int start = square(outside.x(), outside.y()) * 4 + leaving.ordinal();
        Goal squares =
                new Goal(
                        column(goal.x()),
                        row(goal.y()),
                        column(goal.right() - SQUARE / 2.0),
                        row(goal.bottom() - SQUARE / 2.0));
        int end = -1;
        for (int tries = 0; end < 0 && tries < HASTES.length; tries++) {
            boolean last = tries == HASTES.length - 1;
            if (last || effortLeft > 0) {
                int most = last ? Integer.MAX_VALUE : MOST_STATES_A_TRY;
                end = search(start, squares, bundle, HASTES[tries], most);
            }
        }
        if (end < 0) {
            throw new IllegalStateException("the layout left no way to " + goal);
        }
        return trace(start, end, bundle);
    }

    /** Gives the state in which it arrived, or -1. */
    private int search(int start, Goal goal, int bundle, int haste, int mostStates) {
        search++;
        PriorityQueue<Long> open = new PriorityQueue<>();
        reach(start, 0, start % 4);
        open.add((long) start);
        for (int states = 0; states < mostStates && !open.isEmpty(); ) {
            int state = open.remove().intValue();
            if (searchOf[state] == -search) {
                continue;
            }
            searchOf[state] = (short) -search;
            states++;
            effortLeft--;
            int row = state / 4 / columns;
            int column = state / 4 - row * columns;
            if (state != start && goal.isAhead(column, row, SIDES[state % 4])) {
                return state;
            }
            for (int turn = -1; turn <= 1; turn++) {
                int direction = (state + turn) & 3;
                Side side = SIDES[direction];
                int toColumn = column + side.across;
                int toRow = row + side.down;
                if (!isFree(toColumn, toRow)) {
                    continue;
                }
                int next = (toRow * columns + toColumn) * 4 + direction;
                int cost = costs[state] + costOf(next, bundle);
                cost += turn == 0 ? 0 : BEND + along(state / 4, direction, bundle);
                if (side.across + side.down < 0 && goal.isAhead(toColumn, toRow, side)) {
                    cost += FROM_BEHIND;
                }
                if (reach(next, cost, state % 4)) {
                    open.add((long) (cost + goal.estimate(toColumn, toRow, haste)) << 32 | next);
                }
            }
        }
        return -1;
    }

    private boolean isFree(int column, int row) {
        return column >= 0
                && column < columns
                && row >= 0
                && row < rows
                && !blocked[row * columns + column];
    }

    private int costOf(int state, int bundle) {
        if (lanes[state / 4 * 2 + state % 2] == bundle) {
            return STEP - 1;
        }
        int crossed = lanes[state / 4 * 2 + 1 - state % 2];
        return STEP
                + toll[state / 4]
                + along(state / 4, state % 4, bundle)
                + (crossed == 0 || crossed == bundle ? 0 : CROSSING);
    }

    private int along(int square, int direction, int bundle) {
        int other = lanes[square * 2 + direction % 2];
        return other == 0 || other == bundle ? 0 : ALONG_ANOTHER;
    }

    private boolean reach(int state, int cost, int from) {
        if (searchOf[state] == -search || (searchOf[state] == search && cost >= costs[state])) {
            return false;
        }
        searchOf[state] = search;
        costs[state] = cost;
        cameFrom[state] = (byte) from;
        return true;
    }

    private List<Point> trace(int start, int end, int bundle) {
        Side arrival = SIDES[end % 4];
        List<Point> points = new ArrayList<>(List.of(middleOf(end / 4).moved(arrival)));
        List<Integer> stretch = new ArrayList<>();
        for (int state = end; state != start; ) {
            int direction = state % 4;
            int previous = state / 4 - SIDES[direction].across - SIDES[direction].down * columns;
            stretch.add(state / 4);
            boolean corner = cameFrom[state] != direction;
            state = previous * 4 + cameFrom[state];
            if (corner || state == start) {
                stretch.add(previous);
                points.add(middleOf(previous));
                if (corner && points.size() > 2) {
                    moveAside(points, stretch, direction, bundle);
                }
                stretch.forEach(square -> lanes[square * 2 + direction % 2] = bundle);
                stretch.clear();
            }
        }
        return points.reversed();
    }

    /** If the last stretch had to share its lane, it moves half a lane over to be told apart. */
    private void moveAside(List<Point> points, List<Integer> stretch, int direction, int bundle) {
        if (stretch.stream().allMatch(square -> along(square, direction, bundle) == 0)) {
            return;
        }
        for (Side side : List.of(SIDES[(direction + 1) % 4], SIDES[(direction + 3) % 4])) {
            if (stretch.stream()
                    .allMatch(it -> isFree(it % columns + side.across, it / columns + side.down))) {
                points.subList(points.size() - 2, points.size()).replaceAll(it -> it.moved(side));
                return;
            }
        }
    }

    private Point middleOf(int square) {
        int row = square / columns;
        return new Point(middle(square % columns), middle(row));
    }

    private static double middle(int index) {
        return (index + 0.5) * SQUARE;
    }

    private int square(double x, double y) {
        return row(y) * columns + column(x);
    }

    private int column(double x) {
        return Math.clamp((int) (x / SQUARE), 0, columns - 1);
    }

    private int row(double y) {
        return Math.clamp((int) (y / SQUARE), 0, rows - 1);
    }
}
