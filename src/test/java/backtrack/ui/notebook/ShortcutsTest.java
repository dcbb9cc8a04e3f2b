package backtrack.ui.notebook;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.soon;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.RobotUser;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.ShortcutProofs;
import backtrack.ui.visualiser.VisualiserProofs;

import javafx.scene.control.ButtonBase;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Gives each input in the table of shortcuts to the notebook, an exercise and a program's window.
 */
@ExtendWith(ApplicationExtension.class)
@Tag(Tiers.RELEASE)
class ShortcutsTest {
    private static final String NOTEBOOK =
            """
            = Keys
            :notebook:

            [source#search,java]
            ----
            %ssolve(0)
            ----

            Some words.

            [source#last,java]
            ----
            IO.println(6 * 7);
            ----
            """
                    .formatted(VisualiserProofs.QUEENS);
    private static final String LAST = "#cell-last .code-editor";

    @TempDir private Path folder;
    private NotebookWindowUser learner;
    private RobotUser user;
    private ShortcutProofs proofs;

    private void open(Path lesson, Place place) throws Exception {
        learner = new NotebookWindowUser(lesson, folder.resolve("work"));
        user = new RobotUser(learner.find(".middle").getScene().getWindow());
        proofs = new ShortcutProofs(user, place);
    }

    @AfterEach
    void close() {
        learner.close();
    }

    @Test
    void everyShortcutOfTheNotebookWorks() throws Exception {
        Path file = Files.writeString(folder.resolve("keys.adoc"), NOTEBOOK);
        open(file, Place.NOTEBOOK);
        proofs.before(
                () -> {
                    if (!user.shows("#cell-last")) {
                        learner.drops(file);
                    }
                    user.does(((CodeEditor) user.find(LAST))::focusEditor);
                });
        proofs.addWindowKeys();
        proofs.addEditorKeys(LAST, "Integer.parseI");
        addCellKeys();
        addFileKeys();
        addOwnNotebookKeys();
        proofs.before(() -> {});
        Path tasks =
                Files.writeString(folder.resolve("tasks.adoc"), "= Tasks\n" + ShortcutProofs.TASKS);
        proofs.addTaskKeys(
                kind -> {
                    if (!user.shows("#cell-" + kind)) {
                        learner.drops(tasks);
                    }
                    user.find("#cell-" + kind);
                });
        new VisualiserProofs(
                user,
                proofs,
                "#cell-search .code-editor",
                () -> {
                    if (!user.shows(".visualiser .caption")
                            || !user.reads("#cell-search .bar").contains("placements")) {
                        learner.runs("#cell-search");
                        user.sees("#cell-search .bar", "placements");
                    }
                    user.does(((CodeEditor) user.find("#cell-search .code-editor"))::focusEditor);
                    user.focuses(".scrub");
                });
        proofs.proveAll();
    }

    private void write(String source) {
        CodeEditor editor = (CodeEditor) user.find(LAST);
        user.does(() -> editor.replaceText(source));
    }

    private Supplier<Boolean> says(String selector, String words) {
        return () -> user.shows(selector) && user.reads(selector).contains(words);
    }

    private void addCellKeys() {
        proofs.makes(Shortcut.RUN_CELL, says("#cell-last", "42"));
        proofs.makes(Shortcut.RUN_ALL, says("#cell-search .bar", "placements"));
        proofs.add(
                Shortcut.STOP,
                input -> {
                    write("IO.readln()");
                    user.presses("Shift+Enter");
                    user.find("#cell-last .input");
                    proofs.makes(input.name(), () -> user.shows("#cell-last .stopped"));
                    write("IO.println(6 * 7);");
                });
        proofs.makes(Shortcut.PREVIOUS_CELL, () -> user.hasKeyboardIn("#cell-search"));
        proofs.add(
                Shortcut.NEXT_CELL,
                input -> {
                    learner.goesTo("#cell-search");
                    proofs.makes(input.name(), () -> user.hasKeyboardIn("#cell-last"));
                });
        proofs.makes(Shortcut.ADD_CELL, () -> user.all(".cell-card").size() == 3);
        proofs.add(
                Shortcut.PRESENT,
                input -> {
                    proofs.makes(input.name(), () -> RobotUser.window("Presenting").isPresent());
                    RobotUser.at("Presenting").presses("Esc");
                });
        proofs.makes(Shortcut.NEXT_PANE, () -> !user.hasKeyboardIn(".middle"));
        proofs.add(
                Shortcut.SEARCH,
                input -> {
                    proofs.makes(input.name(), () -> user.shows(".finder"));
                    user.presses("Esc");
                });
        proofs.add(
                Shortcut.PASTE_INTO_CODE,
                input -> {
                    write("");
                    user.does(
                            () ->
                                    Clipboard.getSystemClipboard()
                                            .setContent(
                                                    Map.of(
                                                            DataFormat.PLAIN_TEXT,
                                                            "sudoku-4_a3f2a3c12")));
                    proofs.makes(
                            input.name(),
                            () -> learner.code("#cell-last").contains("{0, 3, 0, 0}"));
                    write("IO.println(6 * 7);");
                });
        proofs.add(
                Shortcut.COPY_OUTPUT,
                input -> {
                    user.presses("Shift+Enter");
                    user.sees("#cell-last .printed", "42");
                    user.focuses("#cell-last .printed .reachable");
                    proofs.makes(
                            input.name(),
                            () ->
                                    String.valueOf(
                                                    fx(
                                                            () ->
                                                                    Clipboard.getSystemClipboard()
                                                                            .getString()))
                                            .strip()
                                            .equals("42"));
                });
    }

