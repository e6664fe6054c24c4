"""Compiles the program that is named, and forks to run it on each input.

sandbox/server.hpp has the protocol.
"""
import _ast
import atexit
import builtins
import mmap
import os
import sys

READY = 7777
COUNTERS = 512
CALL_BYTES = 1024
SIGKILL = 9


def import_early(tree: _ast.Module) -> None:
    """The program's own modules are not on the path yet. They might read the input."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, _ast.Import) else []
        if isinstance(node, _ast.ImportFrom):
            names = [node.module or ""]
        for name in names:
            try:
                __import__(name)
            except (ImportError, ValueError):
                continue


def count_branch(number: int, condition: object) -> bool:
    is_true = bool(condition)
    counts[2 * number + is_true] += 1
    return is_true


def end_quickly() -> None:
    """Does what can still print, and spares Python the undoing of every module."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(program).clear()
    if not sys.stdout.closed:
        sys.stdout.flush()
    for index, count in enumerate(counts if any(counts) else []):
        reply[1 + index] = min(count, 2**31 - 1)
    os._exit(0)


del sys.argv[0]
with open(sys.argv[0], "rb") as file:
    source = file.read()
parsed = compile(source, sys.argv[0], "exec", _ast.PyCF_ONLY_AST)
assert isinstance(parsed, _ast.Module)
code = compile(source, sys.argv[0], "exec")
del sys.path[0]
import_early(parsed)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
counts = [0] * COUNTERS
vars(builtins)["upsolve_branch"] = count_branch
server = sys.modules["__main__"]
program = sys.modules["__main__"] = type(sys)("__main__")
vars(program).update(__file__=sys.argv[0], __builtins__=builtins)

upsolve = os.dup(2)
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
shared = mmap.mmap(-1, 4 + 4 * COUNTERS)
reply = memoryview(shared).cast("i")
reply[0] = READY
while True:
    os.write(upsolve, shared)
    call = os.read(upsolve, CALL_BYTES)
    if not call:
        os._exit(0)
    shared[:] = bytes(len(shared))
    child = os.fork()
    if child == 0:
        break
    status = os.waitpid(child, 0)[1]
    reply[0] = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1
    try:
        os.killpg(child, SIGKILL)
    except ProcessLookupError:
        continue

os.setpgid(0, 0)
os.close(upsolve)
sys.argv[1:] = os.fsdecode(call).split("\0")[:len(sys.argv) - 1]
try:
    exec(code, vars(program))
except SystemExit as ending:
    if ending.code:
        raise
# What a generator or a checker does is not checked again, so it ends in the usual way.
if len(sys.argv) == 1:
    end_quickly()
