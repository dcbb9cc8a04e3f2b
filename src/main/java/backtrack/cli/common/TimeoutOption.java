package backtrack.cli.common;

import backtrack.kernel.protocol.CellJob;

import picocli.CommandLine.Option;

import java.time.Duration;

/** The {@code --timeout} option. */
public final class TimeoutOption {
    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Stop a cell or a test after this many seconds. Default: 10.")
    private double seconds = (double) CellJob.TIME_LIMIT.toSeconds();

    public Duration duration() {
        if (!(seconds > 0)) {
            throw new BadInputException("--timeout needs a number of seconds above 0.");
        }
        return Duration.ofMillis((long) Math.ceil(Math.min(seconds, 1e9) * 1000));
    }
}
