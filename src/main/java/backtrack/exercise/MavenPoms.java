package backtrack.exercise;

import backtrack.platform.Resources;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The build files of a learner's project. The catalogue lets no name through that XML would mind.
 */
final class MavenPoms {
    private static final String JAVAFX =
            """
              <dependencies>
                <dependency>
                  <groupId>org.openjfx</groupId>
                  <artifactId>javafx-controls</artifactId>
                </dependency>
              </dependencies>
            """;

    private MavenPoms() {}

    static String root(List<Exercise> exercises) {
        String modules =
                exercises.stream()
                        .map(it -> "    <module>exercises/" + it.id() + "</module>\n")
                        .collect(Collectors.joining());
        return Resources.text(MavenPoms.class, "root.xml").replace("{modules}\n", modules);
    }

    static String module(Exercise exercise) {
        String code = Exercise.read(exercise.starter()) + Exercise.read(exercise.tests());
        return Resources.text(MavenPoms.class, "module.xml")
                .replace("{id}", exercise.id())
                .replace("{lesson}", exercise.lesson())
                .replace(
                        "{javafx}\n",
                        code.contains("javafx.") || code.contains("Screen") ? JAVAFX : "");
    }
}
