import os
from contextlib import closing
from types import SimpleNamespace

import pytest

from nutgraf.batch.dispatch import WorkerDiedError
from nutgraf.batch.processes import Processes, one_thread

# A job that runs the Python it is sent, so that a test can make a worker do anything.
OBEDIENT = SimpleNamespace(run=eval)
HALF_A_REPLY = "[pipe._send(b'\\0\\1\\0\\0half'), os._exit(9)]"


def test_a_worker_that_dies_in_mid_reply_is_noticed_and_replaced():
    with one_thread(), closing(Processes(OBEDIENT, 1)) as workers:
        with pytest.raises(WorkerDiedError):
            workers.collect(workers.submit(HALF_A_REPLY))

        pid, threads = workers.collect(workers.submit("os.getpid(), os.environ['OPENBLAS_NUM_THREADS']"))
        assert pid != os.getpid() and threads == "1"

        endless = workers.submit("signal.pause()")
    assert endless.done()
