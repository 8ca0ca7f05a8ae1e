Program Hello;
Var name: String[20];
    i: Integer;

begin
  Write('Votre nom ? '||'Your name? ');
  Readln(name);
  for i := 1 to 10 do
    Writeln('':3 * i, 'Bonjour, '||'Hello, ', name)
end.
