package backtrack.ui.theme;

import static backtrack.ui.theme.ShortcutGroup.ANIMATION;
import static backtrack.ui.theme.ShortcutGroup.EDITOR;
import static backtrack.ui.theme.ShortcutGroup.EVERYWHERE;
import static backtrack.ui.theme.ShortcutGroup.EXERCISES;
import static backtrack.ui.theme.ShortcutGroup.GAMES;
import static backtrack.ui.theme.ShortcutGroup.LESSON;
import static backtrack.ui.theme.ShortcutGroup.OWN_NOTEBOOK;
import static backtrack.ui.theme.ShortcutGroup.PLAYING;
import static backtrack.ui.theme.ShortcutGroup.PUZZLE_EDITOR;
import static backtrack.ui.theme.ShortcutGroup.QUEENS;
import static backtrack.ui.theme.ShortcutGroup.QUESTION;
import static backtrack.ui.theme.ShortcutGroup.SLIDES;
import static backtrack.ui.theme.ShortcutGroup.SUDOKU;
import static backtrack.ui.theme.ShortcutGroup.TASKS;
import static backtrack.ui.theme.ShortcutGroup.TEXT_SIZE;
import static backtrack.ui.theme.ShortcutGroup.TRACED;
import static backtrack.ui.theme.ShortcutGroup.VIEWS;
import static backtrack.ui.theme.ShortcutGroup.VISUALISER;

import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Every key and click that the kit advertises. The menus, the tooltips, F1 and the docs' page of
 * keys are all made from this table, and a test gives each input in each window where it applies.
 */
@SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
public enum Shortcut {
    KEYS(EVERYWHERE, "F1", "List the keys"),

    NEXT(SLIDES, "Page Down", "Go on, even while you type"),
    BACK(SLIDES, "Page Up", "Go back"),
    NEXT_BY_ARROW(SLIDES, "Right | Down | Space", "Go on, outside the editor"),
    BACK_BY_ARROW(SLIDES, "Left | Up", "Go back, outside the editor"),
    SKIP(
            SLIDES,
            "Esc | F5 | Click Skip to the result",
            "Skip the rest of an animation",
            "Shift+F5"),
    NEXT_SLIDE(SLIDES, "Shift+Page Down | Click Next slide", "Straight to the next slide"),
    PREVIOUS_SLIDE(SLIDES, "Shift+Page Up | Click ‹", "Straight to the slide before"),
    OVERVIEW(SLIDES, "O | Click the slide's number", "Choose any slide"),
    FIRST_SLIDE(SLIDES, "Home", "The first slide"),
    LAST_SLIDE(SLIDES, "End", "The last slide"),
    BLANK(SLIDES, "Period | B", "Blank the screen, until the next key"),
    EDIT_SLIDE(SLIDES, "E", "Edit the code cell"),
    RUN_SLIDE(SLIDES, "Shift+Enter", "Run it"),
    STOP_SLIDE(SLIDES, "Shortcut+Period", "Stop it"),
    ADD_SLIDE(SLIDES, "Shortcut+B", "Add a code cell as the next slide"),
    FLIP(SLIDES, "A", "Show or hide the animation"),
    NEXT_VIEW(SLIDES, "V", "The animation's next view"),
    ENTER_ANIMATION(SLIDES, "F6", "Take the keyboard to the animation"),
    NOTES(SLIDES, "N", "Go to your notes, and back"),
    SWAP_SCREENS(SLIDES, "X", "Swap the two screens"),
    LEAVE(SLIDES, "Esc", "Leave the editor, the animation, then the slides"),

    RUN_CELL(LESSON, "Shift+Enter", "Run the code cell"),
    RUN_ALL(LESSON, "Shortcut+Shift+Enter", "Run every code cell"),
    STOP(LESSON, "Shortcut+Period", "Stop"),
    NEXT_CELL(LESSON, "Alt+Down", "The next code cell"),
    PREVIOUS_CELL(LESSON, "Alt+Up", "The code cell before"),
    ADD_CELL(LESSON, "Shortcut+B", "Add a code cell below"),
    // Some clickers send the second from their start button.
    PRESENT(LESSON, "F5", "Present, from here", "Shift+F5"),
    NEXT_PANE(LESSON, "F6", "The next pane"),
    SEARCH(LESSON, "Shortcut+F", "Search the lessons"),
    COPY_OUTPUT(LESSON, "Shortcut+C", "Copy selected prose, or a code cell's output"),
    PASTE_INTO_CODE(LESSON, "Shortcut+V", "Paste a puzzle or its ID into a code cell, as Java"),
    NEW_NOTEBOOK(LESSON, "Shortcut+N", "New notebook"),
    OPEN(LESSON, "Shortcut+O", "Open a notebook or a lesson"),
    SAVE_AS(LESSON, "Shortcut+Shift+S", "Save as, or save a copy of a lesson"),

