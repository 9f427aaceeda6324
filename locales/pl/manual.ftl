manual-page =
    # Zasady szachów portalowych

    Szachy portalowe to szachy z dwoma portalami, po jednym dla każdego gracza. Ogłoszony opis gry (Paweł Kamiński, „Gra
    na wakacje: Portal Chess”) podaje siedemnaście zasad, tu oznaczonych od R1 do R17 i opowiedzianych własnymi słowami.
    Kończy się pytaniem, czy w grze nie wyjdą na jaw niespójności. Wychodzą: zasady nie obejmują wszystkich sytuacji.
    Luki wypełniają rozstrzygnięcia od J1 do J16, według jednej reguły: **gdzie ogłoszone zasady milczą, obowiązują
    zasady zwykłych szachów.** Oznaczenia się nie zmieniają; powołują się na nie komunikaty i testy.

    Tę samą nazwę noszą też inne gry: gra Davida Howe’a na dwóch szachownicach, Porthole Chess oraz taka, w której
    spotykające się portale tworzą czarną dziurę. Nie ma o nich tutaj mowy.

    ## Ogłoszone zasady

    | Nr | Zasada |
    |---|---|
    | R1 | { manual-R1 } |
    | R2 | { manual-R2 } |
    | R3 | { manual-R3 } |
    | R4 | { manual-R4 } |
    | R5 | { manual-R5 } |
    | R6 | { manual-R6 } |
    | R7 | { manual-R7 } |
    | R8 | { manual-R8 } |
    | R9 | { manual-R9 } |
    | R10 | { manual-R10 } |
    | R11 | { manual-R11 } |
    | R12 | { manual-R12 } |
    | R13 | { manual-R13 } |
    | R14 | { manual-R14 } |
    | R15 | { manual-R15 } |
    | R16 | { manual-R16 } |
    | R17 | { manual-R17 } |

    ## Pojęcia

    - { manual-word-1 }
    - { manual-word-2 }
    - { manual-word-3 }
    - { manual-word-4 }

    ## Rozstrzygnięcia

    { manual-J1 }

    { manual-J2 }

    { manual-J3 }

    { manual-J4 }

    { manual-J5 }

    { manual-J6 }

    { manual-J7 }

    { manual-J8 }

    { manual-J9 }

    { manual-J10 }

    { manual-J11 }

    { manual-J12 }

    { manual-J13 }

    { manual-J14 }

    { manual-J15 }

    { manual-J16 }

    ## Zasady domowe

    Kto rozumie ogłoszone zasady inaczej, może zmienić te rozstrzygnięcia. Pierwsza wartość jest domyślna.

    | Przełącznik | Wartości | Druga wartość oznacza |
    |---|---|---|
    | `placement` | `own-fourth`, `rank-4` | { manual-house-placement } |
    | `blocked` | `pass`, `stop` | { manual-house-blocked } |
    | `push-capture` | `yes`, `no` | { manual-house-push-capture } |
    | `promotion` | `any`, `queen` | { manual-house-promotion } |
    | `blocked-step` | `stay`, `illegal` | { manual-house-blocked-step } |
    | `step-capture` | `yes`, `no` | { manual-house-step-capture } |

