package backtrack.kernel.worker;

import backtrack.kernel.compile.CellCompiler;
import backtrack.kernel.compile.CompiledCell;
import backtrack.kernel.compile.ProgramStarter;
import backtrack.kernel.compile.SourceFileCompiler;
import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.effects.SideEffectGuard;
import backtrack.kernel.fx.CellWindow;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.JobReport;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.kernel.protocol.WindowSnapshot;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.platform.SystemLibraries;
import backtrack.trace.Recorder;
import backtrack.trace.Recording;
import backtrack.trace.Symbol;
import backtrack.trace.TracedProgram;

import jdk.jshell.Snippet;
import jdk.jshell.spi.SPIResolutionException;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The state that a run of cells builds up inside the worker, from nothing. */
final class CellSession implements AutoCloseable {
    private final List<String> notes = new ArrayList<>();
    private final TracedProgram tracer = TracedProgram.install();
    private final Map<String, String> names = new ConcurrentHashMap<>();
    private final CellClassLoader loader =
            new CellClassLoader(tracer, cell -> names.getOrDefault(cell, cell));
    private final LearnerStackTraces traces = loader.traces;
    private final Path scratch;
    private final Consumer<WorkerReply> replies;
    private volatile String latest = "";
    private volatile boolean running;
    private volatile boolean whole;
    private @Nullable CellCompiler compiler;
    private boolean hasValue;

    /** Made when JavaFX starts. */
    private @Nullable HandlerRecorder handlers;

    private volatile Optional<WorkerRequest.Projector> projector = Optional.empty();

    CellSession(Path scratch, Consumer<WorkerReply> replies) {
        this.scratch = scratch;
        this.replies = replies;
    }

    /** JShell takes a moment to start, and a source file does without it. */
    CellCompiler compiler() {
        if (compiler == null) {
            compiler = new CellCompiler();
        }
        return compiler;
    }

    boolean hasShell() {
        return compiler != null;
    }

    void name(Map<String, String> cells) {
        names.putAll(cells);
    }

    void project(WorkerRequest.Projector screen) {
        projector = Optional.of(screen);
    }

    /** Takes a cell through the compiler and the weaver, which are then quicker at its like. */
    void compileOnly(String source) {
        try {
            CompiledCell cell = compiler().compile(new Symbol.Source("", source), false);
            if (cell.errors().isEmpty()) {
                loader.add(cell, true);
            }
        } catch (RuntimeException | Error _) {
            // The cell's own run will say what is wrong with it.
        }
    }

    CellOutcome run(CellJob job) {
        names.put(job.cell(), job.name());
        latest = job.cell();
        whole = job.program().isWhole();
        Map<Snippet, String> before = whole ? Map.of() : compiler().declarations();
        var source = new Symbol.Source(job.cell(), job.source(), job.hidden());
        CompiledCell cell =
                job.program().kind() == ProgramLaunchOptions.Kind.FILE
                        ? SourceFileCompiler.compile(source, job.program().others())
                        : compiler().compile(source, whole);
        loader.guard.begin(job);
        loader.chance.begin(job.journal());
        JobReport.State state = JobReport.State.UNUSABLE;
        try {
            CellOutcome outcome = run(job, cell);
            if (!whole
                    && (outcome.status() == CellOutcome.Status.ERROR || job.meantToFail())
                    && loader.reachOf(cell.classes().keySet()).changesNothingOlder()
                    && compiler().returnTo(before)) {
                state = JobReport.State.AS_BEFORE;
            } else if (cell.errors().isEmpty()) {
                state = JobReport.State.CHANGED;
            }
            return outcome;
        } finally {
            JobReport report = loader.guard.end(loader.chance.end(), state);
            if (!job.cell().isEmpty()) {
                replies.accept(report);
            }
        }
    }

