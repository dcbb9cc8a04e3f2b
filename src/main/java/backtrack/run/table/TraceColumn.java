package backtrack.run.table;

/**
 * A column of the trace table. Local variables of one name share a column, whatever their call.
 *
 * @param fullName tells a field or a global from another variable of its name
 */
public record TraceColumn(Kind kind, String name, String fullName) {
    /** In the order of the columns. */
    public enum Kind {
        LINE,
        CODE,
        CALL,
        VARIABLE,
        /** Changes to objects that no variable in reach leads to. */
        ELSEWHERE,
        TEST,
        OUTCOME,
        OUTPUT
    }

    static final TraceColumn LINE = fixed(Kind.LINE, "Line");
    static final TraceColumn CODE = fixed(Kind.CODE, "Code");
    static final TraceColumn CALL = fixed(Kind.CALL, "Call");
    static final TraceColumn ELSEWHERE = fixed(Kind.ELSEWHERE, "Changed");
    static final TraceColumn TEST = fixed(Kind.TEST, "Test");
    static final TraceColumn OUTCOME = fixed(Kind.OUTCOME, "Is");
    static final TraceColumn OUTPUT = fixed(Kind.OUTPUT, "Output");

    private static TraceColumn fixed(Kind kind, String name) {
        return new TraceColumn(kind, name, name);
    }

    static TraceColumn local(String name) {
        return new TraceColumn(Kind.VARIABLE, name, name);
    }

    static TraceColumn field(String name) {
        return new TraceColumn(Kind.VARIABLE, name, "this." + name);
    }

    /** A static field is named with its class, and a cell's variable is not. */
    static TraceColumn global(String name) {
        int dot = name.lastIndexOf('.');
        return new TraceColumn(
                Kind.VARIABLE, name.substring(dot + 1), dot < 0 ? name + " (cell)" : name);
    }
}
