import org.junit.jupiter.api.Test;

import support.Example;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

class GiftDrawTest {
    @Test
    void twoPeopleGiveToEachOther() {
        expectFair("a1 b1", 1);
    }

    @Test
    void nobodyGivesToTheirOwnHome() {
        for (int seed = 1; seed <= 5; seed++) expectFair("a1 a2 b1 b2", seed);
    }

    @Test
    void findsADrawEvenWhenMostFirstChoicesFail() {
        for (int seed = 1; seed <= 8; seed++) expectFair("a1 b1 c1 d1 d2 d3", seed);
    }

    @Test
    void givesAnEmptyMapIfItCannotBeDone() {
        for (String names : List.of("a1", "a1 a2", "b1 c1 a1 a2 a3")) {
            example(names, 1).returns(Map.of(), () -> draw(names, 1));
        }
    }

    @Test
    void theSeedDecidesTheDraw() {
        String names = "a1 a2 b1 b2 c1 c2";
        Set<Map<String, String>> draws = new HashSet<>();
        for (int seed = 1; seed <= 12; seed++) {
            Map<String, String> first = expectFair(names, seed);
            example(names, seed).expect("a second call gives", first, expectFair(names, seed));
            draws.add(first);
        }
        Example.of("draw(%s, homes, seed), for 12 seeds", people(names))
                .check(draws.size() >= 3, "at least 3 different draws", draws.size());
    }

    private static Map<String, String> expectFair(String names, int seed) {
        Example example = example(names, seed);
        List<String> people = people(names);
        Map<String, String> gifts = example.run(() -> GiftDraw.draw(people, homes(names), seed));
        example.expect("afterwards, people is", people(names), people);
        Set<String> all = Set.copyOf(people);
        example.check(gifts != null && all.equals(gifts.keySet()), "everyone gives", gifts);
        example.check(all.equals(new HashSet<>(gifts.values())), "everyone gets one", gifts);
        for (String giver : people) {
            boolean apart = giver.charAt(0) != gifts.get(giver).charAt(0);
            example.check(apart, giver + " gives to another home", gifts);
        }
        return gifts;
    }

    private static Map<String, String> draw(String names, int seed) {
        return GiftDraw.draw(people(names), homes(names), seed);
    }

    private static Example example(String names, int seed) {
        return Example.of("draw(%s, %s, %s)", people(names), homes(names), seed);
    }

    private static List<String> people(String names) {
        return new ArrayList<>(List.of(names.split(" ")));
    }

    /** A name starts with the letter of its home. */
    private static Map<String, String> homes(String names) {
        Map<String, String> homes = new TreeMap<>();
        for (String name : people(names)) homes.put(name, name.substring(0, 1));
        return homes;
    }
}
