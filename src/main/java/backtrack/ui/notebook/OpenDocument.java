package backtrack.ui.notebook;

import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.workspace.LessonEdits;

/**
 * What is on show: a lesson, whose edits go to the workspace, or a notebook, which holds its own.
 */
sealed interface OpenDocument permits OpenLesson, OpenNotebook {
    Lesson lesson();

    Notebook notebook();

    CellPage page();

    /** What the learner has done that is not in the file. */
    LessonEdits edits();

    /** For when the notebook's cells were changed other than on the page. */
    void redraw();

    /** Gets ready for the first run. */
    default void warmUp() {
        notebook().warmUp();
    }

    void close();
}
