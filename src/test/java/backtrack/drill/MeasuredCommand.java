package backtrack.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a command did, with its time and memory capped.
 *
 * @param megabytes the most that it and its workers had resident at one time
 */
record MeasuredCommand(int status, String out, String err, long megabytes) {
    private static final Duration MOST_TIME = Duration.ofMinutes(5);
    private static final long MOST_MEGABYTES = 1536;

    /** The status of a command that was killed for passing a cap. */
    private static final int CAPPED = -1;

    static MeasuredCommand running(ProcessBuilder command)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("drill", ".out");
        Path err = Files.createTempFile("drill", ".err");
        try {
            Instant start = Instant.now();
            Process process =
                    command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
            process.getOutputStream().close();
            long peak = 0;
            boolean capped = false;
            while (!process.waitFor(200, MILLISECONDS)) {
                List<ProcessHandle> tree =
                        Stream.concat(Stream.of(process.toHandle()), process.descendants())
                                .toList();
                peak =
                        Math.max(
                                peak,
                                tree.stream().mapToLong(ResourceUsage::residentMegabytes).sum());
                if (peak > MOST_MEGABYTES || Instant.now().isAfter(start.plus(MOST_TIME))) {
                    capped = true;
                    tree.forEach(ProcessHandle::destroyForcibly);
                }
            }
            return new MeasuredCommand(
                    capped ? CAPPED : process.exitValue(),
                    new String(Files.readAllBytes(out), UTF_8),
                    // Java announces the options with which a drill moves its folders.
                    new String(Files.readAllBytes(err), UTF_8)
                            .replaceAll("(?m)^(NOTE: )?Picked up \\w+_OPTIONS: .*\n", ""),
                    peak);
        } finally {
            Files.delete(out);
            Files.delete(err);
        }
    }

    List<Map<String, Object>> json() throws IOException {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (String line : out.lines().toList()) {
            objects.add(JSON.std.mapFrom(line));
        }
        return objects;
    }

    /** Whether it ended with this status and said these words, with no stack trace. */
    boolean ended(int expected, String words) {
        return status == expected && (out + err).contains(words) && !err.contains("\tat ");
    }

    @Override
    public String toString() {
        String said = (err + out).strip();
        return (status == CAPPED ? "killed at a cap" : "status " + status)
                + ": "
                + said.substring(0, Math.min(said.length(), 600));
    }
}
