package dev.ablate.vm.types.number;

/** The Euclidean norm, all but always correctly rounded, which {@code Math.hypot} is not. */
public final class Hypotenuse {
    private Hypotenuse() {}

    public static double of(double... coordinates) {
        double largest = 0;
        for (double coordinate : coordinates) {
            if (Double.isInfinite(coordinate)) {
                return Double.POSITIVE_INFINITY;
            }
            largest = Math.max(largest, Math.abs(coordinate));
        }
        if (!(largest > 0)) {
            return largest;
        }
        // Scaled by a power of two, the squares are summed in twice the precision. One Newton step then mends the root.
        int exponent = Math.getExponent(largest);
        double scale = Math.scalb(1.0, -exponent);
        double sum = 0;
        double error = 0;
        for (double coordinate : coordinates) {
            double x = coordinate * scale;
            double square = x * x;
            double next = sum + square;
            error += (Math.min(sum, square) - (next - Math.max(sum, square))) + Math.fma(x, x, -square);
            sum = next;
        }
        double root = Math.sqrt(sum + error);
        return Math.scalb(root + (Math.fma(-root, root, sum) + error) / (2 * root), exponent);
    }
}
