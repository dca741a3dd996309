package dev.footwork.playground.session;

import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arenas;
import dev.footwork.playground.level.Place;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** A studio without a window, and a player for it. */
final class Player {
    static final Arena COURSE = Arenas.course();
    static final Arena TILES = Arenas.tiles();

    final StringWriter out = new StringWriter();
    final StringWriter err = new StringWriter();
    final Studio studio;

    Player(Arena arena, Path folder) {
        studio = new Studio(arena, folder, new Notices(new PrintWriter(out, true), new PrintWriter(err, true)));
    }

    Player(Arena arena) {
        this(arena, Path.of("no folder"));
    }

    Session session() {
        return studio.session();
    }

    Gear gear() {
        return session().rig().gear();
    }

    Place place() {
        return session().pose().place();
    }

    /** Of the runner and its gear. */
    long hash() {
        return session().rig().save().hash();
    }

    String lastLine() {
        return out.toString().lines().reduce((first, second) -> second).orElse("");
    }

    String notice() {
        return studio.notices().shown().map(Notices.Notice::text).orElse("");
    }

    void choose(String feel) {
        session().choose(studio.feelNamed(feel));
    }

    void goTo(String stop) {
        while (!session().stop().name().equals(stop)) {
            session().restart(1);
        }
    }

    /** Lets go of all that {@link #hold} held, and waits. */
    void ticks(int count) {
        hold(count);
    }

    void run(int count) {
        for (int i = 0; i < count; i++) {
            studio.advance(1 / session().timeline().take().rate());
        }
    }

    void hold(int ticks, Button... buttons) {
        for (Button button : Button.values()) {
            studio.latch().set(button, List.of(buttons).contains(button));
        }
        run(ticks);
    }

    void tap(Button button) {
        hold(1, button);
        ticks(1);
    }

    void turn(double yaw, double pitch) {
        studio.latch().turn(yaw, pitch);
        ticks(1);
    }

    /** One frame of a random length, with some change to any button and to the view. */
    void fidget(Random random) {
        List<Button> buttons = List.of(Button.values());
        studio.latch().set(buttons.get(random.nextInt(buttons.size())), random.nextBoolean());
        studio.latch().set(Button.FORWARD, random.nextInt(5) > 0);
        studio.latch().turn(random.nextGaussian() * 6, random.nextGaussian());
        studio.advance(random.nextDouble() / 15);
    }
}
