/**
 * The picture of memory: a card for each frame and object, and an arrow for each reference. Cards
 * are placed first, with no regard to arrows, so a reference can change and move nothing else.
 */
@NullMarked
package backtrack.drawing.memory;

import org.jspecify.annotations.NullMarked;
