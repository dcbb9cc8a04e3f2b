/** The options that several commands share, and the files and folders that they name. */
package backtrack.cli.common;
