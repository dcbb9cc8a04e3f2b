package backtrack.workspace;

import backtrack.platform.JsonObject;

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
    public JsonObject write(Bookmark mark) {
        return new JsonObject()
                .with("anchor", mark.anchor())
                .with("after", mark.after())
                .with("block", mark.block())
                .with("percent", mark.percent());
    }

    @Override
    public Bookmark merge(Bookmark base, Bookmark mine, Bookmark theirs) {
        return mine;
    }
}
