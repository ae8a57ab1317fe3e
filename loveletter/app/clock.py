"""Time, in one place, so that tests can hold it."""

import asyncio
import datetime
import time


class Clock:
    def now(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def date_and_time(self) -> datetime.datetime:
        return datetime.datetime.now()

    def day(self) -> datetime.date:
        return self.date_and_time().date()

    def today(self) -> str:
        return self.day().isoformat()
