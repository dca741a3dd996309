package dev.footwork.scorecard.space;

import dev.footwork.core.PortableMath;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.parkour.ParkourSettings;
import java.util.stream.IntStream;

/** The ready character, with the preset {@code plain}. */
final class FootworkArena implements Arena {
    private final World3 world;
    private final MotionSettings settings;
    private final Input3 input = new Input3();

    FootworkArena(Scenery scenery, Rules rules, boolean parkour) {
        world = new World3(rules.rate());
        for (double[] part : scenery.parts()) {
            world.add(Shape.mesh(part, IntStream.range(0, part.length / 3).toArray()));
        }
        settings = Presets.plain()
                .with(ParkourSettings.ENABLED, parkour)
                .with(MotionSettings.BODY_BLOCKS, false)
                .with(MotionSettings.GROUND.maxSpeed(), rules.speed())
                .with(MotionSettings.AIR.maxSpeed(), rules.speed())
                .with(MotionSettings.GRAVITY, rules.gravity())
                .jumpHeight(rules.jumpSpeed() * rules.jumpSpeed() / (2 * rules.gravity()));
    }

    @Override
    public Walker spawn(double x, double y, double z) {
        return new Driven(world.spawn(settings, x, y, z), input, settings.get(ParkourSettings.ENABLED));
    }

    @Override
    public Platform addPlatform(double halfX, double halfY, double halfZ, Pose start) {
        Collider box = world.add(Shape.box(-halfX, -halfY, -halfZ, halfX, halfY, halfZ))
                .place(start.x(), start.y(), start.z())
                .orient(0, start.quaternionY(), start.quaternionZ(), start.quaternionW());
        return pose -> box.moveTo(pose.x(), pose.y(), pose.z())
                .turnTo(0, pose.quaternionY(), pose.quaternionZ(), pose.quaternionW());
    }

    @Override
    public void tick() {
        world.tick();
    }

    /** One that faces its way holds forward, which is what asks for most parkour moves. */
    private record Driven(Character3 character, Input3 input, boolean facesItsWay) implements Walker {
        @Override
        public void drive(double shareX, double shareZ, boolean jump) {
            if (facesItsWay) {
                input.move(0, PortableMath.length(shareX, shareZ)).yaw(PortableMath.atan2Degrees(-shareX, -shareZ));
            } else {
                input.move(shareX, -shareZ);
            }
            character.setInput(input.jump(jump && (facesItsWay || grounded())));
        }

        @Override
        public double x() {
            return character.x();
        }

        @Override
        public double y() {
            return character.y();
        }

        @Override
        public double z() {
            return character.z();
        }

        @Override
        public boolean grounded() {
            return character.isGrounded();
        }
    }
}
