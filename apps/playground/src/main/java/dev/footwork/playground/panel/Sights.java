package dev.footwork.playground.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.footwork.core.PortableMath;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.ExactRunner;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.scene.Colours;
import dev.footwork.playground.scene.Scene;
import dev.footwork.playground.scene.Viewing;
import dev.footwork.playground.session.Gear;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Take;
import dev.footwork.playground.session.Tick;
import java.util.List;
import java.util.function.Supplier;

/** What is drawn at places of the scene: the crosshair, and the strafe helper's marks beneath it. */
final class Sights extends Widget {
    private static final Color SHADE = new Color(0, 0, 0, 0.55f);
    private static final float DEGREES_EACH_WAY = 60;
    private static final float BAR_WIDTH = 300;
    private static final float BAR_DROP = 70;
    /** Finding the best yaws plays a frame hundreds of times. */
    private static final int ADVICE_A_SECOND = 30;

    private final Studio studio;
    private final Viewing viewing;
    private final Supplier<Scene> scene;
    private List<Double> bestYaws = List.of();
    private int advisedPeriod = -1;

    Sights(Studio studio, Viewing viewing, Supplier<Scene> scene) {
        this.studio = studio;
        this.viewing = viewing;
        this.scene = scene;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Session session = studio.session();
        Gear gear = session.rig().gear();
        if (gear != null && gear.isArmed()) {
            Vec3 target = gear.target();
            float gap = 3 + (float) gear.aim().spread() * getHeight() / 70;
            scene.get().onScreen(target.x, target.y, target.z).ifPresent(at -> drawCrosshair(batch, at, gap));
        } else if (gear != null && viewing.isFirstPerson()) {
            mark(batch, Color.WHITE, getWidth() / 2, getHeight() / 2, 2, 2);
        }
        Take take = session.timeline().take();
        List<Tick> recent = take.recent(2 / take.rate());
        if (session.rig().runner() instanceof ExactRunner runner && !recent.isEmpty()) {
            drawStrafeBar(batch, take, runner, recent.get(recent.size() - 1).command());
        }
    }

    private static void drawCrosshair(Batch batch, Vector2 at, float gap) {
        for (int side = -1; side <= 1; side += 2) {
            mark(batch, Color.WHITE, at.x + side * (gap + 4), at.y, 8, 2);
            mark(batch, Color.WHITE, at.x, at.y + side * (gap + 4), 2, 8);
        }
    }

    /** The middle is the view. Green marks are the best yaws for the keys that are held; blue is the velocity. */
    private void drawStrafeBar(Batch batch, Take take, ExactRunner runner, Command command) {
        if (command.forward() == 0 && command.side() == 0) {
            return;
        }
        float y = getHeight() / 2 + (viewing.isFirstPerson() ? -BAR_DROP : 1.5f * BAR_DROP);
        Theme.rect(batch, SHADE, (getWidth() - BAR_WIDTH) / 2 - 4, y - 5, BAR_WIDTH + 8, 10);
        Place at = runner.pose().place();
        if (runner.pose().speed() > 0) {
            mark(batch, Theme.ACCENT, across(Math.toDegrees(Math.atan2(-at.vx(), -at.vz())) - command.yaw()), y, 3, 10);
        }
        int period = (int) (take.cursor() / take.rate() * ADVICE_A_SECOND);
        if (period != advisedPeriod) {
            advisedPeriod = period;
            bestYaws = runner.bestYaws(command);
        }
        for (double best : bestYaws) {
            mark(batch, Colours.CONTACT, across(best - command.yaw()), y, 6, 18);
        }
        mark(batch, Color.WHITE, getWidth() / 2, y, 2, 24);
    }

    private float across(double degreesToTheLeft) {
        float share = (float) PortableMath.wrapDegrees(degreesToTheLeft) / DEGREES_EACH_WAY;
        return getWidth() / 2 - MathUtils.clamp(share, -1, 1) * BAR_WIDTH / 2;
    }

    private static void mark(Batch batch, Color colour, float x, float y, float width, float height) {
        Theme.rect(batch, SHADE, x - width / 2 - 1, y - height / 2 - 1, width + 2, height + 2);
        Theme.rect(batch, colour, x - width / 2, y - height / 2, width, height);
    }
}
