package backtrack.run.memory;

import backtrack.run.Decisions;
import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.TracedTestProgram;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A recorded program whose lines are known by the comments at their ends. */
public final class MarkedProgram implements AutoCloseable {
    private static final Pattern MARKER =
            Pattern.compile("\\S+ is (at (index|row|column) \\d+|(before|past) the \\w+ \\w+)");

    private final List<String> lines;
    private final Recording recording;
    private final RunMemory memory;

    public MarkedProgram(String source) {
        lines = source.lines().toList();
        recording = TracedTestProgram.record(source);
        memory =
                new RunMemory(
                        recording, new Decisions(recording), Set::of, UnaryOperator.identity());
    }

    public Recording recording() {
        return recording;
    }

    public RunMemory memory() {
        return memory;
    }

    /** The steps at which a line with this comment starts, or with "" any line. */
    public List<Integer> steps(String comment) {
        List<Integer> steps = new ArrayList<>();
        for (RecordingCursor cursor = recording.replay(); cursor.next(); ) {
            if (cursor.event() == RecordingCursor.Event.LINE) {
                String line =
                        lines.get(cursor.symbols().site(cursor.innermost().site()).line() - 1);
                if (comment.isEmpty() || line.endsWith("// " + comment)) {
                    steps.add(cursor.step());
                }
            }
        }
        return steps;
    }

    MemorySnapshot at(String comment, int time) {
        return memory.at(steps(comment).get(time), 20);
    }

    String words(String comment, int time) {
        return new MemoryDescription(at(comment, time)).whole();
    }

    List<String> markers(String comment, int time) {
        return MARKER.matcher(words(comment, time))
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        recording.close();
    }
}
