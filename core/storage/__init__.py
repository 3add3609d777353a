"""Saved takes, shared by the window and the command line. docs/saved-takes.md describes the files."""

from kinefuse.core.storage.store import Saved, TakeStore
from kinefuse.core.storage.update import Update, update_runs, update_take
from kinefuse.core.storage.work import Work

__all__ = ["Saved", "TakeStore", "Update", "Work", "update_runs", "update_take"]
