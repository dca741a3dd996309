package dev.footwork.cli.doom;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.wad.Lump;
import java.util.ArrayList;
import java.util.List;

/** A DeHackEd patch, and what it changes. */
record PatchFacts(String kind, String file, int bytes, String md5, List<String> notes) implements Facts {
    static PatchFacts of(Lump patch) {
        List<String> notes = new ArrayList<>();
        notes.add(describe("it", List.of(patch), notes));
        return new PatchFacts("patch", patch.source(), patch.size(), patch.md5(), notes);
    }

    /** What patches change, or why they are refused. Their warnings are added to {@code notes}. */
    static String describe(String subject, List<Lump> patches, List<String> notes) {
        try {
            List<String> changed = Dehacked.changedTables(Dehacked.apply(patches, notes::add));
            return subject + " changes " + (changed.isEmpty() ? "nothing in play" : String.join(", ", changed));
        } catch (BadInputException e) {
            return "refused: " + e.getMessage();
        }
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(Units.labelled("Patch", file + ", md5 " + md5));
        lines.add(Units.labelled("Format", "a DeHackEd patch; give it with --deh"));
        notes.forEach(note -> lines.add(Units.labelled("Note", note)));
        return lines;
    }
}
