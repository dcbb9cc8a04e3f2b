package backtrack.run.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.util.List;

class RunMemoryTest {
    private static void assertSays(String expected, String said) {
        assertTrue(said.contains(expected), () -> "no \"" + expected + "\" in: " + said);
    }

    @Test
    void collectionsRecordsAndAliasesAreShownAsWhatTheyAre() {
        try (var run =
                new MarkedProgram(
                        """
                        import java.util.*;
                        record Point(int x, int y) {}
                        void main() {
                            List<Integer> one = new ArrayList<>(List.of(1, 2));
                            List<Integer> two = one;
                            List<Integer> copy = List.copyOf(one);
                            Map<Point, String> names = new HashMap<>(Map.of(new Point(0, 1), "a"));
                            Point p = new Point(3, 4);
                            Integer boxed = 1000;
                            StringBuilder text = new StringBuilder("ab");
                            two.add(0, 7);
                            text.append('c'); // added
                            one.remove(0); // appended
                            return; // removed
                        }
                        """)) {
            assertEquals(
                    "main, running: one is ArrayList #1, two is ArrayList #1, copy is List #1,"
                        + " names is HashMap #1, p is Point #1, boxed is 1000, text is"
                        + " StringBuilder #1. ArrayList #1, size 3: 7 (changed), 1, 2. List #1,"
                        + " size 2: 1, 2. HashMap #1, size 1: Point(0, 1) to \"a\". Point #1: x is"
                        + " 3, y is 4. StringBuilder #1: ab.",
                    run.words("added", 0));
            assertSays("StringBuilder #1: abc (changed).", run.words("appended", 0));
            assertSays("ArrayList #1, size 2: 1, 2.", run.words("removed", 0));
        }
    }

    @Test
    void aCollectionHasItsSmallRecordsInPlaceAndTheEntryThatATestReadsIsMarked() {
        try (var run =
                new MarkedProgram(
                        """
                        import java.util.*;
                        record Cell(int row, int col) {}
                        record Pupil(String name) {}
                        void main() {
                            Map<Character, List<Cell>> cellsOf = new TreeMap<>();
                            cellsOf.put('A', List.of(new Cell(0, 1), new Cell(2, 3)));
                            Queue<Pupil> queue = new ArrayDeque<>(List.of(new Pupil("a")));
                            if (cellsOf.containsKey('A')) return; // asked
                        }
                        """)) {
            String said = run.words("asked", 0);
            assertSays("TreeMap #1, size 1: 'A' (tested) to List #1 (tested).", said);
            assertSays("List #1, size 2: Cell(0, 1), Cell(2, 3).", said);
            assertSays("ArrayDeque #1, size 1: Pupil #1. Pupil #1: name is \"a\".", said);
        }
    }

    @Test
    void theWrappersThatJShellMakesForVarAreNoFrames() {
        try (var run =
                new MarkedProgram(
                        """
                        class Wrapper extends Thread {
                            static int seen;
                            static void do_it$Aux() {
                                seen = 1; // inner
                            }
                            static void do_it$() { do_it$Aux(); }
                        }
                        void main() throws Exception {
                            Thread thread = new Thread(Wrapper::do_it$);
                            thread.start();
                            thread.join();
                        }
                        """)) {
            assertFalse(run.words("inner", 0).contains("do_it"), run.words("inner", 0));
        }
    }

    @Test
    void anArrayOfArraysIsAGridUntilItSharesARow() {
        try (var run =
                new MarkedProgram(
                        """
                        void main() {
                            int[][] grid = {{1, 2}, {3, 4}};
                            int[] row = grid[1];
                            if (grid[1][0] > 5) return; // named
                            int[][] copy = grid.clone();
                            copy = null; // shared
                            grid[0] = row;
                            return; // twice
                        }
                        """)) {
            assertEquals(
                    "main, running: grid is int[][] #1, row is row 1 of int[][] #1 (changed)."
                            + " int[][] #1, 2 × 2: row 0 is 1, 2; row 1 is 3 (tested), 4.",
                    run.words("named", 0));
            assertSays("int[][] #1, length 2: int[] #1, int[] #2.", run.words("shared", 0));
            assertSays("int[][] #2, length 2: int[] #1, int[] #2.", run.words("shared", 0));
            assertSays("length 2: int[] #1 (changed), int[] #1.", run.words("twice", 0));
        }
    }

