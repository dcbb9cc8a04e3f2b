/** What any layer needs of the machine: reading the user's text, and writing files safely. */
package backtrack.platform;
