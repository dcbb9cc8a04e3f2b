package backtrack.notebook;

import backtrack.syntax.CellDeclaration;

import java.util.List;
import java.util.stream.Stream;

/** Tells which of a learner's edits could have changed what a cell does. */
public final class EditsAffectingCell {
    private EditsAffectingCell() {}

    /**
     * The edited cells, down to this one, that declare or use something that it can reach. A task
     * is no edit.
     */
    public static List<NotebookCell> of(NotebookCell cell, List<NotebookCell> all) {
        List<NotebookCell> above = all.subList(0, all.indexOf(cell) + 1);
        List<CellDeclaration> reached =
                CellDeclaration.reached(
                        cell.source(),
                        above.stream()
                                .flatMap(it -> CellDeclaration.in(it.source()).stream())
                                .toList());
        return above.stream()
                .filter(it -> it.isEdited() && it.task().isEmpty())
                .filter(it -> it == cell || touches(it.source(), reached))
                .toList();
    }

    private static boolean touches(String source, List<CellDeclaration> reached) {
        return Stream.concat(
                        CellDeclaration.in(source).stream(),
                        CellDeclaration.reached(source, reached).stream())
                .anyMatch(reached::contains);
    }
}
