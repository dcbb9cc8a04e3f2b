package backtrack.drill;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

@ExtendWith(ApplicationExtension.class)
class RandomInputDrillTest {
    /** A window that does this at any click. */
    private static AllScreens.Stop trap(Runnable reaction) {
        return new AllScreens.Stop(
                "trap",
                route ->
                        route.window(
                                stage -> {
                                    stage.setScene(new Scene(new Button("Press")));
                                    stage.addEventFilter(
                                            MouseEvent.MOUSE_PRESSED, _ -> reaction.run());
                                }));
    }

    @Test
    void anExceptionOnAnotherThreadIsToldWithTheSeed() throws Exception {
        Runnable fails =
                () -> {
                    throw new IllegalStateException("planted");
                };
        Runnable elsewhere =
                () -> {
                    Thread thread = Thread.ofPlatform().start(fails);
                    while (thread.isAlive()) {
                        Thread.onSpinWait();
                    }
                };
        RandomInputDrill drill = new RandomInputDrill(7, Duration.ofMinutes(1));
        assertThat(drill.playIn(trap(elsewhere), 20).orElseThrow().report())
                .contains("FAILED with seed 7", "planted");
    }

    @Test
    void aFrozenWindowIsTold() throws Exception {
        CompletableFuture<Boolean> thaw = new CompletableFuture<>();
        try {
            RandomInputDrill drill = new RandomInputDrill(7, Duration.ofMillis(200));
            assertThat(drill.playIn(trap(thaw::join), 20).orElseThrow().frozen()).isTrue();
        } finally {
            thaw.complete(true);
            ScreenRoute.act(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        }
    }
}
