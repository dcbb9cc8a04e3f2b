package backtrack.exercise;

import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What an exercise's model answer adds to its starter, and whether a text gives that away. */
public final class ModelAnswer {
    /** A shorter expression than this, such as {@code n + 1}, could be anyone's. */
    private static final int TELLING = 12;

    private static final Pattern ANYONES =
            Pattern.compile("\\W*(return(true|false|null|-?\\d)?|break|continue|else)?\\W*");

    private static final String LEFT_OUT = "…";

    private final List<String> lines;
    private final List<String> added;

    /** It has no lines where the course came without its model answers. */
    public ModelAnswer(Exercise exercise) {
        List<List<String>> given = members(Exercise.read(exercise.starter()));
        String model = Files.exists(exercise.solution()) ? Exercise.read(exercise.solution()) : "";
        lines =
                members(model).stream()
                        .filter(member -> !given.contains(member))
                        .flatMap(List::stream)
                        .filter(line -> !line.equals("}"))
                        .toList();
        added = lines.stream().filter(it -> given.stream().noneMatch(m -> m.contains(it))).toList();
    }

    /** Of whole methods, so that the one line which fixes a bug does not stand alone. */
    List<String> lines() {
        return lines;
    }

    /** Whether the text has all of those methods, however it spaces them. */
    public boolean isIn(String text) {
        String code = tight(text);
        return !added.isEmpty() && lines.stream().allMatch(line -> code.contains(tight(line)));
    }

    /** A hint without the lines that it quotes, whether in backticks or not. */
    public String removeFrom(String hint) {
        String left =
                Pattern.compile("`[^`]*`")
                        .matcher(hint)
                        .replaceAll(
                                code ->
                                        quotesALine(code.group())
                                                ? LEFT_OUT
                                                : Matcher.quoteReplacement(code.group()));
        for (String line : added) {
            left = line.matches(".*\\w.*") ? left.replaceAll(anySpacing(line), LEFT_OUT) : left;
        }
        return left;
    }

    private boolean quotesALine(String code) {
        for (String line : added) {
            String statement = tight(line).replaceFirst("[;{]$", "");
            String value = line.startsWith("return ") ? statement.substring("return".length()) : "";
            if ((tight(code).contains(statement) && !ANYONES.matcher(statement).matches())
                    || (value.length() >= TELLING && tight(code).contains(value))) {
                return true;
            }
        }
        return false;
    }

    /** A pattern that finds this code, whatever its spaces and line breaks. */
    static String anySpacing(String code) {
        return tight(code)
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining("\\s*"));
    }

    private static String tight(String code) {
        return code.replaceAll("\\s", "");
    }

    /** The statements of each field, method and nested type, each on one line, with no comments. */
    private static List<List<String>> members(String source) {
        StringBuilder code = new StringBuilder();
        int end = 0;
        for (JavaToken token : JavaLexer.tokens(source)) {
            code.append(source, end, token.isComment() ? token.start() : token.end());
            end = token.end();
        }
        List<List<String>> members = new ArrayList<>();
        int depth = 0;
        int depthAfter = 0;
        String statement = "";
        Iterator<String> unquoted = JavaLexer.code(code.toString()).lines().iterator();
        for (String line : code.toString().lines().map(String::strip).toList()) {
            String bare = unquoted.next();
            depthAfter += bare.replace("}", "").length() - bare.replace("{", "").length();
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
            depth = depthAfter;
            statement = "";
        }
        return members;
    }
}
