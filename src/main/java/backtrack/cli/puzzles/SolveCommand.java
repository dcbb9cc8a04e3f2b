package backtrack.cli.puzzles;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.InputFiles;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.PuzzleOptions;
import backtrack.puzzle.solving.Solver;
import backtrack.terminal.ExitStatus;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

@Command(
        name = "solve",
        description = "Solves every puzzle in a file, and prints one solution a line.")
public final class SolveCommand extends KitCommand {
    private static final int MAX_THREADS = 256;

    @Parameters(paramLabel = "FILE", description = "A file of puzzles; - is standard input.")
    private String source = "";

    @Option(names = "--count", description = "Print how many solutions each puzzle has.")
    private boolean count;

    @Option(names = "--limit", paramLabel = "N", description = "Stop counting at N solutions.")
    private @Nullable Long limit;

    @Option(
            names = "--strategy",
            paramLabel = "rows|fewest|fast",
            description = "How to search. Default: fast.")
    private Solver strategy = Solver.FAST;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many puzzles to solve at once. Default: one for each core.")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Print one JSON object for each puzzle.")
    private boolean json;

    @Mixin private PuzzleOptions reading = new PuzzleOptions();

    @Override
    public Integer call() throws InterruptedException {
        if (limit != null && !count) {
            throw new BadInputException("--limit says where counting stops, so it needs --count.");
        } else if (limit != null && limit < 1) {
            throw new BadInputException("--limit must be 1 or more, not " + limit + ".");
        } else if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException(
                    "--threads must be 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        long wanted = !count ? 1 : limit == null ? Long.MAX_VALUE : limit;
        SolveOutput answers = new SolveOutput(source, strategy, wanted, count, json);
        boolean typed = source.equals("-") && streams.interactive();
        if (typed) {
            streams.warn("Type or paste puzzles. Ctrl+D ends (on Windows, Ctrl+Z).");
        }
        try (InputStream in = InputFiles.open(source, streams.in());
                SolveQueue queue = new SolveQueue(answers, threads)) {
            long bytes = source.equals("-") ? 0 : Files.size(Path.of(source));
            queue.start(
                    in,
                    common.encoding(),
                    reading.options(),
                    typed,
                    InputFiles.notices(source, streams));
            return print(queue, new SolveProgress(streams, bytes, wanted == Long.MAX_VALUE));
        } catch (IOException _) {
            throw InputFiles.unreadable(source);
        }
    }

    private int print(SolveQueue queue, SolveProgress progress)
            throws IOException, InterruptedException {
        int status = ExitStatus.DONE;
        while (!queue.isOver()) {
            SolveQueue.Batch batch = queue.poll();
            if (batch != null) {
                progress.add(batch);
                for (SolveOutput.Answer answer : batch.answers()) {
                    status = Math.max(status, answer.status());
                    streams.out().print(answer.out());
                    if (!answer.err().isEmpty()) {
                        streams.out().flush();
                        streams.warn(answer.err());
                    }
                }
                // This flushes too. It fails on a full disk, or when a pipe's reader has had
                // enough.
                if (streams.out().checkError()) {
                    break;
                }
            }
            progress.show(batch != null || queue.isSolving());
        }
        progress.erase();
        return status;
    }
}
