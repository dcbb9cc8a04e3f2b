package backtrack.run;

import backtrack.trace.ConditionOperand;
import backtrack.trace.OperandTerm;
import backtrack.trace.OperandTerm.Kind;
import backtrack.trace.PackedValue;
import backtrack.trace.RecordedObject;
import backtrack.trace.RecordedTest;
import backtrack.trace.RecordingCursor;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts into words the values that one operand compared, and lists the elements that it read. */
final class OperandValues {
    private static final int ROOM = 24;
    private static final Pattern CHANGING_TEXT =
            Pattern.compile("StringBuilder|StringBuffer|BitSet|Atomic.*");
    private static final Pattern LITERAL = Pattern.compile("(?s)[-+( ]*([\\d'].*|true|false)");

    private final TermEvaluator terms;
    private final RecordingCursor cursor;
    private final boolean last;
    private final Set<String> sentences = new LinkedHashSet<>();
    private final Set<ElementRead> reads = new LinkedHashSet<>();

    /** The operand, which says whether a field goes by its name alone. */
    private String code = "";

    /** The flag says that the test ended with this operand, so nothing has changed since. */
    OperandValues(RecordedTest test, RecordingCursor cursor, boolean last) {
        terms = new TermEvaluator(test, cursor);
        this.cursor = cursor;
        this.last = last;
    }

    List<String> sentences() {
        return List.copyOf(sentences);
    }

    List<ElementRead> reads() {
        return List.copyOf(reads);
    }

    void describe(ConditionOperand operand, boolean outcome) {
        code = String.join(" ", operand.sideTexts());
        boolean truth = outcome != operand.negated();
        OperandTerm left = operand.sides().getFirst();
        OperandTerm right = operand.sides().getLast();
        if (contradicts(operand.comparison(), terms.valueOf(left), terms.valueOf(right), truth)) {
            return;
        }
        if (!operand.comparison().isEmpty()) {
            side(left, operand.sideTexts().getFirst(), right);
            side(right, operand.sideTexts().getLast(), left);
            return;
        }
        int value = truth ? PackedValue.TRUE : PackedValue.FALSE;
        if (left.kind().isRead()) {
            read(left, value);
        } else {
            if (left.kind() == Kind.FIELD && !nameOf(left).equals(operand.sideTexts().getFirst())) {
                say(nameOf(left), value, false);
            } else if (left.kind() == Kind.OTHER || left.kind() == Kind.ACCESSOR) {
                left.parts().forEach(it -> say(nameOf(it), terms.valueOf(it), false));
            }
            readsIn(left, false);
        }
    }

    /** The outcome is recorded for certain, so values that would give the other one are stale. */
    private static boolean contradicts(String comparison, int left, int right, boolean truth) {
        if (comparison.isEmpty()) {
            return left == (truth ? PackedValue.FALSE : PackedValue.TRUE);
        } else if (!TermEvaluator.isNumber(left) || !TermEvaluator.isNumber(right)) {
            return false;
        }
        int order = Integer.compare(PackedValue.content(left), PackedValue.content(right));
        boolean holds =
                comparison.equals("!=")
                        ? order != 0
                        : comparison.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
        return holds != truth;
    }

    private void side(OperandTerm term, String text, OperandTerm other) {
        int value = terms.valueOf(term);
        if (term.kind() == Kind.CONSTANT) {
            // The bytecode has only a number for a named character or boolean.
            if (!LITERAL.matcher(text).matches()
                    && PackedValue.isInteger(value)
                    && PackedValue.isInteger(terms.valueOf(other))) {
                say(text, value, false);
            }
        } else if (term.kind() == Kind.CONTAINS) {
            read(term, value);
        } else {
            boolean named = hasRead(term) && !nameOf(term).isEmpty();
            say(named ? nameOf(term) : Decision.oneLine(text), value, last);
            if (term.kind().isRead()) {
                note(term, value);
            }
            readsIn(term, named);
        }
    }

    private static boolean hasRead(OperandTerm term) {
        return term.kind().isRead() || term.parts().stream().anyMatch(OperandValues::hasRead);
    }

    /**
     * The reads among a term's parts. A grid's row is only the way to its cell.
     *
     * @param named whether the term's name is said, which has their values in it
     */
    private void readsIn(OperandTerm term, boolean named) {
        for (int at = 0; at < term.parts().size(); at++) {
            OperandTerm part = term.parts().get(at);
            boolean row = at == 0 && (term.kind().isRead() || term.kind() == Kind.LENGTH);
            if (!part.kind().isRead() || row) {
                readsIn(part, named);
            } else if (named) {
                note(part, terms.valueOf(part));
                readsIn(part, true);
            } else {
                read(part, terms.valueOf(part));
            }
        }
    }

