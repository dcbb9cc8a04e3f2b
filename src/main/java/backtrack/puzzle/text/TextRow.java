package backtrack.puzzle.text;

import backtrack.puzzle.Queens;

import java.util.List;

/**
 * The cells on a line: a row of a board, a whole puzzle, or a heading that looks like either.
 *
 * @param text the line as it was written
 */
record TextRow(int line, List<String> cells, Style style, String text, Notes notes) {
    /** How the cells were told apart. */
    enum Style {
        /** A character each, with nothing between. */
        PACKED,
        /** A character each, in groups. */
        GROUPED,
        /** With something between each two. */
        SEPARATED
    }

    /**
     * What the text around a row says about it.
     *
     * @param variant the name in a {@code variant:} comment, or empty
     */
    record Notes(String title, int titleLine, String variant) {}

    int width() {
        return cells.size();
    }

    TextRow with(List<String> others) {
        return new TextRow(line, others, style, text, notes);
    }

    /** Whether this is one blank mark over and over: an empty row, or a rule between rows. */
    boolean isFiller() {
        String first = cells.getFirst();
        return CellSymbols.isBlank(first)
                && !first.matches("[.0xX]+")
                && cells.stream().allMatch(first::equals);
    }

    boolean isSudokuLike() {
        return CellSymbols.isSudokuLike(String.join("", cells));
    }

    /** Whether the cells could be a whole puzzle on one line. */
    boolean couldBeWhole() {
        int side = (int) Math.sqrt(width());
        if (width() == 16 || width() == 36) {
            List<String> others =
                    cells.stream()
                            .filter(
                                    it ->
                                            CellSymbols.number(it) < 0
                                                    || CellSymbols.number(it) > side)
                            .distinct()
                            .toList();
            if (others.size() <= 1 && others.stream().allMatch(CellSymbols::isBlank)) {
                return true;
            }
        }
        return isLongSudoku()
                || (side >= 4
                        && side <= Queens.MAX_SIZE
                        && side * side == width()
                        && cells.stream().distinct().count() == side);
    }

    /** Whether there are as many cells as in a Sudoku of 9×9 or more. */
    boolean isLongSudoku() {
        return switch (width()) {
            case 81, 256, 369, 625 -> true;
            case 225, 441 -> isSudokuLike();
            default -> false;
        };
    }
}
