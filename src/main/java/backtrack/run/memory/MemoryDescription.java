package backtrack.run.memory;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Memory in words, for a screen reader. Objects are numbered, so that an alias can be heard. */
public final class MemoryDescription {
    private final MemorySnapshot memory;
    private final Map<Integer, String> names = new HashMap<>();

    public MemoryDescription(MemorySnapshot memory) {
        this.memory = memory;
        Map<String, Integer> counts = new HashMap<>();
        for (MemoryObject object : memory.objects()) {
            String type = object.heading().type();
            String name =
                    object instanceof MemoryObject.LeftOut
                            ? type + " nodes"
                            : type + " #" + counts.merge(type, 1, Integer::sum);
            names.put(object.id(), name);
            if (object instanceof MemoryObject.Grid grid) {
                grid.rows().forEach(it -> names.put(it.id(), "row " + it.label() + " of " + name));
            }
        }
    }

    public String whole() {
        StringJoiner text = new StringJoiner(" ");
        text.setEmptyValue("Nothing is in memory yet.");
        memory.frames().forEach(frame -> text.add(of(frame)));
        memory.objects().forEach(object -> text.add(of(object)));
        return text.toString();
    }

    public String of(MemoryFrame frame) {
        return switch (frame.kind()) {
            case LEFT_OUT -> frame.title() + ", not shown.";
            case FOLDED -> sentence(frame.title() + ", waiting", list(frame.slots(), " is "));
            case RUNNING -> sentence(frame.title() + ", running", list(frame.slots(), " is "));
            case GLOBALS, WAITING -> sentence(frame.title(), list(frame.slots(), " is "));
        };
    }

    public String of(MemoryObject object) {
        String note = object.heading().note();
        String name = names.get(object.id()) + (note.isEmpty() ? "" : ", " + note);
        return switch (object) {
            case MemoryObject.Fields fields -> sentence(name, list(fields.slots(), " is "));
            case MemoryObject.Items items ->
                    sentence(name, list(items.slots(), null))
                            + markers(
                                    items.markers(),
                                    items.slots().stream().map(MemorySlot::label).toList(),
                                    "index");
            case MemoryObject.Entries entries -> sentence(name, entries(entries.slots()));
            case MemoryObject.Grid grid -> grid(name, grid);
            case MemoryObject.LeftOut _ -> name + ", not shown.";
        };
    }

    private String grid(String name, MemoryObject.Grid grid) {
        StringJoiner rows = new StringJoiner("; ");
        grid.rows()
                .forEach(row -> rows.add("row " + row.label() + " is " + list(row.cells(), null)));
        List<String> labels = grid.rows().stream().map(MemoryObject.Grid.Row::label).toList();
        return sentence(name, rows.toString())
                + markers(grid.rowMarkers(), labels, "row")
                + markers(grid.columnMarkers(), grid.columns(), "column");
    }

    private static String sentence(String subject, String contents) {
        return subject + (contents.isEmpty() ? "." : ": " + contents + ".");
    }

    /** With no verb, the labels are left out. */
    private String list(List<MemorySlot> slots, @Nullable String verb) {
        StringJoiner text = new StringJoiner(", ");
        for (MemorySlot slot : slots) {
            boolean named = verb != null && !slot.label().isEmpty();
            String is = slot.label().equals("returns") ? " " : verb;
            text.add((named ? slot.label() + is : "") + value(slot));
        }
        return text.toString();
    }

    private String entries(List<MemorySlot> slots) {
        StringJoiner text = new StringJoiner(", ");
        for (int at = 0; at < slots.size(); at += 2) {
            MemorySlot key = slots.get(at);
            text.add(key.isGap() ? key.text() : value(key) + " to " + value(slots.get(at + 1)));
        }
        return text.toString();
    }

    private String value(MemorySlot slot) {
        String value = slot.text();
        if (slot.isReference()) {
            boolean leftOut = memory.standIns().containsKey(slot.target());
            value = (leftOut ? "one of " : "") + names.get(memory.end(slot));
        }
        return value + (slot.changed() ? " (changed)" : "") + (slot.read() ? " (tested)" : "");
    }

    private static String markers(
            List<MemoryObject.Marker> markers, List<String> labels, String what) {
        StringBuilder text = new StringBuilder();
        for (MemoryObject.Marker marker : markers) {
            int at = marker.position();
            String where =
                    at < 0
                            ? "before the first " + what
                            : at == labels.size()
                                    ? "past the last " + what
                                    : "at " + what + " " + labels.get(at);
            text.append(' ').append(marker.name()).append(" is ").append(where).append('.');
        }
        return text.toString();
    }
}
