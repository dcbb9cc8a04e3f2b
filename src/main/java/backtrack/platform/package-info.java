/** What any layer needs of the machine: reading text and Java, and writing files safely. */
package backtrack.platform;
