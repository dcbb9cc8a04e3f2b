package backtrack.terminal;

import backtrack.platform.OperatingSystem;

import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

import java.io.IOException;

/**
 * Single keys, without Enter where the terminal allows. It never waits for one, so nothing is left
 * reading when a search is played.
 */
public final class SingleKeyReader implements AutoCloseable {
    public static final int NONE = -1;

    private final TerminalStreams streams;
    private final Thread onExit = new Thread(this::release);
    private @Nullable Terminal terminal;
    private @Nullable Attributes cooked;

    public SingleKeyReader(TerminalStreams streams) {
        this.streams = streams;
        Runtime.getRuntime().addShutdownHook(onExit);
        grab();
    }

    static Terminal openTerminal() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .provider("ffm")
                .dumb(false)
                .graphemeCluster(false)
                .build();
    }

    public int poll() {
        try {
            return streams.in().available() > 0 ? streams.in().read() : NONE;
        } catch (IOException _) {
            return NONE;
        }
    }

    /** How many lines the terminal has, or 0 if that is not known. */
    public synchronized int rows() {
        return terminal == null ? 0 : terminal.getSize().getRows();
    }

    /** Lets something else have the terminal for a while. */
    public void lend(Runnable borrower) {
        release();
        try {
            borrower.run();
        } finally {
            grab();
        }
    }

    private synchronized void grab() {
        // The Windows console tells of waiting input only once it has a whole line.
        if (!streams.interactive() || OperatingSystem.CURRENT == OperatingSystem.WINDOWS) {
            return;
        }
        try {
            terminal = openTerminal();
            cooked = terminal.getAttributes();
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ICANON, false);
            raw.setLocalFlag(Attributes.LocalFlag.ECHO, false);
            raw.setControlChar(Attributes.ControlChar.VMIN, 1);
            terminal.setAttributes(raw);
        } catch (IOException | IllegalStateException _) {
            // Each key then needs Enter after it.
        }
    }

    private synchronized void release() {
        try (Terminal open = terminal) {
            if (open != null && cooked != null) {
                open.setAttributes(cooked);
            }
        } catch (IOException | IllegalStateException _) {
            // The terminal has gone.
        } finally {
            terminal = null;
        }
    }

    @Override
    public void close() {
        release();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}
