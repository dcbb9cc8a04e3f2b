package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.classroom.coursework.Roster.Learner;
import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.platform.TextEncoding;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Whom work counts for. Each answer holds a tag, which shows whose row it reached. */
class UploadOwnerMatcherTest {
    private static final ExerciseCatalogue COURSE = ExerciseCatalogue.bundled();
    private static final Exercise EXERCISE = COURSE.find("digits-left").orElseThrow();
    private static final String START = "class DigitsLeft {} // ";

    @TempDir Path folder;
    @TempDir Path elsewhere;
    private final List<String> notes = new ArrayList<>();

    private void file(String path, String tag) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), START + tag);
    }

    private void zip(String path, String packedAs, String tag) throws IOException {
        zip(path, new Assignment(packedAs, List.of("digits-left"), 1, List.of()), tag, 0);
    }

    private void zip(String path, Assignment assignment, String tag, int minute)
            throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        FileTime time = FileTime.fromMillis(1_700_000_000_000L + minute * 60_000L);
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(path)))) {
            zip.putNextEntry(new ZipEntry(Assignment.FILE).setLastModifiedTime(time));
            zip.write(assignment.bytes());
            zip.putNextEntry(new ZipEntry("DigitsLeft.java").setLastModifiedTime(time));
            zip.write((START + tag).getBytes(UTF_8));
        }
    }

    private List<Learner> roster(String text) throws Exception {
        return text.isEmpty()
                ? List.of()
                : Roster.read(
                        Files.writeString(elsewhere.resolve("class.csv"), text),
                        TextEncoding.DETECTED,
                        List.of(),
                        _ -> {});
    }

    /** Each row's name, ID and tag. The tag is 0 for a zero, and ? for no mark. */
    private List<String> rows(String roster) throws Exception {
        List<String> rows = new ArrayList<>();
        try (HandedInFiles handedIn = new HandedInFiles(folder, roster(roster), COURSE, _ -> {})) {
            for (Submission each : handedIn.submissions()) {
                var contents = each.read(List.of(EXERCISE), COURSE);
                notes.addAll(contents.notes());
                String tag =
                        switch (contents.answers().get(EXERCISE)) {
                            case Answer.Written it -> it.text().substring(START.length());
                            case Answer.Ungradable _ -> "?";
                            default -> "0";
                        };
                rows.add(
                        String.join("|", each.owner().name(), each.owner().id(), tag)
                                + (each.isLate() ? "|late" : ""));
            }
        }
        return rows;
    }

    @Test
    void canvasIsReadByItsIds() throws Exception {
        file("zhangwei_505_9_DigitsLeft.java", "first");
        file("zhangwei_505_10_DigitsLeft-1.java", "second");
        file("zhangwei_LATE_506_11_DigitsLeft.java", "other");
        file("zhangwei_510_12_DigitsLeft.java", "newcomer");
        zip("oldnameann_501_13_Wei-Zhang.zip", "Wei Zhang", "ann");
        file("okoroben_502_link.html", "");
        assertThat(
                        rows(
                                """
                                Student,ID,SIS User ID
                                "Reed, Ann",501,S1
                                "Okoro, Ben",502,S2
                                "Absent, Cy",503,S3
                                "Zhang, Wei",505,S5
                                "Zhang, Wei",506,S6
                                """))
                .containsExactly(
                        "Absent, Cy|S3|0",
                        "Okoro, Ben|S2|?",
                        "Reed, Ann|S1|ann",
                        "Zhang, Wei (S5)|S5|second",
                        "Zhang, Wei (S6)|S6|other|late",
                        "zhangwei (510)|510|newcomer");
        assertThat(notes).anyMatch(it -> it.endsWith("packed under another name: Wei Zhang."));
        assertThat(rows(""))
                .contains(
                        "zhangwei (505)|505|second",
                        "zhangwei (506)|506|other|late",
                        "oldnameann|501|ann");
    }

    @Test
    void moodlesWorksheetTellsNamesakesApartAndSaysWhoWasLate() throws Exception {
        file("Wei Zhang_7505_assignsubmission_file/DigitsLeft.java", "a");
        file("Wei Zhang_7505_assignsubmission_onlinetext/onlinetext.html", "");
        file("Wei Zhang_7506_assignsubmission_file/DigitsLeft.java", "b");
        assertThat(
                        rows(
                                """
                                Identifier,Full name,Status
                                Participant 7505,Wei Zhang,Submitted for grading
                                Participant 7506,Wei Zhang,Submitted for grading - 2 days 1 hour late
                                """))
                .extracting(it -> it.replaceFirst(".*\\|Participant ", ""))
                .containsExactly("7505|a", "7506|b|late");
        assertThat(rows("Name\nWei Zhang\n"))
                .containsExactly(
                        "Wei Zhang||?", "Wei Zhang (7505)|7505|?", "Wei Zhang (7506)|7506|?");
    }

    @Test
    void aPlatformsNumberIsNotTakenForAnotherLearnersSchoolNumber() throws Exception {
        file("Ann Reed_2_assignsubmission_file/DigitsLeft.java", "ann");
        zip("Ben Okoro_3_assignsubmission_file/Cy-Lee.zip", "Cy Lee", "ben");
        assertThat(rows("Name,ID\nAnn Reed,1\nBen Okoro,2\nCy Lee,3\n"))
                .containsExactly("Ann Reed|1|ann", "Ben Okoro|2|ben", "Cy Lee|3|0");
    }

    @Test
    void theLatestAttemptCountsOnBrightspaceAndBlackboard() throws Exception {
        file("71-80551 - Ann Reed - Mar 29, 2026 1005 AM - DigitsLeft.java", "early");
        file("71-80551 - Ann Reed - Apr 2, 2026 905 PM/DigitsLeft.java", "latest");
        file("71-80551 - Ann Reed - Apr 2, 2026 1205 PM - DigitsLeft.java", "noon");
        file("Week_8_b_okoro_attempt_2026-03-30-09-00-00_DigitsLeft.java", "latest");
        file("Week_8_b_okoro_attempt_2026-03-29-12-05-00_DigitsLeft-2.java", "early");
        Files.writeString(
                folder.resolve("Week_8_b_okoro_attempt_2026-03-30-09-00-00.txt"),
                "Name: Ben Okoro (b_okoro)\nAssignment: Week_8\n");
        file("index.html", "");
        assertThat(rows("Name,Username\nAnn Reed,areed\nBen Okoro,b_okoro\n"))
                .containsExactly("Ann Reed|areed|latest", "Ben Okoro|b_okoro|latest");
        assertThat(rows("Name\nAnn Reed\nBen Okoro\n"))
                .extracting(it -> it.replaceFirst("\\|.*\\|", " "))
                .containsExactly("Ann Reed latest", "Ben Okoro latest");
    }

    @Test
    void aRepositoryCountsForItsWholeUserName() throws Exception {
        for (String user : List.of("bo-dev", "ann-reed-1", "dev", "jo-dev")) {
            file("repos/week-8-" + user + "/DigitsLeft.java", user);
        }
        assertThat(
                        rows(
                                """
                                identifier,github_username,github_id,name
                                Ann Reed,dev,8,
                                Ben Okoro,bo-dev,1002,
                                Cy Lee,ann-reed,1003,
                                """))
                .containsExactly(
                        "Ann Reed|dev|dev",
                        "Ben Okoro|bo-dev|bo-dev",
                        "Cy Lee|ann-reed|ann-reed-1",
                        "jo-dev|jo-dev|?");
    }

    @Test
    void aNameOrIdIsFoundAnywhereInAFilesName() throws Exception {
        file("week 3 - lee_ann - DigitsLeft.java", "ann");
        file("MaryAnnLeeDigitsLeft.java", "mary");
        file("hw-456-final/DigitsLeft.java", "ben");
        zip("benoit lefevre-1.zip", "Ann Lee", "benoit");
        file("张伟作业.java", "wei");
        assertThat(
                        rows(
                                """
                                Name,ID,Email
                                Ann Lee,1,mary@school.example
                                Mary Ann Lee,3,
                                Ben Okoro,00456,
                                Benoît Lefèvre,4,
                                张伟,5,
                                """))
                .containsExactly(
                        "Ann Lee|1|ann",
                        "Ben Okoro|00456|ben",
                        "Benoît Lefèvre|4|benoit",
                        "Mary Ann Lee|3|mary",
                        "张伟|5|wei");
    }

    @Test
    void attemptsShareARowAndTheOnePackedLastCounts() throws Exception {
        zip("Ben-Okoro.zip", "Ben Okoro", "first");
        zip("Ben-Okoro-1.zip", "Ben Okoro", "second");
        assertThat(rows("")).containsExactly("Ben Okoro||second");
        zip("final.zip", new Assignment("Ben Okoro", List.of(), 1, List.of()), "third", 5);
        assertThat(rows("Name,ID\nBen Okoro,00456\n")).containsExactly("Ben Okoro|00456|third");
        assertThat(rows("Name\nBen Okoro\nCy Lee\n"))
                .containsExactly("Ben Okoro||second", "Cy Lee||?", "final||?");
        Files.writeString(folder.resolve("Ben-Okoro-2.zip"), "cut short");
        assertThat(rows("Name\nBen Okoro\n")).containsExactly("Ben Okoro||?");
    }

    @Test
    void theOwnerOfAFileThatWasNotPlacedIsNotToldThatNothingCame() throws Exception {
        file("Twin/DigitsLeft.java", "twin");
        String roster = "Name,ID\nAnn Reed,1\nTwin,4\nTwin,5\n";
        assertThat(rows(roster))
                .containsExactly("Ann Reed|1|0", "Twin||?", "Twin (4)|4|?", "Twin (5)|5|?");
        notes.clear();
        file("DigitsLeft.java", "anyone");
        assertThat(rows(roster)).hasSize(5).allMatch(it -> it.endsWith("?"));
        assertThat(notes).doesNotContain("Nothing was handed in.");
    }

    @Test
    void aNamesakeWhoJoinedLaterIsToldApart() throws Exception {
        String before = "Name,ID\nWei Zhang,505\n";
        List<String> puzzles =
                new PersonalPuzzles(List.of("queens-6"), 7)
                        .dealTo(roster(before).getFirst()).stream()
                                .map(PersonalPuzzles.Dealt::id)
                                .toList();
        zip("Wei-Zhang.zip", new Assignment("Wei Zhang", List.of(), 7, puzzles), "first", 0);
        zip("Wei-Zhang-506.zip", "Wei Zhang (506)", "joined");
        assertThat(rows(before + "Wei Zhang,506\n"))
                .containsExactly("Wei Zhang (505)|505|first", "Wei Zhang (506)|506|joined");
        assertThat(rows(before)).containsExactly("Wei Zhang|505|first", "Wei-Zhang-506||?");
        assertThat(rows("")).containsExactly("Wei Zhang||first", "Wei Zhang (506)|506|joined");
    }

    @Test
    void withNoRosterOnlyWhatIsSurelyOnePersonsIsJoined() throws Exception {
        zip("final (1).zip", "Ann A", "ann");
        zip("ben.zip", "Ben B", "ben");
        zip("cy.zip", "Ben B", "cy");
        file("di_DigitsLeft.java", "first");
        file("di_DigitsLeft-1.java", "second");
        for (String name : List.of("homework", "homework (1)", "Sam-Lee", "Sam-Lee-2")) {
            file(name + "/DigitsLeft.java", name);
        }
        assertThat(rows(""))
                .containsExactly(
                        "Ann A||ann",
                        "ben||ben",
                        "cy||cy",
                        "di||second",
                        "homework||homework",
                        "homework (1)||homework (1)",
                        "Sam-Lee||Sam-Lee",
                        "Sam-Lee-2||Sam-Lee-2");
    }

    /** Few names and small numbers, so that namesakes and chance likenesses are common. */
    @Test
    void inRandomClassesNoOneGetsAnothersWorkOrAZeroForTheirOwn() throws Exception {
        Random random = new Random(1);
        List<String> words = List.of("Ann", "Lee", "Mary", "Wei", "Zoë");
        Path all = folder;
        for (int round = 0; round < 60; round++) {
            folder = Files.createDirectory(all.resolve("" + round));
            List<String> lines = new ArrayList<>();
            List<String> sent = new ArrayList<>();
            for (int id = 101; id < 107; id++) {
                String name = words.get(random.nextInt(5)) + " " + words.get(random.nextInt(5));
                lines.add(name + "," + id);
                if (id == 101 || random.nextInt(4) > 0) {
                    sent.add("" + id);
                    String path =
                            switch (round % 4) {
                                case 0 -> name + "_" + (id + 7000) + "_assignsubmission_file/";
                                case 1 ->
                                        LearnerNames.key(name).replace(" ", "")
                                                + "_"
                                                + id
                                                + "_9"
                                                + id
                                                + "_";
                                case 2 -> id + "9-55 - " + name + " - Mar 29, 2026 1205 PM - ";
                                default -> "Week 8 " + name + " " + id + " ";
                            };
                    file(path + "DigitsLeft.java", "" + id);
                }
            }
            Collections.shuffle(lines, random);
            List<String> rows = rows("Name,ID\n" + String.join("\n", lines));
            assertThat(rows).as("%s", lines).hasSizeGreaterThanOrEqualTo(lines.size());
            for (String row : rows) {
                String[] cells = row.split("\\|", -1);
                String right = sent.contains(cells[1]) ? cells[1] : "0";
                assertThat(cells[2])
                        .as("%s of %s", row, lines)
                        .isIn(right, round % 2 == 0 ? "?" : right);
            }
        }
    }
}
