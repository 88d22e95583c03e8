"""Backups as dictionaries of files, to look into and to edit."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, compression=ZIP_DEFLATED):
    output = BytesIO()
    with ZipFile(output, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def lines(files, part):
    return [json.loads(line) for line in files[f"{part}.jsonl"].splitlines()]


def with_manifest(files, **fields):
    return files | {"manifest.json": json.dumps(json.loads(files["manifest.json"]) | fields).encode()}


def with_lines(files, part, values):
    """As a careful editor leaves it, with the manifest's count put right."""
    text = "".join(json.dumps(value) + "\n" for value in values)
    return with_manifest(files, **{part: len(values)}) | {f"{part}.jsonl": text.encode()}


async def download(api, room):
    return await api.get(f"/api/rooms/{room['room']}/export?format=backup", token=room["token"])


async def restore(api, data):
    status, room = await api.request("POST", "/api/imports", data=data)
    assert status == 201, room
    return room
