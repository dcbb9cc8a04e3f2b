import org.junit.jupiter.api.Test;

import support.Example;

class WordInGridTest {
    @Test
    void findsAWordThatBends() {
        expect(true, "cat", "ca", "xt");
    }

    @Test
    void saysFalseForAWordThatIsNotThere() {
        expect(false, "act", "ca", "xt");
    }

    @Test
    void usesNoCellTwice() {
        expect(false, "pop", "po", "xx");
        expect(false, "abcda", "ab", "dc");
    }

    @Test
    void findsAWordAfterAFalseStart() {
        expect(true, "eel", "ee", "lx");
        expect(true, "aaaab", "aab", "aax");
    }

    @Test
    void aDeadEndFreesOnlyItsOwnCell() {
        expect(false, "abbc", "abb", "xbx");
        expect(false, "baab", "aaa", "xbx");
    }

    private static void expect(boolean there, String word, String... grid) {
        Example example = Example.of("has(%s, %s)", grid, word);
        example.expect(there, example.search(() -> WordInGrid.has(grid, word)));
    }
}
