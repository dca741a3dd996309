package dev.footwork.doom.wad;

import static dev.footwork.doom.wad.MapLumps.fixed;
import static dev.footwork.doom.wad.MapLumps.unsigned;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.map.MapData.Sector;
import dev.footwork.doom.map.MapData.Thing;
import dev.footwork.doom.wad.MapLumps.Part;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;

/** Reads one map, and mends what dsda-doom mends in the way that it does. */
final class MapReader {
    /** Raw 16.16. */
    record Vertex(int x, int y) {}

    private record Side(int sector, int lowerTextureHeight) {}

    private static final int NO_SIDE = 0xFFFF;

    private final MapLumps lumps;
    private final List<Vertex> vertices;
    private final List<Sector> sectors;
    private final List<Side> sides;

    MapReader(MapLumps lumps, Textures textures) {
        this.lumps = lumps;
        vertices = lumps.records(
                Part.VERTEXES, 0, 4, (data, at, index) -> new Vertex(fixed(data, at), fixed(data, at + 2)));
        sectors = lumps.records(Part.SECTORS, 0, 26, (data, at, index) -> sector(data, at));
        int sectorCount = sectors.size();
        sides = lumps.records(Part.SIDEDEFS, 0, 30, (data, at, index) -> {
            int sector = unsigned(data, at + 28);
            if (sector >= sectorCount) {
                lumps.mended("sidedef # is in a sector that does not exist, so it takes sector 0", index);
                sector = 0;
            }
            return new Side(sector, textures.heightOf(Lump.nameAt(data, at + 12)));
        });
    }

    MapData read(Consumer<String> warnings) {
        if (sectors.isEmpty() || sides.isEmpty()) {
            throw lumps.refusal(sectors.isEmpty() ? Part.SECTORS : Part.SIDEDEFS, "is empty");
        }
        List<Thing> things = lumps.records(Part.THINGS, 0, 10, (data, at, index) -> thing(data, at));
        List<Line> lines = lumps.records(Part.LINEDEFS, 0, 14, this::line);
        NodeReader.Tree tree = new NodeReader(lumps, vertices, lines).read();
        var map = new MapData(
                lumps.name(),
                lumps.source(),
                things,
                lines,
                sectors,
                tree.subsectors(),
                tree.nodes(),
                BlockmapReader.read(lumps, vertices, lines),
                reject(lines));
        if (!lumps.mends().isEmpty()) {
            warnings.accept(lumps.source() + ", " + lumps.name() + ": " + String.join("; ", lumps.mends()));
        }
        return map;
    }

    private static Thing thing(ByteBuffer data, int at) {
        return new Thing(
                fixed(data, at),
                fixed(data, at + 2),
                data.getShort(at + 4),
                data.getShort(at + 6),
                unsigned(data, at + 8));
    }

    private static Sector sector(ByteBuffer data, int at) {
        return new Sector(
                fixed(data, at),
                fixed(data, at + 2),
                Lump.nameAt(data, at + 4),
                Lump.nameAt(data, at + 12),
                data.getShort(at + 20),
                data.getShort(at + 22),
                data.getShort(at + 24));
    }

    private Line line(ByteBuffer data, int at, int index) {
        Vertex from = vertex(unsigned(data, at), index);
        Vertex to = vertex(unsigned(data, at + 2), index);
        int flags = unsigned(data, at + 4);
        int special = data.getShort(at + 6);
        int frontIndex = sideIndex(unsigned(data, at + 10), index);
        int backIndex = sideIndex(unsigned(data, at + 12), index);
        if (frontIndex == NO_SIDE) {
            lumps.mended("line # has no front sidedef, so it takes sidedef 0", index);
            frontIndex = 0;
        }
        if (backIndex == NO_SIDE && (flags & Line.TWO_SIDED) != 0) {
            lumps.mended("line # is flagged two-sided but has no back sidedef, so the flag is cleared", index);
            flags &= ~Line.TWO_SIDED;
        }
        if (isBoomType(special)) {
            lumps.mended("line # has a Boom line type, which vanilla ignores, so the map may not be finishable", index);
        }
        Side front = sides.get(frontIndex);
        int backSector = MapData.NO_SECTOR;
        int lowerTextureHeight = Integer.MAX_VALUE;
        if (backIndex != NO_SIDE) {
            Side back = sides.get(backIndex);
            backSector = back.sector();
            lowerTextureHeight = Math.min(front.lowerTextureHeight(), back.lowerTextureHeight());
        }
        int tag = data.getShort(at + 8);
        return new Line(
                from.x(),
                from.y(),
                to.x(),
                to.y(),
                flags,
                special,
                tag,
                front.sector(),
                backSector,
                lowerTextureHeight);
    }

    /** Light transfers, scrolling and see-through walls, and skies are left out: they are for looks alone. */
    private static boolean isBoomType(int special) {
        return switch (special) {
            case 213, 254, 255, 260, 261 -> false;
            default -> special == 78 || (special >= 142 && special <= 269) || special >= 0x2F80;
        };
    }

    private Vertex vertex(int index, int line) {
        if (index >= vertices.size()) {
            throw lumps.refusal(Part.LINEDEFS, "line " + line + " ends at vertex " + index + ", which does not exist");
        }
        return vertices.get(index);
    }

    private int sideIndex(int index, int line) {
        if (index != NO_SIDE && index >= sides.size()) {
            lumps.mended("line # names a sidedef that does not exist", line);
            return NO_SIDE;
        }
        return index;
    }

    private MapData.Reject reject(List<Line> lines) {
        long sectorCount = sectors.size();
        long fullSize = (sectorCount * sectorCount + 7) / 8;
        ByteBuffer stored = lumps.get(Part.REJECT).buffer();
        stored.limit((int) Math.min(stored.limit(), fullSize));
        if (stored.limit() < fullSize) {
            lumps.mended("REJECT is too short, so it is padded as DOS Doom's memory would pad it");
        }
        // What followed the lump in DOS Doom: the header of the next heap block, which held the sectors' line lists.
        byte[] bits = ByteBuffer.allocate(stored.limit() + 16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(stored)
                .putInt(4 * sectorLineCount(lines) + 24)
                .putInt(0)
                .putInt(50)
                .putInt(0x1D4A11)
                .array();
        return (looker, target) -> {
            long bit = looker * sectorCount + target;
            return bit >> 3 < bits.length && (bits[(int) (bit >> 3)] >> (bit & 7) & 1) != 0;
        };
    }

    private static int sectorLineCount(List<Line> lines) {
        return lines.stream()
                .mapToInt(line -> line.back() == MapData.NO_SECTOR || line.back() == line.front() ? 1 : 2)
                .sum();
    }
}
