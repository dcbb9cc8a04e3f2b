package backtrack.search.misuse;

import backtrack.run.FatalThrow;
import backtrack.search.findings.Finding;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;
import backtrack.trace.RecordingCursor.Event;
import backtrack.trace.Symbol;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A loop went on after something was removed from under it, and threw, ended or skipped an item.
 */
final class RemoveWhileIterating extends MisuseCheck {
    /**
     * A removal whose loop has yet to go on. It is a for-each loop, or else one that counts.
     *
     * @param counter the counter's name, or ""
     * @param size the list's, afterwards
     */
    private record Removal(
            int calledAt,
            int list,
            int size,
            @Nullable ForEachLoop loop,
            String over,
            String counter,
            int index,
            Finding finding) {}

    private static final Pattern REMOVES =
            Pattern.compile("\\b(\\w+)\\s*\\.\\s*remove\\w*\\(\\s*(\\w*)");
    private static final Pattern GETS = Pattern.compile("\\b(\\w+)\\.get\\((\\w+)\\)");

    /** The exception comes at the loop's next turn, which is seldom further on than this. */
    private static final int MOST_STEPS_TO_THROW = 5_000;

    private final List<ForEachLoop> loops = new ArrayList<>();
    private final Map<Integer, Optional<MatchResult>> removalsBySite = new HashMap<>();

    /** By a routine's number and a List's name, the variable that it reads that List by. */
    private final Map<String, String> counters = new HashMap<>();

    private @Nullable Removal pending;
    private boolean mayRemoveUnderLoop;
    private OptionalInt thrownAt = OptionalInt.empty();

    RemoveWhileIterating(Subject subject) {
        super(Finding.Name.REMOVE_WHILE_ITERATING, subject);
    }

    @Override
    boolean applies() {
        List<Integer> sources = text.sourcesWith(".remove");
        for (int source : sources) {
            String code = text.code(source);
            for (ForEachLoop loop : ForEachLoop.in(source, code)) {
                loops.add(loop);
                mayRemoveUnderLoop |= loop.body().contains(loop.over() + ".remove");
            }
        }
        for (int routine : sources.isEmpty() ? List.<Integer>of() : text.routines()) {
            String body = text.bodyOf(routine);
            for (Matcher get = GETS.matcher(body); get.find(); ) {
                String removes = get.group(1) + ".remove(";
                // To take off the last item is a search's undo, and moves nothing.
                if (body.contains(removes) && !body.contains(removes + get.group(1) + ".size()")) {
                    counters.put(routine + get.group(1), get.group(2));
                    mayRemoveUnderLoop = true;
                }
            }
        }
        thrownAt = sources.isEmpty() ? thrownAt : FatalThrow.stepIn(recording);
        return mayRemoveUnderLoop || thrownAt.isPresent();
    }

    @Override
    void stepped(RecordingCursor cursor) {
        Removal removal = pending;
        if (cursor.event() == Event.CHANGE && mayRemoveUnderLoop && counts(cursor)) {
            if (removal != null
                    && removal.list() == cursor.subject()
                    && cursor.changed().size() > removal.size()) {
                pending = null;
            } else {
                removalAt(cursor).ifPresent(it -> removed(it, cursor));
            }
        } else if (removal != null
                && cursor.event() == Event.LINE
                && cursor.innermost().calledAt() == removal.calledAt()) {
            wentOn(removal, cursor);
        }
    }

    /** The call on this line that removed from the collection that has just changed. */
    private Optional<MatchResult> removalAt(RecordingCursor cursor) {
        return removalsBySite
                .computeIfAbsent(cursor.innermost().site(), this::onlyRemoval)
                .filter(
                        it ->
                                valueOf(it.group(1), cursor)
                                        == PackedValue.ofThing(cursor.subject()));
    }

    private Optional<MatchResult> onlyRemoval(int site) {
        String line = text.line(site);
        return REMOVES.matcher(line)
                .results()
                .findFirst()
                .filter(
                        it ->
                                !line.contains(it.group(1) + ".add")
                                        && !line.contains(it.group(1) + ".put"));
    }

