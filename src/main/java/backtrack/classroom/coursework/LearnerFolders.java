package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Roster.Learner;
import backtrack.exercise.Assignment;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Who has which folder in a class's folder, and {@code learners.csv}, which lists that. */
final class LearnerFolders {
    private record Existing(Path folder, String label, String id) {}

    private static final OutputKind LIST =
            OutputKind.of("a list of folders", "\\A\\W{0,3}learner,id,folder,puzzles\r?\n");

    private final Path folder;
    private final OutputFile list;
    private final LearnerNames names = new LearnerNames();
    private final List<Existing> unclaimed = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();

    LearnerFolders(Path folder, OverwriteGuard claims) {
        this.folder = folder;
        list = claims.claim(folder.resolve("learners.csv"), LIST);
        rows.add(List.of("learner", "id", "folder", "puzzles"));
        Map<String, String> listedIds = listedIds(list.path());
        for (Path child : HandedInFiles.children(folder)) {
            String name = String.valueOf(child.getFileName());
            names.file(name);
            Assignment given = Assignment.in(child).orElse(null);
            if (given != null && !given.learner().isEmpty()) {
                String id =
                        given.learnerId().isEmpty()
                                ? listedIds.getOrDefault(name, "")
                                : given.learnerId();
                unclaimed.add(new Existing(child, given.learner(), id));
            }
        }
    }

    /** By folder. In format 1, only the list has them. */
    private static Map<String, String> listedIds(Path list) {
        Map<String, String> ids = new HashMap<>();
        try (CSVParser rows = CSVParser.parse(TextFileReader.read(list), CSVFormat.RFC4180)) {
            for (CSVRecord row : rows) {
                if (row.size() > 2) {
                    ids.put(row.get(2), row.get(1));
                }
            }
        } catch (LessonException | IOException | UncheckedIOException _) {
            // Then the names must do.
        }
        return ids;
    }

    /**
     * The folder that they have, or the name for a new one. The ID decides, so a learner keeps
     * their folder when their name is corrected or a namesake joins, and inherits nobody else's.
     */
    Path of(Learner learner, List<Learner> everyone) {
        Stream<Existing> byId = unclaimed.stream().filter(it -> hasIdOf(it, learner));
        Stream<Existing> byName =
                unclaimed.stream().filter(it -> hasOnlyNameOf(it, learner, everyone));
        Optional<Existing> found = byId.findFirst().or(byName::findFirst);
        found.ifPresent(unclaimed::remove);
        return found.map(Existing::folder)
                .orElseGet(() -> folder.resolve(names.file(learner.label())));
    }

    private static boolean hasIdOf(Existing existing, Learner learner) {
        return !existing.id().isEmpty()
                && (existing.id().equals(learner.id()) || learner.ids().contains(existing.id()));
    }

    private static boolean hasOnlyNameOf(Existing existing, Learner learner, List<Learner> all) {
        return existing.label().equals(learner.label())
                && (existing.id().isEmpty() || learner.id().isEmpty())
                && all.stream().noneMatch(other -> hasIdOf(existing, other));
    }

    void add(ClassFolderWriter.Given given) {
        rows.add(
                List.of(
                        given.learner().label(),
                        given.learner().id(),
                        String.valueOf(given.folder().getFileName()),
                        String.join(" ", given.puzzles())));
    }

    void writeList() {
        list.write(CsvWriter.of(rows));
    }
}
