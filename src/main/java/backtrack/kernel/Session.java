package backtrack.kernel;

import backtrack.trace.Recorder;
import backtrack.trace.Recording;
import backtrack.trace.Symbol;
import backtrack.trace.Tracer;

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
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The state that a run of cells builds up inside the worker, from nothing. */
final class Session implements AutoCloseable {
    private final List<String> notes = new ArrayList<>();
    private final Tracer tracer = Tracer.install();
    private final Map<String, String> names = new ConcurrentHashMap<>();
    private final CellLoader loader =
            new CellLoader(tracer, cell -> names.getOrDefault(cell, cell));
    private final StackTraces traces = loader.traces;
    private final Path scratch;
    private final Consumer<Reply> replies;
    private volatile String latest = "";
    private volatile boolean running;
    private volatile boolean whole;
    private @Nullable Shell shell;
    private boolean hasValue;

    /** Made when JavaFX starts. */
    private @Nullable Handlers handlers;

    Session(Path scratch, Consumer<Reply> replies) {
        this.scratch = scratch;
        this.replies = replies;
    }

    /** JShell takes a moment to start, and a source file does without it. */
    Shell shell() {
        if (shell == null) {
            shell = new Shell();
        }
        return shell;
    }

    boolean hasShell() {
        return shell != null;
    }

    void name(Map<String, String> cells) {
        names.putAll(cells);
    }

