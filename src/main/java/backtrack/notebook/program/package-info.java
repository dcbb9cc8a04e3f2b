/** Finds and reads the source files of a program, from its main file or its folder. */
package backtrack.notebook.program;
