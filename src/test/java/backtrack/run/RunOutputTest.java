package backtrack.run;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.notebook.SolverRun;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;

import org.junit.jupiter.api.Test;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

class RunOutputTest {
    private static final String PROGRAM =
            """
            void main() {
                System.out.print("a\\tb");
                System.err.println("\\033[31m!\\033[0m");
                String name = IO.readln("Who? ");
                for (byte part : "é\\n".getBytes(java.nio.charset.StandardCharsets.UTF_8)) System.out.write(part);
                IO.print("end"); System.exit(0);
            }
            """;

    private static List<String> screen(RunOutput output, int step, int lines) {
        return output.lastLines(step, lines).stream().map(RunOutput.Line::text).toList();
    }

    @Test
    void aLinesOutputIsThereFromTheNextStepOnAndNotBefore() {
        var order = new SolverRun.Order("Main.java", PROGRAM, List.of(), Optional.empty(), "");
        try (SolverRun run = new SolverRun(order, Duration.ofSeconds(60), _ -> {}, () -> "me\n")) {
            Recording recording = run.finished().recording();
            RunOutput output = new RunOutput(recording);
            List<Integer> starts = new ArrayList<>(List.of(0, 0));
            for (RecordingCursor at = recording.replay(); at.next(); ) {
                if (at.event() == RecordingCursor.Event.LINE
                        && at.symbols().site(at.innermost().site()).line() == starts.size()) {
                    starts.add(at.step());
                }
            }

            assertThat(screen(output, recording.steps(), 9))
                    .containsExactly("a       b!", "Who? me", "é", "end");
            assertThat(screen(output, recording.steps(), 2)).containsExactly("é", "end");
            assertThat(screen(output, starts.get(5), 1)).containsExactly("Who? me");
            assertThat(screen(output, starts.get(4), 9)).containsExactly("a       b!");
            assertThat(screen(output, starts.get(3), 9)).containsExactly("a       b");
            assertThat(screen(output, starts.get(2), 9)).isEmpty();
            assertThat(output.between(starts.get(4), starts.get(5))).isEqualTo("Who? ");
            assertThat(output.lineCount()).isEqualTo(4);
        }
    }
}
