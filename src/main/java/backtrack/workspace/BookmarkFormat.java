package backtrack.workspace;

import java.util.Map;

/** A lesson's bookmark on disk. Of two windows, the one that moved last wins. */
record BookmarkFormat() implements SavedFormat<Bookmark> {
    @Override
    public Bookmark empty() {
        return Bookmark.TOP;
    }

    @Override
    public Bookmark read(JsonFields json) throws JsonFields.DamageException {
        return new Bookmark(
                json.get("anchor", String.class, ""),
                json.get("after", Number.class, 0).intValue(),
                json.get("block", Number.class, 0).intValue(),
                json.get("percent", Number.class, 0).intValue());
    }

    @Override
    public void write(Bookmark mark, Map<String, Object> fields) {
        fields.put("anchor", mark.anchor());
        fields.put("after", mark.after());
        fields.put("block", mark.block());
        fields.put("percent", mark.percent());
    }

    @Override
    public Bookmark merge(Bookmark base, Bookmark mine, Bookmark theirs) {
        return mine;
    }
}
