package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.wad.Lump;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A run as plain files, for another process. It gets copies of just what was loaded, since some of that can have come out
 * of a zip.
 */
public record RunFiles(Path iwad, List<Path> pwads, List<Path> patches, Path demo, int complevel) {
    /** The bytes of a run. */
    public static final class Packed implements Serializable {
        private static final long serialVersionUID = 1;

        private final String iwadName;
        private final byte[][] files;
        private final int wads;
        private final byte[] demo;
        private final int complevel;

        public Packed(LoadedRun run) {
            iwadName = String.valueOf(run.inputs().get(0).getFileName());
            files = Run.of(run).files().all().stream().map(Lump::bytes).toArray(byte[][]::new);
            wads = Run.of(run).files().wads().size();
            demo = run.demo().toBytes();
            complevel = run.setup().complevel();
        }

        /** Writes them into a temporary folder, which goes when this process ends. */
        public RunFiles unpack() throws IOException {
            Path folder = Files.createTempDirectory("footwork");
            folder.toFile().deleteOnExit();
            List<Path> written = new ArrayList<>();
            for (int index = 0; index < files.length; index++) {
                // The IWAD's name can tell which game it is.
                String name = index == 0 ? iwadName : "footwork-" + index + (index < wads ? ".wad" : ".deh");
                written.add(write(folder.resolve(name), files[index]));
            }
            return new RunFiles(
                    written.get(0),
                    written.subList(1, wads),
                    written.subList(wads, files.length),
                    write(folder.resolve("footwork.lmp"), demo),
                    complevel);
        }

        private static Path write(Path file, byte[] bytes) throws IOException {
            file.toFile().deleteOnExit();
            return Files.write(file, bytes);
        }
    }

    public LoadedRun load() {
        var loader = new RunLoader(warning -> {}).iwad(iwad.toString()).complevel(complevel);
        pwads.forEach(loader::file);
        patches.forEach(loader::deh);
        return loader.load(demo.toString());
    }
}
