package backtrack.classroom.export;

import backtrack.drawing.Drawing;
import backtrack.drawing.board.BoardDrawing;
import backtrack.lesson.Block;
import backtrack.lesson.LessonMarks;
import backtrack.lesson.Prediction;
import backtrack.platform.LocalPathRedactor;
import backtrack.puzzle.Cell;
import backtrack.run.RunView;
import backtrack.search.SearchAnalysis;
import backtrack.search.findings.Finding;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.MarkedMoment;
import backtrack.search.playback.NextMoveQuestion;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.search.playback.Playback.Stride;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The frames of a run, copied out of its recording.
 *
 * @param byMove empty if the run has no board
 * @param opening the first placements and undos, for a filmstrip
 * @param still what stands on paper for a cell that the lesson shows in another view than the board
 */
record ExportedFrames(
        Track byMove,
        Track byLine,
        List<AnimationFrame> opening,
        MoveList.Counts total,
        Optional<ViewDrawings.Still> still) {
    static final int MOST_MOVES = 1000;
    static final int MOST_LINES = 400;
    static final int MOST_DRAWN = 200;
    static final int MOST_SOLUTIONS = 200;
    static final int OPENING = 8;

    /**
     * A frame in its place.
     *
     * @param made how many moves have been made
     * @param view the calls, memory or the table, if that is drawn in place of the board
     * @param choices every answer, if the lesson stops here to ask what comes next
     */
    record Shot(AnimationFrame frame, int made, Optional<Drawing> view, List<Choice> choices) {}

    /** An answer: a cell to point at, or else an option to choose. */
    record Choice(Optional<Cell> cell, String option, AnimationFrame.Caption verdict) {}

    /**
     * A run in steps of one length.
     *
     * @param cut what was left out, as a sentence, or ""
     * @param solutions how many moves have been made at each solution that it has
     * @param marks the moments that the lesson names
     */
    record Track(List<Shot> shots, String cut, List<Integer> solutions, List<MarkedMoment> marks) {
        static final Track EMPTY = new Track(List.of(), "");

        Track(List<Shot> shots, String cut) {
            this(shots, cut, List.of(), List.of());
        }
    }

    /**
     * Empty for a run with nothing to watch: no view, no board, and no call of a method of its own.
     */
    static Optional<ExportedFrames> of(
            SearchAnalysis analysis, Block.Cell cell, boolean playable, LocalPathRedactor mask) {
        MoveList moves = analysis.done().join();
        Playback viewed = new Playback(analysis, mask);
        cell.view().ifPresent(viewed::setView);
        if (cell.view().isPresent() && viewed.view() != RunView.BOARD && analysis.steps() > 0) {
            return Optional.of(ofView(viewed, playable));
        }
        boolean search = moves.size() > 0;
        Track byLine =
                playable && analysis.steps() > 0
                        ? by(
                                Stride.LINE,
                                MOST_LINES,
                                new Playback(analysis, mask),
                                search ? "the moves." : "the end.")
                        : Track.EMPTY;
        if (!search && byLine.shots().stream().allMatch(shot -> shot.frame().depth() == 0)) {
            return Optional.empty();
        }
        Track byMove =
                playable && search ? byMove(new Playback(analysis, mask), cell) : Track.EMPTY;
        return Optional.of(
                new ExportedFrames(
                        byMove,
                        byLine,
                        opening(new Playback(analysis, mask)),
                        analysis.total(),
                        Optional.empty()));
    }

    private static ExportedFrames ofView(Playback playback, boolean playable) {
        Track steps = by(playback.strideOfView(), MOST_DRAWN, playback, "the end.");
        List<AnimationFrame> frames = steps.shots().stream().map(Shot::frame).toList();
        List<Shot> drawn = new ArrayList<>();
        for (Drawing view :
                playable ? ViewDrawings.forPlayer(playback, frames) : List.<Drawing>of()) {
            drawn.add(new Shot(frames.get(drawn.size()), 0, Optional.of(view), List.of()));
        }
        return new ExportedFrames(
                Track.EMPTY,
                new Track(drawn, steps.cut()),
                List.of(),
                playback.analysis().total(),
                Optional.of(ViewDrawings.forPaper(playback, frames)));
    }

    private static Track byMove(Playback playback, Block.Cell cell) {
        NextMoveQuiz quiz = new NextMoveQuiz(playback, Prediction.pauses(cell));
        int moves = playback.moves().size();
        List<Shot> shots = new ArrayList<>(List.of(shot(playback)));
        while (playback.made() < Math.min(moves, MOST_MOVES)) {
            int before = playback.made();
            quiz.forward(Stride.MOVE, 1);
            if (playback.made() > before) {
                shots.add(shot(playback));
            }
            quiz.question()
                    .ifPresent(
                            asked ->
                                    shots.add(
                                            new Shot(
                                                    quiz.frame(),
                                                    playback.made(),
                                                    Optional.empty(),
                                                    choices(asked))));
        }
        List<Integer> solutions = new ArrayList<>();
        for (int move = 0; move < moves; move++) {
            if (playback.moves().solves(move)) {
                solutions.add(move + 1);
            }
        }
        long far = solutions.stream().filter(made -> made > MOST_MOVES).count();
        int leftOut = (int) Math.max(0, far - MOST_SOLUTIONS);
        List<Integer> kept = solutions.subList(0, solutions.size() - leftOut);
        List<MarkedMoment> marks =
                LessonMarks.of(cell).moments().stream().filter(it -> it.move() <= moves).toList();
        TreeSet<Integer> targets = new TreeSet<>(kept);
        marks.forEach(it -> targets.add(it.move()));
        for (int made : targets.tailSet(playback.made(), false)) {
            playback.seekMove(made);
            shots.add(shot(playback));
        }
        String then =
                leftOut > 0
                        ? "the next " + MOST_SOLUTIONS + " solutions and "
                        : "each solution and ";
        String cut =
                "This search has %s. After the first %s, only %sthe end %s here."
                        .formatted(
                                ExportText.count(moves, "move"),
                                ExportText.count(MOST_MOVES, "move"),
                                far == 0 ? "" : then,
                                far == 0 ? "is" : "are");
        return new Track(ended(shots, playback), moves > MOST_MOVES ? cut : "", kept, marks);
    }

    private static List<Choice> choices(NextMoveQuestion asked) {
        List<Choice> choices = new ArrayList<>();
        for (String option : asked.options()) {
            choices.add(new Choice(Optional.empty(), option, asked.judge(choices.size())));
        }
        if (choices.isEmpty()) {
            for (Cell cell : BoardDrawing.ofWidth(asked.scene(), 0).cells()) {
                choices.add(new Choice(Optional.of(cell), "", asked.judge(cell)));
            }
        }
        return choices;
    }

    private static Track by(Stride stride, int most, Playback playback, String then) {
        SearchAnalysis analysis = playback.analysis();
        List<Shot> shots = new ArrayList<>(List.of(shot(playback)));
        playback.forward(stride, 1);
        while (playback.step() < analysis.steps() && shots.size() <= most) {
            shots.add(shot(playback));
            playback.forward(stride, 1);
        }
        String cut =
                playback.step() < analysis.steps()
                        ? "By "
                                + stride.name().toLowerCase(Locale.ROOT)
                                + ", only the first "
                                + most
                                + " steps are here, and then "
                                + then
                        : "";
        return new Track(ended(shots, playback), cut);
    }

    /** Adds the step of each finding, and the end, however much lies between. */
    private static List<Shot> ended(List<Shot> shots, Playback playback) {
        for (Finding finding : playback.analysis().findingsFound()) {
            playback.show(finding);
            Shot shown = shot(playback);
            shots.removeIf(
                    it ->
                            it.frame().step() == finding.step()
                                    && it.made() == shown.made()
                                    && it.choices().isEmpty());
            long before = shots.stream().filter(it -> it.frame().step() <= finding.step()).count();
            shots.add((int) before, shown);
        }
        playback.seek(playback.analysis().steps());
        shots.add(shot(playback));
        return shots;
    }

    private static List<AnimationFrame> opening(Playback playback) {
        MoveList moves = playback.moves();
        List<AnimationFrame> frames = new ArrayList<>();
        for (int move = 0; move < moves.size() && frames.size() < OPENING; move++) {
            if (moves.get(move).kind() != SearchMove.Kind.REJECT) {
                playback.seekMove(move + 1);
                frames.add(playback.frame());
            }
        }
        return frames;
    }

    private static Shot shot(Playback playback) {
        return new Shot(playback.frame(), playback.made(), Optional.empty(), List.of());
    }

    /** Whether the filmstrip shows every placement and undo. */
    boolean isShort() {
        return total.placed() + total.undone() <= opening.size();
    }

    static String tally(MoveList.Counts counts) {
        return String.format(
                Locale.ROOT,
                "%,d placed · %,d abandoned · %,d rejected",
                counts.placed(),
                counts.undone(),
                counts.rejected());
    }
}
