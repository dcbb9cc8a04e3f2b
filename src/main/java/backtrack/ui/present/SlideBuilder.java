package backtrack.ui.present;

import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.lesson.SourceLocation;
import backtrack.lesson.TextSpan;
import backtrack.workspace.LessonEdits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fills one step after another with a lesson's pieces. It is used once. */
final class SlideBuilder {
    /** What a question and its answer field take on a cell's step, besides their words. */
    private static final int QUESTION = 80;

    /** What each choice after the first adds to that. */
    private static final int CHOICE = 24;

    /** What is kept free for a cell's result. */
    private static final int RESULT = 50;

    /** More prose than this before a cell gets a step of its own, where it can be large. */
    private static final int LEAD = 140;

    private final Map<String, Prediction> predictions;
    private final List<LessonEdits.Scratch> own;
    private final List<Slide> slides = new ArrayList<>();
    private final List<Block> notes = new ArrayList<>();
    private final List<SlideBlock> held = new ArrayList<>();
    private List<Block> heldQuestion = List.of();
    private final List<String> shownCells = new ArrayList<>();
    private final Map<String, Block.Cell> cellsAbove = new HashMap<>();
    private Map<String, String> changes = Map.of();
    private boolean calloutsFollow;
    private String section;
    private int sectionStart;
    private List<Block> open;
    private boolean reveals;
    private int first;
    private int last;
    private int source;

    SlideBuilder(String title, Map<String, Prediction> predictions, List<LessonEdits.Scratch> own) {
        this.predictions = predictions;
        this.own = own;
        section = title;
        open = List.of(new Block.Heading("", 0, List.of(TextSpan.of(title))));
    }

    /** Each list is one of the lesson's own blocks, or all that a held one holds. */
    List<Slide> cut(List<List<Block>> lesson) {
        List<Block> shown = BlockFilter.NOTES.rest(lesson.stream().flatMap(List::stream).toList());
        int at = 0;
        addOwnAfter("");
        for (List<Block> blocks : lesson) {
            for (Block block : blocks) {
                if (block instanceof Block.Heading heading) {
                    startSection(heading);
                }
                BlockFilter.NOTES
                        .caught(List.of(block))
                        .forEach(box -> notes.addAll(box.children()));
                if (!BlockFilter.NOTES.catches().test(block)) {
                    cut(shown, at++);
                }
            }
            source++;
        }
        close();
        handOutNotes();
        return List.copyOf(slides);
    }

    private void cut(List<Block> shown, int at) {
        Block block = shown.get(at);
        boolean beforeCallouts =
                at + 1 < shown.size() && Block.Items.areCallouts(shown.get(at + 1));
        calloutsFollow = beforeCallouts || Block.Items.areCallouts(block);
        Optional<CellExperiment> experiment = CellExperiment.of(block, cellsAbove);
        if (block instanceof Block.Rule) {
            close();
        } else if (experiment.isPresent()) {
            add(experiment.get());
        } else if (!SlideBlock.isDrawnByItsCell(shown, at)) {
            boolean aboutCell = Prediction.isAboutNextCell(shown, at);
            for (SlideBlock piece : piecesOf(block)) {
                if (aboutCell && piece.role() != SlideBlock.Role.PROSE) {
                    holdBack(piece);
                } else {
                    add(piece);
                }
            }
            if (!aboutCell && !beforeCallouts) {
                addOwn();
                giveHeldAnswer();
            }
        }
    }

    private List<SlideBlock> piecesOf(Block block) {
        return SlideBlock.of(
                block, new BlockSplitter(BlockHeightEstimate.WIDTH, roomUnderTitles()));
    }

    /** The question, the cells that it is about, and then its answer. */
    private void add(CellExperiment experiment) {
        if (!isOnlyTitles()) {
            close();
        }
        changes = experiment.changes();
        List<SlideBlock> pieces = piecesOf(experiment.box());
        pieces.stream().takeWhile(it -> it.role() == SlideBlock.Role.PROSE).forEach(this::add);
        List<Block> question = open;
        for (Block.Cell cell : experiment.cells()) {
            if (hasCell()
                    || withQuestion(SlideBlock.join(open, cell))
                            > BlockHeightEstimate.SQUEEZED_HEIGHT) {
                close();
                first = source;
            }
            last = source;
            open = SlideBlock.join(open, cell);
        }
        List<SlideBlock> answer =
                pieces.stream().dropWhile(it -> it.role() == SlideBlock.Role.PROSE).toList();
        if (!answer.isEmpty()) {
            uncover(answer.getFirst().block(), question);
            answer.stream().skip(1).forEach(this::add);
        }
        close();
        changes = Map.of();
    }

    /** The answer to a question about a cell waits until that cell has run. */
    private void holdBack(SlideBlock answer) {
        if (held.isEmpty()) {
            heldQuestion =
                    hasCell() ? List.of() : open.subList(Math.max(0, open.size() - 1), open.size());
        }
        held.add(answer);
    }

