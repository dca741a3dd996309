package dev.footwork.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import dev.footwork.testkit.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that unpack, nest or count past all reason. Each must be refused for what it is, in a heap of 256 MB. */
class SmallHeapTest {
    private static final int BOMB_MEGABYTES = 300;
    private static final int DEEP = 100_000;
    private static final int MOST = Integer.MAX_VALUE;
    private static final String REPLAY = "replay sr50.lmp --iwad ";

    @TempDir
    Path folder;

    private final List<String> commands = new ArrayList<>();

    @Test
    void eachIsRefusedInOneLineThatNamesIt() throws IOException {
        Files.copy(TestData.project("examples/tricks/sr50.lmp"), folder.resolve("sr50.lmp"));
        Files.copy(TestData.project("examples/tricks/tricks.wad"), folder.resolve("tricks.wad"));
        Files.copy(TestData.project("examples/arena.map"), folder.resolve("arena.map"));
        addBombs();
        addCyclesAndNests();
        addHugeCounts();

        List<Invocation> results = Batch.run(folder, List.of("-Xmx256m"), commands);

        assertThat(results).hasSameSizeAs(commands);
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < commands.size(); i++) {
                String command = commands.get(i);
                softly.assertThat(results.get(i).status()).as(command).isEqualTo(Footwork.BAD_INPUT);
                softly.assertThat(results.get(i).err())
                        .as(command)
                        .hasLineCount(1)
                        .contains(command.replaceFirst(".* ", ""));
            }
        });
    }

    private void addBombs() throws IOException {
        byte[] zip = zipOfZeros("maps/a.bsp", "a.wad", "a.lmp");
        add("info ", "bomb.zip", zip);
        add("level ", "bomb.pk3", zip);
        add(REPLAY + "tricks.wad --file ", "lying.zip", withSmallSizes(zip));
        add("level ", "lying.pk3", withSmallSizes(zip));
        for (String format : List.of("obj", "map", "glb", "gltf", "bsp", "tsv")) {
            add("level ", "bomb." + format + ".gz", gzipOf('1'));
        }
        add("run --preset plain --level arena.map --inputs ", "inputs.gz", gzipOf('\n'));
        add("run --replay ", "bomb.fwr", gzipOf('F'));
        add("profile ", "bomb.toml", gzipOf('#'));
        add("level ", "packed.tmx", gzipOf(' '));

        var zlib = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(zlib)) {
            writeZeros(out);
        }
        String data = "<data encoding='base64' compression='zlib'>"
                + Base64.getEncoder().encodeToString(zlib.toByteArray()) + "</data>";
        add("level ", "bomb.tmx", tmx("<layer name='solid' width='4' height='4'>" + data + "</layer>"));
        add("level ", "wide.tmx", tmx("<layer name='solid' width='10000' height='7800'>" + data + "</layer>"));
        byte[] packed = ByteBuffer.allocate(4 + zlib.size())
                .put("ZNOD".getBytes(US_ASCII))
                .put(zlib.toByteArray())
                .array();
        add(REPLAY, "bomb.wad", withNodes(nodes -> packed));
        add("level ", "laughs.tmx", "<!DOCTYPE map [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>" + tmx("&b;"));
    }

    private void addCyclesAndNests() throws IOException {
        add(REPLAY, "cycle.wad", withNodes(nodes -> {
            short root = (short) (nodes.length / 28 - 1);
            return little(nodes)
                    .putShort(nodes.length - 4, root)
                    .putShort(nodes.length - 2, root)
                    .array();
        }));
        Files.writeString(folder.resolve("cycle.tmx.tx"), "<template><object template='cycle.tmx.tx'/></template>");
        add(
                "level ",
                "cycle.tmx",
                tmx("<objectgroup name='solid'><object id='1' template='cycle.tmx.tx'/></objectgroup>"));
        add("level ", "cycle.gltf", gltf("'nodes':[{'children':[1]},{'children':[0]}]"));
        add("level ", "deep.tmx", tmx("<group>".repeat(DEEP) + "</group>".repeat(DEEP)));
        String nest = "[".repeat(DEEP) + "]".repeat(DEEP);
        add("level ", "deep.tmj", "{\"layers\":" + nest + "}");
        add("level ", "deep.gltf", gltf("'nodes':[{'extras':" + nest + "}]"));
        add("level ", "deep.map", "{\n".repeat(DEEP));
        add("profile ", "deep.toml", "version = 1\na = " + nest);
    }

    private void addHugeCounts() throws IOException {
        add(
                "info ",
                "count.wad",
                little(new byte[12])
                        .put("PWAD".getBytes(US_ASCII))
                        .putInt(MOST)
                        .putInt(12)
                        .array());
        add(
                REPLAY,
                "nodes.wad",
                withNodes(nodes -> little(new byte[20])
                        .put("XNOD".getBytes(US_ASCII))
                        .putInt(0)
                        .putInt(MOST)
                        .array()));
        add(
                "level ",
                "count.pak",
                little(new byte[12])
                        .put("PACK".getBytes(US_ASCII))
                        .putInt(12)
                        .putInt(MOST - 63)
                        .array());
        ByteBuffer bsp = ByteBuffer.allocate(144);
        bsp.order(ByteOrder.LITTLE_ENDIAN).put("IBSP".getBytes(US_ASCII)).putInt(46);
        while (bsp.hasRemaining()) {
            bsp.putInt(144).putInt(MOST);
        }
        add("level ", "count.bsp", bsp.array());
        add("level ", "count.gltf", gltf("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],
                'accessors':[{'componentType':5126,'type':'VEC3','count':150000000}]"""));
        add(
                "level ",
                "count.tmx",
                tmx("<layer name='solid' width='46000' height='46000'><data encoding='csv'>1</data></layer>"));
        add("info ", "count.txt", "x" + MOST + " MF50\n");
        add("run --preset plain --level arena.map --inputs ", "count.csv", "ticks,forward\n" + MOST + ",1\n");
    }

    private void add(String command, String name, String content) throws IOException {
        add(command, name, content.getBytes(US_ASCII));
    }

    private void add(String command, String name, byte[] content) throws IOException {
        Files.write(folder.resolve(name), content);
        commands.add(command + name);
    }

    private byte[] withNodes(UnaryOperator<byte[]> change) {
        return Wad.write(Wad.read(Lump.read(folder.resolve("tricks.wad"))).lumps().stream()
                .map(lump -> lump.name().equals("NODES") ? Lump.of("NODES", change.apply(lump.bytes())) : lump)
                .toList());
    }

    private static String tmx(String content) {
        return "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>" + content
                + "</map>";
    }

    private static String gltf(String content) {
        return ("{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}]," + content + "}").replace('\'', '"');
    }

    private static byte[] zipOfZeros(String... names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(1);
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                writeZeros(zip);
            }
        }
        return bytes.toByteArray();
    }

    /** The directory then says that each entry holds 100 bytes. */
    private static byte[] withSmallSizes(byte[] zip) {
        byte[] lying = zip.clone();
        ByteBuffer changed = little(lying);
        for (int at = zip.length - 400; at < zip.length - 28; at++) {
            if (changed.getInt(at) == 0x02014B50) {
                changed.putInt(at + 24, 100);
            }
        }
        return lying;
    }

    /** A gzip file may be many in a row, so one megabyte is packed once. */
    private static byte[] gzipOf(char filler) throws IOException {
        var member = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(member)) {
            out.write(String.valueOf(filler).repeat(1 << 20).getBytes(US_ASCII));
        }
        var all = new ByteArrayOutputStream();
        for (int i = 0; i < BOMB_MEGABYTES; i++) {
            member.writeTo(all);
        }
        return all.toByteArray();
    }

    private static void writeZeros(OutputStream out) throws IOException {
        byte[] megabyte = new byte[1 << 20];
        for (int i = 0; i < BOMB_MEGABYTES; i++) {
            out.write(megabyte);
        }
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
