package backtrack.notebook;

import static backtrack.notebook.NotebookUser.HANG;
import static backtrack.notebook.NotebookUser.await;
import static backtrack.notebook.NotebookUser.printed;
import static backtrack.notebook.NotebookUser.problem;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Whatever the second cell does, the third still works, on what the first one made. */
class CellFailuresTest {
    private static final NotebookUser LEARNER =
            new NotebookUser("int kept = 42;", "", "System.out.print(kept);");

    @AfterAll
    static void close() {
        LEARNER.close();
    }

    private static void assertTheNextCellWorks() {
        assertThat(printed(LEARNER.run(3))).isEqualTo("42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "LongStream.range(0, Long.MAX_VALUE).sum()"})
    @Tag(Tiers.RELEASE)
    void anEndlessCellShowsItsOutputSoFarAndCanBeStopped(String endless) {
        LEARNER.edit(2, "kept = 0; System.out.print(\"going\"); " + endless);
        CompletableFuture<CellRun> done = LEARNER.startAndSeeOutput(2);
        assertThat(done).isNotDone();
        LEARNER.notebook.stop();
        assertThat(problem(done.join()).message()).isEqualTo("Stopped.");
        assertTheNextCellWorks();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void printingWithoutEndIsCountedPastTheLimit() {
        LEARNER.edit(2, "String line = \"x\".repeat(2000); while (true) System.out.print(line);");
        CompletableFuture<CellRun> done = LEARNER.startAndSeeOutput(2);
        await(() -> LEARNER.cell(2).run.overflow() > 0);
        LEARNER.notebook.stop();
        assertThat(printed(done.join()).length()).isEqualTo(1 << 20);
        assertTheNextCellWorks();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    new Thread(() -> { try { Thread.sleep(999_999); } catch (Exception e) {} }, "spin").start(); | left the thread spin running
                    var all = new ArrayList<long[]>(); while (true) all.add(new long[4_000_000]); | OutOfMemoryError
                    System.exit(3); | System.exit(3)
                    Runtime.getRuntime().halt(9); | exit status 9
                    """)
    @Tag(Tiers.RELEASE)
    void aCellThatEndsItsWorkerIsToldWhy(String source, String cause) {
        assertThat(problem(LEARNER.run(2, "kept = 0; " + source)).message()).contains(cause);
        assertTheNextCellWorks();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "System.out.close(); System.in.close(); System.out.print(\"é😀\");",
                "new FileOutputStream(FileDescriptor.out).write(\"é😀\".getBytes());",
                "System.out.print(\"é😀\"); Thread.currentThread().interrupt();"
            })
    @Tag(Tiers.RELEASE)
    void meddlingWithTheStreamsLosesNoOutput(String source) {
        assertThat(printed(LEARNER.run(2, source))).isEqualTo("é😀");
        assertTheNextCellWorks();
    }

    @Test
    void aCellPastItsTimeIsStoppedAndSaysSo() {
        try (NotebookUser learner =
                new NotebookUser(
                        Notebook.Options.batch(Duration.ofMillis(100)), LessonEdits.NONE, HANG)) {
            assertThat(problem(learner.run(1)).message()).contains("0.1 s, the time limit");
        }
    }
}
