package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.lesson.Block;
import backtrack.lesson.Prediction;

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
record CellHtml(SiteFiles site, Block.Cell cell, ExportedCellResult result, boolean asked) {
    Element draw(Optional<Prediction> prediction, Function<List<Block>, List<Node>> prose) {
        boolean secret = asked || prediction.isPresent();
        String name =
                "Cell "
                        + result.number()
                        + (cell.title().isEmpty() ? "" : " · " + cell.title())
                        + (cell.meantToFail() && !secret ? " · meant to fail" : "");
        Optional<TaskHtml> task = cell.task().map(it -> new TaskHtml(it, prose));
        Element code =
                task.map(TaskHtml::starter)
                        .orElseGet(() -> HtmlFragments.code(cell.source(), true));
        Element card =
                cell.given()
                        ? tag(
                                "div",
                                "cell",
                                HtmlFragments.folded("given", name + " · provided code", code))
                        : tag("div", "cell", text("div", "name", name), code);
        prediction.ifPresent(it -> card.appendChild(ask(it, prose)));
        Optional<Element> gave = prediction.isPresent() ? Optional.empty() : outputs();
        if (task.isPresent()) {
            card.appendChild(task.get().help(gave));
        } else if (asked) {
            gave.map(it -> tag("div", "help", HtmlFragments.folded("run", "Show the result", it)))
                    .ifPresent(card::appendChild);
        } else {
            gave.ifPresent(card::appendChild);
        }
        return card.id(ExportText.printable(cell.id()));
    }

    /** All that the run gave is folded away with the answer, since it would tell it. */
    private Element ask(Prediction prediction, Function<List<Block>, List<Node>> prose) {
        Element question = tag("div", "question", prose.apply(prediction.question()));
        question.prependChild(text("div", "label", Block.Box.Kind.PREDICT.label()));
        ExportedCellResult.Answer right = result.answer();
        if (!right.verdicts().isEmpty()) {
            Element choices = question.appendElement("p").addClass("choices");
            for (int at = 0; at < right.verdicts().size(); at++) {
                text("button", "", prediction.choices().get(at))
                        .attr("aria-pressed", "false")
                        .attr("data-verdict", right.verdicts().get(at))
                        .appendTo(choices);
            }
        } else if (!right.shown().isEmpty()) {
            question.attr(
                    right.failed() ? "data-failure" : "data-answer",
                    ExportText.printable(right.failed() ? right.shown() : right.exact()));
        }
        Element verdict = tag("p", "", tag("strong", "verdict").attr("role", "status"));
        verdict.appendText(" ");
        if (!right.shown().isEmpty()) {
            verdict.appendText("The run gave ")
                    .appendChild(text("code", "", right.shown()))
                    .appendText(cell.meantToFail() ? ". This cell is meant to fail." : ".");
        }
        Element answer = HtmlFragments.folded("answer", "Skip, and show the answer", verdict);
        answer.appendChildren(prose.apply(prediction.reason()));
        outputs().ifPresent(answer::appendChild);
        return question.appendChild(answer);
    }

    private Optional<Element> outputs() {
        Element all = tag("div", "result");
        for (ExportedCellResult.Output output : result.outputs()) {
            all.appendChild(output(output));
            if (output instanceof ExportedCellResult.Window) {
                all.appendChild(text("p", "aside", ExportedCellResult.Window.CAPTION));
            }
        }
        Optional.ofNullable(result.player()).map(CellHtml::player).ifPresent(all::appendChild);
        return Optional.of(all).filter(it -> it.childNodeSize() > 0);
    }

    private Node output(ExportedCellResult.Output output) {
        return switch (output) {
            case ExportedCellResult.Printed(String text) -> text("pre", "printed", text);
            case ExportedCellResult.Value(String text) -> text("pre", "printed value", text);
            case ExportedCellResult.Shown(SvgPicture board) -> HtmlFragments.picture(board);
            case ExportedCellResult.Window(BitmapImage photo, String description) ->
                    HtmlFragments.image(
                            "window",
                            site.picture(photo),
                            "The window of cell "
                                    + result.number()
                                    + ", with "
                                    + description
                                    + ".");
            case ExportedCellResult.Note(String text) -> HtmlFragments.sentence("aside", text);
            case ExportedCellResult.Failed(String text, String explanation) ->
                    tag(
                            "div",
                            "failure",
                            text("pre", "printed", text),
                            HtmlFragments.sentence("", explanation));
            case ExportedCellResult.Found finding -> finding(finding);
        };
    }

    private Element finding(ExportedCellResult.Found finding) {
        Element note =
                HtmlFragments.sentence(
                        finding.isMistake() ? "mistake" : "observation", finding.sentence());
        if (result.player() != null) {
            note.appendText(" ")
                    .appendElement("button")
                    .attr("data-step", "" + finding.step())
                    .text("Show me");
        }
        String grade = finding.isMistake() ? "" : "Observation: ";
        return note.prependChild(text("strong", "", grade + finding.title() + ". "));
    }

    private static Element player(ExportedCellResult.Player run) {
        Element player = tag("div", run.isView() ? "player drawn" : "player");
        player.appendElement("script").attr("type", "application/json").text(run.json());
        player.appendElement("noscript").text("The animation needs JavaScript.");
        return run.hasBoard() || run.isView()
                ? player
                : HtmlFragments.folded("", "Step through the run", player);
    }
}
