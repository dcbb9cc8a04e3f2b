/**
 * Weaves probes into bytecode, records the steps of a run, and gives the program's state at any
 * step. It knows no puzzle.
 */
package backtrack.trace;
