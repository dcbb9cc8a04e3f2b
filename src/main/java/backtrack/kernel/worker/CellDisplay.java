package backtrack.kernel.worker;

import backtrack.kernel.fx.CellWindow;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.CellUpdate;

import javafx.application.Platform;
import javafx.scene.Node;

import org.jspecify.annotations.Nullable;

/** The way from a cell's code to the notebook. It goes by {@code System.out}, as printing does. */
public final class CellDisplay {
    private CellDisplay() {}

    private static WorkerConsole console() {
        if (System.out instanceof WorkerConsole.Stream stream) {
            return stream.console();
        }
        throw new IllegalStateException("show works in a cell, while System.out is the cell's own");
    }

    /** Whether the running cell is being replayed, and so must open no window. */
    public static boolean isReplaying() {
        return System.out instanceof WorkerConsole.Stream stream && stream.console().isReplaying();
    }

    /** The caller is about to send an event to this target. */
    public static void fires(@Nullable Object target) {
        Class<?> caller =
                StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
        if (caller.getClassLoader() instanceof CellClassLoader loader
                && target instanceof Node
                && Platform.isFxApplicationThread()) {
            loader.fires(target);
        }
    }

    public static void show(BoardData picture) {
        console().show(cell -> new CellUpdate.Shown(cell, picture));
    }

    public static void show(Node node) {
        WorkerConsole console = console();
        CellWindow.show(node, !console.isReplaying());
        console.show(cell -> new CellUpdate.WindowOpened(cell, CellWindow.isOnScreen()));
    }
}
