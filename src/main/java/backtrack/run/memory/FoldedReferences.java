package backtrack.run.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes from folded calls each reference to an object that other arrows lead to. An arrow from a
 * folded call has no name, so all that it can say is why an object is still there.
 */
final class FoldedReferences {
    private final MemorySnapshot memory;
    private final Map<Integer, MemoryObject> objects = new HashMap<>();
    private final Set<Integer> reached = new HashSet<>();

    private FoldedReferences(MemorySnapshot memory) {
        this.memory = memory;
        memory.objects().forEach(object -> objects.put(object.id(), object));
    }

    static MemorySnapshot thinned(MemorySnapshot memory) {
        FoldedReferences references = new FoldedReferences(memory);
        memory.frames().stream()
                .filter(frame -> !isFolded(frame))
                .forEach(frame -> frame.slots().forEach(references::follow));
        List<MemoryFrame> frames = new ArrayList<>();
        for (MemoryFrame frame : memory.frames()) {
            List<MemorySlot> kept = new ArrayList<>();
            for (MemorySlot slot : frame.slots()) {
                if (!isFolded(frame) || !slot.isReference() || references.follow(slot)) {
                    kept.add(slot);
                }
            }
            frames.add(new MemoryFrame(frame.id(), frame.kind(), frame.title(), kept));
        }
        return new MemorySnapshot(frames, memory.groups(), memory.standIns());
    }

    private static boolean isFolded(MemoryFrame frame) {
        return frame.kind() == MemoryFrame.Kind.FOLDED || frame.kind() == MemoryFrame.Kind.LEFT_OUT;
    }

    /** Says whether it leads anywhere new. */
    private boolean follow(MemorySlot slot) {
        if (!slot.isReference() || !reached.add(memory.end(slot))) {
            return false;
        }
        MemoryObject object = objects.get(memory.end(slot));
        if (object instanceof MemoryObject.Grid grid) {
            grid.rows().forEach(row -> reached.add(row.id()));
        } else if (object != null) {
            object.slots().forEach(this::follow);
        }
        return true;
    }
}
