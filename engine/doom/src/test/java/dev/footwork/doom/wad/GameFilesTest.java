package dev.footwork.doom.wad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.wad.MapSource.Edition;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilesTest {
    private final List<String> warnings = new ArrayList<>();

    private static Path odd(String name) {
        return TestData.project("testing/fixtures/doom/odd/" + name);
    }

    private MapData map(Path file) {
        return GameFiles.load(file, List.of(), warnings::add).map("MAP01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xnod.wad", "znod.wad", "deepbsp.wad", "names.wad", "yard.zip"})
    void everyFormOfAMapReadsAlike(String file) {
        MapData clean = map(odd("yard.wad"));
        MapData other = map(odd(file));

        assertThat(other.lines()).isEqualTo(clean.lines());
        assertThat(other.nodes()).isEqualTo(clean.nodes());
        assertThat(other.subsectors()).isEqualTo(clean.subsectors());
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"freedoom1.wad, ULTIMATE, 36", "freedoom2.wad, COMMERCIAL, 32"})
    void everyFreedoomMapLoads(String iwad, Edition edition, int maps) {
        GameFiles files = GameFiles.load(TestData.freedoom(iwad), List.of(), warnings::add);

        assertThat(files.edition()).isEqualTo(edition);
        assertThat(files.mapNames())
                .hasSize(maps)
                .allSatisfy(name -> assertThat(files.map(name).nodes()).isNotEmpty());
    }

    @Test
    void aWrittenWadNeedsNoIwad() {
        byte[] bytes = Wad.write(Wad.read(Lump.read(odd("yard.wad"))).lumps());
        GameFiles files = GameFiles.of("memory", bytes, warnings::add);

        assertThat(files.edition()).isEqualTo(Edition.COMMERCIAL);
        assertThat(files.map("map01").things()).isEqualTo(map(odd("yard.wad")).things());
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.wad", "xnod.wad", "znod.wad", "deepbsp.wad", "blockmap-empty.wad"})
    void aDamagedWadLoadsOrIsRefusedInWords(String file) throws IOException {
        byte[] clean = Files.readAllBytes(odd(file));
        var random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = clean.clone();
            for (int hit = 0; hit < 4; hit++) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            try {
                GameFiles.of(file, damaged, warnings::add).map("MAP01");
            } catch (BadInputException e) {
                assertThat(e).hasMessageStartingWith(file);
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 299);
    }

    @Test
    void aZipFromMacOsLoadsItsWadsByNameAndThenItsPatches(@TempDir Path folder) throws IOException {
        Path zip = folder.resolve("maps.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("m/Zfix.wad", "__MACOSX/m/._a.wad", "m/A.DEH", "m/a.wad")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(name.contains("._") ? new byte[9] : Files.readAllBytes(odd("yard.wad")));
            }
        }
        GameFiles files = GameFiles.load(odd("yard.wad"), List.of(zip), warnings::add);

        assertThat(files.wads()).extracting(wad -> wad.file().name()).containsExactly("yard.wad", "a.wad", "Zfix.wad");
        assertThat(files.patchFiles()).extracting(Lump::name).containsExactly("A.DEH");
    }

    @Test
    void anImplodedZipIsRefusedByName(@TempDir Path folder) throws IOException {
        byte[] bytes = Files.readAllBytes(odd("demo.zip"));
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 10] = 6;
        Path zip = Files.write(folder.resolve("old.zip"), bytes);

        assertThatThrownBy(() -> map(zip)).hasMessageContaining("implode");
    }
}
