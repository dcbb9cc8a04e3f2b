package backtrack.ui.visualiser;

import backtrack.run.Decision;
import backtrack.run.SourceLine;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;

import java.util.List;
import java.util.function.Consumer;

/** One file's text with its current line lit and kept in view, for when there is no notebook. */
public final class SourceView extends BorderPane {
    private final CodeEditor editor;
    private final ScrollPane scroll;
    private final String file;
    private int line;

    /** The file is named as the recording names it. */
    public SourceView(String file, CodeEditor editor) {
        this.file = file;
        this.editor = editor;
        getStyleClass().add("source");
        Theme.style(this, SourceView.class, "visualiser.css");
        scroll = CommonControls.scrolling(editor);
        setCenter(scroll);
        // A run that opens paused has its line lit before the text has a size.
        editor.heightProperty().subscribe(() -> Platform.runLater(this::follow));
    }

    /** Tells where a click on a line's number, or F4, asks to go. */
    public void onJump(Consumer<JumpTarget> action) {
        editor.onLineClicked(line -> action.accept(new JumpTarget.NextRunOf(file, line)));
    }

    /** Lights the innermost line that the run is at in this file, if it is at one. */
    public void show(AnimationFrame frame) {
        light(
                frame.lines().stream()
                        .filter(it -> it.source().equals(file))
                        .mapToInt(SourceLine::number)
                        .findFirst()
                        .orElse(0),
                frame.decisionsIn(file));
    }

    void light(int number) {
        light(number, List.of());
    }

    private void light(int number, List<Decision> tests) {
        line = number;
        editor.showCurrentLine(line, tests);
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
