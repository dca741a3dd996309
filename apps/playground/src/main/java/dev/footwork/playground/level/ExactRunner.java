package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.InputCodec;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Character3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Probe;
import dev.footwork.quake.Mode;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.StrafeHelper;
import dev.footwork.quake.world.QuakeLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Quake player. Its x, y, z are the level's x, -z, y. Gear and cameras need a {@link Character3}, so one stands in
 * for it: that one is put wherever the player is, and never moves by itself.
 */
public final class ExactRunner extends Runner3<QuakeInput> {
    private static final double FEET = 24;
    private static final double WIDTH = 30;
    private static final double HEIGHT = 56;
    private static final double CROUCHED_HEIGHT = 40;
    private static final double DEGREES_PER_STEP = 360.0 / QuakeInput.TURN;
    /** The games' yaw 0 looks along +X. */
    private static final double QUARTER_TURN = 90;
    /** The box is wider than most tuned bodies, so it may have to make room when it takes over from one. */
    private static final float[] NUDGES_UP = {0, 0.25f, 1, 9, 18};

    private static final float[] NUDGES_ASIDE = {0, 8, -8, 17, -17};
    /** A score plays its frame hundreds of times, which a large level cannot afford on every frame. */
    private static final int FRAMES_PER_SCORE = 11;

    private static final int[][] SIDES = {{0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}};

    private final QuakePlayer player;
    private final StrafeHelper helper;
    private final RunSetup.Exact game;
    private final List<Double> origin;
    private final World3 world;
    private final Character3 standIn;
    private final double rate;
    /** Level units in one of the game's. */
    private final double scale;

    private long ticks;

    ExactRunner(Level3 level, QuakeLevel brushes, double scale, Rules rules, Place start, double rate) {
        super(start.yaw());
        this.scale = scale;
        this.rate = rate;
        player = new QuakePlayer(rules, brushes);
        player.setVelocity(inGame(start.vx()), inGame(0 - start.vz()), inGame(start.vy()));
        findRoom(inGame(start.x()), inGame(0 - start.z()), inGame(start.y() + FEET * scale));
        origin = List.of((double) player.x(), (double) player.y(), (double) player.z());
        game = new RunSetup.Exact(
                rules, Mode.WALK, List.of((double) player.vx(), (double) player.vy(), (double) player.vz()));
        helper = new StrafeHelper(player);
        world = level.world(rate);
        standIn = world.spawn(standInSettings(), start.x(), start.y(), start.z());
        moveStandIn();
    }

    /** The place of a player whose position and velocity are given in the game's own terms. */
    static Place placeOf(List<Double> origin, List<Double> velocity, double yaw, double scale) {
        return new Place(
                origin.get(0) * scale,
                (origin.get(2) - FEET) * scale,
                0 - origin.get(1) * scale,
                yaw,
                velocity.get(0) * scale,
                velocity.get(2) * scale,
                0 - velocity.get(1) * scale);
    }

    /** The yaws at which {@code command}'s keys gain the most speed, turning left and turning right. */
    public List<Double> bestYaws(Command command) {
        QuakeInput input = inputFor(command);
        return Stream.of(StrafeHelper.Turn.values())
                .map(turn -> helper.bestYaw(input, turn) * DEGREES_PER_STEP - QUARTER_TURN)
                .toList();
    }

    /** Scores the coming frame, if it is one of a sample: see {@link #strafing}. */
    public void score(Command command) {
        if (ticks % FRAMES_PER_SCORE == 0) {
            helper.score(inputFor(command));
        }
    }

    public double standingHeight() {
        return HEIGHT * scale;
    }

    public StrafeHelper strafing() {
        return helper;
    }

    @Override
    public World3 world() {
        return world;
    }

    @Override
    public Character3 character() {
        return standIn;
    }

    @Override
    Simulation<QuakeInput> simulation() {
        return player;
    }

    @Override
    InputCodec<QuakeInput> codec() {
        return QuakeInput.CODEC;
    }

