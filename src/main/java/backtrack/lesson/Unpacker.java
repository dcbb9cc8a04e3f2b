package backtrack.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.lesson.diagram.BadDrawing;
import backtrack.lesson.diagram.Drawing;
import backtrack.platform.TextEncoding;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/** Reads what {@link Packer} wrote. It relies on Java evaluating arguments from left to right. */
final class Unpacker {
    private final ByteBuffer in;
    private final Folder folder;

    private Unpacker(byte[] entry, Folder folder) {
        this.in = ByteBuffer.wrap(entry);
        this.folder = folder;
    }

    /** Gives nothing if the entry is damaged or a file that the lesson uses has changed. */
    static Optional<Lesson> unpack(byte[] entry, Path file, TextEncoding encoding) {
        try {
            return new Unpacker(entry, Folder.of(file, encoding)).lesson(file);
        } catch (BufferUnderflowException
                | IllegalArgumentException
                | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private Optional<Lesson> lesson(Path file) {
        int end = in.limit() - Integer.BYTES;
        CRC32 sum = new CRC32();
        sum.update(in.slice(0, end));
        if (in.getInt(end) != (int) sum.getValue()) {
            return Optional.empty();
        }
        for (Folder.Use use : Folder.Use.values()) {
            for (Map.Entry<String, String> used : map().entrySet()) {
                if (!folder.unchanged(use, used.getKey(), used.getValue())) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(
                new Lesson(
                        text(),
                        text(),
                        number(),
                        file,
                        blocks(),
                        list(() -> new Remark(place(), text())),
                        list(() -> new Lesson.Link(text(), place())),
                        list(() -> folder.root().resolve(text())),
                        folder.encoding()));
    }

    private Block block() {
        return switch (text()) {
            case "Cell" -> new Block.Cell(text(), text(), text(), flag(), flag(), map(), place());
            case "Listing" -> new Block.Listing(text(), text(), map(), place());
            case "Diagram" -> diagram(text(), text());
            case "Heading" -> new Block.Heading(text(), number(), spans());
            case "Paragraph" -> new Block.Paragraph(spans());
            case "Caption" -> new Block.Caption(spans());
            case "Anchor" -> new Block.Anchor(text());
            case "Rule" -> new Block.Rule();
            case "Image" -> image();
            case "Items" ->
                    new Block.Items(
                            Block.Items.Kind.valueOf(text()),
                            list(() -> new Block.Items.Item(text(), blocks())));
            case "Definition" -> new Block.Definition(spans(), blocks());
            case "Table" -> new Block.Table(list(this::number), list(this::tile));
            case "Quote" -> new Block.Quote(blocks(), spans());
            case "Box" -> new Block.Box(Block.Box.Kind.valueOf(text()), spans(), flag(), blocks());
            default -> throw new IllegalArgumentException("Not a kind of block");
        };
    }

    private Block.Diagram diagram(String kind, String source) {
        try {
            return new Block.Diagram(kind, source, spans(), Drawing.read(kind, source));
        } catch (BadDrawing e) {
            throw new IllegalArgumentException(e);
        }
    }

    private Place place() {
        return new Place(text(), number());
    }

    private Block.Table.Tile tile() {
        return new Block.Table.Tile(
                number(),
                number(),
                number(),
                number(),
                flag(),
                Block.Table.Align.valueOf(text()),
                blocks());
    }

    private Block.Image image() {
        String name = text();
        return new Block.Image(
                name.isEmpty() ? null : folder.root().resolve(name), text(), number(), text());
    }

    private Span span() {
        return new Span(
                text(),
                Set.copyOf(list(() -> Span.Style.valueOf(text()))),
                text(),
                flag() ? image() : null);
    }

    private List<Block> blocks() {
        return list(this::block);
    }

    private List<Span> spans() {
        return list(this::span);
    }

    private Map<String, String> map() {
        Map<String, String> map = new HashMap<>();
        for (int left = number(); left > 0; left--) {
            map.put(text(), text());
        }
        return map;
    }

    private <T> List<T> list(Supplier<T> read) {
        List<T> items = new ArrayList<>();
        for (int left = number(); left > 0; left--) {
            items.add(read.get());
        }
        return items;
    }

    private String text() {
        int length = number();
        ByteBuffer bytes = in.slice(in.position(), length);
        in.position(in.position() + length);
        return UTF_8.decode(bytes).toString();
    }

    private boolean flag() {
        return number() != 0;
    }

    private int number() {
        return in.getInt();
    }
}
