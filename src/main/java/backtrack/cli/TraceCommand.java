package backtrack.cli;

import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.kernel.Problem;
import backtrack.lesson.LessonException;
import backtrack.notebook.SolverRun;
import backtrack.puzzle.Puzzle;
import backtrack.search.Analysis;
import backtrack.search.Mistake;
import backtrack.ui.Desktop;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

@Command(
        name = "trace",
        description = {
            "Animates anyone's solver, unchanged, and names its mistake if it has one.",
            "The exit status is 1 if it fails, is stopped, has a mistake or finds no solution."
        },
        mixinStandardHelpOptions = true,
        sortOptions = false,
        showEndOfOptionsDelimiterInUsageHelp = true,
        versionProvider = VersionProvider.class)
final class TraceCommand implements Callable<Integer> {
    private final Streams streams;
    private final StringWriter printed = new StringWriter();
    private final List<Problem> late = new CopyOnWriteArrayList<>();
    private volatile long overflow;

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A .java or .jsh file; - is standard input.")
    private String file = "";

    @Parameters(
            index = "1..*",
            paramLabel = "ARGS",
            description = "The arguments for its main, after --.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "VARIABLE",
            description = "The variable that is the board. Default: it is found.")
    private String board = "";

    @Option(
            names = "--puzzle",
            paramLabel = "FILE",
            description =
                    "The puzzle for a solver with no main, or the regions of its Queens board.")
    private @Nullable String puzzleFile;

    @Mixin private PuzzleOptions options = new PuzzleOptions();
    @Mixin private Viewing viewing = new Viewing();

    TraceCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        viewing.check(streams, file, puzzleFile);
        String name =
                file.equals("-")
                        ? UserFiles.name(file)
                        : String.valueOf(Path.of(file).getFileName());
        var order =
                new SolverRun.Order(
                        name,
                        UserFiles.program(file, streams.in(), viewing.encoding()),
                        arguments,
                        puzzle(),
                        board);
        try (SolverRun run =
                new SolverRun(
                        order, viewing.timeout(), this::heard, new Keyboard(streams)::readLine)) {
            Optional<Desktop> desktop = viewing.desktop(streams);
            List<Analysis.Choice> choices = run.analysis().choices().join();
            if (run.analysis().recording().steps() == 0) {
                throw new BadInput(whyNothingRan(run.outcome().join()));
            } else if (!board.isEmpty()
                    && !choices.stream().limit(1).allMatch(it -> it.variable().equals(board))) {
                String others =
                        choices.stream()
                                .map(Analysis.Choice::variable)
                                .collect(Collectors.joining(", "));
                throw new BadInput(
                        "--board "
                                + board
                                + ": no variable of that name changes as a board would. These do: "
                                + others
                                + ".");
            }
            viewing.present(run, name, desktop, streams);
            return run.outcome().isDone()
                    ? conclude(run.finished(), run.outcome().join())
                    : ExitStatus.DONE;
        }
    }

    private Optional<Puzzle> puzzle() throws LessonException {
        if (puzzleFile == null) {
            return Optional.empty();
        }
        return Optional.of(
                UserFiles.puzzle(puzzleFile, streams, viewing.encoding(), options.options()));
    }

    private void heard(Event event) {
        if (event instanceof Event.Printed text) {
            printed.append(text.text());
            if (!viewing.isJson()) {
                (text.error() ? streams.err() : streams.out()).append(text.text()).flush();
            }
        } else if (event instanceof Event.Failed failed && late.size() < 20) {
            late.add(failed.problem());
        } else if (event instanceof Event.Overflowed more) {
            overflow = more.bytes();
        }
    }

    private String whyNothingRan(Outcome outcome) {
        List<String> lines =
                new ArrayList<>(outcome.problems().stream().map(this::describe).toList());
        outcome.notes().forEach(note -> lines.add(UserFiles.name(file) + ": " + note));
        return lines.isEmpty()
                ? UserFiles.name(file) + ": nothing in it runs."
                : String.join("\n", lines);
    }

    private String describe(Problem problem) {
        String text = CellReport.describe(problem);
        return UserFiles.name(file)
                + (problem.line() > 0 ? ", l" + text.substring(1) : ": " + text);
    }

    private int conclude(Analysis analysis, Outcome outcome) {
        List<Problem> problems = new ArrayList<>(outcome.problems());
        problems.addAll(late);
        List<String> messages = new ArrayList<>(outcome.notes());
        problems.forEach(problem -> messages.add(describe(problem)));
        if (overflow > 0) {
            messages.add(CellReport.overflowNote(overflow));
        }
        if (outcome.status() == Outcome.Status.OK && !analysis.recording().isWhole()) {
            messages.add(
                    "The recording is partial: it reached its limit or the disk is full, and the"
                            + " program ran on.");
        }
        if (analysis.failure().isPresent()) {
            messages.add(analysis.failure().get());
        } else if (analysis.puzzles().isEmpty() && analysis.mistakes().isEmpty()) {
            messages.add(
                    Analysis.LOOKED_FOR
                            + (board.isEmpty()
                                    ? " If one of its variables is the board, name it with --board."
                                    : " Nor does " + board + "."));
        }
        if (viewing.isJson()) {
            Map<String, @Nullable Object> fields = Figures.of(analysis, outcome);
            fields.put("output", printed.toString());
            fields.put("value", outcome.value());
            fields.put("message", messages.isEmpty() ? null : String.join("\n", messages));
            streams.json(fields);
        } else if (outcome.value() != null) {
            streams.out().println("=> " + outcome.value());
        }
        messages.forEach(streams.err()::println);
        if (analysis.failure().isPresent()) {
            return ExitStatus.BAD_INPUT;
        }
        for (Mistake mistake : viewing.isJson() ? List.<Mistake>of() : analysis.mistakes()) {
            streams.out().println("\n" + streams.styled("1;31", CellReport.describe(mistake)));
            streams.out().println("To see it, add: --at " + mistake.step());
        }
        boolean fruitless =
                !analysis.puzzles().isEmpty()
                        && analysis.recording().isWhole()
                        && analysis.moves().total().solutions() == 0;
        return problems.isEmpty() && analysis.mistakes().isEmpty() && !fruitless
                ? ExitStatus.DONE
                : ExitStatus.NO;
    }
}
