package dev.footwork.playground.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import dev.footwork.playground.scene.Colours;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Take;
import dev.footwork.playground.session.Tick;
import java.util.List;
import java.util.stream.Stream;

/** The speed of the last seconds, and the ghost's. */
final class SpeedGraph extends Widget {
    private static final double SECONDS = 5;
    private static final Color AREA = new Color(Colours.HERO.r, Colours.HERO.g, Colours.HERO.b, 0.3f);
    private static final Color RULE = new Color(1, 1, 1, 0.2f);

    private final Studio studio;

    SpeedGraph(Studio studio) {
        this.studio = studio;
    }

    /** The highest speed that it shows, in the level's unit. */
    double peak() {
        Session session = studio.session();
        return Stream.concat(Stream.of(session.timeline().take()), session.ghost().stream())
                .flatMap(take -> take.recent(SECONDS).stream())
                .mapToDouble(Tick::speed)
                .max()
                .orElse(0);
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        Session session = studio.session();
        double top = Math.max(peak(), session.pose().height());
        Theme.rect(batch, RULE, getX(), getY(), getWidth(), 1);
        Theme.rect(batch, RULE, getX(), getY() + getHeight(), getWidth(), 1);
        plot(batch, session.timeline().take(), top, Colours.HERO, AREA);
        session.ghost().ifPresent(ghost -> plot(batch, ghost, top, Colours.GHOST, Color.CLEAR));
    }

    private void plot(Batch batch, Take take, double top, Color line, Color area) {
        List<Tick> ticks = take.recent(SECONDS);
        float last = -1;
        for (int back = 0; back < getWidth(); back++) {
            int index = ticks.size() - 1 - (int) (back / getWidth() * SECONDS * take.rate());
            if (index < 0) {
                return;
            }
            float x = getX() + getWidth() - 1 - back;
            float height = (float) (ticks.get(index).speed() / top * (getHeight() - 1));
            float from = last < 0 ? height : last;
            Theme.rect(batch, area, x, getY(), 1, height);
            Theme.rect(batch, line, x, getY() + Math.min(from, height), 1, Math.abs(from - height) + 2);
            last = height;
        }
    }
}
