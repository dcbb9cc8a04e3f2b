package backtrack.kernel.compile;

import java.io.ByteArrayInputStream;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;

/** What the learner's classes extend and use, read from their bytes with none of them loaded. */
public final class ClassFileMentions {
    private ClassFileMentions() {}

    /** Of these classes, by name, and of those that the loader has. */
    public static ClassHierarchyResolver hierarchy(
            Map<String, byte[]> classes, ClassLoader others) {
        return ClassHierarchyResolver.ofResourceParsing(
                        type -> {
                            String name = type.descriptorString().replace('/', '.');
                            byte[] bytes = classes.get(name.substring(1, name.length() - 1));
                            return bytes == null ? null : new ByteArrayInputStream(bytes);
                        })
                .orElse(ClassHierarchyResolver.ofClassLoading(others));
    }

    /** The fields and methods that a class mentions. */
    public static List<MemberRefEntry> members(ClassModel model) {
        return StreamSupport.stream(model.constantPool().spliterator(), false)
                .filter(MemberRefEntry.class::isInstance)
                .map(MemberRefEntry.class::cast)
                .toList();
    }

    /** Such as {@code java/lang/System.exit}. */
    public static String nameOf(MemberRefEntry member) {
        return member.owner().asInternalName() + "." + member.name();
    }
}
