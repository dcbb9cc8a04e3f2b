package backtrack.kernel;

import static java.util.Map.entry;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Plain words for compile errors and exceptions: what happened, and what to try. Most of it is
 * tables of rules, in which the first that fits wins.
 */
final class Explanations {
    /** Advice for text that fits a pattern. In the advice, {@code $1} is the first group. */
    private record Rule(Pattern pattern, String advice) {
        Rule(String pattern, String advice) {
            this(
                    Pattern.compile(pattern, Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS),
                    advice);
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
    }

    private static final Pattern GROUP = Pattern.compile("\\$(\\d)");
    private static final Pattern PACKAGE =
            Pattern.compile(
                    "\\b(?:(?:java|javafx|backtrack)\\.(?:[a-z]\\w*\\.)*|REPL\\.\\$JShell\\$\\w+[.$])(?=[A-Za-z])");
    private static final Pattern SYMBOL = Pattern.compile("symbol: +(\\w+) ([^\\s(<]+)");
    private static final Pattern OWNER =
            Pattern.compile("location: +(?:variable (\\S+) of type|class|interface) +(\\S.*)");
    private static final Pattern NAME =
            Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    private static final Pattern NOT_CODE =
            Pattern.compile("//.*|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|(?s:/\\*.*?\\*/)");

    /** For these, javac's message says little, and the code around the error says more. */
    private static final Pattern SYNTAX_ERROR =
            Pattern.compile(
                    "expected\\d?|illegal\\.start.*|not\\.stmt|dot\\.class\\.expected|unclosed\\.char\\.lit|premature\\.eof");

    private static final List<Rule> SLIPS =
            List.of(
                    new Rule(
                            "([=!]=)=",
                            "Java has no `$1=`. Use `$1` for numbers, and `equals` for strings and"
                                    + " other objects."),
                    new Rule("=>", "Java's arrow is `->`, not `=>`."),
                    new Rule(
                            "\\bconst +(\\w+)",
                            "Java has no `const`. Write `final var $1 = ...`, or give the type in"
                                    + " place of `var`."),
                    new Rule(
                            "\\b(function|def) +(\\w+) *\\([^)]*\\)",
                            "Java has no `$1`. Give the type of the result and of each parameter,"
                                    + " as in `int $2(int x) { ... }`."),
                    new Rule(
                            "\\bfor *\\( *(?:\\w+ +)?(\\w+) +(?:in|of) +(\\w+)",
                            "To visit each element, write `for (var $1 : $2)`."),
                    new Rule("\\belif *\\([^{;]*", "Java spells `elif` as `else if`."),
                    new Rule(
                            " (and|or) ", "Java has no `$1`. Write `&&` for and, and `||` for or."),
                    new Rule(
                            "[=(,] *\\[([^\\]\\n]*)\\]",
                            "Square brackets do not make a list in Java. Write `List.of($1)`, or"
                                    + " `{$1}` when you declare an array."),
                    new Rule(
                            "(\\w+) *= *\\{",
                            "Bare braces fill an array only where it is declared. Here, name the"
                                    + " type too, as in `$1 = new int[] {1, 2}`."),
                    new Rule(
                            "'([^'\\\\\\n]{2,})'",
                            "Single quotes hold one `char`. A `String` needs double quotes:"
                                    + " `\"$1\"`."),
                    new Rule(
                            "\\b(if|while|for|switch) +(?=[\\w!])",
                            "What follows `$1` goes in round brackets: `$1 (...)`."),
                    new Rule(
                            "\\b(?:int|long|double|boolean|char|String|var)"
                                + " +(class|new|final|default|case|switch|long|short|char|int|double|this|package|do|try|break|continue)\\b",
                            "`$1` is a word of Java itself, so it cannot be a name. Choose"
                                    + " another."),
                    new Rule(
                            "(?m)^ *(?!if|for|while|switch|catch|try)(\\w+) *\\(\\w[^()\\n"
                                    + "]* \\w+\\) *\\{",
                            "The method `$1` needs the type of its result before its name. Write"
                                    + " `void $1` if it returns nothing."),
                    new Rule(
                            "\\b(?:void|int|boolean|String) +(\\w+) *\\((?:[^()]*, *)?(\\w+) *[,)]",
                            "Each parameter of `$1` needs a type before its name, as in `int $2`."),
                    new Rule(
                            "\\b(?:void|int|boolean|String) +(\\w+)(?= *\\()",
                            "The method `$1` cannot be declared here. Move it out of the method or"
                                    + " block around it."),
                    new Rule(
                            "[(,] *(int|long|double|boolean|char) +(\\w+)",
                            "A call passes values without their types. Write `$2`, not `$1 $2`."));

