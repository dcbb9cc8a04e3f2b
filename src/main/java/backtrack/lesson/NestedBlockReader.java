package backtrack.lesson;

import static backtrack.lesson.ProseReader.attribute;

import backtrack.lesson.Block.Items;
import backtrack.lesson.Block.Items.Item;

import org.asciidoctor.ast.Cell;
import org.asciidoctor.ast.DescriptionListEntry;
import org.asciidoctor.ast.ListItem;
import org.asciidoctor.ast.StructuralNode;
import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the blocks that hold others: lists, definitions, a table's cells, and quotations. */
record NestedBlockReader(BlockBuilder builder, ProseReader prose) {
    Items items(org.asciidoctor.ast.List list) {
        Items.Kind kind =
                switch (list.getContext()) {
                    case "olist" -> Items.Kind.NUMBERS;
                    case "colist" -> Items.Kind.CALLOUTS;
                    default -> Items.Kind.BULLETS;
                };
        List<StructuralNode> nodes = list.getItems();
        int step = list.isOption("reversed") ? -1 : 1;
        String start = attribute(list, "start");
        int number =
                start.matches("-?\\d{1,8}") ? Integer.parseInt(start) : step < 0 ? nodes.size() : 1;
        List<Item> items = new ArrayList<>();
        for (StructuralNode node : nodes) {
            String marker =
                    switch (kind) {
                        case NUMBERS -> ListNumbering.of(String.valueOf(list.getStyle()), number);
                        case CALLOUTS -> String.valueOf(number);
                        case BULLETS ->
                                !node.hasAttribute("checkbox", false)
                                        ? Item.BULLET
                                        : node.hasAttribute("checked", false)
                                                ? Item.CHECKED
                                                : Item.UNCHECKED;
                    };
            items.add(new Item(marker, item((ListItem) node)));
            number += step;
        }
        return new Items(kind, items);
    }

    private List<Block> item(@Nullable ListItem item) {
        List<Block> blocks = new ArrayList<>();
        if (item != null) {
            if (item.hasText()) {
                String html = item.getText();
                prose.checkIncrements(item, item.getSource(), html);
                prose.paragraph(item, html, blocks);
            }
            blocks.addAll(builder.inside(item));
        }
        return blocks;
    }

    void definition(DescriptionListEntry entry, List<Block> out) {
        List<TextSpan> terms = new ArrayList<>();
        for (ListItem term : entry.getTerms()) {
            if (!terms.isEmpty()) {
                terms.add(TextSpan.of("\n"));
            }
            terms.addAll(prose.spans(term, term.getText(), out));
        }
        out.add(new Block.Definition(terms, item(entry.getDescription())));
    }

    List<Block> tile(Cell cell) {
        String style = String.valueOf(cell.getStyle());
        if (style.equals("asciidoc")) {
            return builder.whole(cell.getInnerDocument());
        }
        if (style.equals("literal")) {
            return List.of(new Block.Listing(cell.getSource(), "", Map.of()));
        }
        String tag =
                switch (style) {
                    case "strong" -> "strong";
                    case "emphasis" -> "em";
                    case "monospaced" -> "code";
                    default -> "span";
                };
        List<Block> blocks = new ArrayList<>();
        for (String html : cell.getText().split("\n{2,}", -1)) {
            prose.paragraph(cell, "<" + tag + ">" + html + "</" + tag + ">", blocks);
        }
        return blocks;
    }

    void quote(StructuralNode node, List<Block> out) {
        List<Block> blocks = builder.inside(node);
        if (node.getContext().equals("verse")) {
            prose.paragraph(node, String.valueOf(node.getContent()).replace("\n", "<br>"), blocks);
        }
        String who = attribute(node, "attribution");
        String where = attribute(node, "citetitle");
        List<TextSpan> credit =
                prose.spans(
                        node, who + (who.isEmpty() || where.isEmpty() ? "" : ", ") + where, out);
        out.add(new Block.Quote(blocks, credit));
    }
}
