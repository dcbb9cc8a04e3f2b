/** The commands {@code assign}, {@code submit} and {@code grade}. */
package backtrack.cli.coursework;
