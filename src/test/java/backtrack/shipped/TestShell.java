package backtrack.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * A shell in a folder.
 *
 * @param environment all of it
 */
record TestShell(Path folder, Map<String, String> environment) {
    private static final Duration TIMEOUT = Duration.ofMinutes(12);

    /** With the build's own environment, but no display. */
    static TestShell in(Path folder) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.remove("DISPLAY");
        return new TestShell(folder, environment);
    }

    TestShell with(String variable, Object value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value.toString());
        return new TestShell(folder, more);
    }

    /** What it printed, having ended well with nothing on its input. */
    String run(String line) throws Exception {
        return run(line, 0);
    }

    String run(String line, int status) throws Exception {
        try (Running command = start(line)) {
            command.process().getOutputStream().close();
            return command.endsWith(status);
        }
    }

    Running start(String line) throws IOException {
        Path out = Files.createTempFile("prompt", ".out");
        Path err = Files.createTempFile("prompt", ".err");
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", line);
        builder.directory(folder.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Running(line, builder.start(), out, err);
    }

    record Running(String line, Process process, Path out, Path err) implements AutoCloseable {
        String output() throws IOException {
            return new String(Files.readAllBytes(out), UTF_8);
        }

        /** Fails if the command ends first. */
        void until(Callable<Boolean> condition) throws Exception {
            Instant deadline = Instant.now().plus(TIMEOUT);
            while (!condition.call()) {
                assertThat(process.isAlive()).as(transcript()).isTrue();
                assertThat(Instant.now()).as(transcript()).isBefore(deadline);
                Thread.sleep(100);
            }
        }

        String endsWith(int status) throws IOException, InterruptedException {
            assertThat(process.waitFor(TIMEOUT)).as(transcript()).isTrue();
            assertThat(process.exitValue()).as(transcript()).isEqualTo(status);
            warnedOfNothing();
            return output();
        }

        void warnedOfNothing() throws IOException {
            assertThat(Files.readString(err))
                    .as(line)
                    .doesNotContain("WARNING", "warning:", "[warning]", "\tat ", "not found");
        }

        private String transcript() throws IOException {
            String said = output() + new String(Files.readAllBytes(err), UTF_8);
            return line + "\n" + said.substring(Math.max(0, said.length() - 4000));
        }

        @Override
        public void close() throws IOException {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
