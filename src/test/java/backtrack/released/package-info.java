/**
 * Holds what users were given in version 0.1.0, by running it on today's kit. The fixtures are
 * frozen, and passed on that release: change one only together with an upgrade step in the
 * changelog.
 */
package backtrack.released;
