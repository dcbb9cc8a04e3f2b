package backtrack.trace;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes a recording's file. The file is a run of blocks, each with a kind, an operand and a length
 * in bytes. A chapter is a checkpoint and the steps after it; it may come in several blocks,
 * because what is new is written every few milliseconds. So a reader can follow a running program,
 * and a killed one leaves all but its last moment.
 */
final class RecordingWriter {
    /** The operand is the number of steps before it. */
    static final int CHAPTER = 1;

    /** More words of the current chapter. */
    static final int MORE = 2;

    /** The operand is how many symbols follow, in Java's own serialisation. */
    static final int SYMBOLS = 3;

    /** The operand is 1 if the program ran on unrecorded. */
    static final int END = 4;

    /** Writes to the console, which are not steps: see {@link PrintedTextIndex#encode}. */
    static final int PRINTED = 5;

    static final int HEADER_BYTES = 12;
    private static final long MOST_BYTES = 2L << 30;
    private static final long FLUSH_NANOS = 15_000_000;

    /** The current chapter. Only the recorded program's threads add to it. */
    final IntList chapter = new IntList();

    private final Path file;
    private final SymbolTable symbols;

    /** How many words of the chapter are whole steps. */
    final AtomicInteger whole = new AtomicInteger();

    private final Thread flusher;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private ByteBuffer block = ByteBuffer.allocate(0);

    // Not a channel: a channel would close for good if the learner's code interrupted its thread.
    private @Nullable RandomAccessFile out;
    private long bytes;
    private int firstStep;
    private int written;
    private int symbolsWritten;
    private volatile boolean closed;

    RecordingWriter(Path file, SymbolTable symbols) {
        this.file = file;
        this.symbols = symbols;
        flusher =
                Thread.ofPlatform()
                        .name("backtrack recording writer")
                        .daemon()
                        .unstarted(this::keepFlushing);
        flusher.start();
    }

    private void keepFlushing() {
        while (!closed) {
            LockSupport.parkNanos(FLUSH_NANOS);
            flush();
        }
    }

    /** Marks the chapter so far as whole steps, fit to be written. */
    void commit() {
        whole.lazySet(chapter.size);
    }

    /** Whether the file takes no more: it was ended, the disk is full, or it is at its limit. */
    boolean isClosed() {
        return closed;
    }

    synchronized void startChapter(int stepsBefore) {
        flush();
        firstStep = stepsBefore;
        chapter.size = 0;
        written = 0;
        whole.set(0);
    }

    synchronized void end(boolean partial) {
        flush();
        write(END, partial ? 1 : 0, 0);
        close();
    }

    /** Stops writing, and leaves the file as it is. */
    synchronized void close() {
        closed = true;
        LockSupport.unpark(flusher);
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException _) {
            // A reader takes a file with no END block as cut short, which this one is.
        }
    }

    synchronized void print(byte[] encoded) {
        if (!closed) {
            printed.writeBytes(encoded);
        }
    }

    synchronized void flush() {
        int count = whole.get() - written;
        // Before the steps, so that a reader who has a step has all that was printed by then.
        if (printed.size() > 0) {
            body(printed.size()).put(printed.toByteArray());
            write(PRINTED, 0, printed.size());
            printed.reset();
        }
        if (closed || count == 0) {
            return;
        }
        flushSymbols();
        body(count * 4).asIntBuffer().put(chapter.words, written, count);
        write(written == 0 ? CHAPTER : MORE, firstStep, count * 4);
        written += count;
    }

    private void flushSymbols() {
        List<Symbol> fresh = symbols.from(symbolsWritten);
        if (fresh.isEmpty()) {
            return;
        }
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(encoded)) {
            for (Symbol symbol : fresh) {
                objects.writeObject(symbol);
            }
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        body(encoded.size()).put(encoded.toByteArray());
        write(SYMBOLS, fresh.size(), encoded.size());
        symbolsWritten += fresh.size();
    }

    private ByteBuffer body(int length) {
        if (block.capacity() < HEADER_BYTES + length) {
            block = ByteBuffer.allocate(HEADER_BYTES + length * 2).order(ByteOrder.LITTLE_ENDIAN);
        }
        return block.position(HEADER_BYTES);
    }

    private void write(int kind, int operand, int length) {
        if (closed) {
            return;
        }
        body(length).putInt(0, kind).putInt(4, operand).putInt(8, length);
        try {
            if (out == null) {
                out = new RandomAccessFile(file.toFile(), "rw");
            }
            out.write(block.array(), 0, HEADER_BYTES + length);
            bytes += HEADER_BYTES + length;
            if (bytes > MOST_BYTES) {
                close();
            }
        } catch (IOException _) {
            // A full disk ends the recording, not the program.
            close();
        }
    }
}
