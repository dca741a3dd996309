package dev.footwork.doom.rules;

/**
 * One row of the thing table. The fields from {@code spawn} to {@code raise} are states, 0 for none.
 *
 * @param mapNumber the number that editors use, or -1
 * @param speed whole units a step for monsters, raw 16.16 a tic for missiles
 * @param radius raw 16.16, as is the height
 * @param drawsOnSight whether its waking sound is picked at random, which moves the RNG on; likewise the next two
 */
public record ThingType(
        String name,
        int mapNumber,
        int health,
        int speed,
        int radius,
        int height,
        int mass,
        int damage,
        int reaction,
        int painChance,
        int spawn,
        int see,
        int pain,
        int melee,
        int missile,
        int death,
        int gib,
        int raise,
        boolean drawsOnSight,
        boolean drawsOnDeath,
        boolean drawsWhileChasing,
        int flags) {

    ThingType withSpeed(int newSpeed) {
        return new ThingType(
                name,
                mapNumber,
                health,
                newSpeed,
                radius,
                height,
                mass,
                damage,
                reaction,
                painChance,
                spawn,
                see,
                pain,
                melee,
                missile,
                death,
                gib,
                raise,
                drawsOnSight,
                drawsOnDeath,
                drawsWhileChasing,
                flags);
    }
}
