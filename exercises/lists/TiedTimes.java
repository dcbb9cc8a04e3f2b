// Count the puzzles on which two players tied.
//
// `mine` and `yours` have the same size. Each holds a player's time, in seconds, for
// each puzzle in turn. `ties` should count the puzzles where the two times are equal.
//
// It works for quick puzzles, and misses the ties on slow ones. One line is wrong.
// Fix it.

import java.util.List;

class TiedTimes {
    static int ties(List<Integer> mine, List<Integer> yours) {
        int ties = 0;
        for (int i = 0; i < mine.size(); i++) {
            if (mine.get(i) == yours.get(i)) ties++;
        }
        return ties;
    }
}
