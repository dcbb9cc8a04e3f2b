package backtrack.classroom.coursework;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The column of a gradebook that takes the marks, and what they are out of. The rules are those of
 * Canvas's {@code lib/gradebook_importer.rb} and Moodle's {@code mod/assign/feedback/offline}.
 */
final class MarkColumn {
    private static final String GRADE =
            "grade|bewertung|note|calificacion|nota|avaliacao|valutazione|voto|cijfer|beoordeling|betyg|karakter|ocena";

    /** Canvas's "Week 8 (9911)", Brightspace's "MaxPoints:30" and Blackboard's "Total Pts: 30". */
    private static final Pattern ASSIGNMENT = Pattern.compile("\\(\\d+\\)$|MaxPoints:|Total Pts:");

    private static final Pattern POINTS_IN_HEADING =
            Pattern.compile("(?:MaxPoints:|Total Pts:)\\D{0,8}(\\d+(?:[.,]\\d+)?)");

    /** Canvas works these out, and passes over whatever a file has in them. */
    private static final Predicate<String> WORKED_OUT =
            Pattern.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
                    .asPredicate();

    private final Roster.Table roster;
    private final List<String> headings;
    private final CsvSheet.Row first;
    private final Optional<CsvSheet.Row> possible;
    private final boolean moodle;
    private final int index;
    private final String heading;
    private final BigDecimal points;
    private final boolean decimalComma;