    private void giveHeldAnswer() {
        if (!held.isEmpty()) {
            close();
            first = source;
            uncover(held.removeFirst().block(), heldQuestion);
            held.forEach(this::add);
            held.clear();
        }
    }

    private int roomUnderTitles() {
        int taken =
                isOnlyTitles() && !open.isEmpty()
                        ? BlockHeightEstimate.height(open, BlockHeightEstimate.WIDTH) + 10
                        : 0;
        return Math.max(BlockHeightEstimate.HEIGHT / 2, BlockHeightEstimate.HEIGHT - taken);
    }

    private void startSection(Block.Heading heading) {
        if (!isOnlyTitles() || slides.isEmpty()) {
            close();
            handOutNotes();
        }
        section = TextSpan.textOf(heading.text());
    }

    private void handOutNotes() {
        List<Block> all = List.copyOf(notes);
        slides.subList(sectionStart, slides.size()).replaceAll(it -> it.withNotes(all));
        sectionStart = slides.size();
        notes.clear();
    }

    private void add(SlideBlock piece) {
        Block block = piece.block();
        if (piece.role() == SlideBlock.Role.ANSWER) {
            uncover(block, hasCell() ? List.of() : open);
            return;
        } else if (!takes(block)) {
            turnOver();
        }
        append(block);
    }

    /** Starts a step with an answer. Its question stays in sight, or at least its end does. */
    private void uncover(Block answer, List<Block> question) {
        close();
        open = question;
        while (!open.isEmpty() && !fits(SlideBlock.join(open, answer))) {
            open = open.subList(1, open.size());
        }
        reveals = true;
        append(answer);
    }

    private void append(Block block) {
        first = open.isEmpty() ? source : first;
        last = source;
        open = SlideBlock.join(open, block);
        if (block instanceof Block.Cell cell) {
            shownCells.add(cell.id());
            cellsAbove.put(cell.id(), cell);
        }
        if (!calloutsFollow) {
            addOwn();
        }
    }

    /** The teacher's cells that follow those shown since this was last called. */
    private void addOwn() {
        shownCells.forEach(this::addOwnAfter);
        shownCells.clear();
    }

    private void addOwnAfter(String id) {
        for (LessonEdits.Scratch scratch : own) {
            if (scratch.after().equals(id)) {
                close();
                first = source;
                open =
                        List.of(
                                new Block.Cell(
                                        scratch.id(),
                                        scratch.source(),
                                        "",
                                        false,
                                        false,
                                        Map.of(),
                                        SourceLocation.NOWHERE));
            }
        }
    }

    private boolean takes(Block block) {
        List<Block> joined = SlideBlock.join(open, block);
        if (hasCell()) {
            return Block.Items.areCallouts(block)
                    && withQuestion(joined) <= BlockHeightEstimate.SMALL_HEIGHT;
        } else if (block instanceof Block.Cell cell) {
            long callouts = cell.source().lines().filter(it -> it.matches(".*<\\d+>")).count();
            return isOnlyTitles()
                    || (!reveals
                            && cell.task().isEmpty()
                            && BlockHeightEstimate.height(open, BlockHeightEstimate.WIDTH) <= LEAD
                            && withQuestion(joined) + RESULT + 30 * callouts
                                    <= BlockHeightEstimate.SMALL_HEIGHT);
        }
        // What follows an answer is about something else.
        return isOnlyTitles() || (!reveals && fits(joined));
    }

    private int withQuestion(List<Block> blocks) {
        int height = BlockHeightEstimate.smallHeight(blocks);
        for (Block.Cell cell : Block.cellsIn(blocks)) {
            Prediction asked = predictions.get(cell.id());
            if (asked != null) {
                height +=
                        QUESTION
                                + CHOICE * Math.max(0, asked.choices().size() - 1)
                                + BlockHeightEstimate.height(
                                        asked.question(), BlockHeightEstimate.SMALL_WIDTH);
            }
        }
        return height;
    }

    private static boolean fits(List<Block> blocks) {
        return BlockHeightEstimate.height(blocks, BlockHeightEstimate.WIDTH)
                <= BlockHeightEstimate.HEIGHT;
    }

    private boolean hasCell() {
        return !Block.cellsIn(open).isEmpty();
    }

    private boolean isOnlyTitles() {
        return open.stream()
                .allMatch(it -> it instanceof Block.Heading || it instanceof Block.Caption);
    }

    /** Starts a new step. A caption goes over with the block that it names. */
    private void turnOver() {
        List<Block> carried =
                open.getLast() instanceof Block.Caption ? List.of(open.getLast()) : List.of();
        open = open.subList(0, open.size() - carried.size());
        close();
        open = carried;
        first = last;
    }

    private void close() {
        if (!open.isEmpty()) {
            slides.add(
                    new Slide(
                            List.copyOf(open),
                            section,
                            List.of(),
                            first,
                            Math.max(first, last),
                            reveals,
                            changes));
        }
        open = List.of();
        reveals = false;
    }
}
