package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A page for each learner, to hand back: in a folder, or in a zip for Moodle's bulk upload. */
public final class FeedbackPages {
    /** So that a folder of the kit's is not taken for a learner's if it lies among theirs. */
    static final String MARKER = ".backtrack-feedback";

    private static final String PAGE = "backtrack-feedback.html";

    /** The name of a zip's first entry starts at its 31st byte. */
    private static final OutputKind ZIP =
            OutputKind.of("a zip of feedback", "\\APK\\x03\\x04.{26}[^/.]{1,300}_" + PAGE);

    private final Path place;
    private final Optional<OutputFile> zip;
    private final Map<Submission.Owner, OutputFile> pages = new HashMap<>();

    /** Claims the zip or every page, and writes nothing yet. */
    public FeedbackPages(Path place, List<Submission> submissions, OverwriteGuard claims) {
        this.place = place;
        zip =
                Optional.of(place)
                        .filter(it -> it.toString().matches("(?is).*\\.zip"))
                        .map(it -> claims.claim(it, ZIP));
        for (Submission each : zip.isPresent() ? List.<Submission>of() : submissions) {
            Path page = place.resolve(each.owner().handle() + ".html");
            pages.put(each.owner(), claims.claim(page, FeedbackHtml.KIND));
        }
    }

    /** Whether it is one that the kit wrote. Its entries are named as a class's work would be. */
    static boolean isZip(DiskOrArchiveEntry node) {
        if (!(node instanceof DiskOrArchiveEntry.File file)
                || !file.name().matches("(?is).*\\.zip")) {
            return false;
        }
        try (InputStream in = file.content().get()) {
            return ZIP.signature().test(new String(in.readNBytes(400), ISO_8859_1));
        } catch (IOException _) {
            return false;
        }
    }

    /**
     * Gives where they went.
     *
     * @param overruled those whose page is to give no total, since the gradebook has another
     * @param participants Moodle's number for each learner on its worksheet, by their label
     */
    public Path write(
            Gradebook book,
            Set<Submission.Owner> overruled,
            Map<String, String> participants,
            Consumer<String> notices) {
        Map<Row, String> texts = new LinkedHashMap<>();
        book.rows()
                .forEach(
                        row ->
                                texts.put(
                                        row,
                                        FeedbackHtml.page(
                                                row,
                                                !overruled.contains(row.submission().owner()))));
        if (zip.isPresent()) {
            return zip.get().writeHereOrNearby(zipped(texts, participants, notices));
        }
        texts.forEach(
                (row, text) ->
                        Objects.requireNonNull(pages.get(row.submission().owner()))
                                .writeHereOrNearby(text));
        OutputFile.replace(place.resolve(MARKER), new byte[0]);
        return place;
    }

    /**
     * Moodle's {@code importziplib.php} splits a name at its underscores, and wants the participant
     * second. A handle has none. Every version of it reads this form, which has no folder.
     */
    private byte[] zipped(
            Map<Row, String> texts, Map<String, String> participants, Consumer<String> notices) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<String> unnumbered = new ArrayList<>();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (var page : texts.entrySet()) {
                Submission submission = page.getKey().submission();
                Optional<String> number =
                        Optional.ofNullable(participants.get(submission.owner().name()))
                                .or(() -> participantOf(submission));
                if (number.isEmpty()) {
                    unnumbered.add(submission.owner().name());
                }
                String middle = number.map(it -> "_" + it + "_assignsubmission_file_").orElse("_");
                out.putNextEntry(new ZipEntry(submission.owner().handle() + middle + PAGE));
                out.write(page.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new OutputException(place, e);
        }
        if (!unnumbered.isEmpty()) {
            notices.accept(
                    "%s: Moodle would pass over the pages for %s, who have no participant's number. Its grading worksheet, as the --roster, has those."
                            .formatted(place, LearnerNames.some(unnumbered)));
        }
        return bytes.toByteArray();
    }

    private static Optional<String> participantOf(Submission submission) {
        return submission.uploads().stream()
                .map(Upload::name)
                .filter(
                        it ->
                                it.platform() == PlatformFileName.Platform.MOODLE
                                        && !it.id().isEmpty())
                .map(PlatformFileName::id)
                .findFirst();
    }
}
