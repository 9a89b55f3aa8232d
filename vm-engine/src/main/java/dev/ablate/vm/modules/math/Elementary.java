package dev.ablate.vm.modules.math;

/** The elementary functions that the JDK lacks. */
final class Elementary {
    static final double LN_2 = 0.6931471805599453;

    /** Beyond this, adding one to a square changes nothing. */
    private static final double LARGE = 0x1p28;

    /** The reciprocal of ln 2, as the sum of two doubles. */
    private static final double LOG2_E = 1.4426950408889634;

    private static final double LOG2_E_TAIL = 2.0355273740931033e-17;

    private Elementary() {}

    /** The floor of the binary logarithm of a finite magnitude, even a subnormal one. */
    static int exponent(double x) {
        return Math.abs(x) < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p54) - 54 : Math.getExponent(x);
    }

    static double log2(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return Math.log(x);
        }
        int exponent = exponent(x);
        exponent += Math.scalb(x, -exponent) > Math.sqrt(2) ? 1 : 0;
        double natural = Math.log(Math.scalb(x, -exponent));
        double head = natural * LOG2_E;
        double tail = Math.fma(natural, LOG2_E, -head) + natural * LOG2_E_TAIL;
        double sum = exponent + head;
        return sum + ((exponent - sum + head) + tail);
    }

    static double asinh(double x) {
        double a = Math.abs(x);
        double root = Math.sqrt(a * a + 1);
        return Math.copySign(
                a > LARGE
                        ? Math.log(a) + LN_2
                        : a > 2 ? Math.log(2 * a + 1 / (root + a)) : Math.log1p(a + a * a / (1 + root)),
                x);
    }

    static double acosh(double x) {
        if (x > 2) {
            return x > LARGE ? Math.log(x) + LN_2 : Math.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
        }
        double excess = x - 1;
        return x < 1 ? Double.NaN : Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    static double atanh(double x) {
        double a = Math.abs(x);
        return Math.copySign(0.5 * Math.log1p(a < 0.5 ? 2 * a + 2 * a * a / (1 - a) : 2 * a / (1 - a)), x);
    }
}
