package backtrack.classroom.coursework;

import backtrack.exercise.Assignment;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.workspace.AnswerVersions;
import backtrack.workspace.WorkFile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

    /** After the learner, if the workspace was assigned to one. */
    public static String usualName(Path workspace) {
        return Assignment.in(workspace)
                        .map(it -> LearnerNames.forFile(it.learner()))
                        .orElse("backtrack-work")
                + ".zip";
    }

    /**
     * Gives how many files of work it packed. The notices name those that are damaged. A zip that
     * it replaces goes to the workspace's backups, where nobody will hand it in by mistake.
     */
    public static int pack(
            List<WorkFile> files, OutputFile zip, Path workspace, Consumer<String> notices) {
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
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (WorkFile file : work) {
                out.putNextEntry(new ZipEntry(file.path()).setLastModifiedTime(file.modified()));
                out.write(file.bytes());
            }
        } catch (IOException e) {
            throw new OutputException(zip.path(), e);
        }
        if (Files.isWritable(workspace)) {
            zip.write(bytes.toByteArray(), workspace.resolve("backups"));
        } else {
            zip.write(bytes.toByteArray());
        }
        damaged.forEach(notices);
        return count;
    }

    private static Optional<String> damage(WorkFile file) {
        return (file.path().equals(Assignment.FILE) && Assignment.parse(file.text()).isEmpty())
                ? Optional.of("it no longer says whose work this is")
                : file.damage();
    }
}
