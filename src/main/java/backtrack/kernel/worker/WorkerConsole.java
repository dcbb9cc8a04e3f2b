package backtrack.kernel.worker;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.trace.PrintedText;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The worker's {@code System.out}, {@code System.err} and {@code System.in}. */
final class WorkerConsole {

    /** A picture counts as this much output, which keeps their number in bounds too. */
    private static final int PICTURE_BYTES = WorkerSettings.OUTPUT_BYTES / 200;

    private static final byte[] CUT =
            "\n… The output passed its limit of 1 MB here.\n".getBytes(StandardCharsets.UTF_8);

    private final Consumer<CellUpdate> events;
    private final Supplier<@Nullable Recorder> recording;
    private final Supplier<String> speaker;
    private final Map<String, Long> printed = new HashMap<>();
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final BlockingQueue<String> typed = new LinkedBlockingQueue<>();
    private final Input input = new Input();
    private volatile @Nullable CellJob job;
    private String pendingCell = "";
    private boolean pendingIsError;
    private boolean overflowed;

    /** The speaker names the cell to which output belongs when none is running. */
    WorkerConsole(
            Consumer<CellUpdate> events,
            Supplier<String> speaker,
            Supplier<@Nullable Recorder> recording) {
        this.recording = recording;
        this.events = events;
        this.speaker = speaker;
    }

    /** Closing it only flushes, or one cell would silence all that follow. */
    final class Stream extends PrintStream {
        Stream(boolean error) {
            super(new Sink(error), false, StandardCharsets.UTF_8);
        }

        WorkerConsole console() {
            return WorkerConsole.this;
        }

        @Override
        public void close() {
            flush();
        }
    }

    private final class Sink extends OutputStream {
        private final boolean error;

        Sink(boolean error) {
            this.error = error;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            print(cell(), error, bytes, from, length);
        }
    }

    private final class Input extends InputStream {
        private ByteBuffer line = ByteBuffer.allocate(0);
        private boolean ended;

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public synchronized int read(byte[] into, int from, int length) {
            if (length > 0 && !line.hasRemaining() && !ended) {
                line = StandardCharsets.UTF_8.encode(nextLine());
                ended = !line.hasRemaining();
                record(PrintedText.Kind.TYPED, line.array(), 0, line.remaining());
            }
            int count = Math.min(length, line.remaining());
            line.get(into, from, count);
            return length > 0 && count == 0 ? -1 : count;
        }

        synchronized void reopen(boolean fresh) {
            ended = false;
            line = fresh ? ByteBuffer.allocate(0) : line;
        }
    }

    /** Takes over the standard streams, whatever the cells did with them. */
    synchronized void install() {
        System.setOut(new Stream(false));
        System.setErr(new Stream(true));
        System.setIn(input);
        input.reopen(true);
        printed.clear();
    }

    void begin(CellJob started) {
        typed.clear();
        typed.addAll(started.input());
        input.reopen(false);
        synchronized (this) {
            printed.remove(started.cell());
        }
        job = started;
    }

    void end() {
        flush();
        job = null;
    }

    boolean isReplaying() {
        CellJob running = job;
        return running != null && running.isReplay();
    }

    String cell() {
        CellJob running = job;
        return running == null ? speaker.get() : running.cell();
    }

    void type(String line) {
        typed.add(line);
    }

    private String nextLine() {
        if (typed.isEmpty()) {
            flush();
            if (job == null) {
                // A handler that waited for the notebook's input field would freeze its window.
                return "";
            }
            events.accept(new CellUpdate.InputWanted(cell()));
            if (isReplaying()) {
                return "";
            }
        }
        try {
            return typed.take();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    synchronized void show(Function<String, CellUpdate> event) {
        flush();
        pendingCell = cell();
        overflowed =
                printed.merge(pendingCell, (long) PICTURE_BYTES, Long::sum)
                        > WorkerSettings.OUTPUT_BYTES;
        if (!overflowed) {
            events.accept(event.apply(pendingCell));
        }
    }

    private synchronized void print(
            String cell, boolean error, byte[] bytes, int from, int length) {
        if (!cell.equals(pendingCell) || (error != pendingIsError && !overflowed)) {
            flush();
            pendingCell = cell;
            pendingIsError = error;
        }
        long total = printed.merge(cell, (long) length, Long::sum);
        long room = WorkerSettings.OUTPUT_BYTES - (total - length);
        int kept = Math.clamp(room, 0, length);
        pending.write(bytes, from, kept);
        record(error ? PrintedText.Kind.ERROR : PrintedText.Kind.OUT, bytes, from, kept);
        overflowed = total > WorkerSettings.OUTPUT_BYTES;
        if (overflowed && room >= 0) {
            record(PrintedText.Kind.NOTE, CUT, 0, CUT.length);
        }
    }

    private void record(PrintedText.Kind kind, byte[] bytes, int from, int length) {
        Recorder recorder = recording.get();
        if (recorder != null && length > 0) {
            recorder.printed(kind, bytes, from, length);
        }
    }

    /** Sends what was printed, but for the start of a character whose end has not come yet. */
    synchronized void flush() {
        if (pending.size() > 0) {
            ByteBuffer bytes = ByteBuffer.wrap(pending.toByteArray());
            CharBuffer text = CharBuffer.allocate(bytes.remaining());
            StandardCharsets.UTF_8
                    .newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .decode(bytes, text, false);
            pending.reset();
            pending.write(bytes.array(), bytes.position(), bytes.remaining());
            if (text.position() > 0) {
                // So that println gives the same on Windows as it does in a lesson's prose.
                String lines = text.flip().toString().replace("\r\n", "\n");
                events.accept(new CellUpdate.Printed(pendingCell, lines, pendingIsError));
            }
        }
        if (overflowed) {
            overflowed = false;
            long total = printed.getOrDefault(pendingCell, 0L);
            events.accept(
                    new CellUpdate.Overflowed(pendingCell, total - WorkerSettings.OUTPUT_BYTES));
        }
    }
}
