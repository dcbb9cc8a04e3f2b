package backtrack.workspace;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * How a learner has fared with one lesson's tasks and predictions, by their cells' ids.
 *
 * @param passed the text with which each task last passed
 * @param guesses what was predicted, or "" where that was skipped
 * @param hints how many of a task's hints have been opened
 * @param answersSeen the tasks whose model answer has been shown
 */
public record LessonResults(
        Map<String, String> passed,
        Map<String, String> guesses,
        Map<String, Integer> hints,
        Set<String> answersSeen) {
    public static final LessonResults NONE =
            new LessonResults(Map.of(), Map.of(), Map.of(), Set.of());

    public LessonResults {
        passed = Map.copyOf(passed);
        guesses = Map.copyOf(guesses);
        hints = Map.copyOf(hints);
        answersSeen = Set.copyOf(answersSeen);
    }

    /** Whether a task has passed, whatever its cell holds now. */
    public boolean hasPassed(String cell) {
        return passed.containsKey(cell);
    }

    /** Whether a prediction has been made or skipped. */
    public boolean isAnswered(String cell) {
        return guesses.containsKey(cell);
    }

    public LessonResults withPass(String cell, String text) {
        return new LessonResults(with(passed, cell, text), guesses, hints, answersSeen);
    }

    public LessonResults withoutPass(String cell) {
        Map<String, String> rest = new HashMap<>(passed);
        rest.remove(cell);
        return new LessonResults(rest, guesses, hints, answersSeen);
    }

    /** A skip never replaces a guess. */
    public LessonResults withGuess(String cell, String typed) {
        return typed.isBlank() && isAnswered(cell)
                ? this
                : new LessonResults(passed, with(guesses, cell, typed.strip()), hints, answersSeen);
    }

    public LessonResults withHints(String cell, int opened) {
        return new LessonResults(passed, guesses, with(hints, cell, opened), answersSeen);
    }

    public LessonResults withAnswerSeen(String cell) {
        Set<String> seen = new HashSet<>(answersSeen);
        seen.add(cell);
        return new LessonResults(passed, guesses, hints, seen);
    }

    /** What this window changed since the base, applied to what another has saved. */
    LessonResults merged(LessonResults base, LessonResults theirs) {
        LessonResults both =
                new LessonResults(
                        EditMerge.byKey(base.passed, passed, theirs.passed, (_, _) -> {}),
                        theirs.guesses,
                        theirs.hints,
                        theirs.answersSeen);
        for (var guess : guesses.entrySet()) {
            if (!guess.getValue().equals(base.guesses.get(guess.getKey()))) {
                both = both.withGuess(guess.getKey(), guess.getValue());
            }
        }
        for (var opened : hints.entrySet()) {
            int most = Math.max(opened.getValue(), theirs.hints.getOrDefault(opened.getKey(), 0));
            both = both.withHints(opened.getKey(), most);
        }
        for (String cell : answersSeen) {
            both = both.withAnswerSeen(cell);
        }
        return both;
    }

    private static <T> Map<String, T> with(Map<String, T> map, String key, T value) {
        Map<String, T> more = new HashMap<>(map);
        more.put(key, value);
        return more;
    }
}
