package backtrack.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

class RecordingTest {
    private static final TracedTestProgram QUEENS =
            TracedTestProgram.compile(
                    ClassWeaverTest.withEntry(
                            """
                            static List<Integer> queens = new ArrayList<>();
                            static int found;
                            boolean isSafe(int row, int column) {
                                for (int above = 0; above < row; above++) {
                                    int gap = Math.abs(queens.get(above) - column);
                                    if (gap == 0 || gap == row - above) return false;
                                }
                                return true;
                            }
                            void solve(int row, String path) {
                                if (row == 8) found++;
                                for (int column = 0; column < 8; column++) {
                                    if (isSafe(row, column)) {
                                        queens.add(column);
                                        solve(row + 1, path + column);
                                        queens.removeLast();
                                    }
                                }
                            }
                            int main() { solve(0, ""); return found; }
                            """));

    @TempDir Path folder;

    private TracedTestProgram.Run run(int mostSteps) {
        return QUEENS.run(folder.resolve("run"), mostSteps);
    }

    private static String at(Recording recording, int step) {
        RecordingCursor replay = recording.replay();
        replay.seek(step);
        return VariableSnapshots.everything(replay);
    }

    @Test
    void aRunEndsWithWhatMainReturned() {
        try (TracedTestProgram.Run run = run(Recording.MOST_STEPS)) {
            RecordingCursor replay = run.recording().replay();
            replay.seek(Integer.MAX_VALUE);
            assertThat(run.recording().isWhole()).isTrue();
            assertThat(replay.step()).isEqualTo(run.recording().steps());
            assertThat(replay.innermost().result()).isEqualTo(PackedValue.ofInteger(92));
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void seekingAnywhereGivesWhatSteppingThereDoes() {
        try (TracedTestProgram.Run run = run(Recording.MOST_STEPS)) {
            Recording recording = run.recording();
            assertThat(recording.chapters()).isGreaterThan(5);
            Random random = new Random(1);
            Map<Integer, String> stepped = new TreeMap<>();
            random.ints(300, 1, recording.steps()).forEach(step -> stepped.put(step, ""));
            for (int chapter = 1; chapter < recording.chapters(); chapter++) {
                for (int near = -1; near <= 1; near++) {
                    stepped.put(recording.firstStep(chapter) + near, "");
                }
            }
            RecordingCursor replay = recording.replay();
            while (replay.next()) {
                stepped.computeIfPresent(
                        replay.step(), (_, _) -> VariableSnapshots.everything(replay));
            }
            List<Integer> steps = new ArrayList<>(stepped.keySet());
            Collections.shuffle(steps, random);
            for (int step : steps) {
                replay.seek(step);
                assertThat(VariableSnapshots.everything(replay)).isEqualTo(stepped.get(step));
            }
        }
    }

    @Test
    void cursorsThatStartFromEachOthersBookmarksSeeWhatSteppingThereDoes() {
        String source =
                """
                static int[] visits = new int[7];
                static List<Integer> path = new ArrayList<>();
                static int turns;
                void walk(int depth) {
                    path.add(depth);
                    for (int turn = 0; turn < 3 && depth < 9; turn++) {
                        visits[turns++ % 7] += depth;
                        walk(depth + 1);
                    }
                    path.removeLast();
                }
                void main() { walk(0); }
                """;
        try (Recording recording = TracedTestProgram.record(source)) {
            Random random = new Random(1);
            List<Integer> steps = new ArrayList<>();
            for (int place : random.ints(60, 9000, recording.steps()).toArray()) {
                random.ints(4, place - 9000, place).forEach(steps::add);
            }
            Map<Integer, String> stepped = new TreeMap<>();
            steps.forEach(step -> stepped.put(step, ""));
            RecordingCursor walker = recording.replay();
            while (walker.next()) {
                stepped.computeIfPresent(
                        walker.step(), (_, _) -> VariableSnapshots.everything(walker));
            }
            List<RecordingCursor> cursors = List.of(walker, recording.replay(), recording.replay());
            int helped = 0;
            for (int step : steps) {
                helped +=
                        recording.bookmarks.between(recording.chapterOf(step), 0, step) == null
                                ? 0
                                : 1;
                RecordingCursor cursor = cursors.get(random.nextInt(cursors.size()));
                cursor.seek(step);
                assertThat(VariableSnapshots.everything(cursor)).isEqualTo(stepped.get(step));
            }
            assertThat(helped).isGreaterThan(20);
        }
    }

    @Test
    void pastTheStepLimitTheProgramRunsOnUnrecorded() {
        try (TracedTestProgram.Run run = run(1000)) {
            assertThat(run.result()).isEqualTo(92);
            assertThat(run.recording().isWhole()).isFalse();
            assertThat(run.recording().steps()).isBetween(1000, 1010);
        }
    }

    @Test
    void theStepLimitHoldsInAMethodTooBigToHaveItsLinesRecorded() {
        String big = "int[] a = {0};" + "a[0]++;\n".repeat(7000);
        String source = "static int n; void main() {" + big + "while (n < 3_000_000) n++; }";
        try (TracedTestProgram.Run run =
                TracedTestProgram.compile(source).run(folder.resolve("run"), 1000)) {
            assertThat(run.recording().steps()).isBetween(1000, 999_999);
        }
    }

    @Test
    void aFileThatIsCutShortReadsUpToTheCutAndThenFollowsItsGrowth() throws IOException {
        Path copy = Files.createFile(folder.resolve("copy"));
        try (TracedTestProgram.Run run = run(Recording.MOST_STEPS);
                Recording growing = new Recording(copy)) {
            byte[] bytes = Files.readAllBytes(folder.resolve("run"));
            RecordingCursor follower = growing.replay();
            int written = 0;
            for (int cut : new Random(2).ints(40, 0, bytes.length).sorted().toArray()) {
                Files.write(
                        copy, Arrays.copyOfRange(bytes, written, cut), StandardOpenOption.APPEND);
                written = cut;
                growing.refresh();
                follower.seek(Integer.MAX_VALUE);
                assertThat(follower.step()).isEqualTo(growing.steps());
                if (growing.steps() > 0) {
                    assertThat(VariableSnapshots.everything(follower))
                            .isEqualTo(at(run.recording(), growing.steps()));
                }
            }
            growing.seal();
            assertThat(growing.steps()).isGreaterThan(run.recording().steps() / 2);
            assertThat(growing.isWhole()).isFalse();
        }
    }

    @Test
    void aFileThatCannotBeWrittenEndsTheRecordingAndNotTheProgram() {
        try (TracedTestProgram.Run run =
                QUEENS.run(folder.resolve("missing/run"), Recording.MOST_STEPS)) {
            assertThat(run.result()).isEqualTo(92);
            assertThat(run.recording().steps()).isZero();
            assertThat(run.recording().isWhole()).isFalse();
        }
    }
}
