"""What the figures were measured on."""

import os
import platform
import statistics
import time
from pathlib import Path

import discord
import psutil


def describe():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"{next(models, platform.machine())}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()} {platform.release()}, "
        f"Python {platform.python_version()}, discord.py {discord.__version__}"
    )


def filesystem(folder):
    mounts = [each for each in psutil.disk_partitions(all=True) if folder.is_relative_to(each.mountpoint)]
    return max(mounts, key=lambda mount: len(mount.mountpoint)).fstype if mounts else "unknown"


def fsync_seconds(folder):
    """The median time to make one appended page durable, which is the least that a commit costs."""
    times = []
    with (folder / "fsync-probe").open("wb", buffering=0) as probe:
        for _ in range(50):
            probe.write(os.urandom(4096))
            start = time.perf_counter()
            os.fsync(probe.fileno())
            times.append(time.perf_counter() - start)
    return statistics.median(times)