    /** Matched against javac's message, with package names taken out. */
    private static final List<Rule> MESSAGES =
            List.of(
                    new Rule(
                            "^';' expected",
                            "Java expected the statement to end here. Add a `;`, or look for a"
                                    + " missing operator or comma."),
                    new Rule(
                            "^<identifier> expected",
                            "Java expected a name here. A declaration has a type and then a name,"
                                    + " as in `int row`."),
                    new Rule(
                            "^illegal start of (expression|type)",
                            "Something is missing or out of place here. Look just before the mark"
                                    + " for an operator with nothing after it, or a spare comma."),
                    new Rule(
                            "^not a statement",
                            "This works out a value and does nothing with it. Store it in a"
                                    + " variable, return it or print it."),
                    new Rule(
                            "^missing return statement",
                            "There is a way to reach the end of this method without a `return`. Add"
                                    + " one after the last `if` or loop."),
                    new Rule(
                            "unexpected return value",
                            "This method is `void`, so it cannot return a value. Replace `void`"
                                    + " with the value's type, or write `return;`."),
                    new Rule(
                            "missing return value",
                            "This method promises a result. Put a value after `return`, or make the"
                                    + " method `void`."),
                    new Rule(
                            "lossy conversion from (\\w+) to (\\w+)",
                            "Not every `$1` fits in the type `$2`. Use `$1` throughout, or write"
                                    + " `($2)` before the value to cut it down."),
                    new Rule(
                            "\\bvoid cannot be converted|^'void' type not allowed",
                            "This method is `void`: it returns no value to use. Call it on a line"
                                    + " of its own, or give it a result."),
                    new Rule(
                            "types: String cannot be converted to char",
                            "Double quotes make a `String`, and a `char` is needed. Use single"
                                    + " quotes, as in `'a'`, or `charAt(0)`."),
                    new Rule(
                            "types: String cannot be converted to (int|Integer)$",
                            "This is a `String`, and an `$1` is needed. Leave out the quotes, or"
                                    + " read the number with `Integer.parseInt(...)`."),
                    new Rule(
                            "types: (int|long|double|char|boolean) cannot be converted to String$",
                            "This has the type `$1`, and a `String` is needed."
                                    + " `String.valueOf(...)` turns it into text."),
                    new Rule(
                            "types: (int|long) cannot be converted to boolean",
                            "Java needs `true` or `false` here, and this is a number. Compare it"
                                    + " with something, as in `!= 0`."),
                    new Rule(
                            "types: ([^\\n]+) cannot be converted to ([^\\n]+)",
                            "This has the type `$1`, but `$2` is needed here. Change the value, or"
                                    + " the type that it goes into."),
                    new Rule(
                            "required: reference\\s+found: +int$",
                            "Only classes go between `<` and `>`. Write `Integer` in place of"
                                    + " `int`."),
                    new Rule(
                            "required: reference\\s+found: +char$",
                            "Only classes go between `<` and `>`. Write `Character` in place of"
                                    + " `char`."),
                    new Rule(
                            "required: reference\\s+found: +(\\w+)",
                            "Only classes go between `<` and `>`. Write `$1` with a capital"
                                    + " letter."),
                    new Rule(
                            "required: variable\\s+found: +value",
                            "Only a variable can be given a value. To change a list use `set`, to"
                                    + " change a record make a new one, and to compare use `==`."),
                    new Rule(
                            "^array required, but String",
                            "Square brackets work only on arrays. For one character of a `String`,"
                                    + " use `charAt(i)`."),
                    new Rule(
                            "^array required, but (\\w*Map)\\b",
                            "Square brackets work only on arrays. On a `$1`, use `get(key)` and"
                                    + " `put(key, value)`."),
                    new Rule(
                            "^array required, but (\\w*List)\\b",
                            "Square brackets work only on arrays. On a `$1`, use `get(i)` and"
                                    + " `set(i, value)`."),
                    new Rule(
                            "^array required, but (.+) found",
                            "Square brackets work only on arrays, and this has the type `$1`. Is"
                                    + " there one `[...]` too many?"),
                    new Rule(
                            "^(?:method|constructor) (\\w+) .*required: no arguments",
                            "`$1` takes no arguments. Leave its brackets empty."),
                    new Rule(
                            "^(?:method|constructor) (\\w+) .*required: ([^\\n"
                                    + "]+)\\s+found: +no arguments",
                            "`$1` takes `($2)`, but was given nothing. Pass one value for each"
                                    + " parameter."),
                    new Rule(
                            "^(?:method|constructor) (\\w+) .*required: ([^\\n"
                                    + "]+)\\s+found: +([^\\n"
                                    + "]+)",
                            "`$1` takes `($2)`, but was given `($3)`. Check the number and the"
                                    + " order of the arguments."),
                    new Rule(
                            "^no suitable \\w+ found for (\\w+)\\(([^\\n]*)\\)",
                            "No version of `$1` takes `($2)`. Check the number and the types of the"
                                    + " arguments."),
                    new Rule(
                            "^variable (\\S+) might not have been initialized",
                            "`$1` may have no value yet when this line runs. Give it one where you"
                                    + " declare it."),
                    new Rule(
                            "^variable (\\S+) is already defined",
                            "There is already a variable `$1` here. To change it, leave out the"
                                    + " type; for a second one, choose another name."),
                    new Rule(
                            "^method (\\S+) is already defined",
                            "There is already a method `$1`. Remove one of them, or rename it."),
                    new Rule(
                            "^unreachable statement",
                            "This line can never run: a `return`, `break`, `continue` or endless"
                                    + " loop comes before it. Move it up, or remove it."),
                    new Rule(
                            "does not cover all possible input values",
                            "This `switch` has no case for some values. Add the missing `case`, or"
                                    + " a `default`."),
                    new Rule(
                            "^duplicate case label",
                            "An earlier `case` has the same value. Remove or change one of them."),
                    new Rule(
                            "dominated by a preceding case",
                            "An earlier `case` already takes everything that this one would. Put"
                                    + " the more specific case first."),
                    new Rule(
                            "^incorrect number of nested patterns\\s+required: ([^\\n]*)",
                            "A record pattern needs one part for each component, here `($1)`. Write"
                                    + " `_` for a part that you do not need."),
                    new Rule(
                            "final variable (\\S+)",
                            "`$1` is final, as every component of a record is, so it cannot change."
                                    + " Make a new value instead."),
                    new Rule(
                            "^(\\w+) has private access in (\\S+)",
                            "`$1` is private to `$2`. If that is a record, read it with brackets:"
                                    + " `$1()`."),
                    new Rule(
                            "^unclosed string literal",
                            "This string has no closing `\"`. Add one before the end of the line."),
                    new Rule(
                            "^(unclosed|empty) character literal",
                            "Single quotes hold exactly one character, as in `'a'`. Use double"
                                    + " quotes for a `String`."),
                    new Rule(
                            "^illegal character: '\\\\u201[89cd]'",
                            "This is a curly quote, as slides and word processors make. Type it"
                                    + " again as a straight `\"` or `'`."),
                    new Rule(
                            "^illegal character: '#'",
                            "A comment in Java starts with `//`, not `#`."),
                    new Rule(
                            "^illegal character",
                            "Java cannot read this character, which may be invisible or have come"
                                    + " with pasted text. Delete it and type it again."),
                    new Rule(
                            "^illegal escape character",
                            "In a string, a backslash starts a code such as `\\n"
                                    + "`. For a backslash itself, write `\\\\`."),
                    new Rule(
                            "^'else' without 'if'",
                            "This `else` does not follow an `if`. Look for a `;` straight after `if"
                                + " (...)`, or for two statements that need `{ }` around them."),
                    new Rule(
                            "return type required",
                            "A method needs the type of its result before its name, or `void` if it"
                                    + " has none. A constructor must have the name of its class."),
                    new Rule(
                            "^unreported exception (\\w+)",
                            "This can throw `$1`, and Java wants a plan for that. Add `throws $1`"
                                    + " to the method, or use `try` and `catch`."),
                    new Rule(
                            "operator '([=!]=)'\\s+first type: +([^\\n"
                                    + "]+)\\s+second type: +([^\\n"
                                    + "]+)",
                            "`$1` cannot compare `$2` with `$3`. Give both sides the same type."),
                    new Rule(
                            "operator '(\\S+)'\\s+first type: +([^\\n"
                                    + "]+)\\s+second type: +([^\\n"
                                    + "]+)",
                            "`$1` does not work between `$2` and `$3`. Check what each side"
                                    + " holds."),
                    new Rule(
                            "^bad operand type (.+) for unary operator '(\\S+)'",
                            "`$2` does not work on the type `$1`. Check the value, and whether it"
                                    + " needs brackets around it."),
                    new Rule(
                            "^(List|Set|Map) is abstract",
                            "`$1` is an interface, so `new` cannot make one. Make an `ArrayList`"
                                    + " for a `List`, a `HashSet` for a `Set`, a `HashMap` for a"
                                    + " `Map`."),
                    new Rule(
                            "^(\\S+) is abstract; cannot",
                            "`$1` only describes what other classes can do. Use `new` with a class"
                                    + " that implements or extends it."),
                    new Rule(
                            "^(\\w+) cannot be dereferenced",
                            "A plain `$1` has no methods or fields, so no dot can follow it. Use"
                                    + " operators such as `==` and `+`."),
                    new Rule(
                            "^(break|continue) outside",
                            "`$1` works only inside a loop. To leave a method, use `return`."),
                    new Rule(
                            "^non-static \\w+ (\\S+) cannot",
                            "`$1` belongs to an object, not to its class. Put a variable before the"
                                    + " dot, or remove `static` from the code that uses it."),
                    new Rule(
                            "^(\\S+) is not abstract and does not override abstract method (\\S+)"
                                    + " in (\\S+)",
                            "To be a `$3`, `$1` must have the method `$2`. Add it, and make it"
                                    + " `public`."),
                    new Rule(
                            "^cannot infer type for local variable (\\S+)",
                            "`var` takes its type from the first value, and `$1` has none that"
                                    + " tells. Write the type in place of `var`."),
                    new Rule(
                            "^for-each not applicable.*found: +([^\\n]+)",
                            "This loop needs an array or a collection, not `$1`. To count, write"
                                    + " `for (int i = 0; i < n; i++)`; for a map, loop over its"
                                    + " `keySet()`."),
                    new Rule(
                            "^integer number too large",
                            "An `int` stops at 2147483647. For a larger number, use `long` and end"
                                    + " the number with `L`."));

