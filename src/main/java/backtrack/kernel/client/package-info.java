/**
 * Starts a worker, talks to it and stops it. This is the only room that runs in the window's JVM
 * alone.
 */
package backtrack.kernel.client;
