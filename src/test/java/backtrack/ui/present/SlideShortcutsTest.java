package backtrack.ui.present;

import static backtrack.ui.theme.ShortcutProofs.makes;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.ui.notebook.NotebookWindowUser;
import backtrack.ui.theme.RobotUser;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.ShortcutProofs;
import backtrack.ui.visualiser.VisualiserProofs;

import javafx.scene.input.KeyCode;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationExtension;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Gives each input in the table of shortcuts to a presentation. */
@ExtendWith(ApplicationExtension.class)
@Tag(Tiers.RELEASE)
class SlideShortcutsTest {
    private static final String LESSON =
            """
            = Keys

            == Words

            The second slide.

            == A sum

            [source#sum,java]
            ----
            6 * 7
            ----

            == A search

            [source#search,java]
            ----
            %ssolve(0)
            ----

            == A question

            [source#asks,java]
            ----
            IO.readln()
            ----
            """
                            .formatted(VisualiserProofs.QUEENS)
                    + ShortcutProofs.TASKS;

    private RobotUser user;
    private ShortcutProofs proofs;

    @Test
    void everyShortcutOfAPresentationWorks(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("keys.adoc"), LESSON);
        try (NotebookWindowUser teacher = new NotebookWindowUser(file, folder.resolve("work"))) {
            teacher.presses(KeyCode.F5);
            user = LessonRehearsalTest.onAWideScreen();
            proofs = new ShortcutProofs(user, Place.PRESENTATION);
            proofs.before(() -> goTo(2));
            proofs.addWindowKeys();
            addSlideKeys();
            proofs.before(() -> goTo(3));
            proofs.addEditorKeys(".code-editor", "Integer.parseI");
            addCellKeys();
            proofs.addTaskKeys(kind -> goTo(kind.equals("blanks") ? 6 : 7));
            proofs.before(this::watch);
            addAnimationKeys();
            new VisualiserProofs(user, proofs, "#cell-search .code-editor", this::watch);
            proofs.proveAll();
        }
    }

    private void goTo(int slide) {
        user.clicks(".footer .count");
        user.focuses("#slide-" + slide);
        user.presses("Space");
    }

    private void watch() {
        if (!user.shows(".visualiser")) {
            goTo(4);
            user.presses(user.reads(".cue").contains("run the cell") ? "Page Down" : "A");
            user.find(".visualiser");
        }
        user.focuses(".projection");
    }

    private Supplier<Boolean> isAt(int slide) {
        return () -> user.reads(".footer .count").startsWith("Slide " + slide + " /");
    }

    private void gives(Shortcut shortcut, String button, Supplier<Boolean> effect) {
        proofs.add(
                shortcut,
                input -> makes(() -> user.gives(input, () -> user.clicks(button)), effect));
    }

    private void addSlideKeys() {
        proofs.makes(Shortcut.NEXT, isAt(3));
        proofs.makes(Shortcut.NEXT_BY_ARROW, isAt(3));
        proofs.makes(Shortcut.BACK, isAt(1));
        proofs.makes(Shortcut.BACK_BY_ARROW, isAt(1));
        proofs.makes(Shortcut.FIRST_SLIDE, isAt(1));
        proofs.makes(Shortcut.LAST_SLIDE, isAt(7));
        proofs.add(
                Shortcut.OVERVIEW,
                input -> {
                    user.gives(input, () -> user.clicks(".footer .count"));
                    proofs.makes("Down then Space", isAt(3));
                });
        proofs.add(
                Shortcut.BLANK,
                input -> {
                    proofs.makes(input.name(), () -> user.shows(".blank"));
                    proofs.makes("Page Down", () -> !user.shows(".blank"));
                });
        proofs.add(
                Shortcut.NOTES,
                input -> {
                    RobotUser notes = RobotUser.at("Notes");
                    proofs.makes(input.name(), () -> notes.shows(".coming"));
                    proofs.makes(input.name(), () -> !notes.shows(".coming"));
                });
        // With one screen there is nothing to swap.
        proofs.add(
                Shortcut.SWAP_SCREENS, input -> assertThat(user.isObeyed(input.name())).isTrue());
    }

    private void addCellKeys() {
        proofs.makes(Shortcut.EDIT_SLIDE, () -> user.hasKeyboardIn(".code-editor"));
        proofs.makes(Shortcut.RUN_SLIDE, () -> user.reads(".step").contains("42"));
        proofs.add(
                Shortcut.STOP_SLIDE,
                input -> {
                    goTo(5);
                    user.presses("Page Down");
                    user.find(".input");
                    proofs.makes(input.name(), () -> user.shows(".stopped"));
                });
        proofs.add(
                Shortcut.ADD_SLIDE,
                input -> {
                    proofs.makes(input.name(), () -> user.shows(".delete-cell"));
                    user.clicks(".delete-cell");
                });
        proofs.add(
                Shortcut.LEAVE,
                input -> {
                    user.presses("E", "1");
                    proofs.makes(input.name(), () -> !user.hasKeyboardIn(".code-editor"));
                    proofs.makes(input.name(), () -> user.shows(".leaving"));
                    user.presses("Esc", "E", "Backspace");
                });
    }

    private void addAnimationKeys() {
        gives(
                Shortcut.SKIP,
                ".footer .skip",
                () ->
                        user.reads(".step .bar").contains("placements")
                                && !user.shows(".visualiser"));
        gives(Shortcut.NEXT_SLIDE, ".next-slide", isAt(5));
        gives(Shortcut.PREVIOUS_SLIDE, ".previous-slide", isAt(3));
        proofs.add(
                Shortcut.FLIP,
                input -> {
                    proofs.makes(input.name(), () -> !user.shows(".visualiser"));
                    proofs.makes(input.name(), () -> user.shows(".visualiser"));
                });
        proofs.makes(Shortcut.NEXT_VIEW, () -> user.shows(".call-tree"));
        proofs.makes(Shortcut.ENTER_ANIMATION, () -> user.hasKeyboardIn(".visualiser"));
    }
}
