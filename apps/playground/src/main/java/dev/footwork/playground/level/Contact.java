package dev.footwork.playground.level;

import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Vec3;

/** A point at which a body touches the level, and the normal there. */
public record Contact(double x, double y, double z, double normalX, double normalY, double normalZ) {
    static Contact of(Hit hit) {
        Vec3 point = hit.point();
        Vec3 normal = hit.normal();
        return new Contact(point.x, point.y, point.z, normal.x, normal.y, normal.z);
    }
}
