/**
 * The worker JVM, where all of the learner's code runs, and its client. The two share only {@code
 * protocol}.
 */
package backtrack.kernel;
