package backtrack.drill;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What Linux says that a process or a folder holds. */
final class ResourceUsage {
    private ResourceUsage() {}

    static long residentMegabytes(ProcessHandle process) {
        return status(process, "VmRSS:") / 1024;
    }

    static long threads(ProcessHandle process) {
        return status(process, "Threads:");
    }

    static long openFiles() throws IOException {
        try (Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
            return open.count();
        }
    }

    /** Every file and folder inside. One that goes while they are listed starts the list again. */
    static List<Path> contents(Path folder) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try (Stream<Path> all = Files.walk(folder)) {
                return all.skip(1).sorted().toList();
            } catch (UncheckedIOException e) {
                if (attempt == 5) {
                    throw e.getCause();
                }
            }
        }
    }

    /** A process that has ended holds nothing. */
    private static long status(ProcessHandle process, String field) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/" + process.pid(), "status"))) {
            return lines.filter(line -> line.startsWith(field))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException | UncheckedIOException _) {
            return 0;
        }
    }
}
