package backtrack.search.endings;

import backtrack.run.TermEvaluator;
import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.RunCheck;
import backtrack.trace.ConditionOperand;
import backtrack.trace.OperandTerm;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordedTest;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The stack overflowed: a call repeats itself, or jumps over its base case, or has none. */
public final class EndlessRecursion implements RunCheck {
    private static final int LONGEST_CYCLE = 200;
    private static final int MOST_STEPS = 100_000;

    /** The two sides of an {@code ==} or {@code !=}, as one call compared them. */
    private record Comparison(
            int calledAt, int line, String text, String name, int value, int goal) {}

    private final RunEnd end;

    public EndlessRecursion(RunEnd end) {
        this.end = end;
    }

    @Override
    public Optional<Finding> conclude() {
        if (end.kind() != RunEnd.Kind.OVERFLOWED && end.kind() != RunEnd.Kind.STOPPED_DEEP) {
            return Optional.empty();
        }
        // The innermost few may be a helper's.
        List<RecordedCall> whole = end.cursor().stack();
        List<RecordedCall> stack = whole.subList(0, whole.size() - 20);
        List<RecordedCall> chain =
                stack.stream()
                        .filter(it -> it.routineNumber() == stack.getLast().routineNumber())
                        .toList();
        return end.report(
                repeated(chain).or(() -> jumped(chain)).orElseGet(() -> bottomless(chain)));
    }

    private Optional<Clue> repeated(List<RecordedCall> chain) {
        List<Integer> deepest = arguments(chain.getLast());
        if (chain.subList(Math.max(0, chain.size() - LONGEST_CYCLE), chain.size() - 1).stream()
                .noneMatch(it -> arguments(it).equals(deepest))) {
            return Optional.empty();
        }
        Set<List<Integer>> seen = new HashSet<>();
        return chain.stream()
                .filter(call -> !seen.add(arguments(call)))
                .findFirst()
                .map(
                        call ->
                                new Clue(
                                        Name.NO_PROGRESS,
                                        call.calledAt(),
                                        say ->
                                                "The call at %s is %s again, while that same call is still waiting. The calls repeat until %s. What should change from one call to the next?"
                                                        .formatted(
                                                                say.line(),
                                                                say.caller(),
                                                                lastly())));
    }

    private String lastly() {
        return end.kind() == RunEnd.Kind.OVERFLOWED ? "the stack overflows" : "the run is stopped";
    }

    private static List<Integer> arguments(RecordedCall call) {
        return IntStream.range(0, call.routine().parameters()).mapToObj(call::value).toList();
    }

    /** A test for one exact value, which the calls pass without ever having. */
    private Optional<Clue> jumped(List<RecordedCall> chain) {
        Set<Integer> calls = chain.stream().map(RecordedCall::calledAt).collect(Collectors.toSet());
        Map<String, List<Comparison>> tests = new LinkedHashMap<>();
        RecordingCursor cursor = end.recording().replay();
        cursor.seek(chain.getFirst().calledAt());
        int last = cursor.step() + MOST_STEPS;
        Consumer<RecordedTest> note =
                test -> {
                    Symbol.Condition asked = test.condition();
                    if (calls.contains(cursor.innermost().calledAt())
                            && !cursor.symbols()
                                    .source(asked.source())
                                    .hides(asked.start(), asked.end())) {
                        comparisons(test, cursor)
                                .forEach(
                                        it ->
                                                tests.computeIfAbsent(
                                                                it.text(), _ -> new ArrayList<>())
                                                        .add(it));
                    }
                };
        boolean more = true;
        while (more && cursor.step() < last) {
            more = cursor.next(note);
        }
        return tests.values().stream().flatMap(made -> jump(made).stream()).findFirst();
    }

    private static List<Comparison> comparisons(RecordedTest test, RecordingCursor cursor) {
        List<Comparison> made = new ArrayList<>();
        TermEvaluator terms = new TermEvaluator(test, cursor);
        List<ConditionOperand> operands = test.condition().operands();
        for (int at = 0; at >= 0; at = operands.get(at).next(test.wasTrue(at))) {
            ConditionOperand operand = operands.get(at);
            int moving = operand.sides().getFirst().kind() == OperandTerm.Kind.CONSTANT ? 1 : 0;
            if (operand.comparison().matches("[=!]=") && operand.sides().size() == 2) {
                int value = terms.valueOf(operand.sides().get(moving));
                int goal = terms.valueOf(operand.sides().get(1 - moving));
                if (PackedValue.isInteger(value) && PackedValue.isInteger(goal)) {
                    made.add(
                            new Comparison(
                                    cursor.innermost().calledAt(),
                                    test.condition().line(),
                                    String.join(
                                            " " + operand.comparison() + " ", operand.sideTexts()),
                                    operand.sideTexts().get(moving),
                                    PackedValue.content(value),
                                    PackedValue.content(goal)));
                }
            }
        }
        return made;
    }

    private Optional<Clue> jump(List<Comparison> made) {
        Comparison first = made.getFirst();
        int way = Integer.signum(made.getLast().value() - first.value());
        for (int at = 1; at < made.size(); at++) {
            Comparison it = made.get(at);
            if (it.goal() != first.goal()
                    || it.value() == it.goal()
                    || (it.value() - made.get(at - 1).value()) * (long) way < 0) {
                return Optional.empty();
            }
        }
        int past =
                (int)
                        made.stream()
                                .takeWhile(it -> Integer.signum(it.value() - it.goal()) != way)
                                .count();
        if (way == 0 || past == made.size() || first.value() == first.goal()) {
            return Optional.empty();
        }
        // The first call is not the recursion's own, and may have been made by a test.
        Comparison it =
                made.stream()
                        .skip(past)
                        .filter(later -> later.value() != first.value())
                        .findFirst()
                        .orElseThrow();
        String how =
                past == 0
                        ? "goes from %s to %s, away from %s"
                                .formatted(first.value(), it.value(), it.goal())
                        : "goes from %s to %s, and jumps over %s"
                                .formatted(made.get(past - 1).value(), it.value(), it.goal());
        return Optional.of(
                new Clue(
                        Name.MISSING_BASE_CASE,
                        it.calledAt(),
                        say ->
                                "With the call at %s, `%s` %s. So the base case at line %s, which tests `%s`, never stops the calls, and they go on until %s. Should it stop the values beyond that too?"
                                        .formatted(
                                                say.line(),
                                                it.name(),
                                                how,
                                                it.line(),
                                                it.text(),
                                                lastly())));
    }

    private Clue bottomless(List<RecordedCall> chain) {
        return new Clue(
                Name.MISSING_BASE_CASE,
                chain.get(Math.min(1, chain.size() - 1)).calledAt(),
                say ->
                        "From %s on, the call at %s always makes another, until %s. When should it stop?"
                                .formatted(say.theCaller(), say.line(), lastly()));
    }
}
