package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseNotesFile;
import backtrack.platform.OverwriteGuard;
import backtrack.platform.TextEncoding;
import backtrack.search.findings.Finding;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The files that hold marks, from marks that are made up, so that nothing has to be run. */
class MarksGoBackTest {
    private static final String CANVAS =
            """
            Student,ID,SIS User ID,SIS Login ID,Section,Essay (41),Loops (42),Current Score\r
            ,,,,,,Manual Posting,\r
                Points Possible,,,,,10.00,30.00,(read only)\r
            "Núñez, Inés",11,007,in,A,"9.00",,90.00\r
            "Park, Jo",12,008,jp,A,EX,,\r
            "Park, Jo",13,009,jp2,A,,,\r
            "Student, Test",99,,x1,A,,,\r
            """;
    private static final String MOODLE =
            """
            \uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Online text","Last modified (grade)","Feedback comments"
            "Participant 31","Inés de_Núñez",Submitted,,20.00,Yes,"two
            ""lines"", here",-,
            "Participant 32","Jo Park",Submitted,,20.00,Yes,,-,
            "Participant 33","Jo Park",Submitted,,20.00,Yes,,-,
            """;

    @TempDir Path folder;
    private final List<String> told = new ArrayList<>();
    private List<Exercise> exercises = List.of(exercise("Half", 1), exercise("Total", 2));
    private Optional<String> column = Optional.empty();
    private Optional<BigDecimal> points = Optional.empty();
    private boolean replace;
    private Step meanwhile = () -> {};

    private interface Step {
        void run() throws IOException;
    }

    private static Exercise exercise(String name, int weight) {
        Path root = Path.of("course");
        return new Exercise(
                root,
                "one",
                name,
                new ExerciseNotesFile(
                        root,
                        1,
                        "",
                        false,
                        BigDecimal.valueOf(weight),
                        false,
                        "",
                        "",
                        "",
                        List.of()));
    }

    private Path file(String name) {
        return folder.resolve(name);
    }

    private void edit(String name, String from, String to) throws IOException {
        assertThat(file(name)).content(UTF_8).contains(from);
        Files.writeString(file(name), Files.readString(file(name)).replace(from, to));
    }

    private Path grade(String roster, String... scores) throws Exception {
        return grade(roster.getBytes(UTF_8), scores);
    }

    /** Each learner has a score for each exercise, with spaces between them and "?" for none. */
    private Path grade(byte[] roster, String... scores) throws Exception {
        told.clear();
        Roster.Table table =
                Roster.table(
                        Files.write(file("class.csv"), roster),
                        TextEncoding.DETECTED,
                        List.of(),
                        _ -> {});
        List<Gradebook.Row> rows = new ArrayList<>();
        LearnerNames handles = new LearnerNames();
        for (int at = 0; at < scores.length; at++) {
            Roster.Learner learner = table.learners().get(at);
            List<ExerciseMark> marks = new ArrayList<>();
            for (String score : scores[at].split(" ", -1)) {
                marks.add(
                        new ExerciseMark(
                                exercises.get(marks.size()),
                                CsvSheet.number(score),
                                Optional.empty(),
                                "",
                                Optional.empty(),
                                Optional.empty(),
                                false));
            }
            var owner =
                    new Submission.Owner(
                            learner.label(), learner.id(), handles.file(learner.label()));
            rows.add(
                    new Gradebook.Row(
                            new Submission(owner, List.of(), false, List.of(), Optional.empty()),
                            marks,
                            List.of(),
                            Optional.empty(),
                            ""));
        }
        OverwriteGuard claims = new OverwriteGuard(told::add);
        var csv = new ScoresFile(file("grades.csv"), exercises, exercises, claims, told::add);
        var copy =
                new FilledGradebook(
                        new FilledGradebook.Request(file("marks.csv"), column, points, replace),
                        table,
                        exercises,
                        claims,
                        told::add);
        var pages = new FeedbackPages(file("back.zip"), List.of(), claims);
        meanwhile.run();
        Gradebook book = csv.withChanges(new Gradebook(exercises, rows, List.of()));
        csv.write(book);
        Path filled = copy.write(book);
        pages.write(book, copy.overruled(), table.participants(), told::add);
        return filled;
    }

