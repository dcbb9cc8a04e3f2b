package backtrack.run.calls;

import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;

import java.util.Arrays;
import java.util.StringJoiner;

/**
 * What each call was given and what it gave back, as they were at the time. A label is a method and
 * its arguments. Each value is kept as a number: a {@link PackedValue} if it refers to no object,
 * or else the number of a short text. One thread writes, as for {@link IntPages}.
 */
final class CallLabels {
    /** A value that is too long to show. */
    static final int TOO_LONG = PackedValue.ELIDED;

    private final IntPages labels = new IntPages();
    private volatile CalledMethod[] methods = new CalledMethod[16];
    private volatile String[] texts = new String[16];
    private int textCount = 1;

    void add(CalledMethod method) {
        CalledMethod[] grown =
                method.number < methods.length
                        ? methods
                        : Arrays.copyOf(methods, method.number * 2);
        grown[method.number] = method;
        methods = grown;
    }

    /** Starts a label. One {@link #addArgument} for each parameter must follow. */
    int start(CalledMethod method) {
        labels.add(method.number);
        return labels.size() - 1;
    }

    void addArgument(int value) {
        labels.add(value);
    }

    int addText(String text) {
        String[] grown = textCount < texts.length ? texts : Arrays.copyOf(texts, textCount * 2);
        grown[textCount] = text;
        texts = grown;
        return textCount++ << 2;
    }

    /** About how much memory it takes. */
    long bytes() {
        return 4L * labels.size() + 100L * textCount;
    }

    /** The result of a call that an exception ended, from the text that names the exception. */
    static int thrown(int text) {
        return -text;
    }

    static boolean isThrown(int result) {
        return result < 0 && PackedValue.isThing(result);
    }

    CalledMethod method(int label) {
        return methods[labels.get(label)];
    }

    /** Such as {@code fib(3)}. The object is named only if the method is called on several. */
    String call(int label) {
        CalledMethod method = method(label);
        String name = RecordedValueText.name(method.routine);
        if (method.hasSeveralReceivers && !method.isLambda) {
            int receiver = labels.get(label + 1);
            name = (receiver == TOO_LONG ? method.routine.owner() : text(receiver)) + "." + name;
        }
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (int at = method.hasThis ? 1 : 0; at < method.routine.parameters(); at++) {
            int value = labels.get(label + 1 + at);
            text.add(value == TOO_LONG ? method.routine.variables().get(at) : text(value));
        }
        return text.toString();
    }

    /** A value, an exception's name, or "" for the result of a void method. */
    String text(int value) {
        if (PackedValue.isThing(value)) {
            return texts[Math.abs(value) >> 2];
        }
        return value == PackedValue.NONE ? "" : RecordedValueText.scalar(value);
    }
}
