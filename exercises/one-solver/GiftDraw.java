// Draw lots for who gives a present to whom.
//
// Everyone in `people` gives one present and gets one. `homes` says where each of them
// lives, and nobody may give to a person of their own home, or to themselves.
//
// `draw` should return a Map from each giver to the person who gets their present. If
// that cannot be done, it returns an empty Map. The same seed must give the same draw,
// and other seeds should give other draws. Leave `people` as it is.

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

class GiftDraw {
    static Map<String, String> draw(List<String> people, Map<String, String> homes, int seed) {
        // TODO: add any methods that you need.
        return new HashMap<>();
    }
}
