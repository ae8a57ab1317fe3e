"""A day as people say it."""

import datetime

from .words import Words


def day(date: str, today: str, words: Words) -> str:
    """Both are YYYY-MM-DD. An unknown date is empty, and so are its words."""
    if not date or date == today:
        return date and words("date.today")
    then = datetime.date.fromisoformat(date)
    facts = {"day": then.day, "month": words("date.months").split()[then.month - 1], "year": then.year}
    return words("date" if today.startswith(date[:4]) else "date.with_year", **facts)