    private void read(OperandTerm term, int value) {
        String holder = nameOf(term.parts().getFirst());
        String key = keyOf(term);
        if (term.kind() != Kind.CONTAINS) {
            say(nameOf(term), value, false);
        } else if (!holder.isEmpty() && !key.isEmpty() && value != PackedValue.NONE) {
            boolean found = value == PackedValue.TRUE;
            sentences.add(
                    term.name().equals("containsKey")
                            ? holder + (found ? " has the key " : " has no key ") + key
                            : holder + (found ? " contains " : " does not contain ") + key);
        }
        note(term, value);
        readsIn(term, true);
    }

    private void note(OperandTerm term, int value) {
        RecordedObject holder = cursor.thing(terms.valueOf(term.parts().getFirst()));
        int key = terms.valueOf(term.parts().get(1));
        if (holder == null || key == PackedValue.NONE) {
            return;
        }
        boolean byIndex = term.kind() != Kind.CONTAINS && holder.kind() != RecordedObject.Kind.MAP;
        boolean found =
                term.kind() == Kind.CONTAINS
                        ? value == PackedValue.TRUE
                        : value != PackedValue.NULL;
        if (byIndex ? TermEvaluator.isNumber(key) : found) {
            String text =
                    PackedValue.isThing(key) && isSteady(key)
                            ? RecordedValueText.of(key, cursor, ElementRead.ROOM)
                            : "";
            reads.add(
                    new ElementRead(
                            holder.id(),
                            key,
                            text.contains("…") ? "" : text,
                            byIndex,
                            nameOf(term)));
        }
    }

    /** An object's contents are said only if they are what they were when it was compared. */
    private void say(String name, int value, boolean fresh) {
        if (!name.isEmpty() && value != PackedValue.NONE && (fresh || isSteady(value))) {
            String text = textOf(value);
            if (!name.equals(text)) {
                sentences.add(name + " is " + text);
            }
        }
    }

    /** An object is told by its own fields, and not by the whole list or tree that it leads to. */
    private String textOf(int value) {
        RecordedObject thing = cursor.thing(value);
        if (thing == null || thing.kind() != RecordedObject.Kind.OBJECT) {
            return RecordedValueText.of(value, cursor, ROOM);
        }
        StringJoiner text = new StringJoiner(", ", thing.type().name() + "(", ")");
        for (int at = 0; at < thing.count(); at++) {
            if (!isSteady(thing.item(at)) || text.length() > ROOM) {
                return text.add("…").toString();
            }
            text.add(RecordedValueText.of(thing.item(at), cursor, ROOM));
        }
        return text.toString();
    }

    private boolean isSteady(int value) {
        return isSteady(value, 0);
    }

    private boolean isSteady(int value, int depth) {
        RecordedObject thing = cursor.thing(value);
        if (thing == null) {
            return value != PackedValue.NONE && value != PackedValue.ELIDED;
        }
        return switch (thing.kind()) {
            case STRING -> true;
            case TEXT -> !CHANGING_TEXT.matcher(thing.type().name()).matches();
            case RECORD ->
                    depth < 2
                            && !thing.type().name().equals("Entry")
                            && IntStream.range(0, thing.count())
                                    .allMatch(at -> isSteady(thing.item(at), depth + 1));
            default -> false;
        };
    }

    private String keyOf(OperandTerm read) {
        int key = terms.valueOf(read.parts().get(1));
        if (read.kind() == Kind.ELEMENT && TermEvaluator.isNumber(key)) {
            return Integer.toString(PackedValue.content(key));
        }
        return isSteady(key) ? RecordedValueText.of(key, cursor, ROOM) : "";
    }

    /** The way to a value, with its indexes worked out, or "" if it has no name. */
    private String nameOf(OperandTerm term) {
        String name = term.name();
        if (term.kind() == Kind.LOCAL || term.kind() == Kind.GLOBAL) {
            return code.contains(name) ? name : name.substring(name.lastIndexOf('.') + 1);
        }
        String holder = term.parts().isEmpty() ? "" : nameOf(term.parts().getFirst());
        if (holder.isEmpty() || (term.kind().isRead() && keyOf(term).isEmpty())) {
            return "";
        }
        String member =
                holder.equals("this") && !code.contains("this." + name)
                        ? name
                        : holder + "." + name;
        return switch (term.kind()) {
            // The compiler's own fields hold the outer object and the captured variables.
            case FIELD -> name.startsWith("this$") ? "this" : member.replace("val$", "");
            case LENGTH -> member;
            case ACCESSOR -> member + "()";
            case ELEMENT -> holder + "[" + keyOf(term) + "]";
            case GET, CONTAINS ->
                    member + "(" + keyOf(term) + (term.parts().size() > 2 ? ", …)" : ")");
            case CONSTANT, LOCAL, GLOBAL, ARITHMETIC, OTHER -> "";
        };
    }
}
