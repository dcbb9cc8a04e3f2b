package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.kernel.protocol.EventPath;
import backtrack.notebook.EventLog;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.Consumer;

/** Under a cell: the events of its window, and the path of the chosen one through the nodes. */
final class JavaFxEventsView extends VBox {
    private static final int ROWS = 4;
    private static final int ROW_HEIGHT = 24;
    private static final int DEEPEST_INDENT = 8;

    private final EventLog log;
    private final Consumer<EventPath.Handler> stepThrough;
    private final ListView<EventLog.Entry> list = styled(new ListView<>(), "event-list");
    private final GridPane path = styled(new GridPane(), "path");
    private final Label summary = CommonControls.paragraph("", "small", "summary");
    private final Label note = label("", "muted", "small");

    JavaFxEventsView(EventLog log, Consumer<EventPath.Handler> stepThrough) {
        this.log = log;
        this.stepThrough = stepThrough;
        getStyleClass().add("events");
        list.setAccessibleText("Events. Enter steps through the first handler.");
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(_ -> new Row());
        list.getSelectionModel().selectedItemProperty().subscribe(this::draw);
        list.setOnKeyPressed(
                key -> {
                    EventLog.Entry chosen = list.getSelectionModel().getSelectedItem();
                    if (key.getCode() == KeyCode.ENTER && chosen != null) {
                        chosen.eventPath().handlers().stream()
                                .filter(it -> !it.recording().isEmpty())
                                .findFirst()
                                .ifPresent(stepThrough);
                    }
                });
        ColumnConstraints nodes = new ColumnConstraints();
        nodes.setHgrow(Priority.ALWAYS);
        nodes.setMinWidth(0);
        path.getColumnConstraints().add(nodes);
        HBox heading = new HBox(label("EVENTS", "eyebrow"), CommonControls.gap(), note);
        getChildren().addAll(heading, list, path, summary);
    }

    /** Gives whether there is a new click or key to see. */
    boolean refresh() {
        List<EventLog.Entry> entries = log.entries().reversed();
        if (entries.equals(list.getItems())) {
            return false;
        }
        EventLog.Entry chosen = list.getSelectionModel().getSelectedItem();
        int known = list.getItems().isEmpty() ? 0 : list.getItems().getFirst().number();
        // Mouse moves must not take the place of the click that the learner is looking at.
        EventLog.Entry news =
                entries.stream()
                        .filter(it -> it.number() > known && !it.eventPath().frequent())
                        .findFirst()
                        .orElse(null);
        list.getItems().setAll(entries);
        list.setPrefHeight(Math.min(ROWS, entries.size()) * ROW_HEIGHT + 2);
        list.setMinHeight(USE_PREF_SIZE);
        int at = entries.indexOf(news != null ? news : chosen);
        list.getSelectionModel().select(Math.max(0, at));
        if (news != null || at < 0) {
            list.scrollTo(0);
        }
        note.setText(
                log.passedOver() > 0
                        ? CommonControls.number(log.passedOver()) + " more came too fast to list"
                        : entries.size() == EventPath.MOST_LISTED
                                ? "The latest " + entries.size()
                                : entries.size() > 1 ? "Newest first" : "");
        return news != null;
    }

    /** Whether the latest event came from the learner's own hands. */
    boolean isLive() {
        return !list.getItems().isEmpty() && !list.getItems().getFirst().eventPath().fromCode();
    }

    private void draw(EventLog.@Nullable Entry entry) {
        if (entry == null) {
            return;
        }
        EventPath eventPath = entry.eventPath();
        path.getChildren().clear();
        path.addRow(0, heading("Path"), heading("Down: filters"), heading("Up: handlers"));
        for (int at = 0; at < eventPath.path().size(); at++) {
            EventPath.Stop stop = eventPath.path().get(at);
            Label node =
                    label(" ".repeat(Math.min(at, DEEPEST_INDENT)) + stop.node(), "mono", "node");
            node.setTooltip(new Tooltip(stop.node()));
            CommonControls.markIf(at == eventPath.path().size() - 1, node, "target");
            path.addRow(at + 1, node, leg(stop, stop.down(), "↓"), leg(stop, stop.up(), "↑"));
        }
        summary.setText((eventPath.fromCode() ? "Fired by your code. " : "") + eventPath.summary());
    }

    private static Label heading(String text) {
        return rigid(label(text, "muted", "column-name"));
    }

    private Node leg(EventPath.Stop stop, EventPath.Leg leg, String arrow) {
        String way = arrow.equals("↓") ? " on the way down" : " on the way up";
        String fate = CommonControls.styleOf(leg.fate());
        String symbol =
                switch (leg.fate()) {
                    case UNREACHED -> "·";
                    case PASSED -> arrow;
                    case CONSUMED, THREW -> "■";
                };
        Label sign = rigid(label(symbol, "mono", "sign", fate));
        sign.setAccessibleText(fate + " at " + stop.node() + way);
        VBox words = vbox("what-ran");
        for (EventPath.Handler handler : leg.handlers()) {
            Button step =
                    rigid(button(handler.place(), () -> stepThrough.accept(handler), "handler"));
            step.setDisable(handler.recording().isEmpty());
            step.setTooltip(new Tooltip("Step through this handler"));
            step.setAccessibleText(
                    "Step through " + handler.place() + ", run at " + stop.node() + way);
            words.getChildren().add(step);
        }
        if (leg.fate() == EventPath.Fate.CONSUMED || leg.fate() == EventPath.Fate.THREW) {
            words.getChildren().add(rigid(label(fate, "fate", fate)));
        }
        return hbox("leg", sign, words);
    }

    private static final class Row extends ListCell<EventLog.Entry> {
        Row() {
            getStyleClass().add("mono");
            // As narrow as the list, so that a long name is cut short and nothing scrolls sideways.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(EventLog.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            EventPath eventPath = empty || entry == null ? null : entry.eventPath();
            setText(eventPath == null ? null : eventPath.what() + " → " + eventPath.target());
            setGraphic(
                    entry == null || empty ? null : label("" + entry.number(), "muted", "count"));
            CommonControls.markIf(
                    eventPath != null && eventPath.handlers().isEmpty(), this, "unheard");
        }
    }
}
