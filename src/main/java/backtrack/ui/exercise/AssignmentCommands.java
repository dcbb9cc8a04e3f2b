package backtrack.ui.exercise;

import backtrack.classroom.coursework.CourseworkException;
import backtrack.classroom.coursework.WorkZipReader;
import backtrack.classroom.coursework.WorkZipWriter;
import backtrack.exercise.Assignment;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.KnownAssignedFolders;
import backtrack.exercise.LearnerExercises;
import backtrack.exercise.LearnersWork;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.DesktopServices;
import backtrack.workspace.WorkFile;
import backtrack.workspace.Workspace;

import javafx.scene.Node;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a learner does with an assignment in the window: open its file, see it, and hand it in.
 * Opening a file only copies and merges. None of its code runs until the learner asks for that.
 */
public final class AssignmentCommands {
    /**
     * What it asks of the window.
     *
     * @param workChanged told that work on lessons may have come from another computer
     * @param announce told the title of the current assignment
     */
    public record Intents(
            Consumer<Path> openLesson, Runnable workChanged, Consumer<String> announce) {}

    private final ExercisesPane pane;
    private final ExerciseBackgroundWork background;
    private final Workspace workspace;
    private final Intents intents;

    /** Where a file was last opened or saved, which is where the learner will look for the next. */
    private volatile Path folder = Path.of(System.getProperty("user.home", ""));

    /** The one that was last on show, or else the workspace's current one. */
    private Optional<Assignment> current = Optional.empty();

    public AssignmentCommands(ExercisesPane pane, Workspace workspace, Intents intents) {
        this.pane = pane;
        this.workspace = workspace;
        this.intents = intents;
        background = pane.background();
    }

    /** Offers the workspace's current assignment, if it has one. */
    public void announce() {
        background.ask(
                work -> work.assignments().stream().findFirst(),
                first -> current.or(() -> first).ifPresent(this::makeCurrent));
    }

    private void makeCurrent(Assignment assignment) {
        current = Optional.of(assignment);
        intents.announce().accept(AssignmentPage.title(assignment));
        pane.offerAssignment(this::showCurrent);
    }

    public void showCurrent() {
        current.ifPresent(this::show);
    }

    private void show(Assignment wanted) {
        Node waiting = waitWith("");
        ask(
                waiting,
                work -> {
                    var _ = saveTyping();
                    return overview(work, wanted, List.of());
                });
    }

    /** Brings in what a teacher posted, or what Hand in made on another computer. */
    public void open(Path file) {
        open(file, false);
    }

    private void open(Path file, boolean knownAsMine) {
        Node waiting = waitWith("Opening " + file.getFileName() + "…");
        pane.banner().dismiss();
        ask(waiting, work -> unpack(work, file, knownAsMine));
    }

    private Runnable unpack(LearnerExercises before, Path file, boolean knownAsMine) {
        List<List<WorkFile>> parts = WorkZipReader.read(file);
        saveTyping()
                .ifPresent(why -> refuse(why + " So " + file.getFileName() + " was not opened."));
        LearnersWork all = new LearnersWork(workspace.folder(), before.catalogue());
        List<WorkFile> whole = parts.stream().flatMap(List::stream).toList();
        List<Assignment> others = all.namedOtherwise(whole);
        if (!others.isEmpty() && !knownAsMine) {
            return () -> askWhose(file, others.getFirst().learner());
        }
        others.forEach(all::sign);
        List<String> notices = new ArrayList<>();
        try {
            for (List<WorkFile> part : parts) {
                var _ = all.unpack(part, String.valueOf(file.getFileName()), notices::add);
            }
        } finally {
            takeIn(before, notices);
        }
        useFolderOf(file);
        LearnerExercises after = background.renew();
        Optional<Assignment> brought = Assignment.among(parts.getLast()).stream().findFirst();
        if (brought.isPresent()) {
            return overview(after, brought.get(), notices);
        }
        notices.addFirst("The work in " + file.getFileName() + " is here now.");
        return () -> {
            pane.openList();
            pane.banner().tell(String.join("\n", notices));
        };
    }

    /** Has the window read the workspace again, even if only part of a file could be brought in. */
    private void takeIn(LearnerExercises before, List<String> notices) {
        new KnownAssignedFolders(workspace.folder())
                .update(workspace.folder(), false, before.catalogue(), notices::add);
        background.ask(_ -> background.renew(), _ -> intents.workChanged().run());
    }

    private void askWhose(Path file, String name) {
        pane.showColumn(
                CommonControls.vbox(
                        "list-column",
                        CommonControls.paragraph("Is this your work?", "exercise-title"),
                        CommonControls.paragraph(
                                ("%s was made by %s, and the work that is here does not have that"
                                     + " name. Opening it joins the two, and the newer answers are"
                                     + " used.")
                                        .formatted(file.getFileName(), name),
                                "lead"),
                        CommonControls.hbox(
                                "row",
                                CommonControls.button(
                                        "Yes, it is mine",
                                        () -> open(file, true),
                                        "accent",
                                        "mine"),
                                CommonControls.button(
                                        "No, leave my work as it is", pane::leave, "not-mine"))),
                ".not-mine");
    }

