package backtrack.notebook;

import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.lesson.Prediction;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.MoveList;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A learner's prediction, held against what the run did.
 *
 * @param actual the run's answer, on one line
 */
public record PredictionResult(Mark mark, String typed, String actual) {
    /** How the guess fared. */
    public enum Mark {
        RIGHT,
        /** The right things, in another order. */
        SHUFFLED,
        WRONG,
        /** The learner's own code gave an answer that was not on offer. */
        UNOFFERED,
        SKIPPED
    }

    private static final String NOTHING = "nothing";
    private static final String COMPILE_ERROR = "a compile error";
    private static final int LONGEST = 120;
    private static final Pattern THROWN = Pattern.compile("^[\\w.$]*?(\\w*(?:Exception|Error))\\b");

    /** Empty until the run has ended and its answer is known, and for a run that was stopped. */
    public static Optional<PredictionResult> of(Prediction prediction, String typed, CellRun run) {
        CellOutcome outcome = run.outcome().orElse(null);
        if (outcome == null || outcome.status() == CellOutcome.Status.STOPPED) {
            return Optional.empty();
        } else if (!outcome.problems().isEmpty()) {
            String failure = nameOf(outcome.problems().getFirst());
            Mark mark = foresees(typed, failure) ? Mark.RIGHT : Mark.WRONG;
            return Optional.of(
                    new PredictionResult(typed.isBlank() ? Mark.SKIPPED : mark, typed, failure));
        }
        return answer(prediction, run, outcome)
                .map(answer -> against(answer, typed, prediction.choices()));
    }

    static PredictionResult against(String answer, String typed, List<String> choices) {
        String actual =
                answer.isBlank()
                        ? NOTHING
                        : answer.strip().lines().collect(Collectors.joining(" / "));
        Mark mark;
        if (typed.isBlank()) {
            mark = Mark.SKIPPED;
        } else if (choices.contains(actual) && choices.contains(typed)) {
            // Choices may differ in just the things that a typed answer is forgiven.
            mark = typed.equals(actual) ? Mark.RIGHT : Mark.WRONG;
        } else if (!choices.isEmpty()
                && choices.stream().noneMatch(it -> GuessMatcher.mark(it, answer) == Mark.RIGHT)
                && GuessMatcher.mark(typed, answer) != Mark.RIGHT) {
            mark = Mark.UNOFFERED;
        } else {
            mark = GuessMatcher.mark(typed, answer);
            mark = mark == Mark.SHUFFLED && !choices.isEmpty() ? Mark.WRONG : mark;
        }
        return new PredictionResult(mark, typed, actual);
    }

    /** What a guess is held against, for a run that ended well. It is empty until it is known. */
    public static Optional<String> answer(Prediction prediction, CellRun run, CellOutcome outcome) {
        String printed = run.printed();
        String value = outcome.value() == null ? "" : outcome.value();
        return switch (prediction.subject()) {
            case OUTPUT -> Optional.of(printed.stripTrailing() + "\n" + value);
            case VALUE -> Optional.of(value);
            case LINE ->
                    Optional.of(
                            printed.lines().skip(prediction.line() - 1L).findFirst().orElse(""));
            case PLACEMENTS -> count(run, MoveList.Counts::placed);
            case UNDONE -> count(run, MoveList.Counts::undone);
            case SOLUTIONS -> count(run, MoveList.Counts::solutions);
        };
    }

    private static Optional<String> count(CellRun run, ToIntFunction<MoveList.Counts> of) {
        Optional<SearchAnalysis> analysis = run.analysis();
        return analysis.isEmpty()
                ? Optional.of("0")
                : analysis.filter(it -> it.done().isDone())
                        .map(it -> String.valueOf(of.applyAsInt(it.moves().total())));
    }

    private static String nameOf(CellProblem problem) {
        Matcher thrown = THROWN.matcher(problem.message());
        return problem.start() >= 0 ? COMPILE_ERROR : thrown.find() ? thrown.group(1) : "an error";
    }

    /** "An error" foresees any failure. A guess that says which kind must say the right one. */
    static boolean foresees(String typed, String failure) {
        String said = typed.toLowerCase(Locale.ROOT);
        String stem =
                failure.toLowerCase(Locale.ROOT).replaceFirst("(?<=\\w)(exception|error)$", "");
        String denial =
                "(\\b(no|not|never|without)|n.?t)( an?| any| be an?)?"
                        + " (\\w*error|\\w*exception|throw|crash|fail)";
        String refusal =
                "compil(e|er|ation|e.time) (error|fail)|syntax error|refuse"
                        + "|(not|n.?t|fails? to) compile";
        if (said.matches(".*(" + denial + ").*")) {
            return false;
        } else if (said.matches(".*(" + refusal + ").*")) {
            return failure.equals(COMPILE_ERROR);
        } else if (said.replace(" ", "").contains(stem)) {
            return true;
        } else if (said.matches(".*\\w(exception|error).*")) {
            return false;
        } else if (said.matches(".*\\b(exception|throw|crash|run.?time).*")) {
            return !failure.equals(COMPILE_ERROR);
        }
        return said.matches(".*\\b(error|fail).*");
    }

    /** The verdict in a word or two. */
    public String headline() {
        return switch (mark) {
            case RIGHT -> "Right.";
            case SHUFFLED -> "The right things, in another order.";
            case WRONG -> "Not this time.";
            case UNOFFERED -> "None of the choices fits this run.";
            case SKIPPED -> "No guess this time.";
        };
    }

    /** What was said and what happened. Backticks mark the two. */
    public String sentence() {
        return (mark == Mark.RIGHT || mark == Mark.SKIPPED ? "" : "You said " + code(typed) + ". ")
                + "The run gave "
                + code(actual)
                + (actual.endsWith(".") ? "" : ".");
    }

    private static String code(String text) {
        String plain = text.strip().replace('`', '\'').replaceAll("\\p{Cntrl}", " ");
        return "`" + (plain.length() > LONGEST ? plain.substring(0, LONGEST) + "…" : plain) + "`";
    }
}
