package backtrack.kernel.junit;

import java.lang.classfile.AccessFlags;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.ConstantValueAttribute;
import java.lang.classfile.attribute.ExceptionsAttribute;
import java.lang.classfile.attribute.InnerClassesAttribute;
import java.lang.classfile.attribute.PermittedSubclassesAttribute;
import java.lang.classfile.attribute.SignatureAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Everything about an answer's classes that tests compiled against them can depend on. */
final class AnswerSignatures {
    private AnswerSignatures() {}

    static List<String> of(Map<String, byte[]> classes, String tests) {
        List<String> outline = new ArrayList<>();
        for (byte[] bytes : classes.values()) {
            ClassModel model = ClassFile.of().parse(bytes);
            String parents =
                    names(model.superclass().stream().toList()) + names(model.interfaces());
            describe(model.thisClass().asInternalName() + parents, model.flags(), model, outline);
            for (FieldModel it : model.fields()) {
                describe(it.fieldName() + " " + it.fieldType(), it.flags(), it, outline);
            }
            for (MethodModel it : model.methods()) {
                if (!isHelper(it, tests)) {
                    describe(it.methodName() + " " + it.methodType(), it.flags(), it, outline);
                }
            }
        }
        return List.copyOf(outline);
    }

    /** It overrides nothing, so only its name could bring it into the tests. */
    private static boolean isHelper(MethodModel method, String tests) {
        String name = method.methodName().stringValue();
        return (method.flags().has(AccessFlag.STATIC) || method.flags().has(AccessFlag.PRIVATE))
                && !name.equals("<init>")
                && !tests.contains(name);
    }

    private static void describe(
            String name, AccessFlags flags, AttributedElement element, List<String> outline) {
        if (flags.has(AccessFlag.SYNTHETIC)) {
            return;
        }
        outline.add(flags.flagsMask() + " " + name);
        for (var attribute : element.attributes()) {
            switch (attribute) {
                case SignatureAttribute it -> outline.add(it.signature().stringValue());
                case ConstantValueAttribute it -> outline.add("" + it.constant().constantValue());
                case ExceptionsAttribute it -> outline.add(names(it.exceptions()));
                case PermittedSubclassesAttribute it ->
                        outline.add(names(it.permittedSubclasses()));
                case InnerClassesAttribute it -> {
                    for (var inner : it.classes()) {
                        if (!inner.innerClass().asInternalName().startsWith("java")) {
                            outline.add("" + inner.flagsMask());
                        }
                    }
                }
                default -> {}
            }
        }
    }

    private static String names(List<ClassEntry> classes) {
        return classes.stream().map(ClassEntry::asInternalName).toList().toString();
    }
}
