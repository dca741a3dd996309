package dev.footwork.scorecard.space;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsBody;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;

/** Bullet's {@code PhysicsCharacter}. The binding cannot step a character alone, so a tick includes the world's step. */
final class BulletArena implements Arena {
    /** Held, since the logging system forgets the level of a logger that nobody refers to. */
    private static final Logger LOG = Logger.getLogger("com.jme3");

    private static boolean loaded;

    private final Rules rules;
    private final PhysicsSpace space;
    private final CapsuleCollisionShape capsule;
    private final Vector3f stride = new Vector3f();
    private final List<Driven> walkers = new ArrayList<>();

    BulletArena(Scenery scenery, Rules rules) {
        load();
        this.rules = rules;
        space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        capsule = new CapsuleCollisionShape((float) RADIUS, (float) (HEIGHT - 2 * RADIUS));
        scenery.parts().forEach(this::addMesh);
    }

    @Override
    public Walker spawn(double x, double y, double z) {
        var character = new PhysicsCharacter(capsule, (float) STEP_HEIGHT);
        character.setGravity((float) rules.gravity());
        character.setJumpSpeed((float) rules.jumpSpeed());
        character.setMaxSlope((float) Math.toRadians(STEEPEST_DEGREES));
        character.setCollisionGroup(PhysicsCollisionObject.COLLISION_GROUP_02);
        character.setCollideWithGroups(PhysicsCollisionObject.COLLISION_GROUP_01);
        var walker = new Driven(character);
        character.setPhysicsLocation(walker.centre.set((float) x, (float) (y + HEIGHT / 2), (float) z));
        space.addCollisionObject(character);
        walkers.add(walker);
        return walker;
    }

    @Override
    public Platform addPlatform(double halfX, double halfY, double halfZ, Pose start) {
        var box = new PhysicsRigidBody(new BoxCollisionShape((float) halfX, (float) halfY, (float) halfZ));
        box.setKinematic(true);
        Platform platform = pose -> {
            box.setPhysicsLocation(new Vector3f((float) pose.x(), (float) pose.y(), (float) pose.z()));
            box.setPhysicsRotation(new Quaternion(
                    0, (float) pose.quaternionY(), (float) pose.quaternionZ(), (float) pose.quaternionW()));
        };
        platform.moveTo(start);
        space.addCollisionObject(box);
        return platform;
    }

    @Override
    public void tick() {
        space.update(1f / rules.rate(), 0);
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).readBack();
        }
    }

    private static synchronized void load() {
        if (!loaded) {
            LOG.setLevel(Level.WARNING);
            Natives.load("native/linux/x86_64/libbulletjme.so");
            NativeLibrary.setStartupMessageEnabled(false);
            loaded = true;
        }
    }

    private void addMesh(double[] corners) {
        Vector3f[] points = IntStream.range(0, corners.length / 3)
                .mapToObj(i ->
                        new Vector3f((float) corners[3 * i], (float) corners[3 * i + 1], (float) corners[3 * i + 2]))
                .toArray(Vector3f[]::new);
        var mesh = new IndexedMesh(points, IntStream.range(0, points.length).toArray());
        space.addCollisionObject(new PhysicsRigidBody(new MeshCollisionShape(true, mesh), PhysicsBody.massForStatic));
    }

    private final class Driven implements Walker {
        private final PhysicsCharacter character;
        private final Vector3f centre = new Vector3f();
        private boolean grounded;

        Driven(PhysicsCharacter character) {
            this.character = character;
        }

        void readBack() {
            character.getPhysicsLocation(centre);
            grounded = character.onGround();
        }

        @Override
        public void drive(double shareX, double shareZ, boolean jump) {
            double length = rules.speed() / rules.rate();
            character.setWalkDirection(stride.set((float) (shareX * length), 0, (float) (shareZ * length)));
            if (jump && grounded) {
                character.jump();
            }
        }

        @Override
        public double x() {
            return centre.x;
        }

        @Override
        public double y() {
            return centre.y - HEIGHT / 2;
        }

        @Override
        public double z() {
            return centre.z;
        }

        @Override
        public boolean grounded() {
            return grounded;
        }
    }
}
