/**
 * A lesson as full-screen steps, for a projector and a clicker. Cutting it into steps, pacing an
 * animation and holding back edits need no toolkit.
 */
package backtrack.ui.present;
