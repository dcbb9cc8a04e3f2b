import org.junit.jupiter.api.Test;

import support.Boards;
import support.Example;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

class DeadEndsTest {
    private static final String[] BOARD = {"AAAAB", "ACACB", "ACCCD", "EEEDD", "DDDDD"};

    @Test
    void aPositionWithNoFreeCellIsOneDeadEnd() {
        expect(new String[] {"AAAA", "AAAA", "BBCC", "DDDD"}, List.of(0));
    }

    @Test
    void aSolutionIsNoDeadEnd() {
        expect(BOARD, Boards.solutions(5, BOARD).getFirst());
    }

    @Test
    void aPositionThatLeadsOnlyToASolutionIsNoDeadEnd() {
        expect(BOARD, Boards.solutions(5, BOARD).getFirst().subList(0, 4));
    }

    @Test
    void addsUpTheDeadEndsOfEveryBranch() {
        expect(BOARD, List.of());
        for (int seed = 0; seed < 6; seed++) {
            expect(Boards.solvable(4 + seed / 2, seed), List.of());
        }
    }

    private static void expect(String[] regions, List<Integer> start) {
        List<Integer> queens = new ArrayList<>(start);
        Example example = Example.of("count(regions, %s)", start).on(regions, start);
        example.expect(
                deadEnds(regions, start), example.run(() -> DeadEnds.count(regions, queens)));
        example.expect("afterwards, queens is", start, queens);
    }

    /** Goes through the tree a row at a time. */
    private static int deadEnds(String[] regions, List<Integer> start) {
        int found = 0;
        Deque<List<Integer>> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && waiting.getFirst().size() < regions.length) {
            List<Integer> position = waiting.removeFirst();
            int others = waiting.size();
            for (int col = 0; col < regions.length; col++) {
                if (Boards.allows(regions, position, col)) {
                    waiting.addLast(new ArrayList<>(position));
                    waiting.getLast().add(col);
                }
            }
            found += waiting.size() == others ? 1 : 0;
        }
        return found;
    }
}
