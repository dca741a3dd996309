package dev.footwork.playground.scene;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.HdpiUtils;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena2;
import dev.footwork.playground.level.Contact;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import dev.footwork.playground.level.Runner;
import dev.footwork.playground.level.Runner2;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Take;
import dev.footwork.tiles.Body2;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.Solidity;
import dev.footwork.tiles.Surface2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tile map with the character, its ground rectangle and its ghost. */
final class Scene2 implements Scene {
    private static final float TILES_HIGH = 16;
    private static final double TRAIL_SECONDS = 3;
    private static final Color PAPER = Color.valueOf("eef4fa");
    private static final Color GRID = Color.valueOf("d9e4ef");

    /** A convex part of the map. */
    private record Part(Polygon outline, Rectangle bounds, Solidity solidity, Surface2 surface, Color colour) {}

    private final Arena2 arena;
    private final Viewing viewing;
    private final List<Part> parts = new ArrayList<>();
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final OrthographicCamera camera = new OrthographicCamera();
    private final Rectangle bounds;
    private final float tile;
    private @Nullable Vector2 focus;

    Scene2(Arena2 arena, Viewing viewing) {
        this.arena = arena;
        this.viewing = viewing;
        tile = (float) arena.map().tileHeight();
        arena.map().draw((solidity, surface, corners) -> {
            var points = new float[corners.length];
            for (int i = 0; i < points.length; i++) {
                points[i] = (float) corners[i];
            }
            var outline = new Polygon(points);
            parts.add(
                    new Part(outline, outline.getBoundingRectangle(), solidity, surface, colourOf(solidity, surface)));
        });
        bounds = parts.stream()
                .map(part -> new Rectangle(part.bounds()))
                .reduce(Rectangle::merge)
                .orElseGet(Rectangle::new);
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public void draw(Studio studio, int width, int height, float seconds) {
        Session session = studio.session();
        Place at = session.drawnPlace();
        Rectangle view = follow(at, width, height, seconds);
        HdpiUtils.glViewport(0, 0, width, height);
        ScreenUtils.clear(PAPER);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        drawGrid(view);
        for (Part part : parts) {
            if (view.overlaps(part.bounds())) {
                draw(part);
            }
        }
        session.ghost().ifPresent(take -> {
            drawTrail(take, Colours.GHOST);
            drawBody(
                    take.rig().runner().pose(),
                    session.drawnGhostPlace().orElseThrow(),
                    Colours.faded(Colours.GHOST, 0.55f));
        });
        drawTrail(session.timeline().take(), Colours.faded(Colours.HERO, 0.6f));
        Pose pose = session.pose();
        var shift = new Vector2((float) (at.x() - pose.place().x()), (float)
                (at.y() - pose.place().y()));
        drawGround(((Runner2) session.rig().runner()).character().body(), shift);
        drawBody(pose, at, Colours.HERO);
        if (viewing.showsContacts()) {
            drawContacts(session.rig().runner(), shift);
        }
        shapes.end();
    }

    @Override
    public Optional<Vector2> onScreen(double x, double y, double z) {
        Vector3 point = new Vector3((float) x, (float) y, 0);
        camera.project(point, 0, 0, camera.viewportWidth, camera.viewportHeight);
        return Optional.of(new Vector2(point.x, point.y));
    }

    @Override
    public void dispose() {
        shapes.dispose();
    }

    /** Moves the camera after the character, and returns what it sees. */
    private Rectangle follow(Place at, int width, int height, float seconds) {
        camera.viewportWidth = width;
        camera.viewportHeight = height;
        camera.zoom = Math.max(TILES_HIGH / width, TILES_HIGH / height) * tile;
        float across = width * camera.zoom;
        float high = height * camera.zoom;
        var wanted = new Vector2((float) at.x(), (float) at.y() + 2 * tile);
        if (bounds.contains((float) at.x(), (float) at.y())) {
            wanted.set(
                    within(wanted.x, across, bounds.x, bounds.width), within(wanted.y, high, bounds.y, bounds.height));
        }
        focus = focus == null ? wanted : focus.lerp(wanted, 1 - (float) Math.exp(-seconds / 0.15));
        camera.position.set(focus, 0);
        camera.update();
        return new Rectangle(focus.x - across / 2, focus.y - high / 2, across, high);
    }

    /** The middle nearest to {@code wanted} of a view that shows as little as it can beyond the level's ends. */
    private static float within(float wanted, float view, float start, float length) {
        return view >= length
                ? start + length / 2
                : MathUtils.clamp(wanted, start + view / 2, start + length - view / 2);
    }

    private void drawGrid(Rectangle view) {
        shapes.setColor(GRID);
        float wide = (float) Math.max(arena.map().tileWidth(), tile / 8);
        for (int i = 0; i <= view.width / wide + 1; i++) {
            shapes.rect((MathUtils.floor(view.x / wide) + i) * wide, view.y, camera.zoom, view.height);
        }
        for (int i = 0; i <= view.height / tile + 1; i++) {
            shapes.rect(view.x, (MathUtils.floor(view.y / tile) + i) * tile, view.width, camera.zoom);
        }
    }

    private void draw(Part part) {
        float[] c = part.outline().getVertices();
        Rectangle box = part.bounds();
        shapes.setColor(part.colour());
        if (part.solidity() == Solidity.LADDER) {
            float bar = tile / 10;
            shapes.rect(box.x + bar, box.y, bar, box.height);
            shapes.rect(box.x + box.width - 2 * bar, box.y, bar, box.height);
            for (float y = box.y + box.height - bar; y > box.y; y -= tile / 3) {
                shapes.rect(box.x + bar, y, box.width - 2 * bar, bar);
            }
            return;
        }
        if (part.solidity() == Solidity.ONE_WAY) { // Only its top collides.
            float half = tile / 16;
            shapes.rectLine(c[6], c[7] - half, c[4], c[5] - half, 2 * half);
            return;
        }
        shapes.triangle(c[0], c[1], c[2], c[3], c[4], c[5]);
        shapes.triangle(c[0], c[1], c[4], c[5], c[6], c[7]);
        if (c[1] == c[7] && c[3] == c[5]) { // A line has no area.
            shapes.rectLine(c[0], c[1], c[2], c[3], 2 * camera.zoom);
        } else if (box.width == 0) {
            shapes.rectLine(c[0], c[1], c[6], c[7], 2 * camera.zoom);
        }
        Surface2 surface = part.surface();
        var push = new Vector2(
                (float) (surface.conveyor() + surface.windX()), (float) (surface.windY() + surface.bounce()));
        if (!push.isZero()) {
            drawChevron(box.getCenter(new Vector2()), push.nor().scl(tile / 6));
        }
    }

    private void drawChevron(Vector2 middle, Vector2 way) {
        shapes.setColor(Color.WHITE);
        for (int side = -1; side <= 1; side += 2) {
            Vector2 wing = way.cpy().rotate90(side).scl(1.3f).sub(way).add(middle);
            shapes.rectLine(wing, middle.cpy().mulAdd(way, 0.6f), tile / 12);
        }
    }

    private void drawGround(Body2 body, Vector2 shift) {
        var ground = new Rect2();
        if (body.ground(ground)) {
            float left = (float) ground.left() + shift.x;
            float bottom = (float) ground.bottom() + shift.y;
            float width = (float) (ground.right() - ground.left());
            float height = (float) (ground.top() - ground.bottom());
            float line = 2 * camera.zoom;
            shapes.setColor(Colours.faded(Colours.HIGHLIGHT, 0.35f));
            shapes.rect(left, bottom, width, height);
            shapes.setColor(Colours.HIGHLIGHT);
            shapes.rect(left, bottom, width, line);
            shapes.rect(left, bottom + height - line, width, line);
            shapes.rect(left, bottom, line, height);
            shapes.rect(left + width - line, bottom, line, height);
        }
    }

    private void drawBody(Pose pose, Place at, Color colour) {
        float width = (float) pose.width();
        float height = (float) pose.height();
        float x = (float) at.x();
        float y = (float) at.y();
        shapes.setColor(colour);
        shapes.rect(x - width / 2, y, width, height);
        float facing = -Math.signum((float) at.yaw());
        float eye = Math.min(width, height) / 7;
        for (float offset : new float[] {-0.3f, 2.1f}) {
            shapes.setColor(Color.WHITE);
            shapes.circle(x + facing * offset * eye, y + height - 2.5f * eye, eye, 12);
            shapes.setColor(Colours.DARK);
            shapes.circle(x + facing * (offset + 0.35f) * eye, y + height - 2.5f * eye, eye / 2, 10);
        }
    }

    private void drawContacts(Runner<?> runner, Vector2 shift) {
        shapes.setColor(Colours.CONTACT);
        for (Contact contact : runner.contacts()) {
            drawArrow(contact.x() + shift.x, contact.y() + shift.y, contact.normalX() * tile, contact.normalY() * tile);
        }
        Pose pose = runner.pose();
        Place at = pose.place();
        shapes.setColor(Colours.VELOCITY);
        drawArrow(at.x() + shift.x, at.y() + pose.height() / 2 + shift.y, at.vx() / 4, at.vy() / 4);
    }

    private void drawArrow(double x, double y, double alongX, double alongY) {
        shapes.circle((float) x, (float) y, 4 * camera.zoom, 12);
        shapes.rectLine((float) x, (float) y, (float) (x + alongX), (float) (y + alongY), 2.5f * camera.zoom);
    }

    private void drawTrail(Take take, Color colour) {
        shapes.setColor(colour);
        take.recent(TRAIL_SECONDS).forEach(tick -> shapes.circle(tick.x(), tick.y(), 1.6f * camera.zoom, 6));
    }

    private static Color colourOf(Solidity solidity, Surface2 surface) {
        return Color.valueOf(
                switch (solidity) {
                    case ZONE -> surface.water() ? "3b9ae899" : "9b8bd966";
                    case LADDER -> "c98b3f";
                    case ONE_WAY -> "4cc77f";
                    case SOLID ->
                        surface.bounce() > 0
                                ? "ee5fa7"
                                : surface.conveyor() != 0 ? "f79a1e" : surface.grip() < 1 ? "8fdcf7" : "56657f";
                });
    }
}
