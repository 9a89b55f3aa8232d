package dev.ablate.vm.modules.math;

import dev.ablate.vm.object.PyComplex;
import dev.ablate.vm.types.number.Hypotenuse;
import java.util.function.DoubleUnaryOperator;

/**
 * Elementary functions of {@code x + iy}. Finite arguments take Kahan's formulas ("Branch Cuts for Complex Elementary
 * Functions"), and the others follow Annex G of C99.
 */
final class ComplexFunctions {
    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final double NAN = Double.NaN;

    /** Parts up to this can be added without overflow. */
    private static final double LARGE = Double.MAX_VALUE / 4;

    private static final double LOG_LARGE = Math.log(LARGE);

    private ComplexFunctions() {}

    static PyComplex sqrt(double x, double y) {
        if (Double.isInfinite(y)) {
            return new PyComplex(INFINITY, y);
        } else if (x == 0 && y == 0) {
            return new PyComplex(0, y);
        }
        boolean subnormal = Math.abs(x) < Double.MIN_NORMAL && Math.abs(y) < Double.MIN_NORMAL;
        double scale = subnormal ? 0x1p53 : 0x1p-3;
        double larger =
                Math.sqrt(Math.abs(x) * scale + Hypotenuse.of(x * scale, y * scale)) * (subnormal ? 0x1p-27 : 2);
        double smaller = Math.abs(y) / (2 * larger);
        return x >= 0
                ? new PyComplex(larger, Math.copySign(smaller, y))
                : new PyComplex(smaller, Math.copySign(larger, y));
    }

    static PyComplex log(double x, double y) {
        if (x == 0 && y == 0) {
            throw MathModule.domainError();
        }
        return new PyComplex(logLength(x, y), Math.atan2(y, x));
    }

    static PyComplex exp(double x, double y) {
        if (!Double.isFinite(y)) {
            refuseIf(Double.isInfinite(y) && x > -INFINITY);
            return x == -INFINITY ? new PyComplex(0, 0) : new PyComplex(x == INFINITY ? x : NAN, NAN);
        }
        return grown(x, y, x > LOG_LARGE, Math::exp, Math::exp);
    }

    static PyComplex cosh(double x, double y) {
        if (!Double.isFinite(y)) {
            refuseIf(Double.isInfinite(y) && !Double.isNaN(x));
            return new PyComplex(Double.isInfinite(x) ? INFINITY : NAN, x == 0 ? 0 : NAN);
        }
        return grown(x, y, Math.abs(x) > LOG_LARGE, Math::cosh, Math::sinh);
    }

    static PyComplex sinh(double x, double y) {
        if (!Double.isFinite(y)) {
            refuseIf(Double.isInfinite(y) && !Double.isNaN(x));
            return new PyComplex(x == 0 || Double.isInfinite(x) ? Math.abs(x) : NAN, NAN);
        }
        return grown(x, y, Math.abs(x) > LOG_LARGE, Math::sinh, Math::cosh);
    }

    static PyComplex tanh(double x, double y) {
        refuseIf(Double.isInfinite(y) && Double.isFinite(x));
        if (Double.isInfinite(x) || (Math.abs(x) > LOG_LARGE && Double.isFinite(y))) {
            return new PyComplex(
                    Math.signum(x),
                    Double.isFinite(y) ? 4 * Math.sin(y) * Math.cos(y) * Math.exp(-2 * Math.abs(x)) : 0);
        }
        double tanh = Math.tanh(x);
        double tan = Math.tan(y);
        double sech = 1 / Math.cosh(x);
        double scale = 1 + (tanh * tan) * (tanh * tan);
        return new PyComplex(tanh * (1 + tan * tan) / scale, y == 0 ? y : tan / scale * sech * sech);
    }

    static PyComplex acos(double x, double y) {
        if (isLarge(x, y)) {
            return new PyComplex(Math.atan2(Math.abs(y), x), withSignOf(logLength(x, y) + Elementary.LN_2, -y));
        } else if (x == 0 && Double.isNaN(y)) {
            return new PyComplex(Math.PI / 2, y);
        }
        PyComplex a = sqrt(1 - x, -y);
        PyComplex b = sqrt(1 + x, y);
        return new PyComplex(2 * Math.atan2(a.real, b.real), Elementary.asinh(b.real * a.imag - b.imag * a.real));
    }

