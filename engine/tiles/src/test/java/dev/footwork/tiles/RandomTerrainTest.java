package dev.footwork.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Invariants on seeded terrain. Overlap is judged by the JDK's own geometry, not by the engine's. */
class RandomTerrainTest {
    private static final int TICKS = Boolean.getBoolean("footwork.all") ? 5_000_000 : 200_000;
    private static final int TICKS_PER_LEVEL = 2500;
    private static final int SIZE = 20;
    private static final double DEPTH = 1e-4;

    @Test
    void randomInputNeverEntersASolid() {
        int grounded = 0;
        for (int seed = 0; seed < TICKS / TICKS_PER_LEVEL; seed++) {
            var random = new Random(seed);
            TileMap map = cave(random);
            List<Path2D> solids = solidsOf(map);
            World2 world = World2.of(map, 30 << random.nextInt(3));
            Character2 hero = world.spawn(settings(random), 160, 160);
            Platform2 lift = world.addPlatform(
                    Shape2.polygon(0, 0, 40, 0, 40, 12, 16, 8).as(seed % 2 == 0 ? Solidity.SOLID : Solidity.ONE_WAY),
                    -99,
                    0);
            var input = new Input2();
            for (int tick = 0; tick < TICKS_PER_LEVEL; tick++) {
                disturb(random, hero, input);
                if (seed % 3 == 0) {
                    lift.moveTo(150 + 90 * Math.sin(tick / 41.0), 150 + 90 * Math.sin(tick / 67.0));
                }
                double fromX = hero.x();
                world.step(input);
                Body2 body = hero.body();
                grounded += body.isGrounded() ? 1 : 0;
                boolean escaped = !(Math.abs(body.x() - 160) < 160 && Math.abs(body.y() - 160) <= 160 + DEPTH);
                if (escaped || body.isStuck() || overlaps(solids, body)) {
                    throw new AssertionError("seed " + seed + ", tick " + tick + ": from x = " + fromX + " to "
                            + body.x() + ", " + body.y());
                }
            }
        }
        assertThat(grounded).as("ticks on the ground").isBetween(TICKS / 10, TICKS * 9 / 10);
    }

    @Test
    void walkersAreNeverStoppedAndStandExactlyOnTheGround() {
        for (int seed = 0; seed < TICKS / TICKS_PER_LEVEL; seed++) {
            var random = new Random(seed);
            var hills = new Hills(random);
            TileSettings settings = TilePresets.plain()
                    .size(0.3 + random.nextDouble() * 2, 1.5)
                    .speed(0.1 + random.nextDouble() * 40)
                    .with(TileSettings.GROUND_STEP_HEIGHT, random.nextInt(2) * 0.125)
                    .with(TileSettings.GROUND_MAX_SLOPE, 45);
            World2 world = World2.of(hills.map);
            double half = settings.get(TileSettings.BODY_WIDTH) * 8;
            Character2 hero = world.spawn(settings, 500, hills.highest(500 - half, 500 + half));
            var input = new Input2();
            for (int tick = 0; tick < TICKS_PER_LEVEL; tick++) {
                if (random.nextInt(30) == 0) {
                    input.move(random.nextBoolean() ? random.nextInt(3) - 1 : random.nextDouble() * 2 - 1, 0);
                }
                if (Math.abs(hero.x() - 512) > 450) {
                    input.move(Math.signum(512 - hero.x()), 0);
                }
                double wantedX = hero.x() + input.side() * settings.get(TileSettings.GROUND_MAX_SPEED) * 16 / 60;
                world.step(input);
                double wantedY = hills.highest(wantedX - half, wantedX + half);
                if (Math.abs(hero.x() - wantedX) + Math.abs(hero.y() - wantedY) > DEPTH
                        || !hero.isGrounded()
                        || hero.body().wall() != 0
                        || (tick % 8 == 0 && hero.body().ledgeAhead(input.side()))) {
                    throw new AssertionError("seed " + seed + ", tick " + tick + ": at " + hero.x() + ", " + hero.y()
                            + " and not " + wantedX + ", " + wantedY);
                }
            }
        }
    }

    /** Ground no steeper than 45 degrees, known as heights every 4 px, and built from a mix of every kind of floor. */
    private static final class Hills {
        final double[] heights = new double[257];
        final TileMap map;

        Hills(Random random) {
            TileMap.Builder builder = TileMap.builder(16);
            heights[0] = 2000;
            for (int column = 0; column < 64; column++) {
                boolean curved = random.nextInt(4) == 0;
                double gradient = gradient(random);
                for (int i = 4 * column; i < 4 * column + 4; i++) {
                    heights[i + 1] = heights[i] + 4 * (curved ? gradient(random) : gradient);
                }
                build(builder, column, curved, random);
            }
            map = builder.build();
        }

        private static double gradient(Random random) {
            double[] usual = {0, 0.25, 0.5, 1, Math.tan(Math.PI / 8), random.nextDouble()};
            return usual[random.nextInt(usual.length)] * (random.nextBoolean() ? 1 : -1);
        }

