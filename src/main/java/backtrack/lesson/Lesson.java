package backtrack.lesson;

import java.nio.file.Path;
import java.util.List;

/**
 * A lesson as its teacher wrote it.
 *
 * @param number the attribute {@code :lesson:}, or 0
 * @param warnings what the teacher should look at, each with its file and line
 */
public record Lesson(
        String id, String title, int number, Path file, List<Block> blocks, List<String> warnings) {
    public Lesson {
        blocks = List.copyOf(blocks);
        warnings = List.copyOf(warnings);
    }

    /** Every cell in reading order, including those inside lists, tables and boxes. */
    public List<Block.Cell> cells() {
        return Block.cellsIn(blocks);
    }

    /** {@code 03-sets.adoc} is {@code sets}, so renumbering a course keeps its learners' work. */
    static String idOf(String fileName) {
        return fileName.replaceFirst("(?i)(?<=.)\\.adoc$", "").replaceFirst("^\\d+-(?=.)", "");
    }
}
