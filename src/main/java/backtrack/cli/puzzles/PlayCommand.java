package backtrack.cli.puzzles;

import backtrack.cli.common.BadInputException;
import backtrack.cli.common.InputFiles;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.PuzzleOptions;
import backtrack.lesson.LessonException;
import backtrack.puzzle.Difficulty;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.terminal.ExitStatus;
import backtrack.ui.WindowLauncher;
import backtrack.workspace.Workspace;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

@Command(
        name = "play",
        description =
                "Opens a game of Queens or Sudoku. With no options, goes on with your last one.",
        sortOptions = false)
public final class PlayCommand extends KitCommand {
    /** Longer than this, an argument is an ID and cannot be a file's name. */
    private static final int LONGEST_NAME = 255;

    @Parameters(
            paramLabel = "queens|sudoku|FILE|ID",
            description =
                    "A game, a puzzle file (- is standard input), or an ID such as queens-10-42.")
    private String source = "";

    @Option(
            names = "--size",
            paramLabel = "N",
            description =
                    "A new game's size. Queens: 4 to 18, default 10. Sudoku: 4, 6, 9 or 16, default"
                            + " 9.")
    private @Nullable Integer size;

    @Option(names = "--seed", paramLabel = "N", description = "Which new game. Default: any.")
    private @Nullable Long seed;

    @Option(
            names = "--difficulty",
            paramLabel = "LEVEL",
            description = "A new game's difficulty: ${COMPLETION-CANDIDATES}. Default: any.")
    private @Nullable Difficulty difficulty;

    @Mixin private PuzzleOptions options = new PuzzleOptions();

    @Override
    public Integer call() throws LessonException {
        Optional<PuzzleId> puzzle = puzzle();
        Kind kind = puzzle.map(PuzzleId::kind).or(this::game).orElseThrow();
        WindowLauncher launcher = WindowLauncher.onScreen();
        Optional<String> obstacle = launcher.obstacle();
        if (obstacle.isPresent()) {
            throw new BadInputException(
                    obstacle.get()
                            + ", and the games need a window. To watch a solver in the terminal,"
                            + " try 'backtrack show queens --terminal'.");
        }
        try (Workspace workspace = common.workspace()) {
            launcher.showGame(kind, puzzle, workspace);
        }
        return ExitStatus.DONE;
    }

    private Optional<Kind> game() {
        return Arrays.stream(Kind.values())
                .filter(it -> it.name().equalsIgnoreCase(source))
                .findFirst();
    }

    /** The puzzle that was asked for, or none to resume. */
    Optional<PuzzleId> puzzle() throws LessonException {
        boolean shaped = size != null || seed != null || difficulty != null;
        try {
            if (game().isPresent()) {
                return shaped || options.variant().isPresent()
                        ? Optional.of(newGame(PuzzleId.usualGame(game().get())))
                        : Optional.empty();
            }
            boolean isId =
                    PuzzleId.resembles(source)
                            && (source.length() > LONGEST_NAME || !Files.exists(Path.of(source)));
            if (shaped || (isId && options.variant().isPresent())) {
                throw new BadInputException(
                        "--size, --seed, --difficulty and --variant choose a new game, as in 'play"
                                + " queens --size 8'. "
                                + (isId
                                        ? "An ID names its puzzle already."
                                        : "A file takes only --variant and --as."));
            }
            return Optional.of(
                    isId
                            ? PuzzleId.parse(source)
                            : PuzzleId.of(
                                    InputFiles.puzzle(
                                            source,
                                            streams,
                                            common.encoding(),
                                            options.options())));
        } catch (IllegalArgumentException e) {
            String name = source.length() > 40 ? source.substring(0, 40) + "…" : source;
            throw new BadInputException(name + ": " + e.getMessage() + ".");
        }
    }

    private PuzzleId newGame(PuzzleId.Seeded usual) {
        return PuzzleId.generated(
                usual.kind(),
                options.variant().orElse(usual.variant()),
                size == null ? usual.size() : size,
                seed == null ? usual.seed() : seed,
                Optional.ofNullable(difficulty));
    }
}
