package backtrack.trace;

import backtrack.syntax.SourceCondition;

import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Pairs a method's branches with the operands that they were compiled from. A branch and an operand
 * must agree in line, comparison, names and numbers, no other pairing may be possible, and the
 * jumps must have the shape of the whole condition. Otherwise the condition is not recorded.
 *
 * <p>javac's {@code -Xjcov} would give the pairs, but it crashes on some valid patterns.
 */
final class ConditionMatcher {
    /** As many as a path has bits. */
    private static final int MOST_OPERANDS = 24;

    private static final Map<String, String> JUMPS =
            Map.of(
                    "==", "EQ NE", "!=", "NE EQ", "<", "LT GE", ">=", "GE LT", ">", "GT LE", "<=",
                    "LE GT", "", "NE EQ");

    /**
     * A branch, as an operand of a condition.
     *
     * @param sides the values that it compares, or its one value if that is compared with 0 or null
     * @param names the variables, fields, methods and types that it uses
     * @param jumpsIf the operand's outcome when the branch is taken
     */
    record Branch(
            int position,
            List<StackValue> sides,
            Set<String> names,
            SourceCondition condition,
            int index,
            boolean jumpsIf) {
        SourceCondition.Part part() {
            return condition.parts().get(index);
        }

        boolean makesEveryCall() {
            return names.containsAll(part().calls());
        }
    }

    private final MethodInstructions code;

    private ConditionMatcher(MethodInstructions code) {
        this.code = code;
    }

    /** The branches of each condition that is certain, one for each of its operands. */
    static List<List<Branch>> match(
            MethodInstructions code, Function<SourceMap.Line, List<SourceCondition>> conditions) {
        ConditionMatcher matcher = new ConditionMatcher(code);
        List<List<Branch>> candidates = new ArrayList<>();
        BranchInputs.of(code)
                .forEach(
                        (position, inputs) -> {
                            SourceMap.Line line = code.lineAt(position);
                            if (line != null) {
                                candidates.add(
                                        matcher.fitting(position, inputs, conditions.apply(line)));
                            }
                        });
        List<List<Branch>> matched = new ArrayList<>();
        var begun = new IdentityHashMap<SourceCondition, List<Branch>>();
        for (Branch branch : matcher.certain(candidates)) {
            List<Branch> branches =
                    begun.computeIfAbsent(branch.condition(), _ -> new ArrayList<>());
            if (branch.index() != branches.size()) {
                branches.clear();
            }
            if (branch.index() == branches.size()) {
                branches.add(branch);
            }
            if (branches.size() == branch.condition().parts().size() && matcher.isWhole(branches)) {
                matched.add(List.copyOf(branches));
            }
        }
        return matched;
    }

    /** The operands that a branch could be, in the order in which they would be compiled. */
    private List<Branch> fitting(
            int position, List<StackValue> inputs, List<SourceCondition> conditions) {
        Opcode opcode = code.at(position).opcode();
        String name = opcode.name().replace("NONNULL", "NE").replace("NULL", "EQ");
        String jump = name.substring(name.length() - 2);
        List<StackValue> sides =
                inputs.getFirst().maker() instanceof OperatorInstruction operator
                                && operator.opcode().name().contains("CMP")
                        ? inputs.getFirst().parts()
                        : inputs;
        Set<String> names = new HashSet<>();
        sides.forEach(side -> OperandTerms.addNames(side, code, names));
        boolean plain = sides.size() == 1 && (opcode == Opcode.IFEQ || opcode == Opcode.IFNE);
        List<Branch> fitting = new ArrayList<>();
        for (SourceCondition condition : conditions) {
            for (int index = 0; index < condition.parts().size(); index++) {
                SourceCondition.Part part = condition.parts().get(index);
                String jumps = JUMPS.getOrDefault(part.comparison(), "");
                if (jumps.contains(jump)
                        && part.words().containsAll(names)
                        && (part.comparison().isEmpty() ? plain : hasItsNumbers(part, sides))
                        && (!names.isEmpty() || !isCompilersOwn(sides))) {
                    boolean jumpsIf = jumps.startsWith(jump) != part.negated();
                    fitting.add(new Branch(position, sides, names, condition, index, jumpsIf));
                }
            }
        }
        // An operand has all the words of a lambda inside it, but calls more.
        if (fitting.stream().anyMatch(Branch::makesEveryCall)) {
            fitting.removeIf(it -> !it.makesEveryCall());
        }
        fitting.sort((one, other) -> one.part().end() - other.part().end());
        return fitting;
    }

