package dev.footwork.motion;

import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Working memory that the characters of one world share. It stays in the cache, where a crowd's own would not. */
final class Scratch {
    final Hit hit = new Hit();

    final Vec3 wish = new Vec3();
    final Vec3 flat = new Vec3();
    final Vec3 change = new Vec3();
    final Vec3 downhill = new Vec3();

    final Vec3 floorVelocity = new Vec3();
    final Vec3 belt = new Vec3();
    final Vec3 spot = new Vec3();

    final List<Collider> met = new ArrayList<>(16);
    final List<Collider> touched = new ArrayList<>(16);

    /** Never read: it keeps the compiler from dropping the loads of a prefetch. */
    double prefetched;
}
