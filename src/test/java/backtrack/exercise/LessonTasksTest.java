package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.exercise.TaskState.Stage;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.notebook.CellRun;
import backtrack.notebook.EditsAffectingCell;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.run.SourceLine;
import backtrack.search.SearchAnalysis;
import backtrack.search.playback.Playback;
import backtrack.trace.RecordingCursor;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** One notebook serves every test, since its workers are what costs time. */
class LessonTasksTest {
    private static Lesson lesson;
    private static Notebook notebook;
    private static LessonTasks tasks;

    @BeforeAll
    static void open() throws Exception {
        lesson = LessonReader.read(Path.of("src/test/resources/backtrack/exercise/tasks.adoc"));
        notebook = notebook(LessonEdits.NONE);
        tasks = new LessonTasks(notebook);
    }

    private static Notebook notebook(LessonEdits edits) {
        Notebook.Options batch = Notebook.Options.batch(Duration.ofSeconds(90));
        return new Notebook(lesson.cells(), edits, batch, new Notebook.Listener() {});
    }

    @AfterAll
    static void close() {
        tasks.close();
        notebook.close();
    }

    @BeforeEach
    void resetTheCells() {
        lesson.cells().forEach(it -> notebook.edit(cell(it.id()), it.source()));
    }

    private static NotebookCell cell(String id) {
        return notebook.cell(id).orElseThrow();
    }

    /** Tries the model answer with one change. */
    private static TaskState attempt(String id, String text, String replacement) {
        String model = cell(id).task().orElseThrow().model();
        assertThat(model).contains(text);
        notebook.edit(cell(id), model.replace(text, replacement));
        notebook.run(cell(id)).join();
        tasks.settled().join();
        return tasks.state(cell(id));
    }

    private static String valueOf(String id) {
        return notebook.run(cell(id)).join().outcome().orElseThrow().value();
    }

    @Test
    void cellsBelowUseTheModelUntilTheLearnersVersionPasses() {
        assertThat(valueOf("five")).isEqualTo("[0, 2, 4, 1, 3]");
        String usesModel = "This uses the model answer's `solve`, since yours has not passed yet.";
        assertThat(notebook.modelNote(cell("five"))).isEqualTo(usesModel);
        String backwards = "int col = n - 1; col >= 0; col--";
        assertThat(attempt("solve", "int col = 0; col < n; col++", backwards).stage())
                .isEqualTo(Stage.PASSED);
        assertThat(notebook.isStale(cell("five"))).isTrue();
        assertThat(valueOf("five")).isEqualTo("[4, 2, 0, 3, 1]");
        assertThat(notebook.modelNote(cell("five"))).isEmpty();
        try (Notebook nextDay = notebook(notebook.edits());
                LessonTasks theirs = new LessonTasks(nextDay)) {
            assertThat(theirs.state(nextDay.cell("solve").orElseThrow()).stage())
                    .isEqualTo(Stage.PASSED);
        }
        notebook.edit(cell("solve"), cell("solve").source() + "\n");
        assertThat(tasks.state(cell("solve")).stage()).isEqualTo(Stage.NOT_TRIED);
        assertThat(notebook.modelNote(cell("five"))).isEqualTo(usesModel);
        assertThat(notebook.results().hasPassed("solve")).isTrue();
    }

    @Test
    void adviceNamesALineOfTheLearnersCell() {
        CheckVerdict verdict = attempt("solve", "queens.removeLast();", "").verdict().orElseThrow();
        assertThat(verdict.advice().getFirst().name()).isEqualTo("forgotten-undo");
        SourceLine line = verdict.finding().orElseThrow().line();
        assertThat(line.source()).isEqualTo("solve");
        assertThat(line.text()).isEqualTo(cell("solve").source());
        assertThat(verdict.advice().getFirst().sentence()).doesNotContain("$");
        assertThat(cell("solve").usesModel()).isTrue();
    }

    @Test
    void showMeHasTheValuesThatAPlainAssertionsCheckAssigned() {
        CheckVerdict verdict =
                attempt("solve", "return false", "return n == 3 && row == 0")
                        .verdict()
                        .orElseThrow();
        assertThat(verdict.failure().orElseThrow().method()).isEqualTo("startsAfreshInEachCheck");
        Playback playback = new Playback(verdict.search().orElseThrow());
        Set<String> captions = new HashSet<>();
        for (int step = 1; step <= playback.analysis().steps(); step++) {
            playback.seek(step);
            captions.add(playback.frame().caption().text());
        }
        assertThat(captions)
                .anyMatch(it -> it.contains("n is 3"))
                .noneMatch(it -> it.contains("$") || it.contains("n is 4"));
    }

    @Test
    void aCrashIsPlacedInTheCellsAsTheLearnerCountsThem() {
        CheckVerdict verdict = attempt("solve", "row + 1", "row + 2").verdict().orElseThrow();
        var problem = verdict.failure().orElseThrow().fault().problem();
        assertThat(problem.line()).isEqualTo(4);
        assertThat(problem.calls())
                .containsExactly(
                        "in isSafe, line 7 of cell 1", "in solve, line 4", "in solve, line 6");
    }

