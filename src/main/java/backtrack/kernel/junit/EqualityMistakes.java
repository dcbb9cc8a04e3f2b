package backtrack.kernel.junit;

import static backtrack.kernel.junit.AnswerMistakeDetector.quote;
import static backtrack.kernel.junit.AnswerMistakeDetector.same;

import backtrack.kernel.protocol.AnswerMistake;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The mistakes about when two values are equal. */
final class EqualityMistakes {
    private EqualityMistakes() {}

    /** {@code ==} told two equal records apart. */
    static final class RecordIdentity implements AnswerMistakeDetector.Sign {
        private @Nullable AnswerMistake seenMistake;

        @Override
        public void hear(CallInstrumenter.Act act) {
            if (seenMistake == null
                    && act.name().equals("==")
                    && act.operand(0) instanceof Record one
                    && !same(one, act.operand(1))
                    && one.equals(act.operand(1))) {
                seenMistake =
                        new AnswerMistake(
                                "record-identity",
                                act.line(),
                                ("Line %d compares two records that are both %s, and finds them"
                                     + " different. `==` and `!=` ask whether they are one object."
                                     + " Which method compares what they hold?")
                                        .formatted(act.line(), quote(one)));
            }
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            return Optional.ofNullable(seenMistake);
        }
    }

    /** Two records that hold the same were hashed or compared, and an array kept them apart. */
    static final class ArrayInRecord implements AnswerMistakeDetector.Sign {
        private static final int MOST = 500;

        private final List<Record> compared = new ArrayList<>();
        private int line;

        @Override
        public void hear(CallInstrumenter.Act act) {
            for (Object operand : act.name().equals("derived") ? act.operands() : List.of()) {
                if (operand instanceof Record value
                        && compared.size() < MOST
                        && array(value).isPresent()
                        && compared.stream().noneMatch(it -> same(it, value))) {
                    line = act.line();
                    compared.add(value);
                }
            }
        }

        private static Optional<RecordComponent> array(Record value) {
            return Stream.of(value.getClass().getRecordComponents())
                    .filter(part -> part.getType().isArray())
                    .findFirst();
        }

        private static Object[] parts(Record value) {
            List<Object> parts = new ArrayList<>(List.of(value.getClass()));
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                try {
                    var accessor = part.getAccessor();
                    accessor.setAccessible(true);
                    parts.add(accessor.invoke(value));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(e);
                }
            }
            return parts.toArray();
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            List<Object[]> parts = compared.stream().map(ArrayInRecord::parts).toList();
            for (int one = 0; one < parts.size(); one++) {
                for (int other = 0; other < one; other++) {
                    Record value = compared.get(one);
                    if (Objects.deepEquals(parts.get(one), parts.get(other))
                            && !value.equals(compared.get(other))) {
                        String type = value.getClass().getSimpleName();
                        String sentence =
                                ("Two `%s` records hold the same values, yet are not equal. Their"
                                     + " `%s` is an array, and an array is equal only to itself."
                                     + " Hold a `List` instead.")
                                        .formatted(type, array(value).orElseThrow().getName());
                        return Optional.of(new AnswerMistake("array-in-record", line, sentence));
                    }
                }
            }
            return Optional.empty();
        }
    }

    /** A key is still in its HashSet or HashMap, and no longer has the hash it was filed under. */
    static final class ChangedKey implements AnswerMistakeDetector.Sign {
        private record Filing(Collection<?> keys, Object key, int hash, String was, int line) {}

        private static final int MOST = 1_000;

        private final List<Filing> filings = new ArrayList<>();

        @Override
        public void hear(CallInstrumenter.Act act) {
            Collection<?> keys =
                    switch (act.operand(0)) {
                        case HashSet<?> set when act.name().equals("add") -> set;
                        case HashMap<?, ?> map when act.is("put", "merge", "compute") ->
                                map.keySet();
                        case null, default -> null;
                    };
            Object key = act.operand(1);
            if (keys != null && key != null && canChange(key) && filings.size() < MOST) {
                filings.add(new Filing(keys, key, key.hashCode(), quote(key), act.line()));
            }
        }

        private static boolean canChange(Object key) {
            return !(key instanceof Number || key instanceof Character || key instanceof String);
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            for (Filing it : filings) {
                // One that was taken out, changed and put back can still be found.
                if (it.key().hashCode() != it.hash()
                        && copies(it) > (it.keys().contains(it.key()) ? 1 : 0)) {
                    String sentence =
                            ("Line %d filed %s as a key, and that same object has since changed to"
                                 + " %s. A Set or a Map looks for it where it was filed. Put in a"
                                 + " copy that will not change.")
                                    .formatted(it.line(), it.was(), quote(it.key()));
                    return Optional.of(new AnswerMistake("changed-key", it.line(), sentence));
                }
            }
            return Optional.empty();
        }

        private static long copies(Filing filing) {
            return filing.keys().stream().filter(key -> same(key, filing.key())).count();
        }
    }
}
