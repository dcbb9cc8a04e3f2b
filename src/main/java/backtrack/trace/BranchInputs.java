package backtrack.trace;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.NopInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Follows a method's operand stack, to learn how the values that each branch tests are made. */
final class BranchInputs {
    private final MethodInstructions code;
    private final Map<Integer, List<StackValue>> inputs = new LinkedHashMap<>();
    private final Map<Integer, List<StackValue>> arriving = new HashMap<>();
    private List<StackValue> stack = new ArrayList<>();
    private List<StackValue> stored = List.of();
    private int position;

    private BranchInputs(MethodInstructions code) {
        this.code = code;
    }

    /** The one or two values that each conditional branch takes, by its position, in order. */
    static Map<Integer, List<StackValue>> of(MethodInstructions code) {
        BranchInputs walk = new BranchInputs(code);
        for (; walk.position < code.size(); walk.position++) {
            walk.step();
        }
        return walk.inputs;
    }

    private void step() {
        if (position > 0 && code.fallsThrough(position - 1)) {
            arriving.merge(position, stack, (a, b) -> merged(a, b, position));
        }
        // Only an exception handler, or the first instruction, has no way in from above.
        stack = Objects.requireNonNullElseGet(arriving.remove(position), ArrayList::new);
        run(code.at(position));
        for (int target : code.targetsOf(position)) {
            if (target > position) {
                arriving.merge(target, new ArrayList<>(stack), (a, b) -> merged(a, b, target));
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static List<StackValue> merged(List<StackValue> one, List<StackValue> other, int at) {
        for (int depth = 0; depth < Math.min(one.size(), other.size()); depth++) {
            if (one.get(depth) != other.get(depth)) {
                one.set(depth, new StackValue(at, null, one.get(depth).type(), List.of()));
            }
        }
        return one;
    }

    private void run(Instruction instruction) {
        switch (instruction) {
            case LoadInstruction it ->
                    push(code.typeLoadedAt(position, it), reloads(it) ? stored : List.of());
            case StoreInstruction _ -> stored = take(1);
            case ConstantInstruction it -> make(0, it.typeKind().upperBound());
            case ArrayLoadInstruction it -> {
                List<StackValue> parts = take(2);
                ClassDesc array = parts.getFirst().type();
                push(array.isArray() ? array.componentType() : it.typeKind().upperBound(), parts);
            }
            case ArrayStoreInstruction _ -> take(3);
            case FieldInstruction it -> {
                switch (it.opcode()) {
                    case GETSTATIC -> make(0, it.typeSymbol());
                    case GETFIELD -> make(1, it.typeSymbol());
                    default -> take(it.opcode() == Opcode.PUTFIELD ? 2 : 1);
                }
            }
            case InvokeInstruction it -> call(it);
            case InvokeDynamicInstruction it ->
                    make(it.typeSymbol().parameterCount(), it.typeSymbol().returnType());
            case OperatorInstruction it -> operate(it);
            case ConvertInstruction it -> make(1, it.toType().upperBound());
            case TypeCheckInstruction it ->
                    make(1, it.opcode() == Opcode.CHECKCAST ? it.type().asSymbol() : CD_boolean);
            case NewObjectInstruction _ -> make(0, CD_Object);
            case NewPrimitiveArrayInstruction it -> make(1, it.typeKind().upperBound().arrayType());
            case NewReferenceArrayInstruction it ->
                    make(1, it.componentType().asSymbol().arrayType());
            case NewMultiArrayInstruction it -> make(it.dimensions(), it.arrayType().asSymbol());
            case StackInstruction it -> shuffle(it.opcode());
            case BranchInstruction it -> {
                if (code.fallsThrough(position)) {
                    inputs.put(position, take(it.opcode().name().startsWith("IF_") ? 2 : 1));
                }
            }
            case IncrementInstruction _, NopInstruction _ -> {}
            default -> take(1);
        }
    }

    /** What a pattern is matched against goes through a variable of the compiler's own. */
    private boolean reloads(LoadInstruction load) {
        return position > 0
                && code.at(position - 1) instanceof StoreInstruction store
                && store.slot() == load.slot()
                && code.locals.heldAt(position, load.slot()) < 0;
    }

    private void call(InvokeInstruction call) {
        int receivers = call.opcode() == Opcode.INVOKESTATIC ? 0 : 1;
        int count = receivers + call.typeSymbol().parameterCount();
        if (!call.name().equalsString("<init>")) {
            make(count, call.typeSymbol().returnType());
            return;
        }
        List<StackValue> parts = take(count);
        if (parts.getFirst().maker() instanceof NewObjectInstruction && !stack.isEmpty()) {
            // The copy that is left is an object only from here on.
            stack.removeLast();
            push(CD_Object, parts);
        }
    }

    private void operate(OperatorInstruction operator) {
        String name = operator.opcode().name();
        List<StackValue> parts = take(name.endsWith("NEG") || name.equals("ARRAYLENGTH") ? 1 : 2);
        if (name.contains("CMP") || operator.typeKind() == TypeKind.REFERENCE) {
            push(CD_int, parts);
        } else if (parts.stream().anyMatch(it -> it.type().equals(CD_boolean))) {
            push(CD_boolean, parts);
        } else {
            push(operator.typeKind().upperBound(), parts);
        }
    }

    private void shuffle(Opcode opcode) {
        List<StackValue> top = takeWords(opcode.name().matches("(DUP|POP)2.*") ? 2 : 1);
        List<StackValue> under =
                switch (opcode) {
                    case DUP_X1, DUP2_X1, SWAP -> takeWords(1);
                    case DUP_X2, DUP2_X2 -> takeWords(2);
                    default -> List.of();
                };
        if (opcode != Opcode.POP && opcode != Opcode.POP2) {
            stack.addAll(top);
            stack.addAll(under);
            stack.addAll(opcode == Opcode.SWAP ? List.of() : top);
        }
    }

    private List<StackValue> takeWords(int words) {
        return take(!stack.isEmpty() && stack.getLast().isWide() ? 1 : words);
    }

    private void make(int parts, ClassDesc type) {
        push(type, take(parts));
    }

    private void push(ClassDesc type, List<StackValue> parts) {
        if (!type.equals(CD_void)) {
            stack.add(new StackValue(position, code.at(position), type, parts));
        }
    }

    /** A handler's exception is on no stack that is known here, so a value may be missing. */
    private List<StackValue> take(int count) {
        StackValue[] taken = new StackValue[count];
        for (int at = count - 1; at >= 0; at--) {
            taken[at] =
                    stack.isEmpty()
                            ? new StackValue(position, null, CD_Object, List.of())
                            : stack.removeLast();
        }
        return List.of(taken);
    }
}
