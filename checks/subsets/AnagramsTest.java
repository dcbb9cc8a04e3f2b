import org.junit.jupiter.api.Test;

import support.Example;

import java.util.Set;

class AnagramsTest {
    @Test
    void oneLetterHasOneOrder() {
        expect("a", Set.of("a"));
    }

    @Test
    void threeLettersHaveSix() {
        expect("top", Set.of("top", "tpo", "otp", "opt", "pto", "pot"));
    }

    @Test
    void aLetterMayBeThereTwice() {
        expect("see", Set.of("ees", "ese", "see"));
        expect("noon", Set.of("nnoo", "nono", "noon", "onno", "onon", "oonn"));
    }

    @Test
    void worksForALongerWord() {
        Example example = Example.of("of(%s)", "banana");
        Set<String> found = example.run(() -> Anagrams.of("banana"));
        example.expect("its size is", 60, found.size());
        example.check(found.contains("nnbaaa"), "it has nnbaaa", found);
    }

    private static void expect(String word, Set<String> anagrams) {
        Example example = Example.of("of(%s)", word);
        example.expect(anagrams, example.search(() -> Anagrams.of(word)));
    }
}
