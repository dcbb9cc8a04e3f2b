package backtrack.search.moves;

import static backtrack.search.moves.SearchMove.Undo.COPY_DROPPED;
import static backtrack.search.moves.SearchMove.Undo.LEFT;
import static backtrack.search.moves.SearchMove.Undo.TAKEN_BACK;
import static backtrack.search.moves.SearchMove.Undo.WRITTEN_OVER;
import static backtrack.search.moves.VariableShape.GRID;
import static backtrack.search.moves.VariableShape.MAP;
import static backtrack.search.moves.VariableShape.SEQUENCE;
import static backtrack.search.moves.VariableShape.SET;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.puzzle.Cell;
import backtrack.search.moves.SearchMove.Undo;
import backtrack.search.plain.PlainReading;
import backtrack.trace.PackedValue;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Seeded random searches on each kind of variable. The program counts its own choices, undos and
 * refusals, and the moves are played on plain lists to see that they give what the variable holds.
 */
class MoveTrackerTest {
    private static final int SEEDS = 4;

    /** Some calls succeed, and then leave their pieces, as a search for one solution does. */
    private static final String PROGRAM =
            """
            import java.util.*;
            class Main {
                static class Room { int mark; }
                static Random random;
                static int placed, undone, refused;
                static boolean go(TYPE state, int depth) {
                    if (depth == 5) return random.nextInt(40) == 0;
                    int first = depth + 1 + random.nextInt(3);
                    for (int v = first; v < first + 3; v++) {
                        int big = v * 100_003 - depth * 7;
                        if (random.nextInt(3) == 0) {
                            refused++;
                            continue;
                        }
                        placed++;
                        CHOOSE;
                        boolean found = go(NEXT, depth + 1);
                        if (found && KEEPS) return true;
                        undone++;
                        UNDO;
                        if (found) return true;
                    }
                    return false;
                }
                static StringBuilder row() { return new StringBuilder("..#.#..#.."); }
                static void swap(int[] a, int i, int j) {
                    int kept = a[i];
                    a[i] = a[j];
                    a[j] = kept;
                }
                static <T> List<T> with(List<T> list, T item) {
                    List<T> longer = new ArrayList<>(list);
                    longer.add(item);
                    return longer;
                }
                static int[][] with(int[][] grid, int row, int column) {
                    int[][] copy = grid.clone();
                    copy[row] = grid[row].clone();
                    copy[row][column] = 1;
                    return copy;
                }
                List<List<Integer>> main() {
                    List<List<Integer>> counts = new ArrayList<>();
                    for (int seed = 0; seed < SEEDS; seed++) {
                        random = new Random(seed * 7919L);
                        placed = undone = refused = 0;
                        go(START, 0);
                        counts.add(List.of(placed, undone, refused));
                    }
                    return counts;
                }
            }
            """;

    record Variable(
            VariableShape shape,
            String type,
            String start,
            String choose,
            String next,
            String undo,
            Set<Undo> how) {
        boolean isCopied() {
            return how.contains(COPY_DROPPED);
        }

        String program() {
            return PROGRAM.replace("TYPE", type)
                    .replace("START", start)
                    .replace("CHOOSE", choose)
                    .replace("NEXT", next)
                    .replace("UNDO", undo)
                    .replace("KEEPS", "" + !isCopied())
                    .replace("SEEDS", "" + SEEDS);
        }

        @Override
        public String toString() {
            return type + ": " + (isCopied() ? next : choose);
        }
    }

    private static Variable undone(
            VariableShape shape, String type, String start, String choose, String undo) {
        return new Variable(shape, type, start, choose, "state", undo, Set.of(TAKEN_BACK));
    }

    private static Variable copied(VariableShape shape, String type, String start, String next) {
        return new Variable(shape, type, start, "", next, "", Set.of(COPY_DROPPED));
    }

    static Stream<Variable> variables() {
        return Tiers.share(all(), it -> List.of(it.shape(), it.how()));
    }

