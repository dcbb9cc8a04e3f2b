package backtrack.search.moves;

import backtrack.puzzle.Board;
import backtrack.puzzle.Layout;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordingCursor;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One way to read a board out of a program.
 *
 * @param base what the program calls the first row: 0 or 1
 * @param valueBase the same for the values in an array of columns, which may count differently
 * @param newestFirst whether a list of columns grows at its front, as a stack does
 * @param transposed whether the entries of an array or list are columns, and their values rows
 * @param marks what each {@link #symbol} in a grid means
 * @param search the recursive routine that makes the moves, or {@link #NO_ROUTINE}
 * @param moveSites where a search with no recursion writes its moves, as against its set-up
 * @param eraserSites where an array of columns is written to take a queen back
 * @param extent how many rows, columns or digits the search was seen to use
 */
public record BoardReading(
        VariablePath holder,
        BoardVariableKind shape,
        boolean sudoku,
        int base,
        int valueBase,
        boolean newestFirst,
        boolean transposed,
        UndoStyle style,
        CellMarks marks,
        int search,
        Set<Integer> moveSites,
        Set<Integer> eraserSites,
        int extent,
        BoardSize size) {
    public static final int NO_ROUTINE = -1;

    private static final Pattern PIECE_FIELD =
            Pattern.compile(
                    "(?i)v|val|value|digit|num|number|content|piece|(has|is)?(queen|occupied)");

    /** Whether the search need take nothing back. */
    public boolean overwrites() {
        return style != UndoStyle.UNDO;
    }

    public BoardReading with(boolean isTransposed, UndoStyle otherStyle) {
        return new BoardReading(
                holder,
                shape,
                sudoku,
                base,
                valueBase,
                newestFirst,
                isTransposed,
                otherStyle,
                marks,
                search,
                moveSites,
                eraserSites,
                extent,
                size);
    }

    public BoardReading with(CellMarks otherMarks) {
        return new BoardReading(
                holder,
                shape,
                sudoku,
                base,
                valueBase,
                newestFirst,
                transposed,
                style,
                otherMarks,
                search,
                moveSites,
                eraserSites,
                extent,
                size);
    }

    /** Which field holds the piece, in an object that stands for a cell, or -1. */
    public static int valueField(RecordedObject cell) {
        List<String> fields = cell.type().fields();
        for (int field = 0; field < fields.size(); field++) {
            if (PIECE_FIELD.matcher(fields.get(field)).matches()) {
                return field;
            }
        }
        return -1;
    }

    /** A value, with a one-letter string taken as its letter and a cell's object as its piece. */
    public static int symbol(int value, RecordingCursor replay) {
        RecordedObject text = replay.thing(value);
        if (text != null && text.kind() == RecordedObject.Kind.OBJECT && valueField(text) >= 0) {
            return text.item(valueField(text));
        }
        if (text == null
                || (text.kind() != RecordedObject.Kind.STRING
                        && text.kind() != RecordedObject.Kind.TEXT)) {
            return value;
        }
        String letters = text.text().strip();
        return PackedValue.ofCharacter(letters.isEmpty() ? ' ' : letters.charAt(0));
    }

    /** A number or a digit's character as that number. Anything else is -1. */
    public static int number(int symbol) {
        if (PackedValue.isInteger(symbol)) {
            return PackedValue.content(symbol);
        }
        return PackedValue.isCharacter(symbol)
                ? Character.digit(PackedValue.content(symbol), 10)
                : -1;
    }

    /** How many rows the object has room for, or 0 if it grows as needed. */
    int capacity(RecordedObject board) {
        return switch (shape) {
            case GRID, COLUMN_ARRAY -> board.count() - base;
            case FLAT -> (int) Math.sqrt(board.count());
            case COLUMN_LIST, PIECES, CELL_NUMBERS, GROWING_ROWS -> 0;
        };
    }

    /**
     * The board's values in reading order, or null if the object is no board of that size now. An
     * array of columns is read with its leftovers: see {@link MoveTracker}.
     */
    int @Nullable [] read(RecordedObject board, int size, RecordingCursor replay) {
        int[] cells = new int[size * size];
        boolean readable =
                switch (shape) {
                    case GRID -> readGrid(board, size, replay, cells);
                    case FLAT -> readRow(board, 0, cells, 0, cells.length, size, replay);
                    case COLUMN_LIST, COLUMN_ARRAY -> readColumns(board, size, cells);
                    case PIECES -> readPieces(board, size, replay, cells);
                    case CELL_NUMBERS -> readCellNumbers(board, cells);
                    case GROWING_ROWS -> readRows(board, size, replay, cells);
                };
        return readable ? cells : null;
    }

    private boolean readGrid(RecordedObject board, int size, RecordingCursor replay, int[] cells) {
        for (int row = 0; row < size; row++) {
            RecordedObject items =
                    row + base < board.count() ? replay.thing(board.item(row + base)) : null;
            if (items == null || !readRow(items, base, cells, row * size, size, size, replay)) {
                return false;
            }
        }
        return true;
    }

    private boolean readRows(RecordedObject list, int size, RecordingCursor replay, int[] cells) {
        for (int row = 0; row < Math.min(size, list.count()); row++) {
            RecordedObject items =
                    replay.thing(list.item(newestFirst ? list.count() - 1 - row : row));
            if (items == null || !readRow(items, 0, cells, row * size, size, size, replay)) {
                return false;
            }
        }
        return true;
    }

    private boolean readCellNumbers(RecordedObject numbers, int[] cells) {
        for (int at = 0; !numbers.isLong() && at < numbers.count(); at++) {
            int cell = number(numbers.item(at)) - base;
            if (cell < 0 || cell >= cells.length) {
                return false;
            }
            cells[cell] = Board.QUEEN;
        }
        return true;
    }

    private boolean readRow(
            RecordedObject items,
            int from,
            int[] cells,
            int to,
            int count,
            int size,
            RecordingCursor replay) {
        if (items.count() < from + count) {
            return false;
        }
        for (int at = 0; at < count; at++) {
            cells[to + at] = piece(symbol(items.item(from + at), replay), size);
        }
        return true;
    }

    /** What a symbol puts on the board. A number that is too big for a Sudoku is still there. */
    int piece(int symbol, int size) {
        if (!sudoku) {
            return marks.isQueen(symbol) ? Board.QUEEN : Board.EMPTY;
        }
        int digit =
                size > 9 && PackedValue.isCharacter(symbol)
                        ? Character.digit(PackedValue.content(symbol), 36)
                        : symbol == PackedValue.ofCharacter('9' + 1) ? 10 : number(symbol);
        // The gaps between overlapping grids may hold anything.
        boolean filler = symbol == marks.blank() || size == Layout.OVERLAPPING_SIZE;
        return digit < 1 || (digit > size && filler) ? Board.EMPTY : digit;
    }

    private boolean readColumns(RecordedObject list, int size, int[] cells) {
        for (int row = 0; row < Math.min(size, list.count()); row++) {
            int column = number(list.item(newestFirst ? list.count() - 1 - row : row)) - valueBase;
            if (column >= size) {
                return false;
            } else if (column >= 0) {
                cells[transposed ? column * size + row : row * size + column] = Board.QUEEN;
            }
        }
        return true;
    }

    private boolean readPieces(
            RecordedObject pieces, int size, RecordingCursor replay, int[] cells) {
        boolean map = pieces.kind() == RecordedObject.Kind.MAP;
        for (int at = 0; !pieces.isLong() && at < pieces.count(); at += map ? 2 : 1) {
            if (pieces.kind() == RecordedObject.Kind.ARRAY && pieces.item(at) == PackedValue.NULL) {
                continue;
            }
            RecordedObject where = placeOf(pieces, at, replay);
            int other =
                    map
                            ? number(pieces.item(at + 1))
                            : where == null || where.count() < 3 ? -1 : number(where.item(2));
            int cell = cellOfPiece(pieces, at, size, replay);
            if (cell < 0 || cell >= cells.length || (sudoku && other < 0)) {
                return false;
            }
            cells[cell] = sudoku ? other : Board.QUEEN;
        }
        return true;
    }

    /** The object that holds the row and column of an item of a collection of pieces, if any. */
    private @Nullable RecordedObject placeOf(
            RecordedObject pieces, int at, RecordingCursor replay) {
        RecordedObject key = replay.thing(pieces.item(at));
        RecordedObject where =
                pieces.kind() == RecordedObject.Kind.MAP
                                && !sudoku
                                && !BoardVariableKind.isCell(key)
                        ? replay.thing(pieces.item(at + 1))
                        : key;
        return BoardVariableKind.isCell(where) ? where : null;
    }

    /** The cell of an item of a collection of pieces, or of a key of a map of them. */
    public int cellOfPiece(RecordedObject pieces, int at, int size, RecordingCursor replay) {
        RecordedObject where = placeOf(pieces, at, replay);
        if (where != null) {
            return cell(number(where.item(0)), number(where.item(1)), size);
        }
        int column = pieces.kind() == RecordedObject.Kind.MAP ? number(pieces.item(at + 1)) : -1;
        return sudoku ? number(pieces.item(at)) : cell(number(pieces.item(at)), column, size);
    }

    /** The index of the cell that the program gives this row and column, or -1. */
    public int cell(int row, int column, int size) {
        int down = row - firstRow();
        int across = column - firstColumn();
        boolean inside = Math.min(down, across) >= 0 && Math.max(down, across) < size;
        return inside ? down * size + across : -1;
    }

    /** What the program calls the top row. */
    public int firstRow() {
        return transposed ? valueBase : base;
    }

    public int firstColumn() {
        return transposed ? base : valueBase;
    }
}
