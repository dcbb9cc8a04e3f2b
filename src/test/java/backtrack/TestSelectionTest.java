package backtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

import java.util.List;

class TestSelectionTest {
    @Test
    void theTwoTiersRunEveryCaseOnceBetweenThem() {
        List<String> cases = List.of("a1", "a2", "b1", "a3", "c1", "b2");

        assertThat(Tiers.share(cases.stream(), it -> it.charAt(0), false))
                .containsExactly("a1", "b1", "c1");
        assertThat(Tiers.share(cases.stream(), it -> it.charAt(0), true))
                .containsExactly("a2", "a3", "b2");
    }

    @Test
    void aMissingToolFailsInCiAndSkipsElsewhere() {
        assertThatThrownBy(() -> RequiredTools.require(false, "Xvfb", true))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Xvfb");
        assertThatThrownBy(() -> RequiredTools.require(false, "Xvfb", false))
                .isInstanceOf(TestAbortedException.class);
    }
}
