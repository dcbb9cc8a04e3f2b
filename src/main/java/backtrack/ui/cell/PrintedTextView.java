package backtrack.ui.cell;

import backtrack.ui.theme.CommonControls;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A stretch of a cell's output. A long one scrolls, and lays out only the lines in sight. */
final class PrintedTextView extends VBox {
    private static final int MOST_LINES = 16;
    private static final int LONGEST_LINE = 240;
    private static final double LINE_HEIGHT = 18;

    private final StringBuilder text = new StringBuilder();
    private final ObservableList<String> lines = FXCollections.observableArrayList();
    private final Label brief = CommonControls.paragraph("", "mono", "reachable");
    private @Nullable ListView<String> list;

    /** Where the last line starts, which more text may yet make longer. */
    private int lastLine;

    PrintedTextView() {
        getStyleClass().add("printed");
        getChildren().add(brief);
        brief.setFocusTraversable(true);
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                        copy();
                    }
                });
        setOnContextMenuRequested(
                click -> {
                    new ContextMenu(CommonControls.item("Copy the output", this::copy))
                            .show(getScene().getWindow(), click.getScreenX(), click.getScreenY());
                });
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.toString()));
    }

    void append(String more) {
        if (lastLine < text.length()) {
            lines.removeLast();
        }
        text.append(more.replace("\r", ""));
        List<String> added = new ArrayList<>();
        for (int at = lastLine; at < text.length(); at++) {
            boolean full =
                    at - lastLine >= LONGEST_LINE && !Character.isLowSurrogate(text.charAt(at));
            if (text.charAt(at) == '\n' || full) {
                added.add(text.substring(lastLine, at));
                lastLine = text.charAt(at) == '\n' ? at + 1 : at;
            }
        }
        if (lastLine < text.length()) {
            added.add(text.substring(lastLine));
        }
        lines.addAll(added);
        if (lines.size() <= MOST_LINES) {
            brief.setText(text.toString().stripTrailing());
        } else {
            scrolling().scrollTo(lines.size() - 1);
        }
    }

    private ListView<String> scrolling() {
        if (list == null) {
            list = CommonControls.styled(new ListView<>(lines), "mono");
            list.setFixedCellSize(LINE_HEIGHT);
            list.setPrefHeight(LINE_HEIGHT * MOST_LINES);
            list.setAccessibleText("The cell's output");
            getChildren().setAll(list);
        }
        return list;
    }
}
