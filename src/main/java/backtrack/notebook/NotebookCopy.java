package backtrack.notebook;

import backtrack.lesson.Block;
import backtrack.lesson.ChunkBlocks;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.StandaloneText;
import backtrack.lesson.source.NotebookSource;
import backtrack.lesson.source.SourceChunk.Kind;
import backtrack.lesson.source.TaskMarkupRemover;
import backtrack.workspace.LessonEdits;

import java.util.Iterator;
import java.util.List;

/** Makes one notebook file of a lesson and all that a learner has done to it. */
public final class NotebookCopy {
    private NotebookCopy() {}

    /**
     * A learner's copy, where each task is a plain cell that holds their text. It can take seconds,
     * since Asciidoctor must say where each cell is.
     */
    public static String of(Lesson lesson, LessonEdits edits) throws LessonException {
        String text = StandaloneText.of(lesson);
        return inPlace(
                lesson, edits, lesson.tasks().isEmpty() ? text : TaskMarkupRemover.from(text));
    }

    /** The lesson's own text, with nothing changed but the edits and the mark of a notebook. */
    public static String inPlace(Lesson lesson, LessonEdits edits, String text)
            throws LessonException {
        NotebookSource source = NotebookSource.of(text).asNotebook(lesson.title());
        ChunkBlocks blocks = new ChunkBlocks(lesson.file());
        blocks.take(source, LessonReader.readAs(lesson.file(), source.text()));
        List<Block.Cell> copies = blocks.lesson(source).cells();
        if (copies.size() != lesson.cells().size()) {
            throw new LessonException(
                    new SourceLocation(lesson.file().toString(), 0),
                    "a copy of this file would have %d cells, and the page has %d. If the file has just changed, try again."
                            .formatted(copies.size(), lesson.cells().size()));
        }
        Iterator<Block.Cell> twins = copies.iterator();
        int next = 1;
        for (NotebookCell cell : new CellList(lesson.cells(), edits).cells()) {
            if (cell.original().isEmpty()) {
                source = source.add(next++, Kind.CODE, cell.source());
                continue;
            }
            Block.Cell twin = twins.next();
            ChunkBlocks.Home home = blocks.homeOf(twin.id(), source).orElseThrow();
            next = Math.max(next, source.below(home.chunk()));
            if (cell.isEdited() || (cell.task().isPresent() && twin.task().isEmpty())) {
                source =
                        home.listing() >= 0
                                ? source.withCode(home.chunk(), home.listing(), cell.source())
                                : source.add(next++, Kind.CODE, cell.source());
            }
        }
        return source.text();
    }
}
