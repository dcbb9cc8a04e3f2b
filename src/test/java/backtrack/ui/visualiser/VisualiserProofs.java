package backtrack.ui.visualiser;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;
import static backtrack.ui.theme.ShortcutProofs.makes;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Area;
import backtrack.drawing.board.SceneLayout;
import backtrack.puzzle.Cell;
import backtrack.run.RunView;
import backtrack.search.SearchAnalysis;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.search.playback.SearchScene;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.RobotUser;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutInput;
import backtrack.ui.theme.ShortcutProofs;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** The proofs for the keys and clicks that every visualiser has. It must show a Queens search. */
public final class VisualiserProofs {
    /** A cell's search, with a helper, dead ends and a solution. */
    public static final String QUEENS =
            """
            int n = 4;
            List<Integer> queens = new ArrayList<>();
            boolean isSafe(int row, int col) {
                for (int r = 0; r < row; r++) {
                    int across = Math.abs(queens.get(r) - col);
                    if (across == 0 || across == row - r) return false;
                }
                return true;
            }
            boolean solve(int row) {
                if (row == n) return true;
                for (int col = 0; col < n; col++) {
                    if (!isSafe(row, col)) continue;
                    queens.add(col);
                    if (solve(row + 1)) return true;
                    queens.removeLast();
                }
                return false;
            }
            """;

    private static final String SUDOKU =
            """
            int[][] sudoku = {{0, 3, 0, 0}, {0, 0, 0, 0}, {2, 0, 3, 0}, {0, 0, 1, 2}};
            boolean fits(int row, int col, int digit) {
                for (int i = 0; i < 4; i++) {
                    if (sudoku[row][i] == digit || sudoku[i][col] == digit) return false;
                    if (sudoku[row / 2 * 2 + i / 2][col / 2 * 2 + i % 2] == digit) return false;
                }
                return true;
            }
            boolean fill(int cell) {
                if (cell == 16) return true;
                int row = cell / 4, col = cell % 4;
                if (sudoku[row][col] != 0) return fill(cell + 1);
                for (int digit = 1; digit <= 4; digit++) {
                    if (!fits(row, col, digit)) continue;
                    sudoku[row][col] = digit;
                    if (fill(cell + 1)) return true;
                    sudoku[row][col] = 0;
                }
                return false;
            }
            void main() { fill(0); }
            """;

    /** Where each proof starts: the second queen has just been placed. */
    private static final int START = 4;

    private final RobotUser user;
    private final ShortcutProofs proofs;
    private final String editor;

    /**
     * @param editor the selector of the editor that has the search's code
     * @param show opens the run, if need be, and puts the keyboard where a viewer would have it
     */
    public VisualiserProofs(RobotUser user, ShortcutProofs proofs, String editor, Runnable show) {
        this.user = user;
        this.proofs = proofs;
        this.editor = editor;
        proofs.before(
                () -> {
                    show.run();
                    Visualiser view = view();
                    user.does(
                            () -> {
                                view.player().setReducedMotion(true);
                                Playback playback = view.player().quiz().playback();
                                playback.setView(RunView.BOARD);
                                playback.seekMove(START);
                                view.ask(view.player().quiz(), false);
                            });
                    show.run();
                });
        addSteps();
        addJumps();
        addAnswers();
        addViews();
        addQuestions();
    }

    private Visualiser view() {
        return (Visualiser) user.find(".visualiser");
    }

    private <T> T quiz(Function<NextMoveQuiz, T> question) {
        Visualiser view = view();
        return fx(() -> question.apply(view.player().quiz()));
    }

    private <T> T ask(Function<Playback, T> question) {
        return quiz(it -> question.apply(it.playback()));
    }

    private Supplier<Boolean> isAt(int move) {
        return () -> ask(Playback::made) == move;
    }

    private void addSteps() {
        List.of(Shortcut.STEP_BACK, Shortcut.ARROW_BACK)
                .forEach(it -> proofs.makes(it, isAt(START - 1)));
        List.of(Shortcut.STEP_FORWARD, Shortcut.ARROW_FORWARD)
                .forEach(it -> proofs.makes(it, isAt(START + 1)));
        for (Shortcut play : List.of(Shortcut.PLAY, Shortcut.SPACE_PLAY)) {
            proofs.add(
                    play,
                    input -> {
                        proofs.makes(input.name(), () -> fx(view().player()::isPlaying));
                        proofs.makes(input.name(), () -> !fx(view().player()::isPlaying));
                    });
        }
        proofs.makes(Shortcut.RUN_START, isAt(0));
        proofs.makes(Shortcut.RUN_END, () -> ask(Playback::isAtEnd));
    }

