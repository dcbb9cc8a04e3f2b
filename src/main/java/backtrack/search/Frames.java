package backtrack.search;

import backtrack.puzzle.Conflict;
import backtrack.puzzle.Queens;
import backtrack.trace.Call;
import backtrack.trace.Replay;
import backtrack.trace.Symbol;
import backtrack.trace.Value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the {@link Frame} for any point of a run. */
final class Frames {
    private static final int MOST_CALLS = 40;
    private static final int MOST_TRIES = 64;

    private final Analysis analysis;
    private final Moves moves;
    private final Replay replay;

    Frames(Analysis analysis) {
        this.analysis = analysis;
        moves = analysis.moves();
        replay = analysis.recording().replay();
    }

    /** The frame at a step with this many moves made, its changes marked since another step. */
    Frame at(int step, int made, int since) {
        replay.seek(since);
        Variables before = new Variables(replay, analysis.globalsUsed());
        replay.seek(step);
        Frame.Scene scene = moves.after(made).map(position -> scene(position, made)).orElse(null);
        Move move = scene == null ? null : scene.move();
        Frame.Caption caption =
                scene != null && move != null && move.step() == step
                        ? Captions.of(scene, move, followsSolution(made - 1))
                        : Captions.of(replay);
        return new Frame(
                step,
                scene,
                caption,
                lines(),
                calls(),
                (int) replay.stack().stream().filter(call -> !call.routine().isTopLevel()).count(),
                new Variables(replay, analysis.globalsUsed()).since(before, scene));
    }

    private Frame.Scene scene(Moves.Position position, int made) {
        Move move = made == 0 ? null : moves.get(made - 1);
        List<Conflict> conflicts =
                move == null || move.kind() == Move.Kind.UNDO || move.kind() == Move.Kind.PLACE
                        ? List.of()
                        : position.puzzle().conflicts(position.board(), move.cell(), move.piece());
        return new Frame.Scene(
                position.puzzle(),
                position.board(),
                move,
                conflicts.stream().limit(position.puzzle() instanceof Queens ? 1 : 3).toList(),
                move == null ? List.of() : triedBefore(made - 1),
                move != null && moves.solves(made - 1),
                moves.isByColumn(),
                position.counts());
    }

    /** The same board, with its newest piece marked as wrong in place of the tries since. */
    Frame.Scene blamingNewestPiece(Frame.Scene scene, int made) {
        int at = made - 1;
        while (at >= 0 && !moves.get(at).places()) {
            Move move = moves.get(at);
            at = move.kind() == Move.Kind.UNDO ? move.link() - 1 : at - 1;
        }
        if (at < 0) {
            return scene;
        }
        Move left = moves.get(at);
        return new Frame.Scene(
                scene.puzzle(),
                scene.board(),
                new Move(
                        Move.Kind.MISPLACE,
                        left.step(),
                        left.cell(),
                        left.piece(),
                        left.depth(),
                        left.link()),
                List.of(),
                List.of(),
                scene.solved(),
                scene.byColumn(),
                scene.counts());
    }

    /** Walks back over a move's siblings, leaping each one's subtree, as far as their parent. */
    List<Move> triedBefore(int number) {
        Move latest = moves.get(number);
        int first = moves.roundStart(number);
        List<Move> tried = new ArrayList<>();
        int at = latest.kind() == Move.Kind.UNDO ? latest.link() - 1 : number - 1;
        while (at >= first && tried.size() < MOST_TRIES) {
            Move move = moves.get(at);
            if (move.places() || move.depth() != latest.depth()) {
                break;
            }
            tried.add(move);
            at = move.kind() == Move.Kind.UNDO ? move.link() - 1 : at - 1;
        }
        return List.copyOf(tried.reversed());
    }

    /** Whether a solution was found under the piece that an undo takes back. */
    private boolean followsSolution(int number) {
        Move move = moves.get(number);
        return move.kind() == Move.Kind.UNDO
                && move.link() >= 0
                && moves.countsAfter(number).solutions()
                        > moves.countsAfter(move.link()).solutions();
    }

    private List<Frame.Line> lines() {
        Map<Integer, Frame.Line> lines = new LinkedHashMap<>();
        for (Call call : replay.stack().reversed()) {
            if (call.site() >= 0) {
                Symbol.Site site = replay.symbols().site(call.site());
                Symbol.Source source = replay.symbols().source(site.source());
                lines.computeIfAbsent(
                        site.source(),
                        _ -> new Frame.Line(source.name(), source.text(), site.line()));
            }
        }
        return List.copyOf(lines.values());
    }

    private List<Frame.Invocation> calls() {
        return replay.stack().reversed().stream()
                .filter(call -> !call.routine().isTopLevel())
                .limit(MOST_CALLS)
                .map(
                        call ->
                                new Frame.Invocation(
                                        Texts.of(call, replay), detail(call), call.isLeaving()))
                .toList();
    }

    private String detail(Call call) {
        if (call.isLeaving()) {
            return call.result() == Value.NONE
                    ? "ends"
                    : "→ " + Texts.of(call.result(), replay, 12);
        }
        List<String> names = call.routine().variables();
        for (int variable = names.size() - 1; variable >= call.routine().parameters(); variable--) {
            if (call.inScope(variable, replay.symbols()) && !Value.isThing(call.value(variable))) {
                return names.get(variable) + " " + Texts.of(call.value(variable), replay, 8);
            }
        }
        return "";
    }
}
