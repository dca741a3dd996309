package dev.footwork.tas.tricks;

import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Physics;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.List;

/** Damage that pushes the player. The hits of one tic, such as a shotgun's pellets, are added up. */
final class DamageBoosts implements Detector {
    /** How far a push of 1 carries on the floor, until friction has used it up. */
    private static final double COAST = (double) Fixed.UNIT / (Fixed.UNIT - Physics.afterFriction(Fixed.UNIT));

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        for (Kind kind : List.of(Kind.ROCKET_BOOST, Kind.DAMAGE_BOOST)) {
            List<Step.Hurt> hits = tic.all(Step.Hurt.class).stream()
                    .filter(hit -> hit.byRocket() == (kind == Kind.ROCKET_BOOST))
                    .filter(hit -> !hit.push().equals(Point.ZERO))
                    .toList();
            if (!hits.isEmpty()) {
                int damage = hits.stream().mapToInt(Step.Hurt::amount).sum();
                Point push = hits.stream().map(Step.Hurt::push).reduce(Point.ZERO, Point::plus);
                findings.trick(
                        kind,
                        tic,
                        "damage " + damage + " thrust " + push.x() + " " + push.y(),
                        "Each point of damage from " + hits.get(0).by()
                                + " pushes by 1/8 unit a tic, whatever the armour.",
                        push.length(),
                        (tics, sum, most) -> Words.rounded(sum) + " units a tic, which carries "
                                + Words.rounded(sum * COAST) + " units on the floor");
            }
        }
    }
}
