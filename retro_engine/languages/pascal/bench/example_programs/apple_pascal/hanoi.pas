PROGRAM HANOI;
(* Cliquez sur un numéro de ligne, dans DEPLACE, puis
   lancez : Variables montre les appels emboîtés.
|| Click a line's number, within DEPLACE, then run it:
   Variables shows the calls within each other. *)
USES TURTLEGRAPHICS, APPLESTUFF;

CONST DISQUES = 5;  (* 9 au plus || 9 at most *)

TYPE TOUR = (GAUCHE, MILIEU, DROITE);

VAR
  HAUTEUR: ARRAY[TOUR] OF INTEGER;
  N: INTEGER;

(* Peint le disque du haut d'une tour. || Paints a tower's top disc. *)
PROCEDURE PEINS(T: TOUR; TAILLE: INTEGER; ENCRE: SCREENCOLOR);
VAR X, Y: INTEGER;
BEGIN
  X := 48 + 92 * ORD(T);
  Y := 30 + 12 * HAUTEUR[T];
  VIEWPORT(X - 5 * TAILLE, X + 5 * TAILLE, Y, Y + 9);
  FILLSCREEN(ENCRE)
END;

PROCEDURE POSE(T: TOUR; TAILLE: INTEGER);
BEGIN
  HAUTEUR[T] := HAUTEUR[T] + 1;
  PEINS(T, TAILLE, WHITE);
  NOTE(42 - 3 * TAILLE, 40)
END;

PROCEDURE DEPLACE(N: INTEGER; DE, VERS, PAR: TOUR);
BEGIN
  IF N > 0 THEN BEGIN
    DEPLACE(N - 1, DE, PAR, VERS);
    PEINS(DE, N, BLACK);
    HAUTEUR[DE] := HAUTEUR[DE] - 1;
    POSE(VERS, N);
    DEPLACE(N - 1, PAR, VERS, DE)
  END
END;

BEGIN
  INITTURTLE;
  VIEWPORT(0, 279, 36, 38);
  FILLSCREEN(WHITE);
  HAUTEUR[GAUCHE] := 0;
  HAUTEUR[MILIEU] := 0;
  HAUTEUR[DROITE] := 0;
  FOR N := DISQUES DOWNTO 1 DO POSE(GAUCHE, N);
  DEPLACE(DISQUES, GAUCHE, DROITE, MILIEU)
END.
