package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.lesson.Course;
import backtrack.lesson.CourseTextSearch;
import backtrack.lesson.CourseTextSearch.Hit;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.Icon;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The search of the lessons, which covers the page while it is open. */
final class LessonSearchPane extends VBox {
    private final TextField field = new TextField();
    private final Label summary = CommonControls.paragraph("", "muted", "small");
    private final ListView<Hit> results = new ListView<>();
    private final Course course;
    private final Supplier<List<Lesson>> onShow;
    private final Consumer<Hit> goTo;
    private final Runnable closed;
    private @Nullable CourseTextSearch index;

    LessonSearchPane(
            Course course, Supplier<List<Lesson>> onShow, Consumer<Hit> goTo, Runnable closed) {
        this.course = course;
        this.onShow = onShow;
        this.goTo = goTo;
        this.closed = closed;
        getStyleClass().add("finder");
        field.setAccessibleText("Search the lessons");
        field.textProperty().subscribe(this::search);
        results.setAccessibleText("Results");
        results.setCellFactory(_ -> new Row());
        HBox.setHgrow(field, Priority.ALWAYS);
        VBox.setVgrow(results, Priority.ALWAYS);
        HBox bar =
                new HBox(
                        Icon.SEARCH.node(),
                        field,
                        Icon.CLOSE.button("Close the search", this::close));
        getChildren().addAll(styled(bar, "finder-bar"), summary, results);
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        setVisible(false);
    }

    /** Reads the lessons afresh each time, since their author may be at work. */
    void open() {
        setVisible(true);
        field.requestFocus();
        field.selectAll();
        search();
        List<Lesson> shown = onShow.get();
        FxThread.fetch(
                () -> new CourseTextSearch(course, shown),
                fresh -> {
                    index = fresh;
                    search();
                });
    }

    void close() {
        if (isVisible()) {
            setVisible(false);
            closed.run();
        }
    }

    private void search() {
        List<Hit> hits = index == null ? List.of() : index.search(field.getText());
        if (!hits.equals(results.getItems())) {
            results.getItems().setAll(hits);
            select(0);
        }
        if (field.getText().isBlank()) {
            summary.setText("Search every lesson for words or code. Esc goes back.");
        } else if (index == null) {
            summary.setText("Reading the lessons…");
        } else if (hits.isEmpty()) {
            summary.setText("No passage has all of these words. Try fewer.");
        } else {
            summary.setText(
                    CommonControls.count(hits.size(), "result")
                            + ". Up and Down choose, and Enter goes there.");
        }
    }

    private void press(KeyEvent key) {
        int chosen = results.getSelectionModel().getSelectedIndex();
        switch (key.getCode()) {
            case ESCAPE -> close();
            case DOWN -> select(chosen + 1);
            case UP -> select(chosen - 1);
            case ENTER -> follow(results.getSelectionModel().getSelectedItem());
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void select(int row) {
        if (row >= 0 && row < results.getItems().size()) {
            results.getSelectionModel().select(row);
            results.scrollTo(Math.max(0, row - 2));
        }
    }

    private void follow(@Nullable Hit hit) {
        if (hit != null) {
            close();
            goTo.accept(hit);
        }
    }

    private final class Row extends ListCell<Hit> {
        Row() {
            // Without this, the list would scroll sideways in place of wrapping.
            setPrefWidth(0);
            setOnMouseClicked(_ -> follow(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Hit hit, boolean empty) {
            super.updateItem(hit, empty);
            if (hit == null || empty) {
                setGraphic(null);
                setAccessibleText(null);
                return;
            }
            TextFlow snippet = styled(new TextFlow(), "snippet");
            for (TextSpan span : hit.snippet()) {
                String style = span.is(TextSpan.Style.BOLD) ? "match" : "context";
                snippet.getChildren().add(styled(new Text(span.text()), style));
            }
            snippet.prefWidthProperty().bind(results.widthProperty().subtract(44));
            snippet.setMinWidth(USE_PREF_SIZE);
            setGraphic(vbox("hit", label(hit.where(), "where"), snippet));
            setAccessibleText(hit.where() + ". " + TextSpan.textOf(hit.snippet()));
        }
    }
}
