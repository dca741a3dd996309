package dev.footwork.jme.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.system.NanoTimer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrateGameTest {
    private static final Logger LOG = Logger.getLogger("com.jme3");

    private record Ending(boolean won, float crateZ, float playerZ, float highest, float lowest) {}

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void thePlayerClimbsTheStepsAndPushesTheCrateOff(int framesPerSecond) throws Exception {
        Ending ending = play(framesPerSecond, "forward");

        assertThat(ending.won()).isTrue();
        assertThat(ending.highest()).isBetween(0.74f, 0.76f);
        assertThat(ending.crateZ()).isLessThan(-4);
        assertThat(ending.playerZ()).isGreaterThan(ending.crateZ());
    }

    @Test
    void leftAloneTheCrateStays() throws Exception {
        Ending ending = play(60, "jump");

        assertThat(ending.won()).isFalse();
        assertThat(ending.crateZ()).isBetween(-2.01f, -1.99f);
    }

    @Test
    void aPlayerWhoFallsOffStartsAgain() throws Exception {
        assertThat(play(60, "back").lowest()).isBetween(-10f, -9f);
    }

    /** Runs the real application loop with no window, on a clock that does not wait, for at most six seconds. */
    private static Ending play(int framesPerSecond, String heldKey) throws Exception {
        LOG.setLevel(Level.SEVERE);
        var ending = new CompletableFuture<Ending>();
        var game = new CrateGame() {
            private int frames;
            private float highest;
            private float lowest;

            @Override
            public void simpleUpdate(float seconds) {
                super.simpleUpdate(seconds);
                onAction(heldKey, true, seconds);
                onAction("debug", frames == 0, seconds);
                highest = Math.max(highest, player.getLocalTranslation().y);
                lowest = Math.min(lowest, player.getLocalTranslation().y);
                if (won || ++frames == 6 * framesPerSecond) {
                    ending.complete(new Ending(
                            won, crate.getLocalTranslation().z, player.getLocalTranslation().z, highest, lowest));
                }
            }

            @Override
            public void handleError(String message, Throwable fault) {
                ending.completeExceptionally(fault);
            }
        };
        var settings = new AppSettings(true);
        settings.setAudioRenderer(null);
        settings.setFrameRate(10_000);
        game.setSettings(settings);
        game.setTimer(new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return 1f / framesPerSecond;
            }
        });
        game.start(JmeContext.Type.Headless);
        try {
            return ending.get(2, TimeUnit.MINUTES);
        } finally {
            game.stop();
        }
    }
}
