package backtrack.notebook;

import backtrack.kernel.protocol.WorkerReply;
import backtrack.platform.ScratchFolder;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The queue of cells to run, which it works through on a thread of its own. With nothing to run, it
 * gets the spare worker ready.
 */
final class CellRunner implements AutoCloseable {
    private record Order(NotebookCell cell, boolean model, CompletableFuture<CellRun> done) {}

    private final Notebook.Options options;
    private final Notebook.Listener listener;
    private final WorkerPair workers;
    private final CellJobs jobs;
    private final CellExecutor executor;
    private final SparePreparer spare;
    private final Deque<Order> orders = new ArrayDeque<>();
    private @Nullable Order current;
    private @Nullable NotebookCell focus;
    private boolean unprepared;
    private boolean preparing;
    private boolean closed;

    CellRunner(
            CellList cellList,
            ScratchFolder scratch,
            Notebook.Options options,
            Notebook.Listener listener,
            Runnable save) {
        this.options = options;
        this.listener = listener;
        WorkerOutputRouter router = new WorkerOutputRouter(cellList, listener);
        workers =
                new WorkerPair(
                        () ->
                                new WorkerState(
                                        scratch,
                                        options.interactive(),
                                        router::heard,
                                        listener::changed));
        jobs = new CellJobs(cellList, scratch, options, listener, this::spareDelaysAnOrder);
        executor = new CellExecutor(cellList, workers, jobs, options, listener, save);
        spare = new SparePreparer(cellList, workers, jobs, listener);
        Thread.ofPlatform().name("notebook").daemon().start(this::work);
    }

    void judgeWith(@Nullable TaskJudge judge) {
        executor.judge = judge;
    }

    synchronized CompletableFuture<CellRun> order(NotebookCell cell, boolean model) {
        for (Order waiting : orders) {
            if (waiting.cell() == cell && waiting.model() == model) {
                return waiting.done();
            }
        }
        Order order = new Order(cell, model, new CompletableFuture<>());
        if (closed) {
            order.done().cancel(false);
        } else {
            orders.add(order);
        }
        notifyAll();
        return order.done();
    }

    /** Gets a worker started, if no cell has asked for one yet. */
    synchronized void warmUp() {
        prepare(focus);
    }

    /** Gets a worker ready for a cell, or for null only started and warm. */
    synchronized void prepare(@Nullable NotebookCell cell) {
        focus = cell;
        unprepared = options.interactive();
        notifyAll();
    }

    synchronized boolean isPrepared() {
        return !unprepared && !preparing && !isBusy();
    }

    synchronized boolean isWaiting(NotebookCell cell) {
        return orders.stream().anyMatch(order -> order.cell() == cell);
    }

    synchronized boolean isBusy() {
        return current != null || !orders.isEmpty();
    }

    boolean hasWindows() {
        return workers.hasWindows();
    }

    Optional<WorkerReply.Windows> windowSpan() {
        return workers.windowSpan();
    }

    void stop() {
        List<Order> dropped;
        synchronized (this) {
            if (!isBusy()) {
                workers.dismiss();
            }
            dropped = takeOrders();
            if (current != null) {
                jobs.stop();
            }
        }
        dropped.forEach(order -> order.done().cancel(false));
    }

    private synchronized List<Order> takeOrders() {
        List<Order> all = List.copyOf(orders);
        orders.clear();
        return all;
    }

    /** Stops or cancels one cell, and leaves the others in the queue. */
    void withdraw(NotebookCell cell) {
        List<Order> dropped;
        synchronized (this) {
            dropped = orders.stream().filter(order -> order.cell() == cell).toList();
            orders.removeAll(dropped);
            if (current != null && current.cell() == cell) {
                jobs.stop();
            } else {
                jobs.abandon(cell);
            }
        }
        dropped.forEach(order -> order.done().cancel(false));
    }

    void type(NotebookCell cell, String line) {
        jobs.type(cell, line);
    }

    private void work() {
        while (true) {
            Order order;
            synchronized (this) {
                while (!closed && orders.isEmpty() && !unprepared) {
                    try {
                        wait();
                    } catch (InterruptedException _) {
                        return;
                    }
                }
                if (closed) {
                    return;
                }
                order = orders.poll();
                current = order;
            }
            try {
                if (order == null) {
                    prepareFurther();
                } else {
                    carryOut(order);
                }
            } catch (RuntimeException e) {
                // A fault of the kit's own must not leave every later cell waiting.
                if (order != null) {
                    order.done().completeExceptionally(e);
                }
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
            }
        }
    }

    private void carryOut(Order order) {
        CellRun run;
        try {
            run = executor.run(order.cell(), order.model());
            if (run.blockedAt().isPresent()) {
                takeOrders().forEach(next -> next.done().cancel(false));
            }
            executor.awaitVerdict(order.cell(), run);
        } finally {
            synchronized (this) {
                current = null;
                jobs.resume();
                spare.tryAgain();
                prepare(order.cell());
            }
        }
        listener.changed();
        order.done().complete(run);
    }

    /** One cell at a time, so that an order never waits for more than that. */
    private void prepareFurther() {
        NotebookCell cell;
        synchronized (this) {
            cell = focus;
            // Cleared first, so that a request that comes meanwhile is not lost.
            unprepared = false;
            preparing = true;
        }
        boolean more = false;
        try {
            more = spare.stepTowards(cell);
        } finally {
            synchronized (this) {
                unprepared |= more;
                preparing = false;
            }
        }
    }

    private synchronized boolean spareDelaysAnOrder() {
        return preparing && !orders.isEmpty();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            jobs.close();
            notifyAll();
        }
        stop();
        workers.close();
    }
}
