"""Child processes that end with this one, and the ports that they listen on."""

import errno
import http.client
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.serve.project import last_words

LOOPBACK = "127.0.0.1"
GRACE_SECONDS = 5
EXPLAINED = 3  # a child's exit status once it has printed its own one line


def claim_port(host: str, port: int) -> int:
    """Checks that it is free. Port 0 finds one that is."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BundlebotError(f"port {port} is taken; stop what uses it, or choose another with --port") from error
        raise BundlebotError(f"cannot listen on {host}, port {port} ({error}); check --host and --port") from error


def answers(host: str, port: int, path: str) -> bool:
    reachable = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    with closing(http.client.HTTPConnection(reachable, port, timeout=5)) as connection:
        try:
            connection.request("GET", path)
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


@dataclass(frozen=True)
class Child:
    name: str
    process: subprocess.Popen[bytes]
    record: Path | None

    def check(self) -> None:
        """Raises if it has ended."""
        if (status := self.process.poll()) is None:
            return
        if self.record and status == EXPLAINED:
            raise BundlebotError(last_words(self.record).removeprefix("bundlebot: "))
        if self.record:
            raise BundlebotError(f"{self.name} stopped ({last_words(self.record)}); see {self.record}")
        if status == EXPLAINED:
            raise SystemExit(1)
        raise BundlebotError(f"{self.name} stopped with status {status}; mend what it reports above, and start again")


@contextmanager
def child(
    name: str,
    command: Sequence[str | Path],
    folder: Path,
    variables: dict[str, str],
    record: Path | None = None,
    terminal: bool = False,
) -> Iterator[Child]:
    """Its output goes to `record`, if given. With `terminal` it keeps the keyboard and the screen."""
    with ExitStack() as stack:
        output = stack.enter_context(record.open("w")) if record else None
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=variables | {"BUNDLEBOT_PARENT": str(os.getpid())},
            stdin=None if terminal else subprocess.DEVNULL,
            stdout=None if terminal else output,
            stderr=output,
            start_new_session=not terminal,  # Ctrl-C then reaches only this process, which stops the rest in order
        )
    try:
        yield Child(name, process, record)
    finally:
        try:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(GRACE_SECONDS)
        finally:
            process.kill()
            process.wait()


def pause(children: Sequence[Child]) -> None:
    time.sleep(0.2)
    for each in children:
        each.check()


def stop_on_signals() -> None:
    """Makes `kill` and a closed terminal unwind as Ctrl-C does."""

    def leave(*_: object) -> None:
        raise SystemExit(0)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, leave)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, leave)
