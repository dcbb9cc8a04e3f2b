package backtrack.drawing.memory;

import backtrack.drawing.Area;

/**
 * A card at its place in the picture.
 *
 * @param id an object's id, or for a frame a number that is too large to be one
 * @param inTree whether its branches may be drawn as straight lines to the level below
 */
record PlacedCard(
        long id, MemoryCard card, double x, double y, String description, boolean inTree) {
    Area area() {
        return new Area(x, y, card.width(), card.height());
    }

    /** Where a part of the card is in the picture. */
    Area moved(Area part) {
        return new Area(x + part.x(), y + part.y(), part.width(), part.height());
    }
}