    Outcome run(Job job) {
        names.put(job.cell(), job.name());
        latest = job.cell();
        whole = job.program().isWhole();
        Map<Snippet, String> before = whole ? Map.of() : shell().declarations();
        var source = new Symbol.Source(job.cell(), job.source());
        Compiled cell =
                job.program().kind() == Program.Kind.FILE
                        ? SourceFile.compile(source)
                        : shell().compile(source);
        loader.guard.begin(job);
        loader.chance.begin(job.journal());
        JobReport.State state = JobReport.State.UNUSABLE;
        try {
            Outcome outcome = run(job, cell);
            if (!whole
                    && (outcome.status() == Outcome.Status.ERROR || job.meantToFail())
                    && loader.reachOf(cell.classes().keySet()).changesNothingOlder()
                    && shell().returnTo(before)) {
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

    private Outcome run(Job job, Compiled cell) {
        if (!cell.errors().isEmpty()) {
            return new Outcome(
                    Outcome.Status.ERROR, null, null, cell.errors(), List.copyOf(cell.notes()));
        }
        loader.add(cell, whole);
        if (loader.footprint().usesJavaFx() && handlers == null) {
            Optional<String> obstacle = SystemLibraries.TEXT.obstacle();
            if (obstacle.isPresent()) {
                String why = obstacle.get() + ", and JavaFX needs it.";
                return Outcome.failed(List.of(Problem.of(why, "")));
            }
            CellWindow.start(open -> replies.accept(new Reply.Windows(open)));
            var cells = new Handlers.Cells(id -> names.getOrDefault(id, id), this::speaker, loader);
            handlers = CellWindow.call(() -> new Handlers(tracer, scratch, replies, cells));
        }
        if (handlers == null) {
            return execute(job, cell);
        }
        var before = CellWindow.unseen();
        Outcome outcome = CellWindow.call(() -> execute(job, cell));
        CellWindow.unseen()
                .filter(scene -> !before.equals(Optional.of(scene)))
                .flatMap(scene -> CellWindow.call(() -> Portrait.of(scene)))
                .ifPresent(portrait -> replies.accept(new Event.Portrayed(job.cell(), portrait)));
        // What the cell left to runLater is its own work, and must not spill into the next cell.
        return CellWindow.call(() -> outcome);
    }

    private Outcome execute(Job job, Compiled cell) {
        running = true;
        if (!job.cell().isEmpty()) {
            replies.accept(new Reply.Started());
        }
        if (handlers != null) {
            handlers.cellStarts(job);
        }
        String file = job.recording();
        Recorder recorder =
                file == null ? null : tracer.record(Path.of(file), Recording.MOST_STEPS);
        Thread.currentThread().setContextClassLoader(loader);
        try {
            hasValue = cell.hasValue();
            notes.clear();
            notes.addAll(cell.notes());
            Object value = performAll(job, cell);
            Thread.interrupted();
            Optional<Thread> straggler = Optional.empty();
            if (!isRecyclable()) {
                // A program lasts as long as its threads do, within its time limit.
                if (!whole && !job.cell().isEmpty()) {
                    replies.accept(new Reply.Started());
                }
                do {
                    straggler = Stragglers.await(traces, recorder);
                } while (whole && straggler.filter(it -> !it.isDaemon()).isPresent());
            }
            if (straggler.isPresent() && !whole) {
                return Outcome.stopped(Stragglers.describe(straggler.get(), traces, job.cell()));
            }
            finish(recorder);
            return new Outcome(
                    Outcome.Status.OK,
                    hasValue ? ValueText.of(value) : null,
                    hasValue ? Picture.read(value).orElse(null) : null,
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
            finish(recorder);
            return new Outcome(
                    Outcome.Status.ERROR,
                    null,
                    null,
                    List.of(explain(thrown, job.cell())),
                    List.copyOf(notes));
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
    private @Nullable Object performAll(Job job, Compiled cell)
            throws ReflectiveOperationException {
        Object value = null;
        Set<String> leftOut = new HashSet<>();
        int number = 0;
        for (Compiled.Action action : cell.actions()) {
            String wrapper = action instanceof Compiled.Invoke(String name) ? name : "";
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
                if (job.atEffect() == Job.AtEffect.STOP) {
                    throw new EffectGuard.EffectRefused("the replay came to an effect");
                }
                leftOut.add(wrapper);
                shell().dropVariableIn(wrapper);
                hasValue &= number < cell.actions().size();
            }
        }
        return value;
    }

    private @Nullable Object perform(Compiled.Action action, Compiled cell, Program program)
            throws ReflectiveOperationException {
        return switch (action) {
            case Compiled.Start(List<String> classes) -> start(classes, cell, program);
            case Compiled.Invoke(String wrapper) -> {
                Method method = loader.loadClass(wrapper).getDeclaredMethod("do_it$");
                method.setAccessible(true);
                yield method.invoke(null);
            }
            case Compiled.Carry(String variable, String from, String to) -> {
                for (Field field : loader.loadClass(from).getDeclaredFields()) {
                    if (field.getName().equals(variable)) {
                        carry(field, loader.loadClass(to).getDeclaredField(variable));
                    }
                }
                yield null;
            }
        };
    }

    private @Nullable Object start(List<String> names, Compiled cell, Program program)
            throws ReflectiveOperationException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            classes.add(loader.loadClass(name));
        }
        List<byte[]> files = names.stream().map(cell.classes()::get).toList();
        Entrance entrance = Entrance.find(classes, files, program).orElse(null);
        if (entrance == null) {
            if (program.isWhole()) {
                notes.add(Entrance.MISSING);
            }
            return null;
        }
        hasValue = entrance.hasValue();
        try {
            return entrance.enter();
        } finally {
            entrance.note().ifPresent(notes::add);
        }
    }

    private static void carry(Field from, Field to) throws IllegalAccessException {
        if (from.getType() == to.getType() && from.trySetAccessible() && to.trySetAccessible()) {
            to.set(null, from.get(null));
        }
    }

    private Problem explain(Throwable thrown, String cell) {
        Problem problem = traces.explain(thrown, cell);
        if (!(thrown instanceof SPIResolutionException)) {
            return problem;
        }
        String broken =
                shell().brokenMethods().entrySet().stream()
                        .map(
                                it ->
                                        "`"
                                                + it.getKey().name()
                                                + "` in "
                                                + names.get(it.getValue().cell().name()))
                        .collect(Collectors.joining(" and "));
        return new Problem(
                broken + " no longer compiles",
                "A later cell declared something that it uses again, in a shape that does not fit."
                        + " Make the two agree, or give the new one another name.",
                problem.line(),
                -1,
                -1,
                List.of());
    }

    /** The cell whose handler or thread is the caller. */
    String speaker() {
        return traces.outermostCell(new Throwable().getStackTrace()).orElse(latest);
    }

    /** An exception came out of a handler or a thread. */
    void uncaught(Thread thread, Throwable thrown) {
        Recorder recorder = tracer.recorder();
        if (recorder != null && !running && recorder.isRunBy(thread)) {
            recorder.threw(thrown);
        }
        String cell =
                running ? latest : traces.outermostCell(thrown.getStackTrace()).orElse(latest);
        replies.accept(new Event.Failed(cell, traces.explain(thrown, cell)));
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
                    replies.accept(
                            new Reply.Exiting(
                                    traces.lineIn(stack, latest), traces.calls(stack, latest)));
                }
            }
        }
    }

    boolean isRecyclable() {
        return loader.footprint().isContained();
    }

    @Override
    public void close() {
        if (shell != null) {
            shell.close();
        }
    }
}
