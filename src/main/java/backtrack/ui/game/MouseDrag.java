package backtrack.ui.game;

import backtrack.puzzle.Cell;

import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The cells that the mouse has passed since its button went down, in order.
 *
 * @param secondary whether it is the right button, or the left with Shift or Ctrl
 */
record MouseDrag(List<Cell> cells, boolean secondary, Phase phase) {
    enum Phase {
        PRESSED,
        DRAGGED,
        RELEASED
    }

    boolean isClick() {
        return phase == Phase.RELEASED && cells.size() == 1;
    }

    /** Reports each stroke on a board as it grows, and takes the cursor along. */
    static void follow(GameBoard board, Consumer<MouseDrag> listener) {
        Follower follower = new Follower(board, listener);
        board.setOnMousePressed(follower::press);
        board.setOnMouseDragged(follower::drag);
        board.setOnMouseReleased(follower::release);
    }

    private static final class Follower {
        private final GameBoard board;
        private final Consumer<MouseDrag> listener;
        private final Set<Cell> cells = new LinkedHashSet<>();
        private Point2D last = Point2D.ZERO;
        private boolean secondary;

        Follower(GameBoard board, Consumer<MouseDrag> listener) {
            this.board = board;
            this.listener = listener;
        }

        void press(MouseEvent mouse) {
            cells.clear();
            last = new Point2D(mouse.getX(), mouse.getY());
            secondary =
                    mouse.getButton() != MouseButton.PRIMARY
                            || mouse.isShiftDown()
                            || mouse.isControlDown();
            board.cellAt(last.getX(), last.getY()).ifPresent(cells::add);
            report(Phase.PRESSED);
        }

        void drag(MouseEvent mouse) {
            Point2D now = new Point2D(mouse.getX(), mouse.getY());
            double cellsMoved = now.distance(last) / board.side();
            // A click that slips over a border is still a click.
            if (cells.isEmpty() || (cells.size() == 1 && cellsMoved < 0.4)) {
                return;
            }
            int before = cells.size();
            // A fast mouse skips cells, so walk the line between its two places.
            int steps = (int) Math.ceil(cellsMoved * 3);
            for (int step = 1; step <= steps; step++) {
                Point2D at = last.interpolate(now, (double) step / steps);
                board.cellAt(at.getX(), at.getY()).ifPresent(cells::add);
            }
            if (cells.size() > 1) {
                last = now;
            }
            if (cells.size() > before) {
                report(Phase.DRAGGED);
            }
        }

        void release(MouseEvent mouse) {
            drag(mouse);
            report(Phase.RELEASED);
            cells.clear();
        }

        private void report(Phase phase) {
            if (!cells.isEmpty()) {
                List<Cell> passed = List.copyOf(cells);
                board.moveCursor(passed.getLast());
                listener.accept(new MouseDrag(passed, secondary, phase));
            }
        }
    }
}
