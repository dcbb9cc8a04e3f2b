package backtrack.kernel.worker;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import backtrack.kernel.compile.ClassFileMentions;
import backtrack.kernel.effects.UnrepeatableCall;
import backtrack.trace.Bytecode;
import backtrack.trace.MethodReferenceBridges;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Sends each {@link UnrepeatableCall} in one of the learner's classes by way of {@link
 * UnrepeatableCallHooks}.
 */
final class UnrepeatableCallRewriter {
    private static final ClassDesc HOOKS = ClassDesc.of(UnrepeatableCallHooks.class.getName());
    private static final ClassDesc RANDOM = ClassDesc.of(Random.class.getName());

    /** A member of a library's class, as an {@link UnrepeatableCall} names it. */
    private record Match(UnrepeatableCall kind, String call) {}

    private final ClassModel model;
    private final Map<String, Match> matches = new HashMap<>();
    private final MethodReferenceBridges references;

    private UnrepeatableCallRewriter(ClassModel model, UnaryOperator<String> libraryClass) {
        this.model = model;
        references = new MethodReferenceBridges(model, "outside$");
        for (MemberRefEntry member : ClassFileMentions.members(model)) {
            String name = member.name().stringValue();
            String owner = member.owner().asInternalName();
            String rest = name + member.type().stringValue();
            String call = (name.equals(INIT_NAME) ? owner : libraryClass.apply(owner)) + "." + rest;
            if (call.matches("(?!java/lang/Object)(java\\w*|com/sun|backtrack)/.*\\(.*")) {
                String key = member.owner().asSymbol().descriptorString() + rest;
                UnrepeatableCall.of(call)
                        .ifPresent(kind -> matches.put(key, new Match(kind, call)));
            }
        }
    }

    /** The function gives the library's class that a class is, or else the one that it extends. */
    static byte[] rewrite(
            byte[] bytes, ClassHierarchyResolver hierarchy, UnaryOperator<String> libraryClass) {
        ClassFile file = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
        var rewriter = new UnrepeatableCallRewriter(file.parse(bytes), libraryClass);
        return rewriter.matches.isEmpty()
                ? bytes
                : file.transformClass(
                        rewriter.model,
                        ClassTransform.transformingMethodBodies(rewriter::rewrite)
                                .andThen(ClassTransform.endHandler(rewriter::writeBridges)));
    }

    private void rewrite(CodeBuilder out, CodeElement element) {
        switch (element) {
            case InvokeInstruction call -> rewriteCall(out, call);
            case InvokeDynamicInstruction dynamic -> bridge(out, dynamic);
            default -> out.with(element);
        }
    }

    private void rewriteCall(CodeBuilder out, InvokeInstruction call) {
        ClassDesc owner = call.owner().asSymbol();
        Match match = matches.get(owner.descriptorString() + call.name() + call.type());
        if (match == null) {
            out.with(call);
            return;
        }
        switch (match.kind()) {
            case FILE_CHANGE -> changeOrStandIn(out, call, match.call());
            case OPEN_FILE, PROCESS, CONNECTION, ADDRESS, REFLECTION ->
                    askFirst(out, call, match.call());
            case NEW_PRINT_STREAM -> hook(out, "makesPrintStream", CD_void).with(call);
            case PRINT -> hook(out, "prints", CD_void).with(call);
            case USE_STREAM -> hook(out, "usesStream", CD_void).with(call);
            case READ_FILE -> hook(out, "readsFile", CD_void).with(call);
            case NEW_GENERATOR ->
                    hook(out, "random", RANDOM)
                            .invokevirtual(RANDOM, "nextLong", MethodTypeDesc.of(CD_long))
                            .invokespecial(owner, INIT_NAME, MethodTypeDesc.of(CD_void, CD_long));
            case DEFAULT_GENERATOR -> hook(out, "newGenerator", call.typeSymbol().returnType());
            case SHUFFLE ->
                    hook(out, "random", RANDOM)
                            .invokestatic(
                                    owner, "shuffle", MethodTypeDesc.of(CD_void, CD_List, RANDOM));
            case MATH_RANDOM ->
                    hook(out, "random", RANDOM)
                            .invokevirtual(RANDOM, "nextDouble", MethodTypeDesc.of(CD_double));
            case NEW_DATE -> {
                Bytecode.call(out, System.class, "currentTimeMillis", long.class);
                keepReading(out, match.call(), CD_long);
                out.invokespecial(owner, INIT_NAME, MethodTypeDesc.of(CD_void, CD_long));
            }
            case READING ->
                    keepReading(out.with(call), match.call(), call.typeSymbol().returnType());
        }
    }

