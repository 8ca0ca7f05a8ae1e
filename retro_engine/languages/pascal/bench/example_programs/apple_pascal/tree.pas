PROGRAM ARBRE;
(* Une branche porte deux arbres plus petits.
   Changez ECART, ou faites souffler le VENT.
|| A branch bears two smaller trees.
   Change ECART, or let the wind (VENT) blow. *)
USES TURTLEGRAPHICS, APPLESTUFF;

CONST
  ECART = 24;   (* en degrés || in degrees *)
  VENT = 0;
  HASARD = 20;  (* à 1, l'arbre est régulier || at 1, the tree is regular *)

PROCEDURE BRANCHE(LONGUEUR, CAP: INTEGER);
VAR X, Y: INTEGER;
BEGIN
  X := TURTLEX;
  Y := TURTLEY;
  IF LONGUEUR < 8 THEN PENCOLOR(GREEN)
  ELSE PENCOLOR(WHITE);
  TURNTO(CAP + RANDOM MOD HASARD - HASARD DIV 2);
  MOVE(LONGUEUR);
  IF LONGUEUR > 4 THEN BEGIN
    BRANCHE(LONGUEUR * 3 DIV 4, CAP + ECART - VENT);
    BRANCHE(LONGUEUR * 3 DIV 4, CAP - ECART - VENT)
  END;
  PENCOLOR(NONE);
  MOVETO(X, Y)
END;

BEGIN
  RANDOMIZE;
  INITTURTLE;
  MOVETO(140, 0);
  BRANCHE(48, 90)
END.
