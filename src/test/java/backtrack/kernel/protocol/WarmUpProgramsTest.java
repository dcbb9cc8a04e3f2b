package backtrack.kernel.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.client.WorkerClient;
import backtrack.platform.ScratchFolder;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Optional;

class WarmUpProgramsTest {
    /** Nobody hears of a warm-up program that fails: the kit would only be slower. */
    @Test
    void bothWarmUpProgramsRunToTheirEnd() {
        try (ScratchFolder scratch = new ScratchFolder();
                WorkerClient worker = new WorkerClient(scratch, false, _ -> {}, _ -> {})) {
            for (String source : List.of(WarmUpPrograms.SOLVER, WarmUpPrograms.WINDOW)) {
                ProgramLaunchOptions cell =
                        new ProgramLaunchOptions(ProgramLaunchOptions.Kind.CELL, List.of(), null);
                CellJob job = CellJob.alone("cell", "cell 1", source, null, cell);
                CellOutcome outcome = worker.run(job, Optional.empty(), () -> false);
                assertThat(outcome.problems()).isEmpty();
                assertThat(outcome.status()).isEqualTo(CellOutcome.Status.OK);
            }
        }
    }
}