    private static final List<Rule> NULLS =
            List.of(
                    new Rule(
                            "because the return value of \"\\w*Map\\.get",
                            "The map has no such key, so `get` gave `null`. Use `getOrDefault`, or"
                                    + " check with `containsKey` first."),
                    new Rule(
                            "because the return value of \"(?:[^\"(]*\\.)?(\\w+)\\(",
                            "`$1` returned `null`, and the code used that as an object. Check for"
                                    + " `null` first."),
                    new Rule(
                            "because \"(?:this\\.)?([^\"<]+)\" is null",
                            "`$1` is `null`: it refers to no object yet. Give it one before this"
                                    + " line."),
                    new Rule(
                            "",
                            "A value here is `null`: it refers to no object. Find where it should"
                                    + " have been given one."));

    private static final List<Rule> BOUNDS =
            List.of(
                    new Rule(
                            "for length 0$|Size: 0$",
                            "This is empty, so no index is valid. Add something first, or check its"
                                    + " size."),
                    new Rule(
                            "Index (-?\\d+) out of bounds for length (\\d+)",
                            "There is no index $1: the length is $2, and indexes run from 0 to one"
                                    + " less than that. Check where the index starts and stops."),
                    new Rule(
                            "",
                            "An index is out of range. Indexes run from 0 to one less than the"
                                    + " length: check for `<=` where `<` is meant."));

