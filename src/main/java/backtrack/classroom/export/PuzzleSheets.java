package backtrack.classroom.export;

import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.board.BoardDrawing;
import backtrack.lesson.LessonReader;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.ScratchFolder;
import backtrack.puzzle.Board;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;
import backtrack.puzzle.solving.Solutions;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Pages of puzzles in black and white, and then their key, on pages of its own. */
public final class PuzzleSheets {
    /** A puzzle, and the ID or title to print over it. */
    public record Entry(Puzzle puzzle, String name) {}

    /** One board of a page. */
    private record Tile(Puzzle puzzle, Board board, String heading) {}

    /** In points. It fits both sizes of paper. */
    private static final int HEIGHT = 680;

    private static final int TOP = 62;
    private static final int GAP = 18;
    private static final int HEADING = 16;

    private PuzzleSheets() {}

    /** Refuses what cannot be saved, before any puzzle is made. */
    public static void check(LessonExporter.Order order) {
        order.site().ifPresent(site -> site.claim(List.of(SiteFiles.INDEX)));
    }

    /** Writes the sheets, and gives how many puzzles do not have exactly one solution. */
    public static int write(
            List<Entry> entries, LessonExporter.Order order, Consumer<String> warn) {
        List<Tile> puzzles = new ArrayList<>();
        List<Tile> key = new ArrayList<>();
        int faulty = 0;
        for (Entry entry : entries) {
            Puzzle puzzle = entry.puzzle();
            int number = puzzles.size() + 1;
            List<Board> solutions = Solutions.of(puzzle, 2);
            String remark =
                    solutions.isEmpty()
                            ? "no solution"
                            : solutions.size() > 1 ? "several solutions" : "";
            if (!remark.isEmpty()) {
                warn.accept("Puzzle " + number + " has " + remark + ". The key says so.");
                faulty++;
            }
            puzzles.add(new Tile(puzzle, puzzle.givens(), number + ". " + entry.name()));
            Board solved = solutions.isEmpty() ? puzzle.givens() : solutions.getFirst();
            key.add(
                    new Tile(
                            puzzle,
                            solved,
                            number + ". " + (remark.isEmpty() ? entry.name() : remark)));
        }
        List<Drawing> pages = new ArrayList<>(pages(puzzles, false));
        pages.addAll(pages(key, true));
        save(pages, order);
        return faulty;
    }

    private static void save(List<Drawing> pages, LessonExporter.Order order) {
        if (order.site().isPresent()) {
            Map<String, byte[]> files = SiteFiles.sharedFiles();
            files.put(
                    SiteFiles.INDEX,
                    HtmlFragments.page(
                            "Puzzles",
                            "sheets",
                            pages.stream().map(page -> HtmlFragments.picture(page)).toList()));
            order.site().get().write(files);
        }
        if (order.pdf().isPresent()) {
            PdfBuilder pdfBuilder = new PdfBuilder(false, "");
            pages.forEach(
                    page ->
                            pdfBuilder.add(
                                    List.of(
                                            "<<<",
                                            pdfBuilder.picture(
                                                    SvgPicture.of(page), PdfBuilder.WIDTH))));
            OutputFile file = order.pdf().get();
            try (ScratchFolder scratch = new ScratchFolder()) {
                file.write(
                        pdfBuilder.convert(
                                LessonReader.asciidoctor(),
                                "Puzzles",
                                order.paper(),
                                scratch.folder()));
            } catch (IOException e) {
                throw new OutputException(file.path(), e);
            }
        }
    }

    /** A page holds puzzles of one kind, so that its rules are those of every board on it. */
    private static List<Drawing> pages(List<Tile> tiles, boolean key) {
        List<Drawing> pages = new ArrayList<>();
        int from = 0;
        while (from < tiles.size()) {
            Puzzle first = tiles.get(from).puzzle();
            int across = across(first, key);
            int most = across * (int) ((HEIGHT - TOP + GAP) / (side(across) + HEADING + GAP));
            int to = from + 1;
            while (to < Math.min(tiles.size(), from + most)
                    && across(tiles.get(to).puzzle(), key) == across
                    && (key || rules(tiles.get(to).puzzle()).equals(rules(first)))) {
                to++;
            }
            pages.add(page(tiles.subList(from, to), across, key));
            from = to;
        }
        return pages;
    }

    /** A cell of a puzzle is at least 6 mm wide, to write in. */
    private static int across(Puzzle puzzle, boolean key) {
        return (puzzle.size() > 12 ? 1 : puzzle.size() > 4 ? 2 : 3) + (key ? 1 : 0);
    }

    private static double side(int across) {
        return (PdfBuilder.WIDTH + GAP) / (double) across - GAP;
    }

    private static Drawing page(List<Tile> tiles, int across, boolean key) {
        Puzzle first = tiles.getFirst().puzzle();
        String title = key ? "Key" : first instanceof Queens ? "Queens" : "Sudoku";
        String label = tiles.stream().map(Tile::heading).collect(Collectors.joining(", "));
        DrawingBuilder page = new DrawingBuilder();
        page.text(title, 2, 12, TextStyle.prose(18, Colour.INK).bolded());
        if (!key) {
            page.text("Name", 285, 14, TextStyle.prose(9, Colour.INK));
            page.line(316, 18, 493, 18, ShapeStyle.stroked(Colour.FAINT_INK, 0.5));
            int y = 35;
            for (String line : ExportText.wrapped(rules(first), 104)) {
                page.text(line, 2, y, TextStyle.prose(8.5, Colour.INK));
                y += 12;
            }
        }
        double side = side(across);
        for (int at = 0; at < tiles.size(); at++) {
            Tile tile = tiles.get(at);
            int row = at / across;
            double x = at % across * (side + GAP);
            double y = (key ? TOP / 2.0 : TOP) + row * (side + HEADING + GAP);
            double type = across > 2 ? 7 : 9;
            String heading = ExportText.shortened(tile.heading(), (int) (side / (type * 0.56)));
            page.text(heading, x + 2, y + 8, TextStyle.prose(type, Colour.INK));
            Drawing board = BoardDrawing.printed(tile.puzzle(), tile.board());
            page.place(board, x, y + HEADING, side / board.width());
        }
        return page.build(PdfBuilder.WIDTH, HEIGHT, title + ": " + label);
    }

    private static String rules(Puzzle puzzle) {
        return switch (puzzle) {
            case Queens queens when queens.isClassic() ->
                    "Put one queen in each row. No two may share a column or a diagonal.";
            case Queens _ ->
                    "Put one queen in each row, each column and each region. No two queens may"
                            + " touch, not even at a corner.";
            case Sudoku sudoku ->
                    "Fill in the numbers from 1 to "
                            + sudoku.symbols()
                            + ", so that each is once in every row, column"
                            + (sudoku.layout().hasDiagonals()
                                    ? ", box and shaded diagonal"
                                    : " and box")
                            + (sudoku.variant() == Variant.SAMURAI
                                            || sudoku.variant() == Variant.TRIPLE_X
                                    ? " of each 9×9 grid. The grids share their corner boxes."
                                    : ".");
        };
    }
}
