package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.footwork.gear.Item;
import dev.footwork.gear.Prop;
import dev.footwork.gear.Transform;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.level.Contact;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import dev.footwork.playground.level.Runner;
import dev.footwork.playground.level.TunedRunner;
import dev.footwork.playground.session.Gear;
import dev.footwork.playground.session.Kit;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import dev.footwork.playground.session.Take;
import dev.footwork.playground.session.Tick;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A 3D level with the character, its gear and its ghost. It is drawn in metres, whatever the level's unit. */
final class Scene3 implements Scene {
    private static final double TRAIL_SECONDS = 4;
    private static final double SKY_METRES = 500;

    private final Arena3 arena;
    private final Viewing viewing;
    private final Daylight daylight;
    private final Solids solids = new Solids();
    private final Lens lens;
    private final Figure hero;
    private final Figure ghost;

    Scene3(Arena3 arena, Viewing viewing, boolean fast) {
        this.arena = arena;
        this.viewing = viewing;
        daylight = new Daylight(arena, isOutdoors(arena), fast ? 512 : 2048);
        lens = new Lens(arena.metre());
        hero = new Figure(arena.metre(), Colours.HERO, Colours.DARK, Colours.SKIN);
        Color pale = Colours.faded(Colours.GHOST, 0.55f);
        ghost = new Figure(arena.metre(), pale, pale, pale);
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public void draw(Studio studio, int width, int height, float seconds) {
        Session session = studio.session();
        Gear gear = Objects.requireNonNull(session.rig().gear());
        Vector3 feet = inMetres(session.drawnPlace());
        Vector3 shift = feet.cpy().sub(inMetres(session.pose().place()));
        lens.camera.viewportWidth = width;
        lens.camera.viewportHeight = height;
        lens.update(studio, shift, viewing.isFirstPerson(), seconds);

        solids.clear();
        boolean hidden = viewing.isFirstPerson() || lens.isInsideFigure();
        Item held = gear.inventory().equipped();
        solids.setLook(hidden ? Solids.Look.SHADOW_ONLY : Solids.Look.PLAIN);
        hero.add(
                solids, session.rig(), feet, held == null ? null : frameOf(held).trn(shift), seconds);
        addItems(gear, shift, hidden);
        solids.setLook(Solids.Look.MARK);
        addShots(gear, shift);
        if (viewing.showsContacts()) {
            addContacts(session.rig().runner(), feet, shift);
        }
        session.ghost().ifPresent(take -> {
            Vector3 at = inMetres(session.drawnGhostPlace().orElseThrow());
            if (at.dst(feet) > 0.05f && !(hidden && at.dst(feet) < 0.8f)) {
                ghost.add(solids, take.rig(), at, null, seconds);
            }
            addTrail(take, Colours.GHOST);
        });
        if (viewing.showsContacts() || session.ghost().isPresent() || session.isRewinding()) {
            addTrail(session.timeline().take(), Colours.HERO);
        }
        daylight.draw(lens.camera, feet.cpy().mulAdd(lens.camera.direction, 8), solids);
    }

    @Override
    public Optional<Vector2> onScreen(double x, double y, double z) {
        PerspectiveCamera camera = lens.camera;
        Vector3 point = inMetres(x, y, z);
        if (point.cpy().sub(camera.position).dot(camera.direction) <= camera.near) {
            return Optional.empty();
        }
        camera.project(point, 0, 0, camera.viewportWidth, camera.viewportHeight);
        return Optional.of(new Vector2(point.x, point.y));
    }

    @Override
    public void dispose() {
        daylight.dispose();
        solids.dispose();
    }

    static Quaternion rotationOf(Transform transform) {
        return new Quaternion(
                (float) transform.qx(), (float) transform.qy(), (float) transform.qz(), (float) transform.qw());
    }

    private static boolean isOutdoors(Arena3 arena) {
        Place start = arena.stops().get(0).place();
        double metre = arena.metre();
        return !arena.level()
                .world()
                .probe()
                .ray(start.x(), start.y() + metre, start.z(), 0, SKY_METRES * metre, 0, new Hit());
    }

    private void addItems(Gear gear, Vector3 shift, boolean bodyIsHidden) {
        Item highlighted = gear.highlighted();
        Item held = gear.inventory().equipped();
        for (Item item : gear.items()) {
            if (!item.isStowed()) {
                boolean worn = item.isWithin(gear.body());
                boolean seen = !worn || !bodyIsHidden || (held != null && item.isWithin(held));
                solids.setLook(seen ? Solids.Look.PLAIN : Solids.Look.SHADOW_ONLY);
                Matrix4 frame = frameOf(item).trn(worn ? shift : Vector3.Zero);
                KitModels.add(solids, Kit.of(item), frame, highlighted != null && item.isWithin(highlighted));
            }
        }
    }

    private void addShots(Gear gear, Vector3 shift) {
        gear.marks().forEach(mark -> solids.ball(inMetres(mark.x, mark.y, mark.z), 0.035f, Colours.DARK));
        var shot = new Transform();
        if (gear.aim().shot(shot)) {
            Vector3 muzzle = inMetres(shot.x(), shot.y(), shot.z()).add(shift);
            Vector3 far = new Vector3(0, 0, -12).mul(rotationOf(shot)).add(muzzle);
            solids.rod(muzzle, far, 0.008f, Colours.HIGHLIGHT);
        }
    }

    private void addContacts(Runner<?> runner, Vector3 feet, Vector3 shift) {
        for (Contact contact : runner.contacts()) {
            Vector3 point = inMetres(contact.x(), contact.y(), contact.z()).add(shift);
            var normal = new Vector3((float) contact.normalX(), (float) contact.normalY(), (float) contact.normalZ());
            solids.ball(point, 0.06f, Colours.CONTACT);
            addArrow(point, normal.scl(0.7f), Colours.CONTACT);
        }
        Pose pose = runner.pose();
        Place at = pose.place();
        addArrow(
                feet.cpy().add(0, 0.05f, 0), inMetres(at.vx(), at.vy(), at.vz()).scl(0.25f), Colours.VELOCITY);
        if (!viewing.isFirstPerson()) {
            Vector3 size = inMetres(pose.width(), pose.height(), pose.width());
            Color glass = Colours.faded(Colours.VELOCITY, 0.16f);
            if (runner instanceof TunedRunner tuned && tuned.character().body().form() == Body.Form.CAPSULE) {
                Vector3 low = feet.cpy().add(0, size.x / 2, 0);
                Vector3 high = feet.cpy().add(0, size.y - size.x / 2, 0);
                solids.rod(low, high, size.x / 2, glass);
                solids.ball(low, 0.495f * size.x, glass);
                solids.ball(high, 0.495f * size.x, glass);
            } else {
                solids.box(new Matrix4().translate(feet), new Vector3(0, size.y / 2, 0), size, glass);
            }
        }
    }

    private void addArrow(Vector3 from, Vector3 along, Color colour) {
        Vector3 tip = from.cpy().add(along);
        solids.rod(from, tip, 0.015f, colour);
        solids.ball(tip, 0.03f, colour);
    }

    private void addTrail(Take take, Color colour) {
        List<Tick> ticks = take.recent(TRAIL_SECONDS);
        int every = Math.max(1, (int) (take.rate() / 20));
        // Counted from the take's start, so that the corners stay where they are.
        for (int i = Math.floorMod(ticks.size() - take.cursor(), every); i + every < ticks.size(); i += every) {
            solids.rod(above(ticks.get(i)), above(ticks.get(i + every)), 0.012f, colour);
        }
    }

    private Vector3 above(Tick tick) {
        return inMetres(tick.x(), tick.y(), tick.z()).add(0, 0.02f, 0);
    }

    private Matrix4 frameOf(Prop prop) {
        Transform at = prop.transform(new Transform());
        return new Matrix4().translate(inMetres(at.x(), at.y(), at.z())).rotate(rotationOf(at));
    }

    private Vector3 inMetres(Place place) {
        return inMetres(place.x(), place.y(), place.z());
    }

    private Vector3 inMetres(double x, double y, double z) {
        double metre = arena.metre();
        return new Vector3((float) (x / metre), (float) (y / metre), (float) (z / metre));
    }
}
