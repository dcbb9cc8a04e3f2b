package backtrack.lesson.diagram;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Puzzle;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a diagram shows. An absent piece of text is the empty string. */
public sealed interface DiagramContent {
    /** The names of the blocks that are diagrams. */
    List<String> KINDS = List.of("board", "tree", "list", "row", "stack", "map");

    /** Reads the text of a block of one of the {@link #KINDS}. */
    static DiagramContent read(String kind, String text) throws DiagramException {
        List<DiagramLine> lines = DiagramLine.of(text);
        return switch (kind) {
            case "board" -> BoardDiagramReader.read(lines);
            case "tree" -> TreeDiagramReader.read(lines);
            default -> BoxDiagramReader.read(kind, lines);
        };
    }

    /** How a node or a box stands out. */
    enum Mark {
        NONE(""),
        PATH("on the path"),
        DEAD("dead end"),
        SOLUTION("solution"),
        LIT("lit"),
        GONE("gone");

        private final String words;

        Mark(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /**
     * A board.
     *
     * @param plain whether it is bare squares, for which the puzzle is one large region
     */
    record Grid(
            Puzzle puzzle,
            boolean plain,
            Board pieces,
            Set<Cell> crosses,
            Set<Cell> lit,
            Set<Cell> wrong,
            Map<Cell, String> labels)
            implements DiagramContent {}

    /**
     * A node with all that hangs from it.
     *
     * @param edge the words on the line from its parent
     */
    record Tree(String label, String edge, String note, Mark mark, List<Tree> children)
            implements DiagramContent {}

    /** Values in boxes. A stack's first is its top. */
    record Boxes(Shape shape, List<Box> boxes) implements DiagramContent {
        public enum Shape {
            LIST,
            ROW,
            STACK,
            MAP
        }

        /** The key is a list's index or a map's key. */
        public record Box(String key, String value, String pointer, Mark mark) {}
    }
}
