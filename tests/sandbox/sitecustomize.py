"""Loaded by every process that a test starts: no host but this one, and a clock of the test's own.

The clock is the real one plus the sum of the numbers in a file. A countdown or aocd's throttle adds
to that file in place of sleeping, so the stand-in and later runs see the time that they waited.
"""

import os
import sys
import time

real_time, real_sleep = time.time, time.sleep


def loopback_only(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise PermissionError(f"tests may not reach {host}")


def skipped_time():
    if "TEST_CLOCK" not in os.environ:
        return real_time()
    with open(os.environ["TEST_CLOCK"]) as file:
        return real_time() + sum(map(float, file))


def skip_sleep(seconds):
    if sys._getframe(1).f_globals["__name__"] not in os.environ.get("TEST_SLEEPLESS", "").split():
        return real_sleep(seconds)
    with open(os.environ["TEST_CLOCK"], "a") as file:
        print(seconds, file=file)


sys.addaudithook(loopback_only)
time.time, time.sleep = skipped_time, skip_sleep
