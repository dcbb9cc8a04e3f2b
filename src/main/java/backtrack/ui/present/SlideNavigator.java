package backtrack.ui.present;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.TaskState;
import backtrack.kernel.protocol.EventPath;
import backtrack.lesson.Lesson;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.ui.cell.CellTeaching;
import backtrack.ui.cell.CellView;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;

import javafx.application.Platform;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** The way through a deck: which step is up, and what the next press does. */
final class SlideNavigator {
    /** In the order in which they take their turns. */
    private enum Next {
        ANIMATE,
        REVEAL,
        WATCH,
        SCROLL,
        CHANGE,
        HELP,
        RUN,
        WAIT,
        STOP,
        STEP
    }

    private final Lesson lesson;
    private final PresentedLessonCopy draft;
    private final Notebook notebook;
    private final SlideAnimation animation;
    private final AudienceView screen;
    private final Runnable changed;
    private final SlideCards cards;
    private final SlideResults results = new SlideResults();
    private final Set<SearchAnalysis> noticed = Collections.newSetFromMap(new WeakHashMap<>());

    /** Runs that were stopped by leaving their slide. Their cells are run again on coming back. */
    private final Set<CellRun> cutShort = Collections.newSetFromMap(new WeakHashMap<>());

    private SlideDeck deck;
    private int step;

    /** Whether the clicker has been pressed once already while this step's cell runs. */
    private boolean impatient;

    /** Any thread may tell that something has changed, after which {@link #refresh} is due. */
    SlideNavigator(
            Lesson lesson,
            PresentedLessonCopy draft,
            SlideAnimation animation,
            AudienceView screen,
            Runnable changed) {
        this.lesson = lesson;
        this.draft = draft;
        this.animation = animation;
        this.screen = screen;
        this.changed = changed;
        notebook = draft.notebook();
        cards = new SlideCards(draft, this::newCard);
        deck = SlideDeck.of(lesson, draft.ownCells());
        animation.view.onFrame(this::follow);
        animation.view.locateCode(
                notebook::nameOfCell,
                line ->
                        screen.showsStep()
                                && cell().filter(it -> card(it).shows(line)).isPresent());
        animation.view.onReadAgain(
                (old, hints) -> cell().ifPresent(it -> readAgain(it, old, hints)));
    }

    private void readAgain(NotebookCell cell, SearchAnalysis old, SearchHints hints) {
        close();
        cell.run()
                .flatMap(run -> run.readAgain(old, hints))
                .ifPresent(it -> openWhenRead(cell, it, () -> {}));
        changed.run();
    }

    SlideDeck deck() {
        return deck;
    }

    int step() {
        return step;
    }

    Slide slide() {
        return deck.slides().get(step);
    }

    Optional<NotebookCell> cell() {
        return slide().cell().flatMap(it -> notebook.cell(it.id()));
    }

    /** A cell that still runs is stopped, or every later one would wait for it. */
    void goTo(int wanted) {
        if (notebook.isBusy()) {
            cell().flatMap(NotebookCell::run)
                    .filter(it -> it.outcome().isEmpty())
                    .ifPresent(cutShort::add);
            notebook.stop();
        }
        close();
        step = Math.clamp(wanted, 0, deck.slides().size() - 1);
        cards.prepare(slide());
        draw();
    }

    private void draw() {
        impatient = false;
        screen.show(
                slide(),
                SlideBlockNodes.prose(
                        slide().blocks(),
                        it -> card(notebook.cell(it.id()).orElseThrow()),
                        this::followLink));
        screen.requestFocus();
        refresh();
        screen.settle();
        changed.run();
    }

    /** Only a link to one of this lesson's cells leads anywhere. */
    private void followLink(String link) {
        if (link.startsWith("#") && notebook.cell(link.substring(1)).isPresent()) {
            goTo(deck.stepOf(link.substring(1)));
        }
    }

