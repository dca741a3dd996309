package dev.footwork.editor.window;

import dev.footwork.core.BadInputException;
import dev.footwork.editor.model.Edits;
import dev.footwork.editor.model.Labels;
import dev.footwork.editor.model.Readings;
import dev.footwork.editor.model.Searcher;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.Worker;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.SwingUtilities;

/** What all parts of the window share: the model, the settings of the view, and the line for messages. */
final class Desk {
    final Session session;
    final Edits edits;
    final Labels labels;
    final Searcher searcher;
    final Worker.Threads threads;
    final StatusLine status = new StatusLine(this::attempt);

    boolean showsRaw;
    boolean showsBlockmap = true;
    boolean followsPlayer = true;

    private final List<Runnable> views = new ArrayList<>();
    private boolean isRefreshDue;

    Desk(Session session, Worker.Threads threads) {
        this.session = session;
        this.threads = threads;
        edits = new Edits(session);
        labels = new Labels(session, threads, this::refresh);
        searcher = new Searcher(session, threads, this::refresh);
        session.listen(this::refresh);
    }

    void onRefresh(Runnable view) {
        views.add(view);
    }

    /** Brings every view up to date, once for all the changes of one event. */
    void refresh() {
        if (!isRefreshDue) {
            isRefreshDue = true;
            SwingUtilities.invokeLater(() -> {
                isRefreshDue = false;
                views.forEach(Runnable::run);
            });
        }
    }

    /** Does what the user asked for, or says why not. */
    boolean attempt(Runnable request) {
        try {
            request.run();
            return true;
        } catch (BadInputException | IllegalArgumentException e) {
            status.refuse(String.valueOf(e.getMessage()));
            return false;
        }
    }

    JButton button(String text, Runnable request) {
        return Theme.button(text, () -> attempt(request));
    }

    Readings readings() {
        return new Readings(session, showsRaw);
    }
}
