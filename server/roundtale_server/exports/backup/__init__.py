"""A whole room as a zip file, and back."""

from .layout import MOST_BYTES, too_large
from .restoring import restore
from .writing import write_backup

__all__ = ["MOST_BYTES", "restore", "too_large", "write_backup"]
