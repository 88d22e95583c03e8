from collections.abc import Iterable
from hashlib import blake2b

from msgspec import Struct, json

from roundtale_rules.core import Command, Refused

REMEMBERED = 1_000
_REMEMBERED_WITHOUT_SEAT = 100
"""The server's own commands, such as a webhook's, have separate slots, so that they evict no seat's receipts."""
Answer = dict[str, str | int | bool]


class Receipt(Struct, frozen=True, array_like=True, gc=False):
    number: int
    seat: str
    id: str
    digest: str
    answer: Answer

    @property
    def slot(self) -> str:
        """Its position in the ring of stored receipts."""
        return str(self.number % REMEMBERED) if self.seat else f"server{self.number % _REMEMBERED_WITHOUT_SEAT}"


def digest(command: Command) -> str:
    """Hashes the decoded command, so the order and spacing of its JSON do not matter."""
    return blake2b(json.encode(command), digest_size=8).hexdigest()


class Receipts:
    """The commands that a room last accepted, with their answers, so that a re-sent one counts once."""

    def __init__(self, receipts: Iterable[Receipt] = ()) -> None:
        self._kept: dict[tuple[str, str], Receipt] = {}
        self._slots: dict[str, Receipt] = {}
        self._next_numbers = {True: 0, False: 0}
        for receipt in receipts:
            self.keep(receipt)

    def issue(self, seat: str, command: Command, answer: Answer) -> Receipt:
        return Receipt(self._next_numbers[bool(seat)], seat, command.id, digest(command), answer)

    def keep(self, receipt: Receipt) -> None:
        slot = receipt.slot
        if old := self._slots.get(slot):
            self._kept.pop((old.seat, old.id), None)
        self._slots[slot] = self._kept[receipt.seat, receipt.id] = receipt
        self._next_numbers[bool(receipt.seat)] = receipt.number + 1

    def first_answer(self, seat: str, command: Command) -> Answer | None:
        receipt = self._kept.get((seat, command.id))
        if receipt and receipt.digest != digest(command):
            raise Refused("id_reused", "That id was already used for a different command.")
        return receipt.answer if receipt else None
