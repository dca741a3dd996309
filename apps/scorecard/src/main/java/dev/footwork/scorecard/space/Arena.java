package dev.footwork.scorecard.space;

/** What a scene needs from an engine: capsules 0.6 wide and 1.8 tall that do not collide with each other. */
interface Arena {
    double RADIUS = 0.3;
    double HEIGHT = 1.8;
    double STEP_HEIGHT = 0.35;
    double STEEPEST_DEGREES = 45;

    /** Metres and seconds. */
    record Rules(double speed, double gravity, double jumpSpeed, int rate) {
        static final Rules USUAL = new Rules(5, 20, 7, 60);

        Rules atSpeed(double newSpeed) {
            return new Rules(newSpeed, gravity, jumpSpeed, rate);
        }

        Rules atRate(int newRate) {
            return new Rules(speed, gravity, jumpSpeed, newRate);
        }
    }

    /** A place, and a turn about Y or else about Z, in degrees. */
    record Pose(double x, double y, double z, double yaw, double tilt) {
        static Pose at(double x, double y, double z) {
            return new Pose(x, y, z, 0, 0);
        }

        double quaternionY() {
            return Math.sin(Math.toRadians(yaw / 2));
        }

        double quaternionZ() {
            return Math.sin(Math.toRadians(tilt / 2));
        }

        double quaternionW() {
            return Math.cos(Math.toRadians((yaw + tilt) / 2));
        }
    }

    /** Its place is the lowest point of its body. */
    interface Walker {
        /** Sets the next tick's velocity as shares of the full speed, and whether to jump if it is on the ground. */
        void drive(double shareX, double shareZ, boolean jump);

        double x();

        double y();

        double z();

        boolean grounded();
    }

    interface Platform {
        /** Makes it arrive during the next tick. */
        void moveTo(Pose pose);
    }

    Walker spawn(double x, double y, double z);

    /** Adds a box, by its half sizes. */
    Platform addPlatform(double halfX, double halfY, double halfZ, Pose start);

    void tick();
}
