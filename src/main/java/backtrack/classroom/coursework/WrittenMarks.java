package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.Exercise;
import backtrack.platform.JsonObject;
import backtrack.platform.OutputFile;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the kit itself worked out for each cell of a file of marks, kept in a hidden file beside it.
 * Anything else that is found in a cell later is the teacher's.
 */
final class WrittenMarks {
    private final Path file;
    private final List<String> exercises;
    private final Map<String, Set<String>> before = new TreeMap<>();
    private final Map<String, Set<String>> now = new TreeMap<>();

    /** Exercises may have been added or left out. After both, the record is another week's. */
    WrittenMarks(Path file, List<Exercise> graded) {
        this.file = file;
        exercises = graded.stream().map(Exercise::id).toList();
        try {
            if (JSON.std.anyFrom(Files.readString(beside(file))) instanceof Map<?, ?> saved
                    && saved.get("exercises") instanceof List<?> ids
                    && (ids.containsAll(exercises) || exercises.containsAll(ids))
                    && saved.get("cells") instanceof Map<?, ?> cells) {
                for (var cell : cells.entrySet()) {
                    if (cell.getValue() instanceof List<?> values) {
                        values.forEach(it -> add(before, "" + cell.getKey(), "" + it));
                    }
                }
            }
        } catch (IOException _) {
            // With no record, no cell is known to be the teacher's, and the old file is backed up.
        }
    }

    static Path beside(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".json");
    }

    private static void add(Map<String, Set<String>> cells, String cell, String value) {
        cells.computeIfAbsent(cell, _ -> new TreeSet<>()).add(value);
    }

    private static String key(String learner, String column) {
        return column + "\t" + learner;
    }

    boolean isEmpty() {
        return before.isEmpty();
    }

    boolean isOwn(String learner, String column, String value) {
        return before.getOrDefault(key(learner, column), Set.of()).stream()
                .anyMatch(it -> CsvSheet.same(it, value) || CsvSheet.same(twoDecimals(it), value));
    }

    /** A spreadsheet saves a number as it shows it. */
    private static String twoDecimals(String cell) {
        return CsvSheet.number(cell)
                .map(it -> it.setScale(2, RoundingMode.HALF_UP).toPlainString())
                .orElse(cell);
    }

    /** Whether the teacher typed this. To clear a cell is to ask for the kit's value again. */
    boolean isChanged(String learner, String column, String value) {
        return !value.isEmpty()
                && before.containsKey(key(learner, column))
                && !isOwn(learner, column, value);
    }

    void note(String learner, String column, String value) {
        add(now, key(learner, column), value);
    }

    /** The same, but the cell's earlier values stay the kit's own too. */
    void noteAlso(String learner, String column, String value) {
        note(learner, column, value);
        before.getOrDefault(key(learner, column), Set.of())
                .forEach(it -> note(learner, column, it));
    }

    /** If the marks had to go elsewhere, either version may later be found under the first name. */
    void save(Path written) {
        if (Files.isRegularFile(written) && !written.startsWith("/dev")) {
            write(written);
        }
        if (!written.equals(file) && !before.isEmpty() && Files.isWritable(beside(file))) {
            before.forEach((cell, values) -> values.forEach(it -> add(now, cell, it)));
            write(file);
        }
    }

    private void write(Path marks) {
        String json = new JsonObject().with("exercises", exercises).with("cells", now).text();
        OutputFile.replace(beside(marks), json.getBytes(UTF_8));
    }
}
