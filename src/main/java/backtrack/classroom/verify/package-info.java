/**
 * Checks that lessons do what they say: their cells, stated figures, answers, questions and links.
 */
package backtrack.classroom.verify;
