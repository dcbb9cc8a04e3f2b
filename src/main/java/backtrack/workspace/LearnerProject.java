package backtrack.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.platform.FileFailures;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;

/**
 * The files of the learner's Maven project. Nothing that the learner wrote is replaced without a
 * backup. What cannot be written throws {@link UncheckedIOException}, with a message for them.
 */
public final class LearnerProject {
    private static final String STAMP = "Written by backtrack, which keeps it up to date: ";

    private final Path folder;
    private final Consumer<String> notices;
    private final SavedFile<ExerciseProgress> progress;

    public LearnerProject(Path folder, Consumer<String> notices) {
        this.folder = folder.normalize();
        this.notices = notices;
        progress = new SavedFile<>(this.folder, "progress", new SavedFormat.OfProgress(), notices);
    }

    public Path folder() {
        return folder;
    }

    /** As it is on the disk now, so with what other copies of the kit have done. */
    public ExerciseProgress progress() {
        return progress.load();
    }

    /** If it cannot be saved there is a notice, and the next change tries again. */
    public synchronized void update(UnaryOperator<ExerciseProgress> change) {
        ExerciseProgress before = progress.load();
        ExerciseProgress after = change.apply(before);
        if (!after.equals(before)) {
            progress.offer(after);
        }
        try {
            progress.write();
        } catch (IOException e) {
            notices.accept(refusal(progress.path(), e).getMessage());
        }
    }

    /** False while a change of progress waits for the disk to take it. */
    public boolean isSaved() {
        return !progress.isWaiting();
    }

    /**
     * Makes the files that are missing, and brings the kit's own up to date.
     *
     * @param learners what each of the learner's files starts as
     * @param kits Java and XML files. Each ends in a stamp, which tells an old one from an edited
     *     one.
     */
    public void furnish(Map<Path, String> learners, Map<Path, String> kits) {
        List<Path> due = new ArrayList<>();
        learners.keySet().stream().filter(LearnerProject::isMissing).forEach(due::add);
        kits.entrySet().stream()
                .filter(it -> isStale(it.getKey(), it.getValue()))
                .forEach(it -> due.add(it.getKey()));
        // One turn for each file, so that another copy of the kit never waits for all of them.
        for (Path file : due) {
            change(
                    file,
                    () -> {
                        if (kits.containsKey(file)) {
                            renew(file, kits.get(file));
                        } else if (learners.containsKey(file) && isMissing(file)) {
                            write(file, learners.get(file));
                        }
                    });
        }
    }

    private static boolean isMissing(Path file) {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** An edited file that still has this version's stamp stays as its owner wants it. */
    private static boolean isStale(Path file, String text) {
        try {
            return !new String(Files.readAllBytes(file), UTF_8).contains(stamp(file, text).strip());
        } catch (IOException _) {
            return true;
        }
    }

    private void renew(Path file, String text) throws IOException {
        if (!isStale(file, text)) {
            return;
        } else if (Files.exists(file)) {
            String old = new String(Files.readAllBytes(file), UTF_8);
            if (!old.contains(STAMP) && file.equals(folder.resolve("pom.xml"))) {
                notices.accept(
                        file
                                + " is not backtrack's, so it is left as it is. Move it away, and"
                                + " Maven can run the exercises here too.");
                return;
            }
            String body = old.substring(0, old.lastIndexOf('\n', old.length() - 2) + 1);
            if (!old.equals(body + stamp(file, body))) {
                Path backup = backUp(file);
                notices.accept(
                        file + " is now the kit's version. Yours was kept as " + backup + ".");
            }
        }
        write(file, text + stamp(file, text));
    }

    private static String stamp(Path file, String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(UTF_8));
        String words = STAMP + Long.toHexString(sum.getValue()) + ".";
        return file.toString().endsWith(".xml") ? "<!-- " + words + " -->\n" : "// " + words + "\n";
    }

    /**
     * Replaces one of the learner's files.
     *
     * @param expendable a text that needs no backup, such as the one that an editor last loaded
     * @return the backup, if the file held anything else
     */
    public Optional<Path> replace(Path file, String text, String expendable) {
        List<Path> backups = new ArrayList<>();
        change(
                file,
                () -> {
                    if (Files.exists(file) && !holds(file, expendable) && !holds(file, text)) {
                        backups.add(backUp(file));
                    }
                    write(file, text);
                });
        return backups.stream().findFirst();
    }

    private static boolean holds(Path file, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    private Path backUp(Path file) throws IOException {
        Path backups = Files.createDirectories(folder.resolve("backups"));
        Path backup;
        int copy = 1;
        do {
            String name = String.valueOf(file.getFileName());
            backup = backups.resolve(name.replaceFirst("(\\.\\w+)?$", "-" + copy++ + "$1"));
        } while (Files.exists(backup));
        SafeFileAccess.replace(backup, Files.readAllBytes(file));
        return backup;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        SafeFileAccess.replace(file, text.getBytes(UTF_8));
    }

    private void change(Path file, SafeFileAccess.Turn turn) {
        try {
            SafeFileAccess.locked(folder, turn);
        } catch (IOException e) {
            throw refusal(file, e);
        }
    }

    private static UncheckedIOException refusal(Path file, IOException cause) {
        return new UncheckedIOException(
                "Cannot save " + file + ": " + FileFailures.cause(cause) + ".", cause);
    }
}
