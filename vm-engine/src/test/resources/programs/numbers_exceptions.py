"""The built-in exceptions' attributes, texts and pickled forms."""


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


class Custom(OSError):
    def __init__(self, place):
        super().__init__(2, "missing", place)


def noted(error):
    error.add_note("first")
    return error


group = noted(ExceptionGroup("all", [KeyError(1), ExceptionGroup("inner", [ValueError(2), KeyError(3)])]))
show(
    "ValueError(), str(ValueError(1, 2)), str(KeyError('a')), SystemExit(1, 2).code, StopIteration(5).value",
    "ValueError(a=1)", "noted(ValueError(1)).__reduce__()", "setattr(ValueError(), '__cause__', 1)",
    "[type(OSError(n, '')).__name__ for n in (1, 2, 11, 17, 21, 32, 110, 999)]", "str(Custom('x')), Custom('x').args",
    "str(OSError(2, 'no', 'a', None, 'b')), OSError(2, 'no', 'a').__reduce__(), str(OSError(None, None))",
    "BlockingIOError(11, 'wait', 5).characters_written", "OSError().characters_written",
    "str(SyntaxError('bad', ('/a/b.py', 3, 1, 'x'))), str(SyntaxError())", "SyntaxError('bad', (1, 2, 3, 4, 5))",
    "ImportError('m', name='n').__reduce__(), AttributeError('m', obj=1).obj, NameError().name", "ImportError(x=1)",
    "str(UnicodeEncodeError('ascii', 'a\\u20ac', 1, 2, 'no')), str(UnicodeTranslateError('abc', 0, 2, 'no'))",
    "str(UnicodeDecodeError('utf-8', bytearray(b'\\xff'), 0, 1, 'no'))", "UnicodeDecodeError('utf-8')",
    "str(group), group.split(KeyError), group.subgroup(lambda e: e.args == (2,)).__notes__", "group.split(1)",
    "BaseExceptionGroup('a', [ValueError()]), BaseExceptionGroup('a', [SystemExit()])",
    "ExceptionGroup('a', [SystemExit()])", "ExceptionGroup('a', [])", "ExceptionGroup('a', [1])",
)


class Coded(Exception):
    def __init__(self, code):
        self.code = code


class BuiltinFirst(ValueError, Coded):
    pass


class BuiltinLast(Coded, ValueError):
    pass


show("BuiltinFirst(1, 2), vars(BuiltinFirst(1)), vars(BuiltinLast(1))")


def unmatched():
    try:
        raise KeyError
    except TypeError:
        pass


def named():
    try:
        raise KeyError
    except KeyError as error:
        raise KeyError from error


def finalized():
    try:
        raise KeyError
    finally:
        pass


for function in unmatched, named, finalized:
    try:
        function()
    except KeyError as error:
        entry = error.__traceback__.tb_next
        print(function.__name__, entry.tb_lineno, entry.tb_frame.f_lineno)
