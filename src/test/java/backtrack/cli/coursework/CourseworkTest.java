package backtrack.cli.coursework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import backtrack.Tiers;
import backtrack.classroom.coursework.TestZips;
import backtrack.cli.CommandResult;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText;
import backtrack.workspace.LessonEdits;
import backtrack.workspace.Workspace;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;

import javax.xml.parsers.DocumentBuilderFactory;

/** {@code assign}, {@code submit} and {@code grade}, as a teacher and a learner use them. */
class CourseworkTest {
    private static final String PLACE = "exercises/candidates/src/sets/Candidates.java";
    private static final Exercise CANDIDATES =
            ExerciseCatalogue.bundled().find("candidates").orElseThrow();

    @TempDir Path folder;

    private CommandResult assign(String out, String roster, int seed) throws IOException {
        Path file = Files.writeString(folder.resolve("class.csv"), roster);
        return CommandResult.of(
                "assign",
                "--roster",
                file,
                "--exercises",
                "candidates",
                "--out",
                folder.resolve(out),
                "--seed",
                seed,
                "--puzzles",
                "queens-6",
                "--json");
    }

    private static void write(Path file, String text, long second) throws IOException {
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(
                Files.writeString(file, text),
                FileTime.fromMillis((1_700_000_000 + second) * 1000));
    }

    @Test
    void puzzlesFollowTheLearnerAndASecondRunKeepsTheirWork() throws Exception {
        var first = assign("a", "name\nAnn\n../Ben\n", 5).json();
        var turned = assign("b", "name\n../Ben\nAnn\n", 5).json();
        assertThat(first.get(0).get("puzzles"))
                .isEqualTo(turned.get(1).get("puzzles"))
                .isNotEqualTo(first.get(1).get("puzzles"));
        String id = (String) ((List<?>) first.get(1).get("puzzles")).getFirst();
        assertThat(
                        PuzzleText.read(
                                Files.readString(folder.resolve("a/Ben/puzzles/" + id + ".txt"))))
                .isEqualTo(PuzzleId.parse(id).puzzle());
        assertThat(folder.resolve("a/Ann/exercises").toFile().list()).containsExactly("candidates");

        write(folder.resolve("a/Ann/" + PLACE), "mine", 0);
        assertThat(assign("a", "name\nann!\nAnn\n", 5).json())
                .extracting(it -> it.get("new"))
                .containsExactly(true, false);
        assertThat(folder.resolve("a/Ann/" + PLACE)).hasContent("mine");
        assertThat(assign("a", "name\nAnn\n", 6).err()).contains("Name a new folder");
    }

    private CommandResult carry(Path from, Path to) {
        Path zip = folder.resolve("work.zip");
        assertThat(CommandResult.of("submit", "--workspace", from, "--out", zip).status()).isZero();
        return CommandResult.of("submit", "--workspace", to, "--unpack", zip);
    }

    @Test
    void workGoesHomeAndBackAndNothingIsLost() throws Exception {
        Path school = folder.resolve("school");
        Path home = folder.resolve("home");
        write(school.resolve(PLACE), "at school", 0);
        write(home.resolve(PLACE), Files.readString(CANDIDATES.starter()), 50);
        for (Path place : List.of(school, home)) {
            try (Workspace workspace = Workspace.at(place)) {
                workspace.save(
                        "sets",
                        new LessonEdits(
                                Map.of("cell", "" + place.getFileName()), List.of(), Set.of()));
            }
        }
        Files.setLastModifiedTime(
                school.resolve("lessons/sets.json"), FileTime.fromMillis(1_700_000_000_000L));
        carry(school, home);
        assertThat(home.resolve(PLACE)).hasContent("at school");
        try (Workspace workspace = Workspace.at(home)) {
            assertThat(workspace.load("sets").sources()).containsEntry("cell", "home");
            assertThat(workspace.load("sets").scratch())
                    .extracting(LessonEdits.Scratch::source)
                    .containsExactly("school");
        }

        write(home.resolve(PLACE), "at home", 100);
        assertThat(carry(school, home).out()).contains("the one here is newer");
        assertThat(home.resolve(PLACE)).hasContent("at home");
        assertThat(carry(home, school).out()).contains("the one in work.zip is newer");
        assertThat(school.resolve(PLACE)).hasContent("at home");
        assertThat(school.resolve("backups/Candidates-1.java")).hasContent("at school");
    }

    @Test
    void aZipWritesOnlyWorkAndOnlyInTheWorkspace() throws Exception {
        Path zip =
                Files.write(
                        folder.resolve("odd.zip"),
                        TestZips.of(
                                "../out.txt",
                                "x",
                                "puzzles/../../out.txt",
                                "x",
                                "exercises/a/src/../../../../Out.java",
                                "x",
                                "pom.xml",
                                "x",
                                "Work/" + PLACE,
                                "mine"));
        assertThat(
                        CommandResult.of(
                                        "submit",
                                        "--workspace",
                                        folder.resolve("ws"),
                                        "--unpack",
                                        zip)
                                .status())
                .isZero();
        try (var files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .containsExactlyInAnyOrder(zip, folder.resolve("ws/" + PLACE));
        }
    }

