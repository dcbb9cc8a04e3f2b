package backtrack.ui.exercise;

import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The model answer beside an answer that has passed, with the lines that only it has marked. */
public final class ModelAnswerView extends VBox {
    public ModelAnswerView(String model, String mine) {
        getStyleClass().addAll("panel", "model-answer");
        Set<String> written = mine.lines().map(ModelAnswerView::tight).collect(Collectors.toSet());
        List<String> lines =
                model.lines().dropWhile(it -> it.startsWith("//") || it.isBlank()).toList();
        Region listing = CodeEditor.listing(String.join("\n", lines), true);
        List<Node> rows = ((Parent) listing.lookup(".code-listing")).getChildrenUnmodifiable();
        int marked = 0;
        for (int at = 0; at < lines.size(); at++) {
            if (!lines.get(at).isBlank() && !written.contains(tight(lines.get(at)))) {
                rows.get(at).getStyleClass().add("only-in-model");
                marked++;
            }
        }
        String summary =
                marked == 0
                        ? "Your passing answer has every one of its lines."
                        : "The lines that your passing answer does not have are marked.";
        getChildren().add(CommonControls.label("THE MODEL ANSWER", "eyebrow"));
        getChildren().addAll(CommonControls.paragraph(summary, "muted"), listing);
    }

    private static String tight(String line) {
        return line.replaceAll("\\s", "");
    }
}
