package backtrack.terminal;

import backtrack.exercise.CheckVerdict;
import backtrack.exercise.LessonTasks;
import backtrack.exercise.TaskState;
import backtrack.lesson.Block;
import backtrack.lesson.BlockPlainText;
import backtrack.lesson.Task;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.search.playback.Playback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One task at a terminal: its verdict, its hints, and the questions that lead through it. */
record TerminalTask(
        NotebookCell cell, Notebook notebook, LessonTasks tasks, TerminalStreams streams) {
    private static final int WIDTH = 80;

    /** How the learner left it. */
    enum End {
        PASSED,
        SKIPPED,
        QUIT
    }

    private Task task() {
        return cell.task().orElseThrow();
    }

    /** Says how its latest run was judged, and whether it passed. */
    boolean printVerdict() {
        TaskState state = tasks.state(cell);
        state.verdict()
                .map(it -> new TerminalVerdict(it, Path.of(""), streams).findings(false))
                .ifPresent(streams::say);
        if (!state.note().isEmpty()) {
            streams.say(state.note());
        }
        return state.stage() == TaskState.Stage.PASSED;
    }

    /**
     * @param run shows the cell, runs it and shows its result
     */
    End work(ProgramInput keyboard, Runnable run) {
        TerminalTaskEditor editor = new TerminalTaskEditor(task(), streams, keyboard);
        while (true) {
            streams.out().print(streams.styled("2", prompt()));
            streams.out().flush();
            String line = keyboard.readLine();
            Optional<String> answer = Optional.empty();
            switch (line.isEmpty() ? "q" : line.strip().toLowerCase(Locale.ROOT)) {
                case "q" -> {
                    return End.QUIT;
                }
                case "" -> {
                    if (cell.usesModel()) {
                        return End.SKIPPED;
                    }
                    answer = Optional.of(cell.source());
                }
                case "t" -> answer = editor.answer(cell.source());
                case "e" -> answer = editor.edited(cell.source());
                case "h" -> printHint();
                case "a" -> printAnswer();
                case "s" -> showMe();
                default -> streams.say("Type one of those letters, and then Enter.");
            }
            if (answer.isPresent()) {
                notebook.edit(cell, answer.get());
                run.run();
                if (printVerdict()) {
                    print(task().why());
                    return End.PASSED;
                }
            }
        }
    }

    private String prompt() {
        if (!cell.usesModel()) {
            return "You have passed this task. Enter runs it, e edits it, and q leaves. ";
        }
        List<String> keys = new ArrayList<>(List.of("t try it", "h hint", "a answer"));
        failure().ifPresent(_ -> keys.add("s show me"));
        return "\n" + String.join(" · ", keys) + " · Enter alone skips · q leaves: ";
    }

    private Optional<CheckVerdict> failure() {
        return tasks.state(cell)
                .verdict()
                .filter(it -> it.search().isPresent() || it.canBeWatched());
    }

    private void showMe() {
        Optional<CheckVerdict> verdict = failure().map(_ -> tasks.watch(cell).join());
        if (verdict.flatMap(CheckVerdict::search).isEmpty()) {
            streams.say("There is no failed check to show.");
            return;
        }
        Playback playback = new Playback(verdict.get().search().orElseThrow());
        playback.seek(Math.max(1, verdict.get().openingStep()));
        new TerminalPlayer(playback, streams).pause();
    }

    private void printHint() {
        List<List<Block>> written = task().hints();
        List<String> shuffled = task().shuffledLines();
        int all = written.size() + (shuffled.isEmpty() ? 0 : 1);
        int before = notebook.results().hints().getOrDefault(cell.id(), 0);
        int opened = Math.min(all, before + 1);
        notebook.noteHints(cell, opened);
        // With none left, they are all shown again.
        for (int at = before < all ? before : 0; at < opened; at++) {
            streams.say("\n" + streams.styled("1;33", "Hint " + (at + 1) + " of " + all));
            if (at < written.size()) {
                print(written.get(at));
            } else {
                streams.say("The answer's lines, shuffled:");
                shuffled.forEach(line -> streams.say("    " + line));
            }
        }
    }

    private void printAnswer() {
        notebook.noteAnswerSeen(cell);
        streams.say("\n" + streams.styled("1;33", "An answer"));
        streams.say(task().model().indent(4).stripTrailing());
        print(task().why());
    }

    private void print(List<Block> blocks) {
        blocks.forEach(block -> streams.say(BlockPlainText.of(block, WIDTH).stripTrailing()));
    }
}
