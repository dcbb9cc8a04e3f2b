package backtrack.ui.visualiser;

import static backtrack.ui.theme.Parts.label;
import static backtrack.ui.theme.Parts.number;
import static backtrack.ui.theme.Parts.styled;

import backtrack.search.Analysis;
import backtrack.search.Frame;
import backtrack.search.Moves;
import backtrack.search.Playback;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Parts;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.function.Consumer;

/** Plays one recorded run: the board, the calls, the variables, the caption and the search tree. */
public final class Visualiser extends BorderPane {
    private final Player player = new Player(this::draw);
    private final BoardView board = new BoardView();
    private final DigitStrip digits = new DigitStrip();
    private final CallsView calls = new CallsView();
    private final VariablesView variables = new VariablesView();
    private final TreeView tree = new TreeView(made -> player.go(it -> it.seekMove(made)));
    private final Transport transport = new Transport(player);
    private final MenuButton boardFrom = styled(new MenuButton(), "quiet", "board-from");
    private final Text lead = styled(new Text(), "lead");
    private final Text point = styled(new Text(), "point");
    private final Label lineNumber = label("", "mono", "muted");
    private final Label code = label("", "mono", "code");
    private final Label counters = label("", "muted", "small", "counters");
    private final Label noBoard = Parts.paragraph("", "muted", "small");
    private final HBox header = styled(new HBox(Parts.gap(), boardFrom), "header");
    private final VBox side;
    private final HBox treeHeading;
    private Consumer<Frame> listener = _ -> {};
    private Consumer<String> chooseBoard = _ -> {};
    private boolean treeWanted = true;
    private boolean hasBoard = true;

    public Visualiser() {
        getStyleClass().add("visualiser");
        Theme.style(this, BoardView.class, "board.css");
        Theme.style(this, Visualiser.class, "visualiser.css");
        ScrollPane scroll = Parts.scrolling(variables);
        scroll.setPrefHeight(0);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        side =
                styled(
                        new VBox(
                                label("CALL STACK", "eyebrow"),
                                calls,
                                label("VARIABLES", "eyebrow"),
                                scroll),
                        "side");
        side.setMinHeight(0);
        HBox stage = styled(new HBox(board, side), "stage");
        stage.setPrefHeight(0);
        HBox.setHgrow(board, Priority.ALWAYS);
        VBox.setVgrow(stage, Priority.ALWAYS);
        lineNumber.setMinWidth(USE_PREF_SIZE);
        treeHeading = treeHeading();
        TextFlow caption = styled(new TextFlow(lead, point), "caption");
        caption.setPrefWidth(0);
        caption.setMinWidth(0);
        HBox.setHgrow(caption, Priority.ALWAYS);
        HBox line = styled(new HBox(lineNumber, code), "current-line");
        line.setPrefWidth(0);
        setTop(header);
        setCenter(
                styled(
                        new VBox(
                                noBoard, stage, new HBox(caption, digits), line, treeHeading, tree),
                        "body"));
        setBottom(transport);
        setMinSize(440, 0);
        heightProperty().addListener(_ -> arrange());
        widthProperty().addListener(_ -> arrange());
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    }

    private HBox treeHeading() {
        Button fold =
                styled(
                        Icon.FOLD.labelled("SEARCH TREE", () -> {}),
                        "quiet",
                        "eyebrow",
                        "tree-toggle");
        Node out = Icon.MINUS.button("Zoom out of the tree", () -> tree.zoomBy(-1));
        Node in = Icon.PLUS.button("Zoom into the tree", () -> tree.zoomBy(1));
        fold.setOnAction(
                _ -> {
                    treeWanted = !treeWanted;
                    fold.setGraphic((treeWanted ? Icon.FOLD : Icon.OPEN).node());
                    Parts.showIf(treeWanted, out, in);
                    arrange();
                });
        return styled(new HBox(fold, out, in, Parts.gap(), counters), "tree-heading");
    }

    /** The board comes first: the tree and the stack get what height it leaves. */
    private void arrange() {
        Parts.showIf(hasBoard, board, digits, treeHeading, boardFrom);
        Parts.showIf(!hasBoard, noBoard);
        Parts.showIf(hasBoard && treeWanted && getHeight() > 560, tree);
        double sideWidth = Math.clamp(getWidth() * 0.27, 172, 300);
        double treeHeight =
                Math.clamp(
                        getHeight() - 236 - (getWidth() - sideWidth - 48),
                        Math.clamp(getHeight() * 0.4 - 200, 84, 200),
                        220);
        tree.setMinHeight(treeHeight);
        tree.setPrefHeight(treeHeight);
        side.setMinWidth(sideWidth);
        side.setPrefWidth(sideWidth);
        HBox.setHgrow(side, hasBoard ? Priority.NEVER : Priority.ALWAYS);
        calls.setRoom(
                hasBoard
                        ? Math.clamp((long) (getHeight() - 400) / 90, 3, 8)
                        : Math.clamp((long) (getHeight() - 300) / 50, 3, 14));
        player.redraw(Duration.ZERO);
    }

