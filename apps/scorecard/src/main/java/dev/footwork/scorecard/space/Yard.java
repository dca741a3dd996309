package dev.footwork.scorecard.space;

import dev.footwork.scorecard.measure.Contender;
import dev.footwork.scorecard.measure.Race;
import dev.footwork.scorecard.space.Arena.Walker;
import dev.footwork.scorecard.space.Scenery.Point;
import java.util.List;
import java.util.Random;

/** A crowd that wanders and jumps among stairs, ramps, pillars and walls, on ground that is half flat and half rough. */
final class Yard implements Contender {
    static final List<String> WORK = List.of("Grounded", "Mean speed", "Fell through");

    private static final int SIZE = 96;
    private static final int PLOT = 12;
    private static final int TICKS_PER_HEADING = 120;
    private static final int TICKS_PER_JUMP = 180;

    private final Arena arena;
    private final Walker[] walkers;
    private final double[] headingX;
    private final double[] headingZ;
    private final double[] lastX;
    private final double[] lastZ;
    private final Random random = new Random(1);
    private int tick;
    private long steps;
    private long groundedSteps;
    private double distance;

    /** The walkers are dealt out over {@code copies} yards, which {@code scenery} must hold. */
    Yard(Engine engine, Scenery scenery, int copies, int characters) {
        this(engine.open(scenery, Arena.Rules.USUAL), copies, characters);
    }

    Yard(Arena arena, int copies, int characters) {
        this.arena = arena;
        walkers = new Walker[characters];
        headingX = new double[characters];
        headingZ = new double[characters];
        lastX = new double[characters];
        lastZ = new double[characters];
        for (int i = 0; i < characters; i++) {
            Point origin = originOf(i % copies);
            int row = i / 40;
            lastX[i] = origin.x() + 2 + 2.3 * (i % 40);
            lastZ[i] = origin.z() + 2 + 3.7 * row;
            walkers[i] = arena.spawn(lastX[i], 3.5, lastZ[i]);
        }
    }

    /** One mesh of so many yards side by side. */
    static Scenery scenery(int copies) {
        Scenery yard = ground().box(-1, 0, -1, 0, 8, SIZE + 1)
                .box(SIZE, 0, -1, SIZE + 1, 8, SIZE + 1)
                .box(0, 0, -1, SIZE, 8, 0)
                .box(0, 0, SIZE, SIZE, 8, SIZE + 1);
        Scenery plot = plot();
        for (int x = 0; x < SIZE; x += PLOT) {
            for (int z = 0; z < SIZE; z += PLOT) {
                yard.add(plot, new Point(x, 0, z));
            }
        }
        var all = new Scenery();
        for (int copy = 0; copy < copies; copy++) {
            all.add(yard, originOf(copy));
        }
        return all;
    }

    @Override
    public void prepare() {
        steps = 0;
        groundedSteps = 0;
        distance = 0;
    }

    @Override
    public void tick() {
        for (int i = 0; i < walkers.length; i++) {
            if (tick % TICKS_PER_HEADING == 0) {
                double angle = 2 * Math.PI * random.nextDouble();
                headingX[i] = Math.cos(angle);
                headingZ[i] = Math.sin(angle);
            }
            walkers[i].drive(headingX[i], headingZ[i], (tick + i) % TICKS_PER_JUMP == 0);
        }
        arena.tick();
        for (int i = 0; i < walkers.length; i++) {
            Walker walker = walkers[i];
            double dx = walker.x() - lastX[i];
            double dz = walker.z() - lastZ[i];
            distance += Math.sqrt(dx * dx + dz * dz);
            lastX[i] += dx;
            lastZ[i] += dz;
            groundedSteps += walker.grounded() ? 1 : 0;
        }
        steps += walkers.length;
        tick++;
    }

    @Override
    public List<String> work() {
        int fallen = 0;
        for (Walker walker : walkers) {
            fallen += walker.y() > -1 ? 0 : 1;
        }
        return List.of(
                Race.format("%.0f%%", 100.0 * groundedSteps / steps),
                Race.format("%.1f m/s", distance / steps * Arena.Rules.USUAL.rate()),
                String.valueOf(fallen));
    }

    private static Point originOf(int copy) {
        int row = copy / 4;
        return new Point(100 * (copy % 4), 0, 100 * row);
    }

    private static Scenery ground() {
        var ground = new Scenery();
        for (int i = 0; i < SIZE; i++) {
            for (int j = 0; j < SIZE; j++) {
                ground.quad(vertex(i, j), vertex(i, j + 1), vertex(i + 1, j + 1), vertex(i + 1, j));
            }
        }
        return ground;
    }

    private static Point vertex(int i, int j) {
        return new Point(i, i <= SIZE / 2 ? 0 : 0.05 * ((7 * i + 13 * j) % 5), j);
    }

    private static Scenery plot() {
        var plot = new Scenery();
        for (int step = 0; step < 6; step++) {
            plot.box(2 + 0.3 * step, 0, 2, 2.3 + 0.3 * step, 0.18 * (step + 1), 5);
        }
        return plot.box(3.8, 0, 2, 6, 1.08, 5)
                .prism(2, 5, 6, 0, 6, 1.08, 9, 0)
                .box(3, 0, 8, 4, 3, 9)
                .box(7, 0, 8, 10, 3, 8.3);
    }
}
