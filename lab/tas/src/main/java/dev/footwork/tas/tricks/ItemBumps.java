package dev.footwork.tas.tricks;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.tricks.Trick.Kind;
import java.util.List;
import java.util.stream.Stream;

/** Items that are taken by a try that is then refused. */
final class ItemBumps implements Detector {
    private static final int NEAR_MISS = 2 * Fixed.UNIT;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        List<Step> steps = tic.steps();
        for (int index = 0; index < steps.size(); index++) {
            if (steps.get(index) instanceof Step.Pickup item) {
                findings.succeeded(Kind.ITEM_BUMP, tic, item.name());
                // An item is reported just before the try that takes it.
                steps.stream()
                        .skip(index)
                        .dropWhile(Step.Pickup.class::isInstance)
                        .limit(1)
                        .filter(Step.Try.class::isInstance)
                        .forEach(tried -> take(tic, item, (Step.Try) tried, findings));
            }
        }
        tic.refused().forEach(tried -> noteMisses(tic, tried, probe, findings));
    }

    private static void take(Tic tic, Step.Pickup item, Step.Try tried, Findings findings) {
        long shortfall = Stream.concat(
                        Stream.of(tic.before().at()), tic.accepted().stream().map(Step.Try::to))
                .mapToLong(at -> at.gapTo(item.at(), item.reach()))
                .min()
                .orElseThrow();
        if (shortfall > 0) {
            findings.trick(
                    Kind.ITEM_BUMP,
                    tic,
                    (item.spot() < 0 ? "dropped" : "thing " + item.spot())
                            + (tried.refusedForHeight() ? " ledge" : " wall"),
                    "A try takes items first, and only then was refused by " + tried.obstacle() + ".",
                    "the " + item.name() + ", from " + Words.rounded((double) shortfall) + " units out of reach");
        }
    }

    private static void noteMisses(Tic tic, Step.Try tried, Probe probe, Findings findings) {
        for (Thing item : probe.thingsNear(tried.to())) {
            var at = new Point(item.x(), item.y());
            int reach = probe.radius() + item.radius();
            long margin = tried.to().gapTo(at, reach);
            // An item that the player merely passes is as near to where the tic ends.
            boolean outOfReach = tic.after().at().gapTo(at, reach) > margin + NEAR_MISS;
            if (item.has(Flags.SPECIAL) && probe.isLevelWith(item) && margin > 0 && margin <= NEAR_MISS && outOfReach) {
                String name = Words.name(item);
                String why = "missed the " + name + " by " + Words.distance(margin) + " on tic " + tic.number();
                findings.miss(Kind.ITEM_BUMP, tic, name, margin, why);
            }
        }
    }
}
