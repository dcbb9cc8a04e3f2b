package backtrack.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import backtrack.run.Decision.Outcome;
import backtrack.trace.RecordingCursor;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Random conditions, in every place where one can stand, against evaluating them plainly. */
class RandomConditionsTest {
    private static final String PRELUDE =
            """
            import java.util.*;
            int[] a = {2, 0, 1};
            int[][] grid = {{0, 1, 2}, {2, 2, 0}, {1, 0, 0}};
            List<Integer> list = List.of(1, 2, 0);
            Set<Integer> set = Set.of(0, 2);
            int n;
            int turn(int at) { return a[at] = (a[at] + 1) % 3; }
            int down(int k) { return k > 0 && down(k - 1) >= 0 ? k : 0; }
            void use(boolean b) {}
            """;
    private static final List<String> PLACES =
            List.of(
                    "if (#) n++;",
                    "if (#) {\nn++;\n} else {\nn--;\n}",
                    "if (#)\nreturn true;",
                    "while (#) {\nbreak;\n}",
                    "for (int k = 0; #; ) {\nbreak;\n}",
                    "int k = 0;\ndo {\nif (k++ == 1) break;\n} while (#);",
                    "n = # ? 1 : 2;",
                    "boolean b = #;",
                    "use(#);",
                    "{\nif (true) return #;\n}",
                    "try {\nn++;\n} finally {\nif (#) n++;\n}");

    /** A number in the program, which says what the decision should as it is evaluated. */
    private record Side(String text, IntSupplier value) {}

    private sealed interface Node {}

    private record Leaf(String text, BooleanSupplier value) implements Node {}

    private record Not(Node inner) implements Node {}

    private record Pair(Node left, boolean or, Node right) implements Node {}

    private record Seen(String text, Outcome outcome, boolean decided, List<String> values) {}

    private final Random random = new Random(Long.getLong("seed", 13));
    private final int[] a = {2, 0, 1};
    private final int[][] grid = {{0, 1, 2}, {2, 2, 0}, {1, 0, 0}};
    private final List<String> said = new ArrayList<>();
    private int i;
    private int j;

