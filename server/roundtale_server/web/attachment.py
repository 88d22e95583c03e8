import re
from urllib.parse import quote


def attachment(name: str) -> str:
    """A Content-Disposition for a name that a user typed: whole for browsers, and in ASCII for others (RFC 6266)."""
    portable = " ".join(re.sub(r'[\\/:*?"<>|]', " ", name).split()).lstrip(". -")
    plain = re.sub(r"[^A-Za-z0-9.]+", "-", portable).lstrip(".-")
    return f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(portable, safe='')}"
