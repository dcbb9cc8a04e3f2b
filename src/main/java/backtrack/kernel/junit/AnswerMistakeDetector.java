package backtrack.kernel.junit;

import backtrack.kernel.protocol.AnswerMistake;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Names the mistakes outside searching, from what an answer did during one failed test. A false
 * accusation is worse than none, so each {@link Sign} wants the mistake to have had its effect, and
 * not merely to be in the code.
 */
final class AnswerMistakeDetector {
    /** Past this many acts in one example, the rest go unheard. */
    private static final int MOST_ACTS = 50_000;

    /** One mistake that is looked for. */
    interface Sign {
        void hear(CallInstrumenter.Act act);

        /** The test has failed, on this example. */
        Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure);
    }

    /** What these find was set up earlier in the test, perhaps by another example. */
    private final List<Sign> lasting =
            List.of(new EqualityMistakes.ChangedKey(), new EventHandlerMistakes.HandlerTwice());

    private Sign boxes = new ArrayGridMistakes.BoxFormula(TestExampleData.NONE);
    private List<Sign> current = leads();
    private int acts;
    private boolean busy;

    private static List<Sign> leads() {
        return List.of(
                new CollectionMistakes.RemoveWhileIterating(),
                new EqualityMistakes.ArrayInRecord(),
                new EqualityMistakes.RecordIdentity(),
                new CollectionMistakes.PutOverwrites(),
                new ArrayGridMistakes.ShallowCopy(),
                new CollectionMistakes.SetOrder(),
                new EventHandlerMistakes.WorkOnUiThread());
    }

    /** A new example starts. What earlier ones did was harmless, since they passed. */
    synchronized void example(TestExampleData facts) {
        boxes = new ArrayGridMistakes.BoxFormula(facts);
        current = leads();
        acts = 0;
    }

    synchronized void hear(CallInstrumenter.Act act) {
        // Most acts are reads of an array, and only one lead minds those.
        if (act.name().equals("[]")) {
            boxes.hear(act);
            return;
        }
        // A lead may call the answer's own `equals`, which is instrumented too.
        if (busy || ++acts > MOST_ACTS) {
            return;
        }
        busy = true;
        try {
            lasting.forEach(lead -> lead.hear(act));
            current.forEach(lead -> lead.hear(act));
        } catch (RuntimeException _) {
            // That `equals` is broken, which is for the tests to find.
        } finally {
            busy = false;
        }
    }

    synchronized List<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
        List<AnswerMistake> seenMistakes = new ArrayList<>();
        for (Sign lead :
                Stream.of(lasting, current, List.of(boxes)).flatMap(List::stream).toList()) {
            try {
                // Leads that saw only part of the example could be wrong about it.
                if (acts <= MOST_ACTS) {
                    lead.conclude(facts, failure).ifPresent(seenMistakes::add);
                }
            } catch (RuntimeException | StackOverflowError | RunawayGuard.Stopped _) {
                // As above.
            }
        }
        return List.copyOf(seenMistakes);
    }

    /** A value, short enough for a sentence. */
    static String quote(@Nullable Object value) {
        String text = String.valueOf(value);
        return "`" + (text.length() > 60 ? text.substring(0, 60) + "…" : text) + "`";
    }

    @SuppressWarnings("ReferenceEquality") // Which object it is, is the question.
    static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }
}
