import org.junit.jupiter.api.Test;

import support.Example;

import java.util.List;
import java.util.Set;

class BracketsTest {
    @Test
    void onePairHasOneWay() {
        expect(1, "()");
    }

    @Test
    void twoPairsNestOrStandSideBySide() {
        expect(2, "(())", "()()");
    }

    @Test
    void threePairsHaveFiveWays() {
        expect(3, "((()))", "(()())", "(())()", "()(())", "()()()");
    }

    @Test
    void sixPairsHave132() {
        Example example = Example.of("balanced(6)");
        List<String> found = example.run(() -> Brackets.balanced(6));
        for (String text : found) {
            String left = text;
            while (left.contains("()")) left = left.replace("()", "");
            example.check(
                    left.isEmpty() && text.length() == 12,
                    "only balanced Strings of six pairs",
                    text);
        }
        example.expect("its size is", 132, found.size());
        example.expect("the number of different Strings is", 132, Set.copyOf(found).size());
    }

    private static void expect(int pairs, String... ways) {
        Example example = Example.of("balanced(%s)", pairs);
        List<String> found = example.search(() -> Brackets.balanced(pairs));
        example.expect("once sorted,", List.of(ways), found.stream().sorted().toList());
    }
}
