"""Fit the profile ``hybrid``: ``python -m incremental_coref.training.hybrid.shipped DATA``.

This is ``incremental-coref train`` on BioNLP 2011 CO train, with the files put in their places.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from incremental_coref.profiles import load_profile
from incremental_coref.profiles.files import RULES
from incremental_coref.training.corpora import CORPORA, Corpora
from incremental_coref.training.hybrid.folder import Layout, trained
from incremental_coref.training.hybrid.methods import EVERY
from incremental_coref.training.hybrid.study import Study
from incremental_coref.training.shipped import RESTRICTED

NAME, BASE = "hybrid", "bionlp"
DESCRIPTION = "The best method for each anaphor type, learned ones too (non-profit research only)"


def study(corpora: Corpora) -> Study:
    """Try every combination on the training abstracts."""
    return Study(corpora.load("bionlp"), load_profile(BASE), EVERY, metric="protein")


def write(tried: Study, parser: str, root: Path) -> None:
    """Write the profile, its tables and its models under a folder laid out as the project is."""
    origin = {"corpus": CORPORA["bionlp"].title, "parser": parser, "profile": BASE}
    choice, layout = tried.grid.choose(EVERY), Layout(NAME, NAME, NAME)
    files = trained(tried, choice, DESCRIPTION, {"licence": RESTRICTED, **origin}, layout)
    for stale in root.glob(f"rules/{NAME}/*.json"):
        stale.unlink()
    for name, content in {
        **{f"rules/{NAME}/{name}": model for name, model in files.models.items()},
        f"salience_tables/{NAME}.yaml": files.salience,
        f"salience_tables/precision/{NAME}.yaml": files.precision,
        f"rules/{NAME}.yaml": files.profile,
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def main() -> None:
    """Read the command line and fit."""
    arguments = argparse.ArgumentParser(description="Fit the profile 'hybrid'.")
    arguments.add_argument("data", type=Path, help="the folder of corpora")
    arguments.add_argument("-o", "--output", type=Path, default=RULES.parent)
    options = arguments.parse_args()
    corpora = Corpora(options.data)
    write(study(corpora), corpora.parser, options.output)


if __name__ == "__main__":
    main()
