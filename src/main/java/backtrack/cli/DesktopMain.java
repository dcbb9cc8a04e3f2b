package backtrack.cli;

import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalStreams;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.Insets;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.stream.Stream;

import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/**
 * What a menu entry or a double-clicked assignment starts. There is no terminal, so a failure is
 * shown in a window. That is one of Swing's, since JavaFX may be what failed.
 */
public final class DesktopMain {
    private DesktopMain() {}

    /** Takes the file to open, if any. Of several, it opens the first. */
    public static void main(String[] args) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        String[] command =
                Stream.concat(Stream.of("--window", "--"), Stream.of(Main.typed(args)).limit(1))
                        .toArray(String[]::new);
        int status =
                Main.start(
                        new TerminalStreams(InputStream.nullInputStream(), out, out, false),
                        command);
        if (status != ExitStatus.DONE) {
            String message = said.toString().strip();
            show(
                    message.contains(FailureLog.file().toString())
                            ? message
                            : message + "\n\n" + FailureLog.write(message));
        }
        System.exit(status);
    }

    private static void show(String message) {
        System.err.println(message);
        System.setProperty("java.awt.headless", "false");
        try {
            EventQueue.invokeAndWait(
                    () -> {
                        JTextArea text = new JTextArea(message, 8, 56);
                        text.setEditable(false);
                        text.setLineWrap(true);
                        text.setWrapStyleWord(true);
                        text.setMargin(new Insets(8, 8, 8, 8));
                        JOptionPane.showMessageDialog(
                                null,
                                new JScrollPane(text),
                                "backtrack has stopped",
                                JOptionPane.ERROR_MESSAGE);
                    });
        } catch (InterruptedException | InvocationTargetException | AWTError | LinkageError _) {
            // With no screen at all, there is only the log.
        }
    }
}