    /** Adds the column to the sheet, if it has no such heading. */
    MarkColumn(
            CsvSheet sheet,
            Roster.Table roster,
            Optional<String> wanted,
            Optional<BigDecimal> outOf) {
        this.roster = roster;
        headings = sheet.at(roster.headingLine()).cells();
        first = sheet.at(roster.lines().getFirst());
        possible =
                sheet.rows().stream()
                        .filter(
                                row ->
                                        row.cells().stream()
                                                .anyMatch(it -> it.equals("Points Possible")))
                        .findFirst();
        moodle = first.cells().stream().anyMatch(it -> RosterColumns.participant(it).isPresent());
        int found = wanted.map(this::named).orElseGet(this::usual);
        int widest = sheet.rows().stream().mapToInt(it -> it.cells().size()).max().orElse(0);
        index = found < 0 ? widest : found;
        heading = found < 0 ? LearnerNames.tidy(wanted.orElse("Mark")) : headings.get(found);
        refuseIfNotForMarks(found < 0);
        // Both platforms write two decimals, so any earlier point or comma groups thousands.
        String stated = statedPoints().replaceAll("[.,\\h](?=\\d{3}.*[.,])", "");
        Optional<BigDecimal> most = CsvSheet.number(stated).filter(it -> it.signum() > 0);
        if (outOf.isEmpty() && most.isEmpty() && (moodle || possible.isPresent())) {
            throw fault("it does not say what '" + heading + "' is out of. Add --points N.");
        }
        points = outOf.or(() -> most).orElse(BigDecimal.valueOf(100)).stripTrailingZeros();
        if (moodle && most.filter(it -> points.compareTo(it) > 0).isPresent()) {
            throw fault("Moodle passes over any mark above " + stated + ". Give fewer --points.");
        }
        decimalComma =
                stated.matches("\\d*[.,]\\d*") ? stated.contains(",") : roster.separator() == ';';
        if (found < 0) {
            sheet.rows().stream()
                    .filter(row -> row.cells().size() > 1 || roster.lines().contains(row.line()))
                    .forEach(row -> row.set(index, ""));
            sheet.at(roster.headingLine()).set(index, heading);
            possible.ifPresent(row -> row.set(index, format(points)));
        }
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, headings.size()).filter(test).boxed().toList();
    }

    private List<Integer> headed(String plain) {
        return where(at -> RosterColumnKind.plain(headings.get(at)).matches(plain));
    }

    /** By its whole heading, or else without the number that a platform adds. -1 for none. */
    private int named(String wanted) {
        String name = LearnerNames.tidy(wanted);
        String start = "(?isu)" + Pattern.quote(name);
        List<Integer> whole = where(at -> LearnerNames.tidy(headings.get(at)).matches(start));
        List<Integer> found =
                whole.isEmpty()
                        ? where(
                                at ->
                                        LearnerNames.tidy(headings.get(at))
                                                .matches(
                                                        start
                                                                + " (\\(\\d+\\)|\\[Total"
                                                                + " Pts.*|Points Grade.*)"))
                        : whole;
        if (found.size() > 1) {
            throw askWhich(found);
        }
        return found.isEmpty() ? -1 : found.getFirst();
    }

    private int usual() {
        List<Integer> found =
                moodle ? headed(GRADE) : where(at -> ASSIGNMENT.matcher(headings.get(at)).find());
        if (found.isEmpty() && !moodle && possible.isEmpty()) {
            // In a school's own list, "Grade" may be the learner's year.
            boolean yearless = headed(GRADE).stream().allMatch(at -> first.get(at).isEmpty());
            found = headed("marks?|score|points" + (yearless ? "|" + GRADE : ""));
            if (found.isEmpty()) {
                return -1;
            }
        }
        if (found.size() != 1) {
            throw askWhich(found);
        }
        return found.getFirst();
    }

    private CourseworkException askWhich(List<Integer> columns) {
        List<String> names = columns.stream().map(at -> "'" + headings.get(at) + "'").toList();
        return fault(
                "which column takes the marks? Name it with --column HEADING."
                        + (names.isEmpty() ? "" : " It has " + LearnerNames.some(names) + "."));
    }

    private void refuseIfNotForMarks(boolean isNew) {
        if (roster.nameAndIdColumns().contains(index) || heading.equals("Section")) {
            throw fault("'" + heading + "' says who each learner is. Name another --column.");
        } else if (moodle && isNew) {
            throw fault("it has no column '" + heading + "', and Moodle reads no new one.");
        } else if (moodle && !headed("scale").isEmpty()) {
            throw fault(
                    "this assignment is marked on a scale of words. In Moodle, set its grade's type"
                            + " to Point, and download the worksheet again.");
        } else if (possible.isPresent()
                && (WORKED_OUT.test(heading) || statedPoints().contains("read only"))) {
            throw fault("Canvas works out '" + heading + "' itself. Name another --column.");
        }
    }

    /**
     * In a language whose heading is not known, Moodle's maximum comes straight after its grade.
     */
    private String statedPoints() {
        return moodle
                ? first.get(headed("maximumgrade").stream().findFirst().orElse(index + 1))
                : possible.map(it -> it.get(index))
                        .or(
                                () ->
                                        POINTS_IN_HEADING
                                                .matcher(heading)
                                                .results()
                                                .map(it -> it.group(1))
                                                .findFirst())
                        .orElse("");
    }

    private CourseworkException fault(String why) {
        return new CourseworkException(roster.file() + ": " + why);
    }

    int index() {
        return index;
    }

    String heading() {
        return heading;
    }

    /** Where Moodle takes a comment, or -1. */
    int comments() {
        List<Integer> found =
                headed(
                        "feedbackcomments|feedbackalskommentar|feedbackparcommentaires|comentariosderetroalimentacion");
        return moodle && !found.isEmpty() ? found.getFirst() : -1;
    }

    /** Whether Moodle says that it will take no mark for this row. */
    boolean isLocked(CsvSheet.Row row) {
        return headed("gradecanbechanged").stream().anyMatch(at -> row.get(at).equals("No"));
    }

    /** For a total from 0 to 1. Both platforms keep two decimals. */
    String mark(BigDecimal total) {
        return format(total.multiply(points).setScale(2, RoundingMode.HALF_UP).min(points));
    }

    private String format(BigDecimal number) {
        String text = number.stripTrailingZeros().toPlainString();
        return decimalComma ? text.replace('.', ',') : text;
    }

    /** For the teacher to check. */
    String describe() {
        return "the marks go in %s '%s', out of %s."
                .formatted(
                        index < headings.size() ? "the column" : "a new column,",
                        LearnerNames.tidy(heading),
                        points.toPlainString());
    }
}
