/** Checks that this computer has what the kit needs, and says how to mend what is missing. */
package backtrack.doctor;
