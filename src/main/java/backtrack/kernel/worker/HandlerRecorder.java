package backtrack.kernel.worker;

import backtrack.kernel.fx.CellWindow;
import backtrack.kernel.fx.EventNames;
import backtrack.kernel.fx.EventPathBuilder;
import backtrack.kernel.fx.EventPathTracker;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.EventPath;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.platform.ScratchFolder;
import backtrack.trace.Recorder;
import backtrack.trace.TracedProgram;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The learner's code as JavaFX calls it: which runs are recorded, and which events led to them. An
 * event is reported once its handlers' recording is whole. Everything here is on the JavaFX thread.
 */
final class HandlerRecorder {
    private static final int MOST_HANDLERS = 8;
    private static final int MOST_COPIED = 20 << 20;
    private static final long NANOS_WARY = 60_000_000_000L;

    /**
     * What the session knows.
     *
     * @param names gives a cell's name from its id
     * @param speaker the cell whose handler is the caller
     */
    record Cells(UnaryOperator<String> names, Supplier<String> speaker, CellClassLoader loader) {}

    private final TracedProgram tracer;
    private final Path scratch;
    private final Consumer<WorkerReply> replies;
    private final Cells cells;
    private final EventPathTracker watch =
            new EventPathTracker(this::list, this::threw, this::report);
    private final Map<Integer, RateLimiter> timers = new HashMap<>();
    private final RateLimiter clicks = new RateLimiter(50, 20);
    private final List<EventPath> waiting = new ArrayList<>();
    private RateLimiter lines = new RateLimiter(0, 0);
    private int passedOver;

    /** Each handler in an event's path owns a name of its own for the recording that it is in. */
    private final List<Path> links = new ArrayList<>();

    private String cell = "";
    private String handlerCell = "";
    private boolean running;
    private boolean replaying;
    private boolean disturbed;
    private long waryUntil = System.nanoTime();

    HandlerRecorder(
            TracedProgram tracer, Path scratch, Consumer<WorkerReply> replies, Cells cells) {
        this.tracer = tracer;
        this.scratch = scratch;
        this.replies = replies;
        this.cells = cells;
        tracer.onCall(this::called);
        cells.loader().onFire(watch::expect);
    }

    void cellStarts(CellJob job) {
        tracer.ignoreHandlers();
        cell = job.cell();
        running = true;
        replaying = job.isReplay();
        lines = new RateLimiter(EventPath.MOST_LISTED, 20);
    }

    void cellEnds(CellJob job) {
        String file = job.recording();
        if (file != null) {
            link(Path.of(file));
        }
        running = false;
        replaying = false;
        disturbed = false;
        report();
        lines = new RateLimiter(EventPath.MOST_LISTED, 20);
        tracer.recordHandlers(this::starts, this::ends);
    }

    /**
     * A recording costs a file and a checkpoint, which a timer cannot have sixty times a second.
     */
    private @Nullable Path starts(int routine) {
        if (!disturbed) {
            disturbed = true;
            replies.accept(new WorkerReply.Disturbed());
        }
        EventPathBuilder builder = watch.current().filter(it -> !it.isFrequent()).orElse(null);
        RateLimiter limiter =
                builder != null
                        ? clicks
                        : timers.computeIfAbsent(routine, _ -> new RateLimiter(5, 0.5));
        if (!limiter.take()) {
            waryUntil = System.nanoTime() + NANOS_WARY;
            if (builder != null && builder.at.handlers.isEmpty()) {
                note(builder, routine, "", 0);
            }
            return null;
        } else if (System.nanoTime() - waryUntil < 0 && isInsideAHandler()) {
            return null;
        }
        handlerCell = cells.speaker().get();
        return newFile();
    }

    /** What an unrecorded handler calls is no handler. A bridge has the name of what it calls. */
    private boolean isInsideAHandler() {
        List<String> methods = new ArrayList<>();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            // The innermost of the learner's frames has not reached its first line yet.
            if (methods.isEmpty()
                    ? cells.loader().holds(frame.getClassName())
                    : cells.loader().locate(frame) != null) {
                methods.add(frame.getMethodName());
            }
        }
        return methods.size() > 2 || methods.stream().distinct().count() > 1;
    }

    private Path newFile() {
        return scratch.resolve(UUID.randomUUID() + ".trace");
    }

    private void called(int routine, int depth, int step) {
        EventPathBuilder builder = watch.current().orElse(null);
        if (builder != null
                && depth <= builder.at.depth
                && builder.at.handlers.size() < MOST_HANDLERS) {
            builder.at.depth = depth;
            Path link = links.size() < EventPath.MOST_LISTED * MOST_HANDLERS ? newFile() : null;
            if (link != null) {
                links.add(link);
            }
            note(builder, routine, link == null ? "" : link.toString(), step);
        }
    }

    private void note(EventPathBuilder builder, int routine, String recording, int step) {
        String place =
                tracer.firstLine(routine)
                        .map(
                                it ->
                                        cells.names().apply(it.source().name())
                                                + ", line "
                                                + it.number())
                        .orElse("your code");
        builder.at.handlers.add(new EventPath.Handler(place, recording, step));
        builder.isHandled = true;
    }

    private void ends(Recorder recorder, Path file) {
        boolean changed = recorder.changedSomething();
        if (changed || !links.isEmpty()) {
            recorder.finish();
            link(file);
        } else {
            recorder.discard();
        }
        if (changed) {
            replies.accept(new CellUpdate.Handled(handlerCell, file.toString()));
        } else {
            ScratchFolder.delete(file);
        }
        report();
    }

    /**
     * Ends the recording of a handler that threw, unless the exception is going back to a caller.
     */
    private void threw(Throwable failure) {
        Recorder recorder = tracer.recorder();
        if (recorder != null && !running && !watch.current().orElseThrow().fromCode) {
            recorder.threw(failure);
        }
    }

    private void list(EventPathBuilder builder) {
        EventPath path = replaying ? null : builder.build(this::nameOf);
        if (path != null && waiting.size() < EventPath.MOST_LISTED && lines.take()) {
            waiting.add(path);
        } else if (path != null) {
            passedOver++;
            for (EventPath.Handler handler : path.handlers()) {
                if (!handler.recording().isEmpty() && !links.remove(Path.of(handler.recording()))) {
                    ScratchFolder.delete(Path.of(handler.recording()));
                }
            }
        }
    }

    private String nameOf(Object place) {
        return CellWindow.isFrame(place)
                ? "the window's margin"
                : EventNames.node(place, tracer.variableHolding(place));
    }

    private void report() {
        if (running || tracer.recorder() != null || watch.current().isPresent()) {
            return;
        }
        if (!waiting.isEmpty()) {
            replies.accept(new CellUpdate.Dispatched(cell, List.copyOf(waiting), passedOver));
            waiting.clear();
            passedOver = 0;
        }
    }

    private void link(Path file) {
        for (Path link : links) {
            try {
                try {
                    Files.createLink(link, file);
                } catch (IOException | UnsupportedOperationException _) {
                    if (Files.size(file) <= MOST_COPIED / links.size()) {
                        Files.copy(file, link);
                    }
                }
            } catch (IOException _) {
                // The event is listed all the same, with nothing to step through.
            }
        }
        links.clear();
    }
}
