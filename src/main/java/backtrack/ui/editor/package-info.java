/**
 * The editor in a cell: colours, indentation, error marks and completion. It knows nothing of how
 * code runs, and its rules about text are plain classes that need no window.
 */
package backtrack.ui.editor;
