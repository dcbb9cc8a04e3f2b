/**
 * Java as text: the one lexer, and the styles in which its tokens are shown. It accepts unfinished
 * code, and starts no compiler.
 */
package backtrack.syntax;
