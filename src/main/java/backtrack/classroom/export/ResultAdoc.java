package backtrack.classroom.export;

import backtrack.kernel.Problem;
import backtrack.search.Frame;
import backtrack.search.Mistake;

import java.util.ArrayList;
import java.util.List;

/** What a cell gave, on paper. */
record ResultAdoc(Book book, Result result) {
    private static final int MOST_LINES = 40;
    private static final int LONGEST_LINE = 400;

    List<String> outputs() {
        return result.outputs().stream().flatMap(it -> output(it).stream()).toList();
    }

    /** The boards alone, which a worksheet's questions are about. */
    List<String> boards() {
        return result.outputs().stream()
                .filter(Result.Shown.class::isInstance)
                .flatMap(it -> output(it).stream())
                .toList();
    }

    private List<String> output(Result.Output output) {
        return switch (output) {
            case Result.Printed(String text) -> printed(text);
            case Result.Value(String text) -> printed("⇒ " + text);
            case Result.Shown(Svg board) -> List.of(book.picture(board));
            case Result.Window(Photo photo) ->
                    List.of(Adoc.captioned("image::" + book.picture(photo), Result.Window.CAPTION));
            case Result.Note(String text) -> List.of(Adoc.aside(text));
            case Result.Failed(Problem problem) -> {
                List<String> blocks = new ArrayList<>(printed(Result.Failed.describe(problem)));
                if (!problem.explanation().isEmpty()) {
                    blocks.add(Adoc.pass(Adoc.sentence(problem.explanation())));
                }
                yield List.of(Adoc.box("ERROR", blocks));
            }
            case Result.Mistaken(Mistake mistake) ->
                    List.of(
                            Adoc.box(
                                    "MISTAKE · " + mistake.title(),
                                    List.of(Adoc.pass(Adoc.sentence(mistake.sentence())))));
        };
    }

    private boolean isMistaken() {
        return result.outputs().stream().anyMatch(Result.Mistaken.class::isInstance);
    }

    private static List<String> printed(String text) {
        List<String> lines = text.lines().toList();
        List<String> kept =
                lines.stream()
                        .limit(MOST_LINES)
                        .map(it -> Text.shortened(it, LONGEST_LINE))
                        .toList();
        // No-break spaces keep the columns of a printed board.
        String html = Adoc.escaped(String.join("\n", kept)).replaceAll("(?m)^ | (?= )", "\u00a0");
        String block = "[.output]\n" + Adoc.pass(html);
        int more = lines.size() - kept.size();
        return more == 0
                ? List.of(block)
                : List.of(block, Adoc.aside("… and " + Text.count(more, "more line") + "."));
    }

    /**
     * The first steps of its search.
     *
     * @param secret whether the end must not be told, so that a short search is not drawn at all,
     *     nor one whose captions name its mistake
     */
    List<String> filmstrip(boolean secret) {
        Film film = result.film().orElse(null);
        if (film == null
                || film.opening().isEmpty()
                || (secret && (film.isShort() || isMistaken()))) {
            return List.of();
        }
        List<Strip.Panel> panels = new ArrayList<>();
        for (Frame frame : film.opening()) {
            Frame.Scene scene = frame.scene();
            if (scene != null) {
                int across = scene.puzzle().size() > 12 ? 2 : 4;
                panels.add(
                        new Strip.Panel(
                                BoardPicture.of(scene),
                                (Strip.WIDTH + Strip.GAP) / (double) across - Strip.GAP,
                                (panels.size() + 1) + ". " + frame.caption().text(),
                                frame.lines().isEmpty() ? "" : frame.lines().getFirst().code()));
            }
        }
        List<String> blocks = new ArrayList<>();
        Strip.rows(panels).forEach(row -> blocks.add(book.picture(row)));
        String what =
                film.isShort()
                        ? "Every placement and undo."
                        : "The first " + panels.size() + " placements and undos.";
        String caption = secret ? what : what + " In all: " + Film.tally(film.total()) + ".";
        if (!blocks.isEmpty()) {
            blocks.add(Adoc.captioned(blocks.removeLast(), caption));
        }
        return blocks;
    }
}