    ADD_TEXT(OWN_NOTEBOOK, "Shortcut+T", "Add text below"),
    EDIT_TEXT(OWN_NOTEBOOK, "Enter", "On text: edit it"),
    DELETE_TEXT(OWN_NOTEBOOK, "Delete", "On text: delete it"),
    MOVE_UP(OWN_NOTEBOOK, "Ctrl+Shift+Up", "Move up"),
    MOVE_DOWN(OWN_NOTEBOOK, "Ctrl+Shift+Down", "Move down"),
    UNDO_EDIT(OWN_NOTEBOOK, "Shortcut+Z", "Undo typing, adding, deleting or moving"),
    REDO_EDIT(OWN_NOTEBOOK, "Shortcut+Y", "Redo", "Shortcut+Shift+Z"),
    SAVE(OWN_NOTEBOOK, "Shortcut+S", "Save now"),

    NEXT_BLANK(TASKS, "Tab", "The next blank"),
    ORDER_LINE(TASKS, "Shift+Up | Shift+Down", "Move a line that is to be put in order"),

    CHECK(EXERCISES, "Shift+Enter | F5", "Check the answer"),
    TRY(EXERCISES, "Shift+Enter", "In Try it: run your input"),
    MOVE_LINE(EXERCISES, "Shift+Up | Shift+Down", "Move a shuffled line", "Alt+Up | Alt+Down"),
    OTHER_SIDE(EXERCISES, "F6", "Go between the editor and the tabs"),
    BACK_TO_LESSON(EXERCISES, "Shortcut+L", "Back to the lesson"),

    RUN_AGAIN(TRACED, "F5", "Run it again"),

    COMPLETE(EDITOR, "Shortcut+I | Ctrl+Space", "Complete a name"),
    COMMENT(EDITOR, "Shortcut+Slash", "Comment the lines out, or back in"),
    LEAVE_EDITOR(EDITOR, "Esc then Tab", "Leave the editor, where Tab indents"),

    LARGER(TEXT_SIZE, "Shortcut+Plus", "Larger", "Shortcut+Equals | Shortcut+Add"),
    SMALLER(TEXT_SIZE, "Shortcut+Minus", "Smaller", "Shortcut+Subtract"),
    USUAL_SIZE(TEXT_SIZE, "Shortcut+0", "The usual size", "Shortcut+Numpad 0"),

    STEP_BACK(ANIMATION, "F7", "Step back"),
    PLAY(ANIMATION, "F8", "Play or pause"),
    STEP_FORWARD(ANIMATION, "F9", "Step forward"),
    JUMP_TO_LINE(ANIMATION, "Click a line's number | F4", "The next time that the line runs"),

    ARROW_BACK(VISUALISER, "Left", "Step back"),
    ARROW_FORWARD(VISUALISER, "Right", "Step forward"),
    SPACE_PLAY(VISUALISER, "Space", "Play or pause"),
    RUN_START(VISUALISER, "Home", "Back to the start"),
    RUN_END(VISUALISER, "End", "The end of the run"),
    NEXT_SOLUTION(VISUALISER, "S", "Next solution"),
    NEXT_BACKTRACK(VISUALISER, "B", "Next backtrack"),
    END_OF_CALL(VISUALISER, "E", "End of this call"),
    SHOW_BOARD(VISUALISER, "1", "The board"),
    SHOW_CALLS(VISUALISER, "2", "The calls"),
    SHOW_MEMORY(VISUALISER, "3", "Memory"),
    SHOW_TABLE(VISUALISER, "4", "The table"),
    FILL(VISUALISER, "Z", "Let the next part fill the pane"),
    WHY_NOT(VISUALISER, "W | Point at a cross", "Why an earlier try was given up"),
    WHY_NOT_CELL(VISUALISER, "Click a cell | Arrows", "On the board: why not that cell"),
    JUMP_TO_CELL(
            VISUALISER, "Click a cell with Shift | Arrows then Enter", "The cell's next change"),
    GO_TO_MOVE(VISUALISER, "G | Click the move's number", "Go to a move by its number"),
    UNDO_JUMP(VISUALISER, "Backspace", "Undo the last jump"),
    MARK(VISUALISER, "M", "Mark this moment, or remove its mark"),
    NEXT_MARK(VISUALISER, "J", "The next mark"),
    ALL_SOLUTIONS(VISUALISER, "L", "List all solutions"),
    COMPARE(VISUALISER, "C", "Compare with the previous version, or stop"),
    JUMP_IN_TREE(VISUALISER, "Click in the search tree | Arrows then Enter", "Go to that move"),

    CHOOSE_IN_VIEW(VIEWS, "Up | Down", "Choose a call, an object or a row"),
    GO_TO_CHOSEN(VIEWS, "Enter", "Go to the chosen call or row"),
    GO_TO_RETURN(VIEWS, "Shift+Enter", "Go to the end of the chosen call"),
    FOLD_CALL(VIEWS, "F", "Fold or unfold the chosen call"),
    HELPER_CALLS(VIEWS, "H", "Also show the calls that lead to no recursion"),
    ZOOM(VIEWS, "Plus | Minus | 0", "Zoom in, zoom out, or fit"),

