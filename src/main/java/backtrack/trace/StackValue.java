package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.Instruction;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.util.List;

/**
 * A value on the JVM's operand stack, as the instructions that make it.
 *
 * @param position how many instructions of the method come before the one that makes it
 * @param maker null if it can come from several places, as the result of {@code ?:} does
 * @param parts the values that the maker took off the stack
 */
record StackValue(
        int position, @Nullable Instruction maker, ClassDesc type, List<StackValue> parts) {
    boolean isWide() {
        return TypeKind.from(type).slotSize() == 2;
    }

    /** The position of the first instruction that has a part in it. */
    int start() {
        return parts.isEmpty() ? position : Math.min(position, parts.getFirst().start());
    }
}
