package backtrack.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.workspace.LessonEdits.Scratch;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

class WorkspaceTest {
    private static final LessonEdits FORMAT_1 =
            new LessonEdits(
                    Map.of(
                            "cell-1a2b3c4d",
                            "var café = \"♛\";",
                            "solve",
                            "boolean solve(int row) {\n\treturn true;\n}"),
                    List.of(
                            new Scratch("scratch-1", "", "1 + 1"),
                            new Scratch("scratch-2", "solve", "solve(0)")),
                    Set.of("solve"));

    @TempDir Path temp;
    private final BlockingQueue<SaveStatus> heard = new LinkedBlockingQueue<>();
    private Path folder;
    private Path file;
    private Workspace workspace;

    @BeforeEach
    void open() {
        folder = temp.resolve("my work");
        file = folder.resolve("lessons/sets.json");
        workspace = Workspace.at(folder);
        workspace.onStatus(heard::add);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void nothingIsCreatedBeforeTheFirstSave() {
        assertThat(workspace.load("sets")).isEqualTo(LessonEdits.NONE);
        assertThat(workspace.settings()).isEqualTo(Settings.DEFAULT);
        workspace.close();
        assertThat(folder).doesNotExist();
    }

    @Test
    void aSaveReachesTheDiskByItselfInFormatOne() throws Exception {
        workspace.save("sets", FORMAT_1);
        assertThat(List.of(heard.take(), heard.take()))
                .containsExactly(new SaveStatus.Saving(), new SaveStatus.Saved());
        assertThat(Files.readString(file)).isEqualTo(fixture());
    }

    @Test
    void aFormatOneFileOpensWholeEvenAfterNotepad() throws Exception {
        for (String text : List.of(fixture(), "\uFEFF" + fixture().replace("\n", "\r\n"))) {
            put(text);
            assertThat(workspace.load("sets")).isEqualTo(FORMAT_1);
        }
    }

    @Test
    void anyTextSurvivesEvenHalfAnEmoji() {
        LessonEdits edits = typed("a", "😀 \0 \r\n " + "😀".charAt(0));
        workspace.save("sets", edits);
        workspace.flush();
        assertThat(onDisk()).isEqualTo(edits);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"format\": 1, \"sour",
                "[]",
                "{}",
                "{\"format\": 1, \"sources\": {\"a\": 3}}",
                "{\"format\": 1} more",
                "{\"format\": 1, \"ran\": [null]}"
            })
    void aDamagedFileIsSetAside(String damaged) throws Exception {
        put(damaged);
        assertThat(workspace.load("sets")).isEqualTo(LessonEdits.NONE);
        assertThat(problem()).contains("damaged", "sets.damaged-1.json");
        workspace.save("sets", FORMAT_1);
        workspace.flush();
        assertThat(file.resolveSibling("sets.damaged-1.json")).hasContent(damaged);
        assertThat(onDisk()).isEqualTo(FORMAT_1);
    }

    @Test
    void aNewerFileIsLeftAloneAndEditsAreKeptBesideIt() throws Exception {
        put("{\"format\": 2}");
        workspace.save("sets", FORMAT_1);
        workspace.flush();
        assertThat(problem()).contains("newer");
        assertThat(file).hasContent("{\"format\": 2}");
        assertThat(onDisk()).isEqualTo(FORMAT_1);
    }

    @Test
    void aSaveThatFailsIsReportedAndTriedAgain() throws Exception {
        Files.writeString(folder, "in the way");
        workspace.save("sets", FORMAT_1);
        assertThat(problem()).contains("Cannot save", "sets.json", "keep trying");
        assertThat(workspace.load("sets")).isEqualTo(FORMAT_1);
        Files.delete(folder);
        assertThat(heard.take()).isEqualTo(new SaveStatus.Saved());
        assertThat(onDisk()).isEqualTo(FORMAT_1);
    }

    @Test
    void twoCopiesKeepEachOthersWorkAndAClashBecomesAScratchCell() {
        try (Workspace other = Workspace.at(folder)) {
            other.save(
                    "sets",
                    new LessonEdits(
                            Map.of("a", "theirs", "b", "only theirs"),
                            List.of(new Scratch("s", "", "their note")),
                            Set.of("b")));
        }
        for (String text : List.of("m", "mine")) {
            workspace.save(
                    "sets",
                    new LessonEdits(
                            Map.of("a", text),
                            List.of(new Scratch("s", "", "my note")),
                            Set.of("a")));
            workspace.flush();
        }
        assertThat(onDisk())
                .isEqualTo(
                        new LessonEdits(
                                Map.of("a", "mine", "b", "only theirs"),
                                List.of(
                                        new Scratch("s", "", "my note"),
                                        new Scratch("a-other-1", "a", "theirs"),
                                        new Scratch("s-other-1", "", "their note")),
                                Set.of("a", "b")));
    }

