package backtrack.cli.lessons;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.ExerciseVerifier;
import backtrack.platform.JsonObject;
import backtrack.terminal.TerminalStreams;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The part of {@code verify} that proves a course's exercises. */
record ExerciseVerifyReport(TerminalStreams streams, boolean json, Duration limit) {
    /** How many exercises were checked, and how many errors were found. */
    record Totals(int exercises, int faults) {}

    Totals print(ExerciseCatalogue catalogue) {
        List<String> layout = ExerciseVerifier.ofLayout(catalogue);
        if (!layout.isEmpty()) {
            print("exercises", catalogue.folder(), "", layout);
        }
        int faults = layout.size();
        List<Exercise> own = catalogue.exercises().stream().filter(it -> !it.isBorrowed()).toList();
        if (!own.isEmpty()) {
            try (AnswerChecker checker = new AnswerChecker(limit)) {
                for (Exercise exercise : own) {
                    List<String> found = new ExerciseVerifier(checker).of(exercise);
                    int others = exercise.notes().recordedAnswers().size();
                    String counts =
                            "  exercise, " + others + " other answer" + (others == 1 ? "" : "s");
                    print(exercise.id(), exercise.starter(), counts, found);
                    faults += found.size();
                }
            }
        }
        return new Totals(own.size(), faults);
    }

    private void print(String id, Path file, String counts, List<String> faults) {
        if (json) {
            List<?> errors = faults.stream().map(it -> Map.of("message", it)).toList();
            streams.json(
                    new JsonObject()
                            .with("exercise", id)
                            .with("file", file.toString())
                            .with("status", faults.isEmpty() ? "passed" : "failed")
                            .with("errors", errors));
            return;
        }
        String mark =
                faults.isEmpty()
                        ? streams.styled("32", "ok      ")
                        : streams.styled("1;31", "FAILED  ");
        streams.say(mark + id + streams.styled("2", counts));
        faults.forEach(fault -> streams.say("  " + fault.replaceAll("[\\p{Cc}\\s]+", " ")));
    }
}
