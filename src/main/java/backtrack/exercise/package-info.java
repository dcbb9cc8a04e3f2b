/** The exercises: their catalogue, the learner's copies, checks and hints. It draws nothing. */
package backtrack.exercise;
