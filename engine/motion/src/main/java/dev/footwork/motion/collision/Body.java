package dev.footwork.motion.collision;

/**
 * An upright box or capsule. A box keeps its sides along the axes and does not turn with the view.
 *
 * @param width the side of a box, or the diameter of a capsule
 */
public record Body(Form form, double width, double height) {
    /** The outline of a body. */
    public enum Form {
        CAPSULE,
        BOX
    }

    public Body {
        if (!(width >= 1e-6 && width <= 1e9 && height >= 1e-6 && height <= 1e9)) {
            throw new IllegalArgumentException(
                    "a body's size must be from 1e-6 to 1e9, but is " + width + " by " + height);
        }
        if (form == Form.CAPSULE && height < width) {
            throw new IllegalArgumentException("a capsule " + width + " wide cannot be only " + height + " high");
        }
    }

    /** An upright capsule. The height includes both caps. */
    public static Body capsule(double width, double height) {
        return new Body(Form.CAPSULE, width, height);
    }

    /** An upright box with a square base. */
    public static Body box(double width, double height) {
        return new Body(Form.BOX, width, height);
    }

    public static Body sphere(double diameter) {
        return capsule(diameter, diameter);
    }

    /**
     * How far the body may graze a surface without being stopped by it. Seams and bumps below this size do not exist
     * for it. It follows the width, so no world unit needs tuning.
     */
    public double tolerance() {
        return width / 1280;
    }

    /** The radius of the rounding. */
    double rounding() {
        return form == Form.CAPSULE ? width / 2 : 0;
    }
}
