package backtrack.kernel.diagnostics;

import static java.util.Map.entry;

import backtrack.platform.OperatingSystem;
import backtrack.platform.SpellingSuggestion;
import backtrack.syntax.JavaLexer;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses what was meant by a name that javac cannot find. */
final class UnknownNameAdvice {
    private static final Pattern SYMBOL = Pattern.compile("symbol: +(\\w+) ([^\\s(<]+)");
    private static final Pattern OWNER =
            Pattern.compile("location: +(?:variable (\\S+) of type|class|interface) +(\\S.*)");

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

    private static final List<String> MATH_METHODS =
            List.of("abs", "sqrt", "min", "max", "pow", "floor", "ceil", "round");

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

    private UnknownNameAdvice() {}

    static String explain(String message, String source, int end, Collection<String> knownNames) {
        Matcher symbol = SYMBOL.matcher(message);
        if (!symbol.find()) {
            return "";
        }
        String kind = symbol.group(1);
        String name = symbol.group(2);
        boolean called = kind.equals("method");
        String code = JavaLexer.code(source);
        List<String> inCell = JavaLexer.words(source);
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
        Optional<String> home = capital ? packageOf(name, code) : Optional.empty();
        boolean declared =
                knownNames.contains(name)
                        || code.contains("record " + name + "(")
                        || code.contains("class " + name + " ");
        if (called && capital && (declared || home.isPresent())) {
            return "`%s` is a type, not a method. To make one, write `new %s(...)`."
                    .formatted(name, name);
        }
        if (home.isPresent()) {
            return "`%s` has not been imported. Add `import %s.%s;` at the top."
                    .formatted(name, home.get(), name);
        }
        if (kind.equals("variable")
                && Pattern.compile("(?<![.\\p{L}])" + Pattern.quote(name) + "\\(")
                        .matcher(code)
                        .find()) {
            return "`%s` is a method, so it needs brackets: `%s(...)`.".formatted(name, name);
        }
        if (kind.equals("method") && MATH_METHODS.contains(name)) {
            return "There is no method called `%s` here. For the one in `Math`, write `Math.%s(...)`."
                    .formatted(name, name);
        }
        names.addAll(COMMON_NAMES);
        String advice =
                nearest(name, names)
                        .map(near -> "Did you mean `" + near + "`?")
                        .orElse(
                                kind.equals("variable")
                                        ? "Declare it before this line, and remember that a"
                                                + " variable declared inside `{ }` ends there."
                                        : "Check the spelling, or declare it first.");
        return "There is no %s called `%s` here. %s"
                .formatted(kind.equals("class") ? "type" : kind, name, advice);
    }

    private static String unknownMember(
            String name, boolean called, String type, List<String> names) {
        String missing =
                "`%s` has no %s `%s`. "
                        .formatted(
                                AdvicePattern.withoutPackages(type),
                                called ? "method" : "field",
                                name);
        if (type.endsWith("[]")) {
            boolean size =
                    SYNONYMS.getOrDefault(name, List.of()).contains("length")
                            || SpellingSuggestion.distance(name, "length") <= 2;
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
                        .orElse(
                                "Press "
                                        + (OperatingSystem.CURRENT == OperatingSystem.MAC
                                                ? "Cmd+I"
                                                : "Ctrl+Space")
                                        + " after the dot to see what it has.");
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
            return Optional.of(
                    Class.forName(name, false, UnknownNameAdvice.class.getClassLoader()));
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
                                SpellingSuggestion.distance(name, other) <= limit
                                        && SpellingSuggestion.distance(name, other)
                                                < other.length())
                .min(Comparator.comparingInt(other -> SpellingSuggestion.distance(name, other)));
    }
}
