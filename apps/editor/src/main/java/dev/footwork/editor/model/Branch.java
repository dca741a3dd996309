package dev.footwork.editor.model;

import dev.footwork.doom.demo.Demo;

/** One attempt: a draft with a name and an undo history of its own. */
public final class Branch {
    final History history = new History();
    String name;
    Draft draft;

    Branch(String name, Draft draft) {
        this.name = name;
        this.draft = draft;
    }

    public String name() {
        return name;
    }

    public Demo demo() {
        return draft.demo();
    }
}
