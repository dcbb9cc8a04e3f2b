package backtrack.ui.present;

import backtrack.lesson.Block;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One screenful of a lesson. It has at most one cell, and nothing that is folded away.
 *
 * @param section the heading that it stands under
 * @param notes the teacher's, for that section
 * @param first the index, among the lesson's own blocks, of the first that it draws on
 * @param last the index of the last
 * @param reveals whether it uncovers an answer
 * @param changes what the lesson would have these cells changed to, by their ids
 */
record Slide(
        List<Block> blocks,
        String section,
        List<Block> notes,
        int first,
        int last,
        boolean reveals,
        Map<String, String> changes) {
    Slide withNotes(List<Block> others) {
        return new Slide(blocks, section, others, first, last, reveals, changes);
    }

    Optional<Block.Cell> cell() {
        return Block.cellsIn(blocks).stream().findFirst();
    }

    /** The length of its longest line of code. */
    int columns() {
        return Block.walk(blocks).stream()
                .map(
                        block ->
                                switch (block) {
                                    case Block.Cell cell when !cell.given() -> cell.source();
                                    case Block.Listing listing -> listing.source();
                                    default -> "";
                                })
                .flatMap(String::lines)
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    /** A picture can be neither cut nor read in parts, so it may shrink as far as it must. */
    boolean isPicture() {
        return cell().isEmpty()
                && Block.walk(blocks).stream()
                        .anyMatch(it -> it instanceof Block.Image || it instanceof Block.Diagram);
    }
}
