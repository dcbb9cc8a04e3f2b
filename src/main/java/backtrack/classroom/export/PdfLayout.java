package backtrack.classroom.export;

import backtrack.lesson.LessonReader;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.ScratchFolder;

import org.asciidoctor.Asciidoctor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Lays out each part of a PDF by itself, and joins them. So two cores can share the work, and a
 * part that is as it was last time is not laid out again.
 */
final class PdfLayout {
    /** A converter takes seconds to start and much memory, so one more is for several parts. */
    private static final int PARTS_FOR_TWO = 4;

    /** A lesson or the contents. The slot names its entry in the cache. */
    record Part(String title, String slot, PdfBuilder builder) {}

    private final ExportCache cache;
    private final PaperSize paper;
    private final String title;
    private final List<Part> parts;
    private final Consumer<String> progress;
    private final Map<Part, byte[]> done = new ConcurrentHashMap<>();

    PdfLayout(
            String title,
            List<Part> parts,
            PaperSize paper,
            ExportCache cache,
            Consumer<String> progress) {
        this.title = title;
        this.parts = parts;
        this.paper = paper;
        this.cache = cache;
        this.progress = progress;
    }

    void save(OutputFile file) {
        List<Part> left = new ArrayList<>();
        for (Part part : parts) {
            cache.find(part.slot(), List.of(key(part)), byte[].class)
                    .ifPresentOrElse(pdf -> done.put(part, pdf), () -> left.add(part));
        }
        left.sort(Comparator.comparingInt((Part it) -> it.builder().length()).reversed());
        progress.accept(
                done.isEmpty()
                        ? "Laying out the pages"
                        : "Laying out the pages: %s of %s parts are as before"
                                .formatted(done.size(), parts.size()));
        try (ScratchFolder scratch = new ScratchFolder()) {
            WorkQueue.share(
                    left,
                    left.size() < PARTS_FOR_TWO ? 1 : 2,
                    (lane, mine) -> {
                        // One converter has one current folder, so threads cannot share it.
                        try (Asciidoctor own = lane == 0 ? null : Asciidoctor.Factory.create()) {
                            Asciidoctor converter = own == null ? LessonReader.asciidoctor() : own;
                            mine.forEach(part -> layOut(part, converter, scratch.folder(), file));
                        }
                    });
        }
        PdfJoiner joiner = new PdfJoiner();
        parts.forEach(part -> joiner.add(part.title(), Objects.requireNonNull(done.get(part))));
        file.write(joiner.join());
    }

    private String key(Part part) {
        return part.builder().fingerprint(title, paper);
    }

    private void layOut(Part part, Asciidoctor converter, Path scratch, OutputFile file) {
        try {
            byte[] pdf = part.builder().convert(converter, title, paper, scratch);
            cache.keep(part.slot(), key(part), pdf);
            synchronized (this) {
                done.put(part, pdf);
                progress.accept(
                        "%s of %s: laid out %s"
                                .formatted(
                                        done.size(),
                                        parts.size(),
                                        ExportText.printable(part.title())));
            }
        } catch (IOException e) {
            throw new OutputException(file.path(), e);
        }
    }
}
