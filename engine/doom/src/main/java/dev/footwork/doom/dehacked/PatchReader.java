package dev.footwork.doom.dehacked;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.wad.Lump;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits one patch into sections and settings, where dsda-doom splits it. */
final class PatchReader {
    private static final int MOST_BYTES = 8 << 20;
    private static final Pattern NUMBERED =
            Pattern.compile("(thing|frame|pointer|sound|ammo|weapon|sprite|cheat|misc)(?:\\s+(-?\\d{1,9})\\b([^=]*))?");
    private static final Pattern POINTER_FRAME = Pattern.compile("\\(\\s*\\w+\\s+(\\d{1,9})\\s*\\)");
    private static final Pattern TEXT = Pattern.compile("text\\s+(\\d{1,8})\\s+(\\d{1,8})");
    private static final Pattern BRACKETED = Pattern.compile("\\[\\w+]");
    private static final Pattern PAR = Pattern.compile("par\\s+(?:(\\d)\\s+)?(\\d\\d?)\\s+(\\d{1,9})");
    private static final Pattern CODE_POINTER = Pattern.compile("frame\\s+(\\d{1,9})");
    private static final Set<String> COSMETIC =
            Set.of("sound", "sprite", "cheat", "[strings]", "[sprites]", "[sounds]", "[music]");
    private static final String NO_SECTION = "";

    private final String source;
    private final String text;
    private final PatchedTables tables;
    private final Consumer<String> warnings;
    private final Set<String> warned = new HashSet<>();
    private int position;
    private int lineNumber;
    private String section = NO_SECTION;
    private int entry;
    private boolean afterBlank;
    private boolean understood;

    PatchReader(Lump patch, PatchedTables tables, Consumer<String> warnings) {
        this.source = patch.name().equals("DEHACKED") ? patch.source() + ", DEHACKED" : patch.source();
        if (patch.size() > MOST_BYTES) {
            throw new BadInputException(source, "holds more than the limit of 8 MiB for a patch");
        }
        // A Text section gives its length in bytes, so here a character must be a byte.
        boolean isUtf8 = !new String(patch.bytes(), StandardCharsets.UTF_8).contains("\uFFFD");
        this.text = isUtf8
                ? new String(patch.text().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1)
                : patch.text();
        this.tables = tables;
        this.warnings = warnings;
    }

    void read() {
        boolean empty = true;
        while (position < text.length()) {
            String line = nextLine().toLowerCase(Locale.ROOT);
            empty &= line.isEmpty() || line.startsWith("#");
            try {
                take(line);
            } catch (IllegalArgumentException e) {
                throw new BadInputException(source, "line " + lineNumber, String.valueOf(e.getMessage()));
            }
        }
        if (empty && !source.endsWith("DEHACKED")) {
            warnings.accept(source + ": is empty, so it changes nothing");
        }
        if (!empty && !understood) {
            throw new BadInputException(source, "is not a DeHackEd patch: it has no section such as Thing or Frame");
        }
    }

    private String nextLine() {
        int end = text.indexOf('\n', position);
        String line = text.substring(position, end < 0 ? text.length() : end);
        position += line.length() + 1;
        lineNumber++;
        return line.replace("\u00C2\u00A0", " ").replace('\u00A0', ' ').trim();
    }

    private void take(String wholeLine) {
        if (wholeLine.isEmpty()) {
            section = section.startsWith("[") ? section : NO_SECTION;
            afterBlank = true;
            return;
        }
        String line = wholeLine.split("#(?!\\s*=)", 2)[0].trim(); // "ID # = 5" is a setting, not a comment.
        if (line.isEmpty() || wholeLine.startsWith("#")) {
            return;
        }
        boolean mayOpen = afterBlank || section.equals(NO_SECTION);
        afterBlank = false;
        if (opensSection(line, mayOpen)) {
            return;
        }
        if (COSMETIC.contains(section)) {
            for (String part = wholeLine; part.endsWith("\\") && position < text.length(); ) {
                part = nextLine();
            }
        } else if (section.equals("[pars]")) {
            takePar(line);
        } else if (line.contains("=")) {
            String[] sides = line.split("=", 2);
            takeSetting(sides[0].trim().replaceAll("\\s+", " "), sides[1].trim());
        } else if (line.startsWith("patch file for dehacked")) {
            understood = true;
            if (line.indexOf('\0') >= 0) {
                throw new IllegalArgumentException("is a binary patch of an old DeHackEd; save it again as text");
            }
        }
    }

    private boolean opensSection(String line, boolean mayOpen) {
        if (line.matches("include\\s[^=]*")) {
            throw new IllegalArgumentException("INCLUDE is not supported; give that patch with --deh");
        }
        Matcher numbered = NUMBERED.matcher(line);
        Matcher replacement = TEXT.matcher(line);
        if (!numbered.matches()
                && !replacement.matches()
                && !BRACKETED.matcher(line).matches()) {
            return false;
        }
        understood = true;
        if (!mayOpen) {
            warn("no blank line stands before this section, so, as in dsda-doom, the one before it goes on");
            return true;
        }
        if (replacement.matches()) {
            section = NO_SECTION;
            skip(Integer.parseInt(replacement.group(1)) + Integer.parseInt(replacement.group(2)));
        } else if (numbered.matches()) {
            openNumbered(numbered);
        } else if (COSMETIC.contains(line) || line.equals("[pars]") || line.equals("[codeptr]")) {
            section = line;
        } else {
            throw new IllegalArgumentException("the section " + line.toUpperCase(Locale.ROOT) + " is beyond vanilla");
        }
        return true;
    }

    private void openNumbered(Matcher heading) {
        section = heading.group(1);
        entry = heading.group(2) == null ? -1 : Integer.parseInt(heading.group(2));
        if (section.equals("pointer")) {
            Matcher frame = POINTER_FRAME.matcher(heading.group());
            if (!frame.find()) {
                throw new IllegalArgumentException("a Pointer must name its frame, as in Pointer 12 (Frame 13)");
            }
            entry = Integer.parseInt(frame.group(1));
        }
    }

    private void skip(int characters) {
        int end = Math.min(text.length(), position + characters);
        for (; position < end; position++) {
            lineNumber += text.charAt(position) == '\n' ? 1 : 0;
        }
    }

    private void takePar(String line) {
        Matcher par = PAR.matcher(line);
        if (!par.matches()) {
            warn("this is not a par time, and is ignored");
            return;
        }
        int map = Integer.parseInt(par.group(2));
        String name = par.group(1) == null ? (map < 10 ? "MAP0" : "MAP") + map : "E" + par.group(1) + "M" + map;
        tables.setPar(name, Integer.parseInt(par.group(3)));
    }

    private void takeSetting(String key, String value) {
        Matcher codePointer = CODE_POINTER.matcher(key);
        if (key.equals("doom version") || key.equals("patch format")) {
            understood = true;
        } else if (section.equals(NO_SECTION)) {
            warn("this setting is in no section, so it is ignored; a blank line ends a section");
        } else if (section.equals("[codeptr]") && codePointer.matches()) {
            tables.setAction(Integer.parseInt(codePointer.group(1)), value);
        } else if (!tables.set(section, entry, key, value)) {
            warn("this section has no such setting, so it is ignored");
        }
    }

    private void warn(String oddity) {
        if (warned.add(oddity)) {
            warnings.accept(source + ", line " + lineNumber + ": " + oddity);
        }
    }
}
