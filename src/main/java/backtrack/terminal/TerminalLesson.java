package backtrack.terminal;

import backtrack.exercise.LessonTasks;
import backtrack.exercise.TaskState;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.lesson.Prediction;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.search.playback.PuzzleScene;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs a lesson's cells from the top, and prints what they do. */
public final class TerminalLesson implements Notebook.Listener {
    public enum Style {
        JSON,
        /** The cells and their results. */
        CELLS,
        /** The prose and the animations too, with pauses if someone is watching. */
        WHOLE
    }

    private static final int WIDTH = 80;

    private final Lesson lesson;
    private final TerminalStreams streams;
    private final PrintWriter out;
    private final Style style;
    private final ProgramInput keyboard;
    private final Map<String, Prediction> predictions;
    private volatile @Nullable Notebook notebook;
    private volatile boolean lineOpen;
    private LessonEdits start = LessonEdits.NONE;
    private Consumer<LessonEdits> save = _ -> {};
    private boolean mine;
    private boolean failed;
    private boolean unchecked;
    private boolean quit;

    public TerminalLesson(Lesson lesson, TerminalStreams streams, Style style) {
        Lesson view = LearnerView.of(lesson, Medium.WINDOW);
        // A prediction is answered or skipped before anything under its cell is printed.
        this.lesson = view.with(view.title(), LearnerView.answered(view.blocks(), _ -> true));
        this.streams = streams;
        this.style = style;
        out = streams.out();
        keyboard = new ProgramInput(streams);
        predictions = style == Style.WHOLE ? Prediction.in(this.lesson.blocks()) : Map.of();
    }

    /** Runs the learner's cells in place of the author's, and saves nothing. */
    public TerminalLesson withCellsOf(LessonEdits edits) {
        start = edits;
        mine = true;
        return this;
    }

    /** Starts from the learner's tasks and predictions, and saves what becomes of them. */
    public TerminalLesson keepingTasksIn(Workspace workspace, String key) {
        Set<String> tasks = lesson.tasks().stream().map(Block.Cell::id).collect(Collectors.toSet());
        LessonEdits stored = workspace.load(key);
        Map<String, String> attempts = new HashMap<>(stored.sources());
        attempts.keySet().retainAll(tasks);
        start = new LessonEdits(attempts, List.of(), stored.ran(), stored.results());
        save =
                now -> {
                    Map<String, String> all = new HashMap<>(stored.sources());
                    all.keySet().removeAll(tasks);
                    all.putAll(now.sources());
                    workspace.save(
                            key, new LessonEdits(all, stored.scratch(), now.ran(), now.results()));
                };
        return this;
    }

    @Override
    public void edited(LessonEdits edits) {
        save.accept(edits);
    }

    /** Gives the exit status. */
    public int run(Duration timeout) {
        lesson.warnings().forEach(streams::warn);
        try (Notebook open =
                        new Notebook(lesson.cells(), start, Notebook.Options.batch(timeout), this);
                LessonTasks tasks = new LessonTasks(open, timeout).of(lesson)) {
            notebook = open;
            if (style != Style.JSON) {
                out.println(streams.styled("1", lesson.title()));
                out.println("=".repeat(Math.min(WIDTH, lesson.title().length())) + "\n");
            }
            if (style == Style.WHOLE) {
                playWhole(open, tasks);
            } else {
                open.cells().forEach(cell -> run(open, tasks, cell));
            }
        }
        return unchecked ? ExitStatus.BAD_INPUT : failed ? ExitStatus.NO : ExitStatus.DONE;
    }

    private void playWhole(Notebook open, LessonTasks tasks) {
        for (int at = 0; at < lesson.blocks().size() && !quit; at++) {
            Block block = lesson.blocks().get(at);
            if (!(block instanceof Block.Cell) && !Prediction.isQuestion(lesson.blocks(), at)) {
                printProse(block);
            }
            for (Block.Cell cell : Block.cellsIn(List.of(block))) {
                run(open, tasks, open.cell(cell.id()).orElseThrow());
            }
        }
    }

