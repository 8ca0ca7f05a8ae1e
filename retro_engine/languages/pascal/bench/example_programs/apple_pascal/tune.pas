PROGRAM MUSIQUE;
(* C D E F G A B : do ré mi fa sol la si.
   Un tiret tient la note ; < et > changent d'octave.
|| The notes are C D E F G A B.
   A dash holds a note; < and > change the octave. *)
USES APPLESTUFF;

CONST
  TEMPS = 45;  (* 63 au plus || 63 at most *)
  DO3 = 20;    (* la hauteur du C || the pitch of C *)

PROCEDURE JOUE(AIR: STRING);
VAR I, OCTAVE, DUREE: INTEGER;
BEGIN
  AIR := CONCAT(AIR, ' ');
  OCTAVE := 0;
  FOR I := 1 TO LENGTH(AIR) - 1 DO BEGIN
    WRITE(AIR[I]);
    IF AIR[I] = '>' THEN OCTAVE := OCTAVE + 12;
    IF AIR[I] = '<' THEN OCTAVE := OCTAVE - 12;
    IF AIR[I] IN ['A'..'G'] THEN BEGIN
      DUREE := 1;
      WHILE AIR[I + DUREE] = '-' DO DUREE := DUREE + 1;
      (* Chaque lettre est à son demi-ton. || Each letter stands at its semitone. *)
      NOTE(DO3 + OCTAVE - 1
           + POS(COPY(AIR, I, 1), 'C D EF G A B'),
           DUREE * TEMPS);
      NOTE(0, 4)
    END
  END;
  WRITELN;
  WRITELN
END;

BEGIN
  JOUE('C C C D E- D- C E D D C---');
  JOUE('C C C D E- D- C E D D C---');
  JOUE('D D D D <A- A- >D C <B A G---');
  JOUE('C C C D E- D- C E D D C---')
END.
