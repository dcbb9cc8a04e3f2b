package backtrack.run.memory;

import backtrack.syntax.JavaLexer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The methods of a cell or a file, found in its text. The text has compiled, so it is whole. */
final class SourceMethods {
    static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    static final String NAME_STARTS = "(?<!\\p{javaJavaIdentifierPart})";

    private static final Pattern HEADER =
            Pattern.compile(
                    NAME_STARTS
                            + "((?:new|record)\\s++)?(?!(?:if|for|while|switch|catch|try"
                            + "|synchronized)\\b)("
                            + NAME
                            + ")\\s*+\\(([^(){};]*+)\\)\\s*+(?:throws[^{};]*+)?\\{");
    private static final Pattern TYPE =
            Pattern.compile("\\b(?:class|record|enum)\\s++(" + NAME + ")[^{};]*+\\{");
    private static final Pattern PARAMETER =
            Pattern.compile(NAME_STARTS + "(" + NAME + ")[\\s\\[\\]]*+(?:,|$)");
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[^<>]*+>");

    /**
     * @param name empty for the code that is in no method
     * @param owner the class that it is in, or empty
     * @param code its header and body, with spaces for comments
     * @param start where its code starts in the source
     */
    record Method(String name, String owner, List<String> parameters, String code, int start) {}

    private final List<Method> methods = new ArrayList<>();
    private final int[] lineStarts;

    SourceMethods(String source) {
        String code = JavaLexer.code(source);
        lineStarts =
                Pattern.compile("\n").matcher(code).results().mapToInt(MatchResult::end).toArray();
        int[] closers = closingBraces(code);
        List<MatchResult> types = TYPE.matcher(code).results().toList();
        char[] outside = code.toCharArray();
        for (Matcher header = HEADER.matcher(code); header.find(); ) {
            if (header.group(1) != null) {
                continue;
            }
            String owner = "";
            for (MatchResult type : types) {
                if (type.end() <= header.start() && header.start() < closers[type.end() - 1]) {
                    owner = type.group(1);
                }
            }
            int end = Math.max(header.end(), closers[header.end() - 1]);
            String body = code.substring(header.start(), end);
            methods.add(
                    new Method(
                            header.group(2),
                            owner,
                            parameters(header.group(3)),
                            body,
                            header.start()));
            Arrays.fill(outside, header.start(), end, ' ');
        }
        methods.addFirst(new Method("", "", List.of(), new String(outside), 0));
    }

    private static int[] closingBraces(String code) {
        int[] closers = new int[code.length()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < code.length(); at++) {
            if (code.charAt(at) == '{') {
                open.push(at);
            } else if (code.charAt(at) == '}' && !open.isEmpty()) {
                closers[open.pop()] = at + 1;
            }
        }
        return closers;
    }

    private static List<String> parameters(String list) {
        String plain = list;
        while (TYPE_ARGUMENTS.matcher(plain).find()) {
            plain = TYPE_ARGUMENTS.matcher(plain).replaceAll(" ");
        }
        return PARAMETER.matcher(plain).results().map(it -> it.group(1)).toList();
    }

    /** The code that is in no method comes first. A method comes before any that is inside it. */
    List<Method> all() {
        return methods;
    }

    /** The line, from 1, of a place in a method's code. */
    int line(Method method, int offset) {
        int found = Arrays.binarySearch(lineStarts, method.start() + offset);
        return found >= 0 ? found + 2 : -found;
    }

    boolean spans(Method method, int line) {
        return line(method, 0) <= line && line <= line(method, method.code().length() - 1);
    }
}
