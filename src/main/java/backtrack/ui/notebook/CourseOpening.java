package backtrack.ui.notebook;

import backtrack.lesson.Course;
import backtrack.lesson.Lesson;

/** A course to open in place of the one on show: at which lesson, and with what message. */
public record CourseOpening(Course course, Lesson lesson, String news) {}
