/** The commands {@code play}, {@code generate}, {@code solve} and {@code maths}. */
package backtrack.cli.puzzles;
