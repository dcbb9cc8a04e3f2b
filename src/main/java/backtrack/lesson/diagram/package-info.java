/**
 * Diagrams that a lesson writes as text: boards, trees and boxes. It reads them into plain values,
 * and gives them back as text for a terminal or a screen reader.
 */
package backtrack.lesson.diagram;
