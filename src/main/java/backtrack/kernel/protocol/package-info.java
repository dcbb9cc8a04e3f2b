/** The messages between a worker and its client, and what else the two must agree on. */
package backtrack.kernel.protocol;