    private static Stream<Variable> all() {
        return Stream.of(
                undone(
                        GRID,
                        "int[][]",
                        "new int[][] {new int[6], new int[40], new int[8], new int[9], new"
                                + " int[10]}",
                        "state[depth][v] = big",
                        "state[depth][v] = 0"),
                undone(
                        GRID,
                        "StringBuilder[]",
                        "new StringBuilder[] {row(), row(), row(), row(), row()}",
                        "char was = state[depth].charAt(v); state[depth].setCharAt(v, '*')",
                        "state[depth].setCharAt(v, was)"),
                undone(
                        SEQUENCE,
                        "int[]",
                        "new int[5]",
                        "int was = state[0]; state[0] = big",
                        "state[0] = was"),
                undone(
                        SEQUENCE,
                        "Room[]",
                        "new Room[] {new Room(), new Room(), new Room(), new Room(), new Room()}",
                        "state[depth].mark = v",
                        "state[depth].mark = 0"),
                new Variable(
                        SEQUENCE,
                        "int[]",
                        "new int[5]",
                        "state[depth] = v",
                        "state",
                        "",
                        Set.of(WRITTEN_OVER, LEFT)),
                undone(
                        SEQUENCE,
                        "int[]",
                        "new int[] {1, 2, 2, 3, 4, 5, 5, 6, 7, 8}",
                        "swap(state, depth, v)",
                        "swap(state, v, depth)"),
                undone(
                        SEQUENCE,
                        "List<Integer>",
                        "new ArrayList<>()",
                        "state.add(v)",
                        "state.removeLast()"),
                undone(
                        SEQUENCE,
                        "Deque<Integer>",
                        "new ArrayDeque<>()",
                        "state.push(v)",
                        "state.pop()"),
                undone(
                        SEQUENCE,
                        "StringBuilder",
                        "new StringBuilder(\"ab\")",
                        "char letter = (char) ('a' + v); state.append(letter)",
                        "state.setLength(state.length() - 1)"),
                undone(
                        SET,
                        "Set<Integer>",
                        "new HashSet<>(2)",
                        "state.add(big)",
                        "state.remove(big)"),
                undone(
                        MAP,
                        "Map<Integer, Integer>",
                        "new HashMap<>(2)",
                        "state.put(big, v)",
                        "state.remove(big)"),
                undone(
                        MAP,
                        "Map<Integer, Integer>",
                        "new TreeMap<>(Map.of(0, 0, 1, 0))",
                        "int key = depth % 2; int was = state.put(key, big)",
                        "state.put(key, was)"),
                copied(SEQUENCE, "List<Integer>", "new ArrayList<>()", "with(state, v)"),
                copied(GRID, "int[][]", "new int[5][10]", "with(state, depth, v)"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("variables")
    @Tag(Tiers.BOTH)
    void theMovesAreTheProgramsOwnChoicesAndGiveWhatTheVariableHolds(Variable variable) {
        try (TracedTestProgram.Run run = TracedTestProgram.compile(variable.program()).run()) {
            Recording recording = run.recording();
            MoveTracker tracker =
                    new MoveTracker(
                            recording.replay(),
                            reading(recording, variable),
                            new MoveList(),
                            () -> new MoveListener() {});
            tracker.advanceTo(recording.steps());
            tracker.finish();

            List<?> counted = (List<?>) run.result();
            assertThat(
                            tracker.searches().stream()
                                    .map(Search::counts)
                                    .map(it -> List.of(it.placed(), it.undone(), it.rejected()))
                                    .toList())
                    .isEqualTo(counted);
            assertThat(tracker.total().placed()).isGreaterThan(100);
            Set<Undo> how = EnumSet.noneOf(Undo.class);
            tracker.searches().forEach(search -> play(search, recording.replay(), how));
            assertThat(how).isEqualTo(variable.how());
        }
    }

    private static SearchReading reading(Recording recording, Variable variable) {
        RecordingCursor replay = recording.replay();
        while (replay.next() && !replay.innermost().routine().name().equals("go")) {
            replay.skim(recording.steps(), 0);
        }
        int go = replay.innermost().routineNumber();
        var holder = new VariablePath(go, 0, VariablePath.ITSELF, "state");
        return PlainReading.of(
                        recording,
                        new SearchVariable(
                                holder,
                                variable.shape(),
                                go,
                                Set.of(),
                                variable.isCopied(),
                                replay.step(),
                                recording.steps()))
                .orElseThrow();
    }

    /** The placements that stand, put on the variable as it started, give the variable. */
    private static void play(Search search, RecordingCursor replay, Set<Undo> how) {
        MoveList moves = search.moves();
        replay.seek(search.firstStep());
        VariableContents start = search.contents(replay).orElseThrow();
        List<SearchMove> standing = new ArrayList<>();
        for (int number = search.firstMove(); number < search.endMove(); number++) {
            SearchMove move = moves.get(number);
            if (move.kind() == SearchMove.Kind.UNDO) {
                how.add(move.how());
                assertThat(standing.removeLast()).isEqualTo(moves.get(move.link()));
            } else if (move.places()) {
                assertThat(move.depth()).isEqualTo(standing.size());
                standing.add(move);
            }

            if (moves.madeBy(move.step()) == number + 1) {
                replay.seek(move.step());
                check(search, start, standing, search.contents(replay).orElseThrow());
            }
        }
    }

    private static void check(
            Search search,
            VariableContents start,
            List<SearchMove> standing,
            VariableContents now) {
        if (search.reading().style() == UndoStyle.OVERWRITE) {
            assertThat(standing).allMatch(it -> now.at(it.cell()) == it.piece());
            return;
        }
        List<List<Integer>> rows = lists(start);
        List<Integer> keys = new ArrayList<>(Arrays.stream(start.keys()).boxed().toList());
        for (SearchMove move : standing) {
            Cell cell = move.cell();
            List<Integer> row = rows.get(cell.row());
            if (move.swappedWith() != null) {
                Collections.swap(row, cell.column(), move.swappedWith().column());
            } else if (keys.contains(move.key())) {
                row.set(keys.indexOf(move.key()), move.piece());
            } else if (search.shape() == MAP || search.shape() == SET) {
                row.add(move.piece());
                keys.add(search.shape() == MAP ? move.key() : PackedValue.NULL);
            } else if (lists(now).get(cell.row()).size() > start.rows().get(cell.row()).length) {
                row.add(cell.column(), move.piece());
            } else {
                row.set(cell.column(), move.piece());
            }
        }
        if (search.shape() == SET || search.shape() == MAP) {
            assertThat(lists(now).getFirst()).containsExactlyInAnyOrderElementsOf(rows.getFirst());
        } else {
            assertThat(lists(now)).isEqualTo(rows);
        }
        if (!standing.isEmpty()) {
            assertThat(now.cellOf(standing.getLast()).map(now::at))
                    .contains(standing.getLast().piece());
        }
    }

    private static List<List<Integer>> lists(VariableContents contents) {
        return contents.rows().stream()
                .<List<Integer>>map(row -> new ArrayList<>(Arrays.stream(row).boxed().toList()))
                .toList();
    }
}
