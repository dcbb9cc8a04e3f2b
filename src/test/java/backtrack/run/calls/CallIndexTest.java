package backtrack.run.calls;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

class CallIndexTest {
    private static final String FIB =
            "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n";

    private final List<Recording> recordings = new ArrayList<>();

    private Recording record(String source) {
        recordings.add(TracedTestProgram.record(source));
        return recordings.getLast();
    }

    private CallIndex index(String source) {
        return CallIndex.start(record(source)).whole();
    }

    @AfterEach
    void deleteRecordings() {
        recordings.forEach(Recording::close);
    }

    private static CallCounts counts(int calls, int depth, int repeated) {
        return new CallCounts(calls, Optional.of(depth), Optional.of(repeated));
    }

    private static String text(CallIndex index, int step, int mostLines) {
        return String.join("\n", CallTreeText.lines(index, step, mostLines)) + "\n";
    }

    private static String text(CallIndex index) {
        return text(index, index.steps(), 100);
    }

    @Test
    void fibOfFiveHasFifteenCallsOfWhichNineAreRepeated() {
        CallIndex index = index(FIB + "void main() { fib(5); }");
        assertThat(index.done().join()).isEqualTo(counts(15, 5, 9));
        assertThat(text(index, index.steps(), 9))
                .isEqualTo(
                        """
                        main  ◀
                        └─ fib(5) → 5
                           ├─ fib(4) → 3
                           │  ├─ fib(3) → 2  [+4 calls]
                           │  └─ fib(2) → 1  (repeated)  [+2 calls]
                           └─ fib(3) → 2  (repeated)
                              ├─ fib(2) → 1  (repeated)  [+2 calls]
                              └─ fib(1) → 1  (repeated)
                        """);
        int step = 0;
        for (int change = 0; change < 4; change++) {
            step = index.at(step, false).nextChange();
        }
        assertThat(text(index, step, 9))
                .isEqualTo("main\n└─ fib(5)\n   └─ fib(4)\n      └─ fib(3)  ◀\n");
    }

    @Test
    void aMemoPrunesTheTreeAndALambdaInTheCycleIsNotCounted() {
        CallIndex index =
                index(
                        """
                        Map<Integer, Integer> memo = new HashMap<>();
                        int fib(int n) {
                            IntSupplier work = () -> n < 2 ? n : fib(n - 1) + fib(n - 2);
                            if (!memo.containsKey(n)) memo.put(n, work.getAsInt());
                            return memo.get(n);
                        }
                        void main() { fib(5); }
                        """);
        assertThat(index.done().join()).isEqualTo(counts(9, 5, 3));
        assertThat(index.at(index.steps(), false).repeatedCalls()).isEqualTo(3);
    }

    @Test
    void equalCallsThatTurnOutDifferentlyAreCountedButNotMarked() {
        CallIndex index =
                index(
                        """
                        int[] chosen = new int[3];
                        void choose(int place) {
                            int least = place == 0 ? 0 : chosen[place - 1];
                            for (int n = least; place < 3 && n < 2; n++) { chosen[place] = n; choose(place + 1); }
                        }
                        void main() { choose(0); }
                        """);
        assertThat(index.done().join()).isEqualTo(counts(10, 4, 6));
        assertThat(text(index)).contains("choose(3)").doesNotContain("repeated");
    }

    @Test
    void argumentsAreShownAndComparedAsTheyWereAtTheCall() {
        CallIndex index =
                index(
                        """
                        void fill(List<Integer> list) {
                            if (list.size() == 1) return;
                            for (int n : new int[] {1, 2, 1}) { list.add(n); fill(list); list.clear(); }
                        }
                        class Node {
                            int value; Node next;
                            Node(int value, Node next) { this.value = value; this.next = next; }
                            int size() { return next == null ? 1 : 1 + next.size(); }
                        }
                        int roll(Random dice, int n) { return n == 0 ? 0 : roll(dice, 0) + roll(dice, 0); }
                        void main() {
                            fill(new ArrayList<>());
                            new Node(7, new Node(7, null)).size();
                            roll(new Random(), 1);
                        }
                        """);
        assertThat(text(index))
                .isEqualTo(
                        """
                        main  ◀
                        ├─ fill([])
                        │  ├─ fill([1])
                        │  ├─ fill([2])
                        │  └─ fill([1])  (repeated)
                        ├─ Node(7,…).size() → 2
                        │  └─ Node(7,…).size() → 1
                        └─ roll(dice, 1) → 0
                           ├─ roll(dice, 0) → 0
                           └─ roll(dice, 0) → 0
                        """);
    }

