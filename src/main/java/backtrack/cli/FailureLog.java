package backtrack.cli;

import backtrack.platform.CacheFolder;
import backtrack.platform.FileFailures;
import backtrack.platform.KitFolder;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** The file that holds the details of the latest failure, for whoever looks after the computer. */
final class FailureLog {
    private FailureLog() {}

    /** Tells of a fault that the kit has no words for, and gives the exit status. */
    static int report(Throwable fault, TerminalStreams streams) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        streams.warn("backtrack met a fault that it did not expect: " + fault);
        streams.warn(write(trace.toString()));
        return ExitStatus.NO;
    }

    /** Gives the sentence that says where the details are. */
    static String write(String details) {
        Path log = file();
        try {
            Files.createDirectories(CacheFolder.path());
            Files.writeString(
                    log,
                    "%s%nJava %s on %s %s, %s%nThe kit is in %s%n%n%s"
                            .formatted(
                                    Instant.now(),
                                    Runtime.version(),
                                    System.getProperty("os.name"),
                                    System.getProperty("os.version"),
                                    System.getProperty("os.arch"),
                                    KitFolder.path().toAbsolutePath(),
                                    details));
            return "The details are in " + log;
        } catch (IOException e) {
            return "The details could not be written to %s: %s.%n%s"
                    .formatted(log, FileFailures.cause(e), details);
        }
    }

    static Path file() {
        return CacheFolder.path().resolve("failure.log");
    }
}