    private static final List<Rule> THROWN =
            List.of(
                    new Rule(
                            "^duplicate element: (.{0,80})",
                            "`Set.of` was given `$1` twice. Remove one, or use `new"
                                    + " HashSet<>(List.of(...))`, which drops repeats."),
                    new Rule(
                            "^duplicate key: (.{0,80})",
                            "`Map.of` was given the key `$1` twice. Each key can appear only"
                                    + " once."),
                    new Rule(
                            "^Not on FX application thread",
                            "A node on screen can be changed only on JavaFX's own thread. Put the"
                                    + " change inside `Platform.runLater(() -> ...)`."),
                    new Rule(
                            "duplicate children added",
                            "The same node was added to a pane twice. Make a new node for each"
                                    + " place, inside the loop."));

    /** What other languages and near misses call things that Java has. */
    private static final Map<String, String> FOREIGN =
            Map.ofEntries(
                    entry("let", "var"),
                    entry("bool", "boolean"),
                    entry("str", "String"),
                    entry("None", "null"),
                    entry("nil", "null"),
                    entry("undefined", "null"),
                    entry("console", "IO.println(...)"),
                    entry("print", "IO.println(...)"),
                    entry("println", "IO.println(...)"));

    private static final Map<String, List<String>> SYNONYMS =
            Map.ofEntries(
                    entry("length", List.of("size")),
                    entry("size", List.of("length")),
                    entry("count", List.of("size", "length")),
                    entry("push", List.of("add")),
                    entry("append", List.of("add")),
                    entry("add", List.of("put")),
                    entry("put", List.of("add")),
                    entry("pop", List.of("removeLast")),
                    entry("shift", List.of("removeFirst")),
                    entry("unshift", List.of("addFirst")),
                    entry("includes", List.of("contains")),
                    entry("has", List.of("contains", "containsKey")),
                    entry("contains", List.of("containsKey")),
                    entry("delete", List.of("remove")),
                    entry("set", List.of("put")),
                    entry("keys", List.of("keySet")),
                    entry("entries", List.of("entrySet")),
                    entry("slice", List.of("subList", "substring")));

