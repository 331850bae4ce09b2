import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games or tables."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MONTE_ROLLA_HOME", str(folder))
    monkeypatch.delenv("MONTE_ROLLA_DATABASE", raising=False)
    return folder
