package dev.footwork.scorecard.space;

import java.util.List;
import java.util.function.BiConsumer;

/**
 * A fault that users have reported against some controller, as a scenario that any engine can run. Those that need
 * calls which a peer lacks (crouching, mantling, restoring) are in footwork's own tests only.
 */
record Pitfall(String id, String title, BiConsumer<Engine, Findings> scenario) {
    static final List<Pitfall> ALL = List.of(
            new Pitfall("P01", "Floor seams", FloorPitfalls::seams),
            new Pitfall("P02", "Wall seams", WallPitfalls::seams),
            new Pitfall("P03", "Wall seam as a ledge", WallPitfalls::seamAsLedge),
            new Pitfall("P04", "Creep on slopes *", FloorPitfalls::creep),
            new Pitfall("P05", "Launch at a crest", FloorPitfalls::crest),
            new Pitfall("P06", "Slope bends the heading *", FloorPitfalls::heading),
            new Pitfall("P07", "Steep slopes", WallPitfalls::steepSlopes),
            new Pitfall("P08", "Stairs", FloorPitfalls::stairs),
            new Pitfall("P09", "Step height is the limit", FloorPitfalls::ledges),
            new Pitfall("P10", "Stepping in a doorway", FloorPitfalls::doorways),
            new Pitfall("P11", "Corners", WallPitfalls::corners),
            new Pitfall("P12", "V groove", AirPitfalls::groove),
            new Pitfall("P13", "Grounded at a jump's top", AirPitfalls::topOfJump),
            new Pitfall("P14", "Sticking to ceilings *", AirPitfalls::ceiling),
            new Pitfall("P15", "Floor snap in the air", AirPitfalls::snap),
            new Pitfall("P16", "Tunnelling through a wall", WallPitfalls::tunnelling),
            new Pitfall("P17", "Lift", PlatformPitfalls::lift),
            new Pitfall("P18", "Turntable", PlatformPitfalls::turntable),
            new Pitfall("P19", "Tilted platform *", PlatformPitfalls::tilted),
            new Pitfall("P20", "Crushed through the floor", PlatformPitfalls::crush),
            new Pitfall("P21", "Spawn in a wall", WallPitfalls::spawnInside),
            new Pitfall("P22", "Far from the origin **", FloorPitfalls::farAway),
            new Pitfall("P24", "Surf ramp seams", AirPitfalls::surf));

    List<String> faultsOf(Engine engine) {
        var findings = new Findings();
        scenario.accept(engine, findings);
        return findings.faults();
    }
}
