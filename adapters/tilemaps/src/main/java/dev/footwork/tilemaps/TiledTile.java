package dev.footwork.tilemaps;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One tile under its flip flags, and where Tiled draws it: in a cell, or as an object. */
record TiledTile(Node tileset, Node tile, int flags) {
    private static final int FLIP_X = 0x8000_0000;
    private static final int FLIP_Y = 0x4000_0000;
    private static final int FLIP_DIAGONAL = 0x2000_0000;

    Label label() {
        Label own = TiledObjects.label(Label.Kind.TILE, tile);
        Map<String, String> properties = TiledObjects.properties(tileset);
        properties.putAll(own.properties());
        return new Label(own.kind(), own.name(), own.className(), properties);
    }

    /** Relative to the cell's top left corner. A tile of another size than its cell shares the lower left one. */
    List<Part> inCell(List<Label> layer, double cellWidth, double cellHeight) {
        boolean stretched = tileset.text("tilerendersize").equals("grid");
        double scaleX = stretched ? cellWidth / flippedWidth() : 1;
        double scaleY = stretched ? cellHeight / flippedHeight() : 1;
        double top = cellHeight - flippedHeight() * scaleY;
        return parts(layer, outline -> outline.scaled(scaleX, scaleY).shifted(0, top));
    }

    /** Takes the tile's own coordinates, after flips, to those of the object's layer. */
    UnaryOperator<Outline> asObject(Node object) {
        double width = object.number("width", 0) == 0 ? flippedWidth() : object.number("width");
        double height = object.number("height", 0) == 0 ? flippedHeight() : object.number("height");
        String given = tileset.text("objectalignment");
        String anchor = given.isEmpty() || given.equals("unspecified") ? "bottomleft" : given;
        double anchorX = anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? width : width / 2;
        double anchorY = anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? height : height / 2;
        return outline -> TiledObjects.placed(
                outline.scaled(width / flippedWidth(), height / flippedHeight()).shifted(-anchorX, -anchorY), object);
    }

    /** The whole picture. */
    Outline bounds() {
        return flipped(Outline.rectangle(width(), height()));
    }

    /** Its collision shapes or, if it has none, its whole picture. */
    List<Part> parts(List<Label> outer, UnaryOperator<Outline> placement) {
        List<Label> labels = Part.within(outer, label());
        List<Node> shapes = tile.child("objectgroup").children("objects");
        if (shapes.isEmpty()) {
            return List.of(new Part(labels, placement.apply(bounds()), false, tile.place()));
        }
        return shapes.stream()
                .map(shape -> shape.at(tile.place() + ", shape " + shape.text("id")))
                .map(shape -> new Part(
                        Part.within(labels, TiledObjects.label(Label.Kind.OBJECT, shape)),
                        placement.apply(flipped(TiledObjects.outline(shape))),
                        true,
                        shape.place()))
                .toList();
    }

    /** Tiled swaps the axes first, then mirrors. The tileset's drawing offset is not flipped. */
    private Outline flipped(Outline outline) {
        double width = flippedWidth();
        double height = flippedHeight();
        Node offset = tileset.child("tileoffset");
        return (has(FLIP_DIAGONAL) ? outline.mapped((x, y) -> y, (x, y) -> x) : outline)
                .mapped((x, y) -> has(FLIP_X) ? width - x : x, (x, y) -> has(FLIP_Y) ? height - y : y)
                .shifted(offset.number("x", 0), offset.number("y", 0));
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private double flippedWidth() {
        return has(FLIP_DIAGONAL) ? height() : width();
    }

    private double flippedHeight() {
        return has(FLIP_DIAGONAL) ? width() : height();
    }

    private double width() {
        return size("width");
    }

    private double height() {
        return size("height");
    }

    /** In a collection of images, each tile has its own size, or that of a part of its image. */
    private double size(String side) {
        double own = tile.number(side, tile.number("image" + side, 0));
        return own > 0 ? own : tileset.positive("tile" + side);
    }
}
