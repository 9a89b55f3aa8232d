package dev.ablate.vm.types.number;

import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyComplex;
import dev.ablate.vm.object.PyError;

/** Arithmetic on complex numbers. */
public final class ComplexMath {
    /** Whole powers up to this are found by multiplying, which is more exact. */
    private static final int LARGEST_MULTIPLIED_POWER = 100;

    private ComplexMath() {}

    public static PyComplex add(PyComplex a, PyComplex b) {
        return new PyComplex(a.real + b.real, a.imag + b.imag);
    }

    public static PyComplex subtract(PyComplex a, PyComplex b) {
        return new PyComplex(a.real - b.real, a.imag - b.imag);
    }

    public static PyComplex multiply(PyComplex a, PyComplex b) {
        return new PyComplex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real);
    }

    /** By Smith's method, which avoids needless overflow. */
    public static PyComplex divide(PyComplex a, PyComplex b) {
        if (isZero(b)) {
            throw Errors.zeroDivisionError("complex division by zero");
        } else if (Math.abs(b.real) >= Math.abs(b.imag)) {
            double ratio = b.imag / b.real;
            double scale = b.real + b.imag * ratio;
            return new PyComplex((a.real + a.imag * ratio) / scale, (a.imag - a.real * ratio) / scale);
        }
        double ratio = b.real / b.imag;
        double scale = b.real * ratio + b.imag;
        return new PyComplex((a.real * ratio + a.imag) / scale, (a.imag * ratio - a.real) / scale);
    }

    public static double abs(PyComplex z) {
        double length = Hypotenuse.of(z.real, z.imag);
        if (Double.isInfinite(length) && Double.isFinite(z.real) && Double.isFinite(z.imag)) {
            throw Errors.overflowError("absolute value too large");
        }
        return length;
    }

    public static boolean isZero(PyComplex z) {
        return z.real == 0 && z.imag == 0;
    }

    static PyComplex power(PyComplex base, PyComplex exponent) {
        boolean small = exponent.imag == 0
                && FloatMath.isWhole(exponent.real)
                && Math.abs(exponent.real) <= LARGEST_MULTIPLIED_POWER;
        PyComplex result = small ? wholePower(base, (int) exponent.real) : polarPower(base, exponent);
        if (Double.isInfinite(result.real) || Double.isInfinite(result.imag)) {
            throw Errors.overflowError("complex exponentiation");
        }
        return result;
    }

    private static PyComplex wholePower(PyComplex base, int exponent) {
        PyComplex one = new PyComplex(1, 0);
        PyComplex result = one;
        PyComplex square = base;
        for (int rest = Math.abs(exponent); rest != 0; rest >>= 1, square = multiply(square, square)) {
            result = (rest & 1) != 0 ? multiply(result, square) : result;
        }
        if (exponent < 0 && isZero(result)) {
            throw powerOfZero();
        }
        return exponent > 0 ? result : divide(one, result);
    }

    private static PyComplex polarPower(PyComplex base, PyComplex exponent) {
        if (isZero(base)) {
            if (exponent.imag != 0 || exponent.real < 0) {
                throw powerOfZero();
            }
            return new PyComplex(0, 0);
        }
        double radius = Hypotenuse.of(base.real, base.imag);
        double angle = Math.atan2(base.imag, base.real);
        double length = FloatMath.pow(radius, exponent.real);
        double phase = angle * exponent.real;
        if (exponent.imag != 0) {
            length /= Math.exp(angle * exponent.imag);
            phase += exponent.imag * Math.log(radius);
        }
        return new PyComplex(length * Math.cos(phase), length * Math.sin(phase));
    }

    private static PyError powerOfZero() {
        return Errors.zeroDivisionError("0.0 to a negative or complex power");
    }
}
