package backtrack.search;

import backtrack.search.Mistake.Name;
import backtrack.trace.Call;
import backtrack.trace.Recording;
import backtrack.trace.Replay;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Names a search's mistake from its recording and the rules, never from its source text. A false
 * accusation is worse than none, so most clues count only if the round also went wrong: it crashed,
 * accepted a board that breaks a rule, or missed solutions that exist.
 */
final class Inspector implements Witness {
    private record Round(Case facts, Choices choices, Leftovers leftovers, FullBoards fullBoards) {}

    private final Replay replay;
    private final Lens lens;
    private final Cursor cursor;
    private final Moves moves;
    private final Deque<Attempt> attempts = new ArrayDeque<>();
    private final Map<Name, Case.Clue> verdict = new EnumMap<>(Name.class);
    private IntPredicate isBoard = _ -> false;
    private @Nullable Round round;
    private int pieces;
    private int refusedWhileSolved;
    private int givenErasedAt;
    private boolean searchedOn;
    private boolean unwinding;

    Inspector(Replay replay, Lens lens, Cursor cursor, Moves moves) {
        this.moves = moves;
        this.replay = replay;
        this.lens = lens;
        this.cursor = cursor;
    }

    /** Tells it which objects, by id, make up the board at any step. */
    void follow(Tracker tracker) {
        isBoard = tracker::isBoard;
    }

    @Override
    public void started(Table table) {
        conclude(true, false, false);
        Case facts = new Case(replay, lens, table, attempts);
        round =
                new Round(
                        facts,
                        new Choices(facts, cursor),
                        new Leftovers(facts),
                        new FullBoards(facts, cursor));
        pieces = 0;
        refusedWhileSolved = 0;
        searchedOn = false;
    }

    @Override
    public void tried(int cell, int value) {
        if (round != null) {
            round.choices().tried(cell, value);
        }
    }

    @Override
    public void refused(int cell, int value, int step) {
        if (round != null) {
            round.choices().refused(cell, value, step);
            refusedWhileSolved +=
                    round.facts().table.isSolved()
                                    && !attempts.isEmpty()
                                    && attempts.getFirst().lastTry >= 0
                                    && step > attempts.getFirst().loopStep
                            ? 1
                            : 0;
        }
    }

    @Override
    public void written(Table table, int cell, int value, boolean alone) {
        if (round != null) {
            searchedOn |= table.solutions() > 0 && !table.isSolved();
            round.leftovers().written();
            round.choices().written(cell, value, round.leftovers().isOnBoard());
            if (givenErasedAt > 0) {
                round.choices().checkGivens(givenErasedAt);
                givenErasedAt = 0;
            }
        }
    }

    @Override
    public void stepped() {
        Replay.Event event = replay.event();
        Call call = replay.innermost();
        boolean search = call.routineNumber() == lens.search();
        Round now = round;
        if (search && event == Replay.Event.CALL) {
            Table table = now == null || attempts.isEmpty() ? null : now.facts().table;
            attempts.push(
                    new Attempt(
                            call,
                            attempts.peekFirst(),
                            table == null ? 0 : table.solutions(),
                            table != null && table.isFull()));
        }
        if (now != null) {
            inspect(now, event);
        }
        if (search && call.isLeaving() && !attempts.isEmpty()) {
            Attempt attempt = attempts.pop();
            unwinding = event == Replay.Event.UNWIND;
            if (now != null && !unwinding) {
                returning(now, attempt, call);
            }
        }
    }

    private void inspect(Round now, Replay.Event event) {
        Table table = now.facts().table;
        if (event == Replay.Event.CHANGE || event == Replay.Event.GLOBAL) {
            now.leftovers().changed(event == Replay.Event.CHANGE && isBoard.test(replay.subject()));
        } else if (event == Replay.Event.THROW) {
            now.leftovers().threw();
        }
        if (table.pieces().size() < pieces) {
            if (!attempts.isEmpty()) {
                attempts.getFirst().undoStep =
                        attempts.getFirst().undoStep == 0
                                ? replay.step()
                                : attempts.getFirst().undoStep;
            }
        }
        pieces = table.pieces().size();
        givenErasedAt =
                table.givenErasedAt() == replay.step() && givenErasedAt == 0
                        ? replay.step()
                        : givenErasedAt;
        now.fullBoards().stepped(isBoard);
        now.fullBoards().look();
    }

    private void returning(Round now, Attempt attempt, Call call) {
        now.fullBoards().returning(attempt, call);
        now.choices().returning(attempt, call);
        if (lens.overwrites()) {
            now.leftovers().overwritingCallReturns(attempt, call);
        } else {
            now.leftovers().returning(attempt, call);
        }
    }

