package backtrack.kernel.junit;

import static backtrack.kernel.junit.AnswerMistakeDetector.same;

import backtrack.kernel.protocol.AnswerMistake;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The mistakes in handling events. */
final class EventHandlerMistakes {
    private EventHandlerMistakes() {}

    /** One node has two handlers for one event, from the same code and with the same values. */
    static final class HandlerTwice implements AnswerMistakeDetector.Sign {
        private record Added(
                @Nullable Object target, String kind, List<?> type, Object handler, int line) {
            boolean isBeside(Added other) {
                return same(target, other.target)
                        && kind.equals(other.kind)
                        && type.equals(other.type);
            }
        }

        private static final int MOST = 2_000;

        private final List<Added> handlers = new ArrayList<>();

        @Override
        public void hear(CallInstrumenter.Act act) {
            Object handler = act.operand(Math.max(0, act.operands().size() - 1));
            if (handler == null
                    || !act.is("addEvent", "addListener", "removeEvent", "removeListener")) {
                return;
            }
            Added it =
                    new Added(
                            act.operand(0),
                            act.name().replaceFirst("add|remove", ""),
                            act.operands().subList(1, act.operands().size() - 1),
                            handler,
                            act.line());
            // JavaFX keeps one handler object once, but a listener as often as it is added.
            if (act.name().startsWith("remove") || !it.kind().equals("Listener")) {
                handlers.removeIf(old -> old.isBeside(it) && same(old.handler(), handler));
            }
            if (act.name().startsWith("add") && handlers.size() < MOST) {
                handlers.add(it);
            }
        }

        /**
         * Lambdas from one place in the code are of one class, with a field for each value used.
         */
        private static boolean areAlike(Object one, Object other) {
            if (!one.getClass().equals(other.getClass())) {
                return false;
            }
            for (Field field : one.getClass().getDeclaredFields()) {
                try {
                    if (!field.trySetAccessible()
                            || !Objects.equals(field.get(one), field.get(other))) {
                        return false;
                    }
                } catch (IllegalAccessException _) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            for (int at = 0; at < handlers.size(); at++) {
                Added it = handlers.get(at);
                if (handlers.subList(0, at).stream()
                        .anyMatch(
                                old -> old.isBeside(it) && areAlike(old.handler(), it.handler()))) {
                    return Optional.of(
                            new AnswerMistake(
                                    "handler-twice",
                                    it.line(),
                                    ("Line %d ran more than once for the same target, and each"
                                         + " `add%s` adds to those before it. So one event now runs"
                                         + " that code more than once. Add it just once, where the"
                                         + " target is made.")
                                            .formatted(it.line(), it.kind())));
                }
            }
            return Optional.empty();
        }
    }

    /** The JavaFX thread was made to wait. Slow work on it is for a test to see. */
    static final class WorkOnUiThread implements AnswerMistakeDetector.Sign {
        private @Nullable AnswerMistake seenMistake;

        @Override
        public void hear(CallInstrumenter.Act act) {
            if (act.is("sleep", "join")
                    && Thread.currentThread().getName().equals("JavaFX Application Thread")) {
                seenMistake =
                        new AnswerMistake(
                                "work-on-ui-thread",
                                act.line(),
                                ("`%s` at line %d makes the JavaFX thread wait, and until it is"
                                     + " free the window cannot draw or answer a click. Use a"
                                     + " `Timeline` for a pause, and `Platform.runLater` to hand"
                                     + " back another thread's result.")
                                        .formatted(act.name(), act.line()));
            }
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            return Optional.ofNullable(seenMistake);
        }
    }
}
