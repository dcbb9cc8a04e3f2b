/**
 * Where a new window goes on the screen. The kit's own windows and those that a cell opens in a
 * worker keep the same rule.
 */
@NullMarked
package backtrack.kernel.window;

import org.jspecify.annotations.NullMarked;
