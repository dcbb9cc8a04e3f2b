package backtrack.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Writes a lesson as a cache entry. {@link Unpacker} mirrors it line for line. */
final class Packer {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Folder folder;

    private Packer(Folder folder) {
        this.folder = folder;
    }

    static byte[] pack(Lesson lesson, Folder folder) {
        Packer packer = new Packer(folder);
        for (Folder.Use use : Folder.Use.values()) {
            packer.map(folder.used(use));
        }
        packer.text(lesson.id()).text(lesson.title()).number(lesson.number());
        packer.blocks(lesson.blocks())
                .list(lesson.remarks(), it -> packer.place(it.place()).text(it.message()));
        packer.list(lesson.links(), link -> packer.text(link.target()).place(link.place()));
        packer.list(lesson.parts(), part -> packer.text(folder.name(part)));
        CRC32 sum = new CRC32();
        sum.update(packer.out.toByteArray());
        return packer.number((int) sum.getValue()).out.toByteArray();
    }

    private void block(Block block) {
        text(block.getClass().getSimpleName());
        switch (block) {
            case Block.Cell b ->
                    text(b.id())
                            .text(b.source())
                            .text(b.title())
                            .flag(b.meantToFail())
                            .flag(b.given())
                            .map(b.attributes())
                            .place(b.place());
            case Block.Listing b ->
                    text(b.source()).text(b.language()).map(b.attributes()).place(b.place());
            case Block.Diagram b -> text(b.kind()).text(b.source()).spans(b.caption());
            case Block.Heading b -> text(b.id()).number(b.level()).spans(b.text());
            case Block.Paragraph b -> spans(b.text());
            case Block.Caption b -> spans(b.text());
            case Block.Anchor b -> text(b.id());
            case Block.Rule _ -> {}
            case Block.Image b -> image(b);
            case Block.Items b ->
                    name(b.kind())
                            .list(b.items(), item -> text(item.marker()).blocks(item.blocks()));
            case Block.Definition b -> spans(b.term()).blocks(b.blocks());
            case Block.Table b -> list(b.widths(), this::number).list(b.tiles(), this::tile);
            case Block.Quote b -> blocks(b.blocks()).spans(b.attribution());
            case Block.Box b -> name(b.kind()).spans(b.title()).flag(b.folded()).blocks(b.blocks());
        }
    }

    private void tile(Block.Table.Tile tile) {
        number(tile.row()).number(tile.column()).number(tile.rowSpan()).number(tile.columnSpan());
        flag(tile.header()).name(tile.align()).blocks(tile.blocks());
    }

    private void image(Block.Image image) {
        text(image.file() == null ? "" : folder.name(image.file()));
        text(image.alt()).number(image.width()).text(image.problem());
    }

    private void span(Span span) {
        text(span.text())
                .list(span.styles(), this::name)
                .text(span.link())
                .flag(span.image() != null);
        if (span.image() != null) {
            image(span.image());
        }
    }

    private Packer place(Place place) {
        return text(place.file()).number(place.line());
    }

    private Packer blocks(Collection<Block> blocks) {
        return list(blocks, this::block);
    }

    private Packer spans(Collection<Span> spans) {
        return list(spans, this::span);
    }

    private Packer map(Map<String, String> map) {
        return list(
                new TreeMap<>(map).entrySet(),
                entry -> text(entry.getKey()).text(entry.getValue()));
    }

    private <T> Packer list(Collection<T> items, Consumer<T> write) {
        number(items.size());
        items.forEach(write);
        return this;
    }

    private Packer name(Enum<?> constant) {
        return text(constant.name());
    }

    private Packer text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        number(bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    private Packer flag(boolean flag) {
        return number(flag ? 1 : 0);
    }

    private Packer number(int number) {
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
        return this;
    }
}
