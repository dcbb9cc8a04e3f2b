package backtrack.cli.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.cli.CommandResult;
import backtrack.terminal.ExitStatus;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

class VerifyCommandTest {
    @TempDir Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    @Tag(Tiers.RELEASE)
    void checkingAnAnswerRepeatsNoEffect() throws IOException {
        write(
                "files.adoc",
                """
                [source,java]
                ----
                Path out = Files.createDirectory(Path.of("%s", "out"));
                try (var log = new FileWriter(out + "/log", true)) { log.write("a"); }
                ----

                [source#size,java]
                ----
                int n = 1;
                ----

                [source#save,java,value="4"]
                ----
                Files.writeString(out.resolve("log"), "b", StandardOpenOption.APPEND);
                n + out.getFileName().toString().length()
                ----

                [source.shown,java,replaces="size",then="save",value="5"]
                ----
                int n = 2;
                ----
                """
                        .formatted(folder.toString().replace('\\', '/')));
        CommandResult verified =
                CommandResult.of("verify", folder.resolve("files.adoc"), "--timeout", 60);
        assertThat(verified.status()).as(verified.out()).isZero();
        assertThat(folder.resolve("out/log")).hasContent("ab");
    }

    @Test
    void aQuestionThatCannotBeAnsweredIsAFault() throws IOException {
        write(
                "ask.adoc",
                "[source,java,predict=\"value\",choices=\"1 | 2\",pause=\"4\",marks=\"12: A dead"
                        + " end | soon\"]\n"
                        + "----\n"
                        + "3\n"
                        + "----\n");
        assertThat(CommandResult.of("verify", folder, "--timeout", 60).out())
                .contains(
                        "line 1: cell 1 should pause before placement 4, but it makes only 0.",
                        "line 1: cell 1 marks move 12, but it makes only 0.",
                        "line 1: cell 1 has the mark \"soon\", which is not a move and its name.",
                        "Add placements=\"0\".",
                        "line 1: cell 1 should have one right choice, but it has 0. The run gave"
                                + " 3.");
    }

    @Test
    void eachFaultOfARunIsGivenWithItsLineAndNoLessonSeesAnothersVariables() throws IOException {
        write(
                "1-wrong.adoc",
                """
                = Wrong

                [source#sum,java,value="3",prints="a / b"]
                ----
                int n = 2;
                IO.println("a");
                n
                ----

                [source#bad,java]
                ----
                int m = 1;
                m / (n - 2) // <1>
                ----
                <1> Oh.

                [source.fails,java]
                ----
                n
                ----

                [source.shown,java,replaces="sum",then="bad",value="5"]
                ----
                int n = 3;
                ----

                [source.shown,java,replaces="sum",then="bad"]
                ----
                int n = "three";
                ----

                [source,java,board="queen",placements="4",mistake="forgotten-undo"]
                ----
                n++;
                ----
                """);
        write(
                "2-right.adoc",
                """
                [source.fails#first,java]
                ----
                int k = n;
                ----

                [source#second,java,input="4 / 5",prints="45null"]
                ----
                IO.println(IO.readln() + IO.readln() + IO.readln());
                ----

                [source.fails#third,java]
                ----
                k
                ----

                [source.shown,java,replaces="first",then="third",value="7"]
                ----
                int k = 7;
                ----
                """);
        CommandResult run = CommandResult.of("verify", folder, "--timeout", 60);
        assertThat(run.out().replace("  1-wrong.adoc, ", ""))
                .isEqualToNormalizingNewlines(
                        """
                        FAILED  1-wrong.adoc  4 cells, 2 answers
                        line 3: cell 1 (#sum) should give value="3", but it gave value="2".
                        line 3: cell 1 (#sum) should give prints="a / b", but it gave prints="a".
                        line 13: cell 2 (#bad) should run, but it failed: ArithmeticException: / by zero
                        line 18: cell 3 is marked .fails, but it ran without an error.
                        line 22: cell 2 (#bad), after the answer for cell 1 (#sum), should give \
                        value="5", but it gave value="1".
                        line 29: the answer for cell 1 (#sum) should run, but it failed: \
                        incompatible types: java.lang.String cannot be converted to int
                        line 32: cell 4 should give placements="4", but it gave placements="0".
                        line 32: cell 4 should give mistake="forgotten-undo", but it gave no mistake.
                        line 32: cell 4 says board="queen", but no variable of that name changes \
                        as a board does.
                        ok      2-right.adoc  3 cells, 1 answer
                        2 files checked: 9 errors.
                        """);
        assertThat(run.status()).isEqualTo(ExitStatus.NO);
    }

