package backtrack.kernel;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;
import backtrack.trace.Tracer;
import backtrack.trace.Weaver;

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
final class Examiner {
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

    private final Consumer<Reply> replies;
    private final SuiteBuilder builder = new SuiteBuilder();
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

    private volatile @Nullable TestRun running;

    Examiner(Consumer<Reply> replies) {
        this.replies = replies;
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(
                                () -> Optional.ofNullable(running).ifPresent(TestRun::reportExit)));
    }

    Reply.Finished examine(Request.Test order) {
        try {
            SuiteBuilder.Built built = build(order);
            if (order.shares() && built.rest().fitsTheWire()) {
                replies.accept(new TestNews.Compiled(built.rest()));
            }
            replies.accept(new TestNews.Needs(builder.helpersUsed()));
            boolean clean = run(order, built);
            return new Reply.Finished(
                    Outcome.DONE,
                    clean && built.answer().values().stream().noneMatch(Examiner::mayLast));
        } catch (SuiteBuilder.Rejected rejected) {
            replies.accept(
                    new TestNews.Rejected(List.copyOf(rejected.problems), builder.helpersUsed()));
            return new Reply.Finished(Outcome.failed(rejected.problems), true);
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            return new Reply.Finished(
                    Outcome.failed(List.of(Problem.of("The tests could not be run: " + e, ""))),
                    false);
        }
    }

    private SuiteBuilder.Built build(Request.Test order) throws Exception {
        var task = new FutureTask<>(() -> builder.build(order.suite(), order.ready()));
        Thread compiling = Thread.ofPlatform().name("javac").daemon().start(task);
        TestTimeBudget budget = new TestTimeBudget(COMPILE_MILLIS);
        while (!compiling.join(Duration.ofMillis(100))) {
            if (budget.isSpent()) {
                throw new TimeoutException("compiling took over a minute of the processor's time");
            }
        }
        if (task.state() == Future.State.FAILED
                && task.exceptionNow() instanceof SuiteBuilder.Rejected rejected) {
            throw rejected;
        }
        return task.get();
    }

    /** Gives whether the worker is fit for more. */
    private boolean run(Request.Test order, SuiteBuilder.Built built)
            throws ReflectiveOperationException, InterruptedException {
        Request.Focus focus = order.focus();
        Tracer tracer = focus == null || focus.recording() == null ? null : Tracer.install();
        Suite.Source answer = order.suite().answer();
        Map<String, SourceMap> lines = new HashMap<>();
        built.answer().forEach((name, bytes) -> lines.put(name, lines(order.suite(), bytes)));
        StaticFields statics = new StaticFields();
        Map<String, byte[]> classes = rewrite(built, focus, tracer, statics, lines);
        if (focus != null && focus.afresh() && statics.isEmpty()) {
            return true;
        }
        classes.putAll(built.rest().tests());
        ClassLoader loader = new MemoryLoader(built.support(), classes);
        StackTraces traces =
                new StackTraces(
                        frame ->
                                lines.getOrDefault(frame.getClassName(), _ -> null)
                                        .locate(frame.getLineNumber()),
                        name -> name);
        TestRun run =
                new TestRun(
                        order, new Faults(traces, answer.name(), order.millis()), tracer, replies);
        running = run;
        built.support()
                .loadClass("support.Example")
                .getField("follower")
                .set(null, run.follower(() -> statics.reset(loader)));
        PostDiscoveryFilter wanted =
                test -> FilterResult.includedIf(!order.skip().contains("" + test.getUniqueId()));
        var request =
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectClass(loader.loadClass(order.suite().tests().className())))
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
            statics.clue().ifPresent(it -> replies.accept(new TestNews.Found(List.of(it))));
        }
        Guard.nextLoading();
        return whole
                && Thread.getAllStackTraces().values().stream()
                        .allMatch(calls -> traces.outermostCell(calls).isEmpty());
    }

    /** Where a class's lines are: in the answer, or in a helper. */
    private static SourceMap lines(Suite suite, byte[] bytes) {
        String name =
                ClassFile.of()
                        .parse(bytes)
                        .findAttribute(Attributes.sourceFile())
                        .map(it -> it.sourceFile().stringValue())
                        .orElse("");
        Suite.Source file =
                suite.helpers().stream()
                        .filter(it -> it.name().equals(name))
                        .findFirst()
                        .orElse(suite.answer());
        var source = new Symbol.Source(file.name(), file.text());
        return line -> line > 0 ? new SourceMap.Line(source, line) : null;
    }

    private Map<String, byte[]> rewrite(
            SuiteBuilder.Built built,
            Request.@Nullable Focus focus,
            @Nullable Tracer tracer,
            StaticFields statics,
            Map<String, SourceMap> lines) {
        ClassHierarchyResolver hierarchy =
                ClassFileFacts.hierarchy(built.answer(), built.support());
        Map<String, byte[]> classes = new HashMap<>(built.answer());
        ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
        Screening screening = new Screening(built.answer(), built.rest().tests().keySet());
        classes.replaceAll((_, bytes) -> screening.screen(files, bytes));
        if (tracer != null) {
            Weaver weaver = new Weaver(tracer, hierarchy);
            classes.values().forEach(weaver::introduce);
            classes.replaceAll(
                    (name, bytes) -> weaver.weave(bytes, Objects.requireNonNull(lines.get(name))));
        }
        int loading = Guard.nextLoading();
        ClassTransform guard =
                ClassTransform.transformingMethodBodies(
                        CodeTransform.ofStateful(() -> new Guard.Weaving(loading)));
        if (focus != null && focus.afresh()) {
            classes.replaceAll((_, bytes) -> statics.makeResettable(files, bytes));
        } else if (focus != null && builder.helpersUsed().isEmpty()) {
            // A clue gives a line but no file, so it could point into the wrong one of several.
            classes.replaceAll(
                    (_, bytes) -> transform(files, bytes, Wiretap.of(files.parse(bytes))));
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
        return ClassFileFacts.members(ClassFile.of().parse(bytes)).stream()
                .map(ClassFileFacts::nameOf)
                .anyMatch(LASTING.asMatchPredicate());
    }
}
