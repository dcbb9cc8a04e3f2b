package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.Event;
import backtrack.kernel.Outcome;
import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.Lessons;
import backtrack.search.Analysis;
import backtrack.search.Move;
import backtrack.search.Moves;
import backtrack.workspace.Edits;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs every cell of every lesson, and every answer in place of its cell. */
class CourseTest {
    /** {@code -Dlesson=sets} checks just that one. */
    static Stream<String> lessons() {
        String only = System.getProperty("lesson", "");
        return Course.bundled().entries().stream()
                .map(Course.Entry::id)
                .filter(id -> id.contains(only));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyCellDoesWhatItsLessonSaysAndBothPuzzlesAreAnimated(String id) throws LessonException {
        Lesson lesson = Lessons.read(Course.bundled().find(id).orElseThrow().file());
        assertThat(lesson.warnings()).isEmpty();
        var options = Notebook.Options.batch(Duration.ofSeconds(60));
        try (Notebook notebook =
                new Notebook(lesson.cells(), Edits.NONE, options, new Notebook.Listener() {})) {
            List<Analysis> searches = new ArrayList<>();
            for (LiveCell cell : notebook.cells()) {
                Run run = notebook.run(cell).join();
                check(
                        run,
                        cell.id(),
                        cell.isMeantToFail(),
                        cell.original().orElseThrow().attributes());
                run.analysis()
                        .filter(it -> it.done().join().total().undone() > 0)
                        .ifPresent(searches::add);
            }
            assertThat(searches.stream().flatMap(search -> search.puzzles().stream()))
                    .contains("queens", "sudoku");
            Moves first = searches.getFirst().moves();
            assertThat(first.total().placed())
                    .as("placements of the first search")
                    .isLessThanOrEqualTo(30);
            assertThat(deadEnds(first))
                    .as("dead ends of the first search")
                    .isGreaterThanOrEqualTo(2);
            for (Block block : Block.walk(lesson.blocks())) {
                if (block instanceof Block.Listing answer
                        && answer.attributes().containsKey("replaces")) {
                    checkAnswer(notebook, answer);
                }
            }
        }
    }

    /** A dead end is a piece taken back with nothing placed on top of it. */
    private static long deadEnds(Moves moves) {
        List<Move> changes =
                IntStream.range(0, moves.size())
                        .mapToObj(moves::get)
                        .filter(it -> it.kind() != Move.Kind.REJECT)
                        .toList();
        return IntStream.range(1, changes.size())
                .filter(at -> changes.get(at - 1).places() && !changes.get(at).places())
                .count();
    }

    private static void checkAnswer(Notebook notebook, Block.Listing answer) {
        Map<String, String> stated = answer.attributes();
        LiveCell replaced = notebook.cell(stated.get("replaces")).orElseThrow();
        String original = replaced.source();
        notebook.edit(replaced, answer.source());
        LiveCell observed = notebook.cell(stated.getOrDefault("then", replaced.id())).orElseThrow();
        check(notebook.run(observed).join(), "the answer for " + replaced.id(), false, stated);
        notebook.edit(replaced, original);
    }

    private static void check(
            Run run, String what, boolean meantToFail, Map<String, String> stated) {
        Outcome outcome = run.outcome().orElseThrow();
        boolean failed =
                !outcome.problems().isEmpty()
                        || run.output(0).stream().anyMatch(Event.Failed.class::isInstance);
        assertThat(failed)
                .as("%s fails: %s %s", what, outcome.problems(), run.output(0))
                .isEqualTo(meantToFail);
        Moves.Counts counts = run.analysis().orElseThrow().done().join().total();
        String printed =
                run.output(0).stream()
                        .map(it -> it instanceof Event.Printed text ? text.text() : "")
                        .collect(Collectors.joining());
        Map<String, Object> actual =
                Map.of(
                        "value", String.valueOf(outcome.value()),
                        "prints", String.join(" / ", printed.strip().lines().toList()),
                        "placements", counts.placed(),
                        "undone", counts.undone(),
                        "solutions", counts.solutions());
        assertThat(
                        run.analysis().orElseThrow().mistakes().stream()
                                .map(it -> it.name().toString())
                                .findFirst()
                                .orElse(null))
                .as("mistake of %s", what)
                .isEqualTo(stated.get("mistake"));
        actual.forEach(
                (name, value) -> {
                    if (stated.containsKey(name)) {
                        assertThat(String.valueOf(value))
                                .as("%s of %s", name, what)
                                .isEqualTo(stated.get(name));
                    }
                });
    }
}
