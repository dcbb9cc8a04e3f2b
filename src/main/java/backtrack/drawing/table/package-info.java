/** Lays out a page of the trace table. */
@NullMarked
package backtrack.drawing.table;

import org.jspecify.annotations.NullMarked;
