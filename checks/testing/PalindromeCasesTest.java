import org.junit.jupiter.api.Test;

import support.Example;

import java.util.Map;
import java.util.function.Predicate;

class PalindromeCasesTest {
    @Test
    void everyCaseHasTheRightAnswer() {
        Example example = Example.of("cases()");
        example.run(() -> PalindromeCases.cases())
                .forEach(
                        (word, answer) ->
                                example.expect(
                                        "the answer for \"" + word + "\" is",
                                        matches(word, word.length()),
                                        answer));
    }

    @Test
    void catchesAMethodThatAlwaysSaysTrue() {
        expectCaught("always says true", _ -> true);
    }

    @Test
    void catchesAMethodThatComparesOnlyTheEnds() {
        expectCaught("compares only the first letter and the last", word -> matches(word, 1));
    }

    @Test
    void catchesAMethodThatNeedsAMiddleLetter() {
        expectCaught(
                "says false if there is no middle letter",
                word -> word.length() % 2 == 1 && matches(word, word.length()));
    }

    @Test
    void catchesAMethodThatStopsAfterTwoPairs() {
        expectCaught("compares only the two letters at each end", word -> matches(word, 2));
    }

    private static boolean matches(String word, int letters) {
        String backwards = new StringBuilder(word).reverse().toString();
        return word.regionMatches(0, backwards, 0, Math.min(letters, word.length()));
    }

    private static void expectCaught(String bug, Predicate<String> broken) {
        Example example = Example.of("cases()");
        Map<String, Boolean> cases = example.run(() -> PalindromeCases.cases());
        boolean caught =
                cases.entrySet().stream().anyMatch(it -> broken.test(it.getKey()) != it.getValue());
        example.check(caught, "a case that catches a method which " + bug, cases);
    }
}
