package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.Assignment;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.protocol.AnswerWithTests;

import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

class HandedInFilesTest {
    private static final ExerciseCatalogue COURSE = ExerciseCatalogue.bundled();
    private static final Exercise EXERCISE = COURSE.find("digits-left").orElseThrow();
    private static final String PLACE = "exercises/digits-left/src/sets/DigitsLeft.java";
    private static final String TEXT = "class DigitsLeft {} // é\n";
    private static final Answer WRITTEN = new Answer.Written(TEXT, List.of());

    @TempDir Path folder;
    private final List<String> notes = new ArrayList<>();

    private Answer answerIn(byte[] zip) throws Exception {
        Files.write(folder.resolve("a.zip"), zip);
        return answer();
    }

    private Answer answer() throws Exception {
        try (HandedInFiles handedIn = new HandedInFiles(folder, List.of(), COURSE, notes::add)) {
            var contents = handedIn.submissions().getFirst().read(List.of(EXERCISE), COURSE);
            notes.addAll(contents.notes());
            return contents.answers().get(EXERCISE);
        }
    }

    @Test
    void anAnswerIsFoundHoweverItWasPacked() throws Exception {
        String starter = Files.readString(EXERCISE.starter());
        for (byte[] zip :
                List.of(
                        TestZips.of("My work/copy/" + PLACE, TEXT, "__MACOSX/" + PLACE, "junk"),
                        TestZips.of(
                                PLACE.replace('/', '\\'),
                                TEXT.replace("\n", "\r\n").getBytes(UTF_16)),
                        TestZips.of("inner.ZIP", TestZips.of(PLACE, TEXT)),
                        TestZips.of("homework 2.java", TEXT),
                        TestZips.of("solutions/week/DigitsLeft.java", TEXT),
                        TestZips.of("digitsleft (1).java.txt", TEXT),
                        TestZips.of(PLACE, starter, "DigitsLeft.java", TEXT),
                        TestZips.of(
                                PLACE,
                                TEXT,
                                "backups/DigitsLeft-1.java",
                                "class DigitsLeft { int old; }"),
                        TestZips.of(
                                "kit/exercises/sets/DigitsLeft.java",
                                TEXT,
                                "kit/solutions/sets/DigitsLeft.java",
                                "class DigitsLeft { }"))) {
            assertThat(answerIn(zip)).isEqualTo(WRITTEN);
        }
        String oneLine = "import java.util.*; public  final class DigitsLeft {}";
        assertThat(answerIn(TestZips.of("mine.java", oneLine)))
                .isEqualTo(new Answer.Written(oneLine, List.of()));
        String mention = "/*\nclass DigitsLeft is next\n*/ class Other {}";
        assertThat(answerIn(TestZips.of("other.java", mention)))
                .isInstanceOf(Answer.Ungradable.class);
        assertThat(notes).isEmpty();
        assertThat(answerIn(TestZips.of(PLACE, starter))).isEqualTo(new Answer.Untouched());
    }

    @Test
    void aChoiceBetweenAnswersIsNoted() throws Exception {
        assertThat(
                        answerIn(
                                TestZips.of(
                                        PLACE,
                                        TEXT,
                                        "old/DigitsLeft.java",
                                        "class DigitsLeft { }")))
                .isEqualTo(WRITTEN);
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("of 2 different answers, a.zip/" + PLACE);
    }

    @Test
    void whatCannotBeReadSaysWhy() throws Exception {
        assertThat(answerIn(new byte[] {'P', 'K', 3})).isInstanceOf(Answer.Ungradable.class);
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("a.zip: it is not a zip, or is cut short");
        assertThat(answerIn(TestZips.of(PLACE, " ".repeat(2 << 20))).toString())
                .contains("limit of 1 MB");
    }

