// puzzle: queens
// variable: crowns
// solutions: 6
// placements: 90
// solution: 1,4,2,0,3
// fault: aliased-solution | winners.add(new HashSet<>(crowns)); | winners.add(crowns);
// fault: illegal-placement/touching | if (Math.abs(q.r() - s.r()) == 1 && Math.abs(q.c() - s.c()) == 1) return false; | ; | crowns.add(s);
// fault: illegal-placement/column | if (q.c() == s.c()) return false; | ; | crowns.add(s);
// fault: forgotten-undo | crowns.remove(s); | ; | crown(region + 1);
import java.util.*;

/** One region at a time, so the queens do not arrive in row order. */
public class QueensRegionSet {
    record Square(int r, int c) {}

    private final int[][] zones = {
        {3, 3, 1, 1, 1},
        {3, 3, 2, 1, 1},
        {3, 2, 2, 2, 4},
        {0, 0, 2, 4, 4},
        {0, 0, 0, 4, 4},
    };
    private final Set<Square> crowns = new LinkedHashSet<>();
    private final List<Set<Square>> winners = new ArrayList<>();

    private boolean free(Square s) {
        for (Square q : crowns) {
            if (q.r() == s.r()) return false;
            if (q.c() == s.c()) return false;
            if (Math.abs(q.r() - s.r()) == 1 && Math.abs(q.c() - s.c()) == 1) return false;
        }
        return true;
    }

    private void crown(int region) {
        if (region == zones.length) {
            winners.add(new HashSet<>(crowns));
            return;
        }
        for (int r = 0; r < zones.length; r++) {
            for (int c = 0; c < zones.length; c++) {
                Square s = new Square(r, c);
                if (zones[r][c] != region || !free(s)) continue;
                crowns.add(s);
                crown(region + 1);
                crowns.remove(s);
            }
        }
    }

    public static void main(String[] args) {
        QueensRegionSet game = new QueensRegionSet();
        game.crown(0);
        for (Set<Square> w : game.winners) {
            System.out.println(w.stream().map(q -> q.r() + ":" + q.c()).sorted().toList());
        }
    }
}
