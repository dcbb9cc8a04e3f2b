package backtrack.classroom.export;

import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.TextSpan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a lesson brings in a term, so that a link from a glossary, or into one, can land there. */
final class TermAnchors {
    /** Ways to name a term, from the surest that it is being explained. */
    private enum Mention {
        DEFINED,
        BOLD,
        HEADING,
        PLAIN
    }

    private record Place(Block block, Mention how, String words) {}

    /** Two paragraphs may have the same words. */
    private final IdentityHashMap<Block, String> ids = new IdentityHashMap<>();

    private final List<Place> places = new ArrayList<>();

    /** Takes the lesson as the site shows it. */
    TermAnchors(Lesson view) {
        collect(view.blocks());
        places.forEach(it -> ids.putIfAbsent(it.block(), "term." + ids.size()));
        places.sort(Comparator.comparing(Place::how));
    }

    private void collect(List<Block> some) {
        for (Block block : some) {
            switch (block) {
                case Block.Definition it ->
                        places.add(new Place(it, Mention.DEFINED, TextSpan.textOf(it.term())));
                case Block.Heading it ->
                        places.add(new Place(it, Mention.HEADING, TextSpan.textOf(it.text())));
                case Block.Paragraph(List<TextSpan> text) -> {
                    text.stream()
                            .filter(it -> it.is(TextSpan.Style.BOLD))
                            .forEach(it -> places.add(new Place(block, Mention.BOLD, it.text())));
                    // The opening names what is to come, and explains none of it.
                    if (places.stream().anyMatch(it -> it.how() == Mention.HEADING)) {
                        places.add(new Place(block, Mention.PLAIN, TextSpan.textOf(text)));
                    }
                }
                case Block.Box _ -> {}
                case Block.Items it when it.kind() != Block.Items.Kind.CALLOUTS -> {}
                default -> collect(block.children());
            }
        }
    }

    /** The id of a block that a term can lead to, or "". */
    String id(Block block) {
        return ids.getOrDefault(block, "");
    }

    /** Takes a glossary's term, which may be several with commas between them. */
    Optional<String> find(String term) {
        List<Pattern> names =
                Stream.of(term.toLowerCase(Locale.ROOT).split(","))
                        .map(String::strip)
                        .filter(it -> !it.isEmpty())
                        .map(it -> "(?iU)(?<!\\w)" + Pattern.quote(it) + "(e?s|e?d|ing)?(?!\\w)")
                        .map(Pattern::compile)
                        .toList();
        return places.stream()
                .filter(place -> names.stream().anyMatch(it -> names(it, place)))
                .findFirst()
                .map(place -> id(place.block()));
    }

    private static boolean names(Pattern name, Place place) {
        return (place.how() == Mention.DEFINED || place.how() == Mention.BOLD)
                ? Stream.of(place.words().split(", ")).anyMatch(name.asMatchPredicate())
                : name.matcher(place.words()).find();
    }
}
