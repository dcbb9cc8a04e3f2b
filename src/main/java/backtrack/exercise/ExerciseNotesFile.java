package backtrack.exercise;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text file beside an exercise's tests: its place, its hints and its other answers.
 *
 * @param order its place among its lesson's exercises
 * @param review whether it is part of the mixed review that follows its lesson
 * @param weight how much it counts in a learner's total
 * @param hidden whether this is a learner's copy of an exercise with hidden tests
 * @param starter what the starter must get, as for a wrong answer, or "" for any failure
 */
public record ExerciseNotesFile(
        Path file,
        int order,
        String kind,
        boolean review,
        BigDecimal weight,
        boolean hidden,
        String nudge,
        String idea,
        String starter,
        List<AlternativeAnswer> recordedAnswers) {
    private static final List<String> KINDS =
            List.of("fill in", "fix the bug", "write from nothing", "make it faster");
    private static final List<String> REQUIRED = List.of("order", "kind", "nudge", "idea");
    private static final Pattern FIELD =
            Pattern.compile(
                    "(order|kind|review|weight|hidden|nudge|idea|starter|wrong|right)\\s*:(.*)");

    /** A field, with the lines below it. */
    private record Field(String name, String value, int line, List<String> below) {
        String text() {
            return (value + " " + String.join(" ", below)).strip().replaceAll("\\s+", " ");
        }
    }

    static ExerciseNotesFile read(Path file) {
        Map<String, Field> fields = new HashMap<>();
        List<AlternativeAnswer> recordedAnswers = new ArrayList<>();
        for (Field field : fields(file)) {
            if (field.name().equals("wrong") || field.name().equals("right")) {
                recordedAnswers.add(recordedAnswer(file, field));
            } else if (fields.put(field.name(), field) != null) {
                throw fault(file, field.line(), "`" + field.name() + ":` is given twice.");
            }
        }
        Map<String, String> texts = new HashMap<>();
        fields.forEach((name, field) -> texts.put(name, field.text()));
        for (String name : REQUIRED) {
            Field field = fields.get(name);
            if (field == null || field.text().isEmpty()) {
                throw new ExerciseException(file + ": it needs a line `" + name + ": ...`.");
            } else if (name.equals("order") && !field.text().matches("\\d{1,9}")) {
                throw fault(file, field.line(), "`order:` needs a whole number, such as 1.");
            } else if (name.equals("kind") && !KINDS.contains(field.text())) {
                throw fault(file, field.line(), "the kinds are: " + String.join(", ", KINDS) + ".");
            }
        }
        for (String name : List.of("review", "hidden")) {
            Field field = fields.get(name);
            if (field != null && !field.text().matches("yes|no")) {
                throw fault(file, field.line(), "`" + name + ":` needs yes or no.");
            }
        }
        Field weight = fields.get("weight");
        if (weight != null && !weight.text().matches("\\d{1,4}([.,]\\d{1,2})?")) {
            throw fault(
                    file,
                    weight.line(),
                    "`weight:` needs a number from 0 to 9999, such as 2 or 0.5.");
        }
        return new ExerciseNotesFile(
                file,
                Integer.parseInt(texts.getOrDefault("order", "")),
                texts.getOrDefault("kind", ""),
                texts.getOrDefault("review", "").equals("yes"),
                new BigDecimal(texts.getOrDefault("weight", "1").replace(',', '.')),
                texts.getOrDefault("hidden", "").equals("yes"),
                texts.getOrDefault("nudge", ""),
                texts.getOrDefault("idea", ""),
                texts.getOrDefault("starter", ""),
                List.copyOf(recordedAnswers));
    }

    private static List<Field> fields(Path file) {
        List<Field> fields = new ArrayList<>();
        List<String> lines = Exercise.read(file).replace('\u00a0', ' ').lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).stripTrailing();
            Matcher field = FIELD.matcher(line);
            if (field.matches()) {
                fields.add(
                        new Field(
                                field.group(1), field.group(2).strip(), number, new ArrayList<>()));
            } else if (line.matches("[-+\\s].*") && !fields.isEmpty()) {
                fields.getLast().below().add(line.strip());
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                throw fault(
                        file,
                        number,
                        "a line starts with order:, kind:, review:, weight:, nudge:, idea:,"
                                + " starter:, wrong:, right: or #. Indent one that goes on from the"
                                + " line above.");
            }
        }
        return fields;
    }

    private static AlternativeAnswer recordedAnswer(Path file, Field field) {
        boolean right = field.name().equals("right");
        if (!right && !field.value().matches("[\\w-]+")) {
            throw fault(file, field.line(), "`wrong:` needs the name of a mistake or of a test.");
        }
        List<AlternativeAnswer.Edit> edits = new ArrayList<>();
        char previous = '+';
        for (String line : field.below()) {
            char sign = line.charAt(0);
            if (sign == '-' && previous == '+') {
                edits.add(new AlternativeAnswer.Edit("", ""));
            }
            if (edits.isEmpty() || (sign != '-' && sign != '+')) {
                edits.clear();
                break;
            }
            edits.add(edits.removeLast().with(sign, line.substring(1).strip()));
            previous = sign;
        }
        if (edits.isEmpty()) {
            throw fault(
                    file,
                    field.line(),
                    "below this come lines with `-` for what to take out of the model answer, and"
                            + " then lines with `+` for what to put in.");
        }
        return new AlternativeAnswer(right, field.value(), field.line(), List.copyOf(edits));
    }

    static ExerciseException fault(Path file, int line, String cause) {
        return new ExerciseException(file + ", line " + line + ": " + cause);
    }
}
