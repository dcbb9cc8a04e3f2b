import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;

class LongestChainTest {
    @Test
    void oneWordIsAChainOfOne() {
        expect(1, "cat");
        expect(1, "cat", "dog");
    }

    @Test
    void aChainMayStartWithAnyWord() {
        expect(3, "dog", "toad", "cat");
    }

    @Test
    void noWordIsUsedTwice() {
        expect(1, "eve");
        expect(2, "tar", "rat");
    }

    @Test
    void theFirstWordThatFitsMayNotBeTheBest() {
        expect(4, "cat", "tub", "toad", "dog", "gnu");
    }

    @Test
    void aWordThatWasTriedMayBeNeededLater() {
        expect(4, "cat", "toad", "trout", "dog");
        expect(6, "ant", "tiger", "toad", "rat", "deer", "ram");
    }

    @Test
    void noWordsMakeNoChain() {
        expect(0);
    }

    private static void expect(int length, String... all) {
        List<String> words = List.of(all);
        Example example = Example.of("longest(%s)", words);
        example.expect(length, example.search(() -> LongestChain.longest(words)));
    }
}
