package backtrack.ui.notebook;

import backtrack.classroom.export.ExportException;
import backtrack.classroom.export.LessonExporter;
import backtrack.classroom.export.PaperSize;
import backtrack.classroom.export.SiteFolder;
import backtrack.kernel.protocol.CellJob;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.StandaloneText;
import backtrack.notebook.NotebookCopy;
import backtrack.notebook.OwnNotebook;
import backtrack.platform.FileFailures;
import backtrack.platform.OutputException;
import backtrack.platform.OverwriteGuard;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.NotebookFile;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.control.Button;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** What the File menu does: make a notebook, save one under a name, copy a lesson, and export. */
final class FileCommands {
    /** Work that can take seconds. It gives what to do in the window afterwards. */
    private interface SlowWork {
        Runnable run() throws IOException, LessonException;
    }

    private final LessonPane pane;
    private final Workspace workspace;
    private final BiFunction<String, Path, Optional<Path>> dialog;

    /** The dialog is given a title and a suggestion, and gives the file that was chosen. */
    FileCommands(
            LessonPane pane, Workspace workspace, BiFunction<String, Path, Optional<Path>> dialog) {
        this.pane = pane;
        this.workspace = workspace;
        this.dialog = dialog;
    }

    List<Path> recent() {
        return workspace.recentFiles();
    }

    /** It has a file from the start, so that nothing typed in it can be lost. */
    void create() {
        create(NotebookFile.untitled(workspace));
    }

    private void create(Path file) {
        try {
            OwnNotebook.create(file);
            pane.searchPane.close();
            pane.show(Lesson.unread(file));
            pane.ownPage().ifPresent(NotebookPage::start);
        } catch (IOException e) {
            pane.banner.warn("Cannot create " + file + ": " + FileFailures.cause(e) + ".");
        }
    }

    void offerToCreate(Path file) {
        Button yes = CommonControls.button("Create it", () -> create(file), "accent", "create");
        pane.banner.tell("There is no " + file + " yet. Create it as a new notebook?", yes);
        yes.setOnKeyPressed(KeyboardShortcuts.onEnterOrSpace(yes::fire));
        yes.requestFocus();
    }

    private Optional<OwnNotebook> own() {
        return pane.switcher
                .open()
                .filter(OpenNotebook.class::isInstance)
                .map(open -> ((OpenNotebook) open).own());
    }

    /** Whether it is a lesson that is open, and so stays as it is. */
    boolean savesCopy() {
        return own().isEmpty()
                && pane.switcher.open().filter(open -> open.lesson().isFromJupyter()).isEmpty();
    }

    /** Everything is saved as it is typed, so this has only to give a notebook its name. */
    void save() {
        if (own().filter(own -> own.file().isUntitled()).isPresent()) {
            saveAs();
        } else {
            workspace.unsaved().ifPresentOrElse(pane.banner::warn, this::sayWhereSaved);
        }
    }

    private void sayWhereSaved() {
        if (own().isEmpty()) {
            pane.banner.tell(
                    "Your edits are saved in your workspace as you type. A copy has them all in one"
                            + " file.",
                    CommonControls.button("Save a copy…", this::saveAs));
        }
    }

    /** Makes a notebook of the open file, in that same file if it is AsciiDoc. */
    void makeOwn() {
        Lesson lesson = pane.switcher.open().orElseThrow().lesson();
        if (lesson.file().toString().toLowerCase(Locale.ROOT).endsWith(".adoc")) {
            saveAs(lesson.file());
        } else {
            saveAs();
        }
    }

    void saveAs() {
        ask(savesCopy() ? "Save a copy" : "Save as", ".adoc").ifPresent(this::saveAs);
    }

    void saveAs(Path target) {
        OpenDocument open = pane.switcher.open().orElseThrow();
        Path plain = target.toAbsolutePath().normalize();
        if (Course.bundled().files().stream().anyMatch(it -> it.normalize().equals(plain))) {
            pane.banner.warn(
                    target.getFileName() + " is one of the kit's lessons. Choose another name.");
        } else if (open instanceof OpenNotebook notebook) {
            try {
                notebook.own().saveAs(target);
                pane.banner.dismiss();
            } catch (IOException e) {
                pane.banner.warn(cannotSave(target, e));
            }
        } else {
            copy(open, target);
        }
    }

