package backtrack.lesson;

import java.io.Serializable;

/** Something that a lesson's author should look at. */
public record AuthorWarning(SourceLocation place, String message) implements Serializable {
    @Override
    public String toString() {
        return place.say(message);
    }
}
