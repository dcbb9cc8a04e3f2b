package backtrack.kernel.worker;

import backtrack.kernel.compile.CellCompiler;
import backtrack.kernel.compile.CodeCompleter;
import backtrack.kernel.fx.CellWindow;
import backtrack.kernel.junit.ExerciseTestRunner;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.CompletionReply;
import backtrack.kernel.protocol.MessageChannel;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.kernel.protocol.WarmUpPrograms;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.kernel.protocol.WorkerSettings;
import backtrack.platform.ScratchFolder;
import backtrack.platform.SystemLibraries;
import backtrack.trace.Recorder;

import org.jspecify.annotations.Nullable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** The worker JVM. It lives for as long as its standard input is open. */
final class WorkerMain {
    private static final long FLUSH_NANOS = 30_000_000;

    private final Path scratch;
    private final MessageChannel channel;
    private final WorkerConsole console =
            new WorkerConsole(this::send, this::speaker, this::recorder);
    private final BlockingQueue<WorkerRequest> requests = new LinkedBlockingQueue<>();
    private volatile @Nullable CellSession session;
    private @Nullable CodeCompleter completer;
    private @Nullable ExerciseTestRunner testRunner;

    private WorkerMain(String secret, Path scratch) {
        this.scratch = scratch;
        channel =
                new MessageChannel(
                        secret,
                        new FileInputStream(FileDescriptor.in),
                        new FileOutputStream(FileDescriptor.out),
                        _ -> {});
    }

    /** Takes the message channel's secret. */
    public static void main(String[] args) throws IOException {
        String secret = args[0].equals(WorkerSettings.SECRET_FOLLOWS) ? firstLine() : args[0];
        Path scratch =
                Path.of(Objects.requireNonNull(System.getenv(WorkerSettings.SCRATCH_VARIABLE)));
        WorkerMain worker = new WorkerMain(secret, scratch);
        if (args[0].equals(WorkerSettings.TRAINING)) {
            worker.train();
        } else {
            worker.serve();
        }
    }

