package backtrack.classroom.coursework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import backtrack.lesson.LessonException;
import backtrack.platform.TextEncoding;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

class RosterTest {
    @TempDir Path folder;
    private final List<String> notices = new ArrayList<>();

    private List<String> labels(String text, String... columns)
            throws IOException, LessonException {
        return labels(text.getBytes(StandardCharsets.UTF_8), columns);
    }

    private List<String> labels(byte[] bytes, String... columns)
            throws IOException, LessonException {
        Path file = Files.write(folder.resolve("class.csv"), bytes);
        return Roster.read(file, TextEncoding.DETECTED, List.of(columns), notices::add).stream()
                .map(Roster.Learner::label)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Zoë A\nBen B",
                "```csv\nname\nZoë A\nBen B\n```",
                "\uFEFFname\r\nZoë A\r\n\r\n Ben\u00a0 B \r\n",
                """
                First name,Last name,ID number,Email address
                Zoë,A,1,z@example.org
                Ben,B,2,b@example.org
                """,
                "sep=;\nNachname;Vorname;Klasse\nA;Zoë;9b\nB;Ben;9b\n;;\n",
                "Students,,\nYear 9,,\n,,\nID,Full Name,Group\n1,\"Zoë A\",x\n2,Ben B,\n",
                "Class:,10B\nStudents:,2\n\nNo,Name\n1,Zoë A\n2,Ben B\n",
                "Students,2\nTeacher,Ms C\nRoom,4\nName,Group\nZoë A,x\nBen B,y\n",
                "Students\n\nName\nZoë A\nBen B\nName\n",
                "Name:,Ms C,Email:,c@example.org\nNo;Name\n1;Zoë A\n2;Ben B\n",
                "Class 10B\nZoë A\nBen B\n",
                "Name,Email,\nZoë A,z@example.org,\nBen B,b@example.org,extra time\n",
                "Name,Email\nZoë A,z@example.org\nBen B,b@example.org,extra time\n",
                "Name;;\nZoë A;;\nBen B;;\n",
                "Name,ID\nZoë A,1\nBen B,2\nPrinted: 3 May\n",
                "Name,Kind\nZoë A,Student\nBen B,Student\n",
                "Student,Name\n17,Zoë A\n18,Ben B\n",
                "Name,Surname\nZoë,A\nBen,B\n",
                "Name,Surname\nZoë A,A\nBen B,B\n",
                "Learners\nZoë A\nBen B\n\nUpdated 3 May 2026\n",
                "Name,ID\nGroup A,\nZoë A,1\nGroup B,\nBen B,2\n",
                "Cognome;Nome\nA;Zoë\nB;Ben\n",
                "Nom;Prénom;Identifiant\nA;Zoë;01\nB;Ben;02\n",
                "Name;Vorname\nA;Zoë\nB;Ben\n",
                "Naam;Voornaam\nA;Zoë\nB;Ben\n",
                "Apellidos,Nombre\nA,Zoë\nB,Ben\n",
                "Lp.;Nazwisko;Imię\n1;A;Zoë\n2;B;Ben\n",
                "Фамилия;Имя\nA;Zoë\nB;Ben\n",
                "Surname\tForename\nA\tZoë\nB\tBen\n",
                """
                Student,ID,SIS User ID,Section
                    Points Possible,,,
                Zoë A,1,,x
                Ben B,2,,x
                "Student, Test",3,,x
                """,
                "identifier,github_username,github_id,name\nZoë A,,,\nBen B,bb,7,Benny\n",
                """
                Name,Email,Role
                Zoë A,z@example.org,Student
                T,t@example.org,Teacher
                Ben B,b@example.org,Student
                Zoë A,z@example.org,Student
                """
            })
    void everyLayoutGivesTheSameClass(String text) throws Exception {
        assertThat(labels(text)).containsExactly("Zoë A", "Ben B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "x-UTF-16LE-BOM"})
    void everyEncodingGivesTheSameClass(String charset) throws Exception {
        assertThat(labels("Name;ID\r\nZoë A;1\r\n".getBytes(Charset.forName(charset))))
                .containsExactly("Zoë A");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Student,ID,SIS User ID,SIS Login ID,Section | Zoë A,501,S1,zoe,B | S1/501/zoe
                    Identifier,Full name,Email address | Participant 75,Zoë A,z@x.org | 75/z@x.org
                    identifier,github_username,github_id,name | Zoë A,zz,9,Z | Zoë A/zz/9
                    OrgDefinedId,Username,Last Name,First Name | '#007,#zoe,A,Zoë' | 007/zoe
                    Last Name,First Name,Username,Student ID | A,Zoë,zoe,M1 | M1/zoe
                    """)
    void aRowGivesEveryIdAndUserNameThatItHas(String headings, String row, String ids)
            throws Exception {
        Path file = Files.writeString(folder.resolve("class.csv"), headings + "\n" + row);
        assertThat(
                        Roster.read(file, TextEncoding.DETECTED, List.of(), notices::add)
                                .getFirst()
                                .ids())
                .containsExactly(ids.split("/"));
    }

    @Test
    void theColumnsThatWereUsedAreNamed() throws Exception {
        labels("Classe 2\nNom;Prénom;Identifiant\nMartin;Zoé;00421\n");
        assertThat(notices)
                .singleElement()
                .asString()
                .endsWith(
                        "line 2: the names are from 'Prénom' and 'Nom', and the IDs from"
                                + " 'Identifiant'.");
    }

    @Test
    void everyPartOfANameIsKept() throws Exception {
        assertThat(labels("Achternaam;Tussenvoegsel;Voornaam\nBerg;van den;Jan\nSmit;;Els\n"))
                .containsExactly("Jan van den Berg", "Els Smit");
        assertThat(labels("Primer apellido;Segundo apellido;Nombre\nRuiz;Paz;Ana\n"))
                .containsExactly("Ana Ruiz Paz");
        assertThat(labels("姓,名\n山田,花子\n")).containsExactly("山田 花子");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ukoo;Name\nRossi;Marco\nBianchi;Marco\n",
                "Name;Jina\nRossi;Marco\nBianchi;Marco\n",
                "Surname,Jina\nDe Luca,Ana\nDi Maio,Eva\n",
                "Name,\nRossi,Marco\nBianchi,Eva\n"
            })
    void whatMayBeHalfANameIsAskedAbout(String text) {
        assertThatThrownBy(() -> labels(text))
                .hasMessageContainingAll("line 1", "the whole name", "--name-column");
    }

    @Test
    void aSecondTableIsRefused() {
        assertThatThrownBy(() -> labels("Name,Group\nZoë A,x\nBen B,x\nID,Student\n1,Cy C\n"))
                .hasMessageContaining("line 4: these look like headings, and so does line 1");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1250,Jiří Dvořák",
        "windows-1251,Иван Петров",
        "GBK,王小明",
        "Shift_JIS,山田太郎",
        "UTF-16LE,Zoë A"
    })
    void anEncodingThatIsNamedIsUsed(Charset charset, String name) throws Exception {
        Path file =
                Files.write(
                        folder.resolve("class.csv"),
                        ("Name;ID\n" + name + ";1\n").getBytes(charset));
        assertThat(
                        Roster.read(file, new TextEncoding(charset), List.of(), notices::add)
                                .getFirst()
                                .name())
                .isEqualTo(name);
    }

    @Test
    void aRosterThatIsNotUtf8IsNeverReadInSilence() throws Exception {
        String name =
                labels(
                                "Name;ID\nJan Nowak;1\nJiří Dvořák;2\n"
                                        .getBytes(Charset.forName("windows-1250")))
                        .getLast();
        assertThat(notices)
                .last()
                .asString()
                .contains("read as windows-125", "'" + name + "'", "--encoding");
    }

    @Test
    void aCommaInAListOfNamesIsPartOfTheName() throws Exception {
        assertThat(labels("Name\nA, Zoë\n\"B, Ben\"\n")).containsExactly("A, Zoë", "B, Ben");
    }

    @Test
    void namesakesAreToldApart() throws Exception {
        assertThat(labels("name,id\nSam,7\nSam,8\n")).containsExactly("Sam (7)", "Sam (8)");
        assertThat(labels("name\nSam\nsam\nSam (2)\n"))
                .containsExactly("Sam", "sam (2)", "Sam (2) (2)");
    }

    @Test
    void aRowThatIsLeftOutIsNamed() throws Exception {
        assertThat(labels("name,id\nSam,7\n,8\n")).containsExactly("Sam");
        assertThat(notices).last().asString().contains("line 3", "no name");
    }

    @Test
    void whatIsAmbiguousIsRefusedWithItsLine() throws Exception {
        assertThatThrownBy(() -> labels("name,id\nSam,1\nLee, Sam,2\n"))
                .hasMessageContaining("line 3: this row has 3 cells");
        assertThatThrownBy(() -> labels("name,id\n\"Sam,1\nBen,2\n"))
                .hasMessageContaining("line 2: a quotation mark");
        assertThatThrownBy(() -> labels("name,id\n")).hasMessageContaining("no names");
        assertThatThrownBy(() -> labels("nr,jina,ukoo\n1,Sam,Lee\n"))
                .hasMessageContaining("--name-column");
        assertThat(labels("nr,jina,ukoo\n1,Sam,Lee\n", "Jina", "ukoo")).containsExactly("Sam Lee");
    }

    @Test
    void anyNameMakesAFolderOfItsOwn() {
        List<String> parts =
                List.of(
                        "..",
                        "/",
                        "\\",
                        "CON",
                        "nul",
                        ".",
                        " ",
                        "-",
                        "é",
                        "e\u0301",
                        "É",
                        "李",
                        "😀",
                        ":",
                        "\0",
                        "$(x)",
                        "𝒜".repeat(90));
        Random random = new Random(1);
        LearnerNames names = new LearnerNames();
        Set<String> seen = new HashSet<>();
        for (int run = 0; run < 500; run++) {
            StringBuilder name = new StringBuilder();
            random.ints(random.nextInt(4), 0, parts.size())
                    .forEach(at -> name.append(parts.get(at)));
            String file = names.file(name.toString());
            assertThat(file)
                    .matches("[\\p{L}\\p{M}\\p{N}][\\p{L}\\p{M}\\p{N}-]*")
                    .doesNotMatch("(?i)con|nul");
            assertThat(file.getBytes(StandardCharsets.UTF_8).length).isLessThan(240);
            assertThat(seen.add(LearnerNames.key(file))).as(file).isTrue();
        }
    }

    @Test
    void noCellIsAFormula() {
        assertThat(
                        CsvWriter.of(
                                List.of(
                                        List.of(
                                                "=1+1",
                                                "+1",
                                                "-1",
                                                "@a",
                                                "a;=1",
                                                "Lee-Ann, B",
                                                "0.5"))))
                .isEqualTo("'=1+1,'+1,'-1,'@a,a;'=1,\"Lee-Ann, B\",0.5\n");
    }
}
