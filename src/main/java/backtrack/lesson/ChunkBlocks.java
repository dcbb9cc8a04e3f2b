package backtrack.lesson;

import backtrack.lesson.source.NotebookSource;
import backtrack.lesson.source.SourceChunk;
import backtrack.lesson.source.SourceChunk.Kind;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The blocks that Asciidoctor made of each chunk of a notebook. They stay good while chunks are
 * added, deleted and moved, and while code is typed, so none of that waits for another reading.
 */
public final class ChunkBlocks {
    /**
     * Where a cell's code is written.
     *
     * @param listing which of the chunk's listings, or -1 if the kit cannot write code there, or
     *     must not, since that would replace a task's model answer
     */
    public record Home(int chunk, int listing) {}

    private record Version(int key, int revision) {
        Version(SourceChunk chunk) {
            this(chunk.key(), chunk.revision());
        }
    }

    /** The listings are by cell id. */
    private record Reading(List<Block> blocks, Map<String, Integer> listings) {}

    private final Map<Version, Reading> readings = new HashMap<>();
    private Lesson latest;

    /** Until it is given a reading, every cell is plain and all text is as it was typed. */
    public ChunkBlocks(Path file) {
        latest = Lesson.unread(file);
    }

    /** Takes a reading from the cache, and says whether there was one. */
    public boolean recall(NotebookSource source) {
        Optional<Lesson> cached = LessonReader.recall(latest.file(), source.text());
        cached.ifPresent(lesson -> take(source, lesson));
        return cached.isPresent();
    }

    /** Takes the lesson that was read from this version's text. */
    public void take(NotebookSource source, Lesson lesson) {
        latest = lesson;
        List<Integer> firsts = source.firstLines();
        int from = 0;
        for (int at = 0; at < firsts.size(); at++) {
            int end = at + 1 < firsts.size() ? firsts.get(at + 1) : Integer.MAX_VALUE;
            int to = from;
            while (to < lesson.blocks().size() && lesson.lines().get(to) < end) {
                to++;
            }
            SourceChunk chunk = source.chunks().get(at);
            readings.put(
                    new Version(chunk),
                    read(chunk, firsts.get(at), lesson.blocks().subList(from, to)));
            from = to;
        }
    }

    /**
     * A cell that was named by its code is named by its chunk, so that typing leaves its id alone.
     */
    private Reading read(SourceChunk chunk, int firstLine, List<Block> blocks) {
        Map<String, Integer> listings = new HashMap<>();
        String file = String.valueOf(latest.file().getFileName());
        List<Block> named =
                Block.withCells(
                        blocks,
                        cell -> {
                            String id = cell.isOwn() ? ownId(chunk, listings.size()) : cell.id();
                            int listing =
                                    cell.place().file().equals(file) && cell.task().isEmpty()
                                            ? chunk.listingAt(cell.line() - firstLine)
                                            : -1;
                            listings.put(
                                    id,
                                    listing >= 0 && chunk.code(listing).isPresent() ? listing : -1);
                            return cell.with(id, cell.source());
                        });
        return new Reading(named, listings);
    }

    private static String ownId(SourceChunk chunk, int cellsBefore) {
        return "%s%08x-%d".formatted(Block.Cell.OWN, chunk.key(), cellsBefore);
    }

    private Reading reading(SourceChunk chunk) {
        Reading known = readings.get(new Version(chunk));
        // Markup above a cell can hide it, and then it could be neither seen nor mended.
        if (known != null && !(chunk.kind() == Kind.CODE && known.listings().isEmpty())) {
            return known;
        } else if (chunk.kind() != Kind.CODE) {
            return new Reading(List.of(), Map.of());
        }
        String id = ownId(chunk, 0);
        Block cell =
                new Block.Cell(
                        id, chunk.text(), "", false, false, Map.of(), SourceLocation.NOWHERE);
        return new Reading(List.of(cell), Map.of(id, chunk.code(0).isPresent() ? 0 : -1));
    }

    public boolean hasRead(SourceChunk chunk) {
        return readings.containsKey(new Version(chunk));
    }

    /** With the code that its cells have now. */
    public List<Block> of(SourceChunk chunk) {
        Reading reading = reading(chunk);
        return Block.withCells(
                reading.blocks(),
                cell -> {
                    int listing = reading.listings().getOrDefault(cell.id(), -1);
                    String code = listing < 0 ? cell.source() : chunk.code(listing).orElseThrow();
                    return cell.with(
                            cell.id(), chunk.typedIn() ? code : CodeBlocks.commentCallouts(code));
                });
    }

    public Optional<Home> homeOf(String cell, NotebookSource source) {
        for (SourceChunk chunk : source.chunks()) {
            Integer listing = reading(chunk).listings().get(cell);
            if (listing != null) {
                return Optional.of(new Home(chunk.key(), listing));
            }
        }
        return Optional.empty();
    }

    /** The whole of this version, with the warnings of the latest reading. */
    public Lesson lesson(NotebookSource source) {
        List<Block> blocks = new ArrayList<>();
        source.chunks().forEach(chunk -> blocks.addAll(of(chunk)));
        boolean titleRead = hasRead(source.chunks().getFirst());
        return latest.with(
                titleRead ? latest.title() : source.title().orElse(latest.title()), blocks);
    }
}
