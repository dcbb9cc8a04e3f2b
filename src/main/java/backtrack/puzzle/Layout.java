package backtrack.puzzle;

import backtrack.puzzle.PlacementConflict.Rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A Sudoku variant: each unit must hold every symbol once. It lies on a square board, and the
 * squares that are in no unit, as between the arms of a Samurai, are gaps.
 */
public final class Layout {
    /** The rows of the board on which a Samurai or a triple X lies. */
    public static final int OVERLAPPING_SIZE = 21;

    /** The few regular layouts are made once, so a long file's puzzles share one. */
    private static final Map<String, Layout> REGULAR = new ConcurrentHashMap<>();

    private final Variant variant;
    private final int symbols;
    private final int size;
    private final List<Unit> units;
    private final List<List<Unit>> unitsByCell;
    private final List<Cell> cells;
    private final int[] boxes;

    private Layout(Variant variant, int symbols, int size, List<Unit> units) {
        this.variant = variant;
        this.symbols = symbols;
        this.size = size;
        this.units = units.stream().sorted(Comparator.comparing(Unit::rule)).toList();
        List<List<Unit>> byCell = new ArrayList<>();
        IntStream.range(0, size * size).forEach(_ -> byCell.add(new ArrayList<>()));
        for (Unit unit : this.units) {
            unit.cells().forEach(cell -> byCell.get(cell.index(size)).add(unit));
        }
        unitsByCell = byCell.stream().map(List::copyOf).toList();
        boxes = new int[size * size];
        Arrays.fill(boxes, -1);
        List<Unit> inOrder = units.stream().filter(unit -> unit.rule() == Rule.BOX).toList();
        for (int box = 0; box < inOrder.size(); box++) {
            for (Cell cell : inOrder.get(box).cells()) {
                boxes[cell.index(size)] = box;
            }
        }
        cells =
                IntStream.range(0, size * size)
                        .filter(index -> !byCell.get(index).isEmpty())
                        .mapToObj(index -> Cell.at(index, size))
                        .toList();
    }

    /** Rows, columns and boxes, for 4, 6, 9, 16 or 25 symbols. */
    public static Layout classic(int symbols) {
        return of(Variant.CLASSIC, symbols);
    }

    /** Five 9×9 grids that share corner boxes. */
    public static Layout samurai() {
        return of(Variant.SAMURAI, 9);
    }

    /** Three 9×9 grids with diagonals, from the top left to the bottom right. */
    public static Layout tripleX() {
        return of(Variant.TRIPLE_X, 9);
    }

    /**
     * The layout of a variant whose boxes are regular.
     *
     * @throws IllegalArgumentException if there is none with this many symbols
     */
    public static Layout of(Variant variant, int symbols) {
        checkSymbols(symbols);
        return REGULAR.computeIfAbsent(variant + " " + symbols, _ -> regular(variant, symbols));
    }

    /**
     * The layout that a board's shape suggests, if any does. A board of overlapping grids is a
     * triple X when its digits keep to those three grids.
     */
    public static Optional<Layout> suggestedBy(Board board) {
        if (board.size() != OVERLAPPING_SIZE) {
            return Optional.of(board.size()).filter(Sudoku.SIZES::contains).map(Layout::classic);
        }
        return Stream.of(tripleX(), samurai()).filter(layout -> layout.admits(board)).findFirst();
    }

    /** Whether a board has this size, no digit that is too large, and none in a gap. */
    public boolean admits(Board board) {
        return board.size() == size
                && board.filled().stream()
                        .allMatch(
                                cell ->
                                        has(cell)
                                                && board.at(cell) > 0
                                                && board.at(cell) <= symbols);
    }

    /** Irregular boxes: a string for each row, with a letter for each cell's box. */
    public static Layout jigsaw(List<String> boxes) {
        int size = boxes.size();
        checkSymbols(size);
        if (boxes.stream().anyMatch(row -> row.length() != size)) {
            throw new IllegalArgumentException(
                    "the boxes need " + size + " rows of " + size + " letters");
        }
        Map<Character, List<Cell>> byLetter = new LinkedHashMap<>();
        for (int index = 0; index < size * size; index++) {
            byLetter.computeIfAbsent(
                            boxes.get(index / size).charAt(index % size), _ -> new ArrayList<>())
                    .add(Cell.at(index, size));
        }
        List<Unit> units = lines(new Cell(0, 0), size);
        for (Map.Entry<Character, List<Cell>> box : byLetter.entrySet()) {
            if (box.getValue().size() != size) {
                throw new IllegalArgumentException(
                        "box %s has %s cells, and each needs %s"
                                .formatted(box.getKey(), box.getValue().size(), size));
            }
            units.add(new Unit(Rule.BOX, "box " + (units.size() - 2 * size), box.getValue()));
        }
        return new Layout(Variant.JIGSAW, size, size, units);
    }

    private static void checkSymbols(int symbols) {
        if (!Sudoku.SIZES.contains(symbols)) {
            throw new IllegalArgumentException(
                    "a Sudoku has 4, 6, 9, 16 or 25 rows, not " + symbols);
        }
    }

