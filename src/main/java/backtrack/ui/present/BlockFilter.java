package backtrack.ui.present;

import backtrack.lesson.Block;

import java.util.List;
import java.util.function.Predicate;

/** Parts one sort of block from the rest, however deep it lies. */
record BlockFilter(Predicate<Block> catches) {
    static final BlockFilter NOTES =
            new BlockFilter(
                    it -> it instanceof Block.Box box && box.kind() == Block.Box.Kind.TEACHER);

    /** The outermost of the blocks that it catches, in reading order. */
    List<Block> caught(List<Block> blocks) {
        return blocks.stream()
                .flatMap(it -> (catches.test(it) ? List.of(it) : caught(it.children())).stream())
                .toList();
    }

    List<Block> rest(List<Block> blocks) {
        return blocks.stream()
                .filter(catches.negate())
                .map(it -> Block.withChildren(it, this::rest))
                .toList();
    }
}
