package backtrack.classroom.export;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.PlacementConflict;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The part of a board's picture that no move changes: cells, borders, letters and numbers. */
record BoardBackgroundSvg(Puzzle puzzle, Look look) {
    enum Look {
        COLOURED,
        /** Bare squares, with no region's letter. */
        PLAIN,
        /** For a photocopier: no colours, and no numbers round the edge. */
        PRINTED
    }

    static final int SIDE = 100;
    static final String INK = "#1f2328";
    private static final int EDGE = 12;

    /** The visualiser's colours for regions. */
    private static final List<String> TINTS =
            List.of(
                    "#a6ccf2", "#ffd59a", "#b3e3cf", "#e8c0dd", "#f9f3b8", "#dfe3e8", "#c5bdf0",
                    "#f5b3a1", "#bdeef5", "#d3e29b", "#d9c4a5", "#a9b8c9", "#f4a9c4", "#8fd0c8",
                    "#ebd36f", "#f7e3dc", "#9fcf94", "#cfa6e0");

    /** Where a row or a column starts. */
    int at(int line) {
        return (look == Look.PRINTED ? EDGE : 56) + line * SIDE;
    }

    int middle(int line) {
        return at(line) + SIDE / 2;
    }

    SvgBuilder draw(String label) {
        int size = puzzle.size();
        SvgBuilder svg =
                new SvgBuilder(at(size) + EDGE, at(size) + EDGE, size <= 6 ? 0.4 : 0.32, label);
        Map<String, StringBuilder> squares = new LinkedHashMap<>();
        StringBuilder thin = new StringBuilder();
        StringBuilder thick = new StringBuilder();
        for (int index = 0; index < size * size; index++) {
            Cell cell = Cell.at(index, size);
            if (puzzle.has(cell)) {
                squares.computeIfAbsent(tint(cell), _ -> new StringBuilder()).append(square(cell));
            }
        }
        for (int line = 0; line <= size; line++) {
            rule(line, true, thin, thick);
            rule(line, false, thin, thick);
        }
        squares.forEach((tint, steps) -> svg.path(steps, SvgBuilder.fill(tint)));
        boolean printed = look == Look.PRINTED;
        svg.path(
                thin,
                printed
                        ? SvgBuilder.stroke("#666666", 1.5)
                        : SvgBuilder.stroke(INK, 2) + " stroke-opacity=\".25\"");
        svg.path(thick, SvgBuilder.stroke(INK, printed ? 8 : 5) + " stroke-linecap=\"square\"");
        letter(svg);
        for (int line = 0; line < size && !printed; line++) {
            double type = size <= 6 ? 26 : 34;
            svg.text("" + line, middle(line), 26, type, SvgBuilder.Ink.MUTED + SvgBuilder.CENTRED);
            svg.text("" + line, 24, middle(line), type, SvgBuilder.Ink.MUTED + SvgBuilder.CENTRED);
        }
        svg.flatten();
        return svg;
    }

    String square(Cell cell) {
        return "M" + at(cell.column()) + " " + at(cell.row()) + "h100v100h-100z";
    }

    /** One line of the grid, in stretches: thick between two areas, and thin within one. */
    private void rule(int line, boolean across, StringBuilder thin, StringBuilder thick) {
        int from = 0;
        for (int to = 1; to <= puzzle.size(); to++) {
            int weight = weight(line, from, across);
            if (to == puzzle.size() || weight(line, to, across) != weight) {
                if (weight > 0) {
                    (weight == 1 ? thin : thick)
                            .append(
                                    across
                                            ? "M" + at(from) + " " + at(line) + "H" + at(to)
                                            : "M" + at(line) + " " + at(from) + "V" + at(to));
                }
                from = to;
            }
        }
    }

    private int weight(int line, int along, boolean across) {
        int before = across ? area(line - 1, along) : area(along, line - 1);
        int after = across ? area(line, along) : area(along, line);
        return before != after ? 2 : before < 0 ? 0 : 1;
    }

    /** A cell's region or box, or -1 outside the board and in a gap. */
    private int area(int row, int column) {
        if (Math.min(row, column) < 0 || Math.max(row, column) >= puzzle.size()) {
            return -1;
        }
        return switch (puzzle) {
            case Queens queens -> queens.isClassic() ? 0 : queens.region(new Cell(row, column));
            case Sudoku sudoku -> sudoku.box(new Cell(row, column));
        };
    }

    private void letter(SvgBuilder svg) {
        if (!(puzzle instanceof Queens queens) || queens.isClassic() || look == Look.PLAIN) {
            return;
        }
        Set<Character> lettered = new HashSet<>();
        for (int index = 0; index < queens.size() * queens.size(); index++) {
            Cell cell = Cell.at(index, queens.size());
            if (lettered.add(queens.region(cell))) {
                svg.text(
                        String.valueOf(queens.region(cell)),
                        at(cell.column()) + 8,
                        at(cell.row()) + 18,
                        22,
                        SvgBuilder.fill("#4b535c") + SvgBuilder.BOLD);
            }
        }
    }

    private String tint(Cell cell) {
        boolean printed = look == Look.PRINTED;
        return switch (puzzle) {
            case Queens queens when queens.isClassic() ->
                    (cell.row() + cell.column()) % 2 == 0
                            ? (printed ? "#ffffff" : "#f7f1e3")
                            : (printed ? "#dddddd" : "#dccba8");
            case Sudoku sudoku when isOnDiagonal(sudoku, cell) -> printed ? "#dddddd" : "#f1e5c7";
            case Puzzle _ when look != Look.COLOURED -> "#ffffff";
            case Queens queens ->
                    TINTS.get(queens.letters().indexOf(queens.region(cell)) % TINTS.size());
            case Sudoku sudoku when sudoku.variant() == Variant.JIGSAW ->
                    TINTS.get(sudoku.box(cell) % TINTS.size());
            case Sudoku sudoku -> sudoku.givens().at(cell) == Board.EMPTY ? "#ffffff" : "#eaeef2";
        };
    }

    private static boolean isOnDiagonal(Sudoku sudoku, Cell cell) {
        return sudoku.layout().unitsOf(cell).stream()
                .anyMatch(unit -> unit.rule() == PlacementConflict.Rule.DIAGONAL);
    }
}
