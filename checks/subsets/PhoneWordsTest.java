import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class PhoneWordsTest {
    @Test
    void oneKeyGivesEachOfItsLetters() {
        expect(List.of("abc"), "a", "b", "c");
    }

    @Test
    void twoKeysGiveEveryPair() {
        expect(List.of("ab", "xy"), "ax", "ay", "bx", "by");
    }

    @Test
    void keysMayHaveDifferentSizes() {
        expect(List.of("bc", "a", "dnt"), "bad", "ban", "bat", "cad", "can", "cat");
    }

    @Test
    void aKeyWithNoLettersSpellsNothing() {
        expect(List.of("ab", ""));
    }

    private static void expect(List<String> keys, String... words) {
        Example example = Example.of("words(%s)", keys);
        List<String> found = example.search(() -> PhoneWords.words(keys));
        example.expect("once sorted,", List.of(words), found.stream().sorted().toList());
    }
}
