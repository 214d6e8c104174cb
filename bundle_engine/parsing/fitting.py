"""Trains the parser on labelled messages, and calibrates it on some that it has not seen.

python -m bundle_engine.parsing.fitting messages/training
"""

import argparse
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from bundle_engine.errors import BundlebotError
from bundle_engine.parsing.augmenting import Augmenter
from bundle_engine.parsing.pieces import Pieces, pieces
from bundle_engine.parsing.reading import FLAGS, SPANS, Reading, alike, from_line
from bundle_engine.parsing.tagger import decoded
from bundle_engine.parsing.tagging_network import BEGINS, INSIDE, OUTSIDE, WEIGHTS, Logits, TaggingNetwork

UNSCORED = -100
Example = tuple[Reading, Pieces]


@dataclass(frozen=True)
class FitConfig:
    epochs: int = 10
    start: Path | None = None  # weights to go on from
    batch: int = 64
    rate: float = 2e-3
    decay: float = 0.05
    held_out: int = 25  # one message in so many
    seed: int = 0


def read_folder(folder: Path) -> list[Reading]:
    """A message that is given twice keeps its last labels."""
    readings = {}
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
            if line.strip() and not line.startswith("#"):
                try:
                    reading = from_line(line)
                except BundlebotError as error:
                    raise BundlebotError(f"{path}, line {number}: {error}") from error
                readings[reading.text.casefold()] = reading
    if not readings:
        raise BundlebotError(f"{folder} holds no labelled messages; give a folder such as messages/training")
    return list(readings.values())


def split(readings: Sequence[Reading], config: FitConfig = FitConfig()) -> tuple[list[Reading], list[Reading]]:
    """Those to learn from, and those held out. A message stays on its side as others are added."""
    held = {each.text for each in readings if zlib.crc32(each.text.encode()) % config.held_out == 0}
    return [each for each in readings if each.text not in held], [each for each in readings if each.text in held]


def fit(readings: Sequence[Reading], config: FitConfig = FitConfig(), device: str = "cpu") -> TaggingNetwork:
    torch.manual_seed(config.seed)
    random, network = Random(config.seed), TaggingNetwork().to(device).train()
    if config.start:
        network.load(config.start)
        network.temperatures.data.fill_(1)
    augment, own = Augmenter(readings, random), [each for each in network.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(own, weight_decay=config.decay)
    steps = config.epochs * -(-len(readings) // config.batch)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, config.rate, steps, pct_start=0.1, cycle_momentum=False)
    for _ in range(config.epochs):
        examples = [(reading, pieces(reading.text, hidden)) for reading, hidden in map(augment, readings)]
        examples.sort(key=lambda example: len(example[1].ids) * random.uniform(1, 1.6))  # to pad little
        batches = [examples[at : at + config.batch] for at in range(0, len(examples), config.batch)]
        for batch in random.sample(batches, len(batches)):
            logits = network(_ids(batch).to(device))
            _loss(logits, [each.to(device) for each in _targets(batch)]).backward()
            torch.nn.utils.clip_grad_norm_(own, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return network.eval().cpu()


def calibrate(network: TaggingNetwork, held: Sequence[Reading]) -> None:
    """Temperature scaling (Guo et al., 2017), for each head."""
    batch = [(reading, pieces(reading.text)) for reading in held]
    with torch.no_grad():
        logits, targets = network(_ids(batch)), _targets(batch)
    heats = torch.zeros(3, requires_grad=True)  # their logarithms
    optimiser = torch.optim.Adam([heats], 0.02)
    for _ in range(200):
        optimiser.zero_grad()
        _loss(Logits(*(each / heat for each, heat in zip(logits, heats.exp(), strict=True))), targets).backward()
        optimiser.step()
    network.temperatures.data *= heats.detach().exp()


def readings_by(network: TaggingNetwork, texts: Sequence[str]) -> list[Reading]:
    batch = [(Reading(text), pieces(text)) for text in texts]
    with torch.no_grad():
        rows = zip(*network(_ids(batch)), strict=True)
    return [decoded(each.text, own, Logits(*row)) for (each, own), row in zip(batch, rows, strict=True)]


def report(true: Sequence[Reading], read: Sequence[Reading]) -> str:
    """A span is right if it has the label, or a like label, of one that it overlaps."""
    whole, marks = 0, []
    for truth, guess in zip(true, read, strict=True):
        own = [(chance, flag in truth.flags) for flag, chance in guess.flags.items()]
        for span in guess.spans:
            overlapped = (each.label for each in truth.spans if each.start < span.end and span.start < each.end)
            own.append((span.confidence, not set(alike(span.label)).isdisjoint(overlapped)))
        whole += all(right for _, right in own) and len(own) == len(truth.flags) + len(truth.spans)
        marks += own
    lines = [f"{whole / len(true):.3f} of {len(true)} held-out messages are read wholly right."]
    for low, high in (0, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1):
        if band := [(chance, right) for chance, right in marks if low < chance <= high]:
            chance, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            lines.append(f"Confidence {low} to {high}: {len(band)} labels, mean {chance:.2f}, right {right:.2f}")
    return "\n".join(lines)


def _ids(batch: Sequence[Example]) -> Tensor:
    return pad_sequence([torch.tensor(own.ids) for _, own in batch], batch_first=True)


def _targets(batch: Sequence[Example]) -> list[Tensor]:
    """In the order of `Logits`. A word is scored at its first piece."""
    width = max(len(own.ids) for _, own in batch)
    edges, labels = ([[UNSCORED] * width for _ in batch] for _ in range(2))
    for row, (reading, own) in enumerate(batch):
        last = None
        for at, (start, end) in zip(own.firsts, own.words, strict=True):
            span = next((span for span in reading.spans if span.start < end and start < span.end), None)
            edges[row][at] = OUTSIDE if span is None else INSIDE if span is last else BEGINS
            labels[row][at], last = SPANS.index(span.label) if span else UNSCORED, span
    flags = [[float(flag in reading.flags) for flag in FLAGS] for reading, _ in batch]
    return [torch.tensor(flags), torch.tensor(edges), torch.tensor(labels)]


def _loss(logits: Logits, targets: Sequence[Tensor]) -> Tensor:
    """For each message; a word counts for less than a flag, since a span has several."""
    flags = functional.binary_cross_entropy_with_logits(logits.flags, targets[0], reduction="sum")
    words = (
        functional.cross_entropy(each.flatten(0, 1), target.flatten(), ignore_index=UNSCORED, reduction="sum")
        for each, target in zip(logits[1:], targets[1:], strict=True)
    )
    return (flags + 0.5 * sum(words)) / len(logits.flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the weights that ship")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--epochs", type=int, default=FitConfig.epochs)
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from these")
    parser.add_argument("--rate", type=float, default=FitConfig.rate, help="the highest rate of learning")
    args = parser.parse_args()
    if args.epochs < 1 or (args.start and not args.start.is_file()) or not args.out.parent.is_dir():
        parser.error("give 1 or more --epochs, a --start that is a file, and an --out in a folder that exists")
    try:
        learnt, held = split(read_folder(args.folder))
    except BundlebotError as error:
        parser.error(str(error))
    network = fit(learnt, FitConfig(args.epochs, args.start, rate=args.rate), args.device)
    calibrate(network, held)
    network.write(args.out)
    print(report(held, readings_by(TaggingNetwork.read(args.out), [each.text for each in held])))


if __name__ == "__main__":
    main()
