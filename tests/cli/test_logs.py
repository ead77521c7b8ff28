import logging
import subprocess
import sys

from satellite.logs import REPEAT_SECONDS, NoRepeats, SafeFormatter


def record(message, error=None):
    return logging.LogRecord(
        "satellite", logging.ERROR, "", 0, message, (), error and (type(error), error, None)
    )


def test_a_secret_is_hidden_even_in_a_traceback():
    text = SafeFormatter(["very-secret-token"]).format(
        record("very-secret-token", OSError("Bearer very-secret-token"))
    )
    assert text == "ERROR [secret]\nOSError: Bearer [secret]"


def test_what_was_said_cannot_forge_a_line():
    assert SafeFormatter([]).format(record("heard a\nINFO ready\x1b[2J")) == "ERROR heard a INFO ready [2J"


def test_a_repeated_error_is_logged_once_in_a_while():
    times = iter([0, 1, 2, REPEAT_SECONDS])
    repeats = NoRepeats(lambda: next(times))
    assert [repeats.filter(record(text)) for text in ("a", "a", "b", "a")] == [True, False, True, True]


def test_a_line_logged_while_a_sound_card_is_opened_is_not_lost():
    program = (
        "import logging\n"
        "from hardware.audio.cards import unlogged; from satellite.logs import start_logging\n"
        "start_logging(logging.INFO, None)\n"
        "with unlogged(): logging.getLogger('satellite').info('Connected')"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert ran.stderr == "INFO Connected\n"