    @Test
    void canvasTakesWeightedMarksAndNoOtherCharacterChanges() throws Exception {
        column = Optional.of("loops");
        Path filled = grade(CANVAS, "1 0.5", "0 0", "1 ?");
        assertThat(PlatformImports.canvas(filled, "Loops (42)"))
                .isEqualTo(Map.of("out of", "30.00", "11", "20", "12", "0"));
        assertThat(Files.readString(filled))
                .isEqualTo(
                        "\uFEFF"
                                + CANVAS.replace("\"9.00\",,", "\"9.00\",20,")
                                        .replace("EX,,", "EX,0,"));
        assertThat(Files.readString(file("grades.csv")))
                .startsWith("\uFEFFlearner,half,total,id,total,comment\n")
                .contains("\"Núñez, Inés\",1,0.5,007,0.6667,\n");
    }

    @Test
    void canvasTakesItsOtherFormsAndANewAssignment() throws Exception {
        String split =
                """
                LastName;FirstName;ID;Section;Loops (42)
                    Points Possible;;;;10,00
                Núñez;Inés;11;A;
                """;
        Path filled = grade(split, "1 0.5");
        assertThat(PlatformImports.canvas(filled, "Loops (42)")).containsEntry("11", "6.67");
        assertThat(filled).content(UTF_8).endsWith(";A;6,67\n");

        column = Optional.of("Week 9");
        assertThatThrownBy(() -> grade(CANVAS, "1 1")).hasMessageContaining("--points");
        points = Optional.of(new BigDecimal("300"));
        assertThat(PlatformImports.canvas(grade(CANVAS, "1 0"), "Week 9"))
                .isEqualTo(Map.of("out of", "300", "11", "100"));
    }

    @Test
    void moodleTakesMarksCommentsAndPagesByParticipant() throws Exception {
        grade(MOODLE, "1 1", "0.5 0.5", "0 0");
        edit(
                "grades.csv",
                "Participant 32,0.5,",
                "Participant 32,0.5,\"- use <b>\n\"\"é\"\", here\"");
        Path filled = grade(MOODLE, "1 1", "0.5 0.5", "0 0");
        assertThat(PlatformImports.moodle(filled, "Grade"))
                .isEqualTo(Map.of("31", "20", "32", "10", "33", "0"));
        assertThat(PlatformImports.moodle(filled, "Feedback comments"))
                .isEqualTo(Map.of("32", "&#45; use &lt;b&gt;<br>&quot;é&quot;, here"));
        Map<String, String> pages = PlatformImports.moodleFeedback(file("back.zip"));
        assertThat(pages).containsOnlyKeys("31", "32", "33");
        assertThat(pages.get("32")).contains("50%", ">- use &lt;b&gt;");
        assertThat(pages.get("33")).contains("is 0%").doesNotContain("- use");
        assertThat(FeedbackPages.isZip(DiskOrArchiveEntry.at(file("back.zip")))).isTrue();
    }

    @Test
    void aWorksheetThatExcelSavedComesOutAsUtf8() throws Exception {
        assertThat(PlatformImports.moodle(grade(MOODLE.getBytes(UTF_16LE), "1 1"), "Full name"))
                .containsEntry("31", "Inés de_Núñez");
        String german =
                "ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in31,Jo Park,,\"10,00\"\n";
        assertThat(grade(german, "1 0.5")).content(UTF_8).endsWith("Jo Park,\"6,67\",\"10,00\"\n");
        assertThat(PlatformImports.moodleFeedback(file("back.zip"))).containsOnlyKeys("31");
    }

