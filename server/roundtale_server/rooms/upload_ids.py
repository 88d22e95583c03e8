"""An upload's id starts with the time, so that bytes which never got a document can be told from a new upload."""

from secrets import token_hex

from .clock import now


def upload_id_prefix(time: int) -> str:
    return f"{time:011x}"


def new_upload_id() -> str:
    return upload_id_prefix(now()) + token_hex(4)
