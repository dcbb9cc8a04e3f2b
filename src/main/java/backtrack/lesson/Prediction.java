package backtrack.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a lesson asks before a cell runs. It holds no answer: that comes from the run.
 *
 * @param line which printed line is meant, from 1, if the subject is a line
 * @param choices empty if the answer is typed
 * @param reason the author's, for after the run
 */
public record Prediction(
        Subject subject, int line, List<String> choices, List<Block> question, List<Block> reason) {
    /** The part of a run that is asked for. */
    public enum Subject {
        OUTPUT,
        VALUE,
        LINE,
        PLACEMENTS,
        UNDONE,
        SOLUTIONS
    }

    private static final String NUMBER = "0*[1-9]\\d{0,6}";
    private static final String SUBJECT = "output|value|placements|undone|solutions|line " + NUMBER;

    /** The predictions among these blocks and inside them, by their cells' ids. */
    public static Map<String, Prediction> in(List<Block> blocks) {
        Map<String, Prediction> all = new HashMap<>();
        for (int at = 0; at < blocks.size(); at++) {
            if (blocks.get(at) instanceof Block.Cell cell && isAsked(cell)) {
                boolean boxed = at > 0 && isQuestion(blocks, at - 1);
                all.put(cell.id(), of(cell, boxed ? blocks.get(at - 1).children() : List.of()));
            }
            all.putAll(in(blocks.get(at).children()));
        }
        return all;
    }

    /** Whether a block is a PREDICT box that the cell after it takes for its own question. */
    public static boolean isQuestion(List<Block> blocks, int at) {
        return isAboutNextCell(blocks, at) && isAsked((Block.Cell) blocks.get(at + 1));
    }

    /** Whether a block is a PREDICT box with a cell straight after it. */
    public static boolean isAboutNextCell(List<Block> blocks, int at) {
        return blocks.get(at) instanceof Block.Box box
                && box.kind() == Block.Box.Kind.PREDICT
                && Block.cellsIn(box.blocks()).isEmpty()
                && at + 1 < blocks.size()
                && blocks.get(at + 1) instanceof Block.Cell;
    }

    /** The placements, from 1, before which a cell's animation stops to ask. */
    public static Set<Integer> pauses(Block.Cell cell) {
        Set<Integer> pauses = new TreeSet<>();
        for (String word : pauseWords(cell)) {
            if (word.matches(NUMBER)) {
                pauses.add(Integer.parseInt(word));
            }
        }
        return pauses;
    }

    private static List<String> pauseWords(Block.Cell cell) {
        return List.of(attribute(cell, "pause").split("[\\s,;]+"));
    }

    /** Whether a cell asks for a prediction before it runs. */
    public static boolean isAsked(Block.Cell cell) {
        return subjectOf(cell).matches(SUBJECT);
    }

    private static String subjectOf(Block.Cell cell) {
        return attribute(cell, "predict").toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }

    private static String attribute(Block.Cell cell, String name) {
        return cell.attributes().getOrDefault(name, "").strip();
    }

    private static List<String> choicesOf(Block.Cell cell) {
        return Stream.of(attribute(cell, "choices").split("(?<!\\\\)\\|"))
                .map(choice -> choice.replace("\\|", "|").strip())
                .filter(choice -> !choice.isEmpty())
                .distinct()
                .toList();
    }

    private static Prediction of(Block.Cell cell, List<Block> box) {
        String[] words = subjectOf(cell).split(" ", -1);
        Subject subject = Subject.valueOf(words[0].toUpperCase(Locale.ROOT));
        int line = subject == Subject.LINE ? Integer.parseInt(words[1]) : 0;
        List<Block> question = new ArrayList<>();
        List<Block> reason = new ArrayList<>();
        paragraph(attribute(cell, "because")).ifPresent(reason::add);
        for (Block block : box) {
            if (block instanceof Block.Box reveal && reveal.kind() == Block.Box.Kind.REVEAL) {
                reason.addAll(reveal.blocks());
            } else {
                question.add(block);
            }
        }
        if (question.isEmpty()) {
            paragraph(plainQuestion(subject, line)).ifPresent(question::add);
        }
        List<String> choices = choicesOf(cell);
        return new Prediction(
                subject,
                line,
                choices.size() < 2 ? List.of() : choices,
                List.copyOf(question),
                List.copyOf(reason));
    }

    private static String plainQuestion(Subject subject, int line) {
        return switch (subject) {
            case OUTPUT -> "What will this cell print, or give as its value?";
            case VALUE -> "What value will this cell give?";
            case LINE -> "What will line " + line + " of this cell's output say?";
            case PLACEMENTS -> "How many placements will the search make?";
            case UNDONE -> "How many placements will the search take back?";
            case SOLUTIONS -> "How many solutions will the search reach?";
        };
    }

    /** Backticks mark code. */
    private static Optional<Block> paragraph(String text) {
        List<TextSpan> spans = new ArrayList<>();
        String[] parts = text.split("`", -1);
        for (int at = 0; at < parts.length; at++) {
            if (!parts[at].isEmpty()) {
                spans.add(
                        at % 2 == 0
                                ? TextSpan.of(parts[at])
                                : TextSpan.of(parts[at], TextSpan.Style.CODE));
            }
        }
        return spans.isEmpty() ? Optional.empty() : Optional.of(new Block.Paragraph(spans));
    }

    /** Tells what is wrong with a cell's markup. */
    static void check(Block.Cell cell, Consumer<String> warn) {
        Set<String> names = cell.attributes().keySet();
        if (names.contains("predict") && !isAsked(cell)) {
            warn.accept(
                    "predict=\""
                            + attribute(cell, "predict")
                            + "\" asks nothing. Write output, value, line 2, placements, undone or"
                            + " solutions. To stop the animation, write pause=\"3\".");
        }
        for (String name : List.of("choices", "because")) {
            if (names.contains(name) && !names.contains("predict")) {
                warn.accept(name + " has no effect without predict=\"output\".");
            }
        }
        if (names.contains("choices") && choicesOf(cell).size() < 2) {
            warn.accept("choices needs two or more, with bars between: choices=\"true | false\".");
        }
        if (!names.contains("pause")) {
            return;
        }
        if (pauses(cell).isEmpty()
                || !pauseWords(cell).stream().allMatch(word -> word.matches(NUMBER))) {
            warn.accept(
                    "pause=\""
                            + attribute(cell, "pause")
                            + "\" is not a list of placements. They count from 1: pause=\"3, 7\".");
        } else if (attribute(cell, "board").equals("none")) {
            warn.accept("pause has no effect with board=\"none\".");
        }
    }
}
