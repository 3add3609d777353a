"""What an export will look like, as pictures."""

from kinefuse.core.analysis.result import Analysis
from kinefuse.core.common.progress import Reporter
from kinefuse.core.export.comparison import comparison
from kinefuse.core.export.excerpt import cut
from kinefuse.core.export.formats import Request
from kinefuse.core.export.movie import still, upright_still
from kinefuse.core.export.other_run import other_run
from kinefuse.core.export.report import report

_PAGE_INCHES = 210 / 25.4
MOST_PAGES = 6


def preview(analysis: Analysis, request: Request, width_px: int, reporter: Reporter) -> list[bytes]:
    """PNGs of a frame of each video, and of the chosen reports' first pages. Files of numbers have none."""
    excerpt, pictures = cut(analysis, request.range_s, speed_unit=request.speed_unit), []
    other = other_run(excerpt, request)
    if "portrait" in request.formats:
        pictures.append(upright_still(excerpt, other, request.time_s, request.speed))
    if {"png", "mp4"} & set(request.formats):
        reporter.check()
        pictures.append(still(excerpt, other, request.time_s))
    if other is not None:
        reporter.check()
        pictures += comparison(excerpt, other.excerpt, reporter).pages(width_px / _PAGE_INCHES)[:1]
    if "pdf" in request.formats:
        reporter.check()
        pictures += report(excerpt, reporter).pages(width_px / _PAGE_INCHES)[:MOST_PAGES]
    return pictures
