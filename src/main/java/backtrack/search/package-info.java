/**
 * Reads a recording as a search: finds the board, lists the moves, and gives the one toolkit-free
 * frame that the window, the terminal and the pictures all draw.
 */
package backtrack.search;
