package backtrack.kernel.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import javafx.scene.Group;

import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.Set;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CompileErrorAdviceTest {
    private static final List<String> NAMES =
            List.of("queens", "cols", "name", "n", "Cell", "cell", "place", "isSafe");

    private final JShell shell = JShell.builder().executionEngine("local").build();

    @BeforeAll
    void declareWhatTheCellsAboveWould() {
        """
        import java.util.*;
        List<Integer> queens = new ArrayList<>();
        Map<String, Integer> ages = new HashMap<>();
        int[] cols = new int[4];
        String name = "q";
        int n = 4;
        record Cell(int row, int col) {}
        Cell cell = new Cell(1, 2);
        void place(int row, int col) {}
        enum Move { PLACE, UNDO }
        """
                .lines()
                .forEach(shell::eval);
    }

    @AfterAll
    void close() {
        shell.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            textBlock =
                    """
                    quens.add(1); | no variable called `quens` here. Did you mean `queens`?
                    plase(1, 2); | Did you mean `place`?
                    new Cel(1, 2) | no type called `Cel` here. Did you mean `Cell`?
                    { int total = 0; totl++; } | Did you mean `total`?
                    zebra + 1 | Declare it before this line
                    string t = "a"; | Did you mean `String`?
                    True | Did you mean `true`?
                    queens.ad(1); | `List<Integer>` has no method `ad`. Did you mean `add(...)`?
                    Math.mx(1, 2) | `max(...)`
                    System.out.printn(1); | `PrintStream` has no method `printn`
                    cell.rwo() | `Cell` has no method `rwo`
                    queens.length | `size()`
                    cols.length() | `length`, with no brackets
                    cols.size() | `length`, with no brackets
                    name.length | `length()`
                    name.size() | `length()`
                    queens.push(1); | `add(...)`
                    ages.has("a") | `containsKey(...)`
                    let x = 1; | Write `var`
                    const x = 1; | `final var x
                    function f(x) { return x; } | `int f(int x)
                    n === 4 | Use `==`
                    console.log(n); | IO.println
                    for (q in queens) {} | `for (var q : queens)`
                    for (var q of queens) {} | `for (var q : queens)`
                    queens.forEach(q => q); | `->`
                    int[] z = [1, 2]; | `List.of(1, 2)`
                    cols = {1, 2}; | `cols = new int[]
                    if (n > 1 and n < 3) {} | `&&`
                    if n > 1 { } | `if (...)`
                    new Button("a") | `import javafx.scene.control.Button;`
                    Color.RED | `import javafx.scene.paint.Color;`
                    Duration.millis(1) | `import javafx.util.Duration;`
                    IntStream.range(0, n) | `import java.util.stream.IntStream;`
                    void f() { int a = 1 int b = 2; } | Add a `;`
                    int g(int a) { if (a > 0) return 1; } | without a `return`
                    int g(int a) { if (a == 0) return 1; g(a - 1); } | Write `return` before the call `g(...)`
                    int g(int a) { if (a > 0) { g(a - 1); } else { return 1; } } | Write `return` before
                    int g(int a) { if (a == 0) return 1; for (int i = 0; i < a; i++) g(i); } | without a `return`
                    int g(int a) { if (a == 0) return 1; int b = g(a - 1); } | without a `return`
                    ~boolean b = n == 1 || -1;~ | ~`n == 1 || n == -1`~
                    ~boolean b = n > 9 || cols[0] == 1 || 2;~ | ~`cols[0] == 1 || cols[0] == 2`~
                    ~boolean b = n != 1 || 2;~ | `n != 1 && n != 2`
                    boolean b = n && cols[0] == 0; | Each side of `&&` must be a whole test
                    new javafx.scene.control.Button().setOnAction(queens.clear()); | `event -> queens.clear()`
                    new javafx.scene.control.Button().setOnAction(queens.add(1)); | `event -> queens.add(1)`
                    new Thread(place(1, 2)); | `() -> place(1, 2)`
                    IO.println(place(1, 2)); | This method is `void`
                    int i = "4"; | Integer.parseInt
                    int i = 4.5; | `(int)`
                    Cell c = queens; | `List<Integer>`, but `Cell`
                    if (n = 4) {} | `n == 4`
                    if (n) {} | `!= 0`
                    List<int> l; | `Integer` in place of `int`
                    queens[0] | `get(i)`
                    name[0] | `charAt(i)`
                    ages[0] | `get(key)`
                    place(1); | `place` takes `(int,int)`, but was given `(int)`
                    place(int n, 2); | `n`, not `int n`
                    new Cell() | given nothing
                    queens.add(1, 2, 3); | No version of `add`
                    void f() { int a; a++; } | `a` may have no value
                    void f() { int a = 1; int a = 2; } | already a variable `a`
                    int g() { return 1; n++; } | can never run
                    int g(Move m) { return switch (m) { case PLACE -> 1; }; } | missing `case`
                    cell.row = 3; | `new Cell(...)`
                    cell.row() = 3; | make a new one
                    cell.row == 3 | `row()`
                    record P(int x) { void f() { x = 1; } } | `x` is final
                    void f() { int a = 1; a++; Runnable r = () -> place(a, 0); } | `a` changes
                    String t = "abc; | no closing `"`
                    String t = 'abc'; | `"abc"`
                    char c = "a"; | single quotes
                    String t = “abc”; | curly quote
                    String t = "\\d"; | backslash
                    void f() { if (n > 1); { } else { } } | `;` straight after
                    Cell d = Cell(1, 2); | `new Cell(...)`
                    twice(int a) { return a; } | `void twice`
                    class K { h(int a) { return a; } } | type of its result
                    void f(a) {} | `int a`
                    void f() { void g() {} } | `g` cannot be declared here
                    int i = place(1, 2); | is `void`
                    System.out.println(place(1, 2)); | is `void`
                    void f() { Thread.sleep(1); } | `throws InterruptedException`
                    name - 1 | between `String` and `int`
                    name == 1 | cannot compare
                    !n | `!` does not work
                    cell instanceof Cell(int r) | `(int,int)`
                    void f() { return 1; } | cannot return a value
                    int g() { return; } | promises a result
                    new List<Integer>() | `ArrayList`
                    n.toString() | plain `int`
                    break; | inside a loop
                    String.length() | belongs to an object
                    class R implements Runnable {} | `run()`
                    var v; | in place of `var`
                    for (int q : n) {} | not `int`
                    int class = 1; | `class` is a word of Java
                    long big = 10000000000; | with `L`
                    void f() { n + 1; } | does nothing with it
                    n = 1 +; | missing or out of place
                    switch (n) { case 1 -> {} case 1 -> {} } | same value
                    switch ((Object) name) { case Object o -> {} case String s -> {} } | more specific case
                    """)
    void whatJShellRejectsIsExplained(String source, String expected) {
        Snippet snippet = shell.eval(source).getFirst().snippet();
        Diag error = shell.diagnostics(snippet).findFirst().orElseThrow();
        shell.drop(snippet);
        assertThat(
                        CompileErrorAdvice.ofError(
                                error.getCode(),
                                error.getMessage(Locale.ROOT),
                                source,
                                (int) error.getStartPosition(),
                                (int) error.getEndPosition(),
                                NAMES))
                .as(error.getCode() + ": " + error.getMessage(Locale.ROOT))
                .contains(expected);
    }

    @Test
    void aNameLeftUnresolvedInAMethodGetsASuggestion() {
        String message = "cannot find symbol\n  symbol:   method isSfae(int,int)";
        assertThat(
                        CompileErrorAdvice.ofError(
                                "compiler.err.cant.resolve", message, "isSfae(1, 2)", 0, 6, NAMES))
                .isEqualTo("There is no method called `isSfae` here. Did you mean `isSafe`?");
    }

    @Test
    void anUnknownErrorWithNoPositionHasNoExplanation() {
        assertThat(CompileErrorAdvice.ofError("compiler.err.expected", "odd", "", -1, 99, NAMES))
                .isEmpty();
    }

    private static String explain(ThrowingCallable code) {
        return ExceptionAdvice.explain(catchThrowable(code));
    }

    @Test
    @SuppressWarnings({"ReturnValueIgnored", "DoNotCall", "AlwaysThrows", "CheckReturnValue"})
    void commonExceptionsAreExplained() {
        var list = new ArrayList<>(List.of(1, 2));
        var counts = new HashMap<String, Integer>();
        Object text = "four";
        var node = new Group();
        assertThat(explain(() -> list.get(2))).contains("no index 2", "length is 2");
        assertThat(explain(() -> new ArrayList<>(counts.keySet()).get(0))).contains("empty");
        assertThat(explain(() -> list.add(counts.get("a") + 1))).contains("getOrDefault");
        assertThat(explain(() -> List.copyOf(list).add(3))).contains("cannot be changed");
        assertThat(
                        explain(
                                () ->
                                        Assertions.assertEquals(
                                                (Object) new int[1][1], (Object) new int[1][1])))
                .contains("assertArrayEquals");
        assertThat(explain(() -> counts.keySet().iterator().next())).contains("none left");
        assertThat(explain(() -> list.add(1 / counts.size()))).contains("divided by zero");
        assertThat(explain(() -> Integer.parseInt(text.toString()))).contains("`\"four\"`");
        assertThat(explain(() -> new Scanner("four").nextInt())).contains("hasNextInt");
        assertThat(explain(() -> list.add((Integer) text))).contains("`String`", "`Integer`");
        assertThat(explain(() -> Set.of(1, list.getFirst()))).contains("`1` twice");
        assertThat(explain(() -> new Group().getChildren().addAll(List.of(node, node))))
                .contains("new node");
        assertThat(explain(() -> list.forEach(list::add))).contains("removeIf");
        assertThat(ExceptionAdvice.explain(new StackOverflowError())).contains("base case");
        assertThat(
                        ExceptionAdvice.explain(
                                new IllegalStateException(
                                        "Not on FX application thread; currentThread = main")))
                .contains("runLater");
        assertThat(ExceptionAdvice.explain(new IllegalStateException("my own"))).isEmpty();
    }

    @Test
    void aNullVariableIsNamedWithoutJShellsWrapper() {
        shell.eval("int[] empty = null;");
        String message = shell.eval("empty[0]").getFirst().exception().getMessage();
        assertThat(ExceptionAdvice.explain(new NullPointerException(message)))
                .startsWith("`empty` is `null`");
    }
}
