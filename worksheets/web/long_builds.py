"""A long build in a process of its own, which ends when nobody waits for it."""

import asyncio
import json
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from starlette.concurrency import run_in_threadpool

from worksheets.core.errors import message
from worksheets.web.service import answer
from worksheets.web.wording import worded

_PAUSE = 0.1  # seconds between looks at the process


def as_line(data: object) -> bytes:
    return json.dumps(data).encode() + b"\n"


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    told = 0

    def tell(share: float) -> None:
        nonlocal told
        if int(share * 100) > told:
            told = int(share * 100)
            pipe.send_bytes(as_line({"progress": share}))

    with suppress(OSError, EOFError):  # the server has gone
        call, body, language = pipe.recv()
        pipe.send_bytes(as_line(answer(call, body, language, tell)))


async def lines_of(
    call: str, body: bytes, language: str, is_stopping: Callable[[], bool]
) -> AsyncIterator[bytes]:
    """Its progress, and then its answer. A page that goes away cancels this, and so the process."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    try:
        await run_in_threadpool(ours.send, (call, body, language))
        while not is_stopping():
            if not ours.poll():
                await asyncio.sleep(_PAUSE)
                continue
            yield (line := await run_in_threadpool(ours.recv_bytes))
            if not line.startswith(b'{"progress"'):
                return
    except (OSError, EOFError):  # it was killed, most likely for its memory
        yield as_line({"mistakes": worded([message("out_of_memory")], language)})
    finally:
        process.kill()
        process.join()
        ours.close()