manual-R1 = Cel gry jest taki sam jak w zwykłych szachach.
manual-R2 = Na początku każdy gracz ustawia portal na dowolnym polu czwartego rzędu.
manual-R3 = Gracz porusza tylko własnym portalem. Portal chodzi jak król: o jedno pole w dowolną stronę.
manual-R4 = Bierka, która wchodzi do portalu, teleportuje się, chyba że inna bierka go blokuje.
manual-R5 = Po teleportacji bierka może iść dalej w tym kierunku, w którym weszła.
manual-R6 = Bierka szachuje także na drodze, którą poszłaby po wyjściu z portalu.
manual-R7 = Portal jest dla bierki zablokowany, gdy na wyjściu stoi bierka tego samego koloru.
manual-R8 = Bierka przeciwnika stojąca na wyjściu zostaje zbita.
manual-R9 = Jednym ruchem można więc zbić dwie bierki, po jednej na każdym portalu.
manual-R10 = W jednym ruchu przesuwa się bierkę albo portal, nigdy jedno i drugie.
manual-R11 = Bierka może wejść do portalu dowolnego koloru i zawsze wychodzi z drugiego.
manual-R12 = Dwa portale mogą stać na jednym polu. Wtedy się znoszą.
manual-R13 = Skoczek przeskakuje nad portalem.
manual-R14 = Pion przeniesiony przez portal do ostatniego rzędu może zostać hetmanem.
manual-R15 = Portal może wysunąć się spod bierki. Bierka zostaje na miejscu.
manual-R16 = Bierka stojąca na jednym portalu nie teleportuje się, gdy drugi się zwolni.
manual-R17 = Gdy portal wchodzi na pole z bierką, ta bierka musi się teleportować.
manual-word-1 = Portale są **czynne**, gdy oba są ustawione i stoją na różnych polach.
manual-word-2 = Portal, do którego bierka wchodzi, to **wejście**, a drugi to **wyjście**. Taki ruch to **przejście**; każdy inny ruch bierki jest **bezpośredni**.
manual-word-3 = Czynny portal jest **otwarty** dla idącej bierki, chyba że na drugim portalu stoi inna bierka jej koloru. Wtedy jest **zablokowany**.
manual-word-4 = Ruch portalem to **krok**.
manual-J1 = **J1 Ustawienie portali.** Najpierw portal ustawiają białe, na wolnym polu rzędu 4, a potem czarne, na wolnym polu
    rzędu 5 (czyli każda strona w swoim czwartym rzędzie). Oba ustawienia to ruch numer 1. Dopóki ich nie ma, nie wolno
    zagrać nic innego.
manual-J2 = **J2 Portal, który nie teleportuje, jest zwykłym polem.** Na portalu zablokowanym, zniesionym lub jedynym ustawionym
    bierka może stanąć, może na nim bić i może go minąć.
manual-J3 = **J3 Otwartego portalu nie można pominąć.** Bierka, która do niego dojdzie, teleportuje się. Nie może zostać na
    wejściu ani go minąć, więc otwarty portal potrafi zasłonić króla. Niektórzy pozwalają gońcom, wieżom i hetmanom
    mijać otwarty portal. Wykluczają to R4 i R13: bierka, która wchodzi, teleportuje się, a o przeskakiwaniu mowa tylko
    przy skoczku. Nie dopuszcza tego żadna zasada domowa.
manual-J4 = **J4 Bicie kończy ruch na wyjściu.** Bierka, która bije na wejściu, i tak się teleportuje, bije bierkę przeciwnika
    stojącą na wyjściu (R9) i tam się zatrzymuje. Zatrzymuje się tam również bierka, która bije tylko na wyjściu.
manual-J5 = **J5 Dalej idą tylko figury dalekosiężne.** Po przejściu bez bicia goniec, wieża lub hetman może stanąć na wyjściu
    albo pójść z niego dalej, jak zwykle. Skoczek i król zatrzymują się na wyjściu.
manual-J6 = **J6 Bierka nie blokuje sama siebie.** Bierka, która rusza z jednego portalu i wchodzi do drugiego, wraca na swoje
    pole. Wolno tak zagrać tylko z biciem po drodze; liczy się to wtedy jako jej ruch. Droga z wyjścia kończy się przed
    polem, z którego bierka ruszyła, a pion idący o dwa pola nie może tam ani zacząć, ani skończyć drugiej części ruchu.
    W jednym ruchu jest więc najwyżej jedno przejście i nie da się oddać ruchu.
manual-J7 = **J7 Dwie drogi to jeden ruch.** Gdy bierka może dojść na to samo pole kilkoma drogami, skutek jest ten sam i liczy
    się to jako jeden ruch.
manual-J8 = **J8 Pion wchodzi tak, jak chodzi.** Pion wchodzi do portalu ruchem prosto na wolne wejście, biciem na ukos bierki
    stojącej na wejściu albo biciem w przelocie. Jakkolwiek wszedł, bije bierkę przeciwnika na wyjściu (R8), więc może
    szachować ruchem prosto. Pion w swoim drugim rzędzie może iść o dwa pola, bez względu na to, jak się tam znalazł.
    Jeśli wchodzi do portalu już na pierwszym z nich i niczego nie bije, może stanąć na wyjściu albo pójść z wyjścia o
    jeszcze jedno, wolne pole. Pion przeniesiony do swojego pierwszego rzędu pozostaje pionem i idzie o jedno pole.
