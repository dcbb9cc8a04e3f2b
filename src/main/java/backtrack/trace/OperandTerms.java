package backtrack.trace;

import static java.lang.constant.ConstantDescs.CD_int;

import backtrack.trace.OperandTerm.Kind;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Makes the {@link OperandTerm}s of one condition, and decides which of their values must be kept
 * in the recording. A value is derived instead only if nothing that runs between its instruction
 * and the condition's last branch can change what it was made from.
 */
final class OperandTerms {
    private static final int DEEPEST = 8;
    private static final int MOST_KEPT = 255;
    private static final Set<String> HARMLESS =
            Set.of(
                    "java/lang/String",
                    "java/lang/Math",
                    "java/lang/Character",
                    "java/lang/Boolean",
                    "java/lang/Integer",
                    "java/lang/Long",
                    "java/lang/Double");

    /** The values to keep, in the order of their slots. */
    final List<StackValue> kept = new ArrayList<>();

    private final TracedProgram tracer;
    private final MethodInstructions code;
    private final int end;

    OperandTerms(TracedProgram tracer, MethodInstructions code, int lastBranch) {
        this.tracer = tracer;
        this.code = code;
        end = lastBranch;
    }

    /** A boolean's own value is the operand's outcome, so only a comparison's are wanted. */
    List<OperandTerm> of(ConditionMatcher.Branch branch) {
        List<OperandTerm> sides = new ArrayList<>();
        boolean compares = !branch.part().comparison().isEmpty();
        for (StackValue side : branch.sides()) {
            boolean constant = unwrapped(side).maker() instanceof ConstantInstruction;
            sides.add(term(side, compares && !constant, compares ? 1 : 0));
        }
        if (compares && sides.size() == 1) {
            int nothing =
                    branch.sides().getFirst().type().isPrimitive()
                            ? PackedValue.ofInteger(0)
                            : PackedValue.NULL;
            sides.add(new OperandTerm(Kind.CONSTANT, "", nothing, OperandTerm.DERIVED, List.of()));
        }
        return List.copyOf(sides);
    }

    /** At depth 0 is an operand that compares nothing, such as {@code word.equals(other)}. */
    private OperandTerm term(StackValue wrapped, boolean wanted, int depth) {
        StackValue value = unwrapped(wrapped);
        Kind kind = depth < DEEPEST ? kindOf(value) : Kind.OTHER;
        boolean libraryTest =
                depth == 0
                        && value.maker() instanceof InvokeInstruction call
                        && call.owner().asInternalName().startsWith("java/lang/");
        List<OperandTerm> parts = new ArrayList<>();
        for (int at = 0; depth < DEEPEST && at < value.parts().size(); at++) {
            StackValue part = value.parts().get(at);
            boolean shown =
                    kind.isRead()
                            ? at < 2
                            : libraryTest && !nameOf(unwrapped(part), code).isEmpty();
            parts.add(term(part, shown, depth + 1));
        }
        int number = numberOf(value);
        boolean derived =
                parts.stream().allMatch(it -> it.slot() != OperandTerm.UNKNOWN)
                        && isDerivable(value, kind, number);
        int slot =
                derived
                        ? OperandTerm.DERIVED
                        : wanted || (kind.isRead() && depth > 0)
                                ? keep(value)
                                : OperandTerm.UNKNOWN;
        return new OperandTerm(kind, labelOf(value, kind), number, slot, List.copyOf(parts));
    }

    private int keep(StackValue value) {
        for (int slot = 0; slot < kept.size(); slot++) {
            if (kept.get(slot).position() == value.position()) {
                return value.maker() == null ? OperandTerm.UNKNOWN : slot;
            }
        }
        if (value.maker() == null || kept.size() == MOST_KEPT) {
            return OperandTerm.UNKNOWN;
        }
        kept.add(value);
        return kept.size() - 1;
    }

