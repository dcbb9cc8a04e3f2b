/** The layouts of a lesson's diagrams. */
package backtrack.drawing.diagram;
