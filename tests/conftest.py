import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """The folder of public sample files with known answers."""
    if "SUREFOOT_SAMPLES" not in os.environ:
        pytest.skip("SUREFOOT_SAMPLES does not name a folder of sample files")
    return Path(os.environ["SUREFOOT_SAMPLES"])
