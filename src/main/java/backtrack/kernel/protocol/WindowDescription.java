package backtrack.kernel.protocol;

import backtrack.platform.LocalPathRedactor;

import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A window in words: how many nodes of each kind it has, and what they say. */
final class WindowDescription {
    private static final int MOST_TEXTS = 8;
    private static final int LONGEST_TEXT = 60;

    /** For each kind of node, the text of each one. */
    private final Map<String, List<String>> kinds = new LinkedHashMap<>();

    private WindowDescription() {}

    static String of(Scene scene) {
        WindowDescription all = new WindowDescription();
        all.note(scene.getRoot());
        List<String> parts = new ArrayList<>();
        all.kinds.forEach((kind, texts) -> parts.add(describe(kind, texts)));
        return parts.isEmpty() ? "nothing" : String.join("; ", parts);
    }

    private void note(Node node) {
        if (!node.isVisible()) {
            return;
        } else if (node instanceof Parent parent
                && !(node instanceof Control)
                && !parent.getChildrenUnmodifiable().isEmpty()) {
            parent.getChildrenUnmodifiable().forEach(this::note);
            return;
        }
        String text =
                switch (node) {
                    case Labeled it -> it.getText();
                    case TextInputControl it -> it.getText();
                    case Text it -> it.getText();
                    default -> "";
                };
        Class<?> type = node.getClass();
        while (!type.getName().startsWith("javafx.")) {
            type = type.getSuperclass();
        }
        String kind = type.getSimpleName().replaceAll("(?<=[a-z])(?=[A-Z])", " ");
        kinds.computeIfAbsent(kind.toLowerCase(Locale.ROOT), _ -> new ArrayList<>())
                .add(text == null ? "" : new LocalPathRedactor("").apply(text).strip());
    }

    private static String describe(String kind, List<String> texts) {
        List<String> said =
                texts.stream()
                        .filter(it -> !it.isEmpty())
                        .map(
                                it ->
                                        it.length() > LONGEST_TEXT
                                                ? it.substring(0, LONGEST_TEXT) + "…"
                                                : it)
                        .map(it -> "“" + it + "”")
                        .toList();
        String plural = kind + (kind.matches(".*[sx]") ? "es" : "s");
        String count = texts.size() + " " + (texts.size() == 1 ? kind : plural);
        return said.isEmpty()
                ? count
                : "%s (%s%s)"
                        .formatted(
                                count,
                                String.join(", ", said.stream().limit(MOST_TEXTS).toList()),
                                said.size() > MOST_TEXTS ? " and more" : "");
    }
}
