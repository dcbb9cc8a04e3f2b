package backtrack.search.playback;

import backtrack.puzzle.Cell;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.moves.VariableShape;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the variable of a search with no rules really holds, and the marks of its moves. Every cell
 * here is a place in {@code rows}.
 *
 * @param rows a grid's rows, which may differ in length; any other shape is one row
 * @param top the variable's own index of the first row, which is 0 unless it is too large to show
 * @param left the same for the first column
 * @param more how many slots are left out
 * @param longest the most slots that a row ever shows in this search, so that it can hold still
 * @param tried the earlier tries of the same decision, in order
 * @param path the choices that stand, oldest first
 * @param cameFrom for each of those, the cell from which the search stepped to it, or else itself
 */
public record PlainScene(
        String variable,
        VariableShape shape,
        List<List<Slot>> rows,
        int top,
        int left,
        int more,
        int longest,
        @Nullable Move move,
        List<Move> tried,
        List<Cell> path,
        List<Cell> cameFrom,
        boolean solved,
        MoveList.Counts counts,
        List<Cell> read,
        List<Cell> marked)
        implements SearchScene {

    /** What a slot's value is to the search. */
    public enum Fill {
        /** The value that stands for "nothing here". */
        BLANK,
        WALL,
        /** There before the search began. */
        GIVEN,
        CHOSEN,
        /** Written by a choice that the search has since moved on from. */
        LEFT,
        /** Not in the variable: it makes room for the item that was just refused or removed. */
        ABSENT
    }

    /**
     * One place of the variable.
     *
     * @param key a map's key, or ""
     * @param under what the grid that the search walks over has here, such as a letter, or ""
     */
    public record Slot(String key, String text, String under, Fill fill) {}

    /**
     * A move, as it is drawn.
     *
     * @param cell null for a try that is off the grid
     * @param other the second slot of a swap
     * @param text the value that is placed, refused or undone, or ""
     */
    public record Move(
            SearchMove.Kind kind, @Nullable Cell cell, @Nullable Cell other, String text) {}

    public Slot at(Cell cell) {
        return rows.get(cell.row()).get(cell.column());
    }

    /** Whether the search stepped to this choice of the path from the one before it. */
    public boolean joins(int index) {
        return index > 0 && cameFrom.get(index).equals(path.get(index - 1));
    }

    @Override
    public PlainScene withRead(List<Cell> cells) {
        return with(rows, move, tried, cells, marked);
    }

    @Override
    public PlainScene atRest(List<Cell> cells) {
        return with(rows, null, List.of(), List.of(), cells);
    }

    /** With no marks at all, as it is while a question is asked. */
    PlainScene unmarked() {
        return new PlainScene(
                variable, shape, rows, top, left, more, longest, null, List.of(), path, cameFrom,
                false, counts, List.of(), List.of());
    }

    /** An earlier moment, with the tries and the counts of a later one. */
    PlainScene withTries(List<Move> later, MoveList.Counts laterCounts) {
        return new PlainScene(
                variable,
                shape,
                rows,
                top,
                left,
                more,
                longest,
                move,
                later,
                path,
                cameFrom,
                false,
                laterCounts,
                read,
                marked);
    }

    PlainScene withTexts(UnaryOperator<String> shown) {
        UnaryOperator<Slot> slot =
                it ->
                        new Slot(
                                shown.apply(it.key()),
                                shown.apply(it.text()),
                                shown.apply(it.under()),
                                it.fill());
        UnaryOperator<Move> made =
                it -> new Move(it.kind(), it.cell(), it.other(), shown.apply(it.text()));
        return with(
                rows.stream().map(row -> row.stream().map(slot).toList()).toList(),
                move == null ? null : made.apply(move),
                tried.stream().map(made).toList(),
                read,
                marked);
    }

    private PlainScene with(
            List<List<Slot>> slots,
            @Nullable Move latest,
            List<Move> earlier,
            List<Cell> cellsRead,
            List<Cell> cellsMarked) {
        return new PlainScene(
                variable,
                shape,
                slots,
                top,
                left,
                more,
                longest,
                latest,
                earlier,
                path,
                cameFrom,
                solved,
                counts,
                cellsRead,
                cellsMarked);
    }
}
