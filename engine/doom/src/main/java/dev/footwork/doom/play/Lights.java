package dev.footwork.doom.play;

import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.state.Cells;

/** Light changes nothing in play, but it draws from the same random numbers as everything that does. */
final class Lights {
    static final int FAST_STROBE = 15;
    static final int SLOW_STROBE = 35;

    private static final int BLINK = 0;
    private static final int STROBE = 1;
    private static final int GLOW = 2;
    private static final int FLICKER = 3;
    private static final int STROBE_BRIGHT_TICS = 5;
    private static final int FLICKER_TICS = 4;
    private static final int GLOW_SPEED = 8;

    private final World world;
    private final Sectors sectors;
    private final Cells levels;

    Lights(World world) {
        this.world = world;
        this.sectors = world.sectors;
        this.levels = sectors.lights;
    }

    void startBlink(int sector) {
        sleep(start(BLINK, sector), (world.game.random() & 64) + 1);
    }

    void startStrobe(int sector, int darkTics, boolean inStep) {
        Machine light = start(STROBE, sector);
        light.set(Machine.WAIT, darkTics);
        if (light.get(Machine.LOW) == light.get(Machine.HIGH)) {
            light.set(Machine.LOW, 0);
        }
        sleep(light, inStep ? 1 : world.game.roll(8));
    }

    void startGlow(int sector) {
        start(GLOW, sector).set(Machine.DIRECTION, Machine.DOWN);
    }

    void startFlicker(int sector) {
        Machine light = start(FLICKER, sector);
        light.add(Machine.LOW, 16);
        sleep(light, FLICKER_TICS);
    }

    /** Sets the tagged sectors' light at once. */
    void change(Effect effect, int tag) {
        int level = effect == Effect.LIGHT_255 ? 255 : effect == Effect.LIGHT_35 ? 35 : 0;
        for (int sector = sectors.nextTagged(tag, -1); sector >= 0; sector = sectors.nextTagged(tag, sector)) {
            if (effect == Effect.LIGHT_DARKEST) {
                level = sectors.lowestNear(sector, levels);
            } else if (level == 0) {
                level = sectors.highestAround(sector, levels, 0); // Vanilla keeps it for the later sectors.
            }
            levels.set(sector, level);
        }
    }

    void run(Machine light) {
        int sector = light.sector();
        int level = levels.get(sector);
        int low = light.get(Machine.LOW);
        int high = light.get(Machine.HIGH);
        switch (light.get(Machine.PATTERN)) {
            case BLINK -> show(light, level == high ? low : high, (world.game.random() & (level == high ? 7 : 64)) + 1);
            case STROBE ->
                show(light, level == low ? high : low, level == low ? STROBE_BRIGHT_TICS : light.get(Machine.WAIT));
            case FLICKER -> {
                int dip = (world.game.random() & 3) * 16;
                show(light, level - dip < low ? low : high - dip, FLICKER_TICS);
            }
            default -> {
                int next = level + light.direction() * GLOW_SPEED;
                if (light.direction() == Machine.UP ? next >= high : next <= low) {
                    light.set(Machine.DIRECTION, -light.direction());
                } else {
                    levels.set(sector, next);
                }
            }
        }
    }

    private Machine start(int pattern, int sector) {
        Machine light = world.startMachine(Machine.Kind.LIGHT, Effect.LIGHT_STROBE, sector);
        light.set(Machine.PATTERN, pattern);
        light.set(Machine.LOW, sectors.lowestNear(sector, levels));
        light.set(Machine.HIGH, levels.get(sector));
        sectors.specials.set(sector, 0);
        return light;
    }

    private void show(Machine light, int level, int tics) {
        levels.set(light.sector(), level);
        world.schedule.wakeAt(light, world.time() + tics);
    }

    /** A new light counts its first tic in the tic that makes it. */
    private void sleep(Machine light, int tics) {
        world.schedule.wakeAt(light, world.time() + tics - 1);
    }
}
