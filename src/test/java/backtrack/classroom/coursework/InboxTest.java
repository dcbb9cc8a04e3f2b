package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static java.nio.charset.StandardCharsets.UTF_16;

import backtrack.classroom.coursework.Submission.Answer;
import backtrack.exercise.Assignment;
import backtrack.exercise.Catalogue;
import backtrack.exercise.Exercise;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

class InboxTest {
    private static final Exercise EXERCISE = Catalogue.bundled().find("digits-left").orElseThrow();
    private static final String PLACE = "exercises/digits-left/src/sets/DigitsLeft.java";
    private static final String TEXT = "class DigitsLeft {} // é\n";
    private static final Answer WRITTEN = new Answer.Written(TEXT);

    @TempDir Path folder;
    private final List<String> notes = new ArrayList<>();

    private Answer answerIn(byte[] zip) throws Exception {
        Files.write(folder.resolve("a.zip"), zip);
        return answer();
    }

    private Answer answer() throws Exception {
        var contents =
                new Inbox(folder, List.of(), notes::add)
                        .submissions()
                        .getFirst()
                        .read(List.of(EXERCISE));
        notes.addAll(contents.notes());
        return contents.answers().get(EXERCISE);
    }

    @Test
    void anAnswerIsFoundHoweverItWasPacked() throws Exception {
        String starter = Files.readString(EXERCISE.starter());
        for (byte[] zip :
                List.of(
                        Zips.of("My work/copy/" + PLACE, TEXT, "__MACOSX/" + PLACE, "junk"),
                        Zips.of(
                                PLACE.replace('/', '\\'),
                                TEXT.replace("\n", "\r\n").getBytes(UTF_16)),
                        Zips.of("inner.ZIP", Zips.of(PLACE, TEXT)),
                        Zips.of("homework 2.java", TEXT),
                        Zips.of("digitsleft (1).java.txt", "package sets;" + TEXT),
                        Zips.of(PLACE, starter, "DigitsLeft.java", TEXT),
                        Zips.of(
                                PLACE,
                                TEXT,
                                "backups/DigitsLeft-1.java",
                                "class DigitsLeft { int old; }"),
                        Zips.of(
                                "kit/exercises/sets/DigitsLeft.java",
                                TEXT,
                                "kit/solutions/sets/DigitsLeft.java",
                                "class DigitsLeft { }"))) {
            assertThat(answerIn(zip)).isEqualTo(WRITTEN);
        }
        assertThat(notes).isEmpty();
        assertThat(answerIn(Zips.of(PLACE, starter))).isEqualTo(new Answer.Untouched());
    }

    @Test
    void aChoiceBetweenAnswersIsNoted() throws Exception {
        assertThat(answerIn(Zips.of(PLACE, TEXT, "old/DigitsLeft.java", "class DigitsLeft { }")))
                .isEqualTo(WRITTEN);
        assertThat(notes).singleElement().asString().contains("of 2 different answers, " + PLACE);
    }

    @Test
    void whatCannotBeReadSaysWhy() throws Exception {
        assertThat(answerIn(new byte[] {'P', 'K', 3})).isEqualTo(new Answer.Missing());
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("a.zip: it is not a zip, or is cut short");
        assertThat(answerIn(Zips.of(PLACE, " ".repeat(2 << 20))).toString())
                .contains("limit of 1 MB");
    }

    @Test
    void aZipCannotExpandWithoutBound() throws Exception {
        byte[] large = new byte[1 << 20];
        byte[] inner = Zips.of("1.java", large, "2.java", large, "3.java", large, "4.java", large);
        List<Object> files = new ArrayList<>();
        for (int copy = 0; copy < 500; copy++) {
            files.addAll(List.of(copy + ".zip", inner));
        }
        assertThat(answerIn(Zips.of(files.toArray()))).isEqualTo(new Answer.Missing());
        assertThat(
                        answerIn(
                                Zips.of(
                                        "1.zip",
                                        Zips.of("2.zip", Zips.of("3.zip", Zips.of(PLACE, TEXT))))))
                .isEqualTo(new Answer.Missing());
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
        assertThat(answer()).isEqualTo(new Answer.Missing());
        assertThat(notes).singleElement().asString().contains("a link");
    }

    @Test
    void aRosterNameOutlivesRenamingUnlessTwoHaveIt() throws Exception {
        new Assignment("Ann A", List.of(), 1, List.of()).writeTo(folder.resolve("final (1)"));
        new Assignment("Ben B", List.of(), 1, List.of()).writeTo(folder.resolve("ben"));
        new Assignment("Ben B", List.of(), 1, List.of()).writeTo(folder.resolve("cy"));
        Files.createDirectory(folder.resolve("Di D_4711_assignsubmission_file"));
        Files.createDirectory(folder.resolve("__MACOSX"));
        Files.write(folder.resolve("cy.zip"), Zips.of(PLACE, TEXT));
        Files.writeString(folder.resolve("ed.pdf"), "");
        assertThat(new Inbox(folder, List.of(), notes::add).submissions())
                .extracting(Submission::learner)
                .containsExactly("Ann A", "ben", "cy", "cy (2)", "Di D");
        assertThat(notes).singleElement().asString().contains("Left out: ed.pdf");
    }

    @Test
    void aPlatformsZipOfTheWholeClassIsReadInPlace() throws Exception {
        Path zip =
                Files.write(
                        folder.resolve("class.zip"),
                        Zips.of(
                                "week/Learner 1_11_assignsubmission_file/work.zip",
                                Zips.of(PLACE, TEXT),
                                "week/Learner 2_12_assignsubmission_file/DigitsLeft.java",
                                TEXT,
                                "week/learner3_LATE_4711_4712_work.zip",
                                Zips.of(PLACE, TEXT),
                                "__MACOSX/week/._x",
                                "junk"));
        try (Inbox inbox = new Inbox(zip, List.of(), notes::add)) {
            assertThat(inbox.submissions())
                    .extracting(Submission::learner)
                    .containsExactly("Learner 1", "Learner 2", "learner3");
            for (Submission each : inbox.submissions()) {
                assertThat(each.read(List.of(EXERCISE)).answers()).containsValue(WRITTEN);
            }
        }
        Files.write(zip, Zips.of(PLACE, TEXT));
        assertThatThrownBy(() -> new Inbox(zip, List.of(), notes::add))
                .hasMessageContaining("is one workspace");
        Files.writeString(zip, "words");
        assertThatThrownBy(() -> new Inbox(zip, List.of(), notes::add))
                .hasMessageContaining("cannot be read as a zip");
    }

    @Test
    void everyoneOnTheRosterHasARowUnderTheRostersName() throws Exception {
        Path list =
                Files.writeString(
                        folder.resolve("class.csv"),
"""
Name,ID
Learner One,1
Learner Two,s22
Learner Three,3
Twin,4
Twin,5
""");
        for (String name : List.of("one_learner", "S22", "Twin", "Twin-5", "visitor")) {
            Files.createDirectory(folder.resolve(name));
        }
        Inbox inbox = new Inbox(folder, Roster.read(list, List.of(), notes::add), notes::add);
        assertThat(inbox.submissions())
                .extracting(it -> it.learner() + ": " + it.file() + " " + it.notes())
                .containsExactly(
                        "Learner One: one_learner []",
                        "Learner Three:  [Nothing was handed in.]",
                        "Learner Two: S22 []",
                        "Twin: Twin [This name does not pick out anyone on the roster.]",
                        "Twin (4):  [Nothing was handed in.]",
                        "Twin (5): Twin-5 []",
                        "visitor: visitor [This name does not pick out anyone on the roster.]");
    }
}