    /** Byte by byte, since what follows it is the message channel's. */
    private static String firstLine() throws IOException {
        FileInputStream in = new FileInputStream(FileDescriptor.in);
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
            line.append((char) next);
        }
        return line.toString();
    }

    private void train() throws IOException {
        CellCompiler.stopIndexing();
        rehearseMessages();
        for (ProgramLaunchOptions.Kind kind :
                List.of(
                        ProgramLaunchOptions.Kind.FILE,
                        ProgramLaunchOptions.Kind.CELL,
                        ProgramLaunchOptions.Kind.FILE)) {
            warmUp(WarmUpPrograms.SOLVER, kind);
            reset();
        }
        send(advise(new WorkerRequest.Advise(false, List.of(), "List.o", 6)));
        try {
            warmUp(WarmUpPrograms.WINDOW, ProgramLaunchOptions.Kind.CELL);
        } finally {
            // Where JavaFX cannot start, the rest is still worth keeping.
            System.exit(0);
        }
    }

    /** Reading the first request is a sixth of a worker's start, unless the cache has seen one. */
    private static void rehearseMessages() throws IOException {
        var program = new ProgramLaunchOptions(ProgramLaunchOptions.Kind.FILE, List.of(""), null);
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        new MessageChannel("", InputStream.nullInputStream(), sent, _ -> {})
                .send(new WorkerRequest.Run(CellJob.alone("", "", "", "", program)));
        new MessageChannel("", new ByteArrayInputStream(sent.toByteArray()), sent, _ -> {})
                .receive();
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
        Thread.currentThread().setName("backtrack messages");
        try {
            while (channel.receive() instanceof WorkerRequest request) {
                if (request instanceof WorkerRequest.Input(String line)) {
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
            ScratchFolder.delete(scratch);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void exiting() {
        console.flush();
        CellSession current = session;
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
        CellCompiler.stopIndexing();
        while (true) {
            try {
                obey(requests.take());
            } catch (InterruptedException _) {
                // A cell interrupted its own thread, which means nothing here.
            }
        }
    }

    private void obey(WorkerRequest request) {
        switch (request) {
            case WorkerRequest.Run(CellJob job) -> run(job);
            case WorkerRequest.Test order -> test(order);
            case WorkerRequest.Advise question -> send(advise(question));
            case WorkerRequest.Names names -> session().name(names.cells());
            case WorkerRequest.Projector screen -> session().project(screen);
            case WorkerRequest.Reset() -> reset();
            case WorkerRequest.WarmUp(String likely) -> runWarmUpPrograms(likely);
            case WorkerRequest.Input _ -> throw new IllegalStateException("input is not queued");
        }
    }

    private void run(CellJob job) {
        console.begin(job);
        CellOutcome outcome;
        boolean recyclable = false;
        try {
            outcome = session().run(job);
            recyclable = session().isRecyclable();
        } catch (RuntimeException | Error e) {
            outcome =
                    CellOutcome.failed(
                            "Java could not prepare this code: " + e,
                            "Try it in smaller parts, to find the one that it cannot take.");
        }
        console.end();
        send(new WorkerReply.Finished(outcome, recyclable));
    }

    private void test(WorkerRequest.Test order) {
        testRunner = testRunner == null ? new ExerciseTestRunner(this::send) : testRunner;
        boolean answered = false;
        try {
            send(testRunner.examine(order));
            answered = true;
        } finally {
            if (!answered) {
                // With the memory still full, an exit status is all that can be sent.
                Runtime.getRuntime().halt(WorkerSettings.MEMORY_FULL);
            }
        }
    }

    private CompletionReply advise(WorkerRequest.Advise question) {
        try {
            completer = completer == null ? new CodeCompleter() : completer;
            return completer.advise(question);
        } catch (RuntimeException | Error _) {
            // javac's completion gives up on some half-typed code in this way.
            return new CompletionReply(question.caret(), List.of());
        }
    }

    private void runWarmUpPrograms(String likely) {
        if (requests.isEmpty()
                && likely.contains("javafx")
                && SystemLibraries.TEXT.obstacle().isEmpty()) {
            CellWindow.warmUp();
        }
        if (requests.isEmpty()) {
            warmUp(WarmUpPrograms.SOLVER, ProgramLaunchOptions.Kind.CELL);
            if (requests.isEmpty()) {
                session().compileOnly(likely);
            }
            reset();
        }
    }

    private void reset() {
        CellSession old = session;
        if (old != null) {
            old.close();
        }
        console.install();
        CellSession fresh = new CellSession(scratch, this::send);
        session = fresh;
        if (requests.isEmpty() && (old == null || old.hasShell())) {
            fresh.compiler();
        }
    }

    private CellSession session() {
        CellSession current = session;
        if (current == null) {
            current = new CellSession(scratch, this::send);
            session = current;
        }
        return current;
    }

    private String speaker() {
        CellSession current = session;
        return current == null ? "" : current.speaker();
    }

    private @Nullable Recorder recorder() {
        CellSession current = session;
        return current == null ? null : current.recorder();
    }

    private void send(WorkerReply reply) {
        if (reply instanceof CellUpdate.Dispatched || reply instanceof WorkerReply.Finished) {
            // What was printed comes first.
            console.flush();
        }
        try {
            channel.send(reply);
        } catch (IOException _) {
            orphaned();
        }
    }

    /** Its cell has no id, so the client hears nothing of it. */
    private void warmUp(String source, ProgramLaunchOptions.Kind kind) {
        Path file = scratch.resolve(ProcessHandle.current().pid() + ".trace");
        ProgramLaunchOptions program = new ProgramLaunchOptions(kind, List.of(), null);
        session().run(CellJob.alone("", "", source, file.toString(), program));
        ScratchFolder.delete(file);
    }
}
