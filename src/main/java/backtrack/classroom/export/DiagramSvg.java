package backtrack.classroom.export;

import backtrack.classroom.export.SvgBuilder.Ink;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramContent.Boxes;
import backtrack.lesson.diagram.DiagramContent.Mark;
import backtrack.lesson.diagram.DiagramContent.Tree;
import backtrack.lesson.diagram.DiagramDescription;

import java.util.function.Function;

/** A lesson's diagram as a picture. */
final class DiagramSvg {
    private static final int TYPE = 13;
    private static final int SMALL = 11;
    private static final int TALL = 28;
    private static final int LEVEL = 76;
    private static final String LINE = "class=\"edge\" " + SvgBuilder.stroke("#818b98", 1.3);

    private DiagramSvg() {}

    static SvgBuilder of(DiagramContent drawing) {
        return switch (drawing) {
            case DiagramContent.Grid grid -> BoardSvg.of(grid);
            case Tree tree -> {
                SvgBuilder svg =
                        new SvgBuilder(
                                breadth(tree) + 4, depth(tree) + 4, 1, DiagramDescription.of(tree));
                draw(svg, tree, 2, 2);
                yield svg;
            }
            case Boxes boxes ->
                    switch (boxes.shape()) {
                        case LIST, ROW -> across(boxes);
                        case STACK, MAP -> down(boxes);
                    };
        };
    }

    private static double width(String words, int size) {
        return words.length() * size * SvgBuilder.MONO_WIDTH;
    }

    private static double boxWidth(String words) {
        return Math.max(TALL + 4, width(words, TYPE) + 18);
    }

    private static double breadth(Tree tree) {
        double words = Math.max(width(tree.edge(), SMALL), width(tree.note(), SMALL));
        return Math.max(Math.max(boxWidth(tree.label()), words) + 12, breadthBelow(tree));
    }

    private static double breadthBelow(Tree tree) {
        return tree.children().stream().mapToDouble(DiagramSvg::breadth).sum();
    }

    private static double depth(Tree tree) {
        return tree.children().stream()
                .mapToDouble(child -> LEVEL + depth(child))
                .max()
                .orElse(foot(tree));
    }

    private static double foot(Tree tree) {
        return TALL + (tree.note().isEmpty() ? 0 : 18);
    }

    private static void draw(SvgBuilder svg, Tree tree, double left, double top) {
        double middle = left + breadth(tree) / 2;
        double next = middle - breadthBelow(tree) / 2;
        for (Tree child : tree.children()) {
            double below = next + breadth(child) / 2;
            double end = top + LEVEL - (child.edge().isEmpty() ? 0 : 17);
            svg.path(SvgBuilder.format("M%s %sL%s %s", middle, top + foot(tree), below, end), LINE);
            svg.text(child.edge(), below, top + LEVEL - 9, SMALL, Ink.MUTED + SvgBuilder.CENTRED);
            draw(svg, child, next, top + LEVEL);
            next += breadth(child);
        }
        double wide = boxWidth(tree.label());
        box(svg, tree.label(), tree.mark(), middle - wide / 2, top, wide);
        svg.text(tree.note(), middle, top + TALL + 10, SMALL, Ink.MUTED + SvgBuilder.CENTRED);
    }

    private static double widest(Boxes boxes, Function<Boxes.Box, String> part) {
        return boxes.boxes().stream().map(part).mapToDouble(DiagramSvg::boxWidth).max().orElse(0);
    }

    private static SvgBuilder across(Boxes boxes) {
        boolean pointed = boxes.boxes().stream().anyMatch(box -> !box.pointer().isEmpty());
        double wide = widest(boxes, Boxes.Box::value);
        double side = Math.max(2, (widest(boxes, Boxes.Box::pointer) - wide) / 2);
        double top = boxes.shape() == Boxes.Shape.LIST ? 20 : 2;
        // Neighbours' pointers take turns on two lines, so that their words do not collide.
        long pointers = boxes.boxes().stream().filter(box -> !box.pointer().isEmpty()).count();
        SvgBuilder svg =
                new SvgBuilder(
                        2 * side + boxes.boxes().size() * (wide + 4),
                        top + TALL + (pointers > 1 ? 54 : pointed ? 38 : 2),
                        1,
                        DiagramDescription.of(boxes));
        double x = side;
        int drawn = 0;
        for (Boxes.Box box : boxes.boxes()) {
            double middle = x + wide / 2;
            svg.text(box.key(), middle, 9, SMALL, Ink.MUTED + SvgBuilder.CENTRED);
            box(svg, box.value(), box.mark(), x, top, wide);
            if (!box.pointer().isEmpty()) {
                double y = top + TALL + 28 + drawn++ % 2 * 16;
                svg.text("↑", middle, top + TALL + 11, TYPE, Ink.ACCENT + SvgBuilder.CENTRED);
                svg.text(
                        box.pointer(),
                        middle,
                        y,
                        SMALL,
                        Ink.ACCENT + SvgBuilder.CENTRED + SvgBuilder.MONO);
            }
            x += wide + 4;
        }
        return svg;
    }

    private static SvgBuilder down(Boxes boxes) {
        boolean map = boxes.shape() == Boxes.Shape.MAP;
        double keys = widest(boxes, Boxes.Box::key);
        double left = map ? keys + 32 : 2;
        double wide = widest(boxes, Boxes.Box::value);
        SvgBuilder svg =
                new SvgBuilder(
                        left + wide + widest(boxes, Boxes.Box::pointer),
                        boxes.boxes().size() * (TALL + 4) + 2,
                        1,
                        DiagramDescription.of(boxes));
        double y = 2;
        for (Boxes.Box box : boxes.boxes()) {
            double middle = y + TALL / 2.0;
            if (map) {
                box(svg, box.key(), box.mark(), 2, y, keys);
                svg.text("→", keys + 17, middle, TYPE, Ink.MUTED + SvgBuilder.CENTRED);
            }
            box(svg, box.value(), box.mark(), left, y, wide);
            if (!box.pointer().isEmpty()) {
                String words = "← " + box.pointer();
                svg.text(words, left + wide + 6, middle, SMALL, Ink.ACCENT + SvgBuilder.MONO);
            }
            y += TALL + 4;
        }
        return svg;
    }

    /** Marks differ in their outlines as well as their colours. */
    private static void box(
            SvgBuilder svg, String words, Mark mark, double x, double y, double wide) {
        String paint =
                switch (mark) {
                    case NONE -> paint("plain", "#f6f8fa", "#818b98", 1);
                    case PATH, LIT -> paint("lit", "#ddf4ff", "#0969da", 2);
                    case SOLUTION -> paint("solution", "#dafbe1", "#1a7f37", 3);
                    case DEAD -> paint("dead", "#ffebe9", "#c4162a", 1.5);
                    case GONE -> paint("gone", "none", "#818b98", 1) + " stroke-dasharray=\"4 3\"";
                };
        double middle = y + TALL / 2.0;
        svg.box(x, y, wide, TALL, mark == Mark.DEAD ? 0 : 6, paint);
        Ink ink = mark == Mark.GONE ? Ink.MUTED : Ink.TEXT;
        svg.text(words, x + wide / 2, middle, TYPE, ink + SvgBuilder.CENTRED + SvgBuilder.MONO);
        if (mark == Mark.GONE) {
            svg.path(SvgBuilder.format("M%s %sh%s", x + 6, middle, wide - 12), LINE);
        }
    }

    private static String paint(String name, String fill, String edge, double width) {
        return SvgBuilder.format(
                "class=\"node-%s\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"",
                name, fill, edge, width);
    }
}
