package backtrack.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Optional;

class RehearsalTest {
    /** Nobody hears of a rehearsal that fails: the kit would only be slower. */
    @Test
    void bothRehearsalsRunToTheirEnd() {
        try (Scratch scratch = new Scratch();
                Worker worker = new Worker(scratch, false, _ -> {}, _ -> {})) {
            for (String source : List.of(Rehearsal.SOLVER, Rehearsal.WINDOW)) {
                Program cell = new Program(Program.Kind.CELL, List.of(), null);
                Job job = Job.alone("cell", "cell 1", source, null, cell);
                Outcome outcome = worker.run(job, Optional.empty(), () -> false);
                assertThat(outcome.problems()).isEmpty();
                assertThat(outcome.status()).isEqualTo(Outcome.Status.OK);
            }
        }
    }
}
