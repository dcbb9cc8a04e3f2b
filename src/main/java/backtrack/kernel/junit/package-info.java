/**
 * Runs an exercise's tests on an answer, in the worker, and looks for the mistake behind a failure.
 */
package backtrack.kernel.junit;
