package backtrack.ui.game;

import backtrack.puzzle.Puzzle;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.SavedGame;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A window's saved games, the latest first, and which of them is on its table. */
final class SavedGameList {
    private final Workspace workspace;
    private final Map<Kind, List<SavedGame>> games = new EnumMap<>(Kind.class);
    private @Nullable SavedGame open;

    /** Reads the disk. */
    SavedGameList(Workspace workspace) {
        this.workspace = workspace;
        for (Kind kind : Kind.values()) {
            games.put(kind, new ArrayList<>(workspace.games(kind)));
        }
    }

    List<SavedGame> of(Kind kind) {
        return games.getOrDefault(kind, List.of());
    }

    List<SavedGame> others(Kind kind) {
        return of(kind).stream().filter(it -> !it.equals(open)).toList();
    }

    Optional<SavedGame> gameOf(Kind kind, Puzzle puzzle) {
        return of(kind).stream()
                .filter(it -> !it.draft() && it.puzzle().equals(puzzle))
                .findFirst();
    }

    /** From now on, {@link #keep} replaces this game. */
    void open(SavedGame game) {
        open = game;
    }

    void keep(SavedGame version) {
        Kind kind = version.id().kind();
        of(kind).remove(open);
        of(kind).addFirst(version);
        open = version;
        workspace.saveGames(kind, of(kind));
    }

    void discardOpen() {
        SavedGame game = open;
        if (game != null && of(game.id().kind()).remove(game)) {
            workspace.saveGames(game.id().kind(), of(game.id().kind()));
        }
        open = null;
    }
}
