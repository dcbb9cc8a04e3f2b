package backtrack.terminal;

import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellOutcome;
import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.LearnerView;
import backtrack.lesson.Lesson;
import backtrack.lesson.Medium;
import backtrack.lesson.Prediction;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.search.playback.PuzzleScene;
import backtrack.workspace.LessonEdits;

import org.jspecify.annotations.Nullable;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a lesson's cells from the top, as its author wrote them, and prints what they do. */
public final class TerminalLesson implements Notebook.Listener {
    public enum Style {
        JSON,
        /** The cells and their results. */
        CELLS,
        /** The prose and the animations too, with pauses if someone is watching. */
        WHOLE
    }

    private static final int WIDTH = 80;

    private final Lesson lesson;
    private final TerminalStreams streams;
    private final PrintWriter out;
    private final Style style;
    private final ProgramInput keyboard;
    private final Map<String, Prediction> predictions;
    private volatile @Nullable Notebook notebook;
    private volatile boolean lineOpen;
    private boolean failed;
    private boolean unchecked;
    private boolean quit;

    public TerminalLesson(Lesson lesson, TerminalStreams streams, Style style) {
        this.lesson = LearnerView.of(lesson, Medium.WINDOW);
        this.streams = streams;
        this.style = style;
        out = streams.out();
        keyboard = new ProgramInput(streams);
        predictions = style == Style.WHOLE ? Prediction.in(this.lesson.blocks()) : Map.of();
    }

    /** Gives the exit status. */
    public int run(Duration timeout) {
        lesson.warnings().forEach(streams::warn);
        try (Notebook open =
                new Notebook(
                        lesson.cells().stream().map(Block.Cell::solved).toList(),
                        LessonEdits.NONE,
                        Notebook.Options.batch(timeout),
                        this)) {
            notebook = open;
            if (style != Style.JSON) {
                out.println(streams.styled("1", lesson.title()));
                out.println("=".repeat(Math.min(WIDTH, lesson.title().length())) + "\n");
            }
            for (int at = 0; at < lesson.blocks().size(); at++) {
                Block block = lesson.blocks().get(at);
                boolean prose =
                        !(block instanceof Block.Cell)
                                && !Prediction.isQuestion(lesson.blocks(), at);
                if (style == Style.WHOLE && prose && !quit) {
                    printProse(block);
                }
                for (Block.Cell cell : Block.cellsIn(List.of(block))) {
                    // Nobody is left to read it once a pipe has closed.
                    if (!quit && !out.checkError()) {
                        run(open, open.cell(cell.id()).orElseThrow());
                    }
                }
            }
        }
        return unchecked ? ExitStatus.BAD_INPUT : failed ? ExitStatus.NO : ExitStatus.DONE;
    }

    private void printProse(Block block) {
        if (block instanceof Block.Box box && box.kind() == Block.Box.Kind.TEACHER) {
            return;
        }
        String text = BlockPlainText.of(block, WIDTH, _ -> "(the cell below)");
        if (!text.isBlank()) {
            out.println(
                    (block instanceof Block.Heading ? streams.styled("1", text) : text)
                                    .stripTrailing()
                            + "\n");
        }
    }

    private void run(Notebook open, NotebookCell cell) {
        if (style != Style.JSON) {
            printSource(open.number(cell), cell);
        }
        Optional<TerminalPrediction> prediction =
                Optional.ofNullable(predictions.get(cell.id()))
                        .map(it -> new TerminalPrediction(it, streams, WIDTH));
        prediction.ifPresent(TerminalPrediction::printQuestion);
        String guess =
                ask(
                        prediction
                                .map(TerminalPrediction::prompt)
                                .orElse("Press Enter to run it, or q and Enter to leave. "));
        if (quit) {
            return;
        }
        TerminalCellReport report = new TerminalCellReport(open.run(cell).join());
        unchecked |= report.analysisFailure().isPresent();
        failed |= report.status() != CellOutcome.Status.OK && !cell.isMeantToFail();
        if (style == Style.JSON) {
            streams.json(report.json(open.number(cell), cell.id(), cell.isMeantToFail()));
        } else {
            printResult(report, cell);
            prediction.ifPresent(it -> it.printVerdict(guess, report.run()));
            out.println();
        }
    }

