package backtrack.ui.cell;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.LessonTasks;
import backtrack.lesson.Block;
import backtrack.notebook.NotebookCell;
import backtrack.search.findings.Finding;

import javafx.scene.Node;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a lesson's cells need to ask their questions and set their tasks.
 *
 * @param lesson all of its blocks, as the learner sees them
 * @param prose draws some of them
 */
public record CellTeaching(
        List<Block> lesson,
        LessonTasks tasks,
        Function<List<Block>, Node> prose,
        CheckPlayer player) {
    /** Opens the recording of a failed check in a visualiser. */
    public interface CheckPlayer {
        /** With no mistake, it opens where the failing call begins. */
        void play(NotebookCell cell, CheckVerdict verdict, Optional<Finding> mistake);
    }

    /** The box that sets a cell's task. */
    Optional<Block.Box> taskBoxOf(NotebookCell cell) {
        Block.Box box = null;
        for (Block block : Block.walk(lesson)) {
            if (block instanceof Block.Box it && it.kind() == Block.Box.Kind.TASK) {
                box = it;
            } else if (block instanceof Block.Cell it) {
                if (it.id().equals(cell.id())) {
                    return Optional.ofNullable(box);
                }
                box = null;
            }
        }
        return Optional.empty();
    }
}
