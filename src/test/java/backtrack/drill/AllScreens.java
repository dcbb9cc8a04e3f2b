package backtrack.drill;

import backtrack.notebook.SolverRun;
import backtrack.notebook.TeachingSolver;
import backtrack.puzzle.PuzzleId;
import backtrack.ui.maths.MathsWindow.Topic;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Every screen of the kit, full and empty, and the way to each. */
final class AllScreens {
    /** A screen, which is reached from no window at all. */
    record Stop(String name, Consumer<ScreenRoute> way) {}

    private static final String FIRST = "#cell-safe";
    private static final String SMALL_QUEENS = "queens-4_A2BAB4C4D4";

    private static final String FORGETFUL =
            """
            int n = 6;
            int[][] grid = new int[n][n];

            boolean isSafe(int row, int col) {
                for (int r = 0; r < row; r++) {
                    for (int c = 0; c < n; c++) {
                        if (grid[r][c] == 1 && (c == col || Math.abs(c - col) == row - r)) return false;
                    }
                }
                return true;
            }

            boolean solve(int row) {
                if (row == n) return true;
                for (int col = 0; col < n; col++) {
                    if (isSafe(row, col)) {
                        grid[row][col] = 1;
                        if (solve(row + 1)) return true;
                    }
                }
                return false;
            }

            solve(0)
            """;

    private static final String TREE =
            """
            class Node { int key; Node left, right; }
            Node put(Node node, int key) {
                if (node == null) {
                    node = new Node();
                    node.key = key;
                } else if (key < node.key) {
                    node.left = put(node.left, key);
                } else {
                    node.right = put(node.right, key);
                }
                return node;
            }
            int[] keys = {5, 2, 8, 1, 3, 9, 7};
            Node root = null;
            for (int i = 0; i < keys.length; i++) {
                root = put(root, keys[i]);
                IO.println("Added " + keys[i]);
            }
            """;

    private static final String ALL_QUEENS =
            FORGETFUL.replace(
                    "if (solve(row + 1)) return true;", "solve(row + 1); grid[row][col] = 0;");
    private static final String NOTEBOOK =
            "= My trees\n:notebook:\n\nWhere does *each key* go?\n\n[source#tree,java]\n----\n"
                    + TREE
                    + "----\n";

    private static final String FILL = "#cell-fill";
    private static final String BLANKS = "#cell-take-back";

    private static final String NO_UNDO =
            """
            boolean fill(int cell) {
                int size = grid.length;
                if (cell == size * size) return true;
                int row = cell / size, col = cell % size;
                if (grid[row][col] != 0) return fill(cell + 1);
                for (int digit = 1; digit <= size; digit++) {
                    if (!fits(row, col, digit)) continue;
                    grid[row][col] = digit;
                    if (fill(cell + 1)) return true;
                }
                return false;
            }
            fill(0)\
            """;

