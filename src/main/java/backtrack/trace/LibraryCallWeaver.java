package backtrack.trace;

import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Writes the code that reports a {@link LibraryCall}. */
final class LibraryCallWeaver {
    private final LibraryCall.Operation operation;

    /** The parameters after the one that may change. */
    private final List<ClassDesc> later;

    LibraryCallWeaver(String name, MethodTypeDesc type, int changed) {
        later = type.parameterList().subList(changed + 1, type.parameterCount());
        operation =
                MutatingLibraryCalls.operation(
                        name, later, changed == MutatingLibraryCalls.RECEIVER);
    }

    /** Writes a call, between two reports if it may change something. Slots from spare are free. */
    static void weave(CodeBuilder out, InvokeInstruction call, int probe, int spare) {
        String name = call.name().stringValue();
        int changed =
                MutatingLibraryCalls.changedBy(
                        call.owner().asInternalName(),
                        name,
                        call.typeSymbol(),
                        call.opcode() == Opcode.INVOKESTATIC);
        if (changed == MutatingLibraryCalls.NOTHING) {
            out.with(call);
        } else {
            new LibraryCallWeaver(name, call.typeSymbol(), changed)
                    .surround(out, call, probe, index -> spare + 2 * index);
        }
    }

    /** Lifts the later arguments off, reports them with the changed one, and puts them back. */
    private void surround(
            CodeBuilder out, InvokeInstruction call, int probe, IntUnaryOperator slots) {
        for (int index = later.size() - 1; index >= 0; index--) {
            out.storeLocal(kindOf(index), slots.applyAsInt(index));
        }
        loadClues(out.dup(), slots).aload(probe);
        Bytecode.call(
                out,
                Probe.class,
                "changing",
                void.class,
                Object.class,
                Object.class,
                int.class,
                int.class,
                int.class,
                Probe.class);
        for (int index = 0; index < later.size(); index++) {
            out.loadLocal(kindOf(index), slots.applyAsInt(index));
        }
        Bytecode.call(out.with(call).aload(probe), Probe.class, "changed", void.class, Probe.class);
    }

    /** Reports a call that a bridge has made, given which of its parameters may have changed. */
    void reportFromBridge(CodeBuilder out, int changed) {
        out.aload(out.parameterSlot(changed));
        loadClues(out, index -> out.parameterSlot(changed + 1 + index));
        Bytecode.call(
                out,
                Probe.class,
                "changed",
                void.class,
                Object.class,
                Object.class,
                int.class,
                int.class,
                int.class);
    }

    /** Loads the first object, the first two ints and the operation. */
    private CodeBuilder loadClues(CodeBuilder out, IntUnaryOperator slots) {
        int object = 0;
        while (object < later.size() && later.get(object).isPrimitive()) {
            object++;
        }
        if (object < later.size()) {
            out.aload(slots.applyAsInt(object));
        } else {
            out.aconst_null();
        }
        for (int index = 0; index < 2; index++) {
            if (index < later.size() && later.get(index).equals(CD_int)) {
                out.iload(slots.applyAsInt(index));
            } else {
                out.iconst_0();
            }
        }
        return out.loadConstant(operation.ordinal());
    }

    private TypeKind kindOf(int index) {
        return TypeKind.from(later.get(index)).asLoadable();
    }
}
