"""Who is connected to a table, on this node or another."""

from dudo.server.table.state import Attendance

LEASE = 25.0
"""For how long another node's word holds. Each node renews its own well within that."""


class Presence:
    def __init__(self, now: float) -> None:
        self.attendance = Attendance(frozenset(), now, {})
        self._emptied_at = now
        self.here: frozenset[int] = frozenset()
        self._elsewhere: dict[str, tuple[frozenset[int], float]] = {}

    def lease(self, node: str, members: frozenset[int], now: float) -> None:
        self._elsewhere[node] = (members, now + LEASE)

    def update(self, here: frozenset[int], now: float, waiting_from: float) -> bool:
        """Take in who is on this node, and tell whether the attendance has changed.

        `waiting_from` is when the game began to wait for its next move.
        """
        self.here = present = here
        for node, (members, expires) in list(self._elsewhere.items()):
            if expires > now:
                present |= members
            else:
                del self._elsewhere[node]
        before = self.attendance
        if present == before.present:
            return False
        left_at = {**before.left_at, **dict.fromkeys(before.present - present, now)}
        since = before.since
        if not present:
            self._emptied_at = now
        elif not before.present:
            gap = now - self._emptied_at
            since = min(max(since, waiting_from) + gap, now)
            left_at = {member: left + gap for member, left in left_at.items()}
        self.attendance = Attendance(present, since, left_at)
        return True

    def start_afresh(self, now: float) -> None:
        """Nobody is to blame for a time when the store or the other nodes were out of reach."""
        self.attendance = Attendance(self.attendance.present, now, {})
        self._emptied_at = now
