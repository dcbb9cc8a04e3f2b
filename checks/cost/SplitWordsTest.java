import org.junit.jupiter.api.Test;

import support.Example;
import support.ReadLimit;

import java.util.List;

class SplitWordsTest {
    @Test
    void oneWordIsOneWay() {
        expect(1, "cat", "cat", "dog");
    }

    @Test
    void allOfTheTextMustBeUsed() {
        expect(0, "cats", "cat", "dog");
    }

    @Test
    void aWordMayBeUsedAgain() {
        expect(1, "catdogcat", "cat", "dog");
    }

    @Test
    void countsEveryWay() {
        expect(3, "nowhere", "no", "now", "here", "where", "nowhere");
        expect(5, "aaaa", "a", "aa");
    }

    @Test
    void countsBillionsOfWays() {
        expectQuickly(20_365_011_074L, "a".repeat(50));
    }

    @Test
    void remembersThatThereIsNoWay() {
        expectQuickly(0, "a".repeat(50) + "b");
    }

    private static void expectQuickly(long ways, String text) {
        ReadLimit limit = new ReadLimit(10_000);
        List<String> words = limit.counting(List.of("a", "aa"));
        limit.expect(
                Example.of("splits(%s, %s)", text, List.of("a", "aa")),
                ways,
                () -> SplitWords.splits(text, words));
    }

    private static void expect(long ways, String text, String... all) {
        List<String> words = List.of(all);
        Example.of("splits(%s, %s)", text, words)
                .returns(ways, () -> SplitWords.splits(text, words));
    }
}
