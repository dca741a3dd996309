package dev.footwork.editor.window;

import dev.footwork.cli.doom.RunWords;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.text.StartLine;
import java.awt.BorderLayout;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The header, the footer and the loaded files in plain words, and the way to change the header. */
final class FactsPanel {
    final JPanel view = Theme.padded(Theme.column());
    private final Desk desk;
    private final ReportView facts = new ReportView();
    private @Nullable LoadedRun described;

    FactsPanel(Desk desk) {
        this.desk = desk;
        view.add(facts.view, BorderLayout.CENTER);
        view.add(desk.button("Change map, skill, players or flags (H)", this::ask), BorderLayout.SOUTH);
        desk.onRefresh(this::refresh);
    }

    void ask() {
        Demo demo = desk.session.demo();
        var settings = new StringBuilder(StartLine.format(demo));
        // A flag is turned off by saying so, and not by deleting it: so all are shown.
        for (GameSetup.Option flag : GameSetup.Option.values()) {
            if (!desk.session.run().setup().has(flag)) {
                settings.append(' ').append(StartLine.nameOf(flag)).append("=off");
            }
        }
        desk.status.ask(
                "Header", settings.toString(), "Also players=1+2, deathmatch=1, longtics=on", desk.edits::setHeader);
    }

    private void refresh() {
        LoadedRun run = desk.session.run();
        if (view.isShowing() && run != described) {
            described = run;
            Stream<String> files =
                    run.report().stream().filter(line -> !line.startsWith("Demo ") && !line.startsWith("Start "));
            facts.show(Stream.concat(RunWords.facts(run).stream(), files).toList());
        }
    }
}