    private Runnable overview(LearnerExercises work, Assignment wanted, List<String> notices) {
        Assignment assignment = asSaved(work, wanted);
        AssignmentPage.Overview overview = AssignmentPage.Overview.of(work, assignment, notices);
        return () -> {
            makeCurrent(assignment);
            pane.showColumn(
                    new AssignmentPage(
                            overview,
                            workspace,
                            new AssignmentPage.Intents(
                                    pane::open,
                                    intents.openLesson(),
                                    () -> handIn(assignment, List.of()),
                                    this::show)),
                    ".next-step");
        };
    }

    /** With its teacher's latest terms, and the name that it was last signed with. */
    private static Assignment asSaved(LearnerExercises work, Assignment wanted) {
        return work.assignments().stream().filter(wanted::isSameAs).findFirst().orElse(wanted);
    }

    private void handIn(Assignment wanted, List<String> notices) {
        ask(
                waitWith(""),
                work -> {
                    saveTyping()
                            .ifPresent(why -> refuse(why + " So there is nothing to hand in yet."));
                    Assignment assignment = asSaved(work, wanted);
                    HandInContents contents =
                            HandInContents.of(work, assignment, all(work, assignment).files());
                    return () ->
                            pane.showColumn(
                                    new HandInPage(
                                            contents,
                                            notices,
                                            background,
                                            new HandInPage.Intents(this::pickTarget, this::save)),
                                    ".next-step");
                });
    }

    private LearnersWork all(LearnerExercises work, Assignment assignment) {
        return new LearnersWork(workspace.folder(), work.catalogue()).on(assignment);
    }

    private Optional<Path> pickTarget(Assignment signed) {
        return DesktopServices.pickTarget(
                        pane.getScene().getWindow(),
                        "Save the file to hand in",
                        folder.resolve(WorkZipWriter.usualName(Optional.of(signed))))
                .map(WorkZipWriter::withEnding);
    }

    private void save(HandInPage page, Assignment signed, Path target) {
        background.ask(
                work -> outcome(it -> pack(it, page, signed, target), work, page::refuse),
                Runnable::run);
    }

    private Runnable pack(LearnerExercises work, HandInPage page, Assignment signed, Path target) {
        List<String> notices = new ArrayList<>();
        OutputFile output = new OverwriteGuard(notices::add).claim(target, WorkZipWriter.KIND);
        all(work, signed).sign(signed);
        LearnersWork all = all(background.renew(), signed);
        useFolderOf(target);
        if (!WorkZipWriter.catchUp(all, target, notices::add).isEmpty()) {
            // What the page says will be sent is no longer true.
            takeIn(work, notices);
            notices.add("Nothing was saved yet. Look at the checks again, and then save.");
            return () -> handIn(signed, notices);
        }
        var _ = WorkZipWriter.pack(all, output, notices::add);
        return () -> page.showSaved(target, notices);
    }

    private void useFolderOf(Path file) {
        Path its = file.toAbsolutePath().resolveSibling("");
        folder = Files.isWritable(its) ? its : folder;
    }

    /** Gives why some of it is not on the disk, if it is not. */
    private Optional<String> saveTyping() {
        return background.save().or(workspace::unsaved);
    }

    private static void refuse(String why) {
        throw new UncheckedIOException(why, new IOException(why));
    }

    private Node waitWith(String words) {
        Node waiting = CommonControls.vbox("list-column", CommonControls.paragraph(words, "muted"));
        pane.showColumn(waiting, ".muted");
        return waiting;
    }

    /** Does work on the files' thread. What it gives is shown unless the learner has moved on. */
    private void ask(Node waiting, Function<LearnerExercises, Runnable> slow) {
        background.ask(
                work -> outcome(slow, work, this::showFailure),
                then -> {
                    if (pane.shows(waiting)) {
                        then.run();
                    } else {
                        announce();
                    }
                });
    }

    private void showFailure(String why) {
        pane.showColumn(
                CommonControls.vbox(
                        "list-column",
                        CommonControls.paragraph("That did not work", "exercise-title"),
                        CommonControls.paragraph(why, "trouble")),
                ".trouble");
    }

    private static Runnable outcome(
            Function<LearnerExercises, Runnable> slow,
            LearnerExercises work,
            Consumer<String> failure) {
        try {
            return slow.apply(work);
        } catch (CourseworkException
                | ExerciseException
                | OutputException
                | UncheckedIOException
                | InvalidPathException e) {
            return () -> failure.accept(String.valueOf(e.getMessage()));
        }
    }
}
