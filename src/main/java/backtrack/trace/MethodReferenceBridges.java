package backtrack.trace;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A reference such as {@code used::add} goes from one library method straight to another, past
 * every probe. Each is given a bridge: a small method of the class that makes the call and reports
 * it.
 */
public final class MethodReferenceBridges {
    private record Bridge(
            String name,
            MethodTypeDesc type,
            DirectMethodHandleDesc target,
            Consumer<CodeBuilder> afterCall) {}

    private final ClassModel owner;
    private final String prefix;
    private final List<Bridge> bridges = new ArrayList<>();

    /** The names of the bridges start with the prefix. */
    public MethodReferenceBridges(ClassModel owner, String prefix) {
        this.owner = owner;
        this.prefix = prefix;
    }

    /** Gives it a bridge that reports to the probes, if its target can change something. */
    void copy(CodeBuilder out, InvokeDynamicInstruction dynamic) {
        if (!dynamic.bootstrapMethod().methodName().equals("metafactory")
                || !(dynamic.bootstrapArgs().get(1) instanceof DirectMethodHandleDesc target)
                || !target.owner().isClassOrInterface()
                || target.kind() == Kind.SPECIAL
                || target.kind() == Kind.INTERFACE_SPECIAL) {
            out.with(dynamic);
            return;
        }
        String descriptor = target.owner().descriptorString();
        boolean isStatic = target.kind() == Kind.STATIC || target.kind() == Kind.INTERFACE_STATIC;
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(target.lookupDescriptor());
        int changed =
                MutatingLibraryCalls.changedBy(
                        descriptor.substring(1, descriptor.length() - 1),
                        target.methodName(),
                        type,
                        isStatic);
        if (changed == MutatingLibraryCalls.NOTHING) {
            out.with(dynamic);
            return;
        }
        int parameter = isStatic ? changed : changed + 1;
        var call = new LibraryCallWeaver(target.methodName(), type, changed);
        bridge(out, dynamic, target, code -> call.reportFromBridge(code, parameter));
    }

    /**
     * Writes the reference so that it goes to a bridge, which calls its target and does one thing
     * more.
     */
    public void bridge(
            CodeBuilder out,
            InvokeDynamicInstruction dynamic,
            DirectMethodHandleDesc target,
            Consumer<CodeBuilder> afterCall) {
        // A captured receiver must have exactly the type of the bridge's first parameter.
        MethodTypeDesc type = target.invocationType();
        if (dynamic.typeSymbol().parameterCount() > 0) {
            type = type.changeParameterType(0, dynamic.typeSymbol().parameterType(0));
        }
        var bridge = new Bridge(prefix + bridges.size(), type, target, afterCall);
        bridges.add(bridge);
        ConstantDesc[] arguments = dynamic.bootstrapArgs().toArray(ConstantDesc[]::new);
        arguments[1] =
                MethodHandleDesc.ofMethod(
                        owner.flags().has(AccessFlag.INTERFACE)
                                ? Kind.INTERFACE_STATIC
                                : Kind.STATIC,
                        owner.thisClass().asSymbol(),
                        bridge.name(),
                        type);
        out.invokedynamic(
                DynamicCallSiteDesc.of(
                        dynamic.bootstrapMethod(),
                        dynamic.name().stringValue(),
                        dynamic.typeSymbol(),
                        arguments));
    }

    /** Adds the bridges to their class, with their code put through the transform. */
    public void writeBridges(ClassBuilder out, CodeTransform transform) {
        int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
        for (Bridge bridge : bridges) {
            out.withMethodBody(
                    bridge.name(),
                    bridge.type(),
                    flags,
                    code -> code.transforming(transform, plain -> write(plain, bridge)));
        }
    }

    private static void write(CodeBuilder out, Bridge bridge) {
        DirectMethodHandleDesc target = bridge.target();
        if (target.kind() == Kind.CONSTRUCTOR) {
            out.new_(target.owner()).dup();
        }
        for (int index = 0; index < bridge.type().parameterCount(); index++) {
            TypeKind kind = TypeKind.from(bridge.type().parameterType(index)).asLoadable();
            out.loadLocal(kind, out.parameterSlot(index));
        }
        Opcode opcode =
                switch (target.kind()) {
                    case STATIC, INTERFACE_STATIC -> Opcode.INVOKESTATIC;
                    case INTERFACE_VIRTUAL -> Opcode.INVOKEINTERFACE;
                    case VIRTUAL -> Opcode.INVOKEVIRTUAL;
                    default -> Opcode.INVOKESPECIAL;
                };
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(target.lookupDescriptor());
        out.invoke(opcode, target.owner(), target.methodName(), type, target.isOwnerInterface());
        bridge.afterCall().accept(out);
        out.return_(TypeKind.from(bridge.type().returnType()).asLoadable());
    }
}
