"""Getting a seat back: with its token, or by a claim that somebody else agrees to."""

from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.lobby import member_of
from dudo.server.table.state import Moment, Table


def come_back(table: Table, member: int) -> log.Returned | None:
    """Take the seat back from a stand-in, and from anyone who claims it."""
    contested = table.members[member].stand_in or member in table.claims
    return log.Returned(member) if contested else None


def claim(moment: Moment, member: int, token_hash: str) -> log.Claimed:
    member_of(moment.table, member)
    if not claimable(moment, member):
        raise Refusal("seat-in-use")
    return log.Claimed(member, token_hash)


def claimable(moment: Moment, member: int) -> bool:
    return member not in moment.attendance.present and member in moment.table.tokens.values()


def answer_claim(moment: Moment, claim_id: int, agreed: bool) -> log.ClaimAnswered:
    for member, pending in moment.table.claims.items():
        if pending.id == claim_id:
            return log.ClaimAnswered(member, agreed and claimable(moment, member))
    raise Refusal("no-such-claim")
