/** A command's input and output, and the views that draw boards, lessons and verdicts as text. */
package backtrack.terminal;
