package backtrack.course;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.classroom.verify.LessonVerifier;
import backtrack.lesson.AuthorWarning;
import backtrack.lesson.Course;
import backtrack.notebook.CellRun;
import backtrack.platform.TextEncoding;
import backtrack.search.FrameAgreement;
import backtrack.search.SearchAnalysis;
import backtrack.search.moves.MoveList;
import backtrack.search.moves.SearchMove;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Holds the kit's lessons to all that {@code verify} checks, and to the course's own rules. */
@Tag(Tiers.BOTH)
class CourseTest {
    /** The lessons are checked two at a time, each with whichever verifier is free. */
    private static final int AT_ONCE = 2;

    private static final ExecutorService THREADS = Executors.newFixedThreadPool(AT_ONCE);
    private static final Queue<LessonVerifier> FREE = new ConcurrentLinkedQueue<>();
    private static final Map<String, Future<Checked>> CHECKED = new HashMap<>();

    private record Checked(LessonVerifier.Verdict verdict, List<Search> searches) {}

    private record Search(List<String> puzzles, long placements, long deadEnds) {}

    /** {@code -Dlesson=maps,records} checks just those. */
    static Stream<String> lessons() {
        Course course = Course.bundled();
        Stream<String> all = course.files().stream().map(Course::idOf);
        String only = System.getProperty("lesson");
        return only == null
                ? Tiers.share(all, id -> course.find(id).orElseThrow().place().part())
                : all.filter(id -> Stream.of(only.split(",", -1)).anyMatch(id::contains));
    }

    @BeforeAll
    static void startChecking() {
        for (int made = 0; made < AT_ONCE; made++) {
            FREE.add(new LessonVerifier(Duration.ofSeconds(60)));
        }
        lessons().forEach(id -> CHECKED.put(id, THREADS.submit(() -> check(id))));
    }

    @AfterAll
    static void close() {
        THREADS.close();
        FREE.forEach(LessonVerifier::close);
    }

    private static Checked check(String id) {
        Path file = Course.bundled().find(id).orElseThrow().file();
        List<Search> searches = new ArrayList<>();
        Consumer<CellRun> keepSearch =
                run ->
                        run.analysis()
                                .filter(it -> it.done().join().total().undone() > 0)
                                .ifPresent(it -> searches.add(search(it)));
        LessonVerifier verifier = FREE.remove();
        try {
            return new Checked(verifier.check(file, TextEncoding.DETECTED, keepSearch), searches);
        } finally {
            FREE.add(verifier);
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyCellDoesWhatItsLessonSaysAndBothPuzzlesAreAnimated(String id) throws Exception {
        LessonVerifier.Verdict verdict = CHECKED.get(id).get().verdict();
        List<Search> searches = CHECKED.get(id).get().searches();

        assertThat(verdict.faults().stream().map(AuthorWarning::toString)).isEmpty();
        if (Course.isPage(verdict.file())) {
            assertThat(verdict.cells()).as("cells of a page").isZero();
            return;
        }
        assertThat(searches.stream().flatMap(search -> search.puzzles().stream()))
                .contains("queens", "sudoku");
        assertThat(searches.getFirst().placements())
                .as("placements of the first search")
                .isLessThanOrEqualTo(30);
        assertThat(searches.getFirst().deadEnds())
                .as("dead ends of the first search")
                .isGreaterThanOrEqualTo(2);
    }

    private static Search search(SearchAnalysis analysis) {
        FrameAgreement.check(analysis, "a lesson's search");
        MoveList moves = analysis.moves();
        return new Search(analysis.puzzles(), moves.total().placed(), deadEnds(moves));
    }

    /** A dead end is a piece taken back with nothing placed on top of it. */
    private static long deadEnds(MoveList moves) {
        List<SearchMove> changes =
                IntStream.range(0, moves.size())
                        .mapToObj(moves::get)
                        .filter(it -> it.kind() != SearchMove.Kind.REJECT)
                        .toList();
        return IntStream.range(1, changes.size())
                .filter(at -> changes.get(at - 1).places() && !changes.get(at).places())
                .count();
    }
}
