"""Workers for play-outs that are Node processes, one for each core that is wanted."""

import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path

from thunderpig.playouts import workers

_SCRIPT = Path(workers.__file__).parent / "js/node.mjs"
_MOST_WORKERS = 8
_SECONDS_BETWEEN_LOOKS = 0.1


@contextmanager
def node_if_any() -> Iterator[None]:
    """Inside this, play-outs use Node if it is on the PATH."""
    if not (program := shutil.which("node")):
        yield
        return
    workers.use(pool := _Pool(program))
    try:
        yield
    finally:
        workers.use(None)
        pool.close()


class _Ticket:
    def __init__(self, future: Future[str]) -> None:
        self._future = future

    def answer(self) -> str | None:
        is_done = wait([self._future], _SECONDS_BETWEEN_LOOKS).done
        return self._future.result() if is_done else None

    def forget(self) -> None:
        self._future.cancel()


class _Pool:
    """Each of its threads starts one process, and talks to that alone."""

    def __init__(self, program: str) -> None:
        self.count = min(_MOST_WORKERS, os.cpu_count() or 1)
        self._program, self._threads = program, ThreadPoolExecutor(self.count)
        self._processes: dict[int, subprocess.Popen[bytes]] = {}

    def send(self, task: str) -> _Ticket:
        return _Ticket(self._threads.submit(self._ask, task))

    def _ask(self, task: str) -> str:
        with suppress(OSError):
            if (thread := threading.get_ident()) not in self._processes:
                self._processes[thread] = subprocess.Popen(
                    (self._program, _SCRIPT), stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
            process = self._processes[thread]
            assert process.stdin
            assert process.stdout
            process.stdin.write(f"{task}\n".encode())
            process.stdin.flush()
            return process.stdout.readline().decode()
        return ""

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self._processes.values()):
            process.kill()
        self._threads.shutdown()
        for process in self._processes.values():
            with suppress(OSError), process:
                process.kill()
