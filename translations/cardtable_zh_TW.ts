<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>cardtable</name>
    <message>
        <source>Card</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>牌</translation>
    </message>
    <message>
        <source>Flower</source>
        <extracomment>kits/flowers/cards.py</extracomment>
        <translation>花卉</translation>
    </message>
    <message>
        <source>Field</source>
        <comment>the face-up cards in the middle</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>場札</translation>
    </message>
    <message>
        <source>Lay it here</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>放在這裡</translation>
    </message>
    <message numerus="yes">
        <source>Stock: {n} cards</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>
            <numerusform>山札：{n} 張</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>第 {number}/{rounds} 局</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 局</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>局數</translation>
    </message>
    <message>
        <source>{player} needs {card} for {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 只差{card}就能湊成「{set}」。</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>已無法湊成</translation>
    </message>
    <message>
        <source>Total: {points}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>總分：{points}</translation>
    </message>
    <message>
        <source>Dealer: plays first</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>莊家：先出牌</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} cards in hand</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}：{n} 張手牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Japanese hanafuda</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>日本花札</translation>
    </message>
    <message>
        <source>Korean hwatu</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>韓國花鬥</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Only the pictures change.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>只有圖案不同。</translation>
    </message>
    <message>
        <source>Corner indices</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>牌角標示</translation>
    </message>
    <message>
        <source>Mark each card with its month and kind.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>在每張牌上標出月份和類別。</translation>
    </message>
    <message>
        <source>Play the card to the field, in the middle.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>請把牌打到中央的場上。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn: {player} is to move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>還沒輪到你，現在是 {player} 的回合。</translation>
    </message>
    <message>
        <source>There was nothing to decide.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>沒有別的選擇。</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <extracomment>core/match.py</extracomment>
        <translation>對局已結束。</translation>
    </message>
    <message>
        <source>{player} is to move.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>輪到 {player}。</translation>
    </message>
    <message>
        <source>Choose one of the two field cards that match {card}.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>場上有兩張牌能和{card}配對，請選一張。</translation>
    </message>
    <message>
        <source>Flip the top card of the stock.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>翻開山札最上面的牌。</translation>
    </message>
    <message>
        <source>Play a card. The marked ones can capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>請出一張牌。有標示的牌可以吃牌。</translation>
    </message>
    <message>
        <source>Nothing matches: lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>沒有牌能配對，請打一張到場上。</translation>
    </message>
    <message>
        <source>Put the joker with your captures.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把鬼牌放進你吃到的牌裡。</translation>
    </message>
    <message>
        <source>Put it on its month to capture.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>放到同月份的牌上就能吃牌。</translation>
    </message>
    <message numerus="yes">
        <source>{n} points</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>
            <numerusform>{n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>合計</translation>
    </message>
    <message>
        <source>{player} wins the round</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 贏得本局</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{month} 月</translation>
    </message>
    <message>
        <source>A tie: draw again</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>同月份，重抽</translation>
    </message>
    <message>
        <source>The earliest month deals.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>月份最早的人當莊家。</translation>
    </message>
    <message>
        <source>{player} deals first</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 先當莊家</translation>
    </message>
    <message>
        <source>Round {number}: {player} deals.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>第 {number} 局：{player} 當莊家。</translation>
    </message>
    <message>
        <source>A lucky hand voids the deal.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>有人拿到手役，這次發牌作廢。</translation>
    </message>
    <message>
        <source>The field is four pairs.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>場札剛好是四對。</translation>
    </message>
    <message>
        <source>Deal again</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>{player} plays {cards}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 打出{cards}。</translation>
    </message>
    <message>
        <source>{player} flips {card}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 翻出{card}。</translation>
    </message>
    <message>
        <source>{player} stops.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 收手。</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>本局流局</translation>
    </message>
    <message>
        <source>{player} wins the match</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 贏得對局</translation>
    </message>
    <message>
        <source>{players} share the win</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{players} 共同獲勝</translation>
    </message>
    <message>
        <source>Last round</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>最後一輪</translation>
    </message>
    <message>
        <source>The deal of round {number} must hold every card once.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>第 {number} 局的發牌中，每張牌都必須恰好出現一次。</translation>
    </message>
    <message>
        <source>The dealer of round {number} isn&apos;t at the table.</source>
        <extracomment>kits/rounds/dealer.py</extracomment>
        <translation>第 {number} 局的莊家不在牌桌上。</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>請先回答問題。</translation>
    </message>
    <message>
        <source>{card} isn&apos;t in your hand.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>你的手牌裡沒有{card}。</translation>
    </message>
    <message>
        <source>A card captures only field cards of its own month.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>只能吃同月份的場札。</translation>
    </message>
    <message>
        <source>There is no choice of capture to make now.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>現在不需要選擇吃哪張牌。</translation>
    </message>
    <message>
        <source>There is nothing to call now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>現在不能喊牌，請出一張牌。</translation>
    </message>
    <message>
        <source>The rules allow no such move now. Play a card.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>依規則現在不能這麼做，請出一張牌。</translation>
    </message>
    <message>
        <source>Play {card} and take {other}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>打出{card}，吃{other}</translation>
    </message>
    <message>
        <source>Play {card}</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>打出{card}</translation>
    </message>
    <message>
        <source>Take {card}</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>吃{card}</translation>
    </message>
    <message>
        <source>Stop</source>
        <comment>end the round and score</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>收手</translation>
    </message>
    <message>
        <source>Takes what is worth most right now.</source>
        <extracomment>kits/fishing/greedy.py</extracomment>
        <translation>吃眼前最值錢的牌。</translation>
    </message>
    <message>
        <source>“{text}” is not a move.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>「{text}」不是有效的行動。</translation>
    </message>
    <message numerus="yes">
        <source>{n} rounds</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>
            <numerusform>{n} 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>對局長度</translation>
    </message>
    <message>
        <source>When the match ends.</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>對局何時結束。</translation>
    </message>
    <message>
        <source>First to 50 points</source>
        <extracomment>kits/rounds/options.py</extracomment>
        <translation>先得 50 分者勝</translation>
    </message>
    <message>
        <source>Takes {cards}, which completes “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}，湊成「{set}」。</translation>
    </message>
    <message numerus="yes">
        <source>Takes {card}: {player} is {n} cards from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>
            <numerusform>吃{card}：{player} 離「{set}」只差 {n} 張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stops and takes the points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手，把分數拿到手。</translation>
    </message>
    <message>
        <source>Plays on for more points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>繼續打，爭取更多分數。</translation>
    </message>
    <message>
        <source>Plays {card}, which captures nothing.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，沒有吃到牌。</translation>
    </message>
    <message>
        <source>Takes {card}, and is one card from “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{card}，離「{set}」只差一張。</translation>
    </message>
    <message>
        <source>Takes {cards}.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}。</translation>
    </message>
    <message>
        <source>Takes {card}: “{set}” then came together in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{card}：模擬中，之後湊成「{set}」的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Takes {cards} first: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>先吃{cards}：{later}別人吃不到，不必急。</translation>
    </message>
    <message>
        <source>Takes {cards}, which did best in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}，這在模擬中結果最好。</translation>
    </message>
    <message>
        <source>Plays {card}, which nobody else can capture.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，這張別人吃不到。</translation>
    </message>
    <message>
        <source>Plays {card}: the play so far suggests that nobody else holds that month.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：從目前的出牌來看，別人手上應該沒有這個月份。</translation>
    </message>
    <message>
        <source>Plays {card}, and holds {other} to capture it later.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，留著{other}之後再吃回來。</translation>
    </message>
    <message>
        <source>Hanafuda</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花札</translation>
    </message>
    <message>
        <source>Hwatu</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花鬥</translation>
    </message>
    <message>
        <source>The evergreen pine greets the New Year and stands for a long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>常青的松樹迎接新年，象徵長壽。</translation>
    </message>
    <message>
        <source>The plum flowers while snow still lies, and so stands for hope.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>梅花在殘雪中綻放，因此象徵希望。</translation>
    </message>
    <message>
        <source>Cherry blossom falls within days: beauty that does not last.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>櫻花數日即落，是稍縱即逝的美。</translation>
    </message>
    <message>
        <source>Wisteria ends the spring. It hangs down in hanafuda and grows upward in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>紫藤為春天作結。它在花札裡向下垂，在花鬥裡則向上長。</translation>
    </message>
    <message>
        <source>The iris, with leaves like swords, stands for courage. Koreans call it an orchid.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>菖蒲葉形如劍，象徵勇氣。韓國人稱它為蘭草。</translation>
    </message>
    <message>
        <source>The peony came from China as the king of flowers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>牡丹自中國傳入，被譽為花中之王。</translation>
    </message>
    <message>
        <source>Bush clover, with its arching stems, is one of the seven plants of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>萩花又名胡枝子，枝條彎垂，是「秋之七草」之一。</translation>
    </message>
    <message>
        <source>A hill of silver grass is the place to watch the autumn moon.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>長滿芒草的山丘，正是秋夜賞月的好地方。</translation>
    </message>
    <message>
        <source>The chrysanthemum has its own autumn festival, and promises long life.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>菊花有自己的節日重陽節，寓意延年益壽。</translation>
    </message>
    <message>
        <source>Red maple leaves drift down the river at the end of autumn.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>晚秋時節，紅葉隨著河水漂流。</translation>
    </message>
    <message>
        <source>The willow bends in the storm without breaking. Koreans call this suit rain.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>柳樹在風雨中彎而不折。韓國人稱這個月份為「雨」。</translation>
    </message>
    <message>
        <source>The broad-leaved paulownia is an emblem of rulers.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>葉片寬大的桐樹，是統治者的徽記。</translation>
    </message>
    <message>
        <source>A crane, the bird of good fortune, looks up at the red sun.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>象徵吉祥的仙鶴，仰望著紅日。</translation>
    </message>
    <message>
        <source>A bush warbler, whose first song opens the spring.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>樹鶯初啼，揭開春天的序幕。</translation>
    </message>
    <message>
        <source>A curtain screens a party under the blossom.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>帷幕圍起了花下的宴席。</translation>
    </message>
    <message>
        <source>A cuckoo crosses the crescent moon, calling in the summer.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>杜鵑掠過新月，聲聲喚來夏天。</translation>
    </message>
    <message>
        <source>The eight-plank bridge from the Tales of Ise. It counts as an animal.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>《伊勢物語》中的八橋。它算作種牌。</translation>
    </message>
    <message>
        <source>Two butterflies circle the flower.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>兩隻蝴蝶繞著花飛舞。</translation>
    </message>
    <message>
        <source>A wild boar leaves its bed in the thicket.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>野豬從草叢中的窩裡起身。</translation>
    </message>
    <message>
        <source>The full moon rises in a red sky.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>滿月在紅色的天空中升起。</translation>
    </message>
    <message>
        <source>Three wild geese arrive for the winter.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>三隻大雁飛來過冬。</translation>
    </message>
    <message>
        <source>A sake cup, for a toast to long life. It counts as an animal, and often as junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>祝賀長壽的酒杯。它算作種牌，也常可當皮牌。</translation>
    </message>
    <message>
        <source>A stag looks back, listening for its mate.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>雄鹿回首，傾聽伴侶的聲音。</translation>
    </message>
    <message>
        <source>The calligrapher Ono no Michikaze learns from a leaping frog never to give up.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>書法家小野道風看著青蛙一再躍起，領悟了永不放棄的道理。</translation>
    </message>
    <message>
        <source>A swallow swoops between the branches.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>燕子在枝條間穿梭。</translation>
    </message>
    <message>
        <source>A blank red ribbon that belongs to no trio.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>無字的紅色短冊，不屬於任何三張一組的牌型。</translation>
    </message>
    <message>
        <source>A thunderstorm hides the willow. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>雷雨遮住了柳樹。在 Go-Stop 中算兩張皮牌。</translation>
    </message>
    <message>
        <source>The phoenix, which will land on no other tree.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>鳳凰非梧桐不棲。</translation>
    </message>
    <message>
        <source>The coloured ground often bears the maker&apos;s name. In Go-Stop it counts as two junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>彩色的底上常印有製造商的名字。在 Go-Stop 中算兩張皮牌。</translation>
    </message>
    <message>
        <source>An inscribed red strip, like those on which poems are written.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>題了字的紅紙條，就像用來寫詩的詩箋。</translation>
    </message>
    <message>
        <source>A strip of poem paper: purple in hanafuda, blue in hwatu.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>一張詩箋：在花札裡是紫色，在花鬥裡是藍色。</translation>
    </message>
    <message>
        <source>A red strip of poem paper, still blank.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>還沒題字的紅色詩箋。</translation>
    </message>
    <message>
        <source>The plant alone.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>只畫著花草的牌。</translation>
    </message>
    <message>
        <source>Hwatu decks add up to six jokers. They have no month, and in Go-Stop they count as extra junk.</source>
        <extracomment>kits/flowers/atlas.py</extracomment>
        <translation>花鬥最多會加入六張鬼牌。鬼牌沒有月份，在 Go-Stop 中算作額外的皮牌。</translation>
    </message>
    <message>
        <source>Jokers</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌</translation>
    </message>
    <message>
        <source>Wild cards</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>萬用牌</translation>
    </message>
    <message>
        <source>Bamboo and lotus</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>竹與蓮</translation>
    </message>
    <message>
        <source>The story of the cards</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花牌的故事</translation>
    </message>
    <message>
        <source>Months</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>月份</translation>
    </message>
    <message>
        <source>Kinds</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>類別</translation>
    </message>
    <message>
        <source>Yaku</source>
        <comment>scoring combinations</comment>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Which month is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>這張牌是幾月？</translation>
    </message>
    <message>
        <source>What kind of card is this?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>這張牌屬於哪一類？</translation>
    </message>
    <message>
        <source>Which yaku needs this card?</source>
        <extracomment>kits/flowers/atlas_drill.py</extracomment>
        <translation>哪個牌型需要這張牌？</translation>
    </message>
    <message>
        <source>Open to all</source>
        <comment>sets that nobody has begun</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>人人有機會</translation>
    </message>
    <message>
        <source>Nothing more is in reach.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>沒有其他湊得成的牌型了。</translation>
    </message>
    <message>
        <source>The twelve months</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>十二個月份</translation>
    </message>
    <message>
        <source>The 48 cards form twelve months of four, each with its own plant. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>48 張牌分成十二個月份，每月四張，各有代表的花草。每張牌還各屬於一個類別。</translation>
    </message>
    <message>
        <source>The cards</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>認識卡牌</translation>
    </message>
    <message>
        <source>A turn</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>回合流程</translation>
    </message>
    <message>
        <source>That ribbon would take them from 4 points to 8, and you hold no card of its month. Stop.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>那張牌會讓對手從 4 分變成 8 分，而你手裡沒有同月的牌。收手吧。</translation>
    </message>
    <message numerus="yes">
        <source>{n} points, stop at {need}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>{n} 分，{need} 分可收手</numerusform>
        </translation>
    </message>
    <message>
        <source>Win ×{factor}</source>
        <comment>what a win would be multiplied by; short</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>贏分 ×{factor}</translation>
    </message>
    <message>
        <source>Risk: {penalties}</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>小心：{penalties}</translation>
    </message>
    <message numerus="yes">
        <source>{n} ppeok made</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>已疊牌 {n} 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} flip-only turns left</source>
        <comment>after a player&apos;s name</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>還可只翻牌 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealt: {kan}</source>
        <comment>the worth of a dealt hand; short</comment>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>手役：{kan}</translation>
    </message>
    <message>
        <source>Stakes ×{factor}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>支付 ×{factor}</translation>
    </message>
    <message>
        <source>{player} has the most card points, but nets {points:+}.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 的牌分最高，但本局合計 {points:+} 分。</translation>
    </message>
    <message>
        <source>May be void</source>
        <comment>the round; very short</comment>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>本局可能作廢</translation>
    </message>
    <message>
        <source>Lays {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>打出{cards}。</translation>
    </message>
    <message>
        <source>No card in the hand follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>手裡沒有能接的牌。</translation>
    </message>
    <message>
        <source>No run is longer.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>沒有更長的一串了。</translation>
    </message>
    <message>
        <source>No other card can be laid now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>現在沒有別的牌能出。</translation>
    </message>
    <message>
        <source>The run can go on with {cards}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>接著還能連出{cards}。</translation>
    </message>
    <message>
        <source>If {other} passes, {player} flips a new card.</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>如果 {other} 過牌，{player} 就翻一張新牌。</translation>
    </message>
    <message>
        <source>When nobody can follow, a card is flipped. Press Next, and then choose your 5: that lays the whole run at once, and wins the round!</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>沒人接得上時，就翻一張牌。按「下一步」，再選你的 5 月，就能一次出完整串，贏下這一局！</translation>
    </message>
    <message>
        <source>Lay a card of month {month}.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>打出一張 {month} 月的牌。</translation>
    </message>
    <message>
        <source>Lay a marked card.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>打出有標記的牌。</translation>
    </message>
    <message>
        <source>Choose one further on to lay the whole run up to it.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>選後面的牌，可一次連出到那一張。</translation>
    </message>
    <message>
        <source>Counts as month {month}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>算作 {month} 月</translation>
    </message>
    <message>
        <source>Counts as any month</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>可當任何月份</translation>
    </message>
    <message>
        <source>Counts as any month from {first} to {last}</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>可當 {first} 到 {last} 月的任何月份</translation>
    </message>
    <message>
        <source>These cards change their month when they are flipped from the stock.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>這些牌從山札翻出時會改變月份。</translation>
    </message>
    <message>
        <source>This card is the best of the three.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>這是三張中最好的一張。</translation>
    </message>
    <message>
        <source>A bust costs double.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>爆牌要賠雙倍。</translation>
    </message>
    <message>
        <source>16 or more loses the stake, even if the dealer is bust too.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 點以上就輸掉所押的籌碼，即使莊家也爆牌。</translation>
    </message>
    <message>
        <source>Below {total} you must draw.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>低於 {total} 點必須要牌。</translation>
    </message>
    <message>
        <source>At 15 or more you must stand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>15 點以上必須停牌。</translation>
    </message>
    <message>
        <source>Draw, or stand. The nearest to 15 without going over wins.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>要牌或停牌。不超過 15 點且最接近的人獲勝。</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing and they score double.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>若 {player} 先收手，你一分也拿不到，對方的得分還會加倍。</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. These three poetry ribbons add 30 to your score.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有些牌型叫做「約」，能額外得分。湊齊這三張紅短，可以加 30 分。</translation>
    </message>
    <message>
        <source>Take the first ribbon with your Plum.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>用梅花吃下第一張短冊。</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. The ribbon completes your yak.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有兩張牌能和你的櫻花配對，由你來選。吃下短冊就能湊成約。</translation>
    </message>
    <message>
        <source>A whole month on the field</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>場上有整個月份</translation>
    </message>
    <message>
        <source>Four cards of a month, or the three willows, are dealt to the field.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>發到場上的牌有同月四張，或三張柳樹。</translation>
    </message>
    <message>
        <source>The dealer captures them</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>由莊家吃下</translation>
    </message>
    <message>
        <source>The field is dealt as four pairs.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>發出的場札剛好是四對。</translation>
    </message>
    <message>
        <source>Four yaku, and the Lightning is wild.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>有四種役，雷雨是萬用牌。</translation>
    </message>
    <message>
        <source>Three yaku</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>三種役</translation>
    </message>
    <message>
        <source>Five brights earn nothing extra.</source>
        <extracomment>games/mushi/game.py</extracomment>
        <translation>五光不另外加分。</translation>
    </message>
    <message>
        <source>Each month has four cards and its own plant, and cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>每個月份有四張牌，各有代表的花草，配對只看月份。這兩張都是 8 月的芒草。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. The deck holds 230, so you are ahead once you pass 115.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>光牌 20 分，種牌 10 分，短冊 5 分，カス 1 分。整副牌共 230 分，超過 115 分就領先。</translation>
    </message>
    <message>
        <source>The Crane, the Warbler and the Curtain make a yaku, for which your opponent pays you 25.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>松上鶴、梅上鶯和櫻上幕能湊成一個役，對手要付你 25 分。</translation>
    </message>
    <message>
        <source>Take the Warbler with your Plum.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>用梅花吃下梅上鶯。</translation>
    </message>
    <message>
        <source>The Lightning is wild: it takes any field card but a willow. It strikes only once, so keep it for a card that matters.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>雷雨是萬用牌：柳樹以外的場札都能吃。機會只有一次，留給重要的牌吧。</translation>
    </message>
    <message>
        <source>You have two of the three. When the Curtain turns up, strike! Play on.</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>三張裡你已經有兩張了。櫻上幕一出現就出手！繼續玩吧。</translation>
    </message>
    <message>
        <source>Mushi</source>
        <extracomment>games/mushi/guide.py</extracomment>
        <translation>蟲花</translation>
    </message>
    <message>
        <source>A duel with forty cards, and a demon among them.</source>
        <extracomment>games/mushi/listing.py</extracomment>
        <translation>四十張牌的對決，其中藏著一隻鬼。</translation>
    </message>
    <message>
        <source>By the cards in sight, this column is the best of the four.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>從看得到的牌判斷，這是四門中最好的一門。</translation>
    </message>
    <message>
        <source>The column drew, so its first two cards made 6 or less, as a rule.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>這一門要了牌，所以前兩張通常不超過 6 點。</translation>
    </message>
    <message>
        <source>The column stood, so it has at least 4 points, and most likely 6 or more.</source>
        <extracomment>games/oichokabu/bots.py</extracomment>
        <translation>這一門停了牌，所以至少有 4 點，多半在 6 點以上。</translation>
    </message>
    <message>
        <source>Storm</source>
        <comment>three of a month</comment>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>嵐</translation>
    </message>
    <message>
        <source>Three of one month. Of two storms, that with more points wins.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>同月三張。兩個嵐相比，點數大的贏。</translation>
    </message>
    <message>
        <source>Nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>九一</translation>
    </message>
    <message>
        <source>Four and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>四一</translation>
    </message>
    <message>
        <source>Highest bet</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>下注上限</translation>
    </message>
    <message>
        <source>The bank&apos;s limit</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>莊家限額</translation>
    </message>
    <message>
        <source>For all bets of a round together.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>一局所有下注合計的上限。</translation>
    </message>
    <message>
        <source>The bank passes</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>換莊時機</translation>
    </message>
    <message>
        <source>To the next player on the right.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>由右邊的下一位玩家接任。</translation>
    </message>
    <message>
        <source>After every round</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>每局之後</translation>
    </message>
    <message>
        <source>When every column beats it</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>莊家通賠時</translation>
    </message>
    <message>
        <source>Equal hands</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平手時</translation>
    </message>
    <message>
        <source>When a column and the bank have the same value.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>某一門與莊家的牌一樣大時。</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>不賠不賺</translation>
    </message>
    <message>
        <source>The bank wins</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>莊家贏</translation>
    </message>
    <message>
        <source>Who may have this special hand.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>誰可以使用這個特殊牌型。</translation>
    </message>
    <message>
        <source>The bank</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>莊家</translation>
    </message>
    <message>
        <source>The columns</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>閒家</translation>
    </message>
    <message>
        <source>The one must come second</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>1 必須是第二張</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>適用於四一和九一。</translation>
    </message>
    <message>
        <source>Pay for four or nine and one</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>四一、九一的賠率</translation>
    </message>
    <message>
        <source>Pay for a storm</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>嵐的賠率</translation>
    </message>
    <message>
        <source>Pairs may draw</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>對子可要牌</translation>
    </message>
    <message>
        <source>A column of two fours or two nines may try for a storm.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>一對 4 或一對 9 的那一門可以要牌拚嵐。</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>廢牌</translation>
    </message>
    <message>
        <source>Each player sees one card that takes no part, and so knows a little more.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>每位玩家可看一張不參與本局的牌，多掌握一點資訊。</translation>
    </message>
    <message>
        <source>Equal hands pay nothing, and the special pairs are the bank&apos;s.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平手不賠不賺，四一和九一只有莊家能用。</translation>
    </message>
    <message>
        <source>Doubles</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>雙倍</translation>
    </message>
    <message>
        <source>The bank wins ties. Four and one belongs to the columns, and special pairs pay double.</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>平手算莊家贏。四一歸閒家使用，四一和九一贏雙倍。</translation>
    </message>
    <message>
        <source>{amount} on column {number}</source>
        <extracomment>games/oichokabu/game.py</extracomment>
        <translation>第 {number} 門押 {amount}</translation>
    </message>
    <message>
        <source>Four cards start four columns. You bet on a column, and it plays for you against the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>四張牌各開一門。你押哪一門，那一門就代表你和莊家比牌。</translation>
    </message>
    <message>
        <source>Add up the months, and keep only the last digit: 7 and 6 make 3. Nine is best.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>把月份相加，只看個位數：7 加 6 算 3 點。9 點最大。</translation>
    </message>
    <message>
        <source>Tap the first column to put a counter on it, and place the bet.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>點選第一門放上一枚籌碼，再確認下注。</translation>
    </message>
    <message>
        <source>Only you can see its second card. Ten and two make 2, and with 3 or less a column must draw.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>第二張牌只有你看得到。10 加 2 算 2 點，3 點以下必須要牌。</translation>
    </message>
    <message>
        <source>A seven: that makes 9, which is called kabu. Now the bank takes its cards. Play on!</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>來了一張 7，湊成 9 點，這叫做 kabu。接著輪到莊家拿牌。繼續玩吧！</translation>
    </message>
    <message>
        <source>Four cards are turned up, each the start of a column. The bank gets one face down.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>翻開四張牌，各作為一門的第一張。莊家拿一張暗牌。</translation>
    </message>
    <message>
        <source>In turn, each player stakes 1 to {most} on any columns. All bets together may come to {limit}.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>玩家依序在任意幾門共押 1 到 {most} 枚籌碼。所有下注合計最多 {limit} 枚。</translation>
    </message>
    <message>
        <source>Each backed column gets a second card, which only its backers see. The first of them draws a third, face up, or stands.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>有人押的每一門再發第二張牌，只有押這一門的人看得到。其中最先押的人決定要第三張明牌，還是停牌。</translation>
    </message>
    <message>
        <source>A column must draw with 0 to 3 points, and stand with 7 to 9. With 4 to 6 it chooses.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>閒家 0 到 3 點必須要牌，7 到 9 點必須停牌，4 到 6 點可自行決定。</translation>
    </message>
    <message>
        <source>The bank then takes a second card, and a third if it likes. Each column is compared with the bank, and the loser pays the bets.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>接著莊家拿第二張牌，也可以再要第三張。每一門分別與莊家比大小，輸的一方照注額賠付。</translation>
    </message>
    <message>
        <source>Equal hands pay nothing.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>平手不賠不賺。</translation>
    </message>
    <message>
        <source>The bank wins with an equal hand.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>平手算莊家贏。</translation>
    </message>
    <message>
        <source>The bank passes on after every round.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>每局之後換莊。</translation>
    </message>
    <message>
        <source>The bank passes on once every backed column has beaten it.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>莊家輸給有人押的每一門時，就換莊。</translation>
    </message>
    <message>
        <source>In four and one, and in nine and one, the one must be the second card.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>四一和九一的 1 必須是第二張牌。</translation>
    </message>
    <message>
        <source>Oicho-Kabu</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>八九點</translation>
    </message>
    <message>
        <source>Back a column of cards to come nearer nine than the bank.</source>
        <extracomment>games/oichokabu/guide.py</extracomment>
        <translation>押一門牌，比莊家更接近九點就贏。</translation>
    </message>
    <message>
        <source>Then points, from 9 down to 0: the last digit of the sum of the months.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>其次比點數，從 9 點到 0 點：取月份總和的個位數。</translation>
    </message>
    <message>
        <source>Put counters on one or more columns, then place the bet.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>把籌碼放到一門或多門上，再確認下注。</translation>
    </message>
    <message>
        <source>You are the bank, and must stand on this special hand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>你是莊家，拿到這個特殊牌型必須停牌。</translation>
    </message>
    <message>
        <source>You are the bank. Draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>你是莊家。要第三張牌，或停牌。</translation>
    </message>
    <message>
        <source>Column {number} has 3 points or less, so it must draw.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 門在 3 點以下，必須要牌。</translation>
    </message>
    <message>
        <source>Column {number} is too high to draw, so it must stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 門點數太高，必須停牌。</translation>
    </message>
    <message>
        <source>Column {number}: draw a third card, or stand.</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 門：要第三張牌，或停牌。</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>第 {number} 門</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>贏</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>輸</translation>
    </message>
    <message>
        <source>Tied</source>
        <comment>a column&apos;s bets, in Oicho-Kabu</comment>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>平手</translation>
    </message>
    <message>
        <source>Left of the bank&apos;s limit</source>
        <extracomment>games/oichokabu/presenter.py</extracomment>
        <translation>莊家剩餘限額</translation>
    </message>
    <message>
        <source>A hand has two or three cards.</source>
        <extracomment>games/oichokabu/scorer.py</extracomment>
        <translation>一手牌有兩張或三張。</translation>
    </message>
    <message>
        <source>Butterflies, cup, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>蝶杯鹿</translation>
    </message>
    <message>
        <source>Cuckoo, bridge, boar</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>鵑橋豬</translation>
    </message>
    <message>
        <source>Boar, geese, deer</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>豬雁鹿</translation>
    </message>
    <message>
        <source>Hiki</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>獨攬</translation>
    </message>
    <message>
        <source>A whole month, from the hand and the field, is taken at once.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>把手上和場上的同月四張一次收走。</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>擋下了！</translation>
    </message>
    <message>
        <source>The gaji was aimed at a hiki. Its owner takes all four, and the gaji aims again.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>萬用牌選中了別人能獨攬的月份。對方收走四張，萬用牌重選目標。</translation>
    </message>
    <message>
        <source>Pairs need four or six players, and threes need six.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>兩人一隊需要四或六人，三人一隊需要六人。</translation>
    </message>
    <message>
        <source>A hiki needs all four cards of a month, in your hand and on the field.</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>同月四張都在你手上和場上，才能獨攬。</translation>
    </message>
    <message>
        <source>Hiki: {flower}</source>
        <extracomment>games/sakura/game.py</extracomment>
        <translation>獨攬：{flower}</translation>
    </message>
    <message>
        <source>Sakura has its own values: a bright is worth 20, a ribbon 10, an animal only 5, and junk nothing. Each card shows its points.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>這個玩法的牌分不同：光牌 20 分，短冊 10 分，種牌只有 5 分，カス沒有分。每張牌上都標著分數。</translation>
    </message>
    <message>
        <source>All four cherry cards are in your hand and on the field. That is a hiki: nobody else can get them, and you may take them all in one turn.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>四張櫻花都在你手上和場上，這就能「獨攬」：別人拿不到，你可以在一個回合內全部收走。</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. It is wild, and takes any one field card. Keep it for a card that makes or spoils a yaku.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>雷雨是萬用牌，又叫 gaji，可以吃任意一張場札。留著它來湊自己的役，或破壞別人的役。</translation>
    </message>
    <message>
        <source>A yaku is a set of three cards, like these. Each one costs every other side 50 points. Play on!</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>役是三張一組的牌型，就像這三張。每湊成一個，其他各方都要扣 50 分。繼續玩吧！</translation>
    </message>
    <message>
        <source>Partners sit apart, and share one pile and one score.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>隊友隔位而坐，吃到的牌和分數都合在一起算。</translation>
    </message>
    <message>
        <source>Sakura</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>夏威夷花札</translation>
    </message>
    <message>
        <source>The wild card</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>萬用牌</translation>
    </message>
    <message>
        <source>The Lightning is the gaji. Played from the hand, it must take one field card of any month. On the field it is only a willow.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>雷雨是萬用牌，又叫 gaji。從手上打出時，必須吃一張任意月份的場札。在場上時，它只是一張柳樹。</translation>
    </message>
    <message>
        <source>Flipped from the stock, it is wild too.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>從山札翻出時，它也是萬用牌。</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes what is left of the month that it struck. Other cards on the field are nobody&apos;s.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>結束時，用過它的一方收走它所吃月份剩下的牌。其他場札不歸任何人。</translation>
    </message>
    <message>
        <source>At the end, the side that used it takes all that is left on the field.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>結束時，用過它的一方收走場上剩下的所有牌。</translation>
    </message>
    <message>
        <source>If all four cards of a month are in your hand and on the field, you may take them in place of playing a card. You may also wait.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>同月四張都在你手上和場上時，可以不出牌，直接把它們收走；也可以晚點再收。</translation>
    </message>
    <message>
        <source>A gaji that is aimed at somebody else&apos;s hiki is blocked: they take all four at once, and it aims again.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>萬用牌若選中別人能獨攬的月份，就會被擋下：對方立刻收走四張，萬用牌重選目標。</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>組隊</translation>
    </message>
    <message>
        <source>Victories</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>勝局數</translation>
    </message>
    <message>
        <source>The best score of a round earns one victory, and only victories count for the match.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>每局得分最高的一方記一勝，整場對局只看勝局數。</translation>
    </message>
    <message>
        <source>A lead of {points} or more earns one more.</source>
        <extracomment>games/sakura/guide.py</extracomment>
        <translation>領先 {points} 分以上，再多記一勝。</translation>
    </message>
    <message>
        <source>Hawaii&apos;s family game, alone or with a partner.</source>
        <extracomment>games/sakura/listing.py</extracomment>
        <translation>夏威夷的家庭牌戲，可單打也可組隊。</translation>
    </message>
    <message>
        <source>Players on a side</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每隊人數</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>各自為戰</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>兩人一隊</translation>
    </message>
    <message>
        <source>Threes</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>三人一隊</translation>
    </message>
    <message>
        <source>A flipped gaji</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>翻出的雷雨</translation>
    </message>
    <message>
        <source>The gaji is the Lightning, which is wild when it is played from the hand.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>雷雨又叫 gaji，從手上打出時是萬用牌。</translation>
    </message>
    <message>
        <source>Is wild too</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>也是萬用牌</translation>
    </message>
    <message>
        <source>Is only a willow</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>只算柳樹</translation>
    </message>
    <message>
        <source>Left-over cards</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>剩下的牌</translation>
    </message>
    <message>
        <source>What the side that used the gaji takes from the field at the end.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>結束時，用過萬用牌的一方能從場上收走哪些牌。</translation>
    </message>
    <message>
        <source>The month that it struck</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>它所吃的月份</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>The stock, with two players</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>兩人對局的山札</translation>
    </message>
    <message>
        <source>Eight cards are still in the stock when the hands are empty.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>手牌打完時，山札還剩八張。</translation>
    </message>
    <message>
        <source>Is flipped to the end</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>繼續翻到完</translation>
    </message>
    <message>
        <source>Is left</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>留著不翻</translation>
    </message>
    <message>
        <source>The match is won on</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>勝負依據</translation>
    </message>
    <message>
        <source>A victory is a round that was won.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每贏一局記一勝。</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>what a match is won on</comment>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>A big win</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>大勝</translation>
    </message>
    <message>
        <source>In a match for victories, a long lead over the next side counts for more.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>以勝局數定勝負時，大幅領先第二名可以多記幾勝。</translation>
    </message>
    <message>
        <source>Counts once</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>只記一勝</translation>
    </message>
    <message>
        <source>Basa: twice, from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Basa：領先 100 分記兩勝</translation>
    </message>
    <message>
        <source>Chu: twice, from 50</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>Chu：領先 50 分記兩勝</translation>
    </message>
    <message>
        <source>Twice from 50, three times from 100</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>領先 50 分記兩勝，100 分記三勝</translation>
    </message>
    <message>
        <source>Each for themselves, for the most points.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>各自為戰，比誰的分數高。</translation>
    </message>
    <message>
        <source>Pairs share a pile, and their cards combine into yaku.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>兩人一隊，吃到的牌合在一起湊役。</translation>
    </message>
    <message>
        <source>Each round won counts once, and twice with a lead of 100.</source>
        <extracomment>games/sakura/options.py</extracomment>
        <translation>每贏一局記一勝，領先 100 分則記兩勝。</translation>
    </message>
    <message>
        <source>Either card may be shown: it can still be played, or left out.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>亮哪一張都可以：亮出的牌之後可用可不用。</translation>
    </message>
    <message>
        <source>These two win most often against what the others are likely to hold.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>對上其他人可能拿的牌，這兩張的勝率最高。</translation>
    </message>
    <message>
        <source>Against what the others are likely to hold, this hand wins {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>對上其他人可能拿的牌，這手牌的勝率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>A call costs {cost} for a pot of {pot}, and so needs {chance:.0%}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注要付 {cost}，彩池為 {pot}，所以需要 {chance:.0%} 的勝率。</translation>
    </message>
    <message>
        <source>This is a bluff: it can win only if the others fold, and it keeps them guessing when you are strong.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>這是詐唬：只有其他人棄牌才能贏，但也讓人猜不透你何時真有好牌。</translation>
    </message>
    <message>
        <source>Perfect play mixes its moves here, and makes this one {chance:.0%} of the time.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>最佳策略在這裡會混用不同打法，選這一步的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>A raise claims a strong hand, but a good player bluffs now and then.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>加注表示牌很大，不過高手偶爾也會詐唬。</translation>
    </message>
    <message>
        <source>A call suggests a middling hand: good enough to stay, not to raise.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注表示牌力中等：夠留下，但不夠加注。</translation>
    </message>
    <message>
        <source>A check suggests a weak or middling hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>過牌表示牌力偏弱或中等。</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>poker: bet nothing</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>過牌</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>poker: match the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>跟注</translation>
    </message>
    <message>
        <source>Fold</source>
        <comment>poker: give up</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>棄牌</translation>
    </message>
    <message>
        <source>Least bet</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>最小注</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>poker: raise to twice the bet</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Quarter</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>1/4 池</translation>
    </message>
    <message>
        <source>Half</source>
        <comment>of the pot</comment>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>半池</translation>
    </message>
    <message>
        <source>Whole pot</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>滿池</translation>
    </message>
    <message>
        <source>Chooses a card</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>選一張牌</translation>
    </message>
    <message>
        <source>Chooses two cards</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>選兩張牌</translation>
    </message>
    <message>
        <source>Show {card}</source>
        <extracomment>games/seotda/game.py</extracomment>
        <translation>亮出{card}</translation>
    </message>
    <message>
        <source>Each gets one card, and bets. Those who stay get a second, and bet again.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿一張牌後下注。留下的人拿第二張，再下注一輪。</translation>
    </message>
    <message>
        <source>Each gets two cards, and bets.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿兩張牌後下注。</translation>
    </message>
    <message>
        <source>Each gets two cards, shows one, and bets. Those who stay get a third, bet again, and choose two to play.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人拿兩張牌，亮出一張後下注。留下的人拿第三張，再下注一輪，然後選兩張比牌。</translation>
    </message>
    <message>
        <source>Two cards make a hand. A pair of one month is strong, and so are a few named hands. Otherwise the last digit of the sum counts.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>兩張牌組成一手。同月份的對子很大，幾種有名稱的牌型也不小。其餘的比總和的個位數。</translation>
    </message>
    <message>
        <source>Everybody knows that a bet means strength, so now and then bet with nothing. The side panel ranks your hand. Play on!</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>大家都知道下注代表牌大，所以偶爾沒好牌也下注吧。側邊欄會顯示你這手牌的排名。繼續玩吧！</translation>
    </message>
    <message>
        <source>A pair of eights! Few hands beat it. Bet half the pot, so that staying in costs the others.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>一對 8！比它大的牌很少。下注半池，讓其他人得付出代價才能留下。</translation>
    </message>
    <message>
        <source>Your last card comes covered, unless you turn that off. Squeeze it as players do: drag the cover slowly aside, and guess the month from its edge. A tap shows it at once.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>除非關掉這項設定，最後一張牌會蓋著發給你。像老手一樣瞇牌吧：慢慢拖開蓋牌，從牌邊猜月份。點一下就會直接亮出。</translation>
    </message>
    <message>
        <source>You have only one card so far. Check: that costs nothing.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>你目前只有一張牌。過牌吧，不用花籌碼。</translation>
    </message>
    <message>
        <source>Choose the card that everybody will see.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>選一張要亮給大家看的牌。</translation>
    </message>
    <message>
        <source>Everybody pays an ante of {ante}.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每人先付 {ante} 枚籌碼作為底注。</translation>
    </message>
    <message>
        <source>The best hand that is still in takes the pot, and deals next. If all but one fold, no cards are shown.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>留下的人中，牌最大的贏得彩池，並成為下一局的莊家。如果只剩一人沒棄牌，就不用亮牌。</translation>
    </message>
    <message>
        <source>Equal best hands are dealt two new cards each.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>最大的牌平手時，這些人各重發兩張牌。</translation>
    </message>
    <message>
        <source>Equal best hands share the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>最大的牌平手時，平分彩池。</translation>
    </message>
    <message>
        <source>A player who runs out of counters is all in, and can win from each opponent only as much as they paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>籌碼用完的玩家即為全下，從每位對手最多只能贏到自己付出的數額。</translation>
    </message>
    <message>
        <source>Pay nothing, if nobody has bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>還沒有人下注時，不付籌碼繼續。</translation>
    </message>
    <message>
        <source>Pay as much as the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>付到與最高注額相同。</translation>
    </message>
    <message>
        <source>Leave the round, and what you have paid.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>退出本局，已付的籌碼不退還。</translation>
    </message>
    <message>
        <source>Open with one ante.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>以一份底注開始下注。</translation>
    </message>
    <message>
        <source>Raise to twice the highest bet.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>加注到最高注額的兩倍。</translation>
    </message>
    <message>
        <source>Call, and raise by a quarter of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>跟注，再加注彩池的四分之一。</translation>
    </message>
    <message>
        <source>Call, and raise by half of the pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>跟注，再加注彩池的一半。</translation>
    </message>
    <message>
        <source>A player may raise by the whole pot.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>可以加注整個彩池的數額。</translation>
    </message>
    <message>
        <source>Betting</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>下注</translation>
    </message>
    <message>
        <source>A round of betting has at most {raises} bets and raises.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>每輪下注中，下注和加注合計最多 {raises} 次。</translation>
    </message>
    <message>
        <source>Whoever has checked or called may then only call or fold.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>過牌或跟注過的人，之後只能跟注或棄牌。</translation>
    </message>
    <message>
        <source>Seotda</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>花鬥 Seotda</translation>
    </message>
    <message>
        <source>Korea&apos;s two-card poker: bet, bluff, and squeeze.</source>
        <extracomment>games/seotda/guide.py</extracomment>
        <translation>韓國的兩張牌撲克：下注、詐唬、瞇牌。</translation>
    </message>
    <message>
        <source>Brights {first} and {second}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{first}、{second} 光對</translation>
    </message>
    <message>
        <source>Pair of month {month}</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{month} 月對子</translation>
    </message>
    <message>
        <source>Alli</source>
        <comment>Seotda&apos;s hand 1 and 2</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一二</translation>
    </message>
    <message>
        <source>Doksa</source>
        <comment>Seotda&apos;s hand 1 and 4</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一四</translation>
    </message>
    <message>
        <source>Gupping</source>
        <comment>Seotda&apos;s hand 1 and 9</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一九</translation>
    </message>
    <message>
        <source>Jangpping</source>
        <comment>Seotda&apos;s hand 1 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>一十</translation>
    </message>
    <message>
        <source>Jangsa</source>
        <comment>Seotda&apos;s hand 4 and 10</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四十</translation>
    </message>
    <message>
        <source>Seryuk</source>
        <comment>Seotda&apos;s hand 4 and 6</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四六</translation>
    </message>
    <message>
        <source>Sum of {digit}</source>
        <comment>in Seotda: kkeut</comment>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>{digit} 點</translation>
    </message>
    <message>
        <source>Secret inspector</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>暗行御史</translation>
    </message>
    <message>
        <source>Beats the brights 1 and 3, or 1 and 8. Otherwise a sum of 1.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>能贏 1、3 光對和 1、8 光對，否則算 1 點。</translation>
    </message>
    <message>
        <source>Pair catcher</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>對子殺手</translation>
    </message>
    <message>
        <source>Beats a pair up to month 9. Otherwise a sum of 0.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>能贏 9 月及以下的對子，否則算 0 點。</translation>
    </message>
    <message>
        <source>Fool&apos;s four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>傻瓜四九</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair of tens or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>除非有人拿到 10 月對子或更大的牌，否則全部重新發牌。</translation>
    </message>
    <message>
        <source>Four and nine</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>四九</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has a pair or better.</source>
        <extracomment>games/seotda/hands.py</extracomment>
        <translation>除非有人拿到對子或更大的牌，否則全部重新發牌。</translation>
    </message>
    <message>
        <source>How the cards are dealt.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>發牌的方式。</translation>
    </message>
    <message>
        <source>One card, then another</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>先發一張，再發一張</translation>
    </message>
    <message>
        <source>Three cards, one of them open</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>三張牌，亮一張</translation>
    </message>
    <message>
        <source>Two cards at once</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>一次發兩張</translation>
    </message>
    <message>
        <source>Ante</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>底注</translation>
    </message>
    <message>
        <source>What everybody pays before the deal.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>發牌前每人要付的籌碼。</translation>
    </message>
    <message>
        <source>Most raises</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>加注次數上限</translation>
    </message>
    <message>
        <source>In one round of betting, with the first bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>以一輪下注計，含第一次下注。</translation>
    </message>
    <message>
        <source>Full bet</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>滿池下注</translation>
    </message>
    <message>
        <source>Raise after a check</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>過牌後加注</translation>
    </message>
    <message>
        <source>When this is off, whoever has checked or called may only call or fold.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>關閉時，過牌或跟注過的人只能跟注或棄牌。</translation>
    </message>
    <message>
        <source>The secret inspector, the pair catcher, and four and nine.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>暗行御史、對子殺手和四九。</translation>
    </message>
    <message>
        <source>Which cards make it.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>由哪些牌組成。</translation>
    </message>
    <message>
        <source>The Curtain and the Boar</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>櫻上幕和萩間豬</translation>
    </message>
    <message>
        <source>Any 3 with any 7</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>任意 3 月配任意 7 月</translation>
    </message>
    <message>
        <source>It brings a new deal against pairs up to this month.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>對上這個月份及以下的對子時，可重新發牌。</translation>
    </message>
    <message>
        <source>When the best hands have the same value.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>最大的幾手牌一樣大時。</translation>
    </message>
    <message>
        <source>They are dealt again</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>They share the pot</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>平分彩池</translation>
    </message>
    <message>
        <source>One card, a bet, a second card and another bet.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>發一張牌，下注，再發一張，再下注。</translation>
    </message>
    <message>
        <source>Three cards</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>三張牌</translation>
    </message>
    <message>
        <source>Each shows one card, and plays the best two of three.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>每人亮一張牌，從三張中選最好的兩張比牌。</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>快速</translation>
    </message>
    <message>
        <source>Two cards, one bet, and no special hands.</source>
        <extracomment>games/seotda/options.py</extracomment>
        <translation>兩張牌，一輪下注，沒有特殊牌型。</translation>
    </message>
    <message>
        <source>Choose the two cards to play.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>選兩張牌來比。</translation>
    </message>
    <message>
        <source>It costs {cost} to stay in.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>要付 {cost} 枚籌碼才能留下。</translation>
    </message>
    <message>
        <source>Check, or bet.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>過牌或下注。</translation>
    </message>
    <message>
        <source>Main pot {main}, side pots {sides}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>主池 {main}，邊池 {sides}</translation>
    </message>
    <message>
        <source>It ranks above {count} of the 190 hands.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>在 190 種組合中，大過其中 {count} 種。</translation>
    </message>
    <message>
        <source>Four and nine: a new deal</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>四九：重新發牌</translation>
    </message>
    <message>
        <source>Equal hands: a rematch</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>平手：加賽</translation>
    </message>
    <message>
        <source>All in</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>全下</translation>
    </message>
    <message>
        <source>Your last card: drag its cover slowly aside, or tap it.</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>你的最後一張牌：慢慢拖開蓋在上面的牌，或直接點選。</translation>
    </message>
    <message>
        <source>Hold to see the cards of {player}</source>
        <extracomment>kits/betting/drawing.py</extracomment>
        <translation>按住可查看 {player} 的牌</translation>
    </message>
    <message>
        <source>Lay them down</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>放下這些牌</translation>
    </message>
    <message>
        <source>Counter of {value}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>面額 {value} 的籌碼</translation>
    </message>
    <message>
        <source>Staked: {staked} of {limit}</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>已押：{staked}/{limit}</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>收回</translation>
    </message>
    <message>
        <source>Place the bet</source>
        <extracomment>kits/betting/controls.py</extracomment>
        <translation>確認下注</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take a card</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Stand</source>
        <comment>take no more cards</comment>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>籌碼</translation>
    </message>
    <message>
        <source>What each player starts with.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>每位玩家一開始的籌碼。</translation>
    </message>
    <message>
        <source>The game is played for counters only. Whoever has most at the end wins.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>遊戲只以籌碼計輸贏。結束時籌碼最多的人獲勝。</translation>
    </message>
    <message>
        <source>A card counts as the number of its month, which its corner shows.</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>牌的點數就是它的月份，標示在角落。</translation>
    </message>
    <message>
        <source>Goes by a rule of thumb, and doesn&apos;t count the cards.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>憑經驗行事，不算牌。</translation>
    </message>
    <message>
        <source>Squeeze my last card</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>最後一張牌要瞇牌</translation>
    </message>
    <message>
        <source>It comes covered, for you to slide slowly into view.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>牌發來時是蓋住的，由你慢慢推開來看。</translation>
    </message>
    <message>
        <source>Nobody pays.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>沒有人需要賠付。</translation>
    </message>
    <message>
        <source>Dealer</source>
        <extracomment>kits/betting/staging.py</extracomment>
        <translation>莊家</translation>
    </message>
    <message>
        <source>It is in your hand: don&apos;t lay it down.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>這張在你手上，別打到場上。</translation>
    </message>
    <message>
        <source>It lies on the field.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>這張就在場上。</translation>
    </message>
    <message>
        <source>You could have captured {card}: now it is gone.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>你本來可以吃{card}，現在沒機會了。</translation>
    </message>
    <message>
        <source>It leaves {card} on the field, and you can capture it.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>這一步把{card}留在場上，你可以吃。</translation>
    </message>
    <message>
        <source>That capture helps no set that can still be made.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>吃這些牌，對還湊得成的牌型都沒有幫助。</translation>
    </message>
    <message numerus="yes">
        <source>{player} is now {n} cards short of {set}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>{player} 現在離「{set}」只差 {n} 張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} ended the round, and gained {points}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>{player} 結束了本局，得到 {points} 分。</translation>
    </message>
    <message>
        <source>A lucky flip gave {player} {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 翻牌走運，吃到了{cards}。</translation>
    </message>
    <message>
        <source>{player} captured {cards}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{player} 吃了{cards}。</translation>
    </message>
    <message>
        <source>Cards of the hand that could capture: {takers} of {hand}. Brights in hand or in reach: {brights}.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>{hand} 張手牌中，有 {takers} 張能吃牌。手上或吃得到的光牌有 {brights} 張。</translation>
    </message>
    <message numerus="yes">
        <source>It lays down {card}, and {n} cards that could take it are still unseen.</source>
        <extracomment>kits/fishing/coach.py</extracomment>
        <translation>
            <numerusform>這一步會把{card}打到場上，而能吃它的牌還有 {n} 張沒出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every opponent pays you the value of each of your sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>你每湊成一個牌型，每位對手都要照它的分數付給你。</translation>
    </message>
    <message>
        <source>You add the value of each of your sets once.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>你的每個牌型各加一次分。</translation>
    </message>
    <message>
        <source>A set adds nothing to your score: every other side loses its value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>牌型不會替你加分，而是讓其他各方扣掉它的分數。</translation>
    </message>
    <message>
        <source>This card has its own value.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>這張牌的分數與同類不同。</translation>
    </message>
    <message>
        <source>Once your hand is empty you only flip, until the stock runs out.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>手牌打完後就只翻牌，直到山札翻完。</translation>
    </message>
    <message>
        <source>Only the best of these counts: {sets}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>以下牌型只計最高的一個：{sets}。</translation>
    </message>
    <message>
        <source>After the last turn, everyone counts their card points and their sets.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>最後一個回合結束後，各自計算牌分和牌型。</translation>
    </message>
    <message>
        <source>The Lightning has no month. Played or flipped, it takes any one field card but a willow, or three of a month together.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>雷雨不屬於任何月份。無論打出或翻出，都能吃柳樹以外的任意一張場札，或一次吃下同月三張。</translation>
    </message>
    <message>
        <source>If it lies on the field, the next flip that is no willow takes it. A card from the hand never does.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>它在場上時，會被下一張翻出的牌吃掉，柳樹除外。手牌不能吃它。</translation>
    </message>
    <message>
        <source>The three willows match only each other, and one takes both of the others.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>三張柳樹只能互相配對，一張就能吃下另外兩張。</translation>
    </message>
    <message>
        <source>A card of the month that it struck is left at the end, and goes to the Lightning&apos;s holder. A willow that is left goes to whoever holds the other two.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>雷雨吃過的月份最後會剩下一張，歸持有雷雨的人。剩下的柳樹則歸持有另外兩張的人。</translation>
    </message>
    <message>
        <source>Left over, and nobody&apos;s</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>剩下的牌，不歸任何人</translation>
    </message>
    <message>
        <source>For opponents&apos; sets</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>對手的牌型</translation>
    </message>
    <message>
        <source>Completes the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>湊成「{set}」。</translation>
    </message>
    <message>
        <source>Comes within one card of the set {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>離「{set}」只差一張。</translation>
    </message>
    <message>
        <source>Takes {card}, which {player} needs for {set}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>吃{card}：{player} 需要這張來湊「{set}」。</translation>
    </message>
    <message>
        <source>Captures {cards}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>吃{cards}。</translation>
    </message>
    <message>
        <source>Captures nothing, and lays down {card}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>沒有吃牌，把{card}打到場上。</translation>
    </message>
    <message>
        <source>Chooses: {move}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>選擇「{move}」。</translation>
    </message>
    <message>
        <source>The set {set} then comes off in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>這樣湊成「{set}」的機率是 {chance:.0%}，否則是 {other:.0%}。</translation>
    </message>
    <message>
        <source>{player} then makes {set} in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>這樣 {player} 湊成「{set}」的機率是 {chance:.0%}，否則是 {other:.0%}。</translation>
    </message>
    <message>
        <source>{card} is then won in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>這樣拿到{card}的機率是 {chance:.0%}，否則是 {other:.0%}。</translation>
    </message>
    <message>
        <source>Makes sure of {card}, which otherwise goes to an opponent in {other:.0%} of the deals.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>先把{card}拿到手，否則有 {other:.0%} 的機率被對手吃走。</translation>
    </message>
    <message>
        <source>Keeps {card} back: played now, it goes to an opponent in {other:.0%} of the deals, and kept in {chance:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>先留著{card}：現在打出，被對手吃走的機率是 {other:.0%}，留著則是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>{card} then goes to an opponent in {chance:.0%} of the deals, not {other:.0%}.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>這樣{card}被對手吃走的機率是 {chance:.0%}，否則是 {other:.0%}。</translation>
    </message>
    <message>
        <source>But as the match stands, this wins it more often.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>不過以目前的比分，這樣更容易贏得整場對局。</translation>
    </message>
    <message>
        <source>Even the wild card can&apos;t take that one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>連萬用牌也吃不了這張。</translation>
    </message>
    <message>
        <source>The wild card takes any card that is lit. Choose one.</source>
        <extracomment>kits/fishing/game.py</extracomment>
        <translation>發亮的牌，萬用牌都能吃。請選一張。</translation>
    </message>
    <message>
        <source>The months</source>
        <extracomment>kits/betting/guide.py</extracomment>
        <translation>月份</translation>
    </message>
    <message>
        <source>This deck has only {count} cards, four of each month. Every card is also of one kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>這副牌只有 {count} 張，每個月份四張。每張牌還各屬於一個類別。</translation>
    </message>
    <message>
        <source>Each hand is dealt {hand} cards, and {field} lie face up as the field. The rest are the stock. The dealer begins, and play passes to the right.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>每人發 {hand} 張手牌，另翻開 {field} 張作為場札，其餘是山札。由莊家開始，依逆時針方向輪流。</translation>
    </message>
    <message>
        <source>Play any card from your hand. If a field card is of the same month, you capture both.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>打出任意一張手牌。場上若有同月份的牌，就把兩張一起吃進來。</translation>
    </message>
    <message>
        <source>Then flip the top card of the stock. It captures in the same way.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>接著翻開山札最上面的牌，它也能照同樣的方式吃牌。</translation>
    </message>
    <message>
        <source>A card with no match joins the field. Of two matches you choose one; three are all taken.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>無法配對的牌留在場上。有兩張能配對時選一張；有三張則全部吃下。</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. The dealer captures a whole month that is dealt to the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>抽到最早月份的人先當莊家。發到場上的同月四張，由莊家吃下。</translation>
    </message>
    <message>
        <source>Whoever draws the earliest month deals first. A field with all four of a month is dealt again.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>抽到最早月份的人先當莊家。場上若出現同月份的四張牌，就重新發牌。</translation>
    </message>
    <message numerus="yes">
        <source>The highest total after {n} rounds wins the match.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>
            <numerusform>{n} 局之後，總分最高的人獲勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>The match ends with the round in which a total reaches {points}.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>有人總分達到 {points} 分時，對局就在該局結束。</translation>
    </message>
    <message>
        <source>The deck has twelve months of four cards, and each month has its own plant. Cards match only by month. These two are both month 8, the silver grass.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>整副牌有十二個月份，每月四張，各有代表的花草。配對只看月份。這兩張都是 8 月的芒草。</translation>
    </message>
    <message>
        <source>After your card, the top card of the stock was flipped. It can capture too. This one matched nothing, so it stays on the field.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>你出牌之後，山札最上面的牌翻開了，它也能吃牌。這一張沒有配對，所以留在場上。</translation>
    </message>
    <message>
        <source>Your captures lie sorted by kind: brights, animals, ribbons and junk. A card&apos;s corner shows its kind.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>吃到的牌會依類別排好：光牌、種牌、短冊和皮牌。牌角標示著它的類別。</translation>
    </message>
    <message>
        <source>Plays as it likes to, and not for the most points.</source>
        <extracomment>kits/fishing/manners.py</extracomment>
        <translation>照自己的喜好打，不求最高分。</translation>
    </message>
    <message>
        <source>Takes {cards}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>吃{cards}：遠勝其他打法。</translation>
    </message>
    <message>
        <source>Plays {card}: no other play comes close.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：遠勝其他打法。</translation>
    </message>
    <message>
        <source>Plays {card}: {later} can wait, since nobody else can capture it.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}：{later}別人吃不到，不必急。</translation>
    </message>
    <message>
        <source>Plays {card}, and keeps {other} for “{set}”.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，留著{other}湊「{set}」。</translation>
    </message>
    <message>
        <source>Plays {card}, which cost least in the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>打出{card}，這在模擬中損失最小。</translation>
    </message>
    <message>
        <source>Plays on: that won the round in {chance:.0%} of the deals tried, for about {points} points.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>繼續打：模擬中贏得本局的機率是 {chance:.0%}，約得 {points} 分。</translation>
    </message>
    <message>
        <source>Plays on: the chance of winning the match is {better:.0%}, against {worse:.0%} for stopping.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>繼續打：整場勝率為 {better:.0%}，收手則是 {worse:.0%}。</translation>
    </message>
    <message>
        <source>Stops: with a lead like that, more points are not worth a risk.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：領先這麼多，不值得為了加分冒險。</translation>
    </message>
    <message>
        <source>Stops: playing on lost the round in {chance:.0%} of the deals tried.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：模擬中，繼續打而輸掉本局的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Stops: the chance of winning the match is {better:.0%}, against {worse:.0%} for playing on.</source>
        <extracomment>kits/fishing/search/reasons.py</extracomment>
        <translation>收手：整場勝率為 {better:.0%}，繼續打則是 {worse:.0%}。</translation>
    </message>
    <message>
        <source>Wild card</source>
        <extracomment>kits/fishing/table/faces.py</extracomment>
        <translation>萬用牌</translation>
    </message>
    <message>
        <source>Here</source>
        <comment>where a card can be laid</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>這裡</translation>
    </message>
    <message>
        <source>Left by {player}</source>
        <comment>a stack on the field</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player} 留下的</translation>
    </message>
    <message>
        <source>You are one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>你離「{set}」只差一張。</translation>
    </message>
    <message>
        <source>{player} is one card from {set}.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>{player} 離「{set}」只差一張。</translation>
    </message>
    <message>
        <source>No opponent is one card from winning.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>沒有對手只差一張就能獲勝。</translation>
    </message>
    <message>
        <source>Shares the pile of {player}</source>
        <extracomment>kits/fishing/table/plates.py</extracomment>
        <translation>與 {player} 合併計算</translation>
    </message>
    <message>
        <source>Play a forced last card</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>自動打出最後一張</translation>
    </message>
    <message>
        <source>When there is nothing to choose, your last card plays itself.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>沒有別的選擇時，自動打出你的最後一張牌。</translation>
    </message>
    <message>
        <source>This month allows more than a plain play. Which do you mean?</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>這個月份除了照常出牌，還有別的打法。你要選哪一種？</translation>
    </message>
    <message>
        <source>Just play it</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>照常出牌</translation>
    </message>
    <message>
        <source>Put it on the card that you want.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把它放到你想吃的牌上。</translation>
    </message>
    <message>
        <source>Other sets</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>其他牌型</translation>
    </message>
    <message>
        <source>{players} win the round</source>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>{players} 贏得本局</translation>
    </message>
    <message>
        <source>A whole month is on the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>場上有同月四張。</translation>
    </message>
    <message>
        <source>{player} is given {cards} from the field.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 得到場上的{cards}。</translation>
    </message>
    <message>
        <source>{player} captures {cards}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{player} 吃下{cards}。</translation>
    </message>
    <message>
        <source>The wild card is paired with the month of {flower}.</source>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>萬用牌算作{flower}的月份。</translation>
    </message>
    <message>
        <source>In Mushi and in Sakura the Lightning is wild: it can capture a card of another month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>在蟲花和夏威夷花札中，雷雨是萬用牌，可以吃其他月份的牌。</translation>
    </message>
    <message>
        <source>The Willow Ribbon doesn&apos;t count.</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>柳短冊不算。</translation>
    </message>
    <message>
        <source>Spring</source>
        <comment>a set</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>表菅原</translation>
    </message>
    <message>
        <source>Drinking party</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>酒宴</translation>
    </message>
    <message>
        <source>Seven ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>七短</translation>
    </message>
    <message>
        <source>Six ribbons</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>六短</translation>
    </message>
    <message>
        <source>Four wisterias</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>四張紫藤</translation>
    </message>
    <message>
        <source>Pine</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松樹</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Cherry</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>櫻花</translation>
    </message>
    <message>
        <source>Wisteria</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紫藤</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲</translation>
    </message>
    <message>
        <source>Peony</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹</translation>
    </message>
    <message>
        <source>Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩花</translation>
    </message>
    <message>
        <source>Silver Grass</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒草</translation>
    </message>
    <message>
        <source>Chrysanthemum</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菊花</translation>
    </message>
    <message>
        <source>Maple</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紅葉</translation>
    </message>
    <message>
        <source>Willow</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳樹</translation>
    </message>
    <message>
        <source>Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>桐花</translation>
    </message>
    <message>
        <source>January</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>一月</translation>
    </message>
    <message>
        <source>February</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>二月</translation>
    </message>
    <message>
        <source>March</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>三月</translation>
    </message>
    <message>
        <source>April</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四月</translation>
    </message>
    <message>
        <source>May</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>五月</translation>
    </message>
    <message>
        <source>June</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>六月</translation>
    </message>
    <message>
        <source>July</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>七月</translation>
    </message>
    <message>
        <source>August</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>八月</translation>
    </message>
    <message>
        <source>September</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>九月</translation>
    </message>
    <message>
        <source>October</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十月</translation>
    </message>
    <message>
        <source>November</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十一月</translation>
    </message>
    <message>
        <source>December</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>十二月</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>種牌</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Brights</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>種牌</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards</comment>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Crane</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松上鶴</translation>
    </message>
    <message>
        <source>Pine Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>松短冊</translation>
    </message>
    <message>
        <source>Warbler</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅上鶯</translation>
    </message>
    <message>
        <source>Plum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>梅短冊</translation>
    </message>
    <message>
        <source>Curtain</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>櫻上幕</translation>
    </message>
    <message>
        <source>Cherry Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>櫻短冊</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>藤上杜鵑</translation>
    </message>
    <message>
        <source>Wisteria Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>藤短冊</translation>
    </message>
    <message>
        <source>Bridge</source>
        <comment>the card</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲八橋</translation>
    </message>
    <message>
        <source>Iris Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菖蒲短冊</translation>
    </message>
    <message>
        <source>Butterflies</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹蝶</translation>
    </message>
    <message>
        <source>Peony Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>牡丹短冊</translation>
    </message>
    <message>
        <source>Boar</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩間豬</translation>
    </message>
    <message>
        <source>Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>萩短冊</translation>
    </message>
    <message>
        <source>Moon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒上月</translation>
    </message>
    <message>
        <source>Geese</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>芒上雁</translation>
    </message>
    <message>
        <source>Sake Cup</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>菊上杯</translation>
    </message>
    <message>
        <source>Chrysanthemum Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>菊短冊</translation>
    </message>
    <message>
        <source>Deer</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紅葉鹿</translation>
    </message>
    <message>
        <source>Maple Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紅葉短冊</translation>
    </message>
    <message>
        <source>Rain Man</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>小野道風</translation>
    </message>
    <message>
        <source>Swallow</source>
        <comment>the bird</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳上燕</translation>
    </message>
    <message>
        <source>Willow Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>柳短冊</translation>
    </message>
    <message>
        <source>Lightning</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>雷雨</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>桐上鳳凰</translation>
    </message>
    <message>
        <source>Coloured Paulownia</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>彩底桐花</translation>
    </message>
    <message>
        <source>Joker</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>鬼牌</translation>
    </message>
    <message>
        <source>Picked at random.</source>
        <extracomment>ai/yardsticks.py</extracomment>
        <translation>隨機選擇。</translation>
    </message>
    <message>
        <source>“{place}” is missing.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>缺少「{place}」。</translation>
    </message>
    <message>
        <source>“{place}” can&apos;t be {value}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>「{place}」不能是 {value}。</translation>
    </message>
    <message>
        <source>“{place}” is too long: the limit is {limit}.</source>
        <extracomment>core/fields.py</extracomment>
        <translation>「{place}」太長：上限為 {limit}。</translation>
    </message>
    <message>
        <source>This game has no format to export to.</source>
        <extracomment>core/game.py</extracomment>
        <translation>這款遊戲沒有可匯出的格式。</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>core/game.py</extracomment>
        <translation>規則</translation>
    </message>
    <message numerus="yes">
        <source>These rules are for {n} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>
            <numerusform>這套規則適用於 {n} 人。</numerusform>
        </translation>
    </message>
    <message>
        <source>These rules are for {low} to {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>這套規則適用於 {low} 到 {high} 人。</translation>
    </message>
    <message>
        <source>Nobody sits in seat {number}.</source>
        <extracomment>core/match.py</extracomment>
        <translation>{number} 號座位沒有人。</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <extracomment>core/message.py</extracomment>
        <translation>玩家 {number}</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Did you mean “{close}”?</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：無法辨識「{name}」。你是指「{close}」嗎？</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：無法辨識「{name}」。</translation>
    </message>
    <message>
        <source>{kind}: “{name}” is unknown. Choose from: {choices}.</source>
        <extracomment>core/names.py</extracomment>
        <translation>{kind}：無法辨識「{name}」。可選擇：{choices}。</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>core/options.py</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>core/options.py</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>「{option}」必須是 {low} 到 {high} 的整數，不能是「{value}」。</translation>
    </message>
    <message>
        <source>House rule</source>
        <extracomment>core/options.py</extracomment>
        <translation>自訂規則</translation>
    </message>
    <message>
        <source>{option} can&apos;t be “{value}”.</source>
        <extracomment>core/options.py</extracomment>
        <translation>「{option}」不能是「{value}」。</translation>
    </message>
    <message>
        <source>It needs a newer version of cardtable ({what}).</source>
        <extracomment>club/deals.py</extracomment>
        <translation>需要較新版本的 cardtable（{what}）。</translation>
    </message>
    <message>
        <source>Koi-Koi</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>花札來來</translation>
    </message>
    <message>
        <source>Japan&apos;s flower-card duel. Make a set, then stop or risk it all.</source>
        <extracomment>games/koikoi/listing.py</extracomment>
        <translation>日本花牌對決：見好就收，還是放手一搏？</translation>
    </message>
    <message>
        <source>Hanabi</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>花火</translation>
    </message>
    <message>
        <source>Build fireworks together, seeing every hand but your own.</source>
        <extracomment>games/hanabi/listing.py</extracomment>
        <translation>合力施放煙火，唯獨看不到自己手上的牌。</translation>
    </message>
    <message>
        <source>Bohnanza</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>種豆</translation>
    </message>
    <message>
        <source>Plant beans in the order they come, and trade your way out of trouble.</source>
        <extracomment>games/bohnanza/listing.py</extracomment>
        <translation>豆子只能照順序種，靠交易化解難題。</translation>
    </message>
    <message>
        <source>Go-Stop</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>花鬥 Go-Stop</translation>
    </message>
    <message>
        <source>Korea&apos;s favourite: bombs, steals and doubling stakes.</source>
        <extracomment>games/gostop/listing.py</extracomment>
        <translation>韓國的國民牌戲：炸彈、搶牌，分數一路翻倍。</translation>
    </message>
    <message>
        <source>Minhwatu</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>民花鬥</translation>
    </message>
    <message>
        <source>The gentle family game of the Korean flower cards.</source>
        <extracomment>games/minhwatu/listing.py</extracomment>
        <translation>輕鬆的韓國花牌遊戲，適合全家同樂。</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>games/catalogue.py</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>磁碟已滿。</translation>
    </message>
    <message>
        <source>It is read-only, or permission is missing.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>該位置是唯讀的，或沒有存取權限。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>找不到這個檔案或資料夾。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>這是一個資料夾。</translation>
    </message>
    <message>
        <source>Can&apos;t save to {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>無法儲存到 {file}。{cause}</translation>
    </message>
    <message>
        <source>Can&apos;t read {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>無法讀取 {file}。{cause}</translation>
    </message>
    <message>
        <source>A damaged file was set aside as {file}. {cause}</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>損毀的檔案已另存為 {file}。{cause}</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limit} MB.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>檔案超過 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>內容的巢狀結構超過 {limit} 層。</translation>
    </message>
    <message>
        <source>Line {line} isn&apos;t UTF-8 or UTF-16 text.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>第 {line} 行不是 UTF-8 或 UTF-16 文字。</translation>
    </message>
    <message>
        <source>It is cut short at line {line}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>內容在第 {line} 行中斷。</translation>
    </message>
    <message>
        <source>It isn&apos;t valid JSON at line {line}, column {column}.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>第 {line} 行第 {column} 個字元處不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It holds a number that is too long.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>其中有個數字太長。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>It isn&apos;t in a format that cardtable reads.</source>
        <extracomment>storage/documents.py</extracomment>
        <translation>cardtable 無法讀取這種格式。</translation>
    </message>
    <message>
        <source>This match is no longer there.</source>
        <extracomment>storage/library.py</extracomment>
        <translation>這場對局已不存在。</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>詳細資訊</translation>
    </message>
    <message>
        <source>Your match is saved, and you can continue it from the home page. The details are also in {file}.</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>對局已儲存，可以從首頁繼續。詳細資訊也記錄在 {file}。</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>發生錯誤</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <extracomment>ui/shell/crash.py</extracomment>
        <translation>複製詳細資訊</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>This evening: {n} matches</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>今晚戰績：{n} 場</numerusform>
        </translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>club/standing.py</extracomment>
        <translation>最高分</translation>
    </message>
    <message numerus="yes">
        <source>{n} wins, total {total}</source>
        <extracomment>ui/services/evening.py</extracomment>
        <translation>
            <numerusform>{n} 勝，總分 {total}</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <extracomment>club/standing.py</extracomment>
        <translation>對局</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Only the first {count} games of this file are listed.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>只列出這個檔案的前 {count} 場對局。</translation>
    </message>
    <message>
        <source>Which game of this file?</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>要開啟檔案中的哪一場？</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Move {number} is against the rules. {reason}</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>第 {number} 步不合規則。{reason}</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>語言</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>設定</translation>
    </message>
    <message>
        <source>About</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>關於</translation>
    </message>
    <message>
        <source>Card atlas</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>花牌圖鑑</translation>
    </message>
    <message>
        <source>Card trainer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>認牌練習</translation>
    </message>
    <message>
        <source>Score real cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>實體牌計分</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>對局紀錄</translation>
    </message>
    <message>
        <source>Show more</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>顯示更多</translation>
    </message>
    <message>
        <source>Continue a match</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>繼續對局</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>刪除</translation>
    </message>
    <message>
        <source>It can&apos;t be brought back.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>刪除後無法復原。</translation>
    </message>
    <message>
        <source>Delete this match?</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>要刪除這場對局嗎？</translation>
    </message>
    <message>
        <source>Yaku in {game}</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>「{game}」的牌型</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <extracomment>ui/pages/cards/atlas.py</extracomment>
        <translation>這副牌沒有這張</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>button: unselect all cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Before calls and multipliers.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>尚未計入喊牌加分與倍數。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>{n} 張</numerusform>
        </translation>
    </message>
    <message>
        <source>These cards score nothing yet.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>這些牌還不能得分。</translation>
    </message>
    <message>
        <source>Click the cards that you captured.</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>點選你吃到的牌。</translation>
    </message>
    <message>
        <source>No such matches yet.</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>還沒有這類對局。</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Average</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>分數分布</translation>
    </message>
    <message numerus="yes">
        <source>Averaged over the last {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>最近 {n} 場的平均</numerusform>
        </translation>
    </message>
    <message>
        <source>Results over time</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>成績走勢</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>真人</translation>
    </message>
    <message numerus="yes">
        <source>{mean} in {n} matches</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>
            <numerusform>{n} 場，平均 {mean}</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins: {wins} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>{all} 場 {wins} 勝</translation>
    </message>
    <message>
        <source>With each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>與各等級搭檔</translation>
    </message>
    <message>
        <source>Against each level</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>與各等級對戰</translation>
    </message>
    <message>
        <source>Yaku collected: {found} of {all}</source>
        <extracomment>ui/pages/history/figures.py</extracomment>
        <translation>已收集牌型：{found}/{all}</translation>
    </message>
    <message>
        <source>Bots only</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>只有電腦</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>所有遊戲</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>button: watch a match again</comment>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>重播</translation>
    </message>
    <message>
        <source>Unassisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>無輔助：{count}</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>有輔助：{count}</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>選擇遊戲</translation>
    </message>
    <message>
        <source>No finished matches yet</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>還沒有完成的對局</translation>
    </message>
    <message>
        <source>Your results, replays and yaku will gather here.</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>你的成績、重播和牌型都會收在這裡。</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>日期</translation>
    </message>
    <message>
        <source>Played with</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>同桌玩家</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>結果</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>勝</translation>
    </message>
    <message>
        <source>Loss</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>負</translation>
    </message>
    <message>
        <source>Tie</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>平手</translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>a match&apos;s result</comment>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>中途放棄</translation>
    </message>
    <message>
        <source>{result}, assisted</source>
        <extracomment>ui/pages/history/matches.py</extracomment>
        <translation>{result}（有輔助）</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>從這裡接著玩</translation>
    </message>
    <message>
        <source>Seen by {name}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>{name} 的視角</translation>
    </message>
    <message>
        <source>All cards open</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>全部明牌</translation>
    </message>
    <message>
        <source>Point of view</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>視角</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>筆記</translation>
    </message>
    <message>
        <source>Move {number} of {all}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>第 {number}/{all} 步</translation>
    </message>
    <message>
        <source>Before move {number}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>第 {number} 步之前</translation>
    </message>
    <message>
        <source>No notes on these cards.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>這些牌沒有筆記。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>你的座位</translation>
    </message>
    <message>
        <source>This starts a new match, which counts as assisted.</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>這會開始一場新對局，並記為「有輔助」。</translation>
    </message>
    <message>
        <source>Costliest decisions</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>損失最大的決定</translation>
    </message>
    <message>
        <source>Expected score</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>預期得分</translation>
    </message>
    <message>
        <source>Chance of winning: {name}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>勝率：{name}</translation>
    </message>
    <message>
        <source>Moves judged: {done} of {all}</source>
        <extracomment>ui/pages/replay/reviewing.py</extracomment>
        <translation>已分析：{done}/{all} 步</translation>
    </message>
    <message>
        <source>No clear mistakes: no move was measurably worse than the expert&apos;s.</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>沒有明顯的錯誤：每一步都與高手的選擇相差無幾。</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>第 {number} 步：{name}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>實戰：{move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>更好：{move}</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next card</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>下一張</translation>
    </message>
    <message>
        <source>Learnt: {known} of {all}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>已學會：{known}/{all}</translation>
    </message>
    <message>
        <source>Click an answer or press its number. Cards that you miss come back soon.</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>點選答案，或按對應的數字鍵。答錯的牌很快會再出現。</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>Not quite. The answer is: {answer}</source>
        <extracomment>ui/pages/cards/trainer.py</extracomment>
        <translation>可惜，答案是：{answer}</translation>
    </message>
    <message>
        <source>To the start</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>跳到開頭</translation>
    </message>
    <message>
        <source>Previous move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Next move</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>跳到結尾</translation>
    </message>
    <message>
        <source>The translations are made by a language model.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>譯文由語言模型產生。</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>主題</translation>
    </message>
    <message>
        <source>The colours of pages and panels.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>頁面與面板的配色。</translation>
    </message>
    <message>
        <source>Like the system</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast cards move and bots play.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌的移動與電腦出牌的快慢。</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>快</translation>
    </message>
    <message>
        <source>Instant</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>瞬間</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Cards change place without gliding.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌直接換位，不會滑動。</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>音效</translation>
    </message>
    <message>
        <source>Quiet sounds for placing, capturing and scoring.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>出牌、吃牌和得分時發出輕柔的音效。</translation>
    </message>
    <message>
        <source>Bots explain themselves</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>電腦說明理由</translation>
    </message>
    <message>
        <source>Show every bot&apos;s reason in the log.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>在紀錄中顯示電腦每一步的理由。</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>自訂規則</translation>
    </message>
    <message>
        <source>A new deal for all, unless somebody has two brights.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>除非有人拿到光對，否則全部重新發牌。</translation>
    </message>
    <message>
        <source>… pairs of months {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high} 月到 {low} 月的對子</translation>
    </message>
    <message>
        <source>… sums of {high} down to {low}</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>… {high} 點到 {low} 點</translation>
    </message>
    <message>
        <source>No hand ranks lower.</source>
        <extracomment>games/seotda/presenter.py</extracomment>
        <translation>沒有比這更小的牌。</translation>
    </message>
    <message>
        <source>Drawing and standing are about equal: either makes {gain:+.1f} counters on average.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>要牌和停牌差不多：平均收益都是 {gain:+.1f} 枚籌碼。</translation>
    </message>
    <message>
        <source>On average, drawing makes {draw:+.1f} counters and standing {stand:+.1f}.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，要牌的收益是 {draw:+.1f} 枚籌碼，停牌是 {stand:+.1f} 枚。</translation>
    </message>
    <message>
        <source>On average the bet breaks even.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，這一注不輸不贏。</translation>
    </message>
    <message>
        <source>On average the bet wins {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，這一注能贏所押籌碼的 {share:.0%}。</translation>
    </message>
    <message>
        <source>On average the bet loses {share:.0%} of the counters staked.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>平均而言，這一注會輸所押籌碼的 {share:.0%}。</translation>
    </message>
    <message>
        <source>Without a clear edge, a small stake is best.</source>
        <extracomment>kits/betting/mind.py</extracomment>
        <translation>沒有明顯優勢時，最好少押。</translation>
    </message>
    <message>
        <source>Tap your covered card to see it.</source>
        <extracomment>kits/betting/presenter.py</extracomment>
        <translation>點選蓋著的牌即可查看。</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>the previous round, not the final one</comment>
        <extracomment>kits/betting/recap.py</extracomment>
        <translation>上一局</translation>
    </message>
    <message>
        <source>Sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>牌型：{points}</translation>
    </message>
    <message>
        <source>Others&apos; sets: {points}</source>
        <comment>points; short</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>對手牌型：{points}</translation>
    </message>
    <message>
        <source>Lightning went with month {month}</source>
        <comment>the wild card is spent; short</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>雷雨已配 {month} 月</translation>
    </message>
    <message>
        <source>Others need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>對手只差</translation>
    </message>
    <message>
        <source>You need</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>你只差</translation>
    </message>
    <message>
        <source>{player} needs</source>
        <comment>caption over the cards that would complete a set</comment>
        <extracomment>kits/fishing/table/middle.py</extracomment>
        <translation>{player} 只差</translation>
    </message>
    <message numerus="yes">
        <source>{n}&#xa0;more</source>
        <comment>sets, at the end of a list</comment>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>
            <numerusform>另有 {n} 種</numerusform>
        </translation>
    </message>
    <message>
        <source>Biggest gain: {players}</source>
        <comment>in a round</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>得分最多：{players}</translation>
    </message>
    <message>
        <source>others {points:+}</source>
        <comment>what a set costs each opponent; very short</comment>
        <extracomment>kits/fishing/table/rows.py</extracomment>
        <translation>對手 {points:+}</translation>
    </message>
    <message>
        <source>{player} wins the play, but nets {points:+}.</source>
        <extracomment>kits/fishing/table/staging.py</extracomment>
        <translation>{player} 打贏了，但本局合計 {points:+} 分。</translation>
    </message>
    <message>
        <source>How it was scored</source>
        <comment>a round</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>計分明細</translation>
    </message>
    <message>
        <source>{gain} (total {total})</source>
        <comment>points</comment>
        <extracomment>kits/fishing/table/story.py</extracomment>
        <translation>{gain}（總分 {total}）</translation>
    </message>
    <message numerus="yes">
        <source>{n} jokers</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>
            <numerusform>{n} 張鬼牌</numerusform>
        </translation>
    </message>
    <message>
        <source>two {flower} junk</source>
        <comment>in a list of captured cards</comment>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>兩張{flower}皮牌</translation>
    </message>
    <message>
        <source>Four orchids</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四張蘭草</translation>
    </message>
    <message>
        <source>Black Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>黑胡枝子</translation>
    </message>
    <message>
        <source>Orchid</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>蘭草</translation>
    </message>
    <message>
        <source>Red Bush Clover</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紅胡枝子</translation>
    </message>
    <message>
        <source>Black Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>黑胡枝子短冊</translation>
    </message>
    <message>
        <source>Orchid Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>蘭草短冊</translation>
    </message>
    <message>
        <source>Red Bush Clover Ribbon</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>紅胡枝子短冊</translation>
    </message>
    <message>
        <source>How to play</source>
        <comment>title of a game&apos;s first lesson</comment>
        <extracomment>present/guide.py</extracomment>
        <translation>怎麼玩</translation>
    </message>
    <message>
        <source>Flower cards</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>花牌</translation>
    </message>
    <message>
        <source>Modern classics</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>現代經典</translation>
    </message>
    <message>
        <source>Betting games</source>
        <comment>a kind of game</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>下注遊戲</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>中等</translation>
    </message>
    <message>
        <source>Demanding</source>
        <comment>how hard a game is to learn</comment>
        <extracomment>present/listing.py</extracomment>
        <translation>有難度</translation>
    </message>
    <message>
        <source>There is a better move. Try again.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>還有更好的一步，再試一次。</translation>
    </message>
    <message>
        <source>The system says: “{reason}”.</source>
        <extracomment>storage/disk.py</extracomment>
        <translation>系統回報：「{reason}」。</translation>
    </message>
    <message>
        <source>Reading stopped after {limit} bad items.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>遇到 {limit} 個有誤的項目，已停止讀取。</translation>
    </message>
    <message>
        <source>Purse: {counters}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>持有籌碼：{counters}</translation>
    </message>
    <message numerus="yes">
        <source>{n} stars</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>
            <numerusform>{n} 顆星</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with {name}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>和 {name} 玩</translation>
    </message>
    <message>
        <source>Rating: {rating}</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>等級分：{rating}</translation>
    </message>
    <message>
        <source>Album</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>收藏冊</translation>
    </message>
    <message>
        <source>Deals and puzzles</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>牌局與謎題</translation>
    </message>
    <message>
        <source>Your record</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>你的戰績</translation>
    </message>
    <message>
        <source>The cast</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>角色介紹</translation>
    </message>
    <message>
        <source>Change the name or picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>更改名稱或頭像</translation>
    </message>
    <message>
        <source>Club</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>俱樂部</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>頭像</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>複製結果</translation>
    </message>
    <message>
        <source>Deal of the day</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>挑戰今日牌局</translation>
    </message>
    <message>
        <source>The same cards for everybody. Your first try without help counts, against what the expert makes of them.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>每個人拿到的牌都一樣。以你第一次不靠協助的成績為準，和高手打同一副牌的成績相比。</translation>
    </message>
    <message>
        <source>Solve a puzzle</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>解一道謎題</translation>
    </message>
    <message>
        <source>Solved: {solved} of {total}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>已解：{solved}/{total}</translation>
    </message>
    <message>
        <source>Blunders that a review finds in your matches come back here. Waiting: {count}</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>覆盤時發現的大錯會在這裡重現。待解：{count}</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Deal code</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>牌局代碼</translation>
    </message>
    <message>
        <source>A finished match&apos;s review has its code. Whoever enters it here gets the same cards.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>對局結束後，覆盤中會有它的代碼。任何人在這裡輸入，都會拿到同樣的牌。</translation>
    </message>
    <message>
        <source>A friend&apos;s deal</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>朋友的牌局</translation>
    </message>
    <message>
        <source>Not played</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>尚未挑戰</translation>
    </message>
    <message>
        <source>You scored {score}. Par is {par}.</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>你得了 {score} 分，基準分是 {par} 分。</translation>
    </message>
    <message>
        <source>You scored {score}. The expert is trying the same cards…</source>
        <extracomment>ui/pages/club/today.py</extracomment>
        <translation>你得了 {score} 分。高手正在打同一副牌…</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>下一個挑戰</translation>
    </message>
    <message>
        <source>Move over the table; down from the bottom reaches the buttons</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>在牌桌上移動；從最下方再往下可移到按鈕</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Pick up a card from your hand, counted from the left</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>拿起一張手牌（從左邊數起）</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>數字鍵</translation>
    </message>
    <message>
        <source>Pick up a card, put it down, or press a button</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>拿起牌、放下牌，或按下按鈕</translation>
    </message>
    <message>
        <source>Put a card back; in pass-and-play, hide your cards</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>把牌放回去；多人輪流操作時，蓋住自己的牌</translation>
    </message>
    <message>
        <source>Enlarge a card or pile, or write a note</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>放大一張牌或一疊牌，或寫筆記</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>建議</translation>
    </message>
    <message>
        <source>What about this one?</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>這張如何？</translation>
    </message>
    <message>
        <source>With a screen reader: the last turn, your hand, the table, the scores</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>使用螢幕閱讀器時：上一回合、你的手牌、牌桌、分數</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>選單</translation>
    </message>
    <message>
        <source>Go to the next panel or control</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>移到下一個面板或控制項</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Step through a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>逐步觀看重播</translation>
    </message>
    <message>
        <source>Play or pause a replay</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>播放或暫停重播</translation>
    </message>
    <message>
        <source>Answer in the trainer, or sort the history by a column</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>在認牌練習中作答，或依欄位排序對局紀錄</translation>
    </message>
    <message>
        <source>Drag a card to where it goes, or click the card and then the place.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>把牌拖曳到要放的位置，或先點牌再點位置。</translation>
    </message>
    <message>
        <source>Right-click a card, or hold a finger on it, to enlarge it or write a note.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>在牌上按右鍵或用手指長按，可以放大或寫筆記。</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>At the table</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>牌桌上</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>任何畫面</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>滑鼠與觸控</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>版本</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It never uses the network.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>採用 MIT 授權的自由軟體，完全不使用網路。</translation>
    </message>
    <message>
        <source>Your matches and settings are kept in this folder:</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>你的對局和設定都存放在這個資料夾：</translation>
    </message>
    <message>
        <source>Hanabi was designed by Antoine Bauza, and Bohnanza by Uwe Rosenberg. This project is not affiliated with them or their publishers.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>《花火》（Hanabi）由 Antoine Bauza 設計，《種豆》（Bohnanza）由 Uwe Rosenberg 設計。本專案與兩位設計師及其出版商均無關聯。</translation>
    </message>
    <message>
        <source>Made with Qt and PySide6, which are used under the GNU LGPL, version 3.</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>以 Qt 和 PySide6 製作，兩者依 GNU LGPL 第 3 版授權使用。</translation>
    </message>
    <message>
        <source>Licences</source>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>授權條款</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>再玩一次這副牌</translation>
    </message>
    <message>
        <source>Copy the deal&apos;s code</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>複製牌局代碼</translation>
    </message>
    <message>
        <source>Copied: {code}</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>已複製：{code}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>不錯</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>小錯</translation>
    </message>
    <message>
        <source>Blunder</source>
        <comment>grade of a move</comment>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>大錯</translation>
    </message>
    <message>
        <source>Luck of the deal</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>發牌的運氣</translation>
    </message>
    <message>
        <source>Luck of the draw</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>抽牌的運氣</translation>
    </message>
    <message>
        <source>Another player&apos;s move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>別人的一步</translation>
    </message>
    <message>
        <source>Own move</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>自己的一步</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>準確度</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Well found</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>妙手</translation>
    </message>
    <message>
        <source>Turning points</source>
        <extracomment>ui/pages/replay/story.py</extracomment>
        <translation>轉捩點</translation>
    </message>
    <message>
        <source>That file shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>這個檔案會顯示所有暗牌，所以這場對局改記為「有輔助」。</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>儲存到其他位置…</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>音量</translation>
    </message>
    <message>
        <source>From 1, the quietest, to 10.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>從 1 到 10，1 最小聲。</translation>
    </message>
    <message>
        <source>Table talk</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>牌桌閒聊</translation>
    </message>
    <message>
        <source>Characters say a word now and then.</source>
        <extracomment>ui/services/preferences.py</extracomment>
        <translation>角色偶爾會說上一兩句。</translation>
    </message>
    <message numerus="yes">
        <source>{n} matches are not saved</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>
            <numerusform>有 {n} 場對局尚未儲存</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder can&apos;t be written. Choose another folder, and open the file there later.</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>無法寫入存放資料的資料夾。請另選一個，之後再從那裡開啟檔案。</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <extracomment>ui/shell/window.py</extracomment>
        <translation>不儲存就離開</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>謎題</translation>
    </message>
    <message>
        <source>risky</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>有風險</translation>
    </message>
    <message>
        <source>The best moment</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>最精彩的一刻</translation>
    </message>
    <message>
        <source>Look back</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>回看前面的步驟</translation>
    </message>
    <message>
        <source>Novice</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>新手</translation>
    </message>
    <message>
        <source>Regular</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>熟手</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>高手</translation>
    </message>
    <message>
        <source>Greedy</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>貪心</translation>
    </message>
    <message>
        <source>Random</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>{name} {number}</source>
        <extracomment>ui/pages/history/page.py</extracomment>
        <translation>{name} {number}</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>ui/pages/settings.py</extracomment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Start the match</source>
        <extracomment>ui/pages/club/ladder.py</extracomment>
        <translation>開始對局</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>開始教學</translation>
    </message>
    <message>
        <source>New to this game? Learn it at the table in a few minutes.</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>第一次玩嗎？上桌邊玩邊學，幾分鐘就會。</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>真人</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>電腦：{level}</translation>
    </message>
    <message>
        <source>Players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>玩家 {number} 的名字</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>移除這位玩家</translation>
    </message>
    <message>
        <source>Add a player</source>
        <extracomment>ui/pages/club/page.py</extracomment>
        <translation>新增玩家</translation>
    </message>
    <message>
        <source>Drawn by lot</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>抽籤決定</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Who starts</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>起始玩家</translation>
    </message>
    <message numerus="yes">
        <source>House rules: {n} changed</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>自訂規則：已變更 {n} 項</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the house rules</source>
        <extracomment>ui/pages/setup/page.py</extracomment>
        <translation>重設自訂規則</translation>
    </message>
    <message>
        <source>Lesson: step {number} of {count}</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>教學：第 {number}/{count} 步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step of a lesson</comment>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <extracomment>ui/table/callout.py</extracomment>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the playing surface</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>ui/table/log.py</extracomment>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>target</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>目標</translation>
    </message>
    <message>
        <source>selected</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>已選取</translation>
    </message>
    <message>
        <source>dimmed</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>已變暗</translation>
    </message>
    <message>
        <source>available</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>可選</translation>
    </message>
    <message>
        <source>suggested</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>建議</translation>
    </message>
    <message>
        <source>{card}. Note: {text}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。筆記：{text}</translation>
    </message>
    <message>
        <source>I am {name}: show the cards</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>我是 {name}，顯示手牌</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>你上個回合之後</translation>
    </message>
    <message>
        <source>Look at the table</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>查看牌桌</translation>
    </message>
    <message>
        <source>Your private note</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>你的私人筆記</translation>
    </message>
    <message>
        <source>Show the result</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>顯示結果</translation>
    </message>
    <message>
        <source>Hide my cards</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>蓋住我的牌</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>發牌中…</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>問題</translation>
    </message>
    <message>
        <source>Click or press a key to hurry.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>點一下或按任意鍵可加速。</translation>
    </message>
    <message>
        <source>The cards are hidden.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>牌已蓋住。</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>ui/pages/home/page.py</extracomment>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>button: look back over a match</comment>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>ui/table/interlude.py</extracomment>
        <translation>再玩一場</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>分數</translation>
    </message>
    <message>
        <source>Moves</source>
        <comment>the log of moves</comment>
        <extracomment>ui/pages/replay/transport.py</extracomment>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Now only {name} may look</source>
        <extracomment>ui/table/overlays.py</extracomment>
        <translation>現在只有 {name} 可以看</translation>
    </message>
    <message>
        <source>Read the lesson in the side panel.</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>請看側邊欄的教學。</translation>
    </message>
    <message>
        <source>Nobody scored.</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>無人得分。</translation>
    </message>
    <message>
        <source>Show earlier moves</source>
        <extracomment>ui/table/panels.py</extracomment>
        <translation>顯示更早的紀錄</translation>
    </message>
    <message>
        <source>Not yet: follow the lesson in the side panel.</source>
        <extracomment>present/session/machine.py</extracomment>
        <translation>先別急，請照側邊欄的教學進行。</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>跳過教學</translation>
    </message>
    <message>
        <source>New match</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>新對局</translation>
    </message>
    <message>
        <source>Export for {site}…</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>匯出為 {site} 格式…</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Turn sound on</source>
        <extracomment>ui/table/toolbar.py</extracomment>
        <translation>開啟音效</translation>
    </message>
    <message numerus="yes">
        <source>{n} players</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>
            <numerusform>{n} 人</numerusform>
        </translation>
    </message>
    <message>
        <source>{low}–{high} players</source>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{low}–{high} 人</translation>
    </message>
    <message>
        <source>{problem} Play goes on, and saving is tried again after each move.</source>
        <extracomment>ui/services/saves.py</extracomment>
        <translation>{problem}遊戲照常進行，每走一步都會再試著儲存。</translation>
    </message>
    <message>
        <source>A worker process died: it was killed, or ran out of memory.</source>
        <extracomment>ai/arena.py</extracomment>
        <translation>有個背景處理程序中止了：可能被強制結束，或是記憶體不足。</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>這是最好的一步。</translation>
    </message>
    <message>
        <source>That is fine: about as good as the best move.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>可以，和最好的一步差不多。</translation>
    </message>
    <message>
        <source>There is a better move: {move}.</source>
        <extracomment>ai/coach.py</extracomment>
        <translation>有更好的一步：{move}。</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>只有這一步可走。</translation>
    </message>
    <message>
        <source>Played out each choice, and took the one that gained most.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>把每種選擇都推演到底，挑了收穫最多的。</translation>
    </message>
    <message>
        <source>Another move is about as good: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>另一步也差不多：{move}。</translation>
    </message>
    <message>
        <source>Gains {lead} more on average than the next best: {move}.</source>
        <extracomment>ai/sampling.py</extracomment>
        <translation>平均比次佳的一步多得 {lead}：{move}。</translation>
    </message>
    <message>
        <source>A good deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>發到一手好牌。</translation>
    </message>
    <message>
        <source>A poor deal.</source>
        <comment>of cards</comment>
        <extracomment>ai/swings.py</extracomment>
        <translation>發到的牌不好。</translation>
    </message>
    <message>
        <source>That was how the cards fell.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>這是牌運使然。</translation>
    </message>
    <message>
        <source>That came from the others&apos; play and their cards.</source>
        <extracomment>ai/swings.py</extracomment>
        <translation>這是別人的打法和手牌造成的。</translation>
    </message>
    <message>
        <source>Kaeru</source>
        <comment>name of a character: the frog</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿蛙</translation>
    </message>
    <message>
        <source>Here for the company, and glad when you do well.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>來這裡是為了交朋友，你打得好也替你高興。</translation>
    </message>
    <message>
        <source>Oh! Was that me?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>咦！是我嗎？</translation>
    </message>
    <message>
        <source>Never mind. I like the pictures.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>沒關係，看看圖案也開心。</translation>
    </message>
    <message>
        <source>Ume</source>
        <comment>name of a character: the warbler</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小梅</translation>
    </message>
    <message>
        <source>Can&apos;t see a ribbon without wanting it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>一看到短冊就想要。</translation>
    </message>
    <message>
        <source>How pretty!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>真漂亮！</translation>
    </message>
    <message>
        <source>There goes my song.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>這下唱不出歌了。</translation>
    </message>
    <message>
        <source>Ino</source>
        <comment>name of a character: the boar</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿野</translation>
    </message>
    <message>
        <source>Charges first, and counts afterwards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>先衝再說，算帳是之後的事。</translation>
    </message>
    <message>
        <source>Straight ahead!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>往前衝！</translation>
    </message>
    <message>
        <source>Ouch. That was a tree.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>哎喲，撞到樹了。</translation>
    </message>
    <message>
        <source>Chō</source>
        <comment>name of a character: the butterfly</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小蝶</translation>
    </message>
    <message>
        <source>Flits from plan to plan, and loves to give things away.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>主意變來變去，最愛送人東西。</translation>
    </message>
    <message>
        <source>What a lovely breeze!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>好舒服的風！</translation>
    </message>
    <message>
        <source>Blown off course again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>又被風吹偏了。</translation>
    </message>
    <message>
        <source>Shika</source>
        <comment>name of a character: the deer</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小鹿</translation>
    </message>
    <message>
        <source>Takes a small sure win over a large doubtful one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>寧可穩穩小贏，也不冒險求大勝。</translation>
    </message>
    <message>
        <source>Softly does it.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>輕輕地，慢慢來。</translation>
    </message>
    <message>
        <source>I knew I heard something.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我就說剛才有動靜。</translation>
    </message>
    <message>
        <source>Gan</source>
        <comment>name of a character: the goose</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>老雁</translation>
    </message>
    <message>
        <source>Has travelled far, and drives a hard bargain.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>走遍大江南北，很會討價還價。</translation>
    </message>
    <message>
        <source>Right on schedule.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>一切照計畫進行。</translation>
    </message>
    <message>
        <source>That was not on the map.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>地圖上可沒畫這個。</translation>
    </message>
    <message>
        <source>Hoto</source>
        <comment>name of a character: the cuckoo</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>阿鵑</translation>
    </message>
    <message>
        <source>Never quite where the call comes from.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>只聞其聲，總是不見蹤影。</translation>
    </message>
    <message>
        <source>Over here! No, here!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>在這裡！不對，這裡！</translation>
    </message>
    <message>
        <source>Found out, am I?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>被發現啦？</translation>
    </message>
    <message>
        <source>Tsubame</source>
        <comment>name of a character: the swallow</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>小燕</translation>
    </message>
    <message>
        <source>Quick, bold and open-handed.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>敏捷、大膽，出手大方。</translation>
    </message>
    <message>
        <source>Too quick for you?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我是不是太快啦？</translation>
    </message>
    <message>
        <source>A little too low, that one.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>這回飛得太低了。</translation>
    </message>
    <message>
        <source>Tōfū</source>
        <comment>name of a character: the rainman</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>道風</translation>
    </message>
    <message>
        <source>A patient calligrapher, who learnt from a frog to try again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>有耐心的書法家，從青蛙身上學會了再接再厲。</translation>
    </message>
    <message>
        <source>A fine stroke.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>這一筆寫得好。</translation>
    </message>
    <message>
        <source>The rain will pass.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>雨總會停的。</translation>
    </message>
    <message>
        <source>Raijin</source>
        <comment>name of a character: the oni</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>雷神</translation>
    </message>
    <message>
        <source>Thunders whether or not there is lightning.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>不管有沒有閃電，照樣打雷。</translation>
    </message>
    <message>
        <source>Hear the drums!</source>
        <extracomment>club/cast.py</extracomment>
        <translation>聽我的鼓聲！</translation>
    </message>
    <message>
        <source>Who stole my thunder?</source>
        <extracomment>club/cast.py</extracomment>
        <translation>誰搶了我的威風？</translation>
    </message>
    <message>
        <source>Hōō</source>
        <comment>name of a character: the phoenix</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>鳳凰</translation>
    </message>
    <message>
        <source>Has an eye only for the best cards.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>眼裡只有最好的牌。</translation>
    </message>
    <message>
        <source>As it should be.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>理當如此。</translation>
    </message>
    <message>
        <source>I shall rise again.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>我會浴火重生的。</translation>
    </message>
    <message>
        <source>Tsuru</source>
        <comment>name of a character: the crane</comment>
        <extracomment>club/cast.py</extracomment>
        <translation>仙鶴</translation>
    </message>
    <message>
        <source>Has played for a thousand years, and wastes nothing.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>打了一千年的牌，一步也不浪費。</translation>
    </message>
    <message>
        <source>Patience is repaid.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>耐心總有回報。</translation>
    </message>
    <message>
        <source>A lesson, even at my age.</source>
        <extracomment>club/cast.py</extracomment>
        <translation>真是活到老，學到老。</translation>
    </message>
    <message>
        <source>That will do nicely.</source>
        <extracomment>club/company.py</extracomment>
        <translation>這樣正好。</translation>
    </message>
    <message>
        <source>I was hoping for that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>就等這個呢。</translation>
    </message>
    <message>
        <source>Luck likes me today.</source>
        <extracomment>club/company.py</extracomment>
        <translation>今天手氣真好。</translation>
    </message>
    <message>
        <source>Oh dear.</source>
        <extracomment>club/company.py</extracomment>
        <translation>哎呀。</translation>
    </message>
    <message>
        <source>I had my eye on that.</source>
        <extracomment>club/company.py</extracomment>
        <translation>那是我看上的呢。</translation>
    </message>
    <message>
        <source>Well, the evening is young.</source>
        <extracomment>club/company.py</extracomment>
        <translation>沒事，時間還早呢。</translation>
    </message>
    <message>
        <source>Nicely done!</source>
        <extracomment>club/company.py</extracomment>
        <translation>漂亮！</translation>
    </message>
    <message>
        <source>I didn&apos;t see that coming.</source>
        <extracomment>club/company.py</extracomment>
        <translation>這我可沒料到。</translation>
    </message>
    <message>
        <source>You have a good eye.</source>
        <extracomment>club/company.py</extracomment>
        <translation>你眼光真好。</translation>
    </message>
    <message>
        <source>Well played, all of us!</source>
        <extracomment>club/company.py</extracomment>
        <translation>大家都打得好！</translation>
    </message>
    <message>
        <source>We are getting somewhere.</source>
        <extracomment>club/company.py</extracomment>
        <translation>漸入佳境了。</translation>
    </message>
    <message>
        <source>It happens to everybody.</source>
        <extracomment>club/company.py</extracomment>
        <translation>誰都有這種時候。</translation>
    </message>
    <message>
        <source>Never mind. On we go.</source>
        <extracomment>club/company.py</extracomment>
        <translation>沒關係，我們繼續。</translation>
    </message>
    <message>
        <source>Good to see you again.</source>
        <extracomment>club/company.py</extracomment>
        <translation>又見面了。</translation>
    </message>
    <message>
        <source>We haven&apos;t met. Shall we?</source>
        <extracomment>club/company.py</extracomment>
        <translation>初次見面，來一場吧？</translation>
    </message>
    <message>
        <source>We stand level, at {won} each.</source>
        <extracomment>club/company.py</extracomment>
        <translation>我們各贏 {won} 場，不分上下。</translation>
    </message>
    <message>
        <source>You lead {won} to {lost}. Not for long!</source>
        <extracomment>club/company.py</extracomment>
        <translation>你以 {won} 比 {lost} 領先，我很快就會追上！</translation>
    </message>
    <message>
        <source>I lead {lost} to {won}. Your turn to win?</source>
        <extracomment>club/company.py</extracomment>
        <translation>我以 {lost} 比 {won} 領先，這次該你贏了吧？</translation>
    </message>
    <message>
        <source>This deal was not shuffled here, so it has no code. Save it as a file.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>這副牌不是在這裡洗的，所以沒有代碼。請存成檔案。</translation>
    </message>
    <message>
        <source>A deal code is a game&apos;s name and groups of letters, joined by hyphens.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>牌局代碼由遊戲名稱和幾組字母組成，以連字號相連。</translation>
    </message>
    <message>
        <source>A letter of this code is wrong or missing. Check it against the original.</source>
        <extracomment>club/deals.py</extracomment>
        <translation>代碼中有字母錯誤或遺漏，請對照原本的代碼。</translation>
    </message>
    <message>
        <source>Win by {lead}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>至少贏 {lead} 分</translation>
    </message>
    <message>
        <source>Win the match</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>贏得對局</translation>
    </message>
    <message>
        <source>A match with hints or undo earns no stars.</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>用過建議或復原的對局得不到星星。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>天梯</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <extracomment>club/players.py</extracomment>
        <translation>請輸入玩家名稱。</translation>
    </message>
    <message>
        <source>Somebody is called {name} already.</source>
        <extracomment>club/players.py</extracomment>
        <translation>已經有人叫 {name} 了。</translation>
    </message>
    <message>
        <source>That&apos;s it! {reason}</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>答對了！{reason}</translation>
    </message>
    <message>
        <source>Longest winning streak</source>
        <extracomment>club/standing.py</extracomment>
        <translation>最長連勝</translation>
    </message>
    <message>
        <source>Biggest round</source>
        <extracomment>club/standing.py</extracomment>
        <translation>單局最高分</translation>
    </message>
    <message>
        <source>These rules are for {low} or {high} players.</source>
        <extracomment>core/game.py</extracomment>
        <translation>這套規則適用於 {low} 或 {high} 人。</translation>
    </message>
    <message>
        <source>A match can&apos;t be longer than {limit} moves.</source>
        <extracomment>core/match.py</extracomment>
        <translation>一場對局不能超過 {limit} 步。</translation>
    </message>
    <message>
        <source>Coffee</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>咖啡豆</translation>
    </message>
    <message>
        <source>Wax</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>蠟豆</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>藍豆</translation>
    </message>
    <message>
        <source>Chili</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>辣豆</translation>
    </message>
    <message>
        <source>Stink</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>臭豆</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>綠豆</translation>
    </message>
    <message>
        <source>Soy</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>黃豆</translation>
    </message>
    <message>
        <source>Black-eyed</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>黑眼豆</translation>
    </message>
    <message>
        <source>Red</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>紅豆</translation>
    </message>
    <message>
        <source>Garden</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>田園豆</translation>
    </message>
    <message>
        <source>Cocoa</source>
        <comment>a kind of bean</comment>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>可可豆</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>games/bohnanza/beans.py</extracomment>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Follows a fixed rule of thumb.</source>
        <extracomment>games/bohnanza/bots/greedy.py</extracomment>
        <translation>照固定的經驗法則行動。</translation>
    </message>
    <message>
        <source>Sees no trade worth offering.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>沒有值得提出的交易。</translation>
    </message>
    <message>
        <source>Buys a third field: enough turns are left for it to pay.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>買第三塊田：剩下的回合足以回本。</translation>
    </message>
    <message>
        <source>Adds to the {bean} field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>加種到{bean}田。</translation>
    </message>
    <message>
        <source>Starts a new field.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>開一塊新田。</translation>
    </message>
    <message>
        <source>Harvests {bean}: the field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>收成{bean}：這塊田的收益已到頂。</translation>
    </message>
    <message>
        <source>Harvests {bean} to make room.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>收成{bean}，騰出田地。</translation>
    </message>
    <message>
        <source>Would rather not plant this bean.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>不想種這張豆子。</translation>
    </message>
    <message>
        <source>Sees no further trade worth making.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>沒有其他值得做的交易了。</translation>
    </message>
    <message>
        <source>Lets the fields grow.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>讓田裡的豆子繼續長。</translation>
    </message>
    <message>
        <source>Keeps the fields as they are.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>田地維持原狀。</translation>
    </message>
    <message>
        <source>Likes the deal.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>覺得這筆交易划算。</translation>
    </message>
    <message>
        <source>Turns the offer down.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕這個提案。</translation>
    </message>
    <message>
        <source>Suggests other terms.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>提出別的條件。</translation>
    </message>
    <message>
        <source>Is looking for {beans}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>想要{beans}。</translation>
    </message>
    <message>
        <source>Plants {bean}: the field now pays its most.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>種下{bean}：這塊田達到最高收益。</translation>
    </message>
    <message numerus="yes">
        <source>Plants {bean}: {n} more beans raise the field&apos;s pay to {coins}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>種下{bean}：再種 {n} 張，這塊田就值 {coins} 枚金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts a field of {bean}, with more of it in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>開一塊{bean}田，手上還有同種的豆子。</translation>
    </message>
    <message>
        <source>Starts a field of {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>開一塊{bean}田。</translation>
    </message>
    <message numerus="yes">
        <source>Harvests {old} for {n} coins: the cheapest way to make room for {bean}.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>
            <numerusform>收成{old}，得 {n} 枚金幣：這樣騰出田地種{bean}，損失最小。</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards {bean}: it would be in the way of better beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>棄掉{bean}：它會擋住更好的豆子。</translation>
    </message>
    <message>
        <source>Holds {bean} back: planting it now gains nothing.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>先不種{bean}：現在種沒有好處。</translation>
    </message>
    <message>
        <source>Declines: the beans asked for aren&apos;t in hand.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：手上沒有對方要的豆子。</translation>
    </message>
    <message>
        <source>Declines: another player offers more.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：別的玩家條件更好。</translation>
    </message>
    <message>
        <source>Declines: the deal would cost more than it brings.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：這筆交易得不償失。</translation>
    </message>
    <message>
        <source>Declines: after so many offers, only a better deal will do.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：已經談了這麼多次，條件要更好才行。</translation>
    </message>
    <message>
        <source>Declines: it would feed {player}, who is in the lead.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：這會幫到領先的 {player}。</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting it (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>把{give}送人比自己種划算（約 {gain:+.1f} 金幣）。</translation>
    </message>
    <message>
        <source>Has a use for {get}, and it costs nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>用得上{get}，而且不必付出代價（約 {gain:+.1f} 金幣）。</translation>
    </message>
    <message>
        <source>Gets {get} and is rid of {give}, which would spoil a field (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>換到{get}，又能脫手會打亂田地的{give}（約 {gain:+.1f} 金幣）。</translation>
    </message>
    <message>
        <source>Has more use for {get} than for {give} (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>{get}比{give}更有用（約 {gain:+.1f} 金幣）。</translation>
    </message>
    <message>
        <source>{player} gets {beans}, which you grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 拿到了{beans}，正是你在種的。</translation>
    </message>
    <message>
        <source>Bohnanza has one deal, and the first seat starts.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>《種豆》只發一次牌，並由第一個座位開始。</translation>
    </message>
    <message>
        <source>Bean</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>豆子</translation>
    </message>
    <message>
        <source>The deal has beans that this deck lacks.</source>
        <extracomment>games/bohnanza/dealer.py</extracomment>
        <translation>發的牌裡有這副牌沒有的豆子。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more {bean} are yet to be seen.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>還有 {n} 張{bean}沒出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your {bean} field can&apos;t pay more.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你的{bean}田收益已到頂。</translation>
    </message>
    <message numerus="yes">
        <source>You hold {n} cards for your {bean} field.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>你手上有 {n} 張牌能種進{bean}田。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your {bean} field is {n} beans short of paying {coins}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>
            <numerusform>你的{bean}田再種 {n} 張就值 {coins} 枚金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>You grow {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你正在種{bean}。</translation>
    </message>
    <message>
        <source>{bean} fits none of your fields.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>你沒有田能種{bean}。</translation>
    </message>
    <message>
        <source>{player} grows {bean}.</source>
        <extracomment>games/bohnanza/facts.py</extracomment>
        <translation>{player} 正在種{bean}。</translation>
    </message>
    <message>
        <source>You already have three fields.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>你已經有三塊田了。</translation>
    </message>
    <message>
        <source>These rules sell no third field.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>這套規則不能買第三塊田。</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>請等輪到你再行動。</translation>
    </message>
    <message numerus="yes">
        <source>The third field costs {n} coins.</source>
        <extracomment>games/bohnanza/fields.py</extracomment>
        <translation>
            <numerusform>第三塊田要 {n} 枚金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>遊戲概要</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆田</translation>
    </message>
    <message>
        <source>Trading</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>交易</translation>
    </message>
    <message>
        <source>Harvesting</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>收成</translation>
    </message>
    <message>
        <source>The end</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Beans</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Designed by Uwe Rosenberg. This program is unaffiliated.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>由 Uwe Rosenberg 設計。本程式與原作並無關聯。</translation>
    </message>
    <message>
        <source>You are a bean farmer. Grow beans of one kind in each field, and sell them for coins. Most coins wins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>你是一位豆農。每塊田種一種豆子，再賣掉換金幣。金幣最多的人獲勝。</translation>
    </message>
    <message>
        <source>Your hand can never be reordered. Beans are planted from the front, and new ones join at the back.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>手牌的順序絕對不能調換。豆子從最前面種起，新抽的牌排在最後面。</translation>
    </message>
    <message numerus="yes">
        <source>Everyone starts with {n} cards.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>每人起手 {n} 張牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting hands hold {low} to {high} cards: later seats get more.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>起手牌 {low} 到 {high} 張：座位越靠後，拿得越多。</translation>
    </message>
    <message>
        <source>Of your own hand you see only the front card, and those drawn in this turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>自己的手牌只看得到最前面那張，以及本回合抽到的牌。</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} fields.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>你有 {n} 塊田。</numerusform>
        </translation>
    </message>
    <message>
        <source>One kind may grow in two fields, which are paid separately.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>同一種豆子可以種在兩塊田，收益分開計算。</translation>
    </message>
    <message>
        <source>A bean must join its own kind.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>同一種豆子必須種在一起。</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>豆子沒有田可種時，就必須收成一塊田，即使一毛錢也拿不到。</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>花 {n} 枚金幣買第三塊田</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap the plot that is for sale. It is worth nothing at the end.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>點一下待售的空地即可。遊戲結束時，田地本身不值錢。</translation>
    </message>
    <message>
        <source>There is no trading in the duel.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>雙人對決沒有交易。</translation>
    </message>
    <message>
        <source>Every trade is with the player whose turn it is.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>每筆交易都必須有一方是當前回合的玩家。</translation>
    </message>
    <message>
        <source>Hand cards may come from any place in the hand. Planted beans and coins are never traded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>任何位置的手牌都能拿來交易。已種下的豆子和金幣不能交易。</translation>
    </message>
    <message>
        <source>Beans that you receive are set aside. They never enter your hand, and can&apos;t be traded on.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>換來的豆子先放在一旁待種，不能加入手牌，也不能再轉手。</translation>
    </message>
    <message>
        <source>The sides need not be equal. A gift needs consent, like any trade.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>雙方給的張數不必相等。贈送也和交易一樣，要對方同意。</translation>
    </message>
    <message>
        <source>These rules have no gifts: each side gives at least one card.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>這套規則不能贈送：雙方都至少要給一張牌。</translation>
    </message>
    <message>
        <source>Cards may be given or asked for face down. They are shown once the deal is made.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>可以給出或索取暗牌，成交後才翻開。</translation>
    </message>
    <message numerus="yes">
        <source>A player may have {n} offers standing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>每位玩家最多可同時提出 {n} 個提案。</numerusform>
        </translation>
    </message>
    <message>
        <source>An offer to everyone goes to the first who accepts.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>向所有人提出的提案，由最先接受的人成交。</translation>
    </message>
    <message>
        <source>The whole field is sold at once. The foot of a card shows how many beans earn each heap of coins.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>整塊田的豆子要一次賣掉。牌的下緣標示著幾張豆子可換幾枚金幣。</translation>
    </message>
    <message>
        <source>Here, {few} beans pay {low}, and {many} or more pay {high}.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>以這張為例，{few} 張可換 {low} 枚，{many} 張以上可換 {high} 枚。</translation>
    </message>
    <message>
        <source>You may harvest at any time, even on another player&apos;s turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>你隨時都能收成，在別人的回合也可以。</translation>
    </message>
    <message>
        <source>In the duel you harvest only on your own turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>雙人對決中，只能在自己的回合收成。</translation>
    </message>
    <message>
        <source>You can harvest only when forced, or at the end of your turn.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>只有被迫時，或在自己的回合結束時，才能收成。</translation>
    </message>
    <message>
        <source>A field of one bean can&apos;t be harvested while you have a bigger field.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>只要你有一塊田種了兩張以上，就不能收成只有一張的田。</translation>
    </message>
    <message>
        <source>Coins come from a bank, and all harvested cards are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>金幣由銀行支付，收成的牌全部棄掉。</translation>
    </message>
    <message>
        <source>One harvested card turns into each coin, and the rest are discarded.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>每得一枚金幣，就把一張收成的牌翻面當金幣，其餘棄掉。</translation>
    </message>
    <message>
        <source>The match ends when the deck runs out.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>牌庫抽完時，對局結束。</translation>
    </message>
    <message numerus="yes">
        <source>The match ends when the deck has run out {n} times. Until then, the discards make a new deck.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>
            <numerusform>牌庫第 {n} 次抽完時，對局結束。在那之前，棄牌會洗成新的牌庫。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards already turned up are played out first.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>已經翻開的牌要先處理完。</translation>
    </message>
    <message>
        <source>All fields are then harvested. Cards in hand pay nothing.</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>接著收成所有的田。手牌不值錢。</translation>
    </message>
    <message>
        <source>The next best move is about as good.</source>
        <extracomment>games/bohnanza/hints.py</extracomment>
        <translation>次佳的一手也差不多好。</translation>
    </message>
    <message>
        <source>You have no such field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>你沒有這塊田。</translation>
    </message>
    <message>
        <source>That card can&apos;t be discarded now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>現在不能棄掉這張牌。</translation>
    </message>
    <message>
        <source>A card picked blind needs an empty field.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>盲選的牌需要一塊空田。</translation>
    </message>
    <message>
        <source>Further beans must fit without a harvest.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>加種的豆子必須不用收成就種得下。</translation>
    </message>
    <message>
        <source>A field holds one kind of bean. Harvest it first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>一塊田只能種一種豆子，請先收成。</translation>
    </message>
    <message>
        <source>Planting waits until trading has ended.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>交易結束後才能種豆。</translation>
    </message>
    <message>
        <source>Beans are planted from the front of the hand.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>要從手牌的最前面種起。</translation>
    </message>
    <message>
        <source>Only the card drawn last can be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>現在只能種最後抽到的那張牌。</translation>
    </message>
    <message>
        <source>That card can&apos;t be planted now.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>現在不能種這張牌。</translation>
    </message>
    <message>
        <source>That field is empty.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>這塊田是空的。</translation>
    </message>
    <message>
        <source>You must plant the front card first.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>你必須先種下最前面的牌。</translation>
    </message>
    <message>
        <source>Every bean that is set aside must be planted.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>待種的豆子必須全部種下。</translation>
    </message>
    <message>
        <source>Plant or discard each bean that was left for you.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>對手留給你的豆子，每張都要種下或棄掉。</translation>
    </message>
    <message>
        <source>Each player makes one offer a turn, in turn order.</source>
        <extracomment>games/bohnanza/legality.py</extracomment>
        <translation>每回合依序進行，每位玩家只能提案一次。</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a move in this game.</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>「{text}」不是這款遊戲的有效行動。</translation>
    </message>
    <message>
        <source>Plant {bean} in field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>把{bean}種在 {field} 號田</translation>
    </message>
    <message>
        <source>Harvest field {field}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>收成 {field} 號田</translation>
    </message>
    <message>
        <source>Buy the third field</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>買第三塊田</translation>
    </message>
    <message>
        <source>Discard {bean}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>棄掉{bean}</translation>
    </message>
    <message>
        <source>End trading</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>結束交易</translation>
    </message>
    <message>
        <source>End the turn</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>結束回合</translation>
    </message>
    <message>
        <source>Plant no more</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不再種了</translation>
    </message>
    <message>
        <source>Make no offer</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不提案</translation>
    </message>
    <message>
        <source>Accept the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>接受 {player} 的提案</translation>
    </message>
    <message>
        <source>Decline the offer from {player}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>拒絕 {player} 的提案</translation>
    </message>
    <message>
        <source>Take the offer back</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>撤回提案</translation>
    </message>
    <message>
        <source>Ask to trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>要求交易</translation>
    </message>
    <message>
        <source>Don&apos;t trade</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>不交易</translation>
    </message>
    <message>
        <source>everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Offer {give} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>向 {player} 贈送{give}</translation>
    </message>
    <message>
        <source>Ask for {want} as a gift (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>向 {player} 索取{want}</translation>
    </message>
    <message>
        <source>Offer {give} for {want} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>用{give}向 {player} 換{want}</translation>
    </message>
    <message>
        <source>Current edition</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>新版</translation>
    </message>
    <message>
        <source>Older edition, with a duel for two</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>舊版（含雙人對決）</translation>
    </message>
    <message>
        <source>Three fields and blind trades</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>三塊田與暗牌交易</translation>
    </message>
    <message>
        <source>Passes through the deck</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌庫輪數</translation>
    </message>
    <message>
        <source>The match ends when the deck has run out this many times.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌庫抽完這麼多次後，對局結束。</translation>
    </message>
    <message>
        <source>As usual</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>照常</translation>
    </message>
    <message>
        <source>Deck and turn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>牌庫與回合</translation>
    </message>
    <message>
        <source>Decides the beans in the deck, the number of fields and the steps of a turn.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>決定牌庫裡的豆子、田地的數量和回合的步驟。</translation>
    </message>
    <message>
        <source>Protect single beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>保護單張豆子</translation>
    </message>
    <message>
        <source>One kind in two fields</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>同種豆子可種兩塊田</translation>
    </message>
    <message>
        <source>Otherwise a bean must join its own kind.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>關閉時，同一種豆子必須種在一起。</translation>
    </message>
    <message>
        <source>Gifts</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>贈送</translation>
    </message>
    <message>
        <source>One side of a trade may be empty.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>交易的其中一方可以不給牌。</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>自己的手牌</translation>
    </message>
    <message>
        <source>How much of your own hand you may look at.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>自己的手牌可以看多少。</translation>
    </message>
    <message>
        <source>All cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only the front card and those just drawn</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>只有最前面和剛抽到的牌</translation>
    </message>
    <message>
        <source>Red beans pay</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>紅豆的收益</translation>
    </message>
    <message>
        <source>The long scale needs coins from a bank.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>較長的收益表需要由銀行支付金幣。</translation>
    </message>
    <message>
        <source>1 to 4 coins for 2 to 5 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>2 到 5 張換 1 到 4 枚金幣</translation>
    </message>
    <message>
        <source>1 to 6 coins for 3 to 8 beans</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>3 到 8 張換 1 到 6 枚金幣</translation>
    </message>
    <message>
        <source>Coins come from</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>金幣來源</translation>
    </message>
    <message>
        <source>Cards that turn into coins leave the deck, so each pass is shorter than the last.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>變成金幣的牌會離開牌庫，所以每一輪都比上一輪短。</translation>
    </message>
    <message>
        <source>The harvested cards</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>收成的牌</translation>
    </message>
    <message>
        <source>A bank</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>銀行</translation>
    </message>
    <message>
        <source>A tie goes to</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>平手時的贏家</translation>
    </message>
    <message>
        <source>Who wins when several players have the most coins.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>多位玩家的金幣並列最多時，由誰獲勝。</translation>
    </message>
    <message>
        <source>The latest in turn order</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>順位最後的人</translation>
    </message>
    <message>
        <source>The biggest hand</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>手牌最多的人</translation>
    </message>
    <message>
        <source>All who are tied</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>平手者共同獲勝</translation>
    </message>
    <message>
        <source>Eight kinds of bean, for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>八種豆子，適合 3 到 5 人。</translation>
    </message>
    <message>
        <source>More kinds of bean and a third field to buy, for 2 to 7 players. Two play without trading.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>豆子種類更多，還能買第三塊田，適合 2 到 7 人。兩人玩時沒有交易。</translation>
    </message>
    <message>
        <source>A long house variant for 2 to 7. One pass takes about 65 turns, three passes up to 200.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>耗時較長的民間玩法，適合 2 到 7 人。一輪約 65 回合，三輪可達 200 回合。</translation>
    </message>
    <message>
        <source>The current edition is for 3 to 5 players.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>新版適用於 3 到 5 人。</translation>
    </message>
    <message>
        <source>Deal!</source>
        <comment>a trade is agreed</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>成交！</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <comment>through the deck</comment>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>第 {number}/{count} 輪</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>棄牌洗成了新的牌庫。</translation>
    </message>
    <message>
        <source>The last pass</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最後一輪</translation>
    </message>
    <message>
        <source>The deck has run out for the last time.</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最後一輪的牌庫抽完了。</translation>
    </message>
    <message>
        <source>Top price!</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>最高價！</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>收成</translation>
    </message>
    <message>
        <source>Takes the lead</source>
        <extracomment>games/bohnanza/table/animation.py</extracomment>
        <translation>取得領先</translation>
    </message>
    <message>
        <source>These rules have no face-down trades.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>這套規則不能交易暗牌。</translation>
    </message>
    <message>
        <source>That is too many cards to ask for.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>要求的牌太多了。</translation>
    </message>
    <message>
        <source>The offer doesn&apos;t ask for that bean.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>這個提案沒有要這種豆子。</translation>
    </message>
    <message>
        <source>{bean}, at the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}，最前面</translation>
    </message>
    <message>
        <source>{bean}, number {place} from the front</source>
        <extracomment>games/bohnanza/table/cards.py</extracomment>
        <translation>{bean}，從前面數第 {place} 張</translation>
    </message>
    <message>
        <source>Plant</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>播種</translation>
    </message>
    <message>
        <source>Trade</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>交易</translation>
    </message>
    <message numerus="yes">
        <source>Draw {n} cards to the back of the hand.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>抽 {n} 張牌，排到手牌最後面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>抽牌</translation>
    </message>
    <message>
        <source>The front card must be planted. The next one may follow.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>最前面的牌必須種下，下一張可種可不種。</translation>
    </message>
    <message>
        <source>Turn up two cards. Keep them or trade them, and hand cards too.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻開兩張牌，可以留下或拿來交易；手牌也能交易。</translation>
    </message>
    <message>
        <source>Plant the rest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>種下所得</translation>
    </message>
    <message>
        <source>Every bean that was kept or received must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>留下或換來的豆子必須全部種下。</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>處理餘牌</translation>
    </message>
    <message>
        <source>Plant or discard each bean that the opponent left.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>對手留下的豆子，每張都要種下或棄掉。</translation>
    </message>
    <message>
        <source>Plant one or two cards from the front. Then one card may be discarded.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>從最前面種一到兩張牌，之後可以棄一張牌。</translation>
    </message>
    <message>
        <source>Turn up</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Turn up three cards; matching top discards join them. Plant any, and leave the rest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻開三張牌，棄牌堆頂的同種豆子也一併加入。想種的種下，其餘留給對手。</translation>
    </message>
    <message>
        <source>The front card must be planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>最前面的牌必須種下。</translation>
    </message>
    <message>
        <source>Plant more</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>加種</translation>
    </message>
    <message>
        <source>Any other hand cards may follow, if they fit without a harvest.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>其他手牌只要不用收成就種得下，都可以加種。</translation>
    </message>
    <message>
        <source>Draw two cards. They may be planted if they fit, the last one first.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>抽兩張牌。種得下就可以種，後抽到的先種。</translation>
    </message>
    <message>
        <source>Each player may make one offer. All that is traded is then planted.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>每位玩家可提案一次，之後種下所有換來的豆子。</translation>
    </message>
    <message>
        <source>Each player may make one offer. The first deal ends the step, and is planted at once.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>每位玩家可提案一次。一有成交，這個步驟就結束，豆子立刻種下。</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>step of a turn</comment>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>收成</translation>
    </message>
    <message>
        <source>Harvest any fields. An empty hand then draws five cards.</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>可收成任意田地。之後若沒有手牌，就抽五張。</translation>
    </message>
    <message numerus="yes">
        <source>{n} cards left</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>剩 {n} 張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deck: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>牌庫：{n} 張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discards: {n} cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>棄牌堆：{n} 張</numerusform>
        </translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>棄牌堆</translation>
    </message>
    <message>
        <source>Top discard: {bean}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>棄牌堆頂：{bean}</translation>
    </message>
    <message>
        <source>Face-up cards</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>翻開的牌</translation>
    </message>
    <message>
        <source>Beans to plant: {beans}</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>待種的豆子：{beans}</translation>
    </message>
    <message>
        <source>No field takes {bean}. Make room:</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>沒有田能種{bean}，請騰出一塊：</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins</source>
        <extracomment>games/bohnanza/table/centre.py</extracomment>
        <translation>
            <numerusform>收成{beans}，得 {n} 枚金幣</numerusform>
        </translation>
    </message>
    <message>
        <source>Offer in the making</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>擬定中的提案</translation>
    </message>
    <message>
        <source>Tap the beans you want:</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>點選你想要的豆子：</translation>
    </message>
    <message>
        <source>Offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>向 {player} 提案</translation>
    </message>
    <message>
        <source>Counter-offer to {player}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>向 {player} 還價</translation>
    </message>
    <message>
        <source>To</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>對象</translation>
    </message>
    <message>
        <source>{side}: {bean}. Tap to take it out.</source>
        <comment>side is “I give” or “I want”</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{side}：{bean}。點一下可移除。</translation>
    </message>
    <message>
        <source>{player} gives</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 給</translation>
    </message>
    <message>
        <source>Tap beans below</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>點選下方的豆子</translation>
    </message>
    <message>
        <source>Drag or tap your cards</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>拖曳或點選你的牌</translation>
    </message>
    <message>
        <source>may have to be harvested</source>
        <comment>a field, read aloud</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>可能得先收成</translation>
    </message>
    <message>
        <source>needs {count}</source>
        <comment>beans that a field lacks for its next coin; very short</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>差 {count} 張</translation>
    </message>
    <message>
        <source>Hand cards can be traded too, which clears awkward beans out of the way. Offer your Blue for a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>手牌也能交易，正好清掉礙事的豆子。提案用你的藍豆換一張黃豆吧。</translation>
    </message>
    <message>
        <source>Four Red beans would pay 3 coins, and a fifth makes it 4. You may harvest at any time by tapping a field, so wait until you need the room.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>四張紅豆值 3 枚金幣，五張就值 4 枚。點一下田地隨時都能收成，所以等需要空位時再收吧。</translation>
    </message>
    <message>
        <source>Between others</source>
        <comment>heading: offers</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>其他人之間</translation>
    </message>
    <message>
        <source>No offers are open</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>目前沒有提案</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>one side of a gift</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>無</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>button: make a counter-offer</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>還價</translation>
    </message>
    <message>
        <source>No extra harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必多收成</translation>
    </message>
    <message>
        <source>Pick beans for each side. Leave one empty for a gift.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>選好雙方要給的豆子。一邊留空就是贈送。</translation>
    </message>
    <message>
        <source>Pick at least one card for each side.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>雙方都至少要選一張牌。</translation>
    </message>
    <message>
        <source>{player} has {beans} face up. Tap one to bid for it, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>{player} 翻開了{beans}。點選一張來出價，或直接繼續。</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>沒有人接受這個提案。</translation>
    </message>
    <message>
        <source>Tap to see the prices.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>點一下可查看收益。</translation>
    </message>
    <message>
        <source>Yet to be seen</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>尚未出現</translation>
    </message>
    <message>
        <source>third field {coins:+}</source>
        <comment>coins spent, in a list of coins earned</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>第三塊田 {coins:+}</translation>
    </message>
    <message>
        <source>Give it face up</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>以明牌給出</translation>
    </message>
    <message>
        <source>Give it face down</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>以暗牌給出</translation>
    </message>
    <message>
        <source>{player} wants</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 要</translation>
    </message>
    <message>
        <source>Give {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>給出{bean}</translation>
    </message>
    <message>
        <source>Ask for {bean}</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>想要{bean}</translation>
    </message>
    <message>
        <source>Back to the offers</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>返回提案清單</translation>
    </message>
    <message>
        <source>Empty the offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>清空提案</translation>
    </message>
    <message>
        <source>{player} agrees</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>{player} 同意</translation>
    </message>
    <message>
        <source>Send offer</source>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>送出提案</translation>
    </message>
    <message>
        <source>Set aside</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>待種</translation>
    </message>
    <message>
        <source>Front: planted first</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>最前面：先種</translation>
    </message>
    <message>
        <source>{player}, set aside: {beans}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player} 待種：{beans}</translation>
    </message>
    <message numerus="yes">
        <source>{player}: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player}：{n} 枚金幣</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}: peek</source>
        <comment>button: look at one&apos;s own hand</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player}：看牌</translation>
    </message>
    <message>
        <source>Harvest</source>
        <comment>button</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>收成</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>a field pays all it can</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>已滿</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pay {coins}</source>
        <comment>beans</comment>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>再 {n} 張
得 {coins} 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, field {number}: empty</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>{player} 的 {number} 號田：空田</translation>
    </message>
    <message numerus="yes">
        <source>{player}, field {number}: {beans}, worth {n} coins. {outlook}</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>{player} 的 {number} 號田：{beans}，值 {n} 枚金幣。{outlook}</numerusform>
        </translation>
    </message>
    <message>
        <source>It can&apos;t pay more.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>收益已到頂。</translation>
    </message>
    <message numerus="yes">
        <source>{n} more beans make it {coins}.</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>再種 {n} 張就值 {coins} 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>On a bot&apos;s turn, wait for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>在電腦的回合等我</translation>
    </message>
    <message>
        <source>Other offers are passed over. Play always waits once you have asked to trade.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>其他提案會直接略過。只要你要求過交易，遊戲就一定會等你。</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>每次都等</translation>
    </message>
    <message>
        <source>For a useful offer, or a face-up bean that I grow</source>
        <extracomment>stored in old records</extracomment>
        <translation>有合用的提案，或翻出我在種的豆子時</translation>
    </message>
    <message>
        <source>Only for a useful offer</source>
        <extracomment>stored in old records</extracomment>
        <translation>只在有合用的提案時</translation>
    </message>
    <message>
        <source>Plant for me</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>自動種豆</translation>
    </message>
    <message>
        <source>Only a bean that must be planted and has one sensible place. Nothing is ever harvested for you.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>只限非種不可、且只有一個合理位置的豆子。絕不會替你收成。</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Beans kept or received in trading</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>交易時留下或換來的豆子</translation>
    </message>
    <message>
        <source>Those, and the front card</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>交易的豆子和最前面的手牌</translation>
    </message>
    <message>
        <source>No offer was of use.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>沒有合用的提案。</translation>
    </message>
    <message>
        <source>No further bean fits.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>沒有其他種得下的豆子。</translation>
    </message>
    <message>
        <source>It had one sensible place.</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>只有一個合理的位置。</translation>
    </message>
    <message>
        <source>You may plant the next card too. It is another Red, so add it to the same field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>下一張牌也可以種。又是紅豆，把它種到同一塊田吧。</translation>
    </message>
    <message>
        <source>The foot of a card shows its prices: 2 Red beans pay 1 coin, 3 pay 2, and so on. Under each field you see what it pays now.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>牌的下緣標示著收益：2 張紅豆換 1 枚金幣，3 張換 2 枚，依此類推。每塊田的下方會顯示它現在值多少。</translation>
    </message>
    <message>
        <source>Two cards have been turned up. They are yours, and you must plant them unless you trade them away.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>翻開了兩張牌。它們是你的，沒交易出去就得自己種。</translation>
    </message>
    <message>
        <source>A neighbour offers a Red for your Blue. That grows your field, so accept.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>鄰居想用紅豆換你的藍豆。正好能種進你的田，接受吧。</translation>
    </message>
    <message>
        <source>A deal! Now end trading. You keep the Soy that is still face up.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>成交！現在結束交易。桌上那張黃豆就歸你了。</translation>
    </message>
    <message>
        <source>Everything set aside must now be planted. Add the Red to its field.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>待種的豆子現在都得種下。把紅豆種進紅豆田。</translation>
    </message>
    <message>
        <source>Add the other Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>把另一張黃豆也種下。</translation>
    </message>
    <message>
        <source>Your turn ends with drawing three cards, to the back of your hand.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>回合最後要抽三張牌，排到手牌的最後面。</translation>
    </message>
    <message>
        <source>On another player&apos;s turn you can trade with that player. Here is a fourth Red: take it.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>在別人的回合，你可以和那位玩家交易。第四張紅豆來了，收下吧。</translation>
    </message>
    <message>
        <source>Plant your new bean.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>種下剛拿到的豆子。</translation>
    </message>
    <message>
        <source>When a bean fits no field, you must harvest one, even for nothing. Trade ahead to avoid that!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>豆子沒有田可種時，就必須收成一塊田，即使一毛錢也拿不到。提早交易就能避免！</translation>
    </message>
    <message>
        <source>This match ends when the deck runs out, and all fields are then harvested. Play on!</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>這場對局在牌庫抽完時結束，屆時所有的田都會收成。繼續玩吧！</translation>
    </message>
    <message>
        <source>Everyone</source>
        <comment>whom an offer is to</comment>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Nothing to plant</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必種豆</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {beans}: {n} coins</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>須收成{beans}：{n} 金幣</numerusform>
        </translation>
    </message>
    <message>
        <source>May force a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可能被迫收成</translation>
    </message>
    <message>
        <source>Grows a field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可種進現有的田</translation>
    </message>
    <message>
        <source>No harvest needed</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>不必收成</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想贈送{give}。</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for {want} as a gift.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想索取{want}。</translation>
    </message>
    <message>
        <source>{by} → {to}: offers {give} for {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：想用{give}換{want}。</translation>
    </message>
    <message>
        <source>No deal</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>未成交</translation>
    </message>
    <message>
        <source>Awaits an answer</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>等待回覆</translation>
    </message>
    <message>
        <source>You don&apos;t hold that</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你沒有這些牌</translation>
    </message>
    <message>
        <source>No offers yet</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>還沒有提案</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>第 {number}/{count} 頁</translation>
    </message>
    <message>
        <source>Make an offer</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>我要提案</translation>
    </message>
    <message>
        <source>{player} counters</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>{player} 還價</translation>
    </message>
    <message>
        <source>gives</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>給</translation>
    </message>
    <message>
        <source>wants</source>
        <comment>before pictures of beans; five letters fit</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>要</translation>
    </message>
    <message>
        <source>Counter the offer from {player}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>向 {player} 還價</translation>
    </message>
    <message>
        <source>Accept: {offer}</source>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>接受：{offer}</translation>
    </message>
    <message>
        <source>Change it</source>
        <comment>button: an offer that was declined</comment>
        <extracomment>games/bohnanza/table/market.py</extracomment>
        <translation>修改</translation>
    </message>
    <message>
        <source>That field belongs to another player.</source>
        <extracomment>games/bohnanza/table/planting.py</extracomment>
        <translation>這是別人的田。</translation>
    </message>
    <message numerus="yes">
        <source>Buy a third field for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要花 {n} 枚金幣買第三塊田嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>購買</translation>
    </message>
    <message>
        <source>Keep trading open</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>等我交易</translation>
    </message>
    <message>
        <source>Declines: {player} would gain more by it.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>拒絕：{player} 得到的好處更多。</translation>
    </message>
    <message>
        <source>Trading will wait</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>交易會等你</translation>
    </message>
    <message numerus="yes">
        <source>Buy: {n} coins</source>
        <extracomment>games/bohnanza/table/farms.py</extracomment>
        <translation>
            <numerusform>購買：{n} 金幣</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn begins by planting the front card. Drag it to the lit field, or tap one and then the other.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>回合一開始，先種下最前面的牌。把它拖曳到發亮的田，或先點牌再點田。</translation>
    </message>
    <message>
        <source>A field holds one kind only. Start the second field with a Soy.</source>
        <extracomment>games/bohnanza/table/lesson.py</extracomment>
        <translation>一塊田只能種一種豆子。把黃豆種到第二塊田。</translation>
    </message>
    <message numerus="yes">
        <source>Must harvest {n} fields</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>
            <numerusform>須收成 {n} 塊田</numerusform>
        </translation>
    </message>
    <message>
        <source>Must harvest a full field</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>須收成已滿的田</translation>
    </message>
    <message>
        <source>Spares a harvest</source>
        <extracomment>games/bohnanza/table/outlook.py</extracomment>
        <translation>可免去一次收成</translation>
    </message>
    <message>
        <source>{player}: {text}</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player}：{text}</translation>
    </message>
    <message>
        <source>{player} is playing. Trading will wait for you.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>輪到 {player}。交易時會等你。</translation>
    </message>
    <message>
        <source>{player} is playing.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>輪到 {player}。</translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要收成{beans}，換 {n} 枚金幣嗎？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Harvest {beans} for {n} coins, and plant {bean}?</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>
            <numerusform>要收成{beans}，換 {n} 枚金幣，再種下{bean}嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Plant {bean}</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>種下{bean}</translation>
    </message>
    <message>
        <source>Turn up cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>抽牌</translation>
    </message>
    <message>
        <source>Go on to trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>進入交易</translation>
    </message>
    <message>
        <source>Choose a field to harvest.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>選一塊田收成。</translation>
    </message>
    <message>
        <source>Choose a field for {bean}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>選一塊田種{bean}。</translation>
    </message>
    <message>
        <source>Plant your front card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>種下最前面的牌。</translation>
    </message>
    <message>
        <source>You may discard one card.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以棄一張牌。</translation>
    </message>
    <message>
        <source>You may plant the next card, then discard one.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以再種下一張，之後可棄一張牌。</translation>
    </message>
    <message>
        <source>You may plant the next card too.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>下一張牌也可以種。</translation>
    </message>
    <message>
        <source>Plant these beans, in any order.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>種下這些豆子，順序不限。</translation>
    </message>
    <message>
        <source>Tap a field to harvest it, or end the turn.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>點選田地來收成，或結束回合。</translation>
    </message>
    <message>
        <source>You may plant the card drawn last.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>你可以種下最後抽到的牌。</translation>
    </message>
    <message>
        <source>Plant any beans you like, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>種下想種的豆子，或直接繼續。</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受</translation>
    </message>
    <message>
        <source>The raised cards would go. Tap another to give it instead.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>將給出凸起的牌。點選其他牌可以替換。</translation>
    </message>
    <message>
        <source>Decline all</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>全部拒絕</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>不了，謝謝</translation>
    </message>
    <message>
        <source>Done trading</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>交易完畢</translation>
    </message>
    <message>
        <source>Enter the deal. Both sides then agree.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>填好交易內容，再由雙方同意。</translation>
    </message>
    <message>
        <source>Tap the offer to pick which of your cards to give.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>點一下提案，選擇要給出哪些牌。</translation>
    </message>
    <message>
        <source>Trade, or end trading and plant {beans}.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>進行交易，或結束交易並種下{beans}。</translation>
    </message>
    <message>
        <source>Accept the offer, or decline it.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受或拒絕這個提案。</translation>
    </message>
    <message>
        <source>Accept an offer, or make your own.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>接受提案，或自己提一個。</translation>
    </message>
    <message>
        <source>Make an offer, or go on.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>提案，或直接繼續。</translation>
    </message>
    <message>
        <source>A tie goes to the player latest in turn order.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>平手時，順位最後的玩家獲勝。</translation>
    </message>
    <message>
        <source>A tie goes to the player with the most cards in hand.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>平手時，手牌最多的玩家獲勝。</translation>
    </message>
    <message>
        <source>Players who tie share the win.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>平手的玩家共同獲勝。</translation>
    </message>
    <message>
        <source>Turn: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 的回合</translation>
    </message>
    <message numerus="yes">
        <source>{player} draws {n} cards.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} 抽了 {n} 張牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plants {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 種下{bean}。</translation>
    </message>
    <message numerus="yes">
        <source>{player} harvests {beans} for {n} coins.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{player} 收成{beans}，得 {n} 枚金幣。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} buys a third field.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 買了第三塊田。</translation>
    </message>
    <message>
        <source>{player} discards {bean}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 棄掉{bean}。</translation>
    </message>
    <message>
        <source>From the discards: {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>來自棄牌堆：{beans}。</translation>
    </message>
    <message>
        <source>{player} turns up {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 翻開{beans}。</translation>
    </message>
    <message>
        <source>{player} declines.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 拒絕了。</translation>
    </message>
    <message>
        <source>{player} takes an offer back.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 撤回提案。</translation>
    </message>
    <message>
        <source>{player} asks to trade.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 要求交易。</translation>
    </message>
    <message>
        <source>{player} keeps {beans}.</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{player} 留下{beans}。</translation>
    </message>
    <message>
        <source>Deal: {by} gives {give}, {taker} gives {want}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>成交：{by} 給出{give}，{taker} 給出{want}。</translation>
    </message>
    <message>
        <source>Gift, {by} → {to}: {beans}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} 把{beans}送給 {to}。</translation>
    </message>
    <message>
        <source>Winner: {player}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>贏家：{player}</translation>
    </message>
    <message>
        <source>Winners: {players}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>贏家：{players}</translation>
    </message>
    <message>
        <source>{cards} beans pay {coins} coins</source>
        <comment>two lists of numbers</comment>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>{cards} 張分別可換 {coins} 枚金幣</translation>
    </message>
    <message numerus="yes">
        <source>{n} coins</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>
            <numerusform>{n} 枚金幣</numerusform>
        </translation>
    </message>
    <message>
        <source>Coins by bean: {beans}</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>金幣明細：{beans}</translation>
    </message>
    <message>
        <source>Trades made</source>
        <extracomment>games/bohnanza/table/reports.py</extracomment>
        <translation>成交次數</translation>
    </message>
    <message>
        <source>There is no need to ask now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>現在不需要提出要求。</translation>
    </message>
    <message>
        <source>Nobody is waiting for your answer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>沒有人在等你回覆。</translation>
    </message>
    <message>
        <source>Trading isn&apos;t open now.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>現在不能交易。</translation>
    </message>
    <message>
        <source>You can have three offers standing. Take one back first.</source>
        <extracomment>games/bohnanza/table/bargaining.py</extracomment>
        <translation>最多只能同時提出三個提案，請先撤回一個。</translation>
    </message>
    <message>
        <source>That offer isn&apos;t open to you.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>這個提案不是向你提的。</translation>
    </message>
    <message>
        <source>Those cards aren&apos;t yours to trade.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>你不能拿這些牌交易。</translation>
    </message>
    <message>
        <source>Choose another player to trade with.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>請選另一位玩家交易。</translation>
    </message>
    <message>
        <source>An offer needs at least one card.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>提案至少要有一張牌。</translation>
    </message>
    <message>
        <source>Only flips, and keeps the hand for later.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>只翻牌，手牌留到之後再用。</translation>
    </message>
    <message>
        <source>Plays this round.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>參加這一局。</translation>
    </message>
    <message>
        <source>Sits this round out.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>這一局不參加。</translation>
    </message>
    <message>
        <source>Shows a whole month for a sure win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>亮出同月四張，穩穩獲勝。</translation>
    </message>
    <message>
        <source>Lets the round begin.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>讓這一局開始。</translation>
    </message>
    <message>
        <source>Counts the cup as an animal.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>把菊上杯當作種牌。</translation>
    </message>
    <message>
        <source>Counts the cup as two junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>把菊上杯當作兩張皮牌。</translation>
    </message>
    <message>
        <source>Shakes {flower}: it costs no turn, and doubles a win.</source>
        <extracomment>stored in old records</extracomment>
        <translation>用{flower}搖牌：不佔回合，贏了還能加倍。</translation>
    </message>
    <message>
        <source>Bombs {flower}: that takes all four, steals junk and doubles a win.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用{flower}丟炸彈：四張全吃，還能搶皮牌，贏了加倍。</translation>
    </message>
    <message>
        <source>Lays down a joker, which costs no card.</source>
        <extracomment>stored in old records</extracomment>
        <translation>打出鬼牌，手牌不會因此減少。</translation>
    </message>
    <message>
        <source>Takes the ppeok of {flower}, which steals junk.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下{flower}的疊牌，還能搶皮牌。</translation>
    </message>
    <message>
        <source>Plays: this hand won {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>參加：模擬中，這手牌贏的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Sits out: this hand lost {chance:.0%} of the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不參加：模擬中，這手牌輸的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Hides a whole month: playing it out did better in the deals tried.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不亮出同月四張：模擬中繼續打的結果更好。</translation>
    </message>
    <message>
        <source>Takes {card}: with no bright, a loss could cost double.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>吃{card}：沒有光牌的話，輸了可能要付雙倍。</translation>
    </message>
    <message>
        <source>Go</source>
        <comment>play on in Go-Stop</comment>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>Go</translation>
    </message>
    <message>
        <source>Only flip</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>只翻牌</translation>
    </message>
    <message>
        <source>Play this round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>參加這一局</translation>
    </message>
    <message>
        <source>Sit out</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>不參加</translation>
    </message>
    <message>
        <source>Show and win</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>亮牌獲勝</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>繼續打</translation>
    </message>
    <message>
        <source>Count it as an animal</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>當作種牌</translation>
    </message>
    <message>
        <source>Count it as two junk</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>當作兩張皮牌</translation>
    </message>
    <message>
        <source>The seven-point joker needs at least one joker.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>要使用七分鬼牌，至少得有一張鬼牌。</translation>
    </message>
    <message>
        <source>In Go-Stop a capture is chosen after the flip.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>在 Go-Stop 中，翻牌之後才選擇吃哪張。</translation>
    </message>
    <message>
        <source>That takes three cards of one month in the hand.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>手上要有三張同月份的牌才行。</translation>
    </message>
    <message>
        <source>A month can be shaken only once.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>同一個月份只能搖牌一次。</translation>
    </message>
    <message>
        <source>You can&apos;t shake while the fourth card is on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>第四張在場上時不能搖牌。</translation>
    </message>
    <message>
        <source>A bomb needs the fourth card on the field.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>第四張要在場上才能丟炸彈。</translation>
    </message>
    <message>
        <source>Only a bomb earns turns without a card.</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>丟過炸彈，才能有不出牌的回合。</translation>
    </message>
    <message>
        <source>Shake {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>搖牌：{flower}</translation>
    </message>
    <message>
        <source>Bomb {flower}</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>炸彈：{flower}</translation>
    </message>
    <message>
        <source>Lay down {card}</source>
        <extracomment>stored in old records</extracomment>
        <translation>打出{card}</translation>
    </message>
    <message>
        <source>Capture cards to make scoring sets. Then stop and collect, or say go and play on for more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>吃牌來湊成得分的牌型，然後選擇收手（Stop）拿分，或喊 Go 繼續爭取更多。</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk adds a point. Only the best set of brights counts.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>種牌、短冊或皮牌每多一張加 1 分。光牌只計最高的牌型。</translation>
    </message>
    <message>
        <source>Steals {count}</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>搶 {count} 張</translation>
    </message>
    <message>
        <source>Special moves</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>特殊打法</translation>
    </message>
    <message>
        <source>Captures wait until after the flip. Some steal junk cards from each opponent, the cheapest first.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>翻牌之後才把牌吃進來。有些吃法能從每位對手那裡搶皮牌，從價值最低的搶起。</translation>
    </message>
    <message>
        <source>A sweep counts only when it takes exactly two cards of different months.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>恰好吃掉兩張不同月份的牌，才算清場。</translation>
    </message>
    <message>
        <source>A joker matches nothing, and goes straight to your captures as two junk. If you flip one, flip again.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>鬼牌不與任何牌配對，直接放進你吃到的牌裡，算兩張皮牌。翻到鬼牌就再翻一張。</translation>
    </message>
    <message>
        <source>After laying one down from your hand, draw a card and play as usual.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>從手上打出鬼牌後，補抽一張，再照常出牌。</translation>
    </message>
    <message>
        <source>Laying one down from your hand is your play, and you flip twice.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>從手上打出鬼牌就算出過牌，接著翻兩張。</translation>
    </message>
    <message numerus="yes">
        <source>When your sets reach {n} points, you choose.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>牌型達到 {n} 分時，就要做出選擇。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop, and you win the round. Say go, and you may choose again once your sets are worth more.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>收手，就贏得本局。喊 Go，則等牌型的分數增加後可以再選一次。</translation>
    </message>
    <message>
        <source>The winner of a round deals the next.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每局的贏家當下一局的莊家。</translation>
    </message>
    <message>
        <source>Little junk means 1 to {most}.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>「皮牌太少」是指 1 到 {most} 張。</translation>
    </message>
    <message>
        <source>Each loser pays the winner&apos;s score: the sets, plus the bonuses, times each doubling.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每位輸家都要支付贏家的得分：牌型分加上獎勵分，再乘上各項倍數。</translation>
    </message>
    <message>
        <source>The winner scores the sets, plus the bonuses, times each doubling. Nobody pays.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>贏家的得分是牌型分加上獎勵分，再乘上各項倍數。沒有人需要支付。</translation>
    </message>
    <message>
        <source>A win by president or three ppeok pays a flat {points}, doubled only by nagari.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>靠總統或三次疊牌獲勝，固定得 {points} 分，只有流局能讓它加倍。</translation>
    </message>
    <message>
        <source>A player forced out sells these cards to the two who joined, for {points} points each. Three of a month in that hand double the price.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>被迫退出的玩家把這些牌賣給加入的兩人，每張 {points} 分。手上若有同月三張，價格加倍。</translation>
    </message>
    <message>
        <source>Four to six players</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>四到六人</translation>
    </message>
    <message>
        <source>Only three play a round. The dealer must; the others join or sit out in turn, until two have joined.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>每局只有三人上場。莊家必須參加，其他人依序決定是否參加，直到有兩人加入為止。</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Geese, or click one and then the other.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>把你的芒草拖曳到芒上雁，或依序點選這兩張牌。</translation>
    </message>
    <message>
        <source>Cards score in sets, and you need 7 points to win. These three birds are worth 5, and ten junk 1.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>牌要湊成牌型才有分，7 分才能獲勝。這三張鳥牌值 5 分，十張皮牌值 1 分。</translation>
    </message>
    <message>
        <source>A joker is two junk for free, and you draw a new card for it. Put it with your captures.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>鬼牌等於白拿兩張皮牌，還能補抽一張。把它放進你吃到的牌裡。</translation>
    </message>
    <message>
        <source>It is still your turn. Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>還是你的回合。用梅花去吃梅上鶯。</translation>
    </message>
    <message>
        <source>Ppeok! The flip was a plum too, so all three are stuck. Whoever has the fourth takes the stack.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>疊牌！翻出來的也是梅花，三張全卡在場上。誰有第四張，就能整疊收走。</translation>
    </message>
    <message>
        <source>You have the fourth. Take the stack, and watch: it steals junk from your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>第四張就在你手上。把整疊收走，注意看：還能從對手那裡搶來皮牌。</translation>
    </message>
    <message>
        <source>You hold three pines and the fourth is on the field. Bomb it: that steals too, and doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你有三張松樹，第四張在場上。丟炸彈吧：一樣能搶皮牌，贏了還會加倍。</translation>
    </message>
    <message>
        <source>Take the Cuckoo, your third bird.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>吃下藤上杜鵑，湊齊三張鳥牌。</translation>
    </message>
    <message>
        <source>Seven points! You may stop, or say go for a bonus. If your opponent then wins, you pay double, but that is far off. Say go.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>7 分了！你可以收手，也可以喊 Go 爭取加分。之後若被對手贏走，你得付雙倍，不過對手還差得遠。喊 Go 吧。</translation>
    </message>
    <message>
        <source>To stop after a go, you need more points. The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>喊 Go 之後，分數要再增加才能收手。吃下櫻短冊，就能湊成紅短。</translation>
    </message>
    <message>
        <source>Points to stop</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收手所需分數</translation>
    </message>
    <message>
        <source>With two players. With more it is always 3.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>適用於兩人對局。三人以上一律是 3 分。</translation>
    </message>
    <message>
        <source>Payment</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>支付方式</translation>
    </message>
    <message>
        <source>Each loser pays a share, or the winner just adds the largest share.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每位輸家各付一份，或只由贏家加上最大的那一份。</translation>
    </message>
    <message>
        <source>Each loser pays</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每位輸家支付</translation>
    </message>
    <message>
        <source>Only the winner scores</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只有贏家得分</translation>
    </message>
    <message>
        <source>It counts as one animal or as two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>可算一張種牌，或兩張皮牌。</translation>
    </message>
    <message>
        <source>Whichever is better</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>取較有利者</translation>
    </message>
    <message>
        <source>Two junk</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>兩張皮牌</translation>
    </message>
    <message>
        <source>Its owner chooses</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>由持有者決定</translation>
    </message>
    <message>
        <source>Shake at any time</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>隨時可搖牌</translation>
    </message>
    <message>
        <source>Three of a month may be shaken even with the fourth on the field.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>即使第四張在場上，同月三張也能搖牌。</translation>
    </message>
    <message>
        <source>President</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>總統</translation>
    </message>
    <message>
        <source>When a hand is dealt a whole month.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>起手就拿到同月四張時。</translation>
    </message>
    <message>
        <source>Wins at once</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>立即獲勝</translation>
    </message>
    <message>
        <source>Extra cards, each worth two junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>額外加入的牌，每張算兩張皮牌。</translation>
    </message>
    <message>
        <source>Triple joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>三皮鬼牌</translation>
    </message>
    <message>
        <source>One joker is worth three junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>其中一張鬼牌算三張皮牌。</translation>
    </message>
    <message>
        <source>Jokers steal</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌可搶牌</translation>
    </message>
    <message>
        <source>Laying one down takes a junk card from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>打出鬼牌時，從每位對手那裡搶一張皮牌。</translation>
    </message>
    <message>
        <source>Joker in the hand</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>手上的鬼牌</translation>
    </message>
    <message>
        <source>What follows laying one down.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>打出之後要做什麼。</translation>
    </message>
    <message>
        <source>Draw a card and play</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>補抽一張再出牌</translation>
    </message>
    <message>
        <source>Flip twice</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>翻兩張</translation>
    </message>
    <message>
        <source>Jokers stick to a ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>鬼牌隨疊牌卡住</translation>
    </message>
    <message>
        <source>A joker flipped just before a ppeok stays on the stack.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>疊牌前剛翻到的鬼牌，會一起留在那疊牌上。</translation>
    </message>
    <message>
        <source>Seven-point joker</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>七分鬼牌</translation>
    </message>
    <message>
        <source>One joker is no junk, but collects 7 points from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>其中一張鬼牌不算皮牌，而是向每位對手收 7 分。</translation>
    </message>
    <message>
        <source>Bonus for stopping</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收手獎勵</translation>
    </message>
    <message>
        <source>Added before any doubling.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>在加倍之前計入。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>罰則</translation>
    </message>
    <message>
        <source>A loser pays more for having no bright, for little junk, or for calling go.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>輸家沒有光牌、皮牌太少或喊過 Go 時，要多付分數。</translation>
    </message>
    <message>
        <source>Empty pile</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>沒吃到牌</translation>
    </message>
    <message>
        <source>A loser who captured nothing pays nothing.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>一張牌都沒吃到的輸家不必支付。</translation>
    </message>
    <message>
        <source>Taking your own ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收回自己的疊牌</translation>
    </message>
    <message>
        <source>Junk cards stolen from each opponent.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>從每位對手那裡搶幾張皮牌。</translation>
    </message>
    <message>
        <source>2 with two players, otherwise 1</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>兩人時 2 張，否則 1 張</translation>
    </message>
    <message>
        <source>Taking a dealt stack</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>收下開局的三張</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>清場</translation>
    </message>
    <message>
        <source>Which clearing of the field steals junk.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>哪種清場可以搶皮牌。</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>sweep</comment>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>任何清場</translation>
    </message>
    <message>
        <source>Only of two different cards</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只限兩張不同的牌</translation>
    </message>
    <message>
        <source>Quiet last turn</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>最後一手不搶牌</translation>
    </message>
    <message>
        <source>Jjok, ttadak and sweep steal nothing on the round&apos;s very last turn.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>每局的最後一手，貼牌、連吃和清場都不能搶牌。</translation>
    </message>
    <message>
        <source>Opening bonus</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>首回合獎勵</translation>
    </message>
    <message>
        <source>A ppeok or ttadak on a player&apos;s first turn is paid at once.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>在自己的第一個回合疊牌或連吃，立刻得分。</translation>
    </message>
    <message>
        <source>Three ppeok</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>三次疊牌</translation>
    </message>
    <message>
        <source>A player&apos;s third ppeok wins the round.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>第三次疊牌的玩家直接贏得本局。</translation>
    </message>
    <message>
        <source>Selling brights</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>出售光牌</translation>
    </message>
    <message>
        <source>With four or more players, those forced out are paid for their best cards.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>四人以上時，被迫退出的玩家可以憑手上的好牌收取分數。</translation>
    </message>
    <message>
        <source>Standard, with penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>標準（有罰則）</translation>
    </message>
    <message>
        <source>The losers pay the winner, and penalties double what they owe.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>輸家付分給贏家，觸犯罰則要付雙倍。</translation>
    </message>
    <message>
        <source>Friendly, no penalties</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>友誼賽（無罰則）</translation>
    </message>
    <message>
        <source>Only the winner scores. There are no penalties or side payments.</source>
        <extracomment>games/gostop/options.py</extracomment>
        <translation>只有贏家得分，沒有罰則，也沒有額外的支付。</translation>
    </message>
    <message>
        <source>Plays</source>
        <comment>takes part in the round</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>參加</translation>
    </message>
    <message>
        <source>Must play</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>必須參加</translation>
    </message>
    <message>
        <source>Sits out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>不參加</translation>
    </message>
    <message>
        <source>Forced out</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>被迫退出</translation>
    </message>
    <message>
        <source>Sets</source>
        <comment>scoring combinations</comment>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message numerus="yes">
        <source>Counts as {n} junk</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>
            <numerusform>算 {n} 張皮牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steals {n} junk cards from each opponent.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>
            <numerusform>從每位對手那裡搶 {n} 張皮牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} steals from {victim}:</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 從 {victim} 那裡搶到：</translation>
    </message>
    <message>
        <source>{players} play this round.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>本局由 {players} 上場。</translation>
    </message>
    <message>
        <source>{player} gets the field&apos;s joker. {card} replaces it.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 拿走場上的鬼牌，由{card}補上。</translation>
    </message>
    <message>
        <source>{player} draws a card.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 抽了一張牌。</translation>
    </message>
    <message>
        <source>{player} plays no card, and only flips.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 不出牌，只翻牌。</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as two junk.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 把菊上杯當作兩張皮牌。</translation>
    </message>
    <message>
        <source>{player} counts the Sake Cup as an animal.</source>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>{player} 把菊上杯當作種牌。</translation>
    </message>
    <message>
        <source>A third or later go adds 1 and doubles.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>從第三次 Go 起，每次加 1 分並加倍。</translation>
    </message>
    <message numerus="yes">
        <source>You can stop again only with {n} points.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>
            <numerusform>要達到 {n} 分才能再收手。</numerusform>
        </translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for two (go-bak).</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>若對手先收手，你要付兩人份（Go 罰）。</translation>
    </message>
    <message>
        <source>If an opponent stops first, you score nothing.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>若對手先收手，你一分也拿不到。</translation>
    </message>
    <message>
        <source>Stop and score, or play on for more.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>收手拿分，或繼續爭取更多。</translation>
    </message>
    <message>
        <source>Go or stop?</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>喊 Go 還是收手？</translation>
    </message>
    <message>
        <source>Only three play a round. Is your hand worth it?</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>每局只有三人上場。你這手牌值得打嗎？</translation>
    </message>
    <message>
        <source>You hold a whole month: show it to win at once, or play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>你有同月四張：可以亮牌立即獲勝，也可以繼續打。</translation>
    </message>
    <message>
        <source>You hold no whole month, so you play on.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>你沒有同月四張，所以繼續打。</translation>
    </message>
    <message>
        <source>The choice holds for the whole round.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>選定後，整局都不能更改。</translation>
    </message>
    <message>
        <source>Paid during the round</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>局中已支付</translation>
    </message>
    <message>
        <source>{player} scores</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{player} 得分</translation>
    </message>
    <message>
        <source>{payer} pays {player}</source>
        <extracomment>ui/table/count.py</extracomment>
        <translation>{payer} 付給 {player}</translation>
    </message>
    <message>
        <source>Any five.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>任意五張。</translation>
    </message>
    <message>
        <source>Five brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>五光</translation>
    </message>
    <message>
        <source>Four brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>四光</translation>
    </message>
    <message>
        <source>Three brights</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>三光</translation>
    </message>
    <message>
        <source>One point less with the Rain Man.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>含小野道風則少 1 分。</translation>
    </message>
    <message>
        <source>Rainy three</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>雨三光</translation>
    </message>
    <message>
        <source>Three birds</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>五鳥</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>紅短</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>青短</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>草短</translation>
    </message>
    <message>
        <source>Ten, counted by value.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>十張，依各牌所抵的張數計算。</translation>
    </message>
    <message>
        <source>Ppeok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>疊牌</translation>
    </message>
    <message>
        <source>The flip matches the pair just made: all three stay as a stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>翻出的牌與剛配成的一對同月：三張疊在一起，留在場上。</translation>
    </message>
    <message>
        <source>Jjok</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>貼牌</translation>
    </message>
    <message>
        <source>The flip captures the card just played.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>翻出的牌吃掉剛打出的牌。</translation>
    </message>
    <message>
        <source>Ttadak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>連吃</translation>
    </message>
    <message>
        <source>The play and the flip take all four of a month.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>出牌加上翻牌，把同月四張全部吃下。</translation>
    </message>
    <message>
        <source>The field is cleared.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>場上的牌被吃光。</translation>
    </message>
    <message>
        <source>Bomb</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>炸彈</translation>
    </message>
    <message>
        <source>Three of a month take the fourth: a win doubles, and two later turns are flips only.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>用同月三張吃第四張：贏了加倍，之後有兩個回合只翻牌。</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>搖牌</translation>
    </message>
    <message>
        <source>Three of a month are shown: a win doubles.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>亮出同月三張：贏了加倍。</translation>
    </message>
    <message>
        <source>Ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>收疊牌</translation>
    </message>
    <message>
        <source>The fourth card takes the whole stack.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>第四張牌把整疊收走。</translation>
    </message>
    <message>
        <source>Own ppeok taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>自收疊牌</translation>
    </message>
    <message>
        <source>Stack taken</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>收下整疊</translation>
    </message>
    <message>
        <source>A hand dealt a whole month wins the round.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>起手拿到同月四張，直接贏得本局。</translation>
    </message>
    <message>
        <source>Nagari</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>流局</translation>
    </message>
    <message>
        <source>Nobody wins, and the next round counts double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>無人獲勝，下一局分數加倍。</translation>
    </message>
    <message>
        <source>A player forced out is paid for good cards.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>被迫退出的玩家憑好牌收取分數。</translation>
    </message>
    <message>
        <source>Paid at once, however the round ends.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>立刻支付，與本局勝負無關。</translation>
    </message>
    <message>
        <source>A point for each go</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>喊 Go 加分</translation>
    </message>
    <message>
        <source>Three goes or more</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>三次 Go 以上</translation>
    </message>
    <message>
        <source>Seven animals</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>七張種牌</translation>
    </message>
    <message>
        <source>Gwang-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>光罰</translation>
    </message>
    <message>
        <source>No bright against a win with brights: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>贏家靠光牌得分，而自己沒有光牌：付雙倍。</translation>
    </message>
    <message>
        <source>Pi-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>皮罰</translation>
    </message>
    <message>
        <source>Little junk against a win with junk: pays double.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>贏家靠皮牌得分，而自己皮牌太少：付雙倍。</translation>
    </message>
    <message>
        <source>Go-bak</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>Go 罰</translation>
    </message>
    <message>
        <source>Called go and lost: pays for two.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>喊了 Go 卻輸掉：付兩人份。</translation>
    </message>
    <message>
        <source>Spared</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>免付</translation>
    </message>
    <message>
        <source>The player who called go pays this share.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>這一份由喊 Go 的玩家支付。</translation>
    </message>
    <message>
        <source>Plays on for more, and risks it all.</source>
        <extracomment>games/gostop/terms.py</extracomment>
        <translation>放手一搏，繼續爭取更多分數。</translation>
    </message>
    <message>
        <source>Goes by the clues alone.</source>
        <extracomment>games/hanabi/bots/greedy.py</extracomment>
        <translation>只依照提示行動。</translation>
    </message>
    <message>
        <source>Gives a clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>給提示：8 枚標記全滿時不能棄牌。</translation>
    </message>
    <message>
        <source>Marks a 5: there is only one of each.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示一張 5：每種顏色只有一張。</translation>
    </message>
    <message>
        <source>Spends a token to tell {player} more about their cards.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>花一枚標記，讓 {player} 更了解自己的牌。</translation>
    </message>
    <message>
        <source>Discards a card that is no longer needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>棄掉已經用不到的牌，換回一枚提示標記。</translation>
    </message>
    <message>
        <source>Discards the card that seems least needed, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>棄掉看來最用不到的牌，換回一枚提示標記。</translation>
    </message>
    <message>
        <source>Plays a card that the clues prove playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一張從提示就能確定可出的牌。</translation>
    </message>
    <message>
        <source>Plays a clued card, expecting it to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一張被提示過的牌，估計接得上。</translation>
    </message>
    <message>
        <source>Discards the oldest unclued card, to win a clue token.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>棄掉沒被提示過的最舊一張牌，換回一枚提示標記。</translation>
    </message>
    <message>
        <source>Plays an unclued card, going by the game so far.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>根據目前的局勢，打出一張沒被提示過的牌。</translation>
    </message>
    <message>
        <source>{reason} In trial runs of the last turns, this scored {gain} more than the obvious move.</source>
        <comment>reason is a whole sentence; gain is a decimal number of points</comment>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>{reason}模擬最後幾個回合，這樣比直覺的打法多得 {gain} 分。</translation>
    </message>
    <message>
        <source>Plays this card as {card}: a clue to another player makes sense only if that is what it is.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>把這張當作{card}打出：只有這樣，給另一位玩家的提示才說得通。</translation>
    </message>
    <message>
        <source>Plays a card that must fit, given its clues and the cards in sight.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一張牌：從提示和看得到的牌推斷，它一定接得上。</translation>
    </message>
    <message>
        <source>Plays a card that should fit: by the conventions, the clues mean that it is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>打出一張應該接得上的牌：依照約定，提示表示它可以出。</translation>
    </message>
    <message>
        <source>Takes a chance on a card that is {chance:.0%} likely to fit.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>賭一把：這張牌有 {chance:.0%} 的機率接得上。</translation>
    </message>
    <message>
        <source>Gives a clue that gets {cards} played.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>給出提示，讓隊友打出{cards}。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells the holder of an earlier clued card to play that first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示隊友先打出之前被提示過的那張牌。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells a player in between to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示中間的玩家先打出沒被提示過的最新一張牌。</translation>
    </message>
    <message>
        <source>Saves {card}, which was next to be discarded.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>保住{card}，它原本是下一張會被棄掉的牌。</translation>
    </message>
    <message>
        <source>Stops {player} from playing a card that would fail.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>阻止 {player} 打出會失誤的牌。</translation>
    </message>
    <message>
        <source>Points out {card}, which is playable.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，這張可以出。</translation>
    </message>
    <message>
        <source>Tells {player} more about cards that are still needed.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>讓 {player} 更了解還用得到的牌。</translation>
    </message>
    <message>
        <source>Gives the most harmless clue: with all 8 tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>給最無害的提示：8 枚標記全滿時不能棄牌。</translation>
    </message>
    <message>
        <source>Gives a clue to pass the turn, since a discard would cost more.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>用提示度過這回合，因為棄牌的代價更大。</translation>
    </message>
    <message>
        <source>The goal</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>遊戲目標</translation>
    </message>
    <message>
        <source>On your turn, do one thing</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>輪到你時，三選一</translation>
    </message>
    <message>
        <source>Ratings</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>評價</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>看懂牌桌</translation>
    </message>
    <message>
        <source>Conventions</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>約定</translation>
    </message>
    <message>
        <source>You are all one team, putting on a fireworks show. Build a stack in each colour, from 1 up to 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>大家同屬一隊，要合力辦一場煙火秀。把每種顏色的牌從 1 依序疊到 5。</translation>
    </message>
    <message>
        <source>Everyone holds {count} cards, facing away: you see every hand but your own. Only clues tell you about it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每人拿 {count} 張牌，牌面朝外：別人的牌都看得到，唯獨看不到自己的，只能靠提示得知。</translation>
    </message>
    <message>
        <source>There are {count} cards. Each colour has its own shape.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>共有 {count} 張牌。每種顏色都有自己的圖形。</translation>
    </message>
    <message>
        <source>A colour has three 1s, two each of 2, 3 and 4, and only one 5.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每種顏色的 1 有三張，2、3、4 各兩張，5 只有一張。</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>給提示</translation>
    </message>
    <message>
        <source>Spend one of the team&apos;s {count} tokens. Name a colour or a number to one partner: all their cards that match are marked, so they also learn that the rest don&apos;t.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>花掉全隊 {count} 枚標記中的一枚，向一位隊友說出一種顏色或一個數字。符合的牌全都會標出來，所以對方也知道其餘的牌不符合。</translation>
    </message>
    <message>
        <source>A clue may touch no card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示可以不點到任何牌。</translation>
    </message>
    <message>
        <source>A clue must touch at least one card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示至少要點到一張牌。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins the stack. If not, it is discarded and the team takes a strike. Then draw a card. Finishing a stack wins a token back.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>如果正好是該顏色的下一個數字，就疊上去；否則這張牌棄掉，全隊記一次失誤。接著抽一張牌。完成一疊煙火可以拿回一枚標記。</translation>
    </message>
    <message>
        <source>You put your card on a stack, or start a new one. A wrong choice is a strike.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你要自己選擇放到哪一疊，或另起一疊。選錯就算失誤。</translation>
    </message>
    <message>
        <source>Playing a card gains a token, even when it fails.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每次出牌都能拿回一枚標記，失誤也一樣。</translation>
    </message>
    <message>
        <source>The last card of the deck may be played unseen.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>牌庫的最後一張牌可以不看就直接打出。</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>棄牌</translation>
    </message>
    <message>
        <source>The card is gone for good, and the team wins a token back. Then draw a card.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>這張牌不會再回來，全隊拿回一枚標記。接著抽一張牌。</translation>
    </message>
    <message>
        <source>When the last card is drawn, everyone has one more turn, ending with the player who drew it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>最後一張牌被抽走後，每人還有一個回合，抽到它的人最後行動。</translation>
    </message>
    <message>
        <source>Each card on the stacks scores a point. Reaching {top} wins at once.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>疊上去的牌每張得 1 分。達到 {top} 分立即獲勝。</translation>
    </message>
    <message>
        <source>The tags under a card are the clues that have touched it. New ones are gold.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>牌下方的標籤是點到過它的提示，新的提示是金色的。</translation>
    </message>
    <message>
        <source>Your card backs show the numbers and colours that are still possible. Point at one for the details.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你的牌背會顯示還有可能的數字和顏色。指向一張牌可以查看詳情。</translation>
    </message>
    <message>
        <source>A tick means playable, and a bin no longer needed. The settings choose how much they remember.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>勾號表示可以出，垃圾桶表示已經用不到。牌背要記住多少，可以在設定中選擇。</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy. In the discards, it means that only one such card is left.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>「!」表示絕張，也就是僅剩的一張。在棄牌堆裡，它表示這種牌只剩一張。</translation>
    </message>
    <message>
        <source>Before you give a clue, check what your partner already knows: point at their cards, or use the eye.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>給提示之前，先看看隊友已經知道什麼：指向對方的牌，或按眼睛圖示。</translation>
    </message>
    <message>
        <source>These are agreements, not rules. They make each clue say more.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>這些是默契，不是規則，能讓每個提示傳達更多資訊。</translation>
    </message>
    <message>
        <source>In this match the bots expect you to follow them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>這場對局中，電腦會假定你遵守約定。</translation>
    </message>
    <message>
        <source>In this match the bots don&apos;t expect you to know them.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>這場對局中，電腦不會假定你懂約定。</translation>
    </message>
    <message>
        <source>Chop</source>
        <comment>the card that is next to be discarded</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>棄牌位</translation>
    </message>
    <message>
        <source>Your oldest card with no clue. With nothing better to do, discard it.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>你沒被提示過的牌中最舊的那張。沒有更好的選擇時，就棄掉它。</translation>
    </message>
    <message>
        <source>Focus</source>
        <comment>the card that a clue is about</comment>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>焦點</translation>
    </message>
    <message>
        <source>A clue is about one card: the chop if it is touched, otherwise the newest card not clued before.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>每個提示只針對一張牌：點到棄牌位就是那一張，否則是首次被點到的牌中最新的一張。</translation>
    </message>
    <message>
        <source>Play or save</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>打出或保留</translation>
    </message>
    <message>
        <source>A clue means “play this”. On the chop it may instead mean “keep this”: a 5, a 2 or a last copy.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示的意思是「打這張」。若點在棄牌位，也可能是「留住這張」：5、2 或絕張。</translation>
    </message>
    <message>
        <source>Good touch</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>只點有用的牌</translation>
    </message>
    <message>
        <source>Clue only cards that will be played. Then every clued card is worth keeping.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>只提示將來會打出的牌。這樣一來，被提示過的牌都值得留著。</translation>
    </message>
    <message>
        <source>Prompt and finesse</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>暗示與飛牌</translation>
    </message>
    <message>
        <source>A clue on a card that is one step too high promises the missing card. If nobody else shows it, play your clued card that fits, or else your newest card with no clue.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>提示一張還差一步才能出的牌，等於保證缺的那張在某人手上。若在別人手上看不到，就打出你被提示過且符合的牌；沒有的話，就打沒被提示過的最新一張。</translation>
    </message>
    <message>
        <source>{card}. {player} knows: {known}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}。{player} 知道：{known}</translation>
    </message>
    <message>
        <source>Card {place} from the left ({known})</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>左起第 {place} 張（{known}）</translation>
    </message>
    <message>
        <source>any</source>
        <comment>colour or number</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>皆有可能</translation>
    </message>
    <message>
        <source>colour: {suits}; number: {ranks}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>顏色：{suits}；數字：{ranks}</translation>
    </message>
    <message>
        <source>Every 5 is a last copy.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>每張 5 都是絕張。</translation>
    </message>
    <message>
        <source>A hanab.live game has 2 to 6 players.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 的對局為 2 到 6 人。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>遊戲已結束。</translation>
    </message>
    <message>
        <source>Unsupported variant: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不支援的變體：{name}</translation>
    </message>
    <message>
        <source>Unsupported option: {name}</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不支援的選項：{name}</translation>
    </message>
    <message>
        <source>The deck doesn&apos;t hold exactly the cards of this game.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>牌庫的內容與這款遊戲的牌不符。</translation>
    </message>
    <message>
        <source>A clue can&apos;t name that colour or number.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>不能提示這個顏色或數字。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: its clue tokens follow other rules.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 無法記錄這場對局：提示標記的規則不同。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express a card that was put on the wrong stack.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 無法記錄放錯疊的牌。</translation>
    </message>
    <message>
        <source>hanab.live needs a game with at least one move.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 需要至少走過一步的對局。</translation>
    </message>
    <message>
        <source>“{text}” isn&apos;t a Hanabi move.</source>
        <extracomment>games/hanabi/notation.py</extracomment>
        <translation>「{text}」不是《花火》的有效行動。</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>顏色</translation>
    </message>
    <message>
        <source>We know the conventions</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>我們懂約定</translation>
    </message>
    <message>
        <source>Bots expect people to follow the H-Group&apos;s level 1 conventions. Leave this off if that is new to you.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>電腦會假定真人玩家遵守 H-Group 的第 1 級約定。沒聽過的話，請保持關閉。</translation>
    </message>
    <message>
        <source>Every play wins a clue token</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>出牌就拿回提示標記</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>零分</translation>
    </message>
    <message>
        <source>The stacks still count</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>照樣計分</translation>
    </message>
    <message>
        <source>Choose the stack</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>自己選擇放哪一疊</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>空提示</translation>
    </message>
    <message>
        <source>Hand size</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>手牌張數</translation>
    </message>
    <message>
        <source>Usually 5 cards for two or three players, and 4 for four or five.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>通常兩到三人時 5 張，四到五人時 4 張。</translation>
    </message>
    <message>
        <source>Usual</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>照常</translation>
    </message>
    <message>
        <source>One card more</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>多一張</translation>
    </message>
    <message>
        <source>One card less</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>少一張</translation>
    </message>
    <message>
        <source>Blind last card</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>盲打最後一張</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Clue tokens are scarce, and three strikes lose everything.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>提示標記很珍貴，三次失誤就全盤皆輸。</translation>
    </message>
    <message>
        <source>Family: more clues</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>家庭：提示更多</translation>
    </message>
    <message>
        <source>Every play wins a clue token, you choose the stack, and three strikes keep the score.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>出牌就拿回提示標記，要自己選擇放哪一疊，三次失誤後分數照算。</translation>
    </message>
    <message>
        <source>The starting player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>起始玩家不在牌桌上。</translation>
    </message>
    <message>
        <source>It isn&apos;t your turn.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>還沒輪到你。</translation>
    </message>
    <message>
        <source>That card isn&apos;t in your hand.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>這張牌不在你手上。</translation>
    </message>
    <message>
        <source>That stack hasn&apos;t been started.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>這一疊還沒開始。</translation>
    </message>
    <message>
        <source>Under these rules you don&apos;t choose a stack.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>這套規則不需要選擇放哪一疊。</translation>
    </message>
    <message>
        <source>You can&apos;t give a clue to yourself.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>不能給自己提示。</translation>
    </message>
    <message>
        <source>That player isn&apos;t at the table.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>這位玩家不在牌桌上。</translation>
    </message>
    <message>
        <source>No clue tokens are left. Discard a card to win one back.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示標記用完了。棄一張牌可以拿回一枚。</translation>
    </message>
    <message>
        <source>Dismal</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>慘不忍睹</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>乏善可陳</translation>
    </message>
    <message>
        <source>Decent</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>有模有樣</translation>
    </message>
    <message>
        <source>Very good</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>相當精彩</translation>
    </message>
    <message>
        <source>Superb</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>驚豔全場</translation>
    </message>
    <message>
        <source>Legendary</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>傳奇之作</translation>
    </message>
    <message>
        <source>Perfect</source>
        <comment>rating</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>完美無瑕</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>in place of a rating, after the third strike</comment>
        <extracomment>games/hanabi/scoring.py</extracomment>
        <translation>演出失敗</translation>
    </message>
    <message>
        <source>Last round</source>
        <comment>everybody has one more turn</comment>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>最後一輪</translation>
    </message>
    <message>
        <source>Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>每人還有一個回合。</translation>
    </message>
    <message>
        <source>Firework “{suit}”: finished</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>{suit}色煙火：完成</translation>
    </message>
    <message>
        <source>The team wins a clue token.</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>全隊拿回一枚提示標記。</translation>
    </message>
    <message>
        <source>Best possible: {best}</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>最高可得：{best}</translation>
    </message>
    <message>
        <source>Strike!</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>失誤！</translation>
    </message>
    <message>
        <source>A last copy is lost</source>
        <extracomment>games/hanabi/table/animation.py</extracomment>
        <translation>失去一張絕張</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>club/ladder.py</extracomment>
        <translation>{score} 分</translation>
    </message>
    <message>
        <source>What {player} knows of these cards</source>
        <extracomment>games/hanabi/table/arrangement.py</extracomment>
        <translation>{player} 對這些牌知道多少</translation>
    </message>
    <message>
        <source>Clue: {clue}</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/clue_menu.py</extracomment>
        <translation>提示：{clue}</translation>
    </message>
    <message>
        <source>Put the card on one of the stacks, or on an empty place.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>把牌放到其中一疊，或放到空位上。</translation>
    </message>
    <message>
        <source>A hand keeps its order.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>手牌不能調換順序。</translation>
    </message>
    <message>
        <source>Put the card on the fireworks or on the discards.</source>
        <extracomment>games/hanabi/table/gestures.py</extracomment>
        <translation>把牌放到煙火區或棄牌堆。</translation>
    </message>
    <message>
        <source>Hand of {player}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{player} 的手牌</translation>
    </message>
    <message>
        <source>newest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>最新</translation>
    </message>
    <message>
        <source>oldest</source>
        <comment>end of a hand</comment>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>最舊</translation>
    </message>
    <message>
        <source>See this hand as {player} knows it</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>以 {player} 的視角看這手牌</translation>
    </message>
    <message>
        <source>{card}. Clues: {clues}</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}。提示：{clues}</translation>
    </message>
    <message>
        <source>{card}, last copy</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，絕張</translation>
    </message>
    <message>
        <source>Card {place} from the left</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>左起第 {place} 張</translation>
    </message>
    <message>
        <source>{card}, playable</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，可以出</translation>
    </message>
    <message>
        <source>{card}, no longer needed</source>
        <extracomment>games/hanabi/table/hands.py</extracomment>
        <translation>{card}，已用不到</translation>
    </message>
    <message>
        <source>The catch: you see your partner&apos;s cards, but never your own. Your partner sees yours.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>難就難在：你看得到隊友的牌，卻永遠看不到自己的。隊友則看得到你的牌。</translation>
    </message>
    <message>
        <source>So you give each other clues. A clue names one colour or one number, and costs a token.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>所以你們要互相給提示。一次提示說出一種顏色或一個數字，要花一枚標記。</translation>
    </message>
    <message>
        <source>Your partner has two 1s, and either can start a stack. Pick one of them, then give the clue “1”.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>隊友有兩張 1，哪一張都能起頭。點選其中一張，再給出提示「1」。</translation>
    </message>
    <message>
        <source>A clue marks every card that matches. {player} played one of the 1s, and drew a new card on the left.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>提示會標出所有符合的牌。{player} 打出了其中一張 1，新抽的牌放在最左邊。</translation>
    </message>
    <message>
        <source>The sign “!” marks a last copy: there is only one purple 5. Give the clue “5”, so that it isn&apos;t discarded.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>「!」表示絕張：紫5 只有這一張。給出提示「5」，免得它被棄掉。</translation>
    </message>
    <message>
        <source>Now you have a clue: this card is a 1, and your others are not. The backs remember that for you.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>你收到提示了：這張是 1，其他幾張都不是。牌背會替你記住。</translation>
    </message>
    <message>
        <source>A clue usually means “play this”. Drag your 1 to the fireworks, or pick it and then the fireworks.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>提示通常表示「打這張」。把你的 1 拖曳到煙火區，或先點牌再點煙火區。</translation>
    </message>
    <message>
        <source>It fits! A card that doesn&apos;t fit is lost, and costs a strike. The third strike ends the game.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>接上了！接不上的牌會作廢，並記一次失誤。第三次失誤，遊戲就結束。</translation>
    </message>
    <message>
        <source>Discarding wins a token back. Your oldest card, on the right, has had no clue, so it is the safest. Put it on the discards.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>棄牌可以拿回一枚標記。最右邊那張牌最舊，又沒被提示過，棄它最安全。把它放到棄牌堆。</translation>
    </message>
    <message>
        <source>That was a yellow 4, and there are only two. The one that your partner holds is now a last copy.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>那是黃4，總共只有兩張。隊友手上的那張現在成了絕張。</translation>
    </message>
    <message>
        <source>A new clue: one of your cards is red. The red stack needs a 2. Trust your partner, and play it.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>新的提示：你有一張紅色的牌。紅色那疊正需要 2。相信隊友，打出去吧。</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card on the stacks scores a point. Play on: 16 is a very good first show.</source>
        <extracomment>games/hanabi/table/lesson.py</extracomment>
        <translation>牌庫抽完後，每人還有一個回合。疊上去的牌每張得 1 分。繼續玩吧：首演能拿 16 分就很棒了。</translation>
    </message>
    <message>
        <source>Card backs remember</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>牌背記住的資訊</translation>
    </message>
    <message>
        <source>What the backs of your cards show. At a real table you remember the clues yourself.</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>你的牌背要顯示什麼。玩實體牌時，提示得靠自己記。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <comment>what card backs remember</comment>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>不記</translation>
    </message>
    <message>
        <source>The clues</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>The clues and the cards in sight</source>
        <extracomment>games/hanabi/table/memory.py</extracomment>
        <translation>提示和看得到的牌</translation>
    </message>
    <message>
        <source>Every firework is finished!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>所有煙火都完成了！</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>最後一輪結束。</translation>
    </message>
    <message>
        <source>{player} starts.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>由 {player} 開始。</translation>
    </message>
    <message numerus="yes">
        <source>{giver} gives {player} the clue “{clue}”: {n} cards.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>
            <numerusform>{giver} 提示 {player}「{clue}」：{n} 張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{player} plays {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 打出{card}。</translation>
    </message>
    <message>
        <source>{player} tries {card}, which doesn&apos;t fit. Strike!</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 打出{card}，失誤！</translation>
    </message>
    <message>
        <source>{player} discards {card}.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{player} 棄掉{card}。</translation>
    </message>
    <message>
        <source>The deck is empty. Everyone has one more turn.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>牌庫抽完了。每人還有一個回合。</translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>{one}或{other}</translation>
    </message>
    <message>
        <source>not {these}</source>
        <comment>not red</comment>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>不是{these}</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>煙火</translation>
    </message>
    <message>
        <source>Firework “{suit}”: stuck at {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit}色煙火：止步於 {rank}</translation>
    </message>
    <message>
        <source>Firework “{suit}”: needs a {rank}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{suit}色煙火：需要 {rank}</translation>
    </message>
    <message>
        <source>New stack</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>另起一疊</translation>
    </message>
    <message>
        <source>{card}. Discarded: {count} of {copies}</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。共 {copies} 張，已棄 {count} 張</translation>
    </message>
    <message>
        <source>{card}. One copy is left</source>
        <extracomment>games/hanabi/table/piles.py</extracomment>
        <translation>{card}。只剩一張</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>仍要打出</translation>
    </message>
    <message>
        <source>Discard anyway</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>仍要棄掉</translation>
    </message>
    <message numerus="yes">
        <source>“{clue}” touches {n} cards.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>
            <numerusform>「{clue}」會點到 {n} 張牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a clue. The signs show which cards each would touch.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>選一個提示。記號表示各提示會點到哪些牌。</translation>
    </message>
    <message>
        <source>Your turn. No clues are left: play or discard a card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>輪到你了。提示用完了，請出牌或棄牌。</translation>
    </message>
    <message>
        <source>Your last turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>你的最後一個回合。選自己的牌，或選隊友的牌來給提示。</translation>
    </message>
    <message>
        <source>Your turn. Pick your own card, or a partner&apos;s to give a clue.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>輪到你了。選自己的牌，或選隊友的牌來給提示。</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: play a card</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Choose a stack for this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>選擇要把這張牌放到哪一疊。</translation>
    </message>
    <message>
        <source>Put this card on the fireworks.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>把這張牌放到煙火區。</translation>
    </message>
    <message>
        <source>Choose a stack, or discard this card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>選一疊放上去，或棄掉這張牌。</translation>
    </message>
    <message>
        <source>Play this card, or discard it.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>打出或棄掉這張牌。</translation>
    </message>
    <message>
        <source>Discard</source>
        <comment>button</comment>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>棄牌</translation>
    </message>
    <message>
        <source>This card is sure to fail and cost a strike.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>這張牌一定接不上，會記一次失誤。</translation>
    </message>
    <message>
        <source>This card is a last copy. Without it, its firework can&apos;t be finished.</source>
        <extracomment>games/hanabi/table/scene.py</extracomment>
        <translation>這張牌是絕張。少了它，這個顏色的煙火就無法完成。</translation>
    </message>
    <message>
        <source>Playable now</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>現在可出</translation>
    </message>
    <message>
        <source>Last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>絕張</translation>
    </message>
    <message>
        <source>What your cards may be</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>你的牌可能是</translation>
    </message>
    <message>
        <source>Cards</source>
        <comment>tab of the side panel</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>牌況</translation>
    </message>
    <message>
        <source>Finished fireworks</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>完成的煙火</translation>
    </message>
    <message>
        <source>Strikes</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>失誤</translation>
    </message>
    <message>
        <source>From a match of yours: find the better move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>出自你的對局：找出更好的一手。</translation>
    </message>
    <message>
        <source>Puzzle {number}: find the best move.</source>
        <extracomment>club/puzzles.py</extracomment>
        <translation>第 {number} 題：找出最好的一手。</translation>
    </message>
    <message>
        <source>{player} now competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 現在和你搶{bean}。</translation>
    </message>
    <message>
        <source>{player} now grows {bean}, and may pay for yours.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 開始種{bean}，可能願意出價換你的。</translation>
    </message>
    <message>
        <source>{player} no longer competes with you for {bean}.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 不再和你搶{bean}了。</translation>
    </message>
    <message>
        <source>{player} wants {bean}, which you hold and don&apos;t grow.</source>
        <extracomment>games/bohnanza/coach.py</extracomment>
        <translation>{player} 想要{bean}，你手上正好有，而且沒在種。</translation>
    </message>
    <message>
        <source>Trading goes on after a deal</source>
        <extracomment>games/bohnanza/guide.py</extracomment>
        <translation>成交後繼續交易</translation>
    </message>
    <message>
        <source>Look for {beans}</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>徵求{beans}</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>停止徵求</translation>
    </message>
    <message>
        <source>Ask for bids on {give} (to: {player})</source>
        <extracomment>games/bohnanza/notation.py</extracomment>
        <translation>請 {player} 為{give}出價</translation>
    </message>
    <message>
        <source>With three fields and blind trades, every player may still make their one offer.</source>
        <extracomment>games/bohnanza/options.py</extracomment>
        <translation>在「三塊田與暗牌交易」中，成交後每位玩家仍可用掉自己的那一次提案。</translation>
    </message>
    <message>
        <source>Keep looking</source>
        <comment>button: make it a standing wish</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>持續徵求</translation>
    </message>
    <message>
        <source>Any one kind</source>
        <comment>button: “Stink or Garden”, not both</comment>
        <extracomment>games/bohnanza/table/composer.py</extracomment>
        <translation>任一種即可</translation>
    </message>
    <message>
        <source>For a useful offer, or one for a bean that I can spare</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>提案對我有用，或要的是我多餘的豆子時</translation>
    </message>
    <message>
        <source>For those, and a face-up bean that I grow</source>
        <extracomment>games/bohnanza/table/habits.py</extracomment>
        <translation>上述情況，以及翻開我在種的豆子時</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你出什麼？</translation>
    </message>
    <message>
        <source>You give</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你給出</translation>
    </message>
    <message>
        <source>You get</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>你得到</translation>
    </message>
    <message>
        <source>{by} → {to}: asks for bids on {give}.</source>
        <extracomment>games/bohnanza/table/offers.py</extracomment>
        <translation>{by} → {to}：請對方為{give}出價。</translation>
    </message>
    <message>
        <source>Clear your hand</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>清理手牌</translation>
    </message>
    <message>
        <source>Look at the front of your hand. Trade away a bean that would cost you a field, even for nothing.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>留意手牌的最前面。會害你賠掉一塊田的豆子，就算白送也要脫手。</translation>
    </message>
    <message>
        <source>Let them bid</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>讓別人競價</translation>
    </message>
    <message>
        <source>When two players grow a bean that you don&apos;t, ask what they will give.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>你沒在種的豆子若有兩人在種，就問問對方願意出什麼。</translation>
    </message>
    <message>
        <source>Your Blue is next, and your neighbour grows Blue. Offer it for the face-up Red.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>你的下一張是藍豆，而鄰居正在種藍豆。提案用它換翻開的紅豆吧。</translation>
    </message>
    <message>
        <source>Now both fields are safe, and your next cards will grow them.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>現在兩塊田都保住了，接下來的牌也正好種得進去。</translation>
    </message>
    <message>
        <source>Trade before a bean spoils a field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>趁豆子還沒毀掉一塊田，先把它換走。</translation>
    </message>
    <message>
        <source>One would take the Blue as a gift, and the other pays a Soy. Take the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>一位只肯白拿藍豆，另一位願意出一張黃豆。收下黃豆吧。</translation>
    </message>
    <message>
        <source>You are rid of the Blue, and have a bean for your field.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>藍豆脫手了，還換到一張能種進田裡的豆子。</translation>
    </message>
    <message>
        <source>Get a price for a bean that you can&apos;t use.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>用不到的豆子，也要換個好價錢。</translation>
    </message>
    <message>
        <source>When you must harvest, spare the field that your hand will fill, or that is one bean short of a coin.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>非收成不可時，留下手牌能繼續種的田，或只差一張就多一枚金幣的田。</translation>
    </message>
    <message>
        <source>Grow what the others don&apos;t, and check how many of that bean are yet to be seen.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>種別人沒在種的豆子，並留意那種豆子還有幾張沒出現。</translation>
    </message>
    <message>
        <source>Trade often: each deal puts you ahead of those who are left out of it. Charge the leader more.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>多多交易：每成交一次，你就比沒參與的人多賺一些。對領先的人要開高價。</translation>
    </message>
    <message>
        <source>Cards in hand pay nothing at the end. After your last turn, trade any of them for a bean that you grow.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>遊戲結束時手牌不值錢。打完自己的最後一個回合後，任何手牌都可以拿去換你在種的豆子。</translation>
    </message>
    <message>
        <source>Playing well</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>致勝訣竅</translation>
    </message>
    <message>
        <source>I&apos;m looking for {beans}.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我想要{beans}。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>謝謝！</translation>
    </message>
    <message>
        <source>I&apos;ll take it!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我要了！</translation>
    </message>
    <message>
        <source>Here is my price.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>這是我的價碼。</translation>
    </message>
    <message>
        <source>Mine is the better bid!</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我出的價比較好！</translation>
    </message>
    <message>
        <source>I&apos;m growing those.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>那個我自己在種。</translation>
    </message>
    <message>
        <source>I have no room for that.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我沒地方種了。</translation>
    </message>
    <message>
        <source>Not while you&apos;re in the lead.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>你還領先，免談。</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>這次不了。</translation>
    </message>
    <message>
        <source>I owe {player} a favour.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>我欠 {player} 一個人情。</translation>
    </message>
    <message>
        <source>{player} kept my bean.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} 白拿了我的豆子。</translation>
    </message>
    <message>
        <source>{player} leads, and pays more.</source>
        <extracomment>games/bohnanza/table/talk.py</extracomment>
        <translation>{player} 領先，得多付一點。</translation>
    </message>
    <message>
        <source>A call for bids names no price. Answer it with a counter-offer.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>對方只是請人出價，沒有開價。請用還價來回應。</translation>
    </message>
    <message>
        <source>No deal: {player} is short of {beans}.</source>
        <extracomment>games/bohnanza/trading.py</extracomment>
        <translation>未成交：{player} 缺少{beans}。</translation>
    </message>
    <message>
        <source>the same month again</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>和上次相同的月份</translation>
    </message>
    <message>
        <source>a month that has not come lately</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最近沒出過的月份</translation>
    </message>
    <message>
        <source>the next month up</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>下一個月份</translation>
    </message>
    <message>
        <source>a month that was just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>剛被押過的月份</translation>
    </message>
    <message>
        <source>a month that was not just bet on</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>剛才沒人押的月份</translation>
    </message>
    <message>
        <source>the month that has come most often</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最常出的月份</translation>
    </message>
    <message>
        <source>the month that has been bet on least</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>最少被押的月份</translation>
    </message>
    <message>
        <source>By their bets so far, this is one of the months that the others are least likely to lay.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>從之前的下注來看，這是其他人最不可能押的月份之一。</translation>
    </message>
    <message>
        <source>This bet hits with a chance of about {chance:.0%}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>這一注押中的機率約為 {chance:.0%}。</translation>
    </message>
    <message>
        <source>The dealer has shown no clear habit yet.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>莊家還沒露出明顯的習慣。</translation>
    </message>
    <message>
        <source>The dealer seems to like {habit}.</source>
        <extracomment>games/echobo/bots.py</extracomment>
        <translation>莊家似乎喜歡選{habit}。</translation>
    </message>
    <message>
        <source>Hides a card</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>藏一張牌</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>noun: counters staked</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>下注</translation>
    </message>
    <message>
        <source>Rounds as dealer</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>連莊局數</translation>
    </message>
    <message>
        <source>How many rounds in a row each player deals.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每位玩家連續當幾局莊家。</translation>
    </message>
    <message>
        <source>Laps</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>圈數</translation>
    </message>
    <message>
        <source>How many times the bank goes round the table.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>莊家輪流當幾圈。</translation>
    </message>
    <message>
        <source>Stake</source>
        <comment>noun</comment>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>注額</translation>
    </message>
    <message>
        <source>On each card.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每張牌押的籌碼。</translation>
    </message>
    <message>
        <source>Most cards</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>張數上限</translation>
    </message>
    <message>
        <source>For one player in one round.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>每人每局的上限。</translation>
    </message>
    <message>
        <source>Pay for a hit</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中賠率</translation>
    </message>
    <message>
        <source>The bet is multiplied by this.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>注額乘以這個倍數。</translation>
    </message>
    <message>
        <source>A hit pays five to one, which is exactly fair.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中一賠五，完全公平。</translation>
    </message>
    <message>
        <source>Parlour</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>賭坊</translation>
    </message>
    <message>
        <source>A hit pays four and a half to one, so the dealer has an edge.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押中一賠四點五，莊家佔優勢。</translation>
    </message>
    <message>
        <source>Lay from 1 to {limit} different months, in rising order.</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>請由小到大押 1 到 {limit} 個不同的月份。</translation>
    </message>
    <message>
        <source>Hide month {month}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>藏 {month} 月</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <extracomment>games/echobo/game.py</extracomment>
        <translation>押 {months} 月</translation>
    </message>
    <message>
        <source>The dealer hides one of six months. Nothing is shuffled: it is a free choice, and you bet on which it is.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>莊家從六個月份中藏起一個。不洗牌，全憑莊家自己選，你來押是哪一個。</translation>
    </message>
    <message>
        <source>You know nothing yet, so guess. Choose month 1, and lay it down.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>現在還沒有線索，先猜猜看。選 1 月，把牌蓋下。</translation>
    </message>
    <message>
        <source>It was 3. Try month 2.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>開的是 3 月。試試 2 月。</translation>
    </message>
    <message>
        <source>First 3, then 4. This dealer may be counting upwards: bet on 5.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>先是 3，再來是 4。這位莊家可能在往上數，押 5 吧。</translation>
    </message>
    <message>
        <source>Everybody has habits, and the middle of the table shows each dealer&apos;s past. When you deal, mind your own. Play on!</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>人人都有習慣，牌桌中央會顯示每位莊家出過的牌。輪到你當莊家時，也要留意自己的習慣。繼續玩吧！</translation>
    </message>
    <message>
        <source>A round</source>
        <comment>heading</comment>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>一局的流程</translation>
    </message>
    <message>
        <source>Each player has one card of each of six months. The dealer hides any one, even the same as last time.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>每人持有六個月份的牌各一張。莊家任選一張藏起來，和上次相同也可以。</translation>
    </message>
    <message>
        <source>Each of the others lays 1 to {most} cards face down, with {stake} on each.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>其他人各蓋下 1 到 {most} 張牌，每張押 {stake} 枚籌碼。</translation>
    </message>
    <message>
        <source>All cards turn up. A card of the dealer&apos;s month wins {prize}, and each other card loses its stake.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>所有牌翻開。與莊家同月份的牌贏 {prize} 枚籌碼，其餘的牌輸掉所押的籌碼。</translation>
    </message>
    <message>
        <source>After {rounds} rounds the bank passes on.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>每 {rounds} 局換一次莊家。</translation>
    </message>
    <message>
        <source>Nobody can beat a dealer who chooses at random, but few people can do that.</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>莊家若完全隨機地選，誰也佔不到便宜，但很少人做得到。</translation>
    </message>
    <message>
        <source>Echobo</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>繪樗蒲</translation>
    </message>
    <message>
        <source>One month lies under the cloth. Can you read the dealer?</source>
        <extracomment>games/echobo/guide.py</extracomment>
        <translation>布下藏著一個月份。你猜得透莊家嗎？</translation>
    </message>
    <message>
        <source>Habits</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>習慣</translation>
    </message>
    <message>
        <source>You deal. Hide any one of your six cards.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>你是莊家。從六張牌中任選一張藏起來。</translation>
    </message>
    <message>
        <source>Which month is hidden? Each card costs {stake}, and a hit pays {prize}.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>藏的是幾月？每張押 {stake}，押中贏 {prize}。</translation>
    </message>
    <message>
        <source>What {player} has hidden so far</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 藏過的牌</translation>
    </message>
    <message>
        <source>The latest first</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>由新到舊</translation>
    </message>
    <message>
        <source>A hit!</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>押中！</translation>
    </message>
    <message>
        <source>Most goes in a round</source>
        <extracomment>games/gostop/game.py</extracomment>
        <translation>單局最多 Go 次數</translation>
    </message>
    <message>
        <source>Junk is the steadiest way to score. A card that counts as two is often better than an animal.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>皮牌是最穩的得分方式。一張抵兩張的皮牌，往往比種牌還好。</translation>
    </message>
    <message>
        <source>The three birds are the richest small set. Take one early, so that nobody else can make it.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>五鳥是小牌型中分數最高的。早點吃下一張，別人就湊不成了。</translation>
    </message>
    <message>
        <source>If you are losing, capture one bright and more than {most} junk, so that you don&apos;t pay double.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>眼看要輸時，先吃到一張光牌和超過 {most} 張皮牌，免得付雙倍。</translation>
    </message>
    <message>
        <source>Beware of a ppeok on the field: whoever takes it steals junk, and your points may fall.</source>
        <extracomment>games/gostop/guide.py</extracomment>
        <translation>小心場上的疊牌：收走的人會搶皮牌，你的分數可能因此變少。</translation>
    </message>
    <message>
        <source>Go for the Warbler with a Plum.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>用梅花去吃梅上鶯。</translation>
    </message>
    <message>
        <source>You hold three pines. Shake them: showing them doubles a win.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你手上有三張松樹。搖牌吧：亮出來，贏了就能加倍。</translation>
    </message>
    <message>
        <source>You have enough points to stop and win. Or say go for a bonus, and score nothing if your opponent then wins. You choose.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的分數已經夠收手獲勝了。也可以喊 Go 爭取加分，但之後若被對手贏走，就一分也拿不到。由你決定。</translation>
    </message>
    <message>
        <source>The Cherry Ribbon completes your poetry ribbons.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>吃下櫻短冊，就湊成紅短了。</translation>
    </message>
    <message>
        <source>Your bomb doubles the score, and your opponent&apos;s lack of junk doubles it again. Stop and take it, or go again: you choose. Other special moves are explained as they happen.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的炸彈讓分數加倍，對手皮牌太少，又再加倍。要收手拿分，還是再喊 Go，由你決定。其他特殊打法會在出現時說明。</translation>
    </message>
    <message>
        <source>Before you say go, count what one more card would give your opponent.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>喊 Go 之前，先算算對手再吃一張能得幾分。</translation>
    </message>
    <message>
        <source>Your birds are worth 5. A third bright makes 8, so play the Phoenix.</source>
        <extracomment>games/gostop/lesson.py</extracomment>
        <translation>你的五鳥值 5 分。再拿第三張光牌就有 8 分，打出桐上鳳凰吧。</translation>
    </message>
    <message>
        <source>Matgo</source>
        <comment>Go-Stop for two</comment>
        <extracomment>games/gostop/presenter.py</extracomment>
        <translation>雙人 Matgo</translation>
    </message>
    <message>
        <source>Who won?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>誰贏了？</translation>
    </message>
    <message>
        <source>Drawn rounds just before this one</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>本局之前連續流局的次數</translation>
    </message>
    <message>
        <source>Won by</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>獲勝方式</translation>
    </message>
    <message>
        <source>{player} has too few points to stop.</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>{player} 的分數不夠，不能收手。</translation>
    </message>
    <message>
        <source>Goes</source>
        <comment>how often go was called</comment>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>Go 次數</translation>
    </message>
    <message>
        <source>Which loser called go first?</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>哪位輸家先喊了 Go？</translation>
    </message>
    <message>
        <source>Opening or joker bonus, from each opponent</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>首回合或鬼牌獎勵（每位對手支付）</translation>
    </message>
    <message>
        <source>Brights sold: what each buyer paid</source>
        <extracomment>games/gostop/scorer.py</extracomment>
        <translation>出售光牌：每位買家付的分數</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal or as two junk, whichever is better for you.</source>
        <extracomment>games/gostop/sheets.py</extracomment>
        <translation>菊上杯算一張種牌或兩張皮牌，取對你較有利的一種。</translation>
    </message>
    <message>
        <source>Drop out</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Cancel the sage</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>取消續戰</translation>
    </message>
    <message>
        <source>Points in a kan</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>每貫的分數</translation>
    </message>
    <message>
        <source>Yaku are priced in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>役的價值以「貫」計算。</translation>
    </message>
    <message>
        <source>Several multipliers</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>多個倍數</translation>
    </message>
    <message>
        <source>What happens when more than one bright is dealt to the field.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>發到場上的光牌不只一張時怎麼算。</translation>
    </message>
    <message>
        <source>The rest wait for later rounds</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>其餘留到之後幾局</translation>
    </message>
    <message>
        <source>They multiply together</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>全部相乘</translation>
    </message>
    <message>
        <source>Its price in kan.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>這個役值幾貫。</translation>
    </message>
    <message>
        <source>Three play each round, and a kan is 12 points.</source>
        <extracomment>games/hachihachi/game.py</extracomment>
        <translation>每局三人上場，一貫是 12 分。</translation>
    </message>
    <message>
        <source>The multiplier</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>倍數</translation>
    </message>
    <message>
        <source>A bright that is dealt to the field multiplies every payment of the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>發牌時場上若有光牌，本局的每筆支付都要乘上倍數。</translation>
    </message>
    <message>
        <source>Double stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>大場</translation>
    </message>
    <message>
        <source>Grand stakes</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>絕場</translation>
    </message>
    <message>
        <source>Only one applies at a time. The rest wait, and go before new ones, the highest first.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>一次只用一個倍數。其餘留到之後，比新出現的優先，從最高的用起。</translation>
    </message>
    <message>
        <source>Several multiply together.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>有多個倍數時，全部相乘。</translation>
    </message>
    <message>
        <source>Play or drop out?</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>參加還是退出？</translation>
    </message>
    <message>
        <source>Only three play a round. From the dealer on, each says whether they play, until three are found or only three are left.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>每局只有三人上場。從莊家開始依序表示是否參加，直到湊滿三人，或只剩三人為止。</translation>
    </message>
    <message>
        <source>The first to drop out pays 1 kan into a pot, the second 1½ and the third 2. The round&apos;s winner takes it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>第一個退出的人付 1 貫到彩池，第二個付 1.5 貫，第三個付 2 貫。彩池歸本局的贏家。</translation>
    </message>
    <message>
        <source>Once three play, the rest are forced out. The second and third players each pay them half of their hand&apos;s yaku, and 3 points for each other card that belongs to a yaku of brights, coloured ribbons or animals.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>湊滿三人後，其餘的人被迫退出。第二和第三位上場的玩家各要付給這些人手役價值的一半；手上其他的牌若屬於光牌、赤短、青短或種牌的役，每張再付 3 分。</translation>
    </message>
    <message>
        <source>With seven players, one is dealt a blank card and sits out for free.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>七人玩時，有一人會拿到空白牌，這局不上場，也不必付分。</translation>
    </message>
    <message>
        <source>Yaku in the hand</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>手役</translation>
    </message>
    <message>
        <source>Before play, each shows their best set and their best hand of junk. Every opponent pays for them at the end. Willows count as junk here.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>開打前，每人亮出同月類和カス類手役中各自最高的一個，結束時由每位對手支付。這裡柳樹都算カス。</translation>
    </message>
    <message>
        <source>A kan is {points} points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>一貫是 {points} 分。</translation>
    </message>
    <message>
        <source>Captured yaku</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>出來役</translation>
    </message>
    <message>
        <source>When you make one, stop and every opponent pays it. Or call sage, and play on for another.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>靠吃牌湊成「出來役」時可以收手，由每位對手支付；也可以喊「續戰」，再拚下一個役。</translation>
    </message>
    <message>
        <source>After a sage you get only half if the cards run out, or if you cancel on a later turn. If an opponent stops first, you get nothing and pay for all.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>喊了續戰之後，若牌打完，或你在之後的回合取消，就只能拿一半。若對手先收手，你不但拿不到分，還要替所有人支付。</translation>
    </message>
    <message>
        <source>With no captured yaku, each scores their card points less 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>沒有人湊成出來役時，每人的得分是牌分減 88。</translation>
    </message>
    <message>
        <source>With no captured yaku, the loser pays the difference in card points.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>沒有人湊成出來役時，由輸家支付牌分的差額。</translation>
    </message>
    <message>
        <source>These three endings cancel the yaku in the hands.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>出現這三種結局時，手役一律不算。</translation>
    </message>
    <message>
        <source>The winner deals next.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>贏家當下一局的莊家。</translation>
    </message>
    <message>
        <source>Hachi-Hachi</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>八八</translation>
    </message>
    <message>
        <source>Capture more than 88 points, or a yaku that ends the round.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>吃到超過 88 分的牌，或湊成能結束本局的役。</translation>
    </message>
    <message>
        <source>The Moon was dealt to the field, so every payment of this round is doubled. The table does all the sums.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>芒上月發到了場上，所以本局的每筆支付都加倍。分數會自動算好。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk 1. With three players, an even share is 88.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>光牌 20 分，種牌 10 分，短冊 5 分，カス 1 分。三人平分，每人正好 88 分。</translation>
    </message>
    <message>
        <source>You hold two of the three poetry ribbons, and the third has turned up. Take it.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>三張赤短你已經有兩張，第三張也出現了。吃下它吧。</translation>
    </message>
    <message>
        <source>Eighty-eight: the classic for three, where bad hands get paid.</source>
        <extracomment>games/hachihachi/listing.py</extracomment>
        <translation>經典的三人玩法，拿到爛牌也能得分。</translation>
    </message>
    <message>
        <source>A stop: each opponent pays the yaku in full.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>收手：每位對手全額支付役的分數。</translation>
    </message>
    <message>
        <source>The sage was cancelled: each opponent pays half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>續戰已取消：每位對手支付一半。</translation>
    </message>
    <message>
        <source>The cards ran out after a sage: yaku are paid at half.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>續戰後牌打完了：役只付一半。</translation>
    </message>
    <message>
        <source>Nobody captured a yaku, so the card points count.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>沒有人湊成出來役，所以照牌分計算。</translation>
    </message>
    <message numerus="yes">
        <source>{n} kan</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>
            <numerusform>{n} 貫</numerusform>
        </translation>
    </message>
    <message>
        <source>Every payment</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>每筆支付</translation>
    </message>
    <message>
        <source>Waiting for later rounds</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>留到之後幾局</translation>
    </message>
    <message>
        <source>Pot</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>彩池</translation>
    </message>
    <message>
        <source>This hand has no yaku.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>這手牌沒有手役。</translation>
    </message>
    <message>
        <source>Dropping out costs</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>退出須付</translation>
    </message>
    <message>
        <source>If you add nothing, or cancel</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>若沒再成役，或取消續戰</translation>
    </message>
    <message>
        <source>If an opponent stops first, you pay for all.</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>若對手先收手，你要替所有人支付。</translation>
    </message>
    <message>
        <source>{player} plays this round.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 參加這一局。</translation>
    </message>
    <message>
        <source>{player} drops out, and pays into the pot.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 退出，付分到彩池。</translation>
    </message>
    <message>
        <source>{player} cancels the sage.</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>{player} 取消續戰。</translation>
    </message>
    <message>
        <source>{player} pays {points}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>{player} 付 {points} 分</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>實際走的這一步平均會損失 {points:.1f} 分。</translation>
    </message>
    <message>
        <source>The move played lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>實際走的這一步使勝率降低 {chance:.0%}。</translation>
    </message>
    <message>
        <source>On average the move played costs {points:.1f} points, and lowers the chance of winning by {chance:.0%}.</source>
        <extracomment>ai/review.py</extracomment>
        <translation>實際走的這一步平均會損失 {points:.1f} 分，勝率也會降低 {chance:.0%}。</translation>
    </message>
    <message>
        <source>Drop it on your own field to ask for that bean, or on a grower&apos;s field to ask their price.</source>
        <extracomment>games/bohnanza/table/prompts.py</extracomment>
        <translation>放到自己的田上，就是要換那種豆子；放到種這種豆的人田上，就是請對方出價。</translation>
    </message>
    <message>
        <source>Green needs a field. Both pay 1 coin, but you hold two more Red. Harvest the Soy.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>綠豆需要一塊田。兩塊田都值 1 枚金幣，但你手上還有兩張紅豆。收成黃豆吧。</translation>
    </message>
    <message>
        <source>Red now pays 2 coins, and each further Red adds one, up to 4.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>紅豆現在值 2 枚金幣，每多一張再加 1 枚，最多 4 枚。</translation>
    </message>
    <message>
        <source>Harvest the right field</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>收成該收的田</translation>
    </message>
    <message>
        <source>Look at your hand before you make room.</source>
        <extracomment>games/bohnanza/table/tactics.py</extracomment>
        <translation>騰出田地前，先看看手牌。</translation>
    </message>
    <message>
        <source>The cloth, under which {player} hides a card</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 用來藏牌的布</translation>
    </message>
    <message>
        <source>Hid month {month}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>藏了 {month} 月</translation>
    </message>
    <message>
        <source>Bet on {months}</source>
        <comment>what a player did, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>押了 {months} 月</translation>
    </message>
    <message>
        <source>Habits of {player}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>{player} 的習慣</translation>
    </message>
    <message>
        <source>After each round, this counts the months that were hidden and bet on.</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>每局結束後，這裡會統計藏過和被押過的月份。</translation>
    </message>
    <message numerus="yes">
        <source>hidden {n} times</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>藏過 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>not hidden yet</source>
        <comment>of a month, in Echobo</comment>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>還沒藏過</translation>
    </message>
    <message numerus="yes">
        <source>{n} bets on it</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>
            <numerusform>被押 {n} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither hidden nor bet on: {months}</source>
        <extracomment>games/echobo/presenter.py</extracomment>
        <translation>沒藏過也沒被押過：{months}</translation>
    </message>
    <message numerus="yes">
        <source>With {n} more cards: {set}</source>
        <extracomment>games/hachihachi/dilemma.py</extracomment>
        <translation>
            <numerusform>再 {n} 張：{set}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand has only ribbons and junk. Poor hands are paid here: this one is worth 2 kan, of 12 points each. Doubled, that is 48 points from each opponent.</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>你的手牌只有短冊和カス。在這裡，爛牌也能得分：這手值 2 貫，每貫 12 分。加倍後，每位對手要付你 48 分。</translation>
    </message>
    <message>
        <source>Capture all three, and you may stop the round. They are worth 7 kan: doubled, that is 168 points from each opponent. Play on!</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>三張都吃到，就可以收手結束本局。它們值 7 貫，加倍後每位對手要付 168 分。繼續玩吧！</translation>
    </message>
    <message>
        <source>Whoever captures a yaku must stop or call sage.</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>湊成出來役的人必須收手或喊「續戰」。</translation>
    </message>
    <message>
        <source>Forced out: what each of two pays, before the multiplier</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>被迫退出：兩人各付的分數（未乘倍數）</translation>
    </message>
    <message>
        <source>Dealt set</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>手役（同月類）</translation>
    </message>
    <message>
        <source>Dealt junk hand</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>手役（カス類）</translation>
    </message>
    <message>
        <source>Triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本</translation>
    </message>
    <message>
        <source>Three of a month.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月三張。</translation>
    </message>
    <message>
        <source>Standing triplet</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>立三本</translation>
    </message>
    <message>
        <source>Three wisterias, irises or bush clovers, or the three paulownia junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三張紫藤、菖蒲或萩花，或桐花的三張カス。</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三對</translation>
    </message>
    <message>
        <source>Two triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二三本</translation>
    </message>
    <message>
        <source>Two triplets, one standing</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本加立三本</translation>
    </message>
    <message>
        <source>Triplet and two pairs</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三本加兩對</translation>
    </message>
    <message>
        <source>Two standing triplets</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二立三本</translation>
    </message>
    <message>
        <source>One, two, four</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>一二四</translation>
    </message>
    <message>
        <source>Four of a month, a pair and a single card.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月四張、一對，再加一張單牌。</translation>
    </message>
    <message>
        <source>Four and three</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>四三</translation>
    </message>
    <message>
        <source>Four of a month, and a triplet.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>同月四張，加上另一個月份的三張。</translation>
    </message>
    <message>
        <source>Red hand</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>赤</translation>
    </message>
    <message>
        <source>Two or more ribbons, and the rest junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>兩張以上的短冊，其餘都是カス。</translation>
    </message>
    <message>
        <source>One ribbon</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>短一</translation>
    </message>
    <message>
        <source>The other six are junk.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>其餘六張都是カス。</translation>
    </message>
    <message>
        <source>One animal</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>十一</translation>
    </message>
    <message>
        <source>One bright</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>光一</translation>
    </message>
    <message>
        <source>All junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>空素</translation>
    </message>
    <message>
        <source>All eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>總八</translation>
    </message>
    <message>
        <source>All three have 88: each pays the dealer 10 kan.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>三人都是 88 分：其他人各付莊家 10 貫。</translation>
    </message>
    <message>
        <source>Double eights</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>二八</translation>
    </message>
    <message>
        <source>168 card points: each pays 10 kan, and 1 more for every point over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>牌分達 168：每位對手付 10 貫，每多 1 分再加 1 貫。</translation>
    </message>
    <message>
        <source>Sixteen junk</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>素十六</translation>
    </message>
    <message>
        <source>Willows count as junk. Each pays 12 kan, and 2 more for every card over.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>柳樹都算カス。每位對手付 12 貫，每多一張再加 2 貫。</translation>
    </message>
    <message>
        <source>Diving</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>飛入</translation>
    </message>
    <message>
        <source>1 kan for capturing the whole month of a triplet that was shown.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>亮出三本後，把該月份四張全部吃到，得 1 貫。</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>脫身</translation>
    </message>
    <message>
        <source>1 kan for 89 card points after a hand of junk with no bright.</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>亮出赤、短一、十一或空素後，牌分仍達到 89 分，得 1 貫。</translation>
    </message>
    <message>
        <source>Sage</source>
        <comment>Hachi-Hachi&apos;s call to play on, said sah-geh</comment>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>續戰</translation>
    </message>
    <message>
        <source>Crane, moon, phoenix</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>松桐坊主</translation>
    </message>
    <message>
        <source>If anybody ends with 20 card points or less, the round is void.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>結束時若有人的牌分在 20 以下，本局作廢。</translation>
    </message>
    <message>
        <source>If anybody captures all four willows, no yaku scores.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>有人吃到全部四張柳樹時，所有的役都不計分。</translation>
    </message>
    <message>
        <source>Spring adds to the brights</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>表菅原與光牌役並計</translation>
    </message>
    <message>
        <source>When this is off, only the best of them counts.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>關閉時，只計其中最高的一個。</translation>
    </message>
    <message>
        <source>Fuke</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>低分流局</translation>
    </message>
    <message>
        <source>Rain cancels yaku</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>集齊柳樹則役作廢</translation>
    </message>
    <message>
        <source>Rain spoils the party</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>下雨掃興</translation>
    </message>
    <message>
        <source>Whoever captures the Rain Man scores no viewing and no drinking party.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>吃到小野道風的人，花見酒、月見酒和酒宴都不計分。</translation>
    </message>
    <message>
        <source>Wild Lightning</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>雷雨當萬用牌</translation>
    </message>
    <message>
        <source>The Lightning takes any card but a willow, as in Mushi.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>雷雨可以吃柳樹以外的任何牌，和「蟲花」一樣。</translation>
    </message>
    <message>
        <source>Points for junk</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>カス的分數</translation>
    </message>
    <message>
        <source>What each junk card is worth.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>每張カス值幾分。</translation>
    </message>
    <message>
        <source>Hand with two players</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>兩人對局的手牌張數</translation>
    </message>
    <message>
        <source>With eight cards, each player ends with four turns of flips alone.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>發八張時，每人最後四個回合只翻牌。</translation>
    </message>
    <message>
        <source>Sixteen yaku, paid by every opponent. A very poor pile voids the round.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>十六種役，由每位對手支付。有人牌分太低時，本局作廢。</translation>
    </message>
    <message>
        <source>By the book</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>書本規則</translation>
    </message>
    <message>
        <source>Lower values for five brights and for whole months, and no void rounds.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>五光和同月四張的分數較低，也不會流局。</translation>
    </message>
    <message>
        <source>Bakappana</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>馬鹿花</translation>
    </message>
    <message>
        <source>No yaku at all: only the card points count.</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>完全沒有役，只算牌分。</translation>
    </message>
    <message>
        <source>Yaku cancelled</source>
        <extracomment>games/hanaawase/game.py</extracomment>
        <translation>役已作廢</translation>
    </message>
    <message>
        <source>Some sets, called yaku, earn more. For the Moon with the Sake Cup, each opponent pays you 20.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>有些牌型叫做「役」，能額外得分。湊齊芒上月和菊上杯，每位對手都要付你 20 分。</translation>
    </message>
    <message>
        <source>Take the Sake Cup with your Chrysanthemum.</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>用菊花吃下菊上杯。</translation>
    </message>
    <message>
        <source>The side panel shows which yaku each player can still make. Chase yours, and spoil theirs. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>側邊欄會顯示每位玩家還能湊成哪些役。湊自己的，也別忘了破壞別人的。繼續玩吧！</translation>
    </message>
    <message>
        <source>That is the whole game: take the richest cards first. Play on!</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>玩法就是這樣：先吃分數最高的牌。繼續玩吧！</translation>
    </message>
    <message>
        <source>Hana-awase</source>
        <extracomment>games/hanaawase/guide.py</extracomment>
        <translation>花合</translation>
    </message>
    <message>
        <source>Japan&apos;s plain matching game, with sixteen yaku to chase.</source>
        <extracomment>games/hanaawase/listing.py</extracomment>
        <translation>日本最基本的配對玩法，有十六種役可以湊。</translation>
    </message>
    <message>
        <source>Gives a clue: with all the tokens, nobody may discard.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>給出提示：標記全滿時不能棄牌。</translation>
    </message>
    <message>
        <source>Points at {card}, which tells another player to play their newest unclued card first.</source>
        <extracomment>games/hanabi/bots/reasons.py</extracomment>
        <translation>提示{card}，暗示另一位玩家先打出沒被提示過的最新一張牌。</translation>
    </message>
    <message>
        <source>The team scored {score} of {top}. Expert bots score {experts} on the same deal.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>全隊得了 {score} 分，滿分 {top} 分。同一副牌，高手電腦得 {experts} 分。</translation>
    </message>
    <message>
        <source>Strike: {player} played {card}, which was already on its stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失誤：{player} 打出{card}，但這張已經疊上去了。</translation>
    </message>
    <message>
        <source>Strike: {player} put {card} on the wrong stack.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失誤：{player} 把{card}放錯疊了。</translation>
    </message>
    <message>
        <source>Strike: {player} played {card} before {link}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>失誤：{link}還沒出，{player} 就打出了{card}。</translation>
    </message>
    <message>
        <source>The card was last clued at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>這張牌最後一次被提示是在第 {number} 步。</translation>
    </message>
    <message>
        <source>No clue had touched the card.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>這張牌從沒被提示點到過。</translation>
    </message>
    <message>
        <source>{player} discarded {card}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 棄掉了{card}。</translation>
    </message>
    <message>
        <source>{player} could have saved it with a clue.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 本來可以用提示保住它。</translation>
    </message>
    <message>
        <source>Move {number} leaves more than one {card} clued, and only one can be played.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>第 {number} 步之後，被提示的{card}不只一張，但只有一張能出。</translation>
    </message>
    <message numerus="yes">
        <source>The game ended here, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>遊戲在這裡結束，損失了 {n} 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That left {n} points unplayed.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>因此有 {n} 分沒能打出來。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game ended with {card} still in the deck.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>遊戲結束時，{card}還在牌庫裡。</translation>
    </message>
    <message>
        <source>{player} could have played {card} from move {number} on.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 從第 {number} 步起就可以打出{card}。</translation>
    </message>
    <message>
        <source>{player} held {card}, but had no turn left once it was playable.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>{player} 手上有{card}，但等到能出時，已經沒有回合了。</translation>
    </message>
    <message>
        <source>Another copy was lost at move {number}.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>另一張同樣的牌在第 {number} 步沒了。</translation>
    </message>
    <message numerus="yes">
        <source>It was the last copy, which cost {n} points.</source>
        <extracomment>games/hanabi/coaching/account.py</extracomment>
        <translation>
            <numerusform>那是絕張，因此損失了 {n} 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>This clue means no more than it says.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示只有字面上的意思。</translation>
    </message>
    <message>
        <source>Another player would misread this clue, and play the wrong card.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>另一位玩家會誤解這個提示，打出錯的牌。</translation>
    </message>
    <message>
        <source>This clue moves the chop: {player} keeps card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示會移動棄牌位：{player} 會留住左起第 {place} 張。</translation>
    </message>
    <message>
        <source>A prompt: {player} is to play card {place} from the left, which is clued already.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>暗示：要 {player} 打出已被提示過的左起第 {place} 張。</translation>
    </message>
    <message>
        <source>A finesse: {player} is to play card {place} from the left blind.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>飛牌：要 {player} 盲打左起第 {place} 張。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left, which would fail.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示要 {player} 打出左起第 {place} 張，但那張接不上。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示要 {player} 打出左起第 {place} 張。</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left is no longer needed.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示告訴 {player}，左起第 {place} 張已經用不到了。</translation>
    </message>
    <message>
        <source>This clue tells {player} that card {place} from the left may be playable.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示告訴 {player}，左起第 {place} 張也許可以出。</translation>
    </message>
    <message>
        <source>This clue misleads {player} about card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示會讓 {player} 誤判左起第 {place} 張。</translation>
    </message>
    <message>
        <source>This clue tells {player} to keep card {place} from the left.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示要 {player} 留住左起第 {place} 張。</translation>
    </message>
    <message>
        <source>This clue tells {player} to play card {place} from the left once other cards have been played.</source>
        <extracomment>games/hanabi/coaching/meanings.py</extracomment>
        <translation>這個提示要 {player} 等其他牌出了之後，再打左起第 {place} 張。</translation>
    </message>
    <message>
        <source>These stacks can take a red 3, a blue 2, or a 1 of any other colour.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>這幾疊可以接紅3、藍2，或其他任何顏色的 1。</translation>
    </message>
    <message>
        <source>It is also lost when the player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>輪到的玩家既沒有牌也沒有提示標記時，也算輸。</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game, and the stacks still count.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>第 {count} 次失誤會結束遊戲，已疊好的牌照樣計分。</translation>
    </message>
    <message>
        <source>Strike number {count} ends the game with a score of 0.</source>
        <extracomment>games/hanabi/guide.py</extracomment>
        <translation>第 {count} 次失誤會結束遊戲，得 0 分。</translation>
    </message>
    <message>
        <source>A link can&apos;t hold the option {name}. Export a file instead.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>連結無法包含選項 {name}。請改為匯出檔案。</translation>
    </message>
    <message>
        <source>hanab.live can&apos;t express this game: it always ends at the third strike.</source>
        <extracomment>games/hanabi/hanab_live.py</extracomment>
        <translation>hanab.live 無法記錄這場對局：那裡一律在第三次失誤時結束。</translation>
    </message>
    <message>
        <source>This link holds no game. Type /copy in the site&apos;s chat to get one that does.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>這個連結裡沒有對局。在該網站的聊天室輸入 /copy，就能取得含有對局的連結。</translation>
    </message>
    <message>
        <source>The link is damaged: “{character}” doesn&apos;t belong in it.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>連結已損毀：裡面不該有「{character}」。</translation>
    </message>
    <message>
        <source>The link is cut short: it should have three parts, with commas between them.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>連結不完整：應該有三段，以逗號分隔。</translation>
    </message>
    <message>
        <source>The link is damaged: it doesn&apos;t end with the number of a variant.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>連結已損毀：結尾不是變體的編號。</translation>
    </message>
    <message>
        <source>The link is damaged: its deck isn&apos;t that of “{name}”.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>連結已損毀：其中的牌與「{name}」不符。</translation>
    </message>
    <message>
        <source>The link is damaged: a character of its moves is missing or wrong.</source>
        <extracomment>games/hanabi/links.py</extracomment>
        <translation>連結已損毀：記錄行動的字元有缺漏或錯誤。</translation>
    </message>
    <message>
        <source>Each suit is worth 5 points. Clues touch a special suit in its own way, which the rules page shows.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>每種顏色值 5 分。特殊顏色被提示點到的方式各不相同，詳見規則頁。</translation>
    </message>
    <message>
        <source>Convention level</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>約定等級</translation>
    </message>
    <message>
        <source>How many of the H-Group&apos;s levels of conventions the bots expect people to know.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>電腦假定真人玩家懂得 H-Group 的前幾級約定。</translation>
    </message>
    <message>
        <source>Learnt from play</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>從對局中判斷</translation>
    </message>
    <message>
        <source>Playing with all tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>標記全滿時可出牌</translation>
    </message>
    <message>
        <source>When this is off, a player must give a clue while the team has all its tokens.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>關閉後，提示標記全滿時必須給提示。</translation>
    </message>
    <message>
        <source>Score after the last strike</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>最後一次失誤後的分數</translation>
    </message>
    <message>
        <source>The last strike always ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>最後一次失誤一定會結束遊戲。</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>非滿分即零分</translation>
    </message>
    <message>
        <source>There is no last round. Finish every firework, or score 0: losing a last copy ends the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>沒有最後一輪。完成所有煙火，否則得 0 分：失去絕張就結束遊戲。</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>提示標記</translation>
    </message>
    <message>
        <source>The team starts with this many, and can never have more.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>全隊一開始有這麼多枚，這也是上限。</translation>
    </message>
    <message>
        <source>This many strikes end the game.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>失誤達到這個次數就結束遊戲。</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>手牌輪轉</translation>
    </message>
    <message>
        <source>When you give a clue, your oldest card with no clue moves to the newest place.</source>
        <extracomment>games/hanabi/options.py</extracomment>
        <translation>給提示時，你沒被提示過的最舊一張牌會移到最新的位置。</translation>
    </message>
    <message>
        <source>You can&apos;t discard while the team has all its clue tokens.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示標記全滿時不能棄牌。</translation>
    </message>
    <message>
        <source>While the team has all its clue tokens, you must give a clue.</source>
        <extracomment>games/hanabi/rules.py</extracomment>
        <translation>提示標記全滿時，你必須給提示。</translation>
    </message>
    <message>
        <source>Pace is the number of discards that the team can still afford. Near 0, give clues instead.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>「餘裕」是全隊還能棄牌的次數。接近 0 時，請改給提示。</translation>
    </message>
    <message>
        <source>Efficiency is the number of cards played or usefully clued for each token spent.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>「效率」是平均每花一枚標記，打出或有效提示了幾張牌。</translation>
    </message>
    <message>
        <source>Look at the next player&apos;s chop first. If it is a last copy, save it before you play.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>先看下一位玩家的棄牌位。如果是絕張，先保住它再出牌。</translation>
    </message>
    <message>
        <source>Prefer a clue that gets several cards played, and don&apos;t clue a card that you may hold yourself.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>優先給能帶出好幾張牌的提示；自己手上可能也有的牌，就別提示。</translation>
    </message>
    <message>
        <source>If a partner is about to misplay, a second clue on that card stops them.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>隊友快要出錯牌時，對那張牌再給一次提示，就能攔下來。</translation>
    </message>
    <message>
        <source>When one more strike would end the game, play only what you are sure of.</source>
        <extracomment>games/hanabi/strategy.py</extracomment>
        <translation>再失誤一次就會結束遊戲時，只出有把握的牌。</translation>
    </message>
    <message>
        <source>Your partner&apos;s oldest unclued card, the chop, is a 5. Save it with the clue “5”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>隊友沒被提示過的最舊一張牌，也就是棄牌位，是一張 5。給出提示「5」保住它。</translation>
    </message>
    <message>
        <source>The clue “2” on your chop is a save too. Keep that card until you know that it fits.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>點在你棄牌位的提示「2」也是保留提示。先留著那張牌，確定接得上再出。</translation>
    </message>
    <message>
        <source>The next card is now your chop. Nobody has saved it, so discard it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>現在下一張成了你的棄牌位。沒有人保它，棄掉吧。</translation>
    </message>
    <message>
        <source>Save clues</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>保留提示</translation>
    </message>
    <message>
        <source>Keep 5s, 2s and last copies from being discarded.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>別讓 5、2 和絕張被棄掉。</translation>
    </message>
    <message>
        <source>This red 2 is playable, but its holder knows only that it is a 2.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>這張紅2 可以出，但持有的人只知道它是 2。</translation>
    </message>
    <message>
        <source>Give the other player the clue “red”. Their red 3 promises that the red 2 is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>給另一位玩家提示「紅」。點到對方的紅3，等於保證紅2 已經被提示過。</translation>
    </message>
    <message>
        <source>That is a prompt: one clue got two cards played.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>這就是暗示：一個提示帶出了兩張牌。</translation>
    </message>
    <message>
        <source>Prompts</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>暗示</translation>
    </message>
    <message>
        <source>Get a card played that is clued already.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>讓隊友打出已被提示過的牌。</translation>
    </message>
    <message>
        <source>That clue points at a blue 2, and you see no blue 1. So it must be your newest card.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>那個提示點的是藍2，而你看不到任何藍1。所以藍1 一定是你最新的那張牌。</translation>
    </message>
    <message>
        <source>Play your newest card, though no clue has touched it.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>打出你最新的那張牌，即使它沒被提示點到過。</translation>
    </message>
    <message>
        <source>Now give one. The next player&apos;s newest unclued card is a red 1, so point at the red 2 with “red”.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>換你試試。下一位玩家沒被提示過的最新一張是紅1，所以用提示「紅」點那張紅2。</translation>
    </message>
    <message>
        <source>That is a finesse: a card was played with no clue of its own.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>這就是飛牌：一張牌本身沒被提示，也打出來了。</translation>
    </message>
    <message>
        <source>Finesses</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>飛牌</translation>
    </message>
    <message>
        <source>Get a card played that has no clue.</source>
        <extracomment>games/hanabi/table/convention_lessons.py</extracomment>
        <translation>讓隊友打出沒被提示過的牌。</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>the number of the present turn</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>回合</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>discards that the team can still afford</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>餘裕</translation>
    </message>
    <message>
        <source>Discards that the team can still afford</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>全隊還能棄牌的次數</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <comment>cards gained for each clue</comment>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>效率</translation>
    </message>
    <message>
        <source>Cards gained for each clue</source>
        <extracomment>games/hanabi/table/figures.py</extracomment>
        <translation>每次提示換來的牌數</translation>
    </message>
    <message>
        <source>The last strike ends the show.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>最後一次失誤，表演結束。</translation>
    </message>
    <message>
        <source>A last copy is lost, and with it the top score.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>失去一張絕張，滿分也沒了。</translation>
    </message>
    <message>
        <source>The player to move has no card and no clue token.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>輪到的玩家既沒有牌也沒有提示標記。</translation>
    </message>
    <message>
        <source>Nothing more can be played.</source>
        <extracomment>games/hanabi/table/narration.py</extracomment>
        <translation>已經沒有牌可以接了。</translation>
    </message>
    <message>
        <source>Your turn. With all the tokens you must give a clue: pick a partner&apos;s card.</source>
        <extracomment>games/hanabi/table/prompts.py</extracomment>
        <translation>輪到你了。標記全滿，必須給提示：請選隊友的牌。</translation>
    </message>
    <message>
        <source>Every 5 is a last copy, as is each card of the suit “{suit}”.</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>每張 5 都是絕張，「{suit}」的每張牌也是。</translation>
    </message>
    <message>
        <source>Conventions that the bots read</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>電腦看得懂的約定</translation>
    </message>
    <message>
        <source>Points lost with last copies</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>因失去絕張而少拿的分數</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>中途放棄</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>the team&apos;s result</comment>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>得分</translation>
    </message>
    <message numerus="yes">
        <source>{n} points short of “{rating}”</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>
            <numerusform>離「{rating}」還差 {n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>{score} of {top}</source>
        <extracomment>games/hanabi/table/sheets.py</extracomment>
        <translation>{score}/{top}</translation>
    </message>
    <message>
        <source>Mark chop and focus</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>標出棄牌位與焦點</translation>
    </message>
    <message>
        <source>Marks the card that each player would discard next, and the card that a new clue is about.</source>
        <extracomment>games/hanabi/table/signs.py</extracomment>
        <translation>標出每位玩家下一張會棄的牌，以及新提示所針對的牌。</translation>
    </message>
    <message>
        <source>Score: {score}. Best possible: {best}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>得分：{score}。最高可得：{best}</translation>
    </message>
    <message>
        <source>Fireworks: {total}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>煙火：{total}</translation>
    </message>
    <message>
        <source>Clue tokens: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>提示標記：{count}/{most}</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <comment>tokens left</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>提示：{count}</translation>
    </message>
    <message>
        <source>Strikes: {count} of {most}</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>失誤：{count}/{most}</translation>
    </message>
    <message numerus="yes">
        <source>{n} turns left</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>剩 {n} 回合</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} cards in the deck</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>
            <numerusform>牌庫還有 {n} 張</numerusform>
        </translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the draw pile</comment>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>牌庫</translation>
    </message>
    <message>
        <source>The last card of the deck. It may be played blind</source>
        <extracomment>games/hanabi/table/supplies.py</extracomment>
        <translation>牌庫的最後一張牌，可以盲打</translation>
    </message>
    <message>
        <source>red</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>紅</translation>
    </message>
    <message>
        <source>yellow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>黃</translation>
    </message>
    <message>
        <source>green</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>綠</translation>
    </message>
    <message>
        <source>blue</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>藍</translation>
    </message>
    <message>
        <source>purple</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>紫</translation>
    </message>
    <message>
        <source>teal</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>青</translation>
    </message>
    <message>
        <source>black</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>黑</translation>
    </message>
    <message>
        <source>rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗彩虹</translation>
    </message>
    <message>
        <source>pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>粉紅</translation>
    </message>
    <message>
        <source>dark pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗粉紅</translation>
    </message>
    <message>
        <source>white</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>白</translation>
    </message>
    <message>
        <source>gray</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>灰</translation>
    </message>
    <message>
        <source>brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>棕</translation>
    </message>
    <message>
        <source>dark brown</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗棕</translation>
    </message>
    <message>
        <source>omni</source>
        <comment>suit: every clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>全能</translation>
    </message>
    <message>
        <source>dark omni</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗全能</translation>
    </message>
    <message>
        <source>null</source>
        <comment>suit: no clue touches it</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>虛無</translation>
    </message>
    <message>
        <source>dark null</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>暗虛無</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>濁彩虹</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>可可彩虹</translation>
    </message>
    <message>
        <source>light pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>淺粉紅</translation>
    </message>
    <message>
        <source>gray pink</source>
        <comment>suit</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>灰粉紅</translation>
    </message>
    <message numerus="yes">
        <source>{n} suits</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 種顏色</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit} (one of each)</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 種顏色，含{suit}（各一張）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} suits, with {suit}</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>
            <numerusform>{n} 種顏色，含{suit}</numerusform>
        </translation>
    </message>
    <message>
        <source>Every colour clue touches the suit “{suit}”, and no clue can name it.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>任何顏色提示都會點到「{suit}」，而且不能直接提示它。</translation>
    </message>
    <message>
        <source>No colour clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>顏色提示都點不到「{suit}」。</translation>
    </message>
    <message>
        <source>Every number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>任何數字提示都會點到「{suit}」。</translation>
    </message>
    <message>
        <source>No number clue touches the suit “{suit}”.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>數字提示都點不到「{suit}」。</translation>
    </message>
    <message>
        <source>The suit “{suit}” has only one of each card.</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>「{suit}」的每種牌都只有一張。</translation>
    </message>
    <message>
        <source>No conventions</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>不用約定</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <comment>of Hanabi&apos;s conventions</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>第 {level} 級</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <comment>a card: red 3</comment>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>Give {player} the clue “{clue}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>向 {player} 提示「{clue}」</translation>
    </message>
    <message>
        <source>Play the last card of the deck blind</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>盲打牌庫的最後一張牌</translation>
    </message>
    <message>
        <source>Discard card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>棄掉左起第 {place} 張</translation>
    </message>
    <message>
        <source>Play card {place} from the left on the stack “{suit}”</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>把左起第 {place} 張打到{suit}色那一疊</translation>
    </message>
    <message>
        <source>Start a new stack with card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>用左起第 {place} 張另起一疊</translation>
    </message>
    <message>
        <source>Play card {place} from the left</source>
        <extracomment>games/hanabi/words.py</extracomment>
        <translation>打出左起第 {place} 張</translation>
    </message>
    <message>
        <source>This run lays every card, and wins the round.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>這一串能出完所有的牌，贏得本局。</translation>
    </message>
    <message>
        <source>Lays no more for now.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>暫時不再出牌。</translation>
    </message>
    <message>
        <source>It keeps a wild card for a gap.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>留下萬用牌，用來補缺口。</translation>
    </message>
    <message>
        <source>The opponent has passed on the month that it leaves wanted.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>接下來要接的月份，對手之前沒接上。</translation>
    </message>
    <message>
        <source>It wins the round in {chance:.0%} of the deals, against {other:.0%} for “{move}”.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>這樣贏得本局的機率是 {chance:.0%}，「{move}」則是 {other:.0%}。</translation>
    </message>
    <message>
        <source>The reason stays hidden until the round is over.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>理由要到本局結束才會公開。</translation>
    </message>
    <message>
        <source>Lays whatever follows.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>能接什麼就出什麼。</translation>
    </message>
    <message>
        <source>{player} has none of these months: {months}.</source>
        <extracomment>games/hiyoko/bots.py</extracomment>
        <translation>{player} 沒有這些月份：{months}。</translation>
    </message>
    <message>
        <source>The pile</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>出牌堆</translation>
    </message>
    <message>
        <source>Month {month} is wanted</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>要接 {month} 月</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>games/hiyoko/drawing.py</extracomment>
        <translation>翻出</translation>
    </message>
    <message>
        <source>Three pines</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>三張松</translation>
    </message>
    <message>
        <source>Three wild cards</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>三張萬用牌</translation>
    </message>
    <message>
        <source>The points that win the match.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>贏得對局所需的分數。</translation>
    </message>
    <message>
        <source>The deck, its months and its wild cards.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>使用的牌組、月份順序和萬用牌。</translation>
    </message>
    <message>
        <source>Hiyoko</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>小雞接龍</translation>
    </message>
    <message>
        <source>Poka</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>波卡</translation>
    </message>
    <message>
        <source>One-two</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>一二連出</translation>
    </message>
    <message>
        <source>On month 1 you may lay a pine, if you at once follow it with month 2.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>1 月上可以再出一張松，但必須緊接著出 2 月。</translation>
    </message>
    <message>
        <source>Who flips</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>由誰翻牌</translation>
    </message>
    <message>
        <source>When nobody can follow.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>沒人接得上的時候。</translation>
    </message>
    <message>
        <source>The top card&apos;s owner</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>打出頂牌的人</translation>
    </message>
    <message>
        <source>Whoever passed first</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>先過牌的人</translation>
    </message>
    <message>
        <source>Some hands win the round as they are dealt.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>某些起手牌可直接贏得本局。</translation>
    </message>
    <message>
        <source>All out at once</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>一次出完</translation>
    </message>
    <message>
        <source>The points for laying all six cards in your first turn.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>第一回合就出完六張牌的得分。</translation>
    </message>
    <message>
        <source>Nagoya&apos;s order of months, with ten cards that change their month.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>採用名古屋的月份順序，有十張牌會改變月份。</translation>
    </message>
    <message>
        <source>The simpler sister game: the usual months, three wild cards, and lucky hands.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>較簡單的姊妹遊戲：一般的月份順序、三張萬用牌，還有手役。</translation>
    </message>
    <message>
        <source>You must lay a card if one follows.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>有牌能接就必須出。</translation>
    </message>
    <message>
        <source>The rules allow no such move now.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>依規則，現在不能這樣做。</translation>
    </message>
    <message>
        <source>That card doesn&apos;t follow. The lit months do.</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>這張牌接不上，亮起的月份才能接。</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>lay no card</comment>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>過牌</translation>
    </message>
    <message>
        <source>Four months have other numbers in this game: willow is 2, paulownia 6, peony 11 and plum 12. Go by the number in a card&apos;s corner.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>這個遊戲有四個月份的數字不同：柳樹是 2，桐花是 6，牡丹是 11，梅花是 12。請以牌角的數字為準。</translation>
    </message>
    <message>
        <source>Be the first to lay all your cards. Each must be of the month after the top card, and the ring shows which is wanted.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>搶先出完所有的牌。每張都必須是頂牌的下一個月份，圓環會顯示要接幾月。</translation>
    </message>
    <message>
        <source>The top card is month 7. Lay your 8.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>頂牌是 7 月。打出你的 8 月。</translation>
    </message>
    <message>
        <source>You may go on for as long as you can. Lay your 9.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>只要接得上，就可以一直出。打出你的 9 月。</translation>
    </message>
    <message>
        <source>You have no 10, but the Crane is wild. On top of the pile it counts as all its months, so your 3 can follow it.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>你沒有 10 月，但松上鶴是萬用牌。它在最上面時，同時算作它能代表的所有月份，所以你的 3 月接得上。</translation>
    </message>
    <message>
        <source>Each gets six cards, and one is flipped to start the pile. The dealer begins. Nobody ever draws.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>每人發六張牌，再翻一張作為出牌堆的起點。莊家先出，全程不補牌。</translation>
    </message>
    <message>
        <source>If you hold a card of the month after the top card, you must lay one. Then lay more in order, or stop. Month 1 follows month 12.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>手上若有頂牌下一個月份的牌，就必須出一張。之後可以依序再出，也可以停下。12 月之後接 1 月。</translation>
    </message>
    <message>
        <source>If you have none, you pass.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>沒有就過牌。</translation>
    </message>
    <message>
        <source>When your opponent passes on a card that you laid or flipped, you flip a new one from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>對手接不上你打出或翻出的牌時，由你從山札再翻一張。</translation>
    </message>
    <message>
        <source>When both have passed, whoever passed first flips a new card from the stock.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>雙方都過牌時，由先過牌的人從山札再翻一張。</translation>
    </message>
    <message>
        <source>A wild card counts as all its months at once, both when it is laid and while it is on top.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>萬用牌無論是打出時還是在最上面時，都同時算作它能代表的所有月份。</translation>
    </message>
    <message>
        <source>Whoever lays their last card scores 1, and deals next. The first to reach {points} wins the match.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>先出完牌的人得 1 分，並成為下一局的莊家。先得到 {points} 分的人贏得對局。</translation>
    </message>
    <message>
        <source>A quick race to lay your cards in month order.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>依月份順序出牌，比誰先出完。</translation>
    </message>
    <message>
        <source>Only when flipped</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>僅限翻出時</translation>
    </message>
    <message>
        <source>Out!</source>
        <comment>the last card is laid</comment>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>出完了！</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>{player} 過牌。</translation>
    </message>
    <message>
        <source>From the passes</source>
        <extracomment>games/hiyoko/presenter.py</extracomment>
        <translation>從過牌得知</translation>
    </message>
    <message>
        <source>Another card would bust this hand with a chance of {chance:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>再要一張，爆牌的機率是 {chance:.0%}。</translation>
    </message>
    <message>
        <source>By the cards drawn, the hand is bust with a chance of {bust:.0%}, and 13 or more with {high:.0%}.</source>
        <extracomment>games/kingo/bots.py</extracomment>
        <translation>從要的牌來看，這手牌爆牌的機率是 {bust:.0%}，13 點以上的機率是 {high:.0%}。</translation>
    </message>
    <message>
        <source>Kingo</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>金吾</translation>
    </message>
    <message>
        <source>Four, five, six</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>四五六</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>a hand over the limit</comment>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>Keeps a card</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>留一張牌</translation>
    </message>
    <message>
        <source>Form</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Who plays against whom.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>誰和誰比牌。</translation>
    </message>
    <message>
        <source>All against all</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>所有人互比</translation>
    </message>
    <message>
        <source>Each against the dealer</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>各自與莊家比</translation>
    </message>
    <message>
        <source>When all play against all. Against the dealer, each stakes 1 to 10.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>用於所有人互比時。與莊家比時，每人押 1 到 10 枚籌碼。</translation>
    </message>
    <message>
        <source>Lowest total to stand on</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>停牌的最低點數</translation>
    </message>
    <message>
        <source>Below it, a player must draw.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>低於這個點數就必須要牌。</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>A bust pays double</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌賠雙倍</translation>
    </message>
    <message>
        <source>When all play against all.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>用於所有人互比時。</translation>
    </message>
    <message>
        <source>A bust is shown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>爆牌何時公開</translation>
    </message>
    <message>
        <source>At the showdown</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>攤牌時</translation>
    </message>
    <message>
        <source>At once</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>立即</translation>
    </message>
    <message>
        <source>Special hands</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>特殊牌型</translation>
    </message>
    <message>
        <source>Three fives pay triple, and four, five, six pays double.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>三張 5 贏三倍，四五六贏兩倍。</translation>
    </message>
    <message>
        <source>All against all, with every card hidden until the end.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>所有人互比，每張牌都到最後才公開。</translation>
    </message>
    <message>
        <source>Against the bank</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>對莊</translation>
    </message>
    <message>
        <source>Each plays the dealer, and the bank passes round.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>各自與莊家比牌，莊家輪流當。</translation>
    </message>
    <message>
        <source>You may stake from 1 to {limit}.</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>可以押 1 到 {limit} 枚籌碼。</translation>
    </message>
    <message numerus="yes">
        <source>Yaku: {n} points</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>
            <numerusform>役：{n} 分</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules leave no choice with these cards.</source>
        <extracomment>kits/betting/game.py</extracomment>
        <translation>依規則，這手牌沒有別的選擇。</translation>
    </message>
    <message>
        <source>Keep {card}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>留下{card}</translation>
    </message>
    <message>
        <source>Stake {amount}</source>
        <extracomment>games/kingo/game.py</extracomment>
        <translation>押 {amount}</translation>
    </message>
    <message>
        <source>A card counts as its month, shown in its corner. Come as near to 15 as you dare: 16 or more is bust.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>牌的點數就是角落標示的月份。看你敢多接近 15 點：16 點以上就爆牌。</translation>
    </message>
    <message>
        <source>You have a 3, and everybody draws at least once. Draw.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>你有一張 3，而每個人至少得再拿一張牌。請要牌。</translation>
    </message>
    <message>
        <source>That makes 5. No card can bust you, so draw again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>現在是 5 點。來什麼牌都不會爆，再要一張。</translation>
    </message>
    <message>
        <source>Fourteen! Almost any card would bust you now. Stand.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>14 點！現在幾乎來什麼牌都會爆。停牌吧。</translation>
    </message>
    <message>
        <source>The others see only how many cards you drew, so even a bust stays secret until the showdown. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>其他人只看得到你要了幾張牌，所以就算爆牌，攤牌前也沒人知道。繼續玩吧！</translation>
    </message>
    <message>
        <source>Here each player meets the dealer alone. You keep one of three cards, name a stake, and draw to at least 12.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>這裡每人單獨與莊家比牌。三張牌留一張，下注，然後要牌到至少 12 點。</translation>
    </message>
    <message>
        <source>A bust loses at once, and the dealer wins ties below 15. So stake little, and wait for your turn at the bank. Play on!</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌立刻算輸，不到 15 點的平手也算莊家贏。所以少押一點，等輪到你當莊家。繼續玩吧！</translation>
    </message>
    <message>
        <source>In your turn you draw one card, and then more if you like, one at a time. At 15 or more your turn ends.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>輪到你時先要一張牌，之後可以一張一張繼續要。達到 15 點以上，回合就結束。</translation>
    </message>
    <message>
        <source>You must draw while your total is below {total}.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>點數低於 {total} 時必須要牌。</translation>
    </message>
    <message>
        <source>Everybody keeps one of three cards, in secret. Each but the dealer then stakes 1 to 10.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>每人從三張牌中留下一張，不讓別人看到。接著莊家以外的人各押 1 到 10 枚籌碼。</translation>
    </message>
    <message>
        <source>Drawn cards lie face up. A bust loses its stake at once. The dealer draws last.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>要來的牌正面朝上。爆牌立刻輸掉所押的籌碼。莊家最後要牌。</translation>
    </message>
    <message>
        <source>Beat the dealer, and you win your stake. Equal hands pay nothing at 15, and lose below it. The bank then passes on.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>贏過莊家，押多少贏多少。同為 15 點不賠不賺，不到 15 點的平手算輸。之後換下一位當莊家。</translation>
    </message>
    <message>
        <source>Everybody stakes {stake}, and gets one card face down. The dealer plays first.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>每人押 {stake} 枚籌碼，拿一張暗牌。莊家先行動。</translation>
    </message>
    <message>
        <source>The others see how many cards you drew, and nothing more.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>其他人只看得到你要了幾張牌。</translation>
    </message>
    <message>
        <source>A bust is shown at once.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌要立即公開。</translation>
    </message>
    <message>
        <source>All hands turn up. The best takes every stake, and deals next. If all are bust, the cards are dealt again.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>所有人攤牌。牌最大的人贏走所有人押的籌碼，並成為下一局的莊家。如果全都爆牌，就重新發牌。</translation>
    </message>
    <message>
        <source>A bust pays double.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>爆牌要賠雙倍。</translation>
    </message>
    <message>
        <source>Hands</source>
        <comment>the ranking of hands</comment>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Draw towards fifteen, and keep a straight face.</source>
        <extracomment>games/kingo/guide.py</extracomment>
        <translation>要牌湊近十五點，臉上不動聲色。</translation>
    </message>
    <message>
        <source>Then the highest total up to 15.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>其次比點數，不超過 15 點，越大越好。</translation>
    </message>
    <message>
        <source>16 or more loses to any other hand.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>16 點以上輸給其他任何牌。</translation>
    </message>
    <message>
        <source>Keep one of your three cards.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>從三張牌中留下一張。</translation>
    </message>
    <message>
        <source>Put counters on your hand, then place the bet.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>把籌碼放到你的牌上，再確認下注。</translation>
    </message>
    <message>
        <source>Everybody draws at least once.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>每個人至少得再拿一張牌。</translation>
    </message>
    <message>
        <source>{player} holds the bank.</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>{player} 當莊家。</translation>
    </message>
    <message>
        <source>Everybody is bust: deal again</source>
        <extracomment>games/kingo/presenter.py</extracomment>
        <translation>全部爆牌：重新發牌</translation>
    </message>
    <message>
        <source>A hand has at least two cards.</source>
        <extracomment>games/kingo/scorer.py</extracomment>
        <translation>一手牌至少有兩張。</translation>
    </message>
    <message>
        <source>Most calls of koi-koi in a round</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>單局最多「來來」次數</translation>
    </message>
    <message>
        <source>Going bust needs starting points above 0.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>要使用「輸光出局」，起始分數必須大於 0。</translation>
    </message>
    <message>
        <source>A match to 50 must start below 50 points.</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>先得 50 文的對局，起始分數必須低於 50。</translation>
    </message>
    <message>
        <source>Call koi-koi</source>
        <extracomment>games/koikoi/game.py</extracomment>
        <translation>喊「來來」</translation>
    </message>
    <message>
        <source>Capture cards to make a yaku, a scoring set. Then stop and score it, or play on for more.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>吃牌來湊成「役」，也就是能得分的牌型，然後選擇收手拿分，或繼續爭取更多。分數以「文」為單位。</translation>
    </message>
    <message>
        <source>The Sake Cup makes the quickest yaku: it needs only the Moon or the Curtain.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>菊上杯成役最快：只要再配上芒上月或櫻上幕就行。</translation>
    </message>
    <message>
        <source>Junk adds up. Ten cards make a small yaku, which is enough to end an opponent&apos;s koi-koi.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>カス積少成多。十張就是一個小役，足以終結對手的「來來」。</translation>
    </message>
    <message>
        <source>At 5 or 6 points a call is most tempting, because 7 score double.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>5 或 6 文時最讓人想喊「來來」，因為滿 7 文就加倍。</translation>
    </message>
    <message>
        <source>A card may serve several yaku, but only the best yaku of brights counts.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>一張牌可以同時用在多個役，但光牌的役只計最高的一個。</translation>
    </message>
    <message>
        <source>Each further animal, ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>種牌、短冊或カス每多一張加 1 文。</translation>
    </message>
    <message>
        <source>Each further ribbon or junk card adds a point.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>短冊或カス每多一張加 1 文。</translation>
    </message>
    <message>
        <source>A set of three animals or ribbons gains a point for each other card of its kind, and replaces the yaku for five.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>三張一組的種牌或短冊役，每多一張同類的牌加 1 文，並取代五張的役。</translation>
    </message>
    <message>
        <source>Both ribbon sets together earn a bonus of {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>同時湊成赤短和青短，另加 {points} 文。</translation>
    </message>
    <message>
        <source>After your own call, each viewing yaku is worth {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>自己喊過「來來」之後，花見酒和月見酒各值 {points} 文。</translation>
    </message>
    <message>
        <source>The Sake Cup counts as an animal and as junk.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>菊上杯同時算種牌和カス。</translation>
    </message>
    <message>
        <source>If the cards run out, nobody scores.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完時，無人得分。</translation>
    </message>
    <message>
        <source>If the cards run out, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完時，莊家得 {points} 文。</translation>
    </message>
    <message>
        <source>If the cards run out, the better yaku win. If there are none, the dealer scores {points}.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>牌打完時，役較大的一方獲勝。雙方都沒有役，則莊家得 {points} 文。</translation>
    </message>
    <message>
        <source>Whenever a turn raises your yaku, you choose. Stop, and you win the round and score them. Call koi-koi, and play goes on until either player&apos;s yaku rise again.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>每當役的分數增加，你就要做出選擇。收手，就贏得本局並拿到分數。喊「來來」，則繼續打，直到任一方的役再次加分。</translation>
    </message>
    <message>
        <source>Only the player who stops scores. On your last turn, a rise stops the round by itself.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>只有收手的玩家能得分。在你的最後一個回合，役一加分就會自動收手。</translation>
    </message>
    <message>
        <source>The Rain Man is the weakest bright. He doesn&apos;t count toward three brights, only toward four or five.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>小野道風是最弱的光牌，不能用來湊三光，只能算進四張或五張的役。</translation>
    </message>
    <message>
        <source>Only the three poetry ribbons and the three blue ribbons make sets. Any five ribbons score 1.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>三張就能成役的只有赤短和青短。任意五張短冊得 1 文。</translation>
    </message>
    <message>
        <source>A yaku! You could stop and score {points}. But more is within reach, and your opponent is far from any. Call koi-koi to play on.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>成役了！現在收手可得 {points} 文。不過你還有機會拿更多，而對手離成役還很遠。喊「來來」繼續打吧。</translation>
    </message>
    <message>
        <source>That makes {points}. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>這樣就有 {points} 文了。若被對手先收手，你就什麼也拿不到。收手吧。</translation>
    </message>
    <message>
        <source>As a fourth bright, the Rain Man does count. Capture him now.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>當作第四張光牌時，小野道風就算數了。現在吃下它吧。</translation>
    </message>
    <message>
        <source>You have two brights, and can take either of two more. Choose the Phoenix.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>你有兩張光牌，還有兩張可以擇一吃下。選桐上鳳凰吧。</translation>
    </message>
    <message>
        <source>You hold all the other willows, so your opponent can&apos;t take the Rain Man. Call koi-koi.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>其餘的柳樹都在你手上，對手吃不到小野道風。喊「來來」吧。</translation>
    </message>
    <message>
        <source>Four brights with the Rain Man are worth {rainy}, and four without him {dry}. Stop or play on: you choose.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>含小野道風的四張光牌值 {rainy} 文，不含則值 {dry} 文。收手還是繼續，由你決定。</translation>
    </message>
    <message>
        <source>The Rain Man</source>
        <comment>title of a lesson</comment>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>小野道風</translation>
    </message>
    <message>
        <source>The flip brought your third poetry ribbon. Take it, and you have a yaku.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>翻牌翻出了你的第三張赤短。吃下它就成役了。</translation>
    </message>
    <message>
        <source>Calls of koi-koi</source>
        <extracomment>games/koikoi/scorer.py</extracomment>
        <translation>「來來」次數</translation>
    </message>
    <message>
        <source>Junk scores nothing by itself. Use it to capture brights and animals.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>皮牌本身沒有分數，拿來吃光牌和種牌吧。</translation>
    </message>
    <message>
        <source>A yak of a whole month needs its junk too. One capture in that month spoils it for others.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>要湊齊整個月份的約，連皮牌也不能少。只要吃到那個月份一次，別人就湊不成了。</translation>
    </message>
    <message>
        <source>Every opponent pays for a yak, so the more players there are, the more it is worth.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>每位對手都要為約付分，所以人越多，約越值錢。</translation>
    </message>
    <message>
        <source>If two yak are against you, a third one cancels them all, whoever makes it.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>對手已有兩個約時，不論誰湊成第三個，都會全部抵銷。</translation>
    </message>
    <message>
        <source>The Moon can wait for you. Your opponent may hold a pine, so take the Crane.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>芒上月跑不掉。對手手上可能有松樹，所以先吃松上鶴。</translation>
    </message>
    <message>
        <source>The Moon and the Geese are still yours. Take them on turns when you have nothing better.</source>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>芒上月和芒上雁仍然是你的。等沒有更好的牌可吃時再吃。</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <comment>title of a lesson</comment>
        <extracomment>games/minhwatu/lesson.py</extracomment>
        <translation>跑不掉的牌</translation>
    </message>
    <message>
        <source>Spoil a set</source>
        <comment>title of a lesson</comment>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>破壞牌型</translation>
    </message>
    <message>
        <source>Before every move, look at what your opponents lack. One card of a set in your pile spoils it.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>每次出牌前，先看對手缺什麼。只要吃到牌型中的一張，對手就湊不成了。</translation>
    </message>
    <message>
        <source>When you can see all four cards of a month, nobody else holds one. Take contested cards first.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>某個月份的四張你都看得到時，別人手上就沒有了。先吃會被搶的牌。</translation>
    </message>
    <message>
        <source>Your opponent has two cards of this set, and the third lies on the field: {card}.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>這個牌型對手已經有兩張，第三張就在場上：{card}。</translation>
    </message>
    <message>
        <source>A bright is on offer, but the set is worth more. Take the card that they lack.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>雖然有光牌可吃，但那個牌型更值錢。吃下對手缺的那張吧。</translation>
    </message>
    <message>
        <source>Choosing a card</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>如何選牌</translation>
    </message>
    <message>
        <source>If you must discard, choose a month whose good cards are gone, or one of a pair that you hold.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>不得不丟牌時，選好牌已被吃走的月份，或手上成對的其中一張。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>策略</translation>
    </message>
    <message>
        <source>What to aim for</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>該湊什麼</translation>
    </message>
    <message>
        <source>Play on when your next points are safe and every opponent is at least two cards from winning.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>接下來的分數十拿九穩，而且每位對手都至少還差兩張才能贏時，就繼續打。</translation>
    </message>
    <message>
        <source>Stop when an opponent lacks only one card, or when you have few turns left.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>有對手只差一張，或你剩下的回合不多時，就收手。</translation>
    </message>
    <message>
        <source>Late in a match, look at the totals: take a small win if you lead, and risk more if you trail.</source>
        <extracomment>kits/fishing/advice.py</extracomment>
        <translation>對局後段要看總分：領先就見好就收，落後就多冒點險。</translation>
    </message>
    <message>
        <source>Who dealt?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>誰是莊家？</translation>
    </message>
    <message>
        <source>Who stopped?</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>誰收手了？</translation>
    </message>
    <message>
        <source>Exactly three players must take part in the round.</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>每局必須剛好三人參加。</translation>
    </message>
    <message>
        <source>Card points that are in nobody&apos;s pile</source>
        <extracomment>kits/fishing/scorer.py</extracomment>
        <translation>還沒歸給任何人的牌分</translation>
    </message>
    <message>
        <source>Each opponent loses {points}.</source>
        <extracomment>kits/fishing/table/animation.py</extracomment>
        <translation>每位對手扣 {points} 分。</translation>
    </message>
    <message>
        <source>A yaku takes points from each opponent.</source>
        <extracomment>kits/fishing/table/panel.py</extracomment>
        <translation>湊成役會扣每位對手的分數。</translation>
    </message>
    <message>
        <source>Play your joker, or lay a card on the field.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>打出鬼牌，或打一張牌到場上。</translation>
    </message>
    <message>
        <source>This card captures nothing. Lay it on the field, or choose a marked one.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>這張牌吃不到牌。把它打到場上，或改選有標示的牌。</translation>
    </message>
    <message>
        <source>Put it on the field, where it will stay.</source>
        <extracomment>kits/fishing/table/presenter.py</extracomment>
        <translation>把它打到場上，它會留在那裡。</translation>
    </message>
    <message>
        <source>Long before they had cards, Japan&apos;s courtiers played at matching clam shells. A full set had 360 pairs, and in time both halves of a shell were painted with the same scene.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>早在紙牌出現之前，日本的宮廷貴族就在玩配對蛤蜊殼的遊戲。一整套有 360 對，後來同一枚貝的兩片殼還會畫上相同的景物。</translation>
    </message>
    <message>
        <source>Portuguese ships brought playing cards in the 16th century: 48 of them, in four suits of twelve. Japan made its own, and called them karuta, from the Portuguese carta.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>16 世紀，葡萄牙船隻帶來了紙牌：四種花色各十二張，共 48 張。日本人仿製出自己的牌，並依葡萄牙語的 carta 稱之為「歌留多」（karuta）。</translation>
    </message>
    <message>
        <source>People gambled with them, and in 1648 the shogun&apos;s government banned them. Whenever a new design grew popular it was banned in turn, and the makers drew another.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>人們拿它來賭博，幕府便在 1648 年下令禁止。每當有新圖樣流行起來，就又遭到查禁，製牌商於是再畫一種。</translation>
    </message>
    <message>
        <source>The flower cards turned four suits of twelve into twelve months of four, with no numbers at all. By 1816 they too were listed as a forbidden tool of gambling.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花牌把四種花色各十二張，改成十二個月份各四張，而且完全沒有數字。到了 1816 年，花牌也已被列為違禁的賭具。</translation>
    </message>
    <message>
        <source>Hana means both flower and nose. It is said that gamblers rubbed their noses to ask for a game, and that this is why the tengu, a long-nosed spirit, appears on boxes of cards.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>日語的「花」和「鼻」都唸作 hana。據說賭客會摸摸鼻子，暗示想玩一局，牌盒上因此才畫著長鼻子的妖怪天狗。</translation>
    </message>
    <message>
        <source>In Oicho-Kabu only the last digit of a total counts, so 8, 9 and 3 make nothing. Read as ya-ku-za, that worthless hand gave Japan&apos;s gangsters their name.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>八九點只看總和的個位數，所以 8、9、3 加起來是零點。這手廢牌唸作 ya-ku-za，日本黑道的名稱就是這麼來的。</translation>
    </message>
    <message>
        <source>The ban ended in 1886. Three years later Fusajiro Yamauchi began to sell handmade flower cards in Kyoto. His firm is Nintendo, and it still makes them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>禁令在 1886 年解除。三年後，山內房治郎開始在京都販售手工花牌。這家店就是任天堂，至今仍在生產花牌。</translation>
    </message>
    <message>
        <source>Shells and ships</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>貝殼與商船</translation>
    </message>
    <message>
        <source>Banned again and again</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>一禁再禁</translation>
    </message>
    <message>
        <source>Gamblers</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>賭客</translation>
    </message>
    <message>
        <source>The ribbons are strips of paper for poems. Those of pine and plum read akayoroshi, which may mean “clearly good”. The cherry&apos;s names Yoshino, a place famous for its blossom.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>短冊是用來寫詩的紙條。松和梅的短冊上寫著「あかよろし」，意思可能是「確實很好」。櫻花的短冊則寫著賞櫻勝地吉野。</translation>
    </message>
    <message>
        <source>The Rain Man is the calligrapher Ono no Michikaze. Close to giving up, he watched a frog miss a willow branch seven times and reach it on the eighth.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>雨中撐傘的人是書法家小野道風。就在快要放棄時，道風看見一隻青蛙跳向柳枝，七次落空，第八次終於搆到。</translation>
    </message>
    <message>
        <source>What the pictures say</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>圖案的含意</translation>
    </message>
    <message>
        <source>Merchants from Tsushima are said to have brought the cards to Korea after it opened to Japanese trade in 1876. There they became hwatu, the battle of flowers.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>據說 1876 年朝鮮對日本開放通商後，對馬的商人把花牌帶了過去。花牌在當地成了「花鬥」，意思是花的爭鬥。</translation>
    </message>
    <message>
        <source>Hwatu are made of plastic, mark their brights, and swap the months of willow and paulownia.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>花鬥以塑膠製成，光牌上有標記，柳樹和桐花的月份也互相對調。</translation>
    </message>
    <message>
        <source>Echigo&apos;s cards are overpainted in gold and silver, and Awa&apos;s show the number of their month. The deck for Mushi, a game of the Osaka region, leaves out peony and bush clover.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>越後的牌加繪了金銀色，阿波的牌則標有月份數字。大阪一帶的遊戲「蟲花」所用的牌，少了牡丹和萩花。</translation>
    </message>
    <message>
        <source>In 2000 the maker Matsui Tengudō added two suits for a game of four: lotus with a dragon, and bamboo with a tiger. The games here do not use them.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>2000 年，製牌商松井天狗堂為四人遊戲加了兩種花色：蓮配龍，竹配虎。這裡的遊戲不使用這些牌。</translation>
    </message>
    <message>
        <source>The way to Korea</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>傳入韓國</translation>
    </message>
    <message>
        <source>Regional decks</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>各地的花牌</translation>
    </message>
    <message>
        <source>Most games with these cards descend from Mekuri, a fishing game of the 18th century.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>用這副牌玩的遊戲，大多源自 18 世紀的配對吃牌遊戲 Mekuri。</translation>
    </message>
    <message>
        <source>In the betting games a card stands for the number of its month.</source>
        <extracomment>kits/flowers/atlas_story.py</extracomment>
        <translation>在下注類的遊戲中，牌的點數就是它的月份。</translation>
    </message>
    <message>
        <source>It isn&apos;t a link to a game that cardtable reads.</source>
        <extracomment>storage/files.py</extracomment>
        <translation>這不是 cardtable 能讀取的對局連結。</translation>
    </message>
    <message>
        <source>Piles</source>
        <comment>of captured cards</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>吃到的牌</translation>
    </message>
    <message>
        <source>Evening</source>
        <comment>its score</comment>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>今晚戰績</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>使用這套規則</translation>
    </message>
    <message>
        <source>Crib sheet…</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>速查表…</translation>
    </message>
    <message>
        <source>Add all the other cards</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>加入其餘所有的牌</translation>
    </message>
    <message>
        <source>Add to the evening&apos;s score</source>
        <extracomment>ui/pages/cards/counter.py</extracomment>
        <translation>計入今晚戰績</translation>
    </message>
    <message>
        <source>New evening</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>重新計分</translation>
    </message>
    <message>
        <source>The evening&apos;s score will be erased. The names stay.</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>今晚的戰績將被清除，名字會保留。</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <extracomment>ui/pages/cards/counter_evening.py</extracomment>
        <translation>撤回上一局</translation>
    </message>
    <message>
        <source>{payer} pays {payee}</source>
        <extracomment>ui/pages/cards/counter_round.py</extracomment>
        <translation>{payer} 付給 {payee}</translation>
    </message>
    <message>
        <source>New here?</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>第一次來？</translation>
    </message>
    <message>
        <source>Learn {game}</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>學{game}</translation>
    </message>
    <message>
        <source>Meet your opponents</source>
        <extracomment>ui/pages/home/shelves.py</extracomment>
        <translation>認識對手</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>button: start a match</comment>
        <extracomment>ui/pages/reading.py</extracomment>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>回到牌桌</translation>
    </message>
    <message>
        <source>Turned off</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>已關閉</translation>
    </message>
    <message>
        <source>Different from the standard rules</source>
        <extracomment>ui/pages/setup/differences.py</extracomment>
        <translation>與標準規則的差異</translation>
    </message>
    <message>
        <source>Play better</source>
        <extracomment>ui/pages/setup/lessons.py</extracomment>
        <translation>進階技巧</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>已複製連結。</translation>
    </message>
    <message>
        <source>The link is copied. It shows every hidden card, so this match now counts as assisted.</source>
        <extracomment>ui/services/files.py</extracomment>
        <translation>已複製連結。連結會顯示所有暗牌，所以這場對局改記為「有輔助」。</translation>
    </message>
    <message>
        <source>marked as useful now</source>
        <comment>state of a card, read aloud</comment>
        <extracomment>ui/table/model.py</extracomment>
        <translation>標示為現在有用</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>ui/table/page.py</extracomment>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>Buttons: {names}</source>
        <comment>read aloud</comment>
        <extracomment>ui/table/narrator.py</extracomment>
        <translation>按鈕：{names}</translation>
    </message>
    <message>
        <source>Copy as a link</source>
        <extracomment>ui/pages/replay/page.py</extracomment>
        <translation>複製為連結</translation>
    </message>
    <message>
        <source>Trader</source>
        <comment>a bot&apos;s level, and its name at the table</comment>
        <extracomment>ui/widgets/seats.py</extracomment>
        <translation>商人</translation>
    </message>
    <message>
        <source>{count} min</source>
        <comment>minutes</comment>
        <extracomment>ui/widgets/tiles.py</extracomment>
        <translation>{count} 分鐘</translation>
    </message>
    <message>
        <source>Lucky hands</source>
        <extracomment>games/hiyoko/game.py</extracomment>
        <translation>手役</translation>
    </message>
    <message>
        <source>The match</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>整場對局</translation>
    </message>
    <message>
        <source>The players take turns to deal.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>雙方輪流當莊家。</translation>
    </message>
    <message>
        <source>The first player starts with {start} points, wins on reaching {target}, and loses at 0.</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>第一位玩家從 {start} 文開始，達到 {target} 文就獲勝，降到 0 文就落敗。</translation>
    </message>
    <message>
        <source>Drag your Silver Grass onto the Moon, or click one and then the other.</source>
        <extracomment>kits/fishing/guide.py</extracomment>
        <translation>把你的芒草拖曳到芒上月，或依序點選這兩張牌。</translation>
    </message>
    <message>
        <source>Cards score only in sets, called yaku. These three brights make one, and you have the first.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>牌要湊成牌型才有分，這種牌型叫做「役」。分數以「文」為單位。這三張光牌就是一個役，你已經拿到第一張了。</translation>
    </message>
    <message>
        <source>Two cards match your Cherry, so you choose. Put it on the Curtain.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>有兩張牌能和你的櫻花配對，由你來選。把它放到櫻上幕。</translation>
    </message>
    <message>
        <source>You may play a card that matches nothing. Lay your Iris on the field.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>也可以打出無法配對的牌。把你的菖蒲打到場上。</translation>
    </message>
    <message>
        <source>Lucky! The flip was the Bridge, of the same month, and it captured your Iris.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>運氣真好！翻出的是同月份的菖蒲八橋，把你的菖蒲吃回來了。</translation>
    </message>
    <message>
        <source>Now take the Crane with your Pine, for your third bright.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>現在用松樹吃下松上鶴，拿到第三張光牌。</translation>
    </message>
    <message>
        <source>The Sake Cup makes a yaku with the Moon, and another with the Curtain. Take it.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>菊上杯配芒上月是一個役，配櫻上幕又是一個。吃下它吧。</translation>
    </message>
    <message>
        <source>That makes 15, and 7 or more score double. If your opponent stopped first, you would get nothing. Stop.</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>這樣就有 15 文，而且 7 文以上還會加倍。若被對手先收手，你就一文也沒有。收手吧。</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yaku each of you can still make. Play on!</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>玩法就是這樣。側邊欄會顯示雙方還能湊成哪些役。繼續玩吧！</translation>
    </message>
    <message>
        <source>The players must start with the same points.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>雙方的起始分數必須相同。</translation>
    </message>
    <message>
        <source>Round {number} can&apos;t begin here.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局不能從這裡開始。</translation>
    </message>
    <message>
        <source>Round {number} has four of a month together, and must be dealt again.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局有同月四張發在一起，必須重新發牌。</translation>
    </message>
    <message>
        <source>Round {number} has the wrong dealer.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {number} 局的莊家不對。</translation>
    </message>
    <message>
        <source>The round is already over.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>本局已經結束。</translation>
    </message>
    <message>
        <source>The turn before made a yaku, and needs a call.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>上一個回合已成役，必須先決定是否收手。</translation>
    </message>
    <message>
        <source>The flipped card isn&apos;t the top card of the stock.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>翻出的牌不是山札最上面的那張。</translation>
    </message>
    <message>
        <source>The recorded captures aren&apos;t those that the rules give.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>紀錄中吃到的牌與規則不符。</translation>
    </message>
    <message>
        <source>The rules offer no call after this turn.</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>依規則，這個回合之後不能喊牌。</translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {reason}</source>
        <extracomment>games/koikoi/importer.py</extracomment>
        <translation>第 {round} 局第 {turn} 回合：{reason}</translation>
    </message>
    <message>
        <source>Deal again</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>重新發牌</translation>
    </message>
    <message>
        <source>Play on</source>
        <comment>house rule</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>照常進行</translation>
    </message>
    <message>
        <source>Wins {points} points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>獲勝，得 {points} 文</translation>
    </message>
    <message>
        <source>Points for this yaku; 0 leaves it out.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>這個役的分數；0 表示不採用。</translation>
    </message>
    <message>
        <source>Purse: turn 10 points into 50</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>本錢賽：從 10 文贏到 50 文</translation>
    </message>
    <message>
        <source>Starting points</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起始分數</translation>
    </message>
    <message>
        <source>Each player&apos;s total before round 1.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>第 1 局開始前每位玩家的總分。</translation>
    </message>
    <message>
        <source>Loser pays</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>輸家支付</translation>
    </message>
    <message>
        <source>The winner&apos;s points come off the loser&apos;s total.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>贏家的得分從輸家的總分中扣除。</translation>
    </message>
    <message>
        <source>Going bust</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>輸光出局</translation>
    </message>
    <message>
        <source>A total of 0 or less ends the match.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>總分降到 0 或以下時，對局結束。</translation>
    </message>
    <message>
        <source>Points for brights</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>光牌役的分數</translation>
    </message>
    <message>
        <source>For five, four, the rainy four and three.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>依序為五光、四光、雨四光、三光。</translation>
    </message>
    <message>
        <source>Boar, deer, butterflies</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>豬鹿蝶</translation>
    </message>
    <message>
        <source>Points for this yaku.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>這個役的分數。</translation>
    </message>
    <message>
        <source>Ribbon sets</source>
        <extracomment>games/koikoi/lesson.py</extracomment>
        <translation>赤短與青短</translation>
    </message>
    <message>
        <source>Points for the poetry or the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赤短或青短的分數。</translation>
    </message>
    <message>
        <source>Three-card sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>三張一組的役</translation>
    </message>
    <message>
        <source>A set either gains 1 for each other card of its kind, or adds to the yaku for five of that kind.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>每多一張同類的牌就加 1 文，或是與該類五張的役分開計算再相加。</translation>
    </message>
    <message>
        <source>Grow</source>
        <comment>sets gain points</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>逐張加分</translation>
    </message>
    <message>
        <source>Add up</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>分開相加</translation>
    </message>
    <message>
        <source>Extra animals</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>多出的種牌</translation>
    </message>
    <message>
        <source>Each animal beyond five adds a point.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>種牌超過五張後，每張加 1 文。</translation>
    </message>
    <message>
        <source>Both ribbon sets</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>赤青短</translation>
    </message>
    <message>
        <source>A bonus for holding the poetry and the blue ribbons.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>同時湊成赤短和青短的獎勵分。</translation>
    </message>
    <message>
        <source>Viewing yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>花見酒與月見酒</translation>
    </message>
    <message>
        <source>Points for the Sake Cup with the Curtain, and with the Moon.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>菊上杯配櫻上幕，或配芒上月的分數。</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>不採用</translation>
    </message>
    <message>
        <source>1, or 3 after your own call</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>1 文；自己喊過「來來」則 3 文</translation>
    </message>
    <message>
        <source>The cup is also junk</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>菊上杯兼作カス</translation>
    </message>
    <message>
        <source>It counts as an animal and as junk.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>同時算種牌和カス。</translation>
    </message>
    <message>
        <source>Cards of the month</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>月札</translation>
    </message>
    <message>
        <source>Seven doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7 文加倍</translation>
    </message>
    <message>
        <source>Yaku worth 7 or more score double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役合計 7 文以上時，得分加倍。</translation>
    </message>
    <message>
        <source>Opponent&apos;s call doubles</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>反擊加倍</translation>
    </message>
    <message>
        <source>Winning after the opponent&apos;s koi-koi scores double.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>在對手喊「來來」之後獲勝，得分加倍。</translation>
    </message>
    <message>
        <source>Bonus for own calls</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>「來來」獎勵</translation>
    </message>
    <message>
        <source>Up to three calls add 1 each; four double the score, five triple it, and so on.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>喊三次以內，每次加 1 文；四次得分變兩倍，五次變三倍，依此類推。</translation>
    </message>
    <message>
        <source>Four of a month</source>
        <extracomment>games/hachihachi/yaku.py</extracomment>
        <translation>手四</translation>
    </message>
    <message>
        <source>Two whole months</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>雙手四</translation>
    </message>
    <message>
        <source>When a hand is dealt two whole months.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起手就拿到兩組同月四張時。</translation>
    </message>
    <message>
        <source>Four pairs</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>四對</translation>
    </message>
    <message>
        <source>When a hand is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>起手就拿到四對時。</translation>
    </message>
    <message>
        <source>Two lucky hands</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>雙方都有手役</translation>
    </message>
    <message>
        <source>When both players are dealt a winning hand.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>雙方起手都拿到能獲勝的牌時。</translation>
    </message>
    <message>
        <source>Drawn round</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>流局</translation>
    </message>
    <message>
        <source>Four pairs on the field</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>場札四對</translation>
    </message>
    <message>
        <source>When the field is dealt four pairs.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>發出的場札剛好是四對時。</translation>
    </message>
    <message>
        <source>When the cards run out</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>牌打完時</translation>
    </message>
    <message>
        <source>Who scores if nobody has stopped.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>沒有人收手時，由誰得分。</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>無人得分</translation>
    </message>
    <message>
        <source>The dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>莊家</translation>
    </message>
    <message>
        <source>The better yaku</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役較大的一方</translation>
    </message>
    <message>
        <source>Dealer&apos;s privilege</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>親權（莊家特權）</translation>
    </message>
    <message>
        <source>The dealer&apos;s points when the cards run out, if the rule above gives any.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>牌打完時莊家的得分，僅在上一條規則讓莊家得分時適用。</translation>
    </message>
    <message>
        <source>Next dealer</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>下一局的莊家</translation>
    </message>
    <message>
        <source>Who deals after a round.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>一局結束後由誰當莊家。</translation>
    </message>
    <message>
        <source>The winner</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>贏家</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <comment>who deals</comment>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>輪流</translation>
    </message>
    <message>
        <source>Standard, with doubling</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>標準（有加倍）</translation>
    </message>
    <message>
        <source>Seven points or more score double, and so does beating a koi-koi.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>7 文以上加倍；在對手喊「來來」後獲勝也加倍。</translation>
    </message>
    <message>
        <source>Simple scoring</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>簡易計分</translation>
    </message>
    <message>
        <source>Yaku just add up, and nothing is doubled.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>役的分數直接相加，一律不加倍。</translation>
    </message>
    <message>
        <source>The round&apos;s own month is a yaku. There are no viewing yaku, and the loser pays.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>集齊本局月份的牌也算役。沒有花見酒和月見酒，分數由輸家支付。</translation>
    </message>
    <message>
        <source>Thirty-point stakes</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>30 文爭奪賽</translation>
    </message>
    <message>
        <source>Yaku</source>
        <extracomment>games/hachihachi/scorer.py</extracomment>
        <translation>役</translation>
    </message>
    <message>
        <source>No yaku yet</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>尚未成役</translation>
    </message>
    <message>
        <source>Month: {flower}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>本月：{flower}</translation>
    </message>
    <message>
        <source>{player} needs {points}</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>{player} 目標 {points} 文</translation>
    </message>
    <message>
        <source>If {player} stops first, you score nothing.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>若 {player} 先收手，你一分也拿不到。</translation>
    </message>
    <message>
        <source>If you add nothing before the cards run out, your yaku are lost.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>牌打完前若沒再加分，役就作廢。</translation>
    </message>
    <message>
        <source>Koi-koi or stop?</source>
        <extracomment>games/koikoi/guide.py</extracomment>
        <translation>來來，還是收手？</translation>
    </message>
    <message>
        <source>Win points from each other. Every koi-koi raises the stake.</source>
        <extracomment>games/koikoi/options.py</extracomment>
        <translation>互相贏取分數。每喊一次「來來」，輸贏就更大。</translation>
    </message>
    <message>
        <source>The cards ran out.</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>牌打完了。</translation>
    </message>
    <message>
        <source>Seven points or more</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>7 文以上</translation>
    </message>
    <message>
        <source>The opponent called koi-koi</source>
        <extracomment>games/koikoi/presenter.py</extracomment>
        <translation>對手喊過「來來」</translation>
    </message>
    <message>
        <source>Rainy four</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>雨四光</translation>
    </message>
    <message>
        <source>The Rain Man and any three other brights.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>小野道風加上其他任意三張光牌。</translation>
    </message>
    <message>
        <source>Any three, but not the Rain Man.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>小野道風以外的任意三張。</translation>
    </message>
    <message>
        <source>Blossom viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>花見酒</translation>
    </message>
    <message>
        <source>Moon viewing</source>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>月見酒</translation>
    </message>
    <message>
        <source>All four cards of the round&apos;s month.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>本局月份的全部四張牌。</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>on the Japanese cards</comment>
        <extracomment>kits/flowers/sets.py</extracomment>
        <translation>赤短</translation>
    </message>
    <message>
        <source>Bonus for both ribbon sets</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>赤青短獎勵</translation>
    </message>
    <message>
        <source>Any ten.</source>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>任意十張。</translation>
    </message>
    <message>
        <source>A lucky hand, straight from the deal.</source>
        <extracomment>games/hiyoko/guide.py</extracomment>
        <translation>一發牌就成立的手役。</translation>
    </message>
    <message>
        <source>Koi-koi</source>
        <comment>the call</comment>
        <extracomment>games/koikoi/terms.py</extracomment>
        <translation>來來</translation>
    </message>
    <message>
        <source>Points for this yak; 0 leaves it out.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>這個約的分數；0 表示不採用。</translation>
    </message>
    <message>
        <source>Payment for yak</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>約的支付方式</translation>
    </message>
    <message>
        <source>A yak is a set of cards that earns extra points.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>「約」是能額外得分的牌型。</translation>
    </message>
    <message>
        <source>Each opponent pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>每位對手支付</translation>
    </message>
    <message>
        <source>Added once; nobody pays</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>只加一次，無人支付</translation>
    </message>
    <message>
        <source>Yak cancel</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>約互相抵銷</translation>
    </message>
    <message>
        <source>With three or more yak at the table, none scores.</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>全桌出現三個以上的約時，全部不計分。</translation>
    </message>
    <message>
        <source>The Warbler and the four brights other than the Rain Man end the round at once.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>集齊四張光牌（小野道風除外）和梅上鶯，本局立即結束。</translation>
    </message>
    <message>
        <source>Round score</source>
        <extracomment>games/hachihachi/guide.py</extracomment>
        <translation>每局計分</translation>
    </message>
    <message>
        <source>Play out every card, and capture the most points.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>把牌全部打完，吃到最多分數的人獲勝。</translation>
    </message>
    <message>
        <source>Every opponent pays its holder {points}, and nothing else is scored.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>每位對手付給湊成的人 {points} 分，其他一律不計分。</translation>
    </message>
    <message>
        <source>Everyone then subtracts par, which is {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>接著每人扣掉基準分 {points} 分。</translation>
    </message>
    <message>
        <source>The dealer adds {points}.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>莊家另加 {points} 分。</translation>
    </message>
    <message>
        <source>The best score of a round deals the next.</source>
        <extracomment>kits/fishing/counting/guide.py</extracomment>
        <translation>每局得分最高的人當下一局的莊家。</translation>
    </message>
    <message>
        <source>A bright is worth 20 points, an animal 10, a ribbon 5 and junk nothing. The Moon gave you 20.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>光牌 20 分，種牌 10 分，短冊 5 分，皮牌沒有分。芒上月讓你得了 20 分。</translation>
    </message>
    <message>
        <source>Some sets, called yak, earn more. For these three poetry ribbons, every opponent pays you 30.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>有些牌型叫做「約」，能額外得分。湊齊這三張紅短，每位對手都要付你 30 分。</translation>
    </message>
    <message>
        <source>Take the second ribbon with your Pine.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>用松樹吃下第二張短冊。</translation>
    </message>
    <message>
        <source>The Lightning belongs to the willows, so it takes the Swallow. When all hands are empty, the round is scored.</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>雷雨和柳樹同月份，所以能吃柳上燕。大家的手牌都打完後，就結算本局。</translation>
    </message>
    <message>
        <source>That is the whole game. The side panel shows which yak each player can still make. Play on!</source>
        <extracomment>games/minhwatu/guide.py</extracomment>
        <translation>玩法就是這樣。側邊欄會顯示每位玩家還能湊成哪些約。繼續玩吧！</translation>
    </message>
    <message>
        <source>Par is an even share of the card points.</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>基準分是全部牌分除以人數。</translation>
    </message>
    <message>
        <source>All points</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>全部分數</translation>
    </message>
    <message>
        <source>Points above or below par</source>
        <extracomment>kits/fishing/counting/rulebook.py</extracomment>
        <translation>與基準分的差額</translation>
    </message>
    <message>
        <source>Standard, opponents pay</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>標準（對手支付）</translation>
    </message>
    <message>
        <source>Yak are a bonus, three of them cancel out, and yongko wins outright.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>約是額外加分，出現三個就互相抵銷；湊成「龍科」直接獲勝。</translation>
    </message>
    <message>
        <source>Card points: {points}</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>牌分：{points}</translation>
    </message>
    <message>
        <source>Yak</source>
        <extracomment>games/minhwatu/presenter.py</extracomment>
        <translation>約</translation>
    </message>
    <message>
        <source>Every opponent pays for each yak.</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>每個約都由每位對手支付。</translation>
    </message>
    <message>
        <source>Family game, with yongko</source>
        <extracomment>games/minhwatu/options.py</extracomment>
        <translation>家庭玩法（含龍科）</translation>
    </message>
    <message>
        <source>Par: {points}</source>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>基準分：{points}</translation>
    </message>
    <message>
        <source>Yak cancelled</source>
        <extracomment>games/minhwatu/game.py</extracomment>
        <translation>約已抵銷</translation>
    </message>
    <message>
        <source>The round is drawn</source>
        <comment>on level scores</comment>
        <extracomment>kits/fishing/counting/staging.py</extracomment>
        <translation>本局平手</translation>
    </message>
    <message>
        <source>Card points</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>牌分</translation>
    </message>
    <message>
        <source>Dealer&apos;s bonus</source>
        <extracomment>kits/fishing/counting/scorer.py</extracomment>
        <translation>莊家加分</translation>
    </message>
    <message>
        <source>Par</source>
        <extracomment>games/hachihachi/presenter.py</extracomment>
        <translation>基準分</translation>
    </message>
    <message>
        <source>Bright</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animal</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>種牌</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>kind of card, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>光牌</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>種牌</translation>
    </message>
    <message>
        <source>Ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>短冊</translation>
    </message>
    <message>
        <source>Junk</source>
        <comment>a pile of these cards, in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>皮牌</translation>
    </message>
    <message>
        <source>Poetry ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>紅短</translation>
    </message>
    <message>
        <source>Blue ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>青短</translation>
    </message>
    <message>
        <source>Plain ribbons</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>草短</translation>
    </message>
    <message>
        <source>Four irises</source>
        <extracomment>kits/flowers/words.py</extracomment>
        <translation>四張蘭草</translation>
    </message>
    <message>
        <source>Four maples</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四張紅葉</translation>
    </message>
    <message>
        <source>Four willows</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四張柳樹</translation>
    </message>
    <message>
        <source>Five brights</source>
        <comment>in Minhwatu</comment>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>五光</translation>
    </message>
    <message>
        <source>Four paulownias</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>四張桐花</translation>
    </message>
    <message>
        <source>Yongko</source>
        <extracomment>games/minhwatu/terms.py</extracomment>
        <translation>龍科</translation>
    </message>
    <message>
        <source>Has no card left to play, and only flips.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>沒有手牌可出，只翻牌。</translation>
    </message>
    <message>
        <source>Shakes {flower}: a win this round counts double. It costs no turn, but shows the others three cards.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用{flower}搖牌：本局贏了加倍。不佔回合，但要亮出三張牌給其他人看。</translation>
    </message>
    <message>
        <source>Trades the joker for {points} points and a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>用鬼牌換得 {points} 分並補抽一張，之後仍可出牌。</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, draws a new card, and still has the turn.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下鬼牌，算 {junk} 張皮牌，補抽一張後仍可出牌。</translation>
    </message>
    <message>
        <source>Keeps the joker as {junk} junk, and flips twice instead of playing a card.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>收下鬼牌，算 {junk} 張皮牌，不再出牌，改為翻兩張。</translation>
    </message>
    <message>
        <source>It also steals a junk card from each opponent who has one.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>還能從每位有皮牌的對手那裡搶一張。</translation>
    </message>
    <message>
        <source>Hides a whole month, and gives up a sure win to play for more.</source>
        <extracomment>games/gostop/bots_reasons.py</extracomment>
        <translation>不亮出同月四張，放棄直接獲勝，爭取更高分。</translation>
    </message>
    <message>
        <source>Would rather not plant these beans.</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>不想種這些豆子。</translation>
    </message>
    <message>
        <source>So far the hand is only {card}.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>目前手牌只有{card}。</translation>
    </message>
    <message>
        <source>The hand is “{hand}”.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>這手牌是「{hand}」。</translation>
    </message>
    <message>
        <source>Bets, to make weaker hands pay for staying in.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>下注，讓較弱的牌付出代價才能留下。</translation>
    </message>
    <message>
        <source>Bets a middling hand: the others may fold, and if they call it can still win.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>用中等的牌下注：其他人可能棄牌，就算跟注也還有機會贏。</translation>
    </message>
    <message>
        <source>Checks, which costs nothing and hides a good hand.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>過牌：不必付出代價，還能藏住好牌。</translation>
    </message>
    <message>
        <source>Checks: the hand isn&apos;t strong, and staying in costs nothing.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>過牌：這手牌不強，而留下不必付出代價。</translation>
    </message>
    <message>
        <source>Calls: the hand wins often enough for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注：這手牌的勝率值得這個代價。</translation>
    </message>
    <message>
        <source>Folds: the hand wins too seldom for that price.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>棄牌：這手牌的勝率不值得這個代價。</translation>
    </message>
    <message>
        <source>There is little between calling and folding.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>跟注和棄牌差別不大。</translation>
    </message>
    <message>
        <source>Calls although the odds fall short: always folding such a hand would reward bluffs.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>勝率不足仍然跟注：這種牌若總是棄牌，對手詐唬就能得利。</translation>
    </message>
    <message>
        <source>Folds all the same: those odds are an estimate, and perfect play may give this hand up.</source>
        <extracomment>games/seotda/bots.py</extracomment>
        <translation>仍然棄牌：勝率只是估計，最佳策略也可能放棄這手牌。</translation>
    </message>
    <message>
        <source>Better than “{move}”, by {lead} points on average.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>比「{move}」好，平均多 {lead} 分。</translation>
    </message>
    <message>
        <source>Playing on ends better than {sure:+} in {better:.0%} of the deals and worse in {worse:.0%}. On average it makes {mean:+} points.</source>
        <extracomment>kits/fishing/explain.py</extracomment>
        <translation>繼續打，結果高於 {sure:+} 分的機率是 {better:.0%}，低於的機率是 {worse:.0%}，平均為 {mean:+} 分。</translation>
    </message>
    <message>
        <source>Giving {give} away is cheaper than planting them (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>把{give}送人比自己種划算（約 {gain:+.1f} 金幣）。</translation>
    </message>
    <message>
        <source>Has a use for {get}, and they cost nothing (coins: about {gain:+.1f}).</source>
        <extracomment>games/bohnanza/bots/reasons.py</extracomment>
        <translation>用得上{get}，而且不必付出代價（約 {gain:+.1f} 金幣）。</translation>
    </message>
</context>
</TS>
