package backtrack.drill;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Colour;

import javafx.geometry.Point3D;
import javafx.scene.paint.Color;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import java.util.List;

class ColourContrastTest {

    private static final int PALE = 18;

    private static Color region(int number) {
        return Color.web(Colour.region(number).css(false));
    }

    /** Ottosson's Oklab, in which 0.02 is about the least difference that the eye can see. */
    private static Point3D oklab(Color colour) {
        Point3D light =
                new Point3D(
                        LegibilityCheck.linear(colour.getRed()),
                        LegibilityCheck.linear(colour.getGreen()),
                        LegibilityCheck.linear(colour.getBlue()));
        Point3D cones =
                new Point3D(
                        Math.cbrt(light.dotProduct(0.4122, 0.5363, 0.0514)),
                        Math.cbrt(light.dotProduct(0.2119, 0.6807, 0.1074)),
                        Math.cbrt(light.dotProduct(0.0883, 0.2817, 0.6300)));
        return new Point3D(
                cones.dotProduct(0.2105, 0.7936, -0.0041),
                cones.dotProduct(1.9780, -2.4286, 0.4506),
                cones.dotProduct(0.0259, 0.7828, -0.8087));
    }

    @Test
    void noTwoRegionsOfTheLargestBoardLookAlike() {
        for (int one = 0; one < Colour.REGIONS; one++) {
            for (int other = 0; other < one; other++) {
                assertThat(oklab(region(one)).distance(oklab(region(other))))
                        .as("regions %d and %d", other, one)
                        .isGreaterThan(one < PALE ? 0.04 : 0.1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDrawingsWordsCanBeReadOnThePageAndOnTheirOwnFill(boolean dark) {
        for (String role : List.of("ACCENT", "GOOD", "BAD", "CHANGED", "REPEATED", "MUTED")) {
            for (Colour ink : List.of(Colour.TEXT, Colour.valueOf(role))) {
                for (Colour fill : List.of(Colour.PAGE, Colour.valueOf(role + "_FILL"))) {
                    assertThat(
                                    LegibilityCheck.contrast(
                                            Color.web(ink.css(dark)), Color.web(fill.css(dark))))
                            .as("%s on %s", ink, fill)
                            .isGreaterThan(4.5);
                }
            }
        }
    }

    @Test
    void aLetterOrAQueenCanBeReadOnEveryRegion() {
        for (int number = 0; number < Colour.REGIONS; number++) {
            assertThat(LegibilityCheck.contrast(Color.web(Colour.INK.css(false)), region(number)))
                    .as("region %d", number)
                    .isGreaterThan(4.5);
        }
    }
}
