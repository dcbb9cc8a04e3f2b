package backtrack.platform;

/** The families of system that the kit tells apart. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    /** Any other is taken to be like Linux. */
    LINUX;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name", ""));

    /** By how the name starts, since "Darwin" has "win" in it. */
    static OperatingSystem named(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") || name.startsWith("Darwin") ? MAC : LINUX;
    }
}
