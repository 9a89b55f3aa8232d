package dev.ablate.bindings.processor;

import dev.ablate.bindings.Signature;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Java expressions that convert between Python values and the types in a built-in's declaration. */
final class Conversions {
    private final Elements elements;

    Conversions(Elements elements) {
        this.elements = elements;
    }

    /** Converts the bound argument {@code value}, which is null where the caller left it out. */
    String argument(VariableElement target, Signature.Parameter parameter, String value, int index) {
        String type = nameOf(target.asType());
        if (parameter.isVariadic()) {
            boolean needsDict = type.endsWith("PyDict") && !isNullable(target.asType());
            return needsDict ? value + " == null ? new PyDict() : (PyDict) " + value : "(" + type + ") " + value;
        }
        String converted = convert(target, value, index);
        String fallback = parameter.defaultText();
        if (fallback == null) {
            return converted;
        }
        if (fallback.equals(Signature.ABSENT)) {
            if (!isNullable(target.asType())) {
                throw new DeclarationException(target, "a parameter that may be absent must be @Nullable");
            }
            return value + " == null ? null : " + converted;
        }
        if (fallback.equals("None") && isNullable(target.asType())) {
            return value + " == null || " + value + " == PySingleton.NONE ? null : " + converted;
        }
        return convert(target, "(" + value + " == null ? " + literal(target, fallback) + " : " + value + ")", index);
    }

    String convert(VariableElement target, String value, int index) {
        String type = nameOf(target.asType());
        return switch (type) {
            case "java.lang.Object" -> value;
            case "int", "java.lang.Integer" -> "Convert.toInt(" + value + ")";
            case "long", "java.lang.Long" -> "Convert.toLong(" + value + ")";
            case "double", "java.lang.Double" -> "Convert.toDouble(" + value + ")";
            case "boolean", "java.lang.Boolean" -> "Ops.isTrue(" + value + ")";
            case "java.math.BigInteger" -> "Convert.toBigInteger(" + value + ")";
            case "java.lang.String" -> "check(" + value + ", PyStr.TYPE, " + index + ").toString()";
            default ->
                hasTypeField(target.asType())
                        ? "(" + type + ") check(" + value + ", " + type + ".TYPE, " + index + ")"
                        : type + ".from(" + value + ")";
        };
    }

    /** Converts the Java expression {@code value} of the given type to a Python value. */
    static String result(TypeMirror type, String value) {
        return switch (nameOf(type)) {
            case "int", "long" -> "Long.valueOf(" + value + ")";
            case "java.lang.String", "java.math.BigInteger" -> "Convert.toPython(" + value + ")";
            default -> isNullable(type) ? "Ops.orNone(" + value + ")" : value;
        };
    }

    static boolean isNullable(TypeMirror type) {
        for (AnnotationMirror annotation : type.getAnnotationMirrors()) {
            if (annotation.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable")) {
                return true;
            }
        }
        return false;
    }

    static String nameOf(TypeMirror type) {
        return type.toString().replaceAll("@[\\w.]+ ?", "").replace(" ", "");
    }

    private String literal(Element target, String text) {
        if (text.matches("-?\\d+|0x\\p{XDigit}+")) {
            return "(Object) (" + text + "L)";
        }
        if (text.matches("-?[\\d.]+(e-?\\d+)?")) {
            return "(Object) (" + text + "d)";
        }
        if (text.matches("'.*'")) {
            return "PyStr.of(\"" + text.substring(1, text.length() - 1) + "\")";
        }
        return switch (text) {
            case "None" -> "PySingleton.NONE";
            case "True" -> "Boolean.TRUE";
            case "False" -> "Boolean.FALSE";
            case "()" -> "PyTuple.EMPTY";
            case "b''" -> "PyBytes.EMPTY";
            case "sys.maxsize" -> "(Object) Long.MAX_VALUE";
            default -> throw new DeclarationException(target, "unsupported default " + text + "; use ?");
        };
    }

    private boolean hasTypeField(TypeMirror type) {
        return type instanceof DeclaredType declared
                && elements.getAllMembers((TypeElement) declared.asElement()).stream()
                        .anyMatch(member -> member.getSimpleName().contentEquals("TYPE"));
    }
}
