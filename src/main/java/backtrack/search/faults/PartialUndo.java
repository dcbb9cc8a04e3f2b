package backtrack.search.faults;

import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.FindingWording;
import backtrack.search.findings.LaterTests;
import backtrack.search.findings.PathSigns;
import backtrack.search.findings.SearchCheck;
import backtrack.search.findings.SearchEvent;
import backtrack.search.findings.SearchEvent.Changed;
import backtrack.search.findings.SearchEvent.NotRestored;
import backtrack.search.findings.SearchEvent.Placed;
import backtrack.search.findings.SearchEvent.Skipped;
import backtrack.search.findings.SearchOutcome;
import backtrack.search.findings.WatchedSearch;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordedObject.Kind;
import backtrack.trace.RecordingCursor;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The variable is restored after a choice, but a set, an array or a number beside it is not. */
public final class PartialUndo implements SearchCheck {
    private final WatchedSearch search;

    /** Each with the step at which its call returned. */
    private final Map<NotRestored, Integer> changed = new LinkedHashMap<>();

    private int firstSkipAt = Integer.MAX_VALUE;
    private boolean lostASolution;

    /** How often each object has changed, and how many pieces have been placed. */
    private final Map<Integer, Integer> changes = new HashMap<>();

    private int placements;

    public PartialUndo(WatchedSearch search) {
        this.search = search;
    }

    @Override
    public void hear(SearchEvent event) {
        if (event instanceof NotRestored it) {
            changed.put(it, search.step());
        } else if (event instanceof Skipped it) {
            firstSkipAt = Math.min(firstSkipAt, search.step());
            lostASolution |= it.losesSolution();
        } else if (placements < 1_000) {
            placements += event instanceof Placed ? 1 : 0;
            if (event instanceof Changed it && !it.isPart() && changes.size() < 1_000) {
                changes.merge(
                        it.thing() == null ? -search.replay().subject() - 1 : it.thing().id(),
                        1,
                        Integer::sum);
            }
        }
    }

    @Override
    public Optional<Clue> conclude(SearchOutcome outcome) {
        Optional<NotRestored> first = changed.keySet().stream().findFirst();
        if (first.isEmpty()) {
            return Optional.empty();
        } else if ((lostASolution || (outcome.missed() && outcome.solutions() == 0))
                && first.get().call().undoStep() <= firstSkipAt) {
            return Optional.of(inPuzzle(first.get()).mistakeIf(outcome.rulesAreKnown()));
        }
        // What the first solution leaves behind can bar every choice after it.
        boolean tooFew =
                search.isPuzzle()
                        && outcome.finished()
                        && outcome.fullBoards().kept()
                        && !outcome.endsSolved()
                        && outcome.solutions() < search.solutions().size();
        if (search.isPuzzle() && !tooFew) {
            return Optional.empty();
        }
        RecordingCursor cursor = search.recording().replay();
        return changed.entrySet().stream()
                .flatMap(it -> foundLater(it.getKey(), it.getValue(), cursor).stream())
                .findFirst()
                .map(it -> it.mistakeIf(outcome.rulesAreStated()));
    }

    private static Clue inPuzzle(NotRestored it) {
        return new Clue(
                Name.PARTIAL_UNDO,
                it.call().undoStep(),
                say ->
                        "%s has taken its piece back by %s, but %s is not put back as it was. If it describes the board, undoing must change it back too."
                                .formatted(say.caller(), say.line(), say.holderOf(it.id())));
    }

    private Optional<Clue> foundLater(NotRestored it, int step, RecordingCursor cursor) {
        cursor.seek(step);
        RecordedObject thing = it.id() < 0 ? null : cursor.thingWithId(it.id());
        RecordedObject item = cursor.thing(it.item());
        boolean isRow = thing != null && thing.kind() == Kind.ARRAY && thing.count() > 1;
        // A list of results, or the best so far, changes more rarely than the choices do.
        if ((!isRow && changes.getOrDefault(it.id(), 0) + 1 < placements * 0.9)
                || (item != null && (item.kind() == Kind.LIST || item.kind() == Kind.SET))
                || it.item() == PackedValue.NONE
                || it.call().deeperCalls() == 0) {
            return Optional.empty();
        }
        PathSigns signs = search.signsAround(changed.values().iterator().next());
        FindingWording names = search.wordingAt(cursor);
        boolean number = thing == null || thing.kind() == Kind.OBJECT;
        String name =
                (number ? names.placeIn(it.id(), it.index()) : names.holderOf(it.id()))
                        .replace("`", "");
        RecordedObject variable = search.board().search().variableAt(cursor);
        boolean isList =
                thing != null
                        && (thing.kind() == Kind.LIST
                                || thing.kind() == Kind.QUEUE
                                || thing.kind() == Kind.TEXT);
        // A list of where a failed call has been, which no test looks in, can only be the way
        // there.
        boolean isWay =
                isList
                        && cursor.innermost().result() == PackedValue.FALSE
                        && !signs.tests().lookIn(it.id())
                        && signs.hasSeenASuccess();
        boolean isPath = isWay || (!number && !isRow && signs.treatsAsPath(it.id(), name));
        boolean ofPaths =
                signs.countsDepth()
                        || signs.goesOnAfterItsGoal()
                        || (variable != null
                                && signs.treatsAsPath(variable.id(), search.reading().variable()));
        Optional<LaterTests.Reading> read =
                number
                        ? signs.tests().mentionAfter("\\b" + Pattern.quote(name) + "\\b", step)
                        : signs.tests().firstToRead(cursor, it.id(), it.index(), it.item());
        if (!isPath && !(ofPaths && read.isPresent() && signs.changesBeforeRecursing(it.id()))) {
            return Optional.empty();
        }
        String seen =
                read.map(
                                test ->
                                        " The test at line %s later finds it there."
                                                .formatted(test.line()))
                        .orElse("");
        return Optional.of(
                new Clue(
                        isPath && !search.takesBack() ? Name.FORGOTTEN_UNDO : Name.PARTIAL_UNDO,
                        step,
                        say ->
                                "%s returns at %s with %s in %s, which is not as it found it.%s If that was part of a choice, undoing must change it back too."
                                        .formatted(
                                                say.caller(),
                                                say.line(),
                                                say.value(it.item()),
                                                say.placeIn(it.id(), it.index()),
                                                seen)));
    }
}
