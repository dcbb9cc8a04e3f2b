package backtrack.ui.present;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.kernel.window.WindowPlacement;
import backtrack.lesson.Block;
import backtrack.ui.theme.CommonControls;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** What only the teacher sees: the notes, the clock, the step's number and what comes next. */
final class SpeakerNotesWindow {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm");

    final Stage stage = new Stage();
    private final Label place = label("", "figure", "place");
    private final Label cue = label("", "cue");
    private final Label clock = label("", "figure", "clock");
    private final Label elapsed = label("", "muted", "elapsed");
    private final VBox notes = styled(new VBox(), "sheet", "notes");
    private final VBox coming = styled(new VBox(), "sheet", "coming");
    private final BorderPane root = styled(new BorderPane(), "notebook", "notes-window");
    private final HBox columns = new HBox(column(notes), column(coming));
    private final Timeline ticks = new Timeline(new KeyFrame(Duration.seconds(1), _ -> tick()));
    private final Instant start = Instant.now();
    private @Nullable Slide shown;

    SpeakerNotesWindow(String title) {
        root.setTop(hbox("status", place, cue, CommonControls.gap(), elapsed, clock));
        stage.setScene(new Scene(root));
        stage.setTitle("Notes: " + title);
        stage.setOnShown(_ -> ticks.play());
        stage.setOnHidden(_ -> ticks.stop());
        ticks.setCycleCount(Timeline.INDEFINITE);
        tick();
    }

    private static ScrollPane column(VBox sheet) {
        ScrollPane scroll = CommonControls.scrolling(sheet);
        scroll.setFitToHeight(true);
        sheet.setMinHeight(VBox.USE_PREF_SIZE);
        scroll.setPrefWidth(0);
        scroll.setFocusTraversable(true);
        HBox.setHgrow(scroll, Priority.ALWAYS);
        return scroll;
    }

    /** On the screen that the class sees, the notes wait to be asked for. */
    void open(Rectangle2D screen, boolean inPublic) {
        WindowPlacement.centre(
                stage,
                screen,
                Math.min(1100, screen.getWidth() * 0.9),
                Math.min(720, screen.getHeight() * 0.9));
        Button uncover = button("Show the notes on this screen", this::bringUp);
        root.setCenter(inPublic ? uncover : columns);
        stage.show();
    }

    boolean isCovered() {
        return !columns.equals(root.getCenter());
    }

    void bringUp() {
        root.setCenter(columns);
        stage.show();
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
    }

    void show(SlideDeck deck, int step, String next) {
        List<Slide> slides = deck.slides();
        Slide slide = slides.get(step);
        place.setText("Slide " + (step + 1) + " of " + slides.size());
        cue.setText(next);
        if (slide.equals(shown)) {
            return;
        }
        shown = slide;
        notes.getChildren().setAll(part("FOR THIS SECTION", slide.notes()));
        slide.cell()
                .map(cell -> deck.predictions().get(cell.id()))
                .map(asked -> part("THE ANSWER TO COME", asked.reason()))
                .ifPresent(notes.getChildren()::addAll);
        notes.getChildren().addAll(part("FOR THE WHOLE LESSON", deck.plan()));
        if (notes.getChildren().isEmpty()) {
            notes.getChildren().add(label("This section has no notes.", "muted"));
        }
        coming.getChildren()
                .setAll(
                        step + 1 < slides.size()
                                ? part("THE NEXT SLIDE", slides.get(step + 1).blocks())
                                : List.of(label("This is the last slide.", "muted")));
    }

    private static List<Node> part(String name, List<Block> blocks) {
        return blocks.isEmpty()
                ? List.of()
                : List.of(label(name, "eyebrow"), SlideBlockNodes.prose(blocks));
    }

    private void tick() {
        clock.setText(TIME.format(LocalTime.now(ZoneId.systemDefault())));
        elapsed.setText(ChronoUnit.MINUTES.between(start, Instant.now()) + " min so far");
    }
}
