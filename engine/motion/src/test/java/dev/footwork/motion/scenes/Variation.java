package dev.footwork.motion.scenes;

import dev.footwork.motion.collision.Body;
import java.util.ArrayList;
import java.util.List;

/** One of the eight ways in which every scene is run. */
public record Variation(Body.Form form, boolean solids, double turnDegrees) {
    public static List<Variation> all() {
        var all = new ArrayList<Variation>();
        for (Body.Form form : Body.Form.values()) {
            for (boolean solids : new boolean[] {false, true}) {
                all.add(new Variation(form, solids, 0));
                all.add(new Variation(form, solids, 37));
            }
        }
        return all;
    }

    /** How far a body 0.6 wide reaches towards a wall that faces along an axis of the scene. */
    public double reach() {
        return reach(0);
    }

    /** The same for a wall that is turned within the scene. A box does not turn with either. */
    public double reach(double wallDegrees) {
        double angle = Math.toRadians(turnDegrees + wallDegrees);
        return form == Body.Form.CAPSULE ? 0.3 : 0.3 * (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)));
    }

    @Override
    public String toString() {
        return form + (solids ? " on solids" : " on triangles") + (turnDegrees == 0 ? "" : ", turned");
    }
}
