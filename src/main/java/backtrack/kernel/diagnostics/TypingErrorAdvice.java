package backtrack.kernel.diagnostics;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The compile errors that only the learner's own text gives away. */
final class TypingErrorAdvice {
    /** For these, javac's message says little, and the code around the error says more. */
    private static final Pattern SYNTAX_ERROR =
            Pattern.compile(
                    "expected\\d?|illegal\\.start.*|not\\.stmt|dot\\.class\\.expected|unclosed\\.char\\.lit|premature\\.eof");

    private static final List<AdvicePattern> SLIPS =
            List.of(
                    new AdvicePattern(
                            "([=!]=)=",
                            "Java has no `$1=`. Use `$1` for numbers, and `equals` for strings and"
                                    + " other objects."),
                    new AdvicePattern("=>", "Java's arrow is `->`, not `=>`."),
                    new AdvicePattern(
                            "\\bconst +(\\w+)",
                            "Java has no `const`. Write `final var $1 = ...`, or give the type in"
                                    + " place of `var`."),
                    new AdvicePattern(
                            "\\b(function|def) +(\\w+) *\\([^)]*\\)",
                            "Java has no `$1`. Give the type of the result and of each parameter,"
                                    + " as in `int $2(int x) { ... }`."),
                    new AdvicePattern(
                            "\\bfor *\\( *(?:\\w+ +)?(\\w+) +(?:in|of) +(\\w+)",
                            "To visit each element, write `for (var $1 : $2)`."),
                    new AdvicePattern("\\belif *\\([^{;]*", "Java spells `elif` as `else if`."),
                    new AdvicePattern(
                            " (and|or) ", "Java has no `$1`. Write `&&` for and, and `||` for or."),
                    new AdvicePattern(
                            "[=(,] *\\[([^\\]\\n]*)\\]",
                            "Square brackets do not make a list in Java. Write `List.of($1)`, or"
                                    + " `{$1}` when you declare an array."),
                    new AdvicePattern(
                            "(\\w+) *= *\\{",
                            "Bare braces fill an array only where it is declared. Here, name the"
                                    + " type too, as in `$1 = new int[] {1, 2}`."),
                    new AdvicePattern(
                            "'([^'\\\\\\n]{2,})'",
                            "Single quotes hold one `char`. A `String` needs double quotes:"
                                    + " `\"$1\"`."),
                    new AdvicePattern(
                            "\\b(if|while|for|switch) +(?=[\\w!])",
                            "What follows `$1` goes in round brackets: `$1 (...)`."),
                    new AdvicePattern(
                            "\\b(?:int|long|double|boolean|char|String|var)"
                                + " +(class|new|final|default|case|switch|long|short|char|int|double|this|package|do|try|break|continue)\\b",
                            "`$1` is a word of Java itself, so it cannot be a name. Choose"
                                    + " another."),
                    new AdvicePattern(
                            "(?m)^ *(?!if|for|while|switch|catch|try)(\\w+) *\\(\\w[^()\\n"
                                    + "]* \\w+\\) *\\{",
                            "The method `$1` needs the type of its result before its name. Write"
                                    + " `void $1` if it returns nothing."),
                    new AdvicePattern(
                            "\\b(?:void|int|boolean|String) +(\\w+) *\\((?:[^()]*, *)?(\\w+) *[,)]",
                            "Each parameter of `$1` needs a type before its name, as in `int $2`."),
                    new AdvicePattern(
                            "\\b(?:void|int|boolean|String) +(\\w+)(?= *\\()",
                            "The method `$1` cannot be declared here. Move it out of the method or"
                                    + " block around it."),
                    new AdvicePattern(
                            "[(,] *(int|long|double|boolean|char) +(\\w+)",
                            "A call passes values without their types. Write `$2`, not `$1 $2`."));

    private TypingErrorAdvice() {}

    /** The error spans from and to in the source. */
    static Optional<String> explain(String code, String message, String source, int from, int to) {
        String marked = source.substring(from, to);
        if (SYNTAX_ERROR.matcher(code).matches()) {
            int lineStart = source.lastIndexOf('\n', from - 1) + 1;
            String line = source.substring(lineStart).lines().findFirst().orElse("");
            return SLIPS.stream()
                    .flatMap(slip -> slip.applyAt(line, from - lineStart).stream())
                    .findFirst();
        }
        if (message.endsWith("cannot be converted to boolean")) {
            return new AdvicePattern(
                            "^([\\w.\\[\\]]+) *=(?!=) *(.+)",
                            "One `=` stores a value, and two compare. Write `$1 == $2`.")
                    .apply(marked);
        }
        if (code.equals("report.access")
                && Pattern.compile("\\s*(?:[-+*/]?=(?!=)|\\+\\+|--)")
                        .matcher(source)
                        .region(to, source.length())
                        .lookingAt()) {
            return new AdvicePattern(
                            "^(\\w+) has private access in (\\S+)",
                            "`$1` cannot be changed from outside `$2`. If that is a class, call one"
                                + " of its methods. A record never changes, so make a `new $2(...)`"
                                + " with the value that you want.")
                    .apply(message);
        }
        if (code.equals("cant.ref.non.effectively.final.var")) {
            return Optional.of(
                    "`%s` changes, so a lambda or inner class cannot use it. Copy it to a new variable just before, and use the copy."
                            .formatted(marked));
        }
        return Optional.empty();
    }
}
