package backtrack.ui.theme;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.ui.editor.CodeEditor;

import javafx.stage.Window;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** For each shortcut, how to give it in one window and what must then be seen. */
public final class ShortcutProofs {
    /** The markup of the two tasks that {@link #addTaskKeys} needs. */
    public static final String TASKS =
            task("blanks", "int sum() { return [|1|] + [|2|]; }")
                    + task(
                            "order",
                            """
                            int sum() {
                                [|
                                int a = 1;
                                int b = a;
                                int c = a + b;
                                return c + 1;
                                |]
                            }\
                            """);

    private static final int MOST_FAULTS = 5;

    private final Map<Shortcut, Consumer<ShortcutInput>> proofs = new EnumMap<>(Shortcut.class);
    private final RobotUser user;
    private final ShortcutGroup.Place place;
    private Runnable setUp = () -> {};

    public ShortcutProofs(RobotUser user, ShortcutGroup.Place place) {
        this.user = user;
        this.place = place;
    }

    /** Sets what is done before each of the proofs that are added from now on. */
    public void before(Runnable action) {
        setUp = action;
    }

    public void add(Shortcut shortcut, Consumer<ShortcutInput> proof) {
        Runnable first = setUp;
        proofs.put(
                shortcut,
                input -> {
                    first.run();
                    proof.accept(input);
                });
    }

    /** For keys that make something true which was false. */
    public void makes(Shortcut shortcut, Supplier<Boolean> effect) {
        add(shortcut, input -> makes(input.name(), effect));
    }

    public void makes(String keys, Supplier<Boolean> effect) {
        makes(() -> user.presses(keys), effect);
    }

    public static void makes(Runnable input, Supplier<Boolean> effect) {
        assertThat(effect.get()).as("the effect, before the input").isFalse();
        input.run();
        soon(() -> assertThat(effect.get()).as("the effect").isTrue());
    }

    /** The state is first let come to rest, so that the change is the keys' doing. */
    public void changes(String keys, Supplier<?> state) {
        AtomicReference<Object> before = new AtomicReference<>();
        soon(
                () -> {
                    before.set(state.get());
                    user.does(() -> {});
                    assertThat(before.get())
                            .as("the state, before the input")
                            .isEqualTo(state.get());
                });
        user.presses(keys);
        soon(() -> assertThat(before.get()).as("the state").isNotEqualTo(state.get()));
    }

    /** F1, and the keys for the size of text. */
    public void addWindowKeys() {
        add(
                Shortcut.KEYS,
                input -> {
                    makes(input.name(), () -> user.shows(".key-tables"));
                    List<Shortcut> rows =
                            place == ShortcutGroup.Place.GAME
                                    ? List.of(Shortcut.HINT, Shortcut.NEW_GAME)
                                    : Shortcut.in(place);
                    String listed = user.reads(".key-tables");
                    rows.forEach(
                            row ->
                                    assertThat(listed)
                                            .contains(
                                                    row.keys(ShortcutInput.ON_MAC)
                                                            + row.purpose()));
                    makes(input.name(), () -> !user.shows(".key-tables"));
                });
        add(Shortcut.LARGER, input -> zooms(input, 100, 110));
        add(Shortcut.SMALLER, input -> zooms(input, 100, 90));
        add(Shortcut.USUAL_SIZE, input -> zooms(input, 90, 100));
    }

    private void zooms(ShortcutInput input, int from, int to) {
        TextZoom zoom = (TextZoom) user.stage.getScene().getRoot();
        user.does(() -> zoom.percent().set(from));
        makes(input.name(), () -> fx(zoom.percent()::get) == to);
        user.does(() -> zoom.percent().set(100));
    }

    /** The editor's text is put back after each. */
    public void addEditorKeys(String selector, String halfAName) {
        add(
                Shortcut.COMMENT,
                input ->
                        inEditor(
                                selector,
                                "int a;",
                                editor ->
                                        makes(
                                                input.name(),
                                                () -> fx(editor::text).equals("// int a;"))));
        add(
                Shortcut.LEAVE_EDITOR,
                input ->
                        inEditor(
                                selector,
                                "int a;",
                                editor -> {
                                    makes(input.name(), () -> !fx(editor::isFocusWithin));
                                    assertThat(fx(editor::text)).isEqualTo("int a;");
                                }));
        add(
                Shortcut.COMPLETE,
                input ->
                        inEditor(
                                selector,
                                halfAName,
                                editor -> {
                                    user.presses("End", input.name());
                                    soon(
                                            () -> {
                                                if (fx(
                                                        () ->
                                                                Window.getWindows().stream()
                                                                        .anyMatch(
                                                                                it ->
                                                                                        it.getScene()
                                                                                                        .lookup(
                                                                                                                ".code-flyout")
                                                                                                != null))) {
                                                    user.presses("Tab");
                                                }
                                                assertThat(fx(editor::text)).contains("parseInt");
                                            });
                                }));
    }

    private void inEditor(String selector, String text, Consumer<CodeEditor> proof) {
        CodeEditor editor = (CodeEditor) user.find(selector);
        String before = fx(editor::text);
        user.does(
                () -> {
                    editor.replaceText(text);
                    editor.focusEditor();
                    editor.putCaretOnLine(1);
                });
        proof.accept(editor);
        user.does(() -> editor.replaceText(before));
    }

    private static String task(String kind, String code) {
        return """

        [.task]
        ====
        Make 3.

        [.hint]
        Add.

        [source.checks,java]
        ----
        @Test void isThree() { assertEquals(3, sum()); }
        ----
        ====

        [source#%s,java,task="%1$s"]
        ----
        %s
        ----
        """
                .formatted(kind, code);
    }

    /** The action shows the task whose kind it is given. */
    public void addTaskKeys(Consumer<String> show) {
        add(
                Shortcut.NEXT_BLANK,
                input -> {
                    show.accept("blanks");
                    CodeEditor editor = (CodeEditor) user.find("#cell-blanks .code-editor");
                    user.does(editor::focusEditor);
                    user.presses("Shortcut+Home");
                    makes(
                            input.name() + " then 7 then " + input.name() + " then 8",
                            () -> fx(editor::text).contains("7 + 8;"));
                });
        add(
                Shortcut.ORDER_LINE,
                input -> {
                    show.accept("order");
                    movesLine(input, "#cell-order");
                });
    }

    /** The order is read as a screen reader hears it, which does not wait for a layout. */
    public void movesLine(ShortcutInput input, String within) {
        String rows = within + " .shuffled-line";
        user.focuses(rows);
        user.presses(input.name().endsWith("Up") ? "Down" : "Up");
        changes(
                input.name(),
                () ->
                        user.all(rows).stream()
                                .map(row -> fx(row::getAccessibleText))
                                .collect(Collectors.toSet()));
    }

    /** Gives every input of every row that the table has for this window, in the table's order. */
    public void proveAll() {
        List<Shortcut> rows = new ArrayList<>(Shortcut.in(place));
        assertThat(rows).as("the rows, each of which needs a proof").isSubsetOf(proofs.keySet());
        List<String> faults = new ArrayList<>();
        for (Shortcut row : rows) {
            for (ShortcutInput input : row.inputs()) {
                try {
                    proofs.get(row).accept(input);
                } catch (AssertionError | RuntimeException e) {
                    faults.add(row + " by " + input.name() + ": " + e);
                    // One fault may leave the window in no state for the rest.
                    assertThat(faults).hasSizeLessThan(MOST_FAULTS);
                }
            }
        }
        assertThat(faults).isEmpty();
    }
}
