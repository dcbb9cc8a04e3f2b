/** What a teacher does with a course, outside the notebook. */
package backtrack.classroom;
