package backtrack.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.syntax.JavaToken.Kind;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;

import org.junit.jupiter.api.Test;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The oracle is javac's parser: its scanner is not public. */
class JavaLexerTest {
    private static final Pattern LISTING = Pattern.compile("(?ms)^----\\R(.*?)^----$");
    private static final List<String> FRAGMENTS =
            List.of(
                    "\"",
                    "\"",
                    "\"\"\"\n",
                    "\"\"\"",
                    "'",
                    "\\",
                    "\\\\",
                    "\\\"",
                    "/*",
                    "*/",
                    "//",
                    "/",
                    "*",
                    "\n",
                    "\r",
                    "\r\n",
                    " ",
                    "\t",
                    "{",
                    "é",
                    "𝑥",
                    "_",
                    "0x",
                    "1",
                    ".",
                    "e-",
                    "L",
                    "\u2028");

    private record Parsed(
            String source,
            CompilationUnitTree tree,
            SourcePositions places,
            List<Diagnostic<?>> errors) {}

    @Test
    void itAgreesWithJavacOnTheLessonsSolutionsAndSolvers() throws IOException {
        List<String> sources = new ArrayList<>(files("solutions", ".java"));
        sources.addAll(files("src/test/resources/solvers", ".java"));
        int files = sources.size();
        for (String lesson : files("lessons", ".adoc")) {
            // A cell has the members of a class, or the statements of a method.
            LISTING.matcher(lesson)
                    .results()
                    .map(it -> it.group(1))
                    .forEach(it -> sources.addAll(List.of(it, "void f() {" + it + ";}")));
        }
        List<Parsed> legal = parse(sources).stream().filter(it -> it.errors().isEmpty()).toList();
        assertThat(legal).hasSizeGreaterThan(files + 100);
        assertAgreement(legal);
    }

    @Test
    void itAgreesWithJavacOnRandomTyping() throws IOException {
        var random = new Random(1);
        List<String> around =
                List.of(
                        "%s",
                        "\"%s\"", "'%s'", "\"\"\"\n%s\"\"\"", "1/*%s*/", "1//%s", "1%s", "a%s");
        List<String> sources = new ArrayList<>();
        while (sources.size() < 4000) {
            String typed =
                    String.join(
                            "",
                            random.ints(random.nextInt(5), 0, FRAGMENTS.size())
                                    .mapToObj(FRAGMENTS::get)
                                    .toList());
            String value = around.get(random.nextInt(around.size())).formatted(typed);
            sources.add("class A { Object a = f(" + value + "\n, 'b'); }");
        }
        List<Parsed> parsed = parse(sources);
        List<Parsed> legal = parsed.stream().filter(it -> it.errors().isEmpty()).toList();
        assertThat(legal).hasSizeGreaterThan(1000);
        assertAgreement(legal);
        int unclosed = 0;
        for (Parsed file : parsed) {
            if (!file.errors().isEmpty()
                    && file.errors()
                            .getFirst()
                            .getCode()
                            .matches(".*unclosed\\.(comment|str.*|text.*)")) {
                unclosed++;
                assertThat(JavaLexer.tokens(file.source()))
                        .filteredOn(token -> !token.closed())
                        .as(file.source())
                        .first()
                        .returns((int) file.errors().getFirst().getPosition(), JavaToken::start);
            }
        }
        assertThat(unclosed).isGreaterThan(200);
    }

    @Test
    void aTokenKnowsItsLine() {
        assertThat(JavaLexer.tokens("a /*\n*/ b\r\n\n\"c\nd"))
                .extracting(JavaToken::line)
                .containsExactly(1, 1, 2, 4, 5);
    }

    @Test
    void aSearchFindsOnlyCode() {
        String source = "a /* a\n*/ \"a\" a // a";
        assertThat(JavaLexer.code(source)).isEqualTo("a     \n   ''' a     ");
        assertThat(JavaLexer.words(source)).containsExactly("a", "a");
        assertThat(JavaLexer.erase(Pattern.compile("a\\s*"), source))
                .isEqualTo("  /* a\n*/ \"a\"   // a");
    }

    @Test
    void aHugeTokenNeedsNoStack() {
        for (String opener : List.of("\"", "'", "\"\"\"", "/*", "//")) {
            assertThat(JavaLexer.tokens(opener + "\\\"* ".repeat(200_000))).hasSize(1);
        }
    }

