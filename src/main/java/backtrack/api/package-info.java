/** The few calls of the kit's own that cells use. Every cell has them imported. */
package backtrack.api;