    PICK_CELL(QUESTION, "Click a cell | F6 then Arrows then Enter", "Answer with that cell"),
    PICK_DIGIT(QUESTION, "Digit", "Answer with that digit"),
    SKIP_QUESTION(QUESTION, "F6 then Esc", "Skip the question"),

    NEW_GAME(GAMES, "Shortcut+N", "New game"),
    EDIT_PUZZLE(GAMES, "Shortcut+E", "Edit this puzzle"),
    OPEN_PUZZLE(GAMES, "Shortcut+O", "Open a file"),
    COPY_ID(GAMES, "Shortcut+C", "Copy the ID"),
    PASTE_PUZZLE(GAMES, "Shortcut+V", "Paste a puzzle or an ID"),
    MOVE_ON_BOARD(GAMES, "Arrows | Home | End", "Move on the board"),
    ERASE(GAMES, "Delete", "Empty a cell"),
    ERASE_BACK(GAMES, "Backspace", "The same, or take back a digit in the editor"),
    UNDO_MOVE(GAMES, "Shortcut+Z", "Undo"),
    REDO_MOVE(GAMES, "Shortcut+Y", "Redo", "Shortcut+Shift+Z"),

    CHECK_GAME(PLAYING, "C", "Check"),
    HINT(PLAYING, "H", "Give a hint. Again: carry it out"),
    SOLVE(PLAYING, "S", "Solve from here"),
    PAUSE(PLAYING, "P", "Pause, or go on"),
    DISMISS(PLAYING, "Esc", "Put a message away"),

    PLACE_QUEEN(QUEENS, "Space | Enter", "Place or remove a queen"),
    CROSS(QUEENS, "X", "Cross a cell, or rub its cross out"),

    WRITE_DIGIT(SUDOKU, "Digit", "Write a digit. For 10 and up, type both digits"),
    PENCIL_DIGIT(SUDOKU, "Shift+Digit", "Pencil a digit, or rub it out"),
    PENCIL(SUDOKU, "N", "Switch between pen and pencil"),

    PAINT_LETTER(PUZZLE_EDITOR, "Letter", "Paint the cell with that region, and take its colour"),
    PAINT(PUZZLE_EDITOR, "Space | Shift+Arrows", "Paint with the colour in hand"),
    SKIP_CELL(PUZZLE_EDITOR, "Space | 0 | Period", "Leave a Sudoku's cell empty, and go on"),
    PLAY_EDITED(PUZZLE_EDITOR, "Shortcut+Enter", "Play this puzzle");

    private final ShortcutGroup group;
    private final List<ShortcutInput> listed;
    private final List<ShortcutInput> inputs;
    private final String purpose;

    /** The unlisted inputs work too, but would only crowd the list. */
    Shortcut(ShortcutGroup group, String listed, String purpose, String... unlisted) {
        this.group = group;
        this.purpose = purpose;
        this.listed = ShortcutInput.parse(listed).toList();
        inputs =
                Stream.concat(
                                this.listed.stream(),
                                Stream.of(unlisted).flatMap(ShortcutInput::parse))
                        .toList();
    }

    public static List<Shortcut> in(ShortcutGroup.Place place) {
        return Stream.of(values()).filter(it -> it.appliesIn(place)).toList();
    }

    public boolean appliesIn(ShortcutGroup.Place place) {
        // Among the slides, Space goes on, since some clickers send it, and Esc alone leaves the
        // editor.
        boolean taken =
                place == ShortcutGroup.Place.PRESENTATION
                        && (this == SPACE_PLAY || this == LEAVE_EDITOR);
        return group.appliesIn(place) && !taken;
    }

    public ShortcutGroup group() {
        return group;
    }

    public List<ShortcutInput> inputs() {
        return inputs;
    }

    public String purpose() {
        return purpose;
    }

    public boolean matches(KeyEvent key) {
        return inputs.stream().anyMatch(it -> it.matches(key));
    }

    /** Its inputs as a reader knows them, on a Mac or on any other computer. */
    public String keys(boolean mac) {
        return listed.stream()
                .map(it -> it.words(mac))
                .collect(Collectors.joining(", "))
                .replaceFirst(", ([^,]*)$", " or $1")
                .replace(" or Click", " or click")
                .replace(" or Point", " or point")
                .replace(" or Arrows", " or arrows");
    }

    /** These words with its first input after them, as in "Step back (F7)". */
    public String tip(String words) {
        return words + " (" + listed.getFirst().words(ShortcutInput.ON_MAC) + ")";
    }

    public String tip() {
        return tip(purpose);
    }

    /** A menu's item. It has no accelerator, which would fire even while the user types. */
    public MenuItem item(Runnable action) {
        return CommonControls.item(tip(), action);
    }
}
