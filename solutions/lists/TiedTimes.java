import java.util.List;

class TiedTimes {
    static int ties(List<Integer> mine, List<Integer> yours) {
        int ties = 0;
        for (int i = 0; i < mine.size(); i++) {
            if (mine.get(i).equals(yours.get(i))) ties++;
        }
        return ties;
    }
}
