package backtrack.trace;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DirectMethodHandleDesc.Kind;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;

/**
 * A reference such as {@code used::add} goes from one library method straight to another, past
 * every probe. Each is given a bridge: a small method of the class that makes the call and reports
 * it.
 */
final class MethodReferences {
    private record Bridge(
            String name, MethodTypeDesc type, DirectMethodHandleDesc target, int changed) {}

    private final ClassModel owner;
    private final List<Bridge> bridges = new ArrayList<>();

    MethodReferences(ClassModel owner) {
        this.owner = owner;
    }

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
        boolean isStatic = isStatic(target);
        int changed =
                LibraryCalls.changedBy(
                        descriptor.substring(1, descriptor.length() - 1),
                        target.methodName(),
                        MethodTypeDesc.ofDescriptor(target.lookupDescriptor()),
                        isStatic);
        if (changed == LibraryCalls.NOTHING) {
            out.with(dynamic);
            return;
        }
        // A captured receiver must have exactly the type of the bridge's first parameter.
        MethodTypeDesc type = target.invocationType();
        if (dynamic.typeSymbol().parameterCount() > 0) {
            type = type.changeParameterType(0, dynamic.typeSymbol().parameterType(0));
        }
        var bridge =
                new Bridge(
                        "bridge$" + bridges.size(), type, target, isStatic ? changed : changed + 1);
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

    private static boolean isStatic(DirectMethodHandleDesc target) {
        return target.kind() == Kind.STATIC || target.kind() == Kind.INTERFACE_STATIC;
    }

    void writeBridges(ClassBuilder out) {
        int flags = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC;
        for (Bridge bridge : bridges) {
            out.withMethodBody(bridge.name(), bridge.type(), flags, code -> write(code, bridge));
        }
    }

    private static void write(CodeBuilder out, Bridge bridge) {
        for (int index = 0; index < bridge.type().parameterCount(); index++) {
            TypeKind kind = TypeKind.from(bridge.type().parameterType(index)).asLoadable();
            out.loadLocal(kind, out.parameterSlot(index));
        }
        DirectMethodHandleDesc target = bridge.target();
        MethodTypeDesc type = MethodTypeDesc.ofDescriptor(target.lookupDescriptor());
        if (isStatic(target)) {
            out.invokestatic(target.owner(), target.methodName(), type, target.isOwnerInterface());
        } else if (target.isOwnerInterface()) {
            out.invokeinterface(target.owner(), target.methodName(), type);
        } else {
            out.invokevirtual(target.owner(), target.methodName(), type);
        }
        out.aload(out.parameterSlot(bridge.changed()))
                .invokestatic(
                        ClassDesc.of(Probe.class.getName()),
                        "touched",
                        MethodTypeDesc.of(CD_void, CD_Object));
        out.return_(TypeKind.from(bridge.type().returnType()).asLoadable());
    }
}