    /** As are the tests of a for-each loop, of a record pattern, and of whether to assert. */
    private boolean isCompilersOwn(List<StackValue> sides) {
        return sides.stream().anyMatch(side -> OperandTerms.isHidden(side, code))
                || sides.stream().allMatch(side -> side.maker() instanceof ConstantInstruction);
    }

    private static boolean hasItsNumbers(SourceCondition.Part part, List<StackValue> sides) {
        for (int at = 0; at < 2; at++) {
            String text = part.sides().get(at);
            Object value =
                    at >= sides.size()
                            ? (Object) 0
                            : sides.get(at).maker() instanceof ConstantInstruction constant
                                    ? constant.constantValue()
                                    : null;
            boolean literal =
                    !text.isEmpty()
                            && text.length() < 9
                            && text.chars().allMatch(it -> it >= '0' && it <= '9')
                            && (text.length() == 1 || !text.startsWith("0"));
            if (literal
                    && !(value instanceof Number it && it.intValue() == Integer.parseInt(text))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Operands that look alike are told apart by their order. A pairing is certain if taking the
     * earliest from the front and the latest from the back both give it.
     */
    private List<Branch> certain(List<List<Branch>> candidates) {
        Set<Branch> forwards = inOrder(candidates);
        Set<Branch> backwards =
                inOrder(candidates.reversed().stream().map(List::reversed).toList());
        return candidates.stream()
                .flatMap(List::stream)
                .filter(it -> forwards.contains(it) && backwards.contains(it))
                .toList();
    }

    private Set<Branch> inOrder(List<List<Branch>> candidates) {
        var claims = new IdentityHashMap<SourceCondition.Part, Branch>();
        Set<Branch> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (List<Branch> some : candidates) {
            if (code.hasFinally() && repeatsAClaim(some, claims)) {
                some.forEach(branch -> branch.condition().parts().forEach(claims::remove));
            }
            for (Branch branch : some) {
                if (claims.putIfAbsent(branch.part(), branch) == null) {
                    chosen.add(branch);
                    break;
                }
            }
        }
        return chosen;
    }

    /** A {@code finally} block is compiled several times, and its copies are alike. */
    private static boolean repeatsAClaim(
            List<Branch> some, IdentityHashMap<SourceCondition.Part, Branch> claims) {
        boolean alike = false;
        for (Branch branch : some) {
            Branch earlier = claims.get(branch.part());
            if (earlier == null) {
                return false;
            }
            alike |= earlier.names().equals(branch.names());
        }
        return alike;
    }

    /** Whether the branches lead to each other as the operands do, and nothing else leads in. */
    private boolean isWhole(List<Branch> branches) {
        Map<Integer, Integer> places = new HashMap<>();
        for (Branch branch : branches.subList(0, branches.size() - 1)) {
            places.put(branch.index() + 1, pastGotos(branch.position() + 1));
        }
        for (Branch branch : branches) {
            for (boolean outcome : new boolean[] {true, false}) {
                int place = pastGotos(destination(code, branch, outcome));
                int expected = places.computeIfAbsent(branch.part().next(outcome), _ -> place);
                if (place != expected || !branch.part().simple()) {
                    return false;
                }
            }
        }
        int first = branches.getFirst().position();
        int last = branches.getLast().position();
        for (int at = 0; first < last && at < code.size(); at++) {
            for (int target : code.targetsOf(at)) {
                if ((at < first || at > last) && target > first && target <= last) {
                    return false;
                }
            }
        }
        return branches.size() <= MOST_OPERANDS;
    }

    static int destination(MethodInstructions code, Branch branch, boolean outcome) {
        return outcome == branch.jumpsIf()
                ? code.targetsOf(branch.position()).getFirst()
                : branch.position() + 1;
    }

    private int pastGotos(int position) {
        int at = position;
        // An empty endless loop jumps to itself.
        for (int hops = 0; hops < 8 && code.isGoto(at); hops++) {
            at = code.targetsOf(at).getFirst();
        }
        return at;
    }
}
