"""Calls a function, or a class's methods, on the JSON values of the input. See ../caller.hpp."""
import bisect
import builtins
import collections
import copy
import functools
import heapq
import importlib
import itertools
import json
import math
import operator
import os
import re
import string
import sys
import typing
from typing import Any, NoReturn

CANNOT_CALL = 113
MOST_NODES = 3_000_000


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def give_up(reason: str) -> NoReturn:
    sys.stderr.write(f"\n{reason}\n")
    sys.exit(CANNOT_CALL)


def supply_names(more_modules: str) -> None:
    """LeetCode imports these modules, and all that is in them, before the source's first line."""
    modules = [typing, string, re, collections, heapq, bisect, copy, math, itertools, functools,
               operator, json]
    try:
        modules += map(importlib.import_module, more_modules.split())
    except ImportError as error:
        give_up(f"{error.name} is not installed: apt install python3-{error.name}")
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode, "maxsize": sys.maxsize,
                                "setrecursionlimit": sys.setrecursionlimit}
    for module in modules:
        names.update((name, getattr(module, name))
                     for name in getattr(module, "__all__", vars(module)))
    names.update((module.__name__, module) for module in [*modules, sys])
    vars(builtins).update(names | vars(builtins))
    sys.setrecursionlimit(550_000)


def values_in(text: str) -> list[Any]:
    values: list[Any] = []
    gap = re.compile(r"[\s,]*(?:\w+\s*=\s*)?")
    at = 0
    while (match := gap.match(text, at)) and match.end() < len(text):
        try:
            value, at = json.JSONDecoder().raw_decode(text, match.end())
        except ValueError:
            give_up(f"argument {len(values) + 1} is not a JSON value")
        values.append(value)
    return values


def built(value: Any, kind: str, names: dict[str, Any]) -> Any:
    if not kind:
        return value
    if not isinstance(value, list):
        give_up("a node is given by its value, and not as a list")
    if kind.startswith("["):
        return [built(item, kind[1:], names) for item in value]
    make = names.get("TreeNode", TreeNode) if kind == "tree" else names.get("ListNode", ListNode)
    nodes = [None if item is None else make(item) for item in value]
    later = iter(nodes[1:])
    for node in (node for node in nodes if node is not None):
        if kind == "tree":
            node.left, node.right = next(later, None), next(later, None)
        else:
            node.next = next(later, None)
    return nodes[0] if nodes else None


def plain(value: Any) -> object:
    """What JSON has for a value that it does not know."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if not hasattr(value, "val"):
        return list(value) if hasattr(value, "__iter__") else float(value)
    nodes = [value]
    for node in nodes:
        if len(nodes) > MOST_NODES:
            raise ValueError("the nodes that were returned have a cycle")
        if node is not None:
            nodes += [node.left, node.right] if hasattr(node, "left") else [node.next]
    while nodes[-1] is None:
        nodes.pop()
    return [node and node.val for node in nodes]


def answer(names: dict[str, Any], owner: str, function: str, kinds: dict[str, str],
           is_in_place: int, order: list[int]) -> str:
    def arguments_for(name: str, values: list[Any]) -> list[Any]:
        own = kinds.get(name, "").split(" ") + [""] * len(values)
        return [built(value, kind, names) for value, kind in zip(values, own)]

    def text_of(result: object) -> str:
        return json.dumps(result, default=plain, ensure_ascii=False, separators=(",", ":"))

    values = values_in(sys.stdin.buffer.read().decode(errors="replace"))
    if function:
        if function not in kinds or not values:
            give_up("there are no arguments" if kinds else "the function could not be found")
        arguments = arguments_for(function, [values[at] for at in order] or values)
        result = (getattr(names[owner](), function) if owner else names[function])(*arguments)
        return text_of(arguments[0] if is_in_place else result)
    if len(values) != 2 or not all(isinstance(value, list) and value for value in values):
        give_up("expected a list of names, and a list of arguments for each")
    instance = names[owner](*arguments_for(owner, values[1][0]))
    results = [text_of(getattr(instance, name)(*arguments_for(name, given)))
               for name, given in zip(values[0][1:], values[1][1:])]
    return f"[{','.join(['null', *results])}]"


def tell_of(kind: type[BaseException], error: BaseException, trace: Any) -> None:
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    importlib.import_module("traceback").print_exception(kind, error, trace)


def call(source: str, owner: str, function: str, kinds: dict[str, str], is_in_place: int,
         order: list[int]) -> None:
    path = os.path.join(os.path.dirname(__file__), source)
    output, sys.stdout = sys.stdout, sys.stderr
    sys.excepthook = tell_of
    names: dict[str, Any] = {"__name__": "solution", "__file__": path}
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code:
            raise
    text = answer(names, owner, function, kinds, is_in_place, order)
    output.buffer.write(f"{text}\n".encode(errors="replace"))
    output.flush()
