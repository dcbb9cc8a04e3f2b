package backtrack.cli.coursework;

import static backtrack.cli.TestAccount.copy;
import static backtrack.cli.TestAccount.texts;
import static backtrack.cli.TestAccount.unzip;
import static backtrack.cli.TestAccount.write;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.classroom.coursework.TestZips;
import backtrack.cli.CommandResult;
import backtrack.cli.TestAccount;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** One answer counts, however it is opened, and {@code submit} carries it between computers. */
@Tag(Tiers.RELEASE)
class TakeHomeTest {
    private static final String ID = "share-diagonal";
    private static final String PLACE = "exercises/candidates/src/sets/Candidates.java";

    @TempDir Path top;
    private TestAccount teacher;
    private TestAccount school;
    private TestAccount home;
    private Path course;
    private Path zip;

    @BeforeEach
    void setUp() throws IOException {
        teacher = TestAccount.at(top.resolve("teacher"));
        school = TestAccount.at(top.resolve("school"));
        home = TestAccount.at(top.resolve("home"));
        course = copy(TestAccount.FIXTURES.resolve("course"), top.resolve("teacher/course"));
        zip = top.resolve("work.zip");
    }

    /** Gives Ann's folder, on the school's computer. Ben's is beside it. */
    private Path handOut(String week, Object... options) throws IOException {
        Path roster = Files.writeString(top.resolve("class.csv"), "Name,ID\nAnn,1\nBen,2\n");
        Path out = teacher.home().resolve(week);
        teacher.runs(
                Stream.concat(
                                Stream.of(
                                        "assign",
                                        "--roster",
                                        roster,
                                        "--out",
                                        out,
                                        "--puzzles=none"),
                                Stream.of(options))
                        .toArray());
        copy(out.resolve("Ben"), school.home().resolve(week + "-Ben"));
        return copy(out.resolve("Ann"), school.home().resolve(week));
    }

    private List<String> packed(String name) throws IOException {
        return texts(unzip(zip, Files.createTempDirectory(top, "zip"))).entrySet().stream()
                .filter(it -> it.getKey().endsWith("/" + name))
                .map(Map.Entry::getValue)
                .toList();
    }

    @Test
    void everyWayOfOpeningAnAssignedExerciseGivesTheFileThatWasHandedOut() throws IOException {
        Path folder = handOut("week", "--course", course);
        Path shared = copy(course, top.resolve("drive/Java (1)"));
        List<Path> handedOut =
                TestAccount.files(folder).stream()
                        .filter(it -> it.endsWith("ShareDiagonal.java"))
                        .toList();
        Path answer = handedOut.getFirst();
        assertThat(handedOut).hasSize(1);
        assertThat(
                        List.of(
                                school.answer(ID, "--workspace", folder),
                                school.answer(ID, "--workspace", folder, "--course", shared),
                                school.answer(ID, "--workspace", answer.getParent()),
                                school.in(folder).answer(ID),
                                school.in(answer.getParent()).answer(ID),
                                school.in(folder).answer(ID, "--course", shared),
                                school.answer(ID),
                                school.answer(ID, "--course", shared)))
                .containsOnly(answer);
        assertThat(school.in(folder).runs("exercises", "--json").json()).hasSize(1);
        assertThat(school.answer("candidates"))
                .startsWith(school.workspace())
                .isEqualTo(school.in(folder).answer("candidates"));
    }

    @Test
    void aTeachersExercisePassesAtHomeWithNothingButTheZip() throws IOException {
        TestAccount inFolder = school.in(handOut("week", "--course", course));
        inFolder.runs("submit", "--out", zip);
        home.runs("submit", "--unpack", zip);
        Files.writeString(
                home.answer(ID),
                Files.readString(course.resolve("solutions/four-queens/ShareDiagonal.java")));
        home.runs("check", "--timeout", 60);
        assertThat(home.runs("submit", "--out", zip).out()).contains("passed       " + ID);
        inFolder.runs("submit", "--unpack", zip);
        assertThat(inFolder.exercise(ID)).containsEntry("status", "passed");
        assertThat(home.exercise(ID, "--course", course)).containsEntry("status", "passed");
    }

