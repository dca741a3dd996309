package dev.footwork.scorecard.space;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Triangle;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.util.ArrayList;
import java.util.List;

/**
 * Jolt's {@code CharacterVirtual} under {@code extendedUpdate}, with no listener and no inner body. The world is updated
 * only if it has a platform. Native objects last as long as the process.
 */
final class JoltArena implements Arena {
    private static final int LAYER = 0;
    private static final int MAX_BODIES = 1024;
    private static boolean loaded;

    private final Rules rules;
    private final float seconds;
    private final PhysicsSystem system;
    private final CharacterVirtualSettings settings;
    private final ExtendedUpdateSettings update;
    private final BroadPhaseLayerFilter broadPhaseFilter;
    private final ObjectLayerFilter layerFilter;
    private final BodyFilter bodyFilter;
    private final ShapeFilter shapeFilter;
    private final TempAllocatorImpl allocator;
    private final JobSystemSingleThreaded jobs;
    private final Vec3 gravity;
    private final Vec3 velocity = new Vec3();
    private final Quat rotation = new Quat();
    private final List<Driven> walkers = new ArrayList<>();
    private boolean hasPlatform;

    JoltArena(Scenery scenery, Rules rules) {
        load();
        this.rules = rules;
        seconds = 1f / rules.rate();
        gravity = new Vec3(0, -rules.gravity(), 0);
        system = new PhysicsSystem();
        system.init(
                MAX_BODIES,
                0,
                MAX_BODIES,
                MAX_BODIES,
                new MapObj2Bp(1, 1).add(LAYER, 0),
                new ObjVsBpFilter(1, 1),
                new ObjVsObjFilter(1));
        scenery.parts().forEach(this::addMesh);
        system.optimizeBroadPhase();

        settings = new CharacterVirtualSettings();
        settings.setEmbedded();
        settings.setShape(new CapsuleShape((float) (HEIGHT / 2 - RADIUS), (float) RADIUS));
        settings.setShapeOffset(new Vec3(0, HEIGHT / 2, 0));
        settings.setSupportingVolume(new Plane(0, 1, 0, (float) -RADIUS));
        settings.setMaxSlopeAngle((float) Math.toRadians(STEEPEST_DEGREES));
        update = new ExtendedUpdateSettings();
        update.setWalkStairsStepUp(new Vec3(0, STEP_HEIGHT, 0));
        update.setStickToFloorStepDown(new Vec3(0, -STEP_HEIGHT, 0));
        broadPhaseFilter = system.getDefaultBroadPhaseLayerFilter(LAYER);
        layerFilter = system.getDefaultLayerFilter(LAYER);
        bodyFilter = new BodyFilter();
        shapeFilter = new ShapeFilter();
        allocator = new TempAllocatorImpl(4 << 20);
        jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    }

    @Override
    public Walker spawn(double x, double y, double z) {
        var walker = new Driven(new RVec3(x, y, z));
        walkers.add(walker);
        return walker;
    }

    @Override
    public Platform addPlatform(double halfX, double halfY, double halfZ, Pose start) {
        hasPlatform = true;
        var box = new BoxShape((float) halfX, (float) halfY, (float) halfZ);
        var creation = new BodyCreationSettings(box, placeOf(start), turnOf(start), EMotionType.Kinematic, LAYER);
        int id = system.getBodyInterface().createAndAddBody(creation.setAllowSleeping(false), EActivation.Activate);
        return pose -> system.getBodyInterface().moveKinematic(id, placeOf(pose), turnOf(pose), seconds);
    }

    @Override
    public void tick() {
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).step();
        }
        if (hasPlatform) {
            system.update(seconds, 1, allocator, jobs);
        }
    }

    private static synchronized void load() {
        if (!loaded) {
            Natives.load("linux/x86-64/com/github/stephengold/libjoltjni.so");
            Jolt.registerDefaultAllocator();
            Jolt.installDefaultAssertCallback();
            Jolt.installDefaultTraceCallback();
            Jolt.newFactory();
            Jolt.registerTypes();
            loaded = true;
        }
    }

    private void addMesh(double[] corners) {
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < corners.length; i += 9) {
            triangles.add(new Triangle(corner(corners, i), corner(corners, i + 3), corner(corners, i + 6)));
        }
        var creation = new BodyCreationSettings(
                new MeshShapeSettings(triangles), new RVec3(), new Quat(), EMotionType.Static, LAYER);
        system.getBodyInterface().createAndAddBody(creation, EActivation.DontActivate);
    }

    private static Float3 corner(double[] corners, int at) {
        return new Float3((float) corners[at], (float) corners[at + 1], (float) corners[at + 2]);
    }

    private static RVec3 placeOf(Pose pose) {
        return new RVec3(pose.x(), pose.y(), pose.z());
    }

    private static Quat turnOf(Pose pose) {
        return new Quat(0, (float) pose.quaternionY(), (float) pose.quaternionZ(), (float) pose.quaternionW());
    }

    private final class Driven implements Walker {
        private final CharacterVirtual character;
        private final RVec3 position;
        private double shareX;
        private double shareZ;
        private boolean jump;
        private boolean grounded;
        private double rise;

        Driven(RVec3 start) {
            position = start;
            character = new CharacterVirtual(settings, start, new Quat(), 0, system);
        }

        /** Jolt leaves gravity, jumping and riding to its caller. */
        void step() {
            Vec3 floor = velocity;
            velocity.set(0, 0, 0);
            if (grounded && hasPlatform) {
                character.updateGroundVelocity();
                floor = character.getGroundVelocity();
            }
            if (grounded) {
                rise = floor.getY() + (jump ? rules.jumpSpeed() : 0);
            }
            rise -= rules.gravity() * seconds;
            velocity.set((float) (floor.getX() + shareX * rules.speed()), (float) rise, (float)
                    (floor.getZ() + shareZ * rules.speed()));
            character.setLinearVelocity(velocity);
            character.extendedUpdate(
                    seconds, gravity, update, broadPhaseFilter, layerFilter, bodyFilter, shapeFilter, allocator);
            character.getPositionAndRotation(position, rotation);
            grounded = character.getGroundState() == EGroundState.OnGround;
        }

        @Override
        public void drive(double newShareX, double newShareZ, boolean newJump) {
            shareX = newShareX;
            shareZ = newShareZ;
            jump = newJump;
        }

        @Override
        public double x() {
            return position.xx();
        }

        @Override
        public double y() {
            return position.yy();
        }

        @Override
        public double z() {
            return position.zz();
        }

        @Override
        public boolean grounded() {
            return grounded;
        }
    }
}
