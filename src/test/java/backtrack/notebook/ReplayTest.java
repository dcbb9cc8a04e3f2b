package backtrack.notebook;

import static backtrack.notebook.NotebookUser.MEANT_TO_FAIL;
import static backtrack.notebook.NotebookUser.await;
import static backtrack.notebook.NotebookUser.printed;
import static backtrack.notebook.NotebookUser.problem;
import static backtrack.notebook.NotebookUser.value;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.CellProblem;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A replay gives back what was shown, or says that it did not. */
class ReplayTest {
    private static final String CHANCES =
            """
            import java.time.*;
            var order = new ArrayList<>(IntStream.range(0, 30).boxed().toList());
            Collections.shuffle(order);
            Supplier<Random> maker = Random::new;
            List<Object> drawn = List.of(order, new Random().nextLong(), maker.get().nextLong(),
                Math.random(), DoubleStream.generate(Math::random).limit(2).sum(),
                new SplittableRandom().nextLong(), ThreadLocalRandom.current().nextLong(),
                java.util.random.RandomGenerator.getDefault().nextLong(), UUID.randomUUID(),
                new java.security.SecureRandom().nextDouble(), System.nanoTime(),
                System.currentTimeMillis(), Instant.now(), ZonedDateTime.now(), new Date().getTime());
            """;

    @Test
    @Tag(Tiers.RELEASE)
    void randomNumbersAndTimesStayUntilTheirCellIsRunAgain() {
        try (NotebookUser learner =
                new NotebookUser(
                        Notebook.Options.WINDOW,
                        LessonEdits.NONE,
                        CHANCES,
                        "drawn",
                        "drawn.size()")) {
            String first = value(learner.run(2));
            assertThat(value(learner.run(2))).isEqualTo(first);

            learner.run(1);
            assertThat(learner.notebook.isStale(learner.cell(2))).isTrue();
            String second = value(learner.run(2));
            assertThat(second.split(", ")).doesNotContain(first.split(", ", -1)[30]);
            assertThat(value(learner.run(2))).isEqualTo(second);
            learner.run(3);
            assertThat(learner.run(3).notes()).isEmpty();
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aResultThatDiffersOrFailsIsShownOnceARunStandsOnIt(@TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("word"), "old");
        String read =
                "String word = Files.readString(Path.of(\"%s\")); IO.print(word);"
                        .formatted(file.toString().replace('\\', '/'));
        try (NotebookUser learner =
                new NotebookUser(Notebook.Options.WINDOW, LessonEdits.NONE, read, "word")) {
            learner.run(1);
            Files.writeString(file, "new");
            learner.run(2);
            await(learner.notebook::isSpareReady);
            assertThat(printed(learner.cell(1).run)).isEqualTo("old");

            CellRun again = learner.run(2);
            assertThat(value(again)).isEqualTo("\"new\"");
            assertThat(again.notes())
                    .singleElement()
                    .asString()
                    .contains("Cell 1", "`new`", "reads a file");
            assertThat(printed(learner.cell(1).run)).isEqualTo("new");
            assertThat(learner.cell(1).run.notes()).singleElement().asString().contains("replay");
        }
        try (NotebookUser learner = new NotebookUser(read, "word")) {
            learner.run(2);
            learner.run(1);
            learner.run(2);
            Files.delete(file);
            assertThat(learner.run(2).notes()).anyMatch(it -> it.contains("NoSuchFileException"));
            assertThat(problem(learner.cell(1).run).message()).startsWith("NoSuchFileException");
        }
    }

    @Test
    void aFailedCellThatIsRunAgainStartsAfresh() {
        String counts =
                """
                class A { static int runs; }
                int n = ++A.runs;
                int f() { throw new Error("" + n); }
                f()\
                """;
        try (NotebookUser learner = new NotebookUser("")) {
            for (String above : List.of("", "", "// moved\n", "")) {
                CellProblem problem = problem(learner.run(1, above + counts));
                assertThat(problem.message()).isEqualTo("Error: 1");
                assertThat(problem.line()).isEqualTo(above.isEmpty() ? 3 : 4);
            }
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aFailureCostsAReplayOnlyIfItMayHaveChangedSomething() {
        String state =
                "int n = 1; var list = new ArrayList<Integer>(); int bump() { return ++n; }"
                        + " class Old { static int count; }"
                        + " Object self = new Object();";
        List<String> harmless =
                List.of(
                        "int z = n / 0;",
                        "int z = 1; oops",
                        "int z = java.time.Year.of(1).getValue() / 0;",
                        "int z = 1;");
        List<String> harmful =
                List.of(
                        "n = 2; 1 / 0",
                        "list.add(1); 1 / 0",
                        "bump() / 0",
                        "class New extends Old {} New.count++; 1 / 0",
                        "int n = 5; oops",
                        "int bump() { return 0; } 1 / 0");
        for (List<String> failures : List.of(harmless, harmful)) {
            try (NotebookUser learner = new NotebookUser(state, "self", MEANT_TO_FAIL, "")) {
                for (String failure : failures) {
                    // Another object's default hash code gives a replay away.
                    String before = value(learner.run(2));
                    learner.run(3, MEANT_TO_FAIL + failure);
                    String after =
                            value(learner.run(4, "self + \" \" + n + list + Old.count + bump()"));
                    assertThat(after).as(failure).endsWith(" 1[]02\"");
                    assertThat(after.contains(before))
                            .as(failure)
                            .isEqualTo(failures.equals(harmless));
                }
                assertThat(problem(learner.run(4, "z")).message()).contains("cannot find symbol");
            }
        }
    }
}
