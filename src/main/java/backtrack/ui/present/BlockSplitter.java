package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Block.Table.Tile;
import backtrack.lesson.TextSpan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a paragraph, a listing or a table into parts that each fit this much room. */
record BlockSplitter(int width, int height) {
    private static final Pattern SENTENCE_END = Pattern.compile("[.?!:;][\"'”’)]*\\s+|[。？！\\n]");
    private static final Pattern WORD_END = Pattern.compile("\\s+");
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    /** Between sentences if it can, and else between words. */
    List<Block> cut(Block.Paragraph paragraph) {
        if (fits(paragraph)) {
            return List.of(paragraph);
        }
        String text = TextSpan.textOf(paragraph.text());
        return cut(
                text.length(),
                List.of(ends(SENTENCE_END, text), ends(WORD_END, text), ends(CHARACTER, text)),
                (from, to) -> new Block.Paragraph(slice(paragraph.text(), from, to)));
    }

    /** At a blank line if it can. */
    List<Block> cut(Block.Listing listing) {
        if (fits(listing)) {
            return List.of(listing);
        }
        List<String> lines = listing.source().lines().toList();
        List<Integer> all = IntStream.rangeClosed(1, lines.size()).boxed().toList();
        return cut(
                lines.size(),
                List.of(all.stream().filter(end -> lines.get(end - 1).isBlank()).toList(), all),
                (from, to) ->
                        new Block.Listing(
                                String.join("\n", lines.subList(from, to)).stripTrailing(),
                                listing.language(),
                                listing.attributes()));
    }

    /** Between rows that no tile spans. Every part has the header. */
    List<Block> cut(Block.Table table) {
        List<Tile> tiles = table.tiles();
        if (tiles.isEmpty() || fits(table)) {
            return List.of(table);
        }
        int rows = tiles.stream().mapToInt(it -> it.row() + it.rowSpan()).max().orElseThrow();
        List<Tile> top = tiles.stream().filter(it -> it.row() == 0).toList();
        int head =
                rows > 1 && top.stream().allMatch(it -> it.header() && it.rowSpan() == 1) ? 1 : 0;
        boolean[] spanned = new boolean[rows + 1];
        for (Tile tile : tiles) {
            IntStream.range(1, tile.rowSpan()).forEach(down -> spanned[tile.row() + down] = true);
        }
        return cut(
                rows - head,
                List.of(
                        IntStream.rangeClosed(1, rows - head)
                                .filter(end -> !spanned[end + head])
                                .boxed()
                                .toList()),
                (from, to) -> {
                    List<Tile> part = new ArrayList<>(head == 1 ? top : List.of());
                    tiles.stream()
                            .filter(it -> it.row() >= from + head && it.row() < to + head)
                            .forEach(it -> part.add(it.with(it.row() - from, it.blocks())));
                    return new Block.Table(table.widths(), part);
                });
    }

    /**
     * Makes each part as long as will fit.
     *
     * @param places where a part may end, the best sort of place first
     */
    private List<Block> cut(
            int length, List<List<Integer>> places, BiFunction<Integer, Integer, Block> part) {
        List<Block> parts = new ArrayList<>();
        for (int from = 0, to; from < length; from = to) {
            int start = from;
            to = from;
            for (List<Integer> ends : places) {
                if (to == from) {
                    to =
                            after(start, ends, length)
                                    .takeWhile(end -> fits(part.apply(start, end)))
                                    .max()
                                    .orElse(from);
                }
            }
            if (to == from) {
                to = after(start, places.getLast(), length).findFirst().orElseThrow();
            }
            parts.add(part.apply(from, to));
        }
        return parts;
    }

    private static IntStream after(int start, List<Integer> ends, int length) {
        int found = Collections.binarySearch(ends, start);
        List<Integer> later = ends.subList(found < 0 ? -found - 1 : found + 1, ends.size());
        return IntStream.concat(later.stream().mapToInt(Integer::intValue), IntStream.of(length));
    }

    private boolean fits(Block block) {
        return BlockHeightEstimate.height(block, width) <= height;
    }

    private static List<Integer> ends(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::end).toList();
    }

    private static List<TextSpan> slice(List<TextSpan> spans, int from, int to) {
        List<TextSpan> slice = new ArrayList<>();
        int at = 0;
        for (TextSpan span : spans) {
            int length = span.text().length();
            String text =
                    span.text()
                            .substring(
                                    Math.clamp(from - at, 0, length),
                                    Math.clamp(to - at, 0, length));
            if (!text.isEmpty() || (length == 0 && at >= from && at < to)) {
                slice.add(
                        text.length() == length
                                ? span
                                : new TextSpan(text, span.styles(), span.link()));
            }
            at += length;
        }
        return slice;
    }
}