    private void removed(MatchResult call, RecordingCursor cursor) {
        RecordedObject list = cursor.changed();
        String over = call.group(1);
        ForEachLoop loop =
                loopsAt(cursor)
                        .filter(it -> it.over().equals(over))
                        .reduce((_, inner) -> inner)
                        .orElse(null);
        String counterName = counters.getOrDefault(cursor.innermost().routineNumber() + over, "");
        boolean atCounter =
                call.group(2).equals(counterName)
                        || valueOf(counterName, cursor) == PackedValue.ofInteger(cursor.index());
        int counter = atCounter ? valueOf(counterName, cursor) : PackedValue.NONE;
        int calledAt = cursor.innermost().calledAt();
        // Any other collection throws, or loses nothing.
        if (loop != null && list.type().name().equals("ArrayList") && !loop.mayLeaveUnseen()) {
            pending =
                    new Removal(
                            calledAt, list.id(), list.size(), loop, over, "", 0, underLoop(cursor));
        } else if (loop == null
                && list.kind() == RecordedObject.Kind.LIST
                && PackedValue.isInteger(counter)) {
            int index = PackedValue.content(counter);
            String sentence =
                    ("%s removes item %s, so the next item moves down into its place. The loop goes"
                         + " on to %s, and never looks at that one. Count down, or use `removeIf`.")
                            .formatted(opening(cursor), index, index + 1);
            Finding skip = observe(cursor, sentence);
            pending =
                    new Removal(
                            calledAt, list.id(), list.size(), null, over, counterName, index, skip);
        }
    }

    private Stream<ForEachLoop> loopsAt(RecordingCursor cursor) {
        int site = cursor.innermost().site();
        return loops.stream().filter(it -> site >= 0 && it.has(cursor.symbols().site(site)));
    }

    private void wentOn(Removal removal, RecordingCursor cursor) {
        Symbol.Site site = cursor.symbols().site(cursor.innermost().site());
        ForEachLoop loop = removal.loop();
        if (loop != null) {
            found = loop.has(site) && site.line() == loop.firstLine() ? removal.finding() : null;
            pending = loop.has(site) ? removal : null;
        } else if (text.line(cursor.innermost().site())
                .contains(removal.over() + ".get(" + removal.counter() + ")")) {
            boolean skips =
                    valueOf(removal.counter(), cursor) == PackedValue.ofInteger(removal.index() + 1)
                            && removal.index() < removal.size()
                            && site.line() <= removal.finding().line().number();
            found = skips ? removal.finding() : null;
            pending = null;
        }
    }

    private Finding underLoop(RecordingCursor cursor) {
        return observe(
                cursor,
                opening(cursor)
                        + " removes from a collection while a loop is going through it, and the"
                        + " loop loses its place. Loop over a copy, or use `removeIf`.");
    }

    @Override
    Optional<Finding> conclude() {
        return found != null || thrownAt.isEmpty()
                ? super.conclude()
                : causeOfThrow(thrownAt.getAsInt());
    }

    /** The last removal, unless the loop was over something else or that has grown since. */
    private Optional<Finding> causeOfThrow(int step) {
        RecordingCursor cursor = recording.replay();
        cursor.seek(Math.max(0, step - MOST_STEPS_TO_THROW));
        Map<Integer, Finding> removals = new LinkedHashMap<>();
        while (cursor.step() < step && cursor.next()) {
            if (cursor.event() == Event.CHANGE && !cursor.isAssignment()) {
                removals.remove(cursor.subject());
                removalAt(cursor).ifPresent(_ -> removals.put(cursor.subject(), underLoop(cursor)));
            }
        }
        RecordedObject thrown = cursor.thing(cursor.subject());
        if (thrown == null || !thrown.text().equals("ConcurrentModificationException")) {
            return Optional.empty();
        }
        int line = Finding.lineOf(cursor).number();
        return loopsAt(cursor)
                .filter(it -> it.firstLine() == line)
                .findFirst()
                .map(
                        it ->
                                Stream.ofNullable(
                                        removals.get(
                                                PackedValue.content(valueOf(it.over(), cursor)))))
                .orElse(removals.values().stream())
                .reduce((_, later) -> later);
    }
}
