/**
 * The commands that animate a solver: {@code show} for the kit's, and {@code trace} for anyone's.
 */
package backtrack.cli.tracing;
