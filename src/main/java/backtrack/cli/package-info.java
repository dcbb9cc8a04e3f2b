/**
 * The entry point, and the commands that are about the kit itself. The other commands are in rooms
 * by subject.
 */
package backtrack.cli;
