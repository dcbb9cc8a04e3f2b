package backtrack.kernel.protocol;

import backtrack.platform.KitFolder;

import org.jsoup.Jsoup;
import org.mozilla.universalchardet.UniversalDetector;

import java.io.File;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jars that a worker runs on, and that the learner's code is compiled against. */
public final class ClassPaths {
    private ClassPaths() {}

    /** The kit's jar, or its folder of classes. */
    public static String ownClasses() {
        return home(ClassPaths.class);
    }

    /** The kit's classes, and the libraries that they need in a worker: to read puzzle files. */
    public static String kit() {
        return String.join(
                File.pathSeparator, ownClasses(), home(UniversalDetector.class), home(Jsoup.class));
    }

    /** One class from each of JUnit's jars. */
    public static String jUnit() {
        return Stream.of(
                        org.junit.jupiter.api.Test.class,
                        org.junit.jupiter.params.ParameterizedTest.class,
                        org.junit.jupiter.engine.Constants.class,
                        org.junit.platform.commons.JUnitException.class,
                        org.junit.platform.engine.TestSource.class,
                        org.junit.platform.launcher.Launcher.class,
                        org.opentest4j.ValueWrapper.class,
                        org.apiguardian.api.API.class)
                .map(ClassPaths::home)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** What cells are compiled against. */
    public static String cellClassPath() {
        return String.join(File.pathSeparator, ownClasses(), javaFx(), jUnit());
    }

    /** Classes that are quick to load and start nothing, one from each of JavaFX's three jars. */
    public static String javaFx() {
        return Stream.of(
                        javafx.beans.Observable.class,
                        javafx.geometry.Pos.class,
                        javafx.scene.control.ContentDisplay.class)
                .map(ClassPaths::home)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static String home(Class<?> of) {
        return KitFolder.jarOf(of).toString();
    }
}
