package backtrack.kernel.junit;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import backtrack.kernel.protocol.AnswerMistake;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.FieldModel;
import java.lang.classfile.FieldTransform;
import java.lang.classfile.TypeKind;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Gives an answer's static fields their first values again before each example. A failed test that
 * passes in this way failed because of what an earlier call left in them.
 */
final class StaticFieldReset {
    private static final String RESET = "$reset";

    /** The names of the fields that the learner declared, by class. */
    private final Map<String, List<String>> fields = new LinkedHashMap<>();

    private final Map<String, Integer> atFirst = new HashMap<>();
    private final Set<String> changed = new TreeSet<>();

    boolean isEmpty() {
        return fields.isEmpty();
    }

    /** Adds a method that clears a class's static fields and runs its initialiser again. */
    byte[] makeResettable(ClassFile files, byte[] bytes) {
        ClassModel model = files.parse(bytes);
        List<FieldModel> declared =
                model.fields().stream()
                        .filter(it -> isVariable(it) && !it.flags().has(AccessFlag.SYNTHETIC))
                        .toList();
        if (declared.isEmpty()
                || model.flags().has(AccessFlag.ENUM)
                || model.flags().has(AccessFlag.INTERFACE)) {
            return bytes;
        }
        fields.put(
                model.thisClass().asInternalName(),
                declared.stream().map(it -> it.fieldName().stringValue()).toList());
        ClassTransform notFinal =
                (out, element) -> {
                    if (element instanceof FieldModel field && isVariable(field)) {
                        int flags = field.flags().flagsMask() & ~ClassFile.ACC_FINAL;
                        out.transformField(
                                field, FieldTransform.endHandler(it -> it.withFlags(flags)));
                    } else {
                        out.with(element);
                    }
                };
        return files.transformClass(
                model,
                notFinal.andThen(
                        ClassTransform.endHandler(
                                out ->
                                        out.withMethodBody(
                                                RESET,
                                                MTD_void,
                                                ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
                                                code -> writeReset(model, declared, code)))));
    }

    private static boolean isVariable(FieldModel field) {
        return field.flags().has(AccessFlag.STATIC)
                && field.findAttribute(Attributes.constantValue()).isEmpty();
    }

    private static void writeReset(ClassModel model, List<FieldModel> declared, CodeBuilder code) {
        for (FieldModel field : declared) {
            switch (TypeKind.from(field.fieldTypeSymbol())) {
                case REFERENCE -> code.aconst_null();
                case LONG -> code.lconst_0();
                case FLOAT -> code.fconst_0();
                case DOUBLE -> code.dconst_0();
                default -> code.iconst_0();
            }
            code.putstatic(
                    model.thisClass().asSymbol(),
                    field.fieldName().stringValue(),
                    field.fieldTypeSymbol());
        }
        model.methods().stream()
                .filter(it -> it.methodName().equalsString(CLASS_INIT_NAME))
                .findFirst()
                .flatMap(it -> it.code())
                .ifPresentOrElse(body -> body.forEach(code), code::return_);
    }

    /** Notes which fields the last call changed, and then resets them all. */
    void reset(ClassLoader loader) {
        try {
            for (var field : values(loader).entrySet()) {
                String name = field.getKey();
                if (!atFirst.getOrDefault(name, field.getValue()).equals(field.getValue())) {
                    changed.add(name.substring(name.indexOf('.') + 1));
                }
            }
            for (String name : fields.keySet()) {
                var reset = loader.loadClass(name).getDeclaredMethod(RESET);
                reset.setAccessible(true);
                reset.invoke(null);
            }
            atFirst.putAll(values(loader));
        } catch (ReflectiveOperationException e) {
            // It fails the test, so nothing is claimed.
            throw new IllegalStateException(e);
        }
    }

    private Map<String, Integer> values(ClassLoader loader) throws ReflectiveOperationException {
        Map<String, Integer> values = new HashMap<>();
        for (var owner : fields.entrySet()) {
            for (String name : owner.getValue()) {
                Field field = loader.loadClass(owner.getKey()).getDeclaredField(name);
                field.setAccessible(true);
                values.put(
                        owner.getKey() + "." + name,
                        Arrays.deepToString(new Object[] {field.get(null)}).hashCode());
            }
        }
        return values;
    }

    /** For a test that failed as it was, and has now passed. */
    Optional<AnswerMistake> seenMistake() {
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        String names = changed.stream().collect(Collectors.joining("`, `", "`", "`"));
        String sentence =
                changed.size() == 1
                        ? "The static field %s kept its value from an earlier call. When it starts"
                              + " afresh at each call, this test passes. Could it be a parameter, a"
                              + " local variable or a returned value?"
                        : "The static fields %s kept their values from an earlier call. When they"
                                + " start afresh at each call, this test passes. Could they be"
                                + " parameters, local variables or returned values?";
        return Optional.of(new AnswerMistake("leftover-static", 0, sentence.formatted(names)));
    }
}
