package backtrack.run.memory;

import static backtrack.run.memory.SourceMethods.NAME;
import static backtrack.run.memory.SourceMethods.NAME_STARTS;

import backtrack.run.memory.IndexUse.Term;
import backtrack.run.memory.SourceMethods.Method;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds which variables one method uses as indexes, by what its code does with them. A variable
 * counts if it is a subscript, if it is handed to a method that uses it as one, if an index is half
 * way between it and another, or if an index starts from it or loops as far as it.
 */
final class IndexUseFinder {
    private static final String VARIABLE = "(?:this\\.)?" + NAME;
    private static final String STARTS = NAME_STARTS + "(?<!\\.)";

    /** Its groups are a name, a sign and a number. */
    private static final String TERM =
            "\\s*+(?:\\+\\+|--)?(" + VARIABLE + ")(?:\\+\\+|--|\\s*+([+-])\\s*+(\\d{1,4}+))?\\s*+";

    private static final Pattern ROOT = Pattern.compile(STARTS + VARIABLE);
    private static final Pattern FIELD = Pattern.compile("\\.(" + NAME + ")(?!\\s*+\\()");
    private static final List<Pattern> SUBSCRIPTS =
            List.of(
                    Pattern.compile("\\s*+\\[" + TERM + "]"),
                    Pattern.compile("\\.(?:get|charAt)\\(" + TERM + "\\)"),
                    Pattern.compile("\\.(?:set|add)\\(" + TERM + ","));
    private static final Pattern CONSTANT =
            Pattern.compile("(?:\\[|\\.get\\()\\s*+(\\d{1,6}+)\\s*+[])]");
    private static final Pattern DECLARATION =
            Pattern.compile(
                    "(?:%1$s(?!(?:return|else|case|new|yield|throw|assert|do)\\b)%2$s\\s++|]\\s*+"
                                    .formatted(NAME_STARTS, NAME)
                            + "|>\\s*+(?=%s\\s*+(?::|=(?!=))))(%1$s)\\s*+(?=[;:,)]|=(?!=))"
                                    .formatted(NAME));
    private static final Pattern LOOP_START =
            Pattern.compile("\\bfor\\s*+\\(\\s*+(" + NAME + ")\\s*+=");
    private static final Pattern ASSIGNMENT =
            Pattern.compile(STARTS + "(" + VARIABLE + ")\\s*+=(?!=)([^;,]*+)");
    private static final String HALVED = "\\)(?:/2|>>>?1)";
    private static final Pattern MIDDLE =
            Pattern.compile(
                    "\\((%1$s)\\+(%1$s)(?:[+-]1)?%2$s|(%1$s)\\+\\(?\\((%1$s)-\\3(?:[+-]1)?%2$s\\)?"
                            .formatted(VARIABLE, HALVED));
    private static final Pattern STEP =
            Pattern.compile(
                    "(?:\\+\\+|--)(%1$s)|%2$s(%1$s)\\s*+(?:\\+\\+|--|[-+*/]=)"
                            .formatted(VARIABLE, STARTS));
    private static final Pattern WHOLE_TERM = Pattern.compile(TERM);
    private static final Pattern LOOP_TEST =
            Pattern.compile("\\b(?:while\\s*+\\(|for\\s*+\\([^;{}]*+;)([^;{]*+)");
    private static final Pattern COMPARISON =
            Pattern.compile("(?:^|&&|\\|\\|)" + TERM + "[<>]=?" + TERM + "(?=$|&&|\\|\\||\\))");
    private static final Pattern CALL =
            Pattern.compile(
                    NAME_STARTS + "(" + NAME + ")\\s*+\\(((?:[^(){};]|\\([^(){};]*+\\))*+)\\)");

    private final SourceMethods source;
    private final Method method;
    private final Map<String, List<Integer>> declarations = new HashMap<>();
    private final Set<IndexUse> uses = new LinkedHashSet<>();
    private final Set<String> stepped = new HashSet<>();
    private final List<MatchResult> calls;

    IndexUseFinder(SourceMethods source, Method method) {
        this.source = source;
        this.method = method;
        // A loop that starts an old variable afresh gives it a new purpose, as a declaration would.
        for (MatchResult found :
                Stream.concat(all(DECLARATION).stream(), all(LOOP_START).stream()).toList()) {
            declarations
                    .computeIfAbsent(found.group(1), _ -> new ArrayList<>())
                    .add(found.start(1));
        }
        all(ROOT).forEach(this::readSubscripts);
        all(STEP).forEach(it -> stepped.add(it.group(1) == null ? it.group(2) : it.group(1)));
        calls = all(CALL);
        readBounds();
    }

    private List<MatchResult> all(Pattern pattern) {
        return pattern.matcher(method.code()).results().toList();
    }

    private void readSubscripts(MatchResult root) {
        List<Term> path = new ArrayList<>(List.of(Term.named(root.group())));
        Matcher next = FIELD.matcher(method.code());
        for (int at = root.end(); ; at = next.end()) {
            next.region(at, method.code().length());
            if (next.usePattern(FIELD).lookingAt()) {
                path.add(Term.named(next.group(1)));
            } else if (next.usePattern(CONSTANT).lookingAt()) {
                path.add(new Term("", Integer.parseInt(next.group(1)), true));
            } else if (SUBSCRIPTS.stream().anyMatch(it -> next.usePattern(it).lookingAt())) {
                int offset =
                        next.group(2) == null ? 0 : Integer.parseInt(next.group(2) + next.group(3));
                Term index = new Term(next.group(1), offset, true);
                add(path, index, false, root.start());
                path.add(index);
            } else {
                return;
            }
        }
    }