    /** Gives the line that a person types, and "" at once if there is nobody to ask. */
    private String ask(String prompt) {
        if (style != Style.WHOLE || !streams.interactive()) {
            return "";
        }
        out.print(streams.styled("2", prompt));
        out.flush();
        String answer = keyboard.readLine();
        quit = answer.isEmpty() || answer.strip().equalsIgnoreCase("q");
        return answer;
    }

    private void printSource(int number, NotebookCell cell) {
        out.println(
                streams.styled(
                        "1;34",
                        "Cell " + number + (cell.isMeantToFail() ? " (meant to fail)" : "")));
        List<String> lines = cell.source().lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            out.println(streams.styled("2", String.format("%4s │ ", at + 1)) + lines.get(at));
        }
    }

    private void printResult(TerminalCellReport report, NotebookCell cell) {
        endLine();
        CellOutcome outcome = report.outcome();
        if (outcome.picture() != null) {
            print(outcome.picture());
        } else if (outcome.value() != null) {
            out.println(streams.styled("32", "=> " + outcome.value()));
        }
        for (CellProblem problem : report.run().problems()) {
            underline(cell.source(), problem);
            out.println(streams.styled("31", TerminalCellReport.describe(problem)));
        }
        report.notes().forEach(out::println);
        report.run()
                .analysis()
                .filter(cell::opens)
                .ifPresent(
                        analysis -> {
                            TerminalPlayer player =
                                    new TerminalPlayer(
                                            cell.playbackOf(analysis), cell.pauses(), streams);
                            if (style == Style.WHOLE) {
                                player.play();
                            } else {
                                player.printEnd();
                            }
                        });
        report.findings().forEach(it -> out.println(TerminalCellReport.styled(it, streams)));
    }

    private void underline(String source, CellProblem problem) {
        if (problem.start() >= 0) {
            int from = source.lastIndexOf('\n', problem.start() - 1) + 1;
            String line = source.substring(from).lines().findFirst().orElse("");
            int column = Math.min(problem.start() - from, line.length());
            int length = Math.max(1, Math.min(problem.end() - from, line.length()) - column);
            out.println("    " + line);
            out.println(
                    "    "
                            + line.substring(0, column).replaceAll("[^\t]", " ")
                            + streams.styled("31", "^".repeat(length)));
        }
    }

    private void print(BoardData picture) {
        endLine();
        new TerminalBoard(PuzzleScene.still(picture.puzzle(), picture.board()), streams)
                .lines()
                .forEach(out::println);
    }

    private void endLine() {
        if (lineOpen) {
            out.println();
            lineOpen = false;
        }
    }

    @Override
    public void heard(NotebookCell cell, CellUpdate event) {
        Notebook open = notebook;
        if (event instanceof CellUpdate.InputWanted && open != null) {
            Thread.ofPlatform().daemon().start(() -> open.type(cell, keyboard.readLine()));
        } else if (style != Style.JSON) {
            show(event);
        }
    }

    private void show(CellUpdate event) {
        if (event instanceof CellUpdate.Printed printed) {
            out.print(printed.text());
            out.flush();
            lineOpen = !printed.text().endsWith("\n");
        } else if (event instanceof CellUpdate.Shown shown) {
            print(shown.picture());
        } else if (event instanceof CellUpdate.Dispatched news) {
            endLine();
            TerminalEvents.lines(news).forEach(line -> out.println(streams.styled("36", line)));
        } else if (event instanceof CellUpdate.WindowOpened) {
            endLine();
            out.println(
                    streams.styled(
                            "2",
                            "(The cell opened a window. In the terminal it stays off screen.)"));
        }
    }
}
