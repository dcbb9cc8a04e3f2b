package backtrack.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Times things, and prints figures. */
public final class Stopwatch {
    private Stopwatch() {}

    public static double millisSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e6;
    }

    public static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    public static void report(String what, double value, String unit) {
        System.out.printf(Locale.ROOT, "%-66s %,10.2f %s%n", what, value, unit);
    }

    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** What a command printed, and how long it took. */
    record Timed(String output, double millis) {}

    static Timed run(String input, String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process =
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (var in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(List.of(command) + " failed: " + output);
        }
        return new Timed(output, millisSince(start));
    }
}
