package backtrack.notebook;

import backtrack.kernel.Event;
import backtrack.kernel.Scratch;
import backtrack.kernel.Worker;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A notebook's two workers. The one on duty ran the last cell, and is ready for the next. The spare
 * stands just above the cell being edited, ready for it to be run again.
 */
final class Bench implements AutoCloseable {
    /** A worker, and the steps that have made its state. */
    final class Seat {
        final Worker worker;
        final List<Step> applied = new ArrayList<>();

        /** A cell ran that is not among the steps, so the state is of no further use. */
        boolean spoiled;

        /** It has run a cell in view, so the learner may have set off its handlers. */
        boolean live;

        /** It is on duty and not replaying, so what it says belongs under the cells. */
        volatile boolean audible;

        volatile boolean hasWindows;
        volatile boolean starved;

        Seat() {
            worker =
                    new Worker(
                            scratch,
                            onScreen,
                            event -> events.accept(this, event),
                            open -> {
                                hasWindows = open;
                                windowsChanged.run();
                            });
        }

        boolean leadsTo(List<Step> plan) {
            // Timers that go off in a replay would go off in any other, so they spoil nothing.
            return !spoiled
                    && (live ? worker.isUndisturbed() : worker.isAlive())
                    && Step.begins(plan, applied);
        }

        boolean isAt(List<Step> plan) {
            return leadsTo(plan) && applied.size() == plan.size();
        }
    }

    private final Scratch scratch;
    private final boolean onScreen;
    private final BiConsumer<Seat, Event> events;
    private final Runnable windowsChanged;
    private @Nullable Seat duty;
    private @Nullable Seat spare;
    private boolean closed;

    Bench(
            Scratch scratch,
            boolean onScreen,
            BiConsumer<Seat, Event> events,
            Runnable windowsChanged) {
        this.scratch = scratch;
        this.onScreen = onScreen;
        this.events = events;
        this.windowsChanged = windowsChanged;
    }

    /** Puts on duty the worker that has least left to replay. */
    synchronized Seat take(List<Step> plan) {
        if (duty == null || !duty.leadsTo(plan) || progress(spare, plan) > duty.applied.size()) {
            Seat relieved = duty;
            duty = spare == null ? relieved : spare;
            spare = spare == null ? null : relieved;
            if (spare != null) {
                spare.audible = false;
                if (spare.hasWindows || !spare.worker.isUndisturbed()) {
                    spare.worker.close();
                }
            }
        }
        duty = leadingTo(duty, plan);
        return duty;
    }

    private static int progress(@Nullable Seat seat, List<Step> plan) {
        return seat != null && seat.leadsTo(plan) ? seat.applied.size() : -1;
    }

    /** The spare, on its way to a state. */
    synchronized Seat spare(List<Step> plan) {
        Seat before = spare;
        spare = leadingTo(before, plan);
        if (spare != before) {
            spare.worker.rehearse();
        }
        return spare;
    }

    /** Whether a cell that stands on these steps could start at once. */
    synchronized boolean isReady(List<Step> plan) {
        return (spare != null && spare.isAt(plan))
                || (duty != null && duty.isAt(plan) && !duty.hasWindows);
    }

    private Seat leadingTo(@Nullable Seat seat, List<Step> plan) {
        if (seat != null && seat.leadsTo(plan)) {
            return seat;
        } else if (seat != null && seat.worker.recycle()) {
            seat.applied.clear();
            seat.spoiled = false;
            seat.live = false;
            return seat;
        } else if (seat != null) {
            seat.audible = false;
            seat.worker.close();
        }
        Seat fresh = new Seat();
        if (closed) {
            fresh.worker.close();
        }
        return fresh;
    }

    synchronized boolean hasWindows() {
        return duty != null && duty.hasWindows;
    }

    /** Ends the worker on duty, with its windows. */
    synchronized void dismiss() {
        if (duty != null) {
            duty.worker.close();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        dismiss();
        if (spare != null) {
            spare.worker.close();
            spare.worker.awaitEnd();
        }
        // One that is still dying could write a recording after its folder was emptied.
        if (duty != null) {
            duty.worker.awaitEnd();
        }
    }
}
