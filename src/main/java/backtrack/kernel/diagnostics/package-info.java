/** Puts compile errors and exceptions into plain words, with the learner's own lines. */
package backtrack.kernel.diagnostics;
