/**
 * Lessons and puzzles to hand out, as a static site or a PDF. Both are written from the lesson
 * model and the cells' real runs, with one set of SVG pictures.
 */
package backtrack.classroom.export;
