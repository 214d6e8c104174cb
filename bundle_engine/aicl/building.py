"""The two parts of a built shop that AICL writes."""

from pathlib import Path

from bundle_engine.aicl import index
from bundle_engine.aicl.examples import examples
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


def write_index(shop: Shop, revision: Revision, part: Path) -> None:
    index.write(shop, part)


def write_detector(shop: Shop, revision: Revision, part: Path) -> None:
    """The detector and the phrasebook, and beside the manifest a draft of kits.yml."""
    # Not at the top: `update` needs only the index, and should not wait for torch.
    from bundle_engine.aicl.detection.training import learn
    from bundle_engine.aicl.kits import kitfile
    from bundle_engine.aicl.kits.roles import Roles
    from bundle_engine.aicl.naming import meanings
    from bundle_engine.aicl.naming.phrasebook import Phrasebook

    sessions = examples(shop)
    roles, intents = Roles(shop.catalogue, sessions), meanings.write(shop, part)
    kitfile.draft(revision.directory / kitfile.NAME, roles)
    learn(shop, roles, index.Index(shop, revision.part("index")), intents, revision.manifest.settings).write(part)
    if named := [bundle for session in sessions for bundle in session.bundles if bundle.intent in intents]:
        Phrasebook.learn(shop, named, intents, roles).write(part)