    /** A name may be declared again later, for another purpose, and the use ends there. */
    private void add(List<Term> array, Term index, boolean limit, int at) {
        int first = 0;
        int end = Integer.MAX_VALUE;
        for (String name : List.of(array.getFirst().name(), index.name())) {
            for (int declared : declarations.getOrDefault(name, List.of())) {
                if (declared <= at) {
                    first = Math.max(first, source.line(method, declared));
                } else {
                    end = Math.min(end, source.line(method, declared));
                }
            }
        }
        int last = Math.max(source.line(method, at), end - 1);
        uses.add(new IndexUse(List.copyOf(array), index, limit, first, last));
    }

    private void readBounds() {
        for (MatchResult assignment : all(ASSIGNMENT)) {
            String index = assignment.group(1);
            Matcher middle = MIDDLE.matcher(assignment.group(2).replaceAll("\\s", ""));
            Matcher start = WHOLE_TERM.matcher(assignment.group(2));
            if (middle.matches()) {
                int group = middle.group(1) == null ? 3 : 1;
                bound(index, middle.group(group), false, assignment.start());
                bound(index, middle.group(group + 1), false, assignment.start());
            } else if (start.matches()) {
                bound(index, start.group(1), true, assignment.start());
            }
        }
        for (MatchResult loop : all(LOOP_TEST)) {
            for (MatchResult test : COMPARISON.matcher(loop.group(1)).results().toList()) {
                if (!isCounter(test.group(4), loop)) {
                    bound(test.group(1), test.group(4), true, loop.end());
                }
                if (!isCounter(test.group(1), loop)) {
                    bound(test.group(4), test.group(1), true, loop.end());
                }
            }
        }
    }

    /** A loop's own counter limits nothing: in {@code c < row}, only {@code row} can be a limit. */
    private boolean isCounter(String name, MatchResult loop) {
        String start = method.code().substring(loop.start(), loop.start(1));
        return start.contains("=")
                ? ASSIGNMENT.matcher(start).results().anyMatch(it -> it.group(1).equals(name))
                : stepped.contains(name);
    }

    private void bound(String index, String bound, boolean limit, int at) {
        int line = source.line(method, at);
        for (IndexUse use : List.copyOf(uses)) {
            if (use.index().name().equals(index)
                    && use.index().offset() == 0
                    && !use.limit()
                    && use.holdsAt(line)) {
                add(use.array(), new Term(bound, 0, true), limit, at);
            }
        }
    }

    /** Takes in what a method that this one may call does with its arguments. */
    void readCallsOf(IndexUseFinder callee) {
        List<String> parameters = callee.method.parameters();
        int known = uses.size();
        for (MatchResult call : calls) {
            if (call.start() == 0 || !call.group(1).equals(callee.method.name())) {
                continue;
            }
            List<String> arguments = List.of(call.group(2).split(",", -1));
            if (arguments.size() != parameters.size()) {
                continue;
            }
            for (IndexUse use : List.copyOf(callee.uses)) {
                int index = parameters.indexOf(use.index().name());
                if (index >= 0 && use.array().size() == 1 && use.index().offset() == 0) {
                    readArguments(callee, use, arguments, index, call.start());
                }
            }
        }
        if (uses.size() > known) {
            readBounds();
        }
    }

    private void readArguments(
            IndexUseFinder callee, IndexUse use, List<String> arguments, int index, int at) {
        String name = use.array().getFirst().name();
        int array = callee.method.parameters().indexOf(name);
        String passed = array < 0 ? name : arguments.get(array).strip();
        boolean shared =
                !callee.declares(name)
                        && !declares(name)
                        && callee.method.owner().equals(method.owner());
        Matcher term = WHOLE_TERM.matcher(arguments.get(index));
        if ((array >= 0 || shared) && ROOT.matcher(passed).matches() && term.matches()) {
            // In sort(a, p + 1, hi), p is no index itself, but it marks where a range ends.
            boolean limit = use.limit() || term.group(2) != null;
            add(List.of(Term.named(passed)), new Term(term.group(1), 0, true), limit, at);
        }
    }

    private boolean declares(String name) {
        return declarations.containsKey(name) || method.parameters().contains(name);
    }

    Method method() {
        return method;
    }

    Set<String> namesCalled() {
        return Set.copyOf(calls.stream().map(it -> it.group(1)).toList());
    }

    List<IndexUse> uses() {
        return List.copyOf(uses);
    }

    /** The uses that name only fields, as {@code items[size]} does. They outlast the call. */
    List<IndexUse> usesOfFields() {
        return uses.stream()
                .filter(it -> !method.name().isEmpty() && it.array().size() == 1 && !it.limit())
                .filter(it -> !declares(it.array().getFirst().name()))
                .filter(it -> !declares(it.index().name()))
                .toList();
    }
}
