package backtrack.ui.visualiser;

import backtrack.search.AnimationFrame;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;

import java.util.function.IntConsumer;

/** A program's text with its current line lit and kept in view, for when there is no notebook. */
public final class SourceView extends BorderPane {
    private final CodeEditor editor;
    private final ScrollPane scroll;
    private int line;

    SourceView() {
        this(new CodeEditor(""));
        editor.setEditable(false);
        editor.setAccessibleName("The solver's code");
        setTop(CommonControls.label("THE CODE THAT IS RUNNING", "eyebrow"));
    }

    public SourceView(CodeEditor editor) {
        this.editor = editor;
        getStyleClass().add("source");
        Theme.style(this, SourceView.class, "visualiser.css");
        scroll = CommonControls.scrolling(editor);
        setCenter(scroll);
        // A run that opens paused has its line lit before the text has a size.
        editor.heightProperty().subscribe(() -> Platform.runLater(this::follow));
    }

    void onLineClicked(IntConsumer action) {
        editor.onLineClicked(action);
    }

    void open(String text) {
        editor.replaceText(text.stripTrailing());
    }

    public void show(AnimationFrame frame) {
        line = frame.lines().isEmpty() ? 0 : frame.lines().getFirst().number();
        editor.showCurrentLine(line);
        follow();
    }

    /** Scrolls only when the line is out of sight, so that the text stays still while it can. */
    void follow() {
        double hidden = editor.getHeight() - scroll.getViewportBounds().getHeight();
        if (line == 0 || hidden <= 0 || scroll.isHover()) {
            return;
        }
        Bounds lit = editor.lineBoundsInScene(line).map(editor::sceneToLocal).orElse(null);
        double top = scroll.getVvalue() * hidden;
        double room = scroll.getViewportBounds().getHeight();
        if (lit != null && (lit.getMinY() < top || lit.getMaxY() > top + room)) {
            scroll.setVvalue(Math.clamp((lit.getCenterY() - room / 2) / hidden, 0, 1));
        }
    }
}
