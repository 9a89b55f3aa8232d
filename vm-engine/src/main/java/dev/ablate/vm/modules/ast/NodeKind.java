package dev.ablate.vm.modules.ast;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One class of the {@code ast} module: its base and fields. */
final class NodeKind {
    /** A field of the given type: a kind, or one of identifier, string, int and constant. */
    record Field(String type, String name, boolean repeated, boolean optional) {
        @Override
        public String toString() {
            return type + (repeated ? "* " : optional ? "? " : " ") + name;
        }
    }

    static final List<String> POSITION = List.of("lineno", "col_offset", "end_lineno", "end_col_offset");

    private static final String FUNCTION =
            "identifier name, arguments args, stmt* body, expr* decorator_list, expr? returns, string? type_comment, type_param* type_params";
    private static final String LOOP = "expr target, expr iter, stmt* body, stmt* orelse, string? type_comment";
    private static final String WITH = "withitem* items, stmt* body, string? type_comment";
    private static final String TRY = "stmt* body, excepthandler* handlers, stmt* orelse, stmt* finalbody";
    private static final String COMPREHENSION = "expr elt, comprehension* generators";

    private static final Map<String, NodeKind> BY_NAME = new LinkedHashMap<>();

    static {
        root("mod", false, "")
                .add("Module", "stmt* body, type_ignore* type_ignores")
                .add("Interactive", "stmt* body")
                .add("Expression", "expr body")
                .add("FunctionType", "expr* argtypes, expr returns");
        root("stmt", true, "")
                .add("FunctionDef AsyncFunctionDef", FUNCTION)
                .add(
                        "ClassDef",
                        "identifier name, expr* bases, keyword* keywords, stmt* body, expr* decorator_list, type_param* type_params")
                .add("Return", "expr? value")
                .add("Delete", "expr* targets")
                .add("Assign", "expr* targets, expr value, string? type_comment")
                .add("TypeAlias", "expr name, type_param* type_params, expr value")
                .add("AugAssign", "expr target, operator op, expr value")
                .add("AnnAssign", "expr target, expr annotation, expr? value, int simple")
                .add("For AsyncFor", LOOP)
                .add("While If", "expr test, stmt* body, stmt* orelse")
                .add("With AsyncWith", WITH)
                .add("Match", "expr subject, match_case* cases")
                .add("Raise", "expr? exc, expr? cause")
                .add("Try TryStar", TRY)
                .add("Assert", "expr test, expr? msg")
                .add("Import", "alias* names")
                .add("ImportFrom", "identifier? module, alias* names, int? level")
                .add("Global Nonlocal", "identifier* names")
                .add("Expr", "expr value")
                .add("Pass Break Continue", "");
        root("expr", true, "")
                .add("BoolOp", "boolop op, expr* values")
                .add("NamedExpr", "expr target, expr value")
                .add("BinOp", "expr left, operator op, expr right")
                .add("UnaryOp", "unaryop op, expr operand")
                .add("Lambda", "arguments args, expr body")
                .add("IfExp", "expr test, expr body, expr orelse")
                .add("Dict", "expr* keys, expr* values")
                .add("Set", "expr* elts")
                .add("ListComp SetComp", COMPREHENSION)
                .add("DictComp", "expr key, expr value, comprehension* generators")
                .add("GeneratorExp", COMPREHENSION)
                .add("Await", "expr value")
                .add("Yield", "expr? value")
                .add("YieldFrom", "expr value")
                .add("Compare", "expr left, cmpop* ops, expr* comparators")
                .add("Call", "expr func, expr* args, keyword* keywords")
                .add("FormattedValue", "expr value, int conversion, expr? format_spec")
                .add("JoinedStr", "expr* values")
                .add("Constant", "constant value, string? kind")
                .add("Attribute", "expr value, identifier attr, expr_context ctx")
                .add("Subscript", "expr value, expr slice, expr_context ctx")
                .add("Starred", "expr value, expr_context ctx")
                .add("Name", "identifier id, expr_context ctx")
                .add("List Tuple", "expr* elts, expr_context ctx")
                .add("Slice", "expr? lower, expr? upper, expr? step");
        root("expr_context", false, "").add("Load Store Del", "");
        root("boolop", false, "").add("And Or", "");
        root("operator", false, "")
                .add("Add Sub Mult MatMult Div Mod Pow LShift RShift BitOr BitXor BitAnd FloorDiv", "");
        root("unaryop", false, "").add("Invert Not UAdd USub", "");
        root("cmpop", false, "").add("Eq NotEq Lt LtE Gt GtE Is IsNot In NotIn", "");
        root("comprehension", false, "expr target, expr iter, expr* ifs, int is_async");
        root("excepthandler", true, "").add("ExceptHandler", "expr? type, identifier? name, stmt* body");
        root(
                "arguments",
                false,
                "arg* posonlyargs, arg* args, arg? vararg, arg* kwonlyargs, expr* kw_defaults, arg? kwarg, expr* defaults");
        root("arg", true, "identifier arg, expr? annotation, string? type_comment");
        root("keyword", true, "identifier? arg, expr value");
        root("alias", true, "identifier name, identifier? asname");
        root("withitem", false, "expr context_expr, expr? optional_vars");
        root("match_case", false, "pattern pattern, expr? guard, stmt* body");
        root("pattern", true, "")
                .add("MatchValue", "expr value")
                .add("MatchSingleton", "constant value")
                .add("MatchSequence", "pattern* patterns")
                .add("MatchMapping", "expr* keys, pattern* patterns, identifier? rest")
                .add("MatchClass", "expr cls, pattern* patterns, identifier* kwd_attrs, pattern* kwd_patterns")
                .add("MatchStar", "identifier? name")
                .add("MatchAs", "pattern? pattern, identifier? name")
                .add("MatchOr", "pattern* patterns");
        root("type_ignore", false, "").add("TypeIgnore", "int lineno, string tag");
        root("type_param", true, "")
                .add("TypeVar", "identifier name, expr? bound")
                .add("ParamSpec TypeVarTuple", "identifier name");
    }

