package backtrack.search;

import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.ProgramLaunchOptions;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A solver of the corpus, with what its header says of it. */
record CorpusSolver(String name, String text) {
    /** One mistake to put into a solver. */
    record Fault(CorpusSolver solver, String label, String from, String to, String place) {
        String mistake() {
            return label.replaceFirst("/.*", "");
        }

        /** The rule that it breaks, as in {@code illegal-placement/box}. Most break none. */
        Optional<String> rule() {
            return Stream.of(label.split("/", 2)).skip(1).findFirst();
        }

        /** Whether the solver's header says that this fault cannot be told from a correct run. */
        boolean isUnnamed() {
            return solver.stated("unnamed").equals(Optional.of(mistake()));
        }

        private int at() {
            return solver.text().indexOf(from, solver.bodyStart());
        }

        CorpusSolver applied() {
            String text = solver.text();
            return new CorpusSolver(
                    solver.name(),
                    text.substring(0, at()) + to + text.substring(at() + from.length()));
        }

        /** The lines that a teacher would accept as the place of the mistake. */
        List<Integer> lines() {
            List<String> all = applied().text().lines().toList();
            int changed = (int) solver.text().substring(0, at() + 1).lines().count();
            return IntStream.rangeClosed(1, all.size())
                    .filter(
                            line ->
                                    line == changed
                                            || (!place.isEmpty()
                                                    && !all.get(line - 1).startsWith("//")
                                                    && all.get(line - 1).contains(place)))
                    .boxed()
                    .toList();
        }

        @Override
        public String toString() {
            return solver + " " + label;
        }
    }

    /** {@code -Dsolver=Loop} picks the solvers with that in their names. */
    static Stream<CorpusSolver> all() {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/solvers"))) {
            return files
                    .sorted()
                    .filter(
                            file ->
                                    file.toString().endsWith(".java")
                                            && file.getFileName()
                                                    .toString()
                                                    .contains(System.getProperty("solver", "")))
                    .map(CorpusSolver::read)
                    .toList()
                    .stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CorpusSolver read(Path file) {
        try {
            return new CorpusSolver(file.getFileName().toString(), Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Stream<String> values(String key) {
        String start = "// " + key + ": ";
        return text.substring(0, bodyStart())
                .lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()));
    }

    private int bodyStart() {
        return text.lines()
                .takeWhile(line -> line.matches("// \\w+: .*"))
                .mapToInt(line -> line.length() + 1)
                .sum();
    }

    Optional<String> stated(String key) {
        return values(key).findFirst().map(String::strip);
    }

    Stream<Fault> faults() {
        return values("fault")
                .map(line -> line.split(" \\| ", -1))
                .map(
                        parts ->
                                new Fault(
                                        this,
                                        parts[0],
                                        parts[1],
                                        parts[2],
                                        parts.length > 3 ? parts[3] : ""));
    }

    List<String> input() {
        return stated("stdin").stream()
                .flatMap(all -> Stream.of(all.split("\\\\n")))
                .map(line -> line + "\n")
                .toList();
    }

    Optional<Puzzle> given() {
        return stated("given")
                .map(
                        given ->
                                given.length() > 2
                                        ? Sudoku.of(given)
                                        : Queens.classic(Integer.parseInt(given)));
    }

    ProgramLaunchOptions program() {
        List<String> arguments =
                stated("args").map(all -> List.of(all.split(" "))).orElse(List.of());
        return new ProgramLaunchOptions(
                ProgramLaunchOptions.Kind.FILE,
                arguments,
                given().map(it -> BoardData.of(it, it.givens())).orElse(null));
    }

    @Override
    public String toString() {
        return name;
    }
}
