package backtrack.lesson;

import backtrack.lesson.diagram.TerminalDiagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A block as text for a terminal. Prose is wrapped; code and overlong words never are. */
public final class BlockPlainText {
    private final Function<Block.Cell, String> cells;

    private BlockPlainText(Function<Block.Cell, String> cells) {
        this.cells = cells;
    }

    /**
     * The text has no final line end, and is empty for an anchor. Nested cells show their source.
     */
    public static String of(Block block, int width) {
        return of(block, width, cell -> cell.source().indent(4));
    }

    /** As above, with {@code cells} asked once for each cell's text, in reading order. */
    public static String of(Block block, int width, Function<Block.Cell, String> cells) {
        return String.join(
                "\n",
                new BlockPlainText(cells)
                        .lines(block, width).stream().map(String::stripTrailing).toList());
    }

    private List<String> lines(Block block, int width) {
        return switch (block) {
            case Block.Cell cell -> cells.apply(cell).lines().toList();
            case Block.Listing listing ->
                    hang("    ", "    ", printable(listing.source()).lines().toList());
            case Block.Paragraph paragraph -> wrap(words(paragraph.text()), width);
            case Block.Caption caption -> wrap(words(caption.text()), width);
            case Block.Diagram diagram -> {
                List<String> lines = new ArrayList<>();
                TerminalDiagram.of(diagram.drawing()).forEach(line -> lines.add(printable(line)));
                lines.addAll(wrap(words(diagram.caption()), width - 4));
                yield hang("    ", "    ", lines);
            }
            case Block.Group group -> lines(group.blocks(), width);
            case Block.Anchor _ -> List.of();
            case Block.Rule _ -> List.of("─".repeat(Math.max(1, width)));
            case Block.Image image ->
                    wrap(("[Picture: " + image.alt() + "] " + image.problem()).strip(), width);
            case Block.Heading heading -> {
                List<String> lines = wrap(words(heading.text()), width);
                lines.add((heading.level() == 1 ? "=" : "-").repeat(widest(lines)));
                yield lines;
            }
            case Block.Items list -> items(list, width);
            case Block.Definition definition -> {
                List<String> lines = wrap(words(definition.term()), width);
                lines.addAll(hang("    ", "    ", lines(definition.blocks(), width - 4)));
                yield lines;
            }
            case Block.Quote quote -> {
                List<String> lines = lines(quote.blocks(), width - 2);
                if (!quote.attribution().isEmpty()) {
                    lines.addAll(wrap("— " + words(quote.attribution()), width - 2));
                }
                yield hang("> ", "> ", lines);
            }
            case Block.Box box -> {
                String label = box.kind().label();
                String title = words(box.title());
                List<String> lines =
                        wrap(
                                label + (label.isEmpty() || title.isEmpty() ? "" : ": ") + title,
                                width - 2);
                lines.addAll(lines(box.blocks(), width - 2));
                yield hang("│ ", "│ ", lines);
            }
            case Block.Table table -> table(table, width);
        };
    }

    private List<String> lines(List<Block> blocks, int width) {
        List<String> lines = new ArrayList<>();
        for (Block block : blocks) {
            List<String> more = lines(block, width);
            if (!lines.isEmpty() && !more.isEmpty() && !(block instanceof Block.Items)) {
                lines.add("");
            }
            lines.addAll(more);
        }
        return lines;
    }

    private List<String> items(Block.Items list, int width) {
        List<String> lines = new ArrayList<>();
        for (Block.Items.Item item : list.items()) {
            String marker =
                    list.kind() == Block.Items.Kind.CALLOUTS
                            ? "<" + item.marker() + "> "
                            : item.marker() + " ";
            List<String> body = lines(item.blocks(), width - marker.length());
            lines.addAll(
                    hang(marker, " ".repeat(marker.length()), body.isEmpty() ? List.of("") : body));
        }
        return lines;
    }

