package backtrack.drill;

import backtrack.exercise.AnswerInEditor;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.editor.CodeEditor;
import backtrack.workspace.LearnerProject;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Changes a cell, an answer, a game, the settings and the progress until it is killed. After each
 * version it prints the number and the time.
 */
final class ContinuousEditor {
    /** How the work is done. */
    enum Manner {
        /** Saves without a pause, so that a kill nearly always finds a file half written. */
        FRANTIC,
        /** At a typist's pace, saved when the workspace chooses. */
        STEADY,
        /** The same in the notebook's window, with a cell running. */
        WINDOW
    }

    private ContinuousEditor() {}

    /** Takes the workspace, the manner, the first version and the cell's id. */
    public static void main(String[] args) throws LessonException, InterruptedException {
        Workspace workspace = Workspace.at(Path.of(args[0]));
        Manner manner = Manner.valueOf(args[1]);
        int first = Integer.parseInt(args[2]);
        Consumer<String> editors =
                manner == Manner.WINDOW ? inTheWindow(workspace) : withNoWindow(workspace, args[3]);
        LearnerProject project = new LearnerProject(workspace.folder(), System.err::println);
        var _ = workspace.games(Kind.SUDOKU);
        for (int next = first; ; next++) {
            int version = next;
            editors.accept(VersionedWork.text(version));
            workspace.save(new Settings(false, false, true, "lesson-" + version));
            workspace.saveGames(Kind.SUDOKU, List.of(VersionedWork.game(version)));
            project.update(progress -> progress.withHints("drill", version));
            if (manner == Manner.FRANTIC) {
                workspace.flush();
            }
            System.out.print(version + " " + System.currentTimeMillis() + "\n");
            Thread.sleep(manner == Manner.FRANTIC ? 0 : 120);
        }
    }

    private static Consumer<String> withNoWindow(Workspace workspace, String cell) {
        var _ = workspace.load(NotebookDriver.LESSON);
        LearnerExercises work = VersionedWork.learnerExercises(workspace, System.err::println);
        AnswerInEditor draft = new AnswerInEditor(work, VersionedWork.exercise(work));
        return text -> {
            workspace.save(
                    NotebookDriver.LESSON,
                    new LessonEdits(Map.of(cell, text), List.of(), Set.of()));
            draft.edit(text);
            var _ = draft.save();
        };
    }

    private static Consumer<String> inTheWindow(Workspace workspace) throws LessonException {
        NotebookDriver driver = new NotebookDriver(workspace);
        CodeEditor cell = driver.editor(driver.cell(0));
        driver.press(driver.cell(0) + " .run");
        driver.press(".column #" + VersionedWork.EXERCISE);
        driver.awaitWords(".check-state", "Saved as you type");
        CodeEditor answer = driver.editor(".exercises .source");
        return text -> {
            driver.write(cell, text);
            driver.write(answer, text);
        };
    }
}
