package backtrack.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Holds woven programs against plain ones, and their recordings against what really happened. */
class ClassWeaverTest {
    static Stream<Arguments> programs() throws IOException {
        try (InputStream in = ClassWeaverTest.class.getResourceAsStream("programs.txt")) {
            return Stream.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("=== "))
                    .skip(1)
                    .map(program -> program.split("\\R", 2))
                    .map(parts -> Arguments.argumentSet(parts[0], parts[1]));
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theRecordingHasTheRealStateAndTheProgramIsUnchanged(String program) throws Exception {
        // With a worker's stack, the recorder's limit on depth comes before the JVM's.
        FutureTask<Void> check = new FutureTask<>(() -> check(program), null);
        Thread.ofPlatform().daemon().stackSize(64 << 20).start(check);
        check.get(1, TimeUnit.MINUTES);
    }

    /** Gives what the program returned or threw. */
    static Object check(String program) {
        String source =
                "import static backtrack.trace.VariableSnapshots.see;\n" + withEntry(program);
        TracedTestProgram traced = TracedTestProgram.compile(source);
        List<String> plain = new ArrayList<>();
        List<String> woven = new ArrayList<>();
        Object expected = ScopedValue.where(VariableSnapshots.SEEN, plain).call(traced::runUnwoven);
        try (TracedTestProgram.Run run =
                ScopedValue.where(VariableSnapshots.SEEN, woven).call(traced::run)) {
            assertThat(String.valueOf(run.result())).isEqualTo(String.valueOf(expected));
            assertThat(woven).isNotEmpty().isEqualTo(plain);
            List<String> replayed = VariableSnapshots.replayed(run.recording(), source);
            assertThat(replayed.size()).isEqualTo(woven.size());
            for (int at = 0; at < woven.size(); at++) {
                assertThat(replayed.get(at)).as("look %d", at).isEqualTo(woven.get(at));
            }
        }
        return expected;
    }

    /** javac wants a compact source file to have a {@code main} that could be launched. */
    static String withEntry(String program) {
        return program + "\nvoid main(String[] args) {}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"a[0]++;", "n++;"})
    void aMethodTooBigToWeaveStillRuns(String statement) {
        String body = (statement + "\n").repeat(7000);
        String source = "static int n; int main() { int[] a = {0};" + body + "return a[0] + n; }";
        try (TracedTestProgram.Run run = TracedTestProgram.compile(withEntry(source)).run()) {
            assertThat(run.result()).isEqualTo(7000);
            assertThat(run.recording().isWhole()).isTrue();
        }
    }

    @Test
    void anExceptionLeavesEveryCallThatItPasses() {
        String source = "void fail(int n) { if (n == 0) throw new Error(); fail(n - 1); }";
        try (Recording recording = TracedTestProgram.record(source + "void main() { fail(2); }")) {
            List<String> left = new ArrayList<>();
            RecordingCursor replay = recording.replay();
            while (replay.next()) {
                if (replay.event() == RecordingCursor.Event.UNWIND) {
                    left.add(replay.innermost().routine().name());
                }
            }
            assertThat(left).containsExactly("fail", "fail", "fail", "main");
        }
    }
}
