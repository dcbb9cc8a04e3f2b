/** The worker's entry point, and the loading and running of cells inside it. */
package backtrack.kernel.worker;
