package backtrack.ui.theme;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** A region whose height follows from its width, and which a parent may not make any shorter. */
public abstract class HeightForWidthRegion extends Region {
    @Override
    public final Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected final double computeMinHeight(double width) {
        return computePrefHeight(width);
    }
}
