package backtrack.kernel.worker;

import backtrack.kernel.effects.JournalValueParser;
import backtrack.kernel.effects.RandomAndClockLog;
import backtrack.kernel.effects.SideEffectGuard;
import backtrack.kernel.effects.UnrepeatableCall;

import org.jspecify.annotations.Nullable;

import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/**
 * What {@link UnrepeatableCallRewriter} makes the learner's classes call. Each call names its
 * class, whose loader knows the session.
 */
public final class UnrepeatableCallHooks {
    private UnrepeatableCallHooks() {}

    private static SideEffectGuard guard(Class<?> caller) {
        return ((CellClassLoader) caller.getClassLoader()).guard;
    }

    private static RandomAndClockLog chance(Class<?> caller) {
        return ((CellClassLoader) caller.getClassLoader()).chance;
    }

    /** Gives the result to use in place of making the call, or null to make it. */
    public static @Nullable Object changes(String call, Class<?> result, Class<?> caller) {
        String text = guard(caller).beforeChange(call);
        return text == null ? null : JournalValueParser.parse(text, result);
    }

    public static void changed(Object result, String call, Class<?> caller) {
        guard(caller).afterChange(call, result.toString());
    }

    public static void opens(@Nullable Object[] arguments, String call, Class<?> caller) {
        if (call.contains("File")) {
            readsFile(caller);
        }
        UnrepeatableCall.effect(call, arguments)
                .ifPresent(kind -> guard(caller).beforeOpen(call, kind));
    }

    public static void makesPrintStream(Class<?> caller) {
        guard(caller).notePrintStream();
    }

    public static void prints(Class<?> caller) {
        guard(caller).beforePrint();
    }

    public static void usesStream(Class<?> caller) {
        guard(caller).beforeUse();
    }

    public static void readsFile(Class<?> caller) {
        guard(caller).noteRead();
    }

    public static Random random(Class<?> caller) {
        return chance(caller).random();
    }

    public static RandomGenerator newGenerator(Class<?> caller) {
        return RandomGeneratorFactory.getDefault().create(random(caller).nextLong());
    }

    public static Object reading(Object fresh, String call, Class<?> caller) {
        return chance(caller).reading(call, fresh);
    }
}
