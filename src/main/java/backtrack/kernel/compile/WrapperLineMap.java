package backtrack.kernel.compile;

import backtrack.kernel.protocol.CellProblem;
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
final class WrapperLineMap implements SourceMap {
    private final Map<Integer, Line> lines = new HashMap<>();

    /** Adds the lines that came from one snippet. */
    void add(SnippetWrapper wrapper, CellSnippet piece, Symbol.Source cell) {
        if (wrapper.kind() == Snippet.Kind.METHOD) {
            addMethod(wrapper.wrapped(), piece, cell);
            return;
        }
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
                            line,
                            new Line(cell, CellProblem.lineAt(cell.text(), piece.offset(from))));
                    // An expression that calls nothing has only the line of the wrapper's return.
                    if (lines.size() == 1
                            && wrapped.substring(0, at)
                                    .matches("(?s).*\\breturn( \\$\\d+ =)?\\s*")) {
                        lines.put(
                                CellProblem.lineAt(wrapped, wrapped.lastIndexOf("return", at - 1)),
                                lines.get(line));
                    }
                }
            } else if (startsImport(wrapped, at)) {
                at = wrapped.indexOf(';', at);
            }
        }
    }

    /**
     * JShell's positions are wrong for overloads, but a method is copied whole, so it is sought.
     */
    private void addMethod(String wrapped, CellSnippet piece, Symbol.Source cell) {
        String code = piece.code().stripTrailing();
        int indent = code.length() - code.stripLeading().length();
        String method = code.substring(indent);
        for (int at = 0; at + method.length() <= wrapped.length(); at++) {
            if (isCopyAt(wrapped, at, method)) {
                int to = CellProblem.lineAt(wrapped, at);
                int from = CellProblem.lineAt(cell.text(), piece.offset(indent));
                for (int down =
                                CellProblem.lineAt(piece.text().substring(indent), method.length())
                                        - 1;
                        down >= 0;
                        down--) {
                    lines.put(to + down, new Line(cell, from + down));
                }
                return;
            }
        }
    }

    /** The copy has blanks for its modifiers, and the code for its comments and literals. */
    private static boolean isCopyAt(String wrapped, int at, String code) {
        for (int index = 0; index < code.length(); index++) {
            char original = code.charAt(index);
            char copy = wrapped.charAt(at + index);
            if (original != copy
                    && original != '\''
                    && !Character.isWhitespace(original)
                    && !(copy == ' ' && Character.isLetter(original))) {
                return false;
            }
        }
        return true;
    }

    private static boolean startsImport(String wrapped, int at) {
        return wrapped.startsWith("import ", at)
                && (at == 0 || ";\n".indexOf(wrapped.charAt(at - 1)) >= 0);
    }

    /**
     * JShell answers with the nearest position for text of its own. Real copies run on alike for a
     * few characters.
     */
    private static boolean isCopy(SnippetWrapper wrapper, int at, int from) {
        String wrapped = wrapper.wrapped();
        String source = wrapper.source();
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
