package backtrack.lesson;

import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramException;

import org.asciidoctor.ast.StructuralNode;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the blocks that are diagrams, such as {@code [board]}. */
final class DiagramBlocks {
    private static final Set<String> VERBATIM = Set.of("listing", "literal");

    private DiagramBlocks() {}

    /** A diagram that cannot be drawn leaves a warning, and is shown as it was typed. */
    static Optional<Block> of(AsciidocParser parser, StructuralNode node, List<TextSpan> caption) {
        String kind = node.getStyle();
        if (kind == null || !(node instanceof org.asciidoctor.ast.Block block)) {
            return Optional.empty();
        }
        SourceLocation place = parser.place(node.getSourceLocation());
        boolean verbatim = VERBATIM.contains(node.getContext());
        if (!DiagramContent.KINDS.contains(kind)) {
            if (verbatim && !VERBATIM.contains(kind) && !kind.equals("source")) {
                parser.warn(
                        place,
                        "there is no [%s] block. Code is [source,java], and the diagrams are %s."
                                .formatted(kind, String.join(", ", DiagramContent.KINDS)));
            }
            return Optional.empty();
        } else if (!verbatim) {
            parser.warn(place, "put the text of a [" + kind + "] between two lines of ----.");
            return Optional.empty();
        }
        // getSource() keeps blank lines at the start, so the lines count true.
        String source = block.getSource();
        try {
            DiagramContent content = DiagramContent.read(kind, source);
            boolean puzzle = content instanceof DiagramContent.Grid grid && !grid.plain();
            if (node.isOption("play") && !puzzle) {
                parser.warn(place, "only a [board] of Queens or Sudoku can have %play.");
            }
            boolean playable = puzzle && node.isOption("play");
            return Optional.of(new Block.Diagram(kind, source, caption, content, playable));
        } catch (DiagramException bad) {
            parser.warn(place.below(bad.line()), String.valueOf(bad.getMessage()));
            return Optional.empty();
        }
    }
}
