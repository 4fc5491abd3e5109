"""Fail if a package that the plain install brings is under the GPL, or states no licence."""

import re
import sys
from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

GPL = re.compile(r"GPL|General Public License")


def licence(name):
    """What a package says of itself. The License field may go on to quote others' licences."""
    fields = distribution(name).metadata
    stated = [fields.get("License-Expression", ""), fields.get("License", "").partition("\n")[0]]
    stated += [c for c in fields.get_all("Classifier", []) if c.startswith("License ::")]
    return "; ".join(filter(None, stated))


def closure(name, extras=(), seen=None):
    """The names of a package and of all that it requires here."""
    seen = set() if seen is None else seen
    for extra in ("", *extras):
        if (key := (canonicalize_name(name), extra)) not in seen:
            seen.add(key)
            for needed in map(Requirement, distribution(name).requires or ()):
                if not needed.marker or needed.marker.evaluate({"extra": extra}):
                    closure(needed.name, needed.extras, seen)
    return {name for name, _ in seen}


if __name__ == "__main__":
    licences = {name: licence(name) for name in sorted(closure("incremental-coref", sys.argv[1:]))}
    refused = {name: text for name, text in licences.items() if not text or GPL.search(text)}
    for name, text in refused.items():
        print(f"{name}: {text or 'states no licence'}")
    print(f"{len(licences)} packages, {len(refused)} refused")
    sys.exit(bool(refused))