    @Test
    void twoCopiesKeepEachOthersPassesGuessesAndHints() {
        LessonResults theirs =
                LessonResults.NONE.withPass("a", "1").withGuess("p", "4").withHints("b", 2);
        LessonResults mine =
                LessonResults.NONE.withPass("b", "2").withGuess("p", "").withHints("b", 1);
        try (Workspace other = Workspace.at(folder)) {
            other.save("sets", LessonEdits.NONE.with(theirs));
        }
        workspace.save("sets", LessonEdits.NONE.with(mine.withAnswerSeen("b")));
        workspace.flush();
        assertThat(onDisk().results()).isEqualTo(theirs.withPass("b", "2").withAnswerSeen("b"));
    }

    @Test
    void restoringTheOriginalIsSavedToo() throws Exception {
        put(fixture());
        workspace.load("sets");
        workspace.save("sets", LessonEdits.NONE);
        workspace.close();
        assertThat(onDisk()).isEqualTo(LessonEdits.NONE);
    }

    @Test
    void twoCopiesKeepEachOthersSettings() {
        try (Workspace other = Workspace.at(folder)) {
            other.save(new Settings(true, false, true, ""));
        }
        workspace.save(new Settings(false, false, true, "sets"));
        workspace.flush();
        assertThat(workspace.settings()).isEqualTo(new Settings(true, false, true, "sets"));
    }

    @Test
    void keysAreSafeAndDistinct() {
        assertThat(Workspace.key("sets")).isEqualTo("sets");
        assertThat(List.of(Workspace.key("../é"), Workspace.key("../ü"), Workspace.key("nul")))
                .doesNotHaveDuplicates()
                .allMatch(key -> key.matches("[a-z]+-[0-9a-f]{8}"));
    }

    @Test
    void processesKilledWhileTypingLeaveAWholeRecentFile() throws Exception {
        List<Process> typists = List.of(typist("a"), typist("b"));
        int[] saved = new int[2];
        try {
            for (int i = 0; i < saved.length; i++) {
                for (int saves = 0; saves < 3; saves++) {
                    saved[i] = Integer.parseInt(typists.get(i).inputReader().readLine());
                }
            }
        } finally {
            for (Process typist : typists) {
                typist.destroyForcibly().waitFor();
            }
        }
        LessonEdits left = workspace.load("sets");
        assertThat(heard).isEmpty();
        assertThat(left.scratch()).isEmpty();
        assertThat(left.sources().get("a")).matches("x+").hasSizeGreaterThanOrEqualTo(saved[0]);
        assertThat(left.sources().get("b")).matches("x+").hasSizeGreaterThanOrEqualTo(saved[1]);
    }

    /** Types without a pause and never flushes. Prints each new length that it sees on the disk. */
    static final class Typist {
        private Typist() {}

        public static void main(String[] args) throws InterruptedException {
            Workspace workspace = Workspace.at(Path.of(args[0]));
            int seen = 0;
            for (int length = 1; length < 20_000; length++) {
                workspace.save("sets", typed(args[1], "x".repeat(length)));
                int saved =
                        Workspace.at(Path.of(args[0]))
                                .load("sets")
                                .sources()
                                .getOrDefault(args[1], "")
                                .length();
                if (saved > seen) {
                    seen = saved;
                    System.out.println(saved);
                }
                Thread.sleep(5);
            }
        }
    }

    private Process typist(String cell) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Typist.class.getName(),
                        folder.toString(),
                        cell)
                .start();
    }

    private static LessonEdits typed(String cell, String text) {
        return new LessonEdits(Map.of(cell, text), List.of(), Set.of());
    }

    private String problem() throws InterruptedException {
        while (true) {
            if (heard.take() instanceof SaveStatus.Problem(String message)) {
                return message;
            }
        }
    }

    private LessonEdits onDisk() {
        try (Workspace fresh = Workspace.at(folder)) {
            return fresh.load("sets");
        }
    }

    private void put(String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private String fixture() throws Exception {
        return Files.readString(Path.of(getClass().getResource("format-1.json").toURI()));
    }
}