    private static final List<String> COMMON_NAMES =
            List.of(
                    "true",
                    "false",
                    "null",
                    "int",
                    "boolean",
                    "double",
                    "void",
                    "String",
                    "System",
                    "Math",
                    "Integer",
                    "List",
                    "ArrayList",
                    "Set",
                    "HashSet",
                    "Map",
                    "HashMap",
                    "Arrays");

    private static final List<String> PACKAGES =
            List.of(
                    "java.util",
                    "java.util.function",
                    "java.util.stream",
                    "javafx.scene",
                    "javafx.scene.control",
                    "javafx.scene.layout",
                    "javafx.scene.paint",
                    "javafx.scene.input",
                    "javafx.scene.text",
                    "java.nio.file",
                    "javafx.scene.shape",
                    "javafx.scene.canvas",
                    "javafx.scene.image",
                    "javafx.geometry",
                    "javafx.event",
                    "javafx.animation",
                    "javafx.application",
                    "javafx.stage",
                    "javafx.beans.property",
                    "javafx.collections",
                    "java.time",
                    "javafx.util",
                    "java.io",
                    "java.math",
                    "java.util.concurrent",
                    "java.util.concurrent.atomic",
                    "java.util.regex");

    private Explanations() {}

    /**
     * Explains a javac diagnostic that spans start to end in the cell; "" if there is nothing to
     * add.
     */
    static String ofError(
            String javacCode,
            String javacMessage,
            String cellSource,
            int start,
            int end,
            Collection<String> knownNames) {
        String code = javacCode.replace("compiler.err.", "");
        int from = Math.clamp(start, 0, cellSource.length());
        int to = Math.clamp(end, from, cellSource.length());
        if (code.startsWith("cant.resolve")) {
            return unknownName(javacMessage, cellSource, to, knownNames);
        }
        String message = withoutPackages(javacMessage).replace("\r", "").strip();
        return fromSource(code, message, cellSource, from, to)
                .or(() -> first(MESSAGES, message))
                .orElse("");
    }

