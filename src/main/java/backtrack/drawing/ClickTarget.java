package backtrack.drawing;

/**
 * A part of a drawing that answers the mouse.
 *
 * @param id what the layout knows it by, such as a call's number or a step
 * @param tip what to say while the mouse rests there, or nothing
 */
public record ClickTarget(Area area, long id, String tip) {}
