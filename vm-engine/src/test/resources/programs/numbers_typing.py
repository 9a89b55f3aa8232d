"""Generic aliases, unions and type parameters: their texts, substitution and errors."""

from typing import ParamSpec, TypeVar, TypeVarTuple


def show(*expressions):
    for expression in expressions:
        try:
            print(expression, "->", ascii(eval(expression)))
        except Exception as error:
            print(expression, "raises", type(error).__name__, ascii(str(error)))


T, P, Ts = TypeVar("T", bound=int), ParamSpec("P"), TypeVarTuple("Ts")
type Pair[K: Later, *Rest] = tuple[K, *Rest]


class Later[V: (int, str)](dict):
    pass


show(
    "dict[str, list[T]][int], tuple[()], tuple[T, *Ts][int, str, bytes], [*tuple[int, ...]], list[[int, str]]",
    "list[int][str]", "dict[T, T][int, str]", "list[int]('ab'), list[int].__name__, list[int] == list[int]",
    "isinstance([], list[int])", "int | None | int, int | int, (list[T] | str)[bytes], int | str == str | int",
    "isinstance(True, str | int), issubclass(bool, str | None)", "int | 1", "T | None, T.__bound__, T.__module__, P.args",
    "TypeVar('X', int)", "Pair, Pair[int], Pair.__value__, Pair.__parameters__, Pair.__type_params__[0].__bound__",
    "Later.__mro__, Later.__orig_bases__, Later.__type_params__[0].__constraints__",
)
