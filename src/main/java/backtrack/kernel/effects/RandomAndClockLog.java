package backtrack.kernel.effects;

import backtrack.kernel.protocol.ReplayJournal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Gives the running cell the random numbers and the times of its {@link ReplayJournal}, and notes
 * any more that it takes. Between cells, handlers get fresh ones.
 */
public final class RandomAndClockLog {
    /** For each call, so that a loop that waits for the clock does not fill the memory. */
    static final int MOST_READINGS = 10_000;

    private final Random unseeded = new Random();
    private final Map<String, List<String>> readings = new HashMap<>();
    private final Map<String, Integer> taken = new HashMap<>();
    private Random seeded = unseeded;
    private long seed;
    private boolean running;

    public synchronized void begin(ReplayJournal journal) {
        seed = journal.seed();
        seeded = new Random(seed);
        journal.readings().forEach((call, values) -> readings.put(call, new ArrayList<>(values)));
        running = true;
    }

    /** The journal has no effects. */
    public synchronized ReplayJournal end() {
        Map<String, List<String>> kept =
                readings.entrySet().stream()
                        .collect(
                                Collectors.toUnmodifiableMap(
                                        Map.Entry::getKey, it -> List.copyOf(it.getValue())));
        readings.clear();
        taken.clear();
        running = false;
        return new ReplayJournal(seed, kept, Map.of());
    }

    public synchronized Random random() {
        if (running && seed == 0) {
            seed = unseeded.nextLong() | 1;
            seeded = new Random(seed);
        }
        return running ? seeded : unseeded;
    }

    public synchronized Object reading(String call, Object fresh) {
        int at = taken.getOrDefault(call, 0);
        if (!running || at == MOST_READINGS) {
            return fresh;
        }
        taken.put(call, at + 1);
        List<String> values = readings.computeIfAbsent(call, _ -> new ArrayList<>());
        if (at < values.size()) {
            return JournalValueParser.parse(values.get(at), fresh.getClass());
        }
        values.add(fresh.toString());
        return fresh;
    }
}
