"""Importing files into the binder, and exporting it as an adventure."""

from .importing import ImportReport, import_file, import_files, load_adventure
from .sources import spooled_source
from .writing import write_adventure_zip

__all__ = ["ImportReport", "import_file", "import_files", "load_adventure", "spooled_source", "write_adventure_zip"]
