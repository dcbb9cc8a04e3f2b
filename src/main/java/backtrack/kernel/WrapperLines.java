package backtrack.kernel;

import backtrack.trace.SourceMap;
import backtrack.trace.Symbol;

import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.Map;

/**
 * Maps the lines of one of JShell's wrapper classes back to the cells. No fixed offset works: the
 * imports vary, a declaration's parts are reordered, and overloads share a class.
 */
final class WrapperLines implements SourceMap {
    private final Map<Integer, Line> lines = new HashMap<>();

    /** Adds the lines that came from one snippet. */
    void add(SnippetWrapper wrapper, Piece piece, Symbol.Source cell) {
        String wrapped = wrapper.wrapped();
        String source = wrapper.source();
        int line = 1;
        for (int at = 0; at < wrapped.length(); at++) {
            char character = wrapped.charAt(at);
            if (character == '\n') {
                line++;
            } else if (!Character.isWhitespace(character)
                    && !lines.containsKey(line)
                    && !startsImport(wrapped, at)) {
                int from = wrapper.wrappedToSourcePosition(at);
                if (from >= 0 && from < source.length() && isCopy(wrapper, at, from)) {
                    lines.put(
                            line, new Line(cell, Problem.lineAt(cell.text(), piece.offset(from))));
                }
            } else if (startsImport(wrapped, at)) {
                at = wrapped.indexOf(';', at);
            }
        }
    }

    private static boolean startsImport(String wrapped, int at) {
        return wrapped.startsWith("import ", at)
                && (at == 0 || ";\n".indexOf(wrapped.charAt(at - 1)) >= 0);
    }

    /**
     * JShell answers with the nearest position for text of its own, and with a position in another
     * overload for that one's text. Real copies run on alike for a few characters.
     */
    private static boolean isCopy(SnippetWrapper wrapper, int at, int from) {
        String wrapped = wrapper.wrapped();
        String source = wrapper.source();
        if (wrapper.kind() == Snippet.Kind.METHOD) {
            int end = source.indexOf('\n', from);
            return wrapped.startsWith(
                    source.substring(from, end < 0 ? source.length() : end).strip(), at);
        }
        return wrapped.charAt(at) == source.charAt(from)
                && (wrapper.wrappedToSourcePosition(at + 1) == from + 1
                        || wrapper.wrappedToSourcePosition(at - 1) == from - 1
                        || source.strip().length() <= 2);
    }

    @Override
    public @Nullable Line locate(int classFileLine) {
        return lines.get(classFileLine);
    }
}
