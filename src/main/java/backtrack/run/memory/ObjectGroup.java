package backtrack.run.memory;

import java.util.List;
import java.util.stream.Stream;

/**
 * Objects that are drawn together: one alone, the nodes of a list, or the nodes of a tree.
 *
 * @param members from left to right
 * @param held the groups that are drawn with this one, because it refers to them
 */
public record ObjectGroup(Form form, List<Member> members, List<ObjectGroup> held) {
    public enum Form {
        SINGLE,
        LINE,
        TREE
    }

    /**
     * One object of a group.
     *
     * @param place its depth in a tree. In a line it is its place from the left, where a node that
     *     is gone may leave its place empty.
     */
    public record Member(MemoryObject object, int place) {}

    /** Its members, and those of all that it holds. */
    public Stream<MemoryObject> objects() {
        return Stream.concat(
                members.stream().map(Member::object), held.stream().flatMap(ObjectGroup::objects));
    }
}