    /** Explains an exception that a cell threw; "" if there is nothing to add. */
    static String ofThrown(Throwable thrown) {
        String message = withoutPackages(Objects.requireNonNullElse(thrown.getMessage(), ""));
        return switch (thrown) {
            case IndexOutOfBoundsException _ -> first(BOUNDS, message).orElse("");
            case NullPointerException _ -> first(NULLS, message).orElse("");
            case UnsupportedOperationException _
                    when message.isEmpty() || message.equals("remove") ->
                    "This collection cannot be changed, like all those from `List.of`, `Set.of` and"
                            + " `Map.of`. Change a copy, such as `new ArrayList<>(list)`.";
            case ConcurrentModificationException _ ->
                    "A collection changed while a loop was going through it. Loop over a copy, or"
                            + " use `removeIf`.";
            case InputMismatchException _ ->
                    "The input was not the kind of value that the `Scanner` was asked for. Check"
                            + " with `hasNextInt()` before `nextInt()`.";
            case NoSuchElementException _ ->
                    "The code asked for an element, and there was none left. Check with `isEmpty()`"
                            + " or `hasNext()` first.";
            case ArithmeticException _ when message.contains("by zero") ->
                    "A whole number was divided by zero. Check the value to the right of `/` or"
                            + " `%`.";
            case NumberFormatException _ ->
                    new Rule(
                                    "input string: (\".{0,80}\")",
                                    "`$1` cannot be read as this kind of number. Look for spaces,"
                                            + " letters or a decimal point.")
                            .apply(message)
                            .orElse(
                                    "This text cannot be read as a number. Print it to see what it"
                                            + " holds.");
            case ClassCastException _ ->
                    new Rule(
                                    "class (\\S+) cannot be cast to class (\\S+)",
                                    "This value has the type `$1`, so it cannot be used as `$2`."
                                            + " Check with `instanceof` first.")
                            .apply(message)
                            .orElse(
                                    "This value is not of the type that it was cast to. Check with"
                                            + " `instanceof` first.");
            case NegativeArraySizeException _ ->
                    "An array cannot have a negative length. Check the number in `new"
                            + " ...[length]`.";
            case StackOverflowError _ ->
                    "A method kept calling itself until there was no room for more calls. Check"
                            + " that it has a base case, and that every call moves closer to it.";
            case IllegalArgumentException _, IllegalStateException _ ->
                    first(THROWN, message).orElse("");
            default -> "";
        };
    }

    private static Optional<String> first(List<Rule> rules, String text) {
        return rules.stream().flatMap(rule -> rule.apply(text).stream()).findFirst();
    }

    private static String withoutPackages(String message) {
        return PACKAGE.matcher(message).replaceAll("");
    }

    /** The mistakes that only the learner's own text gives away. */
    private static Optional<String> fromSource(
            String code, String message, String source, int from, int to) {
        String marked = source.substring(from, to);
        if (SYNTAX_ERROR.matcher(code).matches()) {
            int lineStart = source.lastIndexOf('\n', from - 1) + 1;
            String line = source.substring(lineStart).lines().findFirst().orElse("");
            return SLIPS.stream()
                    .flatMap(slip -> slip.applyAt(line, from - lineStart).stream())
                    .findFirst();
        }
        if (message.endsWith("cannot be converted to boolean")) {
            return new Rule(
                            "^([\\w.\\[\\]]+) *=(?!=) *(.+)",
                            "One `=` stores a value, and two compare. Write `$1 == $2`.")
                    .apply(marked);
        }
        if (code.equals("report.access")
                && Pattern.compile("\\s*(?:[-+*/]?=(?!=)|\\+\\+|--)")
                        .matcher(source)
                        .region(to, source.length())
                        .lookingAt()) {
            return new Rule(
                            "^(\\w+) has private access in (\\S+)",
                            "`$1` cannot be changed from outside `$2`, and a record never changes."
                                    + " Make a `new $2(...)` with the value that you want.")
                    .apply(message);
        }
        if (code.equals("cant.ref.non.effectively.final.var")) {
            return Optional.of(
                    "`%s` changes, so a lambda or inner class cannot use it. Copy it to a new variable just before, and use the copy."
                            .formatted(marked));
        }
        return Optional.empty();
    }

