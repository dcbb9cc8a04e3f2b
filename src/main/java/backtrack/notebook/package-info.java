/**
 * An open lesson: the order of its cells, which results are stale, and the replay that keeps state
 * from hiding. The window and the terminal share it.
 */
package backtrack.notebook;
