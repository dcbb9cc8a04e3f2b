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

import java.io.ByteArrayInputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Runs exercises' tests inside a worker. javac and JUnit stay warm; the classes are new each time.
 */
final class Examiner {
    /** An endless recursion fills a small stack sooner. A recorded one needs much more. */
    private static final long STACK_BYTES = 2 << 20;

    private static final long RECORDED_STACK_BYTES = 64 << 20;

    /** What could change the JVM for the next answer. */
    private static final Pattern LASTING =
            Pattern.compile(
                    "java/lang/(reflect/|Class\\.forName|ClassLoader|Process|Runtime\\.(add|exec)"
                            + "|System\\.(set|clear|getProperties|load)"
                            + "|invoke/MethodHandles\\.).*|(sun|jdk)/.*|java.*\\.setDefault.*");

    private final Consumer<Reply> replies;
    private final boolean screened = Boolean.getBoolean(Screening.PROPERTY);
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

    Examiner(Consumer<Reply> replies) {
        this.replies = replies;
    }

    Reply.Finished examine(Request.Test order) {
        try {
            SuiteBuilder.Built built = builder.build(order.suite(), order.ready());
            if (order.shares() && built.rest().fitsTheWire()) {
                replies.accept(new TestNews.Compiled(built.rest()));
            }
            if (screened) {
                Screening.check(order.suite(), built.answer());
            }
            boolean clean = run(order, built);
            return new Reply.Finished(
                    new Outcome(Outcome.Status.OK, null, null, List.of(), List.of()),
                    clean && built.answer().values().stream().noneMatch(Examiner::mayLast));
        } catch (SuiteBuilder.Rejected rejected) {
            return new Reply.Finished(Outcome.failed(rejected.problems), true);
        } catch (ReflectiveOperationException | InterruptedException | RuntimeException | Error e) {
            return new Reply.Finished(
                    Outcome.failed(List.of(Problem.of("The tests could not be run: " + e, ""))),
                    false);
        }
    }

    /** Gives whether the worker is fit for more. */
    private boolean run(Request.Test order, SuiteBuilder.Built built)
            throws ReflectiveOperationException, InterruptedException {
        Request.Focus focus = order.focus();
        Tracer tracer = focus == null || focus.recording() == null ? null : Tracer.install();
        Suite.Source answer = order.suite().answer();
        var source = new Symbol.Source(answer.name(), answer.text());
        SourceMap lines = line -> line > 0 ? new SourceMap.Line(source, line) : null;
        Map<String, byte[]> classes = rewrite(built, focus != null, tracer, lines);
        classes.putAll(built.rest().tests());
        ClassLoader loader = new MemoryLoader(built.support(), classes);
        StackTraces traces =
                new StackTraces(
                        frame ->
                                built.answer().containsKey(frame.getClassName())
                                        ? lines.locate(frame.getLineNumber())
                                        : null,
                        name -> name);
        TestRun run =
                new TestRun(
                        order, new Faults(traces, answer.name(), order.millis()), tracer, replies);
        built.support().loadClass("support.Example").getField("follower").set(null, run.follower());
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
        boolean whole = run.supervise(thread, screened);
        Guard.nextLoading();
        return whole
                && Thread.getAllStackTraces().values().stream()
                        .allMatch(calls -> traces.outermostCell(calls).isEmpty());
    }

    private static Map<String, byte[]> rewrite(
            SuiteBuilder.Built built, boolean forClues, @Nullable Tracer tracer, SourceMap lines) {
        ClassHierarchyResolver hierarchy =
                ClassHierarchyResolver.ofResourceParsing(
                                type -> {
                                    String name = type.descriptorString().replace('/', '.');
                                    byte[] bytes =
                                            built.answer()
                                                    .get(name.substring(1, name.length() - 1));
                                    return bytes == null ? null : new ByteArrayInputStream(bytes);
                                })
                        .orElse(ClassHierarchyResolver.ofClassLoading(built.support()));
        Map<String, byte[]> classes = new HashMap<>(built.answer());
        if (tracer != null) {
            Weaver weaver = new Weaver(tracer, hierarchy);
            classes.values().forEach(weaver::introduce);
            classes.replaceAll((_, bytes) -> weaver.weave(bytes, lines));
        }
        ClassFile files = ClassFile.of(ClassFile.ClassHierarchyResolverOption.of(hierarchy));
        int loading = Guard.nextLoading();
        ClassTransform guard =
                ClassTransform.transformingMethodBodies(
                        CodeTransform.ofStateful(() -> new Guard.Weaving(loading)));
        if (forClues) {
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
        ClassModel model = ClassFile.of().parse(bytes);
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof MemberRefEntry member
                    && LASTING.matcher(member.owner().asInternalName() + "." + member.name())
                            .matches()) {
                return true;
            }
        }
        return false;
    }
}
