"""Reports."""

from datetime import datetime

from rule_engine.home import Home

from ...meaning.replies import Reply


def word_report(reply: Reply, home: Home, now: datetime) -> str:
    return ""
