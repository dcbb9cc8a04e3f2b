package backtrack.classroom.export;

import java.util.ArrayList;
import java.util.List;

/** What a cell gave, on paper. */
record ResultAdoc(PdfBuilder pdfBuilder, ExportedCellResult result) {
    private static final int MOST_LINES = 40;
    private static final int LONGEST_LINE = 400;

    List<String> outputs() {
        return result.outputs().stream().flatMap(it -> output(it).stream()).toList();
    }

    /** The boards alone, which a worksheet's questions are about. */
    List<String> boards() {
        return result.outputs().stream()
                .filter(ExportedCellResult.Shown.class::isInstance)
                .flatMap(it -> output(it).stream())
                .toList();
    }

    private List<String> output(ExportedCellResult.Output output) {
        return switch (output) {
            case ExportedCellResult.Printed(String text) -> printed(text);
            case ExportedCellResult.Value(String text) -> printed("⇒ " + text);
            case ExportedCellResult.Shown(SvgPicture board) -> List.of(pdfBuilder.picture(board));
            case ExportedCellResult.Window(BitmapImage photo, String _) ->
                    List.of(
                            AdocFragments.captioned(
                                    "image::" + pdfBuilder.picture(photo),
                                    ExportedCellResult.Window.CAPTION));
            case ExportedCellResult.Note(String text) -> List.of(AdocFragments.aside(text));
            case ExportedCellResult.Failed(String text, String explanation) -> {
                List<String> blocks = new ArrayList<>(printed(text));
                if (!explanation.isEmpty()) {
                    blocks.add(AdocFragments.pass(AdocFragments.sentence(explanation)));
                }
                yield List.of(AdocFragments.box("ERROR", blocks));
            }
            case ExportedCellResult.Found finding ->
                    List.of(
                            AdocFragments.box(
                                    (finding.isMistake() ? "MISTAKE · " : "OBSERVATION · ")
                                            + AdocFragments.escaped(finding.title()),
                                    List.of(
                                            AdocFragments.pass(
                                                    AdocFragments.sentence(finding.sentence())))));
        };
    }

    private static List<String> printed(String text) {
        List<String> lines = text.lines().toList();
        List<String> kept =
                lines.stream()
                        .limit(MOST_LINES)
                        .map(it -> ExportText.shortened(it, LONGEST_LINE))
                        .toList();
        // No-break spaces keep the columns of a printed board.
        String html =
                AdocFragments.escaped(String.join("\n", kept))
                        .replaceAll("(?m)^ | (?= )", "\u00a0");
        String block = "[.output]\n" + AdocFragments.pass(html);
        int more = lines.size() - kept.size();
        return more == 0
                ? List.of(block)
                : List.of(
                        block,
                        AdocFragments.aside("… and " + ExportText.count(more, "more line") + "."));
    }

    /** The view that the lesson chose for it, or the first steps of its search. */
    List<String> figure() {
        RunFigure figure = result.figure();
        if (figure == null) {
            return List.of();
        }
        List<String> blocks = new ArrayList<>();
        figure.rows().forEach(row -> blocks.add(pdfBuilder.picture(row)));
        blocks.add(AdocFragments.captioned(blocks.removeLast(), figure.caption()));
        return blocks;
    }
}
