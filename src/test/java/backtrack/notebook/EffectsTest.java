package backtrack.notebook;

import static backtrack.notebook.NotebookUser.MEANT_TO_FAIL;
import static backtrack.notebook.NotebookUser.await;
import static backtrack.notebook.NotebookUser.problem;
import static backtrack.notebook.NotebookUser.value;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.SideEffect;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A cell's effects happen when the user runs it, once, and at no other time. */
class EffectsTest {
    @TempDir Path folder;

    /** In a source, {@code @name} is the quoted path of that file in the folder. */
    private String at(String source) {
        return source.replaceAll("@(\\w+)", '"' + folder.toString().replace('\\', '/') + "/$1\"");
    }

    private static String append(String text) {
        return "Files.writeString(Path.of(@log), \"%s\", StandardOpenOption.CREATE, StandardOpenOption.APPEND);"
                .formatted(text);
    }

    private static String appendByWriter(String text) {
        return "try (var out = new FileWriter(@log, true)) { out.write(\"%s\"); }".formatted(text);
    }

    private NotebookUser learner(Notebook.Options options, String... sources) {
        return new NotebookUser(
                options, LessonEdits.NONE, Stream.of(sources).map(this::at).toArray(String[]::new));
    }

    private NotebookUser window(String... sources) {
        return learner(Notebook.Options.WINDOW, sources);
    }

    private static List<CellRun> runAll(NotebookUser learner) {
        return learner.notebook.runAll().stream().map(CompletableFuture::join).toList();
    }

