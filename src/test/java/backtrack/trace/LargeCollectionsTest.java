package backtrack.trace;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Collections too large to compare after each call are recorded truly, and at little cost. */
class LargeCollectionsTest {
    private static void holdsAgainstTheRealCollections(int seed, int operations)
            throws IOException {
        try (InputStream in =
                LargeCollectionsTest.class.getResourceAsStream("RandomOperations.java")) {
            Object result =
                    ClassWeaverTest.check(
                            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                                    .replace("SEED", "" + seed)
                                    .replace("OPERATIONS", "" + operations));
            assertThat(result).as("it ran to its end").isInstanceOf(Integer.class);
        }
    }

    @Test
    void afterEachRandomOperationTheItemsAreTheRealOnesInTheRealOrder() throws IOException {
        holdsAgainstTheRealCollections(1, 60);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void theSameHoldsForALongerRun() throws IOException {
        holdsAgainstTheRealCollections(2, 150);
    }

    /** Runs some statements, and gives what the recording has of {@code all} at the end. */
    private static RecordedObject recorded(String statements) {
        String source =
                "static List<Integer> upTo(int n) { return IntStream.range(0, n).boxed().toList();"
                    + " } static class Key implements Comparable<Key> { int n; Key(int n) { this.n"
                    + " = n; } public int hashCode() { return n; } public boolean equals(Object it)"
                    + " { return ((Key) it).n == n; } public int compareTo(Key it) { return n -"
                    + " it.n; } } Object main() {"
                        + statements
                        + " return all; }";
        try (TracedTestProgram.Run run =
                TracedTestProgram.compile(ClassWeaverTest.withEntry(source)).run()) {
            assertThat(run.result()).isNotInstanceOf(Throwable.class);
            RecordingCursor replay = run.recording().replay();
            replay.seek(Integer.MAX_VALUE);
            return replay.thing(replay.innermost().result());
        }
    }

    @ParameterizedTest
    @CsvSource({"HashMap, 3", "LinkedHashMap, 200", "TreeMap, 200"})
    void anEntryThatIsHeldShowsWhatIsPutInItsMap(String type, int size) {
        RecordedObject entry =
                recorded(
                        """
                        var map = new %s<Integer, Integer>();
                        for (int key : upTo(%d)) map.put(key, 0);
                        var all = map.entrySet().iterator().next();
                        map.put(0, 5);
                        map.merge(0, 2, Integer::sum);
                        """
                                .formatted(type, size));

        assertThat(entry.item(1)).isEqualTo(PackedValue.ofInteger(7));
    }

    @Test
    void aListKeepsItsContentsUpToTheLimitAndItsSizeBeyond() {
        String grown =
                "var all = new ArrayList<Integer>(); for (int i = 0; i < %d; i++) all.add(i);";
        RecordedObject full = recorded(grown.formatted(RecordedObject.MOST_ITEMS));
        assertThat(full.count()).isEqualTo(100_000);
        assertThat(full.item(99_999)).isEqualTo(PackedValue.ofInteger(99_999));
        RecordedObject over = recorded(grown.formatted(RecordedObject.MOST_ITEMS + 2));
        assertThat(over.count()).isZero();
        assertThat(over.size()).isEqualTo(100_002);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void oneThatMustBeComparedWholeTooOftenKeepsOnlyItsSize() {
        RecordedObject costly =
                recorded(
                        "var all = new int[100_000]; for (int i = 0; i < 800; i++)"
                                + " Arrays.fill(all, 0);");
        assertThat(costly.count()).isZero();
        assertThat(costly.size()).isEqualTo(100_000);
    }

    /** By the test above, if any of these calls compared the whole, its contents would be lost. */
    @ParameterizedTest
    @Tag(Tiers.RELEASE)
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    var all = new ArrayList<>(upTo(90_000)); var view = Collections.unmodifiableList(all); var it = all.listIterator(); | it.next(); it.set(7); it.add(1); it.next(); it.remove(); all.set(i, i); Collections.swap(all, i, 9); try { Integer.parseInt(""); } catch (RuntimeException e) {}
                    var all = new LinkedList<>(upTo(90_000)); | all.add(i); all.poll(); all.add(5, i); all.remove(9); all.addAll(List.of(1)); all.remove(all.get(3));
                    var all = new ArrayDeque<>(upTo(90_000)); | all.push(i); all.pop(); all.offerLast(i); all.pollLast(); List.of(i).forEach(all::add);
                    var all = new Stack<Integer>(); all.addAll(upTo(90_000)); | all.push(i); all.pop();
                    var all = new PriorityQueue<>(upTo(90_000)); | all.add(i); all.poll();
                    var all = new HashSet<Object>(upTo(90_000)); | all.add(new Key(-i - 1)); all.remove(new Key(-i - 1)); var it = all.iterator(); it.next(); it.remove();
                    var all = new LinkedHashSet<>(upTo(90_000)); | all.add(-i); all.remove(5000 + i); all.removeFirst();
                    var all = new TreeSet<>(upTo(90_000)); | all.add(-i); all.remove(5000 + i); all.pollLast();
                    var all = new HashMap<Integer, Integer>(upTo(50_000).stream().collect(Collectors.toMap(Function.identity(), Function.identity()))); var it = all.entrySet().iterator(); | it.next().setValue(-1); all.put(i, 3); all.merge(i, 1, Integer::sum); all.computeIfAbsent(i, k -> k);
                    var all = new TreeMap<Key, Integer>(); for (int i = 0; i < 45_000; i++) all.put(new Key(i), i); | all.merge(new Key(i), 1, (a, b) -> a + b); all.putIfAbsent(new Key(i), 1); all.put(new Key(-i - 1), 1); all.remove(new Key(-i - 1));
                    var all = new int[100_000]; | System.arraycopy(new int[] {i}, 0, all, i, 1); Arrays.fill(all, i, i + 2, 5);
                    var all = new StringBuilder().repeat('x', 90_000); | all.append(i); all.deleteCharAt(9); all.setLength(all.length() - 1);
                    """)
    void theCommonOperationsDoNotReadTheWhole(String start, String operations) {
        RecordedObject all = recorded(start + "for (int i = 0; i < 800; i++) {" + operations + "}");
        assertThat(all.count()).isEqualTo(all.size()).isGreaterThan(RecordedObject.ALWAYS_LISTED);
    }
}
