package backtrack.syntax;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The names that some code takes from outside itself. A call is its name, a slash and its number of
 * arguments. Where tokens alone cannot show that a name is local, it is counted.
 */
final class FreeNames {
    private static final Set<String> NO_TYPES =
            Set.of("return new throw else case yield assert do instanceof when".split(" "));
    private static final Set<String> AFTER_DECLARED = Set.of("=", ";", ",", ":", "&&", "");

    private final Set<String> names = new HashSet<>();

    private FreeNames() {}

    /** The trees have no type arguments, so the names of types are taken from the text as well. */
    static Set<String> in(List<BracketTree> trees, String text) {
        FreeNames free = new FreeNames();
        JavaLexer.words(text).stream()
                .filter(word -> Character.isUpperCase(word.charAt(0)))
                .forEach(free.names::add);
        free.read(trees, Set.of());
        return free.names;
    }

    /** Gives the names that these trees declare. */
    private Set<String> read(List<BracketTree> trees, Set<String> outer) {
        Set<String> declared = new HashSet<>();
        // Those of a loop's heading or of parameters, which end with the statement or the body.
        Set<String> passing = new HashSet<>();
        boolean declaring = false;
        for (int at = 0; at < trees.size(); at++) {
            BracketTree tree = trees.get(at);
            String before = BracketTree.textAt(trees, at - 1);
            String after = BracketTree.textAt(trees, at + 1);
            if (after.equals("->") && !before.equals("case")) {
                passing.add(tree.text());
                tree.inside().forEach(parameter -> passing.add(parameter.text()));
            } else if (!tree.inside().isEmpty()) {
                Set<String> seen = new HashSet<>(outer);
                seen.addAll(declared);
                seen.addAll(passing);
                Set<String> inner = read(tree.inside(), seen);
                passing.addAll(tree.is("(") ? inner : Set.of());
            } else if (BracketTree.isWordAt(trees, at) && !before.matches("\\.|::")) {
                if (AFTER_DECLARED.contains(after)
                        && (followsType(trees, at) || (declaring && before.equals(",")))) {
                    declared.add(tree.text());
                    declaring = true;
                } else if (after.equals("(") && !before.equals("new")) {
                    names.add(
                            tree.text()
                                    + "/"
                                    + BracketTree.atCommas(trees.get(at + 1).inside()).size());
                } else if (List.of(outer, declared, passing).stream()
                        .noneMatch(it -> it.contains(tree.text()))) {
                    names.add(tree.text());
                }
            }
            if (tree.is(";") || tree.is("{") || tree.is(",")) {
                passing.clear();
                declaring &= tree.is(",");
            }
        }
        return declared;
    }

    private static boolean followsType(List<BracketTree> trees, int at) {
        return BracketTree.isWordAt(trees, at - 1)
                ? !NO_TYPES.contains(trees.get(at - 1).text())
                : BracketTree.textAt(trees, at - 1).equals("[");
    }
}
