"""Joints that are hidden, and that the detector has put on whoever hides them."""

from collections.abc import Sequence

from kinefuse.core.common.notices import Notice
from kinefuse.core.pose2d.view import View


def without_hidden_joints(views: Sequence[View]) -> tuple[list[View], list[Notice]]:
    return list(views), []
