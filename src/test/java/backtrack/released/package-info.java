/**
 * Holds what users were given in the release 2151a7a, by running it on today's kit. The fixtures
 * are frozen, and passed on that release: change one only together with an upgrade step in the
 * changelog.
 */
package backtrack.released;
