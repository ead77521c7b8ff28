import pytest
import yaml

from tests.launcher import HomeAssistant
from tests.web.week import record_a_week


@pytest.fixture(scope="package")
def _home_assistant():
    with HomeAssistant("flat") as ha:
        record_a_week(ha)
        yield ha


@pytest.fixture
def install(_home_assistant):
    """Make these the only automations."""

    def install(*automations):
        _home_assistant.automations_file.write_text(yaml.safe_dump(list(automations)), encoding="utf-8")
        _home_assistant.call("automation.reload")

    return install


@pytest.fixture
def ha(_home_assistant, install):
    """The flat with its web interface, a week on record, and no automations."""
    install()
    return _home_assistant
