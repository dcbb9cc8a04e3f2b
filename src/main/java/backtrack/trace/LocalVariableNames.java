package backtrack.trace;

import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LocalVariable;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A method's named variables. The JVM has only slots, which javac reuses, so which variable a slot
 * is depends on the position: the number of instructions before it.
 */
final class LocalVariableNames {
    record Variable(String name, int slot, ClassDesc type) {}

    private record Range(int variable, int start, int end) {}

    private final List<Variable> variables = new ArrayList<>();
    private final List<Range> ranges = new ArrayList<>();
    private final Map<Label, Integer> positions = new HashMap<>();

    LocalVariableNames(List<CodeElement> code, Predicate<String> hidden) {
        int position = 0;
        List<LocalVariable> table = new ArrayList<>();
        for (CodeElement element : code) {
            if (element instanceof Instruction) {
                position++;
            } else if (element instanceof LabelTarget target) {
                positions.put(target.label(), position);
            } else if (element instanceof LocalVariable entry
                    && !hidden.test(entry.name().stringValue())) {
                table.add(entry);
            }
        }
        table.sort(
                Comparator.comparingInt((LocalVariable entry) -> positionOf(entry.startScope()))
                        .thenComparingInt(LocalVariable::slot));
        for (LocalVariable entry : table) {
            var variable =
                    new Variable(entry.name().stringValue(), entry.slot(), entry.typeSymbol());
            if (!variables.contains(variable)) {
                variables.add(variable);
            }
            ranges.add(
                    new Range(
                            variables.indexOf(variable),
                            positionOf(entry.startScope()),
                            positionOf(entry.endScope())));
        }
    }

    int positionOf(Label label) {
        return positions.getOrDefault(label, Integer.MAX_VALUE);
    }

    List<Variable> variables() {
        return variables;
    }

    /** How many variables, from the first, are parameters or {@code this}. */
    int parameters() {
        return (int) ranges.stream().filter(range -> range.start() == 0).count();
    }

    /** The variable that the instruction at a position assigns, or -1 for one of javac's own. */
    int assignedAt(int position, int slot) {
        for (Range range : ranges) {
            // A variable's range starts just after its first assignment.
            if (variables.get(range.variable()).slot() == slot
                    && range.start() <= position + 1
                    && position < range.end()) {
                return range.variable();
            }
        }
        return -1;
    }

    /** The variable that is in a slot at a position, or -1 for one of javac's own. */
    int heldAt(int position, int slot) {
        for (Range range : ranges) {
            if (variables.get(range.variable()).slot() == slot
                    && range.start() <= position
                    && position < range.end()) {
                return range.variable();
            }
        }
        return -1;
    }

    long scopeAt(int position) {
        long scope = 0;
        for (Range range : ranges) {
            if (range.variable() < 64 && range.start() <= position && position < range.end()) {
                scope |= 1L << range.variable();
            }
        }
        return scope;
    }
}
