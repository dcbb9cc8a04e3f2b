package backtrack.run.memory;

import java.util.List;

/**
 * Says that, between two lines, a variable is an index of an array or a list.
 *
 * @param array the way to the array: a variable, and then any fields and subscripts
 * @param limit whether the variable only starts or limits an index, as {@code n} does in {@code i <
 *     n}
 */
record IndexUse(List<Term> array, Term index, boolean limit, int firstLine, int lastLine) {
    /**
     * A name with a number added, as in {@code j + 1}. A number alone has an empty name.
     *
     * @param subscript whether it is in brackets, and not after a dot
     */
    record Term(String name, int offset, boolean subscript) {
        static Term named(String name) {
            return new Term(name, 0, false);
        }

        String text() {
            return name + (offset == 0 ? "" : "%+d".formatted(offset));
        }
    }

    /** Such as {@code words[i]}. */
    String arrayText() {
        StringBuilder text = new StringBuilder();
        for (Term term : array) {
            String inside = term.name().isEmpty() ? "" + term.offset() : term.text();
            text.append(
                    term.subscript() ? "[" + inside + "]" : (text.isEmpty() ? "" : ".") + inside);
        }
        return text.toString();
    }

    boolean holdsAt(int line) {
        return firstLine <= line && line <= lastLine;
    }
}
