package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;

import backtrack.run.Decision;
import backtrack.run.SourceLine;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.MethodLines;
import backtrack.ui.theme.CommonControls;

import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The line that runs, or the test that led to it. Where the viewer cannot see that line in its
 * cell, this names the cell and shows the method round the line.
 */
final class RunningCodeView extends VBox {
    static final double ROW = 16;
    private static final int USUAL_COLUMNS = 84;
    private static final double LINE_PADDING = 36;
    private static final double CHARACTER_WIDTH = 0.61;

    private record Row(HBox box, Label number, Label code) {}

    private final Label place = label("", "place");
    private final Label told = label("", "mono", "code");
    private final HBox heading = hbox("code-heading", rigid(place), told);
    private final VBox method = CommonControls.vbox("method");
    private final List<Row> rows = new ArrayList<>();
    private Function<SourceLine, String> nameOfCell = SourceLine::file;
    private Predicate<SourceLine> isInSight = _ -> true;
    private Consumer<JumpTarget> jump = _ -> {};
    private List<Integer> numbers = List.of();
    private @Nullable AnimationFrame frame;
    private @Nullable SourceLine listed;
    private int room = 1;
    private boolean fills;
    private boolean brief;

    /** While this stays out of sight the method keeps its room, so the picture keeps its size. */
    private @Nullable SourceLine unseen;

    RunningCodeView() {
        getStyleClass().add("running-code");
        heading.setPrefWidth(0);
        method.setPrefWidth(0);
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(heading, method);
        method.widthProperty()
                .subscribe(
                        () -> {
                            listed = null;
                            Platform.runLater(this::lookAgain);
                        });
        clear();
    }

    void locate(Function<SourceLine, String> names, Predicate<SourceLine> inSight) {
        nameOfCell = names;
        isInSight = inSight;
    }

    /** Tells where a click on a line's number asks to go. */
    void onJump(Consumer<JumpTarget> action) {
        jump = action;
    }

    private void jumpTo(Label number) {
        if (listed != null) {
            jump.accept(
                    new JumpTarget.NextRunOf(listed.source(), Integer.parseInt(number.getText())));
        }
    }

    /** Shows only the line that runs, to leave a question the method's room. */
    void setBrief(boolean wanted) {
        brief = wanted;
    }

    /** How many lines a method may take, and whether to show it even if it is in sight. */
    void setRoom(int lines, boolean always) {
        fills = always;
        if (lines != room) {
            room = lines;
            listed = null;
            rows.clear();
            method.getChildren().clear();
            method.setMinHeight(lines * ROW + 4);
            method.setPrefHeight(lines * ROW + 4);
        }
    }

    void clear() {
        frame = null;
        unseen = null;
        listed = null;
        numbers = List.of();
        rows.forEach(row -> row.box().setVisible(false));
        heading.setVisible(false);
        CommonControls.showIf(false, method);
    }

    /** For when the cells have been scrolled or folded. */
    void lookAgain() {
        if (frame != null) {
            show(frame);
        }
    }

    void show(AnimationFrame next) {
        frame = next;
        SourceLine at = next.lines().isEmpty() ? null : next.lines().getFirst();
        if (unseen == null || isInSight.test(unseen)) {
            unseen = at == null || isInSight.test(at) ? null : at;
        }
        boolean whole = fills || (unseen != null && !brief);
        CommonControls.showIf(whole, method);
        CommonControls.markIf(!whole, heading, "current-line");
        heading.setVisible(at != null || (whole && listed != null));
        if (at == null) {
            told.setText("");
            light(0);
            return;
        }
        Optional<Decision> test =
                next.untoldDecision().filter(it -> it.source().name().equals(at.source()));
        String file = at.file().isEmpty() ? "" : at.file() + ":";
        place.setText(
                whole ? nameOfCell.apply(at) : file + test.map(Decision::line).orElse(at.number()));
        told.setText(
                test.map(it -> it.sentence(columns(heading.getWidth() - place.getWidth())))
                        .orElse(whole ? "" : at.code()));
        told.setAccessibleText(test.map(Decision::inWords).orElse(at.code()));
        if (whole) {
            list(at);
            light(at.number());
        }
    }

    private void list(SourceLine at) {
        if (at.equals(listed)) {
            return;
        }
        listed = at;
        numbers = MethodLines.around(at).excerpt(at.number(), room, numbers);
        while (rows.size() < numbers.size()) {
            Label number = label("", "mono", "muted", "number");
            number.setOnMouseClicked(_ -> jumpTo(number));
            Label code = label("", "mono");
            rows.add(new Row(hbox("method-line", number, code), number, code));
            method.getChildren().add(rows.getLast().box());
        }
        List<String> lines = at.text().replace("\t", "    ").lines().toList();
        List<String> shown =
                numbers.stream()
                        .map(it -> it >= 1 && it <= lines.size() ? lines.get(it - 1) : "")
                        .map(it -> it.replaceFirst("\\s*//( *<\\d+>)+$", ""))
                        .toList();
        List<String> flush = String.join("\n", shown).stripIndent().lines().toList();
        int lit = numbers.indexOf(at.number());
        // A long running line is wrapped, and the last of the other lines makes room for it.
        boolean wraps =
                lit >= 0
                        && lit < flush.size()
                        && flush.get(lit).length() > columns(method.getWidth());
        int leftOut = !wraps || flush.size() < room ? -1 : lit == room - 1 ? 1 : room - 1;
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            CommonControls.showIf(index < flush.size() && index != leftOut, row.box());
            if (index < flush.size()) {
                row.code().setWrapText(wraps && index == lit);
                row.number().setText(String.valueOf(numbers.get(index)));
                row.code().setText(flush.get(index));
                boolean skips =
                        index + 1 < numbers.size()
                                && numbers.get(index + 1) > numbers.get(index) + 1;
                CommonControls.markIf(skips, row.box(), "skips");
            }
        }
    }

    private void light(int number) {
        int lit = numbers.indexOf(number);
        for (int at = 0; at < rows.size(); at++) {
            CommonControls.markIf(
                    at == lit && method.isVisible(), rows.get(at).box(), "current-line");
        }
    }

    /** About how many characters fit in a line. A picture is drawn before it has a width. */
    private int columns(double line) {
        double width = line - LINE_PADDING;
        return width <= 0
                ? USUAL_COLUMNS
                : (int) (width / (told.getFont().getSize() * CHARACTER_WIDTH));
    }
}
