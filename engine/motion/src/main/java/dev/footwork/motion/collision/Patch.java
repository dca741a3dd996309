package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The triangles and bodies near a query, copied into one array in the axes of the probe that asks. A tick makes many
 * queries at one place, and they share one walk of the index.
 *
 * <p>No result depends on how much more than the query's region a patch holds: each query culls by its own region, and
 * the order of any two items is fixed. So a patch is no part of the saved state.
 */
final class Patch implements Collector {
    /** The face number of a character's body, whose record is its centre, its core's half sizes and its rounding. */
    static final int BODY = -1;

    /** The face number of a triangle that stands for several of those that its shape was given. */
    static final int MERGED = -2;

    static final int CORE = 3;
    static final int ROUNDING = 6;

    /** Room for a shape that makes its triangles on demand. */
    final double[] spare = new double[Triangles.STRIDE];

    double[] data = new double[256 * Triangles.STRIDE];
    int[] faces = new int[256];

    private final CollisionWorld world;
    private final List<Collider> owners = new ArrayList<>(64);
    private final Region covered = new Region();
    private final Region inWorld = new Region();
    private final Region inShape = new Region();
    private final Pose identity = new Pose();
    private final Vec3 v = new Vec3();
    private int[] starts = new int[65];
    private int count;
    private Region asked = covered;
    private Pose axes = identity;
    private Pose pose = identity;
    private boolean transformed;
    private @Nullable Probe client;
    private long revision;

    Patch(CollisionWorld world) {
        this.world = world;
    }

    /** Makes the patch hold at least all that {@code probe} can see in {@code region}. */
    void cover(Probe probe, Region region) {
        long current = world.revision();
        if (probe.equals(client) && current == revision && !asked.isSwept() && covered.contains(region)) {
            return;
        }
        client = probe;
        revision = current;
        axes = probe.axes;
        if (region.isSwept()) {
            asked = inWorld.setToWorld(region, axes);
        } else {
            covered.setGrown(region, probe.slackAcross, probe.slackUpright);
            asked = axes.isTurned() ? inWorld.setToWorld(covered, axes) : covered;
        }
        count = 0;
        owners.clear();
        world.collect(asked, probe.mask(), this);
        starts[owners.size()] = count;
    }

    void forget() {
        client = null;
    }

    /** Items come in runs, one for each collider. A run is empty if only the collider's bounds are near. */
    int runs() {
        return owners.size();
    }

    Collider owner(int run) {
        return owners.get(run);
    }

    int start(int run) {
        return starts[run];
    }

    @Override
    public void add(Collider collider) {
        if (client != null && client.ignores(collider)) {
            return;
        }
        beginRun(collider);
        Body body = collider.body();
        if (body != null) {
            addBody(body, collider.pose.position);
            return;
        }
        pose = collider.pose;
        boolean placed = !pose.isIdentity();
        transformed = placed || axes.isTurned();
        collider.shape().collect(placed ? inShape.setToLocal(asked, pose) : asked, this);
    }

    @Override
    public void addTriangle(Collider owner, int face, double[] corners) {
        System.arraycopy(corners, 0, spare, 0, 9);
        if (!Triangles.complete(spare, 0) || (client != null && client.ignores(owner))) {
            return;
        }
        if (owners.isEmpty() || !owner(runs() - 1).equals(owner)) {
            beginRun(owner);
        }
        pose = identity;
        transformed = axes.isTurned();
        addLocal(spare, 0, Math.max(face, 0));
    }

    /** Adds a triangle in the coordinates of the shape being collected. */
    void addLocal(double[] from, int offset, int face) {
        int at = append(face);
        System.arraycopy(from, offset, data, at, Triangles.STRIDE);
        if (transformed) {
            for (int corner = at; corner < at + 9; corner += 3) {
                axes.unrotate(pose.toWorld(v.load(data, corner))).store(data, corner);
            }
            axes.unrotate(pose.rotate(v.load(data, at + Triangles.NORMAL))).store(data, at + Triangles.NORMAL);
            Triangles.updateBounds(data, at);
        }
    }

    private void addBody(Body body, Vec3 centre) {
        int at = append(BODY);
        double across = body.width() / 2;
        double upright = body.height() / 2;
        double rounding = body.rounding();
        axes.unrotate(v.set(centre)).store(data, at);
        v.add(-across, -upright, -across).store(data, at + Triangles.BOUNDS);
        v.add(2 * across, 2 * upright, 2 * across).store(data, at + Triangles.BOUNDS + 3);
        v.set(across - rounding, upright - rounding, across - rounding).store(data, at + CORE);
        data[at + ROUNDING] = rounding;
    }

    private void beginRun(Collider collider) {
        if (owners.size() + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[owners.size()] = count;
        owners.add(collider);
    }

    private int append(int face) {
        if (count == faces.length) {
            faces = Arrays.copyOf(faces, 2 * count);
            data = Arrays.copyOf(data, 2 * count * Triangles.STRIDE);
        }
        faces[count] = face;
        return count++ * Triangles.STRIDE;
    }
}