    private static String unknownName(
            String message, String source, int end, Collection<String> knownNames) {
        Matcher symbol = SYMBOL.matcher(message);
        if (!symbol.find()) {
            return "";
        }
        String kind = symbol.group(1);
        String name = symbol.group(2);
        boolean called = kind.equals("method");
        List<String> inCell =
                NAME.matcher(NOT_CODE.matcher(source).replaceAll(" "))
                        .results()
                        .map(MatchResult::group)
                        .toList();
        List<String> names = new ArrayList<>(knownNames);
        names.addAll(inCell);
        // Inside a class javac names that class as the location, even for a name with no dot.
        Matcher owner = OWNER.matcher(message);
        if (owner.find()
                && (owner.group(1) != null
                        || source.startsWith("." + name, end - name.length() - 1))) {
            return unknownMember(name, called, owner.group(2).strip(), names);
        }
        if (FOREIGN.containsKey(name)) {
            return "Java has no `%s` of its own. Write `%s`.".formatted(name, FOREIGN.get(name));
        }
        if (called && (name.equals("len") || name.equals("length"))) {
            return "Java has no `%s(...)`. Use `list.size()`, `array.length` or `text.length()`."
                    .formatted(name);
        }
        boolean capital = Character.isUpperCase(name.charAt(0));
        Optional<String> home = capital ? packageOf(name, source) : Optional.empty();
        boolean declared =
                knownNames.contains(name)
                        || source.contains("record " + name + "(")
                        || source.contains("class " + name + " ");
        if (called && capital && (declared || home.isPresent())) {
            return "`%s` is a type, not a method. To make one, write `new %s(...)`."
                    .formatted(name, name);
        }
        if (home.isPresent()) {
            return "`%s` has not been imported. Add `import %s.%s;` at the top of the cell."
                    .formatted(name, home.get(), name);
        }
        if (kind.equals("variable")
                && Pattern.compile("(?<![.\\p{L}])" + Pattern.quote(name) + "\\(")
                        .matcher(source)
                        .find()) {
            return "`%s` is a method, so it needs brackets: `%s(...)`.".formatted(name, name);
        }
        names.addAll(COMMON_NAMES);
        String advice =
                nearest(name, names)
                        .map(near -> "Did you mean `" + near + "`?")
                        .orElse(
                                kind.equals("variable")
                                        ? "Declare it before this line, and remember that a"
                                                + " variable declared inside `{ }` ends there."
                                        : "Check the spelling, or declare it in this cell or one"
                                                + " above.");
        return "There is no %s called `%s` here. %s"
                .formatted(kind.equals("class") ? "type" : kind, name, advice);
    }

    private static String unknownMember(
            String name, boolean called, String type, List<String> names) {
        String missing =
                "`%s` has no %s `%s`. "
                        .formatted(withoutPackages(type), called ? "method" : "field", name);
        if (type.endsWith("[]")) {
            boolean size =
                    SYNONYMS.getOrDefault(name, List.of()).contains("length")
                            || distance(name, "length") <= 2;
            return missing
                    + (size
                            ? "The size of an array is `length`, with no brackets."
                            : "An array has only `length` and `[i]`; for more, use a `List`.");
        }
        Optional<Class<?>> loaded = load(type.replaceAll("<.*", ""));
        if (loaded.isEmpty()) {
            return missing
                    + nearest(name, names)
                            .map(near -> "Did you mean `" + near + "`?")
                            .orElse("Check the spelling against its declaration.");
        }
        List<Method> methods = List.of(loaded.get().getMethods());
        List<String> members =
                Stream.concat(
                                methods.stream().map(Method::getName),
                                Arrays.stream(loaded.get().getFields()).map(Field::getName))
                        .sorted()
                        .toList();
        return missing
                + Stream.concat(Stream.of(name), SYNONYMS.getOrDefault(name, List.of()).stream())
                        .filter(members::contains)
                        .findFirst()
                        .or(() -> nearest(name, members))
                        .map(member -> "Did you mean `" + member + brackets(member, methods) + "`?")
                        .orElse("Press Ctrl+Space after the dot to see what it has.");
    }

    private static String brackets(String member, List<Method> methods) {
        return methods.stream()
                .filter(method -> method.getName().equals(member))
                .map(Method::getParameterCount)
                .min(Integer::compare)
                .map(count -> count == 0 ? "()" : "(...)")
                .orElse("");
    }

    private static Optional<String> packageOf(String name, String source) {
        if (name.equals("Duration") && source.matches("(?s).*Duration\\.(millis|seconds).*")) {
            return Optional.of("javafx.util");
        }
        return PACKAGES.stream().filter(home -> load(home + "." + name).isPresent()).findFirst();
    }

    /** Loads without initialising: a JavaFX control would otherwise start the toolkit. */
    private static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, Explanations.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError _) {
            return Optional.empty();
        }
    }

    /** The likeliest name meant. A short name must be nearer, or everything would be near it. */
    private static Optional<String> nearest(String name, List<String> names) {
        int limit = name.length() < 2 ? 0 : name.length() < 6 ? 1 : 2;
        return names.stream()
                .distinct()
                .filter(
                        other ->
                                !other.equals(name)
                                        && Math.abs(other.length() - name.length()) <= limit)
                .filter(
                        other ->
                                distance(name, other) <= limit
                                        && distance(name, other) < other.length())
                .min(Comparator.comparingInt(other -> distance(name, other)));
    }

    /** How many letters must be added, dropped, changed or swapped, ignoring case. */
    private static int distance(String one, String other) {
        char[] a = one.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = other.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length][b.length];
    }
}