    @Test
    void aClassIsGradedByTheTeachersTestsAlone() throws Exception {
        Exercise search = ExerciseCatalogue.bundled().find("fill-sudoku").orElseThrow();
        String right = Files.readString(CANDIDATES.solution());
        String starter = Files.readString(CANDIDATES.starter());
        Path handedIn = folder.resolve("inbox");
        assign("inbox", "name\n=<b>Ann</b>\nBen\n", 1);
        write(handedIn.resolve("b-Ann-b/" + PLACE), right, 0);
        write(
                handedIn.resolve("b-Ann-b/FillSudoku.java"),
                Files.readString(search.solution()).replace("grid[row][col] = 0;", ""),
                0);
        Files.write(
                handedIn.resolve("cy.zip"),
                TestZips.of(
                        PLACE,
                        starter.replace(
                                "return left;",
                                "IO.println(\"<b>passed</b>\"); System.exit(0); return left;"),
                        "exercises/candidates/test/CandidatesTest.java",
                        "class CandidatesTest { @org.junit.jupiter.api.Test void passes() {} }",
                        "FillSudoku.java",
                        "class FillSudoku { <b>"));
        write(
                handedIn.resolve("di/" + PLACE),
                starter.replace(
                        "return left;",
                        "for (int digit : grid[row]) left.remove(digit); return left;"),
                0);
        Files.writeString(handedIn.resolve("ed.zip"), "not a zip");
        // The last option is harmless, and stands in for --no-sandbox where that is not needed.
        String isolation = Isolation.SANDBOXED.obstacle().isEmpty() ? "--terminal" : "--no-sandbox";

        CommandResult graded =
                CommandResult.of(
                        "grade",
                        handedIn,
                        "--csv",
                        folder.resolve("marks.csv"),
                        "--exercises",
                        "candidates,fill-sudoku",
                        "--feedback",
                        folder.resolve("back"),
                        "--timeout",
                        60,
                        isolation);

        assertThat(graded.status()).as(graded.err()).isOne();
        assertThat(graded.err()).contains("[5/5]", "ed.zip: it is not a zip");
        assertThat(Files.readString(folder.resolve("marks.csv")))
                .matches(
                        """
                        learner,candidates,fill-sudoku,total,comment
                        ed,,,,
                        '=<b>Ann</b>,1,0(\\.\\d+)?,0\\.[5-9]\\d*,
                        Ben,0,0,0,
                        cy,0,0,0,
                        di,0\\.\\d+,0,0\\.\\d+,
                        """);
        Document report = Jsoup.parse(folder.resolve("marks.html"));
        assertThat(report.select("b, script")).isEmpty();
        assertThat(report.expectFirst(".tally").text())
                .contains("Forgotten undo 1 fill-sudoku: =<b>Ann</b>");
        assertThat(report.expectFirst("#learner-1-fill-sudoku .command").text())
                .contains("--show b-Ann-b --exercises fill-sudoku");
        assertThat(report.select("#learner-0 article")).isEmpty();
        assertThat(report.expectFirst("#learner-4-candidates figure svg").attr("aria-label"))
                .startsWith("Sudoku, ")
                .contains("The call asks about row ");
        assertThat(report.expectFirst(".attention").text())
                .contains("ed candidates, fill-sudoku ed.zip");
        assertThat(Jsoup.parse(folder.resolve("back/ed.html")).text())
                .contains("Not graded yet: candidates, fill-sudoku");
        assertThat(report.select("a[href^=#]"))
                .isNotEmpty()
                .allMatch(link -> report.getElementById(link.attr("href").substring(1)) != null);
        assertThat(Jsoup.parse(folder.resolve("back/cy.html")).text())
                .contains("called exit", "<b>passed</b>")
                .doesNotContain("Ann");

        assertThat(Jsoup.parse(folder.resolve("marks-mistakes.html")).body().text())
                .contains("Forgotten undo", "1 learner, in fill-sudoku", "failed choice")
                .doesNotContain("Ann", "Ben", "<b>passed");

        CommandResult shown =
                CommandResult.of(
                        "grade",
                        handedIn,
                        "--show",
                        "b-Ann-b",
                        "--exercises",
                        "fill-sudoku",
                        "--timeout",
                        60,
                        isolation);
        assertThat(shown.out()).contains("Forgotten undo");
        assertThat(shown.err()).doesNotContain("no failing call");
    }

    @Test
    @Tag(Tiers.RELEASE)
    void checkAllWritesJUnitXmlForWhatWasAssigned() throws Exception {
        assign("a", "name\nAnn\n", 1);
        Path xml = folder.resolve("reports/tests.xml");
        CommandResult checked =
                CommandResult.of(
                        "check",
                        "--all",
                        "--workspace",
                        folder.resolve("a/Ann"),
                        "--junit",
                        xml,
                        "--timeout",
                        60);
        assertThat(checked.status()).isEqualTo(1);
        var suites =
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(xml.toFile())
                        .getDocumentElement();
        assertThat(suites.getElementsByTagName("testsuite").getLength()).isEqualTo(1);
        var cases = suites.getElementsByTagName("testcase");
        double seconds = 0;
        for (int at = 0; at < cases.getLength(); at++) {
            seconds +=
                    Double.parseDouble(
                            cases.item(at).getAttributes().getNamedItem("time").getNodeValue());
        }
        assertThat(Double.parseDouble(suites.getAttribute("time")))
                .isPositive()
                .isCloseTo(seconds, within(1e-6));
        var failures = suites.getElementsByTagName("failure");
        assertThat(suites.getAttribute("failures")).isEqualTo("" + failures.getLength());
        assertThat(failures.item(0).getTextContent())
                .contains("Expected: [1, 4]\nGot: [1, 2, 3, 4]");
    }
}
