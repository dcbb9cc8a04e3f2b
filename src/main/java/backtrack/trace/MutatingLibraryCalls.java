package backtrack.trace;

import java.lang.constant.MethodTypeDesc;
import java.util.Set;
import java.util.regex.Pattern;

/** Knows which calls can change an array or a collection from inside the JDK, where no probe is. */
final class MutatingLibraryCalls {
    static final int NOTHING = -2;
    static final int RECEIVER = -1;

    private static final Pattern CHANGES_RECEIVER =
            Pattern.compile(
                    "(add|remove|put|set|poll|offer|replace|compute|append|insert|delete|getAnd"
                            + "|compareAnd|take).*|.*AndGet|clear|push|pop|retainAll|merge|sort"
                            + "|reverse|flip|and|or|xor|andNot|repeat|lazySet|collect|drainTo");
    private static final Pattern CHANGES_FIRST_ARGUMENT =
            Pattern.compile(
                    "fill|sort|setAll|parallel.*|shuffle|reverse|swap|copy|rotate|addAll"
                            + "|replaceAll|set.*");
    private static final Set<String> TOOLBOXES =
            Set.of("java/util/Arrays", "java/util/Collections", "java/lang/reflect/Array");
    private static final Pattern UNCHANGING =
            Pattern.compile("java/lang/String|java/math/.*|java/util/function/.*|javafx/.*");
    private static final Pattern FILLS_AN_ARRAY =
            Pattern.compile("toArray|getChars|nextBytes|read.*|copyInto");

    private MutatingLibraryCalls() {}

    /** The index of the argument that a call may change, {@link #RECEIVER} or {@link #NOTHING}. */
    static int changedBy(String owner, String name, MethodTypeDesc type, boolean isStatic) {
        if (isStatic) {
            if (owner.equals("java/lang/System") && name.equals("arraycopy")) {
                return 2;
            }
            return TOOLBOXES.contains(owner) && CHANGES_FIRST_ARGUMENT.matcher(name).matches()
                    ? 0
                    : NOTHING;
        }
        if (owner.startsWith("java/") && FILLS_AN_ARRAY.matcher(name).matches()) {
            for (int index = 0; index < type.parameterCount(); index++) {
                if (type.parameterType(index).isArray()) {
                    return index;
                }
            }
        }
        // The owner may be the learner's class, since that can extend a collection.
        return CHANGES_RECEIVER.matcher(name).matches() && !UNCHANGING.matcher(owner).matches()
                ? RECEIVER
                : NOTHING;
    }
}
