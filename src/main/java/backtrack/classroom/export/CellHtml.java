package backtrack.classroom.export;

import backtrack.kernel.Problem;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.Guess;
import backtrack.search.Mistake;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A cell on the site: its code, its question, what it gave, and its player.
 *
 * @param asked whether the box above asks what it will do
 */
record CellHtml(Site site, Block.Cell cell, Result result, boolean asked) {
    String draw(Optional<Prediction> prediction, Function<List<Block>, String> prose) {
        String name =
                "Cell "
                        + result.number()
                        + (cell.title().isEmpty() ? "" : " · " + cell.title())
                        + (cell.meantToFail() ? " · meant to fail" : "");
        String code = Html.code(cell.source(), true);
        return "<div class=\"cell\" id=\""
                + Text.escaped(cell.id())
                + "\">"
                + (cell.given()
                        ? Html.folded("given", Text.escaped(name + " · given code"), code)
                        : Html.text("div", "name", name) + code)
                + prediction.map(it -> ask(it, prose)).orElseGet(this::outcome)
                + "</div>\n";
    }

    private String outcome() {
        String outputs = outputs();
        return asked && !outputs.isEmpty()
                ? Html.tag("div", "question", Html.folded("answer", "Show the result", outputs))
                : outputs;
    }

    /** All that the run gave is folded away with the answer, since it would tell it. */
    private String ask(Prediction prediction, Function<List<Block>, String> prose) {
        String choices =
                result.choices().stream().map(CellHtml::choice).collect(Collectors.joining());
        String answer =
                "<p><strong class=\"verdict\" role=\"status\"></strong> "
                        + (result.answer().isEmpty()
                                ? ""
                                : "The run gave " + Html.text("code", "", result.answer()) + ".")
                        + "</p>";
        return Html.tag(
                "div",
                "question",
                Html.text("div", "label", Block.Box.Kind.PREDICT.label())
                        + prose.apply(prediction.question())
                        + (choices.isEmpty() ? "" : Html.tag("p", "choices", choices))
                        + Html.folded(
                                "answer",
                                "Show the answer",
                                answer + prose.apply(prediction.reason()) + outputs()));
    }

    private static String choice(Guess guess) {
        return "<button aria-pressed=\"false\" data-verdict=\"%s\">%s</button>"
                .formatted(Text.escaped(guess.headline()), Text.escaped(guess.typed()));
    }

    private String outputs() {
        String html =
                result.outputs().stream().map(this::output).collect(Collectors.joining())
                        + result.film().map(this::player).orElse("");
        return html.isEmpty() ? "" : Html.tag("div", "result", html);
    }

    private String output(Result.Output output) {
        return switch (output) {
            case Result.Printed(String text) -> Html.text("pre", "printed", text);
            case Result.Value(String text) -> Html.text("pre", "printed value", text);
            case Result.Shown(Svg board) -> board.toString();
            case Result.Window(Photo photo) ->
                    "<img class=\"window\" src=\"%s\" alt=\"The cell's window\">"
                                    .formatted(site.picture(photo))
                            + Html.text("p", "aside", Result.Window.CAPTION);
            case Result.Note(String text) -> Html.tag("p", "aside", Html.sentence(text));
            case Result.Failed(Problem problem) ->
                    Html.tag(
                            "div",
                            "failure",
                            Html.text("pre", "printed", Result.Failed.describe(problem))
                                    + Html.tag("p", "", Html.sentence(problem.explanation())));
            case Result.Mistaken(Mistake mistake) ->
                    Html.tag(
                            "p",
                            "mistake",
                            Html.text("strong", "", mistake.title() + ". ")
                                    + Html.sentence(mistake.sentence())
                                    + (result.film().isEmpty()
                                            ? ""
                                            : " <button data-step=\""
                                                    + mistake.step()
                                                    + "\">Show me</button>"));
        };
    }

    private String player(Film film) {
        String player =
                "<div class=\"player\"><script type=\"application/json\">"
                        + FilmData.of(film, cell.id())
                        + "</script><noscript>The animation needs JavaScript.</noscript></div>";
        return film.byMove().shots().isEmpty()
                ? Html.folded("", "Step through the run", player)
                : player;
    }
}
