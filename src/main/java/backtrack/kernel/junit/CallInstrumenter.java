package backtrack.kernel.junit;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;

import backtrack.trace.Bytecode;

import org.jspecify.annotations.Nullable;

import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Rewrites an answer so that a {@link AnswerMistakeDetector} hears of its comparisons, its reads of
 * arrays and some of its library calls. It is public only so that rewritten code can reach it.
 */
public final class CallInstrumenter {
    /**
     * One thing that the answer did.
     *
     * @param name a library method's name, {@code ==}, {@code []}, or {@code derived} for the
     *     {@code equals} or {@code hashCode} that the compiler gave a record
     * @param operands the receiver, if there is one, and then the arguments; an {@code int} is
     *     boxed, and any other primitive is null
     */
    record Act(String name, List<@Nullable Object> operands, @Nullable Object result, int line) {
        /** Whether its name starts with one of these. */
        boolean is(String... starts) {
            return Arrays.stream(starts).anyMatch(name::startsWith);
        }

        @Nullable Object operand(int index) {
            return index < operands.size() ? operands.get(index) : null;
        }
    }

    private static final Pattern HEARD =
            Pattern.compile(
                    "(java/util/\\w+|java/lang/Iterable)\\.(<init>|add|addAll|put|putIfAbsent|merge"
                            + "|compute\\w*|get|getOrDefault|containsKey|remove\\w*|iterator"
                            + "|hasNext|stream|forEach|toArray|copyOf)"
                            + "|\\[.*\\.clone|java/lang/System\\.arraycopy"
                            + "|javafx/.*\\.(add|remove)(EventHandler|EventFilter|Listener)"
                            + "|(java/lang/Thread|java/util/concurrent/\\w+)\\.(sleep|join)");

    private static volatile @Nullable AnswerMistakeDetector listener;

    private CallInstrumenter() {}

    static void connect(@Nullable AnswerMistakeDetector detector) {
        listener = detector;
    }

    public static void hear(@Nullable Object result, String name, Object[] operands, int line) {
        AnswerMistakeDetector detector = listener;
        if (detector != null) {
            detector.hear(new Act(name, Arrays.asList(operands), result, line));
        }
    }

    static ClassTransform of(ClassModel model) {
        return (out, element) -> {
            if (element instanceof MethodModel method && method.code().isPresent()) {
                out.transformMethod(
                        method, MethodTransform.transformingCode(new Tap(model, method)));
            } else {
                out.with(element);
            }
        };
    }

    private static final class Tap implements CodeTransform {
        private final String parent;
        private final String method;
        private int line;

        Tap(ClassModel model, MethodModel method) {
            parent = model.superclass().orElseThrow().asInternalName();
            this.method = method.methodName().stringValue();
        }

        @Override
        public void accept(CodeBuilder out, CodeElement element) {
            switch (element) {
                case LineNumber number -> {
                    line = number.line();
                    out.with(element);
                }
                // An `equals` may start with `this == other`, and rightly.
                case BranchInstruction jump
                        when comparesObjects(jump) && !method.equals("equals") ->
                        before(out, element, "==", List.of(CD_Object, CD_Object));
                case ArrayLoadInstruction load when load.typeKind() == TypeKind.INT ->
                        before(out, element, "[]", List.of(CD_Object, CD_int));
                case InvokeDynamicInstruction call
                        when call.bootstrapMethod().owner().displayName().equals("ObjectMethods")
                                && !method.equals("toString") ->
                        before(out, element, "derived", call.typeSymbol().parameterList());
                case InvokeInstruction call when isHeard(call) -> after(out, call);
                default -> out.with(element);
            }
        }

        private static boolean comparesObjects(BranchInstruction jump) {
            return jump.opcode() == Opcode.IF_ACMPEQ || jump.opcode() == Opcode.IF_ACMPNE;
        }

        private boolean isHeard(InvokeInstruction call) {
            String owner = call.owner().asInternalName();
            return HEARD.matcher(owner + "." + call.name()).matches()
                    && !(call.opcode() == Opcode.INVOKESPECIAL && owner.equals(parent));
        }

        private void before(CodeBuilder out, CodeElement act, String name, List<ClassDesc> types) {
            int[] slots = keep(out, types);
            tell(out.aconst_null(), name, types, slots);
            out.with(act);
        }

        private void after(CodeBuilder out, InvokeInstruction call) {
            boolean creates = call.name().equalsString("<init>");
            List<ClassDesc> types = new ArrayList<>(call.typeSymbol().parameterList());
            if (!creates && call.opcode() != Opcode.INVOKESTATIC) {
                types.addFirst(CD_Object);
            }
            int[] slots = keep(out, types);
            out.with(call);
            if (creates || !call.typeSymbol().returnType().isPrimitive()) {
                out.dup();
            } else {
                out.aconst_null();
            }
            boolean byIndex = call.name().equalsString("remove") && types.getLast().equals(CD_int);
            tell(out, byIndex ? "removeAt" : call.name().stringValue(), types, slots);
        }

        /** Copies the top of the stack into new variables. */
        private static int[] keep(CodeBuilder out, List<ClassDesc> types) {
            List<TypeKind> kinds = types.stream().map(TypeKind::from).toList();
            int[] slots = Bytecode.store(out, kinds);
            Bytecode.load(out, kinds, slots);
            return slots;
        }

        /** The result is on top of the stack. */
        private void tell(CodeBuilder out, String name, List<ClassDesc> types, int[] slots) {
            out.loadConstant(name).loadConstant(slots.length).anewarray(CD_Object);
            for (int at = 0; at < slots.length; at++) {
                if (types.get(at).equals(CD_int)) {
                    Bytecode.box(out.dup().loadConstant(at).iload(slots[at]), CD_int).aastore();
                } else if (!types.get(at).isPrimitive()) {
                    out.dup().loadConstant(at).aload(slots[at]).aastore();
                }
            }
            out.loadConstant(line);
            Bytecode.call(
                    out,
                    CallInstrumenter.class,
                    "hear",
                    void.class,
                    Object.class,
                    String.class,
                    Object[].class,
                    int.class);
        }
    }
}
