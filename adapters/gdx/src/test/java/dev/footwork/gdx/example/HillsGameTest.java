package dev.footwork.gdx.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import dev.footwork.gdx.Headless;
import dev.footwork.testkit.TestData;
import java.util.DoubleSummaryStatistics;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HillsGameTest {
    private final HillsGame game =
            new HillsGame(TestData.project("examples/hills.tmx").toString());

    @BeforeEach
    void create() {
        Headless.start();
        game.create();
    }

    @AfterEach
    void dispose() {
        game.dispose();
    }

    @Test
    void theGameCanBeWonFromTheKeyboard() {
        InputProcessor keys = Gdx.input.getInputProcessor();
        keys.keyDown(Keys.RIGHT);
        playUntil(() -> game.hero.x() > 395);
        keys.keyDown(Keys.SPACE);
        playUntil(() -> game.hero.x() > 545);
        keys.keyUp(Keys.RIGHT);
        keys.keyDown(Keys.UP);
        playUntil(() -> game.hero.y() == 144);
        assertThat(game.coins).isZero();
        keys.keyDown(Keys.RIGHT);
        playUntil(() -> game.coins == 1);
        assertThat(game.hero.x()).isEqualTo(40);
    }

    @Test
    void theGuardWalksItsWholeBeatOverTheHills() {
        var places = new DoubleSummaryStatistics();
        for (int frame = 0; frame < 600; frame++) {
            game.update(1 / 50f);
            places.accept(game.guard.x());
        }
        assertThat(places.getMin()).isBetween(334.0, 336.0);
        assertThat(places.getMax()).isBetween(448.0, 450.0);
    }

    private void playUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame)
                    .as("frames, at %s, %s", game.hero.x(), game.hero.y())
                    .isLessThan(400);
            game.update(1 / 50f);
            game.draw();
        }
    }
}
