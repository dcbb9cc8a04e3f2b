package backtrack.ui.editor;

import backtrack.kernel.protocol.CompletionReply;

import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;

import org.jspecify.annotations.Nullable;

import java.util.Comparator;
import java.util.List;

/** Offers ways to finish the word at the caret, and narrows them as it is typed. */
final class CompletionPopup {
    private static final int ROWS = 8;
    private static final int ROW_HEIGHT = 24;

    private final SourceArea area;
    private final StaleReplyFilter answers;
    private final Runnable onAccept;
    private final ListView<String> list =
            new ListView<>() {
                // With the focus, the list would take the keys that are meant for the editor.
                @Override
                public void requestFocus() {}
            };
    private final EditorPopup popup = new EditorPopup(list);

    /** The text before the caret when the open question was asked. */
    private @Nullable String asked;

    private @Nullable CompletionReply offer;

    /** Whether the learner has called for the list or moved in it, rather than just typed. */
    private boolean wanted;

    CompletionPopup(SourceArea area, StaleReplyFilter answers, Runnable onAccept) {
        this.onAccept = onAccept;
        this.area = area;
        this.answers = answers;
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setAccessibleText("Completions");
        list.setCellFactory(_ -> new Row());
        popup.setOnAutoHide(_ -> close());
    }

    void open(boolean onRequest) {
        close();
        wanted = onRequest;
        int caret = area.getCaretPosition();
        asked = area.getText(0, caret);
        answers.ask(
                area.getText(),
                caret,
                answer -> {
                    if (answer.anchor() >= 0 && answer.anchor() <= caret) {
                        offer = answer;
                        follow();
                    }
                });
    }

    /** Says whether there was anything on screen to close. */
    boolean close() {
        boolean showing = popup.isShowing();
        answers.cancel();
        asked = null;
        offer = null;
        popup.hide();
        return showing;
    }

    /** Keeps up with the text and the caret. The offer holds while the same word only grows. */
    void follow() {
        if (asked == null) {
            return;
        }
        String before = area.getText(0, area.getCaretPosition());
        if (offer != null
                && before.length() >= offer.anchor()
                && before.length() < asked.length()
                && asked.startsWith(before)) {
            open(wanted);
        } else if (!area.isFocused()
                || !before.startsWith(asked)
                || !before.substring(asked.length())
                        .codePoints()
                        .allMatch(Character::isJavaIdentifierPart)) {
            close();
        } else if (offer != null) {
            narrow(offer, before.substring(offer.anchor()));
        }
    }

    private void narrow(CompletionReply all, String word) {
        List<String> matches =
                all.items().stream()
                        .filter(item -> item.regionMatches(true, 0, word, 0, word.length()))
                        .distinct()
                        .sorted(Comparator.comparing(item -> !item.equals(word)))
                        .toList();
        if (matches.isEmpty() || matches.equals(List.of(word))) {
            popup.hide();
        } else if (!popup.isShowing() || !matches.equals(list.getItems())) {
            list.getItems().setAll(matches);
            list.setPrefHeight(Math.min(matches.size(), ROWS) * ROW_HEIGHT + 2);
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
            popup.showBelow(area, area.screenBoundsAt(all.anchor()));
        }
    }

    /** Says whether the list had a use for this key. */
    boolean press(KeyCode key) {
        follow();
        if (!popup.isShowing() || offer == null) {
            return false;
        }
        String word = area.getText(offer.anchor(), area.getCaretPosition());
        if (key == KeyCode.ENTER && !wanted && list.getItems().contains(word)) {
            close();
            return false;
        }
        switch (key) {
            case UP -> move(-1);
            case DOWN -> move(1);
            case ENTER, TAB -> accept(list.getSelectionModel().getSelectedItem());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void move(int step) {
        wanted = true;
        int row =
                Math.floorMod(
                        list.getSelectionModel().getSelectedIndex() + step, list.getItems().size());
        list.getSelectionModel().select(row);
        list.scrollTo(Math.max(0, row - ROWS / 2));
    }

    private void accept(String item) {
        if (offer != null) {
            int anchor = offer.anchor();
            int caret = area.getCaretPosition();
            boolean hasBracket = area.getText().startsWith("(", caret);
            close();
            area.applyAsOneStep(
                    TextEdit.typing(
                            anchor, caret, hasBracket ? item.replaceFirst("\\(\\)?$", "") : item));
            onAccept.run();
        }
    }

    private final class Row extends ListCell<String> {
        Row() {
            setOnMouseClicked(
                    _ -> {
                        if (!isEmpty()) {
                            accept(getItem());
                        }
                    });
        }

        @Override
        protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(item != null && item.endsWith("(") ? item + "…)" : item);
        }
    }
}
