package backtrack.exercise;

import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellText;
import backtrack.kernel.protocol.TaskCells;
import backtrack.lesson.Task;
import backtrack.syntax.JavaLexer;

import java.util.List;
import java.util.stream.Stream;

/**
 * A lesson's task, with the cells that it stands on.
 *
 * @param id its cell's
 * @param name such as "cell 3"
 * @param lessons the cells above, as the lesson has them
 * @param learners the cells above that the learner has added or changed
 */
public record TaskChecks(
        String id, String name, Task task, List<CellText> lessons, List<CellText> learners)
        implements CheckSubject {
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
                ExerciseCatalogue.support(List.of(), windows || checks.contains("Screen.")),
                cells);
    }
}
