package backtrack.workspace;

import static backtrack.puzzle.PuzzleText.Kind.QUEENS;
import static backtrack.puzzle.PuzzleText.Kind.SUDOKU;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

class SavedGamesTest {
    private static final Path FIXTURE =
            Path.of("src/test/resources/backtrack/workspace/games-format-1.json");

    @TempDir Path folder;
    private int clock;

    private static SavedGame formatOne() {
        Game first = Game.of(Sudoku.of("1.....2..3.....4"));
        Game pencilled = first.pencil(new Cell(0, 2), 3);
        Game twice = pencilled.pencil(new Cell(0, 2), 4);
        Game entered = twice.enter(new Cell(0, 1), 4);
        return new SavedGame(
                PuzzleId.parse("sudoku-4-7"),
                new History<>(
                        List.of(first, pencilled, twice, entered, entered.erase(new Cell(0, 1))),
                        3),
                75,
                1,
                Instant.parse("2026-01-02T03:04:05Z"),
                false);
    }

    private SavedGame classic(int size) {
        return after(
                SavedGame.fresh(PuzzleId.of(Queens.classic(size)), Queens.classic(size)),
                game -> game);
    }

    private SavedGame after(SavedGame game, UnaryOperator<Game> move) {
        History<Game> history = game.history().push(move.apply(game.history().current()));
        return new SavedGame(game.id(), history, 0, 0, Instant.ofEpochSecond(++clock), false);
    }

    private SavedGame clicked(SavedGame game, int row, int column) {
        return after(game, it -> it.click(new Cell(row, column)));
    }

    private static void save(Workspace window, SavedGame... games) {
        window.saveGames(QUEENS, List.of(games));
        window.flush();
    }

    private List<SavedGame> onDisk() {
        try (Workspace next = Workspace.at(folder)) {
            return next.games(QUEENS);
        }
    }

    @Test
    void formatOneIsWrittenAndRead() throws IOException {
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.saveGames(SUDOKU, List.of(formatOne()));
        }
        assertThat(Files.readString(folder.resolve("games/sudoku.json")))
                .isEqualToNormalizingNewlines(Files.readString(FIXTURE));
        try (Workspace workspace = Workspace.at(folder)) {
            assertThat(workspace.games(SUDOKU)).containsExactly(formatOne());
        }
    }

    @Test
    void randomPlayAndADraftComeBackAsTheyWere() {
        Random random = new Random(1);
        SavedGame game = classic(12);
        for (int move = 0; move < 200; move++) {
            Cell cell = new Cell(random.nextInt(12), random.nextInt(12));
            game =
                    after(
                            game,
                            it ->
                                    random.nextBoolean()
                                            ? it.click(cell)
                                            : it.cross(cell, !it.isCrossed(cell)));
        }
        SavedGame draft = SavedGame.draftOf(Queens.of(List.of("AAAA", "AACA", "AAAA", "AAAA")));
        try (Workspace workspace = Workspace.at(folder)) {
            save(workspace, draft, game);
        }
        assertThat(onDisk()).containsExactly(draft, game);
    }

    @Test
    void twoWindowsThatPlayOnFromOnePositionKeepBothGames() {
        try (Workspace one = Workspace.at(folder);
                Workspace two = Workspace.at(folder)) {
            SavedGame mine = clicked(classic(8), 0, 0);
            save(one, mine);
            SavedGame theirs = two.games(QUEENS).getFirst();
            for (int row = 2; row < 5; row++) {
                mine = clicked(mine, row, 7);
                save(one, mine);
                theirs = clicked(theirs, row, 1);
                save(two, theirs);
            }
            assertThat(onDisk()).containsExactly(theirs, mine);
        }
    }

    @Test
    void aWindowThatOnlyLookedDoesNotHideTheOthersMoves() {
        try (Workspace one = Workspace.at(folder);
                Workspace two = Workspace.at(folder)) {
            SavedGame start = clicked(classic(8), 0, 0);
            save(one, start);
            SavedGame looked = two.games(QUEENS).getFirst();
            SavedGame further = clicked(start, 2, 1);
            save(one, further);
            save(two, after(looked, game -> game));
            assertThat(onDisk()).containsExactly(further);
        }
    }

    @Test
    void gamesThatWereNeverBegunDoNotPushOutOneUnderWay() {
        List<SavedGame> games = new ArrayList<>(List.of(clicked(classic(4), 0, 1)));
        for (int size = 5; size < 25; size++) {
            games.add(classic(size));
        }
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.saveGames(QUEENS, games);
        }
        assertThat(onDisk())
                .hasSize(GamesFormat.MOST_IDLE + 1)
                .contains(games.getFirst(), games.getLast());
    }

    @Test
    void everyGameUnderWayIsKept() {
        List<SavedGame> games = new ArrayList<>();
        for (int cell = 0; cell < 64; cell++) {
            games.add(clicked(classic(8), cell / 8, cell % 8));
        }
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.saveGames(QUEENS, games);
        }
        assertThat(onDisk()).containsExactlyInAnyOrderElementsOf(games);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0,1=. | 0,0=2 | does not fit its board",
                "0,1=. | 0,1=5 | does not fit its board",
                "0,1=. | 0,9=1 | off the board",
                "0,1=. | hello | is not a step",
                "\"undone\": 1 | \"undone\": 5 | is not a number of its steps",
                "sudoku-4_1e2b3e4 | sudoku-9-1 | does not spell out",
                "2026-01 | last | in game 1"
            })
    void aDamagedFileIsKeptAsideWithItsCause(String good, String bad, String cause)
            throws IOException {
        String damaged = Files.readString(FIXTURE).replace(good, bad);
        Files.writeString(
                Files.createDirectory(folder.resolve("games")).resolve("sudoku.json"), damaged);
        List<SaveStatus> heard = new ArrayList<>();
        try (Workspace workspace = Workspace.at(folder)) {
            workspace.onStatus(heard::add);
            assertThat(workspace.games(SUDOKU)).isEmpty();
        }
        assertThat(heard.toString()).contains(cause);
        assertThat(folder.resolve("games/sudoku.damaged-1.json")).hasContent(damaged);
    }
}
