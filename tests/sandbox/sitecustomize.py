"""Python imports this in every process that a test starts. It changes three things.

- The process can connect to no host but 127.0.0.1.
- `time.time()` is the real time plus the sum of the numbers in the file TEST_CLOCK. The modules
  named in TEST_SLEEPLESS add a number to that file instead of sleeping, so the stand-in and later
  runs see that the time has passed.
- With TEST_WRITES=N, the disk seems full once N files have been written to aocd's folder.
"""

import errno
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


def full_disk(event, args):
    if event != "open" or "TEST_WRITES" not in os.environ or not args[2] & os.O_CREAT:
        return
    if str(args[0]).startswith(os.environ["AOCD_DIR"]) and not str(args[0]).endswith(".lock"):
        if (left := int(os.environ["TEST_WRITES"])) == 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), args[0])
        os.environ["TEST_WRITES"] = str(left - 1)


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
sys.addaudithook(full_disk)
time.time, time.sleep = skipped_time, skip_sleep