    private Next next() {
        NotebookCell cell = cell().orElse(null);
        if (cell == null) {
            return screen.hasMore(1) ? Next.SCROLL : Next.STEP;
        }
        boolean queued = notebook.isQueued(cell);
        boolean untouched = cell.task().isPresent() && !cell.isEdited();
        boolean unrun = cell.run().map(cutShort::contains).orElse(true);
        boolean due = !queued && !untouched && (unrun || notebook.isStale(cell));
        if (screen.showsBoard()) {
            return due ? Next.RUN : animation.isOver() ? Next.REVEAL : Next.ANIMATE;
        } else if (screen.hasMore(1)) {
            return Next.SCROLL;
        } else if (cards.canChange(slide(), cell)) {
            return Next.CHANGE;
        } else if (due) {
            return Next.RUN;
        } else if (!queued && results.isHeld(cell) && SlideAnimation.opens(cell)) {
            return Next.WATCH;
        } else if (queued || cell.run().filter(it -> it.outcome().isEmpty()).isPresent()) {
            return impatient ? Next.STOP : Next.WAIT;
        } else if (results.isHeld(cell)
                || draft.tasks().state(cell).stage() == TaskState.Stage.CHECKING) {
            return Next.WAIT;
        }
        return card(cell).nextHelp().isPresent() ? Next.HELP : Next.STEP;
    }

    void forward() {
        screen.settle();
        screen.requestFocus();
        switch (next()) {
            case ANIMATE -> animation.forward();
            case REVEAL -> skip();
            case WATCH -> watch();
            case SCROLL -> screen.scroll(1);
            case CHANGE -> {
                cards.change(slide(), cell().orElseThrow());
                draw();
            }
            case HELP -> help(cell().orElseThrow());
            case RUN -> run();
            case WAIT -> impatient = true;
            case STOP -> notebook.stop();
            case STEP -> {
                if (step + 1 < deck.slides().size()) {
                    goTo(step + 1);
                }
            }
        }
        changed.run();
    }

    private void help(NotebookCell cell) {
        String before = cell.source();
        card(cell).giveHelp();
        if (!cell.source().equals(before)) {
            draft.supplied(cell);
            CommonControls.markIf(true, card(cell), "answer-given");
        }
        screen.refit();
    }

    /** Goes back the way that {@link #forward} came: from a result into its animation's end. */
    void back() {
        screen.requestFocus();
        NotebookCell cell = cell().orElse(null);
        if (screen.showsBoard()) {
            if (!animation.back()) {
                close();
            }
        } else if (cell != null
                && SlideAnimation.opens(cell)
                && !results.isHeld(cell)
                && !notebook.isStale(cell)) {
            results.hold(cell);
            watch();
        } else if (!screen.scroll(-1) && step > 0) {
            goTo(step - 1);
        }
        changed.run();
    }

    /** Leaves the animation, wherever it stands, for the cell's result. */
    void skip() {
        if (screen.showsBoard()) {
            close();
            cell().ifPresent(results::reveal);
            refresh();
            screen.refit();
            revealResult();
        }
    }

    /** What the next press does, or "" if it only goes to the next slide. */
    String cue() {
        return switch (next()) {
            case ANIMATE -> "Next: " + animation.cue();
            case REVEAL -> "Next: the result";
            case WATCH -> "Next: watch it run";
            case SCROLL -> "Next: more below";
            case CHANGE -> "Next: make the change";
            case HELP -> "Next: " + cell().map(this::card).flatMap(CellView::nextHelp).orElse("");
            case RUN -> "Next: run the cell";
            case WAIT -> "Running…";
            case STOP -> "Next: stop the cell";
            case STEP ->
                    step + 1 == deck.slides().size()
                            ? "The end"
                            : deck.slides().get(step + 1).reveals() ? "Next: reveal" : "";
        };
    }

    void run() {
        impatient = false;
        cell().map(this::card).ifPresent(CellView::run);
    }

    void edit() {
        close();
        screen.settle();
        cell().map(this::card).ifPresent(CellView::focus);
    }

    /** Goes from the code to its animation, or back. */
    void flip() {
        if (screen.showsBoard()) {
            close();
        } else {
            watch();
        }
        changed.run();
    }

    private void watch() {
        cell().flatMap(SlideAnimation::of)
                .filter(it -> it.choices().isDone() && it.steps() > 0)
                .ifPresent(it -> open(cell().orElseThrow(), it));
    }

    private void open(NotebookCell cell, SearchAnalysis analysis) {
        screen.showBoard(true);
        screen.requestFocus();
        screen.settle();
        animation.open(cell, analysis);
    }

