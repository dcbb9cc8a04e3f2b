package backtrack.kernel.diagnostics;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Advice for text that fits a pattern. In the advice, {@code $1} is the first group. */
record AdvicePattern(Pattern pattern, String advice) {
    private static final Pattern GROUP = Pattern.compile("\\$(\\d)");
    private static final Pattern PACKAGE =
            Pattern.compile(
                    "\\b(?:(?:java|javafx|backtrack)\\.(?:[a-z]\\w*\\.)*|REPL\\.\\$JShell\\$\\w+[.$])(?=[A-Za-z])");

    AdvicePattern(String pattern, String advice) {
        this(Pattern.compile(pattern, Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS), advice);
    }

    Optional<String> apply(String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? Optional.of(fill(found)) : Optional.empty();
    }

    /** Applies only where the pattern touches the given offset. */
    Optional<String> applyAt(String text, int offset) {
        return pattern.matcher(text)
                .results()
                .filter(found -> found.start() <= offset && offset <= found.end())
                .findFirst()
                .map(this::fill);
    }

    private String fill(MatchResult found) {
        return GROUP.matcher(advice)
                .replaceAll(
                        slot ->
                                Matcher.quoteReplacement(
                                        found.group(Integer.parseInt(slot.group(1)))));
    }

    /** The first that fits wins. */
    static Optional<String> first(List<AdvicePattern> patterns, String text) {
        return patterns.stream().flatMap(it -> it.apply(text).stream()).findFirst();
    }

    static String withoutPackages(String message) {
        return PACKAGE.matcher(message).replaceAll("");
    }
}
