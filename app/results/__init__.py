"""The sport's results and the export dialog, for the window to embed."""

from kinefuse.app.results.dialog import ExportDialog
from kinefuse.app.results.panel import ResultsPanel

__all__ = ["ExportDialog", "ResultsPanel"]
