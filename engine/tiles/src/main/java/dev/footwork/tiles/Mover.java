package dev.footwork.tiles;

/**
 * Moves bodies. On the ground a move is only a distance sideways, and the body follows whatever walkable surface is
 * there; in the air it is a vector that slides along what it meets.
 */
final class Mover {
    /** A face whose normal points further down than this ends a rise. Steeper overhangs are walls. */
    static final double CEILING_NORMAL_Y = -0.5;

    private static final int MAX_SLIDES = 8;
    /** A height table can put many small slopes within one stride. */
    private static final int MAX_FACES_PER_STRIDE = 512;

    private final Sweeper sweeper;
    private final Hit2 hit;
    private final Hit2 kept = new Hit2();
    private final double tolerance;
    private final double stride;
    private final double wedgeProbe;

    Mover(Terrain terrain, Sweeper sweeper) {
        this.sweeper = sweeper;
        hit = sweeper.hit;
        tolerance = terrain.tolerance;
        stride = terrain.tileSize / 2;
        wedgeProbe = terrain.tileSize / 1024;
    }

    void move(Body2 body, double dx, double dy) {
        aim(body);
        body.clearContacts();
        if (body.topDown) {
            glide(body, dx, dy);
        } else if (body.grounded && dy <= 0) {
            double rest = walk(body, dx);
            if (!body.grounded) {
                fly(body, rest, dx == 0 ? dy : dy * rest / dx);
            }
        } else {
            body.leaveGround();
            if (dy > 0) {
                body.drop.end();
            }
            fly(body, dx, dy);
        }
    }

    /** Moves a body on a platform's behalf, through that platform. Unlike walking, this never steps up a wall. */
    void shove(Body2 body, Platform2 platform, double dx, double dy) {
        aim(body);
        sweeper.ignored = platform;
        if (dy > 0) {
            travel(body, 0, dy);
        }
        advance(body, dx, 0);
        if (dy < 0) {
            travel(body, 0, dy);
        }
    }

    /** Puts a body on the ground if that is at most {@code distance} below it. */
    boolean settle(Body2 body, double distance) {
        aim(body);
        return !body.topDown && snap(body, distance);
    }

    /** Makes the sweeper use this body's box and rules. */
    void aim(Body2 body) {
        sweeper.use(body.width, body.height, body.drop);
        sweeper.oneWays = !body.topDown && !body.passesOneWays;
    }

    /** Follows the ground, and returns the part of the distance that is left where the ground ends. */
    private double walk(Body2 body, double dx) {
        double rest = dx;
        do {
            // Strides bound how far down the ground is looked for, so that speed does not glue a body to a cliff.
            double part = Math.abs(rest) > stride ? Math.copySign(stride, rest) : rest;
            rest -= part;
            if (!advance(body, part, body.stepHeight)) {
                rest = 0;
            }
            if (!snap(body, Math.abs(part) * body.steepestGradient + body.stepHeight)) {
                body.leaveGround();
                break;
            }
        } while (rest != 0);
        return rest;
    }

    /** Goes sideways by {@code dx}, over walkable slopes and low steps; false if a wall is in the way. */
    private boolean advance(Body2 body, double dx, double stepHeight) {
        double goal = body.x + dx;
        double towards = Math.signum(dx);
        double gradient = 0;
        double summit = 0;
        double lip = stepHeight;
        for (int faces = 0; faces < MAX_FACES_PER_STRIDE; faces++) {
            double run = (goal - body.x) * towards;
            if (run <= tolerance / 16) {
                return true;
            }
            if (gradient > 0) {
                run = Math.min(run, Math.max(0, summit - body.y) / gradient);
            }
            double fromX = body.x;
            sweeper.oneWayLip = lip;
            boolean blocked = travel(body, run * towards, run * gradient);
            sweeper.oneWayLip = 0;
            boolean stalled = Math.abs(body.x - fromX) <= tolerance;
            if (!blocked) {
                gradient = 0;
            } else if (body.canStandOn(hit.normalY)) {
                if (gradient < 0 && stalled) {
                    return stopAtWall(body, towards); // Between the floor and a ceiling that comes down to meet it.
                }
                gradient = -hit.normalX * towards / hit.normalY;
                summit = hit.summit;
            } else if (hit.normalY < CEILING_NORMAL_Y && gradient == 0 && hit.normalX != 0) {
                gradient = -hit.normalX * towards / hit.normalY; // The way down a tunnel.
            } else {
                boolean oneWayLip = hit.solidity != Solidity.SOLID && hit.normalY == 0;
                boolean low = hit.normalY >= 0 && hit.lip - body.y <= stepHeight + tolerance;
                body.wallSurface = hit.surface;
                gradient = 0;
                if (stepHeight > 0 && low && stepUp(body, goal - body.x, stepHeight)) {
                    continue;
                }
                if (oneWayLip) {
                    lip = 0;
                } else if (!duck(body, Math.abs(body.x - goal + dx))) {
                    return stopAtWall(body, towards);
                }
            }
        }
        return stopAtWall(body, towards);
    }

