package backtrack.lesson;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.JSON;

import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a Jupyter notebook, in version 4 of its format, as a lesson. Saved outputs are ignored. */
final class JupyterNotebook {
    /** More than a lesson may have, because its saved outputs can hold pictures. */
    static final int MEGABYTES = 20;

    private final Path file;
    private final SourceLocation whole;
    private final LessonFolder folder;
    private final MarkdownBlocks markdown;
    private final List<Block> blocks = new ArrayList<>();
    private final Set<String> cellIds = new HashSet<>();

    private JupyterNotebook(Path file, LessonFolder folder) {
        this.file = file;
        this.folder = folder;
        whole = new SourceLocation(String.valueOf(file.getFileName()), 0);
        markdown = new MarkdownBlocks(folder);
    }

    static boolean isNamedSo(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".ipynb");
    }

    /** A browser may save one as {@code .json} or {@code .txt}. */
    static boolean resembles(String text) {
        return text.stripLeading().matches("(?s)\\{\\s*\".*") && text.contains("\"nbformat\"");
    }

    static Lesson read(Path file, String json, LessonFolder folder) throws LessonException {
        JupyterNotebook notebook = new JupyterNotebook(file, folder);
        try {
            Map<String, Integer> lines = sourceLines(json);
            return notebook.lesson(json.isBlank() ? null : JSON.std.anyFrom(json), lines);
        } catch (IOException e) {
            JsonLocation where = e instanceof JsonProcessingException it ? it.getLocation() : null;
            throw new LessonException(
                    notebook.whole.below(where == null ? 0 : Math.max(0, where.getLineNr())),
                    "this notebook is damaged: it is not valid JSON. Save it again from Jupyter.");
        } catch (StackOverflowError _) {
            throw new LessonException(notebook.whole, "its text is nested too deeply to read.");
        }
    }

    /** The line of each "source", by its path, such as {@code /cells/0/source}. */
    private static Map<String, Integer> sourceLines(String json) throws IOException {
        Map<String, Integer> lines = new HashMap<>();
        try (JsonParser parser = JSON.std.getStreamingFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.FIELD_NAME && parser.currentName().equals("source")) {
                    lines.put(
                            parser.getParsingContext().pathAsPointer().toString(),
                            parser.currentTokenLocation().getLineNr());
                }
            }
        }
        return lines;
    }

    private Lesson lesson(@Nullable Object notebook, Map<String, Integer> lines)
            throws LessonException {
        if (!(field(notebook, "cells") instanceof List<?> cells)) {
            throw new LessonException(
                    whole,
                    field(notebook, "worksheets") == null
                            ? "this is not a Jupyter notebook: it has no list of cells."
                            : "this notebook is in an old format. Open it in Jupyter and save it"
                                    + " again.");
        }
        refuseOtherLanguages(field(notebook, "metadata"));
        for (int at = 0; at < cells.size(); at++) {
            add(
                    cells.get(at),
                    at + 1,
                    whole.below(lines.getOrDefault("/cells/" + at + "/source", 0)));
        }
        List<AuthorWarning> remarks = new ArrayList<>(markdown.remarks());
        if (blocks.isEmpty()) {
            remarks.add(new AuthorWarning(whole, "this lesson is empty."));
        }
        String id = Lesson.idOf(whole.file());
        return new Lesson(
                id,
                markdown.title().orElse(id),
                0,
                file,
                blocks,
                remarks,
                List.of(),
                folder.parts(),
                folder.encoding());
    }

    private void refuseOtherLanguages(@Nullable Object metadata) throws LessonException {
        String language = text(field(metadata, "kernelspec", "language"));
        if (language.isEmpty()) {
            language = text(field(metadata, "language_info", "name"));
        }
        if (!language.matches("(?i)|java|jshell")) {
            throw new LessonException(
                    whole,
                    "this notebook is written in " + language + ", and the kit runs only Java.");
        }
    }

    private void add(@Nullable Object cell, int number, SourceLocation place)
            throws LessonException {
        String type = text(field(cell, "cell_type"));
        Object given = field(cell, "source");
        if (!type.matches("code|markdown|raw")
                || !(given instanceof String || given instanceof List)) {
            throw new LessonException(
                    place,
                    "this notebook is damaged: entry "
                            + number
                            + " of its cells needs a source, and a cell_type of code, markdown or"
                            + " raw.");
        }
        String source = text(given).replaceAll("\r\n?", "\n").stripTrailing();
        if (source.isEmpty()) {
            return;
        }
        switch (type) {
            case "markdown" -> blocks.addAll(markdown.blocks(source, place));
            case "raw" -> blocks.add(new Block.Listing(source, "", Map.of(), place));
            default -> {
                // The tag by which Jupyter's own tools let a cell fail.
                boolean fails =
                        field(cell, "metadata", "tags") instanceof List<?> tags
                                && tags.contains("raises-exception");
                blocks.add(
                        new Block.Cell(
                                id(cell, source), source, "", fails, false, Map.of(), place));
            }
        }
    }

    /** From the cell's own id, if it has one, so that a learner's edits outlast the author's. */
    private String id(@Nullable Object cell, String source) {
        String own = text(field(cell, "id"));
        String stem = "cell-" + TextDigest.of(own.isEmpty() ? source : own).substring(0, 8);
        String id = stem;
        for (int copy = 2; !cellIds.add(id); copy++) {
            id = stem + "-" + copy;
        }
        return id;
    }

    private static @Nullable Object field(@Nullable Object object, String... path) {
        for (String name : path) {
            object = object instanceof Map<?, ?> fields ? fields.get(name) : null;
        }
        return object;
    }

    /** A text may be stored as a list of its lines, each with its own line break. */
    private static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case List<?> lines ->
                    lines.stream().map(JupyterNotebook::text).collect(Collectors.joining());
            default -> value.toString();
        };
    }
}
