package backtrack.bench;

import backtrack.exercise.AlternativeAnswer;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.exercise.LearnerExercises;
import backtrack.workspace.Workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Grading classes of different sizes, against {@code mvn -o test} for each answer. Maven is timed
 * on one learner, whose answers all pass, and that time is multiplied by the size of the class.
 */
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

    private record Answer(String text, boolean right) {}

    private GradingBenchmark() {}

    /** Takes the command that starts the kit, and then the sizes of the classes. */
    public static void main(String... args) throws IOException, InterruptedException {
        ExerciseCatalogue all = ExerciseCatalogue.bundled();
        ExerciseCatalogue chosen =
                all.only(IDS.stream().map(id -> all.find(id).orElseThrow()).toList());
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        double maven = oneLearnerWithMaven(chosen, folder.resolve("maven"));
        Stopwatch.report("mvn -o test on each of one learner's 10 answers", maven, "ms");
        List<Double> times = new ArrayList<>();
        for (String size : List.of(args).subList(1, args.length)) {
            int learners = Integer.parseInt(size);
            times.add(grade(args[0], chosen, folder.resolve(size), learners));
            Stopwatch.report("grade, " + size + " learners", times.getLast(), "ms");
            Stopwatch.report(
                    "  faster than " + size + " times that Maven sample (at least 10)",
                    maven * learners / times.getLast(),
                    "x");
        }
        if (times.size() > 1) {
            Stopwatch.report(
                    "The last class against the first (300 against 30: at most 11)",
                    times.getLast() / times.getFirst(),
                    "x");
        }
    }

    private static double oneLearnerWithMaven(ExerciseCatalogue chosen, Path folder)
            throws IOException, InterruptedException {
        try (Workspace workspace = Workspace.at(folder)) {
            LearnerExercises work = new LearnerExercises(chosen, workspace, System.err::println);
            work.prepare();
            for (Exercise exercise : chosen.exercises()) {
                Files.writeString(work.file(exercise), Files.readString(exercise.solution()));
            }
            // Online once, for whatever Maven has not got yet. This module needs JavaFX too.
            Stopwatch.run("", "mvn", "-B", "-q", "-f", pom(folder, IDS.getLast()), "test");
            Path warmed = work.file(chosen.find(IDS.getLast()).orElseThrow());
            Files.writeString(warmed, Files.readString(warmed) + "\n");
            double total = 0;
            for (String id : IDS) {
                total +=
                        Stopwatch.run("", "mvn", "-B", "-q", "-o", "-f", pom(folder, id), "test")
                                .millis();
            }
            return total;
        }
    }

    private static String pom(Path workspace, String id) {
        return workspace.resolve("exercises").resolve(id).resolve("pom.xml").toString();
    }

    /** It throws unless exactly the right answers scored 1. */
    private static double grade(String kit, ExerciseCatalogue chosen, Path folder, int learners)
            throws IOException, InterruptedException {
        Random random = new Random(1);
        List<Boolean> expected = new ArrayList<>();
        for (int learner = 0; learner < learners; learner++) {
            Path own = Files.createDirectories(folder.resolve("learner-%04d".formatted(learner)));
            for (Exercise exercise : chosen.exercises()) {
                Answer answer = draw(exercise, random);
                expected.add(answer.right());
                Files.writeString(
                        own.resolve(exercise.name() + ".java"), personal(answer.text(), learner));
            }
        }
        Path csv = folder.resolve("grades.csv");
        String ids = String.join(",", IDS);
        double millis =
                Stopwatch.run("", kit, "grade", "" + folder, "--csv", "" + csv, "--exercises", ids)
                        .millis();
        List<Boolean> passed =
                Files.readAllLines(csv).stream()
                        .skip(1)
                        .flatMap(row -> List.of(row.split(",")).stream().skip(1).limit(IDS.size()))
                        .map("1"::equals)
                        .toList();
        if (!passed.equals(expected)) {
            throw new IOException("not the scores that were expected: " + csv);
        }
        return millis;
    }

    /**
     * Of twenty answers, thirteen are right, five make one of the exercise's recorded mistakes, one
     * has got no further than the starter, and one does not compile.
     */
    private static Answer draw(Exercise exercise, Random random) throws IOException {
        String model = Files.readString(exercise.solution());
        int lot = random.nextInt(20);
        if (lot == 18) {
            return new Answer(Files.readString(exercise.starter()), false);
        } else if (lot == 19) {
            return new Answer(model.replaceFirst("(?s)(.*);", "$1"), false);
        }
        boolean right = lot < 13;
        List<String> texts = new ArrayList<>(right ? List.of(model) : List.of());
        for (AlternativeAnswer other : exercise.notes().recordedAnswers()) {
            if (other.right() == right) {
                texts.add(other.applyTo(model, exercise.notes().file()));
            }
        }
        return new Answer(texts.get(random.nextInt(texts.size())), right);
    }

    /**
     * No two learners' answers compile to the same classes. Each has a method of its own, and one
     * learner in five has a field too, for which the tests must be compiled again.
     */
    private static String personal(String answer, int learner) {
        String own = "static int helper%d() { return %<d; }\n".formatted(learner);
        if (learner % 5 == 4) {
            own += "static int calls%d;\n".formatted(learner);
        }
        int end = answer.lastIndexOf('}');
        return answer.substring(0, end) + own + answer.substring(end);
    }
}