    @Test
    void aVariableIsMarkedAsAnIndexByItsUseAndNeverByItsName() {
        try (var run =
                new MarkedProgram(
                        """
                        import java.util.*;
                        class Pile {
                            int[] items = new int[3];
                            int top;
                            void push(int item) { items[top++] = item; }
                        }
                        void swap(int[] of, int x, int y) {
                            int t = of[x]; of[x] = of[y]; of[y] = t;
                        }
                        void search(int[] a, int key) {
                            int from = 0, to = a.length - 1;
                            while (from <= to) {
                                int m = from + (to - from) / 2;
                                if (a[m] < key) from = m + 1; // probe
                                else to = m - 1;
                            }
                            return; // missed
                        }
                        void main() {
                            int[] a = {3, 1, 2};
                            int n = a.length, index = 1, lo = 0;
                            for (int i = 0; i < 1; i++)
                                for (int j = 0; j < n - 1 - i; j++)
                                    if (a[j] > a[j + 1]) swap(a, j, j + 1); // bubble
                            for (int j = 0; j < n; j++)
                                lo += j; // counting
                            int k;
                            for (k = 0; k < 2; k++) lo += a[k];
                            for (k = 0; k < 2; k++)
                                lo += k; // used again
                            for (int row = 2; row < 3; row++) {
                                int spaces = 0;
                                while (spaces < row) spaces++;
                                for (int c = 0; c < row; c++)
                                    lo += a[row]; // counted up to
                            }
                            for (int u = 0, v = 2; u < v; u++, v--)
                                swap(a, u, v); // handed on
                            search(a, 0);
                            Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
                            List<Integer> list = List.of(4, 5);
                            int[][] grid = new int[2][3];
                            for (int r = 1; r < n - 1; r++)
                                for (int c = 2; c < n; c++)
                                    grid[r][c] = list.get(r - 1) + map.get(index); // grid
                            Pile pile = new Pile();
                            pile.push(8);
                            return; // pushed
                        }
                        """)) {
            assertEquals(List.of("j is at index 1"), run.markers("bubble", 1));
            assertEquals(List.of(), run.markers("counting", 1));
            assertEquals(List.of(), run.markers("used again", 1));
            assertEquals(List.of("row is at index 2"), run.markers("counted up to", 1));
            assertEquals(
                    List.of("u is at index 0", "v is at index 2"), run.markers("handed on", 0));
            assertEquals(
                    List.of("from is at index 0", "m is at index 1", "to is at index 2"),
                    run.markers("probe", 0));
            assertEquals(
                    List.of("from is at index 0", "to is before the first index"),
                    run.markers("missed", 0));
            assertEquals(
                    List.of("c is at column 2", "r is at row 1", "r-1 is at index 0"),
                    run.markers("grid", 0));
            assertEquals(List.of("top is at index 1"), run.markers("pushed", 0));
        }
    }

    @Test
    void aNameIsSpeltOutOnlyAsTheNearestCallHasIt() {
        try (var run =
                new MarkedProgram(
                        """
                        int total(String s, int i) {
                            int here = s.charAt(i);
                            if (s.length() == 1) {
                                return here; // deepest
                            }
                            return here + total(s.substring(1), i);
                        }
                        void main() { total("abc", 0); }
                        """)) {
            String words = run.words("deepest", 0);
            assertSays("the characters of s: 'c'", words);
            assertEquals(
                    words.indexOf("the characters of"), words.lastIndexOf("the characters of"));
        }
    }

    @Test
    void aStringIsSpeltOutWhileAVariableIndexesIt() {
        try (var run =
                new MarkedProgram(
                        """
                        boolean same(String s, int from, int to) {
                            return from >= to || (s.charAt(from) == s.charAt(to) && same(s, from + 1, to - 1)); // ends
                        }
                        void main() {
                            String word = "abc";
                            same(word, 0, 2); // before
                        }
                        """)) {
            assertEquals("main, running: word is \"abc\" (changed).", run.words("before", 0));
            assertSays(
                    "the characters of s: 'a' (tested), 'b', 'c' (tested).", run.words("ends", 0));
            assertEquals(List.of("from is at index 0", "to is at index 2"), run.markers("ends", 0));
        }
    }

