package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.item;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.notebook.PuzzleDeclaration;
import backtrack.notebook.PuzzleImport;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.DesktopServices;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.MessageBanner;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.SettingsMenu;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.TextZoom;
import backtrack.ui.theme.Theme;
import backtrack.ui.theme.UnsavedWorkGuard;
import backtrack.workspace.SaveStatus;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The window of both games: its toolbar, its keys, and the ways in which a puzzle comes in. */
public final class GameWindow {
    private final Stage stage;
    private final Workspace workspace;
    private final MessageBanner banner = new MessageBanner();
    private final KeyboardShortcuts keys = new KeyboardShortcuts();
    private final PuzzleIdField id = new PuzzleIdField(text -> take(text, "The ID"));
    private final SegmentedChoice<Kind> kinds =
            new SegmentedChoice<>(List.of(Kind.values()), GameLabels::of, this::resume);
    private final MenuButton more = menu("More", "more");
    private final Button toCode =
            CommonControls.rigid(
                    CommonControls.button("Copy as Java", this::sendToCode, "quiet", "to-code"));
    private final CurrentGamePane gamePane;
    private Predicate<PuzzleDeclaration> codeCell = _ -> false;

    /** Whether the banner holds a refusal, which the next puzzle makes stale. */
    private boolean refused;

    /** Fills a stage, which the caller then shows. {@link #resume} or {@link #play} comes next. */
    public GameWindow(Stage stage, Workspace workspace, Settings settings) {
        this.stage = stage;
        this.workspace = workspace;
        gamePane = new CurrentGamePane(workspace, this::name, this::refuse);
        BorderPane root = styled(new BorderPane(gamePane), "game");
        root.setTop(new VBox(toolbar(), banner));
        Theme.style(root, GameWindow.class, "game.css");
        DesktopServices.acceptDrops(root, this::take);
        stage.setScene(new Scene(new TextZoom(root, settings.textPercent())));
        FocusRing.follow(stage);
        stage.getScene().addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        UnsavedWorkGuard.holdClose(stage, workspace::unsaved, banner::warn);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> gamePane.close());
        stage.focusedProperty()
                .addListener(
                        (_, _, focused) -> {
                            if (gamePane.page().orElse(null) instanceof PlayPage playing) {
                                playing.attend(focused);
                            }
                        });
        workspace.onStatus(status -> Platform.runLater(() -> report(status)));
        keys.bind(Shortcut.NEW_GAME, gamePane::askForNewGame);
        keys.bind(Shortcut.EDIT_PUZZLE, () -> gamePane.edit(false));
        keys.bind(Shortcut.OPEN_PUZZLE, this::browse);
        keys.bind(Shortcut.COPY_ID, id::copy);
        keys.bind(Shortcut.PASTE_PUZZLE, this::paste);
        keys.bind(Shortcut.KEYS, this::showKeys);
        apply(settings);
    }

    /** Goes on with the latest game of a puzzle, or starts the first. */
    public void resume(Kind kind) {
        kinds.select(kind);
        gamePane.resume(kind);
    }

    /** Plays a puzzle, from where the player left it if they have played it before. */
    public void play(PuzzleId puzzle) {
        kinds.select(puzzle.kind());
        gamePane.play(puzzle);
    }

    public void apply(Settings settings) {
        Theme.of(settings).apply(stage.getScene());
        gamePane.apply(settings);
    }

    /** Adds the notebook's three settings to the menu, for when there is no notebook. */
    public void offerSettings() {
        Consumer<Settings> change =
                chosen -> {
                    workspace.save(chosen);
                    apply(chosen);
                };
        more.getItems().add(new SeparatorMenuItem());
        more.getItems().addAll(SettingsMenu.items(gamePane.settings(), change));
    }

    /** Offers to put the puzzle in a code cell. The action gives whether one took it. */
    void offerCodeCell(Predicate<PuzzleDeclaration> action) {
        codeCell = action;
        toCode.setText("Into my code");
    }

    private void sendToCode() {
        try {
            gamePane.page().map(it -> PuzzleDeclaration.of(it.puzzle())).ifPresent(this::send);
        } catch (IllegalArgumentException e) {
            refuse(String.valueOf(e.getMessage()));
        }
    }

    private void send(PuzzleDeclaration puzzle) {
        if (!codeCell.test(puzzle)) {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, puzzle.text()));
            banner.tell(
                    "Copied as %s %s. Paste it into your code."
                            .formatted(puzzle.type(), puzzle.name()));
        }
    }

    private HBox toolbar() {
        MenuButton own = menu("Make your own", "own");
        own.getItems()
                .addAll(
                        item("Start from an empty board", () -> gamePane.edit(true)),
                        item("Start from this puzzle", () -> gamePane.edit(false)));
        MenuButton open = menu("Open", "open");
        open.setOnShowing(_ -> listGames(open));
        open.getItems().add(item("A file…", this::browse));
        more.getItems().add(item("Keys", this::showKeys));
        return hbox(
                "game-bar",
                kinds,
                id,
                toCode,
                CommonControls.gap(),
                open,
                own,
                more,
                Icon.PLUS.labelled("New game", gamePane::askForNewGame, "new"));
    }

    private void listGames(MenuButton menu) {
        menu.getItems()
                .setAll(
                        item("A file…", this::browse),
                        item("A puzzle or an ID from the clipboard", this::paste));
        List<SavedGame> games = gamePane.earlierGames();
        if (!games.isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        games.forEach(
                game -> menu.getItems().add(item(GameLabels.of(game), () -> gamePane.show(game))));
    }

    private static MenuButton menu(String name, String style) {
        return CommonControls.rigid(styled(new MenuButton(name), "quiet", style));
    }

    private void report(SaveStatus status) {
        refused &= !(status instanceof SaveStatus.Problem);
        banner.report(status);
    }

    private void refuse(String why) {
        refused = true;
        banner.warn(why);
    }

    private void name(SavedGame game) {
        if (refused) {
            refused = false;
            banner.dismiss();
        }
        stage.setTitle(GameLabels.of(game.puzzle()) + " – backtrack");
        kinds.select(game.id().kind());
        id.show(game.id().toString());
    }

    private void press(KeyEvent key) {
        boolean typing = stage.getScene().getFocusOwner() instanceof TextInputControl;
        Optional<GamePage> page = gamePane.page().filter(it -> !it.isDisabled());
        if (key.getCode() == KeyCode.ESCAPE && page.isPresent()) {
            banner.dismiss();
            page.get().focusBoard();
        }
        if (keys.handle(key) || (!typing && page.isPresent() && page.get().keys.handle(key))) {
            key.consume();
        }
    }

    private void showKeys() {
        List<Shortcut> rows = new ArrayList<>(keys.rows());
        gamePane.page().ifPresent(page -> rows.addAll(page.keys.rows()));
        banner.toggleKeys(rows);
    }

    private void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text == null || text.isBlank()) {
            refuse("There is no text on the clipboard. Copy a puzzle or an ID first.");
        } else {
            take(text, "The pasted text");
        }
    }

    private void take(String text, String name) {
        gamePane.take(() -> PuzzleImport.text(text, name));
    }

    /** Opens a file, as if it had been dropped on the window. */
    void take(Path file) {
        gamePane.take(() -> PuzzleImport.file(file));
    }

    private void browse() {
        DesktopServices.pickFile(stage, "Open a puzzle").ifPresent(this::take);
    }
}
