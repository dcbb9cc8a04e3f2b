/** The facts of any run, read from its recording with no guess at what the program is for. */
package backtrack.run;
