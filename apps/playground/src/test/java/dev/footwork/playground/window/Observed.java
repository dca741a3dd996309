package dev.footwork.playground.window;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.footwork.gear.Item;
import dev.footwork.playground.Playground;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.session.Notices;
import dev.footwork.playground.session.Session;
import dev.footwork.playground.session.Studio;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** The real playground, with a thread beside it that answers a test's questions between two frames. */
public final class Observed {
    static final String ANSWER = "= ";

    private Observed() {}

    public static void main(String[] args) {
        var observer = new Thread(Observed::answerAll);
        observer.setDaemon(true);
        observer.start();
        Playground.main(args);
    }

    private static void answerAll() {
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(question -> {
                    while (Gdx.app == null || Gdx.graphics == null || Gdx.graphics.getFrameId() < 1) {
                        sleep(50);
                    }
                    // Posted twice, so that a whole frame has taken the events that came before the question.
                    Gdx.app.postRunnable(() -> Gdx.app.postRunnable(() -> answer(question.split(" ", 2))));
                });
        System.exit(0); // The test is gone.
    }

    private static void answer(String[] words) {
        var game = (Game) Gdx.app.getApplicationListener();
        Session session = game.studio().session();
        if (words[0].equals("stall")) {
            System.out.println(ANSWER);
            while (!Files.exists(Path.of(words[1]))) {
                sleep(20);
            }
            return;
        }
        System.out.println(ANSWER
                + switch (words[0]) {
                    case "value" -> valueOf(words[1], game.studio(), session);
                    case "where" -> middleOf(game.overlay().stage(), words[1]);
                    case "drop" -> drop(game, words[1]);
                    default -> throw new IllegalArgumentException(words[0]);
                });
    }

    private static Object valueOf(String name, Studio studio, Session session) {
        Place place = session.pose().place();
        return switch (name) {
            case "x" -> place.x();
            case "y" -> place.y();
            case "z" -> place.z();
            case "yaw" -> place.yaw();
            case "level" -> session.arena().title();
            case "paused" -> session.isPaused();
            case "tick" -> session.timeline().take().cursor();
            case "notice" -> studio.notices().shown().map(Notices.Notice::text).orElse("");
            case "held" ->
                Optional.ofNullable(session.rig().gear().inventory().equipped())
                        .map(Item::name)
                        .orElse("");
            case "jumps" ->
                session.timeline().take().recent(1000).stream()
                        .map(tick -> tick.command().jump() ? "J" : ".")
                        .collect(Collectors.joining())
                        .replaceAll("J+", "1")
                        .replace(".", "")
                        .length();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static String middleOf(Stage stage, String name) {
        Actor actor = stage.getRoot().findActor(name);
        Vector2 at = actor.localToScreenCoordinates(new Vector2(actor.getWidth() / 2, actor.getHeight() / 2));
        return (int) at.x + " " + (int) at.y;
    }

    /** xdotool cannot drag a file from another program, so this enters where the window library would. */
    private static String drop(Game game, String file) {
        ((Lwjgl3Graphics) Gdx.graphics).getWindow().getWindowListener().filesDropped(new String[] {file});
        return game.studio().session().arena().title();
    }

    private static void sleep(long millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }
}
