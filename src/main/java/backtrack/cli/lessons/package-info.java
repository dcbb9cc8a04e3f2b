/** The commands that open, list, run, verify and export lessons. */
package backtrack.cli.lessons;
