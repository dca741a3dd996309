package dev.footwork.cli.doom;

import com.google.gson.Gson;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A run as one web page that needs no other file. */
final class Page {
    private static final int MOST_TICS = 4 * 60 * 60 * Units.TICS_A_SECOND;

    private Page() {}

    static void checkLength(LoadedRun run) {
        if (run.demo().tics() > MOST_TICS) {
            throw new BadInputException(run.source(), "is longer than the limit of 4 hours for --html");
        }
    }

    static void write(PageData data, Writer out) throws IOException {
        String[] around = resource("page.html")
                .replace("{{page.css}}", resource("page.css"))
                .replace("{{page.js}}", resource("page.js"))
                .split("\\{\\{run}}", 2);
        out.write(around[0]);
        new Gson().toJson(data, out); // It escapes < and >, so no name can end the script element.
        out.write(around[1]);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
