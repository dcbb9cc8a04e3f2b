package backtrack.workspace;

import backtrack.platform.JsonObject;

import java.util.Map;
import java.util.TreeMap;

/** The name of each marked moment, by its run and its place there. */
record MarksFormat() implements SavedFormat<Map<String, String>> {
    @Override
    public Map<String, String> empty() {
        return Map.of();
    }

    @Override
    public Map<String, String> read(JsonFields json) throws JsonFields.DamageException {
        return json.byName("marks", String.class);
    }

    @Override
    public JsonObject write(Map<String, String> marks) {
        return new JsonObject().with("marks", new TreeMap<>(marks));
    }

    @Override
    public Map<String, String> merge(
            Map<String, String> base, Map<String, String> mine, Map<String, String> theirs) {
        return EditMerge.byKey(base, mine, theirs, (_, _) -> {});
    }
}
