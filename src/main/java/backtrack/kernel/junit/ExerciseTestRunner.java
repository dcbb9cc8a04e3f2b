package backtrack.kernel.junit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import backtrack.kernel.compile.ClassFileMentions;
import backtrack.kernel.diagnostics.LearnerStackTraces;
import backtrack.kernel.protocol.AnswerWithTests;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.TaskCells;
import backtrack.kernel.protocol.TestProgress;
import backtrack.kernel.protocol.WorkerReply;
import backtrack.kernel.protocol.WorkerRequest;
import backtrack.trace.ClassWeaver;
import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;
import backtrack.trace.TracedProgram;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.reflect.AccessFlag;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Runs exercises' tests inside a worker. javac and JUnit stay warm; the classes are new each time.
 */
public final class ExerciseTestRunner {
    /** An endless recursion fills a small stack sooner. A recorded one needs much more. */
    private static final long STACK_BYTES = 2 << 20;

    private static final long RECORDED_STACK_BYTES = 64 << 20;

    private static final long COMPILE_MILLIS = 60_000;

    /** What could change the JVM for the next answer. */
    private static final Pattern LASTING =
            Pattern.compile(
                    "java/lang/(reflect/|Class\\.forName|ClassLoader|Process|Runtime\\.(add|exec)"
                        + "|System\\.(set|clear|getProperties|load)"
                        + "|invoke/MethodHandles\\.).*|(sun|jdk|java/util/logging)/.*|java.*\\.setDefault.*");

    /** What a test mentions if it may call the answer on another thread than its own. */
    private static final Pattern OTHER_THREADS =
            Pattern.compile("\\b(Screen|Thread|Platform|Executors|assertTimeoutPreemptively)\\b");

    private final Consumer<WorkerReply> replies;
    private final TestCompiler builder = new TestCompiler();
    private final Launcher launcher =
            LauncherFactory.create(
                    LauncherConfig.builder()
                            .enableTestEngineAutoRegistration(false)
                            .enableLauncherSessionListenerAutoRegistration(false)
                            .enableLauncherDiscoveryListenerAutoRegistration(false)
                            .enablePostDiscoveryFilterAutoRegistration(false)
                            .enableTestExecutionListenerAutoRegistration(false)
                            .addTestEngines(new JupiterTestEngine())
                            .build());

    private volatile @Nullable TestRunListener running;

    public ExerciseTestRunner(Consumer<WorkerReply> replies) {
        this.replies = replies;
        Runnable onExit = () -> Optional.ofNullable(running).ifPresent(TestRunListener::reportExit);
        Runtime.getRuntime().addShutdownHook(new Thread(onExit));
    }

    public WorkerReply.Finished examine(WorkerRequest.Test order) {
        try {
            TestCompiler.Built built = build(order);
            if (order.shares() && built.rest().fitsInAMessage()) {
                replies.accept(new TestProgress.Compiled(built.rest()));
            }
            replies.accept(new TestProgress.Needs(builder.helpersUsed()));
            boolean clean = run(order, built);
            return new WorkerReply.Finished(
                    CellOutcome.DONE,
                    clean
                            && built.answer().values().stream()
                                    .noneMatch(ExerciseTestRunner::mayLast));
        } catch (TestCompiler.Rejected rejected) {
            replies.accept(
                    new TestProgress.Rejected(
                            List.copyOf(rejected.problems), builder.helpersUsed()));
            return new WorkerReply.Finished(CellOutcome.failed(rejected.problems), true);
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            return new WorkerReply.Finished(
                    CellOutcome.failed("The tests could not be run: " + e, ""), false);
        }
    }

