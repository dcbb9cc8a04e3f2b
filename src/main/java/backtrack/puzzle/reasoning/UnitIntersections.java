package backtrack.puzzle.reasoning;

import backtrack.puzzle.Layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Where a layout's units meet, worked out once. Units and cells go by their numbers. */
public final class UnitIntersections {
    /**
     * Two units that share several cells.
     *
     * @param shared those cells, as a bit mask of places in {@code unit}
     * @param sharedInOther the same cells, as places in {@code other}
     */
    record Crossing(int unit, int shared, int other, int sharedInOther) {}

    private final Layout layout;
    private final int[][] units;
    private final int[][] peers;
    private final List<Crossing> all = new ArrayList<>();

    public UnitIntersections(Layout layout) {
        this.layout = layout;
        int size = layout.size();
        units =
                layout.units().stream()
                        .map(unit -> unit.cells().stream().mapToInt(it -> it.index(size)).toArray())
                        .toArray(int[][]::new);
        BitSet[] seen = new BitSet[size * size];
        Arrays.setAll(seen, _ -> new BitSet());
        BitSet[] members = new BitSet[units.length];
        for (int unit = 0; unit < units.length; unit++) {
            members[unit] = new BitSet();
            Arrays.stream(units[unit]).forEach(members[unit]::set);
            for (int cell : units[unit]) {
                seen[cell].or(members[unit]);
                seen[cell].clear(cell);
            }
        }
        peers = Arrays.stream(seen).map(cells -> cells.stream().toArray()).toArray(int[][]::new);
        for (int unit = 0; unit < units.length; unit++) {
            for (int other = 0; other < units.length; other++) {
                int shared = places(unit, members[other]);
                // Rows of two grids overlap inside a box, whose own intersections say as much.
                if (Integer.bitCount(shared) > 1
                        && layout.units().get(unit).rule() != layout.units().get(other).rule()) {
                    all.add(new Crossing(unit, shared, other, places(other, members[unit])));
                }
            }
        }
    }

    private int places(int unit, BitSet cells) {
        int places = 0;
        for (int at = 0; at < units[unit].length; at++) {
            places |= cells.get(units[unit][at]) ? 1 << at : 0;
        }
        return places;
    }

    Layout layout() {
        return layout;
    }

    int[] cellsOf(int unit) {
        return units[unit];
    }

    int[] peersOf(int cell) {
        return peers[cell];
    }

    /** Every crossing, once from each side. */
    List<Crossing> all() {
        return all;
    }
}