    private boolean isDerivable(StackValue value, Kind kind, int number) {
        return switch (kind) {
            case CONSTANT -> number != PackedValue.NONE;
            case LOCAL -> value.maker() instanceof LoadInstruction load && !isAssigned(load, value);
            case LENGTH, ARITHMETIC -> true;
            case GET -> isCallOf(value, "java/lang/String");
            case GLOBAL, FIELD, ELEMENT ->
                    !tracer.threaded && !tracer.writesUnseen && changesNothing(value.position());
            case CONTAINS, ACCESSOR, OTHER -> false;
        };
    }

    private boolean isAssigned(LoadInstruction load, StackValue value) {
        for (int at = value.position(); at < end; at++) {
            if ((code.at(at) instanceof StoreInstruction store && store.slot() == load.slot())
                    || (code.at(at) instanceof IncrementInstruction it
                            && it.slot() == load.slot())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the code from a position to the last branch assigns nothing and runs no other. */
    boolean changesNothing(int from) {
        for (int at = from; at < end; at++) {
            Instruction instruction = code.at(at);
            boolean changes =
                    switch (instruction.opcode().kind()) {
                        case STORE, INCREMENT, ARRAY_STORE, INVOKE_DYNAMIC, MONITOR -> true;
                        case FIELD_ACCESS -> instruction.opcode().name().startsWith("PUT");
                        default -> instruction instanceof InvokeInstruction it && !isHarmless(it);
                    };
            if (changes) {
                return false;
            }
        }
        return true;
    }

    /** One that is given an object may call the program's {@code toString}, or fill an array. */
    private static boolean isHarmless(InvokeInstruction call) {
        return HARMLESS.contains(call.owner().asInternalName())
                && (call.name().equalsString("equals")
                        || call.typeSymbol().parameterList().stream()
                                .allMatch(
                                        it ->
                                                it.isPrimitive()
                                                        || it.displayName().equals("String")));
    }

    private Kind kindOf(StackValue value) {
        return switch (value.maker()) {
            case ConstantInstruction _ -> Kind.CONSTANT;
            case LoadInstruction _ -> numberOf(value) < 0 ? Kind.OTHER : Kind.LOCAL;
            case FieldInstruction _ -> value.parts().isEmpty() ? Kind.GLOBAL : Kind.FIELD;
            case ArrayLoadInstruction _ -> Kind.ELEMENT;
            case OperatorInstruction it when it.opcode() == Opcode.ARRAYLENGTH -> Kind.LENGTH;
            case OperatorInstruction _ when value.type().equals(CD_int) -> Kind.ARITHMETIC;
            case InvokeInstruction call -> kindOf(call, value);
            case null, default -> Kind.OTHER;
        };
    }

    private static Kind kindOf(InvokeInstruction call, StackValue value) {
        String owner = call.owner().asInternalName();
        String name = call.name().stringValue();
        int parts = value.parts().size();
        if (call.opcode() == Opcode.INVOKESTATIC) {
            boolean simple = name.equals("abs") || name.equals("min") || name.equals("max");
            return simple && owner.equals("java/lang/Math") && value.type().equals(CD_int)
                    ? Kind.ARITHMETIC
                    : Kind.OTHER;
        }
        boolean library = parts >= 2 && owner.startsWith("java/util/");
        return switch (name) {
            case "get", "getOrDefault" ->
                    library ? Kind.GET : parts == 1 ? Kind.ACCESSOR : Kind.OTHER;
            case "contains", "containsKey" -> library ? Kind.CONTAINS : Kind.OTHER;
            case "charAt" -> owner.startsWith("java/lang/") ? Kind.GET : Kind.OTHER;
            case "length" -> owner.equals("java/lang/String") ? Kind.LENGTH : Kind.ACCESSOR;
            case "<init>" -> Kind.OTHER;
            default -> parts == 1 ? Kind.ACCESSOR : Kind.OTHER;
        };
    }

    private static boolean isCallOf(StackValue value, String owner) {
        return value.maker() instanceof InvokeInstruction call
                && call.owner().name().equalsString(owner);
    }

    private int numberOf(StackValue value) {
        if (value.maker() instanceof LoadInstruction load) {
            return code.locals.heldAt(value.position(), load.slot());
        }
        return value.maker() instanceof ConstantInstruction constant
                        && constant.constantValue() instanceof Integer number
                        && PackedValue.fits(number)
                ? PackedValue.ofInteger(number)
                : PackedValue.NONE;
    }

    private String labelOf(StackValue value, Kind kind) {
        return switch (value.maker()) {
            case FieldInstruction field when kind == Kind.GLOBAL ->
                    ClassWeaver.globalName(
                            tracer, field.owner().asInternalName(), field.name().stringValue());
            case OperatorInstruction it -> kind == Kind.LENGTH ? "length" : it.opcode().name();
            case InvokeInstruction _ when kind == Kind.LENGTH -> "length()";
            case null, default -> nameOf(value, code);
        };
    }

    private static String nameOf(StackValue value, MethodInstructions code) {
        return switch (value.maker()) {
            case LoadInstruction load -> {
                int variable = code.locals.heldAt(value.position(), load.slot());
                yield variable < 0 ? "" : code.locals.variables().get(variable).name();
            }
            case FieldInstruction field -> field.name().stringValue();
            case InvokeInstruction call -> call.name().stringValue();
            case null, default -> "";
        };
    }

    /** Adds the names in a value that its source must have too. */
    static void addNames(StackValue wrapped, MethodInstructions code, Set<String> names) {
        StackValue value = unwrapped(wrapped);
        if (isHook(value) || value.parts().stream().anyMatch(OperandTerms::isHook)) {
            return;
        }
        if (value.maker() instanceof TypeCheckInstruction) {
            names.add("instanceof");
        }
        String name = nameOf(value, code).replace("val$", "");
        boolean added =
                value.maker() instanceof InvokeInstruction
                        && (name.equals("<init>")
                                || name.equals("valueOf")
                                || name.endsWith("Value"));
        if (!added && !name.isEmpty() && !name.equals("this") && !name.contains("$")) {
            names.add(name);
        }
        value.parts().forEach(part -> addNames(part, code, names));
    }

    /**
     * The kit rewrites calls such as {@code Math.random()} in a cell, so that it can replay them.
     */
    private static boolean isHook(StackValue value) {
        return value.maker() instanceof InvokeInstruction call
                && call.owner().asInternalName().endsWith("/UnrepeatableCallHooks");
    }

    /** Whether a value is a variable that the compiler made. */
    static boolean isHidden(StackValue value, MethodInstructions code) {
        String name = nameOf(value, code);
        return value.maker() instanceof LoadInstruction
                ? name.isEmpty()
                : name.equals("$assertionsDisabled");
    }

    /** Without the casts, boxing and widening that leave its value as it is. */
    private static StackValue unwrapped(StackValue value) {
        Instruction maker = value.maker();
        if (maker == null || value.parts().size() != 1) {
            return value;
        }
        StackValue part = value.parts().getFirst();
        boolean same =
                switch (maker.opcode()) {
                    case CHECKCAST, I2L, I2D, F2D -> true;
                    default ->
                            maker instanceof InvokeInstruction call && isBoxing(call, value, part);
                };
        return same ? unwrapped(part) : value;
    }

    /** A constant is left boxed, since only its box tells a character from a number. */
    private static boolean isBoxing(InvokeInstruction call, StackValue value, StackValue part) {
        boolean boxes = call.name().equalsString("valueOf");
        ClassDesc primitive = boxes ? part.type() : value.type();
        return primitive.isPrimitive()
                && Bytecode.wrapper(primitive).equals(call.owner().asSymbol())
                && (boxes
                        ? part.maker() != null && !(part.maker() instanceof ConstantInstruction)
                        : call.name().stringValue().endsWith("Value"));
    }
}
