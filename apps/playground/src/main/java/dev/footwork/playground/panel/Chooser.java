package dev.footwork.playground.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A drop-down list that mirrors something which keys and files change too. */
final class Chooser extends VisSelectBox<String> {
    private final Supplier<List<String>> options;
    private final Supplier<String> current;
    private List<String> listed = List.of();
    private boolean showing;

    Chooser(Supplier<List<String>> options, Supplier<String> current, Consumer<String> choose) {
        this.options = options;
        this.current = current;
        setMaxListCount(18);
        addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor actor) {
                if (!showing) {
                    choose.accept(getSelected());
                }
            }
        });
    }

    @Override
    public void act(float seconds) {
        String now = current.get();
        List<String> wanted =
                Stream.concat(options.get().stream(), Stream.of(now)).distinct().toList();
        showing = true;
        if (!wanted.equals(listed)) {
            listed = wanted;
            setItems(wanted.toArray(String[]::new));
        }
        if (!now.equals(getSelected())) {
            setSelected(now);
        }
        showing = false;
        super.act(seconds);
    }
}
