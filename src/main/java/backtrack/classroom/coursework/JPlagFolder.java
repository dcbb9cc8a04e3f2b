package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The class's answers as JPlag takes them: a folder for each learner in {@code submissions}, and
 * the starters in {@code base}.
 */
public final class JPlagFolder {
    /** It lists the files that the kit wrote, which are the only ones that it will delete. */
    static final String MARKER = ".backtrack-jplag";

    private final Path folder;

    /** Refuses a folder that has anyone else's files, and writes nothing yet. */
    public JPlagFolder(Path folder) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new OutputException(folder, "it is a file. Name a folder.");
        } else if (!HandedInFiles.children(folder).isEmpty()
                && !Files.exists(folder.resolve(MARKER))) {
            throw new OutputException(
                    folder, "it has files that backtrack did not make. Name a new folder.");
        }
    }

    /** Gives the folder. */
    public Path write(Gradebook book, Consumer<String> notices) {
        Map<String, String> files = new TreeMap<>();
        for (Exercise it : book.exercises()) {
            files.put("base/" + it.id() + "/" + it.name() + ".java", Exercise.read(it.starter()));
        }
        List<String> broken = new ArrayList<>();
        for (Gradebook.Row row : book.rows()) {
            for (CheckVerdict verdict :
                    row.marks().stream().flatMap(it -> it.verdict().stream()).toList()) {
                Exercise exercise = verdict.exercise();
                String its =
                        "submissions/"
                                + row.submission().owner().handle()
                                + "/"
                                + exercise.id()
                                + "/";
                if (verdict.tests().isEmpty()) {
                    // For one file that it cannot parse, JPlag drops all of a learner's work.
                    broken.add(row.learner() + " (" + exercise.id() + ")");
                    continue;
                }
                LearnerNames names = new LearnerNames();
                files.put(its + names.file(exercise.name()) + ".java", verdict.answer());
                verdict.helpers()
                        .forEach(
                                it ->
                                        files.put(
                                                its + names.file(it.className()) + ".java",
                                                it.text()));
            }
        }
        deleteLastRun();
        OutputFile.replace(
                folder.resolve(MARKER), String.join("\n", files.keySet()).getBytes(UTF_8));
        files.forEach(
                (path, text) -> OutputFile.replace(folder.resolve(path), text.getBytes(UTF_8)));
        if (!broken.isEmpty()) {
            notices.accept(
                    folder
                            + ": left out, since they do not compile: "
                            + LearnerNames.some(broken)
                            + ".");
        }
        return folder;
    }

    /** An answer left from the last run would be compared as if it were part of this one. */
    private void deleteLastRun() {
        Path marker = folder.resolve(MARKER);
        if (!Files.exists(marker)) {
            return;
        }
        try (Stream<Path> all = Files.walk(folder.toRealPath(), 4)) {
            Path root = folder.toRealPath();
            List<Path> own = Files.readAllLines(marker).stream().map(root::resolve).toList();
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                if (own.stream().anyMatch(it -> it.startsWith(path))
                        && HandedInFiles.children(path).isEmpty()) {
                    Files.delete(path);
                }
            }
        } catch (IOException e) {
            throw new OutputException(folder, e);
        } catch (UncheckedIOException e) {
            throw new OutputException(folder, "a folder in it cannot be read.");
        }
    }
}
