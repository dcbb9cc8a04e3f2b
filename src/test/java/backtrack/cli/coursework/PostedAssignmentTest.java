package backtrack.cli.coursework;

import static backtrack.cli.TestAccount.copy;
import static backtrack.cli.TestAccount.texts;
import static backtrack.cli.TestAccount.unzip;
import static backtrack.cli.TestAccount.write;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.classroom.coursework.HandedInFiles;
import backtrack.classroom.coursework.Roster;
import backtrack.classroom.coursework.Submission;
import backtrack.classroom.coursework.TestZips;
import backtrack.cli.CommandResult;
import backtrack.cli.TestAccount;
import backtrack.exercise.Assignment;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.platform.TextEncoding;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.LessonResults;
import backtrack.workspace.Workspace;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** One file for the whole class: what it holds, how it opens, and how it comes back. */
class PostedAssignmentTest {
    private static final String ID = "share-diagonal";
    private static final String MODEL = "otherRow - row == Math.abs";

    @TempDir Path top;
    private TestAccount teacher;
    private TestAccount school;
    private TestAccount home;
    private Path course;
    private Path carried;

    @BeforeEach
    void setUp() throws IOException {
        teacher = TestAccount.at(top.resolve("teacher"));
        school = TestAccount.at(top.resolve("school"));
        home = TestAccount.at(top.resolve("home"));
        course = copy(TestAccount.FIXTURES.resolve("course"), top.resolve("teacher/course"));
        // With no lesson, there is nothing for Asciidoctor to read.
        Files.move(course.resolve("01-four-queens.adoc"), top.resolve("lesson.adoc"));
        carried = top.resolve("stick.backtrack");
    }

    private Path post(Object... options) {
        teacher.runs(
                Stream.concat(
                                Stream.of("assign", "--zip", top.resolve("week-3")),
                                Stream.of(options))
                        .toArray());
        return top.resolve("week-3.backtrack");
    }

    /** Asking the kit would have it lay out every exercise of the course. */
    private static Path answer(TestAccount account) {
        String folder = Assignment.in(account.workspace()).orElseThrow().course();
        return account.workspace()
                .resolve("courses", folder, "exercises", ID, "src/four-queens/ShareDiagonal.java");
    }

    private String allOf(Path zip) throws IOException {
        return texts(unzip(zip, Files.createTempDirectory(top, "zip"))).toString();
    }

