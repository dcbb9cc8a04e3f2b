package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.number;

import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.board.BoardDrawing;
import backtrack.puzzle.Queens;
import backtrack.search.playback.FoundSolutions;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.Playback;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchScene;
import backtrack.ui.drawing.ShapePainter;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;

/** All the solutions of the search on show, as small pictures to click, a page at a time. */
final class SolutionGallery extends VBox {
    private static final double GAP = 6;
    private static final double NUMBER = 14;
    private static final double LARGEST = 240;

    private final PlaybackTimer player;
    private final Runnable changed;
    private final Label title = label("", "runner");
    private final Button earlier = Icon.BACK.button("The page before", () -> turn(-1), "earlier");
    private final Button later = Icon.OPEN.button("The next page", () -> turn(1), "later");
    private final Pane tiles = new Pane();
    private @Nullable Playback playback;
    private JumpTarget.@Nullable Place openedAt;
    private List<Integer> solutions = List.of();
    private int chosen;
    private int perPage = 1;

    /** The action is run when it opens or closes. */
    SolutionGallery(PlaybackTimer player, Runnable changed) {
        this.player = player;
        this.changed = changed;
        getStyleClass().add("solutions");
        Button close = Icon.CLOSE.button("Back to the search", this::toggle, "close-solutions");
        HBox heading =
                CommonControls.hbox(
                        "solutions-heading", title, CommonControls.gap(), earlier, later, close);
        tiles.setMinSize(0, 0);
        tiles.setPrefSize(0, 0);
        tiles.layoutBoundsProperty().subscribe(() -> Platform.runLater(this::fill));
        setVgrow(tiles, Priority.ALWAYS);
        getChildren().addAll(heading, tiles);
    }

    boolean isWanted() {
        return playback != null;
    }

    void toggle() {
        Playback shown = player.playback().orElse(null);
        if (isWanted() || shown == null) {
            dismiss();
        } else if (shown.solutions().isEmpty()) {
            player.say("The kit sees no solution in this search.");
            return;
        } else {
            player.go(_ -> {});
            playback = shown;
            openedAt = shown.place();
            solutions = shown.solutions();
            chosen = Math.max(0, shown.found().reached() - 1);
            Platform.runLater(this::fill);
        }
        changed.run();
    }

    void dismiss() {
        playback = null;
        tiles.getChildren().clear();
    }

    /** Whether the run has moved since this opened, which is then what the viewer wants to see. */
    boolean isLeftBehind() {
        return playback != null && !playback.place().equals(openedAt);
    }

    private void turn(int pages) {
        chosen = Math.clamp((chosen / perPage + pages) * (long) perPage, 0, solutions.size() - 1);
        fill();
    }

    private void fill() {
        Playback shown = playback;
        SearchScene sample = shown == null ? null : shown.frameAfter(solutions.get(chosen)).scene();
        if (shown == null || sample == null || tiles.getHeight() <= 0) {
            return;
        }
        Drawing size = BoardDrawing.thumbnail(sample);
        // A queen can be made out on a smaller cell than a digit can.
        double least =
                sample instanceof PuzzleScene it && it.puzzle() instanceof Queens ? 0.25 : 0.5;
        double scale = Math.max(least, LARGEST / Math.max(size.width(), size.height()));
        while (scale > least && across(size, scale) * down(size, scale) < solutions.size()) {
            scale -= 0.01;
        }
        int across = across(size, scale);
        perPage = across * down(size, scale);
        int first = chosen / perPage * perPage;
        int end = Math.min(solutions.size(), first + perPage);
        tiles.getChildren().clear();
        for (int at = first; at < end; at++) {
            Button tile = tile(shown, at, size.width() * scale, size.height() * scale);
            int line = (at - first) / across;
            tile.relocate(
                    Math.floor((at - first) % across * (size.width() * scale + GAP)),
                    Math.floor(line * (size.height() * scale + NUMBER + GAP)));
            tiles.getChildren().add(tile);
        }
        tiles.getChildren().get(chosen - first).requestFocus();
        name(shown.found(), first, end);
    }

    private int across(Drawing size, double scale) {
        return Math.max(1, (int) (tiles.getWidth() / (size.width() * scale + GAP)));
    }

    private int down(Drawing size, double scale) {
        return Math.max(1, (int) (tiles.getHeight() / (size.height() * scale + NUMBER + GAP)));
    }

    private void name(FoundSolutions found, int first, int end) {
        boolean paged = end - first < solutions.size();
        title.setText(
                (paged ? number(first + 1) + " to " + number(end) + " of " : "")
                        + (found.exact() ? "" : "at least ")
                        + CommonControls.count(found.known(), found.noun()));
        CommonControls.showIf(paged, earlier, later);
        earlier.setDisable(first == 0);
        later.setDisable(end == solutions.size());
    }

    private Button tile(Playback shown, int index, double width, double height) {
        int made = solutions.get(index);
        Drawing drawing =
                Optional.ofNullable(shown.frameAfter(made).scene())
                        .map(BoardDrawing::thumbnail)
                        .orElse(Drawing.EMPTY);
        double scale = Math.min(width / drawing.width(), height / drawing.height());
        ShapePainter painter = new ShapePainter();
        painter.paint(List.of(new Shape.Group(0, 0, scale, drawing.shapes())));
        painter.setManaged(false);
        Pane picture = new Pane(painter);
        picture.setPrefSize(width, height);
        picture.setClip(new Rectangle(width, height));
        Button tile = CommonControls.button(number(index + 1), () -> goTo(made), "solution");
        tile.setGraphic(picture);
        tile.setAccessibleText("Number " + (index + 1) + ". " + drawing.description());
        return tile;
    }

    private void goTo(int made) {
        player.go(it -> it.seekMove(made));
        if (isWanted()) {
            toggle();
        }
    }
}
