package backtrack.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** An exercise's hints, each giving away more than the last. */
public final class Hints {
    /** How many there are before the answer. */
    public static final int COUNT = 3;

    /** Words, with code in backticks, or else lines of code. */
    public record Hint(String title, String text, boolean isCode) {}

    private Hints() {}

    /** A nudge, the idea, and the answer's lines shuffled. */
    public static List<Hint> of(Exercise exercise) {
        return List.of(
                new Hint("A nudge", exercise.notes().nudge(), false),
                new Hint("The idea", exercise.notes().idea(), false),
                new Hint("The answer's lines, shuffled", shuffled(exercise), true));
    }

    public static Hint answer(Exercise exercise) {
        return new Hint("An answer", Exercise.read(exercise.solution()).strip(), true);
    }

    /** Whole methods, so that the one line which fixes a bug does not stand alone. */
    private static String shuffled(Exercise exercise) {
        List<List<String>> given = members(Exercise.read(exercise.starter()));
        List<String> lines =
                members(Exercise.read(exercise.solution())).stream()
                        .filter(member -> !given.contains(member))
                        .flatMap(List::stream)
                        .filter(line -> !line.equals("}"))
                        .toList();
        List<String> mixed = new ArrayList<>(lines);
        Random random = new Random(exercise.id().hashCode());
        while (mixed.equals(lines) && lines.stream().distinct().count() > 1) {
            Collections.shuffle(mixed, random);
        }
        return String.join("\n", mixed);
    }

    /** The statements of each field, method and nested type, each on one line, with no comments. */
    private static List<List<String>> members(String source) {
        String quoted = "\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'";
        String code = source.replaceAll("(" + quoted + ")|//.*|(?s:/\\*.*?\\*/)", "$1");
        List<List<String>> members = new ArrayList<>();
        int depth = 0;
        String statement = "";
        for (String line : code.lines().map(String::strip).toList()) {
            boolean tight =
                    statement.isEmpty() || statement.endsWith("(") || line.matches("[.)].*");
            statement += (tight || line.isEmpty() ? "" : " ") + line;
            if (!line.matches(".*[;{}]")) {
                continue;
            }
            if (depth == 1) {
                members.add(new ArrayList<>());
            }
            if (depth >= 1 && !members.isEmpty()) {
                members.getLast().add(statement);
            }
            String bare = statement.replaceAll(quoted, "");
            depth += bare.replace("}", "").length() - bare.replace("{", "").length();
            statement = "";
        }
        return members;
    }
}
