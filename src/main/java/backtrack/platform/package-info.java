/**
 * What any layer needs of the machine: its operating system, scratch folders, reading text, and
 * writing files safely.
 */
package backtrack.platform;
