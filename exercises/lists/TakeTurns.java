// Let several players take turns at one Sudoku, with a queue.
//
// `players` has their names, with the next to play at the front. `right` says how
// each turn goes: true for a right digit, and false for a wrong one.
//
// Write `play`. At each turn, the player at the front leaves the queue. After a right
// digit, that player joins it again at the back. After a wrong one, that player is
// out. If nobody is left, stop.
//
// With the players [Red, Blue, Green] and the turns [true, false], the queue becomes
// [Green, Red].

import java.util.Deque;
import java.util.List;

class TakeTurns {
    static void play(Deque<String> players, List<Boolean> right) {
        // TODO: all of it.
    }
}