    private static final List<Stop> STOPS =
            List.of(
                    new Stop("lesson", it -> it.lesson("1")),
                    new Stop("lesson-empty", it -> it.course("= Nothing yet\n")),
                    new Stop("lesson-end", it -> it.lesson("8").scrollsTo(".exercise-list")),
                    new Stop("glossary", it -> it.lesson("glossary")),
                    new Stop("keys", it -> it.lesson("3").presses("F1")),
                    new Stop("settings", it -> it.lesson("16").clicks(".settings")),
                    new Stop("computer-check", AllScreens::computerCheck),
                    new Stop(
                            "notebook",
                            it ->
                                    it.notebook(NOTEBOOK)
                                            .runs("#cell-tree")
                                            .sees(".visualiser", "put")),
                    new Stop("notebook-empty", it -> it.notebook("")),
                    new Stop("notebook-text", it -> it.notebook(NOTEBOOK).presses("Ctrl+T")),
                    new Stop("file-menu", it -> it.notebook(NOTEBOOK).clicks(".file-menu-button")),
                    new Stop(
                            "new-lesson",
                            it ->
                                    it.lesson("8")
                                            .clicks(".file-menu-button")
                                            .chooses("New lesson")
                                            .sees(".new-course-files", "")),
                    new Stop("assignment", AllScreens::assignment),
                    new Stop(
                            "hand-in",
                            it ->
                                    assignment(it)
                                            .clicks(".hand-in")
                                            .sees(".hand-in-page .summary", "of 3")),
                    new Stop("search", it -> search(it, "queen").sees(".finder", "results")),
                    new Stop("search-empty", it -> search(it, "zebra").sees(".finder", "fewer")),
                    new Stop("output", AllScreens::output),
                    new Stop("compile-error", it -> fails(it, "int n = \"four\";\nqueens.ad(n)")),
                    new Stop("exception", it -> fails(it, "int f(int n) { return f(n); }\nf(1)")),
                    new Stop("input", it -> own(it, "IO.readln(\"Size? \")").sees(".input", "")),
                    new Stop("completion", AllScreens::completion),
                    new Stop("prediction", it -> it.lesson("9").scrollsTo("#cell-collect")),
                    new Stop("verdict", AllScreens::verdict),
                    new Stop("task-order", it -> it.lesson("8").scrollsTo("#cell-solve")),
                    new Stop("task-failed", AllScreens::failedTask),
                    new Stop("task-stale", it -> failedTask(it).writes(FILL, "").scrollsTo(FILL)),
                    new Stop("task-blanks", it -> blanks(it).scrollsTo(BLANKS)),
                    new Stop("task-answer", it -> blanks(it).solves(BLANKS).scrollsTo(BLANKS)),
                    new Stop("task-passed", AllScreens::passedTask),
                    new Stop("model-answer", it -> pause(it.lesson("8"), "#cell-no-solution", 4)),
                    new Stop("mistake", AllScreens::mistake),
                    new Stop("question", AllScreens::question),
                    new Stop("four-queens", AllScreens::fourQueens),
                    new Stop("tree-alone", it -> fourQueens(it).presses("Z", "Z")),
                    new Stop("presenting-search", AllScreens::presentedSearch),
                    new Stop("queens-search", AllScreens::queensSearch),
                    new Stop("why-not", it -> queensSearch(it).presses("W")),
                    new Stop("solutions", it -> allSolutions(it).presses("L")),
                    new Stop("compare-previous", AllScreens::comparePrevious),
                    new Stop(
                            "presenting-overview",
                            it ->
                                    it.lesson("8")
                                            .presses("F5")
                                            .sees(".projection", "")
                                            .presses("O")),
                    new Stop(
                            "presenting-solutions",
                            it -> {
                                presentedSearch(it);
                                it.presses("L");
                            }),
                    new Stop("jump-menu", it -> queensSearch(it).clicks(".jump")),
                    new Stop("rival", AllScreens::rival),
                    new Stop("sudoku-search", AllScreens::sudokuSearch),
                    new Stop(
                            "events", it -> it.lesson("11").runs("#cell-bubble").sees(".path", "")),
                    new Stop("presenting", it -> it.lesson("8").presses("F5")),
                    new Stop("trace-queens", it -> it.trace(fewest(stripes(24)), 0.9)),
                    new Stop("trace-sudoku", it -> it.trace(fewest("sudoku-16-1-easy"), 0.6)),
                    new Stop("trace-mistake", it -> it.trace(script(FORGETFUL), 0.5)),
                    new Stop("trace-empty", it -> it.trace(script("int n = 6 * 7;"), 0)),
                    new Stop("trace-calls", it -> view(it, "calls")),
                    new Stop("trace-memory", it -> view(it, "memory")),
                    new Stop("trace-table", it -> view(it, "table")),
                    new Stop("exercises", it -> exercises(it.lesson("8"))),
                    new Stop("exercises-empty", it -> exercises(it.course("= Nothing yet\n"))),
                    new Stop("exercise", AllScreens::exercise),
                    new Stop("exercise-keys", it -> exercise(it).presses("F1")),
                    new Stop("exercise-try", it -> exercise(it).clicks(".toggle-button", "Try it")),
                    new Stop("exercise-hints", AllScreens::hints),
                    new Stop("exercise-failed", it -> check(exercise(it))),
                    new Stop("exercise-search", it -> check(exercise(it)).clicks(".show-me")),
                    new Stop("exercise-error", it -> check(exercise(it).writes(".source", "int"))),
                    new Stop("queens", it -> it.game("queens-8-1").presses("Right", "Space")),
                    new Stop("queens-largest", it -> hint(it.game("queens-18-1"))),
                    new Stop("queens-won", AllScreens::win),
                    new Stop("queens-new", it -> it.game(SMALL_QUEENS).clicks(".new")),
                    new Stop("queens-editor", it -> edit(it.game(stripes(32)))),
                    new Stop("queens-keys", it -> it.game(SMALL_QUEENS).presses("F1")),
                    new Stop("sudoku", it -> hint(it.game("sudoku-9-1").clicks(".pencil-all"))),
                    new Stop("sudoku-largest", it -> hint(it.game(largestSudoku()))),
                    new Stop("samurai", it -> it.game("sudoku-samurai-9-1").clicks(".pencil-all")),
                    new Stop("triple-x", it -> it.game("sudoku-triple-x-9-1")),
                    new Stop("sudoku-new", it -> it.game("sudoku-9-1").clicks(".new")),
                    new Stop("sudoku-editor", it -> edit(it.game("sudoku-9-1")).clicks(".clear")),
                    new Stop(
                            "sudoku-menu",
                            it -> it.game("sudoku-4-1").presses("P").clicks(".open")),
                    new Stop("maths-graph", it -> it.maths(Topic.GRAPH)),
                    new Stop("maths-order", it -> it.maths(Topic.ORDER)),
                    new Stop("maths-symmetries", it -> it.maths(Topic.SYMMETRIES)),
                    new Stop("maths-grids", it -> it.maths(Topic.GRIDS)));

