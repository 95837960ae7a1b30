"""Other people's files (camera photos, the Bot API schema), which stay outside the repository."""

import os
from pathlib import Path

import pytest

SAMPLES_DIR = Path(os.environ.get("TOPOS_SAMPLES", Path(__file__).resolve().parents[2] / "shared"))

needs_samples = pytest.mark.skipif(
    not SAMPLES_DIR.is_dir(),
    reason="needs third-party samples: set TOPOS_SAMPLES (see docs/testing.md)",
)
