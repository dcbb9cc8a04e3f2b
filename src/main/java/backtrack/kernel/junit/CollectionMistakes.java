package backtrack.kernel.junit;

import static backtrack.kernel.junit.AnswerMistakeDetector.quote;
import static backtrack.kernel.junit.AnswerMistakeDetector.same;

import backtrack.kernel.protocol.AnswerMistake;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The mistakes in using Lists, Sets and Maps. */
final class CollectionMistakes {
    private CollectionMistakes() {}

    /** A loop went on after something was removed from under it. */
    static final class RemoveWhileIterating implements AnswerMistakeDetector.Sign {
        private record Walk(List<?> over, int size) {}

        private final IdentityHashMap<Object, Walk> walks = new IdentityHashMap<>();
        private final IdentityHashMap<Object, Integer> removedAtLine = new IdentityHashMap<>();
        private final IdentityHashMap<Object, Integer> removedIndex = new IdentityHashMap<>();
        private int lastRemoval;
        private @Nullable AnswerMistake seenMistake;

        @Override
        public void hear(CallInstrumenter.Act act) {
            Object target = act.operand(0);
            if (act.name().equals("iterator") && target instanceof ArrayList<?> list) {
                walks.put(act.result(), new Walk(list, list.size()));
            } else if (act.name().startsWith("remove")) {
                if (target instanceof Collection<?> || target instanceof Map<?, ?>) {
                    lastRemoval = act.line();
                    removedAtLine.put(target, act.line());
                }
                // An iterator may remove, and then it knows of it.
                walks.computeIfPresent(target, (_, walk) -> new Walk(walk.over(), walk.size() - 1));
                if (act.name().equals("removeAt") && act.operand(1) instanceof Integer index) {
                    removedIndex.put(target, index);
                }
            } else if (act.name().equals("hasNext")) {
                // With the last but one removed, the loop ends early and nothing is thrown.
                Walk walk = walks.get(target);
                if (walk != null
                        && walk.over().size() < walk.size()
                        && removedAtLine.containsKey(walk.over())) {
                    seenMistake = underLoop(removedAtLine.get(walk.over()));
                }
            } else if (act.name().equals("get") && removedIndex.containsKey(target)) {
                int index = removedIndex.remove(target);
                int line = removedAtLine.getOrDefault(target, 0);
                boolean skips = Objects.equals(act.operand(1), index + 1) && act.line() <= line;
                seenMistake =
                        !skips
                                ? seenMistake
                                : new AnswerMistake(
                                        "remove-while-iterating",
                                        line,
                                        ("Line %d removes item %d, so the next item moves down into"
                                             + " its place. The loop goes on to %d, and never looks"
                                             + " at that one. Use `removeIf`, or count down.")
                                                .formatted(line, index, index + 1));
            } else if (act.is("add", "put") && removedAtLine.containsKey(target)) {
                // Now it may as well be this that breaks a loop.
                lastRemoval = 0;
            }
        }

        private static AnswerMistake underLoop(int line) {
            return new AnswerMistake(
                    "remove-while-iterating",
                    line,
                    ("Line %d removes from a collection while a loop is going through it, and the"
                                    + " loop loses its place. Use `removeIf`, or loop over a copy.")
                            .formatted(line));
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            Throwable thrown = failure.getCause() == null ? failure : failure.getCause();
            if (seenMistake == null
                    && lastRemoval > 0
                    && thrown instanceof ConcurrentModificationException) {
                return Optional.of(underLoop(lastRemoval));
            }
            return Optional.ofNullable(seenMistake);
        }
    }

    /**
     * {@code put} replaced a value that was never looked at, and the result is wrong at that key.
     */
    static final class PutOverwrites implements AnswerMistakeDetector.Sign {
        private record Loss(Map<?, ?> map, @Nullable Object key, String old, int line) {}

        private final IdentityHashMap<Object, Set<Object>> read = new IdentityHashMap<>();
        private final List<Loss> losses = new ArrayList<>();

        @Override
        public void hear(CallInstrumenter.Act act) {
            if (!(act.operand(0) instanceof Map<?, ?> map)) {
                return;
            }
            Set<Object> keys = read.computeIfAbsent(map, _ -> new HashSet<>());
            Object key = act.operand(1);
            if (act.is("get", "containsKey")) {
                keys.add(key);
            } else if (act.name().equals("put") && !keys.remove(key) && isLost(act)) {
                losses.add(new Loss(map, key, quote(act.result()), act.line()));
            }
        }

        /**
         * A default that is filled in first, such as 0 or an empty Set, is there to be replaced.
         */
        private static boolean isLost(CallInstrumenter.Act put) {
            return switch (put.result()) {
                case null -> false;
                case Collection<?> old ->
                        !(put.operand(2) instanceof Collection<?> now && now.containsAll(old));
                case Object old -> !old.equals(0);
            };
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            if (!(facts.get("expected") instanceof Map<?, ?> expected)) {
                return Optional.empty();
            }
            for (Loss loss : losses) {
                Object key = loss.key();
                if (same(loss.map(), facts.get("got"))
                        && key != null
                        && expected.containsKey(key)
                        && !Objects.equals(expected.get(key), loss.map().get(key))) {
                    String sentence =
                            ("The key %s had the value %s, and `put` at line %d threw that away. To"
                                 + " build on a value, use `merge` or `computeIfAbsent`.")
                                    .formatted(quote(key), loss.old(), loss.line());
                    return Optional.of(new AnswerMistake("put-overwrites", loss.line(), sentence));
                }
            }
            return Optional.empty();
        }
    }

    /** The result has the right things in the wrong order, and that order is a HashSet's. */
    static final class SetOrder implements AnswerMistakeDetector.Sign {
        private record Order(List<?> items, int line) {}

        private static final int MOST = 200;

        private final List<Order> orders = new ArrayList<>();

        @Override
        public void hear(CallInstrumenter.Act act) {
            boolean lists = act.is("iterator", "stream", "forEach", "toArray");
            boolean fills = act.name().equals("addAll") && act.operand(0) instanceof List<?>;
            boolean copies = act.is("<init>", "copyOf") && act.result() instanceof List<?>;
            Object source = act.operand(fills ? 1 : 0);
            if ((lists || fills || copies) && source != null && orders.size() < MOST) {
                Object keys = source instanceof HashMap<?, ?> map ? map.keySet() : source;
                if (keys instanceof Set<?> set && isUnordered(set) && set.size() > 1) {
                    List<?> items =
                            set.stream()
                                    .map(it -> it instanceof Map.Entry<?, ?> e ? e.getKey() : it)
                                    .toList();
                    orders.add(new Order(items, act.line()));
                }
            }
        }

        private static boolean isUnordered(Set<?> set) {
            return set.getClass().getName().matches("java\\.util\\.(Hash|ImmutableCollections).*");
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            if (!(facts.get("expected") instanceof List<?> expected)
                    || !(facts.get("got") instanceof List<?> got)
                    || expected.size() != got.size()
                    || !new HashSet<Object>(expected).equals(new HashSet<Object>(got))) {
                return Optional.empty();
            }
            for (Order order : orders) {
                if (order.items().stream().filter(got::contains).toList().equals(got)) {
                    String sentence =
                            ("These are the right values, in the order in which a Set gave them at"
                                 + " line %d. That Set keeps no order. Sort them, or use a"
                                 + " `TreeSet` or a `LinkedHashSet`.")
                                    .formatted(order.line());
                    return Optional.of(new AnswerMistake("set-order", order.line(), sentence));
                }
            }
            return Optional.empty();
        }
    }
}
