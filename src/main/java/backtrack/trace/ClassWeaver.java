package backtrack.trace;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.FieldModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.util.regex.Pattern;

/** Puts probes into a class file: bytes in, bytes out. It needs javac's {@code -g}. */
public final class ClassWeaver {
    private static final Pattern THREADS =
            Pattern.compile(
                    "java/lang/Thread.*|java/util/concurrent/(?!atomic/|ThreadLocalRandom).*"
                            + "|java/util/Timer|parallel(Stream|Sort|SetAll|Prefix)?");
    private static final Pattern UNSEEN_WRITES =
            Pattern.compile(
                    "setAll|java/lang/reflect/Field|java/lang/invoke/VarHandle|java/nio/.*Buffer");
    private static final Pattern JSHELL_WRAPPER =
            Pattern.compile("(REPL/)?\\$JShell\\$[\\dA-Z_]+\\$?");

    private static final int LONG_METHOD = 2_000;

    private final TracedProgram tracer;
    private final ClassFile classFile;
    private final ConditionsByLine conditions = new ConditionsByLine();

    /** The hierarchy must know the classes that are woven, as well as those they use. */
    public ClassWeaver(TracedProgram tracer, ClassHierarchyResolver hierarchy) {
        this.tracer = tracer;
        classFile = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
    }

