package backtrack.puzzle;

import backtrack.puzzle.PlacementConflict.Rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One queen in each row, column and region, and no two touch. With no regions it is classic
 * N-Queens, where queens attack along whole diagonals.
 *
 * @param regions a string for each row with a letter for each cell, or none for classic N-Queens
 */
public record Queens(int size, List<String> regions) implements Puzzle {
    /** The largest board. */
    public static final int MAX_SIZE = 32;

    /** Checks that the regions cover the board. */
    public Queens {
        regions = List.copyOf(regions);
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a Queens board has 1 to " + MAX_SIZE + " rows, not " + size);
        }
        if (!regions.isEmpty()
                && (regions.size() != size
                        || regions.stream().anyMatch(it -> it.length() != size))) {
            throw new IllegalArgumentException(
                    "the regions need " + size + " rows of " + size + " letters");
        }
    }

    /** Classic N-Queens. */
    public static Queens classic(int size) {
        return new Queens(size, List.of());
    }

    /** A board with these regions: a string for each row, a letter for each cell. */
    public static Queens of(List<String> regions) {
        return new Queens(regions.size(), regions);
    }

    /** Whether this is classic N-Queens. */
    public boolean isClassic() {
        return regions.isEmpty();
    }

    /** The letter of a cell's region, on a board that has regions. */
    public char region(Cell cell) {
        return regions.get(cell.row()).charAt(cell.column());
    }

    /** This board with one cell given to another region, on a board that has regions. */
    public Queens painted(Cell cell, char letter) {
        List<String> rows = new ArrayList<>(regions);
        StringBuilder row = new StringBuilder(rows.get(cell.row()));
        row.setCharAt(cell.column(), letter);
        rows.set(cell.row(), row.toString());
        return of(rows);
    }

    /** The regions' letters, each once, in alphabetical order. */
    public String letters() {
        StringBuilder letters = new StringBuilder();
        String.join("", regions).chars().distinct().sorted().forEach(letters::appendCodePoint);
        return letters.toString();
    }

    @Override
    public String name() {
        return "queens";
    }

    @Override
    public Variant variant() {
        return isClassic() ? Variant.CLASSIC : Variant.REGIONS;
    }

    @Override
    public List<Unit> units() {
        List<Unit> units = new ArrayList<>();
        IntStream.range(0, size).forEach(row -> units.add(Unit.row(row, 0, size)));
        IntStream.range(0, size).forEach(column -> units.add(Unit.column(column, 0, size)));
        letters().chars().forEach(letter -> units.add(unit((char) letter)));
        return List.copyOf(units);
    }

    private Unit unit(char letter) {
        return new Unit(
                Rule.REGION,
                "region " + letter,
                IntStream.range(0, size * size)
                        .mapToObj(index -> Cell.at(index, size))
                        .filter(cell -> region(cell) == letter)
                        .toList());
    }

    @Override
    public boolean has(Cell cell) {
        return true;
    }

    @Override
    public Board givens() {
        return Board.empty(size);
    }

    @Override
    public int pieces() {
        return size;
    }

    @Override
    public Optional<Rule> ruleBetween(Cell one, Cell other) {
        int down = Math.abs(one.row() - other.row());
        int across = Math.abs(one.column() - other.column());
        if (down == 0 || across == 0) {
            return Optional.of(down == 0 ? Rule.ROW : Rule.COLUMN);
        } else if (isClassic()) {
            return down == across ? Optional.of(Rule.DIAGONAL) : Optional.empty();
        } else if (region(one) == region(other)) {
            return Optional.of(Rule.REGION);
        }
        return down == 1 && across == 1 ? Optional.of(Rule.TOUCHING) : Optional.empty();
    }
}
