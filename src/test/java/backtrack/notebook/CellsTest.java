package backtrack.notebook;

import static backtrack.notebook.NotebookUser.events;
import static backtrack.notebook.NotebookUser.printed;
import static backtrack.notebook.NotebookUser.problem;
import static backtrack.notebook.NotebookUser.value;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.kernel.protocol.CellProblem;
import backtrack.kernel.protocol.CellUpdate;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.List;

/** What one cell gives. In the tables, ~ is a line break. */
class CellsTest {
    private static final NotebookUser LEARNER = new NotebookUser("", "");

    @AfterAll
    static void close() {
        LEARNER.close();
    }

    private static CellRun run(String above, String source) {
        LEARNER.edit(1, above.replace('~', '\n'));
        return LEARNER.run(2, source.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    7 | 7
                    Locale.getDefault() + " " + "%,.1f".formatted(1234.5) | "en_US 1,234.5"
                    "é♛😀" + 1 | "é♛😀1"
                    char café = 'é'; café | 'é'
                    new int[][] {{1}, {2, 3}} | [[1], [2, 3]]
                    record R(int[] a) {}~Map.of("k", List.of(new R(new int[2]))) | {k=[R[a=[0, 0]]]}
                    Object[] a = {1, null}; a[1] = a; a | [1, …]
                    int x = 1; |
                    int f() { return f(1); }~int f(int n) { return n == 0 ? 7 : f(); }~f(0) | 7
                    int f(int n) { return n; }~int a = f(1);~int g() { return f("xy"); }~int f(String s) { return s.length(); }~a + g() | 3
                    1 + 1 // two | 2
                    interface S {~public default int n() { return 4; }~}~new S() {}.n() | 4
                    int size = 2;~8~/size | 4
                    package mine; // pasted~\"""~package a;~/exit\""".replaceAll("\\\\s", "_") | "package_a;_/exit"
                    boolean even(int n) { return n == 0 ? true : odd(n - 1); }~boolean odd(int n) { return n != 0 && even(n - 1); }~even(4) | true
                    """)
    void theLastExpressionIsPrintedReadably(String source, String expected) {
        assertThat(value(run("", source))).isEqualTo(expected);
    }

    @Test
    void anExceptionShowsItsRootCauseAndWhereThatWasThrown() {
        CellRun run =
                run(
                        "",
                        "void low() { int n = 1 / 0; }~void mid() { try { low(); } catch (Exception"
                            + " e) { throw new IllegalStateException(e); } }~try { mid(); } catch"
                            + " (Exception e) { throw new RuntimeException(\"top\", e); }");

        assertThat(problem(run).message().lines())
                .containsExactly(
                        "RuntimeException: top",
                        "Caused by IllegalStateException (in mid, line 2)",
                        "Caused by ArithmeticException: / by zero (in low, line 1)");
    }

    @Test
    void aVariableIsSaidToBeGoneOnlyIfTheCellDoesNotDeclareItAgain() {
        String first = "class Box { int a; }~var box = new Box();";

        assertThat(run(first, "class Box { int b; }~var box = new Box();").notes()).isEmpty();
        assertThat(run(first, "class Box { int b; }").notes())
                .singleElement()
                .asString()
                .startsWith("`box` is");
    }

    @Test
    void aNameFromACellBelowIsTracedToThatCell() {
        LEARNER.edit(2, "int plus(int a, int b) { return a + b; }");

        assertThat(LEARNER.run(1, "int twice(int n) { return plus(n, n); }").notes())
                .singleElement()
                .asString()
                .startsWith("Cell 2 declares that name");
        assertThat(LEARNER.run(1, "a + 1").notes()).isEmpty();
    }

    @Test
    void aCommandOfJupyterOrOfTheJShellToolIsExplained() {
        assertThat(problem(run("", "// set-up~%maven a:b:1~int x;")).headline())
                .isEqualTo("Line 2: %maven is a command of Jupyter, and is not Java");
        assertThat(problem(run("", "int x;~/open A.java")).explanation())
                .startsWith("Paste that file's code");
        assertThat(run("", "/vars").notes())
                .singleElement()
                .asString()
                .contains("`/vars` is a command of the jshell tool");
    }

    @Test
    void aCellRunsTheJUnitTestsThatItDeclaresInAClassOrOutsideOne() {
        CellRun run =
                run(
                        "import org.junit.jupiter.api.*;~import static"
                            + " org.junit.jupiter.api.Assertions.*;~int twice(int n) { return n +"
                            + " 2; }",
                        "@Test void two() { assertEquals(4, twice(2)); }~class Twice {~int"
                                + " n;~@BeforeEach void start() { n = 3; }~@Test void three() {"
                                + " assertEquals(6, twice(n)); }~}");

        assertThat(NotebookUser.printed(run).lines())
                .containsExactlyInAnyOrder("✓ two()", "✗ three()", "1 of 2 tests passed.");
        assertThat(run.problems())
                .map(CellProblem::headline)
                .containsExactly("Line 5: three() failed. expected: <6> but was: <5>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Test void once() { IO.println(n); }",
                "class Once { @Test void once() { IO.println(n); } }",
                "void main() { IO.println(n); }"
            })
    void whatRunsByItselfRunsAgainWhenALaterCellRepeatsIt(String declaration) {
        String above = "import org.junit.jupiter.api.*;~int n = 1;~" + declaration + "~n = 2;";

        assertThat(NotebookUser.printed(run(above, declaration))).startsWith("2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sealed interface S {}~record A() implements S {}~record B(int n) implements S {}",
                "record A() implements S {}~record B(int n) implements S {}~sealed interface S {}",
                "sealed interface S { record A() implements S {} }~record A() implements S"
                        + " {}~record B(int n) implements S {}",
                "// not { yet~sealed /* a */ interface S // {~{}~/** record C() implements S {}"
                    + " */~record A() implements Cloneable, S {}~record B(int n) implements S {}",
                "sealed interface S<T> {}~record A() implements S<String> {}~record B(int n)"
                        + " implements S<List<S<Integer>>> {}~class Box<T extends S<?>> {}",
                "sealed interface S {}~sealed interface T extends S {}~record A() implements T"
                        + " {}~record B(int n) implements T {}"
            })
    void aSealedTypeFindsItsSubtypesInItsCell(String types) {
        String nested = types.contains("S { record") ? "case S.A _ -> 0;" : "";
        String use =
                "int f(S s) { return switch (s) { case A _ -> 1; case B b -> b.n(); "
                        + nested
                        + "}; }~f(new B(5))";
        assertThat(value(run("", types + "~" + use))).isEqualTo("5");
    }

    @Test
    void aSealedTypeMayHoldAllItsSubtypes() {
        assertThat(value(run("sealed interface S { record A() implements S {} }", "new S.A()")))
                .isEqualTo("A[]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    int a = 1;~int b = "😀" + a; | 2 | "😀" + a | incompatible types
                    int size() { return 1; }~int f() {~String s = "http://sise()"; return sise();~} | 3 | sise | cannot find symbol
                    void f() {~if (true) {~} | 1 | { | {
                    sealed interface S { int n = "x"; }~record A() implements S {} | 1 | "x" | incompatible types
                    System.out.println("early");~int x = nope; | 2 | nope | cannot find symbol
                    int f() {~g();~return "x";~}~void g() {} | 3 | "x" | incompatible types
                    int f() {~return f("x");~}~int f(int n) { return n; } | 2 | "x" | incompatible types
                    int x = 1 + | 1 | + | end of the code
                    """)
    void aCompileErrorIsUnderlinedAndNothingRuns(
            String source, int line, String underlined, String message) {
        CellRun run = run("", source);
        CellProblem problem = problem(run);
        assertThat(problem.message()).contains(message);
        assertThat(source.substring(problem.start(), problem.end())).isEqualTo(underlined);
        assertThat(problem.line()).isEqualTo(line);
        assertThat(printed(run)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                            int z = 0;~~int q = 1 +~  2 +~  3 / z; | at line 3
                            var s = "";~var t =~  s~  .substring(3); | at line 4
                            var o = new Object() {~int f() {~return 1 / 0;~}~};~o.f() | in f, line 3; at line 6
                            int f(int a) {~return f("");~}~int f(String s) {~return 1 / 0;~}~f(1) | in f, line 5; in f, line 2; at line 7
                            int f(int a) {~return 1 / 0;~}~int f(long a) {~int b = 0;~return 1 / 0;~}~f(1L) | in f, line 6; at line 8
                            // first~private static int f(String s) { /* a~b */~return 1 / 0;~}~~int f(int a) {~return f("//");~}~f(1) | in f, line 4; in f, line 8; at line 10
                    List.of(0).forEach(n -> {~int q = 1 / n;~}); | in a lambda, line 2; at line 1
                            class K { public String toString() {~throw new Error(); } }~K k = new K();~k | in toString, line 2
                            int[] a = {};~int i = 0;~i~;~int[] b = {~1,~a[i]~}; | at line 5
                            int f(int n) { return f(n + 1); }~f(0) | in f, line 1; … that call 19998 more times; at line 2
                    """)
    void anExceptionListsOnlyTheLearnersLines(String source, String calls) {
        assertThat(String.join("; ", problem(run("", source)).calls())).isEqualTo(calls);
    }

    @Test
    void redeclaringARecordOrAMethodBelowKeepsTheOtherVariables() {
        CellRun run =
                run(
                        "record P(int x) {}~int f(P p) { return p.x(); }~int n = f(new P(3));~P old"
                                + " = new P(1);",
                        "record P(int x, int y) {}~long f(P p) { return p.y(); }~n + f(new P(1,"
                                + " 2))");
        assertThat(value(run)).isEqualTo("5");
        assertThat(run.notes()).singleElement().asString().contains("`old`");
    }

    @Test
    void changingARecordOrASignatureAndRunningAgainWorks() {
        assertThat(value(run("record P(int x) {}~P f() { return new P(1); }", "f()")))
                .isEqualTo("P[x=1]");
        assertThat(
                        value(
                                run(
                                        "record P(String s) {}~P f(String s) { return new P(s); }",
                                        "f(\"a\")")))
                .isEqualTo("P[s=a]");
        assertThat(problem(LEARNER.run(2, "f()")).message()).contains("cannot be applied");
    }

    @Test
    void boardsAreDrawnWhenShownAndWhenTheyAreTheValue() {
        CellRun run =
                run(
                        "",
                        "show(sampleQueens(5, 1), List.of(2));~show(4, List.of(1,"
                                + " 3));~sampleSudoku(4, 1)");
        assertThat(events(run, CellUpdate.Shown.class))
                .extracting(it -> it.picture().values().indexOf(1))
                .containsExactly(2, 1);
        assertThat(run.outcome().orElseThrow().picture().sudoku()).isTrue();
        assertThat(problem(run("", "show(new int[2][3]);")).message()).contains("square");
        assertThat(problem(run("", "show(4, List.of(4));")).message()).contains("does not fit");
    }

    @Test
    void accentsSurviveBeingPrintedAByteAtATime() {
        assertThat(
                        printed(
                                run(
                                        "",
                                        "for (byte b : \"é😀\".getBytes()) { System.out.write(b);"
                                                + " System.out.flush(); }")))
                .isEqualTo("é😀");
    }

    private static List<String> completions(String text) {
        return LEARNER.notebook.completions(LEARNER.cell(2), text, text.length()).join().items();
    }

    @Test
    void completionKnowsTheCellsAboveAndTheLinesBeforeAsTheyAreNow() {
        LEARNER.edit(1, "List<Integer> queens = List.of(); boolean safe(int row) { return true; }");
        assertThat(completions("que")).containsExactly("queens");
        assertThat(completions("void f(String word) {\n int n = 1;\n word.toUp"))
                .containsExactly("toUpperCase(");
        assertThat(completions("String s = \"\";\ns.isB")).containsExactly("isBlank()");
        assertThat(completions("int[] s = {};\ns.len")).containsExactly("length");
        assertThat(completions("String s = \"\";\ns.isB")).containsExactly("isBlank()");
        assertThat(completions("int zebra = 1; int queens = 2;\nzeb")).containsExactly("zebra");
        assertThat(completions("zeb")).isEmpty();
        assertThat(completions("queens.getF")).containsExactly("getFirst()");
        String call = "void f() { if (safe(";
        assertThat(LEARNER.notebook.signatures(LEARNER.cell(2), call, call.length()).join().items())
                .containsExactly("boolean safe(int row)");
    }
}
