"""One store of compiled programs and headers for all the tests, builds and checkouts."""
import contextlib
import fcntl
import hashlib
import os
import shutil
import time
from pathlib import Path

# What compilers make. The rest of a cache is upsolve's own work, which each run has to do again.
KEPT_FOLDERS = ["builds", "headers", "tools"]
KEPT_LOCKS = ["lock", "uses"]
DAY = 24 * 60 * 60


def store_for(checkout):
    """It is named after the layers that fill it, and goes when it has not been used for a day."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    stores = Path(os.environ.get("UPSOLVE_TEST_CACHE", home / "upsolve-tests/programs"))
    builders = sorted([*checkout.glob("src/language/*.*"), *checkout.glob("src/sandbox/*.*")])
    store = stores / hashlib.sha256(b"".join(map(Path.read_bytes, builders))).hexdigest()[:16]
    store.mkdir(parents=True, exist_ok=True)
    os.utime(store)
    for other in stores.iterdir():
        with contextlib.suppress(FileNotFoundError):
            if other.stat().st_mtime < time.time() - DAY:
                shutil.rmtree(other, ignore_errors=True)
    return store


def linked_to_kept_builds(cache, checkout):
    """Makes an empty folder into a value for XDG_CACHE_HOME."""
    store = store_for(checkout)
    (cache / "upsolve").mkdir()
    for name in KEPT_FOLDERS:
        (store / name).mkdir(exist_ok=True)
    for name in KEPT_LOCKS:
        (store / name).touch()
    for name in KEPT_FOLDERS + KEPT_LOCKS:
        (cache / "upsolve" / name).symlink_to(store / name)
    # The tests have more programs than upsolve keeps, unless they were used lately.
    for entry in [*store.glob("builds/*"), *store.glob("headers/*")]:
        with contextlib.suppress(FileNotFoundError):
            os.utime(entry)
    # A run that was killed leaves drafts, which would be taken for this one's.
    remove_drafts(cache)
    return cache


def remove_drafts(cache):
    """Returns the unfinished entries that were left behind.

    Whoever makes an entry holds a part of the lock. While another test does, its draft cannot be
    told from those, so they stay for a later test to find.
    """
    def drafts():
        return list(cache.glob("upsolve/*/upsolve-*"))

    if not drafts():
        return []
    with open(cache / "upsolve/lock", "a") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return []
        left = drafts()
        for draft in left:
            shutil.rmtree(draft)
        return left
