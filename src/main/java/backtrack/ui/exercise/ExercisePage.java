package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.exercise.AnswerChecker;
import backtrack.exercise.AnswerInEditor;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseException;
import backtrack.kernel.protocol.TestResult;
import backtrack.search.findings.Finding;
import backtrack.ui.drawing.DrawingPane;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardScrollPane;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.Shortcut;
import backtrack.workspace.Settings;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** One exercise: its task and the answer, beside the verdict, a trial, the hints or a run. */
final class ExercisePage extends SplitPane implements VerdictView.Actions {
    private enum Tab {
        RESULT,
        TRY_IT,
        WATCH,
        HINTS,
        COMPARE;

        String title() {
            return name().charAt(0) + CommonControls.styleOf(this).substring(1).replace('_', ' ');
        }
    }

    private static final List<Tab> ALWAYS = List.of(Tab.RESULT, Tab.TRY_IT, Tab.WATCH, Tab.HINTS);

    private final AnswerInEditor draft;
    private final Exercise exercise;
    private final ExerciseBackgroundWork background;
    private final Consumer<Exercise> open;
    private final Runnable showAssignment;
    private final AnswerPane answer;
    private final BorderPane side = new BorderPane();
    private final ResultView result = new ResultView(this::check);
    private final TryItView tryIt;
    private final WatchView watch;
    private final HintsView hints;
    private final SegmentedChoice<Tab> tabs =
            new SegmentedChoice<>(List.of(Tab.values()), Tab::title, this::choose);

    /** Counts the checks, so that one which a newer has overtaken is stopped and not shown. */
    private final AtomicInteger latest = new AtomicInteger();

    /** Counts what the side has shown, so that a recording that comes too late is dropped. */
    private int shown;

    private Tab tab = Tab.RESULT;
    private boolean checking;
    private boolean triedLast;
    private Node comparison = new VBox();
    private @Nullable CheckVerdict verdict;

    /** A recording that was made on request, while it is on show. */
    private @Nullable CheckVerdict recorded;

    ExercisePage(
            AnswerInEditor draft,
            ExerciseBackgroundWork background,
            Settings settings,
            Consumer<Exercise> open,
            Runnable showAssignment) {
        this.showAssignment = showAssignment;
        this.draft = draft;
        this.background = background;
        this.open = open;
        exercise = draft.exercise();
        hints = new HintsView(exercise, background);
        answer = new AnswerPane(draft, background, this::check, this::openWindow, this::reset);
        answer.editor().onEdit(_ -> markIfStale());
        tryIt = new TryItView(draft, background, answer.editor(), this::watchTrial);
        watch = new WatchView(draft, answer.source());
        side.setTop(styled(new HBox(tabs), "row", "tabs"));
        tabs.offer(ALWAYS);
        getItems().addAll(answer, side);
        setDividerPositions(0.55);
        apply(settings);
        show(Tab.RESULT);
    }

    /** Once it is in the window. */
    void start() {
        answer.start();
        background.check(checker -> checker, _ -> {});
    }

    private void markIfStale() {
        boolean changed = verdict != null && !verdict.answer().equals(draft.text());
        result.mark(changed, checking);
        tryIt.markIfStale();
        watch.answerEdited();
        answer.say(checking ? "Checking…" : changed ? "Changed since the last check" : score());
    }

    private String score() {
        if (verdict == null) {
            return "";
        }
        return verdict.tests().isEmpty()
                ? "The tests cannot run yet"
                : verdict.testsPassed() + " of " + verdict.tests().size() + " tests pass";
    }

    private void reset() {
        background.ask(
                work -> {
                    draft.save();
                    return work.reset(exercise);
                },
                backup -> {
                    answer.readAgain();
                    latest.incrementAndGet();
                    show(Tab.RESULT);
                    forget();
                    String kept = "The starter is back. Your answer is kept in ";
                    result.say(backup.map(it -> kept + it).orElse("This is the starter already."));
                    markIfStale();
                });
    }

    private void check() {
        int mine = latest.incrementAndGet();
        String text = draft.text();
        checking = true;
        if (CommonControls.hasKeyboard(side)) {
            // What has the keyboard is about to be replaced.
            answer.editor().focusEditor();
        }
        show(Tab.RESULT);
        markIfStale();
        background.check(
                checker ->
                        mine == latest.get()
                                ? Optional.of(check(checker, text, mine))
                                : Optional.<CheckVerdict>empty(),
                found -> found.ifPresent(it -> report(it, mine)));
    }

    private CheckVerdict check(AnswerChecker checker, String text, int check) {
        try {
            return checker.check(exercise, text, draft.helpers(), () -> check != latest.get());
        } catch (ExerciseException | UncheckedIOException e) {
            return CheckVerdict.unread(exercise, text, String.valueOf(e.getMessage()));
        }
    }