    @Test
    void aRingOfObjectsIsTheSameArgumentOnlyWhileNothingInItHasChanged() {
        CallIndex index =
                index(
                        """
                        static class Link { Link next = this; int mark; }
                        void visit(Link link, int more) { if (more > 0) visit(link, 0); }
                        void main() {
                            Link first = new Link();
                            first.next = new Link();
                            first.next.next = first;
                            visit(first, 1);
                            visit(first, 0);
                            first.next.mark = 1;
                            visit(first, 0);
                            first.next.mark = 0;
                            visit(first, 0);
                        }
                        """);
        assertThat(CallTreeText.lines(index, index.steps(), 9))
                .extracting(line -> line.contains("repeated"))
                .containsExactly(false, false, false, true, false, true);
    }

    @Test
    void anArgumentPastTheLimitIsNeverCalledRepeated() {
        CallIndex index =
                index(
                        """
                        void twice(int[] values, int more) {
                            if (more > 0) { twice(values, 0); twice(values, 0); }
                        }
                        void main() { twice(new int[2000], 1); twice(new int[2001], 1); }
                        """);
        assertThat(index.done().join()).isEqualTo(counts(6, 2, 1));
    }

    @Test
    void bothMethodsOfACycleRecurseAndAnExceptionEndsEachCallThatItLeaves() {
        CallIndex index =
                index(
                        """
                        boolean even(int n) { return 1 / n == 1 || odd(n - 1); }
                        boolean odd(int n) { return even(n - 1); }
                        void main() { try { even(2); } catch (ArithmeticException _) {} }
                        """);
        assertThat(index.done().join()).isEqualTo(counts(3, 3, 0));
        assertThat(text(index))
                .isEqualTo(
                        """
                        main  ◀
                        └─ even(2) throws ArithmeticException
                           └─ odd(1) throws ArithmeticException
                              └─ even(0) throws ArithmeticException
                        """);
    }

    @Test
    void aStackTenThousandDeepIsCountedAndItsMiddleIsLeftOutOfTheText() {
        CallIndex index =
                index(
                        """
                        int down(int n) { return n == 1 ? 1 : down(n - 1); }
                        void main() throws Exception {
                            Thread deep = new Thread(null, () -> down(10_000), "deep", 1 << 26);
                            deep.start();
                            deep.join();
                        }
                        """);
        assertThat(index.done().join()).isEqualTo(counts(10_000, 10_000, 0));
        CallTree tree = index.at(index.steps(), false);
        Call deepest = tree.root();
        while (tree.firstChild(deepest) != null) {
            deepest = tree.firstChild(deepest);
        }
        assertThat(text(index, deepest.start(), 4))
                .isEqualTo("lambda()\n⋮  9,998 more levels\n└─ down(2)\n   └─ down(1)  ◀\n");
    }

    @Test
    void callsPastTheLimitAreCountedAndTheTreeSaysWhereItStops() {
        CallIndex index = CallIndex.start(record(FIB + "void main() { fib(10); }"), 50);
        assertThat(index.done().join()).isEqualTo(counts(177, 10, 166));
        assertThat(text(index)).endsWith("The tree stops after 50 calls.\n");
    }

    @Test
    void countingAloneAlsoFindsAMethodThatRecursesOnlyLateInALongRun() {
        Recording recording =
                record(FIB + "void main() { for (int n = 0; n < 60_000; n++) fib(1); fib(2); }");
        assertThat(CallIndex.count(recording).join()).isEqualTo(counts(60_003, 2, 60_000));
    }

    @Test
    void theIndexGrowsWithTheRecording(@TempDir Path folder) throws IOException {
        Path whole = folder.resolve("whole");
        recordings.add(
                TracedTestProgram.compile(FIB + "void main() { fib(21); }")
                        .run(whole, Recording.MOST_STEPS)
                        .recording());
        byte[] bytes = Files.readAllBytes(whole);
        Path part = folder.resolve("part");
        Files.write(part, Arrays.copyOf(bytes, bytes.length / 2));
        recordings.add(new Recording(part));
        recordings.getLast().refresh();
        int steps = recordings.getLast().steps();
        CallIndex index = CallIndex.start(recordings.getLast());
        while (index.steps() < steps) {
            Thread.onSpinWait();
        }
        CallTree early = index.at(steps, false);
        Call outermost = early.pathTo(early.current()).get(2);
        assertThat(CallTreeText.describe(early, outermost))
                .startsWith("fib(21) has not returned yet.");
        assertThat(index.done()).isNotDone();

        byte[] rest = Arrays.copyOfRange(bytes, bytes.length / 2, bytes.length);
        Files.write(part, rest, StandardOpenOption.APPEND);
        assertThat(index.done().join()).isEqualTo(counts(35_421, 21, 35_399));
        assertThat(CallTreeText.describe(index.at(index.steps(), false), outermost))
                .isEqualTo("fib(21) returned 10946. It has led to 35,420 calls.");
    }
}
