package backtrack.lesson;

/** Something that a lesson's author should look at. */
public record Remark(Place place, String message) {
    @Override
    public String toString() {
        return place.say(message);
    }
}
