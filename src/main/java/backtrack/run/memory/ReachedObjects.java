package backtrack.run.memory;

import backtrack.run.RecordedValueText;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Makes slots, and keeps the objects that they refer to, which must then be shown too. */
final class ReachedObjects {
    /** Past this many, a reference is written as its type's name and has no arrow. */
    private static final int MOST = 48;

    private static final int LONGEST_TEXT = 80;

    private final RecordingCursor now;
    private final ObjectKinds kinds;
    private final UnaryOperator<String> shown;
    private final Set<Integer> reached = new LinkedHashSet<>();
    private final Deque<RecordedObject> unread = new ArrayDeque<>();

    ReachedObjects(RecordingCursor now, ObjectKinds kinds, UnaryOperator<String> shown) {
        this.now = now;
        this.kinds = kinds;
        this.shown = shown;
    }

    MemorySlot slot(String label, int value, boolean changed, boolean read) {
        RecordedObject object = now.thing(value);
        if (object == null || !kinds.hasBox(object)) {
            return inline(label, value, changed, read);
        }
        if (reached.size() < MOST && reached.add(object.id())) {
            unread.add(object);
        }
        boolean drawn = reached.contains(object.id());
        String type = ObjectKinds.name(object) + (drawn ? "" : "…");
        return new MemorySlot(
                MemorySlot.Kind.VALUE, label, type, drawn ? object.id() : 0, changed, read);
    }

    MemorySlot inline(String label, int value, boolean changed, boolean read) {
        RecordedObject object = now.thing(value);
        // Whole, so that a path in it is still a path when it is checked for what to hide.
        boolean text = object != null && object.type().fields().isEmpty();
        String words = shown.apply(RecordedValueText.of(value, now, text ? 4096 : LONGEST_TEXT));
        if (words.length() > LONGEST_TEXT) {
            words = words.substring(0, LONGEST_TEXT) + "…";
        }
        return new MemorySlot(MemorySlot.Kind.VALUE, label, words, 0, changed, read);
    }

    /** A link between nodes, which are shown or left out with the rest of their list or tree. */
    MemorySlot link(String label, int value, boolean changed) {
        RecordedObject object = now.thing(value);
        return object == null || !kinds.hasBox(object)
                ? inline(label, value, changed, false)
                : new MemorySlot(
                        MemorySlot.Kind.VALUE,
                        label,
                        ObjectKinds.name(object),
                        object.id(),
                        changed,
                        false);
    }

    String shown(String text) {
        return shown.apply(text);
    }

    @Nullable RecordedObject nextUnread() {
        return unread.poll();
    }

    /** The objects that a slot refers to, other than by a link, in the order of those slots. */
    Set<Integer> ids() {
        return reached;
    }
}
