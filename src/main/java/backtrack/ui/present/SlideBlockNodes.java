package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.prose.ProseView;

import javafx.scene.Node;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Blocks as nodes, for either window. */
final class SlideBlockNodes {
    private SlideBlockNodes() {}

    /** Blocks to read only: a cell is drawn as its code. */
    static Node prose(List<Block> blocks) {
        return prose(blocks, cell -> CodeEditor.listing(cell.source(), true), _ -> {});
    }

    /** No link may put a browser on the projector: {@code links} is only told of them. */
    static Node prose(
            List<Block> blocks, Function<Block.Cell, Node> cells, Consumer<String> links) {
        return new ProseView(blocks, cells, CodeEditor::listing, links);
    }
}
