package backtrack.doctor;

import backtrack.kernel.client.Isolation;
import backtrack.kernel.client.WorkerClient;
import backtrack.kernel.client.WorkerCommandLine;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.platform.OperatingSystem;
import backtrack.platform.ScratchFolder;
import backtrack.platform.SystemLibraries;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The checks that {@code doctor} makes. Each tries the real thing. */
public final class ComputerChecks {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final boolean LINUX = OperatingSystem.CURRENT == OperatingSystem.LINUX;

    private ComputerChecks() {}

    /**
     * Makes each check in turn, and tells its name and its result.
     *
     * @param window opens a window, or says what kept it from that
     */
    public static void runAll(
            Workspace workspace,
            Supplier<Optional<String>> window,
            BiConsumer<String, ComputerCheckResult> told) {
        told.accept("Java", java());
        told.accept("Display", display(window));
        told.accept("GTK", gtk());
        told.accept("Fonts", fonts());
        told.accept("Sandbox", sandbox());
        told.accept("Workspace", workspace(workspace));
    }

    /** The sentence that ends a report. */
    public static String summary(int failures) {
        return switch (failures) {
            case 0 -> "This computer can run the kit.";
            case 1 -> "1 thing needs fixing.";
            default -> failures + " things need fixing.";
        };
    }

    private static ComputerCheckResult java() {
        String java = "Java " + Runtime.version() + " in " + System.getProperty("java.home");
        return trouble("List.of(6, 7).size() == 2")
                .map(
                        why ->
                                ComputerCheckResult.failed(
                                        java + " cannot run a cell. " + why,
                                        "See that "
                                                + System.getProperty("java.io.tmpdir")
                                                + " can be written to and is not full, and that no"
                                                + " security program stops Java from starting."
                                                + " Failing that, unpack the kit or install the"
                                                + " JDK again."))
                .orElse(ComputerCheckResult.ok(java + " runs cells."));
    }

    private static ComputerCheckResult display(Supplier<Optional<String>> trial) {
        if (!WorkerCommandLine.hasDisplay()) {
            return ComputerCheckResult.warning(
                    "There is no display, so lessons play in the terminal.",
                    "For windows, start backtrack on a desktop with X11 or XWayland, or use ssh"
                            + " -X.");
        }
        if (!SystemLibraries.GTK.missing().isEmpty() || !SystemLibraries.TEXT.missing().isEmpty()) {
            return ComputerCheckResult.warning(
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
                .map(why -> ComputerCheckResult.failed(why + ".", fix))
                .orElse(ComputerCheckResult.ok("Windows can be opened."));
    }

    private static ComputerCheckResult gtk() {
        return missing(SystemLibraries.GTK, "No window can be opened")
                .orElse(
                        ComputerCheckResult.ok(
                                LINUX ? "GTK 3 is installed." : "Only Linux needs it."));
    }

    private static ComputerCheckResult fonts() {
        return missing(SystemLibraries.TEXT, "No window, picture or JavaFX cell can draw text")
                .orElseGet(ComputerChecks::text);
    }

    /** In a worker, which has only the system's fonts, as a learner's own window does. */
    private static ComputerCheckResult text() {
        String fix =
                LINUX
                        ? "Run: " + SystemLibraries.TEXT.installation()
                        : "Restore the system's fonts.";
        return trouble("new javafx.scene.text.Text(\"Queen\").getLayoutBounds().getWidth() > 0")
                .map(why -> ComputerCheckResult.failed("A cell cannot draw text. " + why, fix))
                .orElse(ComputerCheckResult.ok("Text can be drawn."));
    }

    private static ComputerCheckResult sandbox() {
        return Isolation.SANDBOXED
                .obstacle()
                .map(
                        it ->
                                ComputerCheckResult.warning(
                                        "Only grade needs it, and " + it.why() + ".",
                                        it.fix() + "\nOr accept the risk with grade --no-sandbox."))
                .orElse(ComputerCheckResult.ok("Grading runs in bubblewrap."));
    }

    private static ComputerCheckResult workspace(Workspace workspace) {
        Path folder = workspace.folder();
        try {
            workspace.trySaving();
            return ComputerCheckResult.ok("Work can be saved in " + folder);
        } catch (IOException e) {
            return ComputerCheckResult.failed(
                    "Work cannot be saved in " + folder + ": " + e.getMessage() + ".",
                    "Make that folder writable, or name another with --workspace DIR or"
                            + " BACKTRACK_WORKSPACE.");
        }
    }

    private static Optional<ComputerCheckResult> missing(
            SystemLibraries libraries, String consequence) {
        List<String> files = libraries.missing();
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        ComputerCheckResult.failed(
                                consequence + " without " + String.join(" and ", files) + ".",
                                "Run: " + libraries.installation()));
    }

    /** Why a worker does not find this expression true, if it does not. */
    private static Optional<String> trouble(String expression) {
        try (ScratchFolder scratch = new ScratchFolder();
                WorkerClient worker = new WorkerClient(scratch, false, _ -> {}, _ -> {})) {
            String recording = scratch.newRecording().toString();
            CellJob job =
                    CellJob.alone(
                            "trial", "the trial", expression, recording, ProgramLaunchOptions.CELL);
            CellOutcome outcome = worker.run(job, Optional.of(TIME_LIMIT));
            return "true".equals(outcome.value())
                    ? Optional.empty()
                    : Optional.of(
                            outcome.problems().stream()
                                    .map(CellProblem::message)
                                    .collect(Collectors.joining(" ")));
        } catch (UncheckedIOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
