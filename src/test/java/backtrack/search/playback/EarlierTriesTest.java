package backtrack.search.playback;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Cell;
import backtrack.search.PlainSearchProgram;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Test;

import java.util.List;
import java.util.Random;

class EarlierTriesTest {
    static final String QUEENS =
            """
            List<Integer> queens = new ArrayList<>();
            int n = 5;
            boolean isSafe(int row, int col) {
                for (int above = 0; above < row; above++) {
                    int across = Math.abs(queens.get(above) - col);
                    if (across == 0 || across == row - above) return false;
                }
                return true;
            }
            boolean solve(int row) {
                if (row == n) return false;
                for (int col = 0; col < n; col++) {
                    if (!isSafe(row, col)) continue;
                    queens.add(col);
                    if (solve(row + 1)) return true;
                    queens.removeLast();
                }
                return false;
            }
            void main() { solve(0); }
            """;

    static Playback play(Recording recording) {
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        analysis.done().join();
        return new Playback(analysis);
    }

    @Test
    void aCrossShowsItsTestAndTheQueenToBlameOnTheBoardAsItIsNow() {
        try (Recording recording = TracedTestProgram.record(QUEENS)) {
            Playback playback = play(recording);
            playback.seekMove(9);
            EarlierTries tries = playback.earlierTries();

            AnimationFrame why = tries.explain(tries.markedOn(new Cell(2, 1)).orElseThrow());

            assertThat(why.caption().text())
                    .isEqualTo(
                            "Move 6.   Row 2, column 1: the queen in row 1 is on this diagonal.");
            assertThat(why.lines().getFirst().code()).contains("across == row - above");
            PuzzleScene scene = (PuzzleScene) why.scene();
            assertThat(scene.conflicts()).map(it -> it.with()).containsExactly(new Cell(1, 2));
            assertThat(scene.board().filled()).contains(new Cell(2, 4));
            assertThat(playback.made()).isEqualTo(9);
            assertThat(tries.on(new Cell(1, 0))).containsExactly(1);
            assertThat(tries.on(new Cell(4, 0))).isEmpty();
            assertThat(tries.explainNone(new Cell(4, 0), "that").caption().text())
                    .endsWith("By the rules, column 0 already has a queen.");
        }
    }

    @Test
    void everyQueenThatIsBlamedStillStands() {
        try (Recording recording = TracedTestProgram.record(QUEENS)) {
            Playback playback = play(recording);
            int blamed = 0;
            for (int made = 1; made <= playback.moves().size(); made += 7) {
                playback.seekMove(made);
                EarlierTries tries = playback.earlierTries();
                List<Cell> standing = ((PuzzleScene) playback.frame().scene()).board().filled();
                for (int index = 0; index < 25; index++) {
                    for (int number : tries.on(Cell.at(index, 5))) {
                        PuzzleScene why = (PuzzleScene) tries.explain(number).scene();
                        assertThat(why.conflicts()).allMatch(it -> standing.contains(it.with()));
                        blamed += why.conflicts().size();
                    }
                }
            }
            assertThat(blamed).isGreaterThan(100);
        }
    }

    @Test
    void aPlainSearchGivesTheReasonThatItGaveAtTheTime() {
        Random random = new Random(16);
        int explained = 0;
        for (PlainSearchProgram program : PlainSearchProgram.all().limit(4).toList()) {
            try (Recording recording = program.record()) {
                Playback playback = play(recording);
                Playback then = new Playback(playback.analysis());
                for (int round = 0; round < 8; round++) {
                    playback.seekMove(1 + random.nextInt(playback.moves().size()));
                    EarlierTries tries = playback.earlierTries();
                    for (int number : tries.latest()) {
                        then.seekMove(number + 1);
                        assertThat(tries.explain(number).caption().text())
                                .as(program.name())
                                .endsWith(then.frameAfter(then.made()).caption().text());
                        assertThat(playback.moves().get(number).places()).isFalse();
                        explained++;
                    }
                }
            }
        }
        assertThat(explained).isGreaterThan(30);
    }
}