    /** Going downhill, a body is above the ground until its stride ends. Its head may clear once it is let down. */
    private boolean duck(Body2 body, double travelled) {
        boolean lower = body.grounded
                && sweeper.sweep(body.x, body.y, 0, -travelled * body.steepestGradient - 4 * tolerance)
                && body.y - hit.y > 4 * tolerance;
        if (lower) {
            body.y = hit.y;
        }
        return lower;
    }

    private static boolean stopAtWall(Body2 body, double towards) {
        body.wall = (int) towards;
        return false;
    }

    private boolean stepUp(Body2 body, double dx, double stepHeight) {
        sweeper.sweep(body.x, body.y, 0, stepHeight);
        sweeper.sweep(hit.x, hit.y, dx, 0);
        if (Math.abs(hit.x - body.x) <= 4 * tolerance
                || !sweeper.sweep(hit.x, hit.y, 0, body.y - hit.y - 4 * tolerance)
                || !body.canStandOn(hit.normalY)) {
            return false;
        }
        body.x = hit.x;
        body.y = hit.y;
        body.stepped = true;
        return true;
    }

    private boolean snap(Body2 body, double distance) {
        if (!sweeper.sweep(body.x, body.y, 0, -distance - 4 * tolerance)
                || !(body.canStandOn(hit.normalY) || isWedged())) {
            return false;
        }
        body.landOn(hit);
        return true;
    }

    /** Whether a body on the steep face just hit cannot slide down it, as in a V. It then counts as standing. */
    private boolean isWedged() {
        kept.copyFrom(hit);
        double downX = Math.copySign(hit.normalY, hit.normalX) * wedgeProbe;
        boolean wedged = sweeper.sweep(hit.x, hit.y, downX, -Math.abs(hit.normalX) * wedgeProbe)
                && hit.fraction * wedgeProbe <= 4 * tolerance;
        hit.copyFrom(kept);
        if (wedged) {
            hit.normalX = 0;
            hit.normalY = 1;
        }
        return wedged;
    }

    private void fly(Body2 body, double byX, double byY) {
        double dx = byX;
        double dy = byY;
        double wantedX = byX; // A steep face moves the body sideways too, which must not go on after it lands.
        for (int slides = 0; slides < MAX_SLIDES; slides++) {
            if (!travel(body, dx, dy)) {
                return;
            }
            double rest = 1 - hit.fraction;
            dx *= rest;
            dy *= rest;
            wantedX *= rest;
            if (body.canStandOn(hit.normalY) || (hit.normalY > 0 && dy < 0 && isWedged())) {
                body.landOn(hit);
                wantedX = walk(body, wantedX);
                if (body.grounded) {
                    return;
                }
                dx = wantedX;
                dy = 0;
            } else if (hit.normalY >= CEILING_NORMAL_Y) {
                // A wall, upright or not: the rise or fall goes on, so that pushing never climbs a steep slope.
                if (wantedX * hit.normalX < 0) {
                    stopAtWall(body, -Math.signum(hit.normalX));
                    body.wallSurface = hit.surface;
                    wantedX = 0;
                }
                dx = -dy * hit.normalY / hit.normalX;
            } else if (dy > 0 && body.slidesOnCeilings && hit.normalX != 0) {
                double into = dx * hit.normalX + dy * hit.normalY;
                dx -= into * hit.normalX;
                dy -= into * hit.normalY;
            } else {
                body.ceiling = true;
                body.ceilingSurface = hit.surface;
                dx = wantedX;
                dy = Math.min(0, -dx * hit.normalX / hit.normalY);
            }
        }
        body.ceiling |= byY > 0; // Caught between two overhangs.
    }

    /** Seen from above, every face is a wall to slide along. */
    private void glide(Body2 body, double byX, double byY) {
        double dx = byX;
        double dy = byY;
        for (int slides = 0; slides < MAX_SLIDES && travel(body, dx, dy); slides++) {
            body.touchFromAbove(hit);
            double into = dx * hit.normalX + dy * hit.normalY;
            dx = (dx - into * hit.normalX) * (1 - hit.fraction);
            dy = (dy - into * hit.normalY) * (1 - hit.fraction);
            if (dx * byX + dy * byY <= 0) {
                return; // Sliding on would go backwards, and shake in a corner.
            }
        }
    }

    private boolean travel(Body2 body, double dx, double dy) {
        boolean blocked = sweeper.sweep(body.x, body.y, dx, dy);
        body.x = hit.x;
        body.y = hit.y;
        return blocked;
    }
}
