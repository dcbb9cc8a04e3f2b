package backtrack.lesson;

import backtrack.platform.TextEncoding;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/**
 * A lesson as its teacher wrote it.
 *
 * @param number the attribute {@code :lesson:}, or 0
 * @param remarks what the teacher should look at
 * @param links those that lead out of the lesson
 * @param parts the includes and pictures that it asks for, whether or not they are there
 * @param encoding how its files were read, and are to be read again
 * @param lines for each block, the line of its file where it is written or included. It is empty if
 *     the blocks did not come from AsciiDoc.
 */
public record Lesson(
        String id,
        String title,
        int number,
        Path file,
        List<Block> blocks,
        List<AuthorWarning> remarks,
        List<Link> links,
        List<Path> parts,
        TextEncoding encoding,
        List<Integer> lines,
        CoursePlace place) {
    /** The target is as in {@link TextSpan#link()}. */
    public record Link(String target, SourceLocation place) implements Serializable {
        /** Whether it is for a browser to follow. */
        public boolean isWeb() {
            return target.matches("(?is)(https?|mailto):.*");
        }

        /** The lesson that it leads to, or "" for the one that it is in. */
        public String file() {
            return target.split("#", 2)[0].replace("%20", " ").replaceFirst("^\\./", "");
        }

        public String anchor() {
            return target.contains("#") ? target.split("#", 2)[1] : "";
        }
    }

    public Lesson {
        blocks = List.copyOf(blocks);
        remarks = List.copyOf(remarks);
        links = List.copyOf(links);
        parts = List.copyOf(parts);
        lines = List.copyOf(lines);
    }

    public Lesson(
            String id,
            String title,
            int number,
            Path file,
            List<Block> blocks,
            List<AuthorWarning> remarks,
            List<Link> links,
            List<Path> parts,
            TextEncoding encoding) {
        this(
                id,
                title,
                number,
                file,
                blocks,
                remarks,
                links,
                parts,
                encoding,
                List.of(),
                CoursePlace.NONE);
    }

    /** Stands for a file that has not been read. It is called by the file's name. */
    public static Lesson unread(Path file) {
        String name = String.valueOf(file.getFileName());
        return new Lesson(
                idOf(name),
                name.replaceFirst("(?<=.)\\.[^.]*$", ""),
                0,
                file.toAbsolutePath(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                TextEncoding.DETECTED);
    }

    /** The same lesson, saved in another file. */
    public Lesson at(Path other) {
        return new Lesson(
                id, title, number, other, blocks, remarks, links, parts, encoding, lines, place);
    }

    Lesson in(CoursePlace other) {
        return new Lesson(
                id, title, number, file, blocks, remarks, links, parts, encoding, lines, other);
    }

    /** The same lesson under another title, and with other blocks. */
    public Lesson with(String newTitle, List<Block> newBlocks) {
        return new Lesson(
                id, newTitle, number, file, newBlocks, remarks, links, parts, encoding, List.of(),
                place);
    }

    /** Whether it was converted as it was read. */
    public boolean isFromJupyter() {
        return JupyterNotebook.isNamedSo(file.toString());
    }

    /** The remarks, each with its file and line. */
    public List<String> warnings() {
        return remarks.stream().map(AuthorWarning::toString).toList();
    }

    /** Whether a link can point at this id. */
    public boolean hasAnchor(String anchor) {
        return Block.walk(blocks).stream().anyMatch(block -> block.id().equals(anchor));
    }

    /** Every cell in reading order, including those inside lists, tables and boxes. */
    public List<Block.Cell> cells() {
        return Block.cellsIn(blocks);
    }

    /** The cells that are tasks. */
    public List<Block.Cell> tasks() {
        return cells().stream().filter(cell -> cell.task().isPresent()).toList();
    }

    /** {@code 03-sets.adoc} is {@code sets}, so renumbering a course keeps its learners' work. */
    static String idOf(String fileName) {
        return fileName.replaceFirst("(?i)(?<=.)\\.(adoc|ipynb)$", "")
                .replaceFirst("^\\d+-(?=.)", "");
    }
}
