"""The two parts of a built shop that AICL writes."""

from pathlib import Path

from bundle_engine.aicl import index
from bundle_engine.shop import intents
from bundle_engine.shop.examples import examples
from bundle_engine.shop.shop import Shop
from bundle_engine.shop.store import Revision


def write_index(shop: Shop, revision: Revision, part: Path) -> None:
    index.write(shop, part)


def write_detector(shop: Shop, revision: Revision, part: Path) -> None:
    """The detector and the phrasebook, and beside the manifest a draft of kits.yml."""
    # Not at the top: `update` needs only the index, and should not wait for torch.
    from bundle_engine.aicl.detection.training import learn
    from bundle_engine.aicl.naming.phrasebook import Phrasebook
    from bundle_engine.kits import kitfile
    from bundle_engine.kits.roles import Roles
    from bundle_engine.search.kinds import Kinds

    sessions = examples(shop)
    roles, meanings = Roles(Kinds(shop.catalogue), shop.vectors), intents.write(shop, part)
    kitfile.draft(revision.directory / kitfile.NAME, roles)
    learn(shop, roles, index.Index(shop, revision.part("index")), meanings, revision.manifest.settings).write(part)
    if named := [bundle for session in sessions for bundle in session.bundles if bundle.intent in meanings]:
        Phrasebook.learn(shop, named, meanings, roles.kinds).write(part)
