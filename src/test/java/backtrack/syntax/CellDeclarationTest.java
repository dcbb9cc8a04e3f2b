package backtrack.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.Random;
import java.util.stream.Collectors;

class CellDeclarationTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    int a = 1, b[] = {2, 3}; a < b.length                      | int a; int[] b
                    Map<String, List<int[]>> m = new HashMap<>(), n            | Map<String, List<int[]>> m; Map<String, List<int[]>> n
                    Runnable r = () -> { int inner; }; for (int i;;) { int j; } | Runnable r
                    if (a) b(); else c(); do { } while (d); return e; x instanceof Y |
                    <T> T first(List<T> all, final int... at) { return null; } f(1) | List,int... first
                    @Test void works() throws Exception {} static final long L = 1 | works; long L
                    sealed interface Move {} record Put(int at) implements Move {} | Move; Put
                    import java.util.List; /* int no; */ String s = "int not;"; | List; String s
                    """)
    void declarationsAreToldFromStatements(String cell, String declared) {
        assertThat(
                        CellDeclaration.in(cell).stream()
                                .map(it -> (it.type() + " " + it.name()).strip())
                                .collect(Collectors.joining("; ")))
                .isEqualTo(declared == null ? "" : declared);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    int f(int a) { return a + q.a; }                   | false
                    void f() { int b = 1, a = 2; g(a); }               | false
                    void f() { for (int[] a : all) { g(a); } }         | false
                    void f() { for (int a = 0; a < 3; a++) g(a); }     | false
                    void f() { all.forEach((a, b) -> g(a)); }          | false
                    void f() { for (int a : all) g(a); g(a); }         | true
                    void f() { { List<Integer> a = null; } return a; } | true
                    void f() { g(a); int a; }                          | true
                    void f() { g(a -> 1, a); }                         | true
                    void f() { if (b) a = 1; else a = 2; }             | true
                    """)
    void aLocalVariableIsNoUseOfTheOneThatItHides(String method, boolean usesIt) {
        assertThat(CellDeclaration.in(method).getFirst().uses().contains("a")).isEqualTo(usesIt);
    }

    @Test
    void halfTypedCodeIsReadWithoutAFailure() {
        String[] words =
                "int var a B . , ; = ( ) { } [ ] < > @ -> class import static \" //\n"
                        .split(" ", -1);
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            String cell =
                    random.ints(random.nextInt(12), 0, words.length)
                            .mapToObj(at -> words[at])
                            .collect(Collectors.joining(" "));
            assertThatNoException()
                    .as(cell)
                    .isThrownBy(
                            () ->
                                    CellDeclaration.in(cell)
                                            .forEach(
                                                    it ->
                                                            assertThat(it.start())
                                                                    .isBetween(0, it.end())));
        }
    }
}
