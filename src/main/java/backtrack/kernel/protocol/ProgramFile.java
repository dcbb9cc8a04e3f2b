package backtrack.kernel.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * A file that a program's first file may need. javac reads it only if it does.
 *
 * @param name its path from the source root, such as {@code shapes/Circle.java}
 * @param types the full names of the classes for which javac is to look in it
 */
public record ProgramFile(String name, String text, List<String> types) implements Serializable {}