    private void printProse(Block block) {
        String text = BlockPlainText.of(block, WIDTH, _ -> "(the cell below)");
        if (!text.isBlank()) {
            out.println(
                    (block instanceof Block.Heading ? streams.styled("1", text) : text)
                                    .stripTrailing()
                            + "\n");
        }
    }

    private void run(Notebook open, LessonTasks tasks, NotebookCell cell) {
        // Nobody is left to read it once a pipe has closed.
        if (quit || out.checkError()) {
            return;
        }
        printSource(open, cell);
        if (cell.task().isEmpty()) {
            runPlain(open, cell);
        } else if (style == Style.WHOLE && streams.interactive()) {
            workAt(new TerminalTask(cell, open, tasks, streams));
        } else {
            runTask(new TerminalTask(cell, open, tasks, streams));
        }
        if (style != Style.JSON && !quit) {
            out.println();
        }
    }

    private void workAt(TerminalTask task) {
        task.tasks().warmUp();
        TerminalTask.End end =
                task.work(
                        keyboard,
                        () -> {
                            printSource(task.notebook(), task.cell());
                            printResult(runOwn(task), task.cell());
                        });
        quit = end == TerminalTask.End.QUIT;
        if (end == TerminalTask.End.SKIPPED) {
            printResult(runModel(task), task.cell());
        }
    }

    private TerminalCellReport runOwn(TerminalTask task) {
        CellRun run = task.notebook().run(task.cell()).join();
        task.tasks().settled().join();
        return new TerminalCellReport(run);
    }

    private TerminalCellReport runModel(TerminalTask task) {
        if (style != Style.JSON) {
            out.println(
                    streams.styled(
                            "2", "The model answer runs in its place, with its code hidden."));
        }
        return new TerminalCellReport(task.notebook().runModel(task.cell()).join());
    }

    /** With nobody to ask, the model answer or the saved one is run and checked. */
    private void runTask(TerminalTask task) {
        NotebookCell cell = task.cell();
        TerminalCellReport report = mine ? runOwn(task) : runModel(task);
        boolean passed =
                mine
                        ? task.tasks().state(cell).stage() == TaskState.Stage.PASSED
                        : report.status() == CellOutcome.Status.OK
                                && task.tasks().checkModel(cell).passed();
        failed |= !passed;
        tell(report, task.notebook(), cell, Optional.of(passed));
        if (style != Style.JSON && mine) {
            task.printVerdict();
        } else if (style != Style.JSON && !passed) {
            out.println(
                    streams.styled(
                            "31", "The model answer does not pass. 'backtrack verify' says why."));
        }
    }

    private void tell(
            TerminalCellReport report, Notebook open, NotebookCell cell, Optional<Boolean> task) {
        unchecked |= report.analysisFailure().isPresent();
        failed |= report.status() != CellOutcome.Status.OK && !cell.isMeantToFail();
        if (style == Style.JSON) {
            streams.json(
                    report.json(open.number(cell), cell.id(), cell.isMeantToFail())
                            .with("task", task.map(passed -> passed ? "passed" : "failed")));
        } else {
            printResult(report, cell);
        }
    }

    private void runPlain(Notebook open, NotebookCell cell) {
        Optional<TerminalPrediction> prediction =
                Optional.ofNullable(predictions.get(cell.id()))
                        .map(it -> new TerminalPrediction(it, streams, WIDTH));
        prediction.ifPresent(TerminalPrediction::printQuestion);
        String guess =
                ask(
                        prediction
                                .map(TerminalPrediction::prompt)
                                .orElse("Press Enter to run it, or q and Enter to leave. "));
        if (quit) {
            return;
        }
        prediction.ifPresent(it -> open.guess(cell, it.meaning(guess)));
        TerminalCellReport report = new TerminalCellReport(open.run(cell).join());
        tell(report, open, cell, Optional.empty());
        if (prediction.isPresent() && cell.isMeantToFail()) {
            out.println(streams.styled("2", "This cell is meant to fail."));
        }
        prediction.ifPresent(it -> it.printVerdict(guess, report.run()));
    }

