package dev.footwork.tas.tricks;

import dev.footwork.doom.demo.LoadedRun;
import java.util.List;
import java.util.Optional;

/**
 * The movement tricks of one player in a run, each list in the order of first tics.
 *
 * @param found the tricks that worked
 * @param attempts those that nearly did
 */
public record Tricks(List<Trick> found, List<Attempt> attempts) {
    public Tricks {
        found = List.copyOf(found);
        attempts = List.copyOf(attempts);
    }

    /** Plays a run and watches the player through whose eyes it is shown. */
    public static Tricks in(LoadedRun run) {
        return in(run, run.demo().viewSlot());
    }

    /** Plays a run and watches the player in a slot, from 0. */
    public static Tricks in(LoadedRun run, int slot) {
        var recorder = new TicRecorder(run, slot);
        var findings = new Findings();
        List<Detector> detectors = List.of();
        Probe probe = null;
        while (recorder.game().tic() < run.demo().tics()) {
            Optional<Tic> tic = recorder.record();
            if (recorder.probe() != probe) {
                probe = recorder.probe();
                detectors = newDetectors();
            }
            if (tic.isPresent()) {
                for (Detector detector : detectors) {
                    detector.see(tic.get(), probe, findings);
                }
            }
        }
        return new Tricks(findings.tricks(), findings.attempts());
    }

    private static List<Detector> newDetectors() {
        return List.of(
                new GapGlides(),
                new WobbleGlides(),
                new Crossings(),
                new Runs(),
                new ZeroTricks(),
                new DoorBoosts(),
                new DamageBoosts(),
                new ItemBumps(),
                new SideSwitches(),
                new StrafeRuns());
    }
}
