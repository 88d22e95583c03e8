from secrets import token_hex

from .clock import now


def new_upload_id() -> str:
    """It starts with the time, so that bytes which never got a document can be told from an upload under way."""
    return f"{now():011x}{token_hex(4)}"
