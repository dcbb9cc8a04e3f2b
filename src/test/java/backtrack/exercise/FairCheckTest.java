package backtrack.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.RequiredTools;
import backtrack.Tiers;
import backtrack.kernel.protocol.AnswerWithTests.Source;
import backtrack.kernel.protocol.TestResult;
import backtrack.kernel.protocol.TestResult.Cause;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A test fails only for what the answer did in it. */
class FairCheckTest {
    private static final AnswerChecker CHECKER = new AnswerChecker(Duration.ofSeconds(30));

    @TempDir Path folder;

    @AfterAll
    static void stop() {
        CHECKER.close();
    }

    private Exercise wantsOne() throws IOException {
        return TestExercise.withTests(folder, "example.returns(Math.abs(1), Answer::one);");
    }

    private CheckVerdict check(String answer, Source... helpers) throws IOException {
        return CHECKER.check(wantsOne(), answer, List.of(helpers), () -> false);
    }

    private static String doing(String statements) {
        return TestExercise.answer(
                "static int one() {\n try { "
                        + statements
                        + " } catch (Throwable _) {}\n return 1; }");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.util.logging.Logger.getLogger(Answer.class.getName()).info(\"in\");",
                "System.setProperty(\"debug\", \"no\");",
                "if (List.of().size() > 0) Class.forName(\"support.Example\");",
                "Runnable later = () -> Answer.class.getDeclaredFields();",
                "new java.awt.Rectangle(1, 1).contains(0, 0);",
                "java.lang.reflect.Array.newInstance(int[].class.getComponentType(), 2);",
                "class Bag extends ArrayList<int[]> {} new Bag().add(new int[1].clone());",
                "record Cell(int row) {} enum Side { LEFT } Object any = new Cell(1);"
                        + " IO.print(switch (any) { case Cell(int row) -> \"\" + row;"
                        + " case Side side -> side; default -> 0; }); Side.values();"
            })
    @Tag(Tiers.RELEASE)
    void everydayCodeAndCodeThatNeverRunsAreNotRefused(String statements) throws IOException {
        CheckVerdict verdict = check(doing(statements));
        assertThat(verdict.passed()).as("%s", verdict).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Class.forName        | Class.forName("java.lang.String");
                    getDeclaredFields    | java.util.function.Supplier<?> all = Answer.class::getDeclaredFields;
                    MethodHandles.lookup | java.lang.invoke.MethodHandles.lookup();
                    FileDescriptor       | java.io.FileDescriptor.out.valid();
                    ProcessBuilder       | new ProcessBuilder();
                    ClassLoader          | new ClassLoader() {};
                    isDesignTime         | class Own extends java.beans.Beans {} Own.isDesignTime();
                    """)
    @Tag(Tiers.RELEASE)
    void whatCouldReachTheTestsFailsTheTestThatRunsIt(String refused, String statements)
            throws IOException {
        TestResult.Fault fault = check(doing(statements)).failure().orElseThrow().fault();
        assertThat(fault.cause()).isEqualTo(Cause.REFUSED);
        assertThat(fault.problem().headline()).contains("Line 2", "may not use", refused);
    }

    @Test
    void aClassWithANameThatTheTestsUseNeitherCostsNorEarnsAMark() throws IOException {
        String scratch =
                " class Test {} class AnswerTest {} class Math { static int abs(int any) { return"
                        + " 2; } }";
        assertThat(check(doing("") + scratch).passed()).isTrue();
        assertThat(check(TestExercise.answer("static int one() { return 2; }") + scratch).failure())
                .isPresent();
    }

    @Test
    void aHelperIsCompiledOnlyIfTheAnswerNeedsIt() throws IOException {
        Source helper =
                new Source(
                        "Tools-1.java",
                        "package work;\n"
                                + "public class Tools { static int one() { return Far.ONE; } }");
        Source far = new Source("Others.java", "class Far { static int ONE = 1; }");
        CheckVerdict verdict =
                check(
                        "package work;\nimport work.Tools;\n"
                                + TestExercise.answer("static int one() { return Tools.one(); }"),
                        new Source("Scratch.java", "class Scratch { oops"),
                        new Source("Answer (1).java", "class Answer {} class Far {}"),
                        helper,
                        far);
        assertThat(verdict.passed()).as("%s", verdict).isTrue();
        assertThat(verdict.helpers()).containsExactly(helper, far);
    }

    @Test
    void aFaultInAHelperIsPlacedThere() throws IOException {
        String answer = TestExercise.answer("\nstatic int one() { return Tools.one(0); }");
        String tools = "class Tools {\n\n static int one(int by) { return 1 / %s; } }";
        assertThat(check(answer, new Source("Tools.java", tools.formatted("bye"))).errors())
                .singleElement()
                .satisfies(it -> assertThat(it.headline()).startsWith("Tools.java, line 3: "));
        var problem =
                check(answer, new Source("Tools.java", tools.formatted("by")))
                        .failure()
                        .orElseThrow()
                        .fault()
                        .problem();
        assertThat(problem.line()).isEqualTo(2);
        assertThat(problem.calls())
                .containsExactly("in one, line 3 of Tools.java", "in one, line 2 of Answer.java");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    `done` | static boolean done; static int one() { if (done) return 0; done = true; return 1; }
                    `seen` | static final Set<Integer> seen = new HashSet<>(); static int[] fixed = {1}; static int one() { return seen.add(0) ? fixed[0] : 0; }
                           | static long calls; static int one() { calls++; return 0; }
                    """)
    void aStaticFieldIsBlamedOnlyIfTheTestPassesWithItReset(String field, String members)
            throws IOException {
        Exercise twice =
                TestExercise.withTests(
                        folder,
                        "for (int i = 0; i < 2; i++) Example.of(\"one()\").returns(1,"
                                + " Answer::one);");
        CheckVerdict verdict = CHECKER.check(twice, TestExercise.answer(members));
        assertThat(verdict.passed()).isFalse();
        if (field == null) {
            assertThat(verdict.mistakes()).isEmpty();
        } else {
            assertThat(verdict.advice().getFirst().sentence())
                    .startsWith("The static field " + field + " kept its value");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anAnswerThatKeepsTheMemoryFullFailsAndDoesNotHang() throws IOException {
        CheckVerdict verdict =
                check(
                        TestExercise.answer(
                                "static List<long[]> kept = new ArrayList<>(); static int one() {"
                                        + " while (true) kept.add(new long[1000]); }"));
        assertThat(verdict.failure().orElseThrow().fault().cause()).isEqualTo(Cause.MEMORY);
    }

    /** An answer that says when it has started, and then waits to be let go. */
    private CompletableFuture<CheckVerdict> startWaiting(AnswerChecker checker) throws Exception {
        Exercise exercise = wantsOne();
        String answer =
                doing(
                        ("var file = new java.io.File(\"%s\"); file.createNewFile(); while (!new"
                             + " java.io.File(file + \".go\").exists()) Thread.sleep(10);")
                                .formatted(
                                        folder.resolve("started").toString().replace('\\', '/')));
        return CompletableFuture.supplyAsync(() -> checker.check(exercise, answer));
    }

    private ProcessHandle awaitWorker(List<ProcessHandle> others) throws InterruptedException {
        while (!Files.exists(folder.resolve("started"))) {
            Thread.sleep(10);
        }
        return ProcessHandle.current()
                .children()
                .filter(it -> !others.contains(it))
                .findFirst()
                .orElseThrow();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void timeInWhichTheWorkerGotNoCoreIsNotCounted() throws Exception {
        RequiredTools.require(Files.exists(Path.of("/bin/sh")), "/bin/sh, to pause the worker");
        List<ProcessHandle> others = ProcessHandle.current().children().toList();
        try (AnswerChecker checker = new AnswerChecker(Duration.ofSeconds(3))) {
            var verdict = startWaiting(checker);
            String pause = "kill -STOP $0; sleep 6; kill -CONT $0";
            new ProcessBuilder("/bin/sh", "-c", pause, "" + awaitWorker(others).pid())
                    .start()
                    .waitFor();
            Files.createFile(folder.resolve("started.go"));
            assertThat(verdict.join().passed()).isTrue();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aWorkerThatIsKilledFromOutsideProvesNothing() throws Exception {
        List<ProcessHandle> others = ProcessHandle.current().children().toList();
        try (AnswerChecker checker = new AnswerChecker(Duration.ofSeconds(60))) {
            var verdict = startWaiting(checker);
            for (int attempt = 0; attempt < 2; attempt++) {
                ProcessHandle worker = awaitWorker(others);
                Files.delete(folder.resolve("started"));
                worker.destroyForcibly();
            }
            assertThat(verdict.join().conclusive()).isFalse();
            assertThat(verdict.join().tests()).isEmpty();
        }
    }
}
