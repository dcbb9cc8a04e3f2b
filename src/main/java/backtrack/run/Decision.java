package backtrack.run;

import backtrack.trace.Symbol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Which way one test went, and why.
 *
 * @param step the last step before the test ended
 * @param calledAt the step that made the call in which it ran
 * @param start where the condition starts in the source's text
 * @param isOneCall whether it only asks a method, so that the method's result says it all
 */
public record Decision(
        int step,
        int calledAt,
        Symbol.Source source,
        int line,
        int start,
        int end,
        boolean outcome,
        boolean isOneCall,
        List<Operand> operands) {
    static final String HIDDEN = "the hidden test";
    private static final int LONGEST_QUOTED = 40;
    private static final String THE_TEST = "The test";

    /** What became of an operand. */
    public enum Outcome {
        TRUE,
        FALSE,
        SKIPPED
    }

    /**
     * A part of the condition between its {@code &&} and {@code ||}.
     *
     * @param decided whether it is a reason for the outcome: the true part of {@code a || b}, or
     *     both parts if that is false
     * @param values such as "board[2][3] is 1", for each value that is known for certain
     */
    public record Operand(
            int start,
            int end,
            String text,
            Outcome outcome,
            boolean decided,
            List<String> values,
            List<ElementRead> reads) {}

    /** The condition on one line. */
    public String text() {
        return isHidden() ? HIDDEN : code();
    }

    /** The same even if it is hidden. This is for reading a run, and never for showing. */
    public String code() {
        return oneLine(source.text().substring(start, end));
    }

    /** As {@link #code()}, for one of its operands. */
    public String code(Operand operand) {
        return oneLine(source.text().substring(operand.start(), operand.end()));
    }

    /** Whether it is part of a model answer, so that nothing of it may be quoted. */
    public boolean isHidden() {
        return source.hides(start, end);
    }

    static String oneLine(String code) {
        return code.replaceAll("\\s*\\R\\s*", " ");
    }

    /** The elements that were read by the operands that decided. */
    public List<ElementRead> reads() {
        return deciding().stream().flatMap(it -> it.reads().stream()).distinct().toList();
    }

    public List<Operand> deciding() {
        return operands.stream().filter(Operand::decided).toList();
    }

    /** Such as "board[r][c] == 1 is true: board[2][3] is 1." */
    public String sentence() {
        List<Operand> deciding = deciding();
        if (deciding.size() > 1 || isHidden()) {
            return claim(text().length() > LONGEST_QUOTED ? THE_TEST : text(), outcome, values());
        }
        boolean truth = deciding.getFirst().outcome() == Outcome.TRUE;
        String sentence = claim(deciding.getFirst().text(), truth, values());
        return truth == outcome ? sentence : sentence + " So the test is " + outcome + ".";
    }

    /** The sentence if it fits. If not, it quotes no code, and its longest values are left out. */
    public String sentence(int room) {
        List<String> values = new ArrayList<>(values());
        String sentence =
                sentence().length() <= room ? sentence() : claim(THE_TEST, outcome, values);
        while (sentence.length() > room && !values.isEmpty()) {
            values.remove(Collections.max(values, Comparator.comparingInt(String::length)));
            sentence = claim(THE_TEST, outcome, values);
        }
        return sentence;
    }

    private List<String> values() {
        return deciding().stream().flatMap(it -> it.values().stream()).distinct().toList();
    }

    private static String claim(String subject, boolean truth, List<String> values) {
        return subject + " is " + truth + (values.isEmpty() ? "" : ": " + listed(values)) + ".";
    }

    /** The {@link #sentence}, and then one about the operands that were never evaluated. */
    public String inWords() {
        List<String> skipped =
                operands.stream()
                        .filter(it -> it.outcome() == Outcome.SKIPPED)
                        .map(Operand::text)
                        .toList();
        return skipped.isEmpty() || isHidden()
                ? sentence()
                : sentence() + " Java skips " + listed(skipped) + ".";
    }

    private static String listed(List<String> items) {
        return items.size() == 1
                ? items.getFirst()
                : String.join(", ", items.subList(0, items.size() - 1)) + " and " + items.getLast();
    }

    /** With the texts of its values changed. The source stays as it was written. */
    public Decision withTexts(UnaryOperator<String> shown) {
        List<Operand> changed =
                operands.stream()
                        .map(
                                it ->
                                        new Operand(
                                                it.start(),
                                                it.end(),
                                                it.text(),
                                                it.outcome(),
                                                it.decided(),
                                                it.values().stream().map(shown).toList(),
                                                it.reads()))
                        .toList();
        return new Decision(step, calledAt, source, line, start, end, outcome, isOneCall, changed);
    }
}