    private void addJumps() {
        proofs.makes(
                Shortcut.NEXT_SOLUTION, () -> user.reads(".visualiser .caption").contains("solv"));
        proofs.makes(
                Shortcut.NEXT_BACKTRACK,
                () -> ask(it -> it.moves().countsAfter(it.made()).undone()) == 1);
        proofs.makes(Shortcut.END_OF_CALL, () -> ask(Playback::made) > START);
        proofs.add(Shortcut.JUMP_TO_LINE, this::jumpToLine);
        proofs.add(
                Shortcut.JUMP_TO_CELL,
                input ->
                        makes(
                                () -> onBoard(input, new Cell(0, 1)),
                                () ->
                                        ask(
                                                it ->
                                                        it.made() > START
                                                                && it.moves()
                                                                        .get(it.made() - 1)
                                                                        .cell()
                                                                        .equals(new Cell(0, 1)))));
        proofs.add(
                Shortcut.JUMP_IN_TREE,
                input -> {
                    user.presses("Z", "Z");
                    Node tree = user.find(".visualiser .tree");
                    makes(
                            () -> {
                                if (input.isMouse()) {
                                    clickDown(tree);
                                } else {
                                    user.tabsTo(".visualiser .tree");
                                    user.presses(input.name().replace("Arrows", "Up"));
                                }
                            },
                            () -> ask(Playback::made) < START);
                });
    }

    /** A tree of one branch runs down the middle. */
    private void clickDown(Node tree) {
        Point2D middle = RobotUser.middleOf(tree);
        double top = fx(() -> tree.localToScreen(0, 0)).getY();
        for (double y = top + 6; y < middle.getY() && ask(Playback::made) == START; y += 12) {
            user.clicks(new Point2D(middle.getX(), y));
        }
    }

    /** The line is indented, as is the one below it, whose indent once lay over its number. */
    private void jumpToLine(ShortcutInput input) {
        CodeEditor code = (CodeEditor) user.find(editor);
        int line =
                (int) fx(code::text).lines().takeWhile(it -> !it.contains("queens.add(")).count()
                        + 1;
        int from = ask(Playback::step);
        user.does(() -> code.putCaretOnLine(line));
        if (input.isMouse()) {
            user.clicks(user.find(editor + " .line-number", String.valueOf(line)::equals));
        } else {
            user.does(code::focusEditor);
            user.presses(input.name());
        }
        soon(() -> assertThat(ask(Playback::step)).isGreaterThan(from));
        assertThat(this.<Integer>ask(it -> it.frame().lines().getFirst().number())).isEqualTo(line);
    }

    private void onBoard(ShortcutInput input, Cell cell) {
        if (input.name().endsWith("with Shift")) {
            user.clicksWithShift(placeOf(cell));
            return;
        } else if (input.isMouse()) {
            user.clicks(placeOf(cell));
            return;
        }
        user.tabsTo(".visualiser .board");
        user.presses("Up", "Up", "Left", "Left", "Left");
        for (int row = 0; row < cell.row(); row++) {
            user.presses("Down");
        }
        user.presses(input.name());
    }

    private Point2D placeOf(Cell cell) {
        BoardView board = (BoardView) user.find(".visualiser .board");
        SearchScene scene = ask(it -> it.frame().scene());
        return fx(
                () -> {
                    Area area =
                            SceneLayout.fitting(scene, board.getWidth(), board.getHeight())
                                    .area(cell);
                    return board.getChildrenUnmodifiable()
                            .getFirst()
                            .localToScreen(
                                    area.x() + area.width() / 2, area.y() + area.height() / 2);
                });
    }

    private Supplier<Boolean> says(String words) {
        return () -> user.reads(".visualiser .caption").contains(words);
    }

    /** Moves 2 and 3 gave up the first two cells of row 1. */
    private void addAnswers() {
        proofs.add(
                Shortcut.WHY_NOT,
                input -> {
                    makes(
                            () -> user.gives(input, () -> user.pointsAt(placeOf(new Cell(1, 0)))),
                            says("Move 2."));
                    assertThat(ask(Playback::made)).isEqualTo(START);
                    user.pointsAt(RobotUser.middleOf(user.find(".visualiser .play")));
                });
        proofs.add(
                Shortcut.WHY_NOT_CELL,
                input -> {
                    onBoard(input, new Cell(1, 1));
                    assertThat(says("Move 3.").get()).isTrue();
                    assertThat(ask(Playback::made)).isEqualTo(START);
                });
        proofs.add(
                Shortcut.GO_TO_MOVE,
                input -> {
                    user.gives(input, () -> user.clicks(".visualiser .position"));
                    soon(() -> assertThat(user.hasKeyboardIn(".typed-move")).isTrue());
                    proofs.makes("1 then 2 then Enter", isAt(12));
                });
        proofs.add(
                Shortcut.UNDO_JUMP,
                input -> {
                    user.presses("End");
                    proofs.makes(input.name(), isAt(START));
                });
        proofs.add(
                Shortcut.MARK,
                input -> {
                    proofs.makes(input.name(), () -> user.shows(".scrub .mark"));
                    proofs.makes(input.name(), () -> !user.shows(".scrub .mark"));
                });
        proofs.add(
                Shortcut.NEXT_MARK,
                input -> {
                    user.presses("M", "Home");
                    proofs.makes(input.name(), isAt(START));
                    user.presses("M");
                });
        proofs.makes(Shortcut.ALL_SOLUTIONS, () -> user.shows(".solutions .solution"));
        proofs.makes(
                Shortcut.COMPARE,
                () ->
                        user.shows(".rival .score")
                                || says("previous version").get()
                                || says("no earlier search").get());
    }