    @Test
    void itCarriesATeachersLessonAndExerciseButNoHiddenTestOrModelAnswer() throws IOException {
        Files.move(top.resolve("lesson.adoc"), course.resolve("01-four-queens.adoc"));
        Files.writeString(
                course.resolve("checks/four-queens/ShareDiagonalHiddenTest.java"),
                "class ShareDiagonalHiddenTest { @org.junit.jupiter.api.Test void seesUpwards() {}"
                        + " }");
        assertThat(allOf(post("--course", course)))
                .contains(
                        "01-four-queens.adoc",
                        "ShareDiagonal.starter",
                        "seesNoneBetween",
                        "hidden: yes")
                .doesNotContain(MODEL, "seesUpwards", top.toString());
        assertThat(allOf(post("--course", course, "--answers")))
                .contains(MODEL)
                .doesNotContain("seesUpwards");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"week-3 (1).backtrack", "week-3.backtrack (1)", "Woche 3.ZIP", "download"})
    void itOpensUnderAnyNameFromAPlaceThatCannotBeWritten(String name) throws IOException {
        Path drive = Files.createDirectory(top.resolve("drive"));
        Path file =
                Files.move(post("--course", course, "--title", "Diagonals"), drive.resolve(name));
        assertThat(file.toFile().setReadOnly() && drive.toFile().setReadOnly()).isTrue();
        assertThat(school.runs(file, "--terminal").out())
                .contains("Diagonals", "not started  " + ID);
        assertThat(texts(school.workspace()).keySet())
                .anyMatch(it -> it.endsWith("ShareDiagonal.starter"));
        assertThat(drive.toFile().list()).containsExactly(name);
        assertThat(drive.toFile().setWritable(true)).isTrue();
    }

    @Test
    void postingItAgainChangesItsTermsAndKeepsTheLearnersWorkAndName() throws IOException {
        school.runs("submit", "--unpack", post("--course", course));
        write(answer(school), "// mine", 0);
        school.runs("submit", "--name", "Ann", "--out", carried);
        assertThat(school.tries("hint", ID, "--answer").err()).contains("is not shown");
        school.runs("submit", "--unpack", post("--course", course, "--answers"));
        assertThat(school.runs("hint", ID, "--answer").out()).contains(MODEL);
        assertThat(answer(school)).hasContent("// mine");
        assertThat(Assignment.allIn(school.workspace()))
                .extracting(Assignment::learner)
                .containsExactly("Ann");
    }

    @Test
    void aClassmatesFileIsRefusedUnlessItsNameIsClaimed() throws IOException {
        Path posted = post("--course", course);
        for (TestAccount account : List.of(school, home)) {
            account.runs("submit", "--unpack", posted);
        }
        write(answer(school), "// Ann's", 0);
        school.runs("submit", "--name", "Ann", "--out", top.resolve("ann.backtrack"));
        write(answer(home), "// Ben's", 5);
        home.runs("submit", "--name", "Ben", "--out", carried);
        assertThat(school.tries("submit", "--unpack", carried).err())
                .contains("Ben's", "Ann's", "Nothing was changed");
        assertThat(answer(school)).hasContent("// Ann's");
        school.runs("submit", "--unpack", carried, "--name", "Ben");
        assertThat(answer(school)).hasContent("// Ben's");
        assertThat(texts(school.workspace().resolve("backups"))).containsValue("// Ann's");
    }

    @Test
    void theAssignmentThatWasOpenedLastIsHandedInBeItAFileOrAFolder() throws IOException {
        Path roster = Files.writeString(top.resolve("class.csv"), "Name,ID\nAnn,1\n");
        teacher.runs(
                "assign",
                "--roster",
                roster,
                "--exercises",
                "candidates",
                "--puzzles=none",
                "--out",
                top.resolve("out"));
        TestAccount inFolder =
                school.in(copy(top.resolve("out/Ann"), top.resolve("school/week-2")));
        inFolder.runs("exercises");
        school.runs("submit", "--unpack", post("--course", course));
        school.runs("submit", "--out", carried);
        assertThat(Assignment.in(unzip(carried, top.resolve("a"))).orElseThrow().exercises())
                .containsExactly(ID);
        inFolder.runs("submit", "--out", carried);
        assertThat(Assignment.allIn(unzip(carried, top.resolve("b"))))
                .extracting(Assignment::exercises)
                .containsExactly(List.of("candidates"), List.of(ID));
    }

    private static LessonEdits lesson(TestAccount account) {
        try (Workspace workspace = Workspace.at(account.workspace())) {
            return workspace.load("tasks");
        }
    }

    private static void pass(TestAccount account, String text, int minutesFast) throws IOException {
        try (Workspace workspace = Workspace.at(account.workspace())) {
            workspace.save(
                    "tasks",
                    new LessonEdits(
                            Map.of("sum", text),
                            workspace.load("tasks").scratch(),
                            Set.of(),
                            LessonResults.NONE.withPass("sum", text)));
        }
        Files.setLastModifiedTime(
                account.workspace().resolve("lessons/tasks.json"),
                FileTime.fromMillis(System.currentTimeMillis() + minutesFast * 60_000L));
    }

    @Test
    void aTaskTravelsWithItsResultWhateverTheClocksSayAndOnlyARealClashLeavesASecondCell()
            throws IOException {
        school.runs("submit", "--unpack", post("--course", course));
        Random clocks = new Random(3);
        List<TestAccount> places = List.of(school, home);
        for (int day = 0; day < 4; day++) {
            TestAccount next = places.get((day + 1) % 2);
            pass(places.get(day % 2), "day " + day, clocks.nextInt(-600, 600));
            places.get(day % 2).runs("submit", "--name", "Ann", "--out", carried);
            next.runs("submit", "--unpack", carried);
            assertThat(lesson(next).sources()).containsEntry("sum", "day " + day);
            assertThat(lesson(next).results().passed()).containsEntry("sum", "day " + day);
            assertThat(lesson(next).scratch()).isEmpty();
        }
        pass(home, "at home", 1);
        home.runs("submit", "--out", carried);
        pass(school, "at school", 2);
        assertThat(school.runs("submit", "--out", carried).out()).contains("unpacked first");
        assertThat(lesson(school).sources()).containsEntry("sum", "at school");
        assertThat(lesson(school).scratch())
                .extracting(LessonEdits.Scratch::source)
                .containsExactly("at home");
    }

    private CommandResult open(Object... entries) throws IOException {
        return school.tries(Files.write(carried, TestZips.of(entries)), "--terminal");
    }

    @Test
    void nothingButWorkIsTakenFromAFileAndNothingIsPutOutsideTheWorkspace() throws IOException {
        byte[] terms = Assignment.posted("A", "", List.of("candidates"), false).bytes();
        String inside = "courses/c/from-teacher/";
        List<Object> entries = new ArrayList<>(List.of(Assignment.FILE, terms));
        for (String path :
                List.of(
                        "../../up.txt",
                        top + "/absolute.txt",
                        inside + "../../../../up.txt",
                        inside + "..\\..\\up.txt",
                        inside + "C:/drive.txt",
                        "pom.xml",
                        ".mvn/jvm.config",
                        "settings.json",
                        "assigned-folders.json")) {
            entries.addAll(List.of(path, "intruder"));
        }
        assertThat(open(entries.toArray()).status()).isZero();
        Files.delete(carried);
        assertThat(texts(top).values()).doesNotContain("intruder");
        assertThat(school.workspace().resolve(Assignment.FILE)).exists();
    }

    @Test
    void aFileThatCannotBeTakenWholeIsRefusedAndChangesNothing() throws IOException {
        Assignment terms = Assignment.posted("A", "", List.of("candidates"), false);
        String inside = "courses/c/from-teacher/";
        List<Object> many = new ArrayList<>();
        for (int at = 0; at <= 5_000; at++) {
            many.addAll(List.of(inside + at, ""));
        }
        List<Object> weeks = new ArrayList<>();
        for (int at = 0; at <= 500; at++) {
            weeks.addAll(List.of("assignments/" + at + ".json", terms.bytes()));
        }
        assertThat(open(weeks.toArray()).err()).contains("over 500 assignments");
        assertThat(open(many.toArray()).err()).contains("over 5000 files");
        assertThat(open(Assignment.FILE, terms.bytes(), inside + "a", new byte[2 << 20]).err())
                .contains("over 1 MB");
        assertThat(open(inside + "a", "", inside + "a/b", "").err())
                .contains("both a file and a folder");
        assertThat(open(Assignment.FILE, "{").err()).contains("assignment.json is damaged");
        assertThat(open("essay.txt", "").err()).contains("no assignment or work");
        assertThat(
                        open(
                                        "a/" + Assignment.FILE,
                                        terms.withLearner("Ann").bytes(),
                                        "b/" + Assignment.FILE,
                                        terms.withLearner("Ben").bytes())
                                .err())
                .contains("several learners' work");
        assertThat(
                        school.tries(
                                        Files.writeString(carried, "<html>Log in</html>"),
                                        "--terminal")
                                .err())
                .contains("not a zip");
        assertThat(school.workspace()).doesNotExist();
    }

    @Test
    void assignNeverReplacesALearnersFile() throws IOException {
        school.runs("submit", "--unpack", post("--course", course));
        school.runs("submit", "--out", carried);
        Path copy = Files.copy(carried, top.resolve("copy.backtrack"));
        assertThat(teacher.tries("assign", "--zip", copy).err())
                .contains("not an assignment to post");
        assertThat(copy).hasSameBinaryContentAs(carried);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%2$s_50%1$d_assignsubmission_file/%4$s", "%3$s_50%1$d_8800%1$d_%4$s"})
    void eachFileInMoodlesOrCanvassDownloadCountsForWhoeverUploadedIt(String form)
            throws Exception {
        byte[] posted = Files.readAllBytes(post("--course", course));
        school.runs("submit", "--unpack", top.resolve("week-3.backtrack"));
        write(answer(school), "// work", 0);
        school.runs("submit", "--name", "Annie", "--out", carried);
        byte[] nicknamed = Files.readAllBytes(carried);
        school.runs("submit", "--name", "Ann Lee", "--out", carried);
        Path download =
                Files.write(
                        top.resolve("submissions.zip"),
                        TestZips.of(
                                form.formatted(
                                                1,
                                                "Ann Lee",
                                                "leeann",
                                                "week-3-Annie (1).backtrack"),
                                        nicknamed,
                                form.formatted(2, "Ben Ode", "odeben", "week-3.backtrack"), posted,
                                form.formatted(3, "Cy Fox", "foxcy", "mine.backtrack"),
                                        Files.readAllBytes(carried)));
        Path roster =
                Files.writeString(
                        top.resolve("class.csv"),
                        "Name,ID\nAnn Lee,501\nBen Ode,502\nCy Fox,503\n");
        try (HandedInFiles files =
                new HandedInFiles(
                        download,
                        Roster.read(roster, TextEncoding.DETECTED, List.of(), _ -> {}),
                        ExerciseCatalogue.in(course),
                        _ -> {})) {
            List<Submission> rows = files.submissions();
            assertThat(files.assigned()).extracting(it -> it.id()).containsExactly(ID);
            assertThat(rows).extracting(it -> it.owner().id()).containsExactly("501", "502", "503");
            assertThat(rows.get(0).notes()).isEmpty();
            assertThat(rows.get(0).doubt()).isEmpty();
            assertThat(rows.get(1).doubt().orElseThrow()).contains("as it was posted");
            assertThat(rows.get(2).notes().getFirst())
                    .contains("packed under another name: Ann Lee");
        }
    }
}
