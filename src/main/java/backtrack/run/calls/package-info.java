/**
 * Every call of a run, indexed so that its call tree can be read at any step: arguments, results,
 * which methods recurse and which calls repeat.
 */
package backtrack.run.calls;