    private AllScreens() {}

    /** The screens with these names, or with no names all of them. */
    static List<Stop> stops(List<String> names) {
        return names.isEmpty() ? STOPS : names.stream().map(AllScreens::stop).toList();
    }

    private static Stop stop(String name) {
        return STOPS.stream()
                .filter(stop -> stop.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No screen is called " + name));
    }

    private static ScreenRoute search(ScreenRoute route, String words) {
        return route.lesson("8").clicks(".find").fills(".finder .text-field", words);
    }

    private static void computerCheck(ScreenRoute route) {
        route.lesson("1").clicks(".settings").chooses("Check this").sees(".checks", "Workspace");
    }

    private static ScreenRoute assignment(ScreenRoute route) {
        return route.assignment("classic-queens,fill-sudoku,candidates");
    }

    private static ScreenRoute allSolutions(ScreenRoute route) {
        return own(route, ALL_QUEENS).clicks(FIRST + " .watch", "placements").presses("End");
    }

    private static void comparePrevious(ScreenRoute route) {
        allSolutions(route)
                .writes(
                        FIRST,
                        ALL_QUEENS.replace(
                                "int col = 0; col < n; col++", "int col = n - 1; col >= 0; col--"))
                .runs(FIRST);
        ScreenRoute.rest(2000);
        route.clicks(FIRST + " .watch", "placements").presses("C").sees(".rival .score", "");
    }

    private static ScreenRoute own(ScreenRoute route, String code) {
        return route.lesson("8").writes(FIRST, code).runs(FIRST);
    }

    private static void fails(ScreenRoute route, String code) {
        own(route, code).sees(".failure", "");
    }

    private static void output(ScreenRoute route) {
        String code =
                """
                for (int i = 0; i < 40; i++) IO.println("line " + i + " of many".repeat(i));
                show(sampleSudoku(9, 1));
                IntStream.range(0, 60).boxed().toList()\
                """;
        own(route, code).sees(".printed.value", "").clicks(FIRST + " .watch");
    }

    private static void completion(ScreenRoute route) {
        route.lesson("8").writes(FIRST, "List.of(1).").presses("Ctrl+Space");
        route.sees(".code-flyout", "");
    }

    private static void verdict(ScreenRoute route) {
        route.lesson("8").fills("#cell-greedy .guess", "4").runs("#cell-greedy");
        route.sees("#cell-greedy .verdict", "2").scrollsTo("#cell-greedy .prediction");
    }

    private static ScreenRoute failedTask(ScreenRoute route) {
        route.lesson("8").writes(FILL, NO_UNDO).runs(FILL).clicks(FILL + " .task-verdict .show-me");
        return route.scrollsTo(FILL + " .bar");
    }

    private static ScreenRoute blanks(ScreenRoute route) {
        return route.lesson("8").runs("#cell-forgetful").sees("#cell-forgetful .verdict", "false");
    }

    private static void passedTask(ScreenRoute route) {
        String undone =
                NO_UNDO.replace("    return false;", "    grid[row][col] = 0;\n    return false;");
        route.lesson("8").writes(FILL, undone).runs(FILL).clicks(FILL + " .see-model");
        route.scrollsTo(FILL + " .bar");
    }

    private static void mistake(ScreenRoute route) {
        route.lesson("8").runs("#cell-forgetful").clicks("#cell-forgetful .show-me");
        route.scrollsTo("#cell-forgetful .bar");
    }

    private static void question(ScreenRoute route) {
        route.lesson("8").solves("#cell-fill").runs("#cell-fill").sees(".visualiser .question", "");
    }

    /** Runs a cell's search, and pauses a number of moves into it. */
    private static ScreenRoute pause(ScreenRoute route, String cell, int moves) {
        route.runs(cell).clicks(cell + " .watch", "placements").presses("Home");
        for (int move = 0; move < moves; move++) {
            route.presses("F9");
        }
        return route.takesTheMouse();
    }

    private static ScreenRoute fourQueens(ScreenRoute route) {
        route.lesson("8")
                .solves("#cell-solve")
                .runs("#cell-solve")
                .sees(".visualiser .question", "");
        route.clicks("#cell-solve .watch", "placements").presses("End");
        return route.presses("F7", "F7").takesTheMouse();
    }

    private static void presentedSearch(ScreenRoute route) {
        route.lesson("8").runs("#cell-solve").presses("F5");
        route.sees(".projection", "");
        while (ScreenRoute.ask(
                () -> ScreenRoute.front().getScene().lookup("#cell-solve") == null)) {
            route.presses("Shift+Page Down");
        }
        route.solves(".projection #cell-solve");
        route.presses("Shift+Enter");
        route.sees(".projection .visualiser", "").presses("F9", "F9", "F9", "F9");
    }

    private static ScreenRoute queensSearch(ScreenRoute route) {
        return pause(route.lesson("12"), "#cell-by-rows", 120);
    }

    private static void sudokuSearch(ScreenRoute route) {
        pause(route.lesson("12"), "#cell-hard", 150);
    }

    private static void rival(ScreenRoute route) {
        queensSearch(route).clicks(".compare").chooses("fewest").sees(".rival .score", " of ");
    }

    private static SolverRun.Order fewest(String id) {
        return TeachingSolver.FEWEST.order(PuzzleId.parse(id).puzzle());
    }

    /** A Queens board of any size, with a region for each row. */
    private static String stripes(int size) {
        StringBuilder id = new StringBuilder("queens-" + size + "_");
        for (int row = 0; row < size; row++) {
            id.append((char) (row < 26 ? 'A' + row : 'a' + row - 26)).append(size);
        }
        return id.toString();
    }

    /** A solved 25×25 by the usual pattern, with every third cell emptied. */
    private static String largestSudoku() {
        StringBuilder id = new StringBuilder("sudoku-25_");
        for (int cell = 0; cell < 625; cell++) {
            int row = cell / 25;
            int digit = (row % 5 * 5 + row / 5 + cell) % 25 + 1;
            id.append(cell % 3 == 0 ? 'a' : Character.toUpperCase(Character.forDigit(digit, 26)));
        }
        return id.toString();
    }

    private static SolverRun.Order script(String text) {
        return new SolverRun.Order("mine.jsh", text, List.of(), Optional.empty(), "");
    }

    private static void view(ScreenRoute route, String name) {
        route.trace(script(TREE), 0).clicks(".view-" + name).presses("End");
        for (int back = 0; back < 9; back++) {
            route.presses("F7");
        }
    }

    private static void exercises(ScreenRoute route) {
        route.clicks(".action", "Exercises").sees(".list-column", "");
    }

    private static ScreenRoute exercise(ScreenRoute route) {
        return route.lesson("8").clicks("#lost-solution").sees(".check-state", "Saved");
    }

    private static ScreenRoute check(ScreenRoute route) {
        return route.clicks(".exercises .check").sees(".verdict-view", "");
    }

    private static void hints(ScreenRoute route) {
        exercise(route).clicks(".toggle-button", "Hints").sees(".hints", "A NUDGE");
        route.clicks(".exercises .another-hint").sees(".hints", "THE IDEA");
        route.clicks(".exercises .another-hint").sees(".exercises .another-hint", "answer");
    }

    private static void hint(ScreenRoute route) {
        route.clicks(".ask-hint").sees(".message .offer", "");
    }

    private static ScreenRoute edit(ScreenRoute route) {
        return route.clicks(".own").chooses("this puzzle").sees(".editing", "");
    }

    private static void win(ScreenRoute route) {
        route.game(SMALL_QUEENS).presses("Right", "Space", "Down", "End", "Space", "Down", "Home");
        route.presses("Space", "Down", "Right", "Right", "Space").sees(".won", "");
    }
}
