package backtrack.lesson;

import backtrack.run.RunView;
import backtrack.search.detect.SearchHints;
import backtrack.syntax.JavaLexer;
import backtrack.syntax.JavaToken.Kind;

import org.asciidoctor.ast.Document;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether a block of code is a cell or a listing, and gives each cell its own id. */
final class CodeBlocks {
    /** Asciidoctor's own bookkeeping, which it keeps among the teacher's attributes. */
    private static final Set<String> BUILT_IN =
            Set.of(
                    "style",
                    "language",
                    "id",
                    "role",
                    "title",
                    "after",
                    "attribute_entries",
                    "cloaked-context");

    private static final Set<String> ROLES = Set.of("shown", "fails", "given");
    private static final Pattern CALLOUTS =
            Pattern.compile("(?md)(?<!\\\\)(?:<(?:\\d+|\\.)> ?){1,20}$");

    private final AsciidocParser parser;
    private final Set<String> reserved;
    private final String unnamed;
    private final Set<String> taken = new HashSet<>();

    CodeBlocks(AsciidocParser parser, Document document) {
        this.parser = parser;
        this.unnamed = document.hasAttribute("notebook") ? Block.Cell.OWN : "cell-";
        this.reserved = Set.copyOf(document.getCatalog().getRefs().keySet());
    }

    static boolean isCell(org.asciidoctor.ast.Block node) {
        return language(node).equals("java")
                && !node.hasRole("shown")
                && TaskBox.roleOf(node).isEmpty();
    }

    Block.Cell cell(org.asciidoctor.ast.Block node, String title) {
        SourceLocation place = parser.place(node.getSourceLocation());
        for (String role : node.getRoles()) {
            if (!ROLES.contains(role)) {
                parser.warn(
                        place,
                        "a cell has no role \""
                                + role
                                + "\". Its roles are shown, fails and given.");
            }
        }
        // Asciidoctor takes any third word in [source,java,fails] to mean line numbers.
        String third = String.valueOf(node.getAttribute("linenums", "", false));
        if (ROLES.contains(third)) {
            parser.warn(
                    place,
                    "\"" + third + "\" has no effect there. Write [source." + third + ",java].");
        }
        String source = commentCallouts(node.getSource());
        Block.Cell cell =
                new Block.Cell(
                        id(node, source),
                        source,
                        title,
                        node.hasRole("fails"),
                        node.hasRole("given"),
                        attributes(node),
                        place);
        Prediction.check(cell, warning -> parser.warn(place, warning));
        checkView(cell);
        String rules = cell.attributes().get("puzzle");
        if (rules != null && SearchHints.ReadAs.named(rules).isEmpty()) {
            parser.warn(
                    place,
                    "puzzle=\"" + rules + "\" names no rules. Write queens, sudoku or plain.");
        }
        return cell;
    }

    private void checkView(Block.Cell cell) {
        String name = cell.attributes().get("view");
        if (name != null && cell.view().isEmpty()) {
            parser.warn(
                    cell.place(),
                    "view=\"" + name + "\" names no view. Write " + RunView.NAMES + ".");
        } else if ("board".equals(name) && "none".equals(cell.attributes().get("board"))) {
            parser.warn(cell.place(), "view=\"board\" has no effect with board=\"none\".");
        }
    }

    Block.Listing listing(org.asciidoctor.ast.Block node) {
        String language = language(node);
        String source =
                language.equals("java") ? commentCallouts(node.getSource()) : node.getSource();
        return new Block.Listing(
                source, language, attributes(node), parser.place(node.getSourceLocation()));
    }

    private String id(org.asciidoctor.ast.Block node, String source) {
        String own = node.getId();
        if (own != null && taken.add(own)) {
            return own;
        }
        String stem = own != null ? own : unnamed + TextDigest.of(source).substring(0, 8);
        String id = stem;
        for (int copy = 2; reserved.contains(id) || !taken.add(id); copy++) {
            id = stem + "-" + copy;
        }
        return id;
    }

    private static String language(org.asciidoctor.ast.Block node) {
        return String.valueOf(node.getAttribute("language", "", false)).toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> attributes(org.asciidoctor.ast.Block node) {
        Map<String, String> named = new HashMap<>();
        node.getAttributes()
                .forEach(
                        (name, value) -> {
                            if (value != null
                                    && !BUILT_IN.contains(name)
                                    && !name.matches("\\d+|\\$.*")) {
                                named.put(name, value.toString());
                            }
                        });
        return named;
    }

    /** Numbers each {@code <.>} and puts bare markers in comments, so that the code compiles. */
    static String commentCallouts(String source) {
        TreeMap<Integer, Kind> kinds = new TreeMap<>();
        JavaLexer.tokens(source).forEach(token -> kinds.put(token.start(), token.kind()));
        StringBuilder result = new StringBuilder();
        int automatic = 0;
        Matcher markers = CALLOUTS.matcher(source);
        while (markers.find()) {
            Kind around = kinds.floorEntry(markers.start()).getValue();
            if (around == Kind.TEXT_BLOCK) {
                continue;
            }
            String marks = markers.group();
            while (marks.contains("<.>")) {
                automatic++;
                marks = marks.replaceFirst("<\\.>", "<" + automatic + ">");
            }
            markers.appendReplacement(result, (around == Kind.LINE_COMMENT ? "" : "// ") + marks);
        }
        return markers.appendTail(result).toString();
    }
}