    private void conclude(boolean ended, boolean crashed, boolean last) {
        Round now = round;
        if (now == null || !verdict.isEmpty()) {
            return;
        }
        Case facts = now.facts();
        Table table = facts.table;
        if (crashed || !ended) {
            now.fullBoards().crashed();
        } else {
            // Pieces that are left on a solved board are the answer, unless more answers were
            // wanted.
            searchedOn |= now.fullBoards().wantsMore() && refusedWhileSolved >= facts.table.choices;
            if (!table.isSolved() || searchedOn) {
                now.leftovers().confirmOrphan();
            }
            now.fullBoards().over(false);
        }
        now.fullBoards().checkTheEnd();
        if (ended && last) {
            now.fullBoards().conclude(searchedOn);
        }
        if (givenErasedAt > 0) {
            now.choices().checkGivens(givenErasedAt);
        }
        boolean invalid = now.fullBoards().acceptedInvalid();
        table.pieces().stream()
                .filter(piece -> invalid && !piece.legal())
                .findFirst()
                .ifPresent(now.choices()::misplaced);
        now.leftovers().checkTurns();
        int found = table.solutions();
        if (facts.clues.isEmpty() && (found > 0 || !ended)) {
            return;
        }
        boolean missed = ended && (found == 0 || searchedOn) && found < facts.solutions().size();
        boolean wrong = crashed || invalid || missed;
        boolean lost = now.choices().lostASolution();
        facts.clues.forEach(
                (name, clue) -> {
                    boolean proved =
                            switch (name) {
                                case OVERWRITES_GIVEN, ALIASED_SOLUTION, UNDO_AFTER_SUCCESS -> true;
                                case MISSING_BASE_CASE, IGNORED_RESULT -> found > 0 || wrong;
                                case REMOVE_BY_INDEX, FORGOTTEN_UNDO, NO_PROGRESS -> wrong;
                                case PARTIAL_UNDO ->
                                        (lost || (missed && found == 0))
                                                && clue.step() <= now.choices().firstMissedAt();
                                case ILLEGAL_PLACEMENT ->
                                        invalid
                                                || ((wrong
                                                                || found > 0
                                                                || (!ended && lens.sudoku()))
                                                        && !now.fullBoards().checksAtTheEnd());
                                case GIVES_UP_EARLY -> missed && now.choices().lostByGivingUp();
                                case SKIPS_CANDIDATE -> lost && wrong;
                            };
                    if (proved) {
                        verdict.put(name, clue);
                    }
                });
        if (verdict.isEmpty() && missed) {
            Postmortem.examine(facts, moves)
                    .ifPresent(name -> verdict.put(name, facts.clues.get(name)));
        }
    }

    /** The run is over. */
    Map<Name, Case.Clue> finish(Recording recording) {
        boolean crashed =
                replay.event() == Replay.Event.UNWIND
                        && (unwinding || lens.search() == Lens.NO_ROUTINE);
        conclude(recording.isWhole() && !crashed, crashed, true);
        return verdict;
    }

    /** Within a rank, what happened first is the cause. */
    private static int rank(Name name) {
        return switch (name) {
            case REMOVE_BY_INDEX, OVERWRITES_GIVEN, GIVES_UP_EARLY -> 0;
            case SKIPS_CANDIDATE -> 2;
            case ALIASED_SOLUTION -> 3;
            default -> 1;
        };
    }

    /** The root cause first. What only follows from it is left out. */
    static List<Mistake> report(Recording recording, int search, Map<Name, Case.Clue> proved) {
        Map<Name, Case.Clue> clues = new EnumMap<>(Name.class);
        clues.putAll(proved);
        if (!clues.containsKey(Name.MISSING_BASE_CASE)) {
            Runaway.find(recording)
                    .ifPresent(finding -> clues.putIfAbsent(finding.name(), finding.clue()));
        }
        List<Mistake> mistakes = new ArrayList<>();
        Replay replay = recording.replay();
        List<Map.Entry<Name, Case.Clue>> ranked = new ArrayList<>(clues.entrySet());
        ranked.sort(
                Comparator.comparingInt((Map.Entry<Name, Case.Clue> it) -> rank(it.getKey()))
                        .thenComparingInt(it -> it.getValue().step()));
        for (Map.Entry<Name, Case.Clue> entry : ranked) {
            if (mistakes.isEmpty() || entry.getKey() == Name.ALIASED_SOLUTION) {
                Case.Clue clue = entry.getValue();
                replay.seek(clue.step());
                Wording say = new Wording(replay, search, entry.getKey() == Name.IGNORED_RESULT);
                mistakes.add(
                        new Mistake(
                                entry.getKey(),
                                clue.step(),
                                say.place(),
                                clue.sentence().apply(say)));
            }
        }
        return List.copyOf(mistakes);
    }
}
