package backtrack.classroom.coursework;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a roster's heading row says of its columns.
 *
 * @param names the columns that make a name, in the order that it is said
 * @param ids the columns that tell namesakes apart, the best first
 * @param role the column that says who is staff, or -1
 */
record Columns(
        List<String> headings, char separator, List<Integer> names, List<Integer> ids, int role) {
    private static final String WHOSE = "(student|learner|pupil|participant)s?";
    private static final String FIRST =
            "("
                    + WHOSE
                    + "|legal)?(first(name)?|givennames?|forenames?|vorname|prenom|nombre|voornaam)";
    private static final String LAST =
            "("
                    + WHOSE
                    + "|legal)?(last(name)?|familyname|surname|nachname|nom(defamille)?|apellidos?|achternaam)";
    private static final String WHOLE =
            "(" + WHOSE + ")?(full|display)?names?|" + WHOSE + "|nom|nombre|naam|nome";
    private static final List<String> IDS =
            List.of(
                    "(" + WHOSE + "|sisuser|orgdefined)(id|number|no)|idnumber",
                    "(user)?id",
                    "username|(sis)?login(id)?|identifier",
                    "(" + WHOSE + ")?e?mail(address|adresse)?",
                    "githubusername",
                    "githubid");

    /** Empty if the row has no heading for names. */
    static Optional<Columns> in(List<String> row, List<String> chosen, char separator) {
        List<String> headings = row.stream().map(Columns::plain).toList();
        List<Integer> ids = IDS.stream().flatMap(it -> findAll(headings, it).boxed()).toList();
        List<Integer> names =
                chosen.isEmpty()
                        ? names(headings)
                        : chosen.stream().map(it -> headings.indexOf(plain(it))).toList();
        return names.contains(-1)
                ? Optional.empty()
                : Optional.of(
                        new Columns(headings, separator, names, ids, find(headings, "roles?")));
    }

    private static List<Integer> names(List<String> headings) {
        int first = find(headings, FIRST);
        int last = find(headings, LAST);
        int whole = find(headings, WHOLE);
        // Beside "Vorname", a German "Name" is the family name. Beside "Surname", it is the first.
        if (first >= 0 && last < 0 && headings.get(first).equals("vorname")) {
            last = whole;
        } else if (first < 0 && last >= 0 && last != whole) {
            first = headings.indexOf("name");
        }
        if (first >= 0 && last >= 0) {
            return List.of(first, last);
        }
        // GitHub Classroom's `identifier` is the teacher's name for a learner. Its `name` is
        // theirs.
        int github = headings.contains("githubusername") ? headings.indexOf("identifier") : -1;
        return List.of(
                Stream.of(github, whole, first, last).filter(at -> at >= 0).findFirst().orElse(-1));
    }

    private static int find(List<String> headings, String pattern) {
        return findAll(headings, pattern).findFirst().orElse(-1);
    }

    private static IntStream findAll(List<String> headings, String pattern) {
        return IntStream.range(0, headings.size()).filter(at -> headings.get(at).matches(pattern));
    }

    private static String plain(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFD)
                .replaceAll("\\(.*\\)|[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }

    int width() {
        return headings.size();
    }

    /** A title such as "Students" can look like a heading, but a real one says more. */
    boolean isLikelierThan(Columns other) {
        return known() > other.known()
                || (known() == other.known()
                        && other.width() == 1
                        && width() > 1
                        && separator != other.separator);
    }

    private int known() {
        return names.size() + ids.size();
    }

    /** In a list of names alone, "Lovelace, Ada" is one name, with or without quotes. */
    String name(List<String> cells) {
        return width() == 1
                ? String.join(", ", cells)
                : names.stream()
                        .map(at -> cell(cells, at))
                        .collect(Collectors.joining(" "))
                        .strip();
    }

    String id(List<String> cells) {
        return ids.stream()
                .map(at -> cell(cells, at))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse("");
    }

    List<String> ids(List<String> cells) {
        return ids.stream()
                .map(at -> cell(cells, at).replaceFirst("^(#|Participant (?=\\d+$))", ""))
                .filter(it -> !it.isEmpty())
                .distinct()
                .toList();
    }

    /** Staff, the heading again, or a row that a platform or a spreadsheet adds. */
    boolean isNoLearner(List<String> cells) {
        return cells.stream().map(Columns::plain).toList().equals(headings)
                || plain(name(cells))
                        .matches(
                                "pointspossible|studenttest|teststudent|(grand)?total\\d*|(class|overall)?average")
                || plain(cell(cells, role))
                        .matches(
                                "(nonediting)?teacher|instructor|ta|teachingassistant|observer|designer|manager");
    }

    private static String cell(List<String> cells, int at) {
        return at >= 0 && at < cells.size() ? cells.get(at) : "";
    }
}
