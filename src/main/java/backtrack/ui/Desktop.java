package backtrack.ui;

import java.util.*;

public final class Desktop {
    public static Desktop onScreen() {
        return new Desktop();
    }

    public static Desktop offScreen() {
        return new Desktop();
    }

    public Optional<String> obstacle() {
        return Optional.of("x");
    }

    public void showNotebook(Object a, Object b, Object c) {}

    public void showSearch(Object a, Object b, Object c) {}

    public void savePicture(Object a, Object b, Object c) {}
}
