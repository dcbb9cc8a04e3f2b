package backtrack.drawing.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import backtrack.drawing.Area;
import backtrack.drawing.ClickTarget;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.run.calls.Call;
import backtrack.run.calls.CallIndex;
import backtrack.run.calls.CallTree;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Test;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

class CallTreeDrawingsTest {
    private static final String FIB =
            "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n";

    private static List<Shape.Text> texts(Drawing drawing, String start) {
        return drawing.shapes().stream()
                .filter(Shape.Text.class::isInstance)
                .map(Shape.Text.class::cast)
                .filter(it -> it.words().startsWith(start))
                .sorted(
                        Comparator.comparingDouble(Shape.Text::y)
                                .thenComparingDouble(Shape.Text::x))
                .toList();
    }

    @Test
    void fibOfFiveIsTheTextbookTreeInANarrowPaneAndNoBoxMovesAsItGrows() {
        try (Recording recording = TracedTestProgram.record(FIB + "void main() { fib(5); }")) {
            var drawings = new CallTreeDrawings(CallIndex.start(recording), it -> it);
            Drawing whole = drawings.draw(recording.steps(), 420, 320);
            assertThat(texts(whole, "fib("))
                    .allMatch(it -> it.style().size() >= 11)
                    .extracting(it -> it.words().charAt(4) - '0')
                    .containsExactly(5, 4, 3, 3, 2, 2, 1, 2, 1, 1, 0, 1, 0, 1, 0);
            assertThat(whole.description()).contains("15 calls of fib.", "9 repeated");
            List<Area> places = whole.targets().stream().map(ClickTarget::area).toList();
            int boxes = 0;
            for (int step = 0; step < recording.steps(); step++) {
                Drawing part = drawings.draw(step, 420, 320);
                assertThat(part.targets()).hasSizeBetween(boxes, boxes + 1);
                assertThat(places)
                        .containsAll(part.targets().stream().map(ClickTarget::area).toList());
                boxes = part.targets().size();
                assertThat(texts(part, "→ 5")).hasSize(step >= recording.steps() - 1 ? 1 : 0);
            }
            assertThat(boxes).isEqualTo(16);
        }
    }

    @Test
    void whatTheRunMadeIsShownOnlyThroughTheFilter() {
        String source = "String echo(String s) { return s; }\nvoid main() { echo(\"secret\"); }";
        try (Recording recording = TracedTestProgram.record(source)) {
            UnaryOperator<String> filter = it -> it.replace("secret", "hidden");
            Drawing drawing =
                    new CallTreeDrawings(CallIndex.start(recording), filter)
                            .draw(recording.steps() - 1, 600, 400);
            assertThat(drawing.toString()).contains("hidden").doesNotContain("secret");
        }
    }

    @Test
    void inAnyRoomTheFocusIsOnShowAndEveryCallIsEitherDrawnOrCounted() {
        String source =
                FIB
                        + """
                        int chain(int n) { return n == 0 ? fib(3) : chain(n - 1); }
                        void words(String s) { for (int n = 1; n < s.length(); n += 9) words(s.substring(n + 5 > s.length() ? s.length() : n + 5)); }
                        void main() {
                            fib(11);
                            chain(200);
                            for (int n = 0; n < 150; n++) fib(Math.abs(n % 3));
                            words("the quick brown fox jumps over the lazy dog");
                        }
                        """;
        try (Recording recording = TracedTestProgram.record(source)) {
            CallIndex index = CallIndex.start(recording).whole();
            var drawings = new CallTreeDrawings(index, it -> it);
            Random random = new Random(5);
            for (int look = 0; look < 150; look++) {
                int step = 5 + random.nextInt(recording.steps() - 5);
                Call earlier = index.at(5 + random.nextInt(step - 4), false).current();
                var choices =
                        new CallTreeDrawings.Choices(
                                0.5 + random.nextDouble(),
                                random.nextBoolean() ? earlier : null,
                                Set.of(),
                                0);
                double width = 200 + random.nextInt(800);
                CallTreePicture picture =
                        drawings.layOut(step, false, width, 160 + random.nextInt(500), choices);
                check(picture, choices.selected() == null ? picture.tree().current() : earlier);
            }
        }
    }

    private static void check(CallTreePicture picture, Call focus) {
        Drawing drawing = picture.drawing();
        CallTree tree = picture.tree();
        List<ClickTarget> targets = drawing.targets();
        Area room = new Area(0, 0, drawing.width(), drawing.height());
        for (int at = 0; at < targets.size(); at++) {
            Area area = targets.get(at).area().grown(-0.01);
            assertTrue(room.contains(area.x(), area.y()), "inside");
            assertTrue(room.contains(area.right(), area.bottom()), "inside");
            targets.subList(0, at).forEach(it -> assertFalse(area.overlaps(it.area()), "overlap"));
        }
        List<Call> calls =
                targets.stream()
                        .filter(it -> !CallTreePicture.isNote(it))
                        .map(picture::callAt)
                        .toList();
        assertThat(calls).contains(focus).allMatch(tree::hasBegun);
        Call top = calls.stream().min(Comparator.comparingInt(Call::start)).orElseThrow();
        int counted =
                texts(drawing, "").stream()
                        .map(Shape.Text::words)
                        .filter(it -> it.matches("(\\+|… )[\\d,]+ calls?"))
                        .mapToInt(it -> Integer.parseInt(it.replaceAll("\\D", "")))
                        .sum();
        assertThat(calls.size() + counted).isEqualTo(1 + tree.callsInside(top));
    }
}
