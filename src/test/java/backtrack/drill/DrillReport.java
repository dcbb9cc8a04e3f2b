package backtrack.drill;

import java.util.Locale;

/** Prints what a drill measures, and remembers whether anything was wrong. */
final class DrillReport {
    private int checks;
    private int faults;

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    void figure(String format, Object... values) {
        System.out.println("  " + String.format(Locale.ROOT, format, values));
    }

    boolean expect(boolean holds, String otherwise) {
        checks++;
        if (!holds) {
            faults++;
            System.out.println("  FAULT: " + otherwise);
        }
        return holds;
    }

    /** Prints the totals, and gives the exit status. */
    int conclude() {
        figure("%,d checks, %,d faults", checks, faults);
        return faults == 0 && checks > 0 ? 0 : 1;
    }
}
