package backtrack.classroom.export;

import static backtrack.classroom.export.HtmlFragments.folded;
import static backtrack.classroom.export.HtmlFragments.tag;
import static backtrack.classroom.export.HtmlFragments.text;

import backtrack.lesson.Block;
import backtrack.lesson.Task;
import backtrack.lesson.TaskLineOrder;
import backtrack.platform.JsonObject;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a task adds to its cell on the site. No Java runs there, so lines in order and filled blanks
 * are only compared with the model answer.
 */
record TaskHtml(Task task, Function<List<Block>, List<Node>> prose) {
    /** The starter, with what the page's script needs to make it workable. */
    Element starter() {
        Element code = HtmlFragments.code(task.starter(), true);
        Optional<TaskLineOrder> order = TaskLineOrder.of(task, task.starter());
        if (order.isPresent()) {
            JsonObject data =
                    new JsonObject()
                            .with("from", order.get().before().lines().count())
                            .with("indent", order.get().indent())
                            .with("model", task.composedLines());
            return code.attr("data-order", data.text());
        }
        List<String> parts =
                task.parts().stream()
                        .map(it -> task.model().substring(it.start(), it.end()))
                        .toList();
        return task.kind() == Task.Kind.BLANKS
                ? code.attr("data-blanks", new JsonObject().with("model", parts).text())
                : code;
    }

    /** The hints, the answer and the model's run, each closed until it is asked for. */
    Element help(Optional<Element> run) {
        List<List<Node>> hints = new ArrayList<>(task.hints().stream().map(prose).toList());
        if (!task.shuffledLines().isEmpty()) {
            hints.add(
                    List.of(
                            text("p", "", "These are the answer's lines, shuffled."),
                            HtmlFragments.code(String.join("\n", task.shuffledLines()), true)));
        }
        Element help = tag("div", "help", HtmlFragments.hints(hints));
        run.ifPresent(
                it ->
                        help.appendChild(
                                folded("run", "Run the model answer, without its code", it)));
        Element answer = folded("model", "Show the answer", HtmlFragments.code(task.model(), true));
        return help.appendChild(answer.appendChildren(prose.apply(task.why())));
    }
}
