"""`saywhen chat` as a process, against real Home Assistants, with everything that can be wrong."""

import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from tests.hass.samples import rule
from tests.launcher import CONFIGURATION, HomeAssistant, free_port, wait_for

SAYWHEN = [sys.executable, "-m", "satellite"]
RULE = "when the bedroom CO2 goes above 1300 turn on the air purifier"


@pytest.fixture
def saywhen(tmp_path):
    def saywhen(variables, *arguments, typed=b""):
        environment = os.environ | {"SAYWHEN_STATE_DIR": str(tmp_path / "state")} | variables
        ended = subprocess.run(
            [*SAYWHEN, *arguments], env=environment, input=typed, capture_output=True, timeout=300
        )
        assert b"Traceback" not in ended.stderr
        return ended

    return saywhen


@pytest.fixture(scope="module")
def without_include():
    configuration = CONFIGURATION.replace("automation: !include automations.yaml", "automation:")
    with HomeAssistant("flat", configuration=configuration) as ha:
        yield ha


def lines(*texts):
    return b"".join(json.dumps({"conversation": "c1", "text": text}).encode() + b"\n" for text in texts)


def replies(ended):
    assert ended.returncode == 0
    return [json.loads(line) for line in ended.stdout.splitlines()]


def complaint(ended):
    assert (ended.returncode, ended.stdout) == (1, b"")
    (line,) = ended.stderr.decode().splitlines()
    return line


def test_bad_lines_each_get_one_answer_and_the_conversation_goes_on(flat, saywhen):
    bad = {
        b"turn on the light": "not valid JSON",
        b"": "not valid JSON",
        b"[" * 20_000: "not valid JSON",
        b'["c1", "hello"]': "not a JSON object",
        b'{"conversation": "c1"}': '"text" is missing',
        b'{"text": "yes"}': '"conversation" is missing',
        b'{"conversation": "c1", "text": 5}': '"text" is not a string',
        b'{"conversation": "c1", "text": "yes", "room": []}': '"room" is not a string',
        b'{"conversation": "c1", "text": "caf\xe9"}': "not UTF-8",
        lines("yes " * 300).strip(): "1000 characters",
        lines("yes " * 500_000).strip(): "over 64 kB",
    }
    typed = b"\xef\xbb\xbf" + lines(RULE) + b"\r\n".join(bad) + b"\n" + lines("yes").strip()
    first, *answers, last = replies(saywhen(flat.environment, "chat", "--json", typed=typed))
    assert first["expects"] == "confirmation"
    for answer, cause in zip(answers, bad.values(), strict=True):
        assert cause in answer["say"]
        assert answer["expects"] == "nothing"
    assert "Saved" in last["say"]
    assert len(flat.automations()) == 1


def test_plain_lines_can_be_piped_in(flat, saywhen):
    ended = saywhen(flat.environment, "chat", typed=f"{RULE}\r\n\nyes\n".encode())
    read_back, saved = ended.stdout.decode().splitlines()
    assert "1300" in read_back
    assert "Saved" in saved
    assert len(flat.automations()) == 1


@pytest.mark.parametrize("leave", ["ctrl-c", "ctrl-d"])
def test_a_terminal_is_greeted_and_left_quietly(flat, tmp_path, leave):
    ours, theirs = pty.openpty()
    environment = os.environ | flat.environment | {"SAYWHEN_STATE_DIR": str(tmp_path)}
    shown = bytearray()

    def shows(text):
        while select.select([ours], [], [], 0)[0]:
            shown.extend(os.read(ours, 4096))
        return text in shown

    with subprocess.Popen(
        # A test run that was started in the background would pass on its deafness to Ctrl-C.
        ["env", "--default-signal=INT", *SAYWHEN, "chat"],
        env=environment,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
    ) as chat:
        try:
            wait_for(lambda: shows(b"> "))
            os.write(ours, RULE.encode() + b"\n")
            wait_for(lambda: shows(b"yes or no> "))
            chat.send_signal(signal.SIGINT) if leave == "ctrl-c" else os.write(ours, b"\x04")
            assert chat.wait(60) == (130 if leave == "ctrl-c" else 0)
            assert shows(b"0 automations")
            assert not shows(b"Traceback")
        finally:
            chat.kill()
            os.close(ours)
            os.close(theirs)
    assert flat.automations() == []


@pytest.mark.parametrize(
    ("variables", "cause", "cure"),
    [
        ({"HASS_SERVER": ""}, "address is not set", "HASS_SERVER"),
        ({"HASS_TOKEN": ""}, "No token", "long-lived access token"),
        ({"HASS_TOKEN": "a-wrong-token"}, "doesn't accept the token", "long-lived access token"),
        ({"SAYWHEN_LLM_URL": "http://127.0.0.1:1/v1"}, "no name", "SAYWHEN_LLM_MODEL"),
    ],
)
def test_a_missing_or_wrong_setting(flat, saywhen, variables, cause, cure):
    said = complaint(saywhen(flat.environment | variables, "chat", "--json"))
    assert cause in said
    assert cure in said
    assert "a-wrong-token" not in said


def test_home_assistant_unreachable(saywhen):
    url = f"http://127.0.0.1:{free_port()}"
    said = complaint(saywhen({"HASS_SERVER": url, "HASS_TOKEN": "token"}, "chat"))
    assert f"can't reach Home Assistant at {url}; check that it is running" in said


def test_a_malformed_settings_file(saywhen, tmp_path):
    (path := tmp_path / "settings.yaml").write_text("room: Hall\n  owner: anna\n")
    for arguments in (["--config", path, "chat"], ["run", "--config", path]):
        assert complaint(saywhen({}, *arguments)).startswith(f"Line 2 of {path} is not valid YAML")


def test_a_token_that_is_not_an_admins_provokes_no_failed_login(without_include, saywhen):
    ha = without_include
    said = complaint(saywhen(ha.environment | {"HASS_TOKEN": ha.guest_token}, "chat", "--json"))
    assert "not an administrator's" in said
    assert "invalid authentication" not in ha.log()


def test_a_missing_include_line_is_named_and_nothing_stays_in_the_file(without_include, saywhen):
    _, answer = replies(saywhen(without_include.environment, "chat", "--json", typed=lines(RULE, "yes")))
    assert "automation: !include automations.yaml" in answer["say"]
    assert "Saved" not in answer["say"]
    assert without_include.automations() == []


def test_a_secret_in_the_automations_file_is_named_and_the_file_is_untouched(flat, saywhen):
    (flat.folder / "secrets.yaml").write_text("hidden: Private\n")
    content = json.dumps([rule("one", description="HIDDEN")]).replace('"HIDDEN"', "!secret hidden ")
    flat.automations_file.write_text(content)
    flat.call("automation.reload")
    _, answer = replies(saywhen(flat.environment, "chat", "--json", typed=lines(RULE, "yes")))
    assert "!secret" in answer["say"]
    assert flat.automations_file.read_text() == content


def test_chat_starts_without_the_speech_and_model_libraries():
    heavy = "{'openai', 'faster_whisper', 'piper', 'sounddevice', 'zeroconf'}"
    check = f"import sys, satellite.cli, satellite.chat; sys.exit(', '.join({heavy} & set(sys.modules)) or 0)"
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).stderr == b""
