"""What the shared comforts say on the bezel and in the panel."""

from collections.abc import Sequence

from retro_engine.games.search import Thought
from retro_engine.language import Text
from retro_engine.machines.bezel import Sheet

ESCAPE_AGAIN = Text("Échap encore une fois pour quitter.", "Press Esc again to leave.")
HELD = Text("À l'arrêt. Une touche, et la partie continue.", "Stopped. Any key plays on.")
KEPT_GAME = Text(
    "Une partie inachevée vous attend (coups joués : {moves}). Ctrl+R la reprend.",
    "An unfinished game is waiting (moves played: {moves}). Ctrl+R resumes it.",
)
LEVEL = Text("Niveau : {level}", "Level: {level}")
LOADED = Text("Partie chargée : {path}", "Loaded {path}")
NO_COMPUTER = Text("Il n'y a pas de niveau à changer.", "There is no level to change.")
NO_FILES = Text("Pas de fichiers sur cette borne.", "No files on this stand.")
NO_GAME = Text("Aucune partie n'est commencée.", "No game has started yet.")
NO_KEPT_GAME = Text("Aucune partie n'a été gardée.", "No game was kept.")
NOTHING_TO_REDO = Text("Rien à rétablir.", "Nothing to redo.")
NOTHING_TO_UNDO = Text("Rien à annuler.", "Nothing to undo.")
REPLAY_ENDED = Text(
    "Fin de l'enregistrement. Vous pouvez continuer la partie.",
    "The recording ends here. You can play on.",
)
SAVED = Text("Partie enregistrée : {path}", "Saved as {path}")
THINKING = Text("Je cherche…", "Thinking…")
TRY = Text("Essayez {move}.", "Try {move}.")

LEAVE = Text("quitter", "leave")
PLAY = Text("jouer", "play")
HINT = Text("conseil", "hint")
UNDO = Text("annuler", "undo")

_PRUNED = Text("Avec élagage", "With pruning")
_UNPRUNED = Text("Sans élagage", "Without pruning")


def search_sheets(thoughts: Sequence[Thought]) -> list[Sheet]:
    """The latest search, and the total of the same search with pruning the other way."""
    if not thoughts:
        return []
    thought = thoughts[-1]
    summary: list[Sequence[Text | str | int]] = [
        (Text("Profondeur", "Depth"), thought.depth),
        (Text("Valeur", "Value"), "" if thought.value is None else f"{thought.value:+g}"),
        (Text("Meilleure suite", "Best line"), " ".join(thought.line[:9])),
        (Text("Nœuds", "Nodes"), thought.total),
    ]
    summary += [(_PRUNED if t.pruning else _UNPRUNED, t.total) for t in thoughts[:-1]]
    heading = (Text("Demi-coup", "Ply"), Text("Nœuds", "Nodes"), Text("Coupures", "Cutoffs"))
    return [
        Sheet(_PRUNED if thought.pruning else _UNPRUNED, summary),
        Sheet(Text("Par demi-coup", "By ply"), [heading, *thought.plies()[:14]]),
    ]
