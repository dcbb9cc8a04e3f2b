package backtrack.run.table;

import backtrack.run.RecordedValueText;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;
import backtrack.trace.RecordingCursor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A {@link TraceRow} that is being filled in, as a cursor takes its steps. */
final class TraceRowDraft {
    final int call;
    final int depth;
    final int site;
    long order;
    int from;
    int last;

    private final RecordingCursor cursor;
    private final String thread;
    private final String method;
    private final List<TraceRow.Entry> entries = new ArrayList<>();
    private final Map<TraceColumn, String> held = new HashMap<>();

    TraceRowDraft(RecordingCursor cursor, RecordedCall its, int depth, int site, int from) {
        this.cursor = cursor;
        this.depth = depth;
        this.site = site;
        this.from = from;
        call = its.calledAt();
        method = its.routine().isTopLevel() ? "" : RecordedValueText.name(its.routine());
        thread = cursor.thread();
        order = 2L * from;
        last = cursor.step();
        for (Map.Entry<TraceColumn, Integer> it : VariablesInReach.of(its, cursor).entrySet()) {
            held.put(it.getKey(), ObjectChangeEntries.text(it.getValue(), cursor));
        }
    }

    boolean isBlank() {
        return entries.isEmpty();
    }

    /** What a caller does with a result, before its next step, shares the return's step. */
    void reachBack(int step) {
        if (step < from) {
            from = step;
            order = 2L * step + 1;
        }
    }

    void assign(TraceColumn column, int value) {
        if (VariablesInReach.isWritten(column.name()) && value != PackedValue.NONE) {
            add(ObjectChangeEntries.whole(column, value, cursor));
        }
    }

    /** Notes a return or an exception. The row's indent shows whose it is. */
    void happened(String text) {
        add(TraceColumn.CALL, cursor.step(), text, (method + " " + text).strip());
    }

    void add(TraceColumn column, int step, String text, String sentence) {
        add(new TraceRow.Entry(column, step, text, text, false, sentence));
    }

    void add(TraceRow.Entry entry) {
        entries.add(entry);
    }

    TraceRow row(String place, String code, UnaryOperator<String> shown) {
        held.replaceAll((_, text) -> shown.apply(text));
        entries.replaceAll(
                it ->
                        new TraceRow.Entry(
                                it.column(),
                                it.step(),
                                shown.apply(it.text()),
                                shown.apply(it.brief()),
                                it.replaces(),
                                shown.apply(it.sentence())));
        return new TraceRow(
                order,
                from,
                last,
                call,
                depth,
                shown.apply(thread),
                method,
                place,
                code,
                entries,
                held);
    }
}