    private void copy(OpenDocument open, Path target) {
        Lesson lesson = open.lesson();
        LessonEdits edits = open.edits();
        NotebookFile file = workspace.notebook(target);
        // Whatever was typed meanwhile would not be in the copy.
        pane.switcher.setDisable(true);
        inBackground(
                "Saving " + target.getFileName() + "…",
                target,
                () -> {
                    if (Files.exists(target) && Files.isSameFile(target, lesson.file())) {
                        file.saveNow(NotebookCopy.inPlace(lesson, edits, file.load()));
                    } else {
                        file.saveAs(target, NotebookCopy.of(lesson, edits));
                    }
                    return () -> {
                        if (OwnNotebook.isOne(file.path())) {
                            pane.show(Lesson.unread(file.path()));
                            pane.banner.tell(
                                    file.path().getFileName()
                                            + " is now your notebook, and your edits are in it.");
                        }
                    };
                });
    }

    void export(boolean pdf) {
        ask(pdf ? "Export as a PDF" : "Export as a web page, in a new folder", pdf ? ".pdf" : "")
                .ifPresent(target -> export(target, pdf));
    }

    /** As it is on the page, with the learner's edits. */
    void export(Path target, boolean pdf) {
        OpenDocument open = pane.switcher.open().orElseThrow();
        Lesson lesson = open.lesson();
        LessonEdits edits = open.edits();
        Optional<String> text = own().map(own -> own.source().text());
        inBackground(
                "Running every cell, to make " + target.getFileName() + "…",
                target,
                () -> {
                    List<String> notices = new ArrayList<>();
                    OverwriteGuard claims =
                            new OverwriteGuard(notices::add)
                                    .reading(lesson.file())
                                    .reading(lesson.parts());
                    LessonExporter.Order order =
                            new LessonExporter.Order(
                                    pdf
                                            ? Optional.empty()
                                            : Optional.of(new SiteFolder(target, claims)),
                                    pdf
                                            ? Optional.of(claims.claim(target, LessonExporter.PDF))
                                            : Optional.empty(),
                                    PaperSize.A4,
                                    false,
                                    false);
                    Lesson edited =
                            LessonReader.readAs(
                                    lesson.file(),
                                    text.isPresent()
                                            ? text.get()
                                            : NotebookCopy.inPlace(
                                                    lesson, edits, StandaloneText.of(lesson)));
                    int failures =
                            new LessonExporter(order, _ -> {})
                                    .write(List.of(edited), CellJob.TIME_LIMIT);
                    notices.addFirst(
                            "Wrote " + (pdf ? target : target.resolve("index.html")) + ".");
                    if (failures > 0) {
                        notices.add(
                                "It shows the errors of "
                                        + CommonControls.count(failures, "cell")
                                        + " that failed.");
                    }
                    return () -> pane.banner.tell(String.join(" ", notices));
                });
    }

    /** The dialog has not asked about a file that is there only once the ending is added. */
    private Optional<Path> ask(String title, String ending) {
        Optional<Path> chosen =
                pane.switcher
                        .open()
                        .flatMap(open -> dialog.apply(title, suggestion(open.lesson(), ending)));
        if (chosen.isEmpty() || chosen.get().toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
            return chosen;
        }
        Path ended = Path.of(chosen.get() + ending);
        if (Files.exists(ended)) {
            pane.banner.warn(
                    ended.getFileName()
                            + " exists already, so nothing was saved. To replace it, choose it by"
                            + " its whole name.");
            return Optional.empty();
        }
        return Optional.of(ended);
    }

    /** Beside the file, unless that is the kit's or has no name yet. */
    private Path suggestion(Lesson lesson, String ending) {
        boolean untitled = own().filter(own -> own.file().isUntitled()).isPresent();
        String name =
                untitled
                        ? Workspace.slug(lesson.title())
                        : savesCopy() ? "my-" + lesson.id() : Lesson.unread(lesson.file()).title();
        return untitled || savesCopy()
                ? Path.of(System.getProperty("user.home", ""), name + ending)
                : lesson.file().resolveSibling(name + ending);
    }

    private void inBackground(String meanwhile, Path target, SlowWork work) {
        pane.banner.tell(meanwhile);
        Thread.ofPlatform()
                .name("file command")
                .daemon()
                .start(() -> finish(outcome(work, target)));
    }

    private void finish(Runnable outcome) {
        Platform.runLater(
                () -> {
                    pane.switcher.setDisable(false);
                    if (pane.getScene().getWindow().isShowing()) {
                        outcome.run();
                    }
                });
    }

    private Runnable outcome(SlowWork work, Path target) {
        try {
            return work.run();
        } catch (IOException e) {
            return () -> pane.banner.warn(cannotSave(target, e));
        } catch (LessonException | OutputException | ExportException | UncheckedIOException e) {
            return () -> pane.banner.warn(String.valueOf(e.getMessage()));
        }
    }

    private static String cannotSave(Path target, IOException failure) {
        return "Cannot save " + target + ": " + FileFailures.cause(failure) + ".";
    }
}
