/**
 * Java as text: the one lexer, the styles in which its tokens are shown, and its conditions. It
 * accepts unfinished code, and starts no compiler.
 */
package backtrack.syntax;
