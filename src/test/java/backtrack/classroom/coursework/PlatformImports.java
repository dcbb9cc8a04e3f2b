package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What each platform would take from a file, by the rules in its importer's source. */
public final class PlatformImports {
    private PlatformImports() {}

    /** Bytes that are not UTF-8 fail here, as they do in both platforms. */
    private static List<List<String>> rows(String text, char separator) throws IOException {
        try (CSVParser parser =
                CSVParser.parse(text, CSVFormat.DEFAULT.builder().setDelimiter(separator).get())) {
            return parser.stream().map(CSVRecord::toList).toList();
        }
    }

    /**
     * The marks for one assignment by each student's ID, as {@code lib/gradebook_importer.rb} reads
     * them. It does not take off a byte-order mark.
     */
    public static Map<String, String> canvas(Path file, String assignment) throws IOException {
        String text = Files.readString(file, UTF_8);
        assertThat(text).as("a quote in the middle of a cell").doesNotStartWith("\uFEFF\"");
        char separator = text.lines().findFirst().orElseThrow().contains(";ID;") ? ';' : ',';
        List<List<String>> rows = rows(text, separator);
        List<String> headings = rows.getFirst();
        assertThat(rows.stream().limit(3))
                .as("the rows that tell the separator")
                .allMatch(it -> it.size() == headings.size());
        int id = headings.get(0).equals("LastName") && headings.get(1).equals("FirstName") ? 2 : 1;
        assertThat(id == 2 || headings.get(0).contains("Student")).isTrue();
        assertThat(headings.get(id)).contains("ID");
        int section = id + 1;
        while (headings.get(section).matches("(SIS (User|Login)|Integration) ID|Root Account")) {
            section++;
        }
        assertThat(headings.get(section)).contains("Section");
        int column = headings.indexOf(assignment);
        assertThat(column).isGreaterThan(section);
        assertThat(assignment)
                .doesNotContainPattern("(Current|Final|Override) (Score|Points|Grade)");
        Map<String, String> marks = new HashMap<>();
        for (List<String> row : rows.subList(1, rows.size())) {
            // The last point or comma is the decimal one.
            String mark =
                    row.get(column).strip().replaceAll("[.,](?=.*[.,])", "").replace(',', '.');
            if (row.getFirst().contains("Points Possible")) {
                assertThat(mark).matches("[\\d.]+");
                marks.put("out of", mark);
            } else if (!mark.isEmpty()
                    && !row.stream().allMatch(it -> it.matches("|Muted|Manual Posting"))) {
                marks.put(row.get(id), mark);
            }
        }
        return marks;
    }

    /**
     * One column by each participant's number, as {@code mod/assign/feedback/offline} reads an
     * English worksheet. It passes over a grade that is empty or out of range.
     */
    public static Map<String, String> moodle(Path file, String heading) throws IOException {
        List<List<String>> rows =
                rows(Files.readString(file, UTF_8).replaceFirst("^\uFEFF", ""), ',');
        List<String> headings = rows.getFirst();
        assertThat(headings).contains("Identifier", "Grade", "Last modified (grade)", heading);
        assertThat(rows).allMatch(it -> it.size() == headings.size());
        Map<String, String> cells = new HashMap<>();
        for (List<String> row : rows.subList(1, rows.size())) {
            String cell = row.get(headings.indexOf(heading));
            BigDecimal most = new BigDecimal(row.get(headings.indexOf("Maximum Grade")));
            if (!cell.isEmpty()
                    && (!heading.equals("Grade") || new BigDecimal(cell).compareTo(most) <= 0)) {
                cells.put(
                        row.get(headings.indexOf("Identifier")).substring("Participant ".length()),
                        cell);
            }
        }
        return cells;
    }

    /** The file that each participant gets, as {@code mod/assign/feedback/file} reads a zip. */
    public static Map<String, String> moodleFeedback(Path file) throws IOException {
        Map<String, String> pages = new HashMap<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String[] parts = entry.getName().split("_", 5);
                if (!entry.getName().matches("[.~].*")
                        && parts.length == 5
                        && parts[1].matches("\\d+")
                        && (parts[2] + "_" + parts[3]).equals("assignsubmission_file")) {
                    assertThat(
                                    pages.put(
                                            parts[1],
                                            new String(
                                                    zip.getInputStream(entry).readAllBytes(),
                                                    UTF_8)))
                            .isNull();
                }
            }
        }
        return pages;
    }
}
