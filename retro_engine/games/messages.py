"""What every game says in the status bar and in the panel."""

from collections.abc import Sequence

from retro_engine.frontend.parts import Table
from retro_engine.games.search import SearchContext
from retro_engine.language import ByHand, Text

HELD = ByHand(
    Text("À l'arrêt. Une touche, et la partie continue.", "Stopped. Any key plays on."),
    Text("À l'arrêt. Touchez le plateau pour continuer.", "Stopped. Touch the board to play on."),
)
LOADED = Text("Partie chargée : {path}", "Loaded {path}")
NEW_GAME_AGAIN = Text(
    "Pour laisser cette partie, choisissez encore « nouvelle partie ».",
    'To leave this game, choose "new game" again.',
)
NO_COMPUTER = Text("Il n'y a pas de niveau à changer.", "There is no level to change.")
NO_GAME = Text("Aucune partie n'est commencée.", "No game has started yet.")
NOTHING_TO_REDO = Text("Rien à rétablir.", "Nothing to redo.")
NOTHING_TO_UNDO = Text("Rien à annuler.", "Nothing to undo.")
REPLAY_ENDED = Text(
    "Fin de l'enregistrement. Vous pouvez continuer la partie.",
    "The recording ends here. You can play on.",
)
SAVED = Text("Partie enregistrée : {path}", "Saved as {path}")
THINKING = Text("Je cherche…", "Thinking…")
TRY = Text("Essayez {move}.", "Try {move}.")

WINS = Text("{side} gagne.", "{side} wins.")
WINS_BY = Text("{side} gagne par {more} à {fewer}.", "{side} wins by {more} to {fewer}.")
DRAW = Text("Partie nulle.", "The game is a draw.")

PLAY = Text("jouer", "play")

SEARCH = Text("Recherche", "Search")
SEARCH_AGAIN = Text(
    "Changer l'élagage refait la même recherche.",
    "Switching the pruning runs the same search again.",
)
PRUNING_IS = {
    True: Text("Élagage alpha-bêta : oui", "Alpha-beta pruning is on"),
    False: Text("Élagage alpha-bêta : non", "Alpha-beta pruning is off"),
}
PRUNED = {
    True: Text("Avec élagage", "With pruning"),
    False: Text("Sans élagage", "Without pruning"),
}


def search_tables(contexts: Sequence[SearchContext]) -> list[Table]:
    """The latest search, and the total of the same search with pruning the other way."""
    if not contexts:
        return []
    context = contexts[-1]
    summary: list[Sequence[Text | str | int]] = [
        (Text("Profondeur", "Depth"), context.depth),
        (Text("Valeur", "Value"), "" if context.value is None else f"{context.value:+g}"),
        (Text("Meilleure suite", "Best line"), " ".join(context.line[:9])),
        (Text("Nœuds", "Nodes"), context.total),
    ]
    summary += [(PRUNED[t.pruning], t.total) for t in contexts[:-1]]
    heading = (Text("Demi-coup", "Ply"), Text("Nœuds", "Nodes"), Text("Coupures", "Cutoffs"))
    return [
        Table(PRUNED[context.pruning], summary),
        Table(Text("Par demi-coup", "By ply"), [heading, *context.plies()[:14]]),
    ]
