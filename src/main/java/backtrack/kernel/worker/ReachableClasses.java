package backtrack.kernel.worker;

import backtrack.kernel.compile.ClassFileMentions;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.FieldInstruction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The learner's classes that some code can come to, by the names that each one mentions. */
final class ReachableClasses {
    private static final Pattern IMMUTABLE =
            Pattern.compile(
                    "\\w|Ljava/(lang/(String|Integer|Long|Double|Boolean|Character)"
                            + "|math/Big\\w+|nio/file/Path|io/File|time/\\w+);");

    /** They leave nothing in the JVM that a later cell could see. */
    private static final Pattern FILES_AND_TIME =
            Pattern.compile("java/(io|nio/file|nio/charset|time)/.*|java/lang/Thread\\.sleep");

    private final Set<String> own;
    private final Map<String, ClassModel> reached = new HashMap<>();

    /** Starts from the classes with these names, among all that the cells have compiled. */
    ReachableClasses(Set<String> own, Map<String, byte[]> compiled) {
        this.own = own;
        Deque<String> next = new ArrayDeque<>(own);
        while (!next.isEmpty()) {
            String name = next.remove();
            byte[] bytes = compiled.get(name);
            if (bytes != null && !reached.containsKey(name)) {
                ClassModel model = ClassFile.of().parse(bytes);
                reached.put(name, model);
                for (PoolEntry entry : model.constantPool()) {
                    if (entry instanceof ClassEntry type) {
                        next.add(nameOf(type));
                    }
                }
            }
        }
    }

    boolean includesAnyOf(Set<String> classes) {
        return classes.stream().anyMatch(reached::containsKey);
    }

    /** True only if it cannot have changed a variable or an object that was there before it. */
    boolean changesNothingOlder() {
        return reached.entrySet().stream()
                .allMatch(
                        it ->
                                callsOnlyHarmless(it.getValue())
                                        && it.getValue().methods().stream()
                                                .allMatch(method -> isSafe(it.getKey(), method)));
    }

    private static boolean callsOnlyHarmless(ClassModel model) {
        return ClassFileMentions.members(model).stream()
                .filter(member -> !WorkerReuseCheck.isHarmless(member))
                .map(ClassFileMentions::nameOf)
                .allMatch(FILES_AND_TIME.asMatchPredicate());
    }

    /** An older variable's initialiser has run, and nothing can call it again. */
    private boolean isSafe(String owner, MethodModel method) {
        return (!own.contains(owner) && method.methodName().equalsString("do_it$"))
                || method.code().stream().flatMap(CodeModel::elementStream).allMatch(this::isSafe);
    }

    /** An older object can be reached only through a static field. */
    private boolean isSafe(CodeElement element) {
        if (!(element instanceof FieldInstruction field)
                || (own.contains(nameOf(field.owner())) && declares(field))
                || field.opcode() == Opcode.GETFIELD
                || field.opcode() == Opcode.PUTFIELD) {
            return true;
        }
        return field.opcode() == Opcode.GETSTATIC
                && (!reached.containsKey(nameOf(field.owner()))
                        || IMMUTABLE.matcher(field.type()).matches());
    }

    /** A new class can name a static field that it inherits from an older one. */
    private boolean declares(FieldInstruction field) {
        ClassModel owner = reached.get(nameOf(field.owner()));
        return owner != null
                && owner.fields().stream().anyMatch(it -> it.fieldName().equals(field.name()));
    }

    private static String nameOf(ClassEntry type) {
        return type.asInternalName().replace('/', '.');
    }
}
