package backtrack.classroom.verify;

import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonException;
import backtrack.lesson.LessonReader;
import backtrack.lesson.SourceLocation;
import backtrack.platform.SpellingSuggestion;
import backtrack.platform.TextEncoding;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The checks that run no code: attributes, links, and a lesson's place among its neighbours. */
record MarkupChecks(Lesson lesson, LessonErrorList faults) {
    private static final List<String> CHECKED =
            List.of("value", "prints", "placements", "undone", "solutions", "mistake", "input");
    private static final List<String> OF_CELLS =
            with(
                    CHECKED, "board", "puzzle", "predict", "choices", "because", "pause", "view",
                    "task", "marks");
    private static final List<String> OF_ANSWERS =
            with(CHECKED, "replaces", "then", "board", "error");
    private static final Set<String> ASCIIDOC =
            Set.of(
                    "linenums",
                    "subs",
                    "indent",
                    "tabsize",
                    "highlight",
                    "start",
                    "opts",
                    "options",
                    "caption",
                    "reftext");

    static List<Block.Listing> answers(Lesson lesson) {
        return listings(lesson).filter(it -> it.attributes().containsKey("replaces")).toList();
    }

    void check() {
        for (Block.Cell cell : lesson.cells()) {
            checkNames(cell.place(), cell.attributes(), OF_CELLS, "a cell");
        }
        listings(lesson).forEach(this::checkListing);
        lesson.links().forEach(this::checkLink);
        checkNeighbours();
    }

    private void checkListing(Block.Listing listing) {
        Map<String, String> stated = listing.attributes();
        if (!stated.containsKey("replaces")) {
            checkNames(listing.place(), stated, List.of(), "a listing");
            return;
        }
        checkNames(listing.place(), stated, OF_ANSWERS, "an answer");
        if (lesson.tasks().stream().anyMatch(it -> it.id().equals(stated.get("replaces")))) {
            faults.add(
                    faults.lineOfAttribute(listing.place(), "replaces"),
                    "replaces= cannot name a task: the listing would print its answer.");
        }
        List<String> ids = lesson.cells().stream().map(Block.Cell::id).toList();
        for (String name : List.of("replaces", "then")) {
            String id = stated.get(name);
            SourceLocation place = faults.lineOfAttribute(listing.place(), name);
            if (id != null && !ids.contains(id)) {
                faults.add(
                        place,
                        "%s=\"%s\" names no cell.%s",
                        name,
                        id,
                        SpellingSuggestion.hint(id, ids));
            } else if (id != null && ids.indexOf(id) < ids.indexOf(stated.get("replaces"))) {
                faults.add(
                        place,
                        "then=\"%s\" is above the cell that is replaced, so the answer would never"
                                + " run.",
                        id);
            }
        }
    }

    private void checkNames(
            SourceLocation block, Map<String, String> stated, List<String> known, String kind) {
        for (String name : new TreeSet<>(stated.keySet())) {
            if (known.contains(name) || ASCIIDOC.contains(name) || name.endsWith("-option")) {
                continue;
            }
            String advice = SpellingSuggestion.hint(name, known.isEmpty() ? OF_ANSWERS : known);
            if (known.isEmpty() && OF_ANSWERS.contains(name)) {
                advice = " It is never run, unless replaces=\"id\" makes it an answer.";
            } else if (OF_ANSWERS.contains(name)) {
                advice = " An answer is written [source.shown,java,replaces=\"id\"].";
            } else if (advice.isEmpty() && !known.isEmpty()) {
                advice = " It has " + String.join(", ", known) + ".";
            }
            faults.add(
                    faults.lineOfAttribute(block, name),
                    "%s has no attribute \"%s\".%s",
                    kind,
                    name,
                    advice);
        }
    }

    /** Follows it as the notebook does. */
    private void checkLink(Lesson.Link link) {
        if (link.isWeb()) {
            return;
        }
        Optional<Path> file = Course.around(lesson.file()).follow(link);
        if (file.isEmpty()) {
            faults.add(
                    link.place(),
                    "a link leads to %s, which is not a lesson in this folder.",
                    link.target());
            return;
        }
        boolean isKits = Course.bundled().files().contains(file.get());
        try {
            Lesson other =
                    LessonReader.read(
                            file.get(), isKits ? TextEncoding.DETECTED : lesson.encoding());
            if (!link.anchor().isEmpty() && !other.hasAnchor(link.anchor())) {
                List<String> ids = Block.walk(other.blocks()).stream().map(Block::id).toList();
                faults.add(
                        link.place(),
                        "a link leads to %s, but nothing in that lesson has the id %s.%s",
                        link.target(),
                        link.anchor(),
                        SpellingSuggestion.hint(link.anchor(), ids));
            }
        } catch (LessonException _) {
            faults.add(link.place(), "a link leads to %s, which does not open.", link.target());
        }
    }

    /** A link or a command finds only the first of two lessons with one id. */
    private void checkNeighbours() {
        String name = String.valueOf(lesson.file().getFileName());
        Course.Entry first = Course.around(lesson.file()).find(lesson.id()).orElse(null);
        if (first != null
                && !first.file().endsWith(name)
                && first.id().equalsIgnoreCase(lesson.id())) {
            faults.add(
                    new SourceLocation(name, 0),
                    "its id, %s, is also that of %s. Rename one of them.",
                    lesson.id(),
                    String.valueOf(first.file().getFileName()));
        }
    }

    private static Stream<Block.Listing> listings(Lesson lesson) {
        return Block.walk(lesson.blocks()).stream()
                .filter(Block.Listing.class::isInstance)
                .map(Block.Listing.class::cast);
    }

    private static List<String> with(List<String> names, String... more) {
        return Stream.concat(names.stream(), Stream.of(more)).toList();
    }
}
