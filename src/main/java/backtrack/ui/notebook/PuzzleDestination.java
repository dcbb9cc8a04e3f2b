package backtrack.ui.notebook;

import backtrack.notebook.PuzzleDeclaration;
import backtrack.ui.cell.CellView;

import java.util.List;
import java.util.Optional;

/** Finds the code cell that a puzzle from a game's window is meant for. */
final class PuzzleDestination {
    private PuzzleDestination() {}

    /** The last one with its variable down to where the reader is, or else the first below. */
    static Optional<CellView> on(CellPage page, PuzzleDeclaration puzzle) {
        int reached =
                page.current()
                        .map(page.cards::indexOf)
                        .orElseGet(
                                () ->
                                        (int)
                                                        page.cards.stream()
                                                                .takeWhile(
                                                                        it -> isReached(page, it))
                                                                .count()
                                                - 1);
        List<CellView> able =
                page.cards.stream()
                        .filter(
                                it ->
                                        it.getScene() != null
                                                && puzzle.hasPlaceIn(it.cell().source()))
                        .toList();
        return able.reversed().stream()
                .filter(it -> page.cards.indexOf(it) <= reached)
                .findFirst()
                .or(() -> able.stream().findFirst());
    }

    private static boolean isReached(CellPage page, CellView card) {
        return page.scroll.placeOf(card).getMinY() < page.scroll.offset() + page.scroll.room();
    }
}
