package backtrack.classroom.coursework;

import static backtrack.classroom.coursework.RosterColumnKind.FAMILY_NAME;
import static backtrack.classroom.coursework.RosterColumnKind.GITHUB_NAME;
import static backtrack.classroom.coursework.RosterColumnKind.GIVEN_NAME;
import static backtrack.classroom.coursework.RosterColumnKind.NAME;
import static backtrack.classroom.coursework.RosterColumnKind.PARTICLE;
import static backtrack.classroom.coursework.RosterColumnKind.ROLE;
import static backtrack.classroom.coursework.RosterColumnKind.SECOND_FAMILY_NAME;
import static backtrack.classroom.coursework.RosterColumnKind.UNKNOWN;
import static backtrack.classroom.coursework.RosterColumnKind.plain;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One row of a roster, taken as the headings of the rows below it. */
final class RosterColumns {
    private static final Pattern STAFF =
            Pattern.compile(
                    "(nonediting)?teacher|instructor|ta|teachingassistant|observer|designer|manager");
    private static final Pattern ADDED_ROW =
            Pattern.compile(
                    "pointspossible|studenttest|teststudent|(grand)?total\\d*|(class|overall)?average");
    private static final Pattern SUBHEADING =
            Pattern.compile("(?i)(group|class|section|team|period|year|set) \\w{1,3}");
    private static final Pattern NAME_LIKE = Pattern.compile("\\p{L}[^\\d:;|@]*");

    /** What Moodle's worksheet puts before a number, in the commonest of its languages. */
    private static final String PARTICIPANT =
            "(?:Participante?|Partecipante|Teilnehmer(?:[/:*_]?in)?|Deelnemer|Deltagare|Uczestnik)"
                    + " ?(?=\\d+$)";

    /** Brightspace's "#", Moodle's "Participant ", and a spreadsheet's ="007". */
    private static final Pattern AROUND_ID = Pattern.compile("^(#|" + PARTICIPANT + "|=\")|\"$");

    /** Enough rows to tell what a column holds. */
    private static final int SAMPLE = 50;

    private final List<String> headings;
    private final List<RosterColumnKind> kinds;
    private final List<List<String>> sample;
    private final List<Integer> names;
    private final List<Integer> ids;

    private RosterColumns(List<String> headings, List<List<String>> below, List<String> chosen) {
        this.headings = headings;
        kinds = headings.stream().map(RosterColumnKind::of).toList();
        sample = below.subList(0, Math.min(SAMPLE, below.size()));
        names = chosen.isEmpty() ? nameColumns() : chosen.stream().map(this::headed).toList();
        Stream<Integer> addresses =
                all(UNKNOWN).filter(at -> share(at, it -> it.matches("\\S+@\\S+")) == 1);
        ids = Stream.concat(RosterColumnKind.IDS.stream().flatMap(this::all), addresses).toList();
    }

    /**
     * Empty if the row has no heading for names.
     *
     * @param chosen the headings of the columns that make a name, or none to look for them
     */
    static Optional<RosterColumns> in(
            List<String> row, List<List<String>> below, List<String> chosen) {
        RosterColumns columns = new RosterColumns(row, below, chosen);
        return columns.names.isEmpty() || columns.names.contains(-1) || columns.isLabelAndValue()
                ? Optional.empty()
                : Optional.of(columns);
    }

    /** As in a title's "Students:,24". */
    private boolean isLabelAndValue() {
        String next = cell(headings, names.getFirst() + 1);
        return cell(headings, names.getFirst()).endsWith(":")
                && !next.isEmpty()
                && !next.endsWith(":")
                && RosterColumnKind.of(next) == UNKNOWN;
    }

    /** In the order that a name is said. */
    private List<Integer> nameColumns() {
        // GitHub Classroom's `identifier` is the teacher's name for a learner. `name` is their own.
        if (first(GITHUB_NAME) >= 0 && headed("identifier") >= 0) {
            return List.of(headed("identifier"));
        }
        if (isAnonymous()) {
            return List.of(0);
        }
        int given = first(GIVEN_NAME);
        int family = first(FAMILY_NAME);
        int name =
                all(NAME)
                        .max(Comparator.comparingDouble(at -> share(at, RosterColumns::isName)))
                        .orElse(-1);
        if (name >= 0 && (given < 0 || family < 0)) {
            int half = Math.max(given, family);
            if (half < 0 || includes(name, half)) {
                return List.of(name);
            }
            given = given < 0 ? name : given;
            family = family < 0 ? name : family;
        }
        boolean familyFirst = cell(headings, family).matches("[\\p{IsHan}\\p{IsHangul}]+|(?iu)họ");
        return (familyFirst
                        ? Stream.of(family, given)
                        : Stream.of(given, first(PARTICLE), family, first(SECOND_FAMILY_NAME)))
                .filter(at -> at >= 0 && (first(GIVEN_NAME) >= 0 || first(FAMILY_NAME) >= 0))
                .toList();
    }

    /** With anonymous marking, Moodle's worksheet has only a number for each participant. */
    private boolean isAnonymous() {
        return Stream.of(NAME, GIVEN_NAME, FAMILY_NAME).noneMatch(kinds::contains)
                && RosterColumnKind.IDS.contains(RosterColumnKind.of(cell(headings, 0)))
                && share(0, it -> participant(it).isPresent()) == 1;
    }

    /** Whether one column's names mostly have another's in them, with more besides. */
    private boolean includes(int whole, int half) {
        long rows =
                sample.stream()
                        .filter(row -> !cell(row, whole).equals(cell(row, half)))
                        .filter(
                                row ->
                                        LearnerNames.key(cell(row, whole))
                                                .contains(LearnerNames.key(cell(row, half))))
                        .count();
        return 2 * rows > sample.size();
    }

