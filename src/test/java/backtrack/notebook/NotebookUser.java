package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.Block;
import backtrack.lesson.SourceLocation;
import backtrack.workspace.LessonEdits;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works a notebook as its user would. Cells count from 1, and are named c1, c2 and so on. */
final class NotebookUser implements AutoCloseable, Notebook.Listener {
    static final Notebook.Options BATCH = Notebook.Options.batch(Duration.ofSeconds(90));
    static final String MEANT_TO_FAIL = "// meant to fail\n";

    /** Prints, and then never ends. It sleeps so that its recording stays small. */
    static final String HANG = "System.out.print(\"going\"); Thread.sleep(Long.MAX_VALUE);";

    final Notebook notebook;
    volatile LessonEdits saved = LessonEdits.NONE;

    NotebookUser(String... sources) {
        this(BATCH, LessonEdits.NONE, sources);
    }

    NotebookUser(Notebook.Options options, LessonEdits edits, String... sources) {
        List<Block.Cell> cells =
                IntStream.range(0, sources.length)
                        .mapToObj(at -> original("c" + (at + 1), sources[at]))
                        .toList();
        notebook = new Notebook(cells, edits, options, this);
    }

    private static Block.Cell original(String id, String source) {
        return new Block.Cell(
                id,
                source,
                "",
                source.startsWith(MEANT_TO_FAIL),
                false,
                Map.of(),
                new SourceLocation("", 1));
    }

    @Override
    public void edited(LessonEdits edits) {
        saved = edits;
    }

    NotebookCell cell(int number) {
        return notebook.cells().get(number - 1);
    }

    void edit(int number, String source) {
        notebook.edit(cell(number), source);
    }

    CompletableFuture<CellRun> start(int number) {
        return notebook.run(cell(number)).orTimeout(2, TimeUnit.MINUTES);
    }

    CellRun run(int number) {
        return start(number).join();
    }

    CellRun run(int number, String source) {
        edit(number, source);
        return run(number);
    }

    /** Runs a cell until it has printed something, and leaves it running. */
    CompletableFuture<CellRun> startAndSeeOutput(int number) {
        CellRun before = cell(number).run;
        CompletableFuture<CellRun> done = start(number);
        await(
                () ->
                        cell(number)
                                .run()
                                .filter(it -> it != before && !printed(it).isEmpty())
                                .isPresent());
        return done;
    }

    void answer(int number, String line) {
        await(() -> cell(number).run().filter(CellRun::wantsInput).isPresent());
        notebook.type(cell(number), line);
    }

    static void await(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (Duration.ofNanos(System.nanoTime() - start).toMinutes() >= 1) {
                throw new AssertionError("it never happened");
            }
            LockSupport.parkNanos(2_000_000);
        }
    }

    static String value(CellRun run) {
        CellOutcome outcome = run.outcome().orElseThrow();
        assertThat(outcome.problems()).isEmpty();
        return outcome.value();
    }

    static CellProblem problem(CellRun run) {
        List<CellProblem> problems = run.outcome().orElseThrow().problems();
        assertThat(problems).isNotEmpty();
        return problems.getFirst();
    }

    static <T extends CellUpdate> List<T> events(CellRun run, Class<T> kind) {
        return run.output(0).stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static String printed(CellRun run) {
        return events(run, CellUpdate.Printed.class).stream()
                .map(CellUpdate.Printed::text)
                .collect(Collectors.joining());
    }

    @Override
    public void close() {
        notebook.close();
    }
}
