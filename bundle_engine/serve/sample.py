"""The sample shop, built when it is missing or its source has changed."""

import logging
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from bundle_engine.errors import BundlebotError
from bundle_engine.serve import places
from bundle_engine.shop import store

log = logging.getLogger(__name__)


def sample_shop() -> Path:
    from bundle_engine.demo import fingerprint

    directory = places.sample_shop()
    built, wanted = directory / ".sample", f"{version('bundlebot')} {fingerprint()}"
    if not ((directory / store.MANIFEST).exists() and built.exists() and built.read_text() == wanted):
        log.info("Building the sample shop in %s", directory)
        # In a process of its own, so that this one does not hold torch in memory for as long as it serves.
        if subprocess.run([sys.executable, "-P", "-m", __name__, directory]).returncode:
            raise SystemExit(1)
        built.write_text(wanted)
    return directory


if __name__ == "__main__":
    from bundle_engine.demo import build_sample

    logging.basicConfig(format="%(message)s")
    logging.getLogger("bundle_engine").setLevel(logging.INFO)
    try:
        build_sample(Path(sys.argv[1]))
    except (BundlebotError, OSError) as error:
        sys.exit(f"bundlebot: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
