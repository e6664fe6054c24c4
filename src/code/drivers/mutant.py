"""Runs upsolve-original with the one edit that its arguments give. See code/mutants.cpp."""
import os
import signal
import sys


def upsolve_edited() -> bytes:
    start, end, milliseconds, text = sys.argv[1:]
    del sys.argv[1:]
    with open(os.path.join(os.path.dirname(__file__), "upsolve-original"), "rb") as file:
        source = file.read()
    signal.setitimer(signal.ITIMER_PROF, int(milliseconds) / 1000)
    return source[:int(start)] + os.fsencode(text[1:]) + source[int(end):]


upsolve_code = compile(upsolve_edited(), __file__, "exec")
for upsolve_name in ("os", "signal", "sys"):
    del globals()[upsolve_name]
exec(upsolve_code)
raise SystemExit
