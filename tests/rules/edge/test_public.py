"""The public's documents and feed lines reveal the same things."""

import pytest

from roundtale_rules import Refused
from support.edgetable import SHEET, EdgeTable


@pytest.fixture
def table():
    return EdgeTable("Ana", "Ben")


def test_a_proposal_stays_at_the_table(table):
    table.plant("Betray", *table.players.values())
    id = table["Ana"]("challenge.propose", title="Betray the guild")["proposal"]
    assert table["Ben"].document("proposal")["title"] == "Betray the guild"
    table.host("proposal.drop", proposal=id)
    table["Ben"]("challenge.propose", title="Betray the crown")
    table.open("Ana")
    assert (table.challenge["title"], table.host.document("proposal")) == ("The vault", None)


def test_the_public_sees_which_attributes_were_rolled_and_none_of_their_phrases():
    table = EdgeTable(approve_tags=True)
    ana = table.seat("Ana")
    for phrase in SHEET.values():
        table.plant(phrase, ana, table.host)
    table.cast("Ana", ana)
    ana("tag.claim", character=table.ids["Ana"])
    table.host("tag.answer", character=table.ids["Ana"], accept=True)
    table.deal(Ana="5 5 2 2")
    assert table.public.entries("roll")[0]["reading"] == "Role (4)"


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("setting.word", {"attribute": "puppeteer", "phrase": "The mayor"}),
        ("setting.spread", {"spread": [1, 2, 3, 4]}),
        ("setting.adopt", {"ready_made": "drowned_mile"}),
        ("rules.configure", {"approve_tags": True}),
        ("character.create", {"name": "Mo", **SHEET}),
        ("character.adopt", {"ready_made": "otto"}),
        ("tips.set", {"count": 1}),
        ("challenge.open", {}),
    ],
)
def test_a_public_document_changes_only_with_a_public_line(table, type, fields):
    documents, entries = table.documents(), table.entries()
    table.host(type, **fields)
    assert (table.documents() != documents) == (table.entries() != entries)


def test_odds_tell_nobody_else_how_a_sheet_is_spread(table):
    table.open("Ana")
    with pytest.raises(Refused, match="not yours"):
        table.public.ask("hand.odds", **table.on("Ana"), attributes=["role"])
