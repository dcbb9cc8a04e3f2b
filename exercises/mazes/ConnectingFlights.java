// Speed up a search that flies to the same airport again and again.
//
// Airports are numbered from 0, and `flights.get(a)` lists those that have a
// flight from `a`. `canFly` says whether you can get from one airport to another,
// with any number of changes.
//
// It is right, but when there is no way, it tries every route. Make it leave each
// airport at most once. The tests count how often it reads `flights`.

import java.util.HashSet;
import java.util.List;
import java.util.Set;

class ConnectingFlights {
    static boolean canFly(List<List<Integer>> flights, int from, int to) {
        return fly(flights, from, to, new HashSet<>());
    }

    static boolean fly(List<List<Integer>> flights, int here, int to, Set<Integer> visited) {
        if (here == to) return true;
        if (!visited.add(here)) return false;
        for (int next : flights.get(here)) {
            if (fly(flights, next, to, visited)) return true;
        }
        visited.remove(here);
        return false;
    }
}
