package backtrack.kernel.junit;

import backtrack.kernel.compile.ClassFileMentions;
import backtrack.trace.Bytecode;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.NameAndTypeEntry;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps an answer from forging its own verdict. It shares a JVM with the tests, so it may use only
 * parts of the JDK that give no way into other code. A call of {@link RunawayGuard#refuse} goes
 * before each use of anything else, so code that no test runs costs nothing. Files and the network
 * are the sandbox's business.
 */
final class ForbiddenCalls {
    private static final Pattern ALLOWED =
            Pattern.compile(
                    "\\[.*|java/(lang|util|io|net)/[^/]+|java/(math|text|time|nio)/.*|javafx/.*"
                        + "|java/util/(concurrent|function|logging|random|regex|stream|zip)/.*"
                        + "|java/lang/(runtime|ref|constant|annotation)/.*|java/lang/reflect/Array\\..*"
                        + "|java/lang/management/(ManagementFactory\\.get(Thread|Memory)MXBean|Thread|Memory).*"
                        + "|java/awt/(geom/\\w+|Point|Color|Dimension|Rectangle|Polygon)[.$].*"
                        + "|java/security/(SecureRandom|MessageDigest)\\..*|java/beans/PropertyChange.*");

    private static final Pattern EXCEPTED =
            Pattern.compile(
                    "java/lang/Class\\.(?!get((Simple|Type|Canonical|Package)?Name|ComponentType|EnumConstants|Superclass)$"
                        + "|desiredAssertionStatus|is|cast|toString|equals|hashCode).*"
                        + "|java/lang/(ClassLoader|Module|Process).*"
                        + "|java/lang/(System|Runtime)\\.(load|exec).*"
                        + "|java/util/(ServiceLoader|ResourceBundle).*|java/net/URLClassLoader.*"
                        + "|java/io/(FileDescriptor|ObjectInput).*"
                        + "|javafx/(beans/property/adapter/|scene/control/cell/\\w*PropertyValueFactory).*"
                        + "|javafx/beans/binding/Bindings\\.select.*"
                        + "|.*\\.(resolveConstantDesc|inheritedChannel|get(Default)?UncaughtExceptionHandler)");

    /** A lesson's task may use what any cell is meant to. */
    private static final Pattern IN_A_TASK =
            Pattern.compile(
                    "backtrack/(api|puzzle)/[^/]+|org/junit/jupiter/api/(Assertions\\.|function/).*|org/opentest4j/.*");

    private final boolean task;
    private final Map<String, ClassModel> own = new HashMap<>();

    /** A class in a package, or with the name of one of the tests', might load as another's. */
    ForbiddenCalls(Map<String, byte[]> answer, Set<String> tests, boolean task) {
        this.task = task;
        answer.forEach(
                (name, bytes) -> {
                    if (!name.contains(".") && !tests.contains(name)) {
                        own.put(name, ClassFile.of().parse(bytes));
                    }
                });
    }

    /** Give it a class as javac wrote it. */
    byte[] screen(ClassFile files, byte[] bytes) {
        ClassModel model = files.parse(bytes);
        return ClassFileMentions.members(model).stream().allMatch(this::isAllowed)
                ? bytes
                : files.transformClass(model, ClassTransform.transformingMethodBodies(this::weave));
    }

    private void weave(CodeBuilder out, CodeElement element) {
        for (MemberRefEntry member : uses(element).filter(it -> !isAllowed(it)).toList()) {
            String name = ClassFileMentions.nameOf(member);
            out.loadConstant(name.replace('/', '.').replace(".<init>", ""));
            Bytecode.call(out, RunawayGuard.class, "refuse", void.class, String.class);
        }
        out.with(element);
    }

    private static Stream<MemberRefEntry> uses(CodeElement element) {
        return switch (element) {
            case InvokeInstruction call -> Stream.of(call.method());
            case FieldInstruction access -> Stream.of(access.field());
            case InvokeDynamicInstruction site ->
                    site.invokedynamic().bootstrap().arguments().stream()
                            .filter(MethodHandleEntry.class::isInstance)
                            .map(it -> ((MethodHandleEntry) it).reference());
            default -> Stream.of();
        };
    }

    private boolean isAllowed(MemberRefEntry member) {
        return isAllowed(member.owner().asInternalName(), member.nameAndType());
    }

    /** A member that the answer's class only inherits is judged as its parents'. */
    private boolean isAllowed(String owner, NameAndTypeEntry member) {
        ClassModel model = own.get(owner);
        if (model == null) {
            String name = owner + "." + member.name();
            return (ALLOWED.matcher(name).matches() && !EXCEPTED.matcher(name).matches())
                    || (task && IN_A_TASK.matcher(name).matches());
        }
        String wanted = member.name() + " " + member.type();
        return Stream.concat(
                                model.methods().stream()
                                        .map(it -> it.methodName() + " " + it.methodType()),
                                model.fields().stream()
                                        .map(it -> it.fieldName() + " " + it.fieldType()))
                        .anyMatch(wanted::equals)
                || Stream.concat(model.superclass().stream(), model.interfaces().stream())
                        .allMatch(parent -> isAllowed(parent.asInternalName(), member));
    }
}
