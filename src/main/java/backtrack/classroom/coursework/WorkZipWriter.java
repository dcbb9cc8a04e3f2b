package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.exercise.LearnersWork;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.WorkFile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a learner's work in one zip, to hand in or to carry. */
public final class WorkZipWriter {
    /** The name of a zip's first entry starts at its 31st byte. */
    public static final OutputKind KIND =
            OutputKind.of(
                    "a zip of work",
                    "\\APK\\x03\\x04.{26}(assignment\\.json|courses/[\\w-]+-[0-9a-f]{8}"
                        + "|exercises/[\\w-]+/src/|(games|lessons)/[\\w-]+\\.json|progress\\.json)");

    private WorkZipWriter() {}

    /** The kit's own ending for a zip, which a browser does not unpack. */
    public static final String ENDING = ".backtrack";

    /** After the assignment if it was posted, and after the learner if they are known. */
    public static String usualName(Optional<Assignment> assignment) {
        return assignment
                .map(
                        it ->
                                it.isPosted()
                                        ? LearnerNames.forFile(it.title())
                                                + "-"
                                                + (it.learner().isEmpty()
                                                        ? "my-work"
                                                        : LearnerNames.forFile(it.learner()))
                                                + ENDING
                                        : LearnerNames.forFile(it.learner()) + ".zip")
                .orElse("backtrack-work.zip");
    }

    /** A name with no ending gets the kit's. */
    public static Path withEnding(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.matches("(?s).+\\.[A-Za-z]\\w*") ? file : file.resolveSibling(name + ENDING);
    }

    /**
     * Gives how many files of work it packed. The notices name those that are damaged. A zip that
     * it replaces goes to the workspace's backups, where nobody will hand it in by mistake.
     */
    public static int pack(LearnersWork all, OutputFile zip, Consumer<String> notices) {
        List<WorkFile> files = all.files();
        Path workspace = all.main();
        List<WorkFile> work = new ArrayList<>();
        List<String> damaged = new ArrayList<>();
        for (WorkFile file : files) {
            boolean large = file.bytes().length > WorkFile.MOST_BYTES;
            if (large && !file.isFromTeacher()) {
                throw new CourseworkException(
                        file.path() + ": it is over 1 MB, the limit. Nothing was packed.");
            } else if (large) {
                notices.accept(file.path() + " is over 1 MB, and is left out of the zip.");
            } else if (!file.path().equals(AnswerVersions.FILE)) {
                work.add(file);
                damage(file)
                        .map(why -> file.path() + " is packed, but is damaged: " + why + ".")
                        .ifPresent(damaged::add);
            }
        }
        int count = work.size();
        work.sort(Comparator.comparing(WorkFile::path));
        AnswerVersions versions = AnswerVersions.among(files).and(AnswerVersions.ofAnswers(files));
        work.add(new WorkFile(AnswerVersions.FILE, FileTime.from(Instant.now()), versions.bytes()));
        byte[] bytes = zip(work);
        if (Files.isWritable(workspace)) {
            zip.write(bytes, workspace.resolve("backups"));
        } else {
            zip.write(bytes);
        }
        all.notePacked(files);
        damaged.forEach(notices);
        return count;
    }

    /**
     * The zip that is about to be replaced may have come from home, and not been opened. If it has
     * work that was never here, this brings that in, and gives how many files each folder got.
     */
    public static Map<Path, Integer> catchUp(
            LearnersWork work, Path zip, Consumer<String> notices) {
        Map<Path, Integer> saved = new LinkedHashMap<>();
        try {
            for (List<WorkFile> earlier :
                    Files.isRegularFile(zip)
                            ? WorkZipReader.read(zip)
                            : List.<List<WorkFile>>of()) {
                if (work.isBehind(earlier)) {
                    notices.accept(zip + " has newer work, so it is unpacked first.");
                    saved.putAll(work.unpack(earlier, String.valueOf(zip.getFileName()), notices));
                }
            }
        } catch (CourseworkException _) {
            // One that cannot be read is not as the kit wrote it, so it gets a backup.
        }
        return saved;
    }

    static byte[] zip(List<WorkFile> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (WorkFile file : files) {
                out.putNextEntry(new ZipEntry(file.path()).setLastModifiedTime(file.modified()));
                out.write(file.bytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Optional<String> damage(WorkFile file) {
        return (file.path().equals(Assignment.FILE) && Assignment.parse(file.text()).isEmpty())
                ? Optional.of("it no longer says whose work this is")
                : file.damage();
    }
}
