/**
 * Reads AsciiDoc into a lesson: an immutable tree of blocks that the window and the terminal both
 * draw. Asciidoctor is slow to start, so what it parses is cached by content.
 */
package backtrack.lesson;
