package backtrack.classroom.export;

import backtrack.kernel.Problem;
import backtrack.lesson.Block;
import backtrack.lesson.Prediction;
import backtrack.notebook.Guess;
import backtrack.search.Mistake;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A cell on the site: its code, its question, what it gave, and its player.
 *
 * @param asked whether the box above asks what it will do
 */
record CellHtml(Site site, Block.Cell cell, Result result, boolean asked) {
    Element draw(Optional<Prediction> prediction, Function<List<Block>, List<Node>> prose) {
        String name =
                "Cell "
                        + result.number()
                        + (cell.title().isEmpty() ? "" : " · " + cell.title())
                        + (cell.meantToFail() ? " · meant to fail" : "");
        Element code = Html.code(cell.source(), true);
        Element card =
                cell.given()
                        ? Html.tag(
                                "div", "cell", Html.folded("given", name + " · given code", code))
                        : Html.tag("div", "cell", Html.text("div", "name", name), code);
        prediction.map(it -> ask(it, prose)).or(this::outcome).ifPresent(card::appendChild);
        return card.id(Text.printable(cell.id()));
    }

    private Optional<Element> outcome() {
        return asked
                ? outputs()
                        .map(
                                it ->
                                        Html.tag(
                                                "div",
                                                "question",
                                                Html.folded("answer", "Show the result", it)))
                : outputs();
    }

    /** All that the run gave is folded away with the answer, since it would tell it. */
    private Element ask(Prediction prediction, Function<List<Block>, List<Node>> prose) {
        Element question = Html.tag("div", "question", prose.apply(prediction.question()));
        question.prependChild(Html.text("div", "label", Block.Box.Kind.PREDICT.label()));
        if (!result.choices().isEmpty()) {
            question.appendChild(
                    Html.tag(
                            "p",
                            "choices",
                            result.choices().stream().map(CellHtml::choice).toList()));
        }
        Element verdict = Html.tag("p", "", Html.tag("strong", "verdict").attr("role", "status"));
        verdict.appendText(" ");
        if (!result.answer().isEmpty()) {
            verdict.appendText("The run gave ")
                    .appendChild(Html.text("code", "", result.answer()))
                    .appendText(".");
        }
        Element answer = Html.folded("answer", "Show the answer", verdict);
        answer.appendChildren(prose.apply(prediction.reason()));
        outputs().ifPresent(answer::appendChild);
        return question.appendChild(answer);
    }

    private static Element choice(Guess guess) {
        return Html.text("button", "", guess.typed())
                .attr("aria-pressed", "false")
                .attr("data-verdict", Text.printable(guess.headline()));
    }

    private Optional<Element> outputs() {
        Element all = Html.tag("div", "result");
        for (Result.Output output : result.outputs()) {
            all.appendChild(output(output));
            if (output instanceof Result.Window) {
                all.appendChild(Html.text("p", "aside", Result.Window.CAPTION));
            }
        }
        result.film().map(this::player).ifPresent(all::appendChild);
        return Optional.of(all).filter(it -> it.childNodeSize() > 0);
    }

    private Node output(Result.Output output) {
        return switch (output) {
            case Result.Printed(String text) -> Html.text("pre", "printed", text);
            case Result.Value(String text) -> Html.text("pre", "printed value", text);
            case Result.Shown(Svg board) -> Html.picture(board);
            case Result.Window(Photo photo) ->
                    Html.image("window", site.picture(photo), "The cell's window");
            case Result.Note(String text) -> Html.sentence("aside", text);
            case Result.Failed(Problem problem) ->
                    Html.tag(
                            "div",
                            "failure",
                            Html.text("pre", "printed", Result.Failed.describe(problem)),
                            Html.sentence("", problem.explanation()));
            case Result.Mistaken(Mistake mistake) -> mistake(mistake);
        };
    }

    private Element mistake(Mistake mistake) {
        Element note = Html.sentence("mistake", mistake.sentence());
        if (result.film().isPresent()) {
            note.appendText(" ")
                    .appendElement("button")
                    .attr("data-step", "" + mistake.step())
                    .text("Show me");
        }
        return note.prependChild(Html.text("strong", "", mistake.title() + ". "));
    }

    private Element player(Film film) {
        Element player = Html.tag("div", "player");
        player.appendElement("script")
                .attr("type", "application/json")
                .text(FilmData.of(film, cell.id()));
        player.appendElement("noscript").text("The animation needs JavaScript.");
        return film.byMove().shots().isEmpty()
                ? Html.folded("", "Step through the run", player)
                : player;
    }
}
