/**
 * Pictures as plain shapes, with no toolkit: laid out once, and painted in the window or as SVG.
 */
package backtrack.drawing;
