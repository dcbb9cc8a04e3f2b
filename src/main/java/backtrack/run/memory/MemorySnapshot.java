package backtrack.run.memory;

import java.util.List;
import java.util.Map;

/**
 * What there is to show of memory at one step.
 *
 * @param frames outermost first
 * @param groups oldest first
 * @param standIns for each node that a slot refers to but is left out, the id of what stands for it
 */
public record MemorySnapshot(
        List<MemoryFrame> frames, List<ObjectGroup> groups, Map<Integer, Integer> standIns) {

    public List<MemoryObject> objects() {
        return groups.stream().flatMap(ObjectGroup::objects).toList();
    }

    /** The id of the object or the grid's row at which a reference's arrow ends. */
    public int end(MemorySlot reference) {
        return standIns.getOrDefault(reference.target(), reference.target());
    }
}
