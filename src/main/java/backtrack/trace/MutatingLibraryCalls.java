package backtrack.trace;

import backtrack.trace.LibraryCall.Operation;

import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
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

    /** What a call does, from its name and the parameters after the object that it changes. */
    static Operation operation(String name, List<ClassDesc> later, boolean onReceiver) {
        // Such as "IL" for an int and an object.
        StringBuilder letters = new StringBuilder();
        later.forEach(type -> letters.append(type.isPrimitive() ? type.descriptorString() : "L"));
        String shape = letters.toString();
        if (!onReceiver) {
            return switch (name) {
                case "arraycopy" -> Operation.WRITE_COUNT;
                case "fill", "sort" ->
                        shape.startsWith("II") ? Operation.WRITE_RANGE : Operation.OTHER;
                case "swap" -> Operation.SWAP;
                case "addAll" -> Operation.APPEND;
                default -> Operation.OTHER;
            };
        }
        return switch (name) {
            case "append", "appendCodePoint", "repeat" -> Operation.APPEND;
            case "insert" -> Operation.INSERT_AT;
            case "drainTo" -> Operation.DRAIN;
            default -> operation(name + "(" + shape + ")");
        };
    }

    private static Operation operation(String method) {
        return switch (method) {
            case "add(L)", "offer(L)" -> Operation.ADD;
            case "addFirst(L)", "offerFirst(L)" -> Operation.ADD_FIRST;
            case "addLast(L)", "offerLast(L)", "addElement(L)" -> Operation.ADD_LAST;
            case "addAll(L)" -> Operation.APPEND;
            case "add(IL)" -> Operation.INSERT_AT;
            case "push(L)" -> Operation.PUSH;
            case "pop()" -> Operation.POP;
            case "poll()", "remove()", "pollFirst()", "removeFirst()", "pollFirstEntry()" ->
                    Operation.REMOVE_FIRST;
            case "pollLast()", "removeLast()", "pollLastEntry()" -> Operation.REMOVE_LAST;
            case "remove(I)", "deleteCharAt(I)", "delete(II)" -> Operation.REMOVE_AT;
            case "put(LL)",
                    "putIfAbsent(LL)",
                    "remove(L)",
                    "remove(LL)",
                    "replace(LL)",
                    "replace(LLL)",
                    "merge(LLL)",
                    "compute(LL)",
                    "computeIfAbsent(LL)",
                    "computeIfPresent(LL)" ->
                    Operation.BY_KEY;
            case "set(IL)", "setCharAt(IC)" -> Operation.SET_AT;
            case "set(L)", "setValue(L)" -> Operation.SET;
            case "setLength(I)" -> Operation.SET_LENGTH;
            default -> Operation.OTHER;
        };
    }
}
