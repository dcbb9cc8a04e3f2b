package backtrack.cli;

import backtrack.kernel.Job;

import picocli.CommandLine.Option;

import java.time.Duration;

/** The {@code --timeout} option. */
final class TimeLimit {
    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Stop a cell or a test after this many seconds. Default: 10.")
    private double seconds = (double) Job.TIME_LIMIT.toSeconds();

    Duration duration() {
        if (!(seconds > 0)) {
            throw new BadInput("--timeout needs a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(Math.min(seconds, 1e9) * 1000));
    }
}
