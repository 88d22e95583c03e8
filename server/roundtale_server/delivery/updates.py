"""Encodes one change for a room's seats and TVs, once for all who are sent the same."""

from collections.abc import Mapping, Sequence

from msgspec import json

from roundtale_rules.core import Change, Document, Update, Viewer
from roundtale_rules.core.gate import depends_on_seat, update_for
from roundtale_rules.core.offers.groups import NO_OFFERS
from roundtale_rules.core.patch import difference, patched

from .reader import Message

_WORTH_PATCHING = 400
"""A group of offers with fewer bytes is sent whole, which costs less time than finding its difference."""
_encode = json.Encoder().encode


def offers_message(groups: Sequence[bytes], *, patches: bool) -> Message:
    if patches:
        return Message("update", b'{"offers":[[%b]]}' % b",".join(groups))
    return Message("offers", b"[%b]" % b",".join([group[1:-1] for group in groups if group != NO_OFFERS]))


class EncodedUpdates:
    """The `update` payloads of one change."""

    def __init__(self, change: Change, replaced: Mapping[str, Document]) -> None:
        self._change = change
        self._replaced = replaced
        self._by_seat = depends_on_seat(change)
        self._by_viewer: dict[tuple[object, bool], bytes] = {}
        self._by_content: list[tuple[object, bytes]] = []
        self._group_patches: dict[tuple[bytes, bytes], bytes] = {}

    def payload(self, viewer: Viewer, *, patches: bool) -> bytes:
        """Empty if this viewer sees nothing of the change."""
        key = (viewer if self._by_seat else viewer.role, patches)
        if (data := self._by_viewer.get(key)) is None:
            update = update_for(viewer, self._change, self._replaced)
            data = self._by_viewer[key] = self._encoded(update, viewer, patches) if update else b""
        return data

    def with_offers(self, payload: bytes, before: Mapping[int, bytes], groups: Sequence[bytes]) -> bytes:
        """Adds the patch of the groups of offers that changed from `before`."""
        offers = b",".join(
            [b'"%d":%b' % (index, self._group_patch(old, groups[index])) for index, old in before.items()]
        )
        return b'%b%b"offers":{%b}}' % (payload[:-1] or b"{", b"," if len(payload) > 2 else b"", offers)

    def _encoded(self, update: Update, viewer: Viewer, patches: bool) -> bytes:
        # Comparing is cheap: equal updates hold the very same documents and entries.
        held = [self._replaced[key].seen_by(viewer) for key in update.put if key in self._replaced] if patches else None
        content = (update, held)
        for known, data in self._by_content:
            if known == content:
                return data
        data = _encode(patched(update, viewer, self._replaced) if patches else update)
        self._by_content.append((content, data))
        return data

    def _group_patch(self, old: bytes, new: bytes) -> bytes:
        if min(len(old), len(new)) < _WORTH_PATCHING:
            return b"[%b]" % new
        if (old, new) not in self._group_patches:
            self._group_patches[old, new] = _encode(difference(json.decode(old), json.decode(new)))
        return self._group_patches[old, new]