    @Test
    void aZipCannotExpandWithoutBound() throws Exception {
        byte[] large = new byte[1 << 20];
        byte[] inner =
                TestZips.of("1.java", large, "2.java", large, "3.java", large, "4.java", large);
        List<Object> files = new ArrayList<>();
        for (int copy = 0; copy < 500; copy++) {
            files.addAll(List.of(copy + ".zip", inner));
        }
        assertThat(answerIn(TestZips.of(files.toArray()))).isInstanceOf(Answer.Ungradable.class);
        assertThat(
                        answerIn(
                                TestZips.of(
                                        "1.zip",
                                        TestZips.of(
                                                "2.zip",
                                                TestZips.of("3.zip", TestZips.of(PLACE, TEXT))))))
                .isInstanceOf(Answer.Ungradable.class);
        assertThat(notes)
                .satisfiesExactly(
                        it -> assertThat(it).contains("over 64 MB"),
                        it -> assertThat(it).contains("only 3 deep"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToTheModelAnswerIsNotFollowed() throws Exception {
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("a")).resolve("DigitsLeft.java"),
                EXERCISE.solution());
        assertThat(answer()).isInstanceOf(Answer.Ungradable.class);
        assertThat(notes).singleElement().asString().contains("a link");
    }

    @Test
    void aFileThatMayBeTheAnswerIsNoZero() throws Exception {
        String other = "class FreeColumns { int mine; }";
        for (byte[] zip :
                List.of(
                        TestZips.of("essay.pdf", "x"),
                        TestZips.of("Main.java", "class Main {}"),
                        TestZips.of("FreeColumns.java", other, "DigitsLeft.class", "x"),
                        TestZips.of("FreeColumns.java", other, "rest.rar", "Rar!"))) {
            assertThat(answerIn(zip)).isInstanceOf(Answer.Ungradable.class);
        }
        assertThat(
                        answerIn(
                                TestZips.of(
                                        "FreeColumns.java",
                                        other + " // Tools",
                                        "Tools.java",
                                        "class Tools {}")))
                .isEqualTo(new Answer.Missing());
    }

    @Test
    void aChangedByteInAZipIsNoticed() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(0);
            zip.putNextEntry(new ZipEntry(PLACE));
            zip.write(TEXT.getBytes(UTF_8));
        }
        String damaged = bytes.toString(ISO_8859_1).replace("{}", "{{");
        assertThat(answerIn(damaged.getBytes(ISO_8859_1))).isInstanceOf(Answer.Ungradable.class);
    }

    @Test
    void aTarIsReadWithItsHelpers() throws Exception {
        try (var tar =
                new TarArchiveOutputStream(
                        new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.tar.gz"))))) {
            for (String name : List.of("DigitsLeft", "Test", "FreeColumns", "old/Tools")) {
                byte[] text = ("class " + name + " {}").getBytes(UTF_8);
                var entry = new TarArchiveEntry("./work/" + name + ".java");
                entry.setSize(text.length);
                tar.putArchiveEntry(entry);
                tar.write(text);
                tar.closeArchiveEntry();
            }
        }
        assertThat(answer())
                .isEqualTo(
                        new Answer.Written(
                                "class DigitsLeft {}",
                                List.of(new AnswerWithTests.Source("Test.java", "class Test {}"))));
    }

    @Test
    void eachNameInAZipIsReadByItsOwnFlag() throws Exception {
        // Only the euro sign needs UTF-8 and its flag. The last is UTF-8 with no flag.
        String unflagged = new String("Zoë".getBytes(UTF_8), Charset.forName("IBM437"));
        Path file = folder.resolve("class.zip");
        try (var zip = new ZipArchiveOutputStream(file)) {
            zip.setEncoding("IBM437");
            zip.setFallbackToUTF8(true);
            for (String name : List.of("Léo €", "Noël", unflagged)) {
                zip.putArchiveEntry(new ZipArchiveEntry(name + "_9_assignsubmission_file/A.java"));
                zip.closeArchiveEntry();
            }
        }
        try (HandedInFiles handedIn = new HandedInFiles(file, List.of(), COURSE, notes::add)) {
            assertThat(handedIn.submissions())
                    .extracting(it -> it.owner().name())
                    .containsExactly("Léo €", "Noël", "Zoë");
        }
    }

    @Test
    void aPlatformsZipOfTheWholeClassIsReadWhereverItLies() throws Exception {
        Path zip =
                Files.write(
                        folder.resolve("class.zip"),
                        TestZips.of(
                                "week/Learner 1_11_assignsubmission_file/work.zip",
                                TestZips.of(PLACE, TEXT),
                                "week/Learner 2_12_assignsubmission_file_DigitsLeft.java",
                                TEXT,
                                "week/learner3_LATE_4711_4712_work.zip",
                                TestZips.of(PLACE, TEXT),
                                "__MACOSX/week/._x",
                                "junk"));
        for (Path given : List.of(zip, folder)) {
            try (HandedInFiles handedIn = new HandedInFiles(given, List.of(), COURSE, notes::add)) {
                assertThat(handedIn.submissions())
                        .extracting(it -> it.owner().name())
                        .containsExactly("Learner 1", "Learner 2", "learner3");
                for (Submission each : handedIn.submissions()) {
                    assertThat(each.read(List.of(EXERCISE), COURSE).answers())
                            .containsValue(WRITTEN);
                }
            }
        }
        Files.write(zip, TestZips.of(PLACE, TEXT));
        assertThatThrownBy(() -> new HandedInFiles(zip, List.of(), COURSE, notes::add))
                .hasMessageContaining("is one workspace");
        Files.writeString(zip, "words");
        assertThatThrownBy(() -> new HandedInFiles(zip, List.of(), COURSE, notes::add))
                .hasMessageContaining("it is not a zip");
    }

    private List<String> assigned() {
        try (HandedInFiles handedIn = new HandedInFiles(folder, List.of(), COURSE, notes::add)) {
            return handedIn.assigned().stream().map(Exercise::id).toList();
        }
    }

    private void handIn(String learner, String... exercises) {
        new Assignment(learner, List.of(exercises), 1, List.of()).writeTo(folder.resolve(learner));
    }

    @Test
    void lastWeeksZipAddsNoExercise() throws Exception {
        handIn("Ann", "digits-left");
        handIn("Ben", "cage-sums", "move-on");
        assertThatThrownBy(this::assigned).hasMessageContaining("different assignments");
        Files.writeString(folder.resolve("Cy - DigitsLeft.java"), TEXT);
        assertThat(assigned()).containsExactly("digits-left");
        handIn("Di", "digits-left");
        handIn("Ed", "digits-left");
        assertThat(assigned()).containsExactly("digits-left");
        try (HandedInFiles handedIn = new HandedInFiles(folder, List.of(), COURSE, notes::add)) {
            assertThat(handedIn.find("Ben").read(List.of(EXERCISE), COURSE).answers())
                    .containsValue(
                            new Answer.Ungradable(
                                    "This is for another assignment: cage-sums, move-on."));
        }
    }

    @Test
    void withNoAssignmentOneLearnersExtraWorkAddsNoExercise() throws Exception {
        for (String learner : List.of("Ann", "Ben", "Cy")) {
            Files.writeString(folder.resolve(learner + "_DigitsLeft.java"), TEXT);
        }
        Files.writeString(folder.resolve("Cy_MoveOn.java"), "class MoveOn {}");
        assertThat(assigned()).containsExactly("digits-left");
        assertThat(notes).singleElement().asString().contains("Too few handed in move-on");
    }

    @Test
    void workOnAnotherCourseAsksForThatCourse() throws Exception {
        Files.writeString(folder.resolve("Ann_Bridges.java"), "class Bridges {}");
        assertThatThrownBy(this::assigned).hasMessageContaining("--course");
        handIn("Ben", "bridges");
        assertThatThrownBy(this::assigned).hasMessageContainingAll("bridges", "--course");
        Files.write(folder.resolve("Cy.zip"), TestZips.of("courses/mine-0a1b2c3d/" + PLACE, TEXT));
        try (HandedInFiles handedIn = new HandedInFiles(folder, List.of(), COURSE, notes::add)) {
            assertThat(handedIn.needsCourse()).isTrue();
        }
    }
}
