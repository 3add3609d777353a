"""A progress bar for the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from kinefuse.core.common.progress import Reporter


@contextmanager
def progress_bar(title: str) -> Iterator[Reporter]:
    """Shown only on a terminal, and wiped afterwards, so that standard error holds nothing but a failure's message."""
    from tqdm import tqdm

    layout = "{percentage:3.0f}% |{bar:24}| {elapsed}<{remaining}  {desc}"
    with tqdm(total=1.0, desc=title, bar_format=layout, leave=False, disable=None, miniters=0, smoothing=0.05) as bar:

        def show(stage: str, done: float) -> None:
            if not bar.disable:
                bar.set_description_str(f"{title}: {stage}", refresh=False)
                bar.update(max(min(done, 0.999) - bar.n, 0))

        yield Reporter(show)