    final String name;
    final @Nullable NodeKind base;
    final boolean positioned;
    final List<Field> fields = new ArrayList<>();

    /** The kinds derived from this one. Those of an operator or context are in the order of its enum. */
    final List<NodeKind> variants = new ArrayList<>();

    private NodeKind(String name, @Nullable NodeKind base, boolean positioned, String declarations) {
        this.name = name;
        this.base = base;
        this.positioned = positioned;
        for (String declaration : declarations.isEmpty() ? new String[0] : declarations.split(",")) {
            String[] words = declaration.strip().split(" ");
            String type = words[0].replace("*", "").replace("?", "");
            fields.add(new Field(type, words[1], words[0].endsWith("*"), words[0].endsWith("?")));
        }
    }

    /** Each base comes before its variants. */
    static Collection<NodeKind> all() {
        return BY_NAME.values();
    }

    static NodeKind named(String name) {
        return Objects.requireNonNull(BY_NAME.get(name), name);
    }

    /** Whether a node may lack the end of its position. */
    boolean hasOptionalEnd() {
        String family = base == null ? name : base.name;
        return positioned && !family.equals("pattern") && !family.equals("type_param");
    }

    /** The kind in the notation of the module's documentation. */
    String signature() {
        if (variants.isEmpty()) {
            StringJoiner joined = new StringJoiner(", ", name + "(", ")").setEmptyValue(name);
            for (Field field : fields) {
                joined.add(field.toString());
            }
            return joined.toString();
        }
        boolean enumeration = variants.get(0).fields.isEmpty();
        StringJoiner joined =
                new StringJoiner(enumeration ? " | " : "\n" + " ".repeat(name.length()) + " | ", name + " = ", "");
        for (NodeKind variant : variants) {
            joined.add(variant.signature());
        }
        return joined.toString();
    }

    private static NodeKind root(String name, boolean positioned, String declarations) {
        NodeKind kind = new NodeKind(name, null, positioned, declarations);
        BY_NAME.put(name, kind);
        return kind;
    }

    private NodeKind add(String names, String declarations) {
        for (String variantName : names.split(" ")) {
            NodeKind variant = new NodeKind(variantName, this, positioned, declarations);
            BY_NAME.put(variantName, variant);
            variants.add(variant);
        }
        return this;
    }
}
