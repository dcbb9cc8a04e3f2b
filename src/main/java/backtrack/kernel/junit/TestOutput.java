package backtrack.kernel.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.trace.PrintedText;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.function.Supplier;

/** What an answer prints under test. The start is kept, and a flood stops the answer. */
final class TestOutput extends OutputStream {
    private static final int KEPT_BYTES = 2_000;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final Supplier<@Nullable Recorder> recording;
    private long count;

    /** The supplier gives the recording in progress, which keeps all that is printed. */
    TestOutput(Supplier<@Nullable Recorder> recording) {
        this.recording = recording;
    }

    /** Takes over the standard streams, for a new test. It has no input. */
    synchronized void install() {
        count = 0;
        kept.reset();
        PrintStream stream = new PrintStream(this, false, UTF_8);
        System.setOut(stream);
        System.setErr(stream);
        System.setIn(InputStream.nullInputStream());
    }

    /** Forgets the text, but not how much of it there was. */
    synchronized void clear() {
        kept.reset();
    }

    synchronized String text() {
        return kept.toString(UTF_8).replace("\r\n", "\n") + (kept.size() == KEPT_BYTES ? "…" : "");
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) {
        kept.write(bytes, from, Math.min(length, KEPT_BYTES - kept.size()));
        count += length;
        Recorder recorder = recording.get();
        if (recorder != null) {
            recorder.printed(PrintedText.Kind.OUT, bytes, from, length);
        }
        if (count > WorkerSettings.OUTPUT_BYTES) {
            throw RunawayGuard.stopNow(TestResult.Cause.OUTPUT);
        }
    }
}
