/** The look that every window shares: fonts, colours and icons. */
package backtrack.ui.theme;
