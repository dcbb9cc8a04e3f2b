package backtrack.drill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Does a week's work in several locales, with the kit and the workspace in a home folder that has
 * spaces and accents. Every result must be what it is in English in a plain folder.
 */
final class LocalesDrill {
    /**
     * One user's system.
     *
     * @param installed whether the system has the locale that {@code LANG} names
     */
    private record Setting(String lang, String home, boolean installed) {
        /** How the system writes a file's name. */
        String charset() {
            return lang.contains(".") ? lang.substring(lang.indexOf('.') + 1) : "UTF-8";
        }
    }

    private static final Setting PLAIN = new Setting("en_US.UTF-8", "plain", true);

    private static final List<Setting> SETTINGS =
            List.of(
                    new Setting("fr_FR.UTF-8", "Élève n° 1", true),
                    new Setting("tr_TR.UTF-8", "Öğrenci ı İ", true),
                    new Setting("fr_FR.ISO-8859-1", "Élève n° 2", true),
                    new Setting("C", "Élève n° 3", false),
                    new Setting("de_DE.UTF-8", "Schüler 4", false));

    /** A home's name may not be valid in this JVM's encoding, so it is reached through a link. */
    private static final String MOVE_IN =
            """
            set -e
            home=$(iconv -f UTF-8 -t "$1" name.txt)
            mkdir "$home" && ln -s "$home" home && cp -al "$2" "$home/the kit"
            """;

    private static final String AT_HOME =
            """
            cd -P home && program=$1 && shift
            export HOME="$PWD" JDK_JAVA_OPTIONS="$JDK_JAVA_OPTIONS \\"-Duser.home=$PWD\\""
            exec "$PWD/the kit/$program" "$@"
            """;

    private static final String LESSON =
            """
            = Déjà vu in İstanbul

            [source,java]
            ----
            IO.println(String.format("%.2f %,d é ı", 1.5, 1234567));
            IO.println("TITLE".toLowerCase() + " " + "digit".toUpperCase());
            new Scanner("2.5").nextDouble()
            ----

            [source,java]
            ----
            show(sampleQueens(5, 1))
            ----
            """;

    private static final String ROSTER = "Name,ID\nÉlève 1,1\nSCHÜLERIN 2,2\n";

    /** ISO-8859-1 lacks some of these letters, so the folders' names are not compared. */
    private static final String TURKISH = "Name,ID\nÖğrenci ı İ,1\n";

    private static final String ANSWER = "exercises/candidates/src/sets/Candidates.java";

    private final UnpackedKit kit;
    private final DrillReport report;

    LocalesDrill(UnpackedKit kit, DrillReport report) {
        this.kit = kit;
        this.report = report;
    }

    void run() throws IOException, InterruptedException {
        Map<String, String> expected = new Week(PLAIN).work();
        for (Setting setting : SETTINGS) {
            Map<String, String> results = new Week(setting).work();
            int same = 0;
            for (Map.Entry<String, String> result : expected.entrySet()) {
                String got = results.getOrDefault(result.getKey(), "nothing");
                String fault = result.getKey() + ": " + difference(result.getValue(), got);
                same += report.expect(got.equals(result.getValue()), fault) ? 1 : 0;
            }
            report.figure(
                    "LANG=%-17s %d of %d results are the same",
                    setting.lang(), same, expected.size());
        }
    }

    private static String difference(String expected, String got) {
        int at = Arrays.mismatch(expected.toCharArray(), got.toCharArray());
        int from = Math.max(0, at - 40);
        return "«%s» in place of «%s»"
                .formatted(
                        got.substring(from, Math.min(got.length(), from + 160)),
                        expected.substring(from, Math.min(expected.length(), from + 160)));
    }

    /** The commands of one user, and what they gave. */
    private final class Week {
        private final Setting setting;
        private final Path folder;
        private final Path home;
        private final Map<String, String> results = new LinkedHashMap<>();

        Week(Setting setting) throws IOException {
            this.setting = setting;
            folder = Files.createDirectory(kit.home().resolve(setting.lang()));
            home = folder.resolve("home");
        }

