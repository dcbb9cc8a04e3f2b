package backtrack.search.trial;

import backtrack.search.moves.BoardReading;
import backtrack.search.moves.BoardVariableKind;
import backtrack.search.moves.CellMarks;
import backtrack.search.moves.PuzzleDetector;
import backtrack.search.moves.SearchVariable;
import backtrack.search.moves.UndoStyle;
import backtrack.search.moves.VariablePath;
import backtrack.search.rules.RuleEvidence;
import backtrack.search.rules.Standing;

import java.util.Optional;
import java.util.stream.Stream;

/** Plays each reading of one candidate, and says how sure it is that the puzzle is meant. */
final class StandingJudge {
    private final TrialSetting setting;
    private final SearchVariable variable;
    private final BoardCandidate candidate;
    private final ProgramWords words;

    StandingJudge(
            TrialSetting setting,
            SearchVariable variable,
            BoardCandidate candidate,
            ProgramWords words) {
        this.setting = setting;
        this.variable = variable;
        this.candidate = candidate;
        this.words = words;
    }

    Stream<PuzzleMatch> matches() {
        return candidate.readings().stream()
                .filter(it -> setting.stated().isEmpty() || isStated(it))
                .flatMap(this::trials)
                .flatMap(it -> judge(it).stream());
    }

    private Stream<BoardReadingTrial> trials(BoardReading reading) {
        BoardReadingTrial trial = bestVariant(reading);
        Stream<CellMarks> others =
                reading.sudoku() || (trial.faults() == 0 && trial.solved())
                        ? Stream.empty()
                        : candidate.queenMarks().stream();
        return Stream.concat(Stream.of(trial), others.map(it -> bestVariant(reading.with(it))));
    }

    private BoardReadingTrial bestVariant(BoardReading reading) {
        BoardReadingTrial trial = play(reading, false);
        boolean columns =
                reading.shape() == BoardVariableKind.COLUMN_ARRAY
                        || reading.shape() == BoardVariableKind.COLUMN_LIST;
        // With no regions the rules are the same either way, so a name may decide.
        if (columns && (trial.hasRegions() ? trial.illegal() > 0 : trial.seemsTransposed())) {
            BoardReadingTrial other = play(reading.with(true, reading.style()), false);
            trial = other.illegal() == 0 || !trial.hasRegions() ? other : trial;
        }
        // A click in a game adds one queen to a board whose rules its code may never look at.
        boolean isGame = reading.search() == BoardReading.NO_ROUTINE && !trial.onlyBacktracks();
        if (isGame || (trial.illegal() > 0 && !trial.solved() && trial.evidence().placesPieces())) {
            // The regions or boxes may have reached the search in another form, such as a Map.
            BoardReadingTrial other = play(reading, true);
            boolean explains = trial.illegal() > 0 && other.illegal() == 0;
            trial =
                    explains || (isGame && other.hasRegions() && !trial.hasRegions())
                            ? other
                            : trial;
        }
        if (reading.style() == UndoStyle.UNDO
                && trial.undone() > 0
                && !reading.sudoku()
                && candidate.isReplacedInPlace()
                && trial.faults() > 0) {
            BoardReadingTrial other = play(reading.with(false, UndoStyle.REPLACE), false);
            trial = other.solved() && other.faults() == 0 ? other : trial;
        }
        return trial;
    }

    private BoardReadingTrial play(BoardReading reading, boolean evenUnused) {
        return new BoardReadingTrial(
                setting.recording(),
                variable,
                new PuzzleDetector(
                        reading,
                        setting.globalsUsed(),
                        evenUnused,
                        setting.handed(),
                        false,
                        Standing.GUESSED),
                isStated(reading) || isSpokenOf(reading));
    }

    private boolean isStated(BoardReading reading) {
        return setting.stated().equals(reading.sudoku() ? "sudoku" : "queens");
    }

    private boolean isSpokenOf(BoardReading reading) {
        return reading.sudoku()
                ? words.speakOfSudoku()
                : words.speakOfQueens() || candidate.symbols().isMarkedQ();
    }

    private boolean isChosen() {
        return variable.name().equals(setting.chosen());
    }

    private Optional<PuzzleMatch> judge(BoardReadingTrial trial) {
        PuzzleDetector rules = trial.rules();
        Standing standing = standing(trial, rules.reading());
        if (standing == Standing.NONE) {
            return Optional.empty();
        }
        long score =
                (isChosen() ? 1L << 50 : 0)
                        + ((long) trial.evidence().standing().ordinal() << 44)
                        + (trial.solved() ? 1L << 40 : 0)
                        + (trial.hasGivens() ? 1L << 30 : trial.isASetSudoku() ? 1L << 29 : 0)
                        + trial.legal()
                        - 2L * trial.faults()
                        - (isCopied() ? 1 : 0);
        return Optional.of(
                new PuzzleMatch(
                        rules.reading(),
                        rules.with(standing),
                        trial.cursor(),
                        score,
                        trial.solved(),
                        trial.legal() + trial.illegal()));
    }

    private Standing standing(BoardReadingTrial trial, BoardReading reading) {
        RuleEvidence evidence = trial.evidence();
        boolean backtracks = reading.search() != BoardReading.NO_ROUTINE || trial.undone() > 0;
        boolean asked = setting.isSolver() || isChosen();
        // A check that lets anything through may never place a legal digit.
        int placed = trial.legal() + (trial.isASetSudoku() ? trial.illegal() : 0);
        // A search that is said to be this puzzle's may crash straight after its first piece.
        boolean placesPieces =
                placed >= (asked || isStated(reading) ? 1 : 2)
                        && (evidence.placesPieces()
                                || isChosen()
                                || candidate.symbols().count() == 2)
                        && (backtracks
                                || (reading.sudoku() ? isChosen() || trial.isASetSudoku() : asked));
        // A solver that goes wrong at its first try never writes to its Sudoku.
        boolean untouched =
                setting.isSolver()
                        && trial.isASetSudoku()
                        && trial.legal() + trial.undone() == 0
                        && !candidate.isChangedInRecursion();
        if (!placesPieces && !untouched) {
            return Standing.NONE;
        } else if (isStated(reading)) {
            return Standing.STATED;
        } else if (trial.isOffTheBoard()) {
            return Standing.NONE;
        } else if (evidence.standing() == Standing.ESTABLISHED) {
            boolean proved =
                    trial.onlyBacktracks()
                            && !trial.changesItsRules()
                            && reading.size().isSure()
                            && !candidate.hasCellObjects();
            return proved ? Standing.ESTABLISHED : Standing.GUESSED;
        }
        boolean looksLikeIt = untouched || evidence.standing() == Standing.GUESSED;
        return isSpokenOf(reading) || (looksLikeIt && !words.speakOfAnotherProblem())
                ? Standing.GUESSED
                : Standing.NONE;
    }

    private boolean isCopied() {
        VariablePath holder = variable.holder();
        return holder.routine() != VariablePath.GLOBAL
                && holder.routine() == variable.routine()
                && holder.variable()
                        >= setting.recording().symbols().routine(holder.routine()).parameters();
    }
}
