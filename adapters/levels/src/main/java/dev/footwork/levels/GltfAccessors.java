package dev.footwork.levels;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of a glTF file's accessors: strided, quantised or sparse. */
final class GltfAccessors {
    private static final int MAX_COUNT = 3 * LevelBuilder.MAX_TRIANGLES;

    /** Where some elements lie. */
    private record Run(
            @Nullable Integer view,
            @Nullable Integer offset,
            @Nullable Integer componentType,
            int count) {}

    private final GltfFile file;

    GltfAccessors(GltfFile file) {
        this.file = file;
    }

    /** How many elements an accessor has, without reading them. */
    int count(@Nullable Integer index, String user) {
        Integer count =
                file.item(file.json.getAccessors(), index, "accessor", user).getCount();
        if (count == null || count > MAX_COUNT) {
            throw file.fault("accessor " + index, "needs a count within the limit of " + MAX_COUNT);
        }
        return count;
    }

    /** Every component of every element. */
    double[] read(@Nullable Integer index, ElementType type, String user) {
        int count = count(index, user);
        Accessor accessor = file.item(file.json.getAccessors(), index, "accessor", user);
        String place = "accessor " + index;
        if (!type.name().equals(accessor.getType())) {
            throw file.fault(place, "must be of the type " + type + ", but is " + accessor.getType());
        }
        double[] values = accessor.getBufferView() == null
                ? new double[count * type.getNumComponents()]
                : read(
                        new Run(accessor.getBufferView(), accessor.getByteOffset(), accessor.getComponentType(), count),
                        type,
                        place);
        if (accessor.getSparse() != null) {
            substitute(accessor, type, values, place);
        }
        if (Boolean.TRUE.equals(accessor.isNormalized())) {
            double full = fullScale(accessor.getComponentType());
            Arrays.setAll(values, i -> full == 0 ? values[i] : Math.max(values[i] / full, -1));
        }
        return values;
    }

    private void substitute(Accessor accessor, ElementType type, double[] values, String place) {
        AccessorSparse sparse = accessor.getSparse();
        var where = sparse.getIndices();
        var what = sparse.getValues();
        if (where == null || what == null || sparse.getCount() == null || sparse.getCount() > accessor.getCount()) {
            throw file.fault(place, "its sparse part needs indices, values and a count no higher than its own");
        }
        int count = sparse.getCount();
        double[] indices = read(
                new Run(where.getBufferView(), where.getByteOffset(), where.getComponentType(), count),
                ElementType.SCALAR,
                place);
        double[] changes = read(
                new Run(what.getBufferView(), what.getByteOffset(), accessor.getComponentType(), count), type, place);
        int width = type.getNumComponents();
        for (int i = 0; i < count; i++) {
            if (indices[i] >= accessor.getCount()) {
                throw file.fault(place, "its sparse part changes an element that does not exist");
            }
            System.arraycopy(changes, i * width, values, width * (int) indices[i], width);
        }
    }

    private double[] read(Run run, ElementType type, String place) {
        BufferView view = file.item(file.json.getBufferViews(), run.view(), "buffer view", place);
        ByteBuffer buffer = file.buffer(view.getBuffer(), "buffer view " + run.view());
        if (run.componentType() == null) {
            throw file.fault(place, "has no componentType");
        }
        int size = type.getNumComponents() * Accessors.getNumBytesForAccessorComponentType(run.componentType());
        int stride = Objects.requireNonNullElse(view.getByteStride(), size);
        long start = (long) orZero(view.getByteOffset()) + orZero(run.offset());
        long end = start + (run.count() - 1L) * stride + size;
        if (end > Math.min(buffer.limit(), (long) orZero(view.getByteOffset()) + orZero(view.getByteLength()))) {
            throw file.fault(place, "reaches past the end of its buffer, which may be cut short");
        }
        ByteBuffer bytes = buffer.slice((int) start, (int) (end - start)).order(ByteOrder.LITTLE_ENDIAN);
        AccessorData data = AccessorDatas.create(run.componentType(), bytes, 0, run.count(), type, stride);
        double[] values = new double[data.getTotalNumComponents()];
        Arrays.setAll(values, i -> component(data, i));
        return values;
    }

    private static double component(AccessorData data, int index) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(index);
        }
        if (data instanceof AccessorShortData shorts) {
            return shorts.getInt(index);
        }
        return data instanceof AccessorByteData bytes
                ? bytes.getInt(index)
                : (double) ((AccessorIntData) data).getLong(index);
    }

    /** The value that stands for 1, or 0 for a type that is never normalised. */
    private static double fullScale(@Nullable Integer componentType) {
        return switch (orZero(componentType)) {
            case GltfConstants.GL_BYTE -> 127;
            case GltfConstants.GL_UNSIGNED_BYTE -> 255;
            case GltfConstants.GL_SHORT -> 32767;
            case GltfConstants.GL_UNSIGNED_SHORT -> 65535;
            default -> 0;
        };
    }

    private static int orZero(@Nullable Integer value) {
        return Objects.requireNonNullElse(value, 0);
    }
}
