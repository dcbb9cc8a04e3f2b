package backtrack.trace;

/**
 * A recorded value, packed in one {@code int}: two bits of tag and thirty of content. Anything that
 * does not fit, such as a {@code double}, is a reference to a {@link RecordedObject}.
 */
public final class PackedValue {
    private static final int REFERENCE = 0;
    private static final int INTEGER = 1;
    private static final int CHARACTER = 2;
    private static final int CONSTANT = 3;

    public static final int NULL = REFERENCE;
    public static final int FALSE = CONSTANT;
    public static final int TRUE = 1 << 2 | CONSTANT;

    /** A variable not yet assigned, or the result of a void method. */
    public static final int NONE = 2 << 2 | CONSTANT;

    /** An object past the limit of what one snapshot describes. */
    public static final int ELIDED = 3 << 2 | CONSTANT;

    private PackedValue() {}

    static boolean fits(long number) {
        return number >= -(1 << 29) && number < 1 << 29;
    }

    public static int ofInteger(int number) {
        return number << 2 | INTEGER;
    }

    public static int ofCharacter(int character) {
        return character << 2 | CHARACTER;
    }

    static int ofBoolean(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    public static int ofThing(int id) {
        return id << 2;
    }

    public static boolean isInteger(int value) {
        return (value & 3) == INTEGER;
    }

    public static boolean isCharacter(int value) {
        return (value & 3) == CHARACTER;
    }

    public static boolean isThing(int value) {
        return (value & 3) == REFERENCE && value != NULL;
    }

    /** The number, the character's code or the thing's id. */
    public static int content(int value) {
        return value >> 2;
    }
}
