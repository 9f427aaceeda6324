## Why a repair is only likely, or has failed. An ID ends with the name of its cause in JSON.

repair-cause-no-game = to nie jest partia
repair-cause-not-a-slip = w zapisie jest błąd, który nie jest pomyłką w ruchu
repair-cause-no-start = brakuje pierwszych ruchów, a pozycji po nich nie podaje znacznik FEN
repair-cause-mostly-unread = żadna prawidłowa partia nie jest dość zbliżona do zapisu
repair-cause-not-as-settled = ustalonych ruchów nie ma w żadnej prawidłowej partii zbliżonej do zapisu
repair-cause-too-long = tekst jest o wiele dłuższy niż jakikolwiek zapis partii
repair-cause-illegal-move = nieprawidłowy ruch { $written } mógł naprawdę zostać zagrany
repair-cause-end-unread = ostatnich ruchów nie da się odczytać
repair-cause-legal-as-written = zapisana partia jest prawidłowa, ale numery ruchów lub znaki wskazują na pomyłkę
repair-cause-copies-differ = oba zapisy są prawidłowe, ale się różnią
repair-cause-results-differ = zapisy podają różne wyniki
repair-cause-overruled = potrzeba większych zmian niż przy zwykłych pomyłkach
repair-cause-other-readings = inne odczyty są niemal równie dobre
repair-cause-variation-cut = jeden z wariantów nie jest prawidłowy do końca
repair-cause-unchecked-moves = tekst zawierający ruchy nie wszedł do głównego wariantu i te ruchy nie są sprawdzane
repair-cause-unexplained-numbers = żadna pomyłka w ruchu nie tłumaczy takiej numeracji

## Settling a move

repair-unnumbered = podaj jeden ruch z numerem, na przykład „12. e4” dla białych lub „12... e5” dla czarnych
