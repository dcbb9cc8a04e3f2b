package backtrack.search.playback;

import backtrack.run.Decision;
import backtrack.run.SourceLine;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Everything there is to draw at one step.
 *
 * @param scene the picture of the search, or null if the run has none
 * @param calls innermost first, and not all of a deep stack
 * @param depth how many calls there are in all
 * @param decisions the tests that this step is about: see {@link backtrack.run.Decisions#shownAt}
 */
public record AnimationFrame(
        int step,
        @Nullable SearchScene scene,
        Caption caption,
        List<SourceLine> lines,
        List<Invocation> calls,
        int depth,
        List<Variable> variables,
        List<Decision> decisions) {

    public AnimationFrame with(@Nullable SearchScene otherScene, Caption otherCaption) {
        return new AnimationFrame(
                step, otherScene, otherCaption, lines, calls, depth, variables, decisions);
    }

    /** The tests on show that are in one cell or file. */
    public List<Decision> decisionsIn(String source) {
        return decisions.stream().filter(it -> it.source().name().equals(source)).toList();
    }

    /**
     * The test that the caption does not tell of, as when it gives the rules' reason for a move.
     */
    public Optional<Decision> untoldDecision() {
        return decisions.stream().filter(it -> !caption.tellsTest() && !it.isOneCall()).findFirst();
    }

    /** With the texts of its values changed. The source stays as it was written. */
    AnimationFrame withTexts(UnaryOperator<String> shown) {
        return new AnimationFrame(
                step,
                scene instanceof PlainScene plain ? plain.withTexts(shown) : scene,
                new Caption(
                        shown.apply(caption.lead()),
                        shown.apply(caption.point()),
                        caption.tone(),
                        caption.tellsTest()),
                lines,
                calls.stream().map(it -> it.withTexts(shown)).toList(),
                depth,
                variables.stream().map(it -> it.withTexts(shown)).toList(),
                decisions.stream().map(it -> it.withTexts(shown)).toList());
    }

    /** One sentence, in two parts: where, and then the point of it. */
    public record Caption(String lead, String point, Tone tone, boolean tellsTest) {
        public Caption(String lead, String point, Tone tone) {
            this(lead, point, tone, false);
        }

        public enum Tone {
            PLAIN,
            GOOD,
            BAD,
            BACK
        }

        public String text() {
            return lead + point;
        }

        /** With some words before it. */
        public Caption after(String words) {
            return new Caption(words + lead, point, tone, tellsTest);
        }
    }

    /**
     * A call in progress.
     *
     * @param detail its result as it returns; before that, its newest small variable
     * @param locals its parameters and then its other variables, as they are now
     */
    public record Invocation(String text, String detail, boolean returning, List<Local> locals) {
        private Invocation withTexts(UnaryOperator<String> shown) {
            return new Invocation(
                    shown.apply(text),
                    shown.apply(detail),
                    returning,
                    locals.stream()
                            .map(it -> new Local(it.name(), shown.apply(it.value())))
                            .toList());
        }
    }

    /** A variable of one call. */
    public record Local(String name, String value) {}

    /**
     * A variable, under all of its names.
     *
     * @param more how many items are left out
     */
    public record Variable(String name, Form form, String type, List<Item> items, int more) {
        public enum Form {
            /** One item. */
            SINGLE,
            SEQUENCE,
            SET,
            MAP,
            /** An item for each field. */
            FIELDS
        }

        private Variable withTexts(UnaryOperator<String> shown) {
            List<Item> changed =
                    items.stream()
                            .map(
                                    it ->
                                            new Item(
                                                    shown.apply(it.key()),
                                                    shown.apply(it.text()),
                                                    it.change(),
                                                    it.blamed(),
                                                    it.read()))
                            .toList();
            return new Variable(name, form, type, changed, more);
        }
    }

    /**
     * A value, an element, an entry or a field.
     *
     * @param key a map's key or a field's name, or ""
     * @param blamed whether it is the reason for the rejection on show
     * @param read whether it was read by an operand that decides a test on show
     */
    public record Item(String key, String text, Change change, boolean blamed, boolean read) {
        /** What happened to it since the frame before. */
        public enum Change {
            NONE,
            NEW,
            GONE
        }
    }
}
