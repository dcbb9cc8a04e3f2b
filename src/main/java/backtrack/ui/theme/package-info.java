/** What every window shares: fonts, colours, icons, small parts and the way to the desktop. */
package backtrack.ui.theme;