    @Test
    void anAnonymousWorksheetIsFilledByItsNumbers() throws Exception {
        String anonymous =
                """
                Identifier,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
                Participant 91,Submitted for grading,,"1,000.00",Yes,-
                Participant 92,No submission,,"1,000.00",No,-
                """;
        assertThat(grade(anonymous, "0.5 0.5", "1 1"))
                .hasContent(anonymous.replace("grading,,", "grading,500,"));
        assertThat(PlatformImports.moodleFeedback(file("back.zip"))).containsOnlyKeys("91", "92");
        assertThat(told).anyMatch(it -> it.contains("Participant 92's grade is locked"));
    }

    @Test
    void aSchoolsOwnListGetsANewColumnAndKeepsItsYears() throws Exception {
        assertThat(grade("Class 9b\n\nName,Grade\nJo Park,9\nAl Reed,9", "1 1", "0 0"))
                .hasContent("Class 9b\n\nName,Grade,Mark\nJo Park,9,100\nAl Reed,9,0");
    }

    @Test
    void whatAPlatformWouldNotTakeIsRefused() {
        assertThatThrownBy(() -> grade(CANVAS))
                .hasMessageContaining("--column")
                .hasMessageContaining("'Essay (41)', 'Loops (42)'");
        assertThatThrownBy(() -> grade(MOODLE.replace("Maximum Grade", "Scale")))
                .hasMessageContaining("scale");
        points = Optional.of(new BigDecimal("21"));
        assertThatThrownBy(() -> grade(MOODLE)).hasMessageContaining("above 20.00");
        column = Optional.of("Current Score");
        assertThatThrownBy(() -> grade(CANVAS)).hasMessageContaining("Canvas works out");
        assertThatThrownBy(() -> grade(MOODLE)).hasMessageContaining("no new one");
        column = Optional.of("ID");
        assertThatThrownBy(() -> grade(CANVAS)).hasMessageContaining("who each learner is");
        assertThat(file("marks.csv")).doesNotExist();
    }

    @Test
    void aChangedScoreSurvivesUntilItsCellIsCleared() throws Exception {
        grade(MOODLE, "0 0", "? 1", "0.5 0.5");
        edit("grades.csv", "Núñez,0,0,", "Núñez,0,\"0,75\",");
        edit("grades.csv", "Participant 32,,", "Participant 32,90%,");
        for (int again = 0; again < 2; again++) {
            Path filled = grade(MOODLE, "1 0.2", "? 1", "1 1");
            assertThat(PlatformImports.moodle(filled, "Grade"))
                    .isEqualTo(Map.of("31", "16.67", "32", "18", "33", "20"));
            assertThat(told)
                    .contains("Kept your mark: Inés de_Núñez, total, 0.75 in place of 0.2.");
        }
        edit("grades.csv", ",0.75,", ",,");
        assertThat(PlatformImports.moodle(grade(MOODLE, "1 1", "? 1"), "Grade"))
                .isEqualTo(Map.of("31", "20", "32", "18"));
        edit("grades.csv", "Núñez,1,1,", "Núñez,8/10,1,");
        assertThatThrownBy(() -> grade(MOODLE))
                .hasMessageContaining("line 3: '8/10' is not a score");
    }

    @Test
    void aTotalThatASpreadsheetOnlyRoundedIsNoChange() throws Exception {
        grade(MOODLE, "1 0.5");
        edit("grades.csv", "0.6667", "67%");
        assertThat(PlatformImports.moodle(grade(MOODLE, "1 1"), "Grade")).containsEntry("31", "20");
    }

    @Test
    void lastWeeksChangesStayWithLastWeek() throws Exception {
        grade(MOODLE, "0 0");
        edit("grades.csv", "Participant 31,0,", "Participant 31,1,Well done");
        edit("marks.csv", "Submitted,0,", "Submitted,7,");
        exercises = List.of(exercise("Half", 1), exercise("Other", 1));
        assertThat(PlatformImports.moodle(grade(MOODLE, "0.5 0.5"), "Grade"))
                .isEqualTo(Map.of("31", "10"));
        assertThat(file("grades.csv")).content(UTF_8).doesNotContain("Well done");
        assertThat(file("grades.backup-1.csv")).content(UTF_8).contains("Well done");
    }

