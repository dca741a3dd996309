package dev.footwork.playground.panel;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.DragAndDrop;
import dev.footwork.gear.Item;
import dev.footwork.gear.Prop;
import dev.footwork.playground.session.Gear;
import dev.footwork.playground.session.Studio;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The mount tree. An item is dragged on to a node to mount it there, or on to a heading to stow or drop it. */
final class GearPage extends Table {
    private static final float INDENT = 16;

    private final Studio studio;
    private final Table list = new Table().top();
    private final DragAndDrop dragging = new DragAndDrop();
    private String shown = "";

    GearPage(Studio studio) {
        this.studio = studio;
        dragging.setDragTime(0);
        dragging.setDragActorPosition(70, -8);
        Label usage =
                Theme.small("Drag an item on to a node to mount it, or on to a heading to stow or drop it.", Theme.DIM);
        usage.setWrap(true);
        add(Overlay.scrolling(list)).grow().row();
        add(usage).growX().padTop(6);
    }

    @Override
    public void act(float seconds) {
        Gear gear = studio.session().rig().gear();
        String content = gear == null
                ? ""
                : gear.items().stream()
                        .map(item -> item.parent() + " " + item.mountTo() + " " + item.isStowed())
                        .collect(Collectors.joining());
        if (gear != null && !content.equals(shown) && !dragging.isDragging()) {
            shown = content;
            listAll(gear);
        }
        super.act(seconds);
    }

    private void listAll(Gear gear) {
        list.clearChildren();
        dragging.clear();
        addRow(Theme.small("ON THE BODY", Theme.ACCENT), "worn", 0);
        addNodes(gear.body(), 0);
        addRoots(gear, "STOWED", true, item -> studio.session().stow(item));
        addRoots(gear, "IN THE LEVEL", false, item -> studio.session().drop(item));
    }

    private void addRoots(Gear gear, String heading, boolean stowed, Consumer<String> take) {
        list.add().height(6).row();
        accept(addRow(Theme.small(heading, Theme.ACCENT), heading, 0), item -> true, take);
        for (Item item : gear.items()) {
            if (item.parent() == null && item.isStowed() == stowed) {
                addItem(item, 0);
            }
        }
    }

    private void addNodes(Prop prop, int depth) {
        for (String node : prop.nodeNames()) {
            if (!node.equals(Prop.ORIGIN)) {
                accept(
                        addRow(Theme.label(node, Theme.DIM), prop.name() + "." + node, depth),
                        item -> prop.canMount(item, node).isDone(),
                        item -> studio.session().mount(item, prop.name(), node));
                prop.children().stream()
                        .filter(child -> child.mountTo().equals(node))
                        .forEach(child -> addItem(child, depth + 1));
            }
        }
    }

    private void addItem(Prop item, int depth) {
        dragging.addSource(new DragAndDrop.Source(addRow(chip(item), item.name(), depth)) {
            @Override
            public DragAndDrop.Payload dragStart(InputEvent event, float x, float y, int pointer) {
                var payload = new DragAndDrop.Payload();
                Table chip = chip(item);
                chip.pack();
                payload.setObject(item);
                payload.setDragActor(chip);
                return payload;
            }
        });
        addNodes(item, depth + 1);
    }

    private static Table chip(Prop item) {
        var chip = new Table();
        chip.setBackground(Theme.fill(Theme.WIDGET));
        chip.add(Theme.label(item.name(), Theme.TEXT)).pad(0, 8, 0, 8).height(19);
        return chip;
    }

    private Table addRow(Actor content, String name, int depth) {
        Table row = new Table().left();
        row.setName(name);
        row.setTouchable(Touchable.enabled);
        row.add(content).padLeft(4 + depth * INDENT);
        list.add(row).growX().height(22).row();
        return row;
    }

    /** A row under a dragged item is green if it would take it, and else red; dropping there says why not. */
    private void accept(Table row, Predicate<Prop> allows, Consumer<String> take) {
        dragging.addTarget(new DragAndDrop.Target(row) {
            @Override
            public boolean drag(DragAndDrop.Source source, DragAndDrop.Payload payload, float x, float y, int pointer) {
                row.setBackground(
                        Theme.fill(Color.valueOf(allows.test((Prop) payload.getObject()) ? "1f6b4a" : "7a3030")));
                return true;
            }

            @Override
            public void reset(DragAndDrop.Source source, DragAndDrop.Payload payload) {
                row.setBackground(Theme.fill(Color.CLEAR));
            }

            @Override
            public void drop(DragAndDrop.Source source, DragAndDrop.Payload payload, float x, float y, int pointer) {
                take.accept(((Prop) payload.getObject()).name());
            }
        });
    }
}