    private void openWhenRead(NotebookCell cell, SearchAnalysis analysis, Runnable then) {
        Optional<CellRun> run = cell.run();
        FxThread.after(
                analysis.choices(),
                () -> {
                    if (cell().equals(Optional.of(cell)) && cell.run().equals(run)) {
                        open(cell, analysis);
                        then.run();
                    }
                });
    }

    private void stepThrough(NotebookCell cell, EventPath.Handler handler) {
        SearchAnalysis analysis = cell.run().orElseThrow().events().open(handler, cell.hints());
        Runnable seek = () -> animation.stepFrom(handler.step());
        FxThread.after(analysis.done(), () -> openWhenRead(cell, analysis, seek));
    }

    private void close() {
        if (screen.showsBoard()) {
            animation.close();
            screen.showBoard(false);
            screen.requestFocus();
            cards.unlight();
        }
    }

    private void follow(AnimationFrame frame) {
        CellView card = cell().map(this::card).orElse(null);
        if (card != null) {
            card.follow(animation.isOver() ? Optional.empty() : Optional.of(frame));
            card.runningLine().ifPresent(screen::reveal);
        }
        changed.run();
    }

    /** Adds an empty cell as the next step. */
    void addCell() {
        int before =
                deck.slides().subList(0, step + 1).stream()
                        .flatMap(it -> it.cell().flatMap(cell -> notebook.cell(cell.id())).stream())
                        .mapToInt(notebook::number)
                        .max()
                        .orElse(0);
        NotebookCell added = notebook.addScratch(before, "");
        deck = SlideDeck.of(lesson, draft.ownCells());
        goTo(deck.stepOf(added.id()));
        edit();
    }

    private void delete(NotebookCell cell) {
        close();
        notebook.removeScratch(cell);
        cards.forget(cell);
        deck = SlideDeck.of(lesson, draft.ownCells());
        goTo(step - 1);
    }

    void refresh() {
        cell().ifPresent(this::refresh);
        screen.keepLeftOf(
                notebook.windowSpan()
                        .filter(_ -> cell().flatMap(NotebookCell::run).isPresent())
                        .map(it -> it.left())
                        .orElse(Double.NaN));
    }

    private void refresh(NotebookCell cell) {
        if (screen.showsBoard() && !animation.isOf(cell)) {
            close();
        }
        card(cell).withhold(results.isHeld(cell));
        if (!notebook.isStale(cell) && results.begins(cell)) {
            watch();
        }
        SearchAnalysis analysis = SlideAnimation.of(cell).orElse(null);
        if (analysis != null && noticed.add(analysis)) {
            var _ = analysis.choices().thenRun(changed);
            var _ = analysis.done().thenRun(changed);
        }
    }

    private CellView card(NotebookCell cell) {
        return cards.of(cell);
    }

    private CellView newCard(NotebookCell cell) {
        CellView card =
                new CellView(
                        notebook,
                        cell,
                        new CellView.Intents(
                                this::addCell,
                                () -> delete(cell),
                                this::watch,
                                () -> Platform.runLater(this::revealResult),
                                mistake -> {
                                    watch();
                                    animation.view.show(mistake);
                                },
                                handler -> stepThrough(cell, handler),
                                line -> jump(new JumpTarget.NextRunOf(cell.id(), line))));
        card.teach(
                new CellTeaching(
                        SlideDeck.forClass(deck.view()),
                        draft.tasks(),
                        SlideBlockNodes::prose,
                        this::showCheck));
        return card;
    }

    private void showCheck(NotebookCell cell, CheckVerdict verdict, Optional<Finding> mistake) {
        if (cell().equals(Optional.of(cell))) {
            screen.showBoard(true);
            screen.requestFocus();
            screen.settle();
            animation.openCheck(cell, verdict);
            mistake.ifPresent(animation.view::show);
        }
    }

    private void jump(JumpTarget target) {
        if (!screen.showsBoard()) {
            watch();
        }
        animation.view.jump(target);
    }

    /** Of a long result only the start is shown, and the clicker brings the rest. */
    private void revealResult() {
        impatient = false;
        screen.settle();
        CellView card = cell().map(this::card).orElse(null);
        if (card != null) {
            screen.revealEnd(card);
            screen.reveal(card.bar().localToScene(card.bar().getLayoutBounds()));
        }
        changed.run();
    }
}
