/** The trace table: a row for each line that changed, decided or printed something. */
@NullMarked
package backtrack.run.table;

import org.jspecify.annotations.NullMarked;
