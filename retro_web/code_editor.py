"""CodeMirror, as modules that a browser can load. The page asks for them when it shows code."""

import re

from retro_engine.language import Text
from retro_web import npm

_FOLDER = "codemirror"
_MODULES = ("dist/index.js", "src/index.js", "src/style-mod.js", "index.js")  # the first it has
_IMPORT = re.compile(r"""\bfrom (['"])([^'"]+)\1;""")

# package.json names too those that the page imports itself, for their types.
PACKAGES = (
    npm.Package(
        "@codemirror/commands",
        "6.11.2",
        "NbH6Q9lmcXvf9s5/mMJIwL2Hjl2NEdsN/dDlezGnaFOQgNZ59dT7ndKUf21/PIjJacD/Ti2Ifi4TsBkO6WHvsg==",
    ),
    npm.Package(
        "@codemirror/language",
        "6.13.1",
        "zfvU2r3TyylQLMj/te+5CnQ0rSqZi8B1oTCBbQkagcLW4Xc6imab6qN+pEJhsuNOLaJqiRyBXp9UhWA1DhVvDw==",
    ),
    npm.Package(
        "@codemirror/search",
        "6.7.3",
        "pD3bONMUhzkg4+cTpk3mkh3UAveJbZ5fhqPlRhYsP7mgBPEGhyy+8aUvy7Nggsc8MlZMkS1SKGzC7iFGh4YkUw==",
    ),
    npm.Package(
        "@codemirror/state",
        "6.7.6",
        "kAz+AncRtKuIknedxT1bq4XwXv4UowhbkHU1myPrtVb/jZtImWuV5BXzv5vK6i3kYACsdiZiQKFQQ5Mq7elW8w==",
    ),
    npm.Package(
        "@codemirror/streamparser",
        "6.0.0",
        "JTFPF6xrfjt0mnfGPgzcLiMwYmvIyNaoizp8BYzv8FE8KrT6GBGDZ190rtt+O7Wke3gG/MFHyiY9YGNeimof4w==",
    ),
    npm.Package(
        "@codemirror/view",
        "6.44.5",
        "mFVeR1A4126S6l/N6kaCLENrbXu3JhLRC1ClR62l1vG8YtS8ACL5YM3WGvIM7SBezmFcrNvBVB+rnThHNM5iJQ==",
    ),
    npm.Package(
        "@lezer/common",
        "1.5.7",
        "3+3PN+M/3xSjrlQz8/wBPOl+JYGJ+G37ZszHfnhphFwj41qPUPxsz4WEic3ZyVpL23rX1qefaGqz0lA7jGUqwg==",
    ),
    npm.Package(
        "@lezer/highlight",
        "1.2.5",
        "O1GMVKgtf5YspFaRzpmqkVgMtIk2HG9uMAbH6wdAIdNh3TVzCsch/+cRi+6l2//UGDKe6NB9BW3cvuR5ezMQ0w==",
    ),
    npm.Package(
        "@marijn/find-cluster-break",
        "1.0.4",
        "Wy0V7+SGUjnF9/TkiM1hKVDPj7jKXduPNboMVtHTA8dySMURWqfg/JZ9E2Sq8JgSJmkl7k7Qe9FLeMSrSraWmQ==",
    ),
    npm.Package(
        "crelt",
        "1.0.7",
        "aK6BbWfhf4U/wCcLHKPJl/xa6VkVstRaPywWtMKGwuOLc/wZTyQYuoxgvZnNsBvv7Kg3YTBQYYBCggcviQczuA==",
    ),
    npm.Package(
        "style-mod",
        "4.1.5",
        "WQ2llCZa9sZSkJA+aOwpg5DkfbAXFKGh//t3MRTBeruFiSBC+GXUmbBzrw3bXyboCWAbtCW9InDfBsXrRD/rAg==",
    ),
    npm.Package(
        "w3c-keyname",
        "2.2.8",
        "dpojBhNsCNN7T82Tm7k26A6G9ML3NkhDsnw9n/eoxSRlVBB4CEtIQ/KTCLI2Fwf3ataSXRhYFkQi3SlnFwPvPQ==",
    ),
)
_STEMS = {package.name: package.stem for package in PACKAGES}


def files() -> dict[str, bytes]:
    """Each starts with its licence."""
    purpose = Text("obtenir CodeMirror", "fetch CodeMirror")
    made = {}
    for package, found in zip(PACKAGES, npm.fetch(PACKAGES, (*_MODULES, "LICENSE"), purpose)):
        module = next(found[name] for name in _MODULES if name in found)
        text = b"/*\n" + found["LICENSE"] + b"*/\n" + with_paths(module, "./")
        made[f"{_FOLDER}/{package.stem}.js"] = text
    return made


def with_paths(module: bytes, folder: str = f"./{_FOLDER}/") -> bytes:
    """A browser cannot import a package by its name, and our policy allows no import map."""

    def by_path(found: re.Match[str]) -> str:
        return f'from "{folder}{_STEMS[found[2]]}.js";' if found[2] in _STEMS else found[0]

    return _IMPORT.sub(by_path, module.decode()).encode()
