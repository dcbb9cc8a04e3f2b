import java.util.HashSet;
import java.util.Set;

class TallRegions {
    static Set<Character> lettersOf(String line) {
        Set<Character> letters = new HashSet<>();
        for (int col = 0; col < line.length(); col++) letters.add(line.charAt(col));
        return letters;
    }

    static Set<Character> tall(String[] regions) {
        Set<Character> tall = lettersOf(regions[0]);
        for (String line : regions) tall.retainAll(lettersOf(line));
        return tall;
    }
}
