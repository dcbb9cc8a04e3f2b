package backtrack.classroom.export;

import backtrack.puzzle.Cell;
import backtrack.puzzle.Queens;
import backtrack.search.Frame;

import com.fasterxml.jackson.jr.ob.JSON;

import org.jsoup.nodes.Element;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
                Element button = Html.text("button", "", "" + choice.piece());
                html.add(" " + Html.markup(button.attr("data-choice", "" + (choice.piece() - 1))));
            }
        }
        return html;
    }

    private List<Integer> numbers(List<String> html) {
        return html.stream().map(it -> pieces.computeIfAbsent(it, _ -> pieces.size())).toList();
    }

    private static List<String> caption(Frame.Caption caption) {
        return List.of(
                Html.markup(Html.text(caption.lead())),
                Html.markup(Html.text("strong", style(caption.tone()), caption.point())));
    }

    private String source(Frame.Line line) {
        String where = line.source().equals(cell) ? "" : " of a cell above";
        return Html.markup(Html.text("span", "where", "Line " + line.number() + where))
                + Html.markup(Html.text("code", "", line.code()));
    }

    private static List<String> state(Frame frame) {
        List<String> html = new ArrayList<>(List.of("<div><div class=\"label\">CALL STACK</div>"));
        for (Frame.Invocation call : frame.calls().stream().limit(MOST_CALLS).toList()) {
            Element row = Html.tag("div", "invocation", Html.text("span", "", call.text()));
            html.add(Html.markup(row.appendChild(Html.text("i", "", call.detail()))));
        }
        if (frame.depth() > MOST_CALLS) {
            String more = "and " + (frame.depth() - MOST_CALLS) + " more below";
            html.add(Html.markup(Html.text("div", "aside", more)));
        }
        html.add("</div><div><div class=\"label\">VARIABLES</div>");
        frame.variables().forEach(variable -> html.add(Html.markup(variable(variable))));
        html.add("</div>");
        return html;
    }

    private static Element variable(Frame.Variable variable) {
        List<Element> items = variable.items().stream().map(FilmData::item).toList();
        String more =
                variable.more() > 0
                        ? "and " + variable.more() + " more"
                        : items.isEmpty() ? "empty" : "";
        return Html.tag("div", "variable " + style(variable.form()), items)
                .prependChild(Html.text("b", "", variable.name()))
                .appendChild(Html.text("i", "aside", more));
    }

    private static Element item(Frame.Item item) {
        return Html.text(
                "span",
                item.blamed() ? "blamed" : style(item.change()),
                (item.key().isEmpty() ? "" : item.key() + ": ") + item.text());
    }

    private static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