    /** The clocks are wrong, and each command is typed inside the folder or outside it. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void whereverTheWorkTravelsTheLastEditIsHandedIn(int seed) throws IOException {
        Random random = new Random(seed);
        boolean own = seed % 2 == 0;
        String id = own ? ID : "candidates";
        Path folder = own ? handOut("w", "--course", course) : handOut("w", "--exercises", id);
        List<TestAccount> atSchool = List.of(school.in(folder), school);
        write(school.in(folder).answer(id), "// first", 0);
        for (int day = 0; day < 3; day++) {
            atSchool.get(random.nextInt(2)).runs("submit", "--out", zip);
            home.runs("submit", "--unpack", zip);
            write(home.answer(id), "// home " + day, random.nextInt(-600, 600));
            home.runs("submit", "--out", zip);
            atSchool.get(random.nextInt(2)).runs("submit", "--unpack", zip);
            Path answer = atSchool.get(random.nextInt(2)).answer(id);
            assertThat(answer).hasContent("// home " + day).startsWith(folder);
            write(answer, "// school " + day, random.nextInt(-600, 600));
        }
        school.runs("submit", "--unpack", zip);
        atSchool.get(random.nextInt(2)).runs("submit", "--out", zip);
        assertThat(packed(own ? "ShareDiagonal.java" : "Candidates.java"))
                .containsExactly("// school 2");
        assertThat(Files.readString(unzip(zip, top.resolve("last")).resolve("assignment.json")))
                .contains("Ann");
    }

    private Path workAtHome() throws IOException {
        Path folder = handOut("week", "--exercises", "candidates");
        write(folder.resolve(PLACE), "// school", 0);
        school.runs("submit", "--workspace", folder, "--out", zip);
        home.runs("submit", "--unpack", zip);
        write(home.answer("candidates"), "// home", 1);
        home.runs("submit", "--out", zip);
        return folder;
    }

    @Test
    void workUnpackedInTheDefaultWorkspaceReachesItsFolderAndNobodyElses() throws IOException {
        Path folder = workAtHome();
        school.runs("submit", "--unpack", zip);
        Path bens = top.resolve("school/week-Ben");
        assertThat(school.in(bens).exercise("candidates")).containsEntry("status", "new");
        zip = top.resolve("handed-in.zip");
        school.runs("submit", "--workspace", folder, "--out", zip);
        assertThat(packed("Candidates.java")).containsExactly("// home");

        school.in(folder).runs("reset", "candidates");
        assertThat(school.in(folder).exercise("candidates")).containsEntry("status", "new");
        CommandResult refused = school.in(bens).tries("submit", "--unpack", zip);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("This work is Ann's", "holds Ben's");
    }

    @Test
    void theSchoolsCommandAlsoPacksTheWorkAtHome() throws IOException {
        workAtHome();
        write(home.answer("candidates"), "// later", 2);
        home.runs("submit", "--workspace", home.folder(), "--out", zip);
        assertThat(packed("Candidates.java")).containsExactly("// later");
    }

    @Test
    void aFolderWorksByItselfWhereTheDefaultWorkspaceCannotBeMade() throws IOException {
        Path folder = handOut("week", "--exercises", "candidates");
        Files.writeString(school.workspace(), "in the way");
        assertThat(school.in(folder).answer("candidates")).isEqualTo(folder.resolve(PLACE));
    }

    @Test
    void practiceTravelsWithAnAssignmentThoughTheFolderHasANewerStarter() throws IOException {
        Path folder = handOut("week", "--exercises", "digits-left");
        write(school.in(folder).answer("candidates"), "// practice", -5);
        school.runs("exercises", "--workspace", folder);
        school.in(folder).runs("submit", "--out", zip);
        assertThat(packed("Candidates.java")).containsExactly("// practice");
    }

    @Test
    void workFollowsAFolderThatIsCopiedOrOutOfReach() throws IOException {
        Path folder = handOut("week", "--exercises", "candidates");
        Path stick = copy(folder, top.resolve("stick"));
        write(school.in(folder).answer("candidates"), "// first", 0);
        assertThat(school.in(stick).answer("candidates")).startsWith(stick).hasContent("// first");

        Files.move(folder, top.resolve("gone"));
        Files.move(stick, top.resolve("unplugged"));
        write(school.answer("candidates"), "// second", 1);
        Files.move(top.resolve("unplugged"), stick);
        assertThat(school.answer("candidates")).startsWith(stick).hasContent("// second");
    }

    @Test
    void aZipFromHomeIsUnpackedBeforeItIsReplaced() throws IOException {
        Path folder = workAtHome();
        assertThat(school.in(folder).runs("submit", "--out", zip).out()).contains("unpacked first");
        assertThat(packed("Candidates.java")).containsExactly("// home");
    }

    @Test
    void lastWeeksZipStaysOutOfThisWeeksFolder() throws IOException {
        Path last = workAtHome();
        Path next = handOut("next", "--exercises", "digits-left");
        school.in(next).runs("submit", "--unpack", zip);
        assertThat(next.resolve(PLACE)).doesNotExist();
        assertThat(school.in(last).answer("candidates")).hasContent("// home");
    }

    @Test
    void anAnswerBegunInTheWindowAfterTheFolderCameIsHandedIn() throws IOException {
        write(school.answer("digits-left"), "// someone's, from last year", -60);
        Path folder = handOut("week", "--exercises", "candidates,digits-left");
        write(school.answer("candidates"), "// today's", 1);
        school.in(folder).runs("submit", "--out", zip);
        assertThat(packed("Candidates.java")).containsExactly("// today's");
        assertThat(packed("DigitsLeft.java"))
                .singleElement()
                .asString()
                .contains("class DigitsLeft");
    }

    @Test
    void aTeacherWhoLooksInALearnersFolderKeepsTheirOwnAnswersOutOfIt() throws IOException {
        Path folder = handOut("week", "--exercises", "candidates");
        write(teacher.answer("candidates"), "// the teacher's", 5);
        assertThat(teacher.in(folder).exercise("candidates")).containsEntry("status", "new");
        assertThat(teacher.answer("candidates")).startsWith(teacher.workspace());
    }

    @Test
    void aSecondFileTravelsAndGoesWhenItIsDeleted() throws IOException {
        TestAccount inFolder = school.in(handOut("week", "--exercises", "candidates"));
        Path second = inFolder.answer("candidates").resolveSibling("Peers.java");
        write(inFolder.answer("candidates"), "// uses Peers", 0);
        write(second, "class Peers {}", 0);
        inFolder.runs("submit", "--out", zip);
        home.runs("submit", "--unpack", zip);
        Files.delete(home.answer("candidates").resolveSibling("Peers.java"));
        write(home.answer("candidates"), "// has Peers in it", 0);
        home.runs("submit", "--out", zip);
        inFolder.runs("submit", "--unpack", zip);
        assertThat(second).doesNotExist();
        assertThat(inFolder.folder().resolve("backups/Peers-1.java")).hasContent("class Peers {}");
    }

    @Test
    void aCourseIsKnownAfterItIsMovedAndRevisedAndAnotherIsNot() throws IOException {
        write(home.answer(ID, "--course", course), "// mine", 0);
        Path revised = copy(course, top.resolve("elsewhere/second edition"));
        Files.move(revised.resolve("01-four-queens.adoc"), revised.resolve("02-four-queens.adoc"));
        write(revised.resolve("01-welcome.adoc"), "= Welcome\n", 0);
        Path starter = Path.of("exercises/four-queens/ShareDiagonal.java");
        Files.writeString(
                revised.resolve(starter), Files.readString(course.resolve(starter)) + "// More.\n");
        assertThat(home.answer(ID, "--course", revised)).hasContent("// mine");

        Path other = copy(course, top.resolve("other/course"));
        Files.writeString(other.resolve(starter), "// Another task.\nclass ShareDiagonal {}\n");
        assertThat(home.exercise(ID, "--course", other)).containsEntry("status", "new");
        Path stated = copy(course, top.resolve("resit/course"));
        Files.writeString(stated.resolve("course-id.txt"), "resit\n");
        assertThat(home.exercise(ID, "--course", stated)).containsEntry("status", "new");
        assertThat(home.answer(ID, "--course", course)).hasContent("// mine");
    }

    @Test
    void aDamagedFileIsNamedWhenPackedAndKeptWhenUnpacked() throws IOException {
        write(school.workspace().resolve("lessons/sets.json"), "{\"format\": 1, \"sour", 5);
        write(home.workspace().resolve("lessons/sets.json"), "{\"format\": 1}", 0);
        assertThat(school.runs("submit", "--out", zip).err())
                .contains("lessons/sets.json is packed, but is damaged");
        Path kept = home.workspace().resolve("backups/sets-1.json");
        assertThat(home.runs("submit", "--unpack", zip).out())
                .contains("kept as " + kept)
                .doesNotContain("Brought");
        assertThat(kept).hasContent("{\"format\": 1, \"sour");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lessons/sets.json", "progress.json"})
    void aMergeThatCannotBeSavedSaysSoAndBringsNothing(String path) throws IOException {
        Files.write(
                zip, TestZips.of(path, "{\"format\": 1, \"ran\": [\"a\"], \"hints\": {\"a\": 1}}"));
        write(home.workspace().resolve(path), "{\"format\": 1}", 0);
        Files.createDirectory(home.workspace().resolve(path).resolveSibling(".lock"));
        CommandResult failed = home.tries("submit", "--unpack", zip);
        assertThat(failed.status()).isEqualTo(2);
        assertThat(failed.err()).startsWith("Cannot write " + home.workspace().resolve(path));
        assertThat(failed.out()).isEmpty();
    }

    @Test
    void progressThatCannotBeSavedEndsTheCommandBadly() throws IOException {
        Files.createDirectories(home.workspace().resolve(".lock"));
        CommandResult hinted = home.tries("hint", "candidates");
        assertThat(hinted.status()).isEqualTo(2);
        assertThat(hinted.out()).contains("A nudge");
        assertThat(hinted.err()).contains("Cannot save");
    }

    @Test
    void submitReplacesOnlyAZipOfWork() throws IOException {
        Path answer = home.answer("candidates");
        write(answer, "// mine", 0);
        byte[] photos = TestZips.of("photo.jpg", "a photo");
        Files.write(zip, photos);
        assertThat(home.tries("submit", "--out", zip).status()).isEqualTo(2);
        assertThat(home.tries("submit", "--out", answer).status()).isEqualTo(2);
        assertThat(zip).hasBinaryContent(photos);
        assertThat(answer).hasContent("// mine");
    }
}
