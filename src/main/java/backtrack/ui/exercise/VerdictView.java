package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.CheckVerdict;
import backtrack.kernel.protocol.TestResult;
import backtrack.search.findings.Finding;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

import java.util.Optional;

/** What a check found: the first failure in full, its advice, and then every test in a line. */
final class VerdictView extends VBox {
    /** What its buttons do. */
    interface Actions {
        void show(Finding mistake);

        /** Opens the call that failed a test, or with none a search by an answer that passed. */
        void watch(Optional<TestResult> failed);

        void tryIt();
    }

    private final Actions actions;

    /** The buttons are for after a pass. */
    VerdictView(CheckVerdict verdict, Actions actions, Node... afterPass) {
        this.actions = actions;
        getStyleClass().addAll("panel", "verdict-view");
        if (verdict.passed()) {
            add(CommonControls.paragraph("Passed", "outcome", "passed"));
            FlowPane next = styled(new FlowPane(afterPass), "buttons");
            if (verdict.canBeWatched()) {
                next.getChildren().add(watchButton(Optional.empty()));
            }
            add(next);
        } else {
            add(new FailureView(verdict, actions::show));
        }
        if (verdict.failure().isPresent()) {
            Node tryIt = Icon.PENCIL.labelled("Try this call", actions::tryIt, "try-call");
            add(styled(new FlowPane(watchButton(verdict.failure()), tryIt), "buttons"));
        }
        if (!verdict.tests().isEmpty()) {
            String score = verdict.testsPassed() + " OF " + verdict.tests().size() + " TESTS PASS";
            VBox tests = vbox("tests", CommonControls.label(score, "eyebrow"));
            verdict.tests().forEach(test -> tests.getChildren().add(line(test)));
            add(tests);
        }
    }

    private void add(Node node) {
        getChildren().add(node);
    }

    private Node watchButton(Optional<TestResult> failed) {
        return Icon.PLAY.labelled("Watch it", () -> actions.watch(failed), "watch-call");
    }

    private Node line(TestResult test) {
        var line =
                CommonControls.paragraph(test.title(), "test", test.passed() ? "passed" : "failed");
        line.setGraphic((test.passed() ? Icon.TICK : Icon.CLOSE).node());
        line.setAccessibleText((test.passed() ? "Passed: " : "Failed: ") + test.title());
        if (test.passed()) {
            return line;
        }
        Button watch =
                CommonControls.button(
                        "Watch", () -> actions.watch(Optional.of(test)), "quiet", "watch-test");
        watch.setAccessibleText("Watch: " + test.title());
        return hbox("row", line, CommonControls.rigid(watch));
    }
}
