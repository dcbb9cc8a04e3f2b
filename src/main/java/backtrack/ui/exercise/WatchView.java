package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.AnswerInEditor;
import backtrack.exercise.AnswerTrials;
import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.TestResult;
import backtrack.search.findings.Finding;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.visualiser.SourceView;
import backtrack.ui.visualiser.Visualiser;
import backtrack.workspace.Settings;

import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

import java.util.Optional;

/** One run of the answer in the visualiser, with a title that says which run it is. */
final class WatchView extends BorderPane {
    /** A typed input that has taken this many lines without a call is opened at its start. */
    private static final int MOST_LINES_BEFORE_CALL = 300;

    private final Visualiser visualiser = new Visualiser();
    private final Label title = CommonControls.label("", "watch-title");
    private final Label stale =
            CommonControls.paragraph(
                    "This is a run of your answer before you changed it.", "stale-note");
    private final AnswerInEditor draft;
    private String answer = "";

    WatchView(AnswerInEditor draft, SourceView source) {
        this.draft = draft;
        visualiser.setHeading(title);
        setTop(vbox("watch-heading", stale));
        source.onJump(
                line -> {
                    if (visualiser.getScene() != null && answer.equals(draft.text())) {
                        visualiser.jump(line);
                    }
                });
        visualiser.onFrame(
                frame -> {
                    if (answer.equals(draft.text())) {
                        source.show(frame);
                    }
                });
    }

    /** Shows words in place of a run. */
    void say(String words) {
        visualiser.load(null, false);
        CommonControls.showIf(false, getTop());
        setCenter(vbox("panel", CommonControls.paragraph(words, "muted")));
    }

    /** Opens a failure where its call begins, or at its mistake. A pass is played. */
    void play(CheckVerdict recorded, Optional<TestResult> failed, Optional<Finding> mistake) {
        if (recorded.search().isEmpty()) {
            say("None of your code ran in that call, so there are no steps to show.");
            return;
        }
        Playback playback = new Playback(recorded.search().get());
        failed.ifPresent(_ -> playback.seek(recorded.callStep()));
        String words = failed.map(WatchView::describe).orElse("A search with your answer");
        load(words, recorded.answer(), playback, failed.isEmpty());
        mistake.ifPresent(visualiser::show);
    }

    private static String describe(TestResult test) {
        TestResult.Fault fault = test.fault();
        TestResult.Call call = fault == null ? null : fault.call();
        if (fault == null || call == null) {
            return "Failed “" + test.title() + "”";
        }
        boolean inWords = fault.expected().board() == null && !fault.expected().text().isEmpty();
        return call.text() + (inWords ? "  ·  Expected: " + fault.expected().text() : "");
    }

    /** Opens a typed input's run where it first enters the answer. */
    void play(AnswerTrials.Trial trial) {
        Playback playback = new Playback(trial.run().orElseThrow());
        int start = playback.step();
        for (int line = 0; line < MOST_LINES_BEFORE_CALL && !isInAnswer(playback); line++) {
            playback.forward(Playback.Stride.LINE, 1);
        }
        if (!isInAnswer(playback)) {
            playback.seek(start);
        }
        load("Your input, from Try it", trial.answer(), playback, false);
    }

    private static boolean isInAnswer(Playback playback) {
        return playback.frame().lines().stream()
                .anyMatch(it -> !it.source().equals(AnswerTrials.INPUT));
    }

    private void load(String words, String ran, Playback playback, boolean play) {
        answer = ran;
        title.setText(words);
        title.setTooltip(new Tooltip(words));
        setCenter(visualiser);
        answerEdited();
        visualiser.load(playback, play);
        visualiser.focusControls();
    }

    void answerEdited() {
        CommonControls.showIf(
                visualiser.equals(getCenter()) && !answer.equals(draft.text()), getTop());
    }

    boolean shortcut(KeyEvent key) {
        return visualiser.getScene() != null && visualiser.shortcut(key);
    }

    void apply(Settings settings) {
        visualiser.apply(settings);
    }
}
