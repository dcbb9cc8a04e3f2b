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
        return false;
    }
}
