"""A made-up week in the flat's bedroom, written into a real Home Assistant's recorder."""

import math
import random
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.launcher import wait_for

STEP_SECONDS, DAY_SECONDS = 600, 86400
NIGHTLY_PEAKS = (1120, 1210, 1480, 1420, 1050, 1560, 1390, 1130)
"""The CO2 of eight nights, oldest first. The first two may fall partly outside the week."""
RUNS_ABOVE_1300 = 4


def readings(now):
    """Each an entity, a state and a time."""
    noise, occupied = random.Random(0), None
    local = datetime.fromtimestamp(now, ZoneInfo("Europe/Rome"))
    last_morning = now - ((local.hour - 7) % 24 * 3600 + local.minute * 60)
    for at in range(int(now) - 8 * DAY_SECONDS, int(now) - STEP_SECONDS, STEP_SECONDS):
        night = round((at - last_morning) / DAY_SECONDS)
        hours = (at - last_morning - night * DAY_SECONDS) / 3600
        peak = NIGHTLY_PEAKS[night + 7] if -7 <= night <= 0 else 1100
        share = math.exp(-((hours / (5.5 if hours < 0 else 2.2)) ** 2))
        level = 540 + (peak - 540) * share + noise.uniform(-25, 25) * (1 - share) ** 2
        yield "sensor.bedroom_co2", str(round(level)), at
        if occupied != (occupied := -8.5 < hours < 0.5 or (night % 3 == 0 and 8 < hours < 9.5)):
            yield "binary_sensor.bedroom_occupancy", "on" if occupied else "off", at


def record_a_week(ha):
    record(ha, list(readings(time.time())))


def record(ha, rows):
    with closing(sqlite3.connect(ha.folder / "home-assistant_v2.db", timeout=60)) as database:

        def ids():
            known = dict(database.execute("SELECT entity_id, metadata_id FROM states_meta"))
            return known if all(entity in known for entity, *_ in rows) else None

        known = wait_for(ids, "the recorder")
        with database:
            database.executemany(
                "INSERT INTO states (metadata_id, state, last_updated_ts, origin_idx) VALUES (?, ?, ?, 0)",
                [(known[entity], state, at) for entity, state, at in rows],
            )
