package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.MotionSettings.GROUND_INHERIT;
import static dev.footwork.motion.scenes.Walker.MILLIMETRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Event;
import dev.footwork.motion.MotionSettings.Inherit;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

class PlatformsTest {
    @InEveryVariation
    void p17ALiftKeepsItsRider(Variation variation) {
        var stage = new Stage(variation);
        Collider lift = stage.box(-1.5, -0.5, -1.5, 1.5, 0, 1.5);
        Walker walker = stage.spawn(0, 0, 0).amongPlatforms();
        for (int tick = 0; tick < 3600; tick++) {
            lift.setVelocity(0, tick % 240 < 120 ? 2.4 : -2.4, 0);
            walker.tick().expectGrounded();
            walker.expect(walker.position().add(0, -lift.y(), 0).length() < 1e-6, "to stay in place on the lift");
        }
    }

    @InEveryVariation
    void p17WhatAJumpInheritsIsASetting(Variation variation) {
        for (Inherit inherit : Inherit.values()) {
            for (double rise : new double[] {2.4, -2.4}) {
                var stage = new Stage(variation);
                Vec3 velocity = stage.direction(1, rise, 0);
                stage.box(-1.5, -0.5, -1.5, 1.5, 0, 1.5).setVelocity(velocity.x, velocity.y, velocity.z);
                Walker walker = stage.spawn(Presets.plain().with(GROUND_INHERIT, inherit), 0, 0, 0)
                        .amongPlatforms()
                        .run(10);
                walker.input().jump(true);
                double kept = inherit == Inherit.ALL || (inherit == Inherit.UPWARD && rise > 0) ? rise : 0;
                assertThat(walker.tick().velocity().y).isCloseTo(7 + kept - 20 / 60.0, within(1e-6));
                assertThat(walker.velocity().x).isCloseTo(inherit == Inherit.ALL ? 1 : 0, within(1e-6));
            }
        }
    }

    @InEveryVariation
    void p18ATurntableDoesNotMakeItDrift(Variation variation) {
        var stage = new Stage(variation);
        disc(stage);
        Walker walker = stage.spawn(4, 0, 0).amongPlatforms();
        walker.run(3600, () -> {
            walker.expectGrounded();
            walker.expect(Math.abs(walker.hero().carriedYaw() - 1.5) < 1e-9, "a turn of 1.5 degrees");
        });
        assertThat(walker.position().add(-4, 0, 0).length()).isLessThan(MILLIMETRE);
    }

    @InEveryVariation
    void p19ATiltedPlatformCarriesIt(Variation variation) {
        for (double[] way : new double[][] {{3, 0}, {-3, 0}, {0, 3}}) {
            var stage = new Stage(variation);
            double rise = 3 * SlopesTest.tan(20);
            Collider platform = stage.prism(-3, 3, -3, -rise, 3, rise, 3, -rise);
            Walker walker = stage.spawn(0, 0.3, 0).amongPlatforms().run(20);
            Vec3 start = walker.position();
            Vec3 velocity = stage.direction(way[0], 0, way[1]);
            platform.setVelocity(velocity.x, 0, velocity.z);
            walker.run(600, walker::expectGrounded);
            assertThat(start.add(10 * way[0], 0, 10 * way[1])
                            .addScaled(walker.position(), -1)
                            .length())
                    .isLessThan(1e-6);
        }
    }

    @InEveryVariation
    void p20ASlabCrushesItButNotThroughTheFloor(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        Collider slab = stage.box(-3, 2.5, -3, 3, 3.5, 3).setVelocity(0, -1, 0);
        Walker walker = crush(stage.spawn(0, 0, 0), slab, 90);
        assertThat(walker.position().length()).isLessThan(MILLIMETRE);
    }

    @InEveryVariation
    void p20AWallCrushesItButNotThroughAnother(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        double reach = variation.reach();
        stage.box(reach + 0.3, 0, -3, reach + 0.31, 3, 3);
        Vec3 velocity = stage.direction(1, 0, 0);
        Collider press = stage.box(-reach - 1.4, 0, -3, -reach - 0.4, 3, 3).setVelocity(velocity.x, 0, velocity.z);
        Walker walker = crush(stage.spawn(0, 0, 0), press, 70);
        assertThat(walker.position().add(-0.3, 0, 0).length()).isLessThan(MILLIMETRE);
    }

    @InEveryVariation
    void p26ARestoredRideReplaysBitForBit(Variation variation) {
        Stage stage = new Stage(variation);
        Walker first = inCornerOfDisc(stage);
        ride(stage, first, 100);
        var saved = new Snapshot();
        stage.world().save(saved);
        List<String> wanted = ride(stage, first, 300);

        Stage fresh = new Stage(variation);
        Walker second = inCornerOfDisc(fresh);
        fresh.world().restore(Snapshot.fromBytes(saved.toBytes()));
        assertThat(ride(fresh, second, 300)).isEqualTo(wanted);
        assertThat(wanted).anyMatch(line -> line.contains("collider 1") && line.contains("collider 2"));
        assertThat(wanted).anyMatch(line -> line.contains("LANDED"));
    }

    private static Walker crush(Walker walker, Collider mover, int ticks) {
        var reports = new ArrayList<Long>();
        walker.amongPlatforms().excuse(mover).run(ticks, () -> {
            Event crushed = walker.hero().events().first(Event.Type.CRUSHED);
            if (crushed != null) {
                assertThat(crushed.collider()).isSameAs(mover);
                reports.add(crushed.tick());
            }
        });
        assertThat(reports).singleElement().matches(tick -> tick >= 39 && tick <= 44);
        return walker;
    }

    private static void disc(Stage stage) {
        double[] outline = IntStream.range(0, 64)
                .mapToDouble(i -> 5 * (i % 2 == 0 ? Math.cos(i * Math.PI / 32) : Math.sin((i - 1) * Math.PI / 32)))
                .toArray();
        stage.column(-0.5, 0, outline).setSpin(0, 90, 0);
    }

    private static Walker inCornerOfDisc(Stage stage) {
        disc(stage);
        stage.box(4.5, 0, -1, 4.7, 3, 1).setSpin(0, 90, 0);
        stage.box(3, 0, 0.5, 4.7, 3, 0.7).setSpin(0, 90, 0);
        return stage.spawn(4, 0, 0).amongPlatforms();
    }

    /** Presses into the corner as it turns, with a jump now and then. Returns all that can be seen on each tick. */
    private static List<String> ride(Stage stage, Walker walker, int ticks) {
        var seen = new ArrayList<String>();
        var state = new Snapshot();
        var hit = new Hit();
        for (int i = 0; i < ticks; i++) {
            long tick = stage.world().ticks();
            walker.walkAt(45 - 1.5 * tick).input().jump(tick % 120 == 90);
            walker.tick();
            stage.world().save(state);
            var line = new StringBuilder(state.hash() + " " + walker.hero().events());
            for (int contact = 0; contact < walker.hero().contactCount(); contact++) {
                walker.hero().contact(contact, hit);
                line.append(' ').append(hit.collider()).append(hit.point()).append(hit.normal());
            }
            seen.add(line.toString());
        }
        return seen;
    }
}