    private CellOutcome run(CellJob job, CompiledCell cell) {
        if (!cell.errors().isEmpty()) {
            return CellOutcome.failed(cell.errors(), cell.notes());
        }
        loader.add(cell, !whole || job.atEffect() != CellJob.AtEffect.PERFORM);
        loader.lookForResourcesIn(job.program().resources());
        if (loader.jvmStateUse().usesJavaFx() && handlers == null) {
            Optional<String> obstacle = SystemLibraries.TEXT.obstacle();
            if (obstacle.isPresent()) {
                String why = obstacle.get() + ", and JavaFX needs it.";
                return CellOutcome.failed(why, "");
            }
            CellWindow.start(replies::accept, () -> projector);
            CellWindow.call(CellWindow::loadControls);
            var cells =
                    new HandlerRecorder.Cells(
                            id -> names.getOrDefault(id, id), this::speaker, loader);
            handlers = CellWindow.call(() -> new HandlerRecorder(tracer, scratch, replies, cells));
        }
        if (handlers == null) {
            return execute(job, cell);
        }
        var before = CellWindow.call(CellWindow::unseen);
        CellOutcome outcome = CellWindow.call(() -> execute(job, cell));
        // What the cell left to runLater is its own work, and must not spill into the next cell.
        var after = CellWindow.call(CellWindow::unseen);
        if (!job.cell().isEmpty()) {
            replies.accept(new WorkerReply.Ended());
        }
        after.filter(scene -> !before.equals(Optional.of(scene)))
                .flatMap(scene -> CellWindow.call(() -> WindowSnapshot.of(scene)))
                .ifPresent(
                        snapshot ->
                                replies.accept(new CellUpdate.WindowShown(job.cell(), snapshot)));
        return outcome;
    }

    private CellOutcome execute(CellJob job, CompiledCell cell) {
        running = true;
        if (!job.cell().isEmpty()) {
            replies.accept(new WorkerReply.Started());
        }
        if (handlers != null) {
            handlers.cellStarts(job);
        }
        String file = job.recording();
        Recorder recorder =
                file == null ? null : tracer.record(Path.of(file), Recording.MOST_STEPS);
        Thread.currentThread().setContextClassLoader(loader);
        if (whole) {
            loader.guard.onRefusal(new StopAtEffect(job.cell(), recorder, traces, replies));
        }
        boolean outlived = whole && !isRecyclable();
        Set<Thread> older = outlived ? Thread.getAllStackTraces().keySet() : Set.of();
        LeftoverThreads threads = new LeftoverThreads(traces, recorder);
        try {
            hasValue = cell.hasValue();
            notes.clear();
            notes.addAll(cell.notes());
            Object value = performAll(job, cell);
            Thread.interrupted();
            if (outlived) {
                threads.awaitProgram(older);
            } else if (!isRecyclable()) {
                if (!job.cell().isEmpty()) {
                    replies.accept(new WorkerReply.Started());
                }
                Optional<Thread> leftover = threads.afterCell();
                if (leftover.isPresent()) {
                    return CellOutcome.stopped(threads.describe(leftover.get(), job.cell()));
                }
            }
            finish(recorder);
            return new CellOutcome(
                    CellOutcome.Status.OK,
                    hasValue ? CellValueText.of(value) : null,
                    hasValue ? BoardData.read(value).orElse(null) : null,
                    List.of(),
                    List.copyOf(notes));
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            Throwable thrown =
                    failure instanceof InvocationTargetException && failure.getCause() != null
                            ? failure.getCause()
                            : failure;
            if (recorder != null) {
                recorder.threw(thrown);
            }
            if (outlived) {
                // Told at once, since the other threads may wait for main until the time is up.
                replies.accept(new CellUpdate.Failed(job.cell(), explain(thrown, job.cell())));
                threads.awaitProgram(older);
                return CellOutcome.failed(List.of(), notes);
            }
            finish(recorder);
            return CellOutcome.failed(List.of(explain(thrown, job.cell())), notes);
        } finally {
            Thread.interrupted();
            finish(recorder);
            running = false;
            if (handlers != null) {
                handlers.cellEnds(job);
            }
        }
    }

    private static void finish(@Nullable Recorder recorder) {
        if (recorder != null) {
            recorder.finish();
        }
    }

    /** Gives the last action's value. */
    private @Nullable Object performAll(CellJob job, CompiledCell cell)
            throws ReflectiveOperationException {
        Object value = null;
        Set<String> leftOut = new HashSet<>();
        int number = 0;
        for (CompiledCell.Action action : cell.actions()) {
            String wrapper = action instanceof CompiledCell.Invoke(String name) ? name : "";
            loader.guard.startStatement(number++);
            int refusals = loader.guard.refusals();
            boolean possible =
                    leftOut.isEmpty() || !loader.reachOf(Set.of(wrapper)).includesAnyOf(leftOut);
            try {
                value = possible ? perform(action, cell, job.program()) : null;
            } catch (InvocationTargetException | RuntimeException | Error failure) {
                if (loader.guard.refusals() == refusals) {
                    throw failure;
                }
            }
            // The count tells, since the learner's code may have caught or wrapped the refusal.
            if (!possible || loader.guard.refusals() > refusals) {
                if (job.atEffect() == CellJob.AtEffect.STOP) {
                    throw new SideEffectGuard.EffectRefused("the replay came to an effect");
                }
                leftOut.add(wrapper);
                compiler().dropVariableIn(wrapper);
                hasValue &= number < cell.actions().size();
            }
        }
        return value;
    }

