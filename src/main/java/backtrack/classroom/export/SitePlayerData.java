package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.drawing.Area;
import backtrack.drawing.ClickTarget;
import backtrack.drawing.Drawing;
import backtrack.drawing.Shape;
import backtrack.drawing.SvgPainter;
import backtrack.drawing.board.BoardDrawing;
import backtrack.drawing.board.SceneLayout;
import backtrack.lesson.Block;
import backtrack.platform.JsonObject;
import backtrack.puzzle.Cell;
import backtrack.run.SourceLine;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.SearchScene;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * A run's frames as the site's player reads them. Every frame is drawn here, as pieces of markup.
 * Frames have most of their pieces in common, so each piece is stored once, and a frame lists their
 * numbers.
 */
final class SitePlayerData {
    private static final int MOST_CALLS = 6;

    /** In pixels, as the style sheet has it. */
    private static final int BOARD_WIDTH = 384;

    private final Block.Cell cell;
    private final Map<String, Integer> pieces = new LinkedHashMap<>();

    /**
     * The markup of each shape, call and variable. Writing one takes far longer than finding it.
     */
    private final Map<Object, String> written = new HashMap<>();

    private SitePlayerData(Block.Cell cell) {
        this.cell = cell;
    }

    /** JSON that can stand inside a script element. */
    static String of(ExportedFrames frames, Block.Cell cell) {
        SitePlayerData data = new SitePlayerData(cell);
        List<List<Object>> marks =
                frames.byMove().marks().stream()
                        .map(it -> List.<Object>of(it.move(), it.name()))
                        .toList();
        return new JsonObject()
                .with("mostLines", ExportedFrames.MOST_LINES)
                .with("move", data.reel(frames.byMove()))
                .with("line", data.reel(frames.byLine()))
                .with("solutions", frames.byMove().solutions())
                .with("marks", marks)
                .with("pieces", List.copyOf(data.pieces.keySet()))
                .text()
                .replace("<", "\\u003c");
    }

    private JsonObject reel(ExportedFrames.Track reel) {
        return new JsonObject()
                .with("cut", reel.cut())
                .with("frames", reel.shots().stream().map(this::frame).toList());
    }

    /** The order is the one that {@code player.js} takes a frame apart in. */
    private List<Object> frame(ExportedFrames.Shot shot) {
        AnimationFrame frame = shot.frame();
        SearchScene scene = frame.scene();
        // A task shows its starter, whose lines are not the ones that ran.
        int line =
                frame.lines().stream()
                        .filter(it -> it.source().equals(cell.id()) && cell.task().isEmpty())
                        .mapToInt(SourceLine::number)
                        .findFirst()
                        .orElse(0);
        return List.of(
                frame.step(),
                shot.made(),
                line,
                shot.choices().stream().map(it -> numbers(caption(it.verdict()))).toList(),
                scene == null ? 0 : scene.counts().placed(),
                numbers(picture(shot)),
                numbers(asking(shot)),
                numbers(frame.lines().stream().limit(1).map(it -> once(it, this::source)).toList()),
                numbers(shot.view().isPresent() ? List.of() : state(frame)),
                numbers(scene == null ? List.of() : List.of(ExportedFrames.tally(scene.counts()))));
    }

    private List<String> picture(ExportedFrames.Shot shot) {
        SearchScene scene = shot.frame().scene();
        return shot.view()
                .map(this::paint)
                .orElseGet(() -> scene == null ? List.of() : board(scene, shot.choices()));
    }

    private List<String> paint(Drawing drawing) {
        Drawing empty =
                new Drawing(
                        drawing.width(),
                        drawing.height(),
                        drawing.description(),
                        List.of(),
                        List.of());
        List<String> all = new ArrayList<>(SvgPainter.pieces(empty));
        for (Shape shape : drawing.shapes()) {
            all.add(all.size() - 1, once(shape, SvgPainter::markup));
        }
        return all;
    }

