package backtrack.trace;

import java.io.Serializable;
import java.util.List;

/**
 * A value that an operand uses, and how it was computed from its parts.
 *
 * @param name a variable's, a field's, a method's or an opcode's
 * @param number a constant's {@link PackedValue}, or which of its routine's variables it is
 * @param slot its place among a test's kept values, or {@link #DERIVED} or {@link #UNKNOWN}
 */
public record OperandTerm(Kind kind, String name, int number, int slot, List<OperandTerm> parts)
        implements Serializable {
    /** It is not recorded, because computing it again where the test ends gives the same value. */
    public static final int DERIVED = -1;

    /** It is not recorded, and may have changed by the end of the test. */
    public static final int UNKNOWN = -2;

    /** The parts of a read are what it read from, and then the index or the key. */
    public enum Kind {
        CONSTANT,
        LOCAL,
        GLOBAL,
        FIELD,
        /** Of an array or a string. */
        LENGTH,
        /** On {@code int} values. */
        ARITHMETIC,
        ELEMENT,
        /** {@code get}, {@code getOrDefault} or {@code charAt}. */
        GET,
        /** {@code contains} or {@code containsKey}. */
        CONTAINS,
        /** A method with no arguments, called on its one part. */
        ACCESSOR,
        OTHER;

        public boolean isRead() {
            return this == ELEMENT || this == GET || this == CONTAINS;
        }
    }
}
