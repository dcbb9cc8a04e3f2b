/** JavaFX inside the worker: a cell's window, and the path of each event through it. */
package backtrack.kernel.fx;
