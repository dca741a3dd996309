package dev.footwork.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A small level and one character, built and read as if going right, whichever way it is really turned. */
final class Scene {
    static final double TILE = 16;
    static final double CLOSE = 1e-6;
    static final Shape2 UP = Tiles.slope(0, 1);

    final int way;
    final TileMap.Builder map = TileMap.builder(TILE);
    final Input2 input = new Input2();
    final List<Double> path = new ArrayList<>();
    World2 world;
    Character2 hero;

    private Scene(int way) {
        this.way = way;
    }

    /** Runs a scenario and its mirror image, and checks that the two paths mirror each other. */
    static void bothWays(Consumer<Scene> scenario) {
        var right = new Scene(1);
        var left = new Scene(-1);
        scenario.accept(right);
        scenario.accept(left);
        assertThat(left.path).hasSameSizeAs(right.path);
        for (int i = 0; i < right.path.size(); i++) {
            if (Math.abs(left.path.get(i) - right.path.get(i)) > CLOSE) {
                assertThat(left.path.get(i)).as("mirrored, tick %d", i / 2).isEqualTo(right.path.get(i));
            }
        }
    }

    static TileSettings running(double pixelsPerSecond) {
        return TilePresets.plain().speed(pixelsPerSecond / TILE);
    }

    Scene tile(int column, int row, Shape2 tile) {
        map.tile(way > 0 ? column : -1 - column, row, way > 0 ? tile : tile.flippedX());
        return this;
    }

    Scene fill(int column, int row, int columns, int rows, Shape2 tile) {
        map.fill(way > 0 ? column : -column - columns, row, columns, rows, way > 0 ? tile : tile.flippedX());
        return this;
    }

    /** Ground whose top is at 0. */
    Scene floor(int fromColumn, int toColumn) {
        return fill(fromColumn, -1, toColumn - fromColumn, 1, Tiles.SOLID);
    }

    Scene shape(Shape2 shape) {
        map.shape(turned(shape));
        return this;
    }

    Shape2 turned(Shape2 shape) {
        return shape.transformed(way, 1, 0, 0);
    }

    Scene spawn(double x, double y) {
        return spawn(TilePresets.plain(), x, y);
    }

    Scene spawn(TileSettings settings, double x, double y) {
        world = World2.of(map.build());
        hero = world.spawn(settings, way * x, y);
        input.move(0, 0).jump(false).dash(false).crouch(false);
        return this;
    }

    Scene hold(double side) {
        return hold(side, 0);
    }

    Scene hold(double side, double up) {
        input.move(way * side, up);
        return this;
    }

    Scene jump(boolean held) {
        input.jump(held);
        return this;
    }

    Scene tick() {
        world.step(input);
        path.add(x());
        path.add(y());
        if (hero.body().crusher() == null
                && world.overlap(
                                Solidity.SOLID, hero.body().width(), hero.body().height(), hero.x(), y())
                        != null) {
            throw new AssertionError("inside a solid at " + x() + ", " + y());
        }
        return this;
    }

    Scene run(int ticks) {
        return run(ticks, () -> {});
    }

    Scene run(int ticks, Runnable afterEach) {
        for (int i = 0; i < ticks; i++) {
            tick();
            afterEach.run();
        }
        return this;
    }

    /** The number of ticks up to and including the first after which the condition holds. */
    int until(BooleanSupplier condition) {
        for (int ticks = 1; ticks <= 5000; ticks++) {
            tick();
            if (condition.getAsBoolean()) {
                return ticks;
            }
        }
        throw new AssertionError("never happened; ended at " + x() + ", " + y());
    }

    int count(int ticks, Event2 event) {
        int count = 0;
        for (int i = 0; i < ticks; i++) {
            count += tick().hero.events().has(event) ? 1 : 0;
        }
        return count;
    }

    double highest(int ticks) {
        double highest = y();
        for (int i = 0; i < ticks; i++) {
            highest = Math.max(highest, tick().y());
        }
        return highest;
    }

    double x() {
        return way * hero.x();
    }

    double y() {
        return hero.y();
    }

    int wall() {
        return way * hero.body().wall();
    }

    boolean grounded() {
        return hero.isGrounded();
    }

    void isAt(double x, double y) {
        assertThat(x()).as("x").isCloseTo(x, within(CLOSE));
        standsAt(y);
    }

    void standsAt(double y) {
        assertThat(y()).as("y at x = %s", x()).isCloseTo(y, within(CLOSE));
        assertThat(grounded()).as("grounded at x = %s", x()).isTrue();
    }

    /** Runs on the ground at full speed, with no wall and no landing. */
    void runsFreely(int ticks, double speed) {
        for (int i = 0; i < ticks; i++) {
            double before = x();
            tick();
            if (Math.abs(x() - before - speed / 60) > CLOSE
                    || wall() != 0
                    || !grounded()
                    || hero.events().has(Event2.LANDED)) {
                throw new AssertionError("hindered from x = " + before + " to " + x() + ", y = " + y());
            }
        }
    }
}
