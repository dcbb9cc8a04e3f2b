package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** One call that may change an array or a collection, with the clues to where it does so. */
final class LibraryCall {
    /** What the method's name and parameters say that it does. */
    enum Operation {
        /** Wherever the collection puts a new item. */
        ADD,
        ADD_FIRST,
        ADD_LAST,
        /** Any number of items, at the end. */
        APPEND,
        INSERT_AT,
        PUSH,
        POP,
        /** Also an iterator's {@code remove}. */
        REMOVE_FIRST,
        REMOVE_LAST,
        REMOVE_AT,
        /** Finds its argument, and may put, replace or remove there. */
        BY_KEY,
        SET_AT,
        /** An iterator's {@code set}, or an entry's {@code setValue}. */
        SET,
        SET_LENGTH,
        SWAP,
        /** Rewrites from the first number up to the second. */
        WRITE_RANGE,
        /** Rewrites from the first number, for as many items as the second. */
        WRITE_COUNT,
        /** Fills some other collection too. */
        DRAIN,
        OTHER
    }

    static final List<Operation> OPERATIONS = List.of(Operation.values());
    private static final @Nullable Object[] NO_ARGUMENTS = {};

    final Operation operation;

    /** What may change. For a static method, it is one of the arguments. */
    final Object receiver;

    /** The first object, and the first two ints, among the arguments after the receiver. */
    final @Nullable Object argument;

    final int first;
    final int second;

    private OptionalInt hash = OptionalInt.empty();
    private @Nullable Object[] lastArguments = NO_ARGUMENTS;
    private @Nullable Object[] earlierArguments = NO_ARGUMENTS;
    private int callbacks;

    LibraryCall(int operation, Object receiver, @Nullable Object argument, int first, int second) {
        this.operation = OPERATIONS.get(operation);
        this.receiver = receiver;
        this.argument = argument;
        this.first = first;
        this.second = second;
    }

    /**
     * The library called the program's code, which has returned. The recorder may not ask for a
     * key's hash code or compare two keys, but it can overhear the library doing so.
     */
    @SuppressWarnings("ReferenceEquality")
    void calledBack(Symbol.Routine routine, @Nullable Object[] variables, @Nullable Object result) {
        if (operation != Operation.BY_KEY && operation != Operation.ADD) {
            return;
        } else if (routine.parameters() == 1
                && routine.hasThis()
                && variables[0] == argument
                && routine.name().equals("hashCode")
                && result instanceof Integer code) {
            hash = OptionalInt.of(code);
        }
        earlierArguments = lastArguments;
        lastArguments = Arrays.copyOf(variables, routine.parameters());
        callbacks++;
    }

    /** What the argument's {@code hashCode} returned, if the program wrote that method. */
    OptionalInt overheardHash() {
        return hash;
    }

    /** The arguments of the last two callbacks, the earlier first. */
    List<@Nullable Object[]> lastCallbacks() {
        return List.of(earlierArguments, lastArguments).subList(2 - Math.min(2, callbacks), 2);
    }
}
