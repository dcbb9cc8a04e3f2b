/** JavaFX. It draws state and sends intents; it holds no rules. */
package backtrack.ui;
