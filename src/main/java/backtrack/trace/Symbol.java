package backtrack.trace;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** Something that steps refer to by number, so that a step need not spell it out. */
public sealed interface Symbol extends Serializable {
    /**
     * A cell or a source file.
     *
     * @param hidden the start and the end of each stretch that is a model answer. It is read to
     *     understand a run, and never shown.
     */
    record Source(String name, String text, List<Integer> hidden) implements Symbol {
        private static final String HIDDEN_LINES = "// The model answer is hidden.";

        public Source(String name, String text) {
            this(name, text, List.of());
        }

        /** Whether any of this stretch is hidden. */
        public boolean hides(int start, int end) {
            for (int at = 0; at < hidden.size(); at += 2) {
                if (hidden.get(at) < end && hidden.get(at + 1) > start) {
                    return true;
                }
            }
            return false;
        }

        /** The text for a person to read. Every line keeps its number. */
        public String shown() {
            if (hidden.isEmpty()) {
                return text;
            }
            StringBuilder shown = new StringBuilder(text);
            for (int at = hidden.size() - 2; at >= 0; at -= 2) {
                String part = text.substring(hidden.get(at), hidden.get(at + 1));
                String indent = part.substring(0, part.length() - part.stripLeading().length());
                String breaks = part.stripLeading().replaceAll("[^\n]", "");
                shown.replace(
                        hidden.get(at),
                        hidden.get(at + 1),
                        indent + (breaks.isEmpty() ? "___" : HIDDEN_LINES + breaks));
            }
            return shown.toString();
        }
    }

    /**
     * A method, constructor, lambda or top-level statement.
     *
     * @param variables its parameters first, with {@code this} before them if it has one
     * @param globals the names of the globals that its code mentions
     * @param forks whether its code can call it again after one such call has returned
     */
    record Routine(
            String owner,
            String name,
            int parameters,
            List<String> variables,
            List<String> globals,
            boolean forks)
            implements Symbol {
        /** Whether this is JShell's wrapper round a statement, which the learner never sees. */
        public boolean isTopLevel() {
            return name.startsWith("do_it");
        }

        public boolean isLambda() {
            return name.startsWith("lambda$");
        }

        public boolean hasThis() {
            return parameters > 0 && variables.getFirst().equals("this");
        }
    }

    /**
     * A place where a line starts to run.
     *
     * @param scope one bit for each of the routine's first 64 variables that is in scope there
     */
    record Site(int source, int line, long scope) implements Symbol {}

    /**
     * A boolean expression that the program branches on. How one evaluation went is its
     * <i>path</i>: a bit for each operand, which is set if that operand was true.
     *
     * @param start where it starts in its source's text
     * @param site the site that leads straight into it, or -1
     * @param implied the path that is proved by each site that can come next after that one
     * @param innerSites the sites in the middle of it, if it is written over several lines
     */
    record Condition(
            int source,
            int line,
            int start,
            int end,
            List<ConditionOperand> operands,
            int site,
            Map<Integer, Integer> implied,
            List<Integer> innerSites)
            implements Symbol {}

    /** A static field, or a variable at the top level of a cell. */
    record Global(String name) implements Symbol {}

    /** What a {@link NotedOperation} is. A program has this symbol once it has done that. */
    record Operation(NotedOperation.Kind kind, String name) implements Symbol {}

    /** The name of an instance field. */
    record Field(String name) implements Symbol {}

    /**
     * The class of a {@link RecordedObject}.
     *
     * @param links those of its fields that are declared to hold another of its kind, as a node's
     *     {@code next} is
     */
    record Type(String name, RecordedObject.Kind kind, List<String> fields, List<String> links)
            implements Symbol {}
}