        Map<String, String> work() throws IOException, InterruptedException {
            moveIn();
            Files.writeString(home.resolve("lesson.adoc"), LESSON);
            Files.writeString(home.resolve("class.csv"), ROSTER);
            Files.copy(
                    Path.of("src/test/resources/solvers/SudokuClassic.java"),
                    home.resolve("Solver.java"));
            run(0, "lessons --json");
            run(0, "lessons --search FINISHED --json");
            run(0, "run lesson.adoc --json --timeout 99.5");
            run(0, "trace Solver.java --json --timeout 99.5 --png board.png");
            String puzzles = run(0, "generate SUDOKU --seed 7 --number 3 --difficulty MEDIUM");
            Files.writeString(home.resolve("puzzles.txt"), puzzles);
            run(0, "solve puzzles.txt --json --count");
            run(1, "check candidates --json --timeout 99");
            run(0, "assign --roster class.csv --exercises candidates --out week --seed 1 --json");
            Files.writeString(
                    home.resolve("backtrack-workspace/" + ANSWER),
                    Files.readString(kit.folder().resolve("solutions/sets/Candidates.java"))
                            .replace(
                                    "int row, int col) {",
                                    "int row, int col) { if (!\"%.1f I\".formatted(0.5)"
                                            + ".toLowerCase().equals(\"0.5 i\")) return null;"));
            run(0, "check candidates --json --timeout 99");
            run(0, "submit --out week/work.zip");
            run(0, "grade week --exercises candidates --csv marks.csv --json --timeout 99");
            run(0, "export lesson.adoc --html site --pdf lesson.pdf --timeout 99");
            Files.writeString(home.resolve("turkish.csv"), TURKISH);
            finish(0, "assign --roster turkish.csv --exercises candidates --out turkish");
            for (String name : List.of("week/learners.csv", "marks.csv", "site/lesson.html")) {
                Path file = home.resolve(name);
                if (report.expect(Files.exists(file), setting.lang() + ": no " + name)) {
                    results.put(name, placeless(new String(Files.readAllBytes(file), UTF_8)));
                }
            }
            // Two drawings of one frame can differ in a few pixels, so these are not compared.
            for (String name : List.of("board.png", "lesson.pdf")) {
                report.expect(home.resolve(name).toFile().length() > 0, "no " + name);
            }
            return results;
        }

        private void moveIn() throws IOException, InterruptedException {
            Files.writeString(folder.resolve("name.txt"), setting.home());
            MeasuredCommand moved =
                    shell(
                            MOVE_IN,
                            List.of(setting.charset(), kit.folder().resolveSibling("").toString()));
            report.expect(moved.status() == 0, "no home could be made: " + moved);
            if (setting.installed()) {
                Files.createDirectory(folder.resolve("locales"));
                MeasuredCommand made =
                        shell(
                                "localedef -i \"${LANG%.*}\" -f \"$1\" \"locales/$LANG\"",
                                List.of(setting.charset()));
                report.expect(made.status() == 0, "localedef: " + made);
                MeasuredCommand java =
                        shell(
                                AT_HOME,
                                List.of(
                                        "runtime/bin/java",
                                        "-XshowSettings:properties",
                                        "-version"));
                report.expect(
                        java.ended(0, "user.language = " + setting.lang().substring(0, 2))
                                && java.ended(0, "native.encoding = " + setting.charset()),
                        "Java does not take up " + setting.lang());
            }
        }

        private MeasuredCommand finish(int status, String command)
                throws IOException, InterruptedException {
            MeasuredCommand finished =
                    shell(AT_HOME, List.of(("app/backtrack " + command).split(" ", -1)));
            report.expect(
                    finished.ended(status, ""), setting.lang() + ", " + command + ": " + finished);
            return finished;
        }

        private String run(int status, String command) throws IOException, InterruptedException {
            MeasuredCommand finished = finish(status, command);
            results.put(
                    (results.size() + 1) + ", " + command,
                    placeless(finished.out() + finished.err()));
            return finished.out();
        }

        private String placeless(String text) {
            return text.replace(folder + "/" + setting.home(), "~")
                    // Learners are graded side by side, and finish in any order.
                    .replaceAll("(?m)^\\[\\d/3] .*\n", "");
        }

        private MeasuredCommand shell(String script, List<String> args)
                throws IOException, InterruptedException {
            List<String> words = new ArrayList<>(List.of("sh", "-c", script, "sh"));
            words.addAll(args);
            ProcessBuilder command = kit.command().command(words).directory(folder.toFile());
            command.environment().put("LANG", setting.lang());
            command.environment().put("LOCPATH", folder.resolve("locales") + ":/usr/lib/locale");
            return MeasuredCommand.running(command);
        }
    }
}
