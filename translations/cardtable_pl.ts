<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>cardtable</name>
    <message>
        <source>Card</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>Kwiat</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>the face-up cards in the middle</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Lay it here</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Połóż tutaj</translation>
    </message>
    <message numerus="yes">
        <source>Stock: {n} cards</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>
            <numerusform>Talia: {n} karta</numerusform>
            <numerusform>Talia: {n} karty</numerusform>
            <numerusform>Talia: {n} kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Runda {number} z {rounds}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Runda {number}</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>Runda</translation>
    </message>
    <message>
        <source>{player} needs {card} for {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} potrzebuje {card:gen} do {set:gen}.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>Poza zasięgiem</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Razem: {points}</translation>
    </message>
    <message>
        <source>Dealer: plays first</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>Rozdający: zaczyna</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} cards in hand</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: {n} karta na ręce</numerusform>
            <numerusform>{player}: {n} karty na ręce</numerusform>
            <numerusform>{player}: {n} kart na ręce</numerusform>
        </translation>
    </message>
    <message>
        <source>Japanese hanafuda</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Japońska hanafuda</translation>
    </message>
    <message>
        <source>Korean hwatu</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Koreańskie hwatu</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Only the pictures change.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Zmieniają się tylko obrazki.</translation>
    </message>
    <message>
        <source>Corner indices</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Oznaczenia w rogach</translation>
    </message>
    <message>
        <source>Mark each card with its month and kind.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Pokazuj na każdej karcie jej miesiąc i rodzaj.</translation>
    </message>
    <message>
        <source>Play the card to the field, in the middle.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Zagraj kartę na środek stołu.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn: {player} is to move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>To nie twoja tura: teraz gra {player}.</translation>
    </message>
    <message>
        <source>There was nothing to decide.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Nie było wyboru.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>core/match.py</extracomment>
        <translation>Partia jest skończona.</translation>
    </message>
    <message>
        <source>{player} is to move.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Teraz gra {player}.</translation>
    </message>
    <message>
        <source>Choose one of the two field cards that match {card}.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Wybierz na stole jedną z dwóch kart pasujących do {card:gen}.</translation>
    </message>
    <message>
        <source>Flip the top card of the stock.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Odkryj wierzchnią kartę talii.|inf=odkryć wierzchnią kartę talii</translation>
    </message>
    <message>
        <source>Play a card. The marked ones can capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Zagraj kartę. Oznaczone mogą coś zdobyć.</translation>
    </message>
    <message>
        <source>Nothing matches: lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Nic nie pasuje: połóż kartę na stole.</translation>
    </message>
    <message>
        <source>Put the joker with your captures.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Dołóż jokera do zdobytych kart.</translation>
    </message>
    <message>
        <source>Put it on its month to capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Połóż ją na jej miesiącu, aby zdobyć karty.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>
            <numerusform>{n} punkt</numerusform>
            <numerusform>{n} punkty</numerusform>
            <numerusform>{n} punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>Razem</translation>
    </message>
    <message>
        <source>{player} wins the round</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} wygrywa rundę</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Miesiąc {month}</translation>
    </message>
    <message>
        <source>A tie: draw again</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Remis: losujemy ponownie</translation>
    </message>
    <message>
        <source>The earliest month deals.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Rozdaje ten, kto ma najwcześniejszy miesiąc.</translation>
    </message>
    <message>
        <source>{player} deals first</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Na początek rozdaje {player}</translation>
    </message>
    <message>
        <source>Round {number}: {player} deals.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Runda {number}: rozdaje {player}.</translation>
    </message>
    <message>
        <source>A lucky hand voids the deal.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Szczęśliwa ręka unieważnia rozdanie.</translation>
    </message>
    <message>
        <source>The field is four pairs.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Na stole leżą cztery pary.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Nowe rozdanie</translation>
    </message>
    <message>
        <source>{player} plays {cards}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} zagrywa {cards:acc}.</translation>
    </message>
    <message>
        <source>{player} flips {card}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} odkrywa {card:acc}.</translation>
    </message>
    <message>
        <source>{player} stops.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} mówi „stop”.</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Runda kończy się remisem</translation>
    </message>
    <message>
        <source>{player} wins the match</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} wygrywa partię</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{players} wygrywają wspólnie</translation>
    </message>
    <message>
        <source>Last round</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Ostatnia runda</translation>
    </message>
    <message>
        <source>The deal of round {number} must hold every card once.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>Rozdanie rundy {number} musi zawierać każdą kartę dokładnie raz.</translation>
    </message>
    <message>
        <source>The dealer of round {number} isn&apos;t at the table.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>Rozdającego z rundy {number} nie ma przy stole.</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Najpierw odpowiedz na pytanie.</translation>
    </message>
    <message>
        <source>{card} isn&apos;t in your hand.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Nie masz na ręce {card:gen}.</translation>
    </message>
    <message>
        <source>A card captures only field cards of its own month.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Karta zdobywa ze stołu tylko karty swojego miesiąca.</translation>
    </message>
    <message>
        <source>There is no choice of capture to make now.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Teraz nie wybiera się karty do zdobycia.</translation>
    </message>
    <message>
        <source>There is nothing to call now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Teraz nie ma czego ogłaszać. Zagraj kartę.</translation>
    </message>
    <message>
        <source>The rules allow no such move now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Zasady nie pozwalają teraz na taki ruch. Zagraj kartę.</translation>
    </message>
    <message>
        <source>Play {card} and take {other}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Zagraj {card:acc} i weź {other:acc}|inf=zagrać {card:acc} i wziąć {other:acc}</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Zagraj {card:acc}|inf=zagrać {card:acc}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Weź {card:acc}|inf=wziąć {card:acc}</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end the round and score</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Stop|inf=zakończyć rundę</translation>
    </message>
    <message>
        <source>Takes what is worth most right now.</source>
        <extracomment>kits/fishing/greedy.py</extracomment>
        <translation>Bierze to, co jest teraz najcenniejsze.</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>„{text}” nie jest ruchem.</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>
            <numerusform>{n} runda</numerusform>
            <numerusform>{n} rundy</numerusform>
            <numerusform>{n} rund</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Długość</translation>
    </message>
    <message>
        <source>When the match ends.</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>Kiedy kończy się partia.</translation>
    </message>
    <message>
        <source>First to 50 points</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>Do 50 punktów</translation>
    </message>
    <message>
        <source>Takes {cards}, which completes “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {cards:acc} i ma już {set:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>Takes {card}: {player} is {n} cards from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>
            <numerusform>Bierze {card:acc}, bo {player} potrzebuje {n} karty do {set:gen}.</numerusform>
            <numerusform>Bierze {card:acc}, bo {player} potrzebuje {n} kart do {set:gen}.</numerusform>
            <numerusform>Bierze {card:acc}, bo {player} potrzebuje {n} kart do {set:gen}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stops and takes the points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Kończy rundę i bierze punkty.</translation>
    </message>
    <message>
        <source>Plays on for more points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Gra dalej o więcej punktów.</translation>
    </message>
    <message>
        <source>Plays {card}, which captures nothing.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc} i niczego nie bierze.</translation>
    </message>
    <message>
        <source>Takes {card}, and is one card from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {card:acc}: do {set:gen} brakuje już tylko jednej karty.</translation>
    </message>
    <message>
        <source>Takes {cards}.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {cards:acc}.</translation>
    </message>
    <message>
        <source>Takes {card}: “{set}” then came together in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {card:acc}: udawało się potem zebrać {set:acc} w {chance:.0%} symulacji.</translation>
    </message>
    <message>
        <source>Takes {cards} first: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Najpierw bierze {cards:acc}: {later:nom} {later:g?f=może;p=mogą} poczekać, bo nikt inny {later:g?f=jej;m=go;p=ich} nie weźmie.</translation>
    </message>
    <message>
        <source>Takes {cards}, which did best in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {cards:acc}, bo to wypadło najlepiej w symulacjach.</translation>
    </message>
    <message>
        <source>Plays {card}, which nobody else can capture.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}, {card:g?f=której;m=którego;p=których} nikt inny nie weźmie.</translation>
    </message>
    <message>
        <source>Plays {card}: the play so far suggests that nobody else holds that month.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}: sądząc po przebiegu gry, nikt inny nie ma tego miesiąca.</translation>
    </message>
    <message>
        <source>Plays {card}, and holds {other} to capture it later.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}, by później wziąć {card:g?f=ją;m=go;p=je} {other:ins} z ręki.</translation>
    </message>
    <message>
        <source>Hanafuda</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Hanafuda</translation>
    </message>
    <message>
        <source>Hwatu</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Hwatu</translation>
    </message>
    <message>
        <source>The evergreen pine greets the New Year and stands for a long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Wiecznie zielona sosna wita Nowy Rok i oznacza długie życie.</translation>
    </message>
    <message>
        <source>The plum flowers while snow still lies, and so stands for hope.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Śliwa kwitnie, gdy leży jeszcze śnieg, dlatego oznacza nadzieję.</translation>
    </message>
    <message>
        <source>Cherry blossom falls within days: beauty that does not last.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Kwiaty wiśni opadają po kilku dniach: to piękno, które przemija.</translation>
    </message>
    <message>
        <source>Wisteria ends the spring. It hangs down in hanafuda and grows upward in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Wisteria kończy wiosnę. W hanafudzie zwisa, a w hwatu rośnie ku górze.</translation>
    </message>
    <message>
        <source>The iris, with leaves like swords, stands for courage. Koreans call it an orchid.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Irys o liściach jak miecze oznacza odwagę. Koreańczycy nazywają go orchideą.</translation>
    </message>
    <message>
        <source>The peony came from China as the king of flowers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Peonia przybyła z Chin jako królowa kwiatów.</translation>
    </message>
    <message>
        <source>Bush clover, with its arching stems, is one of the seven plants of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Lespedeza o łukowatych pędach to jedna z siedmiu roślin jesieni.</translation>
    </message>
    <message>
        <source>A hill of silver grass is the place to watch the autumn moon.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Ze wzgórza porosłego miskantem najlepiej ogląda się jesienny księżyc.</translation>
    </message>
    <message>
        <source>The chrysanthemum has its own autumn festival, and promises long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Chryzantema ma własne jesienne święto i wróży długie życie.</translation>
    </message>
    <message>
        <source>Red maple leaves drift down the river at the end of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Pod koniec jesieni czerwone liście klonu płyną z nurtem rzeki.</translation>
    </message>
    <message>
        <source>The willow bends in the storm without breaking. Koreans call this suit rain.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Wierzba gnie się w burzy, lecz się nie łamie. Koreańczycy nazywają ten miesiąc deszczem.</translation>
    </message>
    <message>
        <source>The broad-leaved paulownia is an emblem of rulers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Szerokolistna paulownia jest godłem władców.</translation>
    </message>
    <message>
        <source>A crane, the bird of good fortune, looks up at the red sun.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Żuraw, ptak pomyślności, spogląda na czerwone słońce.</translation>
    </message>
    <message>
        <source>A bush warbler, whose first song opens the spring.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Wierzbówka japońska, której pierwsza pieśń otwiera wiosnę.</translation>
    </message>
    <message>
        <source>A curtain screens a party under the blossom.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Kurtyna osłania ucztę pod kwitnącymi drzewami.</translation>
    </message>
    <message>
        <source>A cuckoo crosses the crescent moon, calling in the summer.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Kukułka przelatuje na tle sierpa księżyca, przyzywając lato.</translation>
    </message>
    <message>
        <source>The eight-plank bridge from the Tales of Ise. It counts as an animal.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Most z ośmiu desek z „Opowieści z Ise”. Liczy się jako zwierzę.</translation>
    </message>
    <message>
        <source>Two butterflies circle the flower.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Dwa motyle krążą wokół kwiatu.</translation>
    </message>
    <message>
        <source>A wild boar leaves its bed in the thicket.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Dzik opuszcza legowisko w gęstwinie.</translation>
    </message>
    <message>
        <source>The full moon rises in a red sky.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Księżyc w pełni wschodzi na czerwonym niebie.</translation>
    </message>
    <message>
        <source>Three wild geese arrive for the winter.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Trzy dzikie gęsi przylatują na zimę.</translation>
    </message>
    <message>
        <source>A sake cup, for a toast to long life. It counts as an animal, and often as junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Czarka sake do toastu za długie życie. Liczy się jako zwierzę, a często też jako roślina.</translation>
    </message>
    <message>
        <source>A stag looks back, listening for its mate.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Jeleń ogląda się, nasłuchując łani.</translation>
    </message>
    <message>
        <source>The calligrapher Ono no Michikaze learns from a leaping frog never to give up.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Poeta i kaligraf Ono no Michikaze uczy się od skaczącej żaby, by nigdy się nie poddawać.</translation>
    </message>
    <message>
        <source>A swallow swoops between the branches.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Jaskółka śmiga między gałęziami.</translation>
    </message>
    <message>
        <source>A blank red ribbon that belongs to no trio.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Gładki czerwony zwój, który nie należy do żadnej trójki.</translation>
    </message>
    <message>
        <source>A thunderstorm hides the willow. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Burza zasłania wierzbę. W Go-Stop ta karta liczy się jako dwie rośliny.</translation>
    </message>
    <message>
        <source>The phoenix, which will land on no other tree.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Feniks, który nie siada na żadnym innym drzewie.</translation>
    </message>
    <message>
        <source>The coloured ground often bears the maker&apos;s name. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Na barwnym tle często widnieje nazwa wytwórcy. W Go-Stop ta karta liczy się jako dwie rośliny.</translation>
    </message>
    <message>
        <source>An inscribed red strip, like those on which poems are written.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Czerwony pasek z napisem, jak te, na których pisze się wiersze.</translation>
    </message>
    <message>
        <source>A strip of poem paper: purple in hanafuda, blue in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Pasek papieru na wiersz: fioletowy w hanafudzie, niebieski w hwatu.</translation>
    </message>
    <message>
        <source>A red strip of poem paper, still blank.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Czerwony pasek papieru na wiersz, jeszcze niezapisany.</translation>
    </message>
    <message>
        <source>The plant alone.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Sama roślina.</translation>
    </message>
    <message>
        <source>Hwatu decks add up to six jokers. They have no month, and in Go-Stop they count as extra junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>Talie hwatu mają do sześciu jokerów. Nie należą one do żadnego miesiąca, a w Go-Stop liczą się jako dodatkowe rośliny.</translation>
    </message>
    <message>
        <source>Jokers</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jokery</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Dzikie karty</translation>
    </message>
    <message>
        <source>Bamboo and lotus</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Bambus i lotos</translation>
    </message>
    <message>
        <source>The story of the cards</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Dzieje kart</translation>
    </message>
    <message>
        <source>Months</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Miesiące</translation>
    </message>
    <message>
        <source>Kinds</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>Rodzaje</translation>
    </message>
    <message>
        <source>Yaku</source>
        <comment>scoring combinations</comment>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>Which month is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>Który to miesiąc?</translation>
    </message>
    <message>
        <source>What kind of card is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>Jaki to rodzaj karty?</translation>
    </message>
    <message>
        <source>Which yaku needs this card?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>Do którego yaku potrzeba tej karty?</translation>
    </message>
    <message>
        <source>Open to all</source>
        <comment>sets that nobody has begun</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>Dostępne dla wszystkich</translation>
    </message>
    <message>
        <source>Nothing more is in reach.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>nic więcej nie da się złożyć.</translation>
    </message>
    <message>
        <source>The twelve months</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Dwanaście miesięcy</translation>
    </message>
    <message>
        <source>The 48 cards form twelve months of four, each with its own plant. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>48 kart tworzy dwanaście miesięcy po cztery karty, każdy z własnym kwiatem. Każda karta ma też swój rodzaj.</translation>
    </message>
    <message>
        <source>The cards</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Karty</translation>
    </message>
    <message>
        <source>A turn</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Tura</translation>
    </message>
    <message>
        <source>That ribbon would take them from 4 points to 8, and you hold no card of its month. Stop.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Z tym zwojem rywal miałby 8 punktów zamiast 4, a ty nie masz karty z tego miesiąca. Powiedz „stop”.</translation>
    </message>
    <message numerus="yes">
        <source>{n} points, stop at {need}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} punkt, stop od {need}</numerusform>
            <numerusform>{n} punkty, stop od {need}</numerusform>
            <numerusform>{n} punktów, stop od {need}</numerusform>
        </translation>
    </message>
    <message>
        <source>Win ×{factor}</source>
        <comment>what a win would be multiplied by; short</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Wygrana ×{factor}</translation>
    </message>
    <message>
        <source>Risk: {penalties}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Grozi: {penalties}</translation>
    </message>
    <message numerus="yes">
        <source>{n} ppeok made</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>ppeok: {n} raz</numerusform>
            <numerusform>ppeok: {n} razy</numerusform>
            <numerusform>ppeok: {n} razy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} flip-only turns left</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>jeszcze {n} tura z samym odkryciem</numerusform>
            <numerusform>jeszcze {n} tury z samym odkryciem</numerusform>
            <numerusform>jeszcze {n} tur z samym odkryciem</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealt: {kan}</source>
        <comment>the worth of a dealt hand; short</comment>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Z rozdania: {kan}</translation>
    </message>
    <message>
        <source>Stakes ×{factor}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Stawka ×{factor}</translation>
    </message>
    <message>
        <source>{player} has the most card points, but nets {points:+}.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} ma najwięcej punktów za karty, ale wychodzi na {points:+}.</translation>
    </message>
    <message>
        <source>May be void</source>
        <comment>the round; very short</comment>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Może przepaść</translation>
    </message>
    <message>
        <source>Lays {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Wykłada {cards:acc}.</translation>
    </message>
    <message>
        <source>No card in the hand follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Żadna karta w ręce nie pasuje.</translation>
    </message>
    <message>
        <source>No run is longer.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Dłuższej serii nie ma.</translation>
    </message>
    <message>
        <source>No other card can be laid now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Żadnej innej karty nie można teraz wyłożyć.</translation>
    </message>
    <message>
        <source>The run can go on with {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Dalej w serii można wyłożyć {cards:acc}.</translation>
    </message>
    <message>
        <source>If {other} passes, {player} flips a new card.</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>Jeśli {other} spasuje, {player} odkryje nową kartę.</translation>
    </message>
    <message>
        <source>When nobody can follow, a card is flipped. Press Next, and then choose your 5: that lays the whole run at once, and wins the round!</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Gdy nikt nie może dołożyć, odkrywa się kartę. Kliknij „Dalej”, a potem wybierz piątkę: wyłożysz całą serię naraz i wygrasz rundę!</translation>
    </message>
    <message>
        <source>Lay a card of month {month}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Wyłóż kartę miesiąca {month}.</translation>
    </message>
    <message>
        <source>Lay a marked card.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Wyłóż zaznaczoną kartę.</translation>
    </message>
    <message>
        <source>Choose one further on to lay the whole run up to it.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Wybierz dalszą, aby wyłożyć całą serię aż do niej.</translation>
    </message>
    <message>
        <source>Counts as month {month}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Liczy się jako miesiąc {month}</translation>
    </message>
    <message>
        <source>Counts as any month</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Liczy się jako dowolny miesiąc</translation>
    </message>
    <message>
        <source>Counts as any month from {first} to {last}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Liczy się jako dowolny miesiąc od {first} do {last}</translation>
    </message>
    <message>
        <source>These cards change their month when they are flipped from the stock.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Te karty zmieniają miesiąc, gdy zostaną odkryte z talii.</translation>
    </message>
    <message>
        <source>This card is the best of the three.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>Ta karta jest najlepsza z trzech.</translation>
    </message>
    <message>
        <source>A bust costs double.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Fura kosztuje podwójnie.</translation>
    </message>
    <message>
        <source>16 or more loses the stake, even if the dealer is bust too.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 lub więcej traci stawkę, nawet gdy rozdający też ma furę.</translation>
    </message>
    <message>
        <source>Below {total} you must draw.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Mając mniej niż {total}, musisz dobrać.</translation>
    </message>
    <message>
        <source>At 15 or more you must stand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Mając 15 lub więcej, nie możesz dobierać.</translation>
    </message>
    <message>
        <source>Draw, or stand. The nearest to 15 without going over wins.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Dobierz albo zostań. Wygrywa suma najbliższa 15, ale nie wyższa.</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing and they score double.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Jeśli {player} skończy wcześniej, zdobędzie podwójne punkty, a ty nic.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. These three poetry ribbons add 30 to your score.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Niektóre układy, zwane yak, dają więcej. Te trzy zwoje z poezją dodają ci 30 punktów.</translation>
    </message>
    <message>
        <source>Take the first ribbon with your Plum.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Weź śliwą pierwszy zwój.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. The ribbon completes your yak.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Do twojej wiśni pasują dwie karty, więc wybierasz. Zwój dopełni twoje yak.</translation>
    </message>
    <message>
        <source>A whole month on the field</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Cały miesiąc na stole</translation>
    </message>
    <message>
        <source>Four cards of a month, or the three willows, are dealt to the field.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Gdy w rozdaniu na stół trafią cztery karty miesiąca albo trzy wierzby.</translation>
    </message>
    <message>
        <source>The dealer captures them</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Bierze je rozdający</translation>
    </message>
    <message>
        <source>The field is dealt as four pairs.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Gdy w rozdaniu na stół trafią cztery pary.</translation>
    </message>
    <message>
        <source>Four yaku, and the Lightning is wild.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Cztery yaku, a piorun jest dziką kartą.</translation>
    </message>
    <message>
        <source>Three yaku</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Trzy yaku</translation>
    </message>
    <message>
        <source>Five brights earn nothing extra.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>Za pięć świateł nie ma premii.</translation>
    </message>
    <message>
        <source>Each month has four cards and its own plant, and cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Każdy miesiąc ma cztery karty i własny kwiat, a pasują do siebie tylko karty jednego miesiąca. Te dwie to miesiąc 8, miskant.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. The deck holds 230, so you are ahead once you pass 115.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Światło jest warte 20 punktów, zwierzę 10, zwój 5, a roślina 1. W talii jest ich 230, więc prowadzisz, gdy przekroczysz 115.</translation>
    </message>
    <message>
        <source>The Crane, the Warbler and the Curtain make a yaku, for which your opponent pays you 25.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Żuraw, wierzbówka i kurtyna tworzą yaku, za które rywal płaci ci 25 punktów.</translation>
    </message>
    <message>
        <source>Take the Warbler with your Plum.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Weź śliwą wierzbówkę.</translation>
    </message>
    <message>
        <source>The Lightning is wild: it takes any field card but a willow. It strikes only once, so keep it for a card that matters.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Piorun to dzika karta: bierze ze stołu każdą kartę oprócz wierzby. Uderza tylko raz, więc zachowaj go na coś ważnego.</translation>
    </message>
    <message>
        <source>You have two of the three. When the Curtain turns up, strike! Play on.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Masz dwie karty z trzech. Gdy pojawi się kurtyna, uderzaj! Graj dalej.</translation>
    </message>
    <message>
        <source>Mushi</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>Mushi</translation>
    </message>
    <message>
        <source>A duel with forty cards, and a demon among them.</source>
        <extracomment>games/mushi/listing.py</extracomment>
        <translation>Pojedynek na czterdzieści kart, wśród których czai się demon.</translation>
    </message>
    <message>
        <source>By the cards in sight, this column is the best of the four.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>Sądząc po widocznych kartach, ta kolumna jest najlepsza z czterech.</translation>
    </message>
    <message>
        <source>The column drew, so its first two cards made 6 or less, as a rule.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>Kolumna dobrała, więc jej dwie pierwsze karty dawały zapewne najwyżej 6.</translation>
    </message>
    <message>
        <source>The column stood, so it has at least 4 points, and most likely 6 or more.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>Kolumna nie dobrała, więc ma co najmniej 4 punkty, a najpewniej 6 lub więcej.</translation>
    </message>
    <message>
        <source>Storm</source>
        <comment>three of a month</comment>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Burza</translation>
    </message>
    <message>
        <source>Three of one month. Of two storms, that with more points wins.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Trzy karty jednego miesiąca. Z dwóch burz wygrywa ta, która ma więcej punktów.</translation>
    </message>
    <message>
        <source>Nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Dziewięć i jeden</translation>
    </message>
    <message>
        <source>Four and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Cztery i jeden</translation>
    </message>
    <message>
        <source>Highest bet</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Najwyższa stawka</translation>
    </message>
    <message>
        <source>The bank&apos;s limit</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Limit banku</translation>
    </message>
    <message>
        <source>For all bets of a round together.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Na wszystkie stawki w rundzie łącznie.</translation>
    </message>
    <message>
        <source>The bank passes</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Bank przechodzi</translation>
    </message>
    <message>
        <source>To the next player on the right.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Do następnego gracza po prawej.</translation>
    </message>
    <message>
        <source>After every round</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Po każdej rundzie</translation>
    </message>
    <message>
        <source>When every column beats it</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Gdy przegra z każdą kolumną</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>When a column and the bank have the same value.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Gdy kolumna i bank mają tyle samo.</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Nikt nie płaci</translation>
    </message>
    <message>
        <source>The bank wins</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Wygrywa bank</translation>
    </message>
    <message>
        <source>Who may have this special hand.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Komu liczy się ten układ specjalny.</translation>
    </message>
    <message>
        <source>The bank</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Bank</translation>
    </message>
    <message>
        <source>The columns</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>The one must come second</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Jedynka musi być druga</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>W układach „cztery i jeden” oraz „dziewięć i jeden”.</translation>
    </message>
    <message>
        <source>Pay for four or nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Wypłata za 4 i 1 lub 9 i 1</translation>
    </message>
    <message>
        <source>Pay for a storm</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Wypłata za burzę</translation>
    </message>
    <message>
        <source>Pairs may draw</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Pary mogą dobierać</translation>
    </message>
    <message>
        <source>A column of two fours or two nines may try for a storm.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Kolumna z dwiema czwórkami lub dziewiątkami może grać na burzę.</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Martwe karty</translation>
    </message>
    <message>
        <source>Each player sees one card that takes no part, and so knows a little more.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Każdy widzi jedną kartę, która nie bierze udziału w grze, więc wie nieco więcej.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing, and the special pairs are the bank&apos;s.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Przy remisie nikt nie płaci, a pary specjalne liczą się tylko bankowi.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Podwójne wypłaty</translation>
    </message>
    <message>
        <source>The bank wins ties. Four and one belongs to the columns, and special pairs pay double.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>Remisy wygrywa bank. „Cztery i jeden” liczy się kolumnom, a pary specjalne płacą podwójnie.</translation>
    </message>
    <message>
        <source>{amount} on column {number}</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>{amount} na kolumnę {number}|inf=postawić {amount} na kolumnę {number}</translation>
    </message>
    <message>
        <source>Four cards start four columns. You bet on a column, and it plays for you against the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Cztery karty zaczynają cztery kolumny. Stawiasz na kolumnę, a ona gra za ciebie przeciw bankowi.</translation>
    </message>
    <message>
        <source>Add up the months, and keep only the last digit: 7 and 6 make 3. Nine is best.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Dodaj miesiące i zostaw tylko ostatnią cyfrę: 7 i 6 dają 3. Najlepsza jest dziewiątka.</translation>
    </message>
    <message>
        <source>Tap the first column to put a counter on it, and place the bet.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Kliknij pierwszą kolumnę, aby położyć na niej żeton, i zatwierdź stawkę.</translation>
    </message>
    <message>
        <source>Only you can see its second card. Ten and two make 2, and with 3 or less a column must draw.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Tylko ty widzisz jej drugą kartę. Dziesięć i dwa dają 2, a przy 3 lub mniej kolumna musi dobrać.</translation>
    </message>
    <message>
        <source>A seven: that makes 9, which is called kabu. Now the bank takes its cards. Play on!</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Siódemka: razem 9, czyli kabu. Teraz karty bierze bank. Graj dalej!</translation>
    </message>
    <message>
        <source>Four cards are turned up, each the start of a column. The bank gets one face down.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Odkrywa się cztery karty, a każda zaczyna kolumnę. Bank dostaje jedną zakrytą.</translation>
    </message>
    <message>
        <source>In turn, each player stakes 1 to {most} on any columns. All bets together may come to {limit}.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Każdy po kolei stawia od 1 do {most} na dowolne kolumny. Suma wszystkich stawek to najwyżej {limit}.</translation>
    </message>
    <message>
        <source>Each backed column gets a second card, which only its backers see. The first of them draws a third, face up, or stands.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Każda obstawiona kolumna dostaje drugą kartę, którą widzą tylko ci, którzy na nią postawili. Pierwszy z nich dobiera trzecią, odkrytą, albo zostaje przy dwóch.</translation>
    </message>
    <message>
        <source>A column must draw with 0 to 3 points, and stand with 7 to 9. With 4 to 6 it chooses.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Mając od 0 do 3 punktów, kolumna musi dobrać, a od 7 do 9 – nie może. Od 4 do 6 ma wybór.</translation>
    </message>
    <message>
        <source>The bank then takes a second card, and a third if it likes. Each column is compared with the bank, and the loser pays the bets.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Potem bank bierze drugą kartę, a jeśli chce, także trzecią. Każdą kolumnę porównuje się z bankiem, a przegrana strona płaci stawki.</translation>
    </message>
    <message>
        <source>Equal hands pay nothing.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Przy remisie nikt nie płaci.</translation>
    </message>
    <message>
        <source>The bank wins with an equal hand.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Przy remisie wygrywa bank.</translation>
    </message>
    <message>
        <source>The bank passes on after every round.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Bank przechodzi dalej po każdej rundzie.</translation>
    </message>
    <message>
        <source>The bank passes on once every backed column has beaten it.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Bank przechodzi dalej, gdy przegra ze wszystkimi obstawionymi kolumnami.</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one, the one must be the second card.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>W układach „cztery i jeden” oraz „dziewięć i jeden” jedynka musi być drugą kartą.</translation>
    </message>
    <message>
        <source>Oicho-Kabu</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Oicho-Kabu</translation>
    </message>
    <message>
        <source>Back a column of cards to come nearer nine than the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>Obstaw kolumnę, która będzie bliżej dziewiątki niż bank.</translation>
    </message>
    <message>
        <source>Then points, from 9 down to 0: the last digit of the sum of the months.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Dalej liczą się punkty, od 9 do 0: ostatnia cyfra sumy miesięcy.</translation>
    </message>
    <message>
        <source>Put counters on one or more columns, then place the bet.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Połóż żetony na wybranych kolumnach i zatwierdź stawkę.</translation>
    </message>
    <message>
        <source>You are the bank, and must stand on this special hand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Trzymasz bank i z tym układem specjalnym nie możesz dobierać.</translation>
    </message>
    <message>
        <source>You are the bank. Draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Trzymasz bank. Dobierz trzecią kartę albo zostań.</translation>
    </message>
    <message>
        <source>Column {number} has 3 points or less, so it must draw.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Kolumna {number} ma najwyżej 3 punkty, więc musi dobrać.</translation>
    </message>
    <message>
        <source>Column {number} is too high to draw, so it must stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Kolumna {number} ma za dużo punktów, by dobierać.</translation>
    </message>
    <message>
        <source>Column {number}: draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Kolumna {number}: dobierz trzecią kartę albo zostań.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Kolumna {number}</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Tied</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Left of the bank&apos;s limit</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>Do limitu banku</translation>
    </message>
    <message>
        <source>A hand has two or three cards.</source>
        <extracomment>games/oichokabu/scorer.py</extracomment>
        <translation>Ręka to dwie lub trzy karty.</translation>
    </message>
    <message>
        <source>Butterflies, cup, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Motyle, czarka, jeleń|acc=układ „Motyle, czarka, jeleń”|gen=układu „Motyle, czarka, jeleń”</translation>
    </message>
    <message>
        <source>Cuckoo, bridge, boar</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Kukułka, most, dzik|acc=układ „Kukułka, most, dzik”|gen=układu „Kukułka, most, dzik”</translation>
    </message>
    <message>
        <source>Boar, geese, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Dzik, gęsi, jeleń|acc=układ „Dzik, gęsi, jeleń”|gen=układu „Dzik, gęsi, jeleń”</translation>
    </message>
    <message>
        <source>Hiki</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Hiki</translation>
    </message>
    <message>
        <source>A whole month, from the hand and the field, is taken at once.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Cały miesiąc, z ręki i ze stołu, bierze się naraz.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Blokada!</translation>
    </message>
    <message>
        <source>The gaji was aimed at a hiki. Its owner takes all four, and the gaji aims again.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Gaji trafiło w hiki. Właściciel hiki bierze całą czwórkę, a gaji celuje ponownie.</translation>
    </message>
    <message>
        <source>Pairs need four or six players, and threes need six.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Do gry w parach trzeba czterech lub sześciu graczy, a w trójkach – sześciu.</translation>
    </message>
    <message>
        <source>A hiki needs all four cards of a month, in your hand and on the field.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Do hiki trzeba mieć wszystkie cztery karty miesiąca na ręce i na stole.</translation>
    </message>
    <message>
        <source>Hiki: {flower}</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>Hiki {flower:gen}|inf=wziąć hiki {flower:gen}</translation>
    </message>
    <message>
        <source>Sakura has its own values: a bright is worth 20, a ribbon 10, an animal only 5, and junk nothing. Each card shows its points.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>W Sakurze karty mają inne wartości: światło to 20 punktów, zwój 10, zwierzę tylko 5, a roślina nic. Punkty widać na każdej karcie.</translation>
    </message>
    <message>
        <source>All four cherry cards are in your hand and on the field. That is a hiki: nobody else can get them, and you may take them all in one turn.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Wszystkie cztery wiśnie są na twojej ręce i na stole. To hiki: nikt inny ich nie zdobędzie, a ty możesz wziąć je w jednej turze.</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. It is wild, and takes any one field card. Keep it for a card that makes or spoils a yaku.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Piorun to gaji, dzika karta: bierze ze stołu jedną dowolną kartę. Zachowaj go na taką, która tworzy lub psuje yaku.</translation>
    </message>
    <message>
        <source>A yaku is a set of three cards, like these. Each one costs every other side 50 points. Play on!</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Yaku to układ trzech kart, na przykład tych. Za każde yaku wszystkie pozostałe strony tracą po 50 punktów. Graj dalej!</translation>
    </message>
    <message>
        <source>Partners sit apart, and share one pile and one score.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Partnerzy nie siedzą obok siebie. Zdobyte karty i wynik mają wspólne.</translation>
    </message>
    <message>
        <source>Sakura</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Sakura</translation>
    </message>
    <message>
        <source>The wild card</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Dzika karta</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. Played from the hand, it must take one field card of any month. On the field it is only a willow.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Piorun to gaji. Zagrany z ręki musi wziąć ze stołu jedną kartę dowolnego miesiąca. Na stole jest zwykłą wierzbą.</translation>
    </message>
    <message>
        <source>Flipped from the stock, it is wild too.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Odkryty z talii też jest dziką kartą.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes what is left of the month that it struck. Other cards on the field are nobody&apos;s.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Na koniec strona, która go użyła, bierze resztę miesiąca, w który uderzył. Inne karty na stole są niczyje.</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes all that is left on the field.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Na koniec strona, która go użyła, bierze wszystko, co zostało na stole.</translation>
    </message>
    <message>
        <source>If all four cards of a month are in your hand and on the field, you may take them in place of playing a card. You may also wait.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Jeśli wszystkie cztery karty miesiąca są na twojej ręce i na stole, możesz je wziąć, zamiast zagrywać kartę. Możesz też z tym poczekać.</translation>
    </message>
    <message>
        <source>A gaji that is aimed at somebody else&apos;s hiki is blocked: they take all four at once, and it aims again.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Gaji wymierzone w cudze hiki zostaje zablokowane: właściciel od razu bierze całą czwórkę, a gaji celuje ponownie.</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Partnerzy</translation>
    </message>
    <message>
        <source>Victories</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Zwycięstwa</translation>
    </message>
    <message>
        <source>The best score of a round earns one victory, and only victories count for the match.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Najlepszy wynik rundy daje jedno zwycięstwo, a w partii liczą się tylko zwycięstwa.</translation>
    </message>
    <message>
        <source>A lead of {points} or more earns one more.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>Przewaga co najmniej {points} {points:#punktu;punktów;punktów} daje jeszcze jedno.</translation>
    </message>
    <message>
        <source>Hawaii&apos;s family game, alone or with a partner.</source>
        <extracomment>games/sakura/listing.py</extracomment>
        <translation>Rodzinna gra z Hawajów, w pojedynkę lub z partnerem.</translation>
    </message>
    <message>
        <source>Players on a side</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Drużyny</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Każdy gra sam</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Pary</translation>
    </message>
    <message>
        <source>Threes</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Trójki</translation>
    </message>
    <message>
        <source>A flipped gaji</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Gaji odkryte z talii</translation>
    </message>
    <message>
        <source>The gaji is the Lightning, which is wild when it is played from the hand.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Gaji to piorun, który zagrany z ręki jest dziką kartą.</translation>
    </message>
    <message>
        <source>Is wild too</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Też jest dziką kartą</translation>
    </message>
    <message>
        <source>Is only a willow</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Jest zwykłą wierzbą</translation>
    </message>
    <message>
        <source>Left-over cards</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Pozostałe karty</translation>
    </message>
    <message>
        <source>What the side that used the gaji takes from the field at the end.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Co na koniec bierze ze stołu strona, która użyła gaji.</translation>
    </message>
    <message>
        <source>The month that it struck</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Trafiony miesiąc</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>The stock, with two players</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Talia w grze we dwoje</translation>
    </message>
    <message>
        <source>Eight cards are still in the stock when the hands are empty.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Gdy ręce są już puste, w talii zostaje osiem kart.</translation>
    </message>
    <message>
        <source>Is flipped to the end</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Odkrywa się ją do końca</translation>
    </message>
    <message>
        <source>Is left</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Zostaje zakryta</translation>
    </message>
    <message>
        <source>The match is won on</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>O wygranej decydują</translation>
    </message>
    <message>
        <source>A victory is a round that was won.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Zwycięstwo to wygrana runda.</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a match is won on</comment>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>A big win</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Wysoka wygrana</translation>
    </message>
    <message>
        <source>In a match for victories, a long lead over the next side counts for more.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>W partii na zwycięstwa duża przewaga nad najbliższym rywalem jest warta więcej.</translation>
    </message>
    <message>
        <source>Counts once</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Liczy się raz</translation>
    </message>
    <message>
        <source>Basa: twice, from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Basa: podwójnie od 100</translation>
    </message>
    <message>
        <source>Chu: twice, from 50</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Chu: podwójnie od 50</translation>
    </message>
    <message>
        <source>Twice from 50, three times from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Podwójnie od 50, potrójnie od 100</translation>
    </message>
    <message>
        <source>Each for themselves, for the most points.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Każdy gra sam i zbiera jak najwięcej punktów.</translation>
    </message>
    <message>
        <source>Pairs share a pile, and their cards combine into yaku.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Para zbiera karty razem i wspólnie składa z nich yaku.</translation>
    </message>
    <message>
        <source>Each round won counts once, and twice with a lead of 100.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Wygrana runda liczy się raz, a przy przewadze 100 punktów – podwójnie.</translation>
    </message>
    <message>
        <source>Either card may be shown: it can still be played, or left out.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Można pokazać dowolną kartę: nadal wolno jej użyć albo ją pominąć.</translation>
    </message>
    <message>
        <source>These two win most often against what the others are likely to hold.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Te dwie najczęściej wygrywają z tym, co zapewne mają inni.</translation>
    </message>
    <message>
        <source>Against what the others are likely to hold, this hand wins {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Z tym, co zapewne mają inni, ta ręka wygrywa w {chance:.0%} przypadków.</translation>
    </message>
    <message>
        <source>A call costs {cost} for a pot of {pot}, and so needs {chance:.0%}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Sprawdzenie kosztuje {cost} przy puli {pot}, więc wymaga {chance:.0%} szans.</translation>
    </message>
    <message>
        <source>This is a bluff: it can win only if the others fold, and it keeps them guessing when you are strong.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>To blef: wygra tylko wtedy, gdy inni spasują, ale dzięki niemu nie wiedzą, kiedy naprawdę masz silną rękę.</translation>
    </message>
    <message>
        <source>Perfect play mixes its moves here, and makes this one {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Idealna strategia miesza tu ruchy, a ten wybiera w {chance:.0%} przypadków.</translation>
    </message>
    <message>
        <source>A raise claims a strong hand, but a good player bluffs now and then.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Podbicie zapowiada silną rękę, ale dobry gracz czasem blefuje.</translation>
    </message>
    <message>
        <source>A call suggests a middling hand: good enough to stay, not to raise.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Sprawdzenie sugeruje średnią rękę: dość dobrą, by zostać, za słabą, by podbić.</translation>
    </message>
    <message>
        <source>A check suggests a weak or middling hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Czekanie sugeruje słabą lub średnią rękę.</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>poker: bet nothing</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Czekam|inf=czekać</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>poker: match the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Sprawdzam|inf=sprawdzić</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>poker: give up</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Pas|inf=spasować</translation>
    </message>
    <message>
        <source>Least bet</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Minimum|inf=postawić minimum</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>poker: raise to twice the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Podwajam|inf=podwoić stawkę</translation>
    </message>
    <message>
        <source>Quarter</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Ćwierć puli|inf=podbić o ćwierć puli</translation>
    </message>
    <message>
        <source>Half</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Pół puli|inf=podbić o pół puli</translation>
    </message>
    <message>
        <source>Whole pot</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Cała pula|inf=podbić o całą pulę</translation>
    </message>
    <message>
        <source>Chooses a card</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Wybiera kartę</translation>
    </message>
    <message>
        <source>Chooses two cards</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Wybiera dwie karty</translation>
    </message>
    <message>
        <source>Show {card}</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>Pokaż {card:acc}|inf=pokazać {card:acc}</translation>
    </message>
    <message>
        <source>Each gets one card, and bets. Those who stay get a second, and bet again.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Każdy dostaje jedną kartę i licytuje. Kto zostaje w grze, dostaje drugą i licytuje ponownie.</translation>
    </message>
    <message>
        <source>Each gets two cards, and bets.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Każdy dostaje dwie karty i licytuje.</translation>
    </message>
    <message>
        <source>Each gets two cards, shows one, and bets. Those who stay get a third, bet again, and choose two to play.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Każdy dostaje dwie karty, pokazuje jedną i licytuje. Kto zostaje w grze, dostaje trzecią, licytuje ponownie i wybiera dwie, którymi gra.</translation>
    </message>
    <message>
        <source>Two cards make a hand. A pair of one month is strong, and so are a few named hands. Otherwise the last digit of the sum counts.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Układ to dwie karty. Silna jest para z jednego miesiąca i kilka układów z własnymi nazwami. Poza tym liczy się ostatnia cyfra sumy.</translation>
    </message>
    <message>
        <source>Everybody knows that a bet means strength, so now and then bet with nothing. The side panel ranks your hand. Play on!</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Wszyscy wiedzą, że stawka oznacza siłę, więc czasem postaw, nie mając nic. Panel boczny pokazuje siłę twojej ręki. Graj dalej!</translation>
    </message>
    <message>
        <source>A pair of eights! Few hands beat it. Bet half the pot, so that staying in costs the others.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Para ósemek! Mało co ją bije. Postaw pół puli, żeby inni musieli zapłacić za dalszą grę.</translation>
    </message>
    <message>
        <source>Your last card comes covered, unless you turn that off. Squeeze it as players do: drag the cover slowly aside, and guess the month from its edge. A tap shows it at once.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Ostatnią kartę dostajesz zasłoniętą, chyba że to wyłączysz. Filuj ją jak prawdziwi gracze: powoli odsuwaj zasłonę i zgaduj miesiąc po brzegu. Kliknięcie odkrywa ją od razu.</translation>
    </message>
    <message>
        <source>You have only one card so far. Check: that costs nothing.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Masz na razie tylko jedną kartę. Czekaj: to nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Choose the card that everybody will see.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Wybierz kartę, którą zobaczą wszyscy.</translation>
    </message>
    <message>
        <source>Everybody pays an ante of {ante}.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Każdy wpłaca ante: {ante}.</translation>
    </message>
    <message>
        <source>The best hand that is still in takes the pot, and deals next. If all but one fold, no cards are shown.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Kto z pozostałych w grze ma najlepszą rękę, bierze pulę i rozdaje jako następny. Jeśli spasują wszyscy poza jednym, kart się nie pokazuje.</translation>
    </message>
    <message>
        <source>Equal best hands are dealt two new cards each.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Przy remisie najlepsi dostają po dwie nowe karty.</translation>
    </message>
    <message>
        <source>Equal best hands share the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Przy remisie najlepsi dzielą pulę.</translation>
    </message>
    <message>
        <source>A player who runs out of counters is all in, and can win from each opponent only as much as they paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Gracz, któremu skończą się żetony, jest all-in i od każdego rywala może wygrać tylko tyle, ile sam wpłacił.</translation>
    </message>
    <message>
        <source>Pay nothing, if nobody has bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Nie płacisz nic, o ile nikt nie postawił.</translation>
    </message>
    <message>
        <source>Pay as much as the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Wyrównujesz do najwyższej stawki.</translation>
    </message>
    <message>
        <source>Leave the round, and what you have paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Odpadasz z rundy i tracisz wpłacone żetony.</translation>
    </message>
    <message>
        <source>Open with one ante.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Otwierasz stawką równą ante.</translation>
    </message>
    <message>
        <source>Raise to twice the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Podbijasz do dwukrotności najwyższej stawki.</translation>
    </message>
    <message>
        <source>Call, and raise by a quarter of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Wyrównujesz i podbijasz o ćwierć puli.</translation>
    </message>
    <message>
        <source>Call, and raise by half of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Wyrównujesz i podbijasz o pół puli.</translation>
    </message>
    <message>
        <source>A player may raise by the whole pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Można podbić o całą pulę.</translation>
    </message>
    <message>
        <source>Betting</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Licytacja</translation>
    </message>
    <message>
        <source>A round of betting has at most {raises} bets and raises.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>W jednej licytacji można postawić lub podbić łącznie najwyżej {raises} {raises:#raz;razy;razy}.</translation>
    </message>
    <message>
        <source>Whoever has checked or called may then only call or fold.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Kto czekał lub sprawdził, może potem tylko sprawdzić albo spasować.</translation>
    </message>
    <message>
        <source>Seotda</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Seotda</translation>
    </message>
    <message>
        <source>Korea&apos;s two-card poker: bet, bluff, and squeeze.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>Koreański poker na dwie karty: stawiaj, blefuj i filuj.</translation>
    </message>
    <message>
        <source>Brights {first} and {second}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Światła {first} i {second}</translation>
    </message>
    <message>
        <source>Pair of month {month}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Para miesiąca {month}</translation>
    </message>
    <message>
        <source>Alli</source>
        <comment>Seotda&apos;s hand 1 and 2</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Alli</translation>
    </message>
    <message>
        <source>Doksa</source>
        <comment>Seotda&apos;s hand 1 and 4</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Doksa</translation>
    </message>
    <message>
        <source>Gupping</source>
        <comment>Seotda&apos;s hand 1 and 9</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Gupping</translation>
    </message>
    <message>
        <source>Jangpping</source>
        <comment>Seotda&apos;s hand 1 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Jangpping</translation>
    </message>
    <message>
        <source>Jangsa</source>
        <comment>Seotda&apos;s hand 4 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Jangsa</translation>
    </message>
    <message>
        <source>Seryuk</source>
        <comment>Seotda&apos;s hand 4 and 6</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Seryuk</translation>
    </message>
    <message>
        <source>Sum of {digit}</source>
        <comment>in Seotda: kkeut</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Suma {digit}</translation>
    </message>
    <message>
        <source>Secret inspector</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Tajny inspektor</translation>
    </message>
    <message>
        <source>Beats the brights 1 and 3, or 1 and 8. Otherwise a sum of 1.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Bije światła 1 i 3 oraz 1 i 8. Poza tym to suma 1.</translation>
    </message>
    <message>
        <source>Pair catcher</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Łowca par</translation>
    </message>
    <message>
        <source>Beats a pair up to month 9. Otherwise a sum of 0.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Bije pary do miesiąca 9 włącznie. Poza tym to suma 0.</translation>
    </message>
    <message>
        <source>Fool&apos;s four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Głupie cztery i dziewięć</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair of tens or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Nowe rozdanie dla wszystkich, chyba że ktoś ma parę dziesiątek lub coś lepszego.</translation>
    </message>
    <message>
        <source>Four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Cztery i dziewięć</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>Nowe rozdanie dla wszystkich, chyba że ktoś ma parę lub coś lepszego.</translation>
    </message>
    <message>
        <source>How the cards are dealt.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Jak rozdaje się karty.</translation>
    </message>
    <message>
        <source>One card, then another</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Jedna karta, potem druga</translation>
    </message>
    <message>
        <source>Three cards, one of them open</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Trzy karty, jedna odkryta</translation>
    </message>
    <message>
        <source>Two cards at once</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Dwie karty naraz</translation>
    </message>
    <message>
        <source>Ante</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Ante</translation>
    </message>
    <message>
        <source>What everybody pays before the deal.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Ile każdy wpłaca przed rozdaniem.</translation>
    </message>
    <message>
        <source>Most raises</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Limit podbić</translation>
    </message>
    <message>
        <source>In one round of betting, with the first bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>W jednej licytacji, wliczając pierwszą stawkę.</translation>
    </message>
    <message>
        <source>Full bet</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Podbicie o całą pulę</translation>
    </message>
    <message>
        <source>Raise after a check</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Podbicie po czekaniu</translation>
    </message>
    <message>
        <source>When this is off, whoever has checked or called may only call or fold.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Gdy wyłączone, kto czekał lub sprawdził, może już tylko sprawdzić albo spasować.</translation>
    </message>
    <message>
        <source>The secret inspector, the pair catcher, and four and nine.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Tajny inspektor, łowca par oraz „cztery i dziewięć”.</translation>
    </message>
    <message>
        <source>Which cards make it.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Które karty tworzą ten układ.</translation>
    </message>
    <message>
        <source>The Curtain and the Boar</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Kurtyna i dzik</translation>
    </message>
    <message>
        <source>Any 3 with any 7</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Dowolna 3 i dowolna 7</translation>
    </message>
    <message>
        <source>It brings a new deal against pairs up to this month.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Daje nowe rozdanie przeciw parom do tego miesiąca włącznie.</translation>
    </message>
    <message>
        <source>When the best hands have the same value.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Gdy najlepsze ręce są równe.</translation>
    </message>
    <message>
        <source>They are dealt again</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Dostają nowe karty</translation>
    </message>
    <message>
        <source>They share the pot</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Dzielą pulę</translation>
    </message>
    <message>
        <source>One card, a bet, a second card and another bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Jedna karta, licytacja, druga karta i znów licytacja.</translation>
    </message>
    <message>
        <source>Three cards</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Trzy karty</translation>
    </message>
    <message>
        <source>Each shows one card, and plays the best two of three.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Każdy pokazuje jedną kartę i gra dwiema najlepszymi z trzech.</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Two cards, one bet, and no special hands.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>Dwie karty, jedna licytacja, bez układów specjalnych.</translation>
    </message>
    <message>
        <source>Choose the two cards to play.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Wybierz dwie karty, którymi zagrasz.</translation>
    </message>
    <message>
        <source>It costs {cost} to stay in.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Pozostanie w grze kosztuje {cost}.</translation>
    </message>
    <message>
        <source>Check, or bet.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Czekaj albo postaw.</translation>
    </message>
    <message>
        <source>Main pot {main}, side pots {sides}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Pula główna {main}, boczne {sides}</translation>
    </message>
    <message>
        <source>It ranks above {count} of the 190 hands.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Bije {count} ze 190 możliwych rąk.</translation>
    </message>
    <message>
        <source>Four and nine: a new deal</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Cztery i dziewięć: nowe rozdanie</translation>
    </message>
    <message>
        <source>Equal hands: a rematch</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Remis: dogrywka</translation>
    </message>
    <message>
        <source>All in</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>All-in</translation>
    </message>
    <message>
        <source>Your last card: drag its cover slowly aside, or tap it.</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>Twoja ostatnia karta: powoli zsuń zasłonę albo kliknij.</translation>
    </message>
    <message>
        <source>Hold to see the cards of {player}</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>Przytrzymaj, aby zobaczyć karty gracza {player}</translation>
    </message>
    <message>
        <source>Lay them down</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>Wyłóż</translation>
    </message>
    <message>
        <source>Counter of {value}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>Żeton o wartości {value}</translation>
    </message>
    <message>
        <source>Staked: {staked} of {limit}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>Stawka: {staked} z {limit}</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>Place the bet</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>Postaw</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a card</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>Dobieram|inf=dobrać kartę</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>take no more cards</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>Zostaję|inf=nie dobierać</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>What each player starts with.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>Ile każdy ma na początku.</translation>
    </message>
    <message>
        <source>The game is played for counters only. Whoever has most at the end wins.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>Gra toczy się tylko o żetony. Wygrywa ten, kto na koniec ma ich najwięcej.</translation>
    </message>
    <message>
        <source>A card counts as the number of its month, which its corner shows.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>Karta jest warta tyle, ile numer jej miesiąca, widoczny w rogu.</translation>
    </message>
    <message>
        <source>Goes by a rule of thumb, and doesn&apos;t count the cards.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Kieruje się prostą regułą i nie liczy kart.</translation>
    </message>
    <message>
        <source>Squeeze my last card</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>Filuj ostatnią kartę</translation>
    </message>
    <message>
        <source>It comes covered, for you to slide slowly into view.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>Przychodzi zasłonięta, a ty powoli ją odsłaniasz.</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>Nikt nie płaci.</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>kits/betting/staging.py</extracomment>
        <translation>Rozdający</translation>
    </message>
    <message>
        <source>It is in your hand: don&apos;t lay it down.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Masz ją na ręce: nie wykładaj jej.</translation>
    </message>
    <message>
        <source>It lies on the field.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Leży na stole.</translation>
    </message>
    <message>
        <source>You could have captured {card}: now it is gone.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Można było wziąć {card:acc}, a teraz jest już za późno.</translation>
    </message>
    <message>
        <source>It leaves {card} on the field, and you can capture it.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Ten ruch zostawia na stole {card:acc}, a ty możesz {card:g?f=ją;m=go;p=je} wziąć.</translation>
    </message>
    <message>
        <source>That capture helps no set that can still be made.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Ta zdobycz nie pomaga w żadnym układzie, który da się jeszcze złożyć.</translation>
    </message>
    <message numerus="yes">
        <source>{player} is now {n} cards short of {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>{player} potrzebuje teraz {n} karty do {set:gen}.</numerusform>
            <numerusform>{player} potrzebuje teraz {n} kart do {set:gen}.</numerusform>
            <numerusform>{player} potrzebuje teraz {n} kart do {set:gen}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} ended the round, and gained {points}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>{player} kończy rundę i zdobywa {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>A lucky flip gave {player} {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} szczęśliwie odkrywa kartę i bierze {cards:acc}.</translation>
    </message>
    <message>
        <source>{player} captured {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} bierze {cards:acc}.</translation>
    </message>
    <message>
        <source>Cards of the hand that could capture: {takers} of {hand}. Brights in hand or in reach: {brights}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>Karty na ręce, które mogły coś wziąć: {takers} z {hand}. Światła na ręce lub w zasięgu: {brights}.</translation>
    </message>
    <message numerus="yes">
        <source>It lays down {card}, and {n} cards that could take it are still unseen.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>Po tym ruchu {card:nom} {card:g?f=zostaje;p=zostają} na stole, a nie widać jeszcze {n} karty, która może {card:g?f=ją;m=go;p=je} wziąć.</numerusform>
            <numerusform>Po tym ruchu {card:nom} {card:g?f=zostaje;p=zostają} na stole, a nie widać jeszcze {n} kart, które mogą {card:g?f=ją;m=go;p=je} wziąć.</numerusform>
            <numerusform>Po tym ruchu {card:nom} {card:g?f=zostaje;p=zostają} na stole, a nie widać jeszcze {n} kart, które mogą {card:g?f=ją;m=go;p=je} wziąć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every opponent pays you the value of each of your sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Każdy rywal płaci ci wartość każdego twojego układu.</translation>
    </message>
    <message>
        <source>You add the value of each of your sets once.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Wartość każdego swojego układu doliczasz raz.</translation>
    </message>
    <message>
        <source>A set adds nothing to your score: every other side loses its value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Układ nie daje ci punktów: jego wartość tracą wszystkie pozostałe strony.</translation>
    </message>
    <message>
        <source>This card has its own value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Ta karta ma własną wartość.</translation>
    </message>
    <message>
        <source>Once your hand is empty you only flip, until the stock runs out.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Gdy nie masz już kart na ręce, tylko odkrywasz, aż skończy się talia.</translation>
    </message>
    <message>
        <source>Only the best of these counts: {sets}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Z tych układów liczy się tylko najlepszy: {sets}.</translation>
    </message>
    <message>
        <source>After the last turn, everyone counts their card points and their sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Po ostatniej turze każdy liczy punkty za karty i układy.</translation>
    </message>
    <message>
        <source>The Lightning has no month. Played or flipped, it takes any one field card but a willow, or three of a month together.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Piorun nie ma miesiąca. Zagrany lub odkryty bierze ze stołu dowolną kartę oprócz wierzby albo od razu trzy karty jednego miesiąca.</translation>
    </message>
    <message>
        <source>If it lies on the field, the next flip that is no willow takes it. A card from the hand never does.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Jeśli leży na stole, bierze go pierwsza odkryta karta, która nie jest wierzbą. Karta z ręki nigdy go nie bierze.</translation>
    </message>
    <message>
        <source>The three willows match only each other, and one takes both of the others.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Trzy wierzby pasują tylko do siebie, a jedna bierze obie pozostałe.</translation>
    </message>
    <message>
        <source>A card of the month that it struck is left at the end, and goes to the Lightning&apos;s holder. A willow that is left goes to whoever holds the other two.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Z miesiąca, w który uderzył piorun, zostaje na koniec jedna karta: dostaje ją posiadacz pioruna. Pozostałą wierzbę bierze ten, kto ma dwie inne.</translation>
    </message>
    <message>
        <source>Left over, and nobody&apos;s</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Pozostałe, niczyje</translation>
    </message>
    <message>
        <source>For opponents&apos; sets</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>Za układy rywali</translation>
    </message>
    <message>
        <source>Completes the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Kompletuje {set:acc}.</translation>
    </message>
    <message>
        <source>Comes within one card of the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Do {set:gen} brakuje potem tylko jednej karty.</translation>
    </message>
    <message>
        <source>Takes {card}, which {player} needs for {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Bierze {card:acc}, {card:g?f=której;m=którego;p=których} {player} potrzebuje do {set:gen}.</translation>
    </message>
    <message>
        <source>Captures {cards}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Bierze {cards:acc}.</translation>
    </message>
    <message>
        <source>Captures nothing, and lays down {card}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Niczego nie bierze i wykłada {card:acc}.</translation>
    </message>
    <message>
        <source>Chooses: {move}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Wybór: {move:inf}.</translation>
    </message>
    <message>
        <source>The set {set} then comes off in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Wtedy udaje się zebrać {set:acc} w {chance:.0%} symulacji, a nie w {other:.0%}.</translation>
    </message>
    <message>
        <source>{player} then makes {set} in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>{player} zbiera wtedy {set:acc} w {chance:.0%} symulacji, a nie w {other:.0%}.</translation>
    </message>
    <message>
        <source>{card} is then won in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Wtedy udaje się zdobyć {card:acc} w {chance:.0%} symulacji, a nie w {other:.0%}.</translation>
    </message>
    <message>
        <source>Makes sure of {card}, which otherwise goes to an opponent in {other:.0%} of the deals.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Od razu bierze {card:acc}, bo inaczej w {other:.0%} symulacji zdobywa {card:g?f=ją;m=go;p=je} rywal.</translation>
    </message>
    <message>
        <source>Keeps {card} back: played now, it goes to an opponent in {other:.0%} of the deals, and kept in {chance:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Zatrzymuje {card:acc}: po zagraniu teraz rywal zdobywa tę kartę w {other:.0%} symulacji, a po zatrzymaniu – w {chance:.0%}.</translation>
    </message>
    <message>
        <source>{card} then goes to an opponent in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Rywal zdobywa wtedy {card:acc} w {chance:.0%} symulacji, a nie w {other:.0%}.</translation>
    </message>
    <message>
        <source>But as the match stands, this wins it more often.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Ale przy obecnym wyniku ten ruch częściej wygrywa partię.</translation>
    </message>
    <message>
        <source>Even the wild card can&apos;t take that one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Tej karty nie weźmie nawet dzika karta.</translation>
    </message>
    <message>
        <source>The wild card takes any card that is lit. Choose one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>Dzika karta bierze dowolną z podświetlonych. Wybierz jedną.</translation>
    </message>
    <message>
        <source>The months</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>Miesiące</translation>
    </message>
    <message>
        <source>This deck has only {count} cards, four of each month. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Ta talia ma tylko {count} {count:#kartę;karty;kart}, po cztery z każdego miesiąca. Każda karta ma też swój rodzaj.</translation>
    </message>
    <message>
        <source>Each hand is dealt {hand} cards, and {field} lie face up as the field. The rest are the stock. The dealer begins, and play passes to the right.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Każdy dostaje {hand} {hand:#kartę;karty;kart}, a {field} wykłada się odkryte na stół. Reszta tworzy talię. Zaczyna rozdający, a kolejka idzie w prawo.</translation>
    </message>
    <message>
        <source>Play any card from your hand. If a field card is of the same month, you capture both.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Zagraj dowolną kartę z ręki. Jeśli na stole leży karta tego samego miesiąca, zdobywasz obie.</translation>
    </message>
    <message>
        <source>Then flip the top card of the stock. It captures in the same way.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Potem odkryj wierzchnią kartę talii. Zdobywa ona karty tak samo.</translation>
    </message>
    <message>
        <source>A card with no match joins the field. Of two matches you choose one; three are all taken.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Karta bez pary zostaje na stole. Z dwóch pasujących wybierasz jedną; trzy bierzesz wszystkie.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. The dealer captures a whole month that is dealt to the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Pierwszy rozdaje ten, kto wylosuje najwcześniejszy miesiąc. Gdy na stół trafi cały miesiąc, bierze go rozdający.</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. A field with all four of a month is dealt again.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Pierwszy rozdaje ten, kto wylosuje najwcześniejszy miesiąc. Gdy na stół trafi cały miesiąc, rozdaje się od nowa.</translation>
    </message>
    <message numerus="yes">
        <source>The highest total after {n} rounds wins the match.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>
            <numerusform>Partię wygrywa ten, kto po {n} rundzie ma najwięcej punktów.</numerusform>
            <numerusform>Partię wygrywa ten, kto po {n} rundach ma najwięcej punktów.</numerusform>
            <numerusform>Partię wygrywa ten, kto po {n} rundach ma najwięcej punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends with the round in which a total reaches {points}.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Partia kończy się po rundzie, w której ktoś osiągnie {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>The deck has twelve months of four cards, and each month has its own plant. Cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Talia to dwanaście miesięcy po cztery karty, a każdy miesiąc ma swój kwiat. Karty łączy się tylko miesiącami. Te dwie to miesiąc 8, miskant.</translation>
    </message>
    <message>
        <source>After your card, the top card of the stock was flipped. It can capture too. This one matched nothing, so it stays on the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Po twojej karcie odkryto wierzchnią kartę talii. Ona też może coś zdobyć. Ta do niczego nie pasuje, więc zostaje na stole.</translation>
    </message>
    <message>
        <source>Your captures lie sorted by kind: brights, animals, ribbons and junk. A card&apos;s corner shows its kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Zdobyte karty leżą według rodzaju: światła, zwierzęta, zwoje i rośliny. Rodzaj widać w rogu karty.</translation>
    </message>
    <message>
        <source>Plays as it likes to, and not for the most points.</source>
        <extracomment>kits/fishing/manners.py</extracomment>
        <translation>Gra po swojemu, nie goniąc za punktami.</translation>
    </message>
    <message>
        <source>Takes {cards}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Bierze {cards:acc}: inne ruchy są dużo słabsze.</translation>
    </message>
    <message>
        <source>Plays {card}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}: inne ruchy są dużo słabsze.</translation>
    </message>
    <message>
        <source>Plays {card}: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}: {later:nom} {later:g?f=może;p=mogą} poczekać, bo nikt inny {later:g?f=jej;m=go;p=ich} nie weźmie.</translation>
    </message>
    <message>
        <source>Plays {card}, and keeps {other} for “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}, a {other:acc} zachowuje do {set:gen}.</translation>
    </message>
    <message>
        <source>Plays {card}, which cost least in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Zagrywa {card:acc}, bo w symulacjach kosztowało to najmniej.</translation>
    </message>
    <message>
        <source>Plays on: that won the round in {chance:.0%} of the deals tried, for about {points} points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Gra dalej: w {chance:.0%} symulacji dawało to wygraną w rundzie i średnio {points} {points:#punkt;punkty;punktów;punktu}.</translation>
    </message>
    <message>
        <source>Plays on: the chance of winning the match is {better:.0%}, against {worse:.0%} for stopping.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Gra dalej: szansa na wygranie partii to {better:.0%}, a po zakończeniu rundy {worse:.0%}.</translation>
    </message>
    <message>
        <source>Stops: with a lead like that, more points are not worth a risk.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Kończy rundę: przy takiej przewadze nie warto ryzykować.</translation>
    </message>
    <message>
        <source>Stops: playing on lost the round in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Kończy rundę: dalsza gra przynosiła porażkę w {chance:.0%} symulacji.</translation>
    </message>
    <message>
        <source>Stops: the chance of winning the match is {better:.0%}, against {worse:.0%} for playing on.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>Kończy rundę: szansa na wygranie partii to {better:.0%}, a przy dalszej grze {worse:.0%}.</translation>
    </message>
    <message>
        <source>Wild card</source>
        <extracomment>kits/fishing/table/faces.py</extracomment>
        <translation>Dzika karta</translation>
    </message>
    <message>
        <source>Here</source>
        <comment>where a card can be laid</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Tutaj</translation>
    </message>
    <message>
        <source>Left by {player}</source>
        <comment>a stack on the field</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Ten stos zostawia {player}</translation>
    </message>
    <message>
        <source>You are one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>Brakuje ci jednej karty do {set:gen}.</translation>
    </message>
    <message>
        <source>{player} is one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{player} potrzebuje jednej karty do {set:gen}.</translation>
    </message>
    <message>
        <source>No opponent is one card from winning.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>Żadnemu rywalowi nie wystarczy do wygranej jedna karta.</translation>
    </message>
    <message>
        <source>Shares the pile of {player}</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>Zbiera karty do tego samego stosu co {player}</translation>
    </message>
    <message>
        <source>Play a forced last card</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Zagrywaj ostatnią kartę za mnie</translation>
    </message>
    <message>
        <source>When there is nothing to choose, your last card plays itself.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Gdy nie ma wyboru, ostatnia karta jest zagrywana automatycznie.</translation>
    </message>
    <message>
        <source>This month allows more than a plain play. Which do you mean?</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Tym miesiącem można zagrać na kilka sposobów. Który wybierasz?</translation>
    </message>
    <message>
        <source>Just play it</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Po prostu zagraj</translation>
    </message>
    <message>
        <source>Put it on the card that you want.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Połóż ją na karcie, którą chcesz wziąć.</translation>
    </message>
    <message>
        <source>Other sets</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>Inne układy</translation>
    </message>
    <message>
        <source>{players} win the round</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>{players} wygrywają rundę</translation>
    </message>
    <message>
        <source>A whole month is on the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Na stole leży cały miesiąc.</translation>
    </message>
    <message>
        <source>{player} is given {cards} from the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} dostaje ze stołu {cards:acc}.</translation>
    </message>
    <message>
        <source>{player} captures {cards}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} bierze {cards:acc}.</translation>
    </message>
    <message>
        <source>The wild card is paired with the month of {flower}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Dzika karta łączy się z miesiącem {flower:gen}.</translation>
    </message>
    <message>
        <source>In Mushi and in Sakura the Lightning is wild: it can capture a card of another month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W Mushi i Sakurze piorun jest dziką kartą: może wziąć kartę innego miesiąca.</translation>
    </message>
    <message>
        <source>The Willow Ribbon doesn&apos;t count.</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Zwój wierzby się nie liczy.</translation>
    </message>
    <message>
        <source>Spring</source>
        <comment>a set</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Wiosna|acc=układ „Wiosna”|gen=układu „Wiosna”</translation>
    </message>
    <message>
        <source>Drinking party</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Biesiada|acc=układ „Biesiada”|gen=układu „Biesiada”</translation>
    </message>
    <message>
        <source>Seven ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Siedem zwojów|acc=siedem zwojów|gen=siedmiu zwojów</translation>
    </message>
    <message>
        <source>Six ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Sześć zwojów|acc=sześć zwojów|gen=sześciu zwojów</translation>
    </message>
    <message>
        <source>Four wisterias</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Cztery wisterie|acc=cztery wisterie|gen=czterech wisterii</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Sosna|nom=sosna|acc=sosnę|gen=sosny|ins=sosną|g=f</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Śliwa|nom=śliwa|acc=śliwę|gen=śliwy|ins=śliwą|g=f</translation>
    </message>
    <message>
        <source>Cherry</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Wiśnia|nom=wiśnia|acc=wiśnię|gen=wiśni|ins=wiśnią|g=f</translation>
    </message>
    <message>
        <source>Wisteria</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Wisteria|nom=wisteria|acc=wisterię|gen=wisterii|ins=wisterią|g=f</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Irys|nom=irys|acc=irys|gen=irysa|ins=irysem|g=m</translation>
    </message>
    <message>
        <source>Peony</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Peonia|nom=peonia|acc=peonię|gen=peonii|ins=peonią|g=f</translation>
    </message>
    <message>
        <source>Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Lespedeza|nom=lespedeza|acc=lespedezę|gen=lespedezy|ins=lespedezą|g=f</translation>
    </message>
    <message>
        <source>Silver Grass</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Miskant|nom=miskant|acc=miskant|gen=miskanta|ins=miskantem|g=m</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Chryzantema|nom=chryzantema|acc=chryzantemę|gen=chryzantemy|ins=chryzantemą|g=f</translation>
    </message>
    <message>
        <source>Maple</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Klon|nom=klon|acc=klon|gen=klonu|ins=klonem|g=m</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Wierzba|nom=wierzba|acc=wierzbę|gen=wierzby|ins=wierzbą|g=f</translation>
    </message>
    <message>
        <source>Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Paulownia|nom=paulownia|acc=paulownię|gen=paulowni|ins=paulownią|g=f</translation>
    </message>
    <message>
        <source>January</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Styczeń</translation>
    </message>
    <message>
        <source>February</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Luty</translation>
    </message>
    <message>
        <source>March</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Marzec</translation>
    </message>
    <message>
        <source>April</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Kwiecień</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Maj</translation>
    </message>
    <message>
        <source>June</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Czerwiec</translation>
    </message>
    <message>
        <source>July</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Lipiec</translation>
    </message>
    <message>
        <source>August</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Sierpień</translation>
    </message>
    <message>
        <source>September</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Wrzesień</translation>
    </message>
    <message>
        <source>October</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Październik</translation>
    </message>
    <message>
        <source>November</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Listopad</translation>
    </message>
    <message>
        <source>December</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Grudzień</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Światło</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwierzę</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Roślina</translation>
    </message>
    <message>
        <source>Brights</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Światła|acc=układ świateł|gen=układu świateł</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Zwierzęta|acc=układ zwierząt|gen=układu zwierząt</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Zwoje|acc=układ zwojów|gen=układu zwojów</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards</comment>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Rośliny|acc=układ roślin|gen=układu roślin</translation>
    </message>
    <message>
        <source>Crane</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Żuraw|nom=żuraw|acc=żurawia|gen=żurawia|ins=żurawiem|g=m</translation>
    </message>
    <message>
        <source>Pine Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój sosny|nom=zwój sosny|acc=zwój sosny|gen=zwoju sosny|ins=zwojem sosny|g=m</translation>
    </message>
    <message>
        <source>Warbler</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Wierzbówka|nom=wierzbówka|acc=wierzbówkę|gen=wierzbówki|ins=wierzbówką|g=f</translation>
    </message>
    <message>
        <source>Plum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój śliwy|nom=zwój śliwy|acc=zwój śliwy|gen=zwoju śliwy|ins=zwojem śliwy|g=m</translation>
    </message>
    <message>
        <source>Curtain</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Kurtyna|nom=kurtyna|acc=kurtynę|gen=kurtyny|ins=kurtyną|g=f</translation>
    </message>
    <message>
        <source>Cherry Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój wiśni|nom=zwój wiśni|acc=zwój wiśni|gen=zwoju wiśni|ins=zwojem wiśni|g=m</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Kukułka|nom=kukułka|acc=kukułkę|gen=kukułki|ins=kukułką|g=f</translation>
    </message>
    <message>
        <source>Wisteria Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój wisterii|nom=zwój wisterii|acc=zwój wisterii|gen=zwoju wisterii|ins=zwojem wisterii|g=m</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Most|nom=most|acc=most|gen=mostu|ins=mostem|g=m</translation>
    </message>
    <message>
        <source>Iris Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój irysa|nom=zwój irysa|acc=zwój irysa|gen=zwoju irysa|ins=zwojem irysa|g=m</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Motyle|nom=motyle|acc=motyle|gen=motyli|ins=motylami|g=p</translation>
    </message>
    <message>
        <source>Peony Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój peonii|nom=zwój peonii|acc=zwój peonii|gen=zwoju peonii|ins=zwojem peonii|g=m</translation>
    </message>
    <message>
        <source>Boar</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Dzik|nom=dzik|acc=dzika|gen=dzika|ins=dzikiem|g=m</translation>
    </message>
    <message>
        <source>Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój lespedezy|nom=zwój lespedezy|acc=zwój lespedezy|gen=zwoju lespedezy|ins=zwojem lespedezy|g=m</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Księżyc|nom=księżyc|acc=księżyc|gen=księżyca|ins=księżycem|g=m</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Gęsi|nom=gęsi|acc=gęsi|gen=gęsi|ins=gęsiami|g=p</translation>
    </message>
    <message>
        <source>Sake Cup</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Czarka sake|nom=czarka sake|acc=czarkę sake|gen=czarki sake|ins=czarką sake|g=f</translation>
    </message>
    <message>
        <source>Chrysanthemum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój chryzantemy|nom=zwój chryzantemy|acc=zwój chryzantemy|gen=zwoju chryzantemy|ins=zwojem chryzantemy|g=m</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Jeleń|nom=jeleń|acc=jelenia|gen=jelenia|ins=jeleniem|g=m</translation>
    </message>
    <message>
        <source>Maple Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój klonu|nom=zwój klonu|acc=zwój klonu|gen=zwoju klonu|ins=zwojem klonu|g=m</translation>
    </message>
    <message>
        <source>Rain Man</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Poeta w deszczu|nom=poeta w deszczu|acc=poetę w deszczu|gen=poety w deszczu|ins=poetą w deszczu|g=m</translation>
    </message>
    <message>
        <source>Swallow</source>
        <comment>the bird</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Jaskółka|nom=jaskółka|acc=jaskółkę|gen=jaskółki|ins=jaskółką|g=f</translation>
    </message>
    <message>
        <source>Willow Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój wierzby|nom=zwój wierzby|acc=zwój wierzby|gen=zwoju wierzby|ins=zwojem wierzby|g=m</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Piorun|nom=piorun|acc=piorun|gen=pioruna|ins=piorunem|g=m</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Feniks|nom=feniks|acc=feniksa|gen=feniksa|ins=feniksem|g=m</translation>
    </message>
    <message>
        <source>Coloured Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Barwna paulownia|nom=barwna paulownia|acc=barwną paulownię|gen=barwnej paulowni|ins=barwną paulownią|g=f</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Joker|nom=joker|acc=jokera|gen=jokera|ins=jokerem|g=m</translation>
    </message>
    <message>
        <source>Picked at random.</source>
        <extracomment>ai/yardsticks.py</extracomment>
        <translation>Wybór losowy.</translation>
    </message>
    <message>
        <source>“{place}” is missing.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>Brakuje pola „{place}”.</translation>
    </message>
    <message>
        <source>“{place}” can&apos;t be {value}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>Pole „{place}” nie może mieć wartości {value}.</translation>
    </message>
    <message>
        <source>“{place}” is too long: the limit is {limit}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>Pole „{place}” jest za długie: limit to {limit}.</translation>
    </message>
    <message>
        <source>This game has no format to export to.</source>
        <extracomment>core/game.py</extracomment>
        <translation>Ta gra nie ma formatu eksportu.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>core/game.py</extracomment>
        <translation>Zasady</translation>
    </message>
    <message numerus="yes">
        <source>These rules are for {n} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>
            <numerusform>Te zasady są dla {n} gracza.</numerusform>
            <numerusform>Te zasady są dla {n} graczy.</numerusform>
            <numerusform>Te zasady są dla {n} graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {low} to {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>Te zasady są dla {low}–{high} graczy.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {number}.</source>
        <extracomment>core/match.py</extracomment>
        <translation>Na miejscu {number} nikt nie siedzi.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>core/message.py</extracomment>
        <translation>Gracz {number}</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Did you mean “{close}”?</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: nieznana nazwa „{name}”. Czy chodzi o „{close}”?</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: nieznana nazwa „{name}”.</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Choose from: {choices}.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}: nieznana nazwa „{name}”. Do wyboru: {choices}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/options.py</extracomment>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/options.py</extracomment>
        <translation>Nie</translation>
    </message>
    <message>
        <source>{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>{option}: potrzebna jest liczba całkowita od {low} do {high}, a nie „{value}”.</translation>
    </message>
    <message>
        <source>House rule</source>
        <extracomment>core/options.py</extracomment>
        <translation>Zasada domowa</translation>
    </message>
    <message>
        <source>{option} can&apos;t be “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>{option}: wartość „{value}” jest niedozwolona.</translation>
    </message>
    <message>
        <source>It needs a newer version of cardtable ({what}).</source>
        <extracomment>club/deals.py</extracomment>
        <translation>Potrzebna jest nowsza wersja cardtable ({what}).</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Koi-Koi</translation>
    </message>
    <message>
        <source>Japan&apos;s flower-card duel. Make a set, then stop or risk it all.</source>
        <extracomment>games/koikoi/listing.py</extracomment>
        <translation>Japoński pojedynek na karty kwiatów. Zbierz układ i skończ albo ryzykuj.</translation>
    </message>
    <message>
        <source>Hanabi</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Hanabi</translation>
    </message>
    <message>
        <source>Build fireworks together, seeing every hand but your own.</source>
        <extracomment>games/hanabi/listing.py</extracomment>
        <translation>Twórzcie razem fajerwerki, widząc wszystkie karty oprócz własnych.</translation>
    </message>
    <message>
        <source>Bohnanza</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Fasolki</translation>
    </message>
    <message>
        <source>Plant beans in the order they come, and trade your way out of trouble.</source>
        <extracomment>games/bohnanza/listing.py</extracomment>
        <translation>Sadź fasolki po kolei, a z kłopotów ratuj się handlem.</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Go-Stop</translation>
    </message>
    <message>
        <source>Korea&apos;s favourite: bombs, steals and doubling stakes.</source>
        <extracomment>games/gostop/listing.py</extracomment>
        <translation>Ulubiona gra Korei: bomby, kradzieże i podwajane stawki.</translation>
    </message>
    <message>
        <source>Minhwatu</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Minhwatu</translation>
    </message>
    <message>
        <source>The gentle family game of the Korean flower cards.</source>
        <extracomment>games/minhwatu/listing.py</extracomment>
        <translation>Spokojna, rodzinna gra koreańskimi kartami kwiatów.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>games/catalogue.py</extracomment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>It is read-only, or permission is missing.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Dozwolony jest tylko odczyt albo brakuje uprawnień.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>To jest folder.</translation>
    </message>
    <message>
        <source>Can&apos;t save to {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Nie można zapisać pliku {file}. {cause}</translation>
    </message>
    <message>
        <source>Can&apos;t read {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Nie można odczytać pliku {file}. {cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Uszkodzony plik odłożono jako {file}. {cause}</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Plik przekracza limit {limit} MB.</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Dane są zagnieżdżone na więcej niż {limit} {limit:#poziom;poziomy;poziomów}.</translation>
    </message>
    <message>
        <source>Line {line} isn&apos;t UTF-8 or UTF-16 text.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Wiersz {line} nie jest tekstem UTF-8 ani UTF-16.</translation>
    </message>
    <message>
        <source>It is cut short at line {line}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Plik urywa się w wierszu {line}.</translation>
    </message>
    <message>
        <source>It isn&apos;t valid JSON at line {line}, column {column}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Niepoprawny JSON w wierszu {line}, kolumnie {column}.</translation>
    </message>
    <message>
        <source>It holds a number that is too long.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Plik zawiera zbyt długą liczbę.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>It isn&apos;t in a format that cardtable reads.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>Program cardtable nie czyta tego formatu.</translation>
    </message>
    <message>
        <source>This match is no longer there.</source>
        <extracomment>storage/library.py</extracomment>
        <translation>Tej partii już nie ma.</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Your match is saved, and you can continue it from the home page. The details are also in {file}.</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>Partia jest zapisana i możesz ją wznowić ze strony głównej. Szczegóły są też w pliku {file}.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>Coś poszło nie tak</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>Kopiuj szczegóły</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Anuluj</translation>
    </message>
    <message numerus="yes">
        <source>This evening: {n} matches</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>Tego wieczoru: {n} partia</numerusform>
            <numerusform>Tego wieczoru: {n} partie</numerusform>
            <numerusform>Tego wieczoru: {n} partii</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>club/standing.py</extracomment>
        <translation>Najlepszy wynik</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins, total {total}</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>{n} wygrana, łącznie {total}</numerusform>
            <numerusform>{n} wygrane, łącznie {total}</numerusform>
            <numerusform>{n} wygranych, łącznie {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>club/standing.py</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Only the first {count} games of this file are listed.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Lista obejmuje tylko {count} {count:#pierwszą partię;pierwsze partie;pierwszych partii} z tego pliku.</translation>
    </message>
    <message>
        <source>Which game of this file?</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Którą partię z tego pliku otworzyć?</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Move {number} is against the rules. {reason}</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Ruch {number} jest niezgodny z zasadami. {reason}</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Język</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>O programie</translation>
    </message>
    <message>
        <source>Card atlas</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>Atlas kart</translation>
    </message>
    <message>
        <source>Card trainer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Nauka kart</translation>
    </message>
    <message>
        <source>Score real cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Licznik punktów</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Show more</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Pokaż więcej</translation>
    </message>
    <message>
        <source>Continue a match</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Wznów partię</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>It can&apos;t be brought back.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Nie da się jej przywrócić.</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Usunąć tę partię?</translation>
    </message>
    <message>
        <source>Yaku in {game}</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>Yaku w grze {game}</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>Nie ma w tej talii</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: unselect all cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Before calls and multipliers.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Bez odzywek i mnożników.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>{n} karta</numerusform>
            <numerusform>{n} karty</numerusform>
            <numerusform>{n} kart</numerusform>
        </translation>
    </message>
    <message>
        <source>These cards score nothing yet.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Te karty nie dają jeszcze punktów.</translation>
    </message>
    <message>
        <source>Click the cards that you captured.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Kliknij swoje zdobyte karty.</translation>
    </message>
    <message>
        <source>No such matches yet.</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Nie ma jeszcze takich partii.</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Average</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Rozkład wyników</translation>
    </message>
    <message numerus="yes">
        <source>Averaged over the last {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>Średnia z {n} ostatniej partii</numerusform>
            <numerusform>Średnia z {n} ostatnich partii</numerusform>
            <numerusform>Średnia z {n} ostatnich partii</numerusform>
        </translation>
    </message>
    <message>
        <source>Results over time</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Wyniki w czasie</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Ludzie</translation>
    </message>
    <message numerus="yes">
        <source>{mean} in {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>{mean} w {n} partii</numerusform>
            <numerusform>{mean} w {n} partiach</numerusform>
            <numerusform>{mean} w {n} partiach</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins: {wins} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Wygrane: {wins} z {all}</translation>
    </message>
    <message>
        <source>With each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Według poziomu partnerów</translation>
    </message>
    <message>
        <source>Against each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Według poziomu rywali</translation>
    </message>
    <message>
        <source>Yaku collected: {found} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>Zebrane yaku: {found} z {all}</translation>
    </message>
    <message>
        <source>Bots only</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Same boty</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>button: watch a match again</comment>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Unassisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Bez pomocy: {count}</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Z pomocą: {count}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Wybierz grę</translation>
    </message>
    <message>
        <source>No finished matches yet</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Nie ma jeszcze ukończonych partii</translation>
    </message>
    <message>
        <source>Your results, replays and yaku will gather here.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>Tu pojawią się twoje wyniki, powtórki i yaku.</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Played with</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Z kim</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Ukończona</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>Przerwana</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>{result}, z pomocą</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>Seen by {name}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Widok: {name}</translation>
    </message>
    <message>
        <source>All cards open</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Odkryte karty</translation>
    </message>
    <message>
        <source>Point of view</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Punkt widzenia</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Move {number} of {all}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Ruch {number} z {all}</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Przed ruchem {number}</translation>
    </message>
    <message>
        <source>No notes on these cards.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Brak notatek do tych kart.</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Twoje miejsce</translation>
    </message>
    <message>
        <source>This starts a new match, which counts as assisted.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Zacznie się nowa partia, liczona jako rozegrana z pomocą.</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>Najdroższe decyzje</translation>
    </message>
    <message>
        <source>Expected score</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>Oczekiwany wynik</translation>
    </message>
    <message>
        <source>Chance of winning: {name}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>Szansa na wygraną: {name}</translation>
    </message>
    <message>
        <source>Moves judged: {done} of {all}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>Ocenione ruchy: {done} z {all}</translation>
    </message>
    <message>
        <source>No clear mistakes: no move was measurably worse than the expert&apos;s.</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Bez wyraźnych błędów: żaden ruch nie był mierzalnie gorszy od ruchu eksperta.</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Ruch {number}: {name}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>W partii: {move:inf}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Lepiej było {move:inf}</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Następna karta</translation>
    </message>
    <message>
        <source>Learnt: {known} of {all}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Opanowane: {known} z {all}</translation>
    </message>
    <message>
        <source>Click an answer or press its number. Cards that you miss come back soon.</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Kliknij odpowiedź lub naciśnij jej numer. Pomylone karty wkrótce wrócą.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Not quite. The answer is: {answer}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>Niestety. Poprawna odpowiedź: {answer}</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Na początek</translation>
    </message>
    <message>
        <source>Previous move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>The translations are made by a language model.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Tłumaczenia wykonał model językowy.</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>The colours of pages and panels.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Kolory stron i paneli.</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Systemowy</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast cards move and bots play.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Jak szybko poruszają się karty i grają boty.</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Natychmiastowe</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Ogranicz animacje</translation>
    </message>
    <message>
        <source>Cards change place without gliding.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Karty zmieniają miejsce bez przesuwania się.</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Quiet sounds for placing, capturing and scoring.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Ciche odgłosy kładzenia i zdobywania kart oraz punktacji.</translation>
    </message>
    <message>
        <source>Bots explain themselves</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Boty objaśniają ruchy</translation>
    </message>
    <message>
        <source>Show every bot&apos;s reason in the log.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Pokazuj w zapisie partii uzasadnienie każdego ruchu bota.</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Zasady domowe</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has two brights.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Nowe rozdanie dla wszystkich, chyba że ktoś ma dwa światła.</translation>
    </message>
    <message>
        <source>… pairs of months {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… pary miesięcy od {high} do {low}</translation>
    </message>
    <message>
        <source>… sums of {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… sumy od {high} do {low}</translation>
    </message>
    <message>
        <source>No hand ranks lower.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>Nie ma słabszej ręki.</translation>
    </message>
    <message>
        <source>Drawing and standing are about equal: either makes {gain:+.1f} counters on average.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Dobranie i pozostanie są mniej więcej równe: każde daje średnio {gain:+.1f} żetonu.</translation>
    </message>
    <message>
        <source>On average, drawing makes {draw:+.1f} counters and standing {stand:+.1f}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Dobranie daje średnio {draw:+.1f} żetonu, a pozostanie przy swoich kartach {stand:+.1f}.</translation>
    </message>
    <message>
        <source>On average the bet breaks even.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Średnio ten zakład wychodzi na zero.</translation>
    </message>
    <message>
        <source>On average the bet wins {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Średnio ten zakład zyskuje {share:.0%} postawionych żetonów.</translation>
    </message>
    <message>
        <source>On average the bet loses {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Średnio ten zakład traci {share:.0%} postawionych żetonów.</translation>
    </message>
    <message>
        <source>Without a clear edge, a small stake is best.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>Bez wyraźnej przewagi najlepiej stawiać mało.</translation>
    </message>
    <message>
        <source>Tap your covered card to see it.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>Kliknij zakrytą kartę, aby ją zobaczyć.</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>the previous round, not the final one</comment>
        <extracomment>kits/betting/recap.py</extracomment>
        <translation>Poprzednia runda</translation>
    </message>
    <message>
        <source>Sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Układy: {points}</translation>
    </message>
    <message>
        <source>Others&apos; sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Układy rywali: {points}</translation>
    </message>
    <message>
        <source>Lightning went with month {month}</source>
        <comment>the wild card is spent; short</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Piorun wzięty z miesiącem {month}</translation>
    </message>
    <message>
        <source>Others need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Rywalom brak</translation>
    </message>
    <message>
        <source>You need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>Brakuje ci</translation>
    </message>
    <message>
        <source>{player} needs</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player}: brak</translation>
    </message>
    <message numerus="yes">
        <source>{n}&#xa0;more</source>
        <comment>sets, at the end of a list</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>
            <numerusform>i jeszcze&#xa0;{n}</numerusform>
            <numerusform>i jeszcze&#xa0;{n}</numerusform>
            <numerusform>i jeszcze&#xa0;{n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest gain: {players}</source>
        <comment>in a round</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>Największy zysk: {players}</translation>
    </message>
    <message>
        <source>others {points:+}</source>
        <comment>what a set costs each opponent; very short</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>inni {points:+}</translation>
    </message>
    <message>
        <source>{player} wins the play, but nets {points:+}.</source>
        <extracomment>kits/fishing/table/staging.py</extracomment>
        <translation>{player} wygrywa rozgrywkę, ale wychodzi na {points:+}.</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <comment>a round</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>Rozliczenie</translation>
    </message>
    <message>
        <source>{gain} (total {total})</source>
        <comment>points</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{gain} (razem {total})</translation>
    </message>
    <message numerus="yes">
        <source>{n} jokers</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>
            <numerusform>{n} joker</numerusform>
            <numerusform>{n} jokery</numerusform>
            <numerusform>{n} jokerów</numerusform>
        </translation>
    </message>
    <message>
        <source>two {flower} junk</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>dwie zwykłe karty {flower:gen}</translation>
    </message>
    <message>
        <source>Four orchids</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Cztery orchidee|acc=cztery orchidee|gen=czterech orchidei</translation>
    </message>
    <message>
        <source>Black Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Czarna lespedeza|nom=czarna lespedeza|acc=czarną lespedezę|gen=czarnej lespedezy|ins=czarną lespedezą|g=f</translation>
    </message>
    <message>
        <source>Orchid</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Orchidea|nom=orchidea|acc=orchideę|gen=orchidei|ins=orchideą|g=f</translation>
    </message>
    <message>
        <source>Red Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Czerwona lespedeza|nom=czerwona lespedeza|acc=czerwoną lespedezę|gen=czerwonej lespedezy|ins=czerwoną lespedezą|g=f</translation>
    </message>
    <message>
        <source>Black Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój czarnej lespedezy|nom=zwój czarnej lespedezy|acc=zwój czarnej lespedezy|gen=zwoju czarnej lespedezy|ins=zwojem czarnej lespedezy|g=m</translation>
    </message>
    <message>
        <source>Orchid Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój orchidei|nom=zwój orchidei|acc=zwój orchidei|gen=zwoju orchidei|ins=zwojem orchidei|g=m</translation>
    </message>
    <message>
        <source>Red Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Zwój czerwonej lespedezy|nom=zwój czerwonej lespedezy|acc=zwój czerwonej lespedezy|gen=zwoju czerwonej lespedezy|ins=zwojem czerwonej lespedezy|g=m</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>title of a game&apos;s first lesson</comment>
        <extracomment>present/guide.py</extracomment>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Flower cards</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Karty kwiatowe</translation>
    </message>
    <message>
        <source>Modern classics</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Współczesna klasyka</translation>
    </message>
    <message>
        <source>Betting games</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Gry z licytacją</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Demanding</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>Wymagająca</translation>
    </message>
    <message>
        <source>There is a better move. Try again.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>Jest lepszy ruch. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>The system says: “{reason}”.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>Komunikat systemu: „{reason}”.</translation>
    </message>
    <message>
        <source>Reading stopped after {limit} bad items.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>Odczyt przerwano po {limit} {limit:#błędnej pozycji;błędnych pozycjach;błędnych pozycjach}.</translation>
    </message>
    <message>
        <source>Purse: {counters}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>Sakiewka: {counters}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>
            <numerusform>{n} gwiazdka</numerusform>
            <numerusform>{n} gwiazdki</numerusform>
            <numerusform>{n} gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with {name}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>Zagraj z {name:ins}</translation>
    </message>
    <message>
        <source>Rating: {rating}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>Ranking: {rating}</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Deals and puzzles</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Rozdania i zadania</translation>
    </message>
    <message>
        <source>Your record</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Twoje wyniki</translation>
    </message>
    <message>
        <source>The cast</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Postacie</translation>
    </message>
    <message>
        <source>Change the name or picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Zmień imię lub obrazek</translation>
    </message>
    <message>
        <source>Club</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Klub</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Obrazek</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Zagraj rozdanie dnia</translation>
    </message>
    <message>
        <source>The same cards for everybody. Your first try without help counts, against what the expert makes of them.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Te same karty dla wszystkich. Liczy się pierwsza próba bez pomocy, porównana z wynikiem eksperta.</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Rozwiąż zadanie</translation>
    </message>
    <message>
        <source>Solved: {solved} of {total}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Rozwiązane: {solved} z {total}</translation>
    </message>
    <message>
        <source>Blunders that a review finds in your matches come back here. Waiting: {count}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Wracają tu grube błędy, które analiza znajdzie w twoich partiach. W kolejce: {count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Deal code</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Kod rozdania</translation>
    </message>
    <message>
        <source>A finished match&apos;s review has its code. Whoever enters it here gets the same cards.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Kod znajdziesz w analizie zakończonej partii. Kto go tu wpisze, dostanie te same karty.</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Rozdanie od znajomego</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Nierozegrane</translation>
    </message>
    <message>
        <source>You scored {score}. Par is {par}.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Twój wynik: {score}. Wynik eksperta: {par}.</translation>
    </message>
    <message>
        <source>You scored {score}. The expert is trying the same cards…</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>Twój wynik: {score}. Ekspert gra tymi samymi kartami…</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>Następne wyzwanie</translation>
    </message>
    <message>
        <source>Move over the table; down from the bottom reaches the buttons</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Poruszanie się po stole; w dół z dolnego rzędu – do przycisków</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Pick up a card from your hand, counted from the left</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Podniesienie karty z ręki, licząc od lewej</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Cyfry</translation>
    </message>
    <message>
        <source>Pick up a card, put it down, or press a button</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Podniesienie lub położenie karty, naciśnięcie przycisku</translation>
    </message>
    <message>
        <source>Put a card back; in pass-and-play, hide your cards</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Odłożenie karty; przy wspólnym ekranie – ukrycie swoich kart</translation>
    </message>
    <message>
        <source>Enlarge a card or pile, or write a note</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Powiększenie karty lub stosu albo notatka</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>What about this one?</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>A ta karta?</translation>
    </message>
    <message>
        <source>With a screen reader: the last turn, your hand, the table, the scores</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Z czytnikiem ekranu: ostatnia tura, twoja ręka, stół, wyniki</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Go to the next panel or control</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Następny panel lub element</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Powtórka ruch po ruchu</translation>
    </message>
    <message>
        <source>Play or pause a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Odtworzenie lub wstrzymanie powtórki</translation>
    </message>
    <message>
        <source>Answer in the trainer, or sort the history by a column</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Odpowiedź w nauce kart lub sortowanie historii według kolumny</translation>
    </message>
    <message>
        <source>Drag a card to where it goes, or click the card and then the place.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Przeciągnij kartę na miejsce albo kliknij kartę, a potem miejsce.</translation>
    </message>
    <message>
        <source>Right-click a card, or hold a finger on it, to enlarge it or write a note.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Kliknij kartę prawym przyciskiem lub przytrzymaj ją palcem, aby ją powiększyć albo dodać notatkę.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Przy stole</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Wszędzie</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Mysz i dotyk</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Wolne oprogramowanie na licencji MIT. Nigdy nie łączy się z siecią.</translation>
    </message>
    <message>
        <source>Your matches and settings are kept in this folder:</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Twoje partie i ustawienia są w tym folderze:</translation>
    </message>
    <message>
        <source>Hanabi was designed by Antoine Bauza, and Bohnanza by Uwe Rosenberg. This project is not affiliated with them or their publishers.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Autorem Hanabi jest Antoine Bauza, a Fasolek (Bohnanza) – Uwe Rosenberg. Ten projekt nie jest związany z nimi ani z ich wydawcami.</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Program korzysta z Qt i PySide6 na licencji GNU LGPL w wersji 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Powtórz to rozdanie</translation>
    </message>
    <message>
        <source>Copy the deal&apos;s code</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Kopiuj kod rozdania</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Skopiowano: {code}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Najlepszy</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Dobry</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Niedokładność</translation>
    </message>
    <message>
        <source>Blunder</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Gruby błąd</translation>
    </message>
    <message>
        <source>Luck of the deal</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Wpływ rozdania</translation>
    </message>
    <message>
        <source>Luck of the draw</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Wpływ dobranej karty</translation>
    </message>
    <message>
        <source>Another player&apos;s move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Ruch innego gracza</translation>
    </message>
    <message>
        <source>Own move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Własny ruch</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Dokładność</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Spróbuj jeszcze raz</translation>
    </message>
    <message>
        <source>Well found</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Świetne ruchy</translation>
    </message>
    <message>
        <source>Turning points</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>Punkty zwrotne</translation>
    </message>
    <message>
        <source>That file shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Ten plik ujawnia wszystkie zakryte karty, więc partia liczy się teraz jako rozegrana z pomocą.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Głośność</translation>
    </message>
    <message>
        <source>From 1, the quietest, to 10.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Od 1 (najciszej) do 10.</translation>
    </message>
    <message>
        <source>Table talk</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Rozmowy przy stole</translation>
    </message>
    <message>
        <source>Characters say a word now and then.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>Postacie odzywają się od czasu do czasu.</translation>
    </message>
    <message numerus="yes">
        <source>{n} matches are not saved</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>
            <numerusform>Nie zapisano {n} partii</numerusform>
            <numerusform>Nie zapisano {n} partii</numerusform>
            <numerusform>Nie zapisano {n} partii</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder can&apos;t be written. Choose another folder, and open the file there later.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Nie można zapisywać w folderze danych. Wybierz inny folder, a później otwórz plik stamtąd.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>Zakończ bez zapisywania</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>risky</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>ryzykowna</translation>
    </message>
    <message>
        <source>The best moment</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>Najlepszy moment</translation>
    </message>
    <message>
        <source>Look back</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>Przejrzyj dotychczasowe ruchy</translation>
    </message>
    <message>
        <source>Novice</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Nowicjusz</translation>
    </message>
    <message>
        <source>Regular</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Bywalec</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Greedy</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Chciwiec</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Losowy</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/pages/settings.py</extracomment>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>Zacznij partię</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Zacznij lekcję</translation>
    </message>
    <message>
        <source>New to this game? Learn it at the table in a few minutes.</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Nie znasz tej gry? Naucz się jej przy stole w kilka minut.</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Bot: {level}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Gracze</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>Imię gracza {number}</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Usuń tego gracza</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>Dodaj gracza</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Losowo</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Po kolei</translation>
    </message>
    <message>
        <source>Who starts</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Kto zaczyna</translation>
    </message>
    <message numerus="yes">
        <source>House rules: {n} changed</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>Zasady domowe: {n} zmiana</numerusform>
            <numerusform>Zasady domowe: {n} zmiany</numerusform>
            <numerusform>Zasady domowe: {n} zmian</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>Przywróć domyślne zasady</translation>
    </message>
    <message>
        <source>Lesson: step {number} of {count}</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>Lekcja: krok {number} z {count}</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step of a lesson</comment>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the playing surface</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>ui/table/log.py</extracomment>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>target</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>cel</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>wybrana</translation>
    </message>
    <message>
        <source>dimmed</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>przygaszona</translation>
    </message>
    <message>
        <source>available</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>dostępna</translation>
    </message>
    <message>
        <source>suggested</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>sugerowana</translation>
    </message>
    <message>
        <source>{card}. Note: {text}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. Notatka: {text}</translation>
    </message>
    <message>
        <source>I am {name}: show the cards</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>To ja, {name}: pokaż karty</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>Od twojej ostatniej tury</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>Spójrz na stół</translation>
    </message>
    <message>
        <source>Your private note</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>Twoja prywatna notatka</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Pokaż wynik</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Ukryj moje karty</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Rozdawanie…</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Pytanie</translation>
    </message>
    <message>
        <source>Click or press a key to hurry.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Kliknij lub naciśnij klawisz, aby przyspieszyć.</translation>
    </message>
    <message>
        <source>The cards are hidden.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Karty są ukryte.</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>Strona główna</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button: look back over a match</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/interlude.py</extracomment>
        <translation>Zagraj ponownie</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>the log of moves</comment>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Now only {name} may look</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>Teraz patrzy tylko {name}</translation>
    </message>
    <message>
        <source>Read the lesson in the side panel.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Przeczytaj lekcję w panelu bocznym.</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>Nikt nie punktuje.</translation>
    </message>
    <message>
        <source>Show earlier moves</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>Pokaż wcześniejsze ruchy</translation>
    </message>
    <message>
        <source>Not yet: follow the lesson in the side panel.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>Jeszcze nie: postępuj według lekcji w panelu bocznym.</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>Pomiń lekcję</translation>
    </message>
    <message>
        <source>New match</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>Nowa partia</translation>
    </message>
    <message>
        <source>Export for {site}…</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Eksportuj do {site}…</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>Wycisz</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>Włącz dźwięk</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>{n} gracz</numerusform>
            <numerusform>{n} graczy</numerusform>
            <numerusform>{n} graczy</numerusform>
        </translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{low}–{high} graczy</translation>
    </message>
    <message>
        <source>{problem} Play goes on, and saving is tried again after each move.</source>
        <extracomment>ui/services/saves.py</extracomment>
        <translation>{problem} Gra toczy się dalej, a zapis jest ponawiany po każdym ruchu.</translation>
    </message>
    <message>
        <source>A worker process died: it was killed, or ran out of memory.</source>
        <extracomment>ai/arena.py</extracomment>
        <translation>Proces roboczy przestał działać: został zatrzymany albo zabrakło mu pamięci.</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>To najlepszy ruch.</translation>
    </message>
    <message>
        <source>That is fine: about as good as the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>W porządku: prawie tak dobry jak najlepszy ruch.</translation>
    </message>
    <message>
        <source>There is a better move: {move}.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>Lepiej {move:inf}.</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>To jedyny ruch.</translation>
    </message>
    <message>
        <source>Played out each choice, and took the one that gained most.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>Rozgrywa w myślach każdą możliwość i wybiera tę, która daje najwięcej.</translation>
    </message>
    <message>
        <source>Another move is about as good: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>Prawie równie dobrze można {move:inf}.</translation>
    </message>
    <message>
        <source>Gains {lead} more on average than the next best: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>Daje średnio o {lead} więcej niż drugi najlepszy ruch: {move:inf}.</translation>
    </message>
    <message>
        <source>A good deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>Dobre rozdanie.</translation>
    </message>
    <message>
        <source>A poor deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>Słabe rozdanie.</translation>
    </message>
    <message>
        <source>That was how the cards fell.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>Tak ułożyły się karty.</translation>
    </message>
    <message>
        <source>That came from the others&apos; play and their cards.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>To skutek gry i kart pozostałych graczy.</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <comment>name of a character: the frog</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Kaeru</translation>
    </message>
    <message>
        <source>Here for the company, and glad when you do well.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Przychodzi dla towarzystwa i cieszy się, gdy dobrze ci idzie.</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Ojej! To ja?</translation>
    </message>
    <message>
        <source>Never mind. I like the pictures.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Nie szkodzi. Lubię te obrazki.</translation>
    </message>
    <message>
        <source>Ume</source>
        <comment>name of a character: the warbler</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Ume</translation>
    </message>
    <message>
        <source>Can&apos;t see a ribbon without wanting it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Nie przepuści żadnemu zwojowi.</translation>
    </message>
    <message>
        <source>How pretty!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Jakie śliczne!</translation>
    </message>
    <message>
        <source>There goes my song.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>No i po piosence.</translation>
    </message>
    <message>
        <source>Ino</source>
        <comment>name of a character: the boar</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Ino</translation>
    </message>
    <message>
        <source>Charges first, and counts afterwards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Najpierw szarżuje, potem liczy.</translation>
    </message>
    <message>
        <source>Straight ahead!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Naprzód!</translation>
    </message>
    <message>
        <source>Ouch. That was a tree.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Au. To było drzewo.</translation>
    </message>
    <message>
        <source>Chō</source>
        <comment>name of a character: the butterfly</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Chō</translation>
    </message>
    <message>
        <source>Flits from plan to plan, and loves to give things away.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Fruwa od planu do planu i uwielbia dawać prezenty.</translation>
    </message>
    <message>
        <source>What a lovely breeze!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Jaki miły wietrzyk!</translation>
    </message>
    <message>
        <source>Blown off course again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Znowu mnie zwiało.</translation>
    </message>
    <message>
        <source>Shika</source>
        <comment>name of a character: the deer</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Shika|ins=Shiką</translation>
    </message>
    <message>
        <source>Takes a small sure win over a large doubtful one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Woli małą, ale pewną wygraną od dużej i niepewnej.</translation>
    </message>
    <message>
        <source>Softly does it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Pomalutku, po cichutku.</translation>
    </message>
    <message>
        <source>I knew I heard something.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>A jednak coś tam szeleściło.</translation>
    </message>
    <message>
        <source>Gan</source>
        <comment>name of a character: the goose</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Gan|ins=Ganem</translation>
    </message>
    <message>
        <source>Has travelled far, and drives a hard bargain.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Zna kawał świata i twardo się targuje.</translation>
    </message>
    <message>
        <source>Right on schedule.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Zgodnie z rozkładem.</translation>
    </message>
    <message>
        <source>That was not on the map.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Tego nie było na mapie.</translation>
    </message>
    <message>
        <source>Hoto</source>
        <comment>name of a character: the cuckoo</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Hoto</translation>
    </message>
    <message>
        <source>Never quite where the call comes from.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Nigdy nie ma jej tam, skąd słychać kukanie.</translation>
    </message>
    <message>
        <source>Over here! No, here!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Tutaj! Nie, tutaj!</translation>
    </message>
    <message>
        <source>Found out, am I?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Czyżby się wydało?</translation>
    </message>
    <message>
        <source>Tsubame</source>
        <comment>name of a character: the swallow</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Tsubame</translation>
    </message>
    <message>
        <source>Quick, bold and open-handed.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Szybka, śmiała i hojna.</translation>
    </message>
    <message>
        <source>Too quick for you?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Nadążasz?</translation>
    </message>
    <message>
        <source>A little too low, that one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Tym razem trochę za nisko.</translation>
    </message>
    <message>
        <source>Tōfū</source>
        <comment>name of a character: the rainman</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Tōfū</translation>
    </message>
    <message>
        <source>A patient calligrapher, who learnt from a frog to try again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Cierpliwy kaligraf, którego żaba nauczyła próbować od nowa.</translation>
    </message>
    <message>
        <source>A fine stroke.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Piękna kreska.</translation>
    </message>
    <message>
        <source>The rain will pass.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Deszcz kiedyś minie.</translation>
    </message>
    <message>
        <source>Raijin</source>
        <comment>name of a character: the oni</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Raijin|ins=Raijinem</translation>
    </message>
    <message>
        <source>Thunders whether or not there is lightning.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Grzmi, czy ma pioruny, czy nie.</translation>
    </message>
    <message>
        <source>Hear the drums!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Słuchajcie bębnów!</translation>
    </message>
    <message>
        <source>Who stole my thunder?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Kto mi ukradł grzmot?</translation>
    </message>
    <message>
        <source>Hōō</source>
        <comment>name of a character: the phoenix</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Hōō</translation>
    </message>
    <message>
        <source>Has an eye only for the best cards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Dostrzega tylko najlepsze karty.</translation>
    </message>
    <message>
        <source>As it should be.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Tak jak być powinno.</translation>
    </message>
    <message>
        <source>I shall rise again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Jeszcze się odrodzę.</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <comment>name of a character: the crane</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>Tsuru</translation>
    </message>
    <message>
        <source>Has played for a thousand years, and wastes nothing.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Gra od tysiąca lat i niczego nie marnuje.</translation>
    </message>
    <message>
        <source>Patience is repaid.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Cierpliwość popłaca.</translation>
    </message>
    <message>
        <source>A lesson, even at my age.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>Nauka, nawet w moim wieku.</translation>
    </message>
    <message>
        <source>That will do nicely.</source>
        <extracomment>club/company.py</extracomment>
        <translation>To mi pasuje.</translation>
    </message>
    <message>
        <source>I was hoping for that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>O to mi chodziło.</translation>
    </message>
    <message>
        <source>Luck likes me today.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Szczęście mi dziś sprzyja.</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Ojej.</translation>
    </message>
    <message>
        <source>I had my eye on that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>A tak mi się to marzyło.</translation>
    </message>
    <message>
        <source>Well, the evening is young.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Cóż, wieczór dopiero się zaczyna.</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <extracomment>club/company.py</extracomment>
        <translation>Pięknie!</translation>
    </message>
    <message>
        <source>I didn&apos;t see that coming.</source>
        <extracomment>club/company.py</extracomment>
        <translation>A to niespodzianka.</translation>
    </message>
    <message>
        <source>You have a good eye.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Masz dobre oko.</translation>
    </message>
    <message>
        <source>Well played, all of us!</source>
        <extracomment>club/company.py</extracomment>
        <translation>Brawo my!</translation>
    </message>
    <message>
        <source>We are getting somewhere.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Idzie nam coraz lepiej.</translation>
    </message>
    <message>
        <source>It happens to everybody.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Każdemu się zdarza.</translation>
    </message>
    <message>
        <source>Never mind. On we go.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Nic się nie stało. Gramy dalej.</translation>
    </message>
    <message>
        <source>Good to see you again.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Miło cię znowu widzieć.</translation>
    </message>
    <message>
        <source>We haven&apos;t met. Shall we?</source>
        <extracomment>club/company.py</extracomment>
        <translation>Jeszcze się nie znamy. Zagramy?</translation>
    </message>
    <message>
        <source>We stand level, at {won} each.</source>
        <extracomment>club/company.py</extracomment>
        <translation>Mamy remis, po {won}.</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}. Not for long!</source>
        <extracomment>club/company.py</extracomment>
        <translation>Prowadzisz {won} do {lost}. Ale nie na długo!</translation>
    </message>
    <message>
        <source>I lead {lost} to {won}. Your turn to win?</source>
        <extracomment>club/company.py</extracomment>
        <translation>Prowadzę {lost} do {won}. Może teraz twoja kolej?</translation>
    </message>
    <message>
        <source>This deal was not shuffled here, so it has no code. Save it as a file.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>Tego rozdania nie tasowano tutaj, więc nie ma kodu. Zapisz je jako plik.</translation>
    </message>
    <message>
        <source>A deal code is a game&apos;s name and groups of letters, joined by hyphens.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>Kod rozdania to nazwa gry i grupy liter połączone łącznikami.</translation>
    </message>
    <message>
        <source>A letter of this code is wrong or missing. Check it against the original.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>W kodzie brakuje litery albo któraś jest błędna. Porównaj go z oryginałem.</translation>
    </message>
    <message>
        <source>Win by {lead}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>Wygraj z przewagą {lead}</translation>
    </message>
    <message>
        <source>Win the match</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>Wygraj partię</translation>
    </message>
    <message>
        <source>A match with hints or undo earns no stars.</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>Partia z podpowiedziami lub cofaniem nie daje gwiazdek.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <extracomment>club/players.py</extracomment>
        <translation>Gracz musi mieć imię.</translation>
    </message>
    <message>
        <source>Somebody is called {name} already.</source>
        <extracomment>club/players.py</extracomment>
        <translation>Imię {name} jest już zajęte.</translation>
    </message>
    <message>
        <source>That&apos;s it! {reason}</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>Właśnie tak! {reason}</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <extracomment>club/standing.py</extracomment>
        <translation>Najdłuższa seria zwycięstw</translation>
    </message>
    <message>
        <source>Biggest round</source>
        <extracomment>club/standing.py</extracomment>
        <translation>Najlepsza runda</translation>
    </message>
    <message>
        <source>These rules are for {low} or {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>Te zasady są dla {low} lub {high} graczy.</translation>
    </message>
    <message>
        <source>A match can&apos;t be longer than {limit} moves.</source>
        <extracomment>core/match.py</extracomment>
        <translation>Partia nie może mieć więcej niż {limit} {limit:#ruch;ruchy;ruchów}.</translation>
    </message>
    <message>
        <source>Coffee</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Kawowa|acc=Kawową|gen=Kawowej|g=f</translation>
    </message>
    <message>
        <source>Wax</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Woskowa|acc=Woskową|gen=Woskowej|g=f</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Niebieska|acc=Niebieską|gen=Niebieskiej|g=f</translation>
    </message>
    <message>
        <source>Chili</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Chili|g=f</translation>
    </message>
    <message>
        <source>Stink</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Cuchnąca|acc=Cuchnącą|gen=Cuchnącej|g=f</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Zielona|acc=Zieloną|gen=Zielonej|g=f</translation>
    </message>
    <message>
        <source>Soy</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Sojowa|acc=Sojową|gen=Sojowej|g=f</translation>
    </message>
    <message>
        <source>Black-eyed</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Czarnooka|acc=Czarnooką|gen=Czarnookiej|g=f</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Czerwona|acc=Czerwoną|gen=Czerwonej|g=f</translation>
    </message>
    <message>
        <source>Garden</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Ogrodowa|acc=Ogrodową|gen=Ogrodowej|g=f</translation>
    </message>
    <message>
        <source>Cocoa</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>Kakaowa|acc=Kakaową|gen=Kakaowej|g=f</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>zakryta karta|acc=zakrytą kartę|gen=zakrytej karty|g=f</translation>
    </message>
    <message>
        <source>Follows a fixed rule of thumb.</source>
        <extracomment>games/bohnanza/bots/greedy.py</extracomment>
        <translation>Trzyma się prostej, stałej reguły.</translation>
    </message>
    <message>
        <source>Sees no trade worth offering.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Nie widzi wymiany wartej oferty.</translation>
    </message>
    <message>
        <source>Buys a third field: enough turns are left for it to pay.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Kupuje trzecie pole: zostało dość tur, by się zwróciło.</translation>
    </message>
    <message>
        <source>Adds to the {bean} field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Powiększa pole {bean:gen}.</translation>
    </message>
    <message>
        <source>Starts a new field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zakłada nowe pole.</translation>
    </message>
    <message>
        <source>Harvests {bean}: the field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zbiera {bean:acc}: to pole więcej już nie da.</translation>
    </message>
    <message>
        <source>Harvests {bean} to make room.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zbiera {bean:acc}, by zrobić miejsce.</translation>
    </message>
    <message>
        <source>Would rather not plant this bean.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Woli nie sadzić tej fasolki.</translation>
    </message>
    <message>
        <source>Sees no further trade worth making.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Nie widzi już opłacalnych wymian.</translation>
    </message>
    <message>
        <source>Lets the fields grow.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Pozwala polom rosnąć.</translation>
    </message>
    <message>
        <source>Keeps the fields as they are.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zostawia pola bez zmian.</translation>
    </message>
    <message>
        <source>Likes the deal.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Uważa wymianę za dobrą.</translation>
    </message>
    <message>
        <source>Turns the offer down.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odrzuca ofertę.</translation>
    </message>
    <message>
        <source>Suggests other terms.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Proponuje inne warunki.</translation>
    </message>
    <message>
        <source>Is looking for {beans}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Szuka {beans:gen}.</translation>
    </message>
    <message>
        <source>Plants {bean}: the field now pays its most.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Sadzi {bean:acc}: pole daje teraz najwięcej, ile może.</translation>
    </message>
    <message numerus="yes">
        <source>Plants {bean}: {n} more beans raise the field&apos;s pay to {coins}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>Sadzi {bean:acc}: jeszcze {n} fasolka i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Sadzi {bean:acc}: jeszcze {n} fasolki i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Sadzi {bean:acc}: jeszcze {n} fasolek i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts a field of {bean}, with more of it in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zakłada pole {bean:gen}, bo ma takich więcej na ręce.</translation>
    </message>
    <message>
        <source>Starts a field of {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zakłada pole {bean:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>Harvests {old} for {n} coins: the cheapest way to make room for {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>Zbiera {old:acc} za {n} monetę: tak najtaniej zrobi miejsce na {bean:acc}.</numerusform>
            <numerusform>Zbiera {old:acc} za {n} monety: tak najtaniej zrobi miejsce na {bean:acc}.</numerusform>
            <numerusform>Zbiera {old:acc} za {n} monet: tak najtaniej zrobi miejsce na {bean:acc}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards {bean}: it would be in the way of better beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odrzuca {bean:acc}, bo zawadzałaby lepszym fasolkom.</translation>
    </message>
    <message>
        <source>Holds {bean} back: planting it now gains nothing.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Zatrzymuje {bean:acc}: sadzenie jej teraz nic nie daje.</translation>
    </message>
    <message>
        <source>Declines: the beans asked for aren&apos;t in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: nie ma żądanych fasolek na ręce.</translation>
    </message>
    <message>
        <source>Declines: another player offers more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: ktoś inny daje więcej.</translation>
    </message>
    <message>
        <source>Declines: the deal would cost more than it brings.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: wymiana kosztowałaby więcej, niż daje.</translation>
    </message>
    <message>
        <source>Declines: after so many offers, only a better deal will do.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: po tylu ofertach przyjmie tylko lepszą.</translation>
    </message>
    <message>
        <source>Declines: it would feed {player}, who is in the lead.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: {player} prowadzi i jeszcze na tym zyska.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting it (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Taniej oddać {give:acc}, niż sadzić (bilans ok. {gain:+.1f} monety).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and it costs nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Chętnie weźmie {get:acc}, skoro to nic nie kosztuje (bilans ok. {gain:+.1f} monety).</translation>
    </message>
    <message>
        <source>Gets {get} and is rid of {give}, which would spoil a field (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Dostaje {get:acc} i pozbywa się {give:gen}, by nie psuć pola (bilans ok. {gain:+.1f} monety).</translation>
    </message>
    <message>
        <source>Has more use for {get} than for {give} (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Woli {get:acc} od {give:gen} (bilans ok. {gain:+.1f} monety).</translation>
    </message>
    <message>
        <source>{player} gets {beans}, which you grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} dostaje {beans:acc}, a ty takie uprawiasz.</translation>
    </message>
    <message>
        <source>Bohnanza has one deal, and the first seat starts.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>W Fasolkach jest jedno rozdanie, a zaczyna pierwszy gracz.</translation>
    </message>
    <message>
        <source>Bean</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>Fasolka</translation>
    </message>
    <message>
        <source>The deal has beans that this deck lacks.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>W rozdaniu są fasolki, których nie ma w tej talii.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more {bean} are yet to be seen.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>Nie pojawiła się jeszcze {n} karta {bean:gen}.</numerusform>
            <numerusform>Nie pojawiły się jeszcze {n} karty {bean:gen}.</numerusform>
            <numerusform>Nie pojawiło się jeszcze {n} kart {bean:gen}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {bean} field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>Twoje pole {bean:gen} więcej już nie da.</translation>
    </message>
    <message numerus="yes">
        <source>You hold {n} cards for your {bean} field.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>Masz na ręce {n} kartę na swoje pole {bean:gen}.</numerusform>
            <numerusform>Masz na ręce {n} karty na swoje pole {bean:gen}.</numerusform>
            <numerusform>Masz na ręce {n} kart na swoje pole {bean:gen}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {bean} field is {n} beans short of paying {coins}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>Jeszcze {n} fasolka i twoje pole {bean:gen} da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Jeszcze {n} fasolki i twoje pole {bean:gen} da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Jeszcze {n} fasolek i twoje pole {bean:gen} da {coins} {coins:#monetę;monety;monet}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You grow {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>Uprawiasz {bean:acc}.</translation>
    </message>
    <message>
        <source>{bean} fits none of your fields.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{bean} nie pasuje do żadnego z twoich pól.</translation>
    </message>
    <message>
        <source>{player} grows {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{player} uprawia {bean:acc}.</translation>
    </message>
    <message>
        <source>You already have three fields.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>Masz już trzy pola.</translation>
    </message>
    <message>
        <source>These rules sell no third field.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>Te zasady nie pozwalają kupić trzeciego pola.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>Poczekaj na swoją turę.</translation>
    </message>
    <message numerus="yes">
        <source>The third field costs {n} coins.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>
            <numerusform>Trzecie pole kosztuje {n} monetę.</numerusform>
            <numerusform>Trzecie pole kosztuje {n} monety.</numerusform>
            <numerusform>Trzecie pole kosztuje {n} monet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>O co chodzi</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Trading</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Harvesting</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Zbiory</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Beans</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Fasolki</translation>
    </message>
    <message>
        <source>Designed by Uwe Rosenberg. This program is unaffiliated.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Autorem gry (Bohnanza) jest Uwe Rosenberg. Ten program nie jest z nim związany.</translation>
    </message>
    <message>
        <source>You are a bean farmer. Grow beans of one kind in each field, and sell them for coins. Most coins wins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Uprawiasz fasolę. Na każdym polu sadzisz jeden gatunek, a plony sprzedajesz za monety. Wygrywa ten, kto ma ich najwięcej.</translation>
    </message>
    <message>
        <source>Your hand can never be reordered. Beans are planted from the front, and new ones join at the back.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Kolejności kart na ręce nie wolno zmieniać. Sadzisz od początku, a nowe karty trafiają na koniec.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone starts with {n} cards.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>Każdy zaczyna z {n} kartą.</numerusform>
            <numerusform>Każdy zaczyna z {n} kartami.</numerusform>
            <numerusform>Każdy zaczyna z {n} kartami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting hands hold {low} to {high} cards: later seats get more.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Na początek dostaje się od {low} do {high} kart: dalsi gracze więcej.</translation>
    </message>
    <message>
        <source>Of your own hand you see only the front card, and those drawn in this turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Ze swojej ręki widzisz tylko pierwszą kartę i te dobrane w tej turze.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} fields.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>Masz {n} pole.</numerusform>
            <numerusform>Masz {n} pola.</numerusform>
            <numerusform>Masz {n} pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>One kind may grow in two fields, which are paid separately.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Jeden gatunek może rosnąć na dwóch polach; każde rozlicza się osobno.</translation>
    </message>
    <message>
        <source>A bean must join its own kind.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Fasolka musi dołączyć do swojego gatunku.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Gdy fasolka nie pasuje do żadnego pola, musisz jedno zebrać, choćby za darmo.</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>Kup trzecie pole za {n} monetę</numerusform>
            <numerusform>Kup trzecie pole za {n} monety</numerusform>
            <numerusform>Kup trzecie pole za {n} monet</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the plot that is for sale. It is worth nothing at the end.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Kliknij działkę na sprzedaż. Na koniec gry nie jest nic warta.</translation>
    </message>
    <message>
        <source>There is no trading in the duel.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>W pojedynku nie ma handlu.</translation>
    </message>
    <message>
        <source>Every trade is with the player whose turn it is.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Handluje się tylko z graczem, którego tura właśnie trwa.</translation>
    </message>
    <message>
        <source>Hand cards may come from any place in the hand. Planted beans and coins are never traded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Oddać można kartę z dowolnego miejsca na ręce. Nie handluje się zasadzonymi fasolkami ani monetami.</translation>
    </message>
    <message>
        <source>Beans that you receive are set aside. They never enter your hand, and can&apos;t be traded on.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Otrzymane fasolki odkładasz na bok. Nie trafiają na rękę i nie można nimi dalej handlować.</translation>
    </message>
    <message>
        <source>The sides need not be equal. A gift needs consent, like any trade.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Wymiana nie musi być równa. Prezent też wymaga zgody.</translation>
    </message>
    <message>
        <source>These rules have no gifts: each side gives at least one card.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>W tych zasadach nie ma prezentów: każda strona daje co najmniej jedną kartę.</translation>
    </message>
    <message>
        <source>Cards may be given or asked for face down. They are shown once the deal is made.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Można dawać zakryte karty i o nie prosić. Odkrywa się je po dobiciu targu.</translation>
    </message>
    <message numerus="yes">
        <source>A player may have {n} offers standing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>Gracz może mieć naraz {n} ofertę.</numerusform>
            <numerusform>Gracz może mieć naraz {n} oferty.</numerusform>
            <numerusform>Gracz może mieć naraz {n} ofert.</numerusform>
        </translation>
    </message>
    <message>
        <source>An offer to everyone goes to the first who accepts.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Z oferty dla wszystkich korzysta ten, kto pierwszy ją przyjmie.</translation>
    </message>
    <message>
        <source>The whole field is sold at once. The foot of a card shows how many beans earn each heap of coins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Sprzedaje się całe pole naraz. Cennik u dołu karty pokazuje, ile fasolek daje ile monet.</translation>
    </message>
    <message>
        <source>Here, {few} beans pay {low}, and {many} or more pay {high}.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Tutaj za {few} {few:#fasolkę;fasolki;fasolek} dostajesz {low} {low:#monetę;monety;monet}, a za {many} lub więcej – {high}.</translation>
    </message>
    <message>
        <source>You may harvest at any time, even on another player&apos;s turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Zbierać możesz w każdej chwili, nawet w cudzej turze.</translation>
    </message>
    <message>
        <source>In the duel you harvest only on your own turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>W pojedynku zbierasz tylko w swojej turze.</translation>
    </message>
    <message>
        <source>You can harvest only when forced, or at the end of your turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Zbierasz tylko wtedy, gdy musisz, albo na koniec swojej tury.</translation>
    </message>
    <message>
        <source>A field of one bean can&apos;t be harvested while you have a bigger field.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Nie wolno zebrać pola z jedną fasolką, jeśli masz większe.</translation>
    </message>
    <message>
        <source>Coins come from a bank, and all harvested cards are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Monety pochodzą z banku, a wszystkie zebrane karty się odrzuca.</translation>
    </message>
    <message>
        <source>One harvested card turns into each coin, and the rest are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Każda moneta powstaje z jednej zebranej karty, a resztę się odrzuca.</translation>
    </message>
    <message>
        <source>The match ends when the deck runs out.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Partia kończy się, gdy wyczerpie się talia.</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when the deck has run out {n} times. Until then, the discards make a new deck.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>Partia kończy się, gdy talia wyczerpie się {n} raz. Do tego czasu odrzucone karty tworzą nową talię.</numerusform>
            <numerusform>Partia kończy się, gdy talia wyczerpie się {n} razy. Do tego czasu odrzucone karty tworzą nową talię.</numerusform>
            <numerusform>Partia kończy się, gdy talia wyczerpie się {n} razy. Do tego czasu odrzucone karty tworzą nową talię.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards already turned up are played out first.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Najpierw rozgrywa się karty już odkryte.</translation>
    </message>
    <message>
        <source>All fields are then harvested. Cards in hand pay nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Potem zbiera się wszystkie pola. Karty na ręce nic nie dają.</translation>
    </message>
    <message>
        <source>The next best move is about as good.</source>
        <extracomment>games/bohnanza/hints.py</extracomment>
        <translation>Drugi w kolejności ruch jest prawie tak samo dobry.</translation>
    </message>
    <message>
        <source>You have no such field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Nie masz takiego pola.</translation>
    </message>
    <message>
        <source>That card can&apos;t be discarded now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Tej karty nie można teraz odrzucić.</translation>
    </message>
    <message>
        <source>A card picked blind needs an empty field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Karta wybrana w ciemno wymaga pustego pola.</translation>
    </message>
    <message>
        <source>Further beans must fit without a harvest.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Kolejne fasolki muszą się zmieścić bez zbioru.</translation>
    </message>
    <message>
        <source>A field holds one kind of bean. Harvest it first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Na polu może rosnąć tylko jeden gatunek. Najpierw zbierz plony.</translation>
    </message>
    <message>
        <source>Planting waits until trading has ended.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Sadzić można dopiero po zakończeniu handlu.</translation>
    </message>
    <message>
        <source>Beans are planted from the front of the hand.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Fasolki sadzi się po kolei, od pierwszej karty na ręce.</translation>
    </message>
    <message>
        <source>Only the card drawn last can be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Teraz można zasadzić tylko ostatnio dobraną kartę.</translation>
    </message>
    <message>
        <source>That card can&apos;t be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Tej karty nie można teraz zasadzić.</translation>
    </message>
    <message>
        <source>That field is empty.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>To pole jest puste.</translation>
    </message>
    <message>
        <source>You must plant the front card first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Najpierw musisz zasadzić pierwszą kartę.</translation>
    </message>
    <message>
        <source>Every bean that is set aside must be planted.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Każdą odłożoną fasolkę trzeba zasadzić.</translation>
    </message>
    <message>
        <source>Plant or discard each bean that was left for you.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Zasadź lub odrzuć każdą zostawioną ci fasolkę.</translation>
    </message>
    <message>
        <source>Each player makes one offer a turn, in turn order.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>Gracze składają po jednej ofercie na turę, po kolei.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a move in this game.</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>„{text}” nie jest ruchem w tej grze.</translation>
    </message>
    <message>
        <source>Plant {bean} in field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zasadź {bean:acc} na polu {field}|inf=zasadzić {bean:acc} na polu {field}</translation>
    </message>
    <message>
        <source>Harvest field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zbierz pole {field}|inf=zebrać pole {field}</translation>
    </message>
    <message>
        <source>Buy the third field</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Kup trzecie pole|inf=kupić trzecie pole</translation>
    </message>
    <message>
        <source>Discard {bean}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Odrzuć {bean:acc}|inf=odrzucić {bean:acc}</translation>
    </message>
    <message>
        <source>End trading</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zakończ handel|inf=zakończyć handel</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zakończ turę|inf=zakończyć turę</translation>
    </message>
    <message>
        <source>Plant no more</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Nie sadź więcej|inf=nie sadzić więcej</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Bez oferty|inf=nie składać oferty</translation>
    </message>
    <message>
        <source>Accept the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Przyjmij ofertę gracza {player}|inf=przyjąć ofertę gracza {player}</translation>
    </message>
    <message>
        <source>Decline the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Odrzuć ofertę gracza {player}|inf=odrzucić ofertę gracza {player}</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Wycofaj ofertę|inf=wycofać ofertę</translation>
    </message>
    <message>
        <source>Ask to trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Chcę handlować|inf=zgłosić chęć handlu</translation>
    </message>
    <message>
        <source>Don&apos;t trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Nie handluj|inf=nie handlować</translation>
    </message>
    <message>
        <source>everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>wszyscy|dat=wszystkim|acc=wszystkich|g=all</translation>
    </message>
    <message>
        <source>Offer {give} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zaproponuj {player:g?one=graczowi ;all=}{player:dat} {give:acc} w prezencie|inf=zaproponować {player:g?one=graczowi ;all=}{player:dat} {give:acc} w prezencie</translation>
    </message>
    <message>
        <source>Ask for {want} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Poproś {player:g?one=gracza ;all=}{player:acc} o {want:acc} w prezencie|inf=poprosić {player:g?one=gracza ;all=}{player:acc} o {want:acc} w prezencie</translation>
    </message>
    <message>
        <source>Offer {give} for {want} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Zaproponuj {player:g?one=graczowi ;all=}{player:dat} {give:acc} za {want:acc}|inf=zaproponować {player:g?one=graczowi ;all=}{player:dat} {give:acc} za {want:acc}</translation>
    </message>
    <message>
        <source>Current edition</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Obecne wydanie</translation>
    </message>
    <message>
        <source>Older edition, with a duel for two</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Starsze wydanie, z pojedynkiem</translation>
    </message>
    <message>
        <source>Three fields and blind trades</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Trzy pola i handel w ciemno</translation>
    </message>
    <message>
        <source>Passes through the deck</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Przejścia talii</translation>
    </message>
    <message>
        <source>The match ends when the deck has run out this many times.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Tyle razy musi się wyczerpać talia, by partia się skończyła.</translation>
    </message>
    <message>
        <source>As usual</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Jak zwykle</translation>
    </message>
    <message>
        <source>Deck and turn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Talia i tura</translation>
    </message>
    <message>
        <source>Decides the beans in the deck, the number of fields and the steps of a turn.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Określa fasolki w talii, liczbę pól i fazy tury.</translation>
    </message>
    <message>
        <source>Protect single beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Ochrona pojedynczej fasolki</translation>
    </message>
    <message>
        <source>One kind in two fields</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Jeden gatunek na dwóch polach</translation>
    </message>
    <message>
        <source>Otherwise a bean must join its own kind.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>W przeciwnym razie fasolka musi dołączyć do swojego gatunku.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Prezenty</translation>
    </message>
    <message>
        <source>One side of a trade may be empty.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Jedna strona wymiany może nic nie dawać.</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Własna ręka</translation>
    </message>
    <message>
        <source>How much of your own hand you may look at.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Które ze swoich kart wolno oglądać.</translation>
    </message>
    <message>
        <source>All cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Wszystkie karty</translation>
    </message>
    <message>
        <source>Only the front card and those just drawn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Tylko pierwszą i świeżo dobrane</translation>
    </message>
    <message>
        <source>Red beans pay</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Cennik Czerwonej</translation>
    </message>
    <message>
        <source>The long scale needs coins from a bank.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Długi cennik wymaga monet z banku.</translation>
    </message>
    <message>
        <source>1 to 4 coins for 2 to 5 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>1–4 monety za 2–5 fasolek</translation>
    </message>
    <message>
        <source>1 to 6 coins for 3 to 8 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>1–6 monet za 3–8 fasolek</translation>
    </message>
    <message>
        <source>Coins come from</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Źródło monet</translation>
    </message>
    <message>
        <source>Cards that turn into coins leave the deck, so each pass is shorter than the last.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Karty zamienione w monety znikają z talii, więc każde przejście jest krótsze.</translation>
    </message>
    <message>
        <source>The harvested cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Zebrane karty</translation>
    </message>
    <message>
        <source>A bank</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Bank</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Remis wygrywa</translation>
    </message>
    <message>
        <source>Who wins when several players have the most coins.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Kto wygrywa, gdy kilku graczy ma najwięcej monet.</translation>
    </message>
    <message>
        <source>The latest in turn order</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Ostatni w kolejności</translation>
    </message>
    <message>
        <source>The biggest hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Największa ręka</translation>
    </message>
    <message>
        <source>All who are tied</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Każdy remisujący</translation>
    </message>
    <message>
        <source>Eight kinds of bean, for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Osiem gatunków fasoli, dla 3–5 graczy.</translation>
    </message>
    <message>
        <source>More kinds of bean and a third field to buy, for 2 to 7 players. Two play without trading.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Więcej gatunków i trzecie pole do kupienia, dla 2–7 graczy. We dwoje gra się bez handlu.</translation>
    </message>
    <message>
        <source>A long house variant for 2 to 7. One pass takes about 65 turns, three passes up to 200.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Długi wariant domowy dla 2–7 graczy. Jedno przejście to około 65 tur, trzy – do 200.</translation>
    </message>
    <message>
        <source>The current edition is for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Obecne wydanie jest dla 3–5 graczy.</translation>
    </message>
    <message>
        <source>Deal!</source>
        <comment>a trade is agreed</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Zgoda!</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <comment>through the deck</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Przejście {number} z {count}</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Odrzucone karty zostają potasowane w nową talię.</translation>
    </message>
    <message>
        <source>The last pass</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Ostatnie przejście</translation>
    </message>
    <message>
        <source>The deck has run out for the last time.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Talia wyczerpała się po raz ostatni.</translation>
    </message>
    <message>
        <source>Top price!</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Najwyższa cena!</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Zbiory</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>Obejmuje prowadzenie</translation>
    </message>
    <message>
        <source>These rules have no face-down trades.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>W tych zasadach nie handluje się zakrytymi kartami.</translation>
    </message>
    <message>
        <source>That is too many cards to ask for.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>Nie można prosić o tyle kart.</translation>
    </message>
    <message>
        <source>The offer doesn&apos;t ask for that bean.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>W tej ofercie nie ma prośby o tę fasolkę.</translation>
    </message>
    <message>
        <source>{bean}, at the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}, pierwsza na ręce</translation>
    </message>
    <message>
        <source>{bean}, number {place} from the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}, numer {place} na ręce</translation>
    </message>
    <message>
        <source>Plant</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Sadzenie</translation>
    </message>
    <message>
        <source>Trade</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Handel</translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards to the back of the hand.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>Dobierz {n} kartę na koniec ręki.</numerusform>
            <numerusform>Dobierz {n} karty na koniec ręki.</numerusform>
            <numerusform>Dobierz {n} kart na koniec ręki.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Dobranie</translation>
    </message>
    <message>
        <source>The front card must be planted. The next one may follow.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Pierwszą kartę trzeba zasadzić, a drugą – można.</translation>
    </message>
    <message>
        <source>Turn up two cards. Keep them or trade them, and hand cards too.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Odkryj dwie karty. Zatrzymaj je lub wymień. Możesz też handlować kartami z ręki.</translation>
    </message>
    <message>
        <source>Plant the rest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Dosadzanie</translation>
    </message>
    <message>
        <source>Every bean that was kept or received must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Każdą zatrzymaną lub otrzymaną fasolkę trzeba zasadzić.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Resztki</translation>
    </message>
    <message>
        <source>Plant or discard each bean that the opponent left.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Zasadź lub odrzuć każdą fasolkę zostawioną przez rywala.</translation>
    </message>
    <message>
        <source>Plant one or two cards from the front. Then one card may be discarded.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Zasadź jedną lub dwie pierwsze karty. Potem możesz jedną odrzucić.</translation>
    </message>
    <message>
        <source>Turn up</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Odkrycie</translation>
    </message>
    <message>
        <source>Turn up three cards; matching top discards join them. Plant any, and leave the rest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Odkryj trzy karty; dołączą pasujące z wierzchu odrzuconych. Zasadź dowolne, resztę zostaw.</translation>
    </message>
    <message>
        <source>The front card must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Pierwszą kartę trzeba zasadzić.</translation>
    </message>
    <message>
        <source>Plant more</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Dosadzanie</translation>
    </message>
    <message>
        <source>Any other hand cards may follow, if they fit without a harvest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Można dosadzić dowolne karty z ręki, jeśli mieszczą się bez zbioru.</translation>
    </message>
    <message>
        <source>Draw two cards. They may be planted if they fit, the last one first.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Dobierz dwie karty. Jeśli pasują, można je zasadzić, zaczynając od ostatniej.</translation>
    </message>
    <message>
        <source>Each player may make one offer. All that is traded is then planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Każdy może złożyć jedną ofertę. Potem sadzi się wszystko, co wymieniono.</translation>
    </message>
    <message>
        <source>Each player may make one offer. The first deal ends the step, and is planted at once.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Każdy może złożyć jedną ofertę. Pierwsza wymiana kończy fazę, a fasolki sadzi się od razu.</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Zbiory</translation>
    </message>
    <message>
        <source>Harvest any fields. An empty hand then draws five cards.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Zbierz dowolne pola. Potem do pustej ręki dobiera się pięć kart.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards left</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>{n} karta</numerusform>
            <numerusform>{n} karty</numerusform>
            <numerusform>{n} kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deck: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>Talia: {n} karta</numerusform>
            <numerusform>Talia: {n} karty</numerusform>
            <numerusform>Talia: {n} kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discards: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>Odrzucone: {n} karta</numerusform>
            <numerusform>Odrzucone: {n} karty</numerusform>
            <numerusform>Odrzucone: {n} kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Odrzucone</translation>
    </message>
    <message>
        <source>Top discard: {bean}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Na wierzchu odrzuconych: {bean}</translation>
    </message>
    <message>
        <source>Face-up cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Odkryte karty</translation>
    </message>
    <message>
        <source>Beans to plant: {beans}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Do zasadzenia: {beans}</translation>
    </message>
    <message>
        <source>No field takes {bean}. Make room:</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>Żadne pole nie przyjmie {bean:gen}. Zrób miejsce:</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>Zbierz {beans:acc} za {n} monetę</numerusform>
            <numerusform>Zbierz {beans:acc} za {n} monety</numerusform>
            <numerusform>Zbierz {beans:acc} za {n} monet</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer in the making</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Tworzona oferta</translation>
    </message>
    <message>
        <source>Tap the beans you want:</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Kliknij fasolki, które chcesz:</translation>
    </message>
    <message>
        <source>Offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Oferta → {player}</translation>
    </message>
    <message>
        <source>Counter-offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Kontroferta → {player}</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Do</translation>
    </message>
    <message>
        <source>{side}: {bean}. Tap to take it out.</source>
        <comment>side is “I give” or “I want”</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{side}: {bean}. Kliknij, aby usunąć.</translation>
    </message>
    <message>
        <source>{player} gives</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} daje</translation>
    </message>
    <message>
        <source>Tap beans below</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Kliknij fasolki niżej</translation>
    </message>
    <message>
        <source>Drag or tap your cards</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Kliknij swoje karty</translation>
    </message>
    <message>
        <source>may have to be harvested</source>
        <comment>a field, read aloud</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>może wymagać zebrania plonów</translation>
    </message>
    <message>
        <source>needs {count}</source>
        <comment>beans that a field lacks for its next coin; very short</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>brak {count}</translation>
    </message>
    <message>
        <source>Hand cards can be traded too, which clears awkward beans out of the way. Offer your Blue for a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Handlować można też kartami z ręki: tak pozbędziesz się niewygodnych fasolek. Zaproponuj Niebieską za Sojową.</translation>
    </message>
    <message>
        <source>Four Red beans would pay 3 coins, and a fifth makes it 4. You may harvest at any time by tapping a field, so wait until you need the room.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Cztery Czerwone dadzą 3 monety, a pięć – już 4. Pole możesz zebrać w każdej chwili, klikając je, więc poczekaj, aż zabraknie miejsca.</translation>
    </message>
    <message>
        <source>Between others</source>
        <comment>heading: offers</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Między innymi graczami</translation>
    </message>
    <message>
        <source>No offers are open</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Brak otwartych ofert</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>one side of a gift</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>nic</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>button: make a counter-offer</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Kontroferta</translation>
    </message>
    <message>
        <source>No extra harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Bez dodatkowego zbioru</translation>
    </message>
    <message>
        <source>Pick beans for each side. Leave one empty for a gift.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Wybierz fasolki dla obu stron. Jedna pusta oznacza prezent.</translation>
    </message>
    <message>
        <source>Pick at least one card for each side.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Wybierz co najmniej po jednej karcie dla obu stron.</translation>
    </message>
    <message>
        <source>{player} has {beans} face up. Tap one to bid for it, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player} odkrywa {beans:acc}. Kliknij fasolkę, by złożyć ofertę, albo przejdź dalej.</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Nikt nie przyjmuje oferty.</translation>
    </message>
    <message>
        <source>Tap to see the prices.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Kliknij, aby zobaczyć cennik.</translation>
    </message>
    <message>
        <source>Yet to be seen</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Jeszcze nieodkryte</translation>
    </message>
    <message>
        <source>third field {coins:+}</source>
        <comment>coins spent, in a list of coins earned</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>trzecie pole {coins:+}</translation>
    </message>
    <message>
        <source>Give it face up</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Daj odkrytą</translation>
    </message>
    <message>
        <source>Give it face down</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Daj zakrytą</translation>
    </message>
    <message>
        <source>{player} wants</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} chce</translation>
    </message>
    <message>
        <source>Give {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Daj {bean:acc}</translation>
    </message>
    <message>
        <source>Ask for {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Poproś o {bean:acc}</translation>
    </message>
    <message>
        <source>Back to the offers</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Wróć do ofert</translation>
    </message>
    <message>
        <source>Empty the offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Wyczyść ofertę</translation>
    </message>
    <message>
        <source>{player} agrees</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} się zgadza</translation>
    </message>
    <message>
        <source>Send offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Złóż ofertę</translation>
    </message>
    <message>
        <source>Set aside</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Odłożone</translation>
    </message>
    <message>
        <source>Front: planted first</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Tę sadzisz najpierw</translation>
    </message>
    <message>
        <source>{player}, set aside: {beans}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player} ma do zasadzenia {beans:acc}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}: {n} moneta</numerusform>
            <numerusform>{player}: {n} monety</numerusform>
            <numerusform>{player}: {n} monet</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: peek</source>
        <comment>button: look at one&apos;s own hand</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}: zerknij</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>button</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Zbierz</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a field pays all it can</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Pełne</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pay {coins}</source>
        <comment>beans</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>+{n} da {coins}</numerusform>
            <numerusform>+{n} dadzą {coins}</numerusform>
            <numerusform>+{n} da {coins}</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, field {number}: empty</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}, pole {number}: puste</translation>
    </message>
    <message numerus="yes">
        <source>{player}, field {number}: {beans}, worth {n} coins. {outlook}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}, pole {number}: {beans}, warte {n} monetę. {outlook}</numerusform>
            <numerusform>{player}, pole {number}: {beans}, warte {n} monety. {outlook}</numerusform>
            <numerusform>{player}, pole {number}: {beans}, warte {n} monet. {outlook}</numerusform>
        </translation>
    </message>
    <message>
        <source>It can&apos;t pay more.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Więcej już nie da.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more beans make it {coins}.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>Jeszcze {n} fasolka i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Jeszcze {n} fasolki i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
            <numerusform>Jeszcze {n} fasolek i pole da {coins} {coins:#monetę;monety;monet}.</numerusform>
        </translation>
    </message>
    <message>
        <source>On a bot&apos;s turn, wait for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>W turze bota czekaj na mnie</translation>
    </message>
    <message>
        <source>Other offers are passed over. Play always waits once you have asked to trade.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Pozostałe oferty są pomijane. Gra zawsze czeka, gdy zgłosisz chęć handlu.</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Zawsze</translation>
    </message>
    <message>
        <source>For a useful offer, or a face-up bean that I grow</source>
        <extracomment>stored in old records</extracomment>
        <translation>Gdy oferta lub odkryta fasolka mi pasuje</translation>
    </message>
    <message>
        <source>Only for a useful offer</source>
        <extracomment>stored in old records</extracomment>
        <translation>Tylko gdy oferta mi pasuje</translation>
    </message>
    <message>
        <source>Plant for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Sadź za mnie</translation>
    </message>
    <message>
        <source>Only a bean that must be planted and has one sensible place. Nothing is ever harvested for you.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Tylko fasolki, które trzeba zasadzić i które mają jedno sensowne miejsce. O zbiorach zawsze decydujesz ty.</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Beans kept or received in trading</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Fasolki zatrzymane lub z handlu</translation>
    </message>
    <message>
        <source>Those, and the front card</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Te oraz pierwszą kartę</translation>
    </message>
    <message>
        <source>No offer was of use.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Żadna oferta się nie przydała.</translation>
    </message>
    <message>
        <source>No further bean fits.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Żadna inna fasolka nie pasuje.</translation>
    </message>
    <message>
        <source>It had one sensible place.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Było tylko jedno sensowne miejsce.</translation>
    </message>
    <message>
        <source>You may plant the next card too. It is another Red, so add it to the same field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Możesz zasadzić też następną kartę. To znów Czerwona, więc dodaj ją do tego samego pola.</translation>
    </message>
    <message>
        <source>The foot of a card shows its prices: 2 Red beans pay 1 coin, 3 pay 2, and so on. Under each field you see what it pays now.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>U dołu karty jest cennik: 2&#xa0;Czerwone dają 1 monetę, 3 dają 2 i tak dalej. Pod każdym polem widać, ile jest teraz warte.</translation>
    </message>
    <message>
        <source>Two cards have been turned up. They are yours, and you must plant them unless you trade them away.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Odkryto dwie karty. Są twoje i musisz je zasadzić, chyba że się ich pozbędziesz w handlu.</translation>
    </message>
    <message>
        <source>A neighbour offers a Red for your Blue. That grows your field, so accept.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Sąsiad daje Czerwoną za twoją Niebieską. To powiększy twoje pole, więc się zgódź.</translation>
    </message>
    <message>
        <source>A deal! Now end trading. You keep the Soy that is still face up.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Zgoda! Teraz zakończ handel. Odkryta Sojowa zostaje u ciebie.</translation>
    </message>
    <message>
        <source>Everything set aside must now be planted. Add the Red to its field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Wszystkie odłożone fasolki trzeba teraz zasadzić. Dodaj Czerwoną do jej pola.</translation>
    </message>
    <message>
        <source>Add the other Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Dodaj drugą Sojową.</translation>
    </message>
    <message>
        <source>Your turn ends with drawing three cards, to the back of your hand.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Na koniec tury dobierasz trzy karty. Trafiają na koniec ręki.</translation>
    </message>
    <message>
        <source>On another player&apos;s turn you can trade with that player. Here is a fourth Red: take it.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>W turze innego gracza możesz z nim handlować. Oto czwarta Czerwona: weź ją.</translation>
    </message>
    <message>
        <source>Plant your new bean.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Zasadź nową fasolkę.</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing. Trade ahead to avoid that!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Gdy fasolka nie pasuje do żadnego pola, musisz jedno zebrać, choćby za darmo. Handluj zawczasu, by tego uniknąć!</translation>
    </message>
    <message>
        <source>This match ends when the deck runs out, and all fields are then harvested. Play on!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Ta partia skończy się wraz z talią; wtedy zbiera się wszystkie pola. Graj dalej!</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Wszyscy|dat=wszystkim|acc=wszystkich|g=all</translation>
    </message>
    <message>
        <source>Nothing to plant</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Nic do sadzenia</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {beans}: {n} coins</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>Zbiór {beans:gen}: +{n}</numerusform>
            <numerusform>Zbiór {beans:gen}: +{n}</numerusform>
            <numerusform>Zbiór {beans:gen}: +{n}</numerusform>
        </translation>
    </message>
    <message>
        <source>May force a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Może wymusić zbiór</translation>
    </message>
    <message>
        <source>Grows a field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Powiększa pole</translation>
    </message>
    <message>
        <source>No harvest needed</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Nie wymaga zbioru</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} proponuje {to:g?one=graczowi ;all=}{to:dat} {give:acc} w prezencie.</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for {want} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} prosi {to:g?one=gracza ;all=}{to:acc} o {want:acc} w prezencie.</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} for {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} proponuje {to:g?one=graczowi ;all=}{to:dat} {give:acc} za {want:acc}.</translation>
    </message>
    <message>
        <source>No deal</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Odmowa</translation>
    </message>
    <message>
        <source>Awaits an answer</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Czeka na odpowiedź</translation>
    </message>
    <message>
        <source>You don&apos;t hold that</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Nie masz tego</translation>
    </message>
    <message>
        <source>No offers yet</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Na razie brak ofert</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Strona {number} z {count}</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Nowa oferta</translation>
    </message>
    <message>
        <source>{player} counters</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{player}: kontra</translation>
    </message>
    <message>
        <source>gives</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>daje</translation>
    </message>
    <message>
        <source>wants</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>chce</translation>
    </message>
    <message>
        <source>Counter the offer from {player}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Złóż kontrofertę graczowi {player}</translation>
    </message>
    <message>
        <source>Accept: {offer}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Przyjmij: {offer}</translation>
    </message>
    <message>
        <source>Change it</source>
        <comment>button: an offer that was declined</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>That field belongs to another player.</source>
        <extracomment>games/bohnanza/table/planting.py</extracomment>
        <translation>To pole należy do innego gracza.</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>Kupić trzecie pole za {n} monetę?</numerusform>
            <numerusform>Kupić trzecie pole za {n} monety?</numerusform>
            <numerusform>Kupić trzecie pole za {n} monet?</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Kup</translation>
    </message>
    <message>
        <source>Keep trading open</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Nie kończ handlu</translation>
    </message>
    <message>
        <source>Declines: {player} would gain more by it.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Odmawia: {player} zyska na tym więcej.</translation>
    </message>
    <message>
        <source>Trading will wait</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>Handel poczeka</translation>
    </message>
    <message numerus="yes">
        <source>Buy: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>Kup: {n} moneta</numerusform>
            <numerusform>Kup: {n} monety</numerusform>
            <numerusform>Kup: {n} monet</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn begins by planting the front card. Drag it to the lit field, or tap one and then the other.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Turę zaczynasz od zasadzenia pierwszej karty. Przeciągnij ją na podświetlone pole albo kliknij kartę, a potem pole.</translation>
    </message>
    <message>
        <source>A field holds one kind only. Start the second field with a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>Na polu rośnie tylko jeden gatunek. Zasadź Sojową na drugim polu.</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {n} fields</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>Wymusza zbiór {n} pola</numerusform>
            <numerusform>Wymusza zbiór {n} pól</numerusform>
            <numerusform>Wymusza zbiór {n} pól</numerusform>
        </translation>
    </message>
    <message>
        <source>Must harvest a full field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Zbiór pełnego pola</translation>
    </message>
    <message>
        <source>Spares a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>Chroni przed zbiorem</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player}: {text}</translation>
    </message>
    <message>
        <source>{player} is playing. Trading will wait for you.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Gra {player}. Handel na ciebie poczeka.</translation>
    </message>
    <message>
        <source>{player} is playing.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Gra {player}.</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>Zebrać {beans:acc} za {n} monetę?</numerusform>
            <numerusform>Zebrać {beans:acc} za {n} monety?</numerusform>
            <numerusform>Zebrać {beans:acc} za {n} monet?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins, and plant {bean}?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>Zebrać {beans:acc} za {n} monetę i zasadzić {bean:acc}?</numerusform>
            <numerusform>Zebrać {beans:acc} za {n} monety i zasadzić {bean:acc}?</numerusform>
            <numerusform>Zebrać {beans:acc} za {n} monet i zasadzić {bean:acc}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant {bean}</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Zasadź {bean:acc}</translation>
    </message>
    <message>
        <source>Turn up cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Odkryj karty</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Dobierz karty</translation>
    </message>
    <message>
        <source>Go on to trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Przejdź do handlu</translation>
    </message>
    <message>
        <source>Choose a field to harvest.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Wybierz pole do zebrania.</translation>
    </message>
    <message>
        <source>Choose a field for {bean}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Wybierz pole dla {bean:gen}.</translation>
    </message>
    <message>
        <source>Plant your front card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Zasadź pierwszą kartę.</translation>
    </message>
    <message>
        <source>You may discard one card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Możesz odrzucić jedną kartę.</translation>
    </message>
    <message>
        <source>You may plant the next card, then discard one.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Możesz zasadzić następną kartę, a potem jedną odrzucić.</translation>
    </message>
    <message>
        <source>You may plant the next card too.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Możesz zasadzić też następną kartę.</translation>
    </message>
    <message>
        <source>Plant these beans, in any order.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Zasadź te fasolki w dowolnej kolejności.</translation>
    </message>
    <message>
        <source>Tap a field to harvest it, or end the turn.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Kliknij pole, aby je zebrać, albo zakończ turę.</translation>
    </message>
    <message>
        <source>You may plant the card drawn last.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Możesz zasadzić ostatnio dobraną kartę.</translation>
    </message>
    <message>
        <source>Plant any beans you like, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Zasadź dowolne fasolki albo przejdź dalej.</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Przyjmij</translation>
    </message>
    <message>
        <source>The raised cards would go. Tap another to give it instead.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Oddasz wysunięte karty. Kliknij inną, aby je zamienić.</translation>
    </message>
    <message>
        <source>Decline all</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Odmów wszystkim</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Nie, dziękuję</translation>
    </message>
    <message>
        <source>Done trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Koniec handlu</translation>
    </message>
    <message>
        <source>Enter the deal. Both sides then agree.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Wprowadź wymianę. Potem obie strony ją zatwierdzą.</translation>
    </message>
    <message>
        <source>Tap the offer to pick which of your cards to give.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Kliknij ofertę, aby wybrać, które karty oddasz.</translation>
    </message>
    <message>
        <source>Trade, or end trading and plant {beans}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Handluj albo zakończ handel i zasadź {beans:acc}.</translation>
    </message>
    <message>
        <source>Accept the offer, or decline it.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Przyjmij ofertę albo ją odrzuć.</translation>
    </message>
    <message>
        <source>Accept an offer, or make your own.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Przyjmij ofertę albo złóż własną.</translation>
    </message>
    <message>
        <source>Make an offer, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Złóż ofertę albo przejdź dalej.</translation>
    </message>
    <message>
        <source>A tie goes to the player latest in turn order.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Remis wygrywa gracz ostatni w kolejności.</translation>
    </message>
    <message>
        <source>A tie goes to the player with the most cards in hand.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Remis wygrywa gracz z największą liczbą kart na ręce.</translation>
    </message>
    <message>
        <source>Players who tie share the win.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Remisujący wygrywają wspólnie.</translation>
    </message>
    <message>
        <source>Turn: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Gra {player}</translation>
    </message>
    <message numerus="yes">
        <source>{player} draws {n} cards.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} dobiera {n} kartę.</numerusform>
            <numerusform>{player} dobiera {n} karty.</numerusform>
            <numerusform>{player} dobiera {n} kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plants {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} sadzi {bean:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>{player} harvests {beans} for {n} coins.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} zbiera {beans:acc} za {n} monetę.</numerusform>
            <numerusform>{player} zbiera {beans:acc} za {n} monety.</numerusform>
            <numerusform>{player} zbiera {beans:acc} za {n} monet.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} buys a third field.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} kupuje trzecie pole.</translation>
    </message>
    <message>
        <source>{player} discards {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} odrzuca {bean:acc}.</translation>
    </message>
    <message>
        <source>From the discards: {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Z odrzuconych dobiera się {beans:acc}.</translation>
    </message>
    <message>
        <source>{player} turns up {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} odkrywa {beans:acc}.</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} odmawia.</translation>
    </message>
    <message>
        <source>{player} takes an offer back.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} wycofuje ofertę.</translation>
    </message>
    <message>
        <source>{player} asks to trade.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} chce handlować.</translation>
    </message>
    <message>
        <source>{player} keeps {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} zatrzymuje {beans:acc}.</translation>
    </message>
    <message>
        <source>Deal: {by} gives {give}, {taker} gives {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Wymiana: {by} daje {give:acc}, a {taker} – {want:acc}.</translation>
    </message>
    <message>
        <source>Gift, {by} → {to}: {beans}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} daje graczowi {to} {beans:acc} w prezencie.</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Wygrywa {player}</translation>
    </message>
    <message>
        <source>Winners: {players}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Wygrywają {players}</translation>
    </message>
    <message>
        <source>{cards} beans pay {coins} coins</source>
        <comment>two lists of numbers</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Fasolki: {cards}; monety: {coins}</translation>
    </message>
    <message numerus="yes">
        <source>{n} coins</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{n} moneta</numerusform>
            <numerusform>{n} monety</numerusform>
            <numerusform>{n} monet</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins by bean: {beans}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Monety według gatunku: {beans}</translation>
    </message>
    <message>
        <source>Trades made</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>Liczba wymian</translation>
    </message>
    <message>
        <source>There is no need to ask now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Teraz nie trzeba o to prosić.</translation>
    </message>
    <message>
        <source>Nobody is waiting for your answer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Nikt nie czeka na twoją odpowiedź.</translation>
    </message>
    <message>
        <source>Trading isn&apos;t open now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Teraz nie można handlować.</translation>
    </message>
    <message>
        <source>You can have three offers standing. Take one back first.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>Możesz mieć naraz trzy oferty. Najpierw jedną wycofaj.</translation>
    </message>
    <message>
        <source>That offer isn&apos;t open to you.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Ta oferta nie jest dla ciebie.</translation>
    </message>
    <message>
        <source>Those cards aren&apos;t yours to trade.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Tymi kartami nie możesz handlować.</translation>
    </message>
    <message>
        <source>Choose another player to trade with.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Wybierz innego gracza, z którym chcesz handlować.</translation>
    </message>
    <message>
        <source>An offer needs at least one card.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Oferta musi zawierać co najmniej jedną kartę.</translation>
    </message>
    <message>
        <source>Only flips, and keeps the hand for later.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Tylko odkrywa kartę, a rękę zachowuje na później.</translation>
    </message>
    <message>
        <source>Plays this round.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Gra w tej rundzie.</translation>
    </message>
    <message>
        <source>Sits this round out.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Pasuje w tej rundzie.</translation>
    </message>
    <message>
        <source>Shows a whole month for a sure win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Pokazuje cały miesiąc, by na pewno wygrać.</translation>
    </message>
    <message>
        <source>Lets the round begin.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Pozwala zacząć rundę.</translation>
    </message>
    <message>
        <source>Counts the cup as an animal.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Liczy czarkę jako zwierzę.</translation>
    </message>
    <message>
        <source>Counts the cup as two junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Liczy czarkę jako dwie rośliny.</translation>
    </message>
    <message>
        <source>Shakes {flower}: it costs no turn, and doubles a win.</source>
        <extracomment>stored in old records</extracomment>
        <translation>Potrząsa {flower:ins}: to nie kosztuje tury, a podwaja wygraną.</translation>
    </message>
    <message>
        <source>Bombs {flower}: that takes all four, steals junk and doubles a win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Rzuca bombę na {flower:acc}: bierze całą czwórkę, kradnie rośliny i podwaja wygraną.</translation>
    </message>
    <message>
        <source>Lays down a joker, which costs no card.</source>
        <extracomment>stored in old records</extracomment>
        <translation>Wykłada jokera, co nie kosztuje karty.</translation>
    </message>
    <message>
        <source>Takes the ppeok of {flower}, which steals junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Bierze ppeok {flower:gen} i kradnie rośliny.</translation>
    </message>
    <message>
        <source>Plays: this hand won {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Gra: ta ręka wygrywała w {chance:.0%} symulacji.</translation>
    </message>
    <message>
        <source>Sits out: this hand lost {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Pasuje: ta ręka przegrywała w {chance:.0%} symulacji.</translation>
    </message>
    <message>
        <source>Hides a whole month: playing it out did better in the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Ukrywa cały miesiąc: rozegranie go wypadło lepiej w symulacjach.</translation>
    </message>
    <message>
        <source>Takes {card}: with no bright, a loss could cost double.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Bierze {card:acc}, bo bez światła porażka może kosztować podwójnie.</translation>
    </message>
    <message>
        <source>Go</source>
        <comment>play on in Go-Stop</comment>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Go|inf=powiedzieć „go”</translation>
    </message>
    <message>
        <source>Only flip</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Tylko odkryj|inf=tylko odkryć kartę</translation>
    </message>
    <message>
        <source>Play this round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Gram|inf=grać w tej rundzie</translation>
    </message>
    <message>
        <source>Sit out</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Pas|inf=spasować</translation>
    </message>
    <message>
        <source>Show and win</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Pokaż i wygraj|inf=pokazać miesiąc i wygrać</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Graj dalej|inf=grać dalej</translation>
    </message>
    <message>
        <source>Count it as an animal</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Licz jako zwierzę|inf=liczyć jako zwierzę</translation>
    </message>
    <message>
        <source>Count it as two junk</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Licz jako dwie rośliny|inf=liczyć jako dwie rośliny</translation>
    </message>
    <message>
        <source>The seven-point joker needs at least one joker.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Joker za siedem wymaga co najmniej jednego jokera.</translation>
    </message>
    <message>
        <source>In Go-Stop a capture is chosen after the flip.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>W Go-Stop zdobycz wybiera się po odkryciu karty.</translation>
    </message>
    <message>
        <source>That takes three cards of one month in the hand.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Do tego trzeba mieć na ręce trzy karty jednego miesiąca.</translation>
    </message>
    <message>
        <source>A month can be shaken only once.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Jednym miesiącem można potrząsnąć tylko raz.</translation>
    </message>
    <message>
        <source>You can&apos;t shake while the fourth card is on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Nie można potrząsać, gdy czwarta karta leży na stole.</translation>
    </message>
    <message>
        <source>A bomb needs the fourth card on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Bomba wymaga czwartej karty na stole.</translation>
    </message>
    <message>
        <source>Only a bomb earns turns without a card.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Tylko bomba daje tury bez zagrywania karty.</translation>
    </message>
    <message>
        <source>Shake {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Potrząśnij {flower:ins}|inf=potrząsnąć {flower:ins}</translation>
    </message>
    <message>
        <source>Bomb {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Rzuć bombę na {flower:acc}|inf=rzucić bombę na {flower:acc}</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <extracomment>stored in old records</extracomment>
        <translation>Wyłóż {card:acc}|inf=wyłożyć {card:acc}</translation>
    </message>
    <message>
        <source>Capture cards to make scoring sets. Then stop and collect, or say go and play on for more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Zdobywaj karty i twórz punktowane układy. Potem powiedz „stop” i zgarnij punkty albo „go” i graj o więcej.</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk adds a point. Only the best set of brights counts.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Każde kolejne zwierzę, zwój lub roślina daje punkt. Liczy się tylko najlepszy układ świateł.</translation>
    </message>
    <message>
        <source>Steals {count}</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Kradnie {count}</translation>
    </message>
    <message>
        <source>Special moves</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Zagrania specjalne</translation>
    </message>
    <message>
        <source>Captures wait until after the flip. Some steal junk cards from each opponent, the cheapest first.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Karty zabiera się dopiero po odkryciu karty z talii. Niektóre zagrania kradną każdemu rywalowi rośliny, od najtańszych.</translation>
    </message>
    <message>
        <source>A sweep counts only when it takes exactly two cards of different months.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Czysty stół liczy się tylko po zabraniu dokładnie dwóch kart z różnych miesięcy.</translation>
    </message>
    <message>
        <source>A joker matches nothing, and goes straight to your captures as two junk. If you flip one, flip again.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Joker do niczego nie pasuje i od razu trafia do zdobytych kart jako dwie rośliny. Gdy go odkryjesz, odkryj następną kartę.</translation>
    </message>
    <message>
        <source>After laying one down from your hand, draw a card and play as usual.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Po wyłożeniu go z ręki dobierz kartę i graj jak zwykle.</translation>
    </message>
    <message>
        <source>Laying one down from your hand is your play, and you flip twice.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Wyłożenie go z ręki jest twoim zagraniem, a potem odkrywasz dwie karty.</translation>
    </message>
    <message numerus="yes">
        <source>When your sets reach {n} points, you choose.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>Gdy twoje układy dadzą {n} punkt, wybierasz.</numerusform>
            <numerusform>Gdy twoje układy dadzą {n} punkty, wybierasz.</numerusform>
            <numerusform>Gdy twoje układy dadzą {n} punktów, wybierasz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, and you win the round. Say go, and you may choose again once your sets are worth more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Po „stop” wygrywasz rundę. Po „go” wybierzesz ponownie, gdy twoje układy będą warte więcej.</translation>
    </message>
    <message>
        <source>The winner of a round deals the next.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Zwycięzca rundy rozdaje w następnej.</translation>
    </message>
    <message>
        <source>Little junk means 1 to {most}.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Mało roślin to od 1 do {most}.</translation>
    </message>
    <message>
        <source>Each loser pays the winner&apos;s score: the sets, plus the bonuses, times each doubling.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Każdy przegrany płaci wynik zwycięzcy: układy plus premie, razy wszystkie podwojenia.</translation>
    </message>
    <message>
        <source>The winner scores the sets, plus the bonuses, times each doubling. Nobody pays.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Zwycięzca dostaje układy plus premie, razy wszystkie podwojenia. Nikt nie płaci.</translation>
    </message>
    <message>
        <source>A win by president or three ppeok pays a flat {points}, doubled only by nagari.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Wygrana przez prezydenta lub trzy ppeoki daje zawsze {points} {points:#punkt;punkty;punktów}; podwaja ją tylko nagari.</translation>
    </message>
    <message>
        <source>A player forced out sells these cards to the two who joined, for {points} points each. Three of a month in that hand double the price.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Gracz, dla którego zabrakło miejsca, sprzedaje te karty dwóm, którzy weszli do gry, po {points} {points:#punkt;punkty;punktów}. Trzy karty jednego miesiąca na jego ręce podwajają cenę.</translation>
    </message>
    <message>
        <source>Four to six players</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Od czterech do sześciu graczy</translation>
    </message>
    <message>
        <source>Only three play a round. The dealer must; the others join or sit out in turn, until two have joined.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>W rundzie grają tylko trzy osoby. Rozdający musi; pozostali po kolei wchodzą lub pasują, aż wejdą dwie osoby.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Geese, or click one and then the other.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Przeciągnij swój miskant na gęsi albo kliknij jedną kartę, a potem drugą.</translation>
    </message>
    <message>
        <source>Cards score in sets, and you need 7 points to win. These three birds are worth 5, and ten junk 1.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Punkty zdobywa się za układy, a do wygranej trzeba 7. Te trzy ptaki są warte 5, a dziesięć roślin 1.</translation>
    </message>
    <message>
        <source>A joker is two junk for free, and you draw a new card for it. Put it with your captures.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Joker to dwie rośliny za darmo, a w jego miejsce dobierasz kartę. Dołóż go do zdobytych kart.</translation>
    </message>
    <message>
        <source>It is still your turn. Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>To wciąż twoja tura. Zagraj śliwę na wierzbówkę.</translation>
    </message>
    <message>
        <source>Ppeok! The flip was a plum too, so all three are stuck. Whoever has the fourth takes the stack.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Ppeok! Odkryta karta to też śliwa, więc wszystkie trzy utknęły. Stos weźmie ten, kto ma czwartą.</translation>
    </message>
    <message>
        <source>You have the fourth. Take the stack, and watch: it steals junk from your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Masz czwartą. Weź stos i patrz: przy okazji kradniesz rywalowi rośliny.</translation>
    </message>
    <message>
        <source>You hold three pines and the fourth is on the field. Bomb it: that steals too, and doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Masz trzy sosny, a czwarta leży na stole. Rzuć bombę: ona też kradnie, a do tego podwaja wygraną.</translation>
    </message>
    <message>
        <source>Take the Cuckoo, your third bird.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Weź kukułkę, swojego trzeciego ptaka.</translation>
    </message>
    <message>
        <source>Seven points! You may stop, or say go for a bonus. If your opponent then wins, you pay double, but that is far off. Say go.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Siedem punktów! Możesz skończyć albo grać o premię. Jeśli wtedy wygra rywal, zapłacisz podwójnie, ale daleko mu do tego. Powiedz „go”.</translation>
    </message>
    <message>
        <source>To stop after a go, you need more points. The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Aby skończyć po „go”, potrzebujesz więcej punktów. Zwój wiśni dopełni twoje zwoje z poezją.</translation>
    </message>
    <message>
        <source>Points to stop</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Punkty potrzebne do „stop”</translation>
    </message>
    <message>
        <source>With two players. With more it is always 3.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Przy dwóch graczach. Przy większej liczbie zawsze 3.</translation>
    </message>
    <message>
        <source>Payment</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Rozliczenie</translation>
    </message>
    <message>
        <source>Each loser pays a share, or the winner just adds the largest share.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Każdy przegrany płaci swoją część albo zwycięzca tylko dopisuje największą z nich.</translation>
    </message>
    <message>
        <source>Each loser pays</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Płaci każdy przegrany</translation>
    </message>
    <message>
        <source>Only the winner scores</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Punktuje tylko zwycięzca</translation>
    </message>
    <message>
        <source>It counts as one animal or as two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Liczy się jako jedno zwierzę albo dwie rośliny.</translation>
    </message>
    <message>
        <source>Whichever is better</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jak korzystniej</translation>
    </message>
    <message>
        <source>Two junk</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Dwie rośliny</translation>
    </message>
    <message>
        <source>Its owner chooses</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Wybiera właściciel</translation>
    </message>
    <message>
        <source>Shake at any time</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Potrząsanie w każdej chwili</translation>
    </message>
    <message>
        <source>Three of a month may be shaken even with the fourth on the field.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Trójką z jednego miesiąca można potrząsnąć, nawet gdy czwarta karta leży na stole.</translation>
    </message>
    <message>
        <source>President</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Prezydent</translation>
    </message>
    <message>
        <source>When a hand is dealt a whole month.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Gdy ktoś dostanie w rozdaniu cały miesiąc.</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Od razu wygrywa</translation>
    </message>
    <message>
        <source>Extra cards, each worth two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Dodatkowe karty, każda warta dwie rośliny.</translation>
    </message>
    <message>
        <source>Triple joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Potrójny joker</translation>
    </message>
    <message>
        <source>One joker is worth three junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jeden z jokerów jest wart trzy rośliny.</translation>
    </message>
    <message>
        <source>Jokers steal</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jokery kradną</translation>
    </message>
    <message>
        <source>Laying one down takes a junk card from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Wyłożenie jokera zabiera każdemu rywalowi roślinę.</translation>
    </message>
    <message>
        <source>Joker in the hand</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Joker na ręce</translation>
    </message>
    <message>
        <source>What follows laying one down.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Co dzieje się po jego wyłożeniu.</translation>
    </message>
    <message>
        <source>Draw a card and play</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Dobierz kartę i zagraj</translation>
    </message>
    <message>
        <source>Flip twice</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Odkryj dwie karty</translation>
    </message>
    <message>
        <source>Jokers stick to a ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jokery zostają w ppeoku</translation>
    </message>
    <message>
        <source>A joker flipped just before a ppeok stays on the stack.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Joker odkryty tuż przed ppeokiem zostaje na stosie.</translation>
    </message>
    <message>
        <source>Seven-point joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Joker za siedem</translation>
    </message>
    <message>
        <source>One joker is no junk, but collects 7 points from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jeden z jokerów nie jest rośliną, lecz daje po 7 punktów od każdego rywala.</translation>
    </message>
    <message>
        <source>Bonus for stopping</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Premia za „stop”</translation>
    </message>
    <message>
        <source>Added before any doubling.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Dodawana przed podwojeniami.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Kary</translation>
    </message>
    <message>
        <source>A loser pays more for having no bright, for little junk, or for calling go.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Przegrany płaci więcej za brak światła, za mało roślin albo za swoje „go”.</translation>
    </message>
    <message>
        <source>Empty pile</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Bez zdobyczy</translation>
    </message>
    <message>
        <source>A loser who captured nothing pays nothing.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Przegrany, który niczego nie zdobył, nic nie płaci.</translation>
    </message>
    <message>
        <source>Taking your own ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Wzięcie własnego ppeoka</translation>
    </message>
    <message>
        <source>Junk cards stolen from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Liczba roślin kradzionych każdemu rywalowi.</translation>
    </message>
    <message>
        <source>2 with two players, otherwise 1</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>2 przy dwóch graczach, inaczej 1</translation>
    </message>
    <message>
        <source>Taking a dealt stack</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Wzięcie stosu z rozdania</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Czysty stół</translation>
    </message>
    <message>
        <source>Which clearing of the field steals junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Które opróżnienie stołu kradnie rośliny.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>sweep</comment>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Każde</translation>
    </message>
    <message>
        <source>Only of two different cards</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Tylko z dwóch różnych kart</translation>
    </message>
    <message>
        <source>Quiet last turn</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Spokojna ostatnia tura</translation>
    </message>
    <message>
        <source>Jjok, ttadak and sweep steal nothing on the round&apos;s very last turn.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Jjok, ttadak i czysty stół nic nie kradną w ostatniej turze rundy.</translation>
    </message>
    <message>
        <source>Opening bonus</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Premia za otwarcie</translation>
    </message>
    <message>
        <source>A ppeok or ttadak on a player&apos;s first turn is paid at once.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Ppeok lub ttadak w pierwszej turze gracza jest opłacany od razu.</translation>
    </message>
    <message>
        <source>Three ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Trzy ppeoki</translation>
    </message>
    <message>
        <source>A player&apos;s third ppeok wins the round.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Trzeci ppeok gracza wygrywa rundę.</translation>
    </message>
    <message>
        <source>Selling brights</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Sprzedaż świateł</translation>
    </message>
    <message>
        <source>With four or more players, those forced out are paid for their best cards.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Od czterech graczy ci, dla których zabrakło miejsca, dostają zapłatę za najlepsze karty.</translation>
    </message>
    <message>
        <source>Standard, with penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Standardowe, z karami</translation>
    </message>
    <message>
        <source>The losers pay the winner, and penalties double what they owe.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Przegrani płacą zwycięzcy, a kary podwajają należność.</translation>
    </message>
    <message>
        <source>Friendly, no penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Towarzyskie, bez kar</translation>
    </message>
    <message>
        <source>Only the winner scores. There are no penalties or side payments.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>Punktuje tylko zwycięzca. Nie ma kar ani dodatkowych opłat.</translation>
    </message>
    <message>
        <source>Plays</source>
        <comment>takes part in the round</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Must play</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Musi grać</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Pasuje</translation>
    </message>
    <message>
        <source>Forced out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Sets</source>
        <comment>scoring combinations</comment>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Układy</translation>
    </message>
    <message numerus="yes">
        <source>Counts as {n} junk</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>Liczy się jako {n} roślina</numerusform>
            <numerusform>Liczy się jako {n} rośliny</numerusform>
            <numerusform>Liczy się jako {n} roślin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steals {n} junk cards from each opponent.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>Kradnie każdemu rywalowi {n} roślinę.</numerusform>
            <numerusform>Kradnie każdemu rywalowi {n} rośliny.</numerusform>
            <numerusform>Kradnie każdemu rywalowi {n} roślin.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} steals from {victim}:</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} kradnie graczowi {victim}:</translation>
    </message>
    <message>
        <source>{players} play this round.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>W tej rundzie grają {players}.</translation>
    </message>
    <message>
        <source>{player} gets the field&apos;s joker. {card} replaces it.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} dostaje jokera ze stołu. W jego miejsce wykłada się {card:acc}.</translation>
    </message>
    <message>
        <source>{player} draws a card.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} dobiera kartę.</translation>
    </message>
    <message>
        <source>{player} plays no card, and only flips.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} nie zagrywa karty, tylko odkrywa.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as two junk.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} liczy czarkę sake jako dwie rośliny.</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as an animal.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} liczy czarkę sake jako zwierzę.</translation>
    </message>
    <message>
        <source>A third or later go adds 1 and doubles.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Trzecie i każde kolejne „go” dodaje 1 i podwaja wynik.</translation>
    </message>
    <message numerus="yes">
        <source>You can stop again only with {n} points.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>
            <numerusform>Następny „stop” dopiero przy {n} punkcie.</numerusform>
            <numerusform>Następny „stop” dopiero przy {n} punktach.</numerusform>
            <numerusform>Następny „stop” dopiero przy {n} punktach.</numerusform>
        </translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for two (go-bak).</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Jeśli rywal skończy pierwszy, płacisz za dwóch (go-bak).</translation>
    </message>
    <message>
        <source>If an opponent stops first, you score nothing.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Jeśli rywal skończy pierwszy, nic nie dostajesz.</translation>
    </message>
    <message>
        <source>Stop and score, or play on for more.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Skończ i weź punkty albo graj o więcej.</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Go czy stop?</translation>
    </message>
    <message>
        <source>Only three play a round. Is your hand worth it?</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>W rundzie grają tylko trzy osoby. Czy twoja ręka jest tego warta?</translation>
    </message>
    <message>
        <source>You hold a whole month: show it to win at once, or play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Masz cały miesiąc: pokaż go, by od razu wygrać, albo graj dalej.</translation>
    </message>
    <message>
        <source>You hold no whole month, so you play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Nie masz całego miesiąca, więc grasz dalej.</translation>
    </message>
    <message>
        <source>The choice holds for the whole round.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Wybór obowiązuje przez całą rundę.</translation>
    </message>
    <message>
        <source>Paid during the round</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Zapłacone w trakcie rundy</translation>
    </message>
    <message>
        <source>{player} scores</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{player} dostaje</translation>
    </message>
    <message>
        <source>{payer} pays {player}</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{payer} płaci graczowi {player}</translation>
    </message>
    <message>
        <source>Any five.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Dowolne pięć.</translation>
    </message>
    <message>
        <source>Five brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Pięć świateł|acc=pięć świateł|gen=pięciu świateł</translation>
    </message>
    <message>
        <source>Four brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Cztery światła|acc=cztery światła|gen=czterech świateł</translation>
    </message>
    <message>
        <source>Three brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Trzy światła|acc=trzy światła|gen=trzech świateł</translation>
    </message>
    <message>
        <source>One point less with the Rain Man.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Z poetą w deszczu o punkt mniej.</translation>
    </message>
    <message>
        <source>Rainy three</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Deszczowa trójka|acc=deszczową trójkę|gen=deszczowej trójki</translation>
    </message>
    <message>
        <source>Three birds</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Trzy ptaki|acc=trzy ptaki|gen=trzech ptaków</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Zwoje z poezją|acc=zwoje z poezją|gen=zwojów z poezją</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Niebieskie zwoje|acc=niebieskie zwoje|gen=niebieskich zwojów</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Gładkie zwoje|acc=gładkie zwoje|gen=gładkich zwojów</translation>
    </message>
    <message>
        <source>Ten, counted by value.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Dziesięć, licząc według wartości.</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Ppeok</translation>
    </message>
    <message>
        <source>The flip matches the pair just made: all three stay as a stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Odkryta karta pasuje do właśnie złożonej pary: wszystkie trzy zostają jako stos.</translation>
    </message>
    <message>
        <source>Jjok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Jjok</translation>
    </message>
    <message>
        <source>The flip captures the card just played.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Odkryta karta zdobywa tę właśnie zagraną.</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Ttadak</translation>
    </message>
    <message>
        <source>The play and the flip take all four of a month.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Karta zagrana i odkryta biorą cały miesiąc.</translation>
    </message>
    <message>
        <source>The field is cleared.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Na stole nie zostaje żadna karta.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Three of a month take the fourth: a win doubles, and two later turns are flips only.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Trzy karty miesiąca biorą czwartą: wygrana się podwaja, a w dwóch dalszych turach tylko się odkrywa.</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Potrząśnięcie</translation>
    </message>
    <message>
        <source>Three of a month are shown: a win doubles.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Pokazanie trzech kart miesiąca: wygrana się podwaja.</translation>
    </message>
    <message>
        <source>Ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Wzięty ppeok</translation>
    </message>
    <message>
        <source>The fourth card takes the whole stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Czwarta karta bierze cały stos.</translation>
    </message>
    <message>
        <source>Own ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Własny ppeok</translation>
    </message>
    <message>
        <source>Stack taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Wzięty stos</translation>
    </message>
    <message>
        <source>A hand dealt a whole month wins the round.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Cały miesiąc na ręce po rozdaniu wygrywa rundę.</translation>
    </message>
    <message>
        <source>Nagari</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Nagari</translation>
    </message>
    <message>
        <source>Nobody wins, and the next round counts double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Nikt nie wygrywa, a następna runda liczy się podwójnie.</translation>
    </message>
    <message>
        <source>A player forced out is paid for good cards.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Gracz, dla którego zabrakło miejsca, dostaje zapłatę za dobre karty.</translation>
    </message>
    <message>
        <source>Paid at once, however the round ends.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Płatne od razu, bez względu na wynik rundy.</translation>
    </message>
    <message>
        <source>A point for each go</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Punkt za każde „go”</translation>
    </message>
    <message>
        <source>Three goes or more</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Co najmniej trzy „go”</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Siedem zwierząt|acc=siedem zwierząt|gen=siedmiu zwierząt</translation>
    </message>
    <message>
        <source>Gwang-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Gwang-bak</translation>
    </message>
    <message>
        <source>No bright against a win with brights: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Brak światła, gdy zwycięzca punktuje światłami: płaci się podwójnie.</translation>
    </message>
    <message>
        <source>Pi-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Pi-bak</translation>
    </message>
    <message>
        <source>Little junk against a win with junk: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Mało roślin, gdy zwycięzca punktuje roślinami: płaci się podwójnie.</translation>
    </message>
    <message>
        <source>Go-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Go-bak</translation>
    </message>
    <message>
        <source>Called go and lost: pays for two.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Porażka po własnym „go”: płaci się za dwóch.</translation>
    </message>
    <message>
        <source>Spared</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Bez opłaty</translation>
    </message>
    <message>
        <source>The player who called go pays this share.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Tę część płaci gracz, który powiedział „go”.</translation>
    </message>
    <message>
        <source>Plays on for more, and risks it all.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Gra o więcej i ryzykuje wszystko.</translation>
    </message>
    <message>
        <source>Goes by the clues alone.</source>
        <extracomment>games/hanabi/bots/greedy.py</extracomment>
        <translation>Kieruje się tylko wskazówkami.</translation>
    </message>
    <message>
        <source>Gives a clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje wskazówkę: przy 8 żetonach nie wolno odrzucać.</translation>
    </message>
    <message>
        <source>Marks a 5: there is only one of each.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wskazuje piątkę: każda jest tylko jedna.</translation>
    </message>
    <message>
        <source>Spends a token to tell {player} more about their cards.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wydaje żeton, dzięki czemu {player} wie więcej o swoich kartach.</translation>
    </message>
    <message>
        <source>Discards a card that is no longer needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Odrzuca zbędną już kartę, by odzyskać żeton.</translation>
    </message>
    <message>
        <source>Discards the card that seems least needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Odrzuca kartę, która wydaje się najmniej potrzebna, by odzyskać żeton.</translation>
    </message>
    <message>
        <source>Plays a card that the clues prove playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa kartę, która według wskazówek na pewno pasuje.</translation>
    </message>
    <message>
        <source>Plays a clued card, expecting it to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa wskazaną kartę, licząc, że pasuje.</translation>
    </message>
    <message>
        <source>Discards the oldest unclued card, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Odrzuca najstarszą kartę bez wskazówek, by odzyskać żeton.</translation>
    </message>
    <message>
        <source>Plays an unclued card, going by the game so far.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa kartę bez wskazówek, wnioskując z przebiegu gry.</translation>
    </message>
    <message>
        <source>{reason} In trial runs of the last turns, this scored {gain} more than the obvious move.</source>
        <comment>reason is a whole sentence; gain is a decimal number of points</comment>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{reason} W symulacjach ostatnich tur dawało to o {gain} punktu więcej niż oczywisty ruch.</translation>
    </message>
    <message>
        <source>Plays this card as {card}: a clue to another player makes sense only if that is what it is.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa tę kartę jako {card:acc}: tylko wtedy wskazówka dla innego gracza ma sens.</translation>
    </message>
    <message>
        <source>Plays a card that must fit, given its clues and the cards in sight.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa kartę, która musi pasować, sądząc po wskazówkach i widocznych kartach.</translation>
    </message>
    <message>
        <source>Plays a card that should fit: by the conventions, the clues mean that it is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Zagrywa kartę, która powinna pasować: tak według konwencji mówią wskazówki.</translation>
    </message>
    <message>
        <source>Takes a chance on a card that is {chance:.0%} likely to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Ryzykuje: szansa, że karta pasuje, to {chance:.0%}.</translation>
    </message>
    <message>
        <source>Gives a clue that gets {cards} played.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje wskazówkę, która prowadzi do zagrania {cards:gen}.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells the holder of an earlier clued card to play that first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wskazuje {card:acc}: to znak, by najpierw zagrać kartę wskazaną wcześniej.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells a player in between to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wskazuje {card:acc}: to znak dla gracza po drodze, by najpierw zagrał najnowszą kartę bez wskazówek.</translation>
    </message>
    <message>
        <source>Saves {card}, which was next to be discarded.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Ratuje {card:acc} przed odrzuceniem.</translation>
    </message>
    <message>
        <source>Stops {player} from playing a card that would fail.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Ostrzega, zanim {player} zagra niepasującą kartę.</translation>
    </message>
    <message>
        <source>Points out {card}, which is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wskazuje {card:acc}, którą można zagrać.</translation>
    </message>
    <message>
        <source>Tells {player} more about cards that are still needed.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje wskazówkę, dzięki której {player} wie więcej o potrzebnych kartach.</translation>
    </message>
    <message>
        <source>Gives the most harmless clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje najmniej szkodliwą wskazówkę: przy 8 żetonach nie wolno odrzucać.</translation>
    </message>
    <message>
        <source>Gives a clue to pass the turn, since a discard would cost more.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje wskazówkę na przeczekanie, bo odrzucenie kosztowałoby więcej.</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Cel gry</translation>
    </message>
    <message>
        <source>On your turn, do one thing</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>W swojej turze zrób jedną rzecz</translation>
    </message>
    <message>
        <source>Ratings</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Oceny</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Jak czytać stół</translation>
    </message>
    <message>
        <source>Conventions</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Konwencje</translation>
    </message>
    <message>
        <source>You are all one team, putting on a fireworks show. Build a stack in each colour, from 1 up to 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Jesteście jedną drużyną i szykujecie pokaz. W każdym kolorze ułóżcie fajerwerk, czyli sekwencję kart od 1 do 5.</translation>
    </message>
    <message>
        <source>Everyone holds {count} cards, facing away: you see every hand but your own. Only clues tell you about it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Każdy trzyma {count} {count:#kartę;karty;kart} rewersami do siebie: widzisz wszystkie oprócz własnych. O swoich dowiadujesz się tylko ze wskazówek.</translation>
    </message>
    <message>
        <source>There are {count} cards. Each colour has its own shape.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Talia liczy {count} {count:#kartę;karty;kart}. Każdy kolor ma własny kształt.</translation>
    </message>
    <message>
        <source>A colour has three 1s, two each of 2, 3 and 4, and only one 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>W kolorze są trzy jedynki, po dwie dwójki, trójki i czwórki oraz tylko jedna piątka.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Daj wskazówkę</translation>
    </message>
    <message>
        <source>Spend one of the team&apos;s {count} tokens. Name a colour or a number to one partner: all their cards that match are marked, so they also learn that the rest don&apos;t.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wydaj jeden z {count} żetonów drużyny. Podaj jednemu z partnerów kolor albo cyfrę: wszystkie jego pasujące karty zostaną oznaczone, więc dowie się też, że pozostałe nie pasują.</translation>
    </message>
    <message>
        <source>A clue may touch no card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazówka może nie dotyczyć żadnej karty.</translation>
    </message>
    <message>
        <source>A clue must touch at least one card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazówka musi dotyczyć co najmniej jednej karty.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Zagraj kartę</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins the stack. If not, it is discarded and the team takes a strike. Then draw a card. Finishing a stack wins a token back.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Jeśli to kolejna cyfra w swoim kolorze, trafia do sekwencji. Jeśli nie, przepada, a drużyna dostaje karniaka. Potem dobierz kartę. Ukończenie sekwencji zwraca żeton.</translation>
    </message>
    <message>
        <source>You put your card on a stack, or start a new one. A wrong choice is a strike.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Dokładasz kartę do wybranej sekwencji albo zaczynasz nową. Zły wybór to karniak.</translation>
    </message>
    <message>
        <source>Playing a card gains a token, even when it fails.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Zagranie karty daje żeton, nawet jeśli jest nieudane.</translation>
    </message>
    <message>
        <source>The last card of the deck may be played unseen.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Ostatnią kartę talii można zagrać w ciemno.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Odrzuć kartę</translation>
    </message>
    <message>
        <source>The card is gone for good, and the team wins a token back. Then draw a card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Karta przepada na dobre, a drużyna odzyskuje żeton. Potem dobierz kartę.</translation>
    </message>
    <message>
        <source>When the last card is drawn, everyone has one more turn, ending with the player who drew it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Po dobraniu ostatniej karty każdy ma jeszcze jedną turę; kończy ten, kto ją dobrał.</translation>
    </message>
    <message>
        <source>Each card on the stacks scores a point. Reaching {top} wins at once.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Każda karta w sekwencjach daje punkt. Zdobycie {top} punktów od razu kończy grę wygraną.</translation>
    </message>
    <message>
        <source>The tags under a card are the clues that have touched it. New ones are gold.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Znaczki pod kartą to wskazówki, które jej dotyczyły. Nowe są złote.</translation>
    </message>
    <message>
        <source>Your card backs show the numbers and colours that are still possible. Point at one for the details.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Rewersy twoich kart pokazują możliwe jeszcze cyfry i kolory. Najedź na kartę, by zobaczyć szczegóły.</translation>
    </message>
    <message>
        <source>A tick means playable, and a bin no longer needed. The settings choose how much they remember.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Ptaszek oznacza kartę do zagrania, a kosz – zbędną. W ustawieniach wybierzesz, ile pamiętają rewersy.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy. In the discards, it means that only one such card is left.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Znak „!” oznacza ostatnią sztukę. Wśród odrzuconych znaczy, że została tylko jedna taka karta.</translation>
    </message>
    <message>
        <source>Before you give a clue, check what your partner already knows: point at their cards, or use the eye.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Zanim dasz wskazówkę, sprawdź, co partner już wie: najedź na jego karty albo użyj ikony oka.</translation>
    </message>
    <message>
        <source>These are agreements, not rules. They make each clue say more.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>To ustalenia między graczami, a nie zasady. Dzięki nim każda wskazówka mówi więcej.</translation>
    </message>
    <message>
        <source>In this match the bots expect you to follow them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>W tej partii boty oczekują, że będziesz ich przestrzegać.</translation>
    </message>
    <message>
        <source>In this match the bots don&apos;t expect you to know them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>W tej partii boty nie oczekują, że je znasz.</translation>
    </message>
    <message>
        <source>Chop</source>
        <comment>the card that is next to be discarded</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wylot (chop)</translation>
    </message>
    <message>
        <source>Your oldest card with no clue. With nothing better to do, discard it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Twoja najstarsza karta bez wskazówek. Odrzuć ją, gdy nie masz nic lepszego do zrobienia.</translation>
    </message>
    <message>
        <source>Focus</source>
        <comment>the card that a clue is about</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Cel (focus)</translation>
    </message>
    <message>
        <source>A clue is about one card: the chop if it is touched, otherwise the newest card not clued before.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazówka mówi o jednej karcie: o tej na wylocie, jeśli jej dotyczy, a inaczej o najnowszej dotąd niewskazanej.</translation>
    </message>
    <message>
        <source>Play or save</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Zagraj lub zachowaj (play, save)</translation>
    </message>
    <message>
        <source>A clue means “play this”. On the chop it may instead mean “keep this”: a 5, a 2 or a last copy.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazówka znaczy „zagraj to”. Na wylocie może też znaczyć „zachowaj to”: piątkę, dwójkę albo ostatnią sztukę.</translation>
    </message>
    <message>
        <source>Good touch</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Tylko przydatne (good touch)</translation>
    </message>
    <message>
        <source>Clue only cards that will be played. Then every clued card is worth keeping.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazuj tylko karty, które zostaną zagrane. Wtedy każdą wskazaną kartę warto zachować.</translation>
    </message>
    <message>
        <source>Prompt and finesse</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Ponaglenie i impas (prompt, finesse)</translation>
    </message>
    <message>
        <source>A clue on a card that is one step too high promises the missing card. If nobody else shows it, play your clued card that fits, or else your newest card with no clue.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Wskazanie karty o jeden za wysokiej obiecuje tę brakującą. Jeśli nie widzisz jej u innych, zagraj swoją pasującą wskazaną kartę, a gdy takiej nie masz – najnowszą bez wskazówek.</translation>
    </message>
    <message>
        <source>{card}. {player} knows: {known}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. {player} wie: {known}</translation>
    </message>
    <message>
        <source>Card {place} from the left ({known})</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{place}. karta od lewej ({known})</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colour or number</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>dowolny|any=dowolna</translation>
    </message>
    <message>
        <source>colour: {suits}; number: {ranks}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>kolor: {suits}; cyfra: {ranks:any}</translation>
    </message>
    <message>
        <source>Every 5 is a last copy.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Każda piątka to ostatnia sztuka.</translation>
    </message>
    <message>
        <source>A hanab.live game has 2 to 6 players.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>W partii hanab.live gra od 2 do 6 osób.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Gra jest skończona.</translation>
    </message>
    <message>
        <source>Unsupported variant: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Nieobsługiwany wariant: {name}</translation>
    </message>
    <message>
        <source>Unsupported option: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Nieobsługiwana opcja: {name}</translation>
    </message>
    <message>
        <source>The deck doesn&apos;t hold exactly the cards of this game.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Skład talii nie zgadza się z kartami tej gry.</translation>
    </message>
    <message>
        <source>A clue can&apos;t name that colour or number.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Wskazówka nie może podać tego koloru ani tej cyfry.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: its clue tokens follow other rules.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Tej partii nie da się zapisać dla hanab.live: żetony działają w niej inaczej.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express a card that was put on the wrong stack.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>Dla hanab.live nie da się zapisać karty dołożonej do złej sekwencji.</translation>
    </message>
    <message>
        <source>hanab.live needs a game with at least one move.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live wymaga partii z co najmniej jednym ruchem.</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a Hanabi move.</source>
        <extracomment>games/hanabi/notation.py</extracomment>
        <translation>„{text}” nie jest ruchem w Hanabi.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>We know the conventions</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Znamy konwencje</translation>
    </message>
    <message>
        <source>Bots expect people to follow the H-Group&apos;s level 1 conventions. Leave this off if that is new to you.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Boty oczekują gry według konwencji H-Group poziomu 1. Nie włączaj, jeśli ich nie znasz.</translation>
    </message>
    <message>
        <source>Every play wins a clue token</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Każde zagranie daje żeton</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Zero</translation>
    </message>
    <message>
        <source>The stacks still count</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Sekwencje nadal się liczą</translation>
    </message>
    <message>
        <source>Choose the stack</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Wybór sekwencji</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Puste wskazówki</translation>
    </message>
    <message>
        <source>Hand size</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Liczba kart na ręce</translation>
    </message>
    <message>
        <source>Usually 5 cards for two or three players, and 4 for four or five.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Zwykle 5 kart przy dwóch lub trzech graczach, a 4 przy czterech lub pięciu.</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>One card more</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>O jedną więcej</translation>
    </message>
    <message>
        <source>One card less</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>O jedną mniej</translation>
    </message>
    <message>
        <source>Blind last card</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Ostatnia karta w ciemno</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Standardowe</translation>
    </message>
    <message>
        <source>Clue tokens are scarce, and three strikes lose everything.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Żetonów jest mało, a trzy karniaki przekreślają wszystko.</translation>
    </message>
    <message>
        <source>Family: more clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Rodzinne: więcej wskazówek</translation>
    </message>
    <message>
        <source>Every play wins a clue token, you choose the stack, and three strikes keep the score.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Każde zagranie daje żeton, sekwencję wybierasz samodzielnie, a trzy karniaki nie zerują wyniku.</translation>
    </message>
    <message>
        <source>The starting player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Gracza rozpoczynającego nie ma przy stole.</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>To nie twoja tura.</translation>
    </message>
    <message>
        <source>That card isn&apos;t in your hand.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Nie masz tej karty na ręce.</translation>
    </message>
    <message>
        <source>That stack hasn&apos;t been started.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Ta sekwencja nie jest jeszcze zaczęta.</translation>
    </message>
    <message>
        <source>Under these rules you don&apos;t choose a stack.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>W tych zasadach nie wybiera się sekwencji.</translation>
    </message>
    <message>
        <source>You can&apos;t give a clue to yourself.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Nie możesz dać sobie wskazówki.</translation>
    </message>
    <message>
        <source>That player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Tego gracza nie ma przy stole.</translation>
    </message>
    <message>
        <source>No clue tokens are left. Discard a card to win one back.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Skończyły się żetony wskazówek. Odrzuć kartę, by jeden odzyskać.</translation>
    </message>
    <message>
        <source>Dismal</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Fatalnie</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Słabo</translation>
    </message>
    <message>
        <source>Decent</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Nieźle</translation>
    </message>
    <message>
        <source>Very good</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Bardzo dobrze</translation>
    </message>
    <message>
        <source>Superb</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Znakomicie</translation>
    </message>
    <message>
        <source>Legendary</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Legendarnie</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Idealnie</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>in place of a rating, after the third strike</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>Porażka</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>everybody has one more turn</comment>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Ostatnia runda</translation>
    </message>
    <message>
        <source>Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Każdy ma jeszcze jedną turę.</translation>
    </message>
    <message>
        <source>Firework “{suit}”: finished</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Gotowy {suit} fajerwerk</translation>
    </message>
    <message>
        <source>The team wins a clue token.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Drużyna odzyskuje żeton wskazówki.</translation>
    </message>
    <message>
        <source>Best possible: {best}</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Maksimum: {best}</translation>
    </message>
    <message>
        <source>Strike!</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Karniak!</translation>
    </message>
    <message>
        <source>A last copy is lost</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>Przepada ostatnia sztuka</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>Wynik: {score}</translation>
    </message>
    <message>
        <source>What {player} knows of these cards</source>
        <extracomment>games/hanabi/table/arrangement.py</extracomment>
        <translation>Co {player} wie o tych kartach</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/clue_menu.py</extracomment>
        <translation>Wskaż {clue}</translation>
    </message>
    <message>
        <source>Put the card on one of the stacks, or on an empty place.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>Dołóż kartę do jednej z sekwencji albo połóż ją na pustym miejscu.</translation>
    </message>
    <message>
        <source>A hand keeps its order.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>Kolejności kart na ręce się nie zmienia.</translation>
    </message>
    <message>
        <source>Put the card on the fireworks or on the discards.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>Połóż kartę na fajerwerkach albo na odrzuconych.</translation>
    </message>
    <message>
        <source>Hand of {player}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>Ręka gracza {player}</translation>
    </message>
    <message>
        <source>newest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>najnowsza</translation>
    </message>
    <message>
        <source>oldest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>najstarsza</translation>
    </message>
    <message>
        <source>See this hand as {player} knows it</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>Zobacz, co {player} wie o swoich kartach</translation>
    </message>
    <message>
        <source>{card}. Clues: {clues}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}. Wskazówki: {clues}</translation>
    </message>
    <message>
        <source>{card}, last copy</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, ostatnia sztuka</translation>
    </message>
    <message>
        <source>Card {place} from the left</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{place}. karta od lewej</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, do zagrania</translation>
    </message>
    <message>
        <source>{card}, no longer needed</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}, już zbędna</translation>
    </message>
    <message>
        <source>The catch: you see your partner&apos;s cards, but never your own. Your partner sees yours.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Haczyk: widzisz karty partnera, ale nigdy własnych. Partner widzi twoje.</translation>
    </message>
    <message>
        <source>So you give each other clues. A clue names one colour or one number, and costs a token.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Dlatego dajecie sobie wskazówki. Wskazówka podaje jeden kolor albo jedną cyfrę i kosztuje żeton.</translation>
    </message>
    <message>
        <source>Your partner has two 1s, and either can start a stack. Pick one of them, then give the clue “1”.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Partner ma dwie jedynki, a każda może zacząć sekwencję. Wybierz jedną z nich i daj wskazówkę „1”.</translation>
    </message>
    <message>
        <source>A clue marks every card that matches. {player} played one of the 1s, and drew a new card on the left.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Wskazówka oznacza wszystkie pasujące karty. {player} zagrywa jedną z jedynek i dobiera nową kartę z lewej.</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy: there is only one purple 5. Give the clue “5”, so that it isn&apos;t discarded.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Znak „!” oznacza ostatnią sztukę: fioletowa piątka jest tylko jedna. Daj wskazówkę „5”, żeby nie została odrzucona.</translation>
    </message>
    <message>
        <source>Now you have a clue: this card is a 1, and your others are not. The backs remember that for you.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Teraz ty dostajesz wskazówkę: ta karta to jedynka, a pozostałe nie. Rewersy zapamiętają to za ciebie.</translation>
    </message>
    <message>
        <source>A clue usually means “play this”. Drag your 1 to the fireworks, or pick it and then the fireworks.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Wskazówka zwykle znaczy „zagraj to”. Przeciągnij jedynkę na fajerwerki albo kliknij ją, a potem fajerwerki.</translation>
    </message>
    <message>
        <source>It fits! A card that doesn&apos;t fit is lost, and costs a strike. The third strike ends the game.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Pasuje! Niepasująca karta przepada i oznacza karniaka. Trzeci karniak kończy grę.</translation>
    </message>
    <message>
        <source>Discarding wins a token back. Your oldest card, on the right, has had no clue, so it is the safest. Put it on the discards.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Odrzucenie karty zwraca żeton. Najstarsza karta, po prawej, nie dostała wskazówki, więc jest najbezpieczniejsza. Połóż ją na odrzuconych.</translation>
    </message>
    <message>
        <source>That was a yellow 4, and there are only two. The one that your partner holds is now a last copy.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>To była żółta czwórka, a są tylko dwie. Ta u partnera jest teraz ostatnią sztuką.</translation>
    </message>
    <message>
        <source>A new clue: one of your cards is red. The red stack needs a 2. Trust your partner, and play it.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Nowa wskazówka: jedna z twoich kart jest czerwona. Czerwona sekwencja czeka na dwójkę. Zaufaj partnerowi i zagraj tę kartę.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card on the stacks scores a point. Play on: 16 is a very good first show.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>Gdy talia się skończy, każdy ma jeszcze jedną turę. Każda karta w sekwencjach daje punkt. Graj dalej: 16 to bardzo dobry pierwszy pokaz.</translation>
    </message>
    <message>
        <source>Card backs remember</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>Rewersy pamiętają</translation>
    </message>
    <message>
        <source>What the backs of your cards show. At a real table you remember the clues yourself.</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>Co pokazują rewersy twoich kart. Przy prawdziwym stole wskazówki trzeba pamiętać samodzielnie.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>what card backs remember</comment>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>Nic</translation>
    </message>
    <message>
        <source>The clues</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>Wskazówki</translation>
    </message>
    <message>
        <source>The clues and the cards in sight</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>Wskazówki i widoczne karty</translation>
    </message>
    <message>
        <source>Every firework is finished!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Wszystkie fajerwerki gotowe!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Koniec ostatniej rundy.</translation>
    </message>
    <message>
        <source>{player} starts.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Zaczyna {player}.</translation>
    </message>
    <message numerus="yes">
        <source>{giver} gives {player} the clue “{clue}”: {n} cards.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>
            <numerusform>{giver} daje graczowi {player} wskazówkę „{clue}”: {n} karta.</numerusform>
            <numerusform>{giver} daje graczowi {player} wskazówkę „{clue}”: {n} karty.</numerusform>
            <numerusform>{giver} daje graczowi {player} wskazówkę „{clue}”: {n} kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plays {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} zagrywa {card:acc}.</translation>
    </message>
    <message>
        <source>{player} tries {card}, which doesn&apos;t fit. Strike!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} zagrywa {card:acc}, która nie pasuje. Karniak!</translation>
    </message>
    <message>
        <source>{player} discards {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} odrzuca {card:acc}.</translation>
    </message>
    <message>
        <source>The deck is empty. Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Talia jest pusta. Każdy ma jeszcze jedną turę.</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{one} lub {other}|nor={one} ani {other:nor}</translation>
    </message>
    <message>
        <source>not {these}</source>
        <comment>not red</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>nie {these:nor}</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>Fajerwerki</translation>
    </message>
    <message>
        <source>Firework “{suit}”: stuck at {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>Sekwencja {suit:f} utknęła na {rank}</translation>
    </message>
    <message>
        <source>Firework “{suit}”: needs a {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>Sekwencja {suit:f} czeka na {rank}</translation>
    </message>
    <message>
        <source>New stack</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>Nowa sekwencja</translation>
    </message>
    <message>
        <source>{card}. Discarded: {count} of {copies}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. Odrzucone: {count} z {copies}</translation>
    </message>
    <message>
        <source>{card}. One copy is left</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}. Została jedna sztuka</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Zagraj mimo to</translation>
    </message>
    <message>
        <source>Discard anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Odrzuć mimo to</translation>
    </message>
    <message numerus="yes">
        <source>“{clue}” touches {n} cards.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>
            <numerusform>„{clue}” wskazuje {n} kartę.</numerusform>
            <numerusform>„{clue}” wskazuje {n} karty.</numerusform>
            <numerusform>„{clue}” wskazuje {n} kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a clue. The signs show which cards each would touch.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Wybierz wskazówkę. Znaczki pokazują, których kart dotyczy.</translation>
    </message>
    <message>
        <source>Your turn. No clues are left: play or discard a card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Twoja tura. Nie ma żetonów: zagraj lub odrzuć kartę.</translation>
    </message>
    <message>
        <source>Your last turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Twoja ostatnia tura. Wybierz swoją kartę albo daj wskazówkę, wybierając cudzą.</translation>
    </message>
    <message>
        <source>Your turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Twoja tura. Wybierz swoją kartę, by ją zagrać lub odrzucić, albo cudzą, by dać wskazówkę.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: play a card</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Choose a stack for this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Wybierz sekwencję dla tej karty.</translation>
    </message>
    <message>
        <source>Put this card on the fireworks.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Połóż tę kartę na fajerwerkach.</translation>
    </message>
    <message>
        <source>Choose a stack, or discard this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Wybierz sekwencję albo odrzuć tę kartę.</translation>
    </message>
    <message>
        <source>Play this card, or discard it.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Zagraj tę kartę albo ją odrzuć.</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>This card is sure to fail and cost a strike.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>Ta karta na pewno nie pasuje: to będzie karniak.</translation>
    </message>
    <message>
        <source>This card is a last copy. Without it, its firework can&apos;t be finished.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>To ostatnia sztuka. Bez niej nie da się ukończyć jej fajerwerku.</translation>
    </message>
    <message>
        <source>Playable now</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Pasują teraz</translation>
    </message>
    <message>
        <source>Last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Ostatnie sztuki</translation>
    </message>
    <message>
        <source>What your cards may be</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Co możesz mieć na ręce</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>tab of the side panel</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Finished fireworks</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Gotowe fajerwerki</translation>
    </message>
    <message>
        <source>Strikes</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Karniaki</translation>
    </message>
    <message>
        <source>From a match of yours: find the better move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>Z twojej partii: znajdź lepszy ruch.</translation>
    </message>
    <message>
        <source>Puzzle {number}: find the best move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>Zadanie {number}: znajdź najlepszy ruch.</translation>
    </message>
    <message>
        <source>{player} now competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} konkuruje teraz z tobą o {bean:acc}.</translation>
    </message>
    <message>
        <source>{player} now grows {bean}, and may pay for yours.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} uprawia teraz {bean:acc} i może zapłacić za twoją.</translation>
    </message>
    <message>
        <source>{player} no longer competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} nie konkuruje już z tobą o {bean:acc}.</translation>
    </message>
    <message>
        <source>{player} wants {bean}, which you hold and don&apos;t grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} chce {bean:acc}, a ty masz ją na ręce i jej nie uprawiasz.</translation>
    </message>
    <message>
        <source>Trading goes on after a deal</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>Handel trwa dalej po wymianie</translation>
    </message>
    <message>
        <source>Look for {beans}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Szukaj {beans:gen}|inf=szukać {beans:gen}</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Przestań szukać|inf=przestać szukać</translation>
    </message>
    <message>
        <source>Ask for bids on {give} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>Poproś {player:g?one=gracza ;all=}{player:acc} o oferty za {give:acc}|inf=poprosić {player:g?one=gracza ;all=}{player:acc} o oferty za {give:acc}</translation>
    </message>
    <message>
        <source>With three fields and blind trades, every player may still make their one offer.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>Przy trzech polach i handlu w ciemno każdy nadal może złożyć swoją jedną ofertę.</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <comment>button: make it a standing wish</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Szukaj stale</translation>
    </message>
    <message>
        <source>Any one kind</source>
        <comment>button: “Stink or Garden”, not both</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>Jeden z gatunków</translation>
    </message>
    <message>
        <source>For a useful offer, or one for a bean that I can spare</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Przy dobrej ofercie lub prośbie o zbędną mi fasolkę</translation>
    </message>
    <message>
        <source>For those, and a face-up bean that I grow</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>Także gdy odkryto fasolkę, którą uprawiam</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Co za to dasz?</translation>
    </message>
    <message>
        <source>You give</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Dajesz</translation>
    </message>
    <message>
        <source>You get</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>Dostajesz</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for bids on {give}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} prosi {to:g?one=gracza ;all=}{to:acc} o oferty za {give:acc}.</translation>
    </message>
    <message>
        <source>Clear your hand</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Porządki na ręce</translation>
    </message>
    <message>
        <source>Look at the front of your hand. Trade away a bean that would cost you a field, even for nothing.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Spójrz na pierwsze karty na ręce. Fasolkę, która kosztowałaby cię pole, oddaj choćby za darmo.</translation>
    </message>
    <message>
        <source>Let them bid</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Niech się licytują</translation>
    </message>
    <message>
        <source>When two players grow a bean that you don&apos;t, ask what they will give.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Gdy dwóch graczy uprawia fasolkę, której ty nie uprawiasz, zapytaj, co za nią dadzą.</translation>
    </message>
    <message>
        <source>Your Blue is next, and your neighbour grows Blue. Offer it for the face-up Red.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Następna na ręce jest Niebieska, a sąsiad ją uprawia. Zaproponuj ją za odkrytą Czerwoną.</translation>
    </message>
    <message>
        <source>Now both fields are safe, and your next cards will grow them.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Teraz oba pola są bezpieczne, a następne karty je powiększą.</translation>
    </message>
    <message>
        <source>Trade before a bean spoils a field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Wymień fasolkę, zanim zepsuje ci pole.</translation>
    </message>
    <message>
        <source>One would take the Blue as a gift, and the other pays a Soy. Take the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Jeden gracz weźmie Niebieską w prezencie, a drugi da za nią Sojową. Weź Sojową.</translation>
    </message>
    <message>
        <source>You are rid of the Blue, and have a bean for your field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Niebieską masz z głowy, a do tego dostajesz fasolkę na swoje pole.</translation>
    </message>
    <message>
        <source>Get a price for a bean that you can&apos;t use.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Sprzedaj dobrze fasolkę, której nie potrzebujesz.</translation>
    </message>
    <message>
        <source>When you must harvest, spare the field that your hand will fill, or that is one bean short of a coin.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Gdy musisz zbierać, oszczędź pole, do którego masz fasolki na ręce albo któremu brakuje jednej do monety.</translation>
    </message>
    <message>
        <source>Grow what the others don&apos;t, and check how many of that bean are yet to be seen.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Uprawiaj to, czego nie uprawiają inni, i sprawdzaj, ile takich fasolek jeszcze się nie pojawiło.</translation>
    </message>
    <message>
        <source>Trade often: each deal puts you ahead of those who are left out of it. Charge the leader more.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Handluj często: każda wymiana daje ci przewagę nad tymi, którzy nie biorą w niej udziału. Od lidera żądaj więcej.</translation>
    </message>
    <message>
        <source>Cards in hand pay nothing at the end. After your last turn, trade any of them for a bean that you grow.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Karty na ręce nic na koniec nie dają. Po swojej ostatniej turze oddawaj dowolne z nich za fasolki, które uprawiasz.</translation>
    </message>
    <message>
        <source>Playing well</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Jak grać dobrze</translation>
    </message>
    <message>
        <source>I&apos;m looking for {beans}.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Szukam {beans:gen}.</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Dziękuję!</translation>
    </message>
    <message>
        <source>I&apos;ll take it!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Biorę!</translation>
    </message>
    <message>
        <source>Here is my price.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Oto moja cena.</translation>
    </message>
    <message>
        <source>Mine is the better bid!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Ja daję więcej!</translation>
    </message>
    <message>
        <source>I&apos;m growing those.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Też je uprawiam.</translation>
    </message>
    <message>
        <source>I have no room for that.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Nie mam na to miejsca.</translation>
    </message>
    <message>
        <source>Not while you&apos;re in the lead.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Nie, póki prowadzisz.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>Nie tym razem.</translation>
    </message>
    <message>
        <source>I owe {player} a favour.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} ma u mnie przysługę.</translation>
    </message>
    <message>
        <source>{player} kept my bean.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} skąpi mi fasolki.</translation>
    </message>
    <message>
        <source>{player} leads, and pays more.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} prowadzi, więc płaci więcej.</translation>
    </message>
    <message>
        <source>A call for bids names no price. Answer it with a counter-offer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Prośba o oferty nie podaje ceny. Odpowiedz na nią kontrofertą.</translation>
    </message>
    <message>
        <source>No deal: {player} is short of {beans}.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>Nici z wymiany: graczowi {player} brakuje {beans:gen}.</translation>
    </message>
    <message>
        <source>the same month again</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>ten sam miesiąc ponownie</translation>
    </message>
    <message>
        <source>a month that has not come lately</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc, którego dawno nie było</translation>
    </message>
    <message>
        <source>the next month up</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc o jeden wyższy</translation>
    </message>
    <message>
        <source>a month that was just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc, na który przed chwilą stawiano</translation>
    </message>
    <message>
        <source>a month that was not just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc, na który przed chwilą nie stawiano</translation>
    </message>
    <message>
        <source>the month that has come most often</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc, który padał najczęściej</translation>
    </message>
    <message>
        <source>the month that has been bet on least</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>miesiąc, na który stawiano najrzadziej</translation>
    </message>
    <message>
        <source>By their bets so far, this is one of the months that the others are least likely to lay.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>Sądząc po dotychczasowych stawkach, to jeden z miesięcy, które inni wyłożą najmniej chętnie.</translation>
    </message>
    <message>
        <source>This bet hits with a chance of about {chance:.0%}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>Szansa na trafienie to około {chance:.0%}.</translation>
    </message>
    <message>
        <source>The dealer has shown no clear habit yet.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>U rozdającego nie widać jeszcze wyraźnego nawyku.</translation>
    </message>
    <message>
        <source>The dealer seems to like {habit}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>Rozdający chyba lubi wybierać {habit}.</translation>
    </message>
    <message>
        <source>Hides a card</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Ukrywa kartę</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>noun: counters staked</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Stawka</translation>
    </message>
    <message>
        <source>Rounds as dealer</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Rundy rozdającego</translation>
    </message>
    <message>
        <source>How many rounds in a row each player deals.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Przez ile rund z rzędu rozdaje każdy gracz.</translation>
    </message>
    <message>
        <source>Laps</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Okrążenia</translation>
    </message>
    <message>
        <source>How many times the bank goes round the table.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Ile razy bank obiega stół.</translation>
    </message>
    <message>
        <source>Stake</source>
        <comment>noun</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Stawka</translation>
    </message>
    <message>
        <source>On each card.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Na każdą kartę.</translation>
    </message>
    <message>
        <source>Most cards</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Limit kart</translation>
    </message>
    <message>
        <source>For one player in one round.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Dla jednego gracza w jednej rundzie.</translation>
    </message>
    <message>
        <source>Pay for a hit</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Wypłata za trafienie</translation>
    </message>
    <message>
        <source>The bet is multiplied by this.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Przez tyle mnoży się stawkę.</translation>
    </message>
    <message>
        <source>A hit pays five to one, which is exactly fair.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Trafienie płaci pięć do jednego, czyli dokładnie tyle, ile wynika z szans.</translation>
    </message>
    <message>
        <source>Parlour</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Dom gry</translation>
    </message>
    <message>
        <source>A hit pays four and a half to one, so the dealer has an edge.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Trafienie płaci cztery i pół do jednego, więc rozdający ma przewagę.</translation>
    </message>
    <message>
        <source>Lay from 1 to {limit} different months, in rising order.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Wyłóż różne miesiące, od 1 do {limit} naraz, w kolejności rosnącej.</translation>
    </message>
    <message>
        <source>Hide month {month}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Ukryj miesiąc {month}|inf=ukryć miesiąc {month}</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>Postaw na {months}|inf=postawić na {months}</translation>
    </message>
    <message>
        <source>The dealer hides one of six months. Nothing is shuffled: it is a free choice, and you bet on which it is.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Rozdający ukrywa jeden z sześciu miesięcy. Nic się nie tasuje: wybiera, co chce, a ty obstawiasz, który to miesiąc.</translation>
    </message>
    <message>
        <source>You know nothing yet, so guess. Choose month 1, and lay it down.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Nic jeszcze nie wiesz, więc zgaduj. Wybierz miesiąc 1 i wyłóż go.</translation>
    </message>
    <message>
        <source>It was 3. Try month 2.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>To była trójka. Spróbuj miesiąca 2.</translation>
    </message>
    <message>
        <source>First 3, then 4. This dealer may be counting upwards: bet on 5.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Najpierw 3, potem 4. Ten rozdający może liczyć w górę: postaw na 5.</translation>
    </message>
    <message>
        <source>Everybody has habits, and the middle of the table shows each dealer&apos;s past. When you deal, mind your own. Play on!</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Każdy ma nawyki, a na środku stołu widać dotychczasowe wybory rozdającego. Gdy rozdajesz, uważaj na własne. Graj dalej!</translation>
    </message>
    <message>
        <source>A round</source>
        <comment>heading</comment>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Each player has one card of each of six months. The dealer hides any one, even the same as last time.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Każdy gracz ma po jednej karcie z sześciu miesięcy. Rozdający ukrywa dowolną, choćby tę samą co ostatnio.</translation>
    </message>
    <message>
        <source>Each of the others lays 1 to {most} cards face down, with {stake} on each.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Pozostali wykładają zakryte karty, każdy od 1 do {most}, i stawiają po {stake} na kartę.</translation>
    </message>
    <message>
        <source>All cards turn up. A card of the dealer&apos;s month wins {prize}, and each other card loses its stake.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Wszystkie karty się odkrywa. Karta z miesiąca rozdającego wygrywa {prize}, a każda inna traci stawkę.</translation>
    </message>
    <message>
        <source>After {rounds} rounds the bank passes on.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Po {rounds} {rounds:#rundzie;rundach;rundach} bank przechodzi dalej.</translation>
    </message>
    <message>
        <source>Nobody can beat a dealer who chooses at random, but few people can do that.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Nie da się ograć rozdającego, który wybiera losowo, ale mało kto tak potrafi.</translation>
    </message>
    <message>
        <source>Echobo</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Echobo</translation>
    </message>
    <message>
        <source>One month lies under the cloth. Can you read the dealer?</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>Pod chustą leży jeden miesiąc. Przejrzysz rozdającego?</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Nawyki</translation>
    </message>
    <message>
        <source>You deal. Hide any one of your six cards.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Rozdajesz. Ukryj dowolną ze swoich sześciu kart.</translation>
    </message>
    <message>
        <source>Which month is hidden? Each card costs {stake}, and a hit pays {prize}.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Który miesiąc ukryto? Karta kosztuje {stake}, a trafienie daje {prize}.</translation>
    </message>
    <message>
        <source>What {player} has hidden so far</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Dotychczasowe wybory gracza {player}</translation>
    </message>
    <message>
        <source>The latest first</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Od najnowszych</translation>
    </message>
    <message>
        <source>A hit!</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Trafienie!</translation>
    </message>
    <message>
        <source>Most goes in a round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Najwięcej „go” w rundzie</translation>
    </message>
    <message>
        <source>Junk is the steadiest way to score. A card that counts as two is often better than an animal.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Rośliny to najpewniejsze źródło punktów. Karta liczona za dwie bywa lepsza od zwierzęcia.</translation>
    </message>
    <message>
        <source>The three birds are the richest small set. Take one early, so that nobody else can make it.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Trzy ptaki to najcenniejszy z małych układów. Weź jednego wcześnie, by nikt inny go nie złożył.</translation>
    </message>
    <message>
        <source>If you are losing, capture one bright and more than {most} junk, so that you don&apos;t pay double.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Gdy przegrywasz, zdobądź jedno światło i więcej niż {most} {most:#roślinę;rośliny;roślin}, by nie płacić podwójnie.</translation>
    </message>
    <message>
        <source>Beware of a ppeok on the field: whoever takes it steals junk, and your points may fall.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>Uważaj, gdy na stole leży ppeok: kto go weźmie, kradnie rośliny, a ty możesz stracić punkty.</translation>
    </message>
    <message>
        <source>Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Zagraj śliwę na wierzbówkę.</translation>
    </message>
    <message>
        <source>You hold three pines. Shake them: showing them doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Masz trzy sosny. Potrząśnij nimi: ich pokazanie podwaja wygraną.</translation>
    </message>
    <message>
        <source>You have enough points to stop and win. Or say go for a bonus, and score nothing if your opponent then wins. You choose.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Masz dość punktów, by skończyć i wygrać. Możesz też powiedzieć „go” i grać o premię, ale jeśli wtedy wygra rywal, nic nie dostaniesz. Wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Zwój wiśni dopełni twoje zwoje z poezją.</translation>
    </message>
    <message>
        <source>Your bomb doubles the score, and your opponent&apos;s lack of junk doubles it again. Stop and take it, or go again: you choose. Other special moves are explained as they happen.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Twoja bomba podwaja wynik, a to, że rywal ma mało roślin, podwaja go ponownie. Skończ i weź punkty albo znów powiedz „go”: wybór należy do ciebie. Inne zagrania specjalne objaśnimy, gdy się zdarzą.</translation>
    </message>
    <message>
        <source>Before you say go, count what one more card would give your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Zanim powiesz „go”, policz, ile dałaby rywalowi jeszcze jedna karta.</translation>
    </message>
    <message>
        <source>Your birds are worth 5. A third bright makes 8, so play the Phoenix.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>Twoje ptaki są warte 5. Z trzecim światłem będzie 8, więc zagraj feniksa.</translation>
    </message>
    <message>
        <source>Matgo</source>
        <comment>Go-Stop for two</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>Matgo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Kto wygrał?</translation>
    </message>
    <message>
        <source>Drawn rounds just before this one</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Remisy tuż przed tą rundą</translation>
    </message>
    <message>
        <source>Won by</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Sposób wygranej</translation>
    </message>
    <message>
        <source>{player} has too few points to stop.</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>{player} ma za mało punktów, by zakończyć rundę.</translation>
    </message>
    <message>
        <source>Goes</source>
        <comment>how often go was called</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Liczba „go”</translation>
    </message>
    <message>
        <source>Which loser called go first?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Kto z przegranych pierwszy powiedział „go”?</translation>
    </message>
    <message>
        <source>Opening or joker bonus, from each opponent</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Premia za otwarcie lub jokera, od każdego rywala</translation>
    </message>
    <message>
        <source>Brights sold: what each buyer paid</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Sprzedaż świateł: ile płaci każdy kupujący</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal or as two junk, whichever is better for you.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>Czarka sake liczy się jako zwierzę albo jako dwie rośliny – tak, jak ci się bardziej opłaca.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Pas|inf=spasować</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Odwołaj sage|inf=odwołać sage</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Punkty za jeden kan</translation>
    </message>
    <message>
        <source>Yaku are priced in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Wartość yaku podaje się w kanach.</translation>
    </message>
    <message>
        <source>Several multipliers</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Kilka mnożników</translation>
    </message>
    <message>
        <source>What happens when more than one bright is dealt to the field.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Co się dzieje, gdy w rozdaniu na stół trafi więcej niż jedno światło.</translation>
    </message>
    <message>
        <source>The rest wait for later rounds</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Reszta czeka na kolejne rundy</translation>
    </message>
    <message>
        <source>They multiply together</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Mnożą się przez siebie</translation>
    </message>
    <message>
        <source>Its price in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>Wartość w kanach.</translation>
    </message>
    <message>
        <source>Three play each round, and a kan is 12 points.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>W każdej rundzie grają trzy osoby, a kan to 12 punktów.</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Mnożnik</translation>
    </message>
    <message>
        <source>A bright that is dealt to the field multiplies every payment of the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Światło, które w rozdaniu trafi na stół, mnoży wszystkie wypłaty w rundzie.</translation>
    </message>
    <message>
        <source>Double stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Podwójna stawka</translation>
    </message>
    <message>
        <source>Grand stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Wielka stawka</translation>
    </message>
    <message>
        <source>Only one applies at a time. The rest wait, and go before new ones, the highest first.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Naraz działa tylko jeden mnożnik. Pozostałe czekają i wchodzą przed nowymi, od najwyższego.</translation>
    </message>
    <message>
        <source>Several multiply together.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Kilka mnożników mnoży się przez siebie.</translation>
    </message>
    <message>
        <source>Play or drop out?</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Grasz czy pasujesz?</translation>
    </message>
    <message>
        <source>Only three play a round. From the dealer on, each says whether they play, until three are found or only three are left.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>W rundzie grają tylko trzy osoby. Każdy po kolei, od rozdającego, mówi, czy gra, aż zgłoszą się trzy osoby albo tylko trzy zostaną.</translation>
    </message>
    <message>
        <source>The first to drop out pays 1 kan into a pot, the second 1½ and the third 2. The round&apos;s winner takes it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Kto spasuje pierwszy, wpłaca do puli 1 kan, drugi 1½, a trzeci 2. Pulę bierze zwycięzca rundy.</translation>
    </message>
    <message>
        <source>Once three play, the rest are forced out. The second and third players each pay them half of their hand&apos;s yaku, and 3 points for each other card that belongs to a yaku of brights, coloured ribbons or animals.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Gdy grają już trzy osoby, dla reszty brakuje miejsca. Drugi i trzeci z grających płacą każdemu z nich po połowie wartości yaku z jego ręki oraz po 3 punkty za każdą inną kartę należącą do yaku świateł, kolorowych zwojów lub zwierząt.</translation>
    </message>
    <message>
        <source>With seven players, one is dealt a blank card and sits out for free.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Przy siedmiu graczach jeden dostaje pustą kartę i pasuje za darmo.</translation>
    </message>
    <message>
        <source>Yaku in the hand</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>Yaku na ręce</translation>
    </message>
    <message>
        <source>Before play, each shows their best set and their best hand of junk. Every opponent pays for them at the end. Willows count as junk here.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Przed grą każdy pokazuje swój najlepszy układ miesięcy i najlepszy układ roślin. Na koniec płacą za nie wszyscy rywale. Wierzby liczą się tu jako rośliny.</translation>
    </message>
    <message>
        <source>A kan is {points} points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Kan to {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>Captured yaku</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Yaku ze zdobytych kart</translation>
    </message>
    <message>
        <source>When you make one, stop and every opponent pays it. Or call sage, and play on for another.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Gdy złożysz yaku, możesz skończyć, a zapłaci za nie każdy rywal. Możesz też ogłosić sage i grać o następne.</translation>
    </message>
    <message>
        <source>After a sage you get only half if the cards run out, or if you cancel on a later turn. If an opponent stops first, you get nothing and pay for all.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Po sage dostajesz tylko połowę, jeśli skończą się karty albo odwołasz je w późniejszej turze. Jeśli rywal skończy pierwszy, nic nie dostajesz i płacisz za wszystkich.</translation>
    </message>
    <message>
        <source>With no captured yaku, each scores their card points less 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Gdy nikt nie złoży yaku, każdy dostaje swoje punkty za karty minus 88.</translation>
    </message>
    <message>
        <source>With no captured yaku, the loser pays the difference in card points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Gdy nikt nie złoży yaku, przegrany płaci różnicę punktów za karty.</translation>
    </message>
    <message>
        <source>These three endings cancel the yaku in the hands.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Te trzy zakończenia unieważniają yaku na ręce.</translation>
    </message>
    <message>
        <source>The winner deals next.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>W następnej rundzie rozdaje zwycięzca.</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Hachi-Hachi</translation>
    </message>
    <message>
        <source>Capture more than 88 points, or a yaku that ends the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Zdobądź ponad 88 punktów albo yaku, które kończy rundę.</translation>
    </message>
    <message>
        <source>The Moon was dealt to the field, so every payment of this round is doubled. The table does all the sums.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>W rozdaniu na stół trafił księżyc, więc wszystkie wypłaty w tej rundzie są podwójne. Rachunkami zajmie się program.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. With three players, an even share is 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Światło jest warte 20 punktów, zwierzę 10, zwój 5, a roślina 1. Przy trzech graczach na każdego przypada 88.</translation>
    </message>
    <message>
        <source>You hold two of the three poetry ribbons, and the third has turned up. Take it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Masz dwa z trzech zwojów z poezją, a właśnie pojawił się trzeci. Weź go.</translation>
    </message>
    <message>
        <source>Eighty-eight: the classic for three, where bad hands get paid.</source>
        <extracomment>games/hachihachi/listing.py</extracomment>
        <translation>Osiemdziesiąt osiem: klasyka dla trzech osób, w której zła ręka popłaca.</translation>
    </message>
    <message>
        <source>A stop: each opponent pays the yaku in full.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Stop: każdy rywal płaci pełną wartość yaku.</translation>
    </message>
    <message>
        <source>The sage was cancelled: each opponent pays half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Sage odwołane: każdy rywal płaci połowę.</translation>
    </message>
    <message>
        <source>The cards ran out after a sage: yaku are paid at half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Po sage skończyły się karty: za yaku płaci się połowę.</translation>
    </message>
    <message>
        <source>Nobody captured a yaku, so the card points count.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Nikt nie złożył yaku, więc liczą się punkty za karty.</translation>
    </message>
    <message numerus="yes">
        <source>{n} kan</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>
            <numerusform>{n} kan</numerusform>
            <numerusform>{n} kany</numerusform>
            <numerusform>{n} kanów</numerusform>
        </translation>
    </message>
    <message>
        <source>Every payment</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Wszystkie wypłaty</translation>
    </message>
    <message>
        <source>Waiting for later rounds</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Czekają na kolejne rundy</translation>
    </message>
    <message>
        <source>Pot</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>Pula</translation>
    </message>
    <message>
        <source>This hand has no yaku.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Na tej ręce nie ma yaku.</translation>
    </message>
    <message>
        <source>Dropping out costs</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Koszt pasu</translation>
    </message>
    <message>
        <source>If you add nothing, or cancel</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>Jeśli nic nie dodasz lub odwołasz sage</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for all.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>Jeśli rywal skończy pierwszy, płacisz za wszystkich.</translation>
    </message>
    <message>
        <source>{player} plays this round.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} gra w tej rundzie.</translation>
    </message>
    <message>
        <source>{player} drops out, and pays into the pot.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} pasuje i wpłaca do puli.</translation>
    </message>
    <message>
        <source>{player} cancels the sage.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} odwołuje sage.</translation>
    </message>
    <message>
        <source>{player} pays {points}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>{player} płaci {points}</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>Wykonany ruch kosztuje średnio {points:.1f} punktu.</translation>
    </message>
    <message>
        <source>The move played lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>Wykonany ruch zmniejsza szansę na wygraną o {chance:.0%}.</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points, and lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>Wykonany ruch kosztuje średnio {points:.1f} punktu i zmniejsza szansę na wygraną o {chance:.0%}.</translation>
    </message>
    <message>
        <source>Drop it on your own field to ask for that bean, or on a grower&apos;s field to ask their price.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>Upuść ją na swoje pole, by poprosić o tę fasolkę, albo na pole gracza, który ją uprawia, by spytać o cenę.</translation>
    </message>
    <message>
        <source>Green needs a field. Both pay 1 coin, but you hold two more Red. Harvest the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Zielona potrzebuje pola. Oba dają po 1 monecie, ale masz na ręce jeszcze dwie Czerwone. Zbierz Sojową.</translation>
    </message>
    <message>
        <source>Red now pays 2 coins, and each further Red adds one, up to 4.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Czerwona daje teraz 2 monety, a każda następna dodaje jedną, aż do 4.</translation>
    </message>
    <message>
        <source>Harvest the right field</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Zbierz plony z właściwego pola</translation>
    </message>
    <message>
        <source>Look at your hand before you make room.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>Zanim zrobisz miejsce, spójrz na swoje karty.</translation>
    </message>
    <message>
        <source>The cloth, under which {player} hides a card</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Chusta, pod którą {player} chowa kartę</translation>
    </message>
    <message>
        <source>Hid month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Ukryty miesiąc {month}</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <comment>what a player did, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Zakład na {months}</translation>
    </message>
    <message>
        <source>Habits of {player}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Nawyki gracza {player}</translation>
    </message>
    <message>
        <source>After each round, this counts the months that were hidden and bet on.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Po każdej rundzie widać tu, ile razy ukryto i obstawiono każdy miesiąc.</translation>
    </message>
    <message numerus="yes">
        <source>hidden {n} times</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>ukryty {n} raz</numerusform>
            <numerusform>ukryty {n} razy</numerusform>
            <numerusform>ukryty {n} razy</numerusform>
        </translation>
    </message>
    <message>
        <source>not hidden yet</source>
        <comment>of a month, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>jeszcze nieukrywany</translation>
    </message>
    <message numerus="yes">
        <source>{n} bets on it</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>{n} zakład</numerusform>
            <numerusform>{n} zakłady</numerusform>
            <numerusform>{n} zakładów</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither hidden nor bet on: {months}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>Ani ukryte, ani obstawione: {months}</translation>
    </message>
    <message numerus="yes">
        <source>With {n} more cards: {set}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>
            <numerusform>Jeszcze {n} karta: {set}</numerusform>
            <numerusform>Jeszcze {n} karty: {set}</numerusform>
            <numerusform>Jeszcze {n} kart: {set}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand has only ribbons and junk. Poor hands are paid here: this one is worth 2 kan, of 12 points each. Doubled, that is 48 points from each opponent.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Masz na ręce same zwoje i rośliny. Tu za słabą rękę dostaje się zapłatę: ta jest warta 2 kany, po 12 punktów każdy. Po podwojeniu to 48 punktów od każdego rywala.</translation>
    </message>
    <message>
        <source>Capture all three, and you may stop the round. They are worth 7 kan: doubled, that is 168 points from each opponent. Play on!</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Zdobądź wszystkie trzy, a możesz zakończyć rundę. Są warte 7 kanów: po podwojeniu to 168 punktów od każdego rywala. Graj dalej!</translation>
    </message>
    <message>
        <source>Whoever captures a yaku must stop or call sage.</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>Kto zdobędzie yaku, musi zakończyć rundę albo ogłosić sage.</translation>
    </message>
    <message>
        <source>Forced out: what each of two pays, before the multiplier</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>Poza grą: ile płaci każdy z dwóch graczy, bez mnożnika</translation>
    </message>
    <message>
        <source>Dealt set</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>Układ z rozdania</translation>
    </message>
    <message>
        <source>Dealt junk hand</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>Ręka roślin z rozdania</translation>
    </message>
    <message>
        <source>Triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Trójka</translation>
    </message>
    <message>
        <source>Three of a month.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Trzy karty jednego miesiąca.</translation>
    </message>
    <message>
        <source>Standing triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Stojąca trójka</translation>
    </message>
    <message>
        <source>Three wisterias, irises or bush clovers, or the three paulownia junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Trzy wisterie, irysy lub lespedezy albo trzy rośliny paulowni.</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Trzy pary</translation>
    </message>
    <message>
        <source>Two triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Dwie trójki</translation>
    </message>
    <message>
        <source>Two triplets, one standing</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Dwie trójki, jedna stojąca</translation>
    </message>
    <message>
        <source>Triplet and two pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Trójka i dwie pary</translation>
    </message>
    <message>
        <source>Two standing triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Dwie stojące trójki</translation>
    </message>
    <message>
        <source>One, two, four</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Jeden, dwa, cztery</translation>
    </message>
    <message>
        <source>Four of a month, a pair and a single card.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Cały miesiąc, para i pojedyncza karta.</translation>
    </message>
    <message>
        <source>Four and three</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Cztery i trzy</translation>
    </message>
    <message>
        <source>Four of a month, and a triplet.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Cały miesiąc i trójka.</translation>
    </message>
    <message>
        <source>Red hand</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Czerwona ręka</translation>
    </message>
    <message>
        <source>Two or more ribbons, and the rest junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Co najmniej dwa zwoje, a reszta to rośliny.</translation>
    </message>
    <message>
        <source>One ribbon</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Jeden zwój</translation>
    </message>
    <message>
        <source>The other six are junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Pozostałe sześć kart to rośliny.</translation>
    </message>
    <message>
        <source>One animal</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Jedno zwierzę</translation>
    </message>
    <message>
        <source>One bright</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Jedno światło</translation>
    </message>
    <message>
        <source>All junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Same rośliny</translation>
    </message>
    <message>
        <source>All eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Same ósemki</translation>
    </message>
    <message>
        <source>All three have 88: each pays the dealer 10 kan.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Cała trójka ma po 88: każdy płaci rozdającemu 10 kanów.</translation>
    </message>
    <message>
        <source>Double eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Podwójne ósemki|acc=układ „Podwójne ósemki”|gen=układu „Podwójne ósemki”</translation>
    </message>
    <message>
        <source>168 card points: each pays 10 kan, and 1 more for every point over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>168 punktów za karty: każdy płaci 10 kanów i po 1 za każdy dalszy punkt.</translation>
    </message>
    <message>
        <source>Sixteen junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Szesnaście roślin|acc=szesnaście roślin|gen=szesnastu roślin</translation>
    </message>
    <message>
        <source>Willows count as junk. Each pays 12 kan, and 2 more for every card over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Wierzby liczą się jako rośliny. Każdy płaci 12 kanów i po 2 za każdą dalszą kartę.</translation>
    </message>
    <message>
        <source>Diving</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Nurkowanie</translation>
    </message>
    <message>
        <source>1 kan for capturing the whole month of a triplet that was shown.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>1 kan za zdobycie całego miesiąca pokazanej trójki.</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Ucieczka</translation>
    </message>
    <message>
        <source>1 kan for 89 card points after a hand of junk with no bright.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>1 kan za 89 punktów za karty po pokazaniu układu roślin bez światła.</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>Hachi-Hachi&apos;s call to play on, said sah-geh</comment>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Sage|inf=ogłosić sage</translation>
    </message>
    <message>
        <source>Crane, moon, phoenix</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Żuraw, księżyc, feniks|acc=układ „Żuraw, księżyc, feniks”|gen=układu „Żuraw, księżyc, feniks”</translation>
    </message>
    <message>
        <source>If anybody ends with 20 card points or less, the round is void.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Jeśli ktoś zdobędzie najwyżej 20 punktów za karty, runda jest nieważna.</translation>
    </message>
    <message>
        <source>If anybody captures all four willows, no yaku scores.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Jeśli ktoś zdobędzie wszystkie cztery wierzby, żadne yaku nie punktuje.</translation>
    </message>
    <message>
        <source>Spring adds to the brights</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Wiosna sumuje się ze światłami</translation>
    </message>
    <message>
        <source>When this is off, only the best of them counts.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Po wyłączeniu liczy się tylko najlepszy z tych układów.</translation>
    </message>
    <message>
        <source>Fuke</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Fuke</translation>
    </message>
    <message>
        <source>Rain cancels yaku</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Deszcz znosi yaku</translation>
    </message>
    <message>
        <source>Rain spoils the party</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Deszcz psuje zabawę</translation>
    </message>
    <message>
        <source>Whoever captures the Rain Man scores no viewing and no drinking party.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Kto zdobędzie poetę w deszczu, nie punktuje za podziwianie ani za biesiadę.</translation>
    </message>
    <message>
        <source>Wild Lightning</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Dziki piorun</translation>
    </message>
    <message>
        <source>The Lightning takes any card but a willow, as in Mushi.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Piorun bierze każdą kartę oprócz wierzby, jak w Mushi.</translation>
    </message>
    <message>
        <source>Points for junk</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Punkty za rośliny</translation>
    </message>
    <message>
        <source>What each junk card is worth.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Ile jest warta każda roślina.</translation>
    </message>
    <message>
        <source>Hand with two players</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Ręka w grze we dwoje</translation>
    </message>
    <message>
        <source>With eight cards, each player ends with four turns of flips alone.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Przy ośmiu kartach każdy przez cztery ostatnie tury tylko odkrywa.</translation>
    </message>
    <message>
        <source>Sixteen yaku, paid by every opponent. A very poor pile voids the round.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Szesnaście yaku, za które płaci każdy rywal. Bardzo słaba zdobycz unieważnia rundę.</translation>
    </message>
    <message>
        <source>By the book</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Podręcznikowe</translation>
    </message>
    <message>
        <source>Lower values for five brights and for whole months, and no void rounds.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Mniej punktów za pięć świateł i całe miesiące, bez unieważniania rund.</translation>
    </message>
    <message>
        <source>Bakappana</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Bakappana</translation>
    </message>
    <message>
        <source>No yaku at all: only the card points count.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Bez żadnych yaku: liczą się tylko punkty za karty.</translation>
    </message>
    <message>
        <source>Yaku cancelled</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>Yaku zniesione</translation>
    </message>
    <message>
        <source>Some sets, called yaku, earn more. For the Moon with the Sake Cup, each opponent pays you 20.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>Niektóre układy, zwane yaku, dają więcej. Za księżyc z czarką sake każdy rywal płaci ci 20 punktów.</translation>
    </message>
    <message>
        <source>Take the Sake Cup with your Chrysanthemum.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>Weź chryzantemą czarkę sake.</translation>
    </message>
    <message>
        <source>The side panel shows which yaku each player can still make. Chase yours, and spoil theirs. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>Panel boczny pokazuje, które yaku każdy może jeszcze złożyć. Zbieraj swoje i psuj cudze. Graj dalej!</translation>
    </message>
    <message>
        <source>That is the whole game: take the richest cards first. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>To już cała gra: bierz najpierw najcenniejsze karty. Graj dalej!</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>Hana-awase</translation>
    </message>
    <message>
        <source>Japan&apos;s plain matching game, with sixteen yaku to chase.</source>
        <extracomment>games/hanaawase/listing.py</extracomment>
        <translation>Prosta japońska gra w łączenie kart, z szesnastoma yaku do zebrania.</translation>
    </message>
    <message>
        <source>Gives a clue: with all the tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Daje wskazówkę: przy komplecie żetonów nie wolno odrzucać.</translation>
    </message>
    <message>
        <source>Points at {card}, which tells another player to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>Wskazuje {card:acc}: to znak dla innego gracza, by najpierw zagrał najnowszą kartę bez wskazówek.</translation>
    </message>
    <message>
        <source>The team scored {score} of {top}. Expert bots score {experts} on the same deal.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Wynik drużyny: {score} z {top}. Boty na poziomie Ekspert zdobywają w tym samym rozdaniu {experts}.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card}, which was already on its stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Karniak: {player} zagrywa {card:acc}, która już leży w sekwencji.</translation>
    </message>
    <message>
        <source>Strike: {player} put {card} on the wrong stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Karniak: {player} dokłada {card:acc} do złej sekwencji.</translation>
    </message>
    <message>
        <source>Strike: {player} played {card} before {link}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Karniak: {player} zagrywa {card:acc}, choć brakuje jeszcze {link:gen}.</translation>
    </message>
    <message>
        <source>The card was last clued at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Ostatnio wskazano tę kartę w ruchu {number}.</translation>
    </message>
    <message>
        <source>No clue had touched the card.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Tej karty nie dotyczyła żadna wskazówka.</translation>
    </message>
    <message>
        <source>{player} discarded {card}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} odrzuca {card:acc}.</translation>
    </message>
    <message>
        <source>{player} could have saved it with a clue.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Mogła ją uratować wskazówka gracza {player}.</translation>
    </message>
    <message>
        <source>Move {number} leaves more than one {card} clued, and only one can be played.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Po ruchu {number} wskazana jest więcej niż jedna {card}, a zagrać można tylko jedną.</translation>
    </message>
    <message numerus="yes">
        <source>The game ended here, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>Tu gra się skończyła, co kosztowało {n} punkt.</numerusform>
            <numerusform>Tu gra się skończyła, co kosztowało {n} punkty.</numerusform>
            <numerusform>Tu gra się skończyła, co kosztowało {n} punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That left {n} points unplayed.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>Przez to przepadł {n} punkt.</numerusform>
            <numerusform>Przez to przepadły {n} punkty.</numerusform>
            <numerusform>Przez to przepadło {n} punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended with {card} still in the deck.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Gdy gra się skończyła, {card} była jeszcze w talii.</translation>
    </message>
    <message>
        <source>{player} could have played {card} from move {number} on.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Od ruchu {number} można było zagrać {card:acc} z ręki gracza {player}.</translation>
    </message>
    <message>
        <source>{player} held {card}, but had no turn left once it was playable.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Na ręce gracza {player} była {card}, ale gdy zaczęła pasować, zabrakło już tury, by ją zagrać.</translation>
    </message>
    <message>
        <source>Another copy was lost at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>Inna sztuka przepadła w ruchu {number}.</translation>
    </message>
    <message numerus="yes">
        <source>It was the last copy, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>To była ostatnia sztuka, co kosztowało {n} punkt.</numerusform>
            <numerusform>To była ostatnia sztuka, co kosztowało {n} punkty.</numerusform>
            <numerusform>To była ostatnia sztuka, co kosztowało {n} punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>This clue means no more than it says.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka nie ma ukrytego znaczenia.</translation>
    </message>
    <message>
        <source>Another player would misread this clue, and play the wrong card.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Inny gracz źle zrozumiałby tę wskazówkę i zagrał niewłaściwą kartę.</translation>
    </message>
    <message>
        <source>This clue moves the chop: {player} keeps card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka przesuwa wylot: {player} zachowuje {place}. kartę od lewej.</translation>
    </message>
    <message>
        <source>A prompt: {player} is to play card {place} from the left, which is clued already.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ponaglenie: {player} ma zagrać wskazaną już {place}. kartę od lewej.</translation>
    </message>
    <message>
        <source>A finesse: {player} is to play card {place} from the left blind.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Impas: {player} ma zagrać w ciemno {place}. kartę od lewej.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left, which would fail.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka każe graczowi {player} zagrać {place}. kartę od lewej, która nie pasuje.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka każe graczowi {player} zagrać {place}. kartę od lewej.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left is no longer needed.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka mówi graczowi {player}, że {place}. karta od lewej jest już zbędna.</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left may be playable.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka mówi graczowi {player}, że {place}. karta od lewej może pasować.</translation>
    </message>
    <message>
        <source>This clue misleads {player} about card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka wprowadza gracza {player} w błąd co do {place}. karty od lewej.</translation>
    </message>
    <message>
        <source>This clue tells {player} to keep card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka każe graczowi {player} zachować {place}. kartę od lewej.</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left once other cards have been played.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>Ta wskazówka każe graczowi {player} zagrać {place}. kartę od lewej, ale dopiero po innych kartach.</translation>
    </message>
    <message>
        <source>These stacks can take a red 3, a blue 2, or a 1 of any other colour.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Do tych sekwencji pasuje czerwona trójka, niebieska dwójka albo jedynka w dowolnym innym kolorze.</translation>
    </message>
    <message>
        <source>It is also lost when the player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Gra jest też przegrana, gdy gracz, który ma ruch, nie ma ani karty, ani żetonu.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game, and the stacks still count.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Karniak numer {count} kończy grę, a sekwencje nadal się liczą.</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game with a score of 0.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>Karniak numer {count} kończy grę z wynikiem 0.</translation>
    </message>
    <message>
        <source>A link can&apos;t hold the option {name}. Export a file instead.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>W linku nie da się zapisać opcji {name}. Wyeksportuj grę do pliku.</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: it always ends at the third strike.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live nie zapisze tej gry: tam kończy ją zawsze trzeci karniak.</translation>
    </message>
    <message>
        <source>This link holds no game. Type /copy in the site&apos;s chat to get one that does.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Ten link nie zawiera gry. Wpisz /copy na czacie strony, by dostać właściwy.</translation>
    </message>
    <message>
        <source>The link is damaged: “{character}” doesn&apos;t belong in it.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Link jest uszkodzony: nie powinno w nim być znaku „{character}”.</translation>
    </message>
    <message>
        <source>The link is cut short: it should have three parts, with commas between them.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Link jest ucięty: powinien mieć trzy części rozdzielone przecinkami.</translation>
    </message>
    <message>
        <source>The link is damaged: it doesn&apos;t end with the number of a variant.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Link jest uszkodzony: nie kończy się numerem wariantu.</translation>
    </message>
    <message>
        <source>The link is damaged: its deck isn&apos;t that of “{name}”.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Link jest uszkodzony: talia nie pasuje do wariantu „{name}”.</translation>
    </message>
    <message>
        <source>The link is damaged: a character of its moves is missing or wrong.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>Link jest uszkodzony: w zapisie ruchów brakuje znaku albo któryś jest błędny.</translation>
    </message>
    <message>
        <source>Each suit is worth 5 points. Clues touch a special suit in its own way, which the rules page shows.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Każdy kolor jest wart 5 punktów. Kolor specjalny reaguje na wskazówki po swojemu, co pokazuje strona zasad.</translation>
    </message>
    <message>
        <source>Convention level</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Poziom konwencji</translation>
    </message>
    <message>
        <source>How many of the H-Group&apos;s levels of conventions the bots expect people to know.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Ile poziomów konwencji H-Group powinni według botów znać ludzie.</translation>
    </message>
    <message>
        <source>Learnt from play</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Rozpoznawany w grze</translation>
    </message>
    <message>
        <source>Playing with all tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Zagrywanie przy komplecie żetonów</translation>
    </message>
    <message>
        <source>When this is off, a player must give a clue while the team has all its tokens.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Gdy to wyłączone, przy komplecie żetonów trzeba dać wskazówkę.</translation>
    </message>
    <message>
        <source>Score after the last strike</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Wynik po ostatnim karniaku</translation>
    </message>
    <message>
        <source>The last strike always ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Ostatni karniak zawsze kończy grę.</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Wszystko albo nic</translation>
    </message>
    <message>
        <source>There is no last round. Finish every firework, or score 0: losing a last copy ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Nie ma ostatniej rundy. Ukończcie wszystkie fajerwerki albo wynik to 0: strata ostatniej sztuki kończy grę.</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Żetony wskazówek</translation>
    </message>
    <message>
        <source>The team starts with this many, and can never have more.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Drużyna zaczyna z tyloma i nigdy nie ma więcej.</translation>
    </message>
    <message>
        <source>This many strikes end the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Tyle karniaków kończy grę.</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Rotacja kart</translation>
    </message>
    <message>
        <source>When you give a clue, your oldest card with no clue moves to the newest place.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>Gdy dajesz wskazówkę, twoja najstarsza niewskazana karta trafia na miejsce najnowszej.</translation>
    </message>
    <message>
        <source>You can&apos;t discard while the team has all its clue tokens.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Nie można odrzucać, gdy drużyna ma komplet żetonów.</translation>
    </message>
    <message>
        <source>While the team has all its clue tokens, you must give a clue.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>Gdy drużyna ma komplet żetonów, musisz dać wskazówkę.</translation>
    </message>
    <message>
        <source>Pace is the number of discards that the team can still afford. Near 0, give clues instead.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Tempo to liczba kart, które drużyna może jeszcze odrzucić bez straty. Gdy zbliża się do 0, dawaj raczej wskazówki.</translation>
    </message>
    <message>
        <source>Efficiency is the number of cards played or usefully clued for each token spent.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Wydajność to liczba kart zagranych lub pożytecznie wskazanych na każdy wydany żeton.</translation>
    </message>
    <message>
        <source>Look at the next player&apos;s chop first. If it is a last copy, save it before you play.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Najpierw spójrz, co następny gracz ma na wylocie. Jeśli to ostatnia sztuka, uratuj ją, zanim zagrasz.</translation>
    </message>
    <message>
        <source>Prefer a clue that gets several cards played, and don&apos;t clue a card that you may hold yourself.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Wybieraj wskazówki, które prowadzą do zagrania kilku kart, i nie wskazuj karty, którą możesz mieć u siebie.</translation>
    </message>
    <message>
        <source>If a partner is about to misplay, a second clue on that card stops them.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Jeśli partner zaraz zagra złą kartę, powstrzyma go druga wskazówka o tej karcie.</translation>
    </message>
    <message>
        <source>When one more strike would end the game, play only what you are sure of.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>Gdy następny karniak zakończyłby grę, zagrywaj tylko pewne karty.</translation>
    </message>
    <message>
        <source>Your partner&apos;s oldest unclued card, the chop, is a 5. Save it with the clue “5”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Partner ma na wylocie piątkę: to jego najstarsza karta bez wskazówek. Uratuj ją wskazówką „5”.</translation>
    </message>
    <message>
        <source>The clue “2” on your chop is a save too. Keep that card until you know that it fits.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Wskazówka „2” o twojej karcie na wylocie to też ratunek. Zachowaj tę kartę, aż się dowiesz, że pasuje.</translation>
    </message>
    <message>
        <source>The next card is now your chop. Nobody has saved it, so discard it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Teraz na wylocie jest następna karta. Nikt jej nie uratował, więc ją odrzuć.</translation>
    </message>
    <message>
        <source>Save clues</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Ratowanie kart</translation>
    </message>
    <message>
        <source>Keep 5s, 2s and last copies from being discarded.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Chroń piątki, dwójki i ostatnie sztuki przed odrzuceniem.</translation>
    </message>
    <message>
        <source>This red 2 is playable, but its holder knows only that it is a 2.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Ta czerwona dwójka pasuje, ale jej właściciel wie tylko, że to dwójka.</translation>
    </message>
    <message>
        <source>Give the other player the clue “red”. Their red 3 promises that the red 2 is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Daj drugiemu graczowi wskazówkę „czerwony”. Jego czerwona trójka to znak, że czerwona dwójka jest już wskazana.</translation>
    </message>
    <message>
        <source>That is a prompt: one clue got two cards played.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>To właśnie ponaglenie: jedna wskazówka, dwie zagrane karty.</translation>
    </message>
    <message>
        <source>Prompts</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Ponaglenia</translation>
    </message>
    <message>
        <source>Get a card played that is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Doprowadź do zagrania karty, która jest już wskazana.</translation>
    </message>
    <message>
        <source>That clue points at a blue 2, and you see no blue 1. So it must be your newest card.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Ta wskazówka dotyczy niebieskiej dwójki, a niebieskiej jedynki nigdzie nie widzisz. Musi więc być twoją najnowszą kartą.</translation>
    </message>
    <message>
        <source>Play your newest card, though no clue has touched it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Zagraj najnowszą kartę, choć nie dotyczyła jej żadna wskazówka.</translation>
    </message>
    <message>
        <source>Now give one. The next player&apos;s newest unclued card is a red 1, so point at the red 2 with “red”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Teraz twoja kolej. Najnowsza karta bez wskazówek u następnego gracza to czerwona jedynka, więc wskaż czerwoną dwójkę wskazówką „czerwony”.</translation>
    </message>
    <message>
        <source>That is a finesse: a card was played with no clue of its own.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>To właśnie impas: zagrano kartę bez żadnej wskazówki o niej.</translation>
    </message>
    <message>
        <source>Finesses</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Impasy</translation>
    </message>
    <message>
        <source>Get a card played that has no clue.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>Doprowadź do zagrania karty bez wskazówek.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the number of the present turn</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>Tura</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>discards that the team can still afford</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Discards that the team can still afford</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>Ile kart drużyna może jeszcze odrzucić</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <comment>cards gained for each clue</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>Cards gained for each clue</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>Karty zyskane na jedną wskazówkę</translation>
    </message>
    <message>
        <source>The last strike ends the show.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Ostatni karniak kończy pokaz.</translation>
    </message>
    <message>
        <source>A last copy is lost, and with it the top score.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Przepada ostatnia sztuka, a z nią najwyższy wynik.</translation>
    </message>
    <message>
        <source>The player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Gracz, który ma ruch, nie ma ani karty, ani żetonu.</translation>
    </message>
    <message>
        <source>Nothing more can be played.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>Nic więcej nie da się zagrać.</translation>
    </message>
    <message>
        <source>Your turn. With all the tokens you must give a clue: pick a partner&apos;s card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>Twoja tura. Przy komplecie żetonów musisz dać wskazówkę: wybierz cudzą kartę.</translation>
    </message>
    <message>
        <source>Every 5 is a last copy, as is each card of the suit “{suit}”.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Każda piątka to ostatnia sztuka, tak jak każda karta koloru {suit:gen}.</translation>
    </message>
    <message>
        <source>Conventions that the bots read</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Konwencje, które rozumieją boty</translation>
    </message>
    <message>
        <source>Points lost with last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Punkty stracone z ostatnimi sztukami</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Przerwana</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>the team&apos;s result</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>Wynik</translation>
    </message>
    <message numerus="yes">
        <source>{n} points short of “{rating}”</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>
            <numerusform>Do oceny „{rating}” brakuje {n} punktu</numerusform>
            <numerusform>Do oceny „{rating}” brakuje {n} punktów</numerusform>
            <numerusform>Do oceny „{rating}” brakuje {n} punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} of {top}</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>{score} z {top}</translation>
    </message>
    <message>
        <source>Mark chop and focus</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>Oznaczaj wylot i cel</translation>
    </message>
    <message>
        <source>Marks the card that each player would discard next, and the card that a new clue is about.</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>Oznacza kartę, którą każdy gracz odrzuciłby jako następną, oraz kartę, o której mówi nowa wskazówka.</translation>
    </message>
    <message>
        <source>Score: {score}. Best possible: {best}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Wynik: {score}. Możliwe maksimum: {best}</translation>
    </message>
    <message>
        <source>Fireworks: {total}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Fajerwerki: {total}</translation>
    </message>
    <message>
        <source>Clue tokens: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Żetony wskazówek: {count} z {most}</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <comment>tokens left</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Wskazówki: {count}</translation>
    </message>
    <message>
        <source>Strikes: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Karniaki: {count} z {most}</translation>
    </message>
    <message numerus="yes">
        <source>{n} turns left</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>Jeszcze {n}&#xa0;tura</numerusform>
            <numerusform>Jeszcze {n}&#xa0;tury</numerusform>
            <numerusform>Jeszcze {n}&#xa0;tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards in the deck</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>{n} karta w talii</numerusform>
            <numerusform>{n} karty w talii</numerusform>
            <numerusform>{n} kart w talii</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the draw pile</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Talia</translation>
    </message>
    <message>
        <source>The last card of the deck. It may be played blind</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>Ostatnia karta talii. Można ją zagrać w ciemno</translation>
    </message>
    <message>
        <source>red</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>czerwony|gen=czerwonego|f=czerwona|facc=czerwoną|fgen=czerwonej</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>żółty|gen=żółtego|f=żółta|facc=żółtą|fgen=żółtej</translation>
    </message>
    <message>
        <source>green</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>zielony|gen=zielonego|f=zielona|facc=zieloną|fgen=zielonej</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>niebieski|gen=niebieskiego|f=niebieska|facc=niebieską|fgen=niebieskiej</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>fioletowy|gen=fioletowego|f=fioletowa|facc=fioletową|fgen=fioletowej</translation>
    </message>
    <message>
        <source>teal</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>turkusowy|gen=turkusowego|f=turkusowa|facc=turkusową|fgen=turkusowej</translation>
    </message>
    <message>
        <source>black</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>czarny|gen=czarnego|f=czarna|facc=czarną|fgen=czarnej</translation>
    </message>
    <message>
        <source>rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>tęczowy|gen=tęczowego|f=tęczowa|facc=tęczową|fgen=tęczowej</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>ciemnotęczowy|gen=ciemnotęczowego|f=ciemnotęczowa|facc=ciemnotęczową|fgen=ciemnotęczowej</translation>
    </message>
    <message>
        <source>pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>różowy|gen=różowego|f=różowa|facc=różową|fgen=różowej</translation>
    </message>
    <message>
        <source>dark pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>ciemnoróżowy|gen=ciemnoróżowego|f=ciemnoróżowa|facc=ciemnoróżową|fgen=ciemnoróżowej</translation>
    </message>
    <message>
        <source>white</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>biały|gen=białego|f=biała|facc=białą|fgen=białej</translation>
    </message>
    <message>
        <source>gray</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>szary|gen=szarego|f=szara|facc=szarą|fgen=szarej</translation>
    </message>
    <message>
        <source>brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>brązowy|gen=brązowego|f=brązowa|facc=brązową|fgen=brązowej</translation>
    </message>
    <message>
        <source>dark brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>ciemnobrązowy|gen=ciemnobrązowego|f=ciemnobrązowa|facc=ciemnobrązową|fgen=ciemnobrązowej</translation>
    </message>
    <message>
        <source>omni</source>
        <comment>suit: every clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>wszechbarwny|gen=wszechbarwnego|f=wszechbarwna|facc=wszechbarwną|fgen=wszechbarwnej</translation>
    </message>
    <message>
        <source>dark omni</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>ciemny wszechbarwny|gen=ciemnego wszechbarwnego|f=ciemna wszechbarwna|facc=ciemną wszechbarwną|fgen=ciemnej wszechbarwnej</translation>
    </message>
    <message>
        <source>null</source>
        <comment>suit: no clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>bezbarwny|gen=bezbarwnego|f=bezbarwna|facc=bezbarwną|fgen=bezbarwnej</translation>
    </message>
    <message>
        <source>dark null</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>ciemny bezbarwny|gen=ciemnego bezbarwnego|f=ciemna bezbarwna|facc=ciemną bezbarwną|fgen=ciemnej bezbarwnej</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>błotnistotęczowy|gen=błotnistotęczowego|f=błotnistotęczowa|facc=błotnistotęczową|fgen=błotnistotęczowej</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>kakaowotęczowy|gen=kakaowotęczowego|f=kakaowotęczowa|facc=kakaowotęczową|fgen=kakaowotęczowej</translation>
    </message>
    <message>
        <source>light pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>jasnoróżowy|gen=jasnoróżowego|f=jasnoróżowa|facc=jasnoróżową|fgen=jasnoróżowej</translation>
    </message>
    <message>
        <source>gray pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>szaroróżowy|gen=szaroróżowego|f=szaroróżowa|facc=szaroróżową|fgen=szaroróżowej</translation>
    </message>
    <message numerus="yes">
        <source>{n} suits</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} kolor</numerusform>
            <numerusform>{n} kolory</numerusform>
            <numerusform>{n} kolorów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit} (one of each)</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} kolor, w tym {suit} (po jednej karcie)</numerusform>
            <numerusform>{n} kolory, w tym {suit} (po jednej karcie)</numerusform>
            <numerusform>{n} kolorów, w tym {suit} (po jednej karcie)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit}</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} kolor, w tym {suit}</numerusform>
            <numerusform>{n} kolory, w tym {suit}</numerusform>
            <numerusform>{n} kolorów, w tym {suit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Every colour clue touches the suit “{suit}”, and no clue can name it.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Kart koloru {suit:gen} dotyczy każda wskazówka o kolorze, ale żadna nie może go nazwać.</translation>
    </message>
    <message>
        <source>No colour clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Kart koloru {suit:gen} nie dotyczy żadna wskazówka o kolorze.</translation>
    </message>
    <message>
        <source>Every number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Kart koloru {suit:gen} dotyczy każda wskazówka o cyfrze.</translation>
    </message>
    <message>
        <source>No number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Kart koloru {suit:gen} nie dotyczy żadna wskazówka o cyfrze.</translation>
    </message>
    <message>
        <source>The suit “{suit}” has only one of each card.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Każda karta koloru {suit:gen} jest tylko jedna.</translation>
    </message>
    <message>
        <source>No conventions</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Bez konwencji</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <comment>of Hanabi&apos;s conventions</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Poziom {level}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <comment>a card: red 3</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit:f} {rank}|acc={suit:facc} {rank}|gen={suit:fgen} {rank}|g=f</translation>
    </message>
    <message>
        <source>Give {player} the clue “{clue}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Daj graczowi {player} wskazówkę „{clue}”|inf=dać graczowi {player} wskazówkę „{clue}”</translation>
    </message>
    <message>
        <source>Play the last card of the deck blind</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Zagraj w ciemno ostatnią kartę talii|inf=zagrać w ciemno ostatnią kartę talii</translation>
    </message>
    <message>
        <source>Discard card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Odrzuć {place}. kartę od lewej|inf=odrzucić {place}. kartę od lewej</translation>
    </message>
    <message>
        <source>Play card {place} from the left on the stack “{suit}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Zagraj {place}. kartę od lewej do {suit:fgen} sekwencji|inf=zagrać {place}. kartę od lewej do {suit:fgen} sekwencji</translation>
    </message>
    <message>
        <source>Start a new stack with card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Zacznij nową sekwencję {place}. kartą od lewej|inf=zacząć nową sekwencję {place}. kartą od lewej</translation>
    </message>
    <message>
        <source>Play card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>Zagraj {place}. kartę od lewej|inf=zagrać {place}. kartę od lewej</translation>
    </message>
    <message>
        <source>This run lays every card, and wins the round.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Ta seria pozwala wyłożyć wszystkie karty i wygrać rundę.</translation>
    </message>
    <message>
        <source>Lays no more for now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Na razie więcej nie wykłada.</translation>
    </message>
    <message>
        <source>It keeps a wild card for a gap.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Dzika karta zostaje na wypadek luki.</translation>
    </message>
    <message>
        <source>The opponent has passed on the month that it leaves wanted.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Potem potrzebny będzie miesiąc, przy którym rywal już pasował.</translation>
    </message>
    <message>
        <source>It wins the round in {chance:.0%} of the deals, against {other:.0%} for “{move}”.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Wygrywa to rundę w {chance:.0%} symulacji, a gdyby {move:inf} – w {other:.0%}.</translation>
    </message>
    <message>
        <source>The reason stays hidden until the round is over.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Powód pozostaje ukryty do końca rundy.</translation>
    </message>
    <message>
        <source>Lays whatever follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>Wykłada cokolwiek, co pasuje.</translation>
    </message>
    <message>
        <source>{player} has none of these months: {months}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{player} nie ma żadnego z tych miesięcy: {months}.</translation>
    </message>
    <message>
        <source>The pile</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Month {month} is wanted</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>Potrzebny miesiąc {month}</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>Odkryta</translation>
    </message>
    <message>
        <source>Three pines</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Trzy sosny</translation>
    </message>
    <message>
        <source>Three wild cards</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Trzy dzikie karty</translation>
    </message>
    <message>
        <source>The points that win the match.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Ile punktów wygrywa partię.</translation>
    </message>
    <message>
        <source>The deck, its months and its wild cards.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Talia, jej miesiące i dzikie karty.</translation>
    </message>
    <message>
        <source>Hiyoko</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Hiyoko</translation>
    </message>
    <message>
        <source>Poka</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Poka</translation>
    </message>
    <message>
        <source>One-two</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Raz-dwa</translation>
    </message>
    <message>
        <source>On month 1 you may lay a pine, if you at once follow it with month 2.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Na miesiąc 1 można położyć sosnę, jeśli od razu dołoży się miesiąc 2.</translation>
    </message>
    <message>
        <source>Who flips</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Kto odkrywa</translation>
    </message>
    <message>
        <source>When nobody can follow.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Gdy nikt nie może dołożyć.</translation>
    </message>
    <message>
        <source>The top card&apos;s owner</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Właściciel wierzchniej karty</translation>
    </message>
    <message>
        <source>Whoever passed first</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Kto pierwszy spasował</translation>
    </message>
    <message>
        <source>Some hands win the round as they are dealt.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Niektóre ręce wygrywają rundę od razu po rozdaniu.</translation>
    </message>
    <message>
        <source>All out at once</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Wszystkie naraz</translation>
    </message>
    <message>
        <source>The points for laying all six cards in your first turn.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Punkty za wyłożenie wszystkich sześciu kart w pierwszej turze.</translation>
    </message>
    <message>
        <source>Nagoya&apos;s order of months, with ten cards that change their month.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Kolejność miesięcy z Nagoi i dziesięć kart, które zmieniają miesiąc.</translation>
    </message>
    <message>
        <source>The simpler sister game: the usual months, three wild cards, and lucky hands.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Prostsza pokrewna gra: zwykłe miesiące, trzy dzikie karty i szczęśliwe ręce.</translation>
    </message>
    <message>
        <source>You must lay a card if one follows.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Jeśli masz pasującą kartę, musisz ją wyłożyć.</translation>
    </message>
    <message>
        <source>The rules allow no such move now.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Zasady nie pozwalają teraz na taki ruch.</translation>
    </message>
    <message>
        <source>That card doesn&apos;t follow. The lit months do.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Ta karta nie pasuje. Pasują podświetlone miesiące.</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>lay no card</comment>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Pas|inf=spasować</translation>
    </message>
    <message>
        <source>Four months have other numbers in this game: willow is 2, paulownia 6, peony 11 and plum 12. Go by the number in a card&apos;s corner.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Cztery miesiące mają w tej grze inne numery: wierzba to 2, paulownia 6, peonia 11, a śliwa 12. Kieruj się liczbą w rogu karty.</translation>
    </message>
    <message>
        <source>Be the first to lay all your cards. Each must be of the month after the top card, and the ring shows which is wanted.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Pozbądź się kart przed rywalem. Każda musi być z miesiąca następnego po wierzchniej karcie, a krąg pokazuje, który jest potrzebny.</translation>
    </message>
    <message>
        <source>The top card is month 7. Lay your 8.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Na wierzchu leży miesiąc 7. Wyłóż ósemkę.</translation>
    </message>
    <message>
        <source>You may go on for as long as you can. Lay your 9.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Możesz dokładać, dopóki masz co. Wyłóż dziewiątkę.</translation>
    </message>
    <message>
        <source>You have no 10, but the Crane is wild. On top of the pile it counts as all its months, so your 3 can follow it.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Nie masz dziesiątki, ale żuraw to dzika karta. Na wierzchu stosu liczy się jako wszystkie swoje miesiące, więc możesz dołożyć do niego trójkę.</translation>
    </message>
    <message>
        <source>Each gets six cards, and one is flipped to start the pile. The dealer begins. Nobody ever draws.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Każdy dostaje sześć kart, a jedną odkrywa się na początek stosu. Zaczyna rozdający. Kart nigdy się nie dobiera.</translation>
    </message>
    <message>
        <source>If you hold a card of the month after the top card, you must lay one. Then lay more in order, or stop. Month 1 follows month 12.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Jeśli masz kartę z miesiąca następnego po wierzchniej karcie, musisz ją wyłożyć. Potem dokładaj po kolei albo przerwij. Po miesiącu 12 następuje 1.</translation>
    </message>
    <message>
        <source>If you have none, you pass.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Jeśli takiej nie masz, pasujesz.</translation>
    </message>
    <message>
        <source>When your opponent passes on a card that you laid or flipped, you flip a new one from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Gdy rywal spasuje przy karcie wyłożonej lub odkrytej przez ciebie, odkrywasz nową z talii.</translation>
    </message>
    <message>
        <source>When both have passed, whoever passed first flips a new card from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Gdy obaj gracze spasują, nową kartę z talii odkrywa ten, kto spasował pierwszy.</translation>
    </message>
    <message>
        <source>A wild card counts as all its months at once, both when it is laid and while it is on top.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Dzika karta liczy się jako wszystkie swoje miesiące naraz, zarówno przy wykładaniu, jak i na wierzchu stosu.</translation>
    </message>
    <message>
        <source>Whoever lays their last card scores 1, and deals next. The first to reach {points} wins the match.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Kto wyłoży ostatnią kartę, zdobywa 1 punkt i rozdaje jako następny. Partię wygrywa ten, kto pierwszy zdobędzie {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>A quick race to lay your cards in month order.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Szybki wyścig: wykładaj karty w kolejności miesięcy.</translation>
    </message>
    <message>
        <source>Only when flipped</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Tylko odkryte z talii</translation>
    </message>
    <message>
        <source>Out!</source>
        <comment>the last card is laid</comment>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Koniec!</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} pasuje.</translation>
    </message>
    <message>
        <source>From the passes</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>Co wynika z pasów</translation>
    </message>
    <message>
        <source>Another card would bust this hand with a chance of {chance:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>Ryzyko fury przy następnej karcie to {chance:.0%}.</translation>
    </message>
    <message>
        <source>By the cards drawn, the hand is bust with a chance of {bust:.0%}, and 13 or more with {high:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>Sądząc po dobranych kartach, szansa na furę to {bust:.0%}, a na 13 lub więcej – {high:.0%}.</translation>
    </message>
    <message>
        <source>Kingo</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Kingo</translation>
    </message>
    <message>
        <source>Four, five, six</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Cztery, pięć, sześć</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a hand over the limit</comment>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Fura</translation>
    </message>
    <message>
        <source>Keeps a card</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Zatrzymuje kartę</translation>
    </message>
    <message>
        <source>Form</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Odmiana</translation>
    </message>
    <message>
        <source>Who plays against whom.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Kto gra przeciw komu.</translation>
    </message>
    <message>
        <source>All against all</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Każdy z każdym</translation>
    </message>
    <message>
        <source>Each against the dealer</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Każdy z rozdającym</translation>
    </message>
    <message>
        <source>When all play against all. Against the dealer, each stakes 1 to 10.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Gdy każdy gra z każdym. Przeciw rozdającemu stawia się od 1 do 10.</translation>
    </message>
    <message>
        <source>Lowest total to stand on</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Najniższa suma bez dobierania</translation>
    </message>
    <message>
        <source>Below it, a player must draw.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Poniżej niej trzeba dobierać.</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Dowolna</translation>
    </message>
    <message>
        <source>A bust pays double</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Fura płaci podwójnie</translation>
    </message>
    <message>
        <source>When all play against all.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Gdy każdy gra z każdym.</translation>
    </message>
    <message>
        <source>A bust is shown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Furę pokazuje się</translation>
    </message>
    <message>
        <source>At the showdown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Przy odkryciu kart</translation>
    </message>
    <message>
        <source>At once</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Od razu</translation>
    </message>
    <message>
        <source>Special hands</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Układy specjalne</translation>
    </message>
    <message>
        <source>Three fives pay triple, and four, five, six pays double.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Trzy piątki wygrywają potrójnie, a „cztery, pięć, sześć” podwójnie.</translation>
    </message>
    <message>
        <source>All against all, with every card hidden until the end.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Każdy z każdym, a wszystkie karty są zakryte do końca.</translation>
    </message>
    <message>
        <source>Against the bank</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Przeciw bankowi</translation>
    </message>
    <message>
        <source>Each plays the dealer, and the bank passes round.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Każdy gra z rozdającym, a bank przechodzi wokół stołu.</translation>
    </message>
    <message>
        <source>You may stake from 1 to {limit}.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Możesz postawić od 1 do {limit}.</translation>
    </message>
    <message numerus="yes">
        <source>Yaku: {n} points</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>
            <numerusform>Yaku: {n} punkt</numerusform>
            <numerusform>Yaku: {n} punkty</numerusform>
            <numerusform>Yaku: {n} punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules leave no choice with these cards.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>Przy tych kartach zasady nie dają wyboru.</translation>
    </message>
    <message>
        <source>Keep {card}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Zatrzymaj {card:acc}|inf=zatrzymać {card:acc}</translation>
    </message>
    <message>
        <source>Stake {amount}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>Postaw {amount}|inf=postawić {amount}</translation>
    </message>
    <message>
        <source>A card counts as its month, shown in its corner. Come as near to 15 as you dare: 16 or more is bust.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Karta jest warta tyle, ile jej miesiąc, widoczny w rogu. Zbliż się do 15, na ile starczy ci odwagi: 16 lub więcej to fura.</translation>
    </message>
    <message>
        <source>You have a 3, and everybody draws at least once. Draw.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Masz 3, a każdy dobiera co najmniej raz. Dobierz.</translation>
    </message>
    <message>
        <source>That makes 5. No card can bust you, so draw again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Razem 5. Żadna karta nie da ci fury, więc dobierz jeszcze.</translation>
    </message>
    <message>
        <source>Fourteen! Almost any card would bust you now. Stand.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Czternaście! Teraz prawie każda karta to fura. Zostań przy tym.</translation>
    </message>
    <message>
        <source>The others see only how many cards you drew, so even a bust stays secret until the showdown. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Inni widzą tylko, ile kart dobierasz, więc nawet fura pozostaje tajemnicą do odkrycia kart. Graj dalej!</translation>
    </message>
    <message>
        <source>Here each player meets the dealer alone. You keep one of three cards, name a stake, and draw to at least 12.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Tu każdy gra z rozdającym sam na sam. Zatrzymujesz jedną z trzech kart, podajesz stawkę i dobierasz co najmniej do 12.</translation>
    </message>
    <message>
        <source>A bust loses at once, and the dealer wins ties below 15. So stake little, and wait for your turn at the bank. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Fura przegrywa od razu, a remisy poniżej 15 wygrywa rozdający. Stawiaj więc mało i czekaj, aż bank trafi do ciebie. Graj dalej!</translation>
    </message>
    <message>
        <source>In your turn you draw one card, and then more if you like, one at a time. At 15 or more your turn ends.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>W swojej turze dobierasz jedną kartę, a potem, jeśli chcesz, kolejne, po jednej. Przy 15 lub więcej tura się kończy.</translation>
    </message>
    <message>
        <source>You must draw while your total is below {total}.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Musisz dobierać, dopóki masz mniej niż {total}.</translation>
    </message>
    <message>
        <source>Everybody keeps one of three cards, in secret. Each but the dealer then stakes 1 to 10.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Każdy w tajemnicy zatrzymuje jedną z trzech kart. Potem wszyscy poza rozdającym stawiają od 1 do 10.</translation>
    </message>
    <message>
        <source>Drawn cards lie face up. A bust loses its stake at once. The dealer draws last.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Dobrane karty leżą odkryte. Fura od razu traci stawkę. Rozdający dobiera ostatni.</translation>
    </message>
    <message>
        <source>Beat the dealer, and you win your stake. Equal hands pay nothing at 15, and lose below it. The bank then passes on.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Jeśli pokonasz rozdającego, wygrywasz tyle, ile stawiasz. Przy remisie na 15 nikt nie płaci, a niższy remis przegrywasz. Potem bank przechodzi dalej.</translation>
    </message>
    <message>
        <source>Everybody stakes {stake}, and gets one card face down. The dealer plays first.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Każdy stawia {stake} i dostaje jedną zakrytą kartę. Zaczyna rozdający.</translation>
    </message>
    <message>
        <source>The others see how many cards you drew, and nothing more.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Inni widzą tylko, ile kart dobierasz.</translation>
    </message>
    <message>
        <source>A bust is shown at once.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Furę pokazuje się od razu.</translation>
    </message>
    <message>
        <source>All hands turn up. The best takes every stake, and deals next. If all are bust, the cards are dealt again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Wszyscy odkrywają karty. Kto ma najlepszą rękę, bierze wszystkie stawki i rozdaje jako następny. Jeśli wszyscy mają furę, rozdaje się od nowa.</translation>
    </message>
    <message>
        <source>A bust pays double.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Kto ma furę, płaci podwójnie.</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the ranking of hands</comment>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Układy</translation>
    </message>
    <message>
        <source>Draw towards fifteen, and keep a straight face.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>Dobieraj do piętnastu i zachowaj kamienną twarz.</translation>
    </message>
    <message>
        <source>Then the highest total up to 15.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Dalej liczy się najwyższa suma do 15.</translation>
    </message>
    <message>
        <source>16 or more loses to any other hand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 lub więcej przegrywa z każdą inną ręką.</translation>
    </message>
    <message>
        <source>Keep one of your three cards.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Zatrzymaj jedną z trzech kart.</translation>
    </message>
    <message>
        <source>Put counters on your hand, then place the bet.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Połóż żetony na swoich kartach i zatwierdź stawkę.</translation>
    </message>
    <message>
        <source>Everybody draws at least once.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Każdy dobiera co najmniej raz.</translation>
    </message>
    <message>
        <source>{player} holds the bank.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{player} trzyma bank.</translation>
    </message>
    <message>
        <source>Everybody is bust: deal again</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>Wszyscy mają furę: nowe rozdanie</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <extracomment>games/kingo/scorer.py</extracomment>
        <translation>Ręka to co najmniej dwie karty.</translation>
    </message>
    <message>
        <source>Most calls of koi-koi in a round</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>Najwięcej koi-koi w rundzie</translation>
    </message>
    <message>
        <source>Going bust needs starting points above 0.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>Bankructwo wymaga punktów początkowych powyżej 0.</translation>
    </message>
    <message>
        <source>A match to 50 must start below 50 points.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>Partia do 50 musi zaczynać się poniżej 50 punktów.</translation>
    </message>
    <message>
        <source>Call koi-koi</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>Ogłoś koi-koi|inf=ogłosić koi-koi</translation>
    </message>
    <message>
        <source>Capture cards to make a yaku, a scoring set. Then stop and score it, or play on for more.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Zdobywaj karty, by złożyć yaku, czyli punktowany układ. Potem skończ rundę i weź punkty albo graj o więcej.</translation>
    </message>
    <message>
        <source>The Sake Cup makes the quickest yaku: it needs only the Moon or the Curtain.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Czarka sake daje najszybsze yaku: wystarczy do niej księżyc albo kurtyna.</translation>
    </message>
    <message>
        <source>Junk adds up. Ten cards make a small yaku, which is enough to end an opponent&apos;s koi-koi.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Rośliny też się liczą. Dziesięć tworzy małe yaku, a to wystarczy, by przerwać koi-koi rywala.</translation>
    </message>
    <message>
        <source>At 5 or 6 points a call is most tempting, because 7 score double.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Przy 5 lub 6 punktach koi-koi kusi najbardziej, bo od 7 wynik się podwaja.</translation>
    </message>
    <message>
        <source>A card may serve several yaku, but only the best yaku of brights counts.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Karta może należeć do kilku yaku, ale z yaku świateł liczy się tylko najlepsze.</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Każde kolejne zwierzę, zwój lub roślina daje punkt.</translation>
    </message>
    <message>
        <source>Each further ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Każdy kolejny zwój lub roślina daje punkt.</translation>
    </message>
    <message>
        <source>A set of three animals or ribbons gains a point for each other card of its kind, and replaces the yaku for five.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Układ trzech zwierząt lub zwojów zyskuje punkt za każdą inną kartę tego rodzaju i zastępuje yaku za pięć.</translation>
    </message>
    <message>
        <source>Both ribbon sets together earn a bonus of {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Oba układy zwojów naraz dają {points} {points:#punkt;punkty;punktów} premii.</translation>
    </message>
    <message>
        <source>After your own call, each viewing yaku is worth {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Po twoim koi-koi każde yaku podziwiania jest warte {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal and as junk.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Czarka sake liczy się jako zwierzę i jako roślina.</translation>
    </message>
    <message>
        <source>If the cards run out, nobody scores.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Gdy skończą się karty, nikt nie punktuje.</translation>
    </message>
    <message>
        <source>If the cards run out, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Gdy skończą się karty, rozdający dostaje {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>If the cards run out, the better yaku win. If there are none, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Gdy skończą się karty, wygrywają lepsze yaku. Jeśli nikt ich nie ma, rozdający dostaje {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>Whenever a turn raises your yaku, you choose. Stop, and you win the round and score them. Call koi-koi, and play goes on until either player&apos;s yaku rise again.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Gdy w turze wzrośnie wartość twoich yaku, wybierasz. Po „stop” wygrywasz rundę i dostajesz punkty. Po „koi-koi” gra trwa, aż czyjeś yaku znów wzrosną.</translation>
    </message>
    <message>
        <source>Only the player who stops scores. On your last turn, a rise stops the round by itself.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Punktuje tylko ten, kto kończy rundę. W twojej ostatniej turze wzrost yaku kończy ją automatycznie.</translation>
    </message>
    <message>
        <source>The Rain Man is the weakest bright. He doesn&apos;t count toward three brights, only toward four or five.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Poeta w deszczu to najsłabsze światło. Nie liczy się do trzech świateł, tylko do czterech lub pięciu.</translation>
    </message>
    <message>
        <source>Only the three poetry ribbons and the three blue ribbons make sets. Any five ribbons score 1.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Osobne układy tworzą tylko trzy zwoje z poezją i trzy niebieskie. Dowolne pięć zwojów daje 1 punkt.</translation>
    </message>
    <message>
        <source>A yaku! You could stop and score {points}. But more is within reach, and your opponent is far from any. Call koi-koi to play on.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Yaku! Możesz skończyć i wziąć {points} {points:#punkt;punkty;punktów}. Ale w zasięgu jest więcej, a rywalowi daleko do yaku. Powiedz „koi-koi” i graj dalej.</translation>
    </message>
    <message>
        <source>That makes {points}. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Razem {points}. Jeśli rywal skończy pierwszy, nic nie dostaniesz. Powiedz „stop”.</translation>
    </message>
    <message>
        <source>As a fourth bright, the Rain Man does count. Capture him now.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Jako czwarte światło poeta w deszczu już się liczy. Weź go teraz.</translation>
    </message>
    <message>
        <source>You have two brights, and can take either of two more. Choose the Phoenix.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Masz dwa światła i możesz wziąć jedno z dwóch kolejnych. Wybierz feniksa.</translation>
    </message>
    <message>
        <source>You hold all the other willows, so your opponent can&apos;t take the Rain Man. Call koi-koi.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Masz wszystkie pozostałe wierzby, więc rywal nie weźmie poety w deszczu. Powiedz „koi-koi”.</translation>
    </message>
    <message>
        <source>Four brights with the Rain Man are worth {rainy}, and four without him {dry}. Stop or play on: you choose.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Cztery światła z poetą w deszczu dają {rainy} {rainy:#punkt;punkty;punktów}, a bez niego {dry}. Skończ albo graj dalej: wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>The Rain Man</source>
        <comment>title of a lesson</comment>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Poeta w deszczu</translation>
    </message>
    <message>
        <source>The flip brought your third poetry ribbon. Take it, and you have a yaku.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Odkryta karta to twój trzeci zwój z poezją. Weź go, a masz yaku.</translation>
    </message>
    <message>
        <source>Calls of koi-koi</source>
        <extracomment>games/koikoi/scorer.py</extracomment>
        <translation>Liczba „koi-koi”</translation>
    </message>
    <message>
        <source>Junk scores nothing by itself. Use it to capture brights and animals.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Rośliny same nie dają punktów. Bierz nimi światła i zwierzęta.</translation>
    </message>
    <message>
        <source>A yak of a whole month needs its junk too. One capture in that month spoils it for others.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Do yak z całego miesiąca potrzeba też jego roślin. Jedna wzięta para z tego miesiąca psuje je innym.</translation>
    </message>
    <message>
        <source>Every opponent pays for a yak, so the more players there are, the more it is worth.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Za yak płaci każdy rywal, więc im więcej graczy, tym więcej jest warte.</translation>
    </message>
    <message>
        <source>If two yak are against you, a third one cancels them all, whoever makes it.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Jeśli rywale mają dwa yak, trzecie znosi wszystkie, bez względu na to, kto je złoży.</translation>
    </message>
    <message>
        <source>The Moon can wait for you. Your opponent may hold a pine, so take the Crane.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>Księżyc może poczekać. Rywal może mieć sosnę, więc weź żurawia.</translation>
    </message>
    <message>
        <source>The Moon and the Geese are still yours. Take them on turns when you have nothing better.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>Księżyc i gęsi nadal są twoje. Weź je, gdy nie będziesz mieć lepszego ruchu.</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <comment>title of a lesson</comment>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>Pewne karty</translation>
    </message>
    <message>
        <source>Spoil a set</source>
        <comment>title of a lesson</comment>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Zepsuj układ</translation>
    </message>
    <message>
        <source>Before every move, look at what your opponents lack. One card of a set in your pile spoils it.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Przed każdym ruchem sprawdź, czego brakuje rywalom. Wystarczy zdobyć jedną kartę układu, by go zepsuć.</translation>
    </message>
    <message>
        <source>When you can see all four cards of a month, nobody else holds one. Take contested cards first.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Gdy widzisz wszystkie cztery karty miesiąca, nikt inny nie ma żadnej na ręce. Najpierw bierz te, o które toczy się walka.</translation>
    </message>
    <message>
        <source>Your opponent has two cards of this set, and the third lies on the field: {card}.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Rywal ma dwie karty z tego układu, a trzecia leży na stole: {card:nom}.</translation>
    </message>
    <message>
        <source>A bright is on offer, but the set is worth more. Take the card that they lack.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Możesz wziąć światło, ale układ jest wart więcej. Weź kartę, której brakuje rywalowi.</translation>
    </message>
    <message>
        <source>Choosing a card</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Wybór karty</translation>
    </message>
    <message>
        <source>If you must discard, choose a month whose good cards are gone, or one of a pair that you hold.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Gdy musisz coś wyłożyć, wybierz miesiąc, którego dobre karty już zeszły, albo jedną kartę z pary na ręce.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>O co grać</translation>
    </message>
    <message>
        <source>Play on when your next points are safe and every opponent is at least two cards from winning.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Graj dalej, gdy następne punkty masz pewne, a każdemu rywalowi brakuje do wygranej co najmniej dwóch kart.</translation>
    </message>
    <message>
        <source>Stop when an opponent lacks only one card, or when you have few turns left.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Kończ, gdy rywalowi brakuje tylko jednej karty albo gdy zostało ci mało tur.</translation>
    </message>
    <message>
        <source>Late in a match, look at the totals: take a small win if you lead, and risk more if you trail.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>Pod koniec partii patrz na łączne wyniki: gdy prowadzisz, bierz małą wygraną, a gdy gonisz, ryzykuj więcej.</translation>
    </message>
    <message>
        <source>Who dealt?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>Kto rozdawał?</translation>
    </message>
    <message>
        <source>Who stopped?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>Kto zakończył rundę?</translation>
    </message>
    <message>
        <source>Exactly three players must take part in the round.</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>W rundzie musi brać udział dokładnie trzech graczy.</translation>
    </message>
    <message>
        <source>Card points that are in nobody&apos;s pile</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>Punkty za karty, których nikt nie zdobył</translation>
    </message>
    <message>
        <source>Each opponent loses {points}.</source>
        <extracomment>kits/fishing/table/animation.py</extracomment>
        <translation>Każdy rywal traci {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>A yaku takes points from each opponent.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>Yaku odbiera punkty każdemu rywalowi.</translation>
    </message>
    <message>
        <source>Play your joker, or lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Zagraj jokera albo połóż kartę na stole.</translation>
    </message>
    <message>
        <source>This card captures nothing. Lay it on the field, or choose a marked one.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Ta karta niczego nie zdobędzie. Połóż ją na stole albo wybierz oznaczoną.</translation>
    </message>
    <message>
        <source>Put it on the field, where it will stay.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>Połóż ją na stole, tam zostanie.</translation>
    </message>
    <message>
        <source>Long before they had cards, Japan&apos;s courtiers played at matching clam shells. A full set had 360 pairs, and in time both halves of a shell were painted with the same scene.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Na długo przed pojawieniem się kart japońscy dworzanie bawili się w dobieranie muszli. Pełny komplet liczył 360 par, a z czasem na obu połówkach muszli zaczęto malować tę samą scenę.</translation>
    </message>
    <message>
        <source>Portuguese ships brought playing cards in the 16th century: 48 of them, in four suits of twelve. Japan made its own, and called them karuta, from the Portuguese carta.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W XVI wieku portugalskie statki przywiozły karty do gry: 48 sztuk, w czterech kolorach po dwanaście. Japończycy zaczęli robić własne i nazwali je karuta, od portugalskiego carta.</translation>
    </message>
    <message>
        <source>People gambled with them, and in 1648 the shogun&apos;s government banned them. Whenever a new design grew popular it was banned in turn, and the makers drew another.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Grano nimi na pieniądze, więc w 1648 roku rząd sioguna ich zakazał. Gdy tylko nowy wzór zyskiwał popularność, zakazywano i jego, a wytwórcy rysowali następny.</translation>
    </message>
    <message>
        <source>The flower cards turned four suits of twelve into twelve months of four, with no numbers at all. By 1816 they too were listed as a forbidden tool of gambling.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W kartach kwiatowych cztery kolory po dwanaście kart zmieniły się w dwanaście miesięcy po cztery, bez żadnych liczb. W 1816 roku i one były już na liście zakazanych narzędzi hazardu.</translation>
    </message>
    <message>
        <source>Hana means both flower and nose. It is said that gamblers rubbed their noses to ask for a game, and that this is why the tengu, a long-nosed spirit, appears on boxes of cards.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Hana znaczy i „kwiat”, i „nos”. Podobno hazardziści pocierali nos, by zaprosić do gry, i dlatego na pudełkach kart widnieje tengu, duch o długim nosie.</translation>
    </message>
    <message>
        <source>In Oicho-Kabu only the last digit of a total counts, so 8, 9 and 3 make nothing. Read as ya-ku-za, that worthless hand gave Japan&apos;s gangsters their name.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W Oicho-Kabu liczy się tylko ostatnia cyfra sumy, więc 8, 9 i 3 dają zero. Od tej bezwartościowej ręki, czytanej ya-ku-za, wzięli nazwę japońscy gangsterzy.</translation>
    </message>
    <message>
        <source>The ban ended in 1886. Three years later Fusajiro Yamauchi began to sell handmade flower cards in Kyoto. His firm is Nintendo, and it still makes them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Zakaz zniesiono w 1886 roku. Trzy lata później Fusajiro Yamauchi zaczął sprzedawać w Kioto ręcznie robione karty kwiatowe. Jego firma to Nintendo, które wytwarza je do dziś.</translation>
    </message>
    <message>
        <source>Shells and ships</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Muszle i statki</translation>
    </message>
    <message>
        <source>Banned again and again</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Zakaz za zakazem</translation>
    </message>
    <message>
        <source>Gamblers</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Hazardziści</translation>
    </message>
    <message>
        <source>The ribbons are strips of paper for poems. Those of pine and plum read akayoroshi, which may mean “clearly good”. The cherry&apos;s names Yoshino, a place famous for its blossom.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Zwoje to paski papieru na wiersze. Na tych z sosną i śliwą widnieje napis akayoroshi, który może znaczyć „wyraźnie dobre”. Zwój wiśni wymienia Yoshino, miejsce słynące z jej kwiatów.</translation>
    </message>
    <message>
        <source>The Rain Man is the calligrapher Ono no Michikaze. Close to giving up, he watched a frog miss a willow branch seven times and reach it on the eighth.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Poeta w deszczu to kaligraf Ono no Michikaze. Gdy był bliski rezygnacji, zobaczył żabę, która siedem razy nie doskoczyła do gałązki wierzby, a za ósmym jej dosięgła.</translation>
    </message>
    <message>
        <source>What the pictures say</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Co mówią obrazki</translation>
    </message>
    <message>
        <source>Merchants from Tsushima are said to have brought the cards to Korea after it opened to Japanese trade in 1876. There they became hwatu, the battle of flowers.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Podobno kupcy z Cuszimy przywieźli karty do Korei, gdy w 1876 roku otworzyła się na handel z Japonią. Tam nazwano je hwatu, czyli bitwą kwiatów.</translation>
    </message>
    <message>
        <source>Hwatu are made of plastic, mark their brights, and swap the months of willow and paulownia.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Karty hwatu są z plastiku, mają oznaczone światła, a wierzba i paulownia zamieniają się w nich miesiącami.</translation>
    </message>
    <message>
        <source>Echigo&apos;s cards are overpainted in gold and silver, and Awa&apos;s show the number of their month. The deck for Mushi, a game of the Osaka region, leaves out peony and bush clover.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Karty z Echigo są podmalowane złotem i srebrem, a te z Awy pokazują numer miesiąca. W talii do Mushi, gry z okolic Osaki, nie ma peonii ani lespedezy.</translation>
    </message>
    <message>
        <source>In 2000 the maker Matsui Tengudō added two suits for a game of four: lotus with a dragon, and bamboo with a tiger. The games here do not use them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W 2000 roku wytwórnia Matsui Tengudō dodała dwa kolory do gry we czworo: lotos ze smokiem i bambus z tygrysem. Tutejsze gry ich nie używają.</translation>
    </message>
    <message>
        <source>The way to Korea</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Droga do Korei</translation>
    </message>
    <message>
        <source>Regional decks</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Talie regionalne</translation>
    </message>
    <message>
        <source>Most games with these cards descend from Mekuri, a fishing game of the 18th century.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>Większość gier tymi kartami wywodzi się z Mekuri, XVIII-wiecznej gry w zbieranie kart ze stołu.</translation>
    </message>
    <message>
        <source>In the betting games a card stands for the number of its month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>W grach hazardowych karta ma wartość numeru swojego miesiąca.</translation>
    </message>
    <message>
        <source>It isn&apos;t a link to a game that cardtable reads.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>To nie jest link do gry, którą cardtable potrafi odczytać.</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of captured cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Zdobyte karty</translation>
    </message>
    <message>
        <source>Evening</source>
        <comment>its score</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Wieczór</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Użyj tych zasad</translation>
    </message>
    <message>
        <source>Crib sheet…</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Ściąga…</translation>
    </message>
    <message>
        <source>Add all the other cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Dodaj pozostałe karty</translation>
    </message>
    <message>
        <source>Add to the evening&apos;s score</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>Dopisz do wyniku wieczoru</translation>
    </message>
    <message>
        <source>New evening</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>Nowy wieczór</translation>
    </message>
    <message>
        <source>The evening&apos;s score will be erased. The names stay.</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>Wynik wieczoru zostanie usunięty. Imiona zostaną.</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>Cofnij ostatnią rundę</translation>
    </message>
    <message>
        <source>{payer} pays {payee}</source>
        <extracomment>ui/pages/cards/counter_round.py</extracomment>
        <translation>{payer} płaci graczowi {payee}</translation>
    </message>
    <message>
        <source>New here?</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>Pierwszy raz?</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>Lekcja: {game}</translation>
    </message>
    <message>
        <source>Meet your opponents</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>Poznaj rywali</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: start a match</comment>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Wróć do stołu</translation>
    </message>
    <message>
        <source>Turned off</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>Different from the standard rules</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>Różnice względem zasad standardowych</translation>
    </message>
    <message>
        <source>Play better</source>
        <extracomment>ui/pages/setup/lessons.py</extracomment>
        <translation>Graj lepiej</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Link skopiowany.</translation>
    </message>
    <message>
        <source>The link is copied. It shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>Link skopiowany. Ujawnia wszystkie zakryte karty, więc partia liczy się teraz jako rozegrana z pomocą.</translation>
    </message>
    <message>
        <source>marked as useful now</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>oznaczona jako teraz przydatna</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>Buttons: {names}</source>
        <comment>read aloud</comment>
        <extracomment>ui/table/narrator.py</extracomment>
        <translation>Przyciski: {names}</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>Kopiuj jako link</translation>
    </message>
    <message>
        <source>Trader</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>Handlarz</translation>
    </message>
    <message>
        <source>{count} min</source>
        <comment>minutes</comment>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{count} min</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>Szczęśliwe ręce</translation>
    </message>
    <message>
        <source>The match</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Partia</translation>
    </message>
    <message>
        <source>The players take turns to deal.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Gracze rozdają na zmianę.</translation>
    </message>
    <message>
        <source>The first player starts with {start} points, wins on reaching {target}, and loses at 0.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Pierwszy gracz ma na początku {start} {start:#punkt;punkty;punktów}, wygrywa po dojściu do {target}, a przegrywa przy 0.</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Moon, or click one and then the other.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>Przeciągnij swój miskant na księżyc albo kliknij jedną kartę, a potem drugą.</translation>
    </message>
    <message>
        <source>Cards score only in sets, called yaku. These three brights make one, and you have the first.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Punkty zdobywa się tylko za układy, zwane yaku. Te trzy światła tworzą yaku, a pierwsze z nich już masz.</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. Put it on the Curtain.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Do twojej wiśni pasują dwie karty, więc wybierasz. Połóż ją na kurtynie.</translation>
    </message>
    <message>
        <source>You may play a card that matches nothing. Lay your Iris on the field.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Możesz zagrać kartę, która do niczego nie pasuje. Połóż irys na stole.</translation>
    </message>
    <message>
        <source>Lucky! The flip was the Bridge, of the same month, and it captured your Iris.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Co za szczęście! Odkryta karta to most z tego samego miesiąca, więc zdobywa twój irys.</translation>
    </message>
    <message>
        <source>Now take the Crane with your Pine, for your third bright.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Teraz weź sosną żurawia – to twoje trzecie światło.</translation>
    </message>
    <message>
        <source>The Sake Cup makes a yaku with the Moon, and another with the Curtain. Take it.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Czarka sake tworzy jedno yaku z księżycem, a drugie z kurtyną. Weź ją.</translation>
    </message>
    <message>
        <source>That makes 15, and 7 or more score double. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Razem 15, a od 7 punktów wynik się podwaja. Jeśli rywal skończy pierwszy, nic nie dostaniesz. Powiedz „stop”.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yaku each of you can still make. Play on!</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>To już cała gra. Panel boczny pokazuje, które yaku każdy z was może jeszcze złożyć. Graj dalej!</translation>
    </message>
    <message>
        <source>The players must start with the same points.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Gracze muszą zaczynać z tą samą liczbą punktów.</translation>
    </message>
    <message>
        <source>Round {number} can&apos;t begin here.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Runda {number} nie może się tu zacząć.</translation>
    </message>
    <message>
        <source>Round {number} has four of a month together, and must be dealt again.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>W rundzie {number} cztery karty miesiąca trafiły razem, więc trzeba rozdać od nowa.</translation>
    </message>
    <message>
        <source>Round {number} has the wrong dealer.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>W rundzie {number} rozdaje niewłaściwy gracz.</translation>
    </message>
    <message>
        <source>The round is already over.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Runda już się skończyła.</translation>
    </message>
    <message>
        <source>The turn before made a yaku, and needs a call.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>W poprzedniej turze powstało yaku, więc potrzebna jest odzywka.</translation>
    </message>
    <message>
        <source>The flipped card isn&apos;t the top card of the stock.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Odkryta karta nie jest wierzchnią kartą talii.</translation>
    </message>
    <message>
        <source>The recorded captures aren&apos;t those that the rules give.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Zapisane zdobycze nie zgadzają się z zasadami.</translation>
    </message>
    <message>
        <source>The rules offer no call after this turn.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Po tej turze zasady nie przewidują odzywki.</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {reason}</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>Runda {round}, tura {turn}: {reason}</translation>
    </message>
    <message>
        <source>Deal again</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Nowe rozdanie</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gra się dalej</translation>
    </message>
    <message>
        <source>Wins {points} points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Daje {points} {points:#punkt;punkty;punktów}</translation>
    </message>
    <message>
        <source>Points for this yaku; 0 leaves it out.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty za to yaku; 0 je wyłącza.</translation>
    </message>
    <message>
        <source>Purse: turn 10 points into 50</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Sakiewka: z 10 punktów zrób 50</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty początkowe</translation>
    </message>
    <message>
        <source>Each player&apos;s total before round 1.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Suma każdego gracza przed rundą 1.</translation>
    </message>
    <message>
        <source>Loser pays</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Przegrany płaci</translation>
    </message>
    <message>
        <source>The winner&apos;s points come off the loser&apos;s total.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty zwycięzcy odejmuje się przegranemu.</translation>
    </message>
    <message>
        <source>Going bust</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Bankructwo</translation>
    </message>
    <message>
        <source>A total of 0 or less ends the match.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Suma 0 lub mniejsza kończy partię.</translation>
    </message>
    <message>
        <source>Points for brights</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty za światła</translation>
    </message>
    <message>
        <source>For five, four, the rainy four and three.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Za pięć, cztery, deszczową czwórkę i trzy.</translation>
    </message>
    <message>
        <source>Boar, deer, butterflies</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Dzik, jeleń, motyle|acc=układ „Dzik, jeleń, motyle”|gen=układu „Dzik, jeleń, motyle”</translation>
    </message>
    <message>
        <source>Points for this yaku.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty za to yaku.</translation>
    </message>
    <message>
        <source>Ribbon sets</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>Układy zwojów</translation>
    </message>
    <message>
        <source>Points for the poetry or the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty za zwoje z poezją lub niebieskie.</translation>
    </message>
    <message>
        <source>Three-card sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Układy z trzech kart</translation>
    </message>
    <message>
        <source>A set either gains 1 for each other card of its kind, or adds to the yaku for five of that kind.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Układ albo zyskuje 1 za każdą inną kartę swojego rodzaju, albo sumuje się z yaku za pięć takich kart.</translation>
    </message>
    <message>
        <source>Grow</source>
        <comment>sets gain points</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Rosną</translation>
    </message>
    <message>
        <source>Add up</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Sumują się</translation>
    </message>
    <message>
        <source>Extra animals</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Dodatkowe zwierzęta</translation>
    </message>
    <message>
        <source>Each animal beyond five adds a point.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Szóste i każde kolejne zwierzę daje punkt.</translation>
    </message>
    <message>
        <source>Both ribbon sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Oba układy zwojów|acc=oba układy zwojów|gen=obu układów zwojów</translation>
    </message>
    <message>
        <source>A bonus for holding the poetry and the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Premia za zwoje z poezją i niebieskie naraz.</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Yaku podziwiania</translation>
    </message>
    <message>
        <source>Points for the Sake Cup with the Curtain, and with the Moon.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty za czarkę sake z kurtyną oraz z księżycem.</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>1, or 3 after your own call</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>1, a po własnym koi-koi 3</translation>
    </message>
    <message>
        <source>The cup is also junk</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Czarka jest też rośliną</translation>
    </message>
    <message>
        <source>It counts as an animal and as junk.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Liczy się jako zwierzę i jako roślina.</translation>
    </message>
    <message>
        <source>Cards of the month</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Karty miesiąca|acc=karty miesiąca|gen=kompletu kart miesiąca</translation>
    </message>
    <message>
        <source>Seven doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Podwojenie od siedmiu</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Yaku warte co najmniej 7 punktów liczą się podwójnie.</translation>
    </message>
    <message>
        <source>Opponent&apos;s call doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Koi-koi rywala podwaja</translation>
    </message>
    <message>
        <source>Winning after the opponent&apos;s koi-koi scores double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Wygrana po koi-koi rywala liczy się podwójnie.</translation>
    </message>
    <message>
        <source>Bonus for own calls</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Premia za własne koi-koi</translation>
    </message>
    <message>
        <source>Up to three calls add 1 each; four double the score, five triple it, and so on.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Pierwsze trzy dodają po 1; cztery podwajają wynik, pięć go potraja i tak dalej.</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>Cały miesiąc</translation>
    </message>
    <message>
        <source>Two whole months</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Dwa całe miesiące</translation>
    </message>
    <message>
        <source>When a hand is dealt two whole months.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gdy ktoś dostanie w rozdaniu dwa całe miesiące.</translation>
    </message>
    <message>
        <source>Four pairs</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Cztery pary</translation>
    </message>
    <message>
        <source>When a hand is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gdy ktoś dostanie w rozdaniu cztery pary.</translation>
    </message>
    <message>
        <source>Two lucky hands</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Dwie szczęśliwe ręce</translation>
    </message>
    <message>
        <source>When both players are dealt a winning hand.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gdy obaj gracze dostaną wygrywającą rękę.</translation>
    </message>
    <message>
        <source>Drawn round</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Remis w rundzie</translation>
    </message>
    <message>
        <source>Four pairs on the field</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Cztery pary na stole</translation>
    </message>
    <message>
        <source>When the field is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gdy w rozdaniu na stół trafią cztery pary.</translation>
    </message>
    <message>
        <source>When the cards run out</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Gdy skończą się karty</translation>
    </message>
    <message>
        <source>Who scores if nobody has stopped.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Kto punktuje, jeśli nikt nie zakończył rundy.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Nikt</translation>
    </message>
    <message>
        <source>The dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Rozdający</translation>
    </message>
    <message>
        <source>The better yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Lepsze yaku</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Przywilej rozdającego</translation>
    </message>
    <message>
        <source>The dealer&apos;s points when the cards run out, if the rule above gives any.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Punkty rozdającego, gdy skończą się karty, o ile daje je zasada powyżej.</translation>
    </message>
    <message>
        <source>Next dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Następny rozdający</translation>
    </message>
    <message>
        <source>Who deals after a round.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Kto rozdaje po rundzie.</translation>
    </message>
    <message>
        <source>The winner</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Zwycięzca</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>who deals</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Na zmianę</translation>
    </message>
    <message>
        <source>Standard, with doubling</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Standardowe, z podwajaniem</translation>
    </message>
    <message>
        <source>Seven points or more score double, and so does beating a koi-koi.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Wynik podwaja się od siedmiu punktów, a także po koi-koi rywala.</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Prosta punktacja</translation>
    </message>
    <message>
        <source>Yaku just add up, and nothing is doubled.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Yaku po prostu się sumują i nic się nie podwaja.</translation>
    </message>
    <message>
        <source>The round&apos;s own month is a yaku. There are no viewing yaku, and the loser pays.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Miesiąc danej rundy tworzy yaku. Nie ma yaku podziwiania, a przegrany płaci.</translation>
    </message>
    <message>
        <source>Thirty-point stakes</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Stawka: trzydzieści punktów</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>Yaku</translation>
    </message>
    <message>
        <source>No yaku yet</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Jeszcze bez yaku</translation>
    </message>
    <message>
        <source>Month: {flower}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Miesiąc: {flower}</translation>
    </message>
    <message>
        <source>{player} needs {points}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player}: cel {points}</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Jeśli {player} skończy wcześniej, nic nie dostajesz.</translation>
    </message>
    <message>
        <source>If you add nothing before the cards run out, your yaku are lost.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Jeśli nic nie dodasz, nim skończą się karty, twoje yaku przepadną.</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>Koi-koi czy stop?</translation>
    </message>
    <message>
        <source>Win points from each other. Every koi-koi raises the stake.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>Odbieracie sobie punkty. Każde koi-koi podbija stawkę.</translation>
    </message>
    <message>
        <source>The cards ran out.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Skończyły się karty.</translation>
    </message>
    <message>
        <source>Seven points or more</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Co najmniej siedem punktów</translation>
    </message>
    <message>
        <source>The opponent called koi-koi</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>Po koi-koi rywala</translation>
    </message>
    <message>
        <source>Rainy four</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Deszczowa czwórka|acc=deszczową czwórkę|gen=deszczowej czwórki</translation>
    </message>
    <message>
        <source>The Rain Man and any three other brights.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Poeta w deszczu i dowolne trzy inne światła.</translation>
    </message>
    <message>
        <source>Any three, but not the Rain Man.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Dowolne trzy, ale bez poety w deszczu.</translation>
    </message>
    <message>
        <source>Blossom viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Podziwianie kwiatów|acc=układ „Podziwianie kwiatów”|gen=układu „Podziwianie kwiatów”</translation>
    </message>
    <message>
        <source>Moon viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Podziwianie księżyca|acc=układ „Podziwianie księżyca”|gen=układu „Podziwianie księżyca”</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s month.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Wszystkie cztery karty miesiąca tej rundy.</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>on the Japanese cards</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>Zwoje z poezją|acc=zwoje z poezją|gen=zwojów z poezją</translation>
    </message>
    <message>
        <source>Bonus for both ribbon sets</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Premia za oba układy zwojów|acc=premię za oba układy zwojów|gen=premii za oba układy zwojów</translation>
    </message>
    <message>
        <source>Any ten.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Dowolne dziesięć.</translation>
    </message>
    <message>
        <source>A lucky hand, straight from the deal.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>Szczęśliwa ręka, prosto z rozdania.</translation>
    </message>
    <message>
        <source>Koi-koi</source>
        <comment>the call</comment>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>Koi-koi</translation>
    </message>
    <message>
        <source>Points for this yak; 0 leaves it out.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Punkty za to yak; 0 je wyłącza.</translation>
    </message>
    <message>
        <source>Payment for yak</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Zapłata za yak</translation>
    </message>
    <message>
        <source>A yak is a set of cards that earns extra points.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Yak to układ kart, który daje dodatkowe punkty.</translation>
    </message>
    <message>
        <source>Each opponent pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Płaci każdy rywal</translation>
    </message>
    <message>
        <source>Added once; nobody pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Dolicza się raz; nikt nie płaci</translation>
    </message>
    <message>
        <source>Yak cancel</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Yak się znoszą</translation>
    </message>
    <message>
        <source>With three or more yak at the table, none scores.</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>Gdy przy stole są co najmniej trzy yak, żadne nie punktuje.</translation>
    </message>
    <message>
        <source>The Warbler and the four brights other than the Rain Man end the round at once.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Wierzbówka i cztery światła bez poety w deszczu od razu kończą rundę.</translation>
    </message>
    <message>
        <source>Round score</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>Wynik rundy</translation>
    </message>
    <message>
        <source>Play out every card, and capture the most points.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Zagraj wszystkie karty i zdobądź najwięcej punktów.</translation>
    </message>
    <message>
        <source>Every opponent pays its holder {points}, and nothing else is scored.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Każdy rywal płaci posiadaczowi {points} {points:#punkt;punkty;punktów}, a nic innego się nie liczy.</translation>
    </message>
    <message>
        <source>Everyone then subtracts par, which is {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Potem każdy odejmuje normę, czyli {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>The dealer adds {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Rozdający dolicza {points} {points:#punkt;punkty;punktów}.</translation>
    </message>
    <message>
        <source>The best score of a round deals the next.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>Najlepszy w rundzie rozdaje w następnej.</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk nothing. The Moon gave you 20.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Światło jest warte 20 punktów, zwierzę 10, zwój 5, a roślina nic. Księżyc dał ci 20.</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. For these three poetry ribbons, every opponent pays you 30.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Niektóre układy, zwane yak, dają więcej. Za te trzy zwoje z poezją każdy rywal płaci ci 30.</translation>
    </message>
    <message>
        <source>Take the second ribbon with your Pine.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Weź drugi zwój swoją sosną.</translation>
    </message>
    <message>
        <source>The Lightning belongs to the willows, so it takes the Swallow. When all hands are empty, the round is scored.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>Piorun należy do wierzb, więc bierze jaskółkę. Gdy wszystkie ręce są puste, liczy się punkty.</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yak each player can still make. Play on!</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>To już cała gra. Panel boczny pokazuje, które yak każdy gracz może jeszcze złożyć. Graj dalej!</translation>
    </message>
    <message>
        <source>Par is an even share of the card points.</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>Norma to równa część wszystkich punktów za karty.</translation>
    </message>
    <message>
        <source>All points</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>Wszystkie punkty</translation>
    </message>
    <message>
        <source>Points above or below par</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>Różnica względem normy</translation>
    </message>
    <message>
        <source>Standard, opponents pay</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Standardowe, rywale płacą</translation>
    </message>
    <message>
        <source>Yak are a bonus, three of them cancel out, and yongko wins outright.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Yak są premią, trzy się znoszą, a yongko od razu wygrywa.</translation>
    </message>
    <message>
        <source>Card points: {points}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Za karty: {points}</translation>
    </message>
    <message>
        <source>Yak</source>
        <extracomment>games/minhwatu/presenter.py</extracomment>
        <translation>Yak</translation>
    </message>
    <message>
        <source>Every opponent pays for each yak.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Za każde yak płaci każdy rywal.</translation>
    </message>
    <message>
        <source>Family game, with yongko</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>Rodzinne, z yongko</translation>
    </message>
    <message>
        <source>Par: {points}</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Norma: {points}</translation>
    </message>
    <message>
        <source>Yak cancelled</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>Yak zniesione</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <comment>on level scores</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>Runda kończy się remisem</translation>
    </message>
    <message>
        <source>Card points</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Punkty za karty</translation>
    </message>
    <message>
        <source>Dealer&apos;s bonus</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>Premia rozdającego</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>Norma</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Światło</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Zwierzę</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Zwój</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Roślina</translation>
    </message>
    <message>
        <source>Brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Światła</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Zwierzęta</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Zwoje</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Rośliny</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Zwoje z poezją|acc=zwoje z poezją|gen=zwojów z poezją</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Niebieskie zwoje|acc=niebieskie zwoje|gen=niebieskich zwojów</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Gładkie zwoje|acc=gładkie zwoje|gen=gładkich zwojów</translation>
    </message>
    <message>
        <source>Four irises</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>Cztery irysy|acc=cztery irysy|gen=czterech irysów</translation>
    </message>
    <message>
        <source>Four maples</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Cztery klony|acc=cztery klony|gen=czterech klonów</translation>
    </message>
    <message>
        <source>Four willows</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Cztery wierzby|acc=cztery wierzby|gen=czterech wierzb</translation>
    </message>
    <message>
        <source>Five brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Pięć świateł|acc=pięć świateł|gen=pięciu świateł</translation>
    </message>
    <message>
        <source>Four paulownias</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Cztery paulownie|acc=cztery paulownie|gen=czterech paulowni</translation>
    </message>
    <message>
        <source>Yongko</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>Yongko|acc=yongko|gen=yongko</translation>
    </message>
    <message>
        <source>Has no card left to play, and only flips.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Nie ma już kart na ręce, więc tylko odkrywa.</translation>
    </message>
    <message>
        <source>Shakes {flower}: a win this round counts double. It costs no turn, but shows the others three cards.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Potrząsa {flower:ins}: wygrana w tej rundzie liczy się podwójnie. Nie kosztuje to tury, ale pokazuje rywalom trzy karty.</translation>
    </message>
    <message>
        <source>Trades the joker for {points} points and a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Wymienia jokera na {points} {points:#punkt;punkty;punktów} i nową kartę, po czym gra dalej.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, draws a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Zatrzymuje jokera jako {junk} rośliny, dobiera nową kartę i gra dalej.</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, and flips twice instead of playing a card.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Zatrzymuje jokera jako {junk} rośliny i zamiast zagrać kartę, odkrywa dwie.</translation>
    </message>
    <message>
        <source>It also steals a junk card from each opponent who has one.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Kradnie też roślinę każdemu rywalowi, który ją ma.</translation>
    </message>
    <message>
        <source>Hides a whole month, and gives up a sure win to play for more.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>Ukrywa cały miesiąc i rezygnuje z pewnej wygranej, by grać o więcej.</translation>
    </message>
    <message>
        <source>Would rather not plant these beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Woli nie sadzić tych fasolek.</translation>
    </message>
    <message>
        <source>So far the hand is only {card}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Na razie na ręce jest tylko jedna karta: {card}.</translation>
    </message>
    <message>
        <source>The hand is “{hand}”.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Układ na ręce: „{hand}”.</translation>
    </message>
    <message>
        <source>Bets, to make weaker hands pay for staying in.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Podbija, żeby słabsze ręce płaciły za pozostanie w grze.</translation>
    </message>
    <message>
        <source>Bets a middling hand: the others may fold, and if they call it can still win.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Podbija ze średnią ręką: inni mogą spasować, a jeśli sprawdzą, wciąż można wygrać.</translation>
    </message>
    <message>
        <source>Checks, which costs nothing and hides a good hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Czeka: to nic nie kosztuje i ukrywa dobrą rękę.</translation>
    </message>
    <message>
        <source>Checks: the hand isn&apos;t strong, and staying in costs nothing.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Czeka: ręka nie jest silna, a pozostanie w grze nic nie kosztuje.</translation>
    </message>
    <message>
        <source>Calls: the hand wins often enough for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Sprawdza: przy tej cenie ręka wygrywa dość często.</translation>
    </message>
    <message>
        <source>Folds: the hand wins too seldom for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Pasuje: przy tej cenie ręka wygrywa zbyt rzadko.</translation>
    </message>
    <message>
        <source>There is little between calling and folding.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Sprawdzenie i pas wychodzą niemal na jedno.</translation>
    </message>
    <message>
        <source>Calls although the odds fall short: always folding such a hand would reward bluffs.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Sprawdza, choć szanse są za małe: ciągłe pasowanie z taką ręką nagradzałoby blefy.</translation>
    </message>
    <message>
        <source>Folds all the same: those odds are an estimate, and perfect play may give this hand up.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>Mimo to pasuje: te szanse to tylko szacunek, a idealna strategia dopuszcza tu pas.</translation>
    </message>
    <message>
        <source>Better than “{move}”, by {lead} points on average.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Średnio o {lead} punktu lepiej, niż gdyby {move:inf}.</translation>
    </message>
    <message>
        <source>Playing on ends better than {sure:+} in {better:.0%} of the deals and worse in {worse:.0%}. On average it makes {mean:+} points.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>Dalsza gra daje więcej niż {sure:+} w {better:.0%} symulacji, a mniej w {worse:.0%}. Średnio wychodzi {mean:+} punktu.</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting them (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Taniej oddać {give:acc}, niż sadzić (bilans ok. {gain:+.1f} monety).</translation>
    </message>
    <message>
        <source>Has a use for {get}, and they cost nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>Chętnie weźmie {get:acc}, skoro to nic nie kosztuje (bilans ok. {gain:+.1f} monety).</translation>
    </message>
</context>
</TS>
