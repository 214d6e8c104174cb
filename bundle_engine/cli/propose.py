"""Propose named bundles for browsed products, a request or a file of sessions."""

import argparse
import csv
import json
import logging
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import TYPE_CHECKING

from bundle_engine.aicl.proposal import Proposal
from bundle_engine.errors import BundlebotError
from bundle_engine.importing.sources import require

if TYPE_CHECKING:
    from bundle_engine.shop.catalogue import Catalogue

log = logging.getLogger(__name__)
Found = Iterable[tuple[str | None, Sequence[Proposal]]]  # a session's id, if it came from a file, and its proposals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shop", type=Path, required=True, metavar="DIR")
    parser.add_argument("ids", nargs="*", metavar="ID", help="the products browsed, in order")
    parser.add_argument("--request", metavar="TEXT", help='such as "commuter kit under 200"')
    parser.add_argument("--sessions", type=Path, metavar="FILE", help="sessions as JSON lines, in place of ids")
    parser.add_argument("--budget", type=_amount, metavar="AMOUNT", help="the most that one proposal may cost")
    parser.add_argument("--complete", action="store_true", help="add what each bundle lacks from the whole catalogue")
    parser.add_argument("--format", choices=list(_WRITERS), default="table", help="json is one line a session")


def run(args: argparse.Namespace) -> None:
    require(args.sessions, "--sessions")
    if args.sessions and args.ids:
        raise BundlebotError("both ids and --sessions were given; give one of them")
    if not (args.sessions or args.ids or (args.request or "").strip()):
        raise BundlebotError("nothing to propose from; give product ids, --request TEXT or --sessions FILE")
    from bundle_engine.shop import store
    from bundle_engine.shop.shop import Shop

    revision = store.current(args.shop)
    shop = Shop.read(revision)
    sessions = _sessions(args, shop.catalogue)
    from bundle_engine.aicl.proposer import Proposer

    proposer = Proposer.load(shop, revision)
    found = (
        (name, proposer.propose(ids, args.request, args.budget, args.complete, strict=True)) for name, ids in sessions
    )
    _WRITERS[args.format](found, shop.catalogue)


def _sessions(args: argparse.Namespace, catalogue: "Catalogue") -> Sequence[tuple[str | None, Sequence[str]]]:
    if args.sessions:
        from bundle_engine.importing import sessions
        from bundle_engine.importing.report import Section

        read = sessions.read(args.sessions, catalogue, section := Section(args.sessions))
        log.info("%s", section)
        return [(session.id, session.items) for session in read]
    if unknown := [item for item in args.ids if item not in catalogue]:
        message = f"not in the catalogue: {', '.join(unknown)}; `bundlebot items --shop {args.shop}` lists its ids"
        if len(unknown) == len(args.ids):
            raise BundlebotError(message)
        log.warning("%s", message)
    return [(None, args.ids)]


def _amount(text: str) -> Decimal:
    try:
        if (amount := Decimal(text)).is_finite() and amount >= 0:
            return amount
    except InvalidOperation:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is no amount; give one such as 200 or 49.50")


def _lines(proposal: Proposal, catalogue: "Catalogue") -> Iterator[dict[str, str | None]]:
    for item, role in zip(proposal.items, proposal.roles or [None] * len(proposal.items), strict=True):
        price = catalogue[item].lowest_price
        yield {
            "id": item,
            "title": catalogue[item].title,
            "price": None if price is None else f"{price:f}",
            "role": role,
        }


def _total(proposal: Proposal, catalogue: "Catalogue") -> str | None:
    prices = [price for item in proposal.items if (price := catalogue[item].lowest_price) is not None]
    return f"{sum(prices):f}" if len(prices) == len(proposal.items) else None


def _table(found: Found, catalogue: "Catalogue") -> None:
    for session, proposals in found:
        lines = [] if session is None else [f"Session {session}"]
        for number, proposal in enumerate(proposals, 1):
            total = _total(proposal, catalogue)
            notes = [f"{total} {catalogue.storefront.currency or ''}".strip()] if total else []
            notes += [proposal.source] * (proposal.source != "local")
            notes += [f"no {role}" for role in proposal.missing]
            lines.append(f"{number}. {proposal.intent}" + (f" ({', '.join(notes)})" if notes else ""))
            rows = [
                [line[key] or "" for key in ("id", "role", "price", "title")] for line in _lines(proposal, catalogue)
            ]
            ids, roles, prices, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
            for item, role, price, title in rows:
                cells = (item.ljust(ids), role.ljust(roles), price.rjust(prices), title)
                lines.append("   " + "  ".join(filter(None, cells)))
        for line in lines if proposals else [*lines, "No bundle found."]:
            print(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line))  # an id must not steer the terminal


def _json(found: Found, catalogue: "Catalogue") -> None:
    for session, proposals in found:
        listed = [
            {
                "intent": proposal.intent,
                "source": proposal.source,
                "items": list(_lines(proposal, catalogue)),
                "total": _total(proposal, catalogue),
                "missing": proposal.missing,
            }
            for proposal in proposals
        ]
        print(json.dumps({"session": session, "proposals": listed}))


def _csv(found: Found, catalogue: "Catalogue") -> None:
    from bundle_engine.importing.table import FRAGILE

    print("session,proposal,intent,source,id,title,price,role")
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_ALL)

    def text(cell: str | None) -> str | None:
        """So that a spreadsheet runs no formula, and keeps an id's leading zeros."""
        return f"'{cell}" if cell and re.fullmatch(FRAGILE, cell, re.DOTALL) else cell

    for session, proposals in found:
        for number, proposal in enumerate(proposals, 1):
            for line in _lines(proposal, catalogue):
                cells = (value if key == "price" else text(value) for key, value in line.items())
                writer.writerow([text(session), number, text(proposal.intent), proposal.source, *cells])


_WRITERS = {"table": _table, "json": _json, "csv": _csv}
