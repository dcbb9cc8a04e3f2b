package backtrack.classroom.export;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.search.Frame;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A film as the site's player reads it. Every frame is drawn here, as pieces of markup. Frames have
 * most of their pieces in common, so each piece is stored once, and a frame lists their numbers.
 */
final class FilmData {
    private static final int MOST_CALLS = 6;

    private final String cell;
    private final Map<String, Integer> pieces = new LinkedHashMap<>();

    private FilmData(String cell) {
        this.cell = cell;
    }

    /** JSON that can stand inside a script element. */
    static String of(Film film, String cell) {
        FilmData data = new FilmData(cell);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", data.reel(film.byMove()));
        fields.put("line", data.reel(film.byLine()));
        fields.put("pieces", List.copyOf(data.pieces.keySet()));
        try {
            return JSON.std.asString(fields).replace("<", "\\u003c");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Map<String, Object> reel(Film.Reel reel) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("cut", reel.cut());
        fields.put("frames", reel.shots().stream().map(this::frame).toList());
        return fields;
    }

    /** The order is the one that {@code backtrack.js} takes a frame apart in. */
    private List<Object> frame(Film.Shot shot) {
        Frame frame = shot.frame();
        Frame.Scene scene = frame.scene();
        int line =
                frame.lines().stream()
                        .filter(it -> it.source().equals(cell))
                        .mapToInt(Frame.Line::number)
                        .findFirst()
                        .orElse(0);
        return List.of(
                frame.step(),
                line,
                shot.choices().stream().map(it -> numbers(caption(it.verdict()))).toList(),
                scene == null ? 0 : scene.counts().placed(),
                numbers(scene == null ? List.of() : board(scene, shot.choices())),
                numbers(asking(shot)),
                numbers(frame.lines().stream().limit(1).map(this::source).toList()),
                numbers(state(frame)),
                numbers(scene == null ? List.of() : List.of(Film.tally(scene.counts()))));
    }

    /** For Queens, each cell is a button for the answer with its number. */
    private static List<String> board(Frame.Scene scene, List<Film.Choice> choices) {
        Svg board = BoardPicture.of(scene);
        BoardGround ground = new BoardGround(scene.puzzle(), BoardGround.Look.COLOURED);
        for (int at = 0; at < choices.size() && scene.puzzle() instanceof Queens; at++) {
            Cell cell = choices.get(at).cell();
            board.path(
                    ground.square(cell),
                    "data-choice=\"%s\" role=\"button\" tabindex=\"0\" aria-label=\"%s\""
                            .formatted(at, cell));
        }
        return board.pieces();
    }

    /** For Sudoku, the digits are buttons after the question. */
    private static List<String> asking(Film.Shot shot) {
        List<String> html = new ArrayList<>(caption(shot.frame().caption()));
        Frame.Scene scene = shot.frame().scene();
        if (scene == null || shot.choices().isEmpty()) {
            return html;
        } else if (scene.puzzle() instanceof Queens) {
            html.add(" Choose a cell, or play on.");
        } else {
            for (Film.Choice choice : shot.choices()) {
                html.add(
                        " <button data-choice=\"%s\">%s</button>"
                                .formatted(choice.piece() - 1, choice.piece()));
            }
        }
        return html;
    }

    private List<Integer> numbers(List<String> html) {
        return html.stream().map(it -> pieces.computeIfAbsent(it, _ -> pieces.size())).toList();
    }

    private static List<String> caption(Frame.Caption caption) {
        return List.of(
                Text.escaped(caption.lead()),
                Html.text("strong", style(caption.tone()), caption.point()));
    }

    private String source(Frame.Line line) {
        String where = line.source().equals(cell) ? "" : " of a cell above";
        return Html.text("span", "where", "Line " + line.number() + where)
                + Html.text("code", "", line.code());
    }

    private static List<String> state(Frame frame) {
        List<String> html = new ArrayList<>(List.of("<div><div class=\"label\">CALL STACK</div>"));
        for (Frame.Invocation call : frame.calls().stream().limit(MOST_CALLS).toList()) {
            String words = Html.text("span", "", call.text()) + Html.text("i", "", call.detail());
            html.add(Html.tag("div", "invocation", words));
        }
        if (frame.depth() > MOST_CALLS) {
            html.add(
                    Html.text(
                            "div", "aside", "and " + (frame.depth() - MOST_CALLS) + " more below"));
        }
        html.add("</div><div><div class=\"label\">VARIABLES</div>");
        frame.variables().forEach(variable -> html.add(variable(variable)));
        html.add("</div>");
        return html;
    }

    private static String variable(Frame.Variable variable) {
        String items = variable.items().stream().map(FilmData::item).collect(Collectors.joining());
        String more =
                variable.more() > 0
                        ? "and " + variable.more() + " more"
                        : items.isEmpty() ? "empty" : "";
        return Html.tag(
                "div",
                "variable " + style(variable.form()),
                Html.text("b", "", variable.name()) + items + Html.text("i", "aside", more));
    }

    private static String item(Frame.Item item) {
        return Html.text(
                "span",
                item.blamed() ? "blamed" : style(item.change()),
                (item.key().isEmpty() ? "" : item.key() + ": ") + item.text());
    }

    private static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
