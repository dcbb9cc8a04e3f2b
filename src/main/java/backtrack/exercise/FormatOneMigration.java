package backtrack.exercise;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.ImportedWorkMerge;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Recognises what format 1 stored for a teacher's course. It named that work by a hash of a path,
 * which may be another computer's, so the work itself has to show what it belongs to.
 */
final class FormatOneMigration {
    private FormatOneMigration() {}

    /**
     * Whether most of the exercises in a folder under {@code courses/} are these.
     *
     * @param assigned whether these are known to have been assigned in this workspace
     */
    static boolean isWorkOn(Path folder, List<Exercise> exercises, boolean assigned) {
        long same = exercises.stream().filter(it -> holds(folder, it, assigned)).count();
        int stored = ExerciseCatalogue.list(folder.resolve("exercises")).size();
        return same * 2 > Math.min(stored, exercises.size());
    }

    /** Another course's exercise of the same name has other tests and another title. */
    private static boolean holds(Path folder, Exercise exercise, boolean assigned) {
        Path module = folder.resolve("exercises").resolve(exercise.id());
        Path answer = module.resolve("src").resolve(exercise.lesson(), exercise.name() + ".java");
        Path tests = module.resolve("test").resolve(exercise.name() + "Test.java");
        try {
            return Files.exists(answer)
                    && (assigned
                            || !Files.exists(tests)
                            || hasMostOf(Exercise.read(tests), Exercise.read(exercise.tests()))
                            || Exercise.read(answer).contains("// " + exercise.title() + "\n"));
        } catch (ExerciseException _) {
            return false;
        }
    }

    /** Tests get revised. Imports and short lines are alike in any of them. */
    private static boolean hasMostOf(String copy, String tests) {
        List<String> lines =
                tests.lines()
                        .map(String::strip)
                        .filter(it -> it.length() > 8 && !it.matches("import .*|class \\w+ \\{"))
                        .toList();
        return lines.stream().filter(copy::contains).count() * 2 > lines.size();
    }

    /**
     * Moves the work on a teacher's lesson into its course's folder. What was saved for the lesson
     * at its present path stays in the cells, and what came from other paths is merged in.
     */
    static void moveLesson(Path workspace, Lesson lesson, Path course, String key) {
        String exact = Workspace.formatOneKey(lesson.id(), lesson.file()) + ".json";
        Path edits = course.resolve("lessons").resolve(key + ".json");
        Path place = course.resolve("places").resolve(key + ".json");
        List<Path> files = new ArrayList<>(ExerciseCatalogue.list(workspace.resolve("lessons")));
        files.removeIf(
                it -> !name(it).matches(Workspace.slug(lesson.id()) + "-[0-9a-f]{8}\\.json"));
        files.sort(
                Comparator.comparing((Path it) -> name(it).equals(exact))
                        .thenComparingLong(it -> it.toFile().lastModified())
                        .reversed());
        // A lesson of the same name in another course may have taken this one's work for its own.
        Path moved = workspace.resolve("backups").resolve(exact);
        if (!Files.exists(edits) && Files.exists(moved)) {
            OutputFile.replace(edits, WorkFile.read(workspace, "backups/" + exact).bytes());
        }
        for (Path file : files) {
            WorkFile old = WorkFile.read(workspace, "lessons/" + name(file));
            boolean fits =
                    ImportedWorkMerge.edits(old).filter(it -> isWorkOn(lesson, it)).isPresent();
            if (!Files.exists(edits) && (fits || name(file).equals(exact))) {
                OutputFile.replace(edits, old.bytes());
            } else if (fits || (name(file).equals(exact) && old.damage().isEmpty())) {
                ImportedWorkMerge.mergeInto(
                        edits, old, _ -> false, AnswerVersions.NONE, AnswerVersions.NONE);
            } else {
                continue;
            }
            movePlace(workspace, name(file), place);
            moveToBackups(workspace, file);
        }
        movePlace(workspace, exact, place);
    }

    private static void movePlace(Path workspace, String name, Path place) {
        if (!Files.exists(place) && Files.exists(workspace.resolve("places").resolve(name))) {
            OutputFile.replace(place, WorkFile.read(workspace, "places/" + name).bytes());
        }
    }

    /** Whether at least half of the cells that the work names are this lesson's. */
    private static boolean isWorkOn(Lesson lesson, LessonEdits edits) {
        Set<String> named = new HashSet<>(edits.ran());
        named.addAll(edits.sources().keySet());
        edits.scratch().forEach(it -> named.remove(it.id()));
        long known = lesson.cells().stream().map(Block.Cell::id).filter(named::contains).count();
        return known * 2 >= named.size();
    }

    /** Gives where the file or folder is now. */
    static Path moveToBackups(Path workspace, Path file) {
        Path backup = workspace.resolve("backups").resolve(name(file));
        for (int copy = 2; Files.exists(backup); copy++) {
            backup = backup.resolveSibling(copy + "-" + name(file));
        }
        try {
            Files.createDirectories(workspace.resolve("backups"));
            return Files.move(file, backup);
        } catch (IOException e) {
            throw new OutputException(backup, e);
        }
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
