"""The rules for Numba, which the extra `compiled` installs.

Once this module is imported, compiled code may call any function of the package, with an item of
`position.as_array` in place of a `Position`.
"""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import overload, register_jitable

from dudo.arrays import asking, counting, raising, refusals, rounds, showdown, transition
from dudo.arrays.refusals import Refusal

Function = TypeVar("Function", bound=Callable[..., Any])


def build(function: Function) -> Function:
    """The function for Python to call, which is compiled at its first call."""
    return cast(Function, njit(nogil=True, error_model="numpy")(function))


def register(*modules: ModuleType, inlined: bool = False) -> None:
    """Let compiled code call the functions of these modules. They still run as plain Python.

    Small functions run about twice as fast `inlined`, and take longer to compile.
    """
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(error_model="numpy", forceinline=inlined)(function)


@overload(bool)
def _truth(refusal: Any) -> Callable[[Refusal], bool] | None:
    """Numba does not know by itself whether a member of an enum is true."""

    def truth(refusal: Any) -> bool:
        return bool(refusal.value)

    return truth if getattr(refusal, "instance_class", None) is Refusal else None


register(asking, counting, raising, refusals, rounds, showdown, transition, inlined=True)
