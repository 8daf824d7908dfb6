"""Starts servers on loopback so that none outlives us, and waits for things without fixed sleeps."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
PATIENCE = 180
"""Seconds. Far above any wait on an idle machine, so that a busy one is slow and not red."""

# The shell leads a new process group, and ends it when the server exits or our end of the pipe closes. The kernel
# closes that pipe however we die, so the server and its children go too.
_TIED = '("$@" </dev/null; kill -KILL 0) & read -r _; kill -KILL 0'


def wait_for(probe, what, seconds=PATIENCE):
    """The first true value of `probe()`."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.2)
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


@contextmanager
def refusing_port():
    """A port that is ours for the while, and refuses every connection."""
    with socket.socket() as held:
        held.bind((LOOPBACK, 0))
        yield held.getsockname()[1]


@contextmanager
def server(command, *, port, environment, log):
    """Runs `command` from the moment that it listens on `port`."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            ["/bin/sh", "-c", _TIED, "sh", *map(str, command)],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

    def listening():
        if process.poll() is not None:
            raise RuntimeError(f"{log.stem} stopped at start:\n{log.read_text()}")
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    try:
        wait_for(listening, f"{log.stem} to listen")
        yield
    finally:
        process.stdin.close()
        process.wait()


def run(command, *, cwd, environment):
    """The output of a command that must succeed. In our process group, it gets Ctrl-C when we do."""
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    done = subprocess.run(command, cwd=cwd, env=environment, **options, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stdout}")
    return done.stdout
