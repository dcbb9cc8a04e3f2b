package backtrack.cli;

import backtrack.kernel.Isolation;
import backtrack.kernel.Job;
import backtrack.kernel.Launch;
import backtrack.kernel.OperatingSystem;
import backtrack.kernel.Outcome;
import backtrack.kernel.Problem;
import backtrack.kernel.Program;
import backtrack.kernel.Scratch;
import backtrack.kernel.SystemLibraries;
import backtrack.kernel.Worker;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The checks that {@code doctor} makes. Each tries the real thing. */
final class Checkup {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final boolean LINUX = OperatingSystem.CURRENT == OperatingSystem.LINUX;

    private Checkup() {}

    static Finding java() {
        String java = "Java " + Runtime.version() + " in " + System.getProperty("java.home");
        return trouble("List.of(6, 7).size() == 2")
                .map(
                        why ->
                                Finding.failed(
                                        java + " cannot run a cell. " + why,
                                        "See that "
                                                + System.getProperty("java.io.tmpdir")
                                                + " can be written to and is not full, and that no"
                                                + " security program stops Java from starting."
                                                + " Failing that, unpack the kit or install the"
                                                + " JDK again."))
                .orElse(Finding.ok(java + " runs cells."));
    }

    /** The trial opens a window, or says what kept it from that. */
    static Finding display(Supplier<Optional<String>> trial) {
        if (!Launch.hasDisplay()) {
            return Finding.warning(
                    "There is no display, so lessons play in the terminal.",
                    "For windows, start backtrack on a desktop with X11 or XWayland, or use ssh"
                            + " -X.");
        }
        if (!SystemLibraries.GTK.missing().isEmpty() || !SystemLibraries.TEXT.missing().isEmpty()) {
            return Finding.warning(
                    "It cannot be tried while a library is missing.",
                    "Install what is named below, and run this again.");
        }
        String fix =
                LINUX
                        ? "DISPLAY is '"
                                + System.getenv("DISPLAY")
                                + "'. Start backtrack from a terminal on your own desktop, without"
                                + " sudo, or connect again with ssh -X."
                        : "Start backtrack from a terminal on your own desktop.";
        return trial.get()
                .map(why -> Finding.failed(why + ".", fix))
                .orElse(Finding.ok("Windows can be opened."));
    }

    static Finding gtk() {
        return missing(SystemLibraries.GTK, "No window can be opened")
                .orElse(Finding.ok(LINUX ? "GTK 3 is installed." : "Only Linux needs it."));
    }

    static Finding fonts() {
        return missing(SystemLibraries.TEXT, "No window, picture or JavaFX cell can draw text")
                .orElseGet(Checkup::text);
    }

    /** In a worker, which has only the system's fonts, as a learner's own window does. */
    private static Finding text() {
        String fix =
                LINUX
                        ? "Run: " + SystemLibraries.TEXT.installation()
                        : "Restore the system's fonts.";
        return trouble("new javafx.scene.text.Text(\"Queen\").getLayoutBounds().getWidth() > 0")
                .map(why -> Finding.failed("A cell cannot draw text. " + why, fix))
                .orElse(Finding.ok("Text can be drawn."));
    }

    static Finding sandbox() {
        String bubblewrap =
                new SystemLibraries.Packages("bubblewrap", "bubblewrap", "bubblewrap")
                        .installation();
        String fix =
                LINUX
                        ? "Run: "
                                + bubblewrap
                                + ". If it is installed, have an administrator allow it user"
                                + " namespaces."
                        : "Grade on Linux, or accept the risk with grade --no-sandbox.";
        return Isolation.SANDBOXED
                .obstacle()
                .map(why -> Finding.warning("Only grade needs it, and " + why + ".", fix))
                .orElse(Finding.ok("Grading runs in bubblewrap."));
    }

    static Finding workspace(Workspace workspace) {
        Path folder = workspace.folder();
        try {
            workspace.trySaving();
            return Finding.ok("Work can be saved in " + folder);
        } catch (IOException e) {
            return Finding.failed(
                    "Work cannot be saved in " + folder + ": " + e.getMessage() + ".",
                    "Make that folder writable, or name another with --workspace DIR or"
                            + " BACKTRACK_WORKSPACE.");
        }
    }

    private static Optional<Finding> missing(SystemLibraries libraries, String consequence) {
        List<String> files = libraries.missing();
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Finding.failed(
                                consequence + " without " + String.join(" and ", files) + ".",
                                "Run: " + libraries.installation()));
    }

    /** Why a worker does not find this expression true, if it does not. */
    private static Optional<String> trouble(String expression) {
        try (Scratch scratch = new Scratch();
                Worker worker = new Worker(scratch, false, _ -> {}, _ -> {})) {
            String recording = scratch.newRecording().toString();
            Job job = Job.alone("trial", "the trial", expression, recording, Program.CELL);
            Outcome outcome = worker.run(job, Optional.of(TIME_LIMIT));
            return "true".equals(outcome.value())
                    ? Optional.empty()
                    : Optional.of(
                            outcome.problems().stream()
                                    .map(Problem::message)
                                    .collect(Collectors.joining(" ")));
        } catch (UncheckedIOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
