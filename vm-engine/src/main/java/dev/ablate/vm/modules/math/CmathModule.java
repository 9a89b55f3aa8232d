package dev.ablate.vm.modules.math;

import static dev.ablate.vm.types.number.NumberConstruction.toComplex;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.PyComplex;
import dev.ablate.vm.object.PyTuple;
import dev.ablate.vm.types.number.ComplexMath;
import dev.ablate.vm.types.number.Hypotenuse;
import org.jspecify.annotations.Nullable;

/** {@code cmath}. */
@Builtins(module = true)
public final class CmathModule {
    @Constant("pi")
    static final double PI = Math.PI;

    @Constant("e")
    static final double E = Math.E;

    @Constant("tau")
    static final double TAU = MathModule.TAU;

    @Constant("inf")
    static final double INFINITY = Double.POSITIVE_INFINITY;

    @Constant("nan")
    static final double NAN = Double.NaN;

    @Constant("infj")
    static final PyComplex IMAGINARY_INFINITY = new PyComplex(0, INFINITY);

    @Constant("nanj")
    static final PyComplex IMAGINARY_NAN = new PyComplex(0, NAN);

    private CmathModule() {}

    @Def("sqrt(z, /)")
    static PyComplex sqrt(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.sqrt(z.real, z.imag);
    }

    @Def("exp(z, /)")
    static PyComplex exp(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.exp(z.real, z.imag);
    }

    @Def("cosh(z, /)")
    static PyComplex cosh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.cosh(z.real, z.imag);
    }

    @Def("sinh(z, /)")
    static PyComplex sinh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.sinh(z.real, z.imag);
    }

    @Def("tanh(z, /)")
    static PyComplex tanh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.tanh(z.real, z.imag);
    }

    @Def("acos(z, /)")
    static PyComplex acos(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.acos(z.real, z.imag);
    }

    @Def("acosh(z, /)")
    static PyComplex acosh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.acosh(z.real, z.imag);
    }

    @Def("asinh(z, /)")
    static PyComplex asinh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.asinh(z.real, z.imag);
    }

    @Def("atanh(z, /)")
    static PyComplex atanh(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.atanh(z.real, z.imag);
    }

    @Def("cos(z, /)")
    static PyComplex cos(Object value) {
        PyComplex z = toComplex(value);
        return ComplexFunctions.cosh(-z.imag, z.real);
    }

    @Def("sin(z, /)")
    static PyComplex sin(Object value) {
        PyComplex z = toComplex(value);
        return overI(ComplexFunctions.sinh(-z.imag, z.real));
    }

    @Def("tan(z, /)")
    static PyComplex tan(Object value) {
        PyComplex z = toComplex(value);
        return overI(ComplexFunctions.tanh(-z.imag, z.real));
    }

    @Def("asin(z, /)")
    static PyComplex asin(Object value) {
        PyComplex z = toComplex(value);
        return overI(ComplexFunctions.asinh(-z.imag, z.real));
    }

    @Def("atan(z, /)")
    static PyComplex atan(Object value) {
        PyComplex z = toComplex(value);
        return overI(ComplexFunctions.atanh(-z.imag, z.real));
    }

    @Def("phase(z, /)")
    static double phase(Object value) {
        PyComplex z = toComplex(value);
        return Math.atan2(z.imag, z.real);
    }

    @Def("polar(z, /)")
    static PyTuple polar(Object value) {
        PyComplex z = toComplex(value);
        return PyTuple.of(ComplexMath.abs(z), phase(z));
    }

    @Def("isfinite(z, /)")
    static boolean isFinite(Object value) {
        PyComplex z = toComplex(value);
        return Double.isFinite(z.real) && Double.isFinite(z.imag);
    }

    @Def("isinf(z, /)")
    static boolean isInf(Object value) {
        PyComplex z = toComplex(value);
        return Double.isInfinite(z.real) || Double.isInfinite(z.imag);
    }

    @Def("isnan(z, /)")
    static boolean isNan(Object value) {
        PyComplex z = toComplex(value);
        return Double.isNaN(z.real) || Double.isNaN(z.imag);
    }

    @Def("log(z, base=?, /)")
    static PyComplex log(Object value, @Nullable Object base) {
        PyComplex z = toComplex(value);
        PyComplex natural = ComplexFunctions.log(z.real, z.imag);
        if (base == null) {
            return natural;
        }
        PyComplex divisor = log(base, null);
        if (ComplexMath.isZero(divisor)) {
            throw MathModule.domainError();
        }
        return ComplexMath.divide(natural, divisor);
    }

    @Def("log10(z, /)")
    static PyComplex log10(Object value) {
        PyComplex natural = log(value, null);
        return new PyComplex(natural.real / Math.log(10), natural.imag / Math.log(10));
    }

    @Def("rect(r, phi, /)")
    static PyComplex rect(double radius, double angle) {
        return ComplexFunctions.rect(radius, angle);
    }

    @Def("isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)")
    static boolean isClose(Object first, Object second, double relative, double absolute) {
        PyComplex a = toComplex(first);
        PyComplex b = toComplex(second);
        MathModule.checkTolerances(relative, absolute);
        if (isInf(a) || isInf(b)) {
            return a.real == b.real && a.imag == b.imag;
        }
        double distance = Hypotenuse.of(a.real - b.real, a.imag - b.imag);
        return distance <= absolute
                || distance <= relative * Math.max(Hypotenuse.of(a.real, a.imag), Hypotenuse.of(b.real, b.imag));
    }

    private static PyComplex overI(PyComplex z) {
        return new PyComplex(z.imag, -z.real);
    }
}
