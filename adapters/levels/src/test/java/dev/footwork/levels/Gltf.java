package dev.footwork.levels;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/**
 * Small glTF files. Mesh 0 is a floor from (0, 0, 0) to (4, 0, 4), and mesh 1 a step of height 1 over x = 3 to 4. Meshes
 * 2 to 5 are that floor again: as a strip, a fan, quantised and sparse.
 */
final class Gltf {
    private static final String TEXT = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [NODES],
            "materials": [{"alphaCutoff": -1}],
            "meshes": [
              {"primitives": [{"attributes": {"POSITION": 0}, "indices": 2}, {"attributes": {"POSITION": 0}, "mode": 1}]},
              {"primitives": [{"attributes": {"POSITION": 1}, "indices": 2}]},
              {"primitives": [{"attributes": {"POSITION": 0}, "indices": 3, "mode": 5}]},
              {"primitives": [{"attributes": {"POSITION": 0}, "mode": 6}]},
              {"primitives": [{"attributes": {"POSITION": 4}, "indices": 2}]},
              {"primitives": [{"attributes": {"POSITION": 5}, "indices": 2}]}],
            "accessors": [
              {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC3"},
              {"bufferView": 0, "byteOffset": 96, "componentType": 5121, "count": 6, "type": "SCALAR"},
              {"bufferView": 0, "byteOffset": 102, "componentType": 5121, "count": 4, "type": "SCALAR"},
              {"bufferView": 1, "componentType": 5121, "count": 4, "type": "VEC3"},
              {"componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 2,
                "indices": {"bufferView": 0, "byteOffset": 97, "componentType": 5121},
                "values": {"bufferView": 0, "byteOffset": 12}}}],
            "bufferViews": [
              {"buffer": 0, "byteLength": 108}, {"buffer": 0, "byteOffset": 108, "byteLength": 16, "byteStride": 4}],
            "buffers": [{URI "byteLength": 124}]}
            """;

    private Gltf() {}

    static byte[] buffer() {
        ByteBuffer out = ByteBuffer.allocate(124).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : new float[] {0, 0, 0, 0, 0, 4, 4, 0, 4, 4, 0, 0, 3, 1, 0, 3, 1, 4, 4, 1, 4, 4, 1, 0}) {
            out.putFloat(value);
        }
        out.put(new byte[] {0, 1, 2, 0, 2, 3, 0, 1, 3, 2, 0, 0});
        return out.put(new byte[] {0, 0, 0, 9, 0, 0, 4, 9, 4, 0, 4, 9, 4, 0, 0, 9})
                .array();
    }

    /** In {@code nodes}, an apostrophe stands for a quotation mark. */
    static String text(String nodes, String uri) {
        return TEXT.replace("NODES", nodes.replace('\'', '"'))
                .replace("URI", uri.isEmpty() ? "" : "\"uri\": \"" + uri + "\",");
    }

    static String embedded(String nodes) {
        return text(
                nodes,
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));
    }

    static byte[] glb(String nodes) {
        String json = text(nodes, "");
        byte[] padded = (json + " ".repeat(-json.length() & 3)).getBytes(US_ASCII);
        ByteBuffer out = ByteBuffer.allocate(28 + padded.length + 124).order(ByteOrder.LITTLE_ENDIAN);
        out.put("glTF".getBytes(US_ASCII)).putInt(2).putInt(out.capacity());
        out.putInt(padded.length).put("JSON".getBytes(US_ASCII)).put(padded);
        return out.putInt(124).put("BIN\0".getBytes(US_ASCII)).put(buffer()).array();
    }
}