manual-J9 = **J9 Bicie w przelocie** jest odpowiedzią tylko na ruch o dwa pola bez przejścia. Najpierw zdejmuje się bitego
    piona; potem bijący pion staje na swoim polu, a jeśli jest tam otwarty portal, wchodzi do niego.
manual-J10 = **J10 O promocji decyduje pole, na którym pion kończy ruch.** Pion, który wchodzi do portalu w ostatnim rzędzie, a
    wychodzi w innym, pozostaje pionem. Tak jak w zwykłych szachach własny pion, który kończy ruch w ostatnim rzędzie,
    musi zostać hetmanem, wieżą, gońcem lub skoczkiem, czy to po swoim ruchu, czy po kroku portalu. Pion przeciwnika
    przeniesiony krokiem do ostatniego rzędu zostaje hetmanem.
manual-J11 = **J11 Krok teleportuje każdą bierkę, na którą trafi,** dowolnego koloru, także króla, na ten portal, który się nie
    ruszył. Jeśli stoi tam bierka tego samego koloru, obie zostają na miejscu. Jeśli stoi tam bierka przeciwnego koloru,
    zostaje zbita, nawet gdy należy do gracza, który zrobił krok. Teleportowana bierka nie idzie dalej. Krok na drugi
    portal znosi oba i niczego nie przenosi.
manual-J12 = **J12 Szach.** Król jest szachowany, gdy przeciwnik, mając ruch, mógłby go zbić ruchem bierki lub krokiem, bez
    względu na to, co stałoby się z jego własnym królem. Po żadnym ruchu, kroku ani ustawieniu portalu własny król nie
    może być zbity ani narażony na zbicie w odpowiedzi, także biciem w przelocie.
manual-J13 = **J13 Roszada** jest niedozwolona, gdy między królem a tą wieżą jest czynny portal. Poza tym odbywa się jak zwykle:
    król nie jest szachowany, nie byłby szachowany na polu, które mija, i nie jest szachowany po roszadzie. Prawo do
    niej przepada na zawsze po ruchu lub teleportacji króla albo tej wieży, a także po jej zbiciu.
manual-J14 = **J14 Kroki są ruchami.** Przy pacie i macie liczą się tak jak każdy inny ruch.
manual-J15 = **J15 Liczniki remisowe.** Licznik półruchów zeruje się po ustawieniu portalu, po biciu oraz zawsze, gdy pion się
    rusza lub jest teleportowany. Pozycja się powtarza, gdy takie same są bierki, portale, strona na posunięciu, prawa
    do roszady i możliwe bicie w przelocie. Piony mogą się cofać, więc pozycja może się powtórzyć mimo ruchu pionem.
manual-J16 = **J16 Niewystarczający materiał.** Gdy na szachownicy są portale, martwą pozycją są tylko dwa samotne króle: one
    nigdy nie zamatują, ale jeden goniec lub jeden skoczek już może.
manual-house-placement = Czarne też ustawiają portal w rzędzie 4, a jeśli chcą, nawet na portalu białych (J1).
manual-house-blocked = Na zablokowanym portalu bierka może stanąć lub bić, ale nie może go minąć; dotyczy to też piona idącego o dwa pola (J2).
manual-house-push-capture = Pion nie może wejść ruchem prosto do otwartego portalu, gdy na wyjściu stoi bierka przeciwnika (J8).
manual-house-promotion = Pion promowany po przejściu lub kroku może zostać tylko hetmanem (J10).
manual-house-blocked-step = Portal nie może zrobić kroku na bierkę, której wyjście jest zablokowane (J11). Nadal może zrobić krok na drugi portal.
manual-house-step-capture = Krok nigdy nie bije, więc taką groźbą nie szachuje: blokuje go każda bierka na wyjściu (J11).
