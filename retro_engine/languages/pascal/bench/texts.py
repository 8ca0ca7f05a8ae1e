"""What the Pascal workbench says."""

from retro_engine.frontend import keys
from retro_engine.frontend.actions import action
from retro_engine.language import ByHand, Text

OTHER_HALF = action(Text("autre moitié", "other half"), keys.OTHER_HALF)
ENTER = action(Text("valider", "confirm"), "ENTER")
OPEN_THERE = action(Text("l'y ouvrir", "open it there"), keys.LOAD)
STOP_HERE = action(Text("arrêt sur cette ligne", "stop at this line"), keys.BREAKPOINT)

TEXT_ON_THE_RIGHT = Text(
    "Il y a du texte dans la moitié droite de l'écran.", "There is text on the screen's right half."
)
RIGHT_HALF = Text("Voici les colonnes 41 à 80.", "These are columns 41 to 80.")
RUN_ERROR = Text("Ligne {line} : {explanation}", "Line {line}: {explanation}")
OUR_OTHELLO = Text(
    "Cet Othello est le nôtre, et non le texte de la revue. « quitter » ramène à la partie.",
    'This Othello is ours, and not the magazine\'s text. "leave" goes back to the game.',
)
OUR_SOLITAIRE = Text(
    "Ce texte est le nôtre, avec les bogues de la revue. « quitter » ramène au jeu.",
    'This text is ours, with the magazine\'s bugs. "leave" goes back to the game.',
)
COMPILES_ELSEWHERE = Text("({title} compile ce texte.)", "({title} compiles this text.)")
MOVED = Text(
    "{title} a pris le relais : ce fichier est écrit pour lui.",
    "{title} has taken over: this file was written for it.",
)
NO_COMMANDS = ByHand(
    Text(
        "Cet A> ne prend pas de commande. Entrée ramène à l'éditeur.",
        "This A> takes no commands. Enter goes back to the editor.",
    ),
    Text(
        "Cet A> ne prend pas de commande. Touchez le texte pour le modifier.",
        "This A> takes no commands. Touch the text to change it.",
    ),
)
TURBO_BANNER = (
    Text("Turbo Pascal pour Amstrad CPC", "Turbo Pascal for the Amstrad CPC"),
    ByHand(
        Text("Ctrl+Entrée lance le programme.", "Ctrl+Enter runs the program."),
        Text('Touchez le bouton "lancer".', 'Touch the button "run".'),
    ),
)
APPLE_BANNER = (
    Text("PASCAL POUR APPLE II", "PASCAL FOR THE APPLE II"),
    ByHand(
        Text("CTRL+ENTREE LANCE LE PROGRAMME.", "CTRL+ENTER RUNS THE PROGRAM."),
        Text('TOUCHEZ LE BOUTON "LANCER".', 'TOUCH THE BUTTON "RUN".'),
    ),
)
ABOUT_VARIABLES = Text(
    "Les appels en cours, puis les variables de chacun.",
    "The calls under way, then the variables of each.",
)

_WRITING = ByHand(
    Text(
        "Écrivez dans l'éditeur ; Ctrl+Entrée lance le programme, et Échap deux fois l'arrête. "
        "Le texte est gardé à chaque frappe. On peut aussi déposer ici un fichier .pas ou .text.",
        "Write in the editor; Ctrl+Enter runs the program, and Esc twice stops it. The text is "
        "kept at every keystroke. A .pas or .text file can also be dropped here.",
    ),
    Text(
        "Touchez le texte pour écrire, puis « lancer ». Le texte est gardé à chaque frappe.",
        'Touch the text to write, and then "run". The text is kept at every keystroke.',
    ),
)
_STEPPING = ByHand(
    Text(
        "Ctrl+D le lance pas à pas : Page suiv. exécute une instruction, et Maj+Page suiv. le fait "
        "sans entrer dans ses appels. Un clic sur un numéro de ligne y met un arrêt.",
        "Ctrl+D steps through it: Page Down runs one statement, and Shift+Page Down does so "
        "without entering its calls. A click on a line's number sets a stop there.",
    ),
    Text(
        "Avec « pas à pas », le bouton « un pas » exécute une instruction. Touchez un numéro de "
        "ligne pour y mettre un arrêt.",
        'With "step through", the button "one step" runs one statement. Touch a line\'s number to '
        "set a stop there.",
    ),
)
HELP = (_WRITING, _STEPPING)
APPLE_ROUTINES = (
    Text(
        "USES TURTLEGRAPHICS donne INITTURTLE, PENCOLOR(WHITE), MOVE(pas), TURN(degrés), "
        "MOVETO(x,y), TURNTO(degrés), FILLSCREEN(GREEN), VIEWPORT, WSTRING('…'), DRAWBLOCK, "
        "SCREENBIT(x,y), TURTLEX, TURTLEY, TEXTMODE et GRAFMODE.",
        "USES TURTLEGRAPHICS gives INITTURTLE, PENCOLOR(WHITE), MOVE(steps), TURN(degrees), "
        "MOVETO(x,y), TURNTO(degrees), FILLSCREEN(GREEN), VIEWPORT, WSTRING('…'), DRAWBLOCK, "
        "SCREENBIT(x,y), TURTLEX, TURTLEY, TEXTMODE and GRAFMODE.",
    ),
    Text(
        "APPLESTUFF donne RANDOM, RANDOMIZE, KEYPRESS, NOTE(hauteur,durée), PADDLE(0) et "
        "BUTTON(0) ; TRANSCEND donne SIN, COS, ATAN, EXP, LN, LOG et SQRT.",
        "APPLESTUFF gives RANDOM, RANDOMIZE, KEYPRESS, NOTE(pitch,duration), PADDLE(0) and "
        "BUTTON(0); TRANSCEND gives SIN, COS, ATAN, EXP, LN, LOG and SQRT.",
    ),
)
TURBO_ROUTINES = (
    Text(
        "L'écran a 80 colonnes et 25 lignes : ClrScr, GotoXY(colonne,ligne), ClrEol, Write et "
        "Writeln. Read(Kbd,c) attend une touche, et KeyPressed dit s'il y en a une ; les flèches "
        "vont de #240 à #243. Delay(ms) attend, et Random(n) tire un nombre de 0 à n-1.",
        "The screen has 80 columns and 25 rows: ClrScr, GotoXY(column,row), ClrEol, Write and "
        "Writeln. Read(Kbd,c) waits for a key, and KeyPressed says if there is one; the arrows go "
        "from #240 to #243. Delay(ms) waits, and Random(n) picks a number from 0 to n-1.",
    ),
    Text(
        "Pour les chaînes : +, Length, Copy, Pos, Insert, Delete, Str, Val et Upcase. Pour les "
        "fichiers : Assign, Reset, Rewrite, Eof et Close. {$R+} en tête fait vérifier les indices.",
        "For strings: +, Length, Copy, Pos, Insert, Delete, Str, Val and Upcase. For files: "
        "Assign, Reset, Rewrite, Eof and Close. {$R+} at the top has the indexes checked.",
    ),
)
