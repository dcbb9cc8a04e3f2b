package backtrack.kernel.junit;

import backtrack.kernel.protocol.CellText;
import backtrack.kernel.protocol.TaskCells;
import backtrack.syntax.CellDeclaration;
import backtrack.syntax.CellDeclaration.Kind;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Picks the declarations that a task's checks need. Of two with one name, the later wins, and the
 * lesson's wins over any that the learner has above the task.
 */
final class TaskDeclarations {
    record Placed(CellText cell, CellDeclaration declaration) {
        String text() {
            return cell.text().substring(declaration.start(), declaration.end());
        }

        boolean is(Kind kind) {
            return declaration.kind() == kind;
        }
    }

    private final List<Placed> inForce;
    private final Set<String> redeclared = new HashSet<>();
    private final Set<Placed> needed = new HashSet<>();
    private final List<CellDeclaration> lost;
    private final Set<String> used;

    TaskDeclarations(TaskCells cells, String checks) {
        Map<String, Placed> byKey = new LinkedHashMap<>();
        cells.lessons().forEach(cell -> put(cell, byKey, _ -> true));
        Set<String> lessons = Set.copyOf(byKey.keySet());
        cells.learners().forEach(cell -> put(cell, byKey, it -> !lessons.contains(it.key())));
        // Otherwise an emptied cell could pass on the strength of a method above it.
        List<CellDeclaration> asked = new ArrayList<>(CellDeclaration.in(cells.model()));
        asked.removeIf(it -> it.kind() == Kind.IMPORT);
        asked.stream()
                .filter(it -> byKey.remove(it.key()) != null)
                .forEach(it -> redeclared.add(it.key()));
        put(cells.attempt(), byKey, _ -> true);
        inForce = List.copyOf(byKey.values());
        used = CellDeclaration.usesIn(checks);
        addNeeded(used, needed);
        Set<String> declared = new HashSet<>();
        CellDeclaration.in(cells.attempt().text()).forEach(it -> declared.add(it.name()));
        lost = asked.stream().filter(it -> !declared.contains(it.name())).toList();
    }

    private void put(CellText cell, Map<String, Placed> byKey, Predicate<CellDeclaration> wanted) {
        for (CellDeclaration declaration : CellDeclaration.in(cell.text())) {
            if (wanted.test(declaration)) {
                if (byKey.remove(declaration.key()) != null) {
                    redeclared.add(declaration.key());
                }
                byKey.put(declaration.key(), new Placed(cell, declaration));
            }
        }
    }

    private void addNeeded(Set<String> names, Set<Placed> found) {
        for (Placed placed : inForce) {
            CellDeclaration it = placed.declaration();
            // A sealed type needs its subtypes, although it does not name them.
            boolean subtype = it.parents().stream().anyMatch(name -> isOwnType(name, names));
            if (!placed.is(Kind.IMPORT) && (it.isAmong(names) || subtype) && found.add(placed)) {
                addNeeded(it.uses(), found);
            }
        }
    }

    private boolean isOwnType(String name, Set<String> among) {
        return among.contains(name)
                && inForce.stream()
                        .anyMatch(it -> it.is(Kind.TYPE) && it.declaration().name().equals(name));
    }

    /** A name that the checks use and the model declares, but the learner's cell does not. */
    Optional<String> missing() {
        return lost.stream().filter(it -> it.isAmong(used)).map(CellDeclaration::name).findFirst();
    }

    /** Every import, or those of another kind that are needed, in order. */
    List<Placed> of(Kind kind) {
        return inForce.stream()
                .filter(it -> it.is(kind) && (kind == Kind.IMPORT || needed.contains(it)))
                .toList();
    }

    /**
     * The variables, in an order in which they can be given their values. One that was declared
     * twice comes before those that used its first declaration.
     */
    List<Placed> variables() {
        Set<Placed> ordered = new LinkedHashSet<>();
        Set<Placed> begun = new HashSet<>();
        of(Kind.VARIABLE).forEach(variable -> order(variable, begun, ordered));
        return List.copyOf(ordered);
    }

    private void order(Placed variable, Set<Placed> begun, Set<Placed> ordered) {
        if (!begun.add(variable)) {
            return;
        }
        Set<Placed> before = new HashSet<>();
        addNeeded(variable.declaration().uses(), before);
        for (Placed other : of(Kind.VARIABLE)) {
            if (before.contains(other)
                    && (inForce.indexOf(other) < inForce.indexOf(variable)
                            || redeclared.contains(other.declaration().key()))) {
                order(other, begun, ordered);
            }
        }
        ordered.add(variable);
    }
}