    /** A cell that is an answer is a button for the answer with its number. */
    private List<String> board(SearchScene scene, List<ExportedFrames.Choice> choices) {
        SceneLayout layout = BoardDrawing.ofWidth(scene, BOARD_WIDTH);
        Drawing drawing = BoardDrawing.of(layout, BOARD_WIDTH);
        List<String> board = paint(drawing);
        List<Cell> answers = choices.stream().flatMap(it -> it.cell().stream()).toList();
        List<Cell> cells = layout.cells();
        for (ClickTarget target : answers.isEmpty() ? List.<ClickTarget>of() : drawing.targets()) {
            int answer = answers.indexOf(cells.get((int) target.id()));
            Area area = target.area();
            if (answer >= 0) {
                board.add(
                        board.size() - 1,
                        SvgPainter.format(
                                "<path d=\"M%s %sh%3$sv%4$sh-%3$sz\" data-choice=\"%5$s\""
                                        + " role=\"button\" tabindex=\"0\" aria-label=\"%6$s\"/>",
                                area.x(),
                                area.y(),
                                area.width(),
                                area.height(),
                                answer,
                                Entities.escape(target.tip())));
            }
        }
        return board;
    }

    /** Options are buttons after the question. */
    private static List<String> asking(ExportedFrames.Shot shot) {
        List<String> html = new ArrayList<>(caption(shot.frame().caption()));
        for (int at = 0; at < shot.choices().size(); at++) {
            ExportedFrames.Choice choice = shot.choices().get(at);
            if (choice.cell().isPresent()) {
                html.add(" Choose a cell, or play on.");
                break;
            }
            Element button = text("button", "", choice.option()).attr("data-choice", "" + at);
            html.add(" " + HtmlFragments.markup(button));
        }
        return html;
    }

    private List<Integer> numbers(List<String> html) {
        return html.stream().map(it -> pieces.computeIfAbsent(it, _ -> pieces.size())).toList();
    }

    private static List<String> caption(AnimationFrame.Caption caption) {
        return List.of(
                HtmlFragments.markup(text(caption.lead())),
                HtmlFragments.markup(text("strong", style(caption.tone()), caption.point())));
    }

    private String source(SourceLine line) {
        String where = line.source().equals(cell.id()) ? "" : " of a cell above";
        if (line.code().isEmpty() || line.code().startsWith("//")) {
            // Nothing runs on such a line, unless its code is hidden.
            return HtmlFragments.markup(
                    text("span", "where", "In a model answer, which is hidden"));
        }
        return HtmlFragments.markup(text("span", "where", "Line " + line.number() + where))
                + HtmlFragments.markup(text("code", "", line.code()));
    }

    private List<String> state(AnimationFrame frame) {
        List<String> html = new ArrayList<>(List.of("<div><div class=\"label\">CALL STACK</div>"));
        for (AnimationFrame.Invocation call : frame.calls().stream().limit(MOST_CALLS).toList()) {
            html.add(once(call, SitePlayerData::invocation));
        }
        if (frame.depth() > MOST_CALLS) {
            String more = "and " + (frame.depth() - MOST_CALLS) + " more below";
            html.add(HtmlFragments.markup(text("div", "aside", more)));
        }
        html.add("</div><div><div class=\"label\">VARIABLES</div>");
        frame.variables()
                .forEach(
                        variable ->
                                html.add(once(variable, it -> HtmlFragments.markup(variable(it)))));
        html.add("</div>");
        return html;
    }

    private <T> String once(T part, Function<T, String> markup) {
        return written.computeIfAbsent(part, _ -> markup.apply(part));
    }

    private static String invocation(AnimationFrame.Invocation call) {
        return HtmlFragments.markup(
                HtmlFragments.tag(
                        "div",
                        "invocation",
                        text("span", "", call.text()),
                        text("i", "", call.detail())));
    }

    private static Element variable(AnimationFrame.Variable variable) {
        List<Element> items = variable.items().stream().map(SitePlayerData::item).toList();
        String more =
                variable.more() > 0
                        ? "and " + variable.more() + " more"
                        : items.isEmpty() ? "empty" : "";
        return HtmlFragments.tag("div", "variable " + style(variable.form()), items)
                .prependChild(text("b", "", variable.name()))
                .appendChild(text("i", "aside", more));
    }

    private static Element item(AnimationFrame.Item item) {
        return text(
                "span",
                item.blamed() ? "blamed" : item.read() ? "read" : style(item.change()),
                (item.key().isEmpty() ? "" : item.key() + ": ") + item.text());
    }

    private static String style(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
