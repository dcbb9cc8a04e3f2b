package backtrack.search.findings;

import backtrack.run.Decision;
import backtrack.run.ElementRead;
import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordedObject.Kind;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What the program's tests read in a stretch of a search, and so whether a leftover mattered. */
public final class LaterTests {
    /** A test that read a leftover. */
    public record Reading(int step, int line) {}

    /** An element that a test read, or with no such read, one that was written. */
    private record Use(int step, int line, int index, @Nullable ElementRead read) {}

    private static final int ROOM = 200;

    /** A comparison by size with anything but a number that is written out. */
    private static final Pattern WEIGHS = Pattern.compile("[<>]=?(?!=|\\s*-?\\d+\\s*$)");

    private final Map<Integer, List<Use>> uses = new HashMap<>();

    /** The last step at which each part of a test ran, by its text, leaving out loops' tests. */
    private final Map<String, Reading> operands = new HashMap<>();

    /** What is compared by size is being improved on, as a table of distances is. */
    private final Set<String> weighed = new HashSet<>();

    /** How the text of a recursive call starts. Its arguments are not what a test looks at. */
    private final String recursion;

    LaterTests(String routine) {
        recursion = routine + "(";
    }

    private static String holderOf(ElementRead read) {
        return read.name().replaceFirst("[\\[(].*", "");
    }

    void tested(Decision decision) {
        String before =
                decision.source()
                        .text()
                        .substring(Math.max(0, decision.start() - 4), decision.start());
        for (Decision.Operand operand : decision.operands()) {
            if (operand.outcome() != Decision.Outcome.SKIPPED
                    && !before.contains(";")
                    && !decision.code(operand).contains(recursion)) {
                operands.put(operand.text(), new Reading(decision.step(), decision.line()));
            }
            if (!operand.reads().isEmpty() && WEIGHS.matcher(decision.code(operand)).find()) {
                operand.reads().forEach(read -> weighed.add(holderOf(read)));
            } else {
                for (ElementRead read : operand.reads()) {
                    int index = read.byIndex() ? PackedValue.content(read.key()) : -1;
                    usesOf(read.object())
                            .add(new Use(decision.step(), decision.line(), index, read));
                }
            }
        }
    }

    void written(RecordingCursor cursor) {
        usesOf(cursor.subject()).add(new Use(cursor.step(), 0, cursor.index(), null));
    }

    private List<Use> usesOf(int id) {
        return uses.computeIfAbsent(id, _ -> new ArrayList<>());
    }

    /** Whether a test ran whose text has a match for this. */
    public boolean mention(String regex) {
        return mentionAfter(regex, 0).isPresent();
    }

    public Optional<Reading> mentionAfter(String regex, int step) {
        Pattern wanted = Pattern.compile(regex);
        return operands.entrySet().stream()
                .filter(it -> it.getValue().step() >= step && wanted.matcher(it.getKey()).find())
                .map(Map.Entry::getValue)
                .min(Comparator.comparingInt(Reading::line));
    }

    /**
     * Whether a test ever found an item in a collection, as a search does with what it has seen.
     */
    public boolean lookIn(int id) {
        return usesOf(id).stream().anyMatch(use -> use.read() != null && use.index() < 0);
    }

    /**
     * The first test to come upon an item that is at an index of an object at the cursor's step,
     * unless that place is written first.
     */
    public Optional<Reading> firstToRead(RecordingCursor cursor, int id, int index, int item) {
        RecordedObject holder = cursor.thingWithId(id);
        boolean keyed = holder != null && (holder.kind() == Kind.SET || holder.kind() == Kind.MAP);
        String text = RecordedValueText.of(item, cursor, ROOM);
        for (Use use : usesOf(id)) {
            ElementRead read = use.read();
            if (read == null) {
                if (use.step() > cursor.step() && use.index() == index && !keyed) {
                    break;
                }
            } else if (use.step() >= cursor.step()
                    && (read.byIndex()
                            ? use.index() == index
                            : read.key() == item || read.keyText().equals(text))) {
                return Optional.of(new Reading(use.step(), use.line()))
                        .filter(_ -> !weighed.contains(holderOf(read)));
            }
        }
        return Optional.empty();
    }
}
