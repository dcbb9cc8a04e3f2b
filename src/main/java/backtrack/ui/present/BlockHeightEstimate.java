package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.TextSpan;
import backtrack.lesson.diagram.DiagramContent;

import java.util.Arrays;
import java.util.List;

/**
 * Estimates how tall blocks are drawn, in the notebook's pixels, on a 4:3 screen. It errs on the
 * tall side. No screen is asked, so a lesson has the same steps on every projector.
 */
final class BlockHeightEstimate {
    /** The room on a step. */
    static final int WIDTH = 480;

    static final int HEIGHT = 350;

    /** What a box takes from its contents. */
    static final int BOX_WIDTH = 32;

    static final int INDENT = 28;

    private static final int GAP = 10;
    private static final int LINE = 23;
    private static final double LETTER = 7.7;

    /** A step with code on it is magnified less, so a line of code counts for less. */
    private static final int CODE_LINE = 13;

    private static final double CODE_LETTER = 5.7;

    /** The room at the least magnification, which only a step with a cell is meant to need. */
    static final int SMALL_WIDTH = 690;

    static final int SMALL_HEIGHT = 500;

    /** The same, for a step that may be squeezed to keep its parts together. */
    static final int SQUEEZED_HEIGHT = 560;

    private BlockHeightEstimate() {}

    /** The height at the least magnification, where code counts in full. */
    static int smallHeight(List<Block> blocks) {
        int codeLines =
                Block.cellsIn(blocks).stream()
                        .filter(cell -> !cell.given())
                        .mapToInt(cell -> rows(cell.source(), 80))
                        .sum();
        return height(blocks, SMALL_WIDTH) + 4 * codeLines;
    }

    static int height(List<Block> blocks, int width) {
        int total = 0;
        for (int at = 0; at < blocks.size(); at++) {
            int height = height(blocks.get(at), width);
            if (blocks.get(at) instanceof Block.Diagram
                    && at + 1 < blocks.size()
                    && blocks.get(at + 1) instanceof Block.Diagram beside) {
                height = Math.max(height, height(beside, width)) + LINE;
                at++;
            }
            total += height + GAP;
        }
        return Math.max(0, total - GAP);
    }

    static int height(Block block, int width) {
        return switch (block) {
            case Block.Anchor _ -> 0;
            case Block.Group it -> height(it.blocks(), width);
            case Block.Rule _ -> 13;
            case Block.Heading it -> height(it.text(), width * 2 / 3, it.level() == 0 ? 40 : 30);
            case Block.Paragraph it -> height(it.text(), width, LINE);
            case Block.Caption it -> height(it.text(), width, LINE);
            case Block.Listing it -> 14 + code(it.source(), width - 16);
            case Block.Cell it -> 48 + (it.given() ? LINE : code(it.source(), width - 46));
            case Block.Image _ -> HEIGHT - 80;
            case Block.Diagram it -> height(it.drawing()) + height(it.caption(), width, LINE);
            case Block.Items it ->
                    it.items().stream()
                            .mapToInt(item -> height(item.blocks(), width - INDENT) + 4)
                            .sum();
            case Block.Definition it ->
                    height(it.term(), width, LINE) + 5 + height(it.blocks(), width - INDENT);
            case Block.Quote it ->
                    height(it.blocks(), width - INDENT) + height(it.attribution(), width, 33);
            case Block.Box it ->
                    (it.kind().label().isEmpty() ? 24 : 46)
                            + height(it.title(), width - BOX_WIDTH, LINE + 4)
                            + height(it.blocks(), width - BOX_WIDTH);
            case Block.Table it -> table(it, width);
        };
    }

    private static int height(List<TextSpan> text, int width, int line) {
        return line * rows(TextSpan.textOf(text), width / LETTER);
    }

    private static int code(String source, int width) {
        return CODE_LINE * rows(source, width / CODE_LETTER);
    }

    private static int rows(String text, double columns) {
        return text.lines()
                .mapToInt(line -> (int) Math.max(1, Math.ceil(ems(line) / Math.max(4, columns))))
                .sum();
    }

    /** Chinese, Japanese and Korean characters are twice as wide as letters. */
    private static int ems(String line) {
        return line.codePoints().map(character -> character >= 0x2E80 ? 2 : 1).sum();
    }

    private static int table(Block.Table table, int width) {
        int shares = Math.max(1, table.widths().stream().mapToInt(Integer::intValue).sum());
        int rows = table.tiles().stream().mapToInt(it -> it.row() + it.rowSpan()).max().orElse(0);
        int[] heights = new int[rows];
        for (Block.Table.Tile tile : table.tiles()) {
            int share =
                    table.widths().stream()
                            .skip(tile.column())
                            .limit(tile.columnSpan())
                            .mapToInt(Integer::intValue)
                            .sum();
            int needs = (height(tile.blocks(), width * share / shares - 20) + 8) / tile.rowSpan();
            for (int row = tile.row(); row < tile.row() + tile.rowSpan(); row++) {
                heights[row] = Math.max(heights[row], needs);
            }
        }
        return Arrays.stream(heights).sum();
    }

    private static int height(DiagramContent drawing) {
        return switch (drawing) {
            case DiagramContent.Grid grid -> Math.min(270, 30 + 36 * grid.puzzle().size());
            case DiagramContent.Tree tree -> Math.min(270, 60 * depth(tree));
            case DiagramContent.Boxes boxes ->
                    switch (boxes.shape()) {
                        case LIST, ROW -> 90;
                        case STACK, MAP -> Math.min(270, 10 + 36 * boxes.boxes().size());
                    };
        };
    }

    private static int depth(DiagramContent.Tree tree) {
        return 1 + tree.children().stream().mapToInt(BlockHeightEstimate::depth).max().orElse(0);
    }
}
