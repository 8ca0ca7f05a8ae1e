PROGRAM FLOCON;
(* Chaque trait en devient quatre. Essayez un autre
   NIVEAU, ou -60 pour ANGLE.
|| Each stroke becomes four. Try another NIVEAU,
   or -60 for ANGLE. *)
USES TURTLEGRAPHICS;

CONST
  NIVEAU = 3;
  ANGLE = 60;
  COTE = 162;  (* divisible par 3, et encore par 3 || it divides by 3, and by 3 again *)

VAR I: INTEGER;

PROCEDURE KOCH(N, LONGUEUR: INTEGER);
BEGIN
  IF N = 0 THEN
    MOVE(LONGUEUR)
  ELSE BEGIN
    KOCH(N - 1, LONGUEUR DIV 3);  TURN(ANGLE);
    KOCH(N - 1, LONGUEUR DIV 3);  TURN(-2 * ANGLE);
    KOCH(N - 1, LONGUEUR DIV 3);  TURN(ANGLE);
    KOCH(N - 1, LONGUEUR DIV 3)
  END
END;

BEGIN
  INITTURTLE;
  MOVETO(59, 141);
  PENCOLOR(WHITE);
  FOR I := 1 TO 3 DO BEGIN
    KOCH(NIVEAU, COTE);
    TURN(-120)
  END
END.