    static PyComplex acosh(double x, double y) {
        if (isLarge(x, y)) {
            return new PyComplex(logLength(x, y) + Elementary.LN_2, Math.atan2(y, x));
        }
        PyComplex a = sqrt(x - 1, y);
        PyComplex b = sqrt(x + 1, y);
        return new PyComplex(Elementary.asinh(a.real * b.real + a.imag * b.imag), 2 * Math.atan2(a.imag, b.real));
    }

    static PyComplex asinh(double x, double y) {
        if (isLarge(x, y)) {
            return new PyComplex(withSignOf(logLength(x, y) + Elementary.LN_2, x), Math.atan2(y, Math.abs(x)));
        } else if (Double.isNaN(x) && y == 0) {
            return new PyComplex(x, y);
        }
        PyComplex a = sqrt(1 + y, -x);
        PyComplex b = sqrt(1 - y, x);
        return new PyComplex(
                Elementary.asinh(a.real * b.imag - b.real * a.imag), Math.atan2(y, a.real * b.real - a.imag * b.imag));
    }

    static PyComplex atanh(double x, double y) {
        double height = Math.abs(y);
        if (x < 0) {
            PyComplex mirrored = atanh(-x, -y);
            return new PyComplex(-mirrored.real, -mirrored.imag);
        } else if (x > Math.sqrt(LARGE) || height > Math.sqrt(LARGE)) {
            double half = Hypotenuse.of(x / 2, y / 2);
            return new PyComplex(
                    Double.isInfinite(half) ? withSignOf(0, x) : x / 4 / half / half,
                    Math.signum(y == 0 ? 1 / y : y) * (Math.PI / 2));
        } else if (x == 1 && height < Math.sqrt(Double.MIN_NORMAL)) {
            refuseIf(y == 0);
            return new PyComplex(-Math.log(Math.sqrt(height / 2)), Math.copySign(Math.PI / 4, y));
        }
        return new PyComplex(
                x == 0 ? x : Math.log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4,
                Math.atan2(2 * y, (1 - x) * (1 + x) - y * y) / 2);
    }

    static PyComplex rect(double radius, double angle) {
        if (!Double.isFinite(angle)) {
            refuseIf(Double.isInfinite(angle) && Math.abs(radius) > 0);
            return radius == 0 ? new PyComplex(0, 0) : new PyComplex(Double.isInfinite(radius) ? INFINITY : NAN, NAN);
        }
        return new PyComplex(radius * Math.cos(angle), timesSine(radius, angle));
    }

    /** {@code real(x) cos y + i imaginary(x) sin y}. A steep one is taken a step nearer zero, then multiplied by e. */
    private static PyComplex grown(
            double x, double y, boolean steep, DoubleUnaryOperator real, DoubleUnaryOperator imaginary) {
        double at = steep ? x - Math.signum(x) : x;
        double factor = steep ? Math.E : 1;
        PyComplex result = new PyComplex(
                real.applyAsDouble(at) * Math.cos(y) * factor, timesSine(imaginary.applyAsDouble(at), y) * factor);
        if (Double.isFinite(x) && (Double.isInfinite(result.real) || Double.isInfinite(result.imag))) {
            throw MathModule.rangeError();
        }
        return result;
    }

    /** Zero at angle zero, even if the factor is not finite. */
    private static double timesSine(double factor, double angle) {
        return angle == 0 ? withSignOf(1, factor) * angle : factor * Math.sin(angle);
    }

    /** A NaN counts as positive. */
    private static double withSignOf(double magnitude, double sign) {
        return StrictMath.copySign(magnitude, sign);
    }

    private static double logLength(double x, double y) {
        double larger = Math.max(Math.abs(x), Math.abs(y));
        double smaller = Math.min(Math.abs(x), Math.abs(y));
        if (larger > LARGE) {
            return Math.log(Hypotenuse.of(x / 2, y / 2)) + Elementary.LN_2;
        } else if (larger < Double.MIN_NORMAL) {
            return Math.log(Hypotenuse.of(x * 0x1p53, y * 0x1p53)) - 53 * Elementary.LN_2;
        }
        double length = Hypotenuse.of(x, y);
        return length >= 0.71 && length <= 1.73
                ? Math.log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2
                : Math.log(length);
    }

    private static boolean isLarge(double x, double y) {
        return Math.abs(x) > LARGE || Math.abs(y) > LARGE;
    }

    private static void refuseIf(boolean undefined) {
        if (undefined) {
            throw MathModule.domainError();
        }
    }
}