    /** Calls a hook with what is on the stack and the calling class. */
    private CodeBuilder hook(CodeBuilder out, String name, ClassDesc result, ClassDesc... given) {
        MethodTypeDesc type =
                MethodTypeDesc.of(result, given).insertParameterTypes(given.length, CD_Class);
        return out.ldc(model.thisClass()).invokestatic(HOOKS, name, type);
    }

    private void keepReading(CodeBuilder out, String call, ClassDesc type) {
        box(out, type);
        hook(out.ldc(call), "reading", CD_Object, CD_Object, CD_String);
        unbox(out, type);
    }

    private void askFirst(CodeBuilder out, InvokeInstruction call, String name) {
        List<TypeKind> kinds = operands(call);
        int[] slots = Bytecode.store(out, kinds);
        out.loadConstant(slots.length).anewarray(CD_Object);
        for (int at = 0; at < slots.length; at++) {
            if (kinds.get(at) == TypeKind.REFERENCE) {
                out.dup().loadConstant(at).aload(slots[at]).aastore();
            }
        }
        hook(out.ldc(name), "opens", CD_void, CD_Object.arrayType(), CD_String);
        Bytecode.load(out, kinds, slots).with(call);
    }

    private void changeOrStandIn(CodeBuilder out, InvokeInstruction call, String name) {
        ClassDesc result = call.typeSymbol().returnType();
        List<TypeKind> kinds = operands(call);
        int[] slots = Bytecode.store(out, kinds);
        hook(out.ldc(name).ldc(boxed(result)), "changes", CD_Object, CD_String, CD_Class);
        out.dup()
                .ifThenElse(
                        Opcode.IFNULL,
                        live -> {
                            Bytecode.load(live.pop(), kinds, slots).with(call);
                            box(live, result);
                            hook(live.dup().ldc(name), "changed", CD_void, CD_Object, CD_String);
                        },
                        _ -> {});
        unbox(out, result);
    }

    /** A constructor's object stays on the stack, as it cannot be handed to anything yet. */
    private static List<TypeKind> operands(InvokeInstruction call) {
        List<TypeKind> kinds = new ArrayList<>();
        if (call.opcode() != Opcode.INVOKESTATIC && !call.name().equalsString(INIT_NAME)) {
            kinds.add(TypeKind.REFERENCE);
        }
        call.typeSymbol().parameterList().forEach(it -> kinds.add(TypeKind.from(it).asLoadable()));
        return kinds;
    }

    /** A void method is taken to return the empty String. */
    private static ClassDesc boxed(ClassDesc type) {
        return type.equals(CD_void)
                ? CD_String
                : type.isPrimitive() ? Bytecode.wrapper(type) : type;
    }

    private static void box(CodeBuilder out, ClassDesc type) {
        if (type.equals(CD_void)) {
            out.ldc("");
        } else {
            Bytecode.box(out, type);
        }
    }

    private static void unbox(CodeBuilder out, ClassDesc type) {
        out.checkcast(boxed(type));
        if (type.equals(CD_void)) {
            out.pop();
        } else if (type.isPrimitive()) {
            out.invokevirtual(boxed(type), type.displayName() + "Value", MethodTypeDesc.of(type));
        }
    }

    private void bridge(CodeBuilder out, InvokeDynamicInstruction dynamic) {
        if (dynamic.bootstrapMethod().methodName().endsWith("etafactory")
                && dynamic.bootstrapArgs().get(1) instanceof DirectMethodHandleDesc target
                && matches.containsKey(
                        target.owner().descriptorString()
                                + target.methodName()
                                + target.lookupDescriptor())) {
            references.bridge(out, dynamic, target, _ -> {});
        } else {
            out.with(dynamic);
        }
    }

    private void writeBridges(ClassBuilder out) {
        references.writeBridges(out, this::rewrite);
    }
}
