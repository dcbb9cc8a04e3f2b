package backtrack.puzzle.text;

import backtrack.puzzle.Queens;
import backtrack.puzzle.Variant;
import backtrack.puzzle.text.LineReader.Line;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Turns JSON and the array literals of source code into plain lines: each innermost list becomes a
 * row, wherever the line breaks fall.
 */
public final class ArrayLiteralLines {
    private static final Pattern START =
            Pattern.compile(
                    "[=(:]\\s*+[\\[{]\\s*+($|[\\[{(\"'\\d/#]|\\w++\\s*+,|new )|\\]\\s*+\\{"
                            + "|(^|=)\\s*+\\(\\s*+\\(|\\.of\\(\\s*+($|\\w++\\.of)"
                            + "|^\\s*+[\\[{]\\s*+($|[\\[{(\"']|[-\\w]++\\s*+[,:])");
    private static final Pattern NOT_A_PUZZLE =
            Pattern.compile("solution|solved|answer|expected|candidate|notes");
    private static final Pattern PUZZLE =
            Pattern.compile("puzzle|quiz|question|givens|grid|board|regions|sudoku|^$");
    private static final int MAX_DEPTH = 64;
    private static final int MAX_ITEMS = 1000;

    /** A bracket that is open. */
    private static final class Nest {
        final List<Line> items = new ArrayList<>();
        String key = "";
        boolean skipped;
        boolean hasLists;
    }

    private final Consumer<Line> out;
    private final Deque<Nest> open = new ArrayDeque<>();
    private final StringBuilder word = new StringBuilder();
    private int tooDeep;
    private char quote;
    private boolean escaped;
    private boolean inComment;
    private boolean afterItem;
    private int line;

    public ArrayLiteralLines(Consumer<Line> out) {
        this.out = out;
    }

    /** Whether this line is inside a literal, or starts one. */
    public boolean claims(String next) {
        boolean brackets =
                next.indexOf('[') >= 0 || next.indexOf('{') >= 0 || next.indexOf('(') >= 0;
        return !open.isEmpty()
                || (brackets
                        && !next.startsWith("#")
                        && !next.startsWith("//")
                        && START.matcher(next).find());
    }

    public void accept(Line next) {
        line = next.number();
        String text = next.text();
        for (int at = 0; at < text.length(); at++) {
            char here = text.charAt(at);
            if (inComment) {
                inComment = !(here == '/' && at > 0 && text.charAt(at - 1) == '*');
            } else if (quote != 0) {
                quoted(here);
            } else if (text.startsWith("/*", at)) {
                inComment = true;
            } else if (here == '#' || text.startsWith("//", at)) {
                break;
            } else {
                unquoted(here);
            }
        }
        if (!next.cut()) {
            quote = 0;
            endWord();
        }
    }

    private void quoted(char here) {
        if (escaped) {
            escaped = false;
            word.append("nrt".indexOf(here) >= 0 ? ' ' : here);
        } else if (here == quote) {
            quote = 0;
            item(word.toString().strip());
        } else if (here == '\\') {
            escaped = true;
        } else if (word.length() < LineReader.LIMIT) {
            word.append(here);
        }
    }

    private void unquoted(char here) {
        switch (here) {
            case '"', '\'', '‘', '“' -> {
                word.setLength(0);
                quote = here == '‘' ? '’' : here == '“' ? '”' : here;
            }
            case '[', '{', '(' -> begin();
            case ']', '}', ')' -> end();
            case ':', '=' -> {
                endWord();
                Nest nest = open.peek();
                if (nest != null && afterItem && !nest.items.isEmpty()) {
                    nest.key = nest.items.removeLast().text().toLowerCase(Locale.ROOT);
                }
            }
            case ';' -> {
                endWord();
                Nest nest = open.peek();
                if (nest != null) {
                    emit(nest);
                    nest.key = "";
                }
            }
            case ',', '+', ' ', '\t', '\u00a0' -> endWord();
            default -> word.append(word.length() < LineReader.LIMIT ? here : "");
        }
    }

    private void endWord() {
        if (!word.isEmpty()) {
            item(word.toString().replaceFirst("^(\\d+)\\.0*$", "$1"));
        }
    }

    private void item(String text) {
        word.setLength(0);
        Nest nest = open.peek();
        afterItem = false;
        if (nest == null) {
            return;
        } else if (nest.key.isEmpty()) {
            if (text.length() > Queens.MAX_SIZE || nest.items.size() >= MAX_ITEMS) {
                emit(nest);
            }
            nest.items.add(new Line(line, text));
            afterItem = true;
            return;
        } else if (nest.key.equals("name") || nest.key.equals("title")) {
            out.accept(new Line(line, "# " + text));
        } else if (nest.key.equals("variant") && Variant.named(text).isPresent()) {
            out.accept(new Line(line, "# variant: " + text));
        } else if (!isSkipped(nest)
                && text.length() >= (PUZZLE.matcher(nest.key).find() ? 16 : 81)) {
            out.accept(new Line(line, text));
        }
        nest.key = "";
    }

    private static boolean isSkipped(Nest nest) {
        return nest.skipped || NOT_A_PUZZLE.matcher(nest.key).find();
    }

    private void begin() {
        // What touches a bracket is a type or a method.
        word.setLength(0);
        if (open.size() == MAX_DEPTH) {
            tooDeep++;
            return;
        }
        Nest nest = new Nest();
        Nest outer = open.peek();
        if (outer != null) {
            outer.hasLists = true;
            emit(outer);
            nest.skipped = isSkipped(outer);
        }
        open.push(nest);
    }

    private void end() {
        endWord();
        if (tooDeep > 0 || open.isEmpty()) {
            tooDeep = Math.max(0, tooDeep - 1);
            return;
        }
        Nest nest = open.pop();
        Nest outer = open.peek();
        String key = outer == null ? "" : outer.key;
        boolean wholeRows =
                nest.items.size() > 1
                        && nest.items.stream()
                                .allMatch(it -> it.text().length() == nest.items.size())
                        && !CellSymbols.areNames(nest.items.stream().map(Line::text).toList());
        // A flat list under any other key is a palette, tags or the like.
        if (PUZZLE.matcher(key).find() || key.matches("rows?.?\\d*|cells|data|values?")) {
            emit(nest);
        }
        if (nest.hasLists || wholeRows || !key.matches("|row.?\\d+")) {
            out.accept(new Line(line, ""));
        }
        if (outer != null) {
            outer.key = "";
        }
    }

    private void emit(Nest nest) {
        List<Line> items = List.copyOf(nest.items);
        nest.items.clear();
        if (nest.skipped || items.isEmpty()) {
            return;
        }
        List<String> texts = items.stream().map(Line::text).toList();
        if (texts.stream().allMatch(CellSymbols::isOneCell) || CellSymbols.areNames(texts)) {
            if (items.size() >= 4 || (items.size() > 1 && !nest.hasLists)) {
                List<String> cells = texts.stream().map(it -> it.isEmpty() ? "." : it).toList();
                out.accept(new Line(items.getFirst().number(), String.join(",", cells)));
            }
        } else {
            items.stream().filter(it -> it.text().length() >= 4).forEach(out);
        }
    }

    /** Ends the text, in which brackets may still be open. */
    public void finish() {
        while (!open.isEmpty()) {
            end();
        }
    }
}
