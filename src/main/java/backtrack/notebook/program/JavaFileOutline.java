package backtrack.notebook.program;

import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a Java file declares and mentions, read from its tokens, so that it need not compile.
 *
 * @param inPackage its package, or ""
 * @param types the full names of its top-level classes
 * @param mentions every full name that a name in it could stand for, whether or not it exists
 */
record JavaFileOutline(
        String inPackage, List<String> types, Set<String> mentions, boolean hasMain) {
    private static final Set<String> DECLARES = Set.of("class", "interface", "enum", "record");

    /** For parts with a space between each two. An array's brackets may follow its name. */
    private static final Pattern MAIN =
            Pattern.compile(
                    "(?U)void main \\( (?:(?:@ \\S+ |final )*(?:java\\.lang\\.)?String (?:\\[ \\]"
                            + " \\S+|\\. \\. \\. \\S+|\\S+ \\[ \\]) )?\\) (?:\\{|throws)");

    static JavaFileOutline of(String text) {
        List<String> parts = parts(text);
        String inPackage = "";
        List<String> opened = new ArrayList<>(List.of(""));
        List<String> declared = new ArrayList<>();
        Set<String> names = new LinkedHashSet<>();
        int depth = 0;
        for (int at = 0; at + 1 < parts.size(); at++) {
            String part = parts.get(at);
            String next = parts.get(at + 1);
            depth += part.equals("{") ? 1 : part.equals("}") ? -1 : 0;
            if (depth == 0 && part.equals("package")) {
                inPackage = next;
                opened.set(0, next);
            } else if (part.equals("import") && at + 2 < parts.size()) {
                if (parts.get(at + 2).equals(".")) {
                    opened.add(next);
                }
            } else if (depth == 0 && DECLARES.contains(part) && isName(next)) {
                declared.add(qualified(inPackage, next));
            } else if (isName(part)) {
                names.add(part);
            }
        }
        Set<String> mentions = new LinkedHashSet<>();
        for (String name : names) {
            String[] words = name.split("\\.", -1);
            opened.forEach(in -> mentions.add(qualified(in, words[0])));
            String full = words[0];
            for (int word = 1; word < words.length; word++) {
                full = qualified(full, words[word]);
                mentions.add(full);
            }
        }
        return new JavaFileOutline(
                inPackage, declared, mentions, MAIN.matcher(String.join(" ", parts)).find());
    }

    /** Its words and symbols, with each dotted name as one part and each literal as a quote. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        for (JavaToken token : JavaLexer.tokens(text)) {
            boolean word = token.kind() == JavaToken.Kind.WORD;
            int size = parts.size();
            if (word && size > 1 && parts.getLast().equals(".") && isName(parts.get(size - 2))) {
                parts.removeLast();
                parts.add(parts.removeLast() + "." + token.text());
            } else if (!token.isComment()) {
                parts.add(word || token.kind() == JavaToken.Kind.SYMBOL ? token.text() : "\"");
            }
        }
        return parts;
    }

    private static boolean isName(String part) {
        return Character.isJavaIdentifierStart(part.codePointAt(0));
    }

    static String qualified(String inPackage, String name) {
        return inPackage.isEmpty() ? name : inPackage + "." + name;
    }
}