    /** Javac finds the same literals and names, and the same program in the tokens alone. */
    private static void assertAgreement(List<Parsed> files) throws IOException {
        List<Parsed> again = parse(files.stream().map(it -> respaced(it.source())).toList());
        for (int index = 0; index < files.size(); index++) {
            Parsed file = files.get(index);
            Map<Integer, Kind> literals = new HashMap<>();
            Map<Integer, String> words = new HashMap<>();
            for (JavaToken token : JavaLexer.tokens(file.source())) {
                assertThat(token.closed()).as(file.source()).isTrue();
                if (token.kind() == Kind.WORD) {
                    words.put(token.start(), token.text());
                } else if (token.kind() != Kind.SYMBOL && !token.isComment()) {
                    literals.put(
                            token.end(),
                            token.kind() == Kind.TEXT_BLOCK ? Kind.STRING : token.kind());
                }
            }
            Map<Integer, Kind> javacsLiterals = new HashMap<>();
            Map<Integer, String> javacsNames = new HashMap<>();
            collect(file, javacsLiterals, javacsNames);
            assertThat(literals).as(file.source()).isEqualTo(javacsLiterals);
            assertThat(words.entrySet().containsAll(javacsNames.entrySet()))
                    .as(file.source())
                    .isTrue();
            assertThat(again.get(index).errors()).as(file.source()).isEmpty();
            assertThat(printed(again.get(index))).isEqualTo(printed(file));
        }
    }

    /** A tree prints its doc comments too. */
    private static String printed(Parsed file) {
        return file.tree().toString().replaceAll("(?ms)^ */\\*\\*$.*?^ *\\*/|\\s", "");
    }

    /** Literals by their ends, since javac counts a minus sign in, and names by their starts. */
    private static void collect(
            Parsed file, Map<Integer, Kind> literals, Map<Integer, String> names) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitLiteral(LiteralTree literal, Void unused) {
                switch (literal.getValue()) {
                    case String _ -> literals.put(end(literal), Kind.STRING);
                    case Character _ -> literals.put(end(literal), Kind.CHARACTER);
                    case Number _ -> literals.put(end(literal), Kind.NUMBER);
                    case null, default -> {}
                }
                return null;
            }

            @Override
            public Void visitIdentifier(IdentifierTree name, Void unused) {
                // The parser makes up a name for the type of an enum's constant.
                if (end(name) >= 0) {
                    names.put(
                            (int) file.places().getStartPosition(file.tree(), name),
                            name.getName().toString());
                }
                return null;
            }

            private int end(Tree tree) {
                return (int) file.places().getEndPosition(file.tree(), tree);
            }
        }.scan(file.tree(), null);
    }

    /** On one line, with no comments, and with each word and literal set apart. */
    private static String respaced(String source) {
        var text = new StringBuilder();
        int end = 0;
        for (JavaToken token : JavaLexer.tokens(source)) {
            String symbol = (token.start() > end ? " " : "") + token.text();
            text.append(
                    token.isComment()
                            ? " "
                            : token.kind() == Kind.SYMBOL ? symbol : " " + token.text() + " ");
            end = token.end();
        }
        return text.toString();
    }

    private static List<Parsed> parse(List<String> sources) throws IOException {
        List<JavaFileObject> files =
                sources.stream()
                        .map(
                                it ->
                                        SimpleJavaFileObject.forSource(
                                                URI.create("string:///A.java"), it))
                        .toList();
        Map<Object, List<Diagnostic<?>>> errors = new HashMap<>();
        files.forEach(file -> errors.put(file, new ArrayList<>()));
        var task =
                (JavacTask)
                        ToolProvider.getSystemJavaCompiler()
                                .getTask(
                                        new StringWriter(),
                                        null,
                                        error -> errors.get(error.getSource()).add(error),
                                        List.of(
                                                "-proc:none",
                                                "-Xlint:none",
                                                "-Xmaxerrs",
                                                "1000000",
                                                "-XDallowStringFolding=false"),
                                        null,
                                        files);
        List<Parsed> parsed = new ArrayList<>();
        for (CompilationUnitTree tree : task.parse()) {
            int index = parsed.size();
            parsed.add(
                    new Parsed(
                            sources.get(index),
                            tree,
                            Trees.instance(task).getSourcePositions(),
                            errors.get(files.get(index))));
        }
        return parsed;
    }

    private static List<String> files(String folder, String ending) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            for (Path file : all.filter(it -> it.toString().endsWith(ending)).sorted().toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }
}
