package backtrack.classroom.verify;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.TaskChecks;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.AuthorWarning;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.Prediction;
import backtrack.lesson.SourceLocation;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.platform.TextEncoding;
import backtrack.workspace.LessonEdits;

import org.jspecify.annotations.Nullable;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Checks that lessons do what they say. It runs every cell, and every answer in place of its cell,
 * and proves every task. All the lessons go through one notebook, so that a warm compiler serves
 * many.
 */
public final class LessonVerifier implements AutoCloseable {
    /**
     * What was found in one lesson.
     *
     * @param readable whether it could be opened at all
     * @param faults in the order of their lines
     */
    public record Verdict(
            Path file,
            boolean readable,
            int cells,
            int answers,
            int tasks,
            List<AuthorWarning> faults) {}

    private final Duration timeout;
    private final Deque<String> input = new ArrayDeque<>();
    private @Nullable Notebook shared;
    private @Nullable AnswerChecker checker;

    /** The time limit is for each cell. */
    public LessonVerifier(Duration timeout) {
        this.timeout = timeout;
    }

    /** Shows {@code runs} the run of each of the lesson's own cells. */
    public Verdict check(Path file, TextEncoding encoding, Consumer<CellRun> runs) {
        Lesson lesson;
        try {
            lesson = LessonReader.read(file, encoding);
        } catch (LessonException e) {
            return new Verdict(file, false, 0, 0, 0, List.of(e.remark()));
        }
        LessonErrorList faults = new LessonErrorList(lesson);
        new MarkupChecks(lesson, faults).check();
        new TaskAnswerLeaks(lesson, faults).check();
        List<Block.Listing> answers = MarkupChecks.answers(lesson);
        if (!lesson.cells().isEmpty()) {
            Notebook notebook = open(lesson.cells().stream().map(Block.Cell::solved).toList());
            Map<String, Prediction> predictions = Prediction.in(lesson.blocks());
            for (NotebookCell cell : notebook.cells()) {
                Block.Cell original = cell.original().orElseThrow();
                CellRun run = run(notebook, cell, original.attributes());
                new ExpectedCellResult(
                                name(notebook, cell),
                                original.place(),
                                original.attributes(),
                                faults)
                        .check(run, original.place(), original.source(), cell.isMeantToFail());
                new QuestionChecks(name(notebook, cell), original, faults)
                        .check(run, predictions.get(cell.id()));
                runs.accept(run);
            }
            answers.forEach(answer -> checkAnswer(notebook, answer, faults));
            lesson.tasks().forEach(task -> prove(lesson, task, notebook, faults));
            notebook.reload(List.of());
        }
        List<AuthorWarning> found = new ArrayList<>(lesson.remarks());
        found.addAll(faults.all());
        found.sort(
                Comparator.comparing(
                        AuthorWarning::place,
                        Comparator.comparing(SourceLocation::file)
                                .thenComparingInt(SourceLocation::line)));
        return new Verdict(
                file,
                true,
                lesson.cells().size(),
                answers.size(),
                lesson.tasks().size(),
                List.copyOf(found));
    }

    /**
     * Runs a lesson's cells from the top and checks nothing, for as long as {@code runs} asks for
     * more. A task runs its model answer, with the source hidden. A run's recording lasts until the
     * next lesson.
     */
    public void run(Lesson lesson, BiPredicate<Block.Cell, CellRun> runs) {
        if (shared != null) {
            shared.reload(List.of());
        }
        if (lesson.cells().isEmpty()) {
            return;
        }
        Notebook notebook = open(lesson.cells());
        for (NotebookCell cell : notebook.cells()) {
            Block.Cell original = cell.original().orElseThrow();
            if (!runs.test(original, run(notebook, cell, original.attributes()))) {
                return;
            }
        }
    }

    private void prove(Lesson lesson, Block.Cell task, Notebook notebook, LessonErrorList faults) {
        checker = checker == null ? new AnswerChecker(timeout) : checker;
        UnaryOperator<String> names = id -> name(notebook, notebook.cell(id).orElseThrow());
        TaskChecks checks =
                TaskChecks.of(
                        lesson.cells(),
                        task,
                        names,
                        List.of(),
                        List.of(lesson.file().resolveSibling("")));
        new TaskProof(checks.name(), task, checks, faults).check(checker);
    }

    private Notebook open(List<Block.Cell> cells) {
        if (shared == null) {
            Notebook.Listener typist =
                    new Notebook.Listener() {
                        @Override
                        public void heard(NotebookCell cell, CellUpdate event) {
                            if (event instanceof CellUpdate.InputWanted) {
                                Thread.ofVirtual().start(() -> type(cell));
                            }
                        }
                    };
            shared =
                    new Notebook(
                            List.of(), LessonEdits.NONE, Notebook.Options.batch(timeout), typist);
        }
        shared.reload(cells);
        return shared;
    }

    /** Past the lines that the lesson gives, a cell finds the end of its input. */
    private synchronized void type(NotebookCell cell) {
        if (shared != null) {
            shared.type(cell, input.isEmpty() ? "" : input.remove() + "\n");
        }
    }

    private CellRun run(Notebook notebook, NotebookCell cell, Map<String, String> stated) {
        synchronized (this) {
            input.clear();
            if (stated.containsKey("input")) {
                input.addAll(List.of(stated.get("input").split(ExpectedCellResult.LINE_BREAK, -1)));
            }
        }
        return (cell.usesModel() ? notebook.runModel(cell) : notebook.run(cell)).join();
    }

    private void checkAnswer(Notebook notebook, Block.Listing answer, LessonErrorList faults) {
        Map<String, String> stated = answer.attributes();
        String id = stated.getOrDefault("replaces", "");
        Optional<NotebookCell> replaced = notebook.cell(id);
        Optional<NotebookCell> observed = notebook.cell(stated.getOrDefault("then", id));
        if (replaced.isEmpty() || observed.isEmpty()) {
            return;
        }
        NotebookCell cell = replaced.get();
        Block.Cell original = cell.original().orElseThrow();
        Block.Cell seen = observed.get().original().orElseThrow();
        // A replay leaves out a cell that is meant to fail, but its answer is meant to work.
        List<Block.Cell> cells =
                notebook.cells().stream().map(it -> it.original().orElseThrow()).toList();
        notebook.reload(
                cells.stream().map(it -> it.equals(original) ? answered(it, answer) : it).toList());
        CellRun run = run(notebook, observed.get(), stated);
        String name = "the answer for " + name(notebook, cell);
        Optional<CellRun> broken =
                cell.run().filter(it -> !notebook.isStale(cell) && !it.problems().isEmpty());
        if (broken.isPresent() || seen.equals(original)) {
            new ExpectedCellResult(name, answer.place(), stated, faults)
                    .check(broken.orElse(run), answer.place(), answer.source(), false);
        } else {
            String then = name(notebook, observed.get()) + ", after " + name + ",";
            new ExpectedCellResult(then, answer.place(), stated, faults)
                    .check(run, seen.place(), seen.source(), false);
        }
        notebook.reload(cells);
    }

    private static Block.Cell answered(Block.Cell cell, Block.Listing answer) {
        return new Block.Cell(
                cell.id(), answer.source(), "", false, false, cell.attributes(), answer.place());
    }

    private static String name(Notebook notebook, NotebookCell cell) {
        boolean unnamed = cell.id().matches("cell-\\p{XDigit}{8}.*");
        return "cell " + notebook.number(cell) + (unnamed ? "" : " (#" + cell.id() + ")");
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.close();
        }
        if (checker != null) {
            checker.close();
        }
    }
}
