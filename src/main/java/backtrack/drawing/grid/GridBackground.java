package backtrack.drawing.grid;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.Shape;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.puzzle.Cell;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The part of a grid that no move changes, in layers: squares, then lines, then names. */
public final class GridBackground {
    private final GridGeometry grid;
    private final Map<Cell, GridSquare> squares = new LinkedHashMap<>();

    public GridBackground(GridGeometry grid, Function<Cell, GridSquare> look) {
        this.grid = grid;
        grid.cells().forEach(cell -> squares.put(cell, look.apply(cell)));
        squares.values().removeIf(GridSquare.GAP::equals);
    }

    /** One shape for each colour. */
    public List<Shape> squares() {
        Map<Colour, List<Cell>> byFill = new EnumMap<>(Colour.class);
        squares.forEach(
                (cell, square) ->
                        byFill.computeIfAbsent(square.fill(), _ -> new ArrayList<>()).add(cell));
        return byFill.entrySet().stream().map(it -> grid.tint(it.getValue(), it.getKey())).toList();
    }

    /** Thin lines within a patch, and thick ones round it. */
    public List<Shape> lines(ShapeStyle thin, ShapeStyle thick) {
        return List.of(
                grid.edges(
                        (one, other) -> patch(one) == patch(other) && squares.containsKey(one),
                        thin),
                grid.edges((one, other) -> patch(one) != patch(other), thick));
    }

    public List<Shape> names() {
        double side = grid.side();
        TextStyle style = TextStyle.prose(Math.max(8, side * 0.18), Colour.INK).bolded();
        DrawingBuilder names = new DrawingBuilder();
        Set<Integer> named = new HashSet<>();
        squares.forEach(
                (cell, square) -> {
                    if (named.add(square.patch())) {
                        Area area = grid.area(cell);
                        names.text(
                                square.name(),
                                area.x() + Math.max(3, side * 0.07),
                                area.y() + side * 0.05 + style.size() * 0.61,
                                style);
                    }
                });
        return names.shapes();
    }

    private int patch(Cell cell) {
        return squares.getOrDefault(cell, GridSquare.GAP).patch();
    }
}
