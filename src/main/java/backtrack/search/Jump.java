package backtrack.search;

import backtrack.puzzle.Cell;
import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Symbol;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A place further on in a run that a viewer can ask for. Finding it may mean reading to the end.
 */
public sealed interface Jump {
    /** A step, and how many moves have been made there. */
    record Place(int step, int made) {}

    record NextSolution() implements Jump {}

    record NextBacktrack() implements Jump {}

    /** Where the innermost call that is not already returning does return. */
    record EndOfCall() implements Jump {}

    record NextRunOf(String source, int line) implements Jump {}

    record NextChangeOf(Cell cell) implements Jump {}

    default Optional<Place> from(Analysis analysis, Place here) {
        Moves moves = analysis.moves();
        return switch (this) {
            case NextSolution() -> move(moves, here, moves::solves);
            case NextBacktrack() -> move(moves, here, at -> moves.get(at).kind() == Move.Kind.UNDO);
            case NextChangeOf(Cell cell) ->
                    move(
                            moves,
                            here,
                            at ->
                                    moves.get(at).cell().equals(cell)
                                            && moves.get(at).kind() != Move.Kind.REJECT);
            case NextRunOf(String source, int line) ->
                    step(analysis, at(analysis, here), replay -> runs(replay, source, line));
            case EndOfCall() -> {
                Replay replay = at(analysis, here);
                yield replay.stack().reversed().stream()
                        .filter(call -> !call.isLeaving())
                        .findFirst()
                        .map(Call::calledAt)
                        .flatMap(
                                call ->
                                        step(
                                                analysis,
                                                replay,
                                                it ->
                                                        it.innermost().isLeaving()
                                                                && it.innermost().calledAt()
                                                                        == call));
            }
        };
    }

    /** What to say when there is no such place. */
    default String refusal() {
        return switch (this) {
            case NextSolution() -> "No solution comes after this.";
            case NextBacktrack() -> "Nothing is taken back after this.";
            case EndOfCall() -> "No call that is running now returns in this recording.";
            case NextRunOf(String _, int line) -> "Line " + line + " does not run after this.";
            case NextChangeOf(Cell cell) -> "Nothing changes on " + cell + " after this.";
        };
    }

    private static Replay at(Analysis analysis, Place place) {
        Replay replay = analysis.recording().replay();
        replay.seek(place.step());
        return replay;
    }

    private static boolean runs(Replay replay, String source, int line) {
        if (replay.event() != Replay.Event.LINE) {
            return false;
        }
        Symbol.Site site = replay.symbols().site(replay.innermost().site());
        return site.line() == line && replay.symbols().source(site.source()).name().equals(source);
    }

    private static Optional<Place> move(Moves moves, Place here, IntPredicate wanted) {
        return IntStream.range(here.made(), moves.size())
                .filter(wanted)
                .mapToObj(at -> new Place(moves.get(at).step(), at + 1))
                .findFirst();
    }

    private static Optional<Place> step(
            Analysis analysis, Replay replay, Predicate<Replay> wanted) {
        while (replay.step() < analysis.steps() && replay.next()) {
            if (wanted.test(replay)) {
                return Optional.of(
                        new Place(replay.step(), analysis.moves().madeBy(replay.step())));
            }
        }
        return Optional.empty();
    }
}
