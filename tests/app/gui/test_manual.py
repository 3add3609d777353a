from pathlib import Path

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextDocument

from kinefuse.app.gui.manual import DOCS, PAGES, ManualWindow


@pytest.fixture
def manual(qtbot):
    qtbot.addWidget(window := ManualWindow())
    window.show()
    return window


def styles(page):
    document = page.document()
    blocks = map(document.findBlockByNumber, range(document.blockCount()))
    return [part.format.__copy__() for block in blocks for part in block.textFormats()]


def test_every_link_and_picture_leads_to_something_that_is_shipped(manual):
    page, waiting, anchors, links = manual.page, list(DOCS.glob("*.md")), {}, []
    while waiting:
        if (path := waiting.pop()) in anchors:
            continue
        assert path.relative_to(DOCS.parent).parts[0] in ("docs", "resources")
        page.setSource(QUrl.fromLocalFile(path))
        anchors[path] = {name for style in styles(page) for name in style.anchorNames()} | {""}
        for style in styles(page):
            if style.isImageFormat():
                picture = page.loadResource(
                    QTextDocument.ResourceType.ImageResource, QUrl(style.toImageFormat().name())
                )
                assert isinstance(picture, QImage) and 0 < picture.width() < page.viewport().width()
            elif style.anchorHref() and (url := page.source().resolved(QUrl(style.anchorHref()))).isLocalFile():
                links.append((path.name, Path(url.toLocalFile()), url.fragment()))
                waiting += [links[-1][1]] * links[-1][1].is_file()
    assert len(links) > 20
    assert [link for link in links if link[2] not in anchors.get(link[1], ())] == []


def test_a_link_goes_to_its_heading_and_back_and_only_the_web_leaves(manual, monkeypatch):
    page, opened = manual.page, []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    first = page.source()
    assert first.fileName() == "guide.md"
    page.anchorClicked.emit(QUrl("measures.md#alpine-ski"))
    assert abs(page.cursorRect(page.document().find("Alpine ski")).top()) < 40
    page.anchorClicked.emit(QUrl("https://example.org"))
    manual.back.trigger()
    assert (page.source(), opened) == (first, [QUrl("https://example.org")])


def test_searching_leaves_the_sections_with_every_word(manual):
    manual.search.setText("MERGE undoes")
    pages = [manual.contents.topLevelItem(place) for place in range(len(PAGES))]
    guide = pages[0]
    sections = [each for each in map(guide.child, range(guide.childCount())) if not each.isHidden()]
    assert [each.text(0) for each in sections] == ["Progress"] and pages[1].isHidden()
    manual.contents.setCurrentItem(sections[0])
    assert manual.page.textCursor().selectedText() == "Merge"
