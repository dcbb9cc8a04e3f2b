import java.util.ArrayList;
import java.util.List;

class DominoLine {
    record Domino(int first, int second) {}

    static boolean lay(List<Domino> hand, List<Domino> line) {
        if (hand.isEmpty()) return true;
        for (int i = 0; i < hand.size(); i++) {
            List<Domino> rest = new ArrayList<>(hand);
            Domino domino = rest.remove(i);
            Domino turned = new Domino(/* first= */ domino.second(), /* second= */ domino.first());
            for (Domino way : List.of(domino, turned)) {
                if (!line.isEmpty() && line.getLast().second() != way.first()) continue;
                line.add(way);
                if (lay(rest, line)) return true;
                line.removeLast();
            }
        }
        return false;
    }
}
