package backtrack.kernel;

import org.jspecify.annotations.Nullable;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** The worker JVM. It lives for as long as its standard input is open. */
final class WorkerMain {
    private static final long FLUSH_NANOS = 30_000_000;

    private final Path scratch;
    private final Wire wire;
    private final Console console = new Console(this::send, this::speaker);
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private volatile @Nullable Session session;
    private @Nullable Advisor advisor;
    private @Nullable Examiner examiner;

    private WorkerMain(String secret, Path scratch) {
        this.scratch = scratch;
        wire =
                new Wire(
                        secret,
                        new FileInputStream(FileDescriptor.in),
                        new FileOutputStream(FileDescriptor.out),
                        _ -> {});
    }

    /** Takes the wire's secret and the folder for recordings. */
    public static void main(String[] args) throws IOException {
        String secret = args[0].equals(WorkerSettings.SECRET_FOLLOWS) ? firstLine() : args[0];
        WorkerMain worker = new WorkerMain(secret, Path.of(args[1]));
        if (args[0].equals(WorkerSettings.TRAINING)) {
            worker.train();
        } else {
            worker.serve();
        }
    }

    /** Byte by byte, since what follows it is the wire's. */
    private static String firstLine() throws IOException {
        FileInputStream in = new FileInputStream(FileDescriptor.in);
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private void train() {
        Shell.stopIndexing();
        for (Program.Kind kind : List.of(Program.Kind.FILE, Program.Kind.CELL, Program.Kind.FILE)) {
            warmUp(Rehearsal.SOLVER, kind);
            reset();
        }
        send(advise(new Request.Advise(false, List.of(), "List.o", 6)));
        try {
            warmUp(Rehearsal.WINDOW, Program.Kind.CELL);
        } finally {
            // Where JavaFX cannot start, the rest is still worth keeping.
            System.exit(0);
        }
    }

    private void serve() {
        console.install();
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> {
                    console.flush();
                    session().uncaught(thread, thrown);
                });
        Runtime.getRuntime().addShutdownHook(new Thread(this::exiting));
        Thread.ofPlatform().name("main").start(this::work);
        Thread.ofPlatform().name("backtrack output").daemon().start(this::keepFlushing);
        Thread.currentThread().setName("backtrack wire");
        try {
            while (wire.receive() instanceof Request request) {
                if (request instanceof Request.Input(String line)) {
                    console.type(line);
                } else {
                    requests.add(request);
                }
            }
        } catch (IOException _) {
            // The same as the end of input.
        } finally {
            orphaned();
        }
    }

    /** A client that is alive ends its workers itself, so this one died and could not clean up. */
    private void orphaned() {
        try {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Scratch.delete(scratch);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void exiting() {
        console.flush();
        Session current = session;
        if (current != null) {
            current.exiting();
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }

    private void keepFlushing() {
        while (true) {
            LockSupport.parkNanos(FLUSH_NANOS);
            console.flush();
        }
    }

    private void work() {
        Shell.stopIndexing();
        while (true) {
            try {
                obey(requests.take());
            } catch (InterruptedException _) {
                // A cell interrupted its own thread, which means nothing here.
            }
        }
    }

    private void obey(Request request) {
        switch (request) {
            case Request.Run(Job job) -> run(job);
            case Request.Test order -> test(order);
            case Request.Advise question -> send(advise(question));
            case Request.Names names -> session().name(names.cells());
            case Request.Reset() -> reset();
            case Request.Rehearse() -> rehearse();
            case Request.Input _ -> throw new IllegalStateException("input is not queued");
        }
    }

    private void run(Job job) {
        console.begin(job);
        Outcome outcome;
        boolean recyclable = false;
        try {
            outcome = session().run(job);
            recyclable = session().isRecyclable();
        } catch (RuntimeException | Error e) {
            outcome =
                    Outcome.failed(
                            List.of(
                                    Problem.of(
                                            "Java could not prepare this cell: " + e,
                                            "Try it in smaller cells, to find the part that it"
                                                    + " cannot take.")));
        }
        console.end();
        send(new Reply.Finished(outcome, recyclable));
    }

    private void test(Request.Test order) {
        examiner = examiner == null ? new Examiner(this::send) : examiner;
        boolean answered = false;
        try {
            send(examiner.examine(order));
            answered = true;
        } finally {
            if (!answered) {
                // With the memory still full, an exit status is all that can be sent.
                Runtime.getRuntime().halt(WorkerSettings.MEMORY_FULL);
            }
        }
    }

    private Advice advise(Request.Advise question) {
        try {
            advisor = advisor == null ? new Advisor() : advisor;
            return advisor.advise(question);
        } catch (RuntimeException | Error _) {
            // javac's completion gives up on some half-typed code in this way.
            return new Advice(question.caret(), List.of());
        }
    }

    private void rehearse() {
        if (requests.isEmpty()) {
            warmUp(Rehearsal.SOLVER, Program.Kind.CELL);
            reset();
        }
    }

    private void reset() {
        Session old = session;
        if (old != null) {
            old.close();
        }
        console.install();
        Session fresh = new Session(scratch, this::send);
        session = fresh;
        if (requests.isEmpty() && (old == null || old.hasShell())) {
            fresh.shell();
        }
    }

    private Session session() {
        Session current = session;
        if (current == null) {
            current = new Session(scratch, this::send);
            session = current;
        }
        return current;
    }

    private String speaker() {
        Session current = session;
        return current == null ? "" : current.speaker();
    }

    private void send(Reply reply) {
        if (reply instanceof Event.Dispatched) {
            // What the handlers printed comes first.
            console.flush();
        }
        try {
            wire.send(reply);
        } catch (IOException _) {
            orphaned();
        }
    }

    /** Its cell has no id, so the client hears nothing of it. */
    private void warmUp(String source, Program.Kind kind) {
        Path file = scratch.resolve(ProcessHandle.current().pid() + ".trace");
        session()
                .run(
                        Job.alone(
                                "",
                                "",
                                source,
                                file.toString(),
                                new Program(kind, List.of(), null)));
        Scratch.delete(file);
    }
}
