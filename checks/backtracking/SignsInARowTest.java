import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.List;

class SignsInARowTest {
    @Test
    void fillsARowThatOnlyRises() {
        expectFilled("<<", List.of());
    }

    @Test
    void takesBackADigitThatLeadsNowhere() {
        expectFilled(">>", List.of());
        expectFilled("<><", List.of());
        expectFilled(">><<>><", List.of());
    }

    @Test
    void carriesOnFromTheDigitsThatAreThere() {
        expectFilled("<><", List.of(2));
        expectFilled("><>><", List.of(4, 1));
    }

    @Test
    void saysFalseAndChangesNothingIfThereIsNoWay() {
        expectNoWay("<<<", List.of(2));
        expectNoWay("<>>>", List.of(1, 3));
    }

    private static void expectFilled(String signs, List<Integer> start) {
        List<Integer> digits = new ArrayList<>(start);
        Example example = Example.of("fill(%s, %s)", signs, start);
        boolean filled = example.search(() -> SignsInARow.fill(signs, digits));
        if (!filled && digits.size() > start.size()) {
            example.advice(
                    "forgotten-undo",
                    "`fill` returned false, but left `digits` as "
                            + digits
                            + ". What should happen after a choice that did not work?");
        }
        example.expect(true, filled);
        int size = signs.length() + 1;
        boolean complete = digits.size() == size;
        for (int digit = 1; digit <= size; digit++) {
            complete &= digits.contains(digit);
        }
        example.check(complete, "each digit from 1 to " + size + ", once", digits);
        for (int at = 0; at < signs.length(); at++) {
            boolean rises = digits.get(at) < digits.get(at + 1);
            example.check(rises == (signs.charAt(at) == '<'), "every sign is true", digits);
        }
        example.expect("the list still starts", start, digits.subList(0, start.size()));
    }

    private static void expectNoWay(String signs, List<Integer> start) {
        List<Integer> digits = new ArrayList<>(start);
        Example example = Example.of("fill(%s, %s)", signs, start);
        example.expect(false, example.search(() -> SignsInARow.fill(signs, digits)));
        example.expect("afterwards, digits is", start, digits);
    }
}
