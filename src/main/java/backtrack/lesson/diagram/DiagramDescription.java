package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Grid;
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A drawing in sentences, for a screen reader. */
public final class DiagramDescription {
    private DiagramDescription() {}

    public static String of(DiagramContent drawing) {
        return switch (drawing) {
            case Grid grid -> grid(grid);
            case Tree tree -> "Tree. Root: " + node(tree) + "." + branches(tree);
            case Boxes boxes -> boxes(boxes);
        };
    }

    private static String grid(Grid grid) {
        String size = grid.puzzle().size() + " by " + grid.puzzle().size() + ".";
        List<Cell> filled = grid.pieces().filled();
        StringBuilder text = new StringBuilder();
        if (grid.puzzle() instanceof Queens queens) {
            text.append(grid.plain() ? "Grid, " : "Queens board, ").append(size);
            for (int row = 0; row < queens.regions().size() && !grid.plain(); row++) {
                String letters = String.join(" ", queens.regions().get(row).split(""));
                text.append(" Regions of row ")
                        .append(row)
                        .append(": ")
                        .append(letters)
                        .append('.');
            }
            text.append(cells("Queens", filled, _ -> ""));
        } else {
            Board givens = grid.puzzle().givens();
            List<Cell> guessed =
                    filled.stream().filter(it -> givens.at(it) == Board.EMPTY).toList();
            text.append("Sudoku, ").append(size);
            text.append(cells("Givens", givens.filled(), cell -> givens.at(cell) + " at "));
            text.append(cells("Guesses", guessed, cell -> grid.pieces().at(cell) + " at "));
        }
        return text
                + cells("Crosses", grid.crosses(), _ -> "")
                + cells("Lit", grid.lit(), _ -> "")
                + cells("Wrong", grid.wrong(), _ -> "")
                + cells("Labels", grid.labels().keySet(), cell -> grid.labels().get(cell) + " at ");
    }

    private static String cells(String name, Collection<Cell> cells, Function<Cell, String> what) {
        return cells.isEmpty()
                ? ""
                : cells.stream()
                        .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                        .map(cell -> what.apply(cell) + cell)
                        .collect(Collectors.joining("; ", " " + name + ": ", "."));
    }

    /** One node, without its children. */
    static String node(Tree node) {
        return (node.edge().isEmpty() ? "" : node.edge() + ": ")
                + name(node)
                + aside(node.mark(), node.note());
    }

    private static String name(Tree node) {
        return node.label().isEmpty() ? "•" : node.label();
    }

    private static String branches(Tree node) {
        if (node.children().isEmpty()) {
            return "";
        }
        return node.children().stream()
                        .map(DiagramDescription::node)
                        .collect(Collectors.joining("; ", " Under " + name(node) + ": ", "."))
                + node.children().stream()
                        .map(DiagramDescription::branches)
                        .collect(Collectors.joining());
    }

    private static String boxes(Boxes boxes) {
        String lead =
                switch (boxes.shape()) {
                    case LIST -> "List: ";
                    case ROW -> "Row: ";
                    case STACK -> "Stack, from the top: ";
                    case MAP -> "Map: ";
                };
        List<String> parts = new ArrayList<>();
        for (Boxes.Box box : boxes.boxes()) {
            String key =
                    boxes.shape() == Boxes.Shape.MAP
                            ? box.key() + " to "
                            : box.key().isEmpty() ? "" : "at index " + box.key() + ", ";
            parts.add(key + box.value() + aside(box.mark(), box.pointer()));
        }
        return lead + (parts.isEmpty() ? "empty" : String.join("; ", parts)) + ".";
    }

    private static String aside(Mark mark, String note) {
        String words = mark.words() + (mark == Mark.NONE || note.isEmpty() ? "" : ", ") + note;
        return words.isEmpty() ? "" : " (" + words + ")";
    }
}
