package backtrack.ui.exercise;

import backtrack.exercise.Assignment;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnerExercises.Status;
import backtrack.ui.theme.CommonControls;
import backtrack.workspace.WorkFile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What the file that Hand in makes will hold.
 *
 * @param name that the learner gave for this assignment, or else for another
 * @param extras what the file holds beside the answers, in words
 */
record HandInContents(
        Assignment assignment, List<ExerciseList.Entry> entries, String name, List<String> extras) {
    static HandInContents of(LearnerExercises work, Assignment assignment, List<WorkFile> files) {
        String name =
                work.assignments().stream()
                        .map(Assignment::learner)
                        .filter(it -> !it.isEmpty())
                        .findFirst()
                        .filter(_ -> assignment.learner().isEmpty())
                        .orElse(assignment.learner());
        return new HandInContents(
                assignment,
                ExerciseList.entries(work, assignment.within(work.catalogue())),
                name,
                extras(work, assignment, files));
    }

    private static List<String> extras(
            LearnerExercises work, Assignment assignment, List<WorkFile> files) {
        List<String> extras = new ArrayList<>();
        List<String> lessons =
                names(
                        files,
                        it -> it.is("lessons/" + it.name()),
                        it -> it.name().replace(".json", ""));
        List<String> others =
                names(
                        files,
                        it ->
                                !it.exercise().isEmpty()
                                        && !assignment.exercises().contains(it.exercise())
                                        && work.catalogue()
                                                .find(it.exercise())
                                                .filter(known -> work.status(known) == Status.NEW)
                                                .isEmpty(),
                        WorkFile::exercise);
        if (!lessons.isEmpty()) {
            extras.add("Your code, tasks and predictions in " + listed(lessons, "lesson"));
        }
        if (!others.isEmpty()) {
            extras.add("Your answers to " + listed(others, "other exercise"));
        }
        if (files.stream().anyMatch(it -> it.path().startsWith("games/"))) {
            extras.add("Your saved games.");
        }
        extras.add("Your name, what has passed, and how many hints you opened.");
        extras.add("What your teacher gave you, so that the file opens on any computer.");
        return extras;
    }

    private static List<String> names(
            List<WorkFile> files, Predicate<WorkFile> wanted, Function<WorkFile, String> name) {
        return files.stream().filter(wanted).map(name).distinct().toList();
    }

    private static String listed(List<String> names, String noun) {
        return CommonControls.count(names.size(), noun)
                + ": "
                + String.join(", ", names.stream().limit(6).toList())
                + (names.size() > 6 ? "…" : ".");
    }
}
