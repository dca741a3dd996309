package dev.footwork.tas.tricks;

import dev.footwork.doom.demo.Demo;
import dev.footwork.tas.tricks.Trick.Kind;

/** Running and strafing at once, whose thrusts add up. */
final class StrafeRuns implements Detector {
    private static final int STRAFE_KEY_SPEED = 40;

    @Override
    public void see(Tic tic, Probe probe, Findings findings) {
        int strafe = Math.abs(tic.command().strafe());
        if (tic.before().onFloor()
                && tic.before().alive()
                && Math.abs(tic.command().forward()) == Demo.FULL_SPEED
                && (strafe == STRAFE_KEY_SPEED || strafe == Demo.FULL_SPEED)) {
            long percent = Math.round(100 * (StrictMath.hypot(Demo.FULL_SPEED, strafe) / Demo.FULL_SPEED - 1));
            findings.trick(
                    strafe == STRAFE_KEY_SPEED ? Kind.SR40 : Kind.SR50,
                    tic,
                    "-",
                    "Forward 50 and strafe " + strafe + " are added, and the sum is not scaled down.",
                    percent + "% more thrust than running straight");
        }
    }
}
