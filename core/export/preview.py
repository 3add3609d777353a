"""What an export will look like, as pictures."""

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.comparison import comparison
from kinefuse.core.export.excerpt import cut
from kinefuse.core.export.formats import Request
from kinefuse.core.export.movie import still
from kinefuse.core.export.report import report

_PAGE_INCHES = 210 / 25.4
MOST_PAGES = 6


def preview(analysis: Analysis, request: Request, width_px: int, reporter: Reporter) -> list[bytes]:
    """PNGs of the chosen reports' first pages, and of a frame of the video. Files of numbers have none."""
    excerpt, pictures = cut(analysis, request.range_s), []
    if request.other is not None:
        other = cut(request.other, sport=excerpt.performance.sport)
        pictures += comparison(excerpt, other, reporter).pages(width_px / _PAGE_INCHES)[:1]
    if {"png", "mp4"} & set(request.formats):
        reporter.check()
        pictures.append(still(excerpt, request.time_s))
    if "pdf" in request.formats:
        reporter.check()
        pictures += report(excerpt, reporter).pages(width_px / _PAGE_INCHES)[:MOST_PAGES]
    return pictures
