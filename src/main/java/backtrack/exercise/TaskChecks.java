package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellText;
import backtrack.kernel.protocol.TaskCells;
import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.syntax.JavaLexer;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A lesson's task, with the cells that it stands on.
 *
 * @param id its cell's
 * @param name such as "cell 3"
 * @param lessons the cells above, as the lesson has them
 * @param learners the cells above that the learner has added or changed
 * @param courses the folder of the lesson, whose helpers for tests the checks may use, if it has
 *     one
 */
public record TaskChecks(
        String id,
        String name,
        Task task,
        List<CellText> lessons,
        List<CellText> learners,
        List<Path> courses)
        implements CheckSubject {
    /**
     * For one of a lesson's cells.
     *
     * @param cells the lesson's, in order
     * @param names gives the name of a cell by its id
     */
    public static TaskChecks of(
            List<Block.Cell> cells,
            Block.Cell cell,
            UnaryOperator<String> names,
            List<CellText> learners,
            List<Path> courses) {
        List<CellText> above =
                cells.stream()
                        .takeWhile(it -> !it.id().equals(cell.id()))
                        .filter(it -> !it.meantToFail())
                        .map(
                                it ->
                                        new CellText(
                                                it.id(),
                                                names.apply(it.id()),
                                                it.modelSource(),
                                                it.task().map(Task::bounds).orElse(List.of())))
                        .toList();
        return new TaskChecks(
                cell.id(),
                names.apply(cell.id()),
                cell.task().orElseThrow(),
                above,
                learners,
                courses);
    }

    AnswerWithTests suite(String answer) {
        TaskCells cells =
                new TaskCells(
                        new CellText(id, name, answer, List.of()), task.model(), lessons, learners);
        String checks = task.checks().source();
        boolean windows =
                Stream.concat(lessons.stream().map(CellText::text), Stream.of(answer, checks))
                        .anyMatch(code -> JavaLexer.words(code).contains("javafx"));
        return new AnswerWithTests(
                new AnswerWithTests.Source(id, answer),
                List.of(),
                task.starter(),
                new AnswerWithTests.Source(TaskCells.CHECKS, checks),
                ExerciseCatalogue.support(courses, windows || checks.contains("Screen.")),
                cells);
    }
}
