package backtrack.classroom.export;

import backtrack.drawing.board.BoardDrawing;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.SearchScene;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A run on paper: the view that its lesson chose, or a filmstrip of its search's first steps. */
record RunFigure(List<SvgPicture> rows, String caption) implements Serializable {
    static Optional<RunFigure> of(ExportedFrames frames) {
        return frames.still()
                .map(it -> new RunFigure(List.of(SvgPicture.of(it.drawing())), it.caption()))
                .or(() -> Optional.of(filmstrip(frames)).filter(it -> !it.rows.isEmpty()));
    }

    private static RunFigure filmstrip(ExportedFrames frames) {
        List<PictureRow.Panel> panels = new ArrayList<>();
        for (AnimationFrame frame : frames.opening()) {
            SearchScene scene = frame.scene();
            if (scene != null) {
                int across = BoardDrawing.side(scene) > 12 ? 2 : 4;
                panels.add(
                        new PictureRow.Panel(
                                BoardDrawing.of(BoardDrawing.ofWidth(scene, 200), 200),
                                (PictureRow.WIDTH + PictureRow.GAP) / (double) across
                                        - PictureRow.GAP,
                                (panels.size() + 1) + ". " + frame.caption().text(),
                                frame.lines().isEmpty() ? "" : frame.lines().getFirst().code()));
            }
        }
        String what =
                frames.isShort()
                        ? "Every placement and undo."
                        : "The first " + panels.size() + " placements and undos.";
        return new RunFigure(
                PictureRow.rows(panels).stream().map(SvgPicture::of).toList(),
                what + " In all: " + ExportedFrames.tally(frames.total()) + ".");
    }
}
