package dev.footwork.levels;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.JacksonUtils;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The JSON and the buffers of a glTF 2 file. Only what shapes the geometry is read, and only from this machine. */
final class GltfFile {
    private static final List<String> GEOMETRY =
            List.of("scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers");

    /** Extensions without which the positions cannot be read. All others change looks or are handled. */
    private static final Map<String, String> COMPRESSIONS = Map.of(
            "KHR_draco_mesh_compression", "Draco",
            "EXT_meshopt_compression", "meshopt",
            "KHR_meshopt_compression", "meshopt");

    /** An embedded buffer or texture is one string, which may be nearly all of the file. */
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(InputFile.MAX_BYTES)
                    .build())
            .build());

    private static final int GLB_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int BINARY_CHUNK = 0x004E4942;

    final GlTF json;

    private final Path file;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final List<Path> bufferFiles = new ArrayList<>();
    private @Nullable ByteBuffer binaryChunk;
    private long bufferBytes;

    GltfFile(Path file) {
        this.file = file;
        try {
            json = bind(JSON.readTree(jsonText(InputFile.bytes(file))));
        } catch (StreamConstraintsException | StackOverflowError e) {
            throw new BadInputException(
                    file.toString(), "its JSON is nested too deeply, or has an endless key or number");
        } catch (JsonProcessingException e) {
            throw refusal(e);
        }
    }

    BadInputException fault(String place, String cause) {
        return new BadInputException(file.toString(), place, cause);
    }

    /** The entry that an index names. */
    <T> T item(@Nullable List<T> list, @Nullable Integer index, String kind, String place) {
        if (list == null || index == null || index < 0 || index >= list.size() || list.get(index) == null) {
            throw fault(place, index == null ? "names no " + kind : kind + " " + index + " does not exist");
        }
        return list.get(index);
    }

    ByteBuffer buffer(@Nullable Integer index, String place) {
        Buffer buffer = item(json.getBuffers(), index, "buffer", place);
        return buffers.computeIfAbsent(index, unused -> load(buffer.getUri(), "buffer " + index));
    }

    /** The files beside this one that were read. */
    List<Path> bufferFiles() {
        return bufferFiles;
    }

    private String jsonText(byte[] bytes) {
        if (!new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.ISO_8859_1).equals("glTF")) {
            return InputFile.text(bytes);
        }
        // The library's reader of chunks trusts their lengths, and logs to the console.
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer first = chunk(in, GLB_HEADER_BYTES);
        int next = GLB_HEADER_BYTES + CHUNK_HEADER_BYTES + first.limit();
        if (next + CHUNK_HEADER_BYTES <= bytes.length && in.getInt(next + Integer.BYTES) == BINARY_CHUNK) {
            binaryChunk = chunk(in, next);
        }
        byte[] text = new byte[first.limit()];
        first.get(text);
        return InputFile.text(text);
    }

    private ByteBuffer chunk(ByteBuffer in, int at) {
        int start = at + CHUNK_HEADER_BYTES;
        if (start > in.limit() || in.getInt(at) < 0 || in.getInt(at) > in.limit() - start) {
            throw fault("byte " + at, "the chunk reaches past the end of the file, which may be cut short");
        }
        return in.slice(start, in.getInt(at));
    }

    private GlTF bind(JsonNode tree) throws JsonProcessingException {
        String version = tree.path("asset").path("version").asText();
        if (!(tree instanceof ObjectNode root) || !version.startsWith("2")) {
            throw new BadInputException(
                    file.toString(),
                    version.isEmpty()
                            ? "is not a glTF file: it has no asset.version"
                            : "is of glTF " + InputFile.quote(version) + "; export it as glTF 2");
        }
        for (JsonNode extension : root.path("extensionsRequired")) {
            String compression = COMPRESSIONS.get(extension.asText());
            if (compression != null) {
                throw new BadInputException(
                        file.toString(),
                        "its meshes are " + compression + "-compressed (" + extension.asText()
                                + "); export it without compression");
            }
        }
        forgive(root.retain(GEOMETRY));
        return JacksonUtils.createObjectMapper(error -> {
                    if (error.getThrowable() != null) { // Without one, it is a key that glTF does not define.
                        String path =
                                error.getJsonPathString().replace("..", ".").replaceFirst("^\\.", "");
                        throw fault(path, "is not what glTF has there");
                    }
                })
                .treeToValue(root, GlTF.class);
    }

    /** Mends what exporters write against the schema without harm, and drops what is not needed. */
    private static void forgive(ObjectNode root) {
        for (JsonNode list : root) {
            for (JsonNode entry : list) {
                if (entry instanceof ObjectNode object) {
                    object.remove(List.of("min", "max", "target", "weights", "extras"));
                    for (String name : List.of("children", "nodes", "primitives", "byteStride")) {
                        if (object.path(name).isEmpty() && object.path(name).asInt() == 0) {
                            object.remove(name);
                        }
                    }
                    roundToUnit(object.path("rotation"));
                }
            }
        }
    }

    private static void roundToUnit(JsonNode rotation) {
        for (int i = 0; rotation instanceof ArrayNode parts && i < parts.size(); i++) {
            double part = parts.get(i).asDouble();
            if (Math.abs(part) > 1 && Math.abs(part) < 1.001) {
                parts.set(i, Math.signum(part));
            }
        }
    }

    private BadInputException refusal(JsonProcessingException fault) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInputException own) {
                return own;
            }
        }
        if (fault instanceof JsonMappingException mapping) {
            String path = mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                    .collect(Collectors.joining("."));
            return fault(path, "is not what glTF has there");
        }
        int line = fault.getLocation() == null ? 1 : fault.getLocation().getLineNr();
        return fault("line " + line, "is not JSON, or is cut short");
    }

    private ByteBuffer load(@Nullable String uri, String place) {
        if (uri == null) {
            if (binaryChunk == null) {
                throw fault(place, "has no uri, and the file has no binary chunk");
            }
            return binaryChunk;
        }
        try {
            byte[] bytes = uri.startsWith("data:")
                    ? Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1))
                    : InputFile.bytes(beside(uri, place));
            bufferBytes += bytes.length;
            InputFile.checkSize(file + " with its buffers", bufferBytes);
            return ByteBuffer.wrap(bytes);
        } catch (IllegalArgumentException e) {
            throw fault(place, "its uri " + InputFile.quote(uri) + " cannot be decoded");
        }
    }

    private Path beside(String uri, String place) {
        String name = uri.replace('\\', '/');
        if (name.matches("(?s)(/|\\w+:).*")) {
            throw fault(place, "its uri " + InputFile.quote(uri) + " is not a relative path; nothing is downloaded");
        }
        Path path = file.resolveSibling(name);
        if (!Files.exists(path)) {
            path = file.resolveSibling(URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8));
        }
        if (!Files.isRegularFile(path)) {
            throw fault(place, "needs the file " + path + ", which is missing");
        }
        bufferFiles.add(path);
        return path;
    }
}
