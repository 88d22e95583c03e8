"""Imports at a `PlayTable`, and files to import."""

import json
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from roundtale_rules.core import decide_as_host
from roundtale_rules.files.prep.importing import import_command, report
from roundtale_rules.files.prep.reading import read_file, read_files
from roundtale_rules.table.prep.page import BinderPage
from support.processes import ROOT


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, as_bytes(content))
    return data.getvalue()


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def folder_files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def manual_adventure():
    """The examples of the manual, as one adventure."""
    examples = re.findall(
        r"```markdown\n(.*?)```", (ROOT / "docs/playing/adventures.md").read_text(encoding="utf-8"), re.DOTALL
    )
    paths = ["Adventure.md", "Act one/The harbour.md", "Wren.md", "Foes/Ringer.md", "Foes/Belfry.md", "Setting.md"]
    npc = "---\ntype: npc\ntitle: Marta Voss\nemblem: anchor\n---\nA net-mender. %%She cut it.%%"
    return dict(zip(paths, examples, strict=True)) | {"Act one/Marta Voss.md": npc}


class Imported:
    """Imports a file, or with a `name` that ends in .zip a dictionary of them. Pictures and sounds need a server."""

    def __init__(self, table, name, content):
        self.table = table
        if name.endswith(".zip"):
            files = {path: as_bytes(each) for path, each in content.items()}
            self.prep = read_files(
                table.room, name[:-4], {path: len(data) for path, data in files.items()}, files.__getitem__
            )
        else:
            self.prep = read_file(table.room, name, as_bytes(content))
        command = import_command(self.prep, name)
        answer = table._apply(decide_as_host(table.room, table._viewer(table.gm), command, table._dice, table.now))
        self.made = report(self.prep, answer)
        self.skipped = [(each.name, each.reason) for each in self.prep.skipped]
        self.titles = [(each.type, each.title) for each in self.made]

    def __getitem__(self, title):
        [made] = [each for each in self.made if each.title == title]
        return self.table.room.documents[f"{made.type}:{made.id}".removesuffix(":")]

    @property
    def public_text(self):
        """All that showing every page and character would tell the table."""
        documents = [self.table.room.documents[f"{each.type}:{each.id}".removesuffix(":")] for each in self.made]
        pages = [f"{each.title}\n{each.text}" for each in documents if isinstance(each, BinderPage)]
        return "\n".join([*pages, *(repr(each) for each in documents if getattr(each, "kind", "") == "full")])
