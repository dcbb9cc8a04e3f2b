package backtrack.lesson;

import java.io.Serializable;

/**
 * What a lesson says of its place in its course, under its title.
 *
 * @param part the title of the group of lessons that it is in, or empty
 * @param minutes how long it takes, or 0
 */
public record CoursePlace(String part, boolean shortRoute, int minutes) implements Serializable {
    public static final CoursePlace NONE = new CoursePlace("", false, 0);
}
