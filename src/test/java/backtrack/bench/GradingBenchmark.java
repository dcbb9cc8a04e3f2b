package backtrack.bench;

import backtrack.exercise.Catalogue;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Grading a class of 30 and one of 300, against {@code mvn -o test} for each answer. */
public final class GradingBenchmark {
    private static final List<String> IDS =
            List.of(
                    "used-regions",
                    "digits-left",
                    "candidates",
                    "free-columns",
                    "classic-queens",
                    "fill-sudoku",
                    "lost-solution",
                    "queens-solver",
                    "tightest-cell",
                    "click-to-place");

    private GradingBenchmark() {}

    /** Takes the command that starts the kit, and then the sizes of the classes. */
    public static void main(String... args) throws IOException, InterruptedException {
        Catalogue all = Catalogue.bundled();
        Catalogue chosen = all.only(IDS.stream().map(id -> all.find(id).orElseThrow()).toList());
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        double maven = oneLearnerWithMaven(chosen, folder.resolve("maven"));
        Clock.report("mvn -o test on each of one learner's 10 answers", maven, "ms");
        List<Double> times = new ArrayList<>();
        for (String size : List.of(args).subList(1, args.length)) {
            int learners = Integer.parseInt(size);
            times.add(grade(args[0], chosen, folder.resolve(size), learners));
            Clock.report("grade, " + size + " learners", times.getLast(), "ms");
            Clock.report(
                    "  faster than Maven would be (at least 10)",
                    maven * learners / times.getLast(),
                    "x");
        }
        Clock.report(
                "The last class against the first (at most 11)",
                times.getLast() / times.getFirst(),
                "x");
    }

    private static double oneLearnerWithMaven(Catalogue chosen, Path folder)
            throws IOException, InterruptedException {
        try (Workspace workspace = Workspace.at(folder)) {
            Desk desk = new Desk(chosen, workspace, System.err::println);
            desk.prepare();
            // Online once, for whatever Maven has not got yet. This module needs JavaFX too.
            Clock.run(
                    "",
                    "mvn",
                    "-B",
                    "-q",
                    "-f",
                    pom(folder, IDS.getLast()),
                    "test",
                    "-Dmaven.test.failure.ignore");
            double total = 0;
            for (Exercise exercise : chosen.exercises()) {
                Files.writeString(desk.file(exercise), Files.readString(exercise.solution()));
                total +=
                        Clock.run(
                                        "",
                                        "mvn",
                                        "-B",
                                        "-q",
                                        "-o",
                                        "-f",
                                        pom(folder, exercise.id()),
                                        "test")
                                .millis();
            }
            return total;
        }
    }

    private static String pom(Path workspace, String id) {
        return workspace.resolve("exercises").resolve(id).resolve("pom.xml").toString();
    }

    /** Every answer is a text of its own, and one in five fails. */
    private static double grade(String kit, Catalogue chosen, Path folder, int learners)
            throws IOException, InterruptedException {
        for (int learner = 0; learner < learners; learner++) {
            Path own = Files.createDirectories(folder.resolve("learner-" + learner));
            int turn = learner;
            for (Exercise exercise : chosen.exercises()) {
                Path source = turn++ % 5 == 0 ? exercise.starter() : exercise.solution();
                Files.writeString(
                        own.resolve(exercise.name() + ".java"),
                        Files.readString(source) + "// " + learner);
            }
        }
        Path csv = folder.resolve("grades.csv");
        double millis =
                Clock.run(
                                "",
                                kit,
                                "grade",
                                folder.toString(),
                                "--csv",
                                csv.toString(),
                                "--exercises",
                                String.join(",", IDS))
                        .millis();
        long passes =
                List.of(Files.readString(csv).split("[,\n]")).stream().filter("1"::equals).count();
        if (passes != learners * 8L) {
            throw new IOException("not the scores that were expected: " + csv);
        }
        return millis;
    }
}
