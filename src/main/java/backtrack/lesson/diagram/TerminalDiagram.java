package backtrack.lesson.diagram;

import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Grid;
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;
import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A drawing in characters, for a terminal. */
public final class TerminalDiagram {
    private TerminalDiagram() {}

    public static List<String> of(DiagramContent drawing) {
        return switch (drawing) {
            case Grid grid -> grid(grid);
            case Tree tree -> tree(tree);
            case Boxes boxes when boxes.boxes().isEmpty() -> List.of("(empty)");
            case Boxes boxes ->
                    switch (boxes.shape()) {
                        case LIST, ROW -> across(boxes.boxes());
                        case STACK, MAP -> down(boxes.boxes());
                    };
        };
    }

    /** As in the terminal's animations: {@code [ ]} is lit, {@code ! !} is wrong. */
    private static List<String> grid(Grid grid) {
        int size = grid.puzzle().size();
        List<String> cells =
                IntStream.range(0, size * size)
                        .mapToObj(at -> cell(grid, Cell.at(at, size)))
                        .toList();
        int width =
                Math.max(
                        size > 10 ? 2 : 1, cells.stream().mapToInt(String::length).max().orElse(1));
        int boxWidth = grid.puzzle() instanceof Sudoku sudoku ? sudoku.boxWidth() : size;
        List<String> lines = new ArrayList<>();
        for (int row = -1; row < size; row++) {
            StringBuilder line = new StringBuilder(right(row < 0 ? "" : "" + row, 2) + " ");
            for (int column = 0; column < size; column++) {
                Cell cell = new Cell(row, column);
                String sides =
                        grid.wrong().contains(cell)
                                ? "!!"
                                : grid.lit().contains(cell) ? "[]" : "  ";
                line.append(column == 0 || column % boxWidth != 0 ? "" : row < 0 ? " " : "│")
                        .append(sides.charAt(0))
                        .append(right(row < 0 ? "" + column : cells.get(cell.index(size)), width))
                        .append(sides.charAt(1));
            }
            if (row > 0 && row % (size / boxWidth) == 0 && boxWidth < size) {
                lines.add("   " + line.substring(3).replaceAll("[^│]", "─").replace('│', '┼'));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String cell(Grid grid, Cell cell) {
        int piece = grid.pieces().at(cell);
        String label = grid.labels().getOrDefault(cell, "");
        String mark = grid.crosses().contains(cell) ? "×" : "";
        if (piece != Board.EMPTY) {
            boolean guess = grid.puzzle().givens().at(cell) == Board.EMPTY;
            mark = (grid.puzzle() instanceof Queens ? "Q" : piece + (guess ? "'" : "")) + mark;
        }
        if (!mark.isEmpty() || !label.isEmpty()) {
            return mark + (mark.isEmpty() || label.isEmpty() ? "" : ":") + label;
        }
        return grid.puzzle() instanceof Queens queens && !queens.isClassic() && !grid.plain()
                ? String.valueOf(Character.toLowerCase(queens.region(cell)))
                : ".";
    }

    private static List<String> tree(Tree node) {
        List<String> lines = new ArrayList<>(List.of(DiagramDescription.node(node)));
        for (int at = 0; at < node.children().size(); at++) {
            boolean last = at == node.children().size() - 1;
            String branch = last ? "└─ " : "├─ ";
            for (String line : tree(node.children().get(at))) {
                lines.add(branch + line);
                branch = last ? "   " : "│  ";
            }
        }
        return lines;
    }

    private static List<String> across(List<Boxes.Box> boxes) {
        StringBuilder keys = new StringBuilder();
        StringBuilder values = new StringBuilder();
        List<String> pointers = new ArrayList<>();
        for (Boxes.Box box : boxes) {
            if (!box.pointer().isEmpty()) {
                pointers.add(" ".repeat(values.length() + 2) + "↑ " + box.pointer());
            }
            int width = Math.max(box.key().length(), value(box).length());
            keys.append("  ").append(left(box.key(), width + 1));
            values.append("│ ").append(left(value(box), width + 1));
        }
        List<String> lines = new ArrayList<>(List.of(keys.toString(), values + "│"));
        lines.removeIf(String::isBlank);
        lines.addAll(pointers);
        return lines;
    }

    private static List<String> down(List<Boxes.Box> boxes) {
        int keys = boxes.stream().mapToInt(box -> box.key().length()).max().orElse(0);
        int values = boxes.stream().mapToInt(box -> value(box).length()).max().orElse(0);
        return boxes.stream()
                .map(
                        box ->
                                (keys == 0 ? "" : right(box.key(), keys) + " → ")
                                        + ("│ " + left(value(box), values) + " │")
                                        + (box.pointer().isEmpty() ? "" : " ← " + box.pointer()))
                .toList();
    }

    private static String value(Boxes.Box box) {
        return box.mark() == Mark.NONE
                ? box.value()
                : box.mark() == Mark.LIT ? "[" + box.value() + "]" : box.value() + " (gone)";
    }

    private static String left(String text, int width) {
        return text + " ".repeat(width - text.length());
    }

    private static String right(String text, int width) {
        return " ".repeat(width - text.length()) + text;
    }
}
