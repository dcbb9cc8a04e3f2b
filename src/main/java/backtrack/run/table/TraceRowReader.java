package backtrack.run.table;

import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.run.RecordedValueText;
import backtrack.run.RunOutput;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.Symbol;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Reads the rows near any step. It keeps no index: a row depends only on its own steps, so the cost
 * is one seek and those steps, however long the run is.
 */
final class TraceRowReader {
    /** It looks no further for rows than this, which only a loop that does nothing can use up. */
    static final int MOST_STEPS = 8_000;

    private static final Set<String> STARTERS = Set.of("main", "<init>", "<clinit>");

    private final RecordingCursor cursor;
    private final RunOutput output;
    private final UnaryOperator<String> shown;
    private final Map<Symbol.Source, List<String>> sourceLines = new HashMap<>();
    private List<TraceRow> rows = List.of();
    private @Nullable TraceRowDraft draft;
    private long firstWanted;

    TraceRowReader(Recording recording, UnaryOperator<String> shown) {
        cursor = recording.replay();
        output = new RunOutput(recording);
        this.shown = shown;
    }

    /** The first rows from this {@link TraceRow#order} on, of those that have begun by a step. */
    List<TraceRow> from(long order, int lastStep, int most) {
        int start = (int) (order / 2);
        int end = (int) Math.min(lastStep, (long) start + MOST_STEPS);
        rows = new ArrayList<>();
        draft = null;
        firstWanted = order;
        cursor.seek(Math.max(0, start - 2));
        while (rows.size() < most
                && (cursor.step() <= end || (draft != null && draft.from <= end))
                && cursor.step() - end < MOST_STEPS
                && takeStep()) {
            note();
        }
        close();
        return rows.stream().filter(row -> row.from() <= end).limit(most).toList();
    }

    /** The last rows that have begun by a step. */
    List<TraceRow> upTo(int step, int most) {
        for (int span = 4 * most + 8; ; span = Math.min(MOST_STEPS, span * 4)) {
            List<TraceRow> found = from(2L * Math.max(0, step - span), step, Integer.MAX_VALUE);
            if (found.size() >= most || span >= Math.min(step, MOST_STEPS)) {
                return found.subList(Math.max(0, found.size() - most), found.size());
            }
        }
    }

    /**
     * Tests and printing are no steps. They come between two, and belong to the row that is open.
     */
    private boolean takeStep() {
        int step = cursor.step();
        boolean more = Decisions.next(cursor, this::decided);
        String printed = draft == null ? "" : output.between(step, step + 1);
        if (draft != null && !printed.isEmpty()) {
            String text = printed.replace("\r", "").replaceFirst("\n\\z", "").replace("\n", "↵");
            String written = text.isEmpty() ? "↵" : text;
            draft.reachBack(step);
            draft.add(TraceColumn.OUTPUT, more ? step + 1 : step, written, "prints " + written);
        }
        return more;
    }

    private void decided(Decision test) {
        if (draft != null && draft.call == test.calledAt()) {
            draft.reachBack(test.step());
            String sentence = test.sentence().replaceFirst("\\.$", "");
            draft.add(
                    new TraceRow.Entry(
                            TraceColumn.TEST,
                            test.step(),
                            test.text(),
                            shortened(test),
                            false,
                            sentence));
            draft.add(TraceColumn.OUTCOME, test.step(), String.valueOf(test.outcome()), "");
        }
    }

    /** A test is cut down to the operand that decided it, if that has the same outcome. */
    private static String shortened(Decision test) {
        List<Decision.Operand> deciding = test.deciding();
        if (test.operands().size() < 2 || deciding.size() != 1) {
            return test.text();
        }
        Decision.Operand operand = deciding.getFirst();
        return (operand.outcome() == Decision.Outcome.TRUE) != test.outcome()
                ? test.text()
                : (operand.start() > test.start() ? "… " : "")
                        + operand.text()
                        + (operand.end() < test.end() ? " …" : "");
    }

    /** For some declarations with {@code var}, one JShell wrapper calls another. They are one. */
    private List<RecordedCall> stack() {
        List<RecordedCall> stack = cursor.stack();
        return stack.size() > 1 && stack.get(1).routine().isTopLevel()
                ? stack.subList(1, stack.size())
                : stack;
    }

