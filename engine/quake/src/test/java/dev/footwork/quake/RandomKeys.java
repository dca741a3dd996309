package dev.footwork.quake;

import java.util.SplittableRandom;

/** A seeded player who holds some keys for a while, turns, and then changes their mind. */
final class RandomKeys {
    private final Rules rules;
    private final SplittableRandom random;
    private final QuakeInput input;
    private int turnRate;

    RandomKeys(Rules rules, long seed) {
        this.rules = rules;
        random = new SplittableRandom(seed);
        input = new QuakeInput(rules.usualMsec());
    }

    QuakeInput next() {
        if (random.nextInt(25) == 0) {
            int full = rules.fullForward();
            input.move(
                            random.nextInt(5) == 0 ? key() * full : full,
                            key() * rules.fullSide(),
                            random.nextInt(3) == 0 ? key() * full : 0)
                    .jump(random.nextInt(3) == 0)
                    .msec(random.nextInt(8) == 0 ? random.nextInt(1, 100) : rules.usualMsec())
                    .pitch(random.nextInt(-16384, 16385));
            turnRate = random.nextInt(-400, 401);
        }
        return input.yaw(input.yaw() + turnRate);
    }

    private int key() {
        return random.nextInt(-1, 2);
    }
}