    private void addFileKeys() {
        proofs.makes(Shortcut.NEW_NOTEBOOK, () -> !user.shows("#cell-last"));
        // With no desktop there is no file dialog to see.
        proofs.add(Shortcut.OPEN, input -> assertThat(user.isObeyed(input.name())).isTrue());
        proofs.add(Shortcut.SAVE_AS, input -> assertThat(user.isObeyed(input.name())).isTrue());
        proofs.add(Shortcut.SAVE, input -> assertThat(user.isObeyed(input.name())).isTrue());
    }

    private void addOwnNotebookKeys() {
        Supplier<Integer> texts = () -> user.all(".text-cell").size();
        proofs.add(
                Shortcut.ADD_TEXT,
                input -> {
                    proofs.makes(input.name(), () -> user.hasKeyboardIn(".writing"));
                    user.presses("H", "Shift+Enter");
                });
        proofs.add(
                Shortcut.EDIT_TEXT,
                input -> {
                    user.focuses(".text-cell");
                    proofs.makes(input.name(), () -> user.hasKeyboardIn(".writing"));
                    user.presses("Esc");
                });
        proofs.add(
                Shortcut.DELETE_TEXT,
                input -> {
                    user.focuses(".text-cell");
                    proofs.changes(input.name(), texts);
                    proofs.changes("Shortcut+Z", texts);
                });
        Supplier<Boolean> moved =
                () ->
                        user.reads(".page").indexOf("6 * 7")
                                < user.reads(".page").indexOf("Some words");
        proofs.makes(Shortcut.MOVE_UP, moved);
        proofs.makes(Shortcut.MOVE_DOWN, () -> !moved.get());
        proofs.makes(Shortcut.UNDO_EDIT, moved);
        proofs.add(
                Shortcut.REDO_EDIT,
                input -> {
                    proofs.makes(input.name(), () -> !moved.get());
                    proofs.makes("Shortcut+Z", moved);
                });
    }

    @Test
    void everyShortcutOfAProgramsWindowWorks() throws Exception {
        open(Files.writeString(folder.resolve("keys.adoc"), "= Keys\n"), Place.PROGRAM);
        String main = "void main() { solve(0); IO.println(UUID.randomUUID()); }\n";
        learner.drops(
                Files.writeString(folder.resolve("Queens.java"), VisualiserProofs.QUEENS + main));
        user = RobotUser.at("Queens.java");
        proofs = new ShortcutProofs(user, Place.PROGRAM);
        Runnable show = () -> user.focuses(".scrub");
        proofs.before(show);
        proofs.addWindowKeys();
        proofs.add(
                Shortcut.RUN_AGAIN,
                input -> {
                    Supplier<String> printed =
                            () -> {
                                user.presses("End");
                                return user.reads(".run-output");
                            };
                    soon(() -> assertThat(printed.get()).contains("-"));
                    String first = printed.get();
                    proofs.makes(
                            input.name(),
                            () -> printed.get().contains("-") && !printed.get().equals(first));
                });
        new VisualiserProofs(user, proofs, ".source .code-editor", show);
        proofs.proveAll();
    }

    @Test
    void everyShortcutOfAnExerciseWorks() throws Exception {
        open(Files.writeString(folder.resolve("keys.adoc"), "= Keys\n"), Place.EXERCISE);
        String answer = Files.readString(Path.of("solutions/backtracking/ClassicQueens.java"));
        String source = ".exercises .source .code-editor";
        Runnable enter =
                () -> {
                    if (!user.shows(source)) {
                        user.does(
                                ((ButtonBase) user.find(".entry.action", "Exercises"::equals))
                                        ::fire);
                        user.does(((ButtonBase) user.find(".exercises #classic-queens"))::fire);
                        user.sees(".check-state", "Saved");
                    }
                    user.does(((CodeEditor) user.find(source))::focusEditor);
                };
        proofs.before(enter);
        proofs.addWindowKeys();
        proofs.addEditorKeys(source, "class A { int a = Integer.parseI");
        proofs.add(
                Shortcut.CHECK,
                input -> {
                    user.presses("Shortcut+End", "Enter");
                    proofs.makes(
                            input.name(),
                            () ->
                                    user.shows(".verdict-view")
                                            && !user.shows(".verdict-view.stale"));
                });
        proofs.add(
                Shortcut.TRY,
                input -> {
                    tab("Try it");
                    user.sees(".input-origin", "the test that failed");
                    user.focuses(".exercises .run-trial");
                    proofs.makes(input.name(), () -> user.shows(".exercises .step-through"));
                });
        proofs.add(
                Shortcut.MOVE_LINE,
                input -> {
                    tab("Hints");
                    // The first hint comes unasked, from another thread.
                    user.find(".hints .hint");
                    while (!user.shows(".shuffled-line")) {
                        user.focuses(".another-hint");
                        proofs.changes("Space", () -> user.all(".hints .hint").size());
                    }
                    proofs.movesLine(input, ".hints");
                });
        proofs.add(
                Shortcut.OTHER_SIDE,
                input -> {
                    proofs.makes(input.name(), () -> !user.hasKeyboardIn(source));
                    proofs.makes(input.name(), () -> user.hasKeyboardIn(source));
                });
        proofs.makes(Shortcut.BACK_TO_LESSON, () -> !user.shows(source));
        new VisualiserProofs(
                user,
                proofs,
                source,
                () -> {
                    if (!user.shows(".exercises .visualiser")) {
                        enter.run();
                        learner.pastesOver(".exercises .source", answer);
                        user.presses("F5");
                        user.sees(".verdict-view .outcome", "Passed");
                        tab("Watch");
                    }
                    user.focuses(".scrub");
                });
        proofs.proveAll();
    }

    private void tab(String name) {
        user.clicks(user.find(".exercises .toggle-button", name::equals));
    }
}
