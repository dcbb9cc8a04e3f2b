package backtrack.terminal;

import backtrack.lesson.Task;
import backtrack.lesson.TaskLineOrder;
import backtrack.platform.ScratchFolder;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ways to give an answer at a terminal. Each gives the whole cell, or nothing if it is left.
 */
record TerminalTaskEditor(Task task, TerminalStreams streams, ProgramInput keyboard) {
    Optional<String> answer(String source) {
        Optional<TaskLineOrder> order = TaskLineOrder.of(task, source);
        if (order.isPresent()) {
            return ordered(order.get());
        }
        return task.kind() == Task.Kind.BLANKS ? filled() : edited(source);
    }

    private String ask(String prompt) {
        streams.out().print(streams.styled("2", prompt));
        streams.out().flush();
        return keyboard.readLine().strip();
    }

    private Optional<String> filled() {
        String source = task.starter();
        for (var blank = task.blankIn(source); blank.isPresent(); blank = task.blankIn(source)) {
            String line = source.lines().skip(blank.get().line() - 1L).findFirst().orElse("");
            streams.say("    " + line.strip());
            String typed = ask("In place of " + Task.BLANK + ": ");
            if (typed.isEmpty()) {
                return Optional.empty();
            }
            int at = source.indexOf(Task.BLANK, blank.get().start());
            source = source.substring(0, at) + typed + source.substring(at + Task.BLANK.length());
        }
        return Optional.of(source);
    }

    private Optional<String> ordered(TaskLineOrder order) {
        int first = (int) order.before().lines().count() + 1;
        int last = first + order.lines().size() - 1;
        List<String> wanted = IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList();
        while (true) {
            String typed =
                    ask(
                            "Type the line numbers %d to %d in their new order: "
                                    .formatted(first, last));
            List<String> numbers = List.of(typed.split("[\\s,]+", -1));
            if (typed.isEmpty()) {
                return Optional.empty();
            } else if (numbers.size() == wanted.size() && numbers.containsAll(wanted)) {
                List<String> lines =
                        numbers.stream().map(it -> order.lines().get(wanted.indexOf(it))).toList();
                return Optional.of(order.with(lines).source());
            }
            streams.say("Use each of those numbers once, with spaces between them.");
        }
    }

    /** In the learner's own editor, or else in the first common one that starts. */
    Optional<String> edited(String source) {
        List<String> editors =
                Stream.of(System.getenv("VISUAL"), System.getenv("EDITOR"), "nano", "notepad", "vi")
                        .filter(name -> name != null && !name.isBlank())
                        .toList();
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path file = Files.writeString(scratch.folder().resolve("Task.java"), source + "\n");
            for (String editor : editors) {
                if (hasRun(editor, file)) {
                    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                    return Optional.of(text.replace("\r\n", "\n").stripTrailing());
                }
            }
            streams.warn("No editor would start. Set the variable EDITOR to the name of yours.");
        } catch (IOException e) {
            streams.warn("The cell could not be handed to an editor: " + e.getMessage());
        }
        return Optional.empty();
    }

    private static boolean hasRun(String editor, Path file) {
        boolean onePath = new File(editor).isFile();
        List<String> command =
                new ArrayList<>(onePath ? List.of(editor) : List.of(editor.strip().split(" +")));
        command.add(file.toString());
        try {
            new ProcessBuilder(command).inheritIO().start().onExit().join();
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
