package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;

import backtrack.run.SourceLine;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.trace.Symbol;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

import org.jspecify.annotations.Nullable;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The file that a run is in. A menu shows any other until the run moves on, so that a line of it
 * can be clicked. Each file keeps its place in its text.
 */
final class ProgramFilesView extends BorderPane {
    private final Map<Symbol.Source, SourceView> views = new HashMap<>();
    private final MenuButton files = CommonControls.styled(new MenuButton(), "quiet", "file-menu");
    private final HBox heading =
            hbox(
                    "source-heading",
                    CommonControls.rigid(label("THE CODE THAT IS RUNNING", "eyebrow")),
                    files,
                    CommonControls.gap());
    private final Consumer<JumpTarget> jump;
    private Symbol.Source first = new Symbol.Source("", "");
    private @Nullable AnimationFrame frame;

    ProgramFilesView(Consumer<JumpTarget> jump) {
        this.jump = jump;
        getStyleClass().add("source");
        Theme.style(this, ProgramFilesView.class, "visualiser.css");
        files.setMnemonicParsing(false);
        CommonControls.showIf(false, files);
        setTop(heading);
        turnTo(first);
    }

    void addToHeading(Node node) {
        heading.getChildren().add(node);
    }

    /** Starts afresh, with the first of a program's files on show. */
    void open(Symbol.Source first, List<Symbol.Source> all) {
        views.clear();
        frame = null;
        files.getItems().clear();
        for (Symbol.Source file :
                all.stream().sorted(Comparator.comparing(Symbol.Source::name)).toList()) {
            MenuItem item = CommonControls.item(file.name(), () -> turnTo(file));
            item.setMnemonicParsing(false);
            files.getItems().add(item);
        }
        CommonControls.showIf(all.size() > 1, files);
        this.first = first;
        turnTo(first);
    }

    void show(AnimationFrame next) {
        boolean moved = frame == null || frame.step() != next.step();
        frame = next;
        if (moved && !next.lines().isEmpty()) {
            SourceLine line = next.lines().getFirst();
            turnTo(new Symbol.Source(line.source(), line.text()));
        } else if (moved && next.step() == 0) {
            turnTo(first);
        } else {
            shown().show(next);
        }
    }

    private void turnTo(Symbol.Source file) {
        setCenter(views.computeIfAbsent(file, this::viewOf));
        files.setText(file.name());
        files.setAccessibleText("The file on show is " + file.name());
        if (frame != null) {
            shown().show(frame);
        }
    }

    private SourceView viewOf(Symbol.Source file) {
        CodeEditor editor = new CodeEditor(file.text().stripTrailing());
        editor.setEditable(false);
        editor.setAccessibleName("The code of " + file.name());
        SourceView view = new SourceView(file.name(), editor);
        view.onJump(jump);
        return view;
    }

    SourceView shown() {
        return (SourceView) getCenter();
    }
}
