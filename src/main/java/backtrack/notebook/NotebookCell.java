package backtrack.notebook;

import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.lesson.Block;
import backtrack.lesson.LessonMarks;
import backtrack.lesson.Prediction;
import backtrack.lesson.Task;
import backtrack.run.RunView;
import backtrack.run.SourceLine;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.playback.MarkedMoment;
import backtrack.search.playback.Playback;
import backtrack.search.playback.RunBackground;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A cell of an open lesson. Only its {@link Notebook} changes it. */
public final class NotebookCell {
    static final String KEPT = "kept-";

    private final String id;
    private volatile Block.@Nullable Cell original;
    volatile String source;
    volatile @Nullable CellRun run;

    /** The last run that searched before the code was changed, to compare with. */
    private volatile @Nullable CellRun previous;

    /** The text with which its task last passed. */
    volatile @Nullable String passed;

    /** The latest replay of its task's model answer, if that failed. */
    volatile @Nullable CellRun failedModel;

    volatile @Nullable ModelUse modelUse;
    final CellHistory history = new CellHistory();

    NotebookCell(String id, Block.@Nullable Cell original, String source) {
        this.id = id;
        this.original = original;
        this.source = source;
    }

    public String id() {
        return id;
    }

    public String source() {
        return source;
    }

    /** The cell as the lesson has it. A scratch cell has none. */
    public Optional<Block.Cell> original() {
        return Optional.ofNullable(original);
    }

    /** Takes the text of a newer version of this cell, and keeps its own result. */
    void become(NotebookCell revised) {
        original = revised.original;
        source = revised.source;
        passed = revised.passed;
    }

    public boolean isEdited() {
        return original != null && !original.source().equals(source);
    }

    public Optional<Task> task() {
        return original().flatMap(Block.Cell::task);
    }

    /** Whether it is a task whose text has not passed, so that the cells below use the model's. */
    public boolean usesModel() {
        return task().isPresent() && !source.equals(passed);
    }

    /** Whether it holds the learner's text for a cell that the lesson no longer has. */
    public boolean isKept() {
        return original == null && id.startsWith(KEPT);
    }

    public boolean isMeantToFail() {
        return original != null && original.meantToFail();
    }

    ProgramLaunchOptions program() {
        return original == null || original.isOwn()
                ? ProgramLaunchOptions.PASTED
                : ProgramLaunchOptions.CELL;
    }

    /** What the lesson says of its search: the variable, and the rules. */
    public SearchHints hints() {
        Map<String, String> stated = original == null ? Map.of() : original.attributes();
        return new SearchHints(stated.getOrDefault("board", ""), Optional.empty(), false)
                .withReadAs(
                        SearchHints.ReadAs.named(stated.getOrDefault("puzzle", ""))
                                .orElse(SearchHints.ReadAs.FOUND));
    }

    /** The view that the lesson says its runs open with. */
    public Optional<RunView> view() {
        return original().flatMap(Block.Cell::view);
    }

    /** Whether a line that a run is at is one of this cell's. */
    public boolean has(SourceLine line) {
        return line.source().equals(id());
    }

    /** The start of one of its runs, in the lesson's view. */
    public Playback playbackOf(SearchAnalysis analysis) {
        Playback playback = new Playback(analysis);
        view().ifPresent(playback::setView);
        Optional<SearchAnalysis> before =
                Optional.ofNullable(previous)
                        .filter(it -> run().filter(it::hasCodeOf).isEmpty())
                        .flatMap(CellRun::analysis);
        playback.setBackground(new RunBackground(before, () -> marksOf(analysis)));
        return playback;
    }

    /** The lesson's marks would be wrong for any search but its own. */
    private List<MarkedMoment> marksOf(SearchAnalysis analysis) {
        String placed = String.valueOf(analysis.total().placed());
        return original()
                .filter(it -> placed.equals(it.attributes().get("placements")))
                .map(it -> LessonMarks.of(it).moments())
                .orElse(List.of());
    }

    /** Whether a run is shown unasked: it searches or recurses, or the lesson gives it a view. */
    public boolean opens(SearchAnalysis analysis) {
        return analysis.hasSearch()
                || (analysis.openingView() == RunView.CALLS && hints().wantsBoard())
                || (view().isPresent() && analysis.steps() > 0);
    }

    /** The placements, from 1, before which the lesson stops this cell's animation to ask. */
    public Set<Integer> pauses() {
        return original == null ? Set.of() : Prediction.pauses(original);
    }

    /** Its latest run, finished or not. */
    public Optional<CellRun> run() {
        return Optional.ofNullable(run);
    }

    /** Its run, which becomes this one if it has none. */
    synchronized CellRun runOr(CellRun first) {
        CellRun latest = run == null ? first : run;
        run = latest;
        return latest;
    }

    synchronized void replaceRun(@Nullable CellRun next) {
        CellRun old = run;
        run = next;
        if (old != null && next != null && old.hasSearched() && !old.hasCodeOf(next)) {
            forgetPrevious();
            old.events().close();
            previous = old;
        } else if (old != null) {
            old.close();
        }
        if (next == null) {
            forgetPrevious();
        }
    }

    /** Deletes its recordings. */
    synchronized void close() {
        run().ifPresent(CellRun::close);
        forgetPrevious();
    }

    private void forgetPrevious() {
        Optional.ofNullable(previous).ifPresent(CellRun::close);
        previous = null;
    }
}
