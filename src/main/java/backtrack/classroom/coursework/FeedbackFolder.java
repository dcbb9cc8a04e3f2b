package backtrack.classroom.coursework;

import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A page for each learner, to hand back. */
public final class FeedbackFolder {
    /** So that the folder is not taken for a learner's if it lies among theirs. */
    static final String MARKER = ".backtrack-feedback";

    private final Path folder;
    private final Map<Submission.Owner, OutputFile> pages = new HashMap<>();

    /** Claims every page, and writes nothing yet. */
    public FeedbackFolder(Path folder, List<Submission> submissions, OverwriteGuard claims) {
        this.folder = folder;
        for (Submission each : submissions) {
            Path page = folder.resolve(each.owner().handle() + ".html");
            pages.put(each.owner(), claims.claim(page, GradeReportHtml.FEEDBACK));
        }
    }

    public void write(Gradebook book) {
        OutputFile.replace(folder.resolve(MARKER), new byte[0]);
        GradeReportHtml report = new GradeReportHtml(book);
        for (int at = 0; at < book.rows().size(); at++) {
            Objects.requireNonNull(pages.get(book.rows().get(at).submission().owner()))
                    .write(report.forLearner(at));
        }
    }
}
