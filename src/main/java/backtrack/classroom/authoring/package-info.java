/** Starts the lessons and exercises of a teacher's own course. */
@NullMarked
package backtrack.classroom.authoring;

import org.jspecify.annotations.NullMarked;
