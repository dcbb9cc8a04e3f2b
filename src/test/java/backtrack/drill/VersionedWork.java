package backtrack.drill;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.PuzzleId;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Workspace;

import java.time.Instant;
import java.util.function.Consumer;

/**
 * A learner's work in numbered versions. Each version follows from its number, so whatever is found
 * on the disk is either exactly one of them or damaged.
 */
final class VersionedWork {
    static final String EXERCISE = "lost-solution";

    private static final PuzzleId PUZZLE = PuzzleId.parse("sudoku-4-1");
    private static final Game START = Game.of(PUZZLE.puzzle());

    private VersionedWork() {}

    /** Code that is still running when the kill comes. It spans several blocks of the disk. */
    static String text(int version) {
        return "// "
                + version
                + "\nThread.sleep(600_000);\n"
                + ("// é " + version + " —".repeat(40) + "\n").repeat(40 + version % 20);
    }

    /** The version that a text is, or -1 if it is none. */
    static int versionOf(String text) {
        String first = text.lines().findFirst().orElse("");
        int version = first.matches("// \\d{1,9}") ? Integer.parseInt(first.substring(3)) : -1;
        return version >= 0 && text.equals(text(version)) ? version : -1;
    }

    static SavedGame game(int version) {
        History<Game> history = History.of(START);
        for (int index = 0; index <= version % 16; index++) {
            Cell cell = Cell.at(index, 4);
            if (START.isOpen(cell)) {
                history = history.push(history.current().pencil(cell, 1 + version % 4));
            }
        }
        return new SavedGame(PUZZLE, history, version, 0, Instant.ofEpochSecond(version), false);
    }

    static LearnerExercises learnerExercises(Workspace workspace, Consumer<String> notices) {
        return new LearnerExercises(ExerciseCatalogue.bundled(), workspace, notices);
    }

    static Exercise exercise(LearnerExercises work) {
        return work.catalogue().find(EXERCISE).orElseThrow();
    }
}
