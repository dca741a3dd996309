package dev.footwork.gear;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.Character3;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the usable prop that a character looks at. A prop is usable if it has a {@link Prop#useRadius}. */
public final class Highlighter {
    private final Prop wearer;
    private final Probe probe;
    private final Transform place = new Transform();
    private final Vec3 view = new Vec3();
    private final Vec3 toProp = new Vec3();
    private final Hit hit = new Hit();

    /** @param wearer the prop that stands for the character; what is mounted on it is never highlighted */
    public Highlighter(World3 world, Character3 character, Prop wearer) {
        this.wearer = wearer;
        probe = new Probe(world.colliders()).setIgnored(character.collider());
    }

    /**
     * The prop whose ball is within {@code reach} of the eye and whose origin is not behind a solid. Of those that the
     * line of sight crosses it is the nearest; if it crosses none, the one that it misses by the least angle.
     *
     * @param slackDegrees by how much the line of sight may miss a ball
     */
    public @Nullable Prop find(Transform eye, double reach, double slackDegrees) {
        eye.forward(view);
        Prop best = null;
        double bestMiss = slackDegrees;
        double bestDistance = Double.POSITIVE_INFINITY;
        List<Prop> props = wearer.owner.all();
        for (int i = 0; i < props.size(); i++) {
            Prop prop = props.get(i);
            if (prop.useRadius() == 0 || prop.isStowed() || prop.isWithin(wearer)) {
                continue;
            }
            prop.transform(place);
            double distance = toProp.set(place.x() - eye.x(), place.y() - eye.y(), place.z() - eye.z())
                    .length();
            if (distance - prop.useRadius() > reach) {
                continue;
            }
            double miss = missDegrees(distance, prop.useRadius());
            if ((miss < bestMiss || (miss == bestMiss && distance < bestDistance)) && isInSight(eye, prop, distance)) {
                best = prop;
                bestMiss = miss;
                bestDistance = distance;
            }
        }
        return best;
    }

    private double missDegrees(double distance, double radius) {
        if (distance == 0) {
            return 0;
        }
        double toCentre = PortableMath.acos(PortableMath.clamp(view.dot(toProp) / distance, -1, 1));
        return PortableMath.toDegrees(Math.max(0, toCentre - PortableMath.asin(Math.min(1, radius / distance))));
    }

    /** The ray stops a hair short, so that the floor or wall on which the origin lies does not hide it. */
    private boolean isInSight(Transform eye, Prop prop, double distance) {
        toProp.scale(1 - 1e-4);
        return distance == 0
                || !probe.ray(eye.x(), eye.y(), eye.z(), toProp.x, toProp.y, toProp.z, hit)
                || hit.collider().equals(prop.collider());
    }
}
