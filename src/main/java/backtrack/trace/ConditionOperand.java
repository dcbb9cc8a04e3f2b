package backtrack.trace;

import backtrack.syntax.SourceCondition;

import java.io.Serializable;
import java.util.List;

/**
 * A part of a condition with no {@code &&} or {@code ||} in it: one branch of the bytecode.
 *
 * @param start where it starts in its source's text, with any {@code !} that is its alone
 * @param negated whether that {@code !} makes it the opposite of its comparison or its term
 * @param ifTrue the operand that comes next if it is true, as in {@link SourceCondition.Part}
 * @param comparison such as {@code <=}, or "" if it compares nothing
 * @param sides the two values that it compares, or else its one boolean value
 * @param sideTexts those as the source spells them
 */
public record ConditionOperand(
        int start,
        int end,
        boolean negated,
        int ifTrue,
        int ifFalse,
        String comparison,
        List<OperandTerm> sides,
        List<String> sideTexts)
        implements Serializable {
    /** The whole condition is true. */
    public static final int TRUE = SourceCondition.TRUE;

    static ConditionOperand of(SourceCondition.Part part, List<OperandTerm> sides) {
        return new ConditionOperand(
                part.start(),
                part.end(),
                part.negated(),
                part.ifTrue(),
                part.ifFalse(),
                part.comparison(),
                sides,
                part.sides());
    }

    /** Whether it is a method's result, and no element or comparison. */
    public boolean isCall() {
        OperandTerm.Kind kind = sides.getFirst().kind();
        return comparison.isEmpty()
                && sideTexts.getFirst().endsWith(")")
                && (kind == OperandTerm.Kind.OTHER || kind == OperandTerm.Kind.ACCESSOR);
    }

    public int next(boolean outcome) {
        return outcome ? ifTrue : ifFalse;
    }
}
