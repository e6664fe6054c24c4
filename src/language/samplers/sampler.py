"""Runs the program that is named, and prints its call stack on each tick of CPU time.

A handler written in Python would run only between statements, and blame the wrong line.
"""
import faulthandler
import os
import runpy
import signal
import sys

report = os.dup(1)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
# Only a chained handler puts errno back. Without that, trying a held lock can seem to succeed.
signal.signal(signal.SIGPROF, signal.SIG_IGN)
faulthandler.register(signal.SIGPROF, report, all_threads=False, chain=True)
del sys.argv[0]
signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
runpy.run_path(sys.argv[0], run_name="__main__")