    private static List<Cell> corners(Variant variant) {
        return switch (variant) {
            case CLASSIC, X, JIGSAW, REGIONS -> List.of(new Cell(0, 0));
            case TRIPLE_X -> List.of(new Cell(0, 0), new Cell(6, 6), new Cell(12, 12));
            case SAMURAI ->
                    List.of(
                            new Cell(0, 0),
                            new Cell(0, 12),
                            new Cell(6, 6),
                            new Cell(12, 0),
                            new Cell(12, 12));
        };
    }

    private static Layout regular(Variant variant, int symbols) {
        List<Cell> corners = corners(variant);
        if (variant == Variant.REGIONS) {
            throw new IllegalArgumentException("regions is a variant of Queens");
        } else if (variant == Variant.JIGSAW) {
            throw new IllegalArgumentException("a jigsaw needs its boxes drawn");
        } else if (corners.size() > 1 && symbols != 9) {
            throw new IllegalArgumentException(
                    "the grids of a " + variant + " have 9 rows, not " + symbols);
        }
        int size = corners.getLast().row() + symbols;
        List<Unit> units = boxes(corners, symbols, size);
        for (Cell corner : corners) {
            units.addAll(lines(corner, symbols));
            if (variant == Variant.X || variant == Variant.TRIPLE_X) {
                units.addAll(diagonals(corner, symbols));
            }
        }
        return new Layout(variant, symbols, size, units);
    }

    private static List<Unit> lines(Cell corner, int symbols) {
        List<Unit> units = new ArrayList<>();
        for (int at = 0; at < symbols; at++) {
            units.add(Unit.row(corner.row() + at, corner.column(), symbols));
            units.add(Unit.column(corner.column() + at, corner.row(), symbols));
        }
        return units;
    }

    private static List<Unit> diagonals(Cell corner, int symbols) {
        int top = corner.row();
        int left = corner.column();
        return List.of(
                Unit.of(
                        Rule.DIAGONAL,
                        "the falling diagonal",
                        symbols,
                        at -> new Cell(top + at, left + at)),
                Unit.of(
                        Rule.DIAGONAL,
                        "the rising diagonal",
                        symbols,
                        at -> new Cell(top + at, left + symbols - 1 - at)));
    }

    /** Boxes are numbered in reading order, and one that two grids share comes once. */
    private static List<Unit> boxes(List<Cell> corners, int symbols, int size) {
        int height = (int) Math.sqrt(symbols);
        int width = symbols / height;
        List<Unit> units = new ArrayList<>();
        for (int index = 0; index < size * size; index++) {
            int top = index / size;
            int left = index % size;
            if (top % height == 0
                    && left % width == 0
                    && corners.stream()
                            .anyMatch(
                                    it ->
                                            isWithin(top, it.row(), symbols)
                                                    && isWithin(left, it.column(), symbols))) {
                units.add(
                        Unit.of(
                                Rule.BOX,
                                "box " + units.size(),
                                symbols,
                                at -> new Cell(top + at / width, left + at % width)));
            }
        }
        return units;
    }

    private static boolean isWithin(int at, int start, int length) {
        return at >= start && at < start + length;
    }

    /** The name of these rules. */
    public Variant variant() {
        return variant;
    }

    /** The largest digit, which is also the number of cells in a unit. */
    public int symbols() {
        return symbols;
    }

    /** How many rows a regular box has. */
    public int boxHeight() {
        return (int) Math.sqrt(symbols);
    }

    /** The number of the board's rows, which is also the number of its columns. */
    public int size() {
        return size;
    }

    /** Every unit, in the order of the rules. */
    public List<Unit> units() {
        return units;
    }

    /** The units that a cell is in, in the order of the rules. A gap is in none. */
    public List<Unit> unitsOf(Cell cell) {
        return unitsByCell.get(cell.index(size));
    }

    /** The cells in reading order, without the gaps. */
    public List<Cell> cells() {
        return cells;
    }

    /** Whether a square of the board is a cell, and not a gap. */
    public boolean has(Cell cell) {
        return !unitsOf(cell).isEmpty();
    }

    /** The first unit that holds both cells, if one does. */
    public Optional<Unit> unitBetween(Cell one, Cell other) {
        for (Unit mine : unitsOf(one)) {
            for (Unit theirs : unitsOf(other)) {
                if (mine.rule() == theirs.rule() && mine.equals(theirs)) {
                    return Optional.of(mine);
                }
            }
        }
        return Optional.empty();
    }

    /** The number of a cell's box, in reading order from 0, or -1 for a gap. */
    public int box(Cell cell) {
        return boxes[cell.index(size)];
    }

    /** A string for each row, with a letter for each cell's box: what {@link #jigsaw} takes. */
    public List<String> boxLetters() {
        return Board.letterRows(size, cell -> box(cell) < 0 ? ' ' : (char) ('A' + box(cell)));
    }

    /** The top left corner of each of its grids, in reading order. */
    public List<Cell> corners() {
        return corners(variant);
    }

    /** Whether the long diagonals of its grids are units. */
    public boolean hasDiagonals() {
        return units.stream().anyMatch(unit -> unit.rule() == Rule.DIAGONAL);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Layout layout
                && variant == layout.variant
                && units.equals(layout.units);
    }

    @Override
    public int hashCode() {
        return variant.ordinal() * 31 + symbols;
    }

    @Override
    public String toString() {
        return size > symbols ? variant.toString() : variant + " " + size + "×" + size;
    }
}
