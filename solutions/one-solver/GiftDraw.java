import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

class GiftDraw {
    static Map<String, String> draw(List<String> people, Map<String, String> homes, int seed) {
        List<String> hat = new ArrayList<>(people);
        Collections.shuffle(hat, new Random(seed));
        Map<String, String> gifts = new HashMap<>();
        assign(people, homes, hat, gifts);
        return gifts;
    }

    static boolean assign(
            List<String> people,
            Map<String, String> homes,
            List<String> hat,
            Map<String, String> gifts) {
        if (gifts.size() == people.size()) return true;
        String giver = people.get(gifts.size());
        for (String taker : hat) {
            if (homes.get(taker).equals(homes.get(giver))) continue;
            if (gifts.values().contains(taker)) continue;
            gifts.put(giver, taker);
            if (assign(people, homes, hat, gifts)) return true;
            gifts.remove(giver);
        }
        return false;
    }
}
