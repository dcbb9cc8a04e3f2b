package backtrack.puzzle;

import backtrack.puzzle.solving.Solutions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Every full 4×4 grid, in classes whose members {@link Symmetry symmetries} turn into one another.
 */
public final class Census {
    private static final int SIZE = 4;

    /**
     * A grid of a class.
     *
     * @param route a shortest way to it from the first grid of its class
     */
    public record Member(Board grid, List<Symmetry> route) {}

    private Census() {}

    /** Counts them afresh. Grids come in the order of their digits, read as one number. */
    public static List<List<Member>> classes() {
        List<Board> left =
                new ArrayList<>(Solutions.of(new Sudoku(Board.empty(SIZE)), Integer.MAX_VALUE));
        left.sort(Comparator.comparing(Board::values, Arrays::compare));
        List<List<Member>> classes = new ArrayList<>();
        while (!left.isEmpty()) {
            Map<Board, Member> reached = reachedFrom(left.getFirst());
            classes.add(left.stream().filter(reached::containsKey).map(reached::get).toList());
            left.removeIf(reached::containsKey);
        }
        return classes;
    }

    private static Map<Board, Member> reachedFrom(Board first) {
        Deque<Member> frontier = new ArrayDeque<>(List.of(new Member(first, List.of())));
        Map<Board, Member> reached = new HashMap<>(Map.of(first, frontier.getFirst()));
        List<Symmetry> symmetries = Symmetry.all(SIZE);
        while (!frontier.isEmpty()) {
            Member from = frontier.removeFirst();
            for (Symmetry symmetry : symmetries) {
                Member next =
                        new Member(
                                symmetry.apply(from.grid()),
                                Stream.concat(from.route().stream(), Stream.of(symmetry)).toList());
                if (reached.putIfAbsent(next.grid(), next) == null) {
                    frontier.addLast(next);
                }
            }
        }
        return reached;
    }
}
