package backtrack.trace;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.util.List;

/** Instructions that several rewriters of the learner's classes write. */
public final class Bytecode {
    private Bytecode() {}

    /** Calls a static method, whose arguments are on the operand stack. */
    public static CodeBuilder call(
            CodeBuilder out, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        MethodTypeDesc type =
                MethodType.methodType(result, parameters).describeConstable().orElseThrow();
        return out.invokestatic(ClassDesc.of(owner.getName()), name, type);
    }

    /** Boxes the value on top of the operand stack, if it is a primitive. */
    public static CodeBuilder box(CodeBuilder out, ClassDesc type) {
        return type.isPrimitive()
                ? out.invokestatic(wrapper(type), "valueOf", MethodTypeDesc.of(wrapper(type), type))
                : out;
    }

    /** Moves values off the operand stack into new local variables, and gives their slots. */
    public static int[] store(CodeBuilder out, List<TypeKind> kinds) {
        int[] slots = kinds.stream().mapToInt(out::allocateLocal).toArray();
        for (int at = slots.length - 1; at >= 0; at--) {
            out.storeLocal(kinds.get(at), slots[at]);
        }
        return slots;
    }

    /** Puts back what {@link #store} took. */
    public static CodeBuilder load(CodeBuilder out, List<TypeKind> kinds, int[] slots) {
        for (int at = 0; at < slots.length; at++) {
            out.loadLocal(kinds.get(at), slots[at]);
        }
        return out;
    }

    /** Such as {@code Integer} for {@code int}. */
    public static ClassDesc wrapper(ClassDesc primitive) {
        Class<?> type = Class.forPrimitiveName(primitive.displayName());
        return ClassDesc.of(MethodType.methodType(type).wrap().returnType().getName());
    }
}