    @Test
    void marksFromThePlatformOrTheCopyAreKeptButTheKitsOwnAreRenewed() throws Exception {
        grade(MOODLE, "0.5 0.5", "0.5 0.5", "0.5 0.5");
        String downloaded =
                MOODLE.replace("Submitted,,", "Submitted,10.00,")
                        .replace("32\",\"Jo Park\",Submitted,10", "32\",\"Jo Park\",Submitted,12");
        edit("marks.csv", "33\",\"Jo Park\",Submitted,10,", "33\",\"Jo Park\",Submitted,3,");
        for (int again = 0; again < 2; again++) {
            assertThat(PlatformImports.moodle(grade(downloaded, "1 1", "1 1", "1 1"), "Grade"))
                    .isEqualTo(Map.of("31", "20", "32", "12.00", "33", "3"));
            assertThat(PlatformImports.moodleFeedback(file("back.zip")).get("32"))
                    .doesNotContain("Your mark");
        }
        replace = true;
        assertThat(PlatformImports.moodle(grade(downloaded, "1 1", "1 1"), "Grade"))
                .containsEntry("32", "20");
        column = Optional.of("Essay");
        assertThat(PlatformImports.canvas(grade(CANVAS, "1 1", "1 1"), "Essay (41)"))
                .containsEntry("11", "10")
                .containsEntry("12", "EX");
    }

    @Test
    void aFileThatCannotBeReplacedAfterAllCostsNoMarks() throws Exception {
        meanwhile = () -> Files.createDirectories(file("marks.csv/in-the-way"));
        Path filled = grade(MOODLE, "1 1");
        assertThat(filled).isEqualTo(file("marks.new-1.csv"));
        assertThat(PlatformImports.moodle(filled, "Grade")).isEqualTo(Map.of("31", "20"));
        assertThat(told)
                .anyMatch(it -> it.contains("Cannot write") && it.contains("marks.new-1.csv"));
    }

    @Test
    void aSheetKeepsItsTextAndAgreesWithCommonsCsv() throws Exception {
        Random random = new Random(18);
        List<String> pieces = List.of("", "a", ",", ";", "\"", "\n", "\r\n", "é");
        for (int round = 0; round < 300; round++) {
            CSVFormat format =
                    CSVFormat.RFC4180.builder().setDelimiter(",;\t|".charAt(round % 4)).get();
            StringBuilder text = new StringBuilder();
            for (int row = 0; row < 3; row++) {
                Object[] cells =
                        random.ints(3, 0, 64)
                                .mapToObj(
                                        it ->
                                                it < 8
                                                        ? ""
                                                        : "x"
                                                                + pieces.get(it / 8)
                                                                + pieces.get(it % 8)
                                                                + "y")
                                .toArray();
                text.append(format.format(cells)).append(row == 2 && round % 3 == 0 ? "" : "\r\n");
            }
            CsvSheet sheet = new CsvSheet(text.toString(), format.getDelimiterString().charAt(0));
            assertThat(sheet.text()).isEqualTo(text.toString());
            sheet.rows().get(1).set(1, "p" + pieces.get(round % 8) + "q");
            try (CSVParser parser = CSVParser.parse(sheet.text(), format)) {
                assertThat(sheet.rows().stream().map(CsvSheet.Row::cells))
                        .containsExactlyElementsOf(parser.stream().map(CSVRecord::toList).toList());
            }
        }
    }

    @Test
    void everyMistakeHasWordsForTheProjector() {
        assertThat(Finding.Name.values())
                .filteredOn(it -> CommonMistakesHtml.meaning(it.toString()).isEmpty())
                .containsExactlyElementsOf(Set.of(Finding.Name.CLOSER_LOOK));
    }
}
