package dev.ablate.vm.modules.math;

/** The gamma and error functions, to within a few units in the last place. */
final class SpecialFunctions {
    private static final double ROOT_PI = 1.772453850905516;
    private static final double ROOT_TWO_PI = 2.5066282746310007;
    private static final double LOG_ROOT_TWO_PI = 0.9189385332046728;

    /** From here on, these terms of Stirling's series are enough. They are B(2k) / (2k (2k - 1)). */
    private static final double STIRLING_FROM = 12;

    private static final double[] STIRLING = {
        1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360_360, 1.0 / 156
    };

    /** The gamma function overflows above this, and underflows below its negative. */
    private static final double GAMMA_LIMIT = 200;

    /** Factorials up to here are exact doubles. */
    private static final double EXACT_GAMMA = 23;

    /** Below this the error function takes its series, and from here on its continued fraction. */
    private static final double SERIES_LIMIT = 0.75;

    private static final double ERFC_UNDERFLOW = 28;

    private SpecialFunctions() {}

    /** NaN at the poles. */
    static double gamma(double x) {
        if (x <= 0 && x == Math.rint(x)) {
            return Double.NaN;
        } else if (Double.isNaN(x) || x > GAMMA_LIMIT) {
            return x * Double.POSITIVE_INFINITY;
        } else if (x < -GAMMA_LIMIT) {
            return 0 * sinPi(x);
        } else if (x <= EXACT_GAMMA && x == Math.rint(x)) {
            return x == 1 ? 1 : (x - 1) * gamma(x - 1);
        } else if (Math.abs(x) < 1e-20) {
            return 1 / x;
        } else if (Math.abs(x) < STIRLING_FROM) {
            return gammaByRecurrence(x);
        }
        // The power is taken in two halves, as it overflows before the result does.
        double a = Math.abs(x);
        double half = Math.pow(a, a / 2 - 0.25);
        double rest = ROOT_TWO_PI * Math.exp(stirling(a)) * (half * Math.exp(-a));
        return x > 0 ? rest * half : Math.PI / (a * sinPi(x)) / rest / half;
    }

    static double logGamma(double x) {
        double a = Math.abs(x);
        if (!Double.isFinite(x)) {
            return a;
        } else if (a < STIRLING_FROM) {
            return a < 1e-20 ? -Math.log(a) : Math.log(Math.abs(gamma(x)));
        }
        double positive = (a - 0.5) * (Math.log(a) - 1) + (LOG_ROOT_TWO_PI - 0.5 + stirling(a));
        return x > 0 ? positive : Math.log(Math.PI / Math.abs(a * sinPi(x))) - positive;
    }

    static double erf(double x) {
        return Math.abs(x) < SERIES_LIMIT ? erfSeries(x) : Math.copySign(1 - upperTail(Math.abs(x)), x);
    }

    static double erfc(double x) {
        return Math.abs(x) < SERIES_LIMIT ? 1 - erfSeries(x) : x < 0 ? 2 - upperTail(-x) : upperTail(x);
    }

    /** Divides the gamma of x + n by x (x + 1) ... (x + n - 1), making up for each rounding on the way. */
    private static double gammaByRecurrence(double x) {
        double product = 1;
        double relativeError = 0;
        int n = 0;
        for (; x + n < STIRLING_FROM; n++) {
            double factor = x + n;
            double next = product * factor;
            relativeError += Math.fma(product, factor, -next) / next + (x - (factor - n)) / factor;
            product = next;
        }
        double shifted = x + n;
        double slope = Math.log(shifted) - 0.5 / shifted;
        double rough = gamma(shifted) / product;
        return rough + rough * (slope * (x - (shifted - n)) - relativeError);
    }

    private static double stirling(double x) {
        double sum = 0;
        for (int i = STIRLING.length - 1; i >= 0; i--) {
            sum = sum / (x * x) + STIRLING[i];
        }
        return sum / x;
    }

    private static double sinPi(double x) {
        double nearest = Math.rint(x);
        return Math.sin(Math.PI * (x - nearest)) * (nearest % 2 == 0 ? 1 : -1);
    }

    private static double erfSeries(double x) {
        double sum = 0;
        for (int n = 18; n > 0; n--) {
            sum = -x * x / n * (1.0 / (2 * n + 1) + sum);
        }
        // Twice the reciprocal root of pi is 1 plus this.
        double excess = 0.1283791670955126;
        return x + x * (excess + sum * (1 + excess));
    }

    /** The even part of Laplace's continued fraction, from the inside out. */
    private static double upperTail(double x) {
        if (!(x < ERFC_UNDERFLOW)) {
            return Double.isNaN(x) ? x : 0;
        }
        double square = x * x;
        double fraction = 0;
        for (int n = 8 + (int) (110 / square); n > 0; n--) {
            fraction = n * (n - 0.5) / (square + 2 * n + 0.5 - fraction);
        }
        double rough = x / (ROOT_PI * (square + 0.5 - fraction));
        return Math.exp(-square) * (rough - rough * Math.fma(x, x, -square));
    }
}