    /** Gives the line that a person types, and "" at once if there is nobody to ask. */
    private String ask(String prompt) {
        if (style != Style.WHOLE || !streams.interactive()) {
            return "";
        }
        out.print(streams.styled("2", prompt));
        out.flush();
        String answer = keyboard.readLine();
        quit = answer.isEmpty() || answer.strip().equalsIgnoreCase("q");
        return answer;
    }

    private void printSource(Notebook open, NotebookCell cell) {
        if (style == Style.JSON) {
            return;
        }
        boolean fails = cell.isMeantToFail() && !predictions.containsKey(cell.id());
        String kind = cell.task().isPresent() ? " (task)" : fails ? " (meant to fail)" : "";
        out.println(streams.styled("1;34", "Cell " + open.number(cell) + kind));
        List<String> lines = cell.source().lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            out.println(streams.styled("2", String.format("%4s │ ", at + 1)) + lines.get(at));
        }
        String note = open.modelNote(cell);
        if (!note.isEmpty() && (mine || (style == Style.WHOLE && streams.interactive()))) {
            out.println(streams.styled("2", note));
        }
    }

    private void printResult(TerminalCellReport report, NotebookCell cell) {
        endLine();
        CellOutcome outcome = report.outcome();
        if (outcome.picture() != null) {
            print(outcome.picture());
        } else if (outcome.value() != null) {
            out.println(streams.styled("32", "=> " + outcome.value()));
        }
        for (CellProblem problem : report.run().problems()) {
            if (report.run().isOf(cell.source())) {
                underline(cell.source(), problem);
            }
            out.println(streams.styled("31", TerminalCellReport.describe(problem)));
        }
        report.notes().forEach(out::println);
        report.run()
                .analysis()
                .filter(cell::opens)
                .ifPresent(
                        analysis -> {
                            TerminalPlayer player =
                                    new TerminalPlayer(
                                            cell.playbackOf(analysis), cell.pauses(), streams);
                            if (style == Style.WHOLE) {
                                player.play();
                            } else {
                                player.printEnd();
                            }
                        });
        report.findings().forEach(it -> out.println(TerminalCellReport.styled(it, streams)));
    }

    private void underline(String source, CellProblem problem) {
        if (problem.start() >= 0) {
            int from = source.lastIndexOf('\n', problem.start() - 1) + 1;
            String line = source.substring(from).lines().findFirst().orElse("");
            int column = Math.min(problem.start() - from, line.length());
            int length = Math.max(1, Math.min(problem.end() - from, line.length()) - column);
            out.println("    " + line);
            out.println(
                    "    "
                            + line.substring(0, column).replaceAll("[^\t]", " ")
                            + streams.styled("31", "^".repeat(length)));
        }
    }

    private void print(BoardData picture) {
        endLine();
        new TerminalBoard(PuzzleScene.still(picture.puzzle(), picture.board()), streams)
                .lines()
                .forEach(out::println);
    }

    private void endLine() {
        if (lineOpen) {
            out.println();
            lineOpen = false;
        }
    }

    @Override
    public void heard(NotebookCell cell, CellUpdate event) {
        Notebook open = notebook;
        if (event instanceof CellUpdate.InputWanted && open != null) {
            Thread.ofPlatform().daemon().start(() -> open.type(cell, keyboard.readLine()));
        } else if (style != Style.JSON) {
            show(event);
        }
    }

    private void show(CellUpdate event) {
        if (event instanceof CellUpdate.Printed printed) {
            out.print(printed.text());
            out.flush();
            lineOpen = !printed.text().endsWith("\n");
        } else if (event instanceof CellUpdate.Shown shown) {
            print(shown.picture());
        } else if (event instanceof CellUpdate.Dispatched news) {
            endLine();
            TerminalEvents.lines(news).forEach(line -> out.println(streams.styled("36", line)));
        } else if (event instanceof CellUpdate.WindowOpened) {
            endLine();
            out.println(
                    streams.styled(
                            "2",
                            "(The cell opened a window. In the terminal it stays off screen.)"));
        }
    }
}