    private int headed(String heading) {
        return IntStream.range(0, width())
                .filter(at -> plain(headings.get(at)).equals(plain(heading)))
                .findFirst()
                .orElse(-1);
    }

    private Stream<Integer> all(RosterColumnKind kind) {
        return IntStream.range(0, width()).filter(at -> kinds.get(at) == kind).boxed();
    }

    private int first(RosterColumnKind kind) {
        return kinds.indexOf(kind);
    }

    private List<String> values(int column) {
        return sample.stream().map(row -> cell(row, column)).filter(it -> !it.isEmpty()).toList();
    }

    /** Of a column's cells that are not empty. */
    private double share(int column, Predicate<String> test) {
        List<String> values = values(column);
        return values.stream().filter(test).count() / (double) Math.max(1, values.size());
    }

    /** Whether a text could be someone's name, and is not a heading, a role or a figure. */
    static boolean isName(String text) {
        return NAME_LIKE.matcher(text).matches()
                && RosterColumnKind.of(text) == UNKNOWN
                && !STAFF.matcher(plain(text)).matches();
    }

    /** How many of the headings are for a name or an ID. A title seldom has two. */
    int known() {
        return names.size() + (int) ids.stream().filter(at -> kinds.get(at) != UNKNOWN).count();
    }

    /** The share of the cells under the heading for names that look like names. */
    double fit() {
        return share(names.getFirst(), RosterColumns::isName);
    }

    /**
     * The heading of a column that may hold the rest of each name, if the names look like halves.
     */
    Optional<String> possibleOtherHalf() {
        int column = names.getFirst();
        boolean halves =
                names.size() == 1
                        && (kinds.get(column) != NAME
                                || share(column, it -> it.contains(" ")) <= 0.5)
                        && first(GITHUB_NAME) < 0
                        && !isAnonymous();
        return all(UNKNOWN)
                .filter(at -> halves && 3 * values(at).stream().distinct().count() > sample.size())
                .filter(at -> share(at, it -> isName(it) && it.matches("\\P{Ll}.+|\\p{Lo}")) > 0.5)
                .findFirst()
                .map(headings::get);
    }

    int width() {
        return headings.size();
    }

    boolean isSameRow(List<String> cells) {
        return plainCells(cells).equals(plainCells(headings));
    }

    private static List<String> plainCells(List<String> cells) {
        return cells.stream().map(RosterColumnKind::plain).filter(it -> !it.isEmpty()).toList();
    }

    List<String> nameHeadings() {
        return names.stream().map(headings::get).toList();
    }

    List<String> idHeadings() {
        return ids.stream().map(headings::get).toList();
    }

    /**
     * Whether a row with more cells than there are headings is still in its columns. A comma in a
     * name would have pushed the ID along. In a list of names alone, "Lovelace, Ada" is one name.
     */
    boolean canRead(List<String> cells) {
        if (cells.size() <= width()) {
            return true;
        } else if (width() == 1) {
            return cells.size() <= 3
                    && !String.join("", cells).matches(".*[\\d@].*")
                    && !(cells.getFirst().matches("\\p{Lu}.*")
                            && cells.getLast().matches("\\P{Lu}*\\p{Ll}\\P{Lu}*"));
        }
        return ids.stream()
                .anyMatch(
                        at ->
                                names.stream().allMatch(name -> name < at)
                                        && cell(cells, at).matches(".*[\\d@].*"));
    }

    String name(List<String> cells) {
        return width() == 1
                ? String.join(", ", cells)
                : names.stream()
                        .map(at -> cell(cells, at))
                        .filter(it -> !it.isEmpty())
                        .collect(Collectors.joining(" "));
    }

    /** The best of the IDs, as it is written. */
    String id(List<String> cells) {
        return ids.stream()
                .map(at -> cell(cells, at))
                .filter(it -> !bare(it).isEmpty())
                .findFirst()
                .orElse("");
    }

    List<String> ids(List<String> cells) {
        return ids.stream()
                .map(at -> bare(cell(cells, at)))
                .filter(it -> !it.isEmpty())
                .distinct()
                .toList();
    }

    /** The number, if the cell is Moodle's for a participant. */
    static Optional<String> participant(String cell) {
        return Optional.of(cell)
                .filter(it -> it.matches(PARTICIPANT + "\\d+"))
                .map(RosterColumns::bare);
    }

    List<Integer> nameAndIdColumns() {
        return Stream.concat(names.stream(), ids.stream()).toList();
    }

    private static String bare(String id) {
        return AROUND_ID.matcher(id).replaceAll("");
    }

    /** Staff, the headings again, a note, or a row that a platform or a spreadsheet adds. */
    boolean isNoLearner(List<String> cells) {
        String name = name(cells);
        boolean figures = name.matches(ids.isEmpty() ? ".*\\d\\d.*" : ".*\\d.*") && fit() > 0.5;
        boolean note =
                id(cells).isEmpty()
                        && (figures
                                || name.contains(":")
                                || (SUBHEADING.matcher(name).matches() && fit() > 0.5));
        return note
                || isSameRow(cells)
                || ADDED_ROW.matcher(plain(name)).matches()
                || STAFF.matcher(plain(cell(cells, first(ROLE)))).matches();
    }

    private static String cell(List<String> cells, int at) {
        return at >= 0 && at < cells.size() ? cells.get(at) : "";
    }
}
