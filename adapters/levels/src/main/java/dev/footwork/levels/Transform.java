package dev.footwork.levels;

/** An affine transform, as the 16 numbers of a matrix, column after column. */
final class Transform {
    static final Transform NONE = new Transform(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});

    final double[] matrix;

    Transform(double[] matrix) {
        this.matrix = matrix;
    }

    /** Scales, then turns by a quaternion (x, y, z, w), then moves. */
    static Transform of(double[] move, double[] turn, double[] scale) {
        double x = turn[0];
        double y = turn[1];
        double z = turn[2];
        double w = turn[3];
        double norm = x * x + y * y + z * z + w * w;
        double s = norm == 0 ? 0 : 2 / norm;
        double[][] columns = {
            {1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)},
            {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)},
            {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)}
        };
        double[] matrix = NONE.matrix.clone();
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                matrix[4 * column + row] = columns[column][row] * scale[column];
            }
            matrix[12 + row] = move[row];
        }
        return new Transform(matrix);
    }

    /** The transform of a child that has {@code local} inside this one. */
    Transform times(Transform local) {
        double[] product = new double[16];
        for (int at = 0; at < 16; at++) {
            for (int k = 0; k < 4; k++) {
                product[at] += matrix[4 * k + at % 4] * local.matrix[at - at % 4 + k];
            }
        }
        return new Transform(product);
    }
}
