package backtrack.workspace;

import backtrack.platform.JsonObject;
import backtrack.puzzle.Game;
import backtrack.puzzle.History;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.JsonFields.DamageException;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The saved games of one puzzle, the latest first. Each spells out its puzzle beside its ID, so
 * opening one never waits for a generator or depends on it.
 */
record GamesFormat(Kind kind) implements SavedFormat<List<SavedGame>> {
    /** Solved or not begun. A game under way is always kept. */
    static final int MOST_IDLE = 10;

    @Override
    public List<SavedGame> empty() {
        return List.of();
    }

    @Override
    public List<SavedGame> read(JsonFields json) throws DamageException {
        List<SavedGame> games = new ArrayList<>();
        for (JsonFields game : json.objects("games")) {
            try {
                games.add(game(game));
            } catch (IllegalArgumentException | DateTimeParseException e) {
                throw new DamageException("in game " + (games.size() + 1) + ", " + e.getMessage());
            }
        }
        return List.copyOf(games);
    }

    private SavedGame game(JsonFields json) throws DamageException {
        PuzzleId spelled = PuzzleId.parse(json.require("puzzle", String.class));
        if (!(spelled instanceof PuzzleId.Spelled) || spelled.kind() != kind) {
            throw new IllegalArgumentException(
                    "\"puzzle\" does not spell out a board of this game");
        }
        List<Game> states = new ArrayList<>(List.of(Game.of(spelled.puzzle())));
        for (String step : json.list("steps", String.class)) {
            states.add(GameStepText.after(states.getLast(), step));
        }
        int undone = json.get("undone", Integer.class, 0);
        if (undone < 0 || undone >= states.size()) {
            throw new IllegalArgumentException("\"undone\" is not a number of its steps");
        }
        return new SavedGame(
                PuzzleId.parse(json.get("id", String.class, spelled.toString())),
                new History<>(states, states.size() - 1 - undone),
                Math.max(0, json.get("seconds", Integer.class, 0)),
                Math.max(0, json.get("hints", Integer.class, 0)),
                Instant.parse(json.get("played", String.class, Instant.EPOCH.toString())),
                json.get("draft", Boolean.class, false));
    }

    @Override
    public JsonObject write(List<SavedGame> games) {
        return new JsonObject().with("games", games.stream().map(GamesFormat::fields).toList());
    }

    private static JsonObject fields(SavedGame game) {
        List<Game> states = game.history().states();
        List<String> steps = new ArrayList<>();
        for (int at = 1; at < states.size(); at++) {
            steps.add(GameStepText.between(states.get(at - 1), states.get(at)));
        }
        return new JsonObject()
                .with("id", game.id().toString())
                .with("puzzle", PuzzleId.of(game.puzzle()).toString())
                .with("draft", game.draft())
                .with("played", game.played().toString())
                .with("seconds", game.seconds())
                .with("hints", game.hints())
                .with("steps", steps)
                .with("undone", steps.size() - game.history().at());
    }

    /**
     * A move replaces one version of a game with the next, and a window takes out only the versions
     * that it replaced. So if two windows play on from one position, both games are kept.
     */
    @Override
    public List<SavedGame> merge(
            List<SavedGame> base, List<SavedGame> mine, List<SavedGame> theirs) {
        List<SavedGame> all =
                Stream.concat(
                                mine.stream().filter(it -> !base.contains(it)),
                                theirs.stream()
                                        .filter(it -> mine.contains(it) || !base.contains(it)))
                        .distinct()
                        .sorted(Comparator.comparing(SavedGame::played).reversed())
                        .toList();
        List<SavedGame> kept = new ArrayList<>();
        int idle = 0;
        for (SavedGame game : all) {
            if (all.stream().noneMatch(game::isOvertakenBy)
                    && (game.isUnderWay() || ++idle <= MOST_IDLE)) {
                kept.add(game);
            }
        }
        return kept;
    }
}