    private void addViews() {
        proofs.add(
                Shortcut.SHOW_BOARD,
                input -> {
                    user.presses("4");
                    proofs.makes(input.name(), () -> user.shows(".visualiser .board"));
                });
        proofs.makes(Shortcut.SHOW_CALLS, () -> user.shows(".call-tree"));
        proofs.makes(Shortcut.SHOW_MEMORY, () -> ask(Playback::view) == RunView.MEMORY);
        proofs.makes(Shortcut.SHOW_TABLE, () -> user.shows(".trace-table"));
        proofs.makes(Shortcut.FILL, () -> !user.shows(".visualiser .running-code"));
        proofs.add(
                Shortcut.CHOOSE_IN_VIEW,
                input -> {
                    for (String view : List.of("2", "3", "4")) {
                        enter(view);
                        user.presses(
                                view.equals("2") && input.name().equals("Down") ? "Up" : "Shift");
                        proofs.changes(input.name(), this::picture);
                    }
                });
        proofs.add(
                Shortcut.GO_TO_CHOSEN,
                input -> {
                    for (String view : List.of("4", "2")) {
                        enter(view);
                        user.presses("Up", "Up");
                        int from = ask(Playback::step);
                        proofs.makes(input.name(), () -> ask(Playback::step) < from);
                    }
                });
        proofs.add(
                Shortcut.GO_TO_RETURN,
                input -> {
                    enter("2");
                    user.presses("Up");
                    proofs.makes(
                            input.name(),
                            () ->
                                    user.reads(".visualiser .caption").contains("true")
                                            || ask(Playback::made) > START + 1);
                });
        for (Shortcut key : List.of(Shortcut.FOLD_CALL, Shortcut.HELPER_CALLS)) {
            proofs.add(
                    key,
                    input -> {
                        enter("2");
                        user.presses("Up");
                        proofs.changes(input.name(), this::picture);
                        proofs.changes(input.name(), this::picture);
                    });
        }
        proofs.add(
                Shortcut.ZOOM,
                input -> {
                    for (String view : List.of("2", "3")) {
                        enter(view);
                        user.presses("0", "Plus");
                        proofs.changes(input.name(), this::picture);
                        user.presses("0");
                    }
                });
    }

    private void enter(String view) {
        var _ = ask(it -> it.analysis().calls().done()).join();
        user.presses(view);
    }

    /** A checksum of the view's pixels. */
    private int picture() {
        Node pane = user.find(".view-panes .drawing-pane");
        Image image = fx(() -> pane.snapshot(null, null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader()
                .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return Arrays.hashCode(pixels);
    }

    private void addQuestions() {
        proofs.add(
                Shortcut.PICK_CELL,
                input -> {
                    askFirst(quiz(it -> it));
                    makes(
                            () -> {
                                if (input.isMouse()) {
                                    user.clicks(placeOf(new Cell(0, 0)));
                                } else {
                                    user.presses(input.name());
                                }
                            },
                            () -> quiz(NextMoveQuiz::verdict).isPresent());
                });
        proofs.add(
                Shortcut.SKIP_QUESTION,
                input -> {
                    askFirst(quiz(it -> it));
                    proofs.makes(input.name(), () -> quiz(NextMoveQuiz::question).isEmpty());
                });
        proofs.add(
                Shortcut.PICK_DIGIT,
                input -> {
                    NextMoveQuiz queens = quiz(it -> it);
                    Visualiser view = view();
                    try (Recording recording = TracedTestProgram.record(SUDOKU)) {
                        SearchAnalysis sudoku = SearchAnalysis.start(recording, "");
                        sudoku.done().join();
                        askFirst(new NextMoveQuiz(new Playback(sudoku), Set.of()));
                        proofs.makes(input.name(), () -> quiz(NextMoveQuiz::verdict).isPresent());
                        user.does(() -> view.ask(queens, false));
                    }
                });
    }

    private void askFirst(NextMoveQuiz quiz) {
        Visualiser view = view();
        user.does(
                () -> {
                    quiz.playback().seek(0);
                    view.ask(quiz, false);
                    quiz.askAlways(true);
                    view.player().forward();
                });
        assertThat(quiz(NextMoveQuiz::question)).isPresent();
    }
}
