package dev.footwork.doom.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.testkit.Allocation;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Going back must leave no trace, so each test first plays something else, and the demo must still match. */
class RollbackTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");

    private final Random random = new Random(3);
    private final Snapshot saved = new Snapshot();
    private final TicInput stray = new TicInput();

    @Test
    void savingAndRestoringOnEveryTicChangesNothing() {
        assertInSync(game -> {
            save(game);
            stray(game);
            saved.rewind();
            game.readState(saved);
            return game;
        });
    }

    @Test
    void markingAndUndoingOnEveryTicChangesNothing() {
        assertInSync(game -> {
            long before = save(game).hash();
            game.mark();
            stray(game);
            long between = save(game).hash();
            game.mark();
            stray(game);
            game.undo();
            assertThat(save(game).hash()).isEqualTo(between);
            game.undo();
            assertThat(save(game).hash()).isEqualTo(before);
            return game;
        });
    }

    @Test
    void bytesCarryTheGameIntoAFreshWorld() {
        int stride = ALL ? 1 : 16;
        for (Recorded demo : demos()) {
            Game unplayed = demo.start();
            assertThat(demo.firstDifference(game -> {
                        if (game.tic() % stride != 0) {
                            return game;
                        }
                        byte[] bytes = save(game).toBytes();
                        Game fresh = unplayed.copy();
                        fresh.readState(Snapshot.fromBytes(bytes));
                        assertThat(save(fresh).hash())
                                .isEqualTo(Snapshot.fromBytes(bytes).hash());
                        return fresh;
                    }))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"play-map01", "infight-heavy", "vile-raise", "group-pain-elemental", "dm2-arena", "line-007"})
    void aStepAllocatesNothing(String name) {
        Recorded recorded = Recorded.sample().stream()
                .filter(demo -> demo.name().equals(name))
                .findFirst()
                .orElseThrow();
        Game game = recorded.start();
        Demo demo = recorded.demo();
        var input = new TicInput();
        save(game);

        long bytes = Allocation.bytesOf(() -> {
            saved.rewind();
            game.readState(saved);
            for (int tic = 0; tic < demo.tics(); tic++) {
                demo.input(tic, input);
                game.step(input);
            }
        });

        assertThat(bytes).isZero();
    }

    private void assertInSync(UnaryOperator<Game> beforeTic) {
        assertThat(demos().stream().map(demo -> demo.firstDifference(beforeTic)))
                .containsOnly("");
    }

    private static List<Recorded> demos() {
        return ALL ? Recorded.corpus() : Recorded.sample();
    }

    private Snapshot save(Game game) {
        saved.clear();
        game.writeState(saved);
        return saved;
    }

    private void stray(Game game) {
        for (int tic = random.nextInt(3); tic >= 0; tic--) {
            for (int slot = 0; slot < TicInput.SLOTS; slot++) {
                int turn = random.nextInt(256) * Command.TURN_STEP;
                stray.set(slot, random.nextInt(101) - 50, random.nextInt(101) - 50, turn, random.nextInt(64));
            }
            game.step(stray);
        }
    }
}