    @Test
    void aCellThatNobodyRanStopsTheReplayUntilTheUserDecides() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        try (NotebookUser learner =
                window(append("a"), "int n = 1;\nFiles.delete(Path.of(@notes));\nn++;", "1")) {
            learner.edit(3, "n");
            await(learner.notebook::isSpareReady);
            assertThat(learner.run(3).blockedAt().orElseThrow().cell()).isEqualTo(learner.cell(1));
            assertThat(folder.resolve("log")).doesNotExist();

            learner.run(1);
            assertThat(problem(learner.run(3)).message())
                    .isEqualTo("Not run: line 2 of cell 2 would delete a file.");
            learner.notebook.leaveOutEffects(learner.cell(2));
            CellRun without = learner.run(3);
            assertThat(value(without)).isEqualTo("2");
            assertThat(without.notes()).singleElement().asString().contains("line 2 of cell 2");
            await(learner.notebook::isSpareReady);
            assertThat(notes).hasContent("mine");

            learner.run(2);
            assertThat(learner.run(3).notes()).isEmpty();
            assertThat(notes).doesNotExist();
            assertThat(folder.resolve("log")).hasContent("a");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void everyWayOutOfJavaStopsAReplay() throws IOException {
        Files.writeString(folder.resolve("old"), "kept");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                NotebookUser learner = window("", "1")) {
            String url = "java.net.URI.create(\"http://127.0.0.1:" + server.getLocalPort() + "\")";
            Map<SideEffect.Kind, List<String>> ways =
                    Map.of(
                            SideEffect.Kind.WRITE,
                            List.of(
                                    "new PrintWriter(@made);",
                                    "new RandomAccessFile(@made, \"rw\");",
                                    "java.nio.channels.FileChannel.open(Path.of(@old),"
                                            + " Set.of(StandardOpenOption.WRITE));",
                                    "try { Files.move(Path.of(@old), Path.of(@made)); } catch"
                                            + " (Throwable t) {}",
                                    "interface Open { Object of(String s) throws IOException; }"
                                            + " Open open = FileWriter::new; open.of(@made);",
                                    "var t = new Thread(() -> new File(@old).renameTo(new"
                                            + " File(@made))); t.start(); t.join();",
                                    "new java.util.logging.FileHandler(@made);"),
                            SideEffect.Kind.DELETE,
                            List.of(
                                    "Stream.of(new File(@old)).forEach(File::delete);",
                                    "class Mine extends File { Mine() { super(@old); } } new"
                                            + " Mine().delete();",
                                    "File.class.getMethod(\"delete\").invoke(new File(@old));"),
                            SideEffect.Kind.FOLDER,
                            List.of("class A { static { new File(@made).mkdir(); } } new A();"),
                            SideEffect.Kind.PROCESS,
                            List.of("new ProcessBuilder(@made).start();"),
                            SideEffect.Kind.CONNECTION,
                            List.of(
                                    "new java.net.Socket(\"127.0.0.1\", "
                                            + server.getLocalPort()
                                            + ");",
                                    url + ".toURL().openStream();"));
            ways.forEach(
                    (kind, sources) -> {
                        for (String source : sources) {
                            learner.edit(1, at(source));
                            assertThat(learner.run(2).blockedAt().map(BlockedReplay::effect))
                                    .as(source)
                                    .contains(new SideEffect(kind, 1));
                        }
                    });
            learner.edit(
                    1,
                    at(
                            "new RandomAccessFile(@old, \"r\").read();"
                                    + " Files.newByteChannel(Path.of(@old)).close();"
                                    + " Path.of(@old).toUri().toURL().openStream().close(); new"
                                    + " PrintWriter(new StringWriter()).println();"));
            assertThat(value(learner.run(2))).isEqualTo("1");
        }
        assertThat(folder.resolve("old")).hasContent("kept");
        assertThat(folder.resolve("made")).doesNotExist();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aReplayIsGivenTheResultOfAnEffectThatIsDoneUntilACellAboveChanges() {
        try (NotebookUser learner =
                window(
                        "String name = @first;",
                        "Path made = Files.createDirectory(Path.of(name)); " + append("a"),
                        "made.getFileName()")) {
            runAll(learner);
            await(learner.notebook::isSpareReady);
            assertThat(value(learner.run(3))).isEqualTo("first");
            learner.edit(1, at("String name = @second;"));
            assertThat(learner.run(3).blockedAt()).isPresent();
        }
        assertThat(folder.resolve("log")).hasContent("a");
        assertThat(folder.resolve("second")).doesNotExist();
    }

    @Test
    void aReplayWritesNothingToAFileThatACellLeftOpen() {
        try (NotebookUser learner =
                window("var out = new PrintStream(@log);", "out.print(\"a\"); out.flush();", "1")) {
            learner.run(1);
            assertThat(learner.run(3).blockedAt().orElseThrow().cell()).isEqualTo(learner.cell(2));
        }
        assertThat(folder.resolve("log")).isEmptyFile();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aVariableThatWasLeftOutIsMissingAndNeverZero() {
        try (NotebookUser learner =
                window(
                        "int size = Files.writeString(Path.of(@log), \"a\").getNameCount();\n"
                                + "int twice = 2 * size; int other = 5;",
                        "other")) {
            learner.notebook.leaveOutEffects(learner.cell(1));
            assertThat(value(learner.run(2))).isEqualTo("5");
            assertThat(problem(learner.run(2, "twice")).message()).contains("cannot find symbol");
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aCellThatIsRunOnlyForItsInputHasNoEffect() {
        try (NotebookUser learner = window("String name = IO.readln(); " + append("a"), "name")) {
            CompletableFuture<CellRun> done = learner.start(2);
            learner.answer(1, "x\n");
            assertThat(done.join().blockedAt()).isPresent();
        }
        assertThat(folder.resolve("log")).doesNotExist();
    }

    @Test
    void theTimerOfAReplayedCellHasNoEffectWhileAnotherCellRuns() {
        try (NotebookUser learner =
                window(
                        "var go = new Semaphore(0); var pool ="
                            + " Executors.newScheduledThreadPool(1);\n"
                            + "var task = new"
                            + " java.util.concurrent.atomic.AtomicReference<Future<?>>();\n"
                            + "task.set(pool.scheduleWithFixedDelay(() -> { if (go.tryAcquire()) {"
                            + " new File(@made).mkdir(); throw new Error(); } }, 9, 9,"
                            + " TimeUnit.MILLISECONDS));",
                        "go.release(); task.get().get();")) {
            assertThat(problem(learner.run(2)).message())
                    .contains("its timer may not make a folder");
        }
        assertThat(folder.resolve("made")).doesNotExist();
    }

    @Test
    @Tag(Tiers.RELEASE)
    void runningInOrderGetsPastFailuresAndExitsWithEachEffectOnce() {
        try (NotebookUser learner =
                learner(
                        NotebookUser.BATCH,
                        "var seen = new ArrayList<Integer>(); "
                                + appendByWriter("a")
                                + " int n = 1;",
                        MEANT_TO_FAIL + "int z = n / 0;",
                        "z",
                        MEANT_TO_FAIL + "seen.add(1); seen.get(5);",
                        append("b") + " seen.size()",
                        "System.exit(1);",
                        append("c") + " n")) {
            List<CellRun> runs = runAll(learner);
            assertThat(problem(runs.get(2)).message()).contains("cannot find symbol");
            assertThat(runs.get(2).notes()).isEmpty();
            assertThat(value(runs.get(4))).isEqualTo("1");
            assertThat(runs.get(4).notes())
                    .singleElement()
                    .asString()
                    .startsWith("Anything that cell 4 changed");
            assertThat(value(runs.get(6))).isEqualTo("1");
            assertThat(runs.get(6).notes()).anyMatch(it -> it.contains("without line 1 of cell 1"));
        }
        assertThat(folder.resolve("log")).hasContent("abc");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aCellThatDoesNotCompileLeavesAnOlderVariableOfItsNameWhole() {
        try (NotebookUser learner =
                learner(
                        NotebookUser.BATCH,
                        appendByWriter("a") + " int n = 1;",
                        "long n = 2; oops",
                        "n")) {
            assertThat(value(runAll(learner).getLast())).isEqualTo("1");
        }
        assertThat(folder.resolve("log")).hasContent("a");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void anyRunOfEditsAndRunsWritesOnlyWhatWasRun() throws IOException {
        Random random = new Random(Long.getLong("seed", 1));
        String[] texts = {"a", "b", "c", "d"};
        StringBuilder expected = new StringBuilder();
        Files.createFile(folder.resolve("log"));
        try (NotebookUser learner =
                window(append("a"), appendByWriter("b"), append("c"), append("d"))) {
            for (int turn = 0; turn < 16; turn++) {
                int cell = random.nextInt(texts.length) + 1;
                if (random.nextInt(4) == 0) {
                    String text = turn + ",";
                    texts[cell - 1] = text;
                    String source = random.nextBoolean() ? append(text) : appendByWriter(text);
                    learner.edit(cell, at(source + (random.nextInt(3) == 0 ? "1 / 0" : "")));
                    await(learner.notebook::isSpareReady);
                } else {
                    learner.run(cell)
                            .blockedAt()
                            .ifPresentOrElse(
                                    at -> learner.notebook.leaveOutEffects(at.cell()),
                                    () -> expected.append(texts[cell - 1]));
                }
                assertThat(folder.resolve("log"))
                        .as("turn %d", turn)
                        .hasContent(expected.toString());
            }
        }
        assertThat(expected).isNotEmpty();
    }
}
