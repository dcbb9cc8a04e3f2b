/** Exercises on their way round a class: given out from a roster, handed in as zips, and graded. */
package backtrack.classroom.coursework;
