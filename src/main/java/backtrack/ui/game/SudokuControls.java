package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Sudoku;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

import java.util.List;
import java.util.function.UnaryOperator;

/** Writing digits and pencil marks, from the keyboard or the pad. */
final class SudokuControls extends MoveControls {
    private final TwoDigitEntry typing = new TwoDigitEntry();
    private final DigitPad pad = new DigitPad(this::tap);
    private final ToggleButton pencil =
            styled(new ToggleButton("Pencil", Icon.PENCIL.node()), "pencil-mode");

    /** In the editor there are no pencil marks, and the cursor moves on as in a line of text. */
    private final boolean copying;

    /** The digit on the key that is down with Shift, which types some other character; or -1. */
    private int shifted = -1;

    SudokuControls(GamePage page, boolean copying) {
        super(page);
        this.copying = copying;
        getChildren().add(pad);
        MouseDrag.follow(page.board, _ -> {});
        page.board.onCursorMoved(this::refresh);
        page.addEventHandler(KeyEvent.KEY_TYPED, this::typed);
        page.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        page.keys.mention(Shortcut.WRITE_DIGIT);
        page.keys.bind(Shortcut.ERASE, this::erase);
        page.keys.bind(Shortcut.ERASE_BACK, copying ? this::backspace : this::erase);
        if (copying) {
            page.keys.mention(Shortcut.SKIP_CELL);
            return;
        }
        page.keys.mention(Shortcut.PENCIL_DIGIT);
        page.keys.bind(Shortcut.PENCIL, pencil::fire);
        pencil.setTooltip(new Tooltip(Shortcut.PENCIL.tip("Digits become pencil marks")));
        pencil.selectedProperty().addListener(_ -> refresh());
        Button fill = button("Pencil all", () -> page.move(Game::pencilAll), "pencil-all");
        fill.setTooltip(new Tooltip("Pencil every digit that does not clash"));
        Button erase = Icon.CLOSE.labelled("Erase", this::erase, "erase");
        getChildren().add(GamePage.row(pencil, erase, fill));
    }

    private Layout grid() {
        return ((Sudoku) page.puzzle()).layout();
    }

    private void pressed(KeyEvent key) {
        KeyCode code = key.getCode();
        shifted =
                key.isShiftDown() && code.isDigitKey()
                        ? code.getName().charAt(code.getName().length() - 1) - '0'
                        : -1;
        if (!code.isDigitKey() && !code.isModifierKey() && code != KeyCode.UNDEFINED) {
            typing.end();
        }
    }

    /** Some keyboards need Shift to type a digit at all, so a typed digit is never pencilled. */
    private void typed(KeyEvent key) {
        String text = key.getCharacter();
        if (key.isShortcutDown() || key.isAltDown()) {
            return;
        } else if (text.matches("\\d")) {
            digit(Integer.parseInt(text), pencil.isSelected());
        } else if (shifted >= 0 && !copying) {
            digit(shifted, !pencil.isSelected());
        } else if (copying && text.matches("[ .]") && page.board.isFocused()) {
            if (text.equals(".")) {
                erase();
            }
            advance(1);
        }
    }

    private void digit(int digit, boolean pencilled) {
        Cell cell = page.board.cursor();
        int symbols = grid().symbols();
        int number = typing.number(cell, digit, symbols, System.nanoTime());
        if (number > symbols) {
            return;
        } else if (number > 9) {
            page.amend(writing(cell, number, pencilled));
        } else {
            write(cell, writing(cell, number, pencilled));
        }
        // On a large grid a number may have a second digit, so Space moves on instead.
        if (copying && (symbols <= 9 || number == Board.EMPTY)) {
            advance(1);
        }
    }

    private void tap(int digit) {
        typing.end();
        Cell cell = page.board.cursor();
        boolean again = !copying && !pencil.isSelected() && page.game().board().at(cell) == digit;
        write(cell, writing(cell, again ? Board.EMPTY : digit, pencil.isSelected()));
        if (copying) {
            advance(1);
        }
    }

    private void write(Cell cell, UnaryOperator<Game> move) {
        page.move(move);
        if (!page.game().isOpen(cell) && !page.isLocked()) {
            page.say(
                    MessageKind.PLAIN,
                    "That digit is given",
                    "The bold digits belong to the puzzle, and stay as they are.");
        }
    }

    private static UnaryOperator<Game> writing(Cell cell, int number, boolean pencilled) {
        if (number == Board.EMPTY) {
            return game -> game.erase(cell);
        }
        return game -> pencilled ? game.pencil(cell, number) : game.enter(cell, number);
    }

    private void erase() {
        typing.end();
        Cell cell = page.board.cursor();
        write(cell, game -> game.erase(cell));
    }

    private void backspace() {
        if (page.game().board().at(page.board.cursor()) == Board.EMPTY) {
            advance(-1);
        }
        erase();
    }

    private void advance(int by) {
        List<Cell> cells = grid().cells();
        typing.end();
        page.board.moveCursor(
                cells.get(
                        Math.clamp(cells.indexOf(page.board.cursor()) + by, 0, cells.size() - 1)));
    }

    @Override
    void refresh() {
        pad.show(page.game(), grid(), page.board.cursor(), !copying);
        CommonControls.markIf(pencil.isSelected(), pad, "pencilling");
    }

    @Override
    String advice() {
        Layout layout = grid();
        boolean large = layout.symbols() > 9;
        if (copying) {
            return large
                    ? "Type a number, then Space to go on. Or paste a whole grid."
                    : "Type row by row, with Space for an empty cell. Or paste a whole grid.";
        }
        return "Put 1 to %s once in each %s%s. Choose a cell and type a %s, with Shift for a pencil mark."
                .formatted(
                        layout.symbols(),
                        layout.hasDiagonals()
                                ? "row, column, box and marked diagonal"
                                : "row, column and box",
                        layout.corners().size() > 1 ? " of each 9×9 grid" : "",
                        large ? "number of one or two digits" : "digit");
    }
}
