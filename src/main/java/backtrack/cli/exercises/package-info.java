/** The commands {@code exercises}, {@code check}, {@code hint} and {@code reset}. */
package backtrack.cli.exercises;
