package backtrack.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import backtrack.cli.CommandResult;
import backtrack.cli.TestAccount;

import com.fasterxml.jackson.jr.ob.JSON;

import org.junit.jupiter.api.DynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs a file of commands in order, in one copy of the folder {@code files}, which {@code ./}
 * names. A command starts with {@code $}, and the lines below it say what it must do:
 *
 * <pre>
 * exit 1          its exit status, which is otherwise 0
 * > text          a line of its output; together, these are all of it
 * prints text     a part of its output
 * writes ./f text a file that it writes, and some text in it
 * {"id": "a"}     the next JSON object that it prints, which may have more fields
 * </pre>
 *
 * <p>An indented line continues the one above. In JSON, {@code "<text>"} and {@code "<number>"}
 * stand for any such value, and {@code "..."} for the rest of a list.
 */
final class CommandScript {
    static final Path FIXTURES = Path.of("src/test/resources/backtrack/released").toAbsolutePath();

    private final Path folder;
    private final TestAccount account;

    private CommandScript(Path home) throws IOException {
        folder = TestAccount.copy(FIXTURES.resolve("files"), home.resolve("files"));
        account = TestAccount.at(home).in(folder);
        TestAccount.copy(TestAccount.FIXTURES, folder.resolve("format-1"));
    }

    /** A test for each command. */
    static Stream<DynamicTest> tests(String name, Path home) throws IOException {
        CommandScript script = new CommandScript(home);
        String text =
                Files.readString(FIXTURES.resolve(name))
                        .replaceAll("(?m)^#.*", "")
                        .replaceAll("\n +", " ");
        return Stream.of(text.strip().split("\n(?=\\$ )"))
                .map(command -> command.lines().filter(line -> !line.isBlank()).toList())
                .map(lines -> dynamicTest(lines.getFirst(), () -> script.run(lines)));
    }

    private void run(List<String> lines) throws IOException {
        CommandResult got =
                account.tries(
                        Stream.of(lines.getFirst().split(" ")).skip(1).map(this::word).toArray());
        String all = lines.getFirst() + "\n" + got.out() + got.err();
        int status = 0;
        List<String> output = new ArrayList<>();
        List<Object> objects = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] words = line.split(" ", 2);
            switch (line.startsWith("{") ? "{" : words[0]) {
                case "exit" -> status = Integer.parseInt(words[1]);
                case ">" -> output.add(words[1]);
                case "prints" -> assertThat(got.out()).as(all).contains(words[1]);
                case "writes" -> expectFile(words[1].split(" ", 2), all);
                case "{" -> objects.add(JSON.std.mapFrom(line));
                default -> throw new IllegalArgumentException("No such expectation: " + line);
            }
        }
        assertThat(got.status()).as(all).isEqualTo(status);
        if (status == 2 && objects.isEmpty()) {
            assertThat(got.err()).as(all).isNotBlank();
        }
        if (!output.isEmpty()) {
            assertThat(got.out().lines()).as(all).containsExactlyElementsOf(output);
        }
        if (!objects.isEmpty()) {
            objects.add("...");
            expectJson(objects, got.json(), all);
        }
    }

    private String word(String word) {
        return word.startsWith("./") ? folder.resolve(word).normalize().toString() : word;
    }

    private void expectFile(String[] nameAndText, String where) throws IOException {
        Path file = folder.resolve(nameAndText[0]);
        assertThat(file).as(where).isNotEmptyFile();
        assertThat(Files.readString(file, ISO_8859_1)).as(where).contains(nameAndText[1]);
    }

    private static void expectJson(Object expected, Object got, String where) {
        switch (expected) {
            case Map<?, ?> fields when got instanceof Map<?, ?> object ->
                    fields.forEach(
                            (name, value) -> {
                                String field = where + " > " + name;
                                assertThat(object.containsKey(name)).as(field).isTrue();
                                expectJson(value, object.get(name), field);
                            });
            case List<?> items when got instanceof List<?> list -> {
                int stated = items.contains("...") ? items.size() - 1 : items.size();
                assertThat(list)
                        .as(where)
                        .hasSizeBetween(stated, stated < items.size() ? Integer.MAX_VALUE : stated);
                for (int at = 0; at < stated; at++) {
                    expectJson(items.get(at), list.get(at), where + " > " + at);
                }
            }
            case String any when any.equals("<text>") ->
                    assertThat(got).as(where).isInstanceOf(String.class);
            case String any when any.equals("<number>") ->
                    assertThat(got).as(where).isInstanceOf(Number.class);
            case null, default -> assertThat(got).as(where).isEqualTo(expected);
        }
    }
}
