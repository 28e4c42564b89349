"""What happens without a command, such as the deal and the buzzer, and when it is next due."""

from celebrities.game import next_step
from celebrities.game.play.steps import next_due
from celebrities.room.cluster.lease import Lease
from celebrities.room.recorder import Recorder
from celebrities.room.recovery import State
from celebrities.room.surroundings import Surroundings

RETRY_MS = 1000
# A giver whose tap could not be saved needs this long to send it again.
_RESEND_MS = 3 * RETRY_MS


class Timekeeper:
    def __init__(self, recorder: Recorder, lease: Lease, surroundings: Surroundings) -> None:
        self._recorder, self._lease = recorder, lease
        self._now, self._random = surroundings.now, surroundings.random
        self._pinged: dict[str, int] = {}

    def hear_ping(self, device: str) -> bool:
        """Whether this ping, from a device with no tap unsaved, may end the wait after the buzzer."""
        table, failed_at, now = self._recorder.journal.table, self._recorder.failed_at, self._now()
        table = table.seen_by(device)
        turn = table.game.live_turn
        if not (turn and turn.stage == "buzzed" and table.players[turn.giver].device == device):
            return False
        if failed_at is not None and now <= failed_at + _RESEND_MS:
            return False
        self._pinged[device] = now
        return True

    async def take_steps(self) -> None:
        """Raises what the recorder does."""
        recorder = self._recorder
        if recorder.recovery.due:
            await recorder.recover()
        table = recorder.journal.table
        while events := next_step(table, self._now(), self._random, self._pinged, buzzers=self._keeps_time):
            await recorder.write(events)

    def next_due(self, now: int) -> int | None:
        if self._recorder.recovery.due:
            return now + RETRY_MS
        return next_due(self._recorder.journal.table, now, buzzers=self._keeps_time)

    @property
    def _keeps_time(self) -> bool:
        """Only the buzzer needs the lease. The last call is closed by whichever server hears the giver."""
        return self._lease.held and self._recorder.recovery.state is not State.INTERRUPTED
