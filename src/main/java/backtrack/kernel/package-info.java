/**
 * The worker JVM, where all of the learner's code runs, and its client. It runs cells through
 * JShell, stops them, and holds them to their limits.
 */
package backtrack.kernel;
