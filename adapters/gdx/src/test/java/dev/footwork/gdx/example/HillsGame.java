package dev.footwork.gdx.example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.footwork.gdx.GdxCameras;
import dev.footwork.gdx.GdxDebug;
import dev.footwork.gdx.GdxInput;
import dev.footwork.gdx.GdxLevels;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tiles.Body2;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.World2;

/** Get past the guard, over the hills and up the ladder to the coin. Tab shows what collides. */
public final class HillsGame extends ApplicationAdapter {
    private static final Rectangle BOUNDS = new Rectangle(0, 0, 768, 208);

    private final String mapFile;

    private final Input2 patrol = new Input2().move(1, 0);
    private TiledMap map;
    private OrthographicCamera camera;
    private OrthogonalTiledMapRenderer tiles;
    private ShapeRenderer shapes;
    private World2 world;
    private Marker start;
    private Marker coin;
    private boolean debug;

    Character2 hero;
    Character2 guard;
    int coins;

    HillsGame(String mapFile) {
        this.mapFile = mapFile;
    }

    public static void main(String[] args) {
        var config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Hills: arrows, space, tab");
        config.setWindowedMode(1110, 624);
        config.disableAudio(true);
        new Lwjgl3Application(new HillsGame("examples/hills.tmx"), config);
    }

    @Override
    public void create() {
        map = new TmxMapLoader().load(mapFile);
        TileLevel level = GdxLevels.tiles(map);
        world = World2.of(level.map());
        start = level.markedStart().orElseThrow();
        hero = world.spawn(TilePresets.modern(), start.x(), start.y());
        Gdx.input.setInputProcessor(GdxInput.of(hero));

        guard = world.spawn(TilePresets.plain().size(0.75, 0.75).speed(2), 392, 66);
        coin = level.marker("goal").orElseThrow();
        camera = new OrthographicCamera(370, 208);
        tiles = new OrthogonalTiledMapRenderer(map);
        shapes = new ShapeRenderer();
    }

    @Override
    public void render() {
        debug ^= Gdx.input.isKeyJustPressed(Keys.TAB);
        update(Gdx.graphics.getDeltaTime());
        draw();
    }

    void update(float seconds) {
        // The guard needs no code for slopes: to it, all ground is flat.
        double way = patrol.side();
        boolean pastItsBeat = (guard.x() - 392) * way > 56;
        if (pastItsBeat || guard.body().ledgeAhead(way) || guard.body().wall() == way) {
            patrol.move(-way, 0);
        }
        guard.setInput(patrol);

        world.advance(seconds);
        GdxCameras.follow(camera, hero, BOUNDS, seconds);

        boolean won = touchesHero(coin.x(), coin.y());
        coins += won ? 1 : 0;
        if (won || touchesHero(guard.x(), guard.y())) {
            hero.teleport(start.x(), start.y());
            hero.setVelocity(0, 0);
        }
    }

    void draw() {
        ScreenUtils.clear(0.07f, 0.08f, 0.11f, 1);
        tiles.setView(camera);
        tiles.render();
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        fill(hero.body(), Color.WHITE);
        fill(guard.body(), Color.SCARLET);
        shapes.setColor(Color.GOLD);
        shapes.circle((float) coin.x(), (float) coin.y() + 8, 5, 24);
        for (int i = 0; i < coins; i++) {
            shapes.circle(camera.position.x - 170 + 12 * i, 200, 4, 24);
        }
        shapes.end();
        if (debug) {
            shapes.begin(ShapeRenderer.ShapeType.Line);
            GdxDebug.draw(shapes, world);
            GdxDebug.draw(shapes, hero.body());
            shapes.end();
        }
    }

    @Override
    public void dispose() {
        shapes.dispose();
        tiles.dispose();
        map.dispose();
    }

    private boolean touchesHero(double x, double y) {
        return Math.abs(hero.x() - x) < 10 && Math.abs(hero.y() - y) < 10;
    }

    private void fill(Body2 body, Color colour) {
        shapes.setColor(colour);
        shapes.rect((float) (body.drawX() - body.width() / 2), (float) body.drawY(), (float) body.width(), (float)
                body.height());
    }
}
