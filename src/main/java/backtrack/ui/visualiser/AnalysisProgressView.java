package backtrack.ui.visualiser;

import backtrack.search.AnalysisProgress;
import backtrack.search.SearchAnalysis;
import backtrack.ui.theme.CommonControls;

import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.Optional;

/** Says how far the kit has read a long run. A short one is read before this appears. */
final class AnalysisProgressView extends HBox {
    private final Label words = CommonControls.label("", "muted", "small");
    private final ProgressBar bar = CommonControls.rigid(new ProgressBar(0));
    private final PauseTransition nextLook = new PauseTransition(Duration.millis(300));

    AnalysisProgressView() {
        getStyleClass().add("analysis-progress");
        getChildren().addAll(words, bar);
        words.setLabelFor(bar);
        setMinWidth(0);
        CommonControls.showIf(false, this);
    }

    /** Follows a run until it has been read, or with null stops. */
    void follow(@Nullable SearchAnalysis analysis) {
        nextLook.stop();
        nextLook.setOnFinished(analysis == null ? null : _ -> look(analysis));
        CommonControls.showIf(false, this);
        if (analysis != null) {
            nextLook.playFromStart();
        }
    }

    private void look(SearchAnalysis analysis) {
        Optional<AnalysisProgress> progress = AnalysisProgress.of(analysis, true);
        CommonControls.showIf(progress.isPresent(), this);
        if (progress.isPresent()) {
            words.setText(progress.get().words());
            // A bar with no measure would never stop moving, even under reduced motion.
            bar.setProgress(Math.max(0, progress.get().share()));
            CommonControls.showIf(progress.get().share() >= 0, bar);
            nextLook.playFromStart();
        }
    }
}
