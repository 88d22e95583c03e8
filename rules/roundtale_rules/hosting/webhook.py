"""The room's webhook: where its public entries are posted, and how far the posting has come."""

from typing import ClassVar, Literal

from msgspec import Struct, field

from roundtale_rules.core import Document, Glimpse, Notice, Part, Refused, Step, Viewer
from roundtale_rules.core.specs import DocumentSpec

from .door import HostCommand

WebhookPhase = Literal["connecting", "working", "retrying", "stopped"]
FeedPosition = tuple[int, int]
"""An entry's id and the index of a piece of it, since a long entry takes several messages."""


class WebhookState(Glimpse, frozen=True, kw_only=True, tag="webhook_state"):
    """What the GM sees of the webhook. `posted` counts messages, and `lost` those that may not have arrived."""

    phase: WebhookPhase
    problem: str
    posted: int
    lost: int


class PostedMessage(Struct, frozen=True, array_like=True):
    """A Discord message that holds the feed from `start` up to `end`."""

    message: str
    start: FeedPosition
    end: FeedPosition


class Webhook(Document, frozen=True, kw_only=True, tag="webhook"):
    """The address and progress of posting to Discord. Its `url` is a secret, so nobody is sent this."""

    url: str
    place: FeedPosition
    """Where posting continues. Everything before it has been taken by some server."""
    phase: WebhookPhase = "connecting"
    problem: str = ""
    posted: int = 0
    lost: int = 0
    greeted: bool = False
    failures: int = 0
    """How many requests in a row have failed."""
    lease: str = ""
    """Set while a server has a request under way."""
    not_before: int = 0
    """Unix milliseconds: the end of a lease, a rate limit, or the wait after a failure."""
    recent: tuple[PostedMessage, ...] = ()
    stale: tuple[PostedMessage, ...] = ()
    """Messages to edit, since an entry in them was struck, restored, edited or removed."""
    mentioned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By seat, the moves that it has been mentioned for and has not made yet."""

    def seen_by(self, viewer: Viewer) -> WebhookState | None:
        if not viewer.gm:
            return None
        return WebhookState(phase=self.phase, problem=self.problem, posted=self.posted, lost=self.lost)


class _WebhookCommand(HostCommand, frozen=True, kw_only=True):
    # No receipt: it would hold a digest of the address, and crowd out those of the players' commands.
    anonymous: ClassVar[bool] = True

    token_hash: str = ""


class SetWebhook(_WebhookCommand, frozen=True, kw_only=True):
    """Starts posting from now on, or with no `url` stops it. The server has already checked `url`."""

    url: str | None

    def apply(self, step: Step) -> None:
        step.must_be_gm("connect Discord")
        old = step.find(Webhook)
        if self.url is None:
            if old:
                step.drop(old)
                step.say(Notice(text="Nothing more is posted to Discord."))
        elif old is None or old.url != self.url or old.phase == "stopped":
            notice = step.say(Notice(text="From now on, what is public at this table is posted to Discord."))
            step.put(Webhook(url=self.url, place=(notice.id, 0)))


class UpdateWebhook(_WebhookCommand, frozen=True, kw_only=True):
    """A compare-and-swap: of the servers that try to replace the same `old`, exactly one succeeds."""

    old: Webhook
    new: Webhook

    def apply(self, step: Step) -> None:
        # It is `new` already if the store took this step but its answer was lost.
        if step.find(Webhook) not in (self.old, self.new):
            raise Refused("too_late", "The webhook has moved on.")
        step.put(self.new)


WEBHOOKS = Part(Webhook, DocumentSpec(Webhook, backed_up=False))
