package backtrack.search.faults;

import backtrack.search.findings.Clue;
import backtrack.search.findings.Finding.Name;
import backtrack.search.findings.SearchCall;
import backtrack.search.findings.SearchCheck;
import backtrack.search.findings.SearchEvent;
import backtrack.search.findings.SearchEvent.Returned;
import backtrack.search.findings.SearchOutcome;
import backtrack.search.findings.WatchedSearch;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedCall;

import org.jspecify.annotations.Nullable;

import java.util.Optional;
import java.util.OptionalInt;

/** The base case is wrong: a solved board goes unnoticed, or an unfinished one is called done. */
public final class MisjudgedEnd implements SearchCheck {
    private final WatchedSearch search;
    private @Nullable Clue tooSoon;
    private boolean oneShort;

    public MisjudgedEnd(WatchedSearch search) {
        this.search = search;
    }

    @Override
    public boolean needsRules() {
        return true;
    }

    @Override
    public void hear(SearchEvent event) {
        if (tooSoon == null
                && event instanceof Returned(SearchCall call, RecordedCall frame)
                && frame.result() == PackedValue.TRUE
                && !search.board().isFull()
                && search.board().solutions() == 0
                && call.lastTold() == 0
                && call.slot() == SearchCall.NO_SLOT) {
            oneShort = search.board().pieces().size() == search.rules().pieces() - 1;
            OptionalInt stuck = PassesOverCell.stuckCell(search);
            String why =
                    stuck.isEmpty()
                            ? ""
                            : " No digit fits "
                                    + search.cell(stuck.getAsInt())
                                    + ", so this is a dead end.";
            Clue clue =
                    new Clue(
                            Name.MISSING_BASE_CASE,
                            search.step(),
                            say ->
                                    "%s answers `true` at %s, but the board is not full.%s When is the search really done?"
                                            .formatted(say.caller(), say.line(), why));
            tooSoon = stuck.isEmpty() ? clue : clue.marking(search.cell(stuck.getAsInt()));
        }
    }

    @Override
    public Optional<Clue> conclude(SearchOutcome outcome) {
        SearchOutcome.FullBoards boards = outcome.fullBoards();
        // A program may be meant to place fewer queens than there are rows.
        boolean mustFill = search.rules().choosesValues() || outcome.rulesAreStated();
        if (tooSoon != null
                && (mustFill || oneShort)
                && (outcome.solutions() > 0 || outcome.wentWrong())) {
            return Optional.of(
                    tooSoon.mistakeIf(mustFill && outcome.rulesAreKnown())
                            .superseding(Name.NEVER_BACKTRACKS));
        }
        int step = boards.overlookedAt() > 0 ? boards.overlookedAt() : boards.passedAt();
        // A search that takes notice of any solution knows the end, and may pass over the others.
        if (step == 0 || boards.noticed()) {
            return Optional.empty();
        }
        boolean harmless = boards.overlookedAt() == 0 && outcome.result() == PackedValue.NONE;
        return Optional.of(
                new Clue(
                                Name.MISSING_BASE_CASE,
                                step,
                                say ->
                                        (harmless
                                                                ? "The board is solved, but %s"
                                                                      + " returns at %s with"
                                                                      + " nothing printed, counted"
                                                                      + " or kept."
                                                                : "The board is solved, but %s goes"
                                                                      + " on to %s, and nothing"
                                                                      + " reports, counts or keeps"
                                                                      + " the solution.")
                                                        .formatted(say.theCaller(), say.line())
                                                + " What should a call do when nothing is left to"
                                                + " place?")
                        .mistakeIf(harmless ? outcome.rulesAreStated() : outcome.rulesAreKnown()));
    }
}
