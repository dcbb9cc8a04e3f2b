package backtrack.search;

import backtrack.search.Mistake.Name;
import backtrack.trace.Call;
import backtrack.trace.Recording;
import backtrack.trace.Replay;

import org.jspecify.annotations.Nullable;

import java.util.ArrayDeque;
import java.util.ArrayList;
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
    private final Deque<Attempt> attempts = new ArrayDeque<>();
    private final Map<Name, Case.Clue> verdict = new EnumMap<>(Name.class);
    private IntPredicate isBoard = _ -> false;
    private @Nullable Round round;
    private int pieces;
    private int givenErasedAt;
    private boolean searchedOn;
    private boolean unwinding;

    Inspector(Replay replay, Lens lens, Cursor cursor) {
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
            now.choices().shrank(table.pieces().size());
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
        now.fullBoards().returning(attempt, attempts.peekFirst(), call);
        now.choices().returning(attempt, call);
        if (lens.overwrites()) {
            now.leftovers().overwritingCallReturns(attempt, call);
        } else {
            now.leftovers().returning(attempt, attempts.peekFirst(), call);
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
            now.leftovers().confirmOrphan();
            now.fullBoards().over(false);
        }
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
        if (facts.clues.isEmpty()) {
            return;
        }
        int found = table.solutions();
        boolean missed = ended && (found == 0 || searchedOn) && found < facts.solutions().size();
        boolean wrong = crashed || invalid || missed;
        boolean lost = now.choices().lostASolution();
        facts.clues.forEach(
                (name, clue) -> {
                    boolean proved =
                            switch (name) {
                                case REMOVE_BY_INDEX,
                                        OVERWRITES_GIVEN,
                                        ALIASED_SOLUTION,
                                        UNDO_AFTER_SUCCESS ->
                                        true;
                                case MISSING_BASE_CASE, IGNORED_RESULT -> found > 0 || wrong;
                                case FORGOTTEN_UNDO, NO_PROGRESS -> wrong;
                                case PARTIAL_UNDO ->
                                        lost && isBefore(facts, name, Name.SKIPS_CANDIDATE);
                                case ILLEGAL_PLACEMENT ->
                                        invalid || (wrong && !now.fullBoards().checksAtTheEnd());
                                case GIVES_UP_EARLY -> missed && now.choices().lostByGivingUp();
                                case SKIPS_CANDIDATE -> lost;
                            };
                    if (proved) {
                        verdict.put(name, clue);
                    }
                });
    }

    private static boolean isBefore(Case facts, Name one, Name other) {
        Case.Clue first = facts.clues.get(one);
        Case.Clue second = facts.clues.get(other);
        return first != null && second != null && first.step() <= second.step();
    }

    /** The run is over. */
    Map<Name, Case.Clue> finish(Recording recording) {
        boolean crashed =
                replay.event() == Replay.Event.UNWIND
                        && (unwinding || lens.search() == Lens.NO_ROUTINE);
        conclude(recording.isWhole() && !crashed, crashed, true);
        return verdict;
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
        clues.forEach(
                (name, clue) -> {
                    if (mistakes.isEmpty() || name == Name.ALIASED_SOLUTION) {
                        replay.seek(clue.step());
                        Wording say = new Wording(replay, search);
                        mistakes.add(
                                new Mistake(
                                        name,
                                        clue.step(),
                                        say.place(),
                                        clue.sentence().apply(say)));
                    }
                });
        return List.copyOf(mistakes);
    }
}
