package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.puzzle.Cell;
import backtrack.run.RunView;
import backtrack.search.playback.JumpTarget;
import backtrack.ui.visualiser.FillMenu.Part;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

import java.util.Arrays;
import java.util.List;

/** The parts between the visualiser's tabs and its controls, and how they share that room. */
final class VisualiserBody extends VBox {
    /** What the caption and a part's heading take, when that part has the rest. */
    private static final double ABOVE_A_LIST = 120;

    final BoardView board = new BoardView();
    final CallStackView calls = new CallStackView();
    final CaptionView caption;
    final RunningCodeView code = new RunningCodeView();
    final OutputView output = new OutputView();
    final WhyNotAnswers whyNot;
    final SolutionGallery solutions;
    final QuestionView question;
    final SearchTreeView tree;
    final SearchTreeHeading treeHeading;
    final ComparisonView rival;
    final ViewPanes panes;
    final SearchMenu searches;
    private final HBox lanes;
    private final PictureAndTree search;
    private final HBox stage;
    private VBox homeOfOutput = this;

    /** The action is run when the parts need arranging again. */
    VisualiserBody(PlaybackTimer player, Runnable changed) {
        getStyleClass().add("body");
        question = new QuestionView(player, board);
        tree = new SearchTreeView(made -> player.go(it -> it.seekMove(made)));
        whyNot = new WhyNotAnswers(player);
        caption = new CaptionView(whyNot);
        solutions = new SolutionGallery(player, changed);
        treeHeading = new SearchTreeHeading(tree, player, changed, solutions::toggle);
        rival = new ComparisonView(player, changed);
        panes = new ViewPanes(player);
        searches = new SearchMenu(at -> player.go(it -> it.showSearch(at)));
        VBox lane = vbox("lane", searches, rival.ownName, rival.ownScore, board);
        lanes = hbox("stage", lane, rival);
        search = new PictureAndTree(lanes, tree);
        stage = hbox("stage", search, panes, calls);
        stage.setPrefHeight(0);
        stage.setMinHeight(0);
        List.of(lane, rival).forEach(it -> it.setPrefWidth(0));
        List.of(stage, board, solutions).forEach(it -> setVgrow(it, Priority.ALWAYS));
        List.of(lane, rival, search, panes).forEach(it -> HBox.setHgrow(it, Priority.ALWAYS));
        getChildren()
                .addAll(
                        rival.verdict,
                        stage,
                        solutions,
                        treeHeading,
                        caption,
                        question,
                        code,
                        output);
        setMinSize(0, 0);
        widthProperty().subscribe(changed);
        heightProperty().subscribe(changed);
        board.listen(
                new BoardView.Intents(
                        this::point,
                        this::click,
                        cell -> whyNot.ask(cell, board.name(cell)),
                        cell -> player.jump(new JumpTarget.NextChangeOf(cell))));
    }

    private void point(BoardView.Spot spot) {
        whyNot.point(
                tries ->
                        spot.written().isPresent()
                                ? tries.latest().stream()
                                        .skip(spot.written().getAsInt())
                                        .findFirst()
                                : spot.cell().flatMap(tries::markedOn));
    }

    private void click(BoardView.Spot spot) {
        Cell cell = spot.cell().orElse(null);
        if (cell == null) {
            whyNot.keep();
        } else if (!question.click(cell)) {
            whyNot.ask(cell, board.name(cell));
        }
    }

    /** Moves the output to the end of a box outside, which has more room for it. */
    void putOutputIn(VBox box) {
        homeOfOutput = box;
        box.getChildren().add(output);
        output.putHeadingAbove();
    }

    /** The parts that the run has in this view. */
    List<Part> parts(RunView view) {
        return Arrays.stream(Part.values())
                .filter(it -> view == RunView.BOARD || (it != Part.TREE && it != Part.STACK))
                .filter(it -> it != Part.OUTPUT || output.hasText())
                .toList();
    }

    /** The picture comes first, the stack has the full height beside it, and the tree the rest. */
    void arrange(RunView view, Part filling, boolean flat) {
        boolean all = filling == Part.ALL;
        boolean onBoard = view == RunView.BOARD;
        boolean pictured = all || filling == Part.PICTURE;
        boolean compares = onBoard && rival.isWanted();
        panes.choose(view);
        boolean listing = solutions.isWanted();
        showIf(listing, solutions);
        showIf(!listing && filling != Part.CODE && filling != Part.OUTPUT, stage);
        showIf(!onBoard, panes);
        showIf(pictured, lanes);
        showIf(compares, rival, rival.ownName, rival.ownScore);
        showIf(compares && pictured && !listing, rival.verdict);
        showIf(filling == Part.TREE || (all && treeHeading.isOpen()), tree);
        showIf(onBoard && !listing && (pictured || filling == Part.TREE), search, treeHeading);
        showIf(onBoard && (filling == Part.STACK || (all && !compares)), calls);
        showIf(!listing && ((all && !compares) || filling == Part.CODE), code);
        showIf(!listing && !question.isVisible(), caption);
        treeHeading.offerFold(all, tree.isVisible());
        search.shape(flat, compares);
        double beside = Math.floor(Math.clamp(getWidth() * 0.37, 190, 300));
        calls.setMinWidth(beside);
        calls.setPrefWidth(all ? beside : getWidth());

        double list = Math.max(RunningCodeView.ROW, getHeight() - ABOVE_A_LIST);
        code.setRoom(
                filling == Part.CODE
                        ? (int) (list / RunningCodeView.ROW)
                        : Math.clamp((long) (getHeight() - 300) / 36, 4, 14),
                filling == Part.CODE);
        VBox home = filling == Part.OUTPUT ? this : homeOfOutput;
        if (!home.getChildren().contains(output)) {
            home.getChildren().add(output);
        }
        output.setWanted(all || filling == Part.OUTPUT || !equals(home));
        output.setRows(
                filling == Part.OUTPUT
                        ? Math.max(1, (int) (list / OutputView.LINE_HEIGHT))
                        : equals(home)
                                ? Math.clamp(
                                        (long) (getHeight() - (onBoard ? 400 : 240)) / 70,
                                        onBoard ? 1 : 2,
                                        6)
                                : Math.clamp((long) getHeight() / 90, 3, 10));
    }
}
