/**
 * What is in memory at a step: the frames, the objects that they reach, and which of those belong
 * together. It chooses what to show of big things, and leaves sizes and places to the drawing.
 */
@NullMarked
package backtrack.run.memory;

import org.jspecify.annotations.NullMarked;
