"""The figures as Markdown."""

from . import machine
from .measure import CHANNELS

MEMORY_TARGET = 1.5
COLUMNS = [
    "Action",
    "Median ms",
    "× floor",
    "p99 ms",
    f"Actions/s, {CHANNELS} channels",
    "Of floor",
    "CPU ms",
    "Calls",
    "Background edits",
    "Target",
    "Met",
]


def line(*cells):
    return "| " + " | ".join(cells) + " |"


def heading(*columns):
    return line(*columns) + "\n|" + "-|" * len(columns)


def verdicts(trial, floor):
    """Each of the row's targets: its name, its wording, and whether it is met."""
    targets = trial.row.targets
    if targets.latency:
        yield "latency", f"≤ {targets.latency:g}×", trial.median <= targets.latency * floor.median
    if targets.throughput:
        met = trial.throughput >= targets.throughput * floor.throughput
        yield "throughput", f"≥ {targets.throughput:.0%}", met
    if targets.calls:
        yield "calls", f"{targets.calls} call", round(trial.calls, 2) <= targets.calls


def row(trial, floor):
    judged = list(verdicts(trial, floor))
    missed = [name for name, _, met in judged if not met]
    return line(
        trial.row.name,
        f"{trial.median * 1000:.2f} ({floor.median * 1000:.2f})",
        f"{trial.median / floor.median:.2f}×",
        f"{trial.p99 * 1000:.2f} ({floor.p99 * 1000:.2f})",
        f"{trial.throughput:,.0f} ({floor.throughput:,.0f})",
        f"{trial.throughput / floor.throughput:.0%}",
        f"{trial.cpu * 1000:.2f} ({floor.cpu * 1000:.2f})",
        f"{trial.calls:.2f}",
        f"{trial.edits:.2f}",
        ", ".join(wording for _, wording, _ in judged),
        f"**no**: {', '.join(missed)}" if missed else "yes" if judged else "",
    )


def notes(floors):
    share = max(floor.driver_cpu / floor.cpu for floor in floors)
    return (
        "The floor's figures are in brackets. CPU and background edits are per interaction, untimed ones "
        f"included.\nThe driver used at most {share:.0%} of the CPU time that the floor did."
    )


def processes(bot, floor, idle, afterwards):
    def compared(name, pair, unit, digits):
        return name, *(f"{value:.{digits}f} {unit}" for value in pair), f"{pair[0] / pair[1]:.2f}×"

    met = "yes" if idle[0] <= MEMORY_TARGET * idle[1] else "**no**"
    startup = bot.startup_seconds, floor.startup_seconds
    return "\n".join(
        [
            heading("Process", "Bot", "Floor", "× floor", "Target", "Met"),
            line(*compared("Idle memory (RSS)", idle, "MiB", 1), f"≤ {MEMORY_TARGET}×", met),
            line(*compared("Memory after the run", afterwards, "MiB", 1), "", ""),
            line(*compared("Start to ready, new database", startup, "s", 2), "", ""),
        ]
    )


def conditions(folder):
    return (
        f"Machine: {machine.describe()}.\n"
        f"Median fsync on the database's disk ({machine.filesystem(folder)}): "
        f"{machine.fsync_seconds(folder) * 1000:.2f} ms."
    )
