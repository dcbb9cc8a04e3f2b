package backtrack.cli;

import backtrack.exercise.Catalogue;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.exercise.Hints;
import backtrack.lesson.LessonException;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the commands for exercises share: the learner's desk, and finding an exercise on it. */
record Study(Desk desk, Streams streams) {
    private static final int WIDTH = 80;

    /** Writes nothing yet, so that a mistyped name makes no workspace. */
    static Study open(Common common, Streams streams) throws LessonException {
        Catalogue catalogue = common.catalogue();
        catalogue.faults().forEach(fault -> streams.err().println("Left out: " + fault));
        if (catalogue.exercises().isEmpty()) {
            throw new BadInput(
                    "This course has no exercises. They go in its folder, in exercises/.");
        }
        try (Workspace workspace = common.workspace()) {
            return new Study(new Desk(catalogue, workspace, streams.err()::println), streams);
        }
    }

    /** The exercise of that name, or those of the lesson. */
    List<Exercise> named(String name) {
        Catalogue catalogue = desk.catalogue();
        List<Exercise> found = catalogue.find(name).map(List::of).orElse(catalogue.ofLesson(name));
        if (found.isEmpty()) {
            String start = name.substring(0, Math.min(4, name.length())).toLowerCase(Locale.ROOT);
            String near =
                    catalogue.exercises().stream()
                            .map(Exercise::id)
                            .filter(id -> id.contains(start))
                            .limit(5)
                            .collect(Collectors.joining(", "));
            throw new BadInput(
                    "There is no exercise called '"
                            + name
                            + "'."
                            + (near.isEmpty() ? "" : " Did you mean: " + near + "?")
                            + " 'backtrack exercises' lists them all.");
        }
        return found;
    }

    /** Those of each name, once each. */
    List<Exercise> named(List<String> names) {
        List<Exercise> all =
                names.stream()
                        .filter(name -> !name.isBlank())
                        .flatMap(name -> named(name.strip()).stream())
                        .distinct()
                        .toList();
        if (all.isEmpty()) {
            throw new BadInput("--exercises needs a name. 'backtrack exercises' lists them all.");
        }
        return all;
    }

    /** The exercise of that name, or with no name, the one that the learner is on. */
    Exercise one(@Nullable String name) {
        if (name == null) {
            return desk.current().orElse(desk.catalogue().exercises().getLast());
        }
        List<Exercise> found = named(name);
        if (found.size() > 1) {
            String ids = found.stream().map(Exercise::id).collect(Collectors.joining(", "));
            throw new BadInput(
                    "'" + name + "' is a lesson. Name one of its exercises: " + ids + ".");
        }
        return found.getFirst();
    }

    void printHints(List<Hints.Hint> hints) {
        for (int at = 0; at < hints.size(); at++) {
            Hints.Hint hint = hints.get(at);
            String heading = "Hint " + (at + 1) + " of " + Hints.COUNT + ". " + hint.title();
            streams.out().println("\n" + streams.styled("1", heading));
            streams.out()
                    .println(
                            hint.isCode()
                                    ? hint.text().indent(4).stripTrailing()
                                    : wrap(hint.text()));
        }
    }

    /** Breaks prose between words, to fit a terminal. */
    static String wrap(String text) {
        return text.replaceAll("(?m)(?=.{" + (WIDTH + 1) + "})(.{1," + WIDTH + "}) ", "$1\n");
    }
}
