package dev.footwork.doom.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.text.InputList;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a file holds, it loads and plays, or is refused in words. */
class DamagedFilesTest {
    private static final int ROUNDS = Boolean.getBoolean("footwork.all") ? 20_000 : 100;
    private static final byte[] LIKELY = "0123456789-= \n#|x[]".getBytes(StandardCharsets.US_ASCII);
    private static final String PATCH = """
            Thing 2 (Trooper)
            Width = 1310720
            Speed = 10
            Mass = 10
            Bits = SOLID+SHOOTABLE
            First moving frame = 176

            Text 2 2
            abcd
            Frame 176
            Duration = 10
            Next frame = 177

            Pointer 1 (Frame 14)
            Codep Frame = 22

            Weapon 1
            Ammo type = 1
            Shooting frame = 13

            [CODEPTR]
            FRAME 178 = Chase

            [PARS]
            par 1 30
            """;

    @TempDir
    Path folder;

    private static Path odd(String name) {
        return TestData.project("testing/fixtures/doom/odd/" + name);
    }

    private static RunLoader yard() {
        return new RunLoader(warning -> {}).iwad(odd("yard.wad").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"footer-dsda.lmp", "footer-text.lmp", "coop.lmp", "demo.zip", "inputs-xdre.txt", "inputs.sol"})
    void demos(String name) throws IOException {
        fuzz(name, Files.readAllBytes(odd(name)), file -> yard().load(file.toString()));
    }

    @Test
    void ourOwnLists() throws IOException {
        String list = InputList.write(
                yard().read(odd("footer-solo-net.lmp").toString()).slice(0, 9));

        fuzz("run.txt", list.getBytes(StandardCharsets.UTF_8), file -> yard().load(file.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.wad", "xnod.wad", "yard.zip"})
    void maps(String name) throws IOException {
        fuzz(
                name,
                Files.readAllBytes(odd(name)),
                file -> yard().file(file).load(odd("fight.lmp").toString()));
    }

    @Test
    void patches() throws IOException {
        fuzz(
                "a.deh",
                PATCH.getBytes(StandardCharsets.UTF_8),
                file -> yard().deh(file).load(odd("fight.lmp").toString()));
    }

    @ParameterizedTest
    @CsvSource({"clean.lmp, 40, 24 hours", "inputs-xdre.txt, 17, 16 MiB", "clean.lmp, 600, 512 MiB"})
    void aFilePastItsLimitIsRefused(String name, long mebibytes, String limit) throws IOException {
        Path file = Files.write(folder.resolve(name), Arrays.copyOf(Files.readAllBytes(odd(name)), 100));
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(mebibytes << 20);
        }

        assertThatThrownBy(() -> yard().load(file.toString()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(limit);
    }

    private void fuzz(String name, byte[] clean, Function<Path, LoadedRun> load) throws IOException {
        var random = new Random(name.hashCode());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] damaged = Arrays.copyOf(clean, round % 8 == 7 ? 1 + random.nextInt(clean.length) : clean.length);
            for (int hit = 0; hit < round % 4; hit++) {
                int span = random.nextInt(4) == 0 ? Math.min(13, damaged.length) : damaged.length;
                damaged[random.nextInt(span)] =
                        random.nextBoolean() ? (byte) random.nextInt() : LIKELY[random.nextInt(LIKELY.length)];
            }
            try {
                play(load.apply(Files.write(folder.resolve(name), damaged)));
            } catch (BadInputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    private static void play(LoadedRun run) {
        Game game = Games.start(run);
        var input = new TicInput();
        while (game.tic() < run.demo().tics()) {
            run.demo().input(game.tic(), input);
            game.step(input);
        }
    }
}
