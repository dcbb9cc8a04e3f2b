package backtrack.ui.visualiser;

import backtrack.puzzle.Sudoku;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.Playback;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchScene;

import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.function.Consumer;

/** Hands one frame to each panel. At speed the board gets every frame, and the rest take turns. */
final class FramePainter {
    private static final int TURNS = 10;

    private final PlaybackTimer player;
    private final VisualiserBody body;
    private final PlaybackControls controls;
    private final RunMarks marks;
    private final Consumer<Playback> menus;
    private int turn;

    FramePainter(
            PlaybackTimer player,
            VisualiserBody body,
            PlaybackControls controls,
            RunMarks marks,
            Consumer<Playback> menus) {
        this.player = player;
        this.body = body;
        this.controls = controls;
        this.marks = marks;
        this.menus = menus;
    }

    /**
     * Gives whether it is the turn of those who follow the run from outside.
     *
     * @param isAnswer whether the frame answers "why not?"
     * @param scene the frame's, or null in a view with no board
     */
    boolean paint(
            NextMoveQuiz quiz,
            AnimationFrame frame,
            boolean isAnswer,
            @Nullable SearchScene scene,
            Duration animation) {
        Playback playback = quiz.playback();
        if (scene != null) {
            body.board.show(scene, animation);
        }
        if (scene != null && body.rival.isWanted()) {
            body.rival.keepPace(playback, scene);
        }
        body.panes.show(playback, animation);
        turn = player.isRacing() ? (turn + 1) % TURNS : -1;
        controls.show(playback, isTurn(0));
        if (scene != null && isTurn(2)) {
            paintTree(playback, scene);
        }
        if (isTurn(3)) {
            menus.accept(playback);
            body.searches.show(playback);
        }
        if (isTurn(4) && body.calls.isVisible()) {
            body.calls.show(frame, quiz.question().isPresent() && quiz.verdict().isEmpty());
        }
        if (isTurn(5)) {
            body.code.show(frame);
        }
        if (isTurn(6)) {
            paintCaption(quiz, frame, isAnswer);
            body.output.show(playback);
        }
        return isTurn(8);
    }

    private void paintTree(Playback playback, SearchScene scene) {
        int depth =
                scene instanceof PuzzleScene it
                        ? it.puzzle().pieces() - it.puzzle().givens().filled().size()
                        : playback.treeDepth();
        // A young tree is drawn large, and shrinks ten levels at a time as it may need them.
        int reachable = Math.min(depth, (scene.counts().placed() / 10 + 1) * 10);
        body.tree.show(
                playback,
                reachable,
                scene instanceof PuzzleScene it && it.puzzle() instanceof Sudoku);
        body.treeHeading.show(scene, playback.found());
    }

    private void paintCaption(NextMoveQuiz quiz, AnimationFrame frame, boolean isAnswer) {
        body.caption.show(
                frame.with(frame.scene(), isAnswer ? frame.caption() : quiz.story()), isAnswer);
        marks.nameHere(quiz.playback())
                .filter(_ -> !isAnswer && quiz.question().isEmpty())
                .map(name -> name.matches(".*[.?!]") ? name + " " : name + ". ")
                .ifPresent(name -> body.caption.say(frame.caption().after(name)));
    }

    private boolean isTurn(int panel) {
        return turn < 0 || turn == panel;
    }
}