    @Override
    QuakeInput inputFor(Command command) {
        Rules rules = player.rules();
        // Frames are whole milliseconds: at 60 a second they last 17, 16 and 17.
        long msec = Math.round((ticks + 1) * 1000 / rate) - Math.round(ticks * 1000 / rate);
        return new QuakeInput(
                        command.msec() > 0 ? command.msec() : (int) Math.max(1, Math.min(msec, QuakeInput.MAX_MSEC)))
                .move(
                        (int) Math.round(command.forward() * rules.fullForward()),
                        (int) Math.round(command.side() * rules.fullSide()),
                        (int) Math.round((command.crouch() ? -1 : command.up()) * rules.fullForward()))
                .jump(command.jump())
                .pitch(QuakeInput.angle(-command.pitch()))
                .yaw(QuakeInput.angle(command.yaw() + QUARTER_TURN));
    }

    @Override
    Command commandFor(QuakeInput input) {
        Rules rules = player.rules();
        return new Command(
                input.side() / (double) rules.fullSide(),
                input.forward() / (double) rules.fullForward(),
                input.up() / (double) rules.fullForward(),
                input.yaw() * DEGREES_PER_STEP - QUARTER_TURN,
                PortableMath.wrapDegrees(-input.pitch() * DEGREES_PER_STEP),
                input.jump(),
                false,
                false,
                input.msec());
    }

    @Override
    public void step(Command command) {
        super.step(command);
        ticks++;
        moveStandIn();
    }

    @Override
    public void writeState(Snapshot out) {
        super.writeState(out);
        out.putLong(ticks);
    }

    @Override
    public void readState(Snapshot in) {
        super.readState(in);
        ticks = in.getLong();
        moveStandIn();
    }

    @Override
    public RunSetup setup(LevelKind.Choice level) {
        return new RunSetup(level, origin, game);
    }

    @Override
    public boolean canTake(Feel feel) {
        return feel.equals(new Feel.Exact(player.rules()));
    }

    @Override
    public boolean retune(Feel feel) {
        return true;
    }

    @Override
    public boolean isStuck() {
        return player.isStuck();
    }

    @Override
    public Pose pose() {
        String state = player.waterLevel() >= 2
                ? "water"
                : player.isCrouched() ? "crouch" : player.isGrounded() ? "ground" : "air";
        return new Pose(place(), player.speed() * scale, WIDTH * scale, height(), player.isGrounded(), state, 0);
    }

    /** The games report no contacts, so these are what lies within two units of the box. */
    @Override
    public List<Contact> contacts() {
        var contacts = new ArrayList<Contact>();
        var probe = new Probe(world.colliders()).setMask(Layers.LEVEL);
        var hit = new Hit();
        Body box = Body.box(WIDTH * scale, height());
        Place at = place();
        double reach = 2 * scale;
        for (int[] side : SIDES) {
            if (probe.sweep(box, at.x(), at.y(), at.z(), side[0] * reach, side[1] * reach, side[2] * reach, hit)) {
                contacts.add(Contact.of(hit));
            }
        }
        return contacts;
    }

    private Place place() {
        return placeOf(
                List.of((double) player.x(), (double) player.y(), (double) player.z()),
                List.of((double) player.vx(), (double) player.vy(), (double) player.vz()),
                yaw(),
                scale);
    }

    private double height() {
        return (player.isCrouched() ? CROUCHED_HEIGHT : HEIGHT) * scale;
    }

    private float inGame(double length) {
        double limit = QuakePlayer.MAX_VALUE - HEIGHT;
        return (float) PortableMath.clamp(length / scale, -limit, limit);
    }

    private void findRoom(float x, float y, float z) {
        for (float east : NUDGES_ASIDE) {
            for (float north : NUDGES_ASIDE) {
                for (float up : NUDGES_UP) {
                    player.setPosition(x + east, y + north, z + up);
                    if (!player.isStuck()) {
                        return;
                    }
                }
            }
        }
    }

    private void moveStandIn() {
        if (standIn.body().height() != standInHeight()) {
            standIn.setSettings(standInSettings());
        }
        Place at = place();
        standIn.teleport(at.x(), at.y(), at.z());
        standIn.setVelocity(at.vx(), at.vy(), at.vz());
    }

    /** It ends just above the eyes, and so fits wherever the player does. */
    private double standInHeight() {
        return (FEET + player.eyeHeight() + 1) * scale;
    }

    private MotionSettings standInSettings() {
        double height = standInHeight();
        return Presets.plain()
                .scaled(scale / Level3.MAP_UNIT)
                .withAll(Map.of(
                        MotionSettings.BODY_HEIGHT, height,
                        MotionSettings.CROUCH_HEIGHT, height,
                        MotionSettings.BODY_EYE_LEVEL, 1 - scale / height));
    }
}
