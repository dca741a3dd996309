package dev.footwork.motion.collision;

import dev.footwork.core.PortableMath;

/** Draws a mover for debugging: its outline, its velocity over a quarter of a second, and its contacts. */
final class MoverSketch {
    private static final int CAPSULE_SIDES = 12;

    private final Mover mover;
    private final Lines out;
    private final Vec3 from = new Vec3();
    private final Vec3 to = new Vec3();

    MoverSketch(Mover mover, Lines out) {
        this.mover = mover;
        this.out = out;
    }

    void draw() {
        drawBody();
        line(Lines.Kind.VELOCITY, from.set(mover.position), to.set(from).addScaled(mover.velocity, 0.25));
        for (int i = 0; i < mover.contactCount(); i++) {
            drawContact(mover.contact(i));
        }
        if (mover.grounded) {
            drawContact(mover.ground);
        }
    }

    private void drawBody() {
        Body body = mover.body();
        double rounding = body.rounding();
        int sides = rounding > 0 ? CAPSULE_SIDES : 4;
        double radius = rounding > 0 ? rounding : body.width() / Math.sqrt(2);
        double bulge = rounding * Math.sqrt(0.5);
        double top = body.height() - rounding;
        // The outline from foot to head, as pairs of distance from the axis and height.
        double[] outline = rounding > 0
                ? new double[] {
                    0, 0, bulge, rounding - bulge, radius, rounding, radius, top, bulge, top + bulge, 0, body.height()
                }
                : new double[] {radius, 0, radius, top};
        for (int side = 0; side < sides; side++) {
            double angle = 360.0 * (side + 0.5) / sides;
            for (int i = 0; i < outline.length; i += 2) {
                line(Lines.Kind.BODY, at(from, angle, outline, i), at(to, angle + 360.0 / sides, outline, i));
                if (i > 0) {
                    line(Lines.Kind.BODY, at(from, angle, outline, i - 2), at(to, angle, outline, i));
                }
            }
        }
    }

    private Vec3 at(Vec3 point, double degrees, double[] outline, int i) {
        return point.set(mover.position)
                .add(
                        outline[i] * PortableMath.cosDegrees(degrees),
                        outline[i + 1],
                        outline[i] * PortableMath.sinDegrees(degrees));
    }

    private void drawContact(Hit hit) {
        line(
                Lines.Kind.CONTACT,
                from.set(hit.point),
                to.set(from).addScaled(hit.normal, mover.body().width() / 2));
    }

    private void line(Lines.Kind kind, Vec3 start, Vec3 end) {
        out.line(kind, mover.toWorld(start), mover.toWorld(end));
    }
}
