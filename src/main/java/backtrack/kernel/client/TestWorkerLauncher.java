package backtrack.kernel.client;

import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.JavaArguments;
import backtrack.platform.ScratchFolder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** Where the workers that run tests are started, and how a recording gets out of there. */
final class TestWorkerLauncher {
    private final ScratchFolder scratch;
    private final Isolation isolation;

    /** The one real file that a sandboxed worker can write. An answer cannot guess its name. */
    private final Path hatch;

    TestWorkerLauncher(ScratchFolder scratch, Isolation isolation) {
        this.scratch = scratch;
        this.isolation = isolation;
        hatch = scratch.folder().resolve(UUID.randomUUID().toString());
    }

    ProcessBuilder worker(String secret) {
        Path folder = scratch.folder();
        return switch (isolation) {
            case NONE ->
                    WorkerCommandLine.process(
                            WorkerCommandLine.testCommand(
                                    secret, JavaArguments.in(WorkerCommandLine.HERE)),
                            folder,
                            WorkerCommandLine.HERE);
            case OWN_FOLDER -> WorkerCommandLine.process(confined(folder), folder, folder);
            case SANDBOXED -> {
                emptyHatch();
                yield new ProcessBuilder(Sandbox.around(confined(Sandbox.HOME), List.of(hatch)));
            }
        };
    }

    private static List<String> confined(Path home) {
        JavaArguments paths = JavaArguments.in(home);
        List<String> command = WorkerCommandLine.testCommand(WorkerSettings.SECRET_FOLLOWS, paths);
        command.addAll(
                command.indexOf("-cp"),
                List.of(
                        "-Duser.home=" + paths.spell(home),
                        "-Djava.io.tmpdir=" + paths.spell(home),
                        "-XX:MaxMetaspaceSize=256m",
                        "-XX:+DisableAttachMechanism"));
        return command;
    }

    /** The name by which the worker is to write a recording. */
    String recordingFor(Path file) {
        return (isolation == Isolation.SANDBOXED ? Sandbox.inside(hatch) : file).toString();
    }

    /** Brings that recording to its file. */
    void collect(Path file) {
        if (isolation == Isolation.SANDBOXED) {
            try {
                Files.copy(hatch, file);
            } catch (IOException _) {
                // With no recording there is less advice, and the same verdict.
            }
            emptyHatch();
        }
    }

    private void emptyHatch() {
        try {
            Files.write(hatch, new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to " + scratch.folder() + ".", e);
        }
    }
}