    private TestCompiler.Built build(WorkerRequest.Test order) throws Exception {
        var task = new FutureTask<>(() -> builder.build(order.suite(), order.ready()));
        Thread compiling = Thread.ofPlatform().name("javac").daemon().start(task);
        TestTimeBudget budget = new TestTimeBudget(COMPILE_MILLIS);
        while (!compiling.join(Duration.ofMillis(100))) {
            if (budget.isSpent()) {
                throw new TimeoutException("compiling took over a minute of the processor's time");
            }
        }
        if (task.state() == Future.State.FAILED
                && task.exceptionNow() instanceof TestCompiler.Rejected rejected) {
            throw rejected;
        }
        return task.get();
    }

    /** Gives whether the worker is fit for more. */
    private boolean run(WorkerRequest.Test order, TestCompiler.Built built)
            throws ReflectiveOperationException, InterruptedException {
        AnswerWithTests suite = built.suite();
        TaskClass task = built.task();
        TracedProgram tracer = null;
        TestCallRecorder callRecorder = null;
        if (order.focus() instanceof WorkerRequest.RecordCall call) {
            tracer = tracerFor(call, suite);
            callRecorder = new TestCallRecorder(tracer, call, keepsState(suite, built), replies);
        }
        boolean afresh = order.focus() instanceof WorkerRequest.ResetStatics;
        AnswerWithTests.Source answer = suite.answer();
        Map<String, SourceMap> lines = new HashMap<>();
        built.answer()
                .forEach(
                        (name, bytes) ->
                                lines.put(name, task == null ? lines(suite, bytes) : task));
        StaticFieldReset statics = new StaticFieldReset();
        Map<String, byte[]> classes = rewrite(built, afresh, tracer, statics, lines);
        if (afresh && statics.isEmpty()) {
            return true;
        }
        byte[] called =
                order.focus() instanceof WorkerRequest.WriteCall
                        ? built.answer().get(answer.className())
                        : null;
        classes.putAll(
                called != null
                        ? testsWith(built, TestCallHook.weaving(answer.className()))
                        : task != null && tracer != null
                                ? testsWith(built, task.assigningInView())
                                : built.rest().tests());
        ClassLoader loader = new MemoryClassLoader(built.support(), classes);
        TestCallWriter callWriter =
                called == null
                        ? null
                        : new TestCallWriter(loader.loadClass(answer.className()), called);
        TestCallHook.tell(callWriter);
        TaskCells cells = suite.task();
        LearnerStackTraces traces =
                new LearnerStackTraces(
                        frame ->
                                lines.getOrDefault(frame.getClassName(), _ -> null)
                                        .locate(frame.getLineNumber()),
                        cells == null ? name -> name : cells::nameOf);
        TestRunListener run =
                new TestRunListener(
                        order,
                        new TestFailureText(traces, order.suite().answer().name(), order.millis()),
                        callRecorder,
                        callWriter,
                        replies);
        running = run;
        built.support()
                .loadClass("support.Example")
                .getField("follower")
                .set(null, run.follower(() -> statics.reset(loader)));
        PostDiscoveryFilter wanted =
                test -> FilterResult.includedIf(!order.skip().contains("" + test.getUniqueId()));
        var request =
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectClass(loader.loadClass(suite.tests().className())))
                        .filters(wanted)
                        .enableImplicitConfigurationParameters(false)
                        .configurationParameter(
                                "junit.jupiter.testmethod.order.default", "support.SourceOrder")
                        .configurationParameter(
                                "junit.platform.stacktrace.pruning.enabled", "false")
                        .build();
        long stack = tracer == null ? STACK_BYTES : RECORDED_STACK_BYTES;
        Thread thread = new Thread(null, () -> launcher.execute(request, run), "tests", stack);
        thread.setContextClassLoader(loader);
        boolean whole = run.supervise(thread);
        if (run.lastPassed()) {
            statics.seenMistake().ifPresent(it -> replies.accept(new TestProgress.Found(it)));
        }
        RunawayGuard.nextLoading();
        return whole
                && Thread.getAllStackTraces().values().stream()
                        .allMatch(calls -> traces.outermostCell(calls).isEmpty());
    }

    private static Map<String, byte[]> testsWith(TestCompiler.Built built, ClassTransform change) {
        Map<String, byte[]> all = new HashMap<>(built.answer());
        all.putAll(built.rest().tests());
        ClassFile files =
                ClassFile.of(
                        ClassFile.ClassHierarchyResolverOption.of(
                                ClassFileMentions.hierarchy(all, built.support())));
        Map<String, byte[]> tests = new HashMap<>(built.rest().tests());
        tests.replaceAll((_, bytes) -> transform(files, bytes, change));
        return tests;
    }

    private static TracedProgram tracerFor(WorkerRequest.RecordCall call, AnswerWithTests suite) {
        TracedProgram tracer = TracedProgram.install();
        if (call.notesReads()) {
            tracer.noteReads();
        }
        if (OTHER_THREADS.matcher(suite.tests().text()).find()) {
            tracer.expectThreads();
        }
        return tracer;
    }

    /** Whether the class that the tests use has instance fields. */
    private static boolean keepsState(AnswerWithTests suite, TestCompiler.Built built) {
        byte[] bytes = built.answer().get(suite.answer().className());
        return bytes != null
                && ClassFile.of().parse(bytes).fields().stream()
                        .anyMatch(field -> !field.flags().has(AccessFlag.STATIC));
    }

    /** Where a class's lines are: in the answer, or in a helper. */
    private static SourceMap lines(AnswerWithTests suite, byte[] bytes) {
        String name =
                ClassFile.of()
                        .parse(bytes)
                        .findAttribute(Attributes.sourceFile())
                        .map(it -> it.sourceFile().stringValue())
                        .orElse("");
        AnswerWithTests.Source file =
                suite.helpers().stream()
                        .filter(it -> it.name().equals(name))
                        .findFirst()
                        .orElse(suite.answer());
        var source = new Symbol.Source(file.name(), file.text());
        return line -> line > 0 ? new SourceMap.Line(source, line) : null;
    }

    private Map<String, byte[]> rewrite(
            TestCompiler.Built built,
            boolean afresh,
            @Nullable TracedProgram tracer,
            StaticFieldReset statics,
            Map<String, SourceMap> lines) {
        ClassHierarchyResolver hierarchy =
                ClassFileMentions.hierarchy(built.answer(), built.support());
        Map<String, byte[]> classes = new HashMap<>(built.answer());
        ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
        ForbiddenCalls forbiddenCalls =
                new ForbiddenCalls(
                        built.answer(), built.rest().tests().keySet(), built.task() != null);
        classes.replaceAll((_, bytes) -> forbiddenCalls.screen(files, bytes));
        if (tracer != null) {
            ClassWeaver weaver = new ClassWeaver(tracer, hierarchy);
            classes.values().forEach(weaver::introduce);
            classes.replaceAll(
                    (name, bytes) -> weaver.weave(bytes, Objects.requireNonNull(lines.get(name))));
        }
        int loading = RunawayGuard.nextLoading();
        ClassTransform guard =
                ClassTransform.transformingMethodBodies(
                        CodeTransform.ofStateful(() -> new RunawayGuard.Weaving(loading)));
        if (afresh) {
            classes.replaceAll((_, bytes) -> statics.makeResettable(files, bytes));
        }
        classes.replaceAll((_, bytes) -> transform(files, bytes, guard));
        return classes;
    }

    private static byte[] transform(ClassFile files, byte[] bytes, ClassTransform transform) {
        try {
            return files.transformClass(files.parse(bytes), transform);
        } catch (IllegalArgumentException _) {
            // A method grew past the JVM's 64 KB. The time limit still holds for it.
            return bytes;
        }
    }

    private static boolean mayLast(byte[] bytes) {
        return ClassFileMentions.members(ClassFile.of().parse(bytes)).stream()
                .map(ClassFileMentions::nameOf)
                .anyMatch(LASTING.asMatchPredicate());
    }
}
