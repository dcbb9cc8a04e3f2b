package backtrack.syntax;

import static backtrack.syntax.BracketTree.atCommas;
import static backtrack.syntax.BracketTree.isWordAt;
import static backtrack.syntax.BracketTree.textAt;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Something that a cell declares at its top level, read from its tokens alone.
 *
 * @param type a variable's type as it is written, a method's parameter types, or ""
 * @param start where its text begins. A variable's begins just after its name.
 * @param end where its text ends, which for a variable is before the comma or semicolon
 * @param uses its {@link FreeNames}
 * @param parents the names in a type's header
 */
public record CellDeclaration(
        Kind kind,
        String name,
        String type,
        int start,
        int end,
        Set<String> uses,
        Set<String> parents) {
    /** What is declared. */
    public enum Kind {
        IMPORT,
        TYPE,
        METHOD,
        VARIABLE
    }

    private static final Set<String> MODIFIERS =
            Set.of(
                    "public private protected static final abstract sealed non-sealed strictfp volatile transient synchronized"
                            .split(" "));
    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "record");
    private static final Set<String> STATEMENTS =
            Set.of(
                    "if else for while do try catch finally switch return throw new assert break continue package"
                            .split(" "));

    /** In order. Statements and expressions are left out. */
    public static List<CellDeclaration> in(String source) {
        String code = JavaLexer.code(source);
        List<BracketTree> trees = BracketTree.of(source);
        List<CellDeclaration> found = new ArrayList<>();
        int from = 0;
        boolean assigns = false;
        for (int at = 0; at < trees.size(); at++) {
            BracketTree tree = trees.get(at);
            assigns |= tree.is("=") || tree.is("->");
            if (tree.is(";") || (tree.is("{") && !assigns) || at + 1 == trees.size()) {
                int start = from == 0 ? 0 : trees.get(from - 1).end();
                while (Character.isWhitespace(code.charAt(start))) {
                    start++;
                }
                read(code, start, trees.subList(from, tree.is(";") ? at : at + 1), found);
                from = at + 1;
                assigns = false;
            }
        }
        return found;
    }

    /**
     * Two declarations with the same key cannot stand together: the later one replaces the other.
     */
    public String key() {
        return kind + " " + name + (kind == Kind.METHOD ? "(" + type + ")" : "");
    }

    /** Whether code with these {@link #uses} may mean this declaration. */
    public boolean isAmong(Set<String> names) {
        if (kind != Kind.METHOD) {
            return names.contains(name);
        }
        int parameters = type.isEmpty() ? 0 : type.split(",", -1).length;
        return type.endsWith("...")
                ? names.stream().anyMatch(it -> it.startsWith(name + "/"))
                : names.contains(name + "/" + parameters);
    }

    /** The {@link #uses} of any code. */
    public static Set<String> usesIn(String source) {
        return FreeNames.in(BracketTree.of(source), JavaLexer.code(source));
    }

    /** Those of some declarations that code can reach, directly or through each other. */
    public static List<CellDeclaration> reached(String source, List<CellDeclaration> all) {
        Set<String> names = new HashSet<>(usesIn(source));
        List<CellDeclaration> found = new ArrayList<>();
        for (int known = -1; known < found.size(); ) {
            known = found.size();
            found = all.stream().filter(it -> it.isAmong(names)).toList();
            found.forEach(it -> names.addAll(it.uses()));
        }
        return found;
    }

    private static void read(
            String code, int start, List<BracketTree> trees, List<CellDeclaration> found) {
        int at = afterModifiers(trees);
        if (at + 1 >= trees.size()
                || !isWordAt(trees, at)
                || STATEMENTS.contains(textAt(trees, at))) {
            return;
        }
        int end = trees.getLast().end();
        String text = code.substring(start, end);
        if (trees.get(at).is("import")) {
            boolean single = !text.endsWith("*") && !text.matches("(?s)import\\s+static\\s.*");
            String name = single ? trees.getLast().text() : text;
            found.add(new CellDeclaration(Kind.IMPORT, name, "", start, end, Set.of(), Set.of()));
            return;
        } else if (TYPES.contains(textAt(trees, at)) && isWordAt(trees, at + 1)) {
            Set<String> parents = new HashSet<>();
            trees.subList(at + 2, trees.size()).forEach(tree -> parents.add(tree.text()));
            String name = textAt(trees, at + 1);
            found.add(
                    new CellDeclaration(
                            Kind.TYPE, name, "", start, end, FreeNames.in(trees, text), parents));
            return;
        }
        int named = at + 1;
        while (textAt(trees, named).equals("[") || textAt(trees, named).equals(".")) {
            named += textAt(trees, named).equals(".") ? 2 : 1;
        }
        if (!isWordAt(trees, named) || trees.get(named).is("instanceof")) {
            return;
        } else if (textAt(trees, named + 1).equals("(")) {
            found.add(method(trees, named, start, text));
            return;
        }
        String type = code.substring(trees.get(at).start(), trees.get(named).start());
        for (List<BracketTree> one : atCommas(trees.subList(named, trees.size()))) {
            if (isWordAt(one, 0)) {
                found.add(variable(code, type.strip().replaceAll("\\s+", " "), one));
            }
        }
    }

    private static CellDeclaration method(
            List<BracketTree> trees, int named, int start, String text) {
        Set<String> uses = FreeNames.in(trees.subList(named + 1, trees.size()), text);
        List<String> types = new ArrayList<>();
        for (List<BracketTree> parameter : atCommas(trees.get(named + 1).inside())) {
            List<BracketTree> type = new ArrayList<>(parameter);
            type.removeIf(tree -> tree.is("final"));
            for (int at = type.size() - 1; at >= 0; at--) {
                if (isWordAt(type, at)) {
                    type.remove(at);
                    break;
                }
            }
            types.add(type.stream().map(BracketTree::text).collect(Collectors.joining()));
        }
        return new CellDeclaration(
                Kind.METHOD,
                textAt(trees, named),
                String.join(",", types),
                start,
                trees.getLast().end(),
                uses,
                Set.of());
    }

    private static CellDeclaration variable(String code, String type, List<BracketTree> trees) {
        int at = 1;
        while (textAt(trees, at).equals("[")) {
            at++;
        }
        int start = trees.get(at - 1).end();
        int end = trees.getLast().end();
        return new CellDeclaration(
                Kind.VARIABLE,
                textAt(trees, 0),
                type + "[]".repeat(at - 1),
                start,
                end,
                FreeNames.in(
                        trees.subList(at, trees.size()), type + " " + code.substring(start, end)),
                Set.of());
    }

    private static int afterModifiers(List<BracketTree> trees) {
        int at = 0;
        while (true) {
            if (MODIFIERS.contains(textAt(trees, at))) {
                at++;
            } else if (textAt(trees, at).equals("@")) {
                at += textAt(trees, at + 1).equals("interface") ? 1 : 2;
                at += textAt(trees, at).equals("(") ? 1 : 0;
            } else if (textAt(trees, at).equals("<")) {
                while (at < trees.size() && !trees.get(at++).text().startsWith(">")) {
                    // A generic method's type parameters, at the very start of a cell.
                }
            } else {
                return at;
            }
        }
    }
}