    /** Classes that are compiled together are all introduced before any is woven. */
    public void introduce(byte[] bytes) {
        ClassModel model = classFile.parse(bytes);
        tracer.statics.add(model);
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof Utf8Entry text && UNSEEN_WRITES.matcher(text).matches()) {
                tracer.writesUnseen = true;
            }
        }
    }

    public byte[] weave(byte[] bytes, SourceMap lines) {
        ClassModel model = classFile.parse(bytes);
        if (model.flags().has(AccessFlag.SYNTHETIC)) {
            return bytes;
        }
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof Utf8Entry text && THREADS.matcher(text).matches()) {
                tracer.threaded = true;
            }
        }
        model.fields().forEach(field -> declare(model, field));
        for (MethodWeaver.Detail ofLongMethods : MethodWeaver.Detail.values()) {
            try {
                return weave(model, lines, ofLongMethods);
            } catch (IllegalArgumentException _) {
                // Probes took a method past the JVM's 64 KB. Long methods get fewer, or else none.
            }
        }
        return bytes;
    }

    private byte[] weave(ClassModel model, SourceMap lines, MethodWeaver.Detail ofLongMethods) {
        MethodReferenceBridges references = new MethodReferenceBridges(model, "bridge$");
        return classFile.build(
                model.thisClass(),
                ConstantPoolBuilder.of(model),
                out -> {
                    for (var element : model) {
                        if (element instanceof MethodModel method && isHandWritten(model, method)) {
                            weave(out, model, method, lines, references, ofLongMethods);
                        } else if (element instanceof MethodModel method
                                && isDerived(method)
                                && matchesArrays(model)) {
                            out.transformMethod(
                                    method,
                                    MethodTransform.transformingCode(ClassWeaver::reportMatch));
                        } else {
                            out.with(element);
                        }
                    }
                    references.writeBridges(out, CodeTransform.ACCEPT_ALL);
                });
    }

    private void weave(
            ClassBuilder out,
            ClassModel model,
            MethodModel method,
            SourceMap lines,
            MethodReferenceBridges references,
            MethodWeaver.Detail ofLongMethods) {
        out.transformMethod(
                method,
                (builder, element) -> {
                    if (element instanceof CodeModel code) {
                        var detail =
                                code.elementList().size() > LONG_METHOD
                                        ? ofLongMethods
                                        : MethodWeaver.Detail.ALL;
                        builder.withCode(
                                new MethodWeaver(
                                        tracer,
                                        model,
                                        method,
                                        code,
                                        lines,
                                        conditions,
                                        references,
                                        detail));
                    } else {
                        builder.with(element);
                    }
                });
    }

    /** A static field has a value before any code assigns it: its constant, or its default. */
    private void declare(ClassModel model, FieldModel field) {
        String name = field.fieldName().stringValue();
        if (!field.flags().has(AccessFlag.STATIC)
                || isWrapper(model.thisClass().asInternalName())
                || model.flags().has(AccessFlag.ENUM)
                || name.startsWith("$")) {
            return;
        }
        Object constant =
                field.findAttribute(Attributes.constantValue())
                        .<Object>map(attribute -> attribute.constant().constantValue())
                        .orElse(null);
        Number number = constant instanceof Number given ? given : 0;
        Object value =
                switch (field.fieldType().stringValue()) {
                    case "Z" -> number.intValue() != 0;
                    case "C" -> (char) number.intValue();
                    case "D", "F" -> constant == null ? (Object) 0.0 : constant;
                    case "B", "S", "I", "J" -> number;
                    default -> constant;
                };
        tracer.globals.set(global(tracer, model.thisClass().asInternalName(), name), value);
    }

    /** JShell's variables go by name alone, whichever class holds them. */
    static String globalName(TracedProgram tracer, String owner, String field) {
        String declarer = tracer.statics.declarer(owner, field);
        return isWrapper(declarer) ? field : simpleName(declarer) + "." + field;
    }

    static int global(TracedProgram tracer, String owner, String field) {
        int number = tracer.symbols.intern(new Symbol.Global(globalName(tracer, owner, field)));
        tracer.globals.declare(number);
        return number;
    }

    private static boolean isWrapper(String internalName) {
        return JSHELL_WRAPPER.matcher(internalName).matches();
    }

    /** A class as the learner named it, or "" for one of JShell's wrappers. */
    static String simpleName(String internalName) {
        String name = JSHELL_WRAPPER.matcher(internalName).replaceFirst("");
        return name.substring(name.lastIndexOf('/') + 1).replace('$', '.');
    }

    /** The compiler's own methods, such as a record's accessors, would only be noise. */
    private static boolean isHandWritten(ClassModel model, MethodModel method) {
        String name = method.methodName().stringValue();
        CodeModel code = method.code().orElse(null);
        if (code == null
                || (method.flags().has(AccessFlag.SYNTHETIC) && !name.startsWith("lambda$"))) {
            return false;
        }
        if (model.flags().has(AccessFlag.ENUM)) {
            return !name.matches("values|valueOf|<clinit>|<init>");
        }
        var components = model.findAttribute(Attributes.record()).orElse(null);
        if (components == null) {
            return true;
        }
        long instructions = code.elementStream().filter(Instruction.class::isInstance).count();
        boolean accessor =
                instructions == 3
                        && components.components().stream()
                                .anyMatch(it -> it.name().equalsString(name));
        boolean canonical =
                name.equals("<init>")
                        && instructions == 3 + 3L * components.components().size()
                        && code.elementStream().filter(LineNumber.class::isInstance).count() == 1;
        return !accessor && !canonical && !isDerived(method);
    }

    private static boolean isDerived(MethodModel method) {
        return method.code().stream()
                .flatMap(CodeModel::elementStream)
                .anyMatch(
                        element ->
                                element instanceof InvokeDynamicInstruction dynamic
                                        && dynamic.bootstrapMethod()
                                                .owner()
                                                .displayName()
                                                .equals("ObjectMethods"));
    }

    /** Whether it is a record whose {@code equals} compares an array by which object it is. */
    private static boolean matchesArrays(ClassModel model) {
        return model.findAttribute(Attributes.record()).stream()
                        .flatMap(it -> it.components().stream())
                        .anyMatch(it -> it.descriptorSymbol().isArray())
                && model.methods().stream()
                        .anyMatch(it -> it.methodName().equalsString("equals") && isDerived(it));
    }

    private static void reportMatch(CodeBuilder out, CodeElement element) {
        if (element instanceof InvokeDynamicInstruction call
                && !call.name().equalsString("toString")) {
            if (call.name().equalsString("equals")) {
                out.dup2();
            } else {
                out.dup().aconst_null();
            }
            Bytecode.call(out, Probe.class, "matched", void.class, Object.class, Object.class);
        }
        out.with(element);
    }
}
