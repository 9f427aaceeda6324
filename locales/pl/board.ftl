board-checkmate = Mat: { $winner } wygrywają
board-stalemate = Pat: { $color } nie mają ruchu
board-dead-position = Remis: żadna strona nie ma czym zamatować
board-to-place = { FORM($color, "title") } ustawiają portal
board-in-check = Ruch { FORM($color, "gen") }, szach
board-to-move = Ruch { FORM($color, "gen") }
board-fivefold = Remis z powodu pięciokrotnego powtórzenia pozycji
board-seventy-five = Remis na mocy reguły 75 posunięć
board-threefold = Można zażądać remisu z powodu trzykrotnego powtórzenia pozycji
board-fifty = Można zażądać remisu na mocy reguły 50 posunięć

## The legend. Each line follows its mark.

board-cancelled = oba portale na { $square }, znoszą się
board-portal = portal { FORM($color, "gen") } na { $square }
board-check = szach na { $square }
board-last-move = ostatni ruch: { $played }
board-house-rules = Zasady domowe: { $settings }

## A game that is replayed

board-game = Partia { $number }
board-result = Wynik: { $result }
board-illegal = Nieprawidłowy ruch: { $written }
board-illegal-in-variation = Nieprawidłowy ruch w wariancie: { $written }
board-unclear = Niejednoznaczny ruch: { $written }
board-unclear-in-variation = Niejednoznaczny ruch w wariancie: { $written }
board-problem = Problem
board-problem-with = Problem z zapisem { $written }
board-rule = Zasada { $rule }: { $summary }.
board-label = W tym miejscu: { $label }.
board-help = Wskazówka: { $help }
