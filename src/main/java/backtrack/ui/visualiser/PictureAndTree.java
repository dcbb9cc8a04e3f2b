package backtrack.ui.visualiser;

import javafx.scene.layout.Region;

/** Puts a search's tree under its picture or beside it, whichever leaves the picture larger. */
final class PictureAndTree extends Region {
    private static final double GAP = 6;
    private static final double LEAST_TREE_HEIGHT = 104;
    private static final double LEAST_TREE_WIDTH = 170;
    private static final double FLAT_HEIGHT = 190;
    private static final double SCORES_HEIGHT = 50;

    private final Region picture;
    private final Region tree;
    private boolean flat;
    private boolean twoPictures;

    PictureAndTree(Region picture, Region tree) {
        this.picture = picture;
        this.tree = tree;
        getChildren().addAll(picture, tree);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** A flat picture is a line of slots. It needs the width, and leaves the tree more height. */
    void shape(boolean isFlat, boolean isTwo) {
        flat = isFlat;
        twoPictures = isTwo;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        if (!picture.isVisible() || !tree.isVisible()) {
            (tree.isVisible() ? tree : picture).resizeRelocate(0, 0, width, height);
            return;
        }
        double leastTree = Math.min(height / 2, Math.max(LEAST_TREE_HEIGHT, height * 0.28));
        double line = FLAT_HEIGHT + (twoPictures ? SCORES_HEIGHT : 0);
        double above = Math.floor(Math.min(flat ? line : width, height - leastTree - GAP));
        double beside = Math.floor(Math.min(height, width - LEAST_TREE_WIDTH - GAP));
        if (beside > above && !flat && !twoPictures) {
            picture.resizeRelocate(0, 0, beside, height);
            tree.resizeRelocate(beside + GAP, 0, width - beside - GAP, height);
        } else {
            picture.resizeRelocate(0, 0, width, above);
            tree.resizeRelocate(0, above + GAP, width, height - above - GAP);
        }
    }
}