        private void build(TileMap.Builder builder, int column, boolean curved, Random random) {
            double[] part = Arrays.copyOfRange(heights, 4 * column, 4 * column + 5);
            int row = (int) Math.floor(Arrays.stream(part).min().orElseThrow() / 16);
            double[] table =
                    Arrays.stream(part).map(height -> height / 16 - row).toArray();
            boolean oneWay = random.nextInt(4) == 0;
            if (oneWay || (curved && Arrays.stream(table).anyMatch(height -> height > 1))) {
                double[] points = IntStream.range(0, 10)
                        .mapToDouble(i -> i % 2 == 0 ? 16 * column + 2 * i : part[i / 2])
                        .toArray();
                builder.shape(Shape2.polyline(points).as(oneWay ? Solidity.ONE_WAY : Solidity.SOLID));
                return;
            }
            builder.fill(column, row - 3, 1, 3, Tiles.SOLID);
            builder.tile(column, row, curved ? Tiles.heights(table) : Tiles.slope(table[0], table[4]));
            if (!curved) {
                builder.tile(column, row + 1, Tiles.slope(table[0] - 1, table[4] - 1));
            }
        }

        double highest(double left, double right) {
            double highest = Math.max(at(left), at(right));
            for (int i = (int) Math.ceil(left / 4); i <= right / 4; i++) {
                highest = Math.max(highest, heights[i]);
            }
            return highest;
        }

        private double at(double x) {
            int i = (int) (x / 4);
            return heights[i] + (heights[i + 1] - heights[i]) * (x / 4 - i);
        }
    }

    static TileMap cave(Random random) {
        TileMap.Builder map = TileMap.builder(16)
                .fill(-1, -1, SIZE + 2, SIZE + 2, Tiles.SOLID)
                .fill(0, 0, SIZE, SIZE, Shape2.EMPTY);
        for (int i = 40 + random.nextInt(90); i > 0; i--) {
            map.tile(random.nextInt(SIZE), random.nextInt(SIZE), tile(random));
        }
        for (int i = 0; i < 4; i++) {
            double[] points = random.doubles(8, 0, 60).toArray();
            Shape2 shape = i % 2 == 0 ? Shape2.polygon(points) : Shape2.polyline(points);
            map.shape(shape.transformed(1, 1, i < 2 ? 20 : 220, random.nextInt(250)));
        }
        return map.fill(8, 9, 4, 5, Shape2.EMPTY).build();
    }

    private static Shape2 tile(Random random) {
        Shape2 shape = switch (random.nextInt(8)) {
            case 0, 1 -> Tiles.SOLID;
            case 2 -> Scene.UP;
            case 3 -> Tiles.slope(random.nextInt(5) / 4.0, random.nextInt(5) / 4.0);
            case 4 -> Tiles.slope(random.nextDouble() * 4 - 2, random.nextDouble() * 4 - 2);
            case 5 -> Tiles.heights(random.doubles(2 + random.nextInt(15)).toArray());
            case 6 -> Tiles.LADDER;
            default -> random.nextBoolean() ? Tiles.WATER : Tiles.WATER.with(Surface2.NORMAL.withWind(200, 100));
        };
        shape = random.nextBoolean() ? shape : shape.flippedX();
        return switch (random.nextInt(10)) {
            case 0, 1 -> shape.flippedY();
            case 2, 3 -> shape.oneWay();
            case 4 -> shape.with(Surface2.ICE);
            case 5 -> shape.with(Surface2.NORMAL.withConveyor(-90));
            case 6 -> shape.with(Surface2.NORMAL.withBounce(0.9));
            default -> shape;
        };
    }

    private static TileSettings settings(Random random) {
        TileSettings preset = TilePresets.all()
                .get(random.nextInt(4))
                .with(TileSettings.BODY_SLIDE_ON_CEILINGS, random.nextBoolean());
        return random.nextBoolean()
                ? preset
                : preset.size(0.2 + random.nextDouble(), 0.3 + 2 * random.nextDouble())
                        .with(TileSettings.JUMP_AIR_JUMPS, 2);
    }

    static void disturb(Random random, Character2 hero, Input2 input) {
        if (random.nextInt(8) == 0) {
            input.move(
                    random.nextInt(4) == 0 ? random.nextDouble() * 2 - 1 : random.nextInt(3) - 1,
                    random.nextInt(3) - 1);
            input.jump(random.nextInt(3) == 0).dash(random.nextInt(6) == 0).crouch(random.nextInt(6) == 0);
        }
        if (random.nextInt(300) == 0) {
            hero.impulse(random.nextGaussian() * 2000, random.nextGaussian() * 2000);
        }
    }

    private static List<Path2D> solidsOf(TileMap map) {
        List<Path2D> solids = new ArrayList<>();
        map.draw((solidity, surface, corners) -> {
            if (solidity == Solidity.SOLID) {
                var path = new Path2D.Double();
                path.moveTo(corners[6], corners[7]);
                for (int i = 0; i < 8; i += 2) {
                    path.lineTo(corners[i], corners[i + 1]);
                }
                solids.add(path);
            }
        });
        return solids;
    }

    private static boolean overlaps(List<Path2D> solids, Body2 body) {
        double left = body.x() - body.width() / 2 + DEPTH;
        for (Path2D solid : solids) {
            if (Math.abs(solid.getCurrentPoint().getX() - left) < 64
                    && solid.intersects(left, body.y() + DEPTH, body.width() - 2 * DEPTH, body.height() - 2 * DEPTH)) {
                return true;
            }
        }
        return false;
    }
}
