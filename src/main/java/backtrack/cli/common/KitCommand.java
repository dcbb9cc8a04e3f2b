package backtrack.cli.common;

import backtrack.terminal.TerminalStreams;

import picocli.CommandLine;

import java.util.concurrent.Callable;

/**
 * What every command has: its streams, the common options, {@code --help} and {@code --version}.
 */
public abstract class KitCommand implements Callable<Integer> {
    protected final CommonOptions common = new CommonOptions();

    @SuppressWarnings("NullAway.Init") // A command is called only through its command line.
    protected TerminalStreams streams;

    /** The shared options are added here, since the help would list inherited ones first. */
    public final CommandLine commandLine(TerminalStreams streams) {
        this.streams = streams;
        CommandLine line = new CommandLine(this).addMixin("common", common);
        line.getCommandSpec().mixinStandardHelpOptions(true).version("backtrack " + version());
        return line;
    }

    /** The one that the build wrote into the jar. */
    private static String version() {
        String version = KitCommand.class.getPackage().getImplementationVersion();
        return version == null ? "(not packaged)" : version;
    }
}
