"""Tells each value that a traced program assigns. code/tracing.hpp has the form."""
import os
import reprlib
from collections.abc import Iterable, Iterator
from typing import TypeVar

MOST_STEPS = 1000
Item = TypeVar("Item")
steps = 0


class Brief(reprlib.Repr):
    def repr_instance(self, value: object, level: int) -> str:
        """A subclass, such as defaultdict, is shown as what it is made from."""
        if isinstance(value, dict):
            return self.repr_dict(value, level)
        return super().repr_instance(value, level)


brief = Brief()
brief.maxlist = brief.maxtuple = brief.maxset = brief.maxdeque = brief.maxdict = 12
brief.maxstring = brief.maxother = 80


def tell(line: int, name: str, value: object, *indices: object) -> None:
    global steps
    if callable(value):
        return
    steps += 1
    if steps <= MOST_STEPS + 1:
        name += "".join(f"[{brief.repr(index)}]" for index in indices)
        os.write(2, f"\x1e{line}\x1f{name}\x1f{brief.repr(value)}\x1d".encode(errors="replace"))


def each(line: int, name: str, items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        tell(line, name, item)
        yield item
