"""Notices a data folder that a file-syncing service copies. Syncing an open SQLite file can damage it."""

import re
from pathlib import Path

_FOLDER_NAMES = {
    "OneDrive": r"OneDrive( ?-.+)?",
    "Dropbox": r"Dropbox( \(.+\)|-.+)?",
    "Google Drive": r"Google ?Drive(-.+)?|My Drive",
    "iCloud Drive": r"iCloud ?Drive|Mobile Documents",
    "Nextcloud": r"Nextcloud",
}
_MARKER_FILES = {"Syncthing": ".stfolder"}


def syncing_service(folder: Path) -> str | None:
    """The name of the service that seems to sync `folder`."""
    folder = folder.resolve()
    for service, pattern in _FOLDER_NAMES.items():
        if any(re.fullmatch(pattern, part, re.IGNORECASE) for part in folder.parts):
            return service
    for service, marker in _MARKER_FILES.items():
        if any((each / marker).exists() for each in (folder, *folder.parents)):
            return service
    return None