    private @Nullable Object perform(
            CompiledCell.Action action, CompiledCell cell, ProgramLaunchOptions program)
            throws ReflectiveOperationException {
        return switch (action) {
            case CompiledCell.Start(List<String> classes) -> start(classes, cell, program);
            case CompiledCell.Test(List<String> classes) -> {
                CellTests tests =
                        new CellTests(
                                failure -> replies.accept(new CellUpdate.Failed(latest, failure)),
                                thrown -> explain(thrown, latest));
                for (String name : classes) {
                    tests.run(loader.loadClass(name));
                }
                System.out.println(tests.summary());
                hasValue = false;
                yield null;
            }
            case CompiledCell.Invoke(String wrapper) -> {
                Method method = loader.loadClass(wrapper).getDeclaredMethod("do_it$");
                method.setAccessible(true);
                yield method.invoke(null);
            }
            case CompiledCell.Carry(String variable, String from, String to) -> {
                for (Field field : loader.loadClass(from).getDeclaredFields()) {
                    if (field.getName().equals(variable)) {
                        carry(field, loader.loadClass(to).getDeclaredField(variable));
                    }
                }
                yield null;
            }
        };
    }

    private @Nullable Object start(
            List<String> names, CompiledCell cell, ProgramLaunchOptions program)
            throws ReflectiveOperationException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            classes.add(loader.loadClass(name));
        }
        ProgramStarter.Result result =
                ProgramStarter.start(
                        classes,
                        names.stream().map(cell.classes()::get).toList(),
                        program,
                        (note, methods) ->
                                replies.accept(new CellUpdate.CallMadeUp(latest, note, methods)));
        if (result instanceof ProgramStarter.Result.NotStarted(String why) && program.isWhole()) {
            notes.add(why);
        }
        hasValue = result instanceof ProgramStarter.Result.Returned;
        return result instanceof ProgramStarter.Result.Returned(Object value) ? value : null;
    }

    private static void carry(Field from, Field to) throws IllegalAccessException {
        if (from.getType() == to.getType() && from.trySetAccessible() && to.trySetAccessible()) {
            to.set(null, from.get(null));
        }
    }

    private CellProblem explain(Throwable thrown, String cell) {
        CellProblem problem =
                whole ? traces.explainInProgram(thrown, cell) : traces.explain(thrown, cell);
        if (!(thrown instanceof SPIResolutionException)) {
            return problem;
        }
        StringJoiner broken = new StringJoiner(" and ");
        for (var method : compiler().brokenMethods().entrySet()) {
            String where = names.get(method.getValue().cell().name());
            broken.add("`" + method.getKey().name() + "` in " + where);
        }
        return new CellProblem(
                broken + " no longer compiles",
                "A later cell declared something that it uses again, in a shape that does not fit."
                        + " Make the two agree, or give the new one another name.",
                problem.line(),
                -1,
                -1,
                List.of());
    }

    /** The recording in progress, of a cell or of a handler. */
    @Nullable Recorder recorder() {
        return tracer.recorder();
    }

    /** The cell whose handler or thread is the caller. */
    String speaker() {
        return traces.outermostCell(new Throwable().getStackTrace()).orElse(latest);
    }

    /** An exception came out of a handler or a thread. */
    void uncaught(Thread thread, Throwable thrown) {
        Recorder recorder = tracer.recorder();
        if (recorder != null
                && (running ? recorder.busyThreads().contains(thread) : recorder.isRunBy(thread))) {
            recorder.threw(thrown);
        }
        String cell =
                running || whole
                        ? latest
                        : traces.outermostCell(thrown.getStackTrace()).orElse(latest);
        CellProblem problem =
                whole ? traces.explainInProgram(thrown, cell) : traces.explain(thrown, cell);
        replies.accept(new CellUpdate.Failed(cell, problem));
    }

    /** The JVM is going down: saves the recording, and says who asked for that. */
    void exiting() {
        Recorder recorder = tracer.recorder();
        if (recorder != null && whole) {
            recorder.finish();
        } else if (recorder != null) {
            recorder.flush();
        }
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit")) {
                    String file = whole ? traces.innermostFile(stack, latest) : latest;
                    replies.accept(
                            new WorkerReply.Exiting(
                                    whole ? file : "",
                                    traces.lineIn(stack, file),
                                    traces.calls(stack, file)));
                }
            }
        }
    }

    boolean isRecyclable() {
        return loader.jvmStateUse().isContained();
    }

    @Override
    public void close() {
        if (compiler != null) {
            compiler.close();
        }
    }
}