    private List<String> table(Block.Table table, int width) {
        int[] starts = columnStarts(table, width);
        List<String> lines = new ArrayList<>();
        List<Block.Table.Tile> tiles = table.tiles();
        int top = 0;
        boolean allHeaders = true;
        for (int i = 0; i < tiles.size(); i++) {
            Block.Table.Tile tile = tiles.get(i);
            int left = starts[tile.column()];
            int row = top;
            for (String line :
                    lines(tile.blocks(), starts[tile.column() + tile.columnSpan()] - left - 2)) {
                if (row == lines.size()) {
                    lines.add("");
                }
                String before = lines.get(row);
                int gap = Math.max(before.isEmpty() ? 0 : 1, left - length(before));
                lines.set(row++, before + " ".repeat(gap) + line);
            }
            allHeaders &= tile.header();
            if (i + 1 == tiles.size() || tiles.get(i + 1).row() != tile.row()) {
                if (allHeaders) {
                    lines.add("─".repeat(starts[starts.length - 1] - 2));
                }
                top = lines.size();
                allHeaders = true;
            }
        }
        return lines;
    }

    /** Each column gets what it wants; then the widest give way, down to their longest word. */
    private static int[] columnStarts(Block.Table table, int width) {
        int count = table.widths().size();
        int[] widths = new int[count];
        int[] least = new int[count];
        BlockPlainText ruler = new BlockPlainText(Block.Cell::source);
        for (Block.Table.Tile tile : table.tiles()) {
            int most = Math.ceilDiv(widest(ruler.lines(tile.blocks(), width)), tile.columnSpan());
            int word = Math.ceilDiv(widest(ruler.lines(tile.blocks(), 1)), tile.columnSpan());
            for (int column = tile.column(); column < tile.column() + tile.columnSpan(); column++) {
                widths[column] = Math.max(widths[column], most);
                least[column] = Math.max(least[column], word);
            }
        }
        for (int over = Arrays.stream(widths).sum() + 2 * (count - 1) - width; over > 0; over--) {
            int widest = -1;
            for (int column = 0; column < count; column++) {
                if (widths[column] > least[column]
                        && (widest < 0 || widths[column] > widths[widest])) {
                    widest = column;
                }
            }
            if (widest < 0) {
                break;
            }
            widths[widest]--;
        }
        int[] starts = new int[count + 1];
        for (int column = 0; column < count; column++) {
            starts[column + 1] = starts[column] + widths[column] + 2;
        }
        return starts;
    }

    private static String words(List<TextSpan> spans) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < spans.size(); i++) {
            TextSpan span = spans.get(i);
            // Without a mark, 2 to the power 8 would read as 28.
            boolean power =
                    span.is(TextSpan.Style.SUPERSCRIPT)
                            && span.link().isEmpty()
                            && !span.text().matches("[\\[\\]]+");
            String mark = power ? "^" : span.is(TextSpan.Style.SUBSCRIPT) ? "_" : "";
            words.append(mark)
                    .append(span.is(TextSpan.Style.CODE) ? "`" + span.text() + "`" : span.text());
            boolean linkEnds =
                    i + 1 == spans.size() || !spans.get(i + 1).link().equals(span.link());
            if (linkEnds && span.link().contains("://") && !span.link().equals(span.text())) {
                words.append(" (").append(span.link()).append(')');
            }
        }
        return words.toString();
    }

    private static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : printable(text).lines().toList()) {
            StringBuilder line = new StringBuilder();
            for (String word : paragraph.split(" ", -1)) {
                if (!line.isEmpty() && length(line.toString()) + 1 + length(word) > width) {
                    lines.add(line.toString());
                    line.setLength(0);
                }
                line.append(line.isEmpty() ? "" : " ").append(word);
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** A terminal would obey a control character instead of showing it. */
    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD");
    }

    private static List<String> hang(String first, String rest, List<String> lines) {
        List<String> hung = new ArrayList<>();
        for (String line : lines) {
            hung.add((hung.isEmpty() ? first : rest) + line);
        }
        return hung;
    }

    private static int widest(List<String> lines) {
        return lines.stream().mapToInt(BlockPlainText::length).max().orElse(0);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