    @Test
    void aFoldedCallHasAnArrowOnlyToWhatNoOtherArrowLeadsTo() {
        try (var run =
                new MarkedProgram(
                        """
                        class Node { Node next; }
                        void look(Node first) {
                            return; // inside
                        }
                        void main() {
                            Node a = new Node(), b = new Node();
                            int[] own = {1};
                            a.next = b;
                            look(a);
                        }
                        """)) {
            MemorySnapshot cramped = run.memory().at(run.steps("inside").getFirst(), 3);
            assertEquals(
                    "main, waiting: own is int[] #1.",
                    new MemoryDescription(cramped).of(cramped.frames().getFirst()));
        }
    }

    @Test
    void whatIsLeftOutOfBigThingsIsCounted() {
        try (var run =
                new MarkedProgram(
                        """
                        class Node { int n; Node next; }
                        class Fork { Fork left, right; }
                        Fork full(int depth) {
                            Fork fork = new Fork();
                            if (depth > 1) { fork.left = full(depth - 1); fork.right = full(depth - 1); }
                            return fork;
                        }
                        int down(int n) {
                            if (n > 0) return down(n - 1);
                            return 0; // deep
                        }
                        void main() {
                            int[] a = new int[1000];
                            Node[] sparse = new Node[26];
                            sparse[19] = new Node();
                            int at = 502;
                            a[at] = 7;
                            Node head = null, middle = null; // stored
                            for (int n = 299; n >= 0; n--) {
                                Node node = new Node();
                                node.n = n;
                                node.next = head;
                                head = node;
                                if (n == 151) middle = node;
                            }
                            Fork tree = full(7);
                            down(500);
                        }
                        """)) {
            assertSays(
                    "length 1,000: 0, 0, 0, 0, 0, 495 more, 0, 0, 7 (changed), 0, 0, 494 more, 0."
                            + " at is at index 502.",
                    run.words("stored", 0));
            assertSays("length 26: 19 × null, Node #1, 6 × null.", run.words("stored", 0));
            MemorySnapshot deep = run.at("deep", 0);
            assertEquals(
                    List.of("main", "496 more calls", "down", "down", "down", "down", "down"),
                    deep.frames().stream().map(MemoryFrame::title).toList());
            String said = new MemoryDescription(deep).whole();
            assertSays("not shown. down, waiting: n is 4.", said);
            assertSays("n is 2, next is one of 147 more nodes.", said);
            assertSays("n is 152, next is one of 146 more nodes.", said);
            assertEquals(7, deep.objects().stream().filter(it -> is(it, "Fork")).count());
            assertEquals(8, deep.objects().stream().filter(it -> is(it, "15 more")).count());
        }
    }

    private static boolean is(MemoryObject object, String type) {
        return object.heading().type().equals(type);
    }

    @Test
    void aListIsInOrderHoweverItWasBuiltAndIsUntangledWhenTheCallReturns() {
        try (var run =
                new MarkedProgram(
                        """
                        class Node { int n; Node next; Node(int n) { this.n = n; } }
                        Node insert(Node head, Node node) {
                            if (head == null || node.n < head.n) { node.next = head; return node; }
                            head.next = insert(head.next, node);
                            return head;
                        }
                        Node merge(Node a, Node b) {
                            if (a == null || b == null) return a == null ? b : a;
                            if (b.n < a.n) return merge(b, a);
                            a.next = merge(a.next, b);
                            return a;
                        }
                        void main() {
                            Node odd = null, even = null;
                            for (int n : new int[] {5, 1, 7, 3}) odd = insert(odd, new Node(n));
                            for (int n : new int[] {6, 4, 2}) even = insert(even, new Node(n));
                            Node all = merge(odd, even); // built
                            return; // merged
                        }
                        """)) {
            assertEquals(List.of("1357", "246"), lines(run.at("built", 0)));
            assertEquals(List.of("1234567"), lines(run.at("merged", 0)));
            assertFalse(run.words("merged", 0).contains("more"));
        }
    }

    private static List<String> lines(MemorySnapshot memory) {
        return memory.groups().stream()
                .filter(group -> group.form() == ObjectGroup.Form.LINE)
                .map(group -> group.objects().map(it -> it.slots().getFirst().text()).toList())
                .map(values -> String.join("", values))
                .toList();
    }
}
