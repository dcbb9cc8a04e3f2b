package backtrack.classroom.export;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.drawing.board.BoardDrawing;
import backtrack.platform.LocalPathRedactor;
import backtrack.puzzle.Board;
import backtrack.puzzle.Queens;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.Playback;
import backtrack.search.playback.PuzzleScene;
import backtrack.search.playback.SearchTree;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Blank boards and a blank tree on which to trace the start of a search by hand, and their key.
 *
 * @param hasBoards whether the search is of a puzzle that is small enough to draw eight times
 * @param sources the ids of the cells whose lines make the placements
 */
record TracingSheet(
        String instructions,
        boolean hasBoards,
        Set<String> sources,
        SvgPicture blank,
        SvgPicture filled)
        implements Serializable {
    /** In points: a worksheet's column. */
    static final int WIDTH = 256;

    private static final int PLACEMENTS = 8;
    private static final int LARGEST_BOARD = 6;
    private static final int ACROSS = 4;
    private static final int GAP = 6;
    private static final int LEVEL = 24;
    private static final TextStyle LABEL = TextStyle.prose(7, Colour.INK).centred();
    private static final ShapeStyle PEN = ShapeStyle.stroked(Colour.INK, 0.6);

    /** Empty unless the run is one search, which soon takes a choice back. */
    static Optional<TracingSheet> of(SearchAnalysis analysis, LocalPathRedactor mask) {
        MoveList moves = analysis.done().join();
        int count = Math.min(PLACEMENTS, moves.total().placed());
        if (count < 4 || analysis.searches().size() != 1) {
            return Optional.empty();
        }
        int made = moves.madeByPlacement(count);
        if (moves.countsAfter(made).undone() == 0) {
            return Optional.empty();
        }
        Playback playback = new Playback(analysis, mask);
        List<Drawing> blanks = new ArrayList<>();
        List<Drawing> boards = new ArrayList<>();
        Set<String> sources = new HashSet<>();
        String choice = "the choice";
        for (int placed = 1; placed <= count; placed++) {
            playback.seekMove(moves.madeByPlacement(placed));
            AnimationFrame frame = playback.frame();
            frame.lines().stream().limit(1).forEach(line -> sources.add(line.source()));
            if (frame.scene() instanceof PuzzleScene scene) {
                if (scene.puzzle().size() > LARGEST_BOARD) {
                    return Optional.empty();
                }
                SearchMove move = moves.get(playback.made() - 1);
                Board start = scene.board().with(move.cell(), Board.EMPTY);
                blanks.add(
                        placed > 1
                                ? blanks.getFirst()
                                : BoardDrawing.printed(scene.puzzle(), start));
                boards.add(BoardDrawing.printed(scene.puzzle(), scene.board()));
                choice = scene.puzzle() instanceof Queens ? "the queen's place" : choice;
            }
        }
        SearchTree tree = playback.tree(2 * PLACEMENTS, 2 * PLACEMENTS);
        String instructions =
                "Follow its first %s placements by hand. %sIn the tree, each ring is one placement, under the one that it builds on. Write %s in each ring, and cross out those that have been undone by then."
                        .formatted(
                                count,
                                boards.isEmpty() ? "" : "Draw the board as it is after each. ",
                                choice);
        return Optional.of(
                new TracingSheet(
                        instructions,
                        !boards.isEmpty(),
                        Set.copyOf(sources),
                        draw(blanks, tree, false, mask),
                        draw(boards, tree, true, mask)));
    }

    private static SvgPicture draw(
            List<Drawing> boards, SearchTree tree, boolean filled, LocalPathRedactor mask) {
        DrawingBuilder sheet = new DrawingBuilder();
        double side = (WIDTH + GAP) / (double) ACROSS - GAP;
        double bottom = 0;
        for (int at = 0; at < boards.size(); at++) {
            double x = at % ACROSS * (side + GAP);
            double y = Math.floorDiv(at, ACROSS) * (side + 12);
            sheet.place(boards.get(at), x, y, side / boards.get(at).width());
            sheet.text("" + (at + 1), x + side / 2, y + side + 5, LABEL);
            bottom = y + side + 14;
        }
        double leaf = Math.min(64, WIDTH / (double) tree.leaves());
        var rings = new TreeRings(sheet, (WIDTH - leaf * tree.leaves()) / 2, leaf, filled, mask);
        sheet.text("start", rings.x(tree.root()), bottom + 7, LABEL);
        double height = rings.drawChildren(tree.root(), bottom + 6);
        return SvgPicture.of(sheet.build(WIDTH, height + 10, "Boards and a tree to trace on"));
    }

    private record TreeRings(
            DrawingBuilder sheet,
            double left,
            double leaf,
            boolean filled,
            LocalPathRedactor mask) {
        double x(SearchTree.Node node) {
            return left + node.x() * leaf;
        }

        /** Gives the height of the lowest ring's middle. */
        double drawChildren(SearchTree.Node parent, double y) {
            double lowest = y;
            double wide = Math.min(36, leaf - 4);
            for (SearchTree.Node child : parent.children()) {
                double x = x(child);
                double below = y + LEVEL;
                sheet.line(x(parent), y + 8, x, below - 8, PEN);
                sheet.oval(new Area(x - wide / 2, below - 8, wide, 16), PEN);
                if (filled) {
                    sheet.text(LABEL.shortened(mask.apply(child.label()), wide), x, below, LABEL);
                }
                if (filled && !child.isCurrent()) {
                    sheet.line(x - wide / 2, below + 8, x + wide / 2, below - 8, PEN);
                }
                lowest = Math.max(lowest, drawChildren(child, below));
            }
            return lowest;
        }
    }
}