    @Test
    void aLineInACellThatTheLearnerChangedIsSaidToBeTheLessons() {
        notebook.edit(cell("safe"), "\n\n" + cell("safe").source());
        CheckVerdict verdict = attempt("solve", "row + 1", "row + 2").verdict().orElseThrow();
        assertThat(verdict.failure().orElseThrow().fault().problem().calls().getFirst())
                .contains("line 7 of cell 1", "the lesson's version");
    }

    @Test
    void onlyAnEditThatACellCanReachIsRelevantToIt() {
        notebook.edit(cell("safe"), cell("safe").source() + "\n");
        assertThat(EditsAffectingCell.of(cell("five"), notebook.cells()))
                .containsExactly(cell("safe"));
        notebook.edit(cell("five"), "8 / 3");
        assertThat(EditsAffectingCell.of(cell("five"), notebook.cells()))
                .containsExactly(cell("five"));
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theVerdictDependsOnTheLessonsCellsAndTheLearnersOwnNames() {
        String safe = cell("safe").source();
        notebook.edit(cell("safe"), safe.replace("return false", "calls++") + "\nint step = 1;");
        assertThat(attempt("solve", "row + 1", "row + step").stage()).isEqualTo(Stage.PASSED);
    }

    @Test
    void aCellThatDropsItsMethodOrCrashesAfterItDoesNotPass() {
        for (String heading : List.of("column(int size", "firstColumn(int size, int more")) {
            assertThat(
                            attempt("first", "firstColumn(int size", heading)
                                    .verdict()
                                    .orElseThrow()
                                    .errors())
                    .singleElement()
                    .satisfies(
                            it ->
                                    assertThat(it.message())
                                            .matches("The checks need `(int )?firstColumn.*"));
        }
        TaskState crashed = attempt("solve", "\nsolve(0)", "\nqueens.get(9)");
        assertThat(crashed.stage()).isEqualTo(Stage.FAILED);
        assertThat(crashed.note()).contains("The checks pass");
        assertThat(cell("solve").usesModel()).isTrue();
    }

    @Test
    void aBlankIsToldAsABlankAndRunAllPassesNothing() {
        assertThat(notebook.run(cell("first")).join().problems())
                .singleElement()
                .satisfies(it -> assertThat(it.headline()).matches("Line 4: .*blank.*"));
        assertThat(notebook.runAll().stream().map(CompletableFuture::join))
                .hasSize(2)
                .allMatch(run -> run.problems().isEmpty());
        assertThat(notebook.results().hasPassed("first")).isFalse();
    }

    @Test
    void aModelPlaysWithItsSourceHiddenInARunAndInShowMe() {
        CellRun run = notebook.run(cell("five")).join();
        assertThat(run.analysis().orElseThrow().done().join().total().placed()).isEqualTo(5);
        CheckVerdict verdict = attempt("first", "getFirst", "getLast").verdict().orElseThrow();
        for (SearchAnalysis played :
                List.of(run.analysis().get(), verdict.search().orElseThrow())) {
            RecordingCursor cursor = played.recording().replay();
            int hidden = 0;
            for (int step = 1; step <= played.steps(); step++) {
                cursor.seek(step);
                if (!cursor.stack().isEmpty() && cursor.innermost().site() >= 0) {
                    SourceLine line = SourceLine.at(cursor.innermost().site(), cursor.symbols());
                    assertThat(line.text()).doesNotContain("removeLast", "$");
                    hidden += notebook.isHidden(line) ? 1 : 0;
                }
            }
            assertThat(hidden).isPositive();
        }
    }

    @Test
    void aHiddenModelHasTheCaptionsOfTheSameCodeInViewButQuotesNone() {
        Playback hidden = played(notebook.runModel(cell("solve")).join());
        List<String> moves = captionsOfMoves(hidden);
        for (int step = 1; step <= hidden.analysis().steps(); step++) {
            hidden.seek(step);
            assertThat(hidden.frame().caption().text())
                    .doesNotContain("row == n", "isSafe(row", "col < n");
        }
        notebook.edit(cell("solve"), cell("solve").task().orElseThrow().model() + "\n");
        assertThat(moves)
                .hasSizeGreaterThan(20)
                .isEqualTo(captionsOfMoves(played(notebook.run(cell("solve")).join())));
    }

    private static Playback played(CellRun run) {
        run.analysis().orElseThrow().done().join();
        return new Playback(run.analysis().orElseThrow());
    }

    private static List<String> captionsOfMoves(Playback playback) {
        return IntStream.rangeClosed(1, playback.moves().size())
                .mapToObj(move -> playback.frameAfter(move).caption().text())
                .toList();
    }

    @Test
    void aModelThatNoLongerRunsIsLeftOutWithAWord() {
        notebook.edit(cell("safe"), cell("safe").source().replace("isSafe", "isFine"));
        assertThat(notebook.run(cell("five")).join().notes())
                .anyMatch(it -> it.startsWith("The model answer of cell 2 does not run"));
        assertThat(cell("solve").run().stream().flatMap(it -> it.problems().stream()))
                .noneMatch(it -> it.message().contains("isSafe"));
    }
}
