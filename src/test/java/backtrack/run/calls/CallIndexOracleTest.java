package backtrack.run.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import backtrack.run.calls.PlainCallTree.Node;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;

class CallIndexOracleTest {
    private static final String SEED = "backtrack.test.calls";

    /** Whatever is called does a few things at random, so any cycle may close, early or late. */
    private static final String PROGRAM =
            """
            Random random = new Random(Integer.getInteger("%s"));
            int fuel = 120;
            List<Integer> list = new ArrayList<>();
            int[][] grid = new int[2][2];
            record Spot(int row, int column) {}
            class Box {
                int held;
                Box(int depth) { act(depth); }
                int open(int depth) { return act(depth); }
            }
            static class Cell { int value; }
            Cell[] cells = {new Cell(), new Cell()};
            Box[] boxes = {new Box(0), new Box(0)};

            int numbers(int depth, long big) { return go(depth); }
            void lists(int depth, List<Integer> values) { go(depth); }
            String grids(int depth, int[][] rows, Spot spot) { return "s" + go(depth); }
            boolean objects(int depth, Cell cell) { return go(depth) > 1; }
            int helper(int n) { return n + 1; }
            int pure(int n) { return n < 2 ? helper(n) : pure(n - 1) + pure(n - 2); }
            int go(int depth) { return act(depth); }

            int act(int depth) {
                int done = 0;
                while (depth > 0 && fuel > 0 && done++ < random.nextInt(6)) {
                    fuel--;
                    int next = depth - 1;
                    int bit = random.nextInt(2);
                    switch (random.nextInt(14)) {
                        case 0 -> numbers(next, (1L << 40) + bit);
                        case 1 -> lists(next, bit == 0 ? list : new ArrayList<>(list));
                        case 2 -> grids(next, grid, new Spot(bit, 0));
                        case 3 -> objects(next, cells[bit]);
                        case 4 -> new Box(next);
                        case 5 -> boxes[bit].open(next);
                        case 6 -> List.of(1, 2).forEach(_ -> go(next));
                        case 7 -> { if (list.isEmpty()) list.add(bit); else list.clear(); }
                        case 8 -> grid[bit][0] ^= 1;
                        case 9 -> cells[bit].value ^= 1;
                        case 10 -> {
                            try { numbers(next, 0); fail(); } catch (IllegalStateException _) {}
                        }
                        case 11 -> elsewhere(next, bit);
                        case 12 -> { if (depth == 1 && random.nextInt(4) == 0) fail(); }
                        default -> pure(bit + 2);
                    }
                }
                return done;
            }

            void fail() { throw new IllegalStateException(); }

            void elsewhere(int depth, int name) {
                Thread thread = new Thread(() -> {
                    try { go(depth); } catch (IllegalStateException _) {}
                }, "t" + name);
                thread.start();
                try { thread.join(); } catch (InterruptedException _) {}
            }

            void main() {
                for (int depth = 0; depth < 12; depth++) {
                    try { lists(depth / 2, list); } catch (IllegalStateException _) {}
                }
            }
            """
                    .formatted(SEED);

    @Test
    void theIndexAgreesWithAPlainTreeOnRandomRuns() {
        TracedTestProgram program = TracedTestProgram.compile(PROGRAM);
        int repeats = 0;
        for (int seed = 0; seed < 20; seed++) {
            System.setProperty(SEED, "" + seed);
            try (Recording recording = program.run().recording()) {
                PlainCallTree plain = new PlainCallTree(recording);
                CallIndex index = CallIndex.start(recording);
                assertEquals(plain.counts(), index.done().join(), "seed " + seed);
                repeats += index.at(recording.steps(), false).repeatedCalls();
                Random random = new Random(seed);
                for (int look = 0; look < 6; look++) {
                    int step = 1 + random.nextInt(recording.steps());
                    compare(plain, index.at(step, look % 2 == 0));
                }
            } finally {
                System.clearProperty(SEED);
            }
        }
        assertThat(repeats).isGreaterThan(100);
    }

    private static void compare(PlainCallTree plain, CallTree tree) {
        boolean helpers = !tree.hidesHelpers();
        int step = tree.step();
        List<Node> shown =
                plain.byStart.values().stream().filter(it -> plain.isShown(it, helpers)).toList();
        List<Call> calls = new ArrayList<>();
        collect(tree, tree.root(), calls);
        assertEquals(
                shown.stream().map(it -> it.start).toList(),
                calls.stream().map(Call::start).sorted().toList());
        for (Call call : calls) {
            Node node = plain.byStart.get(call.start());
            List<Integer> children =
                    plain.children(node, helpers).stream().map(it -> it.start).toList();
            assertEquals(node.end, call.end());
            assertEquals(children, children(tree, call).stream().map(Call::start).toList());
            assertEquals(
                    children.stream().filter(it -> it <= step).toList().reversed(),
                    Stream.iterate(tree.latestChild(call), it -> it != null, tree::previousSibling)
                            .map(Call::start)
                            .toList());
            assertEquals(plain.inside(node, step, helpers), tree.callsInside(call));
            assertEquals(node.result, tree.throwsException(call) ? "thrown" : tree.result(call));
            Call original = tree.original(call);
            assertEquals(plain.marked(node), original == null ? 0 : original.start());
        }
        List<Node> begun = plain.recursiveCalls().stream().filter(it -> it.start <= step).toList();
        assertEquals(begun.size(), tree.recursiveCalls());
        assertEquals(
                begun.stream().filter(it -> plain.marked(it) > 0).count(), tree.repeatedCalls());
        Node running = plain.running.get(step);
        assertEquals(running.start == 1 ? 0 : running.start, start(tree.running()));
        while (running != null && !plain.isShown(running, helpers)) {
            running = running.parent;
        }
        assertEquals(running == null ? 0 : running.start, start(tree.current()));
        TreeSet<Integer> changes = new TreeSet<>(List.of(0, Integer.MAX_VALUE));
        shown.forEach(it -> changes.addAll(List.of(it.start, it.end)));
        assertEquals(changes.higher(step), tree.nextChange());
        assertEquals(changes.lower(step), tree.previousChange());
    }

    private static int start(Call call) {
        return call.isOfMethod() ? call.start() : 0;
    }

    private static List<Call> children(CallTree tree, Call call) {
        return Stream.iterate(tree.firstChild(call), it -> it != null, tree::nextSibling).toList();
    }

    private static void collect(CallTree tree, Call call, List<Call> all) {
        if (call.isOfMethod()) {
            all.add(call);
        }
        children(tree, call).forEach(child -> collect(tree, child, all));
    }
}
