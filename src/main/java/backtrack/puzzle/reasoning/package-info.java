/** The steps that a person can take without guessing, which give hints and difficulty. */
package backtrack.puzzle.reasoning;
