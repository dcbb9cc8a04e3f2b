package backtrack.notebook;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Says whether a typed guess means a run's answer. It forgives case, punctuation and the wording in
 * {@code guess-rewrites.txt}. It never forgives a part that is missing, extra or out of place.
 */
public final class GuessMatcher {
    /** One line of the rules. An empty replacement stands for a space. */
    public record Rewrite(Pattern pattern, String replacement) {}

    /** The rules, in order, in a syntax that a web page's script can use too. */
    public static final List<Rewrite> REWRITES = readRewrites();

    /** A number, a word, or a sign that is more than a separator: a board may be drawn in dots. */
    private static final Pattern TOKEN =
            Pattern.compile("\\[]|-?\\d+(?:\\.\\d+)?|\\p{L}+|[^\\s,;:=/\"'`“”‘’]");

    private static final Pattern NO_OUTPUT =
            Pattern.compile(
                    "(nothing( at all| happens)?|none|no output|blank|\\[]|\"\""
                            + "|(it )?(does|will|wo) ?n.?t print( anything)?)\\.?");

    private GuessMatcher() {}

    static PredictionResult.Mark mark(String typed, String answer) {
        String truth = tidy(answer);
        boolean shuffled = false;
        for (String guess : readings(tidy(typed), truth)) {
            if (truth.isEmpty() ? NO_OUTPUT.matcher(guess).matches() : same(guess, truth)) {
                return PredictionResult.Mark.RIGHT;
            }
            List<String> said = withoutBrackets(tokens(guess));
            List<String> wanted = withoutBrackets(tokens(truth));
            shuffled |= !said.equals(wanted) && sorted(said).equals(sorted(wanted));
        }
        return shuffled ? PredictionResult.Mark.SHUFFLED : PredictionResult.Mark.WRONG;
    }

    /** The guess as typed, and then as it stands after each rule. */
    private static List<String> readings(String guess, String truth) {
        List<String> readings = new ArrayList<>(List.of(guess));
        for (Rewrite rule : REWRITES) {
            if (!rule.pattern().matcher(truth).find()) {
                String by = rule.replacement().isEmpty() ? " " : rule.replacement();
                readings.add(tidy(rule.pattern().matcher(readings.getLast()).replaceAll(by)));
            }
        }
        return readings.stream().distinct().toList();
    }

    /** Brackets may be left out. Where both have them, they must group the parts alike. */
    private static boolean same(String guess, String truth) {
        List<String> said = tokens(guess);
        List<String> wanted = tokens(truth);
        return (hasBrackets(said) && hasBrackets(wanted))
                ? said.equals(wanted) || said.equals(tokens(truth.replaceAll("^\\{|}$", "")))
                : withoutBrackets(said).equals(withoutBrackets(wanted));
    }

    private static boolean hasBrackets(List<String> tokens) {
        return tokens.contains("[") || tokens.equals(List.of("[]"));
    }

    private static String tidy(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
    }

    private static List<String> tokens(String text) {
        String plain =
                text.replaceAll("[({]", "[")
                        .replaceAll("[)}]", "]")
                        .replace("[ ]", "[]")
                        .replaceAll("(?<=\\p{L}{2}|[\\d\\]\"])[.!](?= |$)", "");
        return TOKEN.matcher(plain).results().map(MatchResult::group).toList();
    }

    private static List<String> withoutBrackets(List<String> tokens) {
        return tokens.stream().filter(it -> !it.equals("[") && !it.equals("]")).toList();
    }

    private static List<String> sorted(List<String> tokens) {
        return tokens.stream().sorted().toList();
    }

    private static List<Rewrite> readRewrites() {
        try (InputStream in =
                Objects.requireNonNull(
                        GuessMatcher.class.getResourceAsStream("guess-rewrites.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" =>", 2))
                    .map(parts -> new Rewrite(Pattern.compile(parts[0]), parts[1].strip()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
