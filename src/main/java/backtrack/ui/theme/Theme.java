package backtrack.ui.theme;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;

import backtrack.workspace.Settings;

import javafx.application.Application;
import javafx.scene.Parent;
import javafx.scene.Scene;

import java.util.Objects;

/** Light or dark. Stylesheets use AtlantaFX's named colours, so they serve both. */
public enum Theme {
    LIGHT,
    DARK;

    static {
        BundledFonts.load();
    }

    public static Theme of(Settings settings) {
        return settings.dark() ? DARK : LIGHT;
    }

    /** Loads the fonts and the base stylesheet ahead of the first window. */
    public static void preload() {
        LIGHT.select();
    }

    private void select() {
        Application.setUserAgentStylesheet(
                (this == DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
    }

    /** Gives a scene this look, in place of the one it had. */
    public void apply(Scene scene) {
        select();
        scene.getStylesheets().setAll(resource(Theme.class, "theme.css"));
        CommonControls.markIf(this == DARK, scene.getRoot(), "dark");
    }

    /** Styles a component from a stylesheet that lies beside its class. */
    public static void style(Parent component, Class<?> owner, String sheet) {
        component.getStylesheets().add(resource(owner, sheet));
    }

    private static String resource(Class<?> owner, String name) {
        return Objects.requireNonNull(owner.getResource(name), name).toExternalForm();
    }
}