    private void report(CheckVerdict found, int check) {
        if (check != latest.get()) {
            found.close();
            return;
        }
        if (tab != Tab.TRY_IT && tab != Tab.HINTS) {
            show(Tab.RESULT);
        }
        forget();
        verdict = found;
        if (found.answer().equals(draft.text())) {
            answer.editor().showErrors(CodeEditor.Underline.of(found.errors()));
        }
        Button onward = styled(new Button("Next exercise"), "accent", "onward");
        Button compare =
                CommonControls.button(
                        "Compare with the model answer", () -> show(Tab.COMPARE), "compare");
        CommonControls.showIf(false, onward, compare);
        result.show(new VerdictView(found, this, onward, compare));
        markIfStale();
        background.ask(
                work -> {
                    background.save();
                    work.record(found);
                    return work.after(exercise);
                },
                next -> {
                    CommonControls.showIf(next.isPresent(), onward);
                    onward.setOnAction(_ -> next.ifPresent(open));
                });
        background.ask(
                work -> work.finishesAssignment(exercise),
                finished -> {
                    if (finished) {
                        CommonControls.showIf(true, onward);
                        onward.setText("Back to your assignment");
                        onward.setOnAction(_ -> showAssignment.run());
                    }
                });
        background.ask(
                work ->
                        found.passed() && work.whyNoAnswer(exercise).isEmpty()
                                ? Optional.of(work.answer(exercise).text())
                                : Optional.<String>empty(),
                model -> {
                    if (model.isPresent() && check == latest.get()) {
                        comparison = new ModelAnswerView(model.get(), found.answer());
                        tabs.offer(List.of(Tab.values()));
                        CommonControls.showIf(true, compare);
                    }
                });
    }

    private void choose(Tab chosen) {
        Tab before = tab;
        show(chosen);
        if (chosen == Tab.HINTS) {
            side.applyCss();
            hints.enter();
        } else if (chosen == Tab.TRY_IT) {
            side.applyCss();
            tryIt.offer(verdict, false, () -> {});
        } else if (chosen == Tab.WATCH) {
            watchLatest(before == Tab.TRY_IT || triedLast || verdict == null);
        }
    }

    private void watchLatest(boolean ofTrial) {
        if (ofTrial && tryIt.recorded().isPresent()) {
            watchTrial();
        } else if (verdict != null && (verdict.failure().isPresent() || verdict.canBeWatched())) {
            watch(verdict.failure());
        }
    }

    private void show(Tab chosen) {
        tab = chosen;
        shown++;
        tabs.select(chosen);
        watch.say("A test that fails can be stepped through here, and so can a run from Try it.");
        Optional.ofNullable(recorded).ifPresent(CheckVerdict::close);
        recorded = null;
        answer.editor().showCurrentLine(0);
        side.setCenter(
                switch (chosen) {
                    case RESULT -> new KeyboardScrollPane(result);
                    case TRY_IT -> tryIt;
                    case WATCH -> watch;
                    case HINTS -> new KeyboardScrollPane(hints);
                    case COMPARE -> new KeyboardScrollPane(comparison);
                });
    }

    @Override
    public void show(Finding mistake) {
        show(Tab.WATCH);
        triedLast = false;
        if (verdict != null) {
            watch.play(verdict, verdict.failure(), Optional.of(mistake));
        }
    }

    @Override
    public void watch(Optional<TestResult> failed) {
        show(Tab.WATCH);
        triedLast = false;
        CheckVerdict checked = verdict;
        if (checked == null) {
            return;
        } else if (checked.search().isPresent() && checked.failure().equals(failed)) {
            watch.play(checked, failed, Optional.empty());
            return;
        }
        int mine = shown;
        watch.say("Recording…");
        background.check(
                checker ->
                        failed.isPresent()
                                ? checker.watch(checked, failed.get())
                                : checker.watch(checked),
                made -> {
                    if (mine == shown) {
                        recorded = made;
                        watch.play(made, failed, Optional.empty());
                    } else {
                        made.close();
                    }
                });
    }

    @Override
    public void tryIt() {
        show(Tab.TRY_IT);
        side.applyCss();
        tryIt.offer(verdict, true, () -> {});
    }

    private void openWindow() {
        show(Tab.TRY_IT);
        side.applyCss();
        tryIt.offer(verdict, false, tryIt::run);
    }

    private void watchTrial() {
        show(Tab.WATCH);
        triedLast = true;
        tryIt.recorded().ifPresent(watch::play);
    }

    boolean shortcut(KeyEvent key) {
        // In the call tree, these keys go to the end of a call.
        boolean run = Shortcut.TRY.matches(key) && !(key.getTarget() instanceof DrawingPane);
        if (watch.shortcut(key)) {
            return true;
        } else if (run && CommonControls.hasKeyboard(tryIt)) {
            tryIt.run();
            return true;
        } else if (key.getCode() == KeyCode.F5
                || (run && !CommonControls.hasKeyboard(answer.editor()))) {
            check();
            return true;
        } else if (key.getCode() == KeyCode.F6 && CommonControls.hasKeyboard(side)) {
            answer.editor().focusEditor();
            return true;
        } else if (key.getCode() == KeyCode.F6) {
            tabs.getChildren().getFirst().requestFocus();
            return true;
        }
        return false;
    }

    void apply(Settings settings) {
        watch.apply(settings);
    }

    private void forget() {
        Optional.ofNullable(verdict).ifPresent(CheckVerdict::close);
        verdict = null;
        checking = false;
        triedLast = false;
        tabs.offer(ALWAYS);
    }

    void close() {
        latest.incrementAndGet();
        show(Tab.RESULT);
        forget();
        tryIt.close();
        answer.close();
    }
}
