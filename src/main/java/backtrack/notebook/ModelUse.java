package backtrack.notebook;

import backtrack.syntax.CellDeclaration;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The model answers that a cell's code can reach, directly or through the declarations above it.
 *
 * @param cells the id of the task that declares each name
 */
record ModelUse(String source, List<CellInputs> above, Map<String, String> cells) {
    static ModelUse of(String source, List<CellInputs> above) {
        Map<String, String> cells = new LinkedHashMap<>();
        if (above.stream().anyMatch(CellInputs::isModel)) {
            Map<String, CellDeclaration> inForce = new LinkedHashMap<>();
            Map<String, CellInputs> homes = new HashMap<>();
            for (CellInputs step : above) {
                for (CellDeclaration declared : CellDeclaration.in(step.source())) {
                    inForce.put(declared.key(), declared);
                    homes.put(declared.key(), step);
                }
            }
            CellDeclaration.in(source).forEach(own -> inForce.remove(own.key()));
            for (CellDeclaration used :
                    CellDeclaration.reached(source, List.copyOf(inForce.values()))) {
                CellInputs home = homes.get(used.key());
                if (home != null && isComposed(used, home.hidden())) {
                    cells.put(used.name(), home.cell());
                }
            }
        }
        return new ModelUse(source, above, cells);
    }

    private static boolean isComposed(CellDeclaration declared, List<Integer> hidden) {
        return IntStream.range(0, hidden.size() / 2)
                .anyMatch(
                        part ->
                                hidden.get(2 * part) < declared.end()
                                        && hidden.get(2 * part + 1) > declared.start());
    }

    /** What to tell the learner, or "". */
    String sentence() {
        List<String> names = cells.keySet().stream().map(name -> "`" + name + "`").toList();
        if (names.isEmpty()) {
            return "";
        }
        String all =
                names.stream().limit(names.size() - 1L).collect(Collectors.joining(", "))
                        + (names.size() > 1 ? " and " : "")
                        + names.getLast();
        return "This uses the model answer's %s, since yours %s not passed yet."
                .formatted(all, names.size() > 1 ? "have" : "has");
    }
}