    private void note() {
        RecordingCursor.Event event = cursor.event();
        List<RecordedCall> stack = stack();
        RecordedCall call = cursor.innermost();
        int depth = stack.size() - 1;
        if ((event == RecordingCursor.Event.LINE
                        && !cursor.symbols().continuesCondition(call.site()))
                || event == RecordingCursor.Event.CALL
                || (draft != null && draft.call != call.calledAt())) {
            boolean called = event == RecordingCursor.Event.CALL && depth > 0;
            open(call, depth, stack.get(called ? depth - 1 : depth).site(), cursor.step());
        }
        if (draft != null) {
            draft.last = cursor.step();
            write(draft, call);
        }
        if (call.isLeaving() && depth > 0) {
            RecordedCall caller = stack.get(depth - 1);
            open(caller, depth - 1, caller.site(), cursor.step() + 1);
        }
    }

    private void write(TraceRowDraft row, RecordedCall call) {
        switch (cursor.event()) {
            case LOCAL ->
                    row.assign(
                            TraceColumn.local(call.routine().variables().get(cursor.subject())),
                            call.value(cursor.subject()));
            case GLOBAL ->
                    row.assign(
                            TraceColumn.global(cursor.symbols().global(cursor.subject()).name()),
                            cursor.globals().getOrDefault(cursor.subject(), PackedValue.NONE));
            case CHANGE -> ObjectChangeEntries.of(cursor).forEach(row::add);
            case CALL -> called(row, call);
            case RETURN -> {
                if (call.result() != PackedValue.NONE && !call.routine().isTopLevel()) {
                    row.happened(
                            "returns " + RecordedValueText.unlinked(call.result(), cursor, 16));
                }
            }
            case THROW ->
                    row.happened(
                            "throws "
                                    + RecordedValueText.of(cursor.subject(), cursor, 80)
                                            .replace("\"", ""));
            case UNWIND -> {
                if (row.depth > 0 && row.isBlank()) {
                    row.happened("throws it on");
                }
            }
            case START, LINE -> {}
        }
    }

    /** An object that the caller has under the same name is not written again. */
    private void called(TraceRowDraft row, RecordedCall call) {
        Symbol.Routine routine = call.routine();
        if (row.depth == 0 && (routine.isTopLevel() || STARTERS.contains(routine.name()))) {
            return;
        }
        String text = RecordedValueText.of(call, cursor);
        row.add(TraceColumn.CALL, cursor.step(), text, "calls " + text);
        Map<TraceColumn, Integer> callers =
                row.depth == 0 ? Map.of() : VariablesInReach.of(stack().get(row.depth - 1), cursor);
        for (int at = 0; at < routine.parameters(); at++) {
            String name = routine.variables().get(at);
            int value = call.value(at);
            boolean known =
                    VariablesInReach.hasParts(cursor.thing(value))
                            && callers.entrySet().stream()
                                    .anyMatch(
                                            it ->
                                                    it.getKey().name().equals(name)
                                                            && it.getValue() == value);
            if (!known) {
                row.assign(TraceColumn.local(name), value);
            }
        }
    }

    private void open(RecordedCall call, int depth, int site, int from) {
        close();
        draft = new TraceRowDraft(cursor, call, depth, site, from);
    }

    private void close() {
        TraceRowDraft done = draft;
        draft = null;
        if (done != null && !done.isBlank() && done.order >= firstWanted) {
            Symbol.Site site = done.site < 0 ? null : cursor.symbols().site(done.site);
            rows.add(
                    site == null
                            ? done.row("", "", shown)
                            : done.row(place(site), code(site), shown));
        }
    }

    private String place(Symbol.Site site) {
        String file = cursor.symbols().source(site.source()).name();
        return cursor.symbols().files().size() > 1
                ? file.replaceAll(".*/|\\.java$", "") + ":" + site.line()
                : String.valueOf(site.line());
    }

    private String code(Symbol.Site site) {
        List<String> lines =
                sourceLines.computeIfAbsent(
                        cursor.symbols().source(site.source()), it -> it.shown().lines().toList());
        return site.line() < 1 || site.line() > lines.size()
                ? ""
                : lines.get(site.line() - 1).strip().replaceFirst("\\s*//( *<\\d+>)+$", "");
    }
}
