PROGRAM MIROIRS;
(* La souris ou les flèches tournent les deux manettes.
   Un clic efface tout.
|| The pointer or the arrows turn the two paddles.
   A click wipes it all. *)
USES TURTLEGRAPHICS, APPLESTUFF;

VAR X, Y, U, V: INTEGER;  (* de X,Y à U,V, depuis le centre || from X,Y to U,V, about the middle *)

PROCEDURE TRAIT(X1, Y1, X2, Y2: INTEGER);
BEGIN
  PENCOLOR(NONE);
  MOVETO(140 + X1, 96 + Y1);
  PENCOLOR(WHITE);
  MOVETO(140 + X2, 96 + Y2)
END;

BEGIN
  INITTURTLE;
  X := 0;
  Y := 0;
  REPEAT
    U := PADDLE(0) - 127;
    V := (PADDLE(1) - 127) * 3 DIV 4;
    TRAIT(X, Y, U, V);
    TRAIT(-X, Y, -U, V);
    TRAIT(X, -Y, U, -V);
    TRAIT(-X, -Y, -U, -V);
    X := U;
    Y := V;
    IF BUTTON(0) THEN FILLSCREEN(BLACK)
  UNTIL FALSE
END.
