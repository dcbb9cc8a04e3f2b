/**
 * The exercises in the notebook: their list, an answer in the editor, its verdict and its hints.
 */
package backtrack.ui.exercise;
