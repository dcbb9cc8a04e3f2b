package backtrack.classroom.coursework;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.protocol.AnswerWithTests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that one learner handed in, which may be nothing.
 *
 * @param uploads the latest first
 * @param doubt why it is not known what this learner handed in, or who handed this in
 */
public record Submission(
        Owner owner,
        List<Upload> uploads,
        boolean isLate,
        List<String> notes,
        Optional<String> doubt) {
    /** What was found for one exercise. */
    public sealed interface Answer {
        record Missing() implements Answer {}

        /** It is still the starter. */
        record Untouched() implements Answer {}

        /** There may be an answer, so it gets no mark, not a zero. */
        record Ungradable(String why) implements Answer {}

        record Written(String text, List<AnswerWithTests.Source> helpers) implements Answer {}
    }

    /**
     * Each exercise's answer, and what was odd about finding them.
     *
     * @param problems the files that could not be opened, one of which may be a helper
     */
    public record Contents(
            Map<Exercise, Answer> answers, List<String> notes, List<String> problems) {}

    /**
     * Whose it is, as the scores will say.
     *
     * @param id their number or user name, or ""
     * @param handle their name as one word, for a file or a command line
     */
    public record Owner(String name, String id, String handle) {}

    public Submission {
        uploads = Upload.latestFirst(uploads);
        notes = List.copyOf(notes);
    }

    /** Where the latest upload is. */
    public Optional<String> place() {
        return uploads.stream().findFirst().map(Upload::place);
    }

    /** The exercises are some of the course's. */
    public Contents read(List<Exercise> exercises, ExerciseCatalogue course) {
        AnswerFinder finder = new AnswerFinder();
        uploads.forEach(it -> finder.add(it.node(), it.name().file()));
        List<String> all = new ArrayList<>(notes);
        Optional<String> obstacle = doubt.or(() -> whyNoneFits(exercises, finder));
        Map<Exercise, Answer> answers = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            answers.put(
                    exercise,
                    obstacle.<Answer>map(Answer.Ungradable::new)
                            .orElseGet(() -> finder.answer(exercise, course, all::add)));
        }
        all.addAll(finder.problems());
        if (obstacle.isEmpty() && finder.paths().isEmpty() && finder.problems().isEmpty()) {
            all.add(uploads.isEmpty() ? "Nothing was handed in." : "What was handed in is empty.");
        }
        return new Contents(answers, all, finder.problems());
    }

    /** Something was handed in, but it seems to be the wrong thing. */
    private Optional<String> whyNoneFits(List<Exercise> exercises, AnswerFinder finder) {
        if (!finder.problems().isEmpty() || exercises.stream().anyMatch(finder::hasWorkOn)) {
            return Optional.empty();
        }
        List<String> ids = exercises.stream().map(Exercise::id).toList();
        List<String> set =
                uploads.stream()
                        .flatMap(it -> it.assignment().stream())
                        .flatMap(it -> it.exercises().stream())
                        .distinct()
                        .toList();
        if (!set.isEmpty()) {
            return Optional.of("This is for another assignment: " + LearnerNames.some(set) + ".")
                    .filter(_ -> Collections.disjoint(set, ids));
        }
        List<String> paths = finder.paths();
        return Optional.of(
                        "No answer was found in what was handed in: "
                                + LearnerNames.some(paths)
                                + ".")
                .filter(_ -> !paths.isEmpty() && paths.stream().noneMatch(AnswerFinder::isJava));
    }
}
