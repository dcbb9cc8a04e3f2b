package backtrack.ui.present;

import javafx.geometry.Rectangle2D;

import java.util.List;

/** The screen for the class and the screen for the teacher. With only one, they are the same. */
record PresentationScreens(Rectangle2D steps, Rectangle2D notes) {
    /**
     * The primary screen is taken for the teacher's. The steps go where the notebook is, if that is
     * another one.
     */
    static PresentationScreens choose(
            Rectangle2D primary, List<Rectangle2D> all, double x, double y) {
        List<Rectangle2D> others = all.stream().filter(it -> !it.intersects(primary)).toList();
        Rectangle2D fallback = others.isEmpty() ? primary : others.getFirst();
        return new PresentationScreens(
                others.stream().filter(it -> it.contains(x, y)).findFirst().orElse(fallback),
                primary);
    }

    boolean isShared() {
        return steps.equals(notes);
    }

    PresentationScreens swapped() {
        return new PresentationScreens(notes, steps);
    }
}