    @Test
    void linksAndAttributesAreCheckedWithoutRunningAnything() throws IOException {
        write("02-sets.adoc", "= Sets\n\n[#columns]\n== Columns\n\nText.\n");
        write("03-sets.adoc", "= Sets again\n\nText.\n");
        write(
                "01-links.adoc",
                """
                = Links

                Good: xref:02-sets.adoc#columns[a], <<here>>, https://example.invalid/[b].
                Bad: xref:02-sets.adoc#colums[c],
                xref:09-none.adoc[d]
                and <<there>>.

                [#here]
                image::none.png[]

                [source.shown,java,replace="a"]
                ----
                1
                ----

                [source.shown,java,replaces="a",vaule="1"]
                .A title
                ----
                1
                ----

                [source.shown,java,prints="1"]
                ----
                1
                ----
                """);
        CommandResult run = CommandResult.of("verify", "--course", folder);
        assertThat(run.out().replace("  01-links.adoc, ", ""))
                .isEqualToNormalizingNewlines(
                        """
                        FAILED  01-links.adoc  0 cells, 1 answer
                        line 4: a link leads to 02-sets.adoc#colums, but nothing in that lesson \
                        has the id colums. Did you mean "columns"?
                        line 5: a link leads to 09-none.adoc, which is not a lesson in this folder.
                        line 6: a link points at #there, and nothing here has that id.
                        line 9: there is no picture none.png.
                        line 11: a listing has no attribute "replace". Did you mean "replaces"?
                        line 16: an answer has no attribute "vaule". Did you mean "value"?
                        line 16: replaces="a" names no cell.
                        line 22: a listing has no attribute "prints". It is never run, unless \
                        replaces="id" makes it an answer.
                        ok      02-sets.adoc  0 cells, 0 answers
                        FAILED  03-sets.adoc  0 cells, 0 answers
                          03-sets.adoc: its id, sets, is also that of 02-sets.adoc. Rename one of them.
                        3 files checked: 9 errors.
                        """);
        assertThat(run.status()).isEqualTo(ExitStatus.NO);
    }

    @Test
    void aLessonThatCannotBeReadIsBadInputAndTheOthersAreStillChecked() throws IOException {
        Path broken = write("1-broken.adoc", "= Broken\n\n----\nint n;\n");
        Path fine = write("2-fine.adoc", "= Fine\n\nText.\n");
        CommandResult run = CommandResult.of("verify", folder, "--json");
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.json())
                .extracting(it -> it.get("status"))
                .containsExactly("unreadable", "passed");
        Map<?, ?> error = (Map<?, ?>) ((List<?>) run.json().getFirst().get("errors")).getFirst();
        assertThat(error.get("file")).isEqualTo(broken.toString());
        assertThat(error.get("line")).isEqualTo(3);
        assertThat(CommandResult.of("verify", fine).status()).isEqualTo(ExitStatus.DONE);
    }

    @Test
    void aFolderWithNothingToCheckIsBadInput() {
        assertThat(CommandResult.of("verify", folder).err()).contains("has no .adoc files");
        assertThat(CommandResult.of("verify", folder).status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(CommandResult.of("verify", folder.resolve("none")).status())
                .isEqualTo(ExitStatus.BAD_INPUT);
    }
}
