package backtrack.drill;

import backtrack.ui.WindowLauncher;

import javafx.application.Platform;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Clicks, drags, scrolls and types at random in every screen of the {@link AllScreens}, with no
 * display. It fails on an uncaught exception in any thread, and when JavaFX's thread stops
 * answering.
 *
 * <p>Arguments: a seed, the number of actions for each screen, and the names of the screens if not
 * all are wanted. A seed repeats the choices, but not the moments at which workers answer.
 */
public final class RandomInputDrill {
    private static final Duration FROZEN = Duration.ofSeconds(20);
    private static final int ACTIONS_TOLD = 15;

    /** What went wrong on a screen, and the actions that led to it. */
    record Fault(String report, boolean frozen) {}

    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private final List<String> actions = new CopyOnWriteArrayList<>();
    private final Thread fx = ScreenRoute.ask(Thread::currentThread);
    private final long seed;
    private final Duration timeout;

    RandomInputDrill(long seed, Duration timeout) {
        this.seed = seed;
        this.timeout = timeout;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2 || !(arguments[0] + " " + arguments[1]).matches("-?\\d+ \\d+")) {
            System.err.println("Usage: RandomInputDrill SEED ACTIONS [SCREEN...]");
            System.exit(2);
        }
        long seed = Long.parseLong(arguments[0]);
        int count = Integer.parseInt(arguments[1]);
        var _ = WindowLauncher.offScreen().obstacle();
        boolean failed = false;
        for (AllScreens.Stop stop :
                AllScreens.stops(List.of(arguments).subList(2, arguments.length))) {
            Optional<Fault> fault = new RandomInputDrill(seed, FROZEN).playIn(stop, count);
            System.out.println(
                    stop.name() + ": " + fault.map(Fault::report).orElse(count + " actions, ok"));
            failed |= fault.isPresent();
            if (fault.filter(Fault::frozen).isPresent()) {
                // JavaFX's shutdown hook would wait for the frozen thread.
                Runtime.getRuntime().halt(1);
            }
        }
        System.exit(failed ? 1 : 0);
    }

    /** After a freeze the windows stay open, since nothing can close them. */
    Optional<Fault> playIn(AllScreens.Stop stop, int count) throws IOException {
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((_, e) -> thrown.add(e));
        // The headless screen is 1000 pixels wide, and the robot's mouse stays on it.
        ScreenRoute route = new ScreenRoute(1000, 720);
        try {
            try {
                stop.way().accept(route);
                play(
                        ScreenRoute.ask(() -> new RandomInputs(31 * seed + stop.name().hashCode())),
                        count);
            } catch (RuntimeException e) {
                if (isFreeze(e)) {
                    throw e;
                }
                thrown.add(e);
            }
            route.close();
            return thrown.stream().findFirst().map(this::fault);
        } catch (CompletionException e) {
            return Optional.of(fault(e));
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
    }

    private static boolean isFreeze(Throwable e) {
        return e instanceof CompletionException && e.getCause() instanceof TimeoutException;
    }

    private void play(RandomInputs inputs, int count) {
        for (int done = 0; done < count && thrown.isEmpty(); done++) {
            CompletableFuture.runAsync(
                            () -> {
                                RandomInputs.Action action = inputs.next();
                                actions.add(action.name());
                                action.deed().run();
                            },
                            Platform::runLater)
                    .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            // Mostly it outruns the drawing, and now and then it lets a worker answer.
            ScreenRoute.rest(done % 25 == 24 ? 300 : done % 3 * 10);
        }
    }

    private Fault fault(Throwable failure) {
        boolean frozen = isFreeze(failure);
        Throwable cause = failure;
        if (frozen) {
            cause = new Throwable("JavaFX's thread has frozen here");
            cause.setStackTrace(fx.getStackTrace());
        }
        List<String> lines = new ArrayList<>();
        lines.add("FAILED with seed " + seed + " at action " + actions.size() + ". The last were:");
        actions.stream()
                .skip(Math.max(0, actions.size() - ACTIONS_TOLD))
                .forEach(action -> lines.add("  " + action));
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        lines.add(trace.toString());
        return new Fault(String.join("\n", lines), frozen);
    }
}
