/** Compiles cells with JShell and files with javac, in the worker. It runs nothing. */
package backtrack.kernel.compile;