    @Test
    void everyOperandHasTheOutcomeAndTheValuesThatPlainEvaluationGivesIt() {
        StringBuilder source = new StringBuilder(PRELUDE);
        StringBuilder main = new StringBuilder("void main() {\n");
        List<Integer> starts = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int number = 0; number < 220; number++) {
            // A lone call or variable is branched on only where it is tested.
            Node node = number % PLACES.size() < 7 ? node(random.nextInt(4)) : pair(3);
            String[] place = PLACES.get(number % PLACES.size()).split("#", -1);
            source.append("boolean t" + number + "(int i, int j) {\n" + place[0]);
            starts.add(source.length());
            source.append(text(node, false));
            starts.add(source.length());
            source.append(place[1] + "\nreturn false;\n}\n");
            for (int call = 0; call < 5; call++) {
                i = random.nextInt(3);
                j = random.nextInt(3);
                main.append("t" + number + "(" + i + ", " + j + ");\n");
                List<Seen> seen = new ArrayList<>();
                expected.add(number + " " + evaluate(node, seen) + " " + seen);
            }
        }
        List<String> recorded = new ArrayList<>();
        try (var run = TracedTestProgram.compile(source + "" + main + "}").run()) {
            RecordingCursor cursor = run.recording().replay();
            while (Decisions.next(cursor, it -> note(it, starts, recorded))) {}
        }
        for (int at = 0; at < expected.size(); at++) {
            assertEquals(expected.get(at), recorded.get(at));
        }
        assertEquals(expected.size(), recorded.size());
    }

    private static void note(Decision decision, List<Integer> starts, List<String> recorded) {
        long passed = starts.stream().filter(it -> it <= decision.start()).count();
        if (passed % 2 == 1) {
            List<Seen> seen =
                    decision.operands().stream()
                            .map(it -> new Seen(it.text(), it.outcome(), it.decided(), it.values()))
                            .toList();
            recorded.add(passed / 2 + " " + decision.outcome() + " " + seen);
        }
    }

    private boolean evaluate(Node node, List<Seen> seen) {
        return switch (node) {
            case Leaf leaf -> {
                said.clear();
                boolean value = leaf.value().getAsBoolean();
                Outcome outcome = value ? Outcome.TRUE : Outcome.FALSE;
                seen.add(new Seen(leaf.text(), outcome, true, said.stream().distinct().toList()));
                yield value;
            }
            case Not not -> !evaluate(not.inner(), seen);
            case Pair pair -> {
                int from = seen.size();
                if (evaluate(pair.left(), seen) == pair.or()) {
                    leaves(pair.right())
                            .forEach(
                                    it ->
                                            seen.add(
                                                    new Seen(
                                                            it,
                                                            Outcome.SKIPPED,
                                                            false,
                                                            List.of())));
                    yield pair.or();
                }
                List<Seen> left = List.copyOf(seen.subList(from, seen.size()));
                boolean value = evaluate(pair.right(), seen);
                for (int at = 0; value == pair.or() && at < left.size(); at++) {
                    Seen it = left.get(at);
                    seen.set(from + at, new Seen(it.text(), it.outcome(), false, it.values()));
                }
                yield value;
            }
        };
    }

    private static Stream<String> leaves(Node node) {
        return switch (node) {
            case Leaf leaf -> Stream.of(leaf.text());
            case Not not -> leaves(not.inner());
            case Pair pair -> Stream.concat(leaves(pair.left()), leaves(pair.right()));
        };
    }

    private String text(Node node, boolean insideAnd) {
        return switch (node) {
            case Leaf leaf -> leaf.text();
            case Not not -> "!(" + text(not.inner(), false) + ")";
            case Pair(Node left, boolean or, Node right) -> {
                String gap = random.nextInt(5) == 0 ? "\n    " : " ";
                String both = text(left, !or) + gap + (or ? "|| " : "&& ") + text(right, !or);
                yield (or && insideAnd) || random.nextInt(6) == 0 ? "(" + both + ")" : both;
            }
        };
    }

    private Node node(int depth) {
        return depth == 0 ? leaf() : random.nextInt(5) == 0 ? new Not(pair(depth)) : pair(depth);
    }

    private Node pair(int depth) {
        return new Pair(
                node(random.nextInt(depth)), random.nextBoolean(), node(random.nextInt(depth)));
    }

    private Leaf leaf() {
        Leaf leaf =
                random.nextInt(8) == 0 ? new Leaf("set.contains(j)", this::inSet) : comparison();
        return random.nextInt(6) == 0
                ? new Leaf("!(" + leaf.text() + ")", () -> !leaf.value().getAsBoolean())
                : leaf;
    }

    private boolean inSet() {
        said.add("set " + (j == 1 ? "does not contain " : "contains ") + j);
        return j != 1;
    }

    private Leaf comparison() {
        Side left = side();
        int constant = random.nextInt(3);
        Side right = random.nextBoolean() ? side() : new Side("" + constant, () -> constant);
        String operator = List.of("==", "!=", "<", "<=", ">", ">=").get(random.nextInt(6));
        return new Leaf(
                left.text() + " " + operator + " " + right.text(),
                () -> {
                    int x = left.value().getAsInt();
                    int y = right.value().getAsInt();
                    return switch (operator) {
                        case "==" -> x == y;
                        case "!=" -> x != y;
                        case "<" -> x < y;
                        case "<=" -> x <= y;
                        case ">" -> x > y;
                        default -> x >= y;
                    };
                });
    }

    private Side side() {
        return switch (random.nextInt(10)) {
            case 0 -> new Side("i", () -> say("i", i));
            case 1 -> new Side("i - j", () -> say("i - j", i - j));
            case 2, 3 -> new Side("a[i]", () -> say("a[" + i + "]", a[i]));
            case 4 ->
                    new Side("a[(j + 1) % 3]", () -> say("a[" + (j + 1) % 3 + "]", a[(j + 1) % 3]));
            case 5 -> new Side("grid[i][j]", () -> say("grid[" + i + "][" + j + "]", grid[i][j]));
            case 6 -> new Side("list.get(j)", () -> say("list.get(" + j + ")", (j + 1) % 3));
            case 7 -> new Side("turn(i)", () -> say("turn(i)", turn()));
            case 8 -> new Side("down(j)", () -> say("down(j)", j));
            default -> new Side("(i = 2 - i)", () -> say("(i = 2 - i)", mirror()));
        };
    }

    private int turn() {
        a[i] = (a[i] + 1) % 3;
        return a[i];
    }

    private int mirror() {
        i = 2 - i;
        return i;
    }

    private int say(String name, int value) {
        said.add(name + " is " + value);
        return value;
    }
}
