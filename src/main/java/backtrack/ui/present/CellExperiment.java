package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.TextSpan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A YOUR TURN box that asks for a change to cells above it, which are then brought to it.
 *
 * @param box without the listings that show the change, since the cells will
 * @param cells those that are changed, and then those that are run again to see the effect
 * @param changes the lesson's own version of each changed cell, by its id
 */
record CellExperiment(Block box, List<Block.Cell> cells, Map<String, String> changes) {
    private static final BlockFilter CHANGES =
            new BlockFilter(
                    it ->
                            it instanceof Block.Listing code
                                    && code.attributes().containsKey("replaces"));
    private static final BlockFilter EMPTY_ANSWERS =
            new BlockFilter(
                    it -> it instanceof Block.Box box && box.folded() && box.blocks().isEmpty());

    /**
     * A box names its cells by its answer's {@code replaces} and {@code then}, or else by links.
     */
    static Optional<CellExperiment> of(Block block, Map<String, Block.Cell> above) {
        if (!(block instanceof Block.Box box) || box.kind() != Block.Box.Kind.TRY) {
            return Optional.empty();
        }
        Map<String, String> changes = new LinkedHashMap<>();
        List<String> reruns = new ArrayList<>();
        for (Block caught : CHANGES.caught(box.blocks())) {
            Block.Listing answer = (Block.Listing) caught;
            // A second answer for one cell would be lost, so such a box is shown as it is.
            String id = answer.attributes().getOrDefault("replaces", "");
            if (!above.containsKey(id) || changes.put(id, answer.source()) != null) {
                return Optional.empty();
            }
            reruns.add(answer.attributes().getOrDefault("then", id));
        }
        Set<String> ids = new LinkedHashSet<>(changes.isEmpty() ? links(box) : changes.keySet());
        ids.addAll(reruns);
        List<Block.Cell> cells = ids.stream().filter(above::containsKey).map(above::get).toList();
        Block bare = EMPTY_ANSWERS.rest(CHANGES.rest(List.of(block))).getFirst();
        return cells.isEmpty() || !Block.cellsIn(box.blocks()).isEmpty()
                ? Optional.empty()
                : Optional.of(new CellExperiment(bare, cells, Map.copyOf(changes)));
    }

    private static List<String> links(Block.Box box) {
        return box.blocks().stream()
                .flatMap(
                        it ->
                                (it instanceof Block.Paragraph words
                                                ? words.text()
                                                : List.<TextSpan>of())
                                        .stream())
                .map(TextSpan::link)
                .filter(link -> link.startsWith("#"))
                .map(link -> link.substring(1))
                .toList();
    }
}
