package backtrack.ui.editor;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.ALT;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SLASH;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.Z;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.testfx.util.WaitForAsyncUtils.waitForFxEvents;

import backtrack.Tiers;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.run.Decision;
import backtrack.run.Decisions;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.TracedTestProgram;
import backtrack.ui.editor.CodeEditor.Underline;
import backtrack.ui.theme.Theme;

import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.stage.Stage;

import org.fxmisc.richtext.NavigationActions.SelectionPolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.framework.junit5.Start;
import org.testfx.util.WaitForAsyncUtils;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

@ExtendWith(ApplicationExtension.class)
class CodeEditorTest {
    private static final String SOLVER =
            """
            boolean solve(int row) {
                if (row == n) return true; // <1>
                for (int col = 0; col < n && !usedColumns.contains(col) && isSafe(row, col); col++) {
                    IO.println("é 👑");
                }
            }\
            """;
    private static final CompletionReply MEMBERS =
            new CompletionReply(
                    2, List.of("add(", "add(", "addAll(", "length", "lengthy", "size()"));

    private final FxRobot robot = new FxRobot();
    private final List<CompletableFuture<CompletionReply>> completions =
            new CopyOnWriteArrayList<>();
    private final List<String> events = new CopyOnWriteArrayList<>();
    private CodeEditor editor;
    private CodeEditor next;
    private ScrollPane page;
    private double firstHeight;

    @Start
    void start(Stage stage) {
        editor = new CodeEditor("");
        next = new CodeEditor(SOLVER);
        page =
                new ScrollPane(
                        new VBox(editor, next, new CodeEditor(SOLVER), new CodeEditor(SOLVER)));
        page.setFitToWidth(true);
        var scene = new Scene(page, 380, 400);
        Theme.LIGHT.apply(scene);
        page.applyCss();
        page.layout();
        firstHeight = next.getHeight();
        editor.onRun(() -> events.add("run"));
        editor.assistWith(
                (_, _) -> {
                    completions.add(new CompletableFuture<>());
                    return completions.getLast();
                },
                (_, _) ->
                        CompletableFuture.completedFuture(
                                new CompletionReply(0, List.of("boolean add(E e)"))));
        stage.setScene(scene);
        // The stage keeps whatever size an earlier class of tests gave it.
        stage.setWidth(380);
        stage.setHeight(400);
        // The headless robot gives the wheel's place in screen coordinates.
        stage.setX(0);
        stage.setY(0);
        stage.show();
        stage.requestFocus();
        editor.focusEditor();
    }

    @AfterEach
    void nothingWasThrownOnTheJavaFxThread() throws Throwable {
        WaitForAsyncUtils.checkException();
    }

    @Test
    void pagingBeforeAnyLineIsLaidOutLeavesTheCaretAlone() {
        SourceArea area = read(() -> new SourceArea(SOLVER));
        robot.interact(
                () -> {
                    area.moveTo(3);
                    area.nextPage(SelectionPolicy.CLEAR);
                    area.prevPage(SelectionPolicy.CLEAR);
                });
        assertThat(read(area::getCaretPosition)).isEqualTo(3);
    }

    @Test
    void anEditorInAClosedWindowLosesTheFocusThatKeepsItsCaretsTimerGoing() {
        SourceArea area = read(() -> new SourceArea(SOLVER));
        Stage window = read(Stage::new);
        robot.interact(
                () -> {
                    window.setScene(new Scene(area, 200, 200));
                    window.show();
                    window.requestFocus();
                    area.requestFocus();
                });
        assertThat(read(area::isFocused)).isTrue();
        robot.interact(window::close);
        assertThat(read(area::isFocused)).isFalse();
    }

    private <T> T read(Supplier<T> value) {
        List<T> result = new ArrayList<>();
        robot.interact(
                () -> {
                    page.layout();
                    result.add(value.get());
                });
        return result.getFirst();
    }

    private String text() {
        return read(editor::text);
    }

    private void write(String text) {
        robot.targetWindow(editor).write(text, 0);
    }

    private void given(String text) {
        robot.interact(
                () -> {
                    editor.replaceText(text);
                    ((SourceArea) editor.lookup(".code-area")).moveTo(text.length());
                });
    }

    private void answer() {
        completions.getLast().complete(MEMBERS);
        waitForFxEvents();
    }

    private List<String> offered() {
        return read(
                () ->
                        robot.lookup(".code-flyout.list-view")
                                .<ListView<String>>tryQuery()
                                .map(list -> List.copyOf(list.getItems()))
                                .orElse(List.of()));
    }

