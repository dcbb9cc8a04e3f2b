package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Parcel.Item;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One learner's folder or zip. Only answers are taken from it: never tests, builds or progress.
 *
 * @param handle the learner's name as one word, for a file or a command line
 * @param source empty for someone on the roster who handed nothing in
 * @param notes what the teacher should know about whose it is
 */
public record Submission(String learner, String handle, Optional<Path> source, List<String> notes) {
    /** What was found for one exercise. */
    public sealed interface Answer {
        record Missing() implements Answer {}

        /** It is still the starter. */
        record Untouched() implements Answer {}

        record Unreadable(String why) implements Answer {}

        record Written(String text) implements Answer {}
    }

    /** Each exercise's answer, and what was odd about finding them. */
    public record Contents(Map<Exercise, Answer> answers, List<String> notes) {}

    private record Copy(Item item, Answer answer) {}

    /** An IDE adds it when the file is in a folder, and the tests are in no package. */
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\h+[\\w.]+\\h*;");

    /** The name of its folder or zip, or "". */
    String file() {
        return source.map(it -> Names.tidy(String.valueOf(it.getFileName()))).orElse("");
    }

    static Optional<Assignment> assignmentIn(Path source) {
        List<Assignment> found = new ArrayList<>();
        for (Item item :
                new Parcel(source, path -> ("/" + path).endsWith("/" + Assignment.FILE)).items()) {
            try {
                Assignment.parse(item.text()).ifPresent(found::add);
            } catch (LessonException _) {
                // Then the folder's name must do.
            }
        }
        return found.stream().distinct().count() == 1
                ? Optional.of(found.getFirst())
                : Optional.empty();
    }

    public Contents read(List<Exercise> exercises) throws LessonException {
        Map<Exercise, Answer> answers = new LinkedHashMap<>();
        if (source.isEmpty()) {
            exercises.forEach(it -> answers.put(it, new Answer.Missing()));
            return new Contents(answers, notes);
        }
        Parcel parcel =
                new Parcel(
                        source.get(),
                        path ->
                                path.matches("(?is).*\\.java(\\.txt)?")
                                        && !path.endsWith("Test.java"));
        List<String> all = new ArrayList<>(notes);
        all.addAll(parcel.problems());
        for (Exercise exercise : exercises) {
            answers.put(exercise, answer(exercise, parcel.items(), all));
        }
        if (answers.values().stream().allMatch(Answer.Missing.class::isInstance)
                && parcel.problems().isEmpty()) {
            all.add("It has no file for any of these exercises.");
        }
        return new Contents(answers, all);
    }

    /** Of several copies: one that was worked on, then one in its usual place, then the newest. */
    private static Answer answer(Exercise exercise, List<Item> items, List<String> notes)
            throws LessonException {
        String starter = TextFile.read(exercise.starter());
        List<Copy> copies = copies(exercise, items, starter);
        List<Copy> worked =
                copies.stream()
                        .filter(it -> !(it.answer() instanceof Answer.Untouched))
                        .sorted(
                                Comparator.comparing(
                                                (Copy it) -> it.answer() instanceof Answer.Written)
                                        .thenComparing(it -> isInPlace(it.item(), exercise))
                                        .thenComparing(it -> it.item().modified)
                                        .thenComparing(it -> it.item().path)
                                        .reversed())
                        .toList();
        if (worked.isEmpty()) {
            return copies.isEmpty() ? new Answer.Missing() : new Answer.Untouched();
        }
        Copy best = worked.getFirst();
        long versions = worked.stream().map(Copy::answer).distinct().count();
        if (versions > 1) {
            notes.add(
                    "%s: of %d different answers, %s was graded."
                            .formatted(exercise.id(), versions, Names.tidy(best.item().path)));
        }
        return best.answer();
    }

    private static boolean isInPlace(Item item, Exercise exercise) {
        return item.path.endsWith("src/" + exercise.lesson() + "/" + exercise.name() + ".java");
    }

    /** Files with the exercise's name, or that declare its class under another name. */
    private static List<Copy> copies(Exercise exercise, List<Item> items, String starter) {
        Pattern named =
                Pattern.compile(
                        "(?i)"
                                + exercise.name()
                                + "( ?\\(\\d+\\)|[ -]+(\\d+|copy))?\\.java(\\.txt)?");
        Pattern declared =
                Pattern.compile(
                        "(?m)^(public |final )*(class|record|interface|enum) "
                                + exercise.name()
                                + "\\b");
        List<Copy> copies = new ArrayList<>();
        for (Item item : items) {
            boolean hasName = named.matcher(item.name()).matches();
            // A copy of the whole kit has the model answers in it.
            if (item.path.endsWith(
                            "solutions/" + exercise.lesson() + "/" + exercise.name() + ".java")
                    || (!hasName
                            && item.path.matches(
                                    "(?s)(.*/)?(test|checks|solutions|exercises/[^/]+/src)/.*")
                            && !item.path.contains("exercises/" + exercise.id() + "/src/"))) {
                continue;
            }
            try {
                String text = item.text();
                if (hasName || declared.matcher(text).find()) {
                    copies.add(
                            new Copy(
                                    item,
                                    text.strip().equals(starter.strip())
                                            ? new Answer.Untouched()
                                            : new Answer.Written(
                                                    PACKAGE.matcher(text).replaceFirst(""))));
                }
            } catch (LessonException e) {
                if (hasName) {
                    copies.add(
                            new Copy(item, new Answer.Unreadable(String.valueOf(e.getMessage()))));
                }
            }
        }
        return copies;
    }
}
