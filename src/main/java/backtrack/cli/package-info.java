/** The commands, and the views that draw in a terminal. Thin: the work is done elsewhere. */
package backtrack.cli;
