package dev.footwork.doom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.testkit.Allocation;
import dev.footwork.testkit.TestData;
import dev.footwork.testkit.Tsv;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Also holds the examples of docs/doom-library.md. */
class DoomGameTest {
    private final Path folder = TestData.project("examples/tricks");
    private String iwad;

    @BeforeEach
    void findFreedoom() {
        iwad = TestData.freedoom("freedoom2.wad").toString();
    }

    @Test
    void loadsStepsAndReads() {
        LoadedRun run = new RunLoader(System.err::println).iwad("freedoom2.wad").load("lump:DEMO1");
        DoomGame game = DoomGame.start(run);
        game.play(run.demo(), 24); // The demo's first 24 tics.
        game.step(Command.move(50, 0, 0)); // Then one of our own: forward, strafe, turn.
        double x = game.player().body().x() / (double) DoomGame.UNIT;

        assertThat(game.tic()).isEqualTo(25);
        assertThat(game.phase()).isEqualTo(Phase.LEVEL);
        assertThat(game.map().name()).isEqualTo(run.mapName());
        assertThat(game.value("x").getAsDouble()).isEqualTo(x);
        assertThat(game.things()).contains(game.player().body());
        assertThat(game.sector(0).ceiling())
                .isEqualTo(game.map().sectors().get(0).ceiling());
    }

    @Test
    void valuesAndStatesFollowTheReferenceTrace() {
        Path corpus = TestData.project("testing/fixtures/doom/corpus");
        LoadedRun run = new RunLoader(warning -> {})
                .iwad(iwad)
                .file(corpus.resolve("wads/levels-secret.wad"))
                .load(corpus.resolve("demos/levels-secret.lmp").toString());
        DoomGame game = DoomGame.start(run);
        List<DoubleSupplier> handles =
                game.valueNames().stream().map(game::value).toList();

        for (Map<String, String> row : Tsv.read(corpus.resolve("traces/levels-secret.tsv.gz"))) {
            game.play(run.demo(), Integer.parseInt(row.get("tic")));
            for (int i = 0; i < handles.size(); i++) {
                String name = game.valueNames().get(i);
                double scale = name.matches("(mom)?[xyz]") ? DoomGame.UNIT : name.equals("angle") ? 0x1p32 / 360 : 1;
                if (row.containsKey(name)) {
                    assertThat(Math.round(handles.get(i).getAsDouble() * scale))
                            .as(name)
                            .isEqualTo(Long.parseLong(row.get(name)));
                }
            }
            assertThat(game.player().body().momY()).isEqualTo(Integer.parseInt(row.get("momy")));
            assertThat(game.things()).hasSize(Integer.parseInt(row.get("objects")));
        }
    }

    @Test
    void savesAndRestoresAlsoThroughBytes() {
        LoadedRun run = load("rocket_boost");
        DoomGame game = DoomGame.start(run);
        game.play(run.demo(), 60);
        PlayerState before = game.player();

        Snapshot saved = new Snapshot();
        game.save(saved);
        game.play(run.demo(), run.demo().tics());
        game.restore(saved); // Back at the saved tic.

        DoomGame other = DoomGame.start(run);
        other.restore(Snapshot.fromBytes(saved.toBytes()));

        assertThat(game.player()).isEqualTo(before);
        for (DoomGame each : List.of(game.copy(), game, other)) {
            each.play(run.demo(), run.demo().tics());
            assertThat(each.player().health()).isEqualTo(5);
        }
        assertThat(other.things()).isEqualTo(game.things());
    }

    @Test
    void triesCommandsOutAndWritesTheBest() {
        LoadedRun run = load("glide_east");
        DoomGame game = DoomGame.start(run);
        game.play(run.demo(), 10);

        DoubleSupplier y = game.value("y");
        Command best = Command.WAIT;
        double farthest = Double.NEGATIVE_INFINITY;
        for (int turn = -128; turn < 128; turn++) {
            Command command = Command.move(50, 50, turn);
            double reached = game.tryOut(() -> {
                game.step(command);
                return y.getAsDouble();
            });
            if (reached > farthest) {
                farthest = reached;
                best = command;
            }
        }
        byte[] lmp = run.demo().withCommands(game.tic(), 0, List.of(best)).toBytes();

        assertThat(game.tic()).isEqualTo(10);
        game.play(Demo.read("best.lmp", lmp, warning -> {}), 11);
        assertThat(y.getAsDouble()).isEqualTo(farthest);
        assertThat(game.value("angle").getAsDouble()).isEqualTo(135);
    }

    @Test
    void aTrialAndASnapshotAllocateNothing() {
        DoomGame game = DoomGame.start(load("damage_boost"));
        var run = Command.move(50, 0, 1);
        var saved = new Snapshot();
        DoubleSupplier x = game.value("x");
        DoubleSupplier trial = () -> {
            game.step(run);
            return x.getAsDouble();
        };

        assertThat(Allocation.bytesOf(() -> {
                    game.save(saved);
                    game.tryOut(trial);
                    game.restore(saved);
                }))
                .isZero();
    }

    @Test
    void misuseIsNamed() {
        LoadedRun run = load("glide_east");
        DoomGame game = DoomGame.start(run);
        var foreign = new Snapshot();
        DoomGame.start(load("glide_west")).save(foreign);

        assertThatThrownBy(() -> game.restore(foreign)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> game.value("speed")).hasMessageContaining("momx");
        assertThatThrownBy(() -> game.player(1)).hasMessageContaining("no player in slot 1");
        assertThatThrownBy(() -> game.play(run.demo(), 33)).hasMessageContaining("from 0 to 32");
        assertThatThrownBy(() -> game.tryOut(() -> {
                    game.step(Command.WAIT);
                    game.restore(foreign);
                    return 0;
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(game.tic()).isZero();
    }

    private LoadedRun load(String demo) {
        return new RunLoader(warning -> {})
                .iwad(iwad)
                .file(folder.resolve("tricks.wad"))
                .load(folder.resolve(demo + ".lmp").toString());
    }
}
