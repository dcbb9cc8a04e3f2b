package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.puzzle.Difficulty;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.puzzle.Variant;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.SegmentedChoice;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Asks what the next game should be. It starts with the choices of the game before. */
final class NewGameForm extends VBox {
    private final Kind kind;
    private final VBox sizes = new VBox();
    private final VBox generated = vbox("fields");
    private final TextField seed = styled(new TextField(), "seed");
    private final Label problem = CommonControls.paragraph("", "problem");
    private final Button start;
    private Variant variant;
    private int size;
    private Optional<Difficulty> difficulty;

    NewGameForm(PuzzleId.Seeded like, Consumer<PuzzleId> chosen, Runnable cancel) {
        kind = like.kind();
        variant = like.variant();
        size = like.size();
        difficulty = like.difficulty();
        getStyleClass().add("new-game");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        List<Variant> variants =
                kind == Kind.QUEENS
                        ? List.of(Variant.REGIONS, Variant.CLASSIC)
                        : List.of(Variant.CLASSIC, Variant.X, Variant.SAMURAI, Variant.TRIPLE_X);
        List<Optional<Difficulty>> levels = new ArrayList<>(List.of(Optional.empty()));
        List.of(Difficulty.values()).forEach(level -> levels.add(Optional.of(level)));
        seed.setPromptText("Any. The same seed gives the same puzzle");
        seed.setAccessibleText("Seed");
        Node level =
                choice(
                        levels,
                        difficulty,
                        it -> it.map(GameLabels::of).orElse("Any"),
                        it -> difficulty = it);
        generated.getChildren().addAll(field("DIFFICULTY", level), field("SEED", seed));
        start = button("Start", () -> submit(chosen), "start", "accent");
        start.setDefaultButton(true);
        Button back = button("Cancel", cancel, "cancel");
        back.setCancelButton(true);
        CommonControls.showIf(false, problem);
        getChildren()
                .addAll(
                        label("New " + GameLabels.of(kind), "name"),
                        field("RULES", choice(variants, variant, GameLabels::of, this::choose)),
                        field("SIZE", sizes),
                        generated,
                        problem,
                        GamePage.row(back, start));
        choose(variant);
    }

    void focus() {
        start.requestFocus();
    }

    private static Node field(String name, Node control) {
        return vbox("field", label(name, "eyebrow"), control);
    }

    private static <T> Node choice(
            List<T> all, T first, Function<T, String> name, Consumer<T> chosen) {
        SegmentedChoice<T> segments = new SegmentedChoice<>(all, name, chosen);
        segments.select(first);
        GamePage.stretch(segments.getChildren().toArray(Region[]::new));
        return segments;
    }

    private void choose(Variant rules) {
        variant = rules;
        List<Integer> possible = PuzzleId.sizes(kind, variant);
        size = possible.contains(size) ? size : possible.getFirst();
        generated.setDisable(kind == Kind.QUEENS && variant == Variant.CLASSIC);
        sizes.getChildren()
                .setAll(
                        kind == Kind.QUEENS
                                ? slider(possible)
                                : choice(possible, size, it -> it + "×" + it, it -> size = it));
    }

    private Node slider(List<Integer> possible) {
        Slider slider = new Slider(possible.getFirst(), possible.getLast(), size);
        Label shown = label(size + "×" + size, "size");
        slider.setAccessibleText("Size");
        slider.setBlockIncrement(1);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setSnapToTicks(true);
        slider.valueProperty()
                .addListener(
                        _ -> {
                            size = (int) Math.round(slider.getValue());
                            shown.setText(size + "×" + size);
                        });
        HBox.setHgrow(slider, Priority.ALWAYS);
        return hbox("controls", slider, shown);
    }

    private void submit(Consumer<PuzzleId> chosen) {
        String text = generated.isDisabled() ? "" : seed.getText().strip();
        if (text.matches("(-?\\d{1,18})?")) {
            long number = text.isEmpty() ? PuzzleId.anySeed() : Long.parseLong(text);
            chosen.accept(PuzzleId.generated(kind, variant, size, number, difficulty));
        } else {
            problem.setText("A seed is a whole number of up to 18 digits, such as 42.");
            CommonControls.showIf(true, problem);
            seed.requestFocus();
        }
    }
}