    private String note(String styleClass) {
        return read(
                () -> robot.lookup(styleClass).<Label>tryQuery().map(Label::getText).orElse(""));
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private void assertFits(CodeEditor fitted) {
        Bounds box = read(() -> inScene(fitted));
        int lines = read(fitted::text).split("\n", -1).length;
        assertThat(read(() -> fitted.lineBoundsInScene(1)).orElseThrow().getMinY())
                .isCloseTo(box.getMinY() + 8, within(1.0));
        assertThat(read(() -> fitted.lineBoundsInScene(lines)).orElseThrow().getMaxY())
                .isCloseTo(box.getMaxY() - 8, within(1.5));
    }

    @Test
    void aDragPastTheEdgeSelectsToItWithNoTimer() {
        robot.interact(next::focusEditor);
        waitForFxEvents();
        SourceArea area =
                (SourceArea)
                        robot.from(next).lookup((Node node) -> node instanceof SourceArea).query();
        Bounds box = inScene(area);

        // All in one frame, so that no timer can have done it.
        String selected =
                read(
                        () -> {
                            area.fireEvent(
                                    mouse(
                                            MouseEvent.MOUSE_PRESSED,
                                            box.getCenterX(),
                                            box.getMinY() + 15));
                            area.fireEvent(
                                    mouse(
                                            MouseEvent.MOUSE_DRAGGED,
                                            box.getCenterX(),
                                            box.getMaxY() + 40));
                            return area.getSelectedText();
                        });

        assertThat(selected).contains("usedColumns").endsWith("}\n}");
    }

    private static MouseEvent mouse(EventType<MouseEvent> type, double x, double y) {
        return new MouseEvent(
                type,
                x,
                y,
                x,
                y,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null);
    }

    @Test
    void itFitsItsWrappedLinesFromTheFirstLayoutAndAtEveryWidth() {
        assertFits(next);
        assertThat(read(next::getHeight)).isEqualTo(firstHeight).isGreaterThan(7 * 22);
        for (int width : List.of(200, 263, 340)) {
            robot.interact(() -> next.setMaxWidth(width));
            assertFits(next);
        }
        given("a\n".repeat(60));
        assertFits(editor);
        given("");
        assertFits(editor);
    }

    @Test
    void anUntouchedEditorIsAListingUntilItIsClickedAndThenNothingMoves() {
        robot.interact(
                () -> {
                    next.showErrors(List.of());
                    next.showCurrentLine(0);
                    next.onRun(() -> events.add("run next"));
                });
        assertThat(read(() -> next.lookup(".code-area"))).isNull();
        robot.clickOn(read(() -> next.localToScreen(330, 18)));
        write("!");
        robot.push(SHIFT, ENTER);
        assertThat(read(next::text)).startsWith("boolean solve(int row) {!\n");
        assertThat(read(next::getHeight)).isEqualTo(firstHeight);
        assertThat(events).containsExactly("run next");
    }

    @Test
    void aWrappedLineGoesOnUnderItsFirstWordAndTheCaretCanStillEnterItsIndent() {
        given("    short();\n    " + "word ".repeat(20));
        SourceArea area = read(() -> (SourceArea) editor.lookup(".code-area"));
        double indented = read(() -> area.boundsAt(4).getMinX());
        assertThat(read(() -> area.boundsOf(17, area.getLength())))
                .hasSizeGreaterThan(1)
                .allMatch(row -> Math.abs(row.getMinX() - indented) < 2);

        robot.interact(() -> area.moveTo(15));
        Node caret = area.getCaretSelectionBind().getUnderlyingCaret();
        double drawn =
                read(
                        () -> {
                            editor.getScene().getRoot().layout();
                            return area.sceneToLocal(caret.localToScene(caret.getLayoutBounds()))
                                    .getCenterX();
                        });
        assertThat(drawn).isCloseTo(read(() -> area.boundsAt(2).getMinX()), within(2.0));
    }

    @Test
    void typingIndentsColoursAndReports() {
        robot.interact(() -> editor.onEdit(events::add));
        write("if (a) {\ngo();\n}");
        assertThat(text()).isEqualTo("if (a) {\n    go();\n}").isEqualTo(events.getLast());
        assertThat(events).doesNotHaveDuplicates();
        assertThat(read(() -> ((Text) editor.lookup(".token-keyword")).getText())).isEqualTo("if");
        assertThat(read(() -> ((Path) editor.lookup(".paired-brackets")).getElements().size()))
                .isEqualTo(10);
        robot.push(SHORTCUT, A).push(TAB).push(SHORTCUT, SLASH);
        assertThat(text()).isEqualTo("    // if (a) {\n    //     go();\n    // }");
        robot.push(SHORTCUT, SLASH).push(SHIFT, TAB);
        assertThat(text()).isEqualTo("if (a) {\n    go();\n}");
    }

    @Test
    void undoStopsAtTheInitialTextAndSkipsHighlighting() {
        robot.interact(
                () -> {
                    next.replaceText("int x;");
                    next.focusEditor();
                });
        robot.push(SHORTCUT, Z);
        assertThat(read(next::text)).isEqualTo(SOLVER);
        robot.push(SHORTCUT, Z).push(SHORTCUT, SHIFT, Z);
        assertThat(read(next::text)).isEqualTo("int x;");
    }

    @Test
    void pastedTextGetsLineFeedsAndBackspaceTakesWholeCharacters() {
        robot.interact(
                () ->
                        Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, "é\r\ne\u0301👍🏽")));
        robot.push(SHORTCUT, V).push(BACK_SPACE);
        assertThat(text()).isEqualTo("é\ne\u0301");
        robot.push(BACK_SPACE);
        assertThat(text()).isEqualTo("é\n");
    }

    @Test
    void runKeysRunWithoutANewLineAndClosePopups() {
        write("q.");
        answer();
        robot.push(SHIFT, ENTER).push(SHORTCUT, ENTER);
        assertThat(events).containsExactly("run", "run");
        assertThat(text()).isEqualTo("q.");
        assertThat(offered()).isEmpty();
    }

    @Test
    void theKeyboardCanLeaveAndUnusedKeysReachTheWindow() {
        List<KeyCode> seen = new CopyOnWriteArrayList<>();
        robot.interact(
                () ->
                        page.getScene()
                                .addEventHandler(
                                        KeyEvent.KEY_PRESSED, key -> seen.add(key.getCode())));
        robot.push(F5).push(SHORTCUT, S).push(ALT, LEFT).push(ESCAPE).push(TAB);
        assertThat(seen).contains(F5, S, LEFT);
        assertThat(read(next.editing()::getValue)).isTrue();
        robot.push(CONTROL, SHIFT, TAB);
        assertThat(read(editor.editing()::getValue)).isTrue();
        assertThat(text()).isEmpty();
    }

    @Test
    void aReadOnlyEditorIgnoresEveryKindOfEdit() {
        robot.interact(() -> editor.setEditable(false));
        write("a.}\n");
        robot.push(SHORTCUT, SLASH).push(TAB);
        assertThat(text()).isEmpty();
    }

    @Test
    void theWheelScrollsThePage() {
        robot.moveTo(next).scroll(2);
        assertThat(read(page::getVvalue)).isPositive();
        assertFits(next);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void thePageFollowsTheCaret() {
        write("\n".repeat(25));
        assertThat(read(() -> editor.lineBoundsInScene(26)).orElseThrow().getMaxY())
                .isBetween(300.0, 400.0);
        robot.push(SHORTCUT, HOME);
        assertThat(read(() -> editor.lineBoundsInScene(1)).orElseThrow().getMinY())
                .isBetween(0.0, 30.0);
    }

    @Test
    void theCurrentLineIsBandedWithoutTakingTheFocus() {
        robot.interact(() -> next.showCurrentLine(3));
        Node band = read(() -> next.lookup(".current-line"));
        Bounds line = read(() -> next.lineBoundsInScene(3)).orElseThrow();
        assertThat(read(() -> inScene(band)).getCenterY())
                .isCloseTo(line.getCenterY(), within(1.0));
        assertThat(read(editor.editing()::getValue)).isTrue();
        robot.interact(() -> next.showCurrentLine(99));
        assertThat(read(band::isVisible)).isFalse();
        assertThat(read(() -> next.lineBoundsInScene(99))).isEmpty();
    }

    @Test
    void operandsAreMarkedWhereTheyStandUntilTheTextIsEdited() {
        String text = "void main() {\r\n\tint x = 1;\r\n\tif (x < 0 || x == 1 || x > 5) x++;\r\n}";
        List<Decision> tests = new ArrayList<>();
        try (Recording recording = TracedTestProgram.record(text)) {
            RecordingCursor cursor = recording.replay();
            while (Decisions.next(cursor, tests::add)) {}
        }
        robot.interact(() -> editor.replaceText(text));
        robot.interact(() -> editor.showCurrentLine(3, tests));
        SourceArea area = read(() -> (SourceArea) editor.lookup(".code-area"));
        int start = read(editor::text).indexOf("x == 1");

        assertThat(read(() -> editor.lookup(".was-true.decided").getLayoutBounds()).getCenterX())
                .isCloseTo(
                        read(() -> area.boundsOf(start, start + 6)).getFirst().getCenterX(),
                        within(1.5));
        assertThat(read(() -> editor.lookupAll(".was-false.passed"))).hasSize(1);
        assertThat(read(() -> editor.lookupAll(".was-skipped"))).hasSize(1);
        assertThat(read(area::getAccessibleHelp))
                .isEqualTo("x == 1 is true: x is 1. Java skips x > 5.");
        robot.interact(() -> editor.replaceText("// Moved down.\n" + text));
        assertThat(read(() -> editor.lookupAll(".operand"))).isEmpty();
    }

    @Test
    void clickingALineNumberReportsItsLine() {
        robot.interact(() -> next.onLineClicked(line -> events.add("line " + line)));
        robot.clickOn(read(() -> next.localToScreen(30, 8 + 22 + 11)));
        assertThat(events).containsExactly("line 2");
    }

    @Test
    void soDoesClickingTheNumberAboveAnIndentedLine() {
        given("{\n        int a;\n        int b;\n}");
        robot.interact(() -> editor.onLineClicked(line -> events.add("line " + line)));
        robot.clickOn(read(() -> editor.localToScreen(28, 8 + 22 + 14)));
        assertThat(events).contains("line 2");
    }

    @Test
    void anErrorAtTheVeryEndShowsItsMessageUntilTheNextEdit() {
        given("int x\n");
        robot.interact(() -> editor.showErrors(List.of(new Underline(6, 99, "';' expected"))));
        Path waves = read(() -> (Path) editor.lookup(".error-waves"));
        Bounds wave = read(() -> waves.localToScreen(waves.getLayoutBounds()));
        assertThat(wave.getWidth()).isGreaterThan(6);
        robot.moveTo(new Point2D(wave.getCenterX(), wave.getMinY() - 4));
        assertThat(note(".error-note")).isEqualTo("';' expected");
        write(";");
        assertThat(read(waves::getElements)).isEmpty();
        assertThat(note(".error-note")).isEmpty();
    }

    @Test
    void aLateCompletionIsNarrowedChosenAndFollowedByItsSignature() {
        write("q.a");
        answer();
        assertThat(offered()).containsExactly("add(", "addAll(");
        robot.push(DOWN).push(ENTER);
        assertThat(text()).isEqualTo("q.addAll(");
        assertThat(note(".signatures")).isEqualTo("boolean add(E e)");
        write("1)");
        assertThat(note(".signatures")).isEmpty();
    }

    @Test
    void aCompletionCanBeCalledForAndClicked() {
        given("q.");
        robot.push(CONTROL, SPACE);
        answer();
        robot.clickOn("size()");
        robot.push(ENTER);
        assertThat(text()).isEqualTo("q.size()\n");
    }

    @Test
    void enterAfterAWholeWordIsANewLine() {
        write("q.");
        answer();
        write("length");
        assertThat(offered()).containsExactly("length", "lengthy");
        robot.push(ENTER);
        assertThat(text()).isEqualTo("q.length\n");
    }

    @Test
    void staleAndFailedAnswersShowNothing() {
        write("q.x; ");
        answer();
        assertThat(offered()).isEmpty();
        write("r.");
        completions
                .getLast()
                .completeExceptionally(new IllegalStateException("the worker stopped"));
        robot.push(ENTER);
        assertThat(text()).isEqualTo("q.x; r.\n");
    }

    @Test
    void aDotInANumberStringOrCommentAsksNothing() {
        write("1.5 \"a.\" // b.");
        assertThat(completions).isEmpty();
    }

    @Test
    void escapeAndBlurCloseThePopups() {
        write("q.");
        answer();
        robot.push(ESCAPE);
        assertThat(offered()).isEmpty();
        write("add(1,");
        assertThat(note(".signatures")).isNotEmpty();
        robot.interact(next::focusEditor);
        assertThat(note(".signatures")).isEmpty();
    }

    @Test
    void aListingColoursOnlyJava() {
        assertThat(read(() -> CodeEditor.listing(SOLVER, true).lookupAll(".callout-badge")))
                .hasSize(1);
        assertThat(read(() -> CodeEditor.listing(SOLVER, false).lookupAll(".token-keyword")))
                .isEmpty();
    }
}