    /** Puts a title or tabs at the top left. */
    public void setHeading(Node heading) {
        header.getChildren().addFirst(heading);
    }

    /** Tells of every frame as it is drawn. */
    public void onFrame(Consumer<Frame> action) {
        listener = action;
    }

    /** Tells when the viewer wants the board read from another variable. */
    public void onBoardChosen(Consumer<String> action) {
        chooseBoard = action;
    }

    public void apply(Settings settings) {
        player.setReducedMotion(settings.reducedMotion());
        board.showLetters(settings.regionLetters());
    }

    /** Shows a run from where its playback stands, or with null lets go of the one it had. */
    public void load(@Nullable Playback playback, boolean play) {
        List<Analysis.Choice> choices =
                playback == null ? List.of() : playback.analysis().choices().getNow(List.of());
        boardFrom.getItems().clear();
        for (Analysis.Choice choice : choices) {
            MenuItem item =
                    new MenuItem(
                            choice.variable()
                                    + ", as "
                                    + (choice.puzzle().equals("queens") ? "Queens" : "Sudoku"));
            item.setMnemonicParsing(false);
            item.setOnAction(_ -> chooseBoard.accept(choice.variable()));
            boardFrom.getItems().add(item);
        }
        hasBoard = !choices.isEmpty();
        if (hasBoard) {
            boardFrom.setGraphic(
                    new HBox(
                            6,
                            label("Board from", "muted"),
                            label(choices.getFirst().variable(), "mono", "variable-name")));
            boardFrom.setAccessibleText("Board from the variable " + choices.getFirst().variable());
        }
        noBoard.setText(Analysis.LOOKED_FOR + " You can still step through it, line by line.");
        player.load(null, false);
        arrange();
        player.load(playback, play);
    }

    /** F7, F8 and F9 work wherever the keyboard is. Gives whether the key was one of them. */
    public boolean shortcut(KeyEvent key) {
        switch (key.getCode()) {
            case F7 -> player.back();
            case F8 -> player.toggle();
            case F9 -> player.forward();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void press(KeyEvent key) {
        switch (key.getCode()) {
            case SPACE -> {
                if (!(key.getTarget() instanceof ScrubBar)) {
                    return;
                }
                player.toggle();
            }
            case LEFT -> player.back();
            case RIGHT -> player.forward();
            case HOME -> player.go(it -> it.seek(0));
            case END -> player.go(it -> it.seek(Integer.MAX_VALUE));
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** Puts the keyboard on the scrub bar, where Space and the arrows work. */
    public void focusControls() {
        transport.getChildren().getFirst().requestFocus();
    }

    private void draw(Frame frame, Duration animation) {
        Playback playback = player.playback();
        if (playback == null) {
            return;
        }
        Frame.Scene scene = frame.scene();
        if (scene != null) {
            board.show(scene, animation);
            digits.show(scene);
            tree.show(
                    playback.analysis().moves(),
                    playback.made(),
                    scene.puzzle().pieces() - scene.puzzle().givens().filled().size());
            counters.setText(describe(scene.counts()));
        }
        calls.show(frame);
        variables.show(frame);
        lead.setText(frame.caption().lead());
        point.setText(frame.caption().point());
        for (Frame.Caption.Tone tone : Frame.Caption.Tone.values()) {
            Parts.markIf(tone == frame.caption().tone(), point, Parts.styleOf(tone));
        }
        Frame.Line line =
                frame.lines().isEmpty() || (playback.isAtEnd() && scene != null)
                        ? null
                        : frame.lines().getFirst();
        lineNumber.setText(line == null ? "" : String.valueOf(line.number()));
        code.setText(line == null ? "" : line.code());
        code.getParent().setVisible(line != null);
        transport.show(playback);
        listener.accept(frame);
    }

    private static String describe(Moves.Counts counts) {
        String found =
                counts.solutions() > 1 ? "  ·  " + Parts.count(counts.solutions(), "solution") : "";
        return number(counts.placed())
                + " placed  ·  "
                + number(counts.undone())
                + " taken back"
                + (found.isEmpty() ? "  ·  " + number(counts.rejected()) + " rejected" : found);
    }
}
