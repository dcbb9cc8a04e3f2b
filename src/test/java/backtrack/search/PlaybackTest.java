package backtrack.search;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Cell;
import backtrack.run.RunView;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.Playback;
import backtrack.search.playback.Playback.Stride;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchTree;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class PlaybackTest {
    private static final String SOLVER =
            """
            int n = 4;
            List<Integer> queens = new ArrayList<>();
            Set<Integer> usedColumns = new HashSet<>();
            boolean isSafe(int row, int col) {
                for (int above = 0; above < row; above++) {
                    if (Math.abs(queens.get(above) - col) == row - above) return false;
                }
                return !usedColumns.contains(col);
            }
            boolean solve(int row, List<Integer> same) {
                if (row == n) return true;
                for (int col = 0; col < n; col++) {
                    if (isSafe(row, col)) {
                        usedColumns.add(col);
                        queens.add(col);
                        if (solve(row + 1, same)) return true;
                        usedColumns.remove(col);
                        queens.removeLast();
                    }
                }
                return false;
            }
            void main() { solve(0, queens); }
            """;

    private Recording recording;

    private Playback play(String source) {
        recording = TracedTestProgram.record(source);
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        analysis.done().join();
        analysis.calls().whole();
        return new Playback(analysis);
    }

    @AfterEach
    void deleteRecording() {
        recording.close();
    }

    @Test
    void eachTryIsCaptionedFromLeftToRightWithItsReason() {
        Playback playback = play(SOLVER);
        List<String> captions = new ArrayList<>();
        for (int move = 0; move < 9; move++) {
            playback.forward(Stride.MOVE, 1);
            captions.add(playback.frame().caption().text());
        }

        assertThat(captions)
                .containsExactly(
                        "Row 0, column 0: place a queen.",
                        "Row 1, column 0: column 0 already has a queen.",
                        "Row 1, column 1: the queen in row 0 is on this diagonal.",
                        "Row 1, column 2: place a queen.",
                        "Row 2, column 0: column 0 already has a queen.",
                        "Row 2, column 1: the queen in row 1 is on this diagonal.",
                        "Row 2, column 2: the queen in row 0 is on this diagonal.",
                        "Row 2, column 3: the queen in row 1 is on this diagonal.",
                        "Row 1, column 2: a dead end, so take back the queen.");
    }

    @Test
    void aRejectionShowsItsLineItsCallsAndTheItemToBlame() {
        Playback playback = play(SOLVER);
        playback.seekMove(7);
        AnimationFrame frame = playback.frame();

        assertThat(frame.lines().getFirst().code())
                .isEqualTo("if (Math.abs(queens.get(above) - col) == row - above) return false;");
        assertThat(frame.calls())
                .map(call -> call.text() + " " + call.detail())
                .startsWith("isSafe(2, 2) → false", "solve(2, [0, 2]) col 2");
        assertThat(((PuzzleScene) frame.scene()).tried())
                .map(SearchMove::cell)
                .containsExactly(new Cell(2, 0), new Cell(2, 1));
        assertThat(variable(frame, "usedColumns").items()).noneMatch(AnimationFrame.Item::blamed);

        playback.seekMove(5);
        assertThat(variable(playback.frame(), "usedColumns").items())
                .filteredOn(AnimationFrame.Item::blamed)
                .map(AnimationFrame.Item::text)
                .containsExactly("0");
    }

    @Test
    void twoNamesForOneListAreOneVariableWithItsChangesMarked() {
        Playback playback = play(SOLVER);
        playback.seekMove(4);
        assertThat(variable(playback.frame(), "queens = same").items())
                .map(item -> item.text() + " " + item.change())
                .containsExactly("0 NONE", "2 NEW");

        playback.seekMove(9);
        assertThat(variable(playback.frame(), "queens = same").items())
                .map(item -> item.text() + " " + item.change())
                .containsExactly("0 NONE", "2 GONE");
    }

    private static AnimationFrame.Variable variable(AnimationFrame frame, String name) {
        return frame.variables().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(Stride.class)
    void steppingBackRetracesSteppingForward(Stride stride) {
        Playback playback = play(SOLVER);
        List<JumpTarget.Place> places = new ArrayList<>();
        while (!playback.isAtEnd()) {
            places.add(playback.place());
            playback.forward(stride, 1);
        }
        assertThat(places).hasSizeGreaterThan(10).doesNotHaveDuplicates();
        assertThat(playback.frame().caption().text())
                .isEqualTo("The search is over, and the puzzle is solved.");

        for (JumpTarget.Place place : places.reversed()) {
            playback.back(stride);
            assertThat(playback.place()).isEqualTo(place);
        }
    }

    @Test
    void aRunIsOfferedOnlyTheStridesThatItHas() {
        assertThat(play(SOLVER).strides()).containsExactly(Stride.values());
        recording.close();
        assertThat(play("int one() { return 1; }\nvoid main() { one(); }").strides())
                .containsExactly(Stride.LINE, Stride.CALL);
        recording.close();
        assertThat(play("void main() { int x = Math.abs(-1); }").strides())
                .containsExactly(Stride.LINE);
    }

    @Test
    void steppingByCallPassesOverHelpersOnlyWhileTheTreeLeavesThemOut() {
        Playback playback =
                play(
                        """
                        boolean done(int n) { return n == 0; }
                        int down(int n) { return done(n) ? 0 : 1 + down(n - 1); }
                        void main() { down(1); }
                        """);
        playback.setView(RunView.CALLS);
        assertThat(stopsByCall(playback))
                .containsExactly(
                        "Call main().",
                        "Call down(1).",
                        "Call down(0).",
                        "down(0) returns 0.",
                        "down(1) returns 1.",
                        "The run is over.");
        playback.showHelpers(true);
        assertThat(stopsByCall(playback))
                .containsSequence("Call down(1).", "Call done(1).", "done(1) returns false.");
    }

    private static List<String> stopsByCall(Playback playback) {
        List<String> captions = new ArrayList<>();
        for (playback.seek(0); !playback.isAtEnd(); ) {
            playback.forward(Stride.CALL, 1);
            captions.add(playback.frame().caption().text());
        }
        return captions;
    }

    @Test
    void theBoardAtAnyStepIsTheListAtThatStep() {
        Playback playback =
                play(
                        SOLVER.replace("n = 4", "n = 10")
                                .replace(
                                        "if (row == n) return true",
                                        "if (row == n) return queens.get(0) == 1"));
        assertThat(playback.analysis().moves().size()).isGreaterThan(10_000);
        Random random = new Random(5);
        for (int look = 0; look < 200; look++) {
            playback.seek(50 + random.nextInt(playback.analysis().steps() - 60));
            AnimationFrame frame = playback.frame();
            AnimationFrame.Variable list =
                    frame.variables().stream()
                            .filter(it -> it.name().contains("queens"))
                            .findFirst()
                            .orElseThrow();

            assertThat(
                            ((PuzzleScene) frame.scene())
                                    .board().filled().stream()
                                            .map(cell -> "" + cell.column())
                                            .toList())
                    .isEqualTo(
                            list.items().stream()
                                    .filter(it -> it.change() != AnimationFrame.Item.Change.GONE)
                                    .map(AnimationFrame.Item::text)
                                    .toList());
        }
    }

    @Test
    void jumpsLandOnWhatTheyName() {
        Playback playback = play(SOLVER);

        assertThat(captionAfter(playback, new JumpTarget.NextBacktrack()))
                .isEqualTo("Row 1, column 2: a dead end, so take back the queen.");
        assertThat(captionAfter(playback, new JumpTarget.EndOfCall()))
                .isEqualTo("solve(1, [0]) returns false.");
        assertThat(captionAfter(playback, new JumpTarget.NextChangeOf(new Cell(1, 3))))
                .isEqualTo("Row 1, column 3: place a queen.");
        assertThat(captionAfter(playback, new JumpTarget.NextRunOf("Main.java", 11)))
                .isEqualTo("Line 11: row == n is false: row is 2 and n is 4.");
        assertThat(captionAfter(playback, new JumpTarget.NextSolution()))
                .isEqualTo("Row 3, column 2: a queen fits, and the puzzle is solved.");
        assertThat(playback.finderOf(new JumpTarget.NextBacktrack()).get()).isEmpty();
    }

    private static String captionAfter(Playback playback, JumpTarget jump) {
        playback.seek(playback.finderOf(jump).get().orElseThrow());
        return playback.frame().caption().text();
    }

    @Test
    void aTreeWithRoomShowsEveryPlacementAndMarksThePath() {
        Playback playback = play(SOLVER);
        playback.seekMove(playback.moves().size());

        assertThat(drawn(playback.tree(50, 10).root())).isEqualTo("*(0(2x 3(1x)) 1*(3*(0*(2*!))))");
    }

    private static String drawn(SearchTree.Node node) {
        String below = String.join(" ", node.children().stream().map(PlaybackTest::drawn).toList());
        return node.label()
                + (node.isCurrent() ? "*" : "")
                + (node.solves() ? "!" : "")
                + (node.isDeadEnd() ? "x" : "")
                + (below.isEmpty() ? "" : "(" + below + ")");
    }

    @Test
    void aFoldedTreeStaysSmallAndStillAccountsForEveryPlacement() {
        Playback playback =
                play(
                        SOLVER.replace("n = 4", "n = 8")
                                .replace(
                                        "if (row == n) return true", "if (row == n) return false"));
        MoveList moves = playback.moves();
        Random random = new Random(3);
        for (int look = 0; look < 100; look++) {
            int made = 1 + random.nextInt(moves.size());
            playback.seekMove(made);
            SearchTree tree = playback.tree(30, 10);

            assertThat(placements(tree.root())).isEqualTo(moves.countsAfter(made).placed());
            assertThat(tree.leaves()).isLessThanOrEqualTo(30);
        }
    }

    private static int placements(SearchTree.Node node) {
        return node.folded()
                + node.children().stream().mapToInt(child -> 1 + placements(child)).sum();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queens.removeLast(); if (solve(row + 1, same)) return true;",
                "if (solve(row + 2, same)) return true;"
            })
    void aSearchThatIsSaidToBeQueensIsOnItsBoardEvenIfItCrashesAfterOneQueen(String explore) {
        SearchAnalysis analysis =
                play(SOLVER.replace("if (solve(row + 1, same)) return true;", explore))
                        .analysis()
                        .readAs(SearchHints.ReadAs.QUEENS);
        analysis.done().join();
        Playback playback = new Playback(analysis);
        playback.seekMove(1);

        assertThat(analysis.total().placed()).isEqualTo(1);
        PuzzleScene scene = (PuzzleScene) playback.frame().scene();
        assertThat(scene.puzzle().size()).isEqualTo(4);
        assertThat(scene.board().filled()).containsExactly(new Cell(0, 0));
    }

    @Test
    void aListThatOutgrowsItsBoardIsNotAccusedOfLeavingAColumnUntried() {
        String source =
                SOLVER.replace("usedColumns.add(col);", "")
                        .replace("queens.add(col);", "")
                        .replace("queens.removeLast();", "")
                        .replace("if (isSafe(row, col))", "queens.add(col); if (isSafe(row, col))")
                        .replace(
                                "!usedColumns.contains(col)",
                                "!queens.subList(0, row).contains(col)");
        SearchAnalysis analysis = play(source).analysis().readAs(SearchHints.ReadAs.QUEENS);
        analysis.done().join();

        assertThat(new Playback(analysis).search().orElseThrow().puzzle()).isPresent();
        assertThat(analysis.mistakes()).noneMatch(it -> it.name() == Finding.Name.GIVES_UP_EARLY);
    }

    @Test
    void aForgottenUndoIsShownWhereItsCallGivesUp() {
        SearchAnalysis analysis =
                play(SOLVER.replace("queens.removeLast();", ""))
                        .analysis()
                        .readAs(SearchHints.ReadAs.QUEENS);
        analysis.done().join();
        Playback playback = new Playback(analysis);
        Finding mistake = analysis.mistakes().getFirst();
        playback.seek(mistake.step());

        assertThat(mistake.name()).isEqualTo(Finding.Name.FORGOTTEN_UNDO);
        assertThat(mistake.sentence())
                .contains("its queen on row 1, column 2 is still there")
                .endsWith("What should happen after a choice that did not work?");
        assertThat(((PuzzleScene) playback.frame().scene()).board().filled())
                .contains(new Cell(1, 2));
        assertThat(playback.frame().caption().tone()).isEqualTo(AnimationFrame.Caption.Tone.BAD);
    }

    @Test
    void aReturnNamesTheCallAsItWasMadeThoughItsArgumentsHaveChanged() {
        Playback playback =
                play(
                        """
                        int drain(int n, int[] into) {
                            while (n > 0) into[0] += n--;
                            return into[0];
                        }
                        void main() {
                            drain(3, new int[1]);
                        }
                        """);
        List<String> captions = new ArrayList<>();
        while (!playback.isAtEnd()) {
            playback.forward(Stride.LINE, 1);
            captions.add(playback.frame().caption().text());
        }

        assertThat(captions).contains("drain(3, [0]) returns 6.");
    }

    @Test
    void aCaptionShowsAnEmptyBuilderAndANodeWithoutItsList() {
        Playback playback =
                play(
                        """
                        record Node(int key, Node next) {}
                        Node make(StringBuilder name) {
                            return new Node(1, new Node(2, null));
                        }
                        void main() {
                            make(new StringBuilder());
                        }
                        """);
        List<String> captions = new ArrayList<>();
        while (!playback.isAtEnd()) {
            playback.forward(Stride.LINE, 1);
            captions.add(playback.frame().caption().text());
        }

        assertThat(captions).contains("make(\"\") returns Node(1, …).");
    }

    @Test
    void aRunWithNoBoardIsSteppedByLineWithEachReturn() {
        Playback playback =
                play("int twice(int x) {\n return 2 * x;\n}\nvoid main() {\n int y = twice(4);\n}");
        List<String> captions = new ArrayList<>();
        while (!playback.isAtEnd()) {
            playback.forward(Stride.MOVE, 1);
            captions.add(playback.frame().caption().text());
        }

        assertThat(playback.analysis().puzzles()).isEmpty();
        assertThat(captions)
                .containsSubsequence(
                        "Line 5 is about to run.",
                        "Line 2 is about to run.",
                        "twice(4) returns 8.",
                        "The run is over.");
    }
}
