package backtrack.workspace;

import backtrack.workspace.LessonEdits.Scratch;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Applies what this window changed (from base to mine) to what is on the disk (theirs). Where both
 * changed one cell, mine stays in it and theirs becomes a scratch cell.
 */
final class EditMerge {
    private EditMerge() {}

    static LessonEdits of(LessonEdits base, LessonEdits mine, LessonEdits theirs) {
        List<Scratch> clashes = new ArrayList<>();
        Map<String, String> sources =
                byKey(
                        base.sources(),
                        mine.sources(),
                        theirs.sources(),
                        (id, text) -> clashes.add(new Scratch(id, id, text)));
        Map<String, Scratch> scratch =
                byKey(byId(base), byId(mine), byId(theirs), (_, cell) -> clashes.add(cell));
        for (Scratch clash : clashes) {
            if (scratch.values().stream()
                    .noneMatch(
                            kept ->
                                    kept.after().equals(clash.after())
                                            && kept.source().equals(clash.source()))) {
                int copy = 1;
                while (scratch.containsKey(clash.id() + "-other-" + copy)) {
                    copy++;
                }
                String id = clash.id() + "-other-" + copy;
                scratch.put(id, new Scratch(id, clash.after(), clash.source()));
            }
        }
        Set<String> ran = new HashSet<>(theirs.ran());
        ran.removeIf(id -> base.ran().contains(id) && !mine.ran().contains(id));
        mine.ran().stream().filter(id -> !base.ran().contains(id)).forEach(ran::add);
        return new LessonEdits(
                sources,
                List.copyOf(scratch.values()),
                ran,
                mine.results().merged(base.results(), theirs.results()));
    }

    static <T> Map<String, T> byKey(
            Map<String, T> base,
            Map<String, T> mine,
            Map<String, T> theirs,
            BiConsumer<String, T> clash) {
        Set<String> ids = new LinkedHashSet<>(mine.keySet());
        ids.addAll(theirs.keySet());
        Map<String, T> merged = new LinkedHashMap<>();
        for (String id : ids) {
            T my = mine.get(id);
            T their = theirs.get(id);
            boolean changed = !Objects.equals(my, base.get(id));
            if (changed && their != null && !their.equals(base.get(id)) && !their.equals(my)) {
                clash.accept(id, their);
            }
            T kept = changed ? my : their;
            if (kept != null) {
                merged.put(id, kept);
            }
        }
        return merged;
    }

    private static Map<String, Scratch> byId(LessonEdits edits) {
        Map<String, Scratch> byId = new LinkedHashMap<>();
        edits.scratch().forEach(scratch -> byId.put(scratch.id(), scratch));
        return byId;
    }
}
