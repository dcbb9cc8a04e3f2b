/** The visualiser: one component that draws and plays the frames of any recorded run. */
package backtrack.ui.visualiser;
